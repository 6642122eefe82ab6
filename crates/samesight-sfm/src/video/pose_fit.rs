//! A frame's pose from the points that it shows, and whether they determine it.

use samesight_geometry::lens::Lens;
use samesight_geometry::linear::{Vector3, cross, median, norm};
use samesight_geometry::optim::{BlockProblem, Loss, NormalEquations, SolverOptions, minimize_block};
use samesight_geometry::{Pose, RansacOptions, estimate_pose};

use super::map::{Placement, SparseMap};

/// In pixels: an inlier's largest error, the scale of Cauchy's loss, and the noise that a pose must bear.
pub const MAX_ERROR: f64 = 3.0;
pub const LOSS: f64 = 1.0;
const NOISE: f64 = 0.75;
/// The largest standard deviations of a pose: in degrees, and as a fraction of the distance to the points.
const MAX_TURN: f64 = 1.0;
const MAX_SHIFT: f64 = 0.02;

/// Pixels of one frame, and the points of one map that they are taken to show.
pub struct PoseFit<'a> {
    map: &'a SparseMap,
    index: usize,
    lens: Lens,
    pixels: Vec<[f64; 2]>,
    positions: Vec<Vector3>,
}

impl<'a> PoseFit<'a> {
    /// `index` is that of the map that the points are in.
    pub fn new(
        map: &'a SparseMap,
        index: usize,
        pixels_and_points: impl Iterator<Item = ([f64; 2], usize)>,
    ) -> Self {
        let (pixels, positions) =
            pixels_and_points.map(|(pixel, point)| (pixel, map.points[point].position)).unzip();
        Self { map, index, lens: Lens::new(map.camera(index)), pixels, positions }
    }

    /// A first pose, by RANSAC.
    pub fn search(&self, min_inliers: usize) -> Option<Placement> {
        let mut options = RansacOptions::default();
        options.max_error = MAX_ERROR * self.map.pixel_scale;
        options.min_inliers = min_inliers;
        options.min_trials = 8;
        options.max_trials = 500;
        let found =
            estimate_pose(&self.pixels, &self.positions, self.map.camera(self.index), &options).ok()?;
        Some(Placement { map: self.index, camera_from_world: found.camera_from_world })
    }

    /// The best pose near `start` and each pixel's error there, if enough inliers determine it.
    pub fn refine(&self, start: Placement, min_inliers: usize) -> Option<(Placement, Vec<Option<f64>>)> {
        let mut pose = start.camera_from_world;
        minimize_block(self, &mut pose, &SolverOptions::new(6, 1e-3));
        // Making the rotation exact again keeps rounding from growing from frame to frame.
        let pose = Pose::from_rows(pose.rows()).ok()?;
        let error = |(&pixel, &position): (&[f64; 2], &Vector3)| {
            Some(self.lens.squared_error(pose.apply(position), pixel).sqrt())
                .filter(|&error| error < MAX_ERROR * self.map.pixel_scale)
        };
        let errors: Vec<Option<f64>> = self.pixels.iter().zip(&self.positions).map(error).collect();
        let is_sound = errors.iter().flatten().count() >= min_inliers && self.determines(pose)?;
        is_sound.then_some((Placement { camera_from_world: pose, ..start }, errors))
    }

    fn determines(&self, pose: Pose) -> Option<bool> {
        let covariance = NormalEquations::new(self, &pose).covariance()?;
        let deviation = |first: usize| {
            NOISE
                * self.map.pixel_scale
                * (first..first + 3).map(|axis| covariance[axis][axis]).sum::<f64>().sqrt()
        };
        let range = median(self.positions.iter().map(|&position| norm(pose.apply(position))))?;
        Some(deviation(0) < MAX_TURN.to_radians() && deviation(3) < MAX_SHIFT * range)
    }
}

impl BlockProblem<6> for PoseFit<'_> {
    type Model = Pose;

    fn loss(&self) -> Loss {
        Loss::Cauchy(LOSS * self.map.pixel_scale)
    }

    fn linearize(&self, pose: &Pose, equations: &mut NormalEquations<6>) {
        for (&[x, y], &position) in self.pixels.iter().zip(&self.positions) {
            let point = pose.apply(position);
            let Some(projection) = self.lens.project_with_jacobians(point) else {
                equations.add_constant(1e6);
                continue;
            };
            let by_step = |by_point @ [right, down, forward]: Vector3| {
                let [pitch, yaw, roll] = cross(point, by_point);
                [pitch, yaw, roll, right, down, forward]
            };
            equations
                .add([projection.pixel[0] - x, projection.pixel[1] - y], projection.by_point.map(by_step));
        }
    }

    fn moved(&self, pose: &Pose, step: [f64; 6]) -> Pose {
        pose.perturbed(step)
    }
}
