//! Copies the taps of each position out of the source. A window is one row of a position's taps.
//!
//! Where a vector's worth of positions lie close together, byte shuffles pick their windows from a few source rows.
//! The others are copied one by one.

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*};

use super::span::{SPAN, Span};
use crate::generated::warp::NOWHERE;
use crate::image::Plane;
use crate::warp::sampling::Sampling;

/// The lanes of the widest vector.
pub(super) const GROUP: usize = 16;
/// Beyond this many source rows for a vector, copying is the quicker.
pub(super) const MAX_ROWS: u32 = 6;
/// Four taps of four floats.
const WIDEST: usize = 64;

/// Calls a function with the size of a pixel as its constant.
macro_rules! by_size {
    ($size:expr, $function:ident $arguments:tt) => {
        by_size!($size, $function $arguments, 1, 2, 3, 4, 6, 8, 12)
    };
    ($size:expr, $function:ident $arguments:tt, $($bytes:literal),*) => {
        match $size {
            $($bytes => $function::<$bytes> $arguments,)*
            _ => $function::<16> $arguments,
        }
    };
}
pub(super) use by_size;

/// The windows of a span: by row of taps, then vector of pixels, then word, then lane.
pub(super) struct Taps<'a> {
    pub words: &'a [i32],
    /// The words in a window, a power of two.
    pub window_words: usize,
}

pub(super) struct Windows<'a> {
    source: Plane<'a>,
    sampling: &'a Sampling,
    /// The bytes copied for a window.
    length: usize,
    offsets: [u32; SPAN],
    /// The pixels whose windows do not lie wholly in the source.
    border_pixels: Vec<u8>,
    /// The border value, for a whole span.
    blank: Vec<u8>,
    words: Vec<i32>,
    /// Where a cache line starts in `words`.
    aligned: usize,
}

impl<'a> Windows<'a> {
    pub fn new(source: Plane<'a>, sampling: &'a Sampling) -> Self {
        let size = source.shape.format.bytes();
        let taps = sampling.taps;
        let length = if taps == 1 { size } else { (taps * size).next_power_of_two().max(4) };
        let blank = sampling.blank[..size].repeat(SPAN);
        let words = vec![0; (taps * SPAN * length + WIDEST) / 4];
        Self {
            aligned: words.as_ptr().align_offset(WIDEST).min(WIDEST / 4),
            source,
            sampling,
            length,
            offsets: [0; SPAN],
            border_pixels: Vec::with_capacity(SPAN),
            blank,
            words,
        }
    }

    pub fn fill_blank(&self, pixels: &mut [u8]) {
        pixels.copy_from_slice(&self.blank[..pixels.len()]);
    }

    /// Finds the offsets and the border pixels among these. It returns whether any lies inside.
    #[inline(always)]
    fn address<S: Simd>(&mut self, simd: S, span: &Span, pixels: Range<usize>) -> bool {
        let Plane { pitch, shape, .. } = self.source;
        let lanes = S::i32s::LEN;
        let size = shape.format.bytes();
        let lead = self.sampling.lead();
        // Offsets have 32 bits, so the rows of a source beyond 4 GiB are border pixels.
        let columns = (shape.width + 1).saturating_sub(self.length.div_ceil(size));
        let rows = (shape.height.min(u32::MAX as usize / pitch) + 1).saturating_sub(self.sampling.taps);
        self.border_pixels.clear();
        for at in (pixels.start..pixels.end.min(SPAN)).step_by(lanes) {
            let x = (S::i32s::from_slice(simd, &span.whole[0][at..][..lanes]) - lead).bitcast::<S::u32s>();
            let y = (S::i32s::from_slice(simd, &span.whole[1][at..][..lanes]) - lead).bitcast::<S::u32s>();
            let inside = x.simd_lt(columns as u32) & y.simd_lt(rows as u32);
            let offsets = inside.select(y * pitch as u32 + x * size as u32, S::u32s::splat(simd, 0));
            offsets.store_slice(&mut self.offsets[at..][..lanes]);
            let mut border_pixels = !inside.to_bitmask() & ((1 << lanes.min(pixels.end - at)) - 1);
            while border_pixels != 0 {
                self.border_pixels.push(at as u8 + border_pixels.trailing_zeros() as u8);
                border_pixels &= border_pixels - 1;
            }
        }
        self.border_pixels.len() < pixels.len()
    }

