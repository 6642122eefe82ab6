//! Adds a frame on the processor, a tile and a layer at a time.

use fearless_simd::{dispatch, prelude::*};
use rayon::prelude::*;
use samesight_device::Cpu;
use samesight_device::fixed_point::quotient;

use super::layout::Shape;
use crate::frame::Frame;
use crate::generated::stereo::{COUNT_BITS, TILE, TILE_PIXELS};
use crate::generated::volume::{FULL_CORRELATION, NOISE, RADIUS, WINDOW};
use crate::sampling::{Projection, blend, gather_all, index_of, is_inside, load, position, root, store};
use crate::stereo::options::Cost;

/// Of a tile and its margin, whose rows then make whole vectors together.
const PITCH: usize = 40;
const PATCH: usize = (TILE + 2 * RADIUS) * PITCH;

pub fn add(
    cpu: &Cpu,
    shape: &Shape,
    cost: Cost,
    frames: [&Frame; 2],
    projection: &Projection,
    voxels: &mut [i32],
) {
    let add_tile = |(tile, voxels)| {
        let task = Task { shape, frames, projection, corner: shape.corner(tile) };
        match cost {
            Cost::Windowed => dispatch!(cpu.level(), simd => task.add_windowed(simd, voxels)),
            Cost::PerPixel => dispatch!(cpu.level(), simd => task.add_per_pixel(simd, voxels)),
        }
    };
    cpu.install(|| voxels.par_chunks_mut(shape.tile_voxels()).enumerate().for_each(add_tile));
}

struct Task<'a> {
    shape: &'a Shape,
    /// The reference, and the frame that is added.
    frames: [&'a Frame; 2],
    projection: &'a Projection,
    corner: [usize; 2],
}

#[repr(align(64))]
struct Planes<const N: usize, const COUNT: usize>([[i32; N]; COUNT]);

/// Pixels of the reference, each with its `uvw` in the first layer.
#[repr(align(64))]
struct Pixels<const N: usize> {
    uvw: [[i32; N]; 3],
    words: [i32; N],
}

impl<const N: usize> Pixels<N> {
    #[inline(always)]
    fn uvw<S: Simd>(&self, simd: S, at: usize, [u, v, w]: [i32; 3]) -> [S::i32s; 3] {
        [load(simd, &self.uvw[0], at) + u, load(simd, &self.uvw[1], at) + v, load(simd, &self.uvw[2], at) + w]
    }
}

/// The sums of each window's samples, of their squares, and of their products with the reference's.
#[repr(align(64))]
struct Windows {
    sums: [[i32; TILE_PIXELS]; 3],
    columns: [[i32; TILE * PITCH]; 3],
    terms: [[i32; PATCH]; 3],
}

impl Windows {
    #[inline(always)]
    fn set<S: Simd>(&mut self, at: usize, seen: S::i32s, own: S::i32s) {
        // Both are bytes, so the cheaper product of halves is theirs.
        let halves = seen.bitcast::<S::i16s>();
        let own = own.bitcast::<S::i16s>();
        store::<S>(seen, &mut self.terms[0], at);
        store::<S>(halves.pairwise_dot_product(halves), &mut self.terms[1], at);
        store::<S>(halves.pairwise_dot_product(own), &mut self.terms[2], at);
    }

    #[inline(always)]
    fn add_up<S: Simd>(&mut self, simd: S) {
        for ((terms, columns), sums) in self.terms.iter().zip(&mut self.columns).zip(&mut self.sums) {
            for at in (0..TILE * PITCH).step_by(S::i32s::LEN) {
                store::<S>(sum_of_seven(simd, &terms[at..], PITCH), columns, at);
            }
            for at in (0..TILE_PIXELS).step_by(S::i32s::LEN) {
                store::<S>(sum_of_seven(simd, &columns[at / TILE * PITCH + at % TILE..], 1), sums, at);
            }
        }
    }

    /// A window's sum, and four times the root of its variance.
    #[inline(always)]
    fn at<S: Simd>(&self, simd: S, at: usize) -> (S::i32s, S::i32s) {
        let sum = load(simd, &self.sums[0], at);
        (sum, root::<S>((load(simd, &self.sums[1], at) * WINDOW - sum * sum + NOISE) << 4))
    }
}

#[inline(always)]
fn sum_of_seven<S: Simd>(simd: S, values: &[i32], step: usize) -> S::i32s {
    let values = &values[..6 * step + S::i32s::LEN];
    let mut sum = S::i32s::splat(simd, 0);
    for index in 0..7 {
        sum += load(simd, values, index * step);
    }
    sum
}

#[inline(always)]
fn add_cost<S: Simd>(simd: S, cost: S::i32s, inside: S::i32s, voxels: &mut [i32], at: usize) {
    store::<S>(load(simd, voxels, at) + (((cost << COUNT_BITS) + 1) & inside), voxels, at);
}

