//! Weighs the taps of a span, one pixel in each lane.

use fearless_simd::{Level, dispatch, prelude::*};

use super::span::{SPAN, Span};
use super::windows::{Taps, by_size};
use crate::image::{Depth, PixelFormat};
use crate::warp::sampling::{NAN, Sampling};

/// As a constant number of channels: that of the format.
const ANY: usize = 0;

/// `row` starts at the span's pixel `first`, which only single bytes may set.
pub(super) fn blend(
    level: Level,
    taps: Taps,
    span: &mut Span,
    sampling: &Sampling,
    format: PixelFormat,
    first: usize,
    row: &mut [u8],
) {
    let job = Job { taps, span, sampling, format, first, row };
    match (sampling.taps, format.depth, format.channels) {
        (2, Depth::U8, 1) => dispatch!(level, simd => job.run::<_, 2, 1, 1>(simd)),
        (2, Depth::U8, 3) => dispatch!(level, simd => job.run::<_, 2, 1, 3>(simd)),
        (2, Depth::U8, 4) => dispatch!(level, simd => job.run::<_, 2, 1, 4>(simd)),
        (2, Depth::U8, _) => dispatch!(level, simd => job.run::<_, 2, 1, ANY>(simd)),
        (_, Depth::U8, 3) => dispatch!(level, simd => job.run::<_, 4, 1, 3>(simd)),
        (_, Depth::U8, _) => dispatch!(level, simd => job.run::<_, 4, 1, ANY>(simd)),
        (2, Depth::F32, _) => dispatch!(level, simd => job.run::<_, 2, 4, ANY>(simd)),
        (_, Depth::F32, _) => dispatch!(level, simd => job.run::<_, 4, 4, ANY>(simd)),
        (2, ..) => dispatch!(level, simd => job.run::<_, 2, 2, ANY>(simd)),
        _ => dispatch!(level, simd => job.run::<_, 4, 2, ANY>(simd)),
    }
}

#[inline(always)]
fn store<const SIZE: usize>(words: &[[i32; SPAN]; 4], row: &mut [u8]) {
    for (pixel, at) in row.as_chunks_mut::<SIZE>().0.iter_mut().zip(0..SPAN) {
        for (bytes, words) in pixel.chunks_mut(4).zip(words) {
            bytes.copy_from_slice(&words[at].to_le_bytes()[..bytes.len()]);
        }
    }
}

/// As `cubic_weights`, or the two linear ones.
#[inline(always)]
fn weights<S: Simd, const TAPS: usize>(simd: S, t: S::i32s) -> [S::i32s; 4] {
    let s = S::i32s::splat(simd, 256) - t;
    if TAPS == 2 {
        return [s, t, s, t];
    }
    let both = t * s * 3;
    let first = -((both * s + (1 << 14)) >> 15);
    let last = -((both * t + (1 << 14)) >> 15);
    let drop = (t * t * (t * -5 + 2304) + (1 << 14)) >> 15;
    [first, S::i32s::splat(simd, 2048) - drop, drop - first - last, last]
}

struct Job<'a> {
    taps: Taps<'a>,
    span: &'a mut Span,
    sampling: &'a Sampling,
    format: PixelFormat,
    first: usize,
    row: &'a mut [u8],
}

