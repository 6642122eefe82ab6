//! The depth range and the number of layers of a view's cost volume.

use samesight_geometry::linear::quantile;

use super::source_view::RayPoint;
use crate::depth_map::DepthMap;
use crate::stereo::options::{Cost, DepthRange, VolumeOptions};

/// Plain surfaces have no features, so the range of inverse depth goes beyond theirs by these factors.
const NEAR_MARGIN: f64 = 1.3;
const FAR_MARGIN: f64 = 0.7;
/// The number of layers is chosen within these, and so that a volume has at most 2 GiB.
const MIN_LAYERS: usize = 64;
const MAX_LAYERS: usize = 512;
const MAX_VOXELS: usize = 1 << 29;
/// If a larger fraction of the pixels lies at a limit, the range is too narrow.
const MAX_AT_LIMIT: f64 = 0.02;

/// A range that holds the points, if any is nearer than infinity.
pub fn depth_range(points: &[RayPoint]) -> Option<DepthRange> {
    let inverse_depth = |fraction| quantile(points.iter().map(|point| point.inverse_depth), fraction);
    let near = 1.0 / (inverse_depth(0.99)? * NEAR_MARGIN);
    let far = 1.0 / (inverse_depth(0.01)? * FAR_MARGIN).max(0.0);
    DepthRange::new(near, far).ok()
}

/// What makes a view's volume, whatever its range.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct VolumeSizer {
    pub cost: Cost,
    pub layers: Option<usize>,
    pub pixels: usize,
    /// That of a typical source view.
    pub parallax_rate: f64,
}

impl VolumeSizer {
    /// Unless they are given, layers are about a pixel apart.
    pub fn options(&self, range: DepthRange) -> VolumeOptions {
        let parallax = (self.parallax_rate * (1.0 / range.near() - 1.0 / range.far())).min(1e6) as usize;
        let layers = (parallax.min(MAX_VOXELS / self.pixels) / 8 * 8).clamp(MIN_LAYERS, MAX_LAYERS);
        VolumeOptions { range, layers: self.layers.unwrap_or(layers), cost: self.cost }
    }

    /// Makes the map of a range that is a guess. While depths pile up at a limit, it moves that and tries again, at most twice.
    pub fn widen_until_it_fits<E>(
        &self,
        options: &mut VolumeOptions,
        mut make: impl FnMut(&VolumeOptions) -> Result<DepthMap, E>,
    ) -> Result<DepthMap, E> {
        *options = self.options(options.range);
        for _ in 0..2 {
            let map = make(options)?;
            let [at_near, at_far] = map.at_limits();
            let range = options.range;
            let farther = if range.far() > 8.0 * range.near() { f64::INFINITY } else { 2.0 * range.far() };
            let near = if at_near > MAX_AT_LIMIT { range.near() / 1.5 } else { range.near() };
            let far = if at_far > MAX_AT_LIMIT { farther } else { range.far() };
            match DepthRange::new(near, far) {
                Ok(wider) if wider != range => *options = self.options(wider),
                _ => return Ok(map),
            }
        }
        make(options)
    }
}