impl Task<'_> {
    #[inline(always)]
    fn pixels<const N: usize>(&self, pitch: usize, margin: usize, word: impl Fn(usize) -> i32) -> Pixels<N> {
        let mut pixels = Pixels { uvw: [[0; N]; 3], words: [0; N] };
        let [width, height] = self.shape.size;
        for at in 0..N {
            let x = (self.corner[0] + at % pitch).saturating_sub(margin).min(width - 1);
            let y = (self.corner[1] + at / pitch).saturating_sub(margin).min(height - 1);
            for (values, [by_x, by_y, one, _]) in pixels.uvw.iter_mut().zip(self.projection) {
                values[at] =
                    by_x.wrapping_mul(x as i32).wrapping_add(by_y.wrapping_mul(y as i32)).wrapping_add(*one);
            }
            pixels.words[at] = word(y * width + x);
        }
        pixels
    }

    /// What a layer adds to `uvw`.
    fn offsets(&self, layer: usize) -> [i32; 3] {
        self.projection.map(|row| row[3].wrapping_mul(layer as i32))
    }

    #[inline(always)]
    fn add_windowed<S: Simd>(&self, simd: S, voxels: &mut [i32]) {
        let [own, quads] = self.frames.map(|frame| frame.levels[0].quads(frame.on_cpu()));
        let patch = self.pixels::<PATCH>(PITCH, RADIUS, |pixel| own[pixel] & 0xff);
        let lanes = S::i32s::LEN;
        let size = self.frames[1].size();
        let middle = |at: usize| (at / TILE + RADIUS) * PITCH + at % TILE + RADIUS;
        let mut windows = Windows { sums: [[0; _]; 3], columns: [[0; _]; 3], terms: [[0; _]; 3] };
        let Planes(own) = &mut Planes([[0; TILE_PIXELS]; 2]);
        let Planes([xs, ys, found]) = &mut Planes([[0; PATCH]; 3]);
        for at in (0..PATCH).step_by(lanes) {
            windows.set::<S>(at, load(simd, &patch.words, at), load(simd, &patch.words, at));
        }
        windows.add_up(simd);
        for at in (0..TILE_PIXELS).step_by(lanes) {
            let (sum, deviation) = windows.at(simd, at);
            store::<S>(sum, &mut own[0], at);
            store::<S>(deviation, &mut own[1], at);
        }
        for (layer, voxels) in voxels.chunks_exact_mut(TILE_PIXELS).enumerate() {
            let offsets = self.offsets(layer);
            let mut is_seen = false;
            for at in (0..TILE_PIXELS).step_by(lanes) {
                is_seen = is_seen || is_inside::<S>(patch.uvw(simd, middle(at), offsets)).any_true();
            }
            if !is_seen {
                continue;
            }
            for at in (0..PATCH).step_by(lanes) {
                let position @ [x, y] = position::<S>(patch.uvw(simd, at, offsets), size);
                store::<S>(x, xs, at);
                store::<S>(y, ys, at);
                store::<S>(index_of::<S>(position, size[0]), found, at);
            }
            gather_all(quads, found);
            for at in (0..PATCH).step_by(lanes) {
                let seen = blend::<S>(load(simd, found, at), [load(simd, xs, at), load(simd, ys, at)]);
                windows.set::<S>(at, (seen + 512) >> 10, load(simd, &patch.words, at));
            }
            windows.add_up(simd);
            for at in (0..TILE_PIXELS).step_by(lanes) {
                let (sum, deviation) = windows.at(simd, at);
                let covariance =
                    load(simd, &windows.sums[2], at) * WINDOW - sum * load(simd, &own[0], at) + NOISE;
                let correlation =
                    quotient::<S>(covariance, 16 * FULL_CORRELATION, deviation * load(simd, &own[1], at));
                let inside = is_inside::<S>(patch.uvw(simd, middle(at), offsets)).to_vector();
                add_cost(simd, (-correlation + FULL_CORRELATION).max(0).min(255), inside, voxels, at);
            }
        }
    }

    #[inline(always)]
    fn add_per_pixel<S: Simd>(&self, simd: S, voxels: &mut [i32]) {
        let [own, colours] = self.frames.map(Frame::on_cpu);
        let size = self.frames[1].size();
        let pixels = self.pixels::<TILE_PIXELS>(TILE, 0, |pixel| own[pixel]);
        let [width, height] = size.map(|side| side as i32);
        let Planes([xs, ys, landed, corners @ ..]) = &mut Planes([[0; TILE_PIXELS]; 7]);
        for (layer, voxels) in voxels.chunks_exact_mut(TILE_PIXELS).enumerate() {
            let offsets = self.offsets(layer);
            let mut is_seen = false;
            for at in (0..TILE_PIXELS).step_by(S::i32s::LEN) {
                let uvw = pixels.uvw(simd, at, offsets);
                let [x, y] = position::<S>(uvw, size);
                let inside = is_inside::<S>(uvw);
                let left = x >> 5;
                let right = ((x >> 5) + 1).min(width - 1);
                let upper = (y >> 5) * width;
                let lower = ((y >> 5) + 1).min(height - 1) * width;
                for (corner, index) in
                    corners.iter_mut().zip([upper + left, upper + right, lower + left, lower + right])
                {
                    store::<S>(index, corner, at);
                }
                store::<S>(x & 31, xs, at);
                store::<S>(y & 31, ys, at);
                store::<S>(inside.to_vector(), landed, at);
                is_seen |= inside.any_true();
            }
            if !is_seen {
                continue;
            }
            gather_all(colours, corners.as_flattened_mut());
            for at in (0..TILE_PIXELS).step_by(S::i32s::LEN) {
                let x = load(simd, xs, at);
                let y = load(simd, ys, at);
                let both = (x * y) >> 2;
                let weights = [both - ((x + y) << 3) + 256, (x << 3) - both, (y << 3) - both, both];
                let mut outer = S::i32s::splat(simd, 0);
                let mut green = S::i32s::splat(simd, 0);
                for (corner, weight) in corners.iter().zip(weights) {
                    outer += (load(simd, corner, at) & 0xff_00ff) * weight;
                    green += ((load(simd, corner, at) >> 8) & 0xff) * weight;
                }
                let own = load(simd, &pixels.words, at);
                let gaps = ((outer & 0xffff) - ((own << 8) & 0xff00)).abs()
                    + (green - (own & 0xff00)).abs()
                    + (((outer >> 16) & 0xffff) - ((own >> 8) & 0xff00)).abs();
                add_cost(simd, ((gaps + 32) >> 6).min(255), load(simd, landed, at), voxels, at);
            }
        }
    }
}
