//! Pixels with their world points, and the refinement of a pose on them.

use std::array::from_fn;

use crate::correspondence::{
    check_count, check_distinct, check_extent, check_not_collinear, check_pairs, median_point,
};
use crate::lens::Lens;
use crate::linear::{Vector3, apply, cross, sub};
use crate::optim::{BlockProblem, Loss, NormalEquations, SolverOptions, minimize_block};
use crate::ransac::Refinement;
use crate::{Camera, NoModel, Pose, RansacOptions};

/// Three points leave up to four poses.
pub const MIN_POINTS: usize = 4;
/// Local optimisation fits at most this many inliers.
const LOCAL_INLIERS: usize = 128;
/// The multiples of the threshold at which each round of a refinement picks its inliers.
const LOCAL_WIDTHS: [f64; 2] = [2.5, 1.0];
const FINAL_WIDTHS: [f64; 4] = [1.0; 4];
/// The squared error in pixels that a point counts as once a step has moved it out of the lens's sight.
const UNSEEN: f64 = 1e12;

/// A pose, and the factor by which the true focal length exceeds the given one.
#[derive(Clone, Copy, Debug)]
pub struct ZoomedPose {
    pub pose: Pose,
    pub zoom: f64,
}

/// Poses here start from a frame whose origin is amid the points, so that large coordinates cost no digits.
pub struct Observations<'a> {
    pub pixels: &'a [[f64; 2]],
    pub points: Vec<Vector3>,
    pub lens: Lens,
    pub max_error: f64,
    origin: Vector3,
}

impl<'a> Observations<'a> {
    /// Fails unless the points could give a pose.
    pub fn new(
        pixels: &'a [[f64; 2]],
        points: &[Vector3],
        camera: &Camera,
        options: &RansacOptions,
    ) -> Result<Self, NoModel> {
        options.check()?;
        check_pairs(pixels, points)?;
        check_count(points.len(), options.min_inliers.max(MIN_POINTS))?;
        check_distinct(pixels.iter().copied(), MIN_POINTS)?;
        check_distinct(points.iter().copied(), MIN_POINTS)?;
        check_extent(pixels.iter().copied(), options.max_error)?;
        check_not_collinear(points)?;
        let origin = median_point(points);
        let points = points.iter().map(|&point| sub(point, origin)).collect();
        Ok(Self { pixels, points, lens: Lens::new(camera), max_error: options.max_error, origin })
    }

    pub fn camera_from_world(&self, pose: &Pose) -> Pose {
        Pose { translation: sub(pose.translation, apply(&pose.rotation, self.origin)), ..*pose }
    }

    /// The squared distance from a pixel to where `lens` shows a point of the camera's frame, in thresholds.
    #[inline]
    pub fn squared_error(&self, lens: &Lens, pixel: [f64; 2], point: Vector3) -> f64 {
        lens.squared_error(point, pixel) / (self.max_error * self.max_error)
    }

    /// Fits `N` parameters by least squares. `inliers` gives the indices within a multiple of the threshold.
    pub fn refine<const N: usize>(
        &self,
        mut model: ZoomedPose,
        refinement: Refinement,
        inliers: impl Fn(&ZoomedPose, f64) -> Vec<usize>,
    ) -> ZoomedPose {
        let (widths, max_inliers, options) = match refinement {
            Refinement::Local => (&LOCAL_WIDTHS[..], LOCAL_INLIERS, SolverOptions::new(6, 1e-2)),
            Refinement::Final => (&FINAL_WIDTHS[..], usize::MAX, SolverOptions::new(30, 1e-9)),
        };
        let mut fitted = Vec::new();
        for &width in widths {
            let all = inliers(&model, width);
            let indices: Vec<usize> =
                all.iter().copied().step_by(all.len().div_ceil(max_inliers).max(1)).collect();
            if indices.len() < MIN_POINTS || indices == fitted {
                break;
            }
            minimize_block::<_, N>(
                &Reprojection { observations: self, indices: &indices },
                &mut model,
                &options,
            );
            fitted = indices;
        }
        model
    }
}

/// The errors in pixels of some observations. The parameters are [`Pose::perturbed`]'s six and, if `N` is seven, the
/// logarithm of the focal length.
pub struct Reprojection<'a> {
    pub observations: &'a Observations<'a>,
    pub indices: &'a [usize],
}

impl<const N: usize> BlockProblem<N> for Reprojection<'_> {
    type Model = ZoomedPose;

    fn loss(&self) -> Loss {
        Loss::Squared
    }

    fn linearize(&self, model: &ZoomedPose, equations: &mut NormalEquations<N>) {
        let Observations { pixels, points, lens, .. } = self.observations;
        let lens = lens.zoomed(model.zoom);
        for &index in self.indices {
            match residual(&lens, model.pose.apply(points[index]), pixels[index]) {
                Some((residual, jacobian)) => equations.add(residual, jacobian),
                None => equations.add_constant(UNSEEN),
            }
        }
    }

    fn moved(&self, model: &ZoomedPose, step: [f64; N]) -> ZoomedPose {
        ZoomedPose {
            pose: model.pose.perturbed(from_fn(|index| step[index])),
            zoom: step.get(6).map_or(model.zoom, |&change| model.zoom * libm::exp(change)),
        }
    }
}

/// How far a point of the camera's frame projects from its pixel, and the derivatives by [`Reprojection`]'s parameters.
#[inline(always)]
fn residual<const N: usize>(
    lens: &Lens,
    point: Vector3,
    pixel: [f64; 2],
) -> Option<([f64; 2], [[f64; N]; 2])> {
    let projection = lens.project_with_jacobians(point)?;
    let jacobian = from_fn(|axis| {
        let [x, y, z] = projection.by_point[axis];
        let [a, b, c] = cross(point, [x, y, z]);
        let row = [a, b, c, x, y, z, projection.pixel[axis] - lens.principal_point[axis]];
        from_fn(|column| row[column])
    });
    Some((from_fn(|axis| projection.pixel[axis] - pixel[axis]), jacobian))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::CameraModel;

    #[test]
    fn the_jacobian_matches_finite_differences() {
        let parameters = [500.0, 560.0, 320.0, 240.0, 0.05, -0.01, 0.02, -0.01, 0.004, -0.001, 0.03, -0.02];
        let model = ZoomedPose { pose: Pose::IDENTITY.perturbed([0.1, -0.2, 0.3, 0.5, 0.2, 1.0]), zoom: 1.3 };
        for kind in [CameraModel::Pinhole, CameraModel::FullOpenCv, CameraModel::ThinPrismFisheye] {
            let lens =
                Lens::new(&Camera::new(kind, 640, 480, &parameters[..kind.parameter_count()]).unwrap());
            let observations =
                Observations { pixels: &[], points: Vec::new(), lens, max_error: 4.0, origin: [0.0; 3] };
            let problem = Reprojection { observations: &observations, indices: &[] };
            let after = |column: usize, length: f64| {
                let step: [f64; 7] = from_fn(|index| if index == column { length } else { 0.0 });
                let moved = problem.moved(&model, step);
                let lens = observations.lens.zoomed(moved.zoom);
                residual::<7>(&lens, moved.pose.apply([1.0, -0.7, 3.0]), [100.0, 200.0]).unwrap()
            };
            for (axis, row) in after(0, 0.0).1.into_iter().enumerate() {
                for (column, derivative) in row.into_iter().enumerate() {
                    let slope = (after(column, 1e-6).0[axis] - after(column, -1e-6).0[axis]) / 2e-6;
                    assert!((slope - derivative).abs() < 1e-5, "{kind:?} {axis} {column}");
                }
            }
        }
    }
}
