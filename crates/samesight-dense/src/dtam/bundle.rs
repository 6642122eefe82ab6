//! Poses from features: a small bundle adjustment, in which every point lies on a ray of the first view.

use nalgebra::{DMatrix, DVector, Matrix2x3, Matrix2x6, Vector2, Vector3, Vector6};

use crate::sparse::Ray;
use crate::stereo::selection::source_view::Point;
use samesight_geometry::Pose;
use samesight_geometry::linear::apply;

/// A further view: its pose from the first, and the points that it sees, by their index.
pub(crate) struct Sight {
    pub from_first: Pose,
    pub seen: Vec<(usize, Ray)>,
}

/// A sighting's residual, and its derivatives by the view's twist and by the point's inverse depth.
fn linearise(
    pose: &Pose,
    [x, y, inverse]: Point,
    [u, v]: Ray,
) -> Option<(Vector2<f64>, Matrix2x6<f64>, Vector2<f64>)> {
    let shift = Vector3::from(pose.translation);
    let moved = Vector3::from(apply(&pose.rotation, [x, y, 1.0])) + shift * inverse;
    let ray = moved.xy() / moved.z;
    let project = Matrix2x3::new(1.0, 0.0, -ray.x, 0.0, 1.0, -ray.y) / moved.z;
    let mut by_twist = Matrix2x6::zeros();
    by_twist.fixed_columns_mut::<3>(0).copy_from(&(project * inverse));
    by_twist.fixed_columns_mut::<3>(3).copy_from(&(-project * moved.cross_matrix()));
    (moved.z > 0.05).then(|| (ray - Vector2::new(u, v), by_twist, project * shift))
}

impl Sight {
    pub fn errors<'a>(&'a self, points: &'a [Point]) -> impl Iterator<Item = f64> + 'a {
        self.seen.iter().map(|&(point, ray)| {
            linearise(&self.from_first, points[point], ray).map_or(f64::MAX, |found| found.0.norm())
        })
    }

    /// Fits the pose alone. The loss narrows to `noise`, so that a rough start and wrong matches do no harm.
    pub fn resect(&mut self, points: &[Point], noise: f64) {
        for turn in 0..24 {
            step(
                std::slice::from_mut(self),
                &mut points.to_vec(),
                false,
                noise * f64::from(1 << (7 - turn / 2).max(0)),
            );
        }
    }
}

/// Fits the poses and the inverse depths together.
pub(crate) fn adjust(sights: &mut [Sight], points: &mut [Point], noise: f64) {
    (0..30).for_each(|_| step(sights, points, true, noise));
}

/// A Gauss-Newton step with a Cauchy loss. Its slight damping also holds the scale, which nothing else fixes.
fn step(sights: &mut [Sight], points: &mut [Point], points_move: bool, noise: f64) {
    let mut hessian = DMatrix::<f64>::zeros(6 * sights.len(), 6 * sights.len());
    let mut gradient = DVector::<f64>::zeros(6 * sights.len());
    let mut own = vec![(0.0, 0.0, Vec::<(usize, Vector6<f64>)>::new()); points.len()];
    for (view, sight) in sights.iter().enumerate() {
        for &(point, ray) in &sight.seen {
            let Some((residual, by_twist, by_depth)) = linearise(&sight.from_first, points[point], ray)
            else {
                continue;
            };
            let weight = 1.0 / (1.0 + residual.norm_squared() / (noise * noise));
            let mut block = hessian.fixed_view_mut::<6, 6>(6 * view, 6 * view);
            let weighted = by_twist.transpose() * weight;
            block += weighted * by_twist;
            let mut part = gradient.fixed_rows_mut::<6>(6 * view);
            part += weighted * residual;
            let (curvature, slope, links) = &mut own[point];
            *curvature += 1.00001 * weight * by_depth.norm_squared();
            *slope += weight * by_depth.dot(&residual);
            links.push((6 * view, weighted * by_depth));
        }
    }
    let is_free = |curvature: f64| points_move && curvature > 1e-12;
    for (curvature, slope, links) in own.iter().filter(|own| is_free(own.0)) {
        for (row, link) in links {
            let mut part = gradient.fixed_rows_mut::<6>(*row);
            part -= link * (slope / curvature);
            for (column, other) in links {
                let mut block = hessian.fixed_view_mut::<6, 6>(*row, *column);
                block -= link * other.transpose() / *curvature;
            }
        }
    }
    hessian.set_diagonal(&hessian.diagonal().map(|entry| 1.000001 * entry + 1e-9));
    let Some(twists) = hessian
        .cholesky()
        .map(|factor| -factor.solve(&gradient))
        .filter(|twists| twists.iter().all(|part| part.abs() < 1e3))
    else {
        return;
    };
    for (sight, twist) in sights.iter_mut().zip(twists.as_slice().chunks(6)) {
        sight.from_first =
            Pose::from_rotation_vector([twist[3], twist[4], twist[5]], [twist[0], twist[1], twist[2]])
                * sight.from_first;
    }
    for (point, (curvature, slope, links)) in points.iter_mut().zip(own).filter(|(_, own)| is_free(own.0)) {
        point[2] -=
            links.iter().fold(slope, |sum, (row, link)| sum + link.dot(&twists.fixed_rows::<6>(*row)))
                / curvature;
    }
}
