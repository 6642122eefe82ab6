//! A point from its observations in posed views.

mod gpu;
mod intersection;
mod many;

use samesight_base::options;
use samesight_base::options::{POSITIVE, above};

pub use crate::camera::posed::{PosedLens, Ray};
use crate::correspondence::check_finite;
use crate::linear::{Vector3, add, all_finite, apply, transpose};
use crate::optim::{BlockProblem, Loss, NormalEquations, SolverOptions, minimize_block};
use crate::{Camera, NoModel, Pose};
pub use intersection::{TrackPoints, Triangulator};
pub use many::triangulate_tracks;

/// A pixel in a posed view.
#[derive(Clone, Copy, Debug)]
pub struct PosedPixel<'a> {
    /// The view's camera.
    pub camera: &'a Camera,
    /// The view's pose.
    pub camera_from_world: Pose,
    /// As the camera shows it, distortion included.
    pub pixel: [f64; 2],
}

options! {
    /// What counts as a point.
    #[derive(Clone, Copy, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct TriangulationOptions {
        /// An inlier's maximum reprojection error, in pixels.
        max_error: f64 = 4.0, in POSITIVE;
        /// The minimum angle between two inliers' rays at the point, in degrees.
        min_angle: f64 = 1.0, in above(0.0, 90.0);
    }
}

/// A triangulated point.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Triangulation {
    /// In the world. It minimises the inliers' squared reprojection errors.
    pub position: [f64; 3],
    /// Indices of the observations within `max_error` of it, ascending. There are at least two.
    pub inliers: Vec<u32>,
}

/// Finds the point that most of `observations` show.
pub fn triangulate(
    observations: &[PosedPixel],
    options: &TriangulationOptions,
) -> Result<Triangulation, NoModel> {
    options.check()?;
    check_finite(
        observations.iter().map(|seen| all_finite(&seen.pixel) && seen.camera_from_world.is_finite()),
    )?;
    let views: Vec<PosedLens> =
        observations.iter().map(|seen| PosedLens::new(seen.camera, seen.camera_from_world)).collect();
    let ray = |index: usize| Some((index as u32, views[index].ray(observations[index].pixel)?));
    let (indices, rays): (Vec<u32>, Vec<Ray>) = (0..views.len()).filter_map(ray).unzip();

    let mut triangulator = Triangulator::new(options.max_error, options.min_angle);
    let mut position = triangulator.intersect(&rays)?;
    let inliers: Vec<Ray> = triangulator.inliers.iter().map(|&index| rays[index]).collect();
    minimize_block(&PointRefinement(&inliers), &mut position, &SolverOptions::new(20, 1e-12));
    let position = triangulator.accept(&rays, position)?;
    Ok(Triangulation {
        position,
        inliers: triangulator.inliers.iter().map(|&index| indices[index]).collect(),
    })
}

struct PointRefinement<'a>(&'a [Ray<'a>]);

impl BlockProblem<3> for PointRefinement<'_> {
    type Model = Vector3;

    fn loss(&self) -> Loss {
        Loss::Squared
    }

    fn linearize(&self, &position: &Vector3, equations: &mut NormalEquations<3>) {
        for Ray { view, pixel, .. } in self.0 {
            let Some(projection) = view.lens.project_with_jacobians(view.camera_from_world.apply(position))
            else {
                return equations.add_constant(f64::INFINITY);
            };
            let world_from_camera = transpose(&view.camera_from_world.rotation);
            let residual = [projection.pixel[0] - pixel[0], projection.pixel[1] - pixel[1]];
            equations.add(residual, projection.by_point.map(|row| apply(&world_from_camera, row)));
        }
    }

    fn moved(&self, &position: &Vector3, step: Vector3) -> Vector3 {
        add(position, step)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_refinement_has_the_gradient_of_its_cost() {
        let camera =
            Camera::new(crate::CameraModel::Radial, 640, 480, &[500.0, 320.0, 240.0, -0.1, 0.02]).unwrap();
        let views = [-1.0, 1.0].map(|side| {
            PosedLens::new(&camera, Pose::from_rotation_vector([0.1, 0.2 * side, 0.3], [side, 0.0, 5.0]))
        });
        let rays = views.each_ref().map(|view| view.ray([300.0, 200.0]).unwrap());
        assert!(crate::optim::gradient_error(&PointRefinement(&rays), &[0.3, -0.2, 0.5]) < 1e-6);
    }
}
