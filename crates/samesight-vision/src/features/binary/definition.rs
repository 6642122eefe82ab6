//! ORB and LATCH stated plainly and slowly, on whole images. Every device must give exactly this.
//!
//! It shares the tables of `plan.rs` and the scalar step of `corner.rs`. The tests hold those to
//! floating-point computations.

use std::array::from_fn;

use super::corner::corner;
use super::plan::{DISC, Level, Plan, RING, TAPS};
use super::selection::CELL_SHIFTS;
use crate::features::PackedKeypoint;
use crate::features::angles::direction;
use crate::features::task::Found;
use crate::generated::binary::{BORDER, WINDOW};
use crate::image::Image;

/// A pixel, with the edges repeated outward.
pub(super) fn at(image: &Image, x: isize, y: isize) -> i32 {
    let x = x.clamp(0, image.width() as isize - 1);
    let y = y.clamp(0, image.height() as isize - 1);
    image.pixels()[y as usize * image.width() + x as usize].into()
}

fn square(reach: isize) -> impl Iterator<Item = (isize, isize)> + Clone {
    (-reach..=reach).flat_map(move |y| (-reach..=reach).map(move |x| (x, y)))
}

/// Each level is a bilinear copy of the one before.
pub(super) fn pyramid(plan: &Plan, levels: &[Level], image: &Image) -> Vec<Image> {
    let mut images = vec![image.clone()];
    for level in levels.iter().skip(1) {
        let before = &images[level.number - 1];
        let next = Image::from_fn(level.width, level.height, |x, y| {
            let [x, y] = [x, y].map(|target| plan.source(target) as isize);
            let mix = |a: i32, b: i32, position: isize| {
                a * (16 - position as i32 % 16) + b * (position as i32 % 16)
            };
            let row = |y| mix(at(before, x / 16, y), at(before, x / 16 + 1, y), x);
            ((mix(row(y / 16), row(y / 16 + 1), y) + 128) >> 8) as u8
        });
        images.push(next);
    }
    images
}

pub(super) fn smoothed(image: &Image) -> Image {
    Image::from_fn(image.width(), image.height(), |x, y| {
        let tap = |offset: isize| i32::from(TAPS[(offset + 3) as usize]);
        let sum: i32 =
            square(3).map(|(i, j)| tap(i) * tap(j) * at(image, x as isize + i, y as isize + j)).sum();
        ((sum + 128) >> 8) as u8
    })
}

/// The largest margin by which nine pixels in a row of the ring are all brighter, or all darker.
fn fast_score(image: &Image, x: isize, y: isize) -> i32 {
    let gaps = RING.map(|[i, j]| at(image, x + i, y + j) - at(image, x, y));
    let arc =
        |start: usize, sign: i32| (start..start + 9).map(|index| sign * gaps[index % 16]).min().unwrap();
    (0..16).map(|start| arc(start, 1).max(arc(start, -1))).max().unwrap()
}

pub(super) fn harris_sums(image: &Image, x: isize, y: isize) -> [i32; 3] {
    let sobel = |(i, j): (isize, isize)| {
        let term = |(u, v): (isize, isize)| {
            [u * (2 - v.abs()), v * (2 - u.abs())]
                .map(|weight| weight as i32 * at(image, x + i + u, y + j + v))
        };
        [0, 1].map(|axis| square(1).map(|offset| term(offset)[axis]).sum::<i32>())
    };
    [(0, 0), (1, 1), (0, 1)]
        .map(|(a, b)| square(3).map(sobel).map(|gradient| gradient[a] * gradient[b]).sum())
}

/// Of neighbours with equal scores, the first in raster order is the corner.
fn corners(plan: &Plan, level: &Level, image: &Image) -> Vec<PackedKeypoint> {
    let excess = Image::from_fn(level.width, level.height, |x, y| {
        (fast_score(image, x as isize, y as isize) - i32::from(plan.threshold)).max(0) as u8
    });
    let pixels =
        (BORDER..level.height - BORDER).flat_map(|y| (BORDER..level.width - BORDER).map(move |x| [x, y]));
    let corner = |pixel: [usize; 2]| {
        let [x, y] = pixel.map(|position| position as isize);
        let around: [[u8; 3]; 3] =
            from_fn(|j| from_fn(|i| at(&excess, x + i as isize - 1, y + j as isize - 1) as u8));
        let own = around[1][1];
        let all = around.as_flattened();
        let is_maximum =
            all[..4].iter().all(|&other| own > other) && all[5..].iter().all(|&other| own >= other);
        is_maximum.then(|| corner(plan, level, pixel, around, harris_sums(image, x, y)))?
    };
    pixels.filter_map(corner).collect()
}

