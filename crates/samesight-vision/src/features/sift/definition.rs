//! SIFT stated plainly and slowly, on whole images and in wide integers. Every device must give exactly this.
//!
//! It shares the tables of `plan.rs`, and the scalar steps of `fit.rs` and `orientation.rs`. The tests hold those to
//! floating-point computations.

use std::array::from_fn;

use super::fit::fit;
use super::orientation::peaks;
use super::plan::{Blur, Plan};
use crate::features::packed::Packing;
use crate::features::task::{Found, Task};
use crate::features::{PackedKeypoint, Row, SiftKind};
use crate::generated::sift::BORDER;
use crate::image::Image;

pub(super) const SEARCH: Task = Task::Find { mask: None, describe: false };

pub(super) type Level = Image<i64>;

/// A pixel, with the edges repeated outward.
pub(super) fn at<P: Copy>(image: &Image<P>, x: i64, y: i64) -> P {
    let x = x.clamp(0, image.width() as i64 - 1);
    let y = y.clamp(0, image.height() as i64 - 1);
    image.pixels()[y as usize * image.width() + x as usize]
}

fn make(width: usize, height: usize, pixel: impl Fn(i64, i64) -> i64) -> Level {
    Image::from_fn(width, height, |x, y| pixel(x as i64, y as i64))
}

fn blurred(level: &Level, blur: &Blur) -> Level {
    let along = |level: Level, (dx, dy): (i64, i64)| {
        make(level.width(), level.height(), |x, y| {
            let term =
                |k: i64| i64::from(blur.taps[k.unsigned_abs() as usize]) * at(&level, x + k * dx, y + k * dy);
            ((-(blur.radius as i64)..=blur.radius as i64).map(term).sum::<i64>() + (1 << 14)) >> 15
        })
    };
    [(1, 0), (0, 1)].repeat(blur.passes).into_iter().fold(level.clone(), along)
}

/// The levels of each octave.
pub(super) fn pyramid(plan: &Plan, image: &Image, octaves: usize) -> Vec<Vec<Level>> {
    let pixel = |x, y| i64::from(at(image, x, y));
    let widened = if plan.scale.doubled {
        make(2 * image.width(), 2 * image.height(), |x, y| {
            let near_x = x / 2;
            let near_y = y / 2;
            let far_x = x / 2 + x % 2 * 2 - 1;
            let far_y = y / 2 + y % 2 * 2 - 1;
            16 * (9 * pixel(near_x, near_y)
                + 3 * pixel(far_x, near_y)
                + 3 * pixel(near_x, far_y)
                + pixel(far_x, far_y))
        })
    } else {
        make(image.width(), image.height(), |x, y| 256 * pixel(x, y))
    };
    let mut base = blurred(&widened, &plan.blurs[0]);
    let octave = |_| {
        let mut levels = vec![base.clone()];
        for (before, blur) in plan.blurs[1..].iter().enumerate() {
            levels.push(blurred(&levels[before], blur));
        }
        base = make(base.width().div_ceil(2), base.height().div_ceil(2), |x, y| {
            at(&levels[plan.layers()], 2 * x, 2 * y)
        });
        levels
    };
    (0..octaves).map(octave).collect()
}

/// The fitted extrema, strongest first.
pub(super) fn points(plan: &Plan, pyramid: &[Vec<Level>]) -> Vec<PackedKeypoint> {
    let mut points = Vec::new();
    for (octave, levels) in pyramid.iter().enumerate().skip(plan.skipped_octaves) {
        let difference = |layer: usize, x: usize, y: usize| {
            i32::from(
                (at(&levels[layer + 1], x as i64, y as i64) - at(&levels[layer], x as i64, y as i64)) as i16,
            )
        };
        for layer in 1..=plan.layers() {
            for y in BORDER..levels[0].height() - BORDER {
                for x in BORDER..levels[0].width() - BORDER {
                    let cube = from_fn(|k| {
                        from_fn(|j| from_fn(|i| difference(layer + k - 1, x + i - 1, y + j - 1)))
                    });
                    points.extend(fit(plan, &cube, [x, y, layer], octave));
                }
            }
        }
    }
    points.sort_by_key(|&point| plan.rank(point));
    points
}

/// The gradients between `side` x `side` bilinear samples around a feature: along the rows, then down the columns.
fn gradients(
    level: &Level,
    feature: PackedKeypoint,
    [cosine, sine]: [i32; 2],
    side: usize,
) -> Image<[i64; 2]> {
    let samples = make(side, side, |i, j| {
        let u = 2 * i + 1 - side as i64;
        let v = 2 * j + 1 - side as i64;
        let cosine = i64::from(cosine);
        let sine = i64::from(sine);
        let x = ((i64::from(feature.x) + ((u * cosine - v * sine) >> 6) + 1) >> 1).max(0);
        let y = ((i64::from(feature.y) + ((u * sine + v * cosine) >> 6) + 1) >> 1).max(0);
        let row = |y| at(level, x / 128, y) * (128 - x % 128) + at(level, x / 128 + 1, y) * (x % 128);
        (row(y / 128) * (128 - y % 128) + row(y / 128 + 1) * (y % 128)) >> 16
    });
    Image::from_fn(side - 1, side - 1, |i, j| {
        let [a, b, c, d] =
            [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| at(&samples, i as i64 + x, j as i64 + y));
        [b + d - a - c, c + d - a - b]
    })
}

