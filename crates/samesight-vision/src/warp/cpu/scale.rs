//! Resizing and pyramids. As many rows as a vector has lanes are summed down the columns and then turned on their
//! side, so that the sums along the rows are plain vector sums too.

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*};
use rayon::prelude::*;

use super::windows::by_size;
use crate::image::{Depth, Plane, PlaneMut, Rect};
use crate::warp::Interpolation;
use crate::warp::sampling::{NAN, Precision};
use crate::warp::taps::{Axis, Filter, Scaling, Tap};

/// The lanes of the widest vector.
const ROWS: usize = 16;
/// A tile reads and writes about this many samples of each row, which keeps it in the nearest cache.
const TILE: usize = 256;

pub(in crate::warp) fn scale(level: Level, source: Plane, filter: Filter, target: PlaneMut) {
    let from = source.shape;
    let to = target.shape;
    let [x_axis, y_axis] = Scaling { filter, from, to }.axes();
    if filter == Filter::Resize(Interpolation::Nearest) {
        return target.bands(ROWS).into_par_iter().for_each(|(top, band)| {
            for (y, row) in (top..).zip(band.rows()) {
                let source = source.row(y_axis.taps(y)[0].index as usize);
                by_size!(from.format.bytes(), pick(source, x_axis.taps_of(0..to.width), row));
            }
        });
    }
    let step = (TILE / from.format.channels * to.width / from.width.max(to.width)).max(ROWS);
    let tiles = (0..to.width).step_by(step).map(|left| left..to.width.min(left + step));
    let tiles: Vec<_> = tiles.map(|outputs| (x_axis.reach(outputs.clone()), outputs)).collect();
    let job = Job { source, x_axis: &x_axis, y_axis: &y_axis, precision: filter.precision() };
    target.bands(ROWS).into_par_iter().for_each_init(Scratch::default, |scratch, (top, mut band)| {
        for (inputs, outputs) in &tiles {
            let tile = Rect { left: outputs.start, top: 0, right: outputs.end, bottom: band.shape.height };
            dispatch!(level, simd => job.tile(simd, inputs.clone(), [outputs.start, top], band.crop(tile), scratch));
        }
    });
}

fn pick<const SIZE: usize>(source: &[u8], taps: &[Tap], row: &mut [u8]) {
    let pixels = source.as_chunks::<SIZE>().0;
    row.as_chunks_mut().0.iter_mut().zip(taps).for_each(|(pixel, tap)| *pixel = pixels[tap.index as usize]);
}

#[derive(Default)]
struct Scratch {
    rows: Vec<i32>,
    inputs: Vec<i32>,
    outputs: Vec<i32>,
}

struct Job<'a> {
    source: Plane<'a>,
    x_axis: &'a Axis,
    y_axis: &'a Axis,
    precision: Precision,
}

impl Job<'_> {
    #[inline(always)]
    fn tile<S: Simd>(
        &self,
        simd: S,
        inputs: Range<usize>,
        [left, top]: [usize; 2],
        mut tile: PlaneMut,
        scratch: &mut Scratch,
    ) {
        let lanes = S::i32s::LEN;
        let shape = tile.shape;
        let depth = shape.format.depth;
        let channels = shape.format.channels;
        let source = self.source.crop(Rect {
            left: inputs.start,
            top: 0,
            right: inputs.end,
            bottom: self.source.shape.height,
        });
        let [read, written] =
            [inputs.len(), shape.width].map(|pixels| (pixels * channels).next_multiple_of(lanes));
        let rows = aligned(&mut scratch.rows, lanes * read.max(written));
        let transposed = aligned(&mut scratch.inputs, lanes * read);
        let sums = aligned(&mut scratch.outputs, lanes * written);
        let [first_shift, second_shift] = self.precision.shifts(depth);
        let unit = self.precision.unit();
        for first in (0..shape.height).step_by(lanes) {
            let count = lanes.min(shape.height - first);
            for (y, row) in (top + first..).zip(rows.chunks_exact_mut(read).take(count)) {
                row.fill(1 << first_shift >> 1);
                for tap in self.y_axis.taps(y) {
                    add_row(source.row(tap.index as usize), depth, tap.weight, unit, row);
                }
            }
            for at in (0..read).step_by(lanes) {
                transpose(simd, &rows[at..], read, first_shift, &mut transposed[at * lanes..], lanes);
            }
            for (x, sums) in (left..).zip(sums.chunks_exact_mut(channels * lanes).take(shape.width)) {
                let taps = self.x_axis.taps(x);
                for (channel, result) in sums.chunks_exact_mut(lanes).enumerate() {
                    let mut sum = S::i32s::splat(simd, 1 << second_shift >> 1);
                    for tap in taps {
                        let at = (tap.index as usize)
                            .wrapping_sub(inputs.start)
                            .wrapping_mul(channels)
                            .wrapping_add(channel);
                        let column =
                            S::i32s::from_slice(simd, &transposed[at.wrapping_mul(lanes)..][..lanes]);
                        sum = match depth {
                            Depth::F32 => (sum.bitcast::<S::f32s>()
                                + column.bitcast::<S::f32s>() * (tap.weight as f32 * unit))
                                .bitcast(),
                            _ => sum + column * tap.weight,
                        };
                    }
                    sum.store_slice(result);
                }
            }
            for at in (0..written).step_by(lanes) {
                transpose(simd, &sums[at * lanes..], lanes, second_shift, &mut rows[at..], written);
            }
            let band = tile.crop(Rect { left: 0, top: first, right: shape.width, bottom: first + count });
            for (row, values) in band.rows().zip(rows.chunks_exact(written)) {
                narrow(values, depth, row);
            }
        }
    }
}

