//! The words of a frame: each pixel's colour, and then each level of a grey pyramid as *quads*.
//!
//! A quad holds a pixel and its neighbours to the right and below, so that one read makes a bilinear sample.

use fearless_simd::dispatch;
use rayon::prelude::*;
use samesight_device::Cpu;
use samesight_geometry::Camera;
use samesight_vision::image::{ImageView, Pixel};

use crate::colour::{colour_of, grey_of};
use crate::pinhole::image_size;

/// The coarsest level is the first whose longer side is below this.
const COARSE_SIDE: usize = 56;
const MIN_SIDE: usize = 8;

#[derive(Clone, Copy, Debug)]
pub struct Level {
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
pub fn levels(camera: &Camera) -> Vec<Level> {
    let halved = |level: &Level| {
        let [width, height] = level.size;
        let [fx, fy, cx, cy] = level.intrinsics;
        (width.max(height) >= COARSE_SIDE && width.min(height) >= 2 * MIN_SIDE).then(|| Level {
            start: level.end(),
            size: [width / 2, height / 2],
            intrinsics: [fx, fy, cx - 0.5, cy - 0.5].map(|value| value / 2.0),
        })
    };
    let finest = Level {
        start: camera.width() * camera.height(),
        size: image_size(camera),
        intrinsics: camera.intrinsics(),
    };
    std::iter::successors(Some(finest), halved).collect()
}

/// A thread takes rows of about this many pixels at a time.
const TASK_PIXELS: usize = 1 << 16;

pub fn pack<P: Pixel>(cpu: &Cpu, image: ImageView<P>, levels: &[Level], words: &mut [i32]) {
    let width = image.width();
    let mut greys = vec![0; levels[0].pixels()];
    cpu.install(|| {
        let rows = words[..greys.len()].par_chunks_mut(width).zip(greys.par_chunks_mut(width));
        rows.enumerate().with_min_len(TASK_PIXELS.div_ceil(width)).for_each(|(y, (colours, greys))| {
            dispatch!(cpu.level(), _ => {
                for ((word, grey), pixel) in colours.iter_mut().zip(greys.iter_mut()).zip(image.row(y)) {
                    let colour @ [red, green, blue] = colour_of(pixel);
                    *word = i32::from_le_bytes([red, green, blue, 0]);
                    *grey = grey_of(colour);
                }
            });
        });
        for level in levels {
            let width = level.size[0];
            let quads = &mut words[level.start..level.end()];
            pack_quads(&greys, level.size, quads);
            let mean = |quad: &i32| (quad.to_le_bytes().map(u16::from).iter().sum::<u16>() + 2) / 4;
            greys.clear();
            for row in quads.chunks_exact(2 * width) {
                greys.extend(row[..width].chunks_exact(2).map(|pair| mean(&pair[0]) as u8));
            }
        }
    });
}

pub fn pack_quads(greys: &[u8], [width, height]: [usize; 2], quads: &mut [i32]) {
    let rows = quads.par_chunks_mut(width).enumerate().with_min_len(TASK_PIXELS.div_ceil(width));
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
}