    pub fn copy_nearest(&mut self, level: Level, span: &mut Span, row: &mut [u8]) {
        let size = self.length;
        if dispatch!(level, simd => self.address(simd, span, 0..row.len() / size)) {
            by_size!(size, copy(self.source.bytes, &self.offsets, row));
        }
        by_size!(size, fill_border(self.source, self.sampling, &self.border_pixels, span, size, row));
    }

    pub fn taps(&self) -> Taps<'_> {
        Taps { words: &self.words[self.aligned..], window_words: self.length / 4 }
    }

    pub fn gather(&mut self, level: Level, span: &mut Span, count: usize) {
        let source = self.source;
        let words = &mut self.words[self.aligned..];
        let skipped = match (source.shape.format.bytes(), self.sampling.taps) {
            (2, 2) => dispatch!(level, simd => shuffle::<_, 2, 2>(simd, source, span, count, words)),
            (3, 2) => dispatch!(level, simd => shuffle::<_, 3, 2>(simd, source, span, count, words)),
            (4, 2) => dispatch!(level, simd => shuffle::<_, 4, 2>(simd, source, span, count, words)),
            (1, _) => dispatch!(level, simd => shuffle::<_, 1, 4>(simd, source, span, count, words)),
            (3, _) => dispatch!(level, simd => shuffle::<_, 3, 4>(simd, source, span, count, words)),
            (4, _) => dispatch!(level, simd => shuffle::<_, 4, 4>(simd, source, span, count, words)),
            _ => (1 << count.div_ceil(GROUP)) - 1,
        };
        runs(skipped, count).for_each(|pixels| self.copy_windows(level, span, pixels));
    }

    /// `pixels` start on a group.
    pub fn copy_windows(&mut self, level: Level, span: &mut Span, pixels: Range<usize>) {
        let any_inside = dispatch!(level, simd => self.address(simd, span, pixels.clone()));
        let Plane { bytes, pitch, shape } = self.source;
        let length = self.length;
        let window_words = self.length / 4;
        let words = &mut self.words[self.aligned..][..self.sampling.taps * SPAN * window_words];
        let windows: &mut [u8] = bytemuck::cast_slice_mut(words);
        if any_inside {
            let copy = match length {
                4 => copy_pairs::<4>,
                8 => copy_pairs::<8>,
                16 => copy_pairs::<16>,
                32 => copy_pairs::<32>,
                _ => copy_pairs::<WIDEST>,
            };
            for (pair, windows) in windows.chunks_exact_mut(2 * SPAN * length).enumerate() {
                copy(
                    &bytes[2 * pair * pitch..],
                    pitch,
                    &self.offsets[pixels.clone()],
                    &mut windows[pixels.start * length..],
                );
            }
        }
        by_size!(
            shape.format.bytes(),
            fill_border(self.source, self.sampling, &self.border_pixels, span, length, windows)
        );
        for row in words.chunks_exact_mut(SPAN * window_words) {
            let windows =
                &mut row[pixels.start * window_words..pixels.end.next_multiple_of(GROUP) * window_words];
            match window_words {
                1 => {}
                2 => dispatch!(level, simd => unzip::<_, 2>(simd, windows)),
                4 => dispatch!(level, simd => unzip::<_, 4>(simd, windows)),
                8 => dispatch!(level, simd => unzip::<_, 8>(simd, windows)),
                _ => dispatch!(level, simd => unzip::<_, 16>(simd, windows)),
            }
        }
    }
}

/// The pixels of the groups whose bits are set, in a span of `count`.
pub(super) fn runs(mut groups: u32, count: usize) -> impl Iterator<Item = Range<usize>> {
    std::iter::from_fn(move || {
        let first = groups.trailing_zeros();
        let end = first + groups.checked_shr(first)?.trailing_ones();
        groups &= !0 << end;
        Some(first as usize * GROUP..count.min(end as usize * GROUP))
    })
}

