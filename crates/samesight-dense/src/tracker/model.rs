//! A keyframe as the tracker compares it: at each level, the points that have depth and their derivatives by a twist.

use rayon::prelude::*;
use samesight_geometry::linear::quantile;
use samesight_vision::image::{Image, ImageView, Pixel};

use super::support::{self, Edges, Point};
use crate::colour::to_grey;
use crate::depth_map::{DEPTH_EDGE, DepthMap};
use crate::frame::layout::{self, Level};

/// The inverse depth that a tenth of the points exceed counts this much. Points eight times as near are left out.
pub const INVERSE_UNIT: f64 = 4096.0;
/// Finer levels than this are not used: they add nothing to a pose, and their sums would overflow.
pub const MAX_POINTS: usize = 1 << 21;
/// Lists are padded to whole vectors with points of no depth.
const PADDING: usize = 16;

/// Three planes of two derivatives each, in eighths of a grey level for a pixel of motion. Then one of the inverse depth, above
/// a byte each of slope and grey; and one of x and y from the middle.
pub const PLANES: usize = 5;

pub struct Points {
    pub level: Level,
    pub count: usize,
    pub planes: [Vec<i32>; PLANES],
}

pub struct Model {
    /// From the finest.
    pub levels: Vec<Points>,
    /// The depth whose inverse is the unit. Translations count in it.
    pub scale: f64,
    pub edges: Edges,
}

fn halves(low: i32, high: i32) -> i32 {
    (low & 0xffff) | (high << 16)
}

impl Model {
    pub fn new<P: Pixel>(image: ImageView<P>, map: &DepthMap) -> Self {
        let known = map.confidence.pixels();
        // Where under a tenth of the pixels have confidence, filled-in depth is better than none.
        let min_confidence =
            u8::from(10 * known.iter().filter(|&&confidence| confidence > 0).count() > known.len());
        let mut inverse = Image::from_fn(map.depth.width(), map.depth.height(), |x, y| {
            let depth = map.depth.view().row(y)[x];
            if depth > 0.0 && map.confidence.view().row(y)[x] >= min_confidence { 1.0 / depth } else { 0.0 }
        });
        let sample =
            inverse.pixels().iter().filter(|&&value| value > 0.0).step_by(7).map(|&value| f64::from(value));
        let scale = 1.0 / quantile(sample, 0.9).unwrap_or(1.0);
        let mut greys = to_grey(image);
        let mut levels = Vec::new();
        let mut edges = Edges::default();
        let pyramid = layout::levels(&map.camera);
        let is_small = |level: &Level| level.size.iter().all(|&side| side <= support::MAX_SIDE);
        let checked = pyramid.iter().position(is_small).unwrap_or(pyramid.len() - 1);
        for (index, level) in pyramid.into_iter().enumerate() {
            if level.pixels() <= MAX_POINTS {
                let points = Points::new(level, greys.pixels(), inverse.pixels(), scale);
                if index == checked {
                    edges = Edges::new(levels.len(), &level, greys.pixels(), points.unpacked());
                }
                levels.push(points);
            }
            greys = greys.halved(|four| ((four.map(u16::from).iter().sum::<u16>() + 2) / 4) as u8);
            inverse = inverse.halved(|four| {
                let known = four.iter().filter(|&&value| value > 0.0).count();
                four.iter().sum::<f32>() / known.max(1) as f32
            });
        }
        Self { levels, scale, edges }
    }
}

impl Points {
    fn new(level: Level, greys: &[u8], inverse: &[f32], scale: f64) -> Self {
        let [width, height] = level.size;
        let [fx, fy, cx, cy] = level.intrinsics;
        let point = |x: usize, y: usize| {
            let at = y * width + x;
            let around = [at - 1, at + 1, at - width, at + width];
            let nearness = f64::from(inverse[at]) * scale;
            let unit = (nearness * INVERSE_UNIT + 0.5) as i32;
            // Coarse pixels are far apart, so there only a large step is an edge.
            let edge = DEPTH_EDGE.max(8.0 / fx as f32) * inverse[at];
            if !(inverse[at] > 0.0 && unit < 1 << 15)
                || around
                    .iter()
                    .any(|&near| inverse[near] > 0.0 && (inverse[near] - inverse[at]).abs() > edge)
            {
                return None;
            }
            let [left, right, above, below] = around.map(|near| i32::from(greys[near]));
            let gx = f64::from(4 * (right - left));
            let gy = f64::from(4 * (below - above)) * fy / fx;
            let rx = (x as f64 - cx) / fx;
            let ry = (y as f64 - cy) / fy;
            let gz = -(gx * rx + gy * ry);
            let [a, b, c, d, e, f] =
                [gx * nearness, gy * nearness, gz * nearness, ry * gz - gy, gx - rx * gz, rx * gy - ry * gx]
                    .map(|term| (term.clamp(-2047.0, 2047.0) + 2048.5) as i32 - 2048);
            let slope = ((right - left).abs() + (below - above).abs()) / 2;
            let position = halves(x as i32 - width as i32 / 2, y as i32 - height as i32 / 2);
            Some([
                halves(a, b),
                halves(c, d),
                halves(e, f),
                halves(i32::from(greys[at]) | slope << 8, unit.max(1)),
                position,
            ])
        };
        let points: Vec<_> = (1..height.max(1) - 1)
            .into_par_iter()
            .flat_map_iter(|y| (1..width - 1).filter_map(move |x| point(x, y)))
            .collect();
        let planes = std::array::from_fn(|plane| {
            let mut words: Vec<_> = points.iter().map(|point| point[plane]).collect();
            words.resize(points.len().next_multiple_of(PADDING), 0);
            words
        });
        Self { level, count: points.len(), planes }
    }

    fn unpacked(&self) -> impl Iterator<Item = Point> {
        let [width, height] = self.level.size;
        let [.., inverses, positions] = &self.planes;
        inverses.iter().zip(positions).take(self.count).map(move |(&inverse, &position)| Point {
            pixel: [
                (width / 2).wrapping_add_signed((position as i16).into()),
                (height / 2).wrapping_add_signed((position >> 16) as isize),
            ],
            inverse_depth: f64::from(inverse >> 16) / INVERSE_UNIT,
        })
    }
}
