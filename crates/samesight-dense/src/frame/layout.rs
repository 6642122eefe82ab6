//! The words of a frame: each pixel's colour, and then each level of a grey pyramid as *quads*.
//!
//! A quad holds a pixel and its neighbours to the right and below, so that one read makes a bilinear sample.

use fearless_simd::dispatch;
use rayon::prelude::*;
use samesight_device::Cpu;

use samesight_vision::image::{ImageView, Pixel};

/// The coarsest level is the first whose longer side is below this.
const COARSE_SIDE: usize = 56;
const LEAST_SIDE: usize = 8;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Level {
    pub start: usize,
    pub size: [usize; 2],
    pub intrinsics: [f64; 4],
}

impl Level {
    pub fn pixels(&self) -> usize {
        self.size[0] * self.size[1]
    }

    pub fn end(&self) -> usize {
        self.start + self.pixels()
    }

    pub fn quads<'a>(&self, words: &'a [i32]) -> &'a [i32] {
        &words[self.start..self.end()]
    }
}

/// From the finest.
pub(crate) fn levels(size: [usize; 2], intrinsics: [f64; 4]) -> Vec<Level> {
    let halved = |level: &Level| {
        let [width, height] = level.size;
        let [fx, fy, cx, cy] = level.intrinsics;
        (width.max(height) >= COARSE_SIDE && width.min(height) >= 2 * LEAST_SIDE).then(|| Level {
            start: level.end(),
            size: [width / 2, height / 2],
            intrinsics: [fx, fy, cx - 0.5, cy - 0.5].map(|value| value / 2.0),
        })
    };
    std::iter::successors(Some(Level { start: size[0] * size[1], size, intrinsics }), halved).collect()
}

/// Of a pixel of bytes, grey or colour.
#[inline(always)]
pub(crate) fn colour_of<P: Pixel>(pixel: &P) -> [u8; 3] {
    match *bytemuck::bytes_of(pixel) {
        [red, green, blue, ..] => [red, green, blue],
        ref grey => [grey[0]; 3],
    }
}

#[inline(always)]
pub(crate) fn grey_of(colour: [u8; 3]) -> u8 {
    let [red, green, blue] = colour.map(u16::from);
    ((77 * red + 150 * green + 29 * blue + 128) >> 8) as u8
}

/// Rows are shared out in about this many pixels.
const SHARE: usize = 1 << 16;

pub(crate) fn pack<P: Pixel>(cpu: &Cpu, image: ImageView<P>, levels: &[Level], words: &mut [i32]) {
    let width = image.width();
    let mut greys = vec![0; levels[0].pixels()];
    cpu.install(|| {
        let rows = words[..greys.len()].par_chunks_mut(width).zip(greys.par_chunks_mut(width));
        rows.enumerate().with_min_len(SHARE.div_ceil(width)).for_each(|(y, (colours, greys))| {
            dispatch!(cpu.level(), _ => {
                for ((word, grey), pixel) in colours.iter_mut().zip(greys.iter_mut()).zip(image.row(y)) {
                    let colour @ [red, green, blue] = colour_of(pixel);
                    *word = i32::from_le_bytes([red, green, blue, 0]);
                    *grey = grey_of(colour);
                }
            });
        });
        for level in levels {
            let [width, height] = level.size;
            let quads = &mut words[level.start..level.end()];
            let rows = quads.par_chunks_mut(width).enumerate().with_min_len(SHARE.div_ceil(width));
            rows.for_each(|(y, quads)| {
                let [upper, lower] = [y, (y + 1).min(height - 1)].map(|y| &greys[y * width..][..width]);
                let (inner, last) = quads.split_at_mut(width - 1);
                for (x, quad) in inner.iter_mut().enumerate() {
                    *quad = i32::from_le_bytes([upper[x], upper[x + 1], lower[x], lower[x + 1]]);
                }
                let upper = upper[width - 1];
                let lower = lower[width - 1];
                last[0] = i32::from_le_bytes([upper, upper, lower, lower]);
            });
            let mean = |quad: &i32| (quad.to_le_bytes().map(u16::from).iter().sum::<u16>() + 2) / 4;
            greys.clear();
            for row in quads.chunks_exact(2 * width) {
                greys.extend(row[..width].chunks_exact(2).map(|pair| mean(&pair[0]) as u8));
            }
        }
    });
}
