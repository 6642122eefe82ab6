//! The estimator for a camera whose focal length is unknown.
//!
//! A sample has four points. P3P on three of them at a range of focal lengths finds where the fourth fits best, and
//! least squares on all four goes on from there. Unlike a polynomial solver, this serves every lens model, and points
//! on a plane or off it.

use std::array::from_fn;

use fearless_simd::{Select, Simd, SimdBase, f32x8};

use super::observations::{Observations, Reprojection, ZoomedPose};
use crate::NoModel;
use crate::lens::Lens;
use crate::optim::{NormalEquations, SolverOptions, minimize_block};
use crate::ransac::{BlockErrors, Blocks, Estimator, Fit, Lanes, Refinement, Score, affine_lanes, narrow};
use crate::solvers::solve_p3p;

/// The focal lengths tried are the given one times powers of this, up to `ZOOM_STEPS` each way: a factor of 10.6.
const ZOOM_RATIO: f64 = 1.3;
const ZOOM_STEPS: i32 = 9;
/// The focal length is undetermined if its standard deviation exceeds this fraction of it.
const MAX_FOCAL_DEVIATION: f64 = 0.1;
/// Few residuals say little about the noise, so they are pooled with this many of a quarter of the threshold.
const PRIOR_RESIDUALS: f64 = 4.0;

pub struct UnknownFocal<'a> {
    observations: &'a Observations<'a>,
    /// Each zoom that is tried, with its lens.
    lenses: Vec<(f64, Lens)>,
    /// The point and its pixel.
    blocks: Blocks<5>,
}

impl<'a> UnknownFocal<'a> {
    pub fn new(observations: &'a Observations<'a>, seed: u64) -> Self {
        let zooms = (-ZOOM_STEPS..=ZOOM_STEPS).map(|step| libm::pow(ZOOM_RATIO, f64::from(step)));
        let lenses = zooms.map(|zoom| (zoom, observations.lens.zoomed(zoom))).collect();
        let rows =
            observations.points.iter().zip(observations.pixels).map(|(&[x, y, z], &[u, v])| [x, y, z, u, v]);
        Self { observations, lenses, blocks: Blocks::new(rows, seed) }
    }

    /// Fails if another focal length would fit the inliers about as well.
    pub fn check_focal_length(&self, fit: &Fit<ZoomedPose>) -> Result<(), NoModel> {
        let indices: Vec<usize> = fit.inliers.iter().map(|&index| index as usize).collect();
        let problem = Reprojection { observations: self.observations, indices: &indices };
        let equations = NormalEquations::<7>::new(&problem, &fit.model);
        let prior = self.observations.max_error / 4.0;
        let redundancy = 2.0 * indices.len() as f64 - 7.0;
        let noise =
            (2.0 * equations.cost() + PRIOR_RESIDUALS * prior * prior) / (redundancy + PRIOR_RESIDUALS);
        let is_determined = equations
            .covariance()
            .is_some_and(|covariance| (noise * covariance[6][6]).sqrt() < MAX_FOCAL_DEVIATION);
        is_determined.then_some(()).ok_or(NoModel::UndeterminedFocalLength)
    }

    fn squared_error(&self, model: &ZoomedPose, lens: &Lens, [of_pixel, of_point]: [usize; 2]) -> f64 {
        let Observations { pixels, points, .. } = self.observations;
        self.observations.squared_error(lens, pixels[of_pixel], model.pose.apply(points[of_point]))
    }

    fn indices_within(&self, model: &ZoomedPose, width: f64) -> Vec<usize> {
        let lens = self.observations.lens.zoomed(model.zoom);
        (0..self.count())
            .filter(|&index| self.squared_error(model, &lens, [index; 2]) < width * width)
            .collect()
    }

