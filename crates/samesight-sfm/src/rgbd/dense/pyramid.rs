//! A view's grey values and inverse depths with their slopes, in integers, at halving sizes.

use samesight_geometry::linear::normalize;
use samesight_vision::image::{Image, ImageView};

pub(in crate::rgbd) const LEVELS: usize = 4;
/// The steps of inverse depth in 1/m. With 15 bits, the nearest depth is 0.25 m.
pub(super) const INVERSE_UNIT: f32 = 8192.0;
/// The finest level has at most this side, so that a position in 1/64 of a pixel has 15 bits.
const MAX_SIDE: usize = 400;
/// The slope of inverse depth comes from the pixels within this many.
const RADIUS: usize = 2;

/// In halves of words, lower first: inverse depth or zero, and grey in sixteenths; grey's slopes in sixteenths; and
/// those of inverse depth in eighths. Slopes are within ±1023.
pub(super) type PackedPixel = [i32; 3];

#[derive(Clone, Debug)]
pub(super) struct Level {
    pub image: Image<PackedPixel>,
    pub intrinsics: [f64; 4],
    /// The pixels with depth.
    pub known: usize,
    /// The largest inverse depth.
    pub nearest: i32,
}

#[derive(Clone, Debug)]
pub(in crate::rgbd) struct Pyramid {
    pub(super) levels: Vec<Level>,
    /// On the finest level's pixels.
    colour: Image<[u8; 3]>,
    median_depth: f64,
}

/// Thin holes close, but no mean spans a depth edge.
fn mean_inverse_depth(four: [f32; 4]) -> f32 {
    let mut count = 0.0;
    let mut sum = 0.0;
    let mut min = f32::MAX;
    let mut max = 0.0;
    for value in four.into_iter().filter(|&value| value > 0.0) {
        count += 1.0;
        sum += value;
        min = if value < min { value } else { min };
        max = if value > max { value } else { max };
    }
    if count >= 2.0 && max - min < 0.01 + 0.1 * min { sum / count } else { 0.0 }
}

impl Pyramid {
    pub fn new(
        colour: ImageView<[u8; 3]>,
        grey: &Image,
        inverse_depth: &Image<f32>,
        mut intrinsics: [f64; 4],
    ) -> Self {
        let mut grey = Image::from_fn(grey.width(), grey.height(), |x, y| f32::from(grey.view().row(y)[x]));
        let mut colour = colour.to_image();
        let mut inverse_depth = inverse_depth.clone();
        let mut levels = Vec::new();
        while levels.len() < LEVELS {
            if grey.width().max(grey.height()) <= MAX_SIDE {
                levels.push(Level::new(&grey, &inverse_depth, intrinsics));
            } else {
                let mean = |four: [[u8; 3]; 4], channel: usize| {
                    (four.iter().map(|pixel| u16::from(pixel[channel])).sum::<u16>() + 2) / 4
                };
                colour =
                    colour.halved(|four| [mean(four, 0) as u8, mean(four, 1) as u8, mean(four, 2) as u8]);
            }
            grey = grey.halved(|[a, b, c, d]| (a + b + c + d) / 4.0);
            inverse_depth = inverse_depth.halved(mean_inverse_depth);
            let [fx, fy, cx, cy] = intrinsics;
            intrinsics = [fx / 2.0, fy / 2.0, (cx - 0.5) / 2.0, (cy - 0.5) / 2.0];
        }
        let mut known: Vec<_> = levels[1]
            .image
            .pixels()
            .iter()
            .map(|pixel| pixel[0] & 0xffff)
            .filter(|&value| value > 0)
            .collect();
        known.sort_unstable();
        let median_depth =
            known.get(known.len() / 2).map_or(1.0, |&value| f64::from(INVERSE_UNIT) / f64::from(value));
        Self { levels, colour, median_depth }
    }

    pub fn median_depth(&self) -> f64 {
        self.median_depth
    }

    /// Whether less than a hundredth of it has depth.
    pub fn is_empty(&self) -> bool {
        100 * self.levels[0].known <= self.colour.pixels().len()
    }

    pub fn colour_at(&self, [x, y, z]: [f64; 3]) -> [u8; 3] {
        let [fx, fy, cx, cy] = self.levels[0].intrinsics;
        let width = self.colour.width();
        let [column, row] = [(x / z * fx + cx, width), (y / z * fy + cy, self.colour.height())]
            .map(|(at, side)| ((at + 0.5) as usize).min(side.saturating_sub(1)));
        self.colour.pixels().get(row * width + column).copied().unwrap_or_default()
    }

