//! One level of a tile, as the vector loops want it.

use fearless_simd::prelude::*;

use crate::features::scratch::reserve;
use crate::image::ImageView;

/// Columns on either side of a row: a whole vector of the widest kind, which is more than any blur's radius.
pub(super) const PAD: usize = 32;
/// Pixels are stored minus 2^15, since signed products are the fast ones. Taps sum to a power of two, so the
/// offset passes through every blur and interpolation exactly.
pub(super) const OFFSET: u16 = 0x8000;

/// One level of a tile. Rows start on cache lines, and their padding repeats the edge pixels.
#[derive(Default)]
pub(super) struct Plane {
    memory: Vec<i16>,
    start: usize,
    pub stride: usize,
    pub width: usize,
    pub height: usize,
}

impl Plane {
    /// Sets the size, leaving the content undefined.
    pub fn resize(&mut self, width: usize, height: usize) {
        self.width = width;
        self.height = height;
        self.stride = width.next_multiple_of(PAD) + 2 * PAD;
        // A spare row lets interpolation read below the last one, with a weight of zero.
        reserve(&mut self.memory, self.stride * (height + 1) + PAD);
        self.start = self.memory.as_ptr().align_offset(2 * PAD).min(PAD);
    }

    /// All rows and the spare one, padding included.
    pub fn pixels(&self) -> &[i16] {
        &self.memory[self.start..][..self.stride * (self.height + 1)]
    }

    /// Row `y` with its padding: pixel `x` is at `PAD + x`.
    #[inline(always)]
    pub fn row(&self, y: usize) -> &[i16] {
        &self.memory[self.start + y * self.stride..][..self.stride]
    }

    /// Rows `y` and `y + 1` with their padding.
    #[inline(always)]
    pub fn two_rows(&mut self, y: usize) -> (&mut [i16], &mut [i16]) {
        self.memory[self.start + y * self.stride..][..2 * self.stride].split_at_mut(self.stride)
    }

    #[inline(always)]
    pub fn pad_row(&mut self, y: usize) {
        let width = self.width;
        let row = self.two_rows(y).0;
        let first = row[PAD];
        let last = row[PAD + width - 1];
        row[PAD / 2..PAD].fill(first);
        row[PAD + width..][..PAD / 2].fill(last);
    }

    pub fn copy(&mut self, base: ImageView<u16>) {
        for (y, row) in base.rows().enumerate() {
            self.two_rows(y).0[PAD..][..row.len()].copy_from_slice(bytemuck::cast_slice(row));
            self.pad_row(y);
        }
    }

    /// Fills the plane with `image` in 8.8. Doubling is bilinear between half-pixel centres, which is exact.
    #[inline(always)]
    pub fn widen<S: Simd>(&mut self, simd: S, image: ImageView, doubled: bool) {
        let lanes = S::i16s::LEN;
        let mut mixed = vec![0i16; image.width().next_multiple_of(lanes) + 2];
        for y in 0..self.height {
            let row = &mut self.two_rows(y).0[PAD..];
            if doubled {
                let other =
                    if y % 2 == 0 { (y / 2).saturating_sub(1) } else { (y / 2 + 1).min(image.height() - 1) };
                for (mixed, (&near, &far)) in
                    mixed[1..].iter_mut().zip(image.row(y / 2).iter().zip(image.row(other)))
                {
                    *mixed = (3 * i16::from(near) + i16::from(far)) << 4;
                }
                mixed[0] = mixed[1];
                mixed[image.width() + 1] = mixed[image.width()];
                for (x, target) in (0..image.width()).step_by(lanes).zip(row.chunks_exact_mut(2 * lanes)) {
                    let window = &mixed[x..x + lanes + 2];
                    let centre = S::i16s::from_slice(simd, &window[1..=lanes]) * 3 + OFFSET as i16;
                    let left = centre + S::i16s::from_slice(simd, &window[..lanes]);
                    let (first, second) = left.interleave(centre + S::i16s::from_slice(simd, &window[2..]));
                    first.store_slice(&mut target[..lanes]);
                    second.store_slice(&mut target[lanes..]);
                }
            } else {
                for (target, &pixel) in row.iter_mut().zip(image.row(y)) {
                    *target = (u16::from(pixel) << 8 ^ OFFSET) as i16;
                }
            }
            self.pad_row(y);
        }
    }

    /// Every other pixel of row `2 * y`, from column `2 * x`.
    #[inline(always)]
    pub fn halve<S: Simd>(&self, _: S, x: usize, y: usize, target: &mut [u16]) {
        let pairs: &[[i16; 2]] = self.row(2 * y)[PAD + 2 * x..].as_chunks().0;
        for (target, pair) in target.iter_mut().zip(pairs) {
            *target = pair[0] as u16;
        }
    }
}
