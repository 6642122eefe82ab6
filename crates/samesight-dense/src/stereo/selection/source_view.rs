//! Given some points of a view, which other views tell most about its depth, and with what range and layers.

use crate::depth_map::{pixel_of, quantile};
use crate::{Cost, DepthMap, DepthRange, VolumeOptions};
use samesight_base::Result;
use samesight_geometry::linear::{apply, cross, dot};
use samesight_geometry::{Camera, Pose};

/// In degrees: the angle between two rays is best within this range. A wider one changes a window's look, and loses its worth
/// over about as much again.
const GOOD_ANGLES: [f64; 2] = [5.0, 12.0];
const ANGLE_TOLERANCE: f64 = 14.0;
/// Plain surfaces have no features, so the range of inverse depth goes beyond theirs by these factors.
const MARGINS: [f64; 2] = [0.7, 1.3];
/// The number of layers is chosen within these, and so that a volume has at most 2 GiB.
const LAYERS: [usize; 2] = [64, 512];
const MOST_VOXELS: usize = 1 << 29;
/// If more of the pixels than this lie at a limit, the range is too narrow.
const PILED: f64 = 0.02;

/// A point of the reference, as its ray and its inverse depth. That may be zero.
pub(crate) type Point = [f64; 3];

/// Another camera, and the way to it from the reference.
#[derive(Clone, Copy)]
pub(crate) struct Other<'a> {
    pub camera: &'a Camera,
    pub from_reference: Pose,
}

impl Other<'_> {
    /// The point in its frame, over the point's depth in the reference; and the same without the translation.
    fn moved(&self, [x, y, inverse]: Point) -> [[f64; 3]; 2] {
        let turned = apply(&self.from_reference.rotation, [x, y, 1.0]);
        let shift = self.from_reference.translation;
        [std::array::from_fn(|axis| turned[axis] + inverse * shift[axis]), turned]
    }

    /// From 0 to 1: the share of the points that it sees, each weighed by the angle and the change of scale.
    pub fn worth(&self, reference: &Camera, points: &[Point]) -> f64 {
        let worth = |&point: &Point| {
            let [moved, turned] = self.moved(point);
            pixel_of(self.camera, moved)?;
            let normal = cross(moved, turned);
            let angle = libm::atan2(dot(normal, normal).sqrt(), dot(moved, turned)).to_degrees();
            let excess = (angle - GOOD_ANGLES[1]).max(0.0) / ANGLE_TOLERANCE;
            let zoom = self.camera.intrinsics()[0] / (reference.intrinsics()[0] * moved[2]);
            Some((angle / GOOD_ANGLES[0]).min(1.0) * libm::exp(-excess * excess) * zoom.min(1.0 / zoom))
        };
        points.iter().filter_map(worth).sum::<f64>() / points.len().max(1) as f64
    }

    /// The pixels that a typical point moves in it for a unit of inverse depth.
    pub fn leverage(&self, points: &[Point]) -> Option<f64> {
        let leverage = |&point: &Point| {
            let [moved @ [x, y, z], _] = self.moved(point);
            let [a, b, c] = self.from_reference.translation;
            pixel_of(self.camera, moved)
                .map(|_| self.camera.intrinsics()[0] * libm::hypot(a - x / z * c, b - y / z * c) / z)
        };
        quantile(&mut points.iter().filter_map(leverage).collect::<Vec<_>>(), 0.5)
    }
}

/// A range that holds the points, if any is nearer than infinity.
pub(crate) fn range_of(points: &[Point]) -> Option<DepthRange> {
    let mut inverse: Vec<f64> = points.iter().map(|point| point[2]).collect();
    let [far, near] =
        [quantile(&mut inverse, 0.01)? * MARGINS[0], quantile(&mut inverse, 0.99)? * MARGINS[1]];
    DepthRange::new(1.0 / near, 1.0 / far.max(0.0)).ok()
}

/// What makes a view's volume, whatever its range.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Recipe {
    pub cost: Cost,
    pub layers: Option<usize>,
    pub pixels: usize,
    /// That of the middle neighbour.
    pub leverage: f64,
}

impl Recipe {
    /// Unless they are given, layers are about a pixel apart.
    pub fn options(&self, range: DepthRange) -> VolumeOptions {
        let pixels = (self.leverage * (1.0 / range.near() - 1.0 / range.far())).min(1e6) as usize;
        let layers = (pixels.min(MOST_VOXELS / self.pixels) / 8 * 8).clamp(LAYERS[0], LAYERS[1]);
        VolumeOptions { range, layers: self.layers.unwrap_or(layers), cost: self.cost }
    }

    /// Makes the map of a range that is a guess. While depths pile up at a limit, it moves that and tries again, at most twice.
    pub fn widening<T, E>(
        &self,
        mut range: DepthRange,
        mut make: impl FnMut(&VolumeOptions) -> Result<(DepthMap, T), E>,
    ) -> Result<(DepthMap, T, VolumeOptions), E> {
        for tries in 1.. {
            let options = self.options(range);
            let (map, kept) = make(&options)?;
            let [near, far] = map.at_limits().map(|share| share > PILED);
            let farther = if range.far() > 8.0 * range.near() { f64::INFINITY } else { 2.0 * range.far() };
            match DepthRange::new(
                if near { range.near() / 1.5 } else { range.near() },
                if far { farther } else { range.far() },
            ) {
                Ok(wider) if wider != range && tries < 3 => range = wider,
                _ => return Ok((map, kept, options)),
            }
        }
        unreachable!("the third try returns")
    }
}