/// Picks the windows of pixels of `SIZE` bytes. It returns a bit for each group of pixels that it had to leave.
#[inline(always)]
fn shuffle<S: Simd, const SIZE: usize, const TAPS: usize>(
    simd: S,
    source: Plane,
    span: &Span,
    count: usize,
    words: &mut [i32],
) -> u32 {
    let lanes = S::i32s::LEN;
    let lead = TAPS as i32 / 4;
    let length = (SIZE * TAPS).next_multiple_of(4);
    let window_words = length.next_power_of_two() / 4;
    let reach = if SIZE == 1 { 4 * lanes } else { 8 * lanes };
    let words = &mut words[..TAPS * SPAN * window_words];
    let mut skipped = 0;
    let mut widest = 0;
    let columns = (source.shape.width + 1).saturating_sub(reach.div_ceil(SIZE));
    for vector in 0..count.min(SPAN).div_ceil(lanes) {
        let at = vector * lanes;
        let x = &span.whole[0][at..][..lanes];
        let y = &span.whole[1][at..][..lanes];
        // Along a straight line the ends are the extremes.
        let first = x[0].min(x[lanes - 1]);
        let top = y[0].min(y[lanes - 1]);
        let bottom = y[0].max(y[lanes - 1]);
        let x_offsets = S::i32s::from_slice(simd, x) - first;
        let y_offsets = S::i32s::from_slice(simd, y) - top;
        let spread = bottom.wrapping_sub(top) as u32;
        let max_offset = ((reach - length) / SIZE) as u32;
        let near = match span.straight {
            true => x[0].abs_diff(x[lanes - 1]) <= max_offset,
            false => (x_offsets.bitcast::<S::u32s>().simd_le(max_offset)
                & y_offsets.bitcast::<S::u32s>().simd_le(spread))
            .all_true(),
        };
        let first = first.wrapping_sub(lead) as u32 as usize;
        let top = top.wrapping_sub(lead) as u32 as usize;
        // A count of rows that seldom changes is a loop that the processor foresees.
        widest = if spread < MAX_ROWS { widest.max(spread) } else { widest };
        let rows = widest as usize + TAPS;
        if spread >= MAX_ROWS || first >= columns || top + rows > source.shape.height || !near {
            skipped |= 1 << (at / GROUP);
            continue;
        }
        let indices = x_offsets * (SIZE as i32 * 0x0101_0101) + 0x0302_0100;
        let mut picked = [[S::i32s::splat(simd, 0); 4]; TAPS];
        let mut start = top.wrapping_mul(source.pitch).wrapping_add(first * SIZE);
        // The lanes whose first tap is in this row, in the one before, and so on.
        let mut starting = [S::mask32s::splat(simd, false); TAPS];
        let mut rows_to_go = y_offsets;
        for _ in 0..rows {
            for tap in (1..TAPS).rev() {
                starting[tap] = starting[tap - 1];
            }
            starting[0] = rows_to_go.simd_eq(0);
            rows_to_go -= 1;
            let bytes = &source.bytes[start..start.wrapping_add(reach)];
            let low = S::u8s::from_slice(simd, &bytes[..4 * lanes]);
            let high = S::u8s::from_slice(simd, &bytes[reach - 4 * lanes..]);
            for word in 0..length / 4 {
                let indices = (indices + word as i32 * 0x0404_0404).bitcast::<S::u8s>();
                let value =
                    if SIZE == 1 { low.swizzle_dyn(indices) } else { low.concat_swizzle_dyn(high, indices) };
                for (starting, picked) in starting.iter().zip(&mut picked) {
                    picked[word] = starting.select(value.bitcast(), picked[word]);
                }
            }
            start = start.wrapping_add(source.pitch);
        }
        for (tap, picked) in picked.iter().enumerate() {
            for (word, picked) in picked[..length / 4].iter().enumerate() {
                picked.store_slice(&mut words[(tap * SPAN + at) * window_words + word * lanes..][..lanes]);
            }
        }
    }
    skipped
}