    pub fn cloud(&self) -> impl Iterator<Item = ([f64; 3], [u8; 3])> {
        let Level { image, intrinsics: [fx, fy, cx, cy], .. } = &self.levels[0];
        let width = self.colour.width();
        let known = image
            .pixels()
            .iter()
            .zip(self.colour.pixels())
            .enumerate()
            .filter(|(_, (pixel, _))| pixel[0] & 0xffff > 0);
        known.map(move |(index, (pixel, colour))| {
            let z = f64::from(INVERSE_UNIT) / f64::from(pixel[0] & 0xffff);
            ([((index % width) as f64 - cx) / fx * z, ((index / width) as f64 - cy) / fy * z, z], *colour)
        })
    }

    /// One for each point of the cloud.
    pub fn normals(&self) -> impl Iterator<Item = [f64; 3]> {
        let Level { image, intrinsics: [fx, fy, cx, cy], .. } = &self.levels[0];
        let width = image.width();
        let known = image.pixels().iter().enumerate().filter(|(_, pixel)| pixel[0] & 0xffff > 0);
        known.map(move |(index, &[values, _, slopes])| {
            let slope_x = f64::from(slopes as i16) / 8.0;
            let slope_y = f64::from(slopes >> 16) / 8.0;
            let x = (index % width) as f64 - cx;
            let y = (index / width) as f64 - cy;
            // A plane's inverse depth is linear in the ray, and the factors are its normal.
            normalize([-slope_x * fx, -slope_y * fy, slope_x * x + slope_y * y - f64::from(values & 0xffff)])
        })
    }
}

/// Weighs each value's neighbours at multiples of `step`. The first and the last few are left at zero, and those at
/// the ends of rows are of no use.
fn filter<const N: usize>(values: &[f32], step: usize, taps: [f32; N]) -> Vec<f32> {
    let mut sums = vec![0.0; values.len()];
    if let Some(count) = values.len().checked_sub((N - 1) * step) {
        for (index, tap) in taps.into_iter().enumerate() {
            for (sum, value) in sums[N / 2 * step..][..count].iter_mut().zip(&values[index * step..]) {
                *sum += tap * value;
            }
        }
    }
    sums
}

impl Level {
    fn new(grey: &Image<f32>, inverse_depth: &Image<f32>, intrinsics: [f64; 4]) -> Self {
        const BOX: [f32; 5] = [0.2; 5];
        const RAMP: [f32; 5] = [-0.2, -0.1, 0.0, 0.1, 0.2];
        let width = grey.width();
        let height = grey.height();
        let raw = inverse_depth.pixels();
        // Smoothing lets the nearest pixel and its slope stand for the values around it.
        let grey = filter(&filter(grey.pixels(), 1, [0.25, 0.5, 0.25]), width, [0.25, 0.5, 0.25]);
        let rows = filter(raw, 1, BOX);
        let holes = raw.iter().map(|&value| f32::from(value == 0.0)).collect::<Vec<_>>();
        let means = filter(&rows, width, BOX);
        let holes = filter(&filter(&holes, 1, BOX), width, BOX);
        let slopes_x = filter(&filter(raw, 1, RAMP), width, BOX);
        let slopes_y = filter(&rows, width, RAMP);
        let rounded = |value: f32| (value + 4096.5) as i32 - 4096;
        let pack = |low: f32, high: f32| {
            (rounded(low).clamp(-1023, 1023) & 0xffff) | rounded(high).clamp(-1023, 1023) << 16
        };
        let mut known = 0;
        let mut nearest = 0;
        let image = Image::from_fn(width, height, |x, y| {
            let at = y * width + x;
            if x.min(y) < RADIUS || x + RADIUS >= width || y + RADIUS >= height || holes[at] > 0.0 {
                return [0; 3];
            }
            let slopes = [slopes_x[at] * 8.0 * INVERSE_UNIT, slopes_y[at] * 8.0 * INVERSE_UNIT];
            let value = rounded(raw[at] * INVERSE_UNIT);
            let steepest = slopes[0].abs().max(slopes[1].abs());
            // An edge bends the surface, or makes it look as if it were seen almost edge on.
            if (raw[at] - means[at]).abs() > 0.004 + 0.006 * raw[at]
                || steepest > 1023.0
                || steepest * intrinsics[0] as f32 > 8.0 * 5.0 * value as f32
            {
                return [0; 3];
            }
            known += 1;
            nearest = nearest.max(value);
            let shading =
                pack(8.0 * (grey[at + 1] - grey[at - 1]), 8.0 * (grey[at + width] - grey[at - width]));
            [value | rounded(16.0 * grey[at]) << 16, shading, pack(slopes[0], slopes[1])]
        });
        Self { image, intrinsics, known, nearest }
    }
}
