//! A point from its observations in posed views.

use samesight_base::options::{POSITIVE, above};
use samesight_base::{Random, options};

pub use crate::camera::posed::{PosedLens, Ray};
use crate::correspondence::{check_count, check_finite};
use crate::linear::{
    IDENTITY, Vector3, ZERO, add, add_scaled, all_finite, apply, dot, min_cosine, normalize, outer,
    solve_positive, squared_distance, sub, times, transpose,
};
use crate::optim::{BlockProblem, Loss, NormalEquations, SolverOptions, minimize_block};
use crate::{Camera, NoModel, Pose};

/// Pairs of observations tried when some disagree. If a third are inliers, one pair in nine is clean.
const MAX_PAIRS: usize = 60;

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

/// Triangulates one track after another, without allocating.
pub struct Triangulator {
    max_squared_error: f64,
    max_cosine: f64,
    /// Indices of the rays that agree with the last point.
    pub inliers: Vec<usize>,
}

impl Triangulator {
    /// In pixels and degrees.
    pub fn new(max_error: f64, min_angle: f64) -> Self {
        let max_cosine = libm::cos(min_angle.to_radians());
        Self { max_squared_error: max_error * max_error, max_cosine, inliers: Vec::new() }
    }

    /// The point nearest in angle to the largest consistent set of `rays`.
    pub fn intersect(&mut self, rays: &[Ray]) -> Result<Vector3, NoModel> {
        check_count(rays.len(), 2)?;
        if min_cosine(rays.iter().map(|ray| ray.direction)) > self.max_cosine {
            return Err(NoModel::NoParallax);
        }
        let of_all = nearest_point(rays.iter()).ok_or(NoModel::NoParallax)?;
        let outcome = self.accept(rays, of_all);
        if rays.len() == 2 || self.inliers.len() == rays.len() {
            return outcome;
        }
        let mut best = self.best_pair(rays, of_all);
        // A pair's point is noisy, so its inliers may gather more.
        for _ in 0..2 {
            self.collect_inliers(rays, best);
            let refit = nearest_point(self.inliers.iter().map(|&index| &rays[index]));
            best = refit.filter(|&refit| self.score(rays, refit) >= self.score(rays, best)).unwrap_or(best);
        }
        self.accept(rays, best)
    }

    /// Finds the inliers of `position`, and requires that they fix it.
    pub fn accept(&mut self, rays: &[Ray], position: Vector3) -> Result<Vector3, NoModel> {
        self.collect_inliers(rays, position);
        if self.inliers.len() < 2 {
            let is_behind = |ray: &Ray| dot(sub(position, ray.view.centre), ray.direction) <= 0.0;
            return Err(if rays.iter().any(is_behind) {
                NoModel::BehindCamera
            } else {
                NoModel::NoConsensus { inliers: self.inliers.len(), needed: 2 }
            });
        }
        let directions = self.inliers.iter().map(|&index| normalize(sub(position, rays[index].view.centre)));
        // Two views that face each other leave a point between them as free as parallel rays do.
        let cosine = min_cosine(directions);
        if cosine > self.max_cosine || (self.inliers.len() == 2 && -cosine > self.max_cosine) {
            return Err(NoModel::NoParallax);
        }
        Ok(position)
    }

    fn collect_inliers(&mut self, rays: &[Ray], position: Vector3) {
        self.inliers.clear();
        let fits = |&index: &usize| {
            rays[index].view.squared_error(position, rays[index].pixel) <= self.max_squared_error
        };
        self.inliers.extend((0..rays.len()).filter(fits));
    }

    /// The truncated quadratic score.
    fn score(&self, rays: &[Ray], position: Vector3) -> f64 {
        rays.iter()
            .map(|ray| (self.max_squared_error - ray.view.squared_error(position, ray.pixel)).max(0.0))
            .sum()
    }

    /// The best among `start` and the points of pairs: all pairs of a short track, and a sample of a long one's.
    fn best_pair(&self, rays: &[Ray], start: Vector3) -> Vector3 {
        let count = rays.len();
        let mut best = start;
        let mut best_score = self.score(rays, start);
        let mut try_pair = |first: &Ray, second: &Ray| {
            if dot(first.direction, second.direction) <= self.max_cosine
                && let Some(position) = nearest_point([first, second].into_iter())
            {
                let score = self.score(rays, position);
                if score > best_score {
                    best = position;
                    best_score = score;
                }
            }
        };
        if count * (count - 1) / 2 <= MAX_PAIRS {
            for (index, first) in rays.iter().enumerate() {
                for second in &rays[..index] {
                    try_pair(first, second);
                }
            }
        } else {
            let mut random = Random::new(0);
            for _ in 0..MAX_PAIRS {
                try_pair(&rays[random.below(count)], &rays[random.below(count)]);
            }
        }
        best
    }
}

/// The point with the least squared distances to the lines, and then again with each divided by its range, which makes
/// it an angle.
fn nearest_point<'a>(rays: impl Iterator<Item = &'a Ray<'a>> + Clone) -> Option<Vector3> {
    // Sums about a camera's centre keep their precision in a world with large coordinates.
    let origin = rays.clone().next()?.view.centre;
    let mut estimate: Option<Vector3> = None;
    for _ in 0..2 {
        let mut matrix = ZERO;
        let mut right = [0.0; 3];
        for ray in rays.clone() {
            let centre = sub(ray.view.centre, origin);
            let weight = estimate.map_or(1.0, |point| 1.0 / squared_distance(point, centre));
            let rejection = add_scaled(&IDENTITY, -1.0, &outer(ray.direction, ray.direction));
            matrix = add_scaled(&matrix, weight, &rejection);
            right = add(right, times(apply(&rejection, centre), weight));
        }
        estimate = Some(solve_positive(matrix, right)?);
    }
    estimate.map(|point| add(point, origin))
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