/// Within each vector's worth of windows, puts equal words side by side.
#[inline(always)]
fn unzip<S: Simd, const EACH: usize>(simd: S, windows: &mut [i32]) {
    let lanes = S::i32s::LEN;
    for block in windows.chunks_exact_mut(EACH * lanes) {
        let mut vectors = [S::i32s::splat(simd, 0); EACH];
        for (vector, words) in vectors.iter_mut().zip(block.chunks_exact(lanes)) {
            *vector = S::i32s::from_slice(simd, words);
        }
        for _ in 0..EACH.ilog2() {
            let before = vectors;
            for pair in 0..EACH / 2 {
                (vectors[pair], vectors[EACH / 2 + pair]) =
                    before[2 * pair].deinterleave(before[2 * pair + 1]);
            }
        }
        for (vector, words) in vectors.iter().zip(block.chunks_exact_mut(lanes)) {
            vector.store_slice(words);
        }
    }
}

fn copy<const SIZE: usize>(source: &[u8], offsets: &[u32], row: &mut [u8]) {
    for (pixel, &offset) in row.as_chunks_mut::<SIZE>().0.iter_mut().zip(offsets) {
        pixel.copy_from_slice(&source[offset as usize..offset as usize + SIZE]);
    }
}

/// Two rows of windows at once, which share one check of the bounds.
fn copy_pairs<const LENGTH: usize>(source: &[u8], pitch: usize, offsets: &[u32], windows: &mut [u8]) {
    let upper = &source[..source.len() - pitch];
    let lower = &source[pitch..];
    let (first, second) = windows.as_chunks_mut::<LENGTH>().0.split_at_mut(SPAN);
    for ((first, second), &offset) in first.iter_mut().zip(second).zip(offsets) {
        let range = offset as usize..offset as usize + LENGTH;
        first.copy_from_slice(&upper[range.clone()]);
        second.copy_from_slice(&lower[range]);
    }
}

/// Fills the border pixels' windows, which are `length` bytes apart, tap by tap.
fn fill_border<const SIZE: usize>(
    source: Plane,
    sampling: &Sampling,
    border_pixels: &[u8],
    span: &mut Span,
    length: usize,
    windows: &mut [u8],
) {
    let taps = sampling.taps;
    let blank = &sampling.blank[..SIZE];
    let sides = [source.shape.width as i32, source.shape.height as i32];
    for at in border_pixels.iter().map(|&at| usize::from(at)) {
        let first = [span.whole[0][at] - sampling.lead(), span.whole[1][at] - sampling.lead()];
        let is_outside = |axis: usize| first[axis] <= -(taps as i32) || first[axis] >= sides[axis];
        if span.whole[0][at] == NOWHERE || (sampling.is_constant() && (is_outside(0) || is_outside(1))) {
            // One whole weight gives a float's border value exactly.
            span.fraction[0][at] = 0;
            span.fraction[1][at] = 0;
            // The other taps then weigh nothing, so they may hold anything.
            let tap = sampling.lead() as usize;
            windows[(tap * SPAN + at) * length + tap * SIZE..][..SIZE].copy_from_slice(blank);
            continue;
        }
        let mut indices = [[None; 4]; 2];
        for (axis, indices) in indices.iter_mut().enumerate() {
            for (tap, index) in (first[axis]..).zip(&mut indices[..taps]) {
                *index = sampling.border.resolve(tap, sides[axis]);
            }
        }
        for (tap, y) in indices[1][..taps].iter().enumerate() {
            let window = &mut windows[(tap * SPAN + at) * length..][..length];
            for (pixel, x) in window.as_chunks_mut::<SIZE>().0.iter_mut().zip(&indices[0][..taps]) {
                pixel.copy_from_slice(
                    x.zip(*y).map_or(blank, |(x, y)| &source.bytes[y * source.pitch + x * SIZE..][..SIZE]),
                );
            }
        }
    }
}