    /// The two poses through the sample's first three points that miss its fourth least. The second serves where
    /// the steps of the focal length favour a wrong one.
    fn starting_points(&self, sample: &[usize]) -> [Option<ZoomedPose>; 2] {
        let Observations { pixels, points, .. } = self.observations;
        let corners = from_fn(|corner| points[sample[corner]]);
        let mut best = [(f64::INFINITY, None); 2];
        for (zoom, lens) in &self.lenses {
            let [Some(a), Some(b), Some(c)] = from_fn(|corner| lens.ray(pixels[sample[corner]])) else {
                continue;
            };
            solve_p3p(&[a, b, c], &corners, |pose| {
                let model = ZoomedPose { pose, zoom: *zoom };
                let error = self.squared_error(&model, lens, [sample[3]; 2]);
                if error < best[0].0 {
                    best = [(error, Some(model)), best[0]];
                } else if error < best[1].0 {
                    best[1] = (error, Some(model));
                }
            });
        }
        best.map(|(_, model)| model)
    }
}

impl Estimator for UnknownFocal<'_> {
    type Model = ZoomedPose;
    const SAMPLE_SIZE: usize = 4;

    fn count(&self) -> usize {
        self.observations.points.len()
    }

    fn solve(&self, sample: &[usize], models: &mut Vec<ZoomedPose>) {
        let problem = Reprojection { observations: self.observations, indices: sample };
        let max_error = self.observations.max_error;
        for mut model in self.starting_points(sample).into_iter().flatten() {
            let summary = minimize_block::<_, 7>(&problem, &mut model, &SolverOptions::new(8, 0.05));
            // Four points have one equation to spare, which rejects most samples with an outlier.
            if summary.final_cost < max_error * max_error {
                models.push(model);
            }
        }
    }

    fn score(&self, model: &ZoomedPose, to_beat: Score) -> Option<Score> {
        let lens = self.observations.lens.zoomed(model.zoom);
        self.blocks
            .scorer
            .score_above(&PixelErrors { estimator: self, pose: model.pose.rows(), lens }, to_beat)
    }

    fn refine(&self, model: &ZoomedPose, refinement: Refinement) -> ZoomedPose {
        self.observations.refine::<7>(*model, refinement, |model, width| self.indices_within(model, width))
    }

    fn inliers(&self, model: &ZoomedPose, width: f64) -> Vec<u32> {
        self.indices_within(model, width).into_iter().map(|index| index as u32).collect()
    }

    fn count_false_inliers(&self, model: &ZoomedPose, mismatches: &[[usize; 2]], width: f64) -> usize {
        let lens = self.observations.lens.zoomed(model.zoom);
        mismatches
            .iter()
            .filter(|&&mismatch| self.squared_error(model, &lens, mismatch) < width * width)
            .count()
    }

    fn positions(&self, index: usize) -> Option<[[f64; 3]; 2]> {
        let [x, y] = self.observations.pixels[index].map(|value| value / self.observations.max_error);
        Some([[x, y, 0.0]; 2])
    }
}

/// The errors of projecting each point, since the pixels' rays change with the focal length.
struct PixelErrors<'a> {
    estimator: &'a UnknownFocal<'a>,
    pose: [[f64; 4]; 3],
    lens: Lens,
}

impl BlockErrors for PixelErrors<'_> {
    #[inline(always)]
    fn squared<S: Simd>(&self, simd: S, block: usize) -> f32x8<S> {
        let observations = self.estimator.observations;
        let [x, y, z, u, v] = self.estimator.blocks.load(simd, block);
        let [x, y, z] = affine_lanes(&self.pose, [x, y, z]);
        let Some([k1, k2]) = self.lens.radial else {
            // The other lenses need functions that have no SIMD form with the same bits.
            let error = |lane: usize| {
                observations.squared_error(&self.lens, [u[lane], v[lane]], [x[lane], y[lane], z[lane]])
            };
            return narrow(simd, Lanes::from_fn(simd, error));
        };
        let [fx, fy] = self.lens.focal;
        let [cx, cy] = self.lens.principal_point;
        let inverse_depth = Lanes::splat(simd, 1.0) / z;
        let x = x * inverse_depth;
        let y = y * inverse_depth;
        let r2 = x * x + y * y;
        let factor = r2 * (r2 * k2 + k1) + 1.0;
        let miss_x = x * factor * fx + cx - u;
        let miss_y = y * factor * fy + cy - v;
        let scale = 1.0 / (observations.max_error * observations.max_error);
        let squared = (miss_x * miss_x + miss_y * miss_y) * scale;
        narrow(simd, z.simd_gt(0.0).select(squared, Lanes::splat(simd, f64::NAN)))
    }
}
