//! What matching the reference with some other views has shown.

use std::collections::BTreeMap;

use super::features::FeatureMatch;
use samesight_geometry::Camera;
use samesight_geometry::linear::{Vector3, apply, quantile};

use super::source_view::{RayPoint, SourceView};
use crate::pinhole::ray_of;

/// Fewer points tell no depth range.
pub const MIN_POINTS: usize = 8;
/// A match's distance from its epipolar line, in pixels for each 1,000 of the longer side.
const MAX_ERROR: f64 = 3.0;

/// Where one source view puts a feature of the reference.
#[derive(Clone, Copy)]
struct DepthSample {
    point: RayPoint,
    /// In pixels per unit of inverse depth.
    parallax_rate: f64,
}

impl DepthSample {
    /// There is none if the match is off its epipolar line, or clearly behind a camera. Unlike a point of a sparse model, it
    /// may have no parallax: those tell that the range reaches infinity.
    fn new(ray: Vector3, source: SourceView, pixel: [f64; 2]) -> Option<Self> {
        let SourceView { camera, from_reference } = source;
        let focal = camera.intrinsics()[0];
        let max_error = MAX_ERROR * (camera.width().max(camera.height()) as f64 / 1000.0).max(0.7) / focal;
        let [u, v, _] = ray_of(camera, pixel);
        let offset = |[x, y, z]: Vector3| [x - u * z, y - v * z];
        let rotated = apply(&from_reference.rotation, ray);
        let [gap_x, gap_y] = offset(rotated);
        let [line_x, line_y] = offset(from_reference.translation);
        let length = libm::hypot(line_x, line_y);
        let inverse_depth = -(gap_x * line_x + gap_y * line_y) / (length * length);
        let z = rotated[2] + inverse_depth * from_reference.translation[2];
        let error = (gap_x * line_y - gap_y * line_x).abs() / (length * z);
        let rate = length / z;
        let fits =
            z > 0.0 && inverse_depth.is_finite() && error < max_error && inverse_depth * rate > -max_error;
        fits.then_some(Self { point: RayPoint { ray, inverse_depth }, parallax_rate: rate * focal })
    }

    fn agrees_with(&self, other: &Self) -> bool {
        let own = self.point.inverse_depth;
        (own - other.point.inverse_depth).abs()
            < 1.5 / self.parallax_rate + 1.5 / other.parallax_rate + 0.01 * own
    }
}

#[derive(Default)]
pub struct TrialMatches {
    /// For each view that was tried, the number of matches that fit the poses.
    pub fitting: BTreeMap<usize, usize>,
    pub matches: usize,
    /// By the reference's feature.
    samples: BTreeMap<usize, Vec<DepthSample>>,
}

impl TrialMatches {
    pub fn add(&mut self, reference: &Camera, view: usize, source: SourceView, matches: &[FeatureMatch]) {
        let fitting = self.fitting.entry(view).or_default();
        for FeatureMatch { feature, pixels } in matches {
            if let Some(sample) = DepthSample::new(ray_of(reference, pixels.first), source, pixels.second) {
                self.samples.entry(*feature).or_default().push(sample);
                *fitting += 1;
            }
        }
        if source.from_reference.distance() > 0.0 {
            self.matches += matches.len();
        }
    }

    pub fn points(&self) -> Vec<RayPoint> {
        // A wrong match can lie on its epipolar line, so where there are enough, only points that two views agree on count.
        let mut samples = self.best_samples(2);
        if samples.len() < 4 * MIN_POINTS {
            samples = self.best_samples(1);
        }
        // Points that only views with a short baseline saw would stretch the range with their noise.
        let typical = quantile(samples.iter().map(|sample| sample.parallax_rate), 0.5).unwrap_or(0.0);
        samples.retain(|sample| sample.parallax_rate >= typical / 4.0);
        let in_front = |point: RayPoint| RayPoint { inverse_depth: point.inverse_depth.max(0.0), ..point };
        samples.iter().map(|sample| in_front(sample.point)).collect()
    }

    /// Each feature's most precise sample among those that `min_views` agree on.
    fn best_samples(&self, min_views: usize) -> Vec<DepthSample> {
        let best = |samples: &Vec<DepthSample>| {
            let is_confirmed = |own: &&DepthSample| {
                samples.iter().filter(|other| own.agrees_with(other)).count() >= min_views
            };
            samples
                .iter()
                .filter(is_confirmed)
                .max_by(|a, b| a.parallax_rate.total_cmp(&b.parallax_rate))
                .copied()
        };
        self.samples.values().filter_map(best).collect()
    }
}