impl Job<'_> {
    /// A sample has `BYTES`.
    #[inline(always)]
    fn run<S: Simd, const TAPS: usize, const BYTES: usize, const CHANNELS: usize>(self, simd: S) {
        let Self { taps: Taps { words, window_words }, span, sampling, format, first, row } = self;
        let (channels, window_words) = match CHANNELS {
            ANY => (format.channels, window_words),
            _ => (CHANNELS, (TAPS * CHANNELS).next_power_of_two().div_ceil(4)),
        };
        let lanes = S::i32s::LEN;
        let zero = S::i32s::splat(simd, 0);
        let words = &words[..TAPS * SPAN * window_words];
        let [first_shift, second_shift] = sampling.precision.shifts(format.depth);
        let packing =
            S::u8s::from_fn(simd, |byte| (byte / CHANNELS.max(1) * 4 + byte % CHANNELS.max(1)) as u8);
        for (vector, pixels) in (first / lanes..SPAN / lanes).zip(row.chunks_mut(lanes * BYTES * channels)) {
            let at = vector * lanes;
            let mut word = zero;
            let x_weights =
                weights::<S, TAPS>(simd, S::i32s::from_slice(simd, &span.fraction[0][at..][..lanes]));
            let y_weights =
                weights::<S, TAPS>(simd, S::i32s::from_slice(simd, &span.fraction[1][at..][..lanes]));
            for channel in 0..channels {
                let mut sum = zero;
                for (x, &x_weight) in x_weights[..TAPS].iter().enumerate() {
                    let byte = (x * channels + channel) * BYTES;
                    let start = at * window_words + byte / 4 * lanes;
                    let low_bit = (byte % 4 * 8) as u32;
                    let mut column = zero;
                    for (y, &y_weight) in y_weights[..TAPS].iter().enumerate() {
                        let tap =
                            S::i32s::from_slice(simd, &words[y * SPAN * window_words + start..][..lanes]);
                        column = match BYTES {
                            // Bytes need no centring to stay within 32 bits.
                            1 => column + (tap >> low_bit & 255) * y_weight,
                            2 => {
                                column
                                    + (((tap << (16 - low_bit)) ^ sign_flip(format.depth)) >> 16) * y_weight
                            }
                            _ => add_product::<S>(column, tap, y_weight, sampling),
                        };
                    }
                    sum = match BYTES {
                        1 => sum + column * x_weight,
                        2 => sum + ((column + (1 << first_shift >> 1)) >> first_shift) * x_weight,
                        _ => add_product::<S>(sum, column, x_weight, sampling),
                    };
                }
                let rounded = (sum + (1 << second_shift >> 1)) >> second_shift;
                let value = match BYTES {
                    1 if TAPS == 2 => rounded,
                    1 => rounded.max(0).min(255),
                    2 => (rounded.max(-32768).min(32767) ^ sign_flip(format.depth) >> 16) & 0xffff,
                    _ => sum.bitcast::<S::f32s>().is_nan().select(S::i32s::splat(simd, NAN as i32), sum),
                };
                let shift = (channel * BYTES % 4 * 8) as u32;
                word = if shift == 0 { value } else { word | value << shift };
                if CHANNELS == ANY {
                    word.store_slice(&mut span.words[channel * BYTES / 4][at..][..lanes]);
                }
            }
            if CHANNELS != ANY {
                let packed = if CHANNELS == 4 {
                    word.bitcast()
                } else {
                    word.bitcast::<S::u8s>().swizzle_dyn(packing)
                };
                // A constant length makes the usual copy one store.
                match pixels.len() == lanes * CHANNELS {
                    true => {
                        pixels[..lanes * CHANNELS].copy_from_slice(&packed.as_slice()[..lanes * CHANNELS])
                    }
                    false => copy_start(packed.to_array().as_ref(), pixels),
                }
            }
        }
        if CHANNELS == ANY {
            by_size!(BYTES * channels, store(&span.words, row));
        }
    }
}

#[cold]
#[inline(never)]
fn copy_start(from: &[u8], to: &mut [u8]) {
    to.copy_from_slice(&from[..to.len()]);
}

/// Centres a sample in the upper half of a word.
#[inline(always)]
fn sign_flip(depth: Depth) -> i32 {
    if depth == Depth::U16 { i32::MIN } else { 0 }
}

/// Of floats' bits. A weight of zero adds nothing, even to what is not finite.
#[inline(always)]
fn add_product<S: Simd>(sum: S::i32s, value: S::i32s, weight: S::i32s, sampling: &Sampling) -> S::i32s {
    let product = value.bitcast::<S::f32s>() * (weight.to_float::<S::f32s>() * sampling.precision.unit());
    weight.simd_eq(0).select(sum, (sum.bitcast::<S::f32s>() + product).bitcast())
}
