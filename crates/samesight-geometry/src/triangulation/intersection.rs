//! The points that some rays show. `triangulate.f64.slang` does the same operations in the same order.

use crate::NoModel;
use crate::camera::posed::Ray;
use crate::correspondence::check_count;
use crate::generated::triangulation::{MAX_PAIRS, MAX_POINTS, NO_POINT, PAIR_STRIDE};
use crate::linear::{
    IDENTITY, Vector3, ZERO, add, add_scaled, apply, dot, min_cosine, normalize, outer, solve_positive,
    squared_distance, sub, times,
};

/// The points of one track. A false match can join the tracks of several.
#[derive(Clone, Copy)]
pub struct TrackPoints<'a> {
    /// For each observation, the number of its point.
    pub(super) labels: &'a [u32],
    /// By number. More may follow.
    pub(super) positions: &'a [Vector3],
}

impl TrackPoints<'_> {
    /// For each observation, the number of the point that it shows, if any.
    pub fn labels(&self) -> impl Iterator<Item = Option<usize>> {
        self.labels.iter().map(|&label| (label != NO_POINT).then_some(label as usize))
    }

    /// The first is the one that most of the track shows.
    pub fn positions(&self) -> &[Vector3] {
        &self.positions[..self.labels().flatten().max().map_or(0, |last| last + 1)]
    }
}

/// Triangulates one track after another, without allocating.
pub struct Triangulator {
    pub(super) max_squared_error: f64,
    pub(super) max_cosine: f64,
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

    /// Finds the point that most of `rays` show, and then again among those that it leaves. `labels` and `positions`
    /// become those of [`TrackPoints`].
    pub(super) fn split(&mut self, rays: &mut Vec<Ray>, labels: &mut [u32], positions: &mut [Vector3]) {
        labels.fill(NO_POINT);
        for (number, place) in (0..).zip(positions).take(MAX_POINTS) {
            let Ok(position) = self.intersect(rays) else { return };
            *place = position;
            let mut inliers = self.inliers.iter().peekable();
            let mut unlabelled = labels.iter_mut().filter(|label| **label == NO_POINT).enumerate();
            rays.retain(|_| {
                let inlier = unlabelled.next().filter(|(index, _)| inliers.next_if_eq(&index).is_some());
                inlier.map(|(_, label)| *label = number).is_none()
            });
            // Two leftovers need not have been matched with each other, and nothing would check them.
            if rays.len() < 3 {
                return;
            }
        }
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
            for pair in 0..MAX_PAIRS {
                let first = pair * count / MAX_PAIRS;
                try_pair(&rays[first], &rays[(first + 1 + pair * PAIR_STRIDE % (count - 1)) % count]);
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
