//! The estimator for a camera whose intrinsics are known.

use std::array::from_fn;

use fearless_simd::{Select, Simd, SimdBase, f32x8};

use super::observations::{MIN_POINTS, Observations, ZoomedPose};
use crate::Pose;
use crate::linear::{Vector3, dot, times};
use crate::ransac::{BlockErrors, Blocks, Estimator, Lanes, Refinement, Score, affine_lanes, narrow};
use crate::solvers::solve_p3p;

/// A polynomial distortion can fold a point from far outside the view back into it. Such a point's direction has a
/// squared cosine below this with the pixel's ray.
const MIN_SQUARED_COSINE: f64 = 0.9;

/// An observation whose pixel has a ray.
struct Usable {
    index: usize,
    ray: Vector3,
}

/// A correspondence's index here is its rank among the usable ones.
pub struct KnownFocal<'a> {
    observations: &'a Observations<'a>,
    usable: Vec<Usable>,
    /// The point, its pixel's ray, and the two rows of the projection's derivative there, in thresholds.
    blocks: Blocks<12>,
    /// The focal length in thresholds.
    focal_length: f64,
}

impl<'a> KnownFocal<'a> {
    pub fn new(observations: &'a Observations<'a>, seed: u64) -> Self {
        let Observations { pixels, points, lens, max_error, .. } = observations;
        let mut usable = Vec::with_capacity(pixels.len());
        let mut rows = Vec::with_capacity(pixels.len());
        for (index, &pixel) in pixels.iter().enumerate() {
            let Some(ray) = lens.ray(pixel) else { continue };
            let Some(projection) = lens.project_with_jacobians(ray) else { continue };
            let [by_x, by_y] = projection.by_point.map(|row| times(row, 1.0 / max_error));
            let row = [points[index], ray, by_x, by_y];
            rows.push(from_fn(|column| row.as_flattened()[column]));
            usable.push(Usable { index, ray });
        }
        let focal_length = lens.focal[0] / max_error;
        Self { observations, usable, blocks: Blocks::new(rows.into_iter(), seed), focal_length }
    }

    /// The caller's index.
    pub fn index(&self, rank: usize) -> usize {
        self.usable[rank].index
    }

    /// Whether one correspondence's point projects within `width` thresholds of another's pixel.
    fn agrees(&self, pose: &Pose, [of_pixel, of_point]: [usize; 2], width: f64) -> bool {
        let Observations { pixels, points, lens, .. } = self.observations;
        let Usable { index, ray } = self.usable[of_pixel];
        let point = pose.apply(points[self.index(of_point)]);
        let depth = dot(ray, point);
        depth * depth.abs() > MIN_SQUARED_COSINE * dot(point, point)
            && self.observations.squared_error(lens, pixels[index], point) < width * width
    }

    fn ranks_within(&self, pose: &Pose, width: f64) -> impl Iterator<Item = usize> {
        (0..self.count()).filter(move |&rank| self.agrees(pose, [rank; 2], width))
    }
}

impl Estimator for KnownFocal<'_> {
    type Model = Pose;
    const SAMPLE_SIZE: usize = 3;
    const MIN_INLIERS: usize = MIN_POINTS;

    fn count(&self) -> usize {
        self.usable.len()
    }

    fn solve(&self, sample: &[usize], models: &mut Vec<Pose>) {
        let rays = from_fn(|corner| self.usable[sample[corner]].ray);
        let points = from_fn(|corner| self.observations.points[self.index(sample[corner])]);
        solve_p3p(&rays, &points, |pose| models.push(pose));
    }

    fn score(&self, pose: &Pose, to_beat: Score) -> Option<Score> {
        self.blocks.scorer.score_above(&RayErrors { blocks: &self.blocks, pose: pose.rows() }, to_beat)
    }

    fn refine(&self, pose: &Pose, refinement: Refinement) -> Pose {
        let inliers = |model: &ZoomedPose, width| {
            self.ranks_within(&model.pose, width).map(|rank| self.index(rank)).collect()
        };
        self.observations.refine::<6>(ZoomedPose { pose: *pose, zoom: 1.0 }, refinement, inliers).pose
    }

    fn inliers(&self, pose: &Pose, width: f64) -> Vec<u32> {
        self.ranks_within(pose, width).map(|rank| rank as u32).collect()
    }

    fn count_false_inliers(&self, pose: &Pose, mismatches: &[[usize; 2]], width: f64) -> usize {
        mismatches.iter().filter(|&&mismatch| self.agrees(pose, mismatch, width)).count()
    }

    /// The world has no threshold, but points that are close or in line there are so in an undistorted image too.
    fn positions(&self, rank: usize) -> Option<[[f64; 3]; 2]> {
        let ray = self.usable[rank].ray;
        Some([times(ray, self.focal_length / ray[2].abs().max(0.1)); 2])
    }
}

/// Errors in pixels to first order about each pixel's ray, which is one formula for every lens.
struct RayErrors<'a> {
    blocks: &'a Blocks<12>,
    pose: [[f64; 4]; 3],
}

impl BlockErrors for RayErrors<'_> {
    #[inline(always)]
    fn squared<S: Simd>(&self, simd: S, block: usize) -> f32x8<S> {
        let values = self.blocks.load(simd, block);
        let [x, y, z] = affine_lanes(&self.pose, [values[0], values[1], values[2]]);
        let depth = x * values[3] + y * values[4] + z * values[5];
        let miss_x = x * values[6] + y * values[7] + z * values[8];
        let miss_y = x * values[9] + y * values[10] + z * values[11];
        let squared = (miss_x * miss_x + miss_y * miss_y) / (depth * depth);
        narrow(simd, depth.simd_gt(0.0).select(squared, Lanes::splat(simd, f64::NAN)))
    }
}