fn with_suppression_level(corner: PackedKeypoint, all: &[PackedKeypoint]) -> PackedKeypoint {
    let cell = |corner: &PackedKeypoint, shift: usize| {
        (corner.level(), corner.pixel().map(|position| position >> shift))
    };
    let is_strongest = |&shift: &usize| {
        all.iter().all(|other| other.head >= corner.head || cell(other, shift) != cell(&corner, shift))
    };
    PackedKeypoint { head: corner.head - ((CELL_SHIFTS.filter(is_strongest).count() as u32) << 28), ..corner }
}

fn orientation(smoothed: &Image, corner: PackedKeypoint) -> u32 {
    let [x, y] = corner.pixel().map(|position| position as isize);
    let weight =
        |axis: usize, i: isize, j: isize| i32::from(DISC[(j + 15) as usize][axis][(i + 15) as usize]);
    direction(
        [0, 1].map(|axis| square(15).map(|(i, j)| weight(axis, i, j) * at(smoothed, x + i, y + j)).sum()),
    )
}

fn descriptor(plan: &Plan, smoothed: &Image, feature: PackedKeypoint) -> Vec<u8> {
    let [cosine, sine] = feature.rotation();
    let sample = |index: usize| {
        let [u, v] = plan.samples[index].map(i32::from);
        let nearest = |position: u32, offset: i32| ((32 * position as i32 + offset + 256) >> 9) as isize;
        at(smoothed, nearest(feature.x, u * cosine - v * sine), nearest(feature.y, u * sine + v * cosine))
    };
    let distance = |a: u16, b: u16| -> i32 {
        let offsets = (0..16).map(|index| index / 4 * WINDOW + index % 4);
        offsets.map(|offset| (sample(usize::from(a) + offset) - sample(usize::from(b) + offset)).pow(2)).sum()
    };
    let bit = |test: usize| match plan.triplets.get(test) {
        Some(&[a, b, c]) => distance(a, b) < distance(c, b),
        None => sample(test) < sample(plan.bits + test),
    };
    (0..plan.bits / 8)
        .map(|byte| (0..8).map(|shift| u8::from(bit(8 * byte + shift)) << shift).sum())
        .collect()
}

pub(super) fn describe(plan: &Plan, pyramid: &[Image], features: &[PackedKeypoint]) -> Vec<u8> {
    let smoothed: Vec<_> = pyramid.iter().map(smoothed).collect();
    features.iter().flat_map(|&feature| descriptor(plan, &smoothed[feature.level()], feature)).collect()
}

pub(super) fn extract(plan: &Plan, image: &Image, mask: Option<&Image>) -> Found {
    let levels = plan.searched((image.width(), image.height()));
    let pyramid = pyramid(plan, &levels, image);
    let is_unmasked = |corner: &PackedKeypoint| {
        let [x, y] =
            [corner.x, corner.y].map(|position| levels[corner.level()].image_pixel(position) as isize);
        mask.is_none_or(|mask| at(mask, x, y) != 0)
    };
    let mut all: Vec<_> = levels
        .iter()
        .flat_map(|level| corners(plan, level, &pyramid[level.number]))
        .filter(is_unmasked)
        .collect();
    if plan.spread {
        all = all.iter().map(|&corner| with_suppression_level(corner, &all)).collect();
    }
    all.sort();
    let smoothed: Vec<_> = pyramid.iter().map(smoothed).collect();
    let oriented = |&corner: &PackedKeypoint| {
        corner.with_corner_angle(if plan.upright {
            0
        } else {
            orientation(&smoothed[corner.level()], corner)
        })
    };
    let features: Vec<_> = all.iter().take(plan.limit).map(oriented).collect();
    Found { rows: describe(plan, &pyramid, &features), features }
}