fn aligned(words: &mut Vec<i32>, length: usize) -> &mut [i32] {
    words.resize(words.len().max(length + ROWS), 0);
    let start = words.as_ptr().align_offset(4 * ROWS).min(ROWS);
    &mut words[start..][..length]
}

/// Turns a square of one vector's width, and shifts its values down.
#[inline(always)]
fn transpose<S: Simd>(simd: S, from: &[i32], from_pitch: usize, shift: u32, to: &mut [i32], to_pitch: usize) {
    let lanes = S::i32s::LEN;
    let mut vectors = [S::i32s::splat(simd, 0); ROWS];
    for (row, vector) in vectors[..lanes].iter_mut().enumerate() {
        *vector = S::i32s::from_slice(simd, &from[row * from_pitch..][..lanes]) >> shift;
    }
    for _ in 0..lanes.ilog2() {
        let before = vectors;
        for pair in 0..lanes / 2 {
            (vectors[2 * pair], vectors[2 * pair + 1]) = before[pair].interleave(before[lanes / 2 + pair]);
        }
    }
    for (row, vector) in vectors[..lanes].iter().enumerate() {
        vector.store_slice(&mut to[row * to_pitch..][..lanes]);
    }
}

/// The compiler makes vector code of these loops, and of those in `narrow`.
#[inline(always)]
fn add_row(row: &[u8], depth: Depth, weight: i32, unit: f32, sums: &mut [i32]) {
    let weighed = |centred: i16| i32::from(centred) * i32::from(weight as i16);
    match depth {
        Depth::U8 => {
            for (sum, &sample) in sums.iter_mut().zip(row) {
                *sum = sum.wrapping_add(weighed(i16::from(sample) - 128));
            }
        }
        Depth::U16 | Depth::I16 => {
            let flip = if depth == Depth::U16 { i16::MIN } else { 0 };
            for (sum, &bytes) in sums.iter_mut().zip(row.as_chunks().0) {
                *sum = sum.wrapping_add(weighed(i16::from_ne_bytes(bytes) ^ flip));
            }
        }
        Depth::F32 => {
            for (sum, &bytes) in bytemuck::cast_slice_mut::<_, f32>(sums).iter_mut().zip(row.as_chunks().0) {
                *sum += f32::from_ne_bytes(bytes) * (weight as f32 * unit);
            }
        }
    }
}

#[inline(always)]
fn narrow(values: &[i32], depth: Depth, row: &mut [u8]) {
    match depth {
        Depth::U8 => {
            for (sample, &value) in row.iter_mut().zip(values) {
                *sample = value.clamp(-128, 127) as u8 ^ 0x80;
            }
        }
        Depth::U16 | Depth::I16 => {
            let flip = if depth == Depth::U16 { i16::MIN } else { 0 };
            for (bytes, &value) in row.as_chunks_mut().0.iter_mut().zip(values) {
                *bytes = (value.clamp(-32768, 32767) as i16 ^ flip).to_ne_bytes();
            }
        }
        Depth::F32 => {
            for (bytes, &value) in row.as_chunks_mut().0.iter_mut().zip(values) {
                *bytes = if f32::from_bits(value as u32).is_nan() { NAN } else { value as u32 }.to_ne_bytes();
            }
        }
    }
}