pub(super) fn angles(plan: &Plan, level: &Level, point: PackedKeypoint) -> Vec<u32> {
    let mut histogram = [0; 36];
    for (index, &[dx, dy]) in
        gradients(level, point, [plan.orientation_step(point), 0], 16).pixels().iter().enumerate()
    {
        let larger = dx.abs().max(dy.abs());
        let ratio = 256 * dx.abs().min(dy.abs()) / larger.max(1);
        // Polynomials for the arctangent, in 256ths of a bin, and the secant.
        let mut direction = (ratio * (1152 * 256 + 400 * (256 - ratio))) >> 16;
        for (mirrored, axis) in [(dy.abs() > dx.abs(), 9), (dx < 0, 18), (dy < 0, 36)] {
            direction = if mirrored { axis * 256 - direction } else { direction };
        }
        let secant = 4096 + ((ratio * ratio * (2011 - ((ratio * ratio * 315) >> 16))) >> 16);
        let weight = i64::from(plan.orientation_weights[index % 15] * plan.orientation_weights[index / 15]);
        let vote = larger * secant / 4096 * weight / 64;
        let next = vote * (direction % 256) / 256;
        histogram[direction as usize / 256 % 36] += (vote - next) as u32;
        histogram[(direction as usize / 256 + 1) % 36] += next as u32;
    }
    peaks(&histogram, plan.orientations).collect()
}

pub(super) fn descriptor(plan: &Plan, level: &Level, feature: PackedKeypoint) -> Row {
    let gradients = gradients(level, feature, plan.patch_step(feature), 21);
    let bins: [u64; 128] = from_fn(|bin| {
        let cell_row = bin / 32;
        let cell_column = bin / 8 % 4;
        let direction = bin % 8;
        let vote = |index: usize| {
            let [mut along, dy] =
                at(&gradients, (4 * cell_column + index % 8) as i64, (4 * cell_row + index / 8) as i64);
            let mut normal = -dy;
            for _ in 0..direction / 2 {
                (along, normal) = (normal, -along);
            }
            let part = if direction % 2 == 0 { along - normal.abs() } else { along.min(normal) };
            let weight = plan.cell_weights[0][cell_row][index / 8]
                * plan.cell_weights[direction % 2][cell_column][index % 8];
            part.max(0) as u64 * u64::from(weight)
        };
        (0..64).map(vote).sum()
    });
    let Some(top) = bins.iter().max().unwrap().checked_ilog2() else { return [0; 128] };
    let length = |bins: [u64; 128]| bins.iter().map(|bin| bin * bin).sum::<u64>().isqrt();
    let bins = bins.map(|bin| (bin << 11) >> top);
    let bins = bins.map(|bin| bin.min(length(bins) / 5));
    let sum = bins.iter().sum::<u64>();
    let length = length(bins);
    let byte = |bin: u64| match plan.kind {
        SiftKind::Root => ((bin * ((1 << 31) / sum)) >> 11).isqrt().div_ceil(2),
        SiftKind::Plain => (bin * ((1 << 30) / length) + (1 << 20)) >> 21,
    };
    bins.map(|bin| byte(bin).min(255) as u8)
}

pub(super) fn describe(plan: &Plan, pyramid: &[Vec<Level>], features: &[PackedKeypoint]) -> Vec<u8> {
    features
        .iter()
        .flat_map(|&feature| descriptor(plan, &pyramid[feature.octave()][plan.level(feature)], feature))
        .collect()
}

pub(super) fn extract(plan: &Plan, image: &Image, mask: Option<&Image>) -> Found {
    let pyramid = pyramid(plan, image, plan.octave_count(image.width(), image.height(), SEARCH));
    let is_unmasked = |point: &PackedKeypoint| {
        let keypoint = plan.scale.unpack(&[*point])[0];
        mask.is_none_or(|mask| at(mask, (keypoint.x + 0.5) as i64, (keypoint.y + 0.5) as i64) != 0)
    };
    let oriented = |point: PackedKeypoint| {
        let level = &pyramid[point.octave()][plan.level(point)];
        let angles = if plan.orientations == 0 { vec![0] } else { angles(plan, level, point) };
        angles.into_iter().map(move |angle| point.with_sift_angle(angle))
    };
    let features: Vec<_> =
        points(plan, &pyramid).into_iter().filter(is_unmasked).flat_map(oriented).take(plan.limit).collect();
    Found { rows: describe(plan, &pyramid, &features), features }
}
