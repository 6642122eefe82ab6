//! The centres of all views and the points of their tracks, given the rotations.
//!
//! A linear first step puts every point at a distance of one along its rays, which needs no start. The later steps
//! minimise the angles between rays and points, while the pull towards the present distances fades and the loss narrows.

use std::array::from_fn;

use samesight_base::Result;

use super::schur::{Row, SchurSolver, Structure, Term, Views};
use super::{LeastSquares, LinearSolver, Loss, PointBlock};
use crate::Accelerator;
use crate::linear::{Vector3, add, dot, norm, normalize, squared_distance, sub, times};
use crate::tracks::Tracks;

const STEPS: usize = 16;
/// Each step multiplies the stiffness along the rays by this, down to a least value,
const STIFFNESS_DECAY: f64 = 0.3;
const MIN_STIFFNESS: f64 = 1e-4;
/// and likewise the scale of the loss, in radians.
const FIRST_SCALE: f64 = 0.3;
const SCALE_DECAY: f64 = 0.6;
const MIN_SCALE: f64 = 0.01;
const DAMPING: f64 = 1e-9;
/// Distances start at about one. A point that falls onto a view must not take all the weight.
const MIN_DISTANCE: f64 = 1e-3;

pub struct Positions {
    pub centres: Vec<Vector3>,
    pub points: Vec<PointBlock>,
}

#[derive(Clone)]
struct Centres<'a> {
    centres: Vec<Vector3>,
    /// For each block, its view.
    free_views: &'a [usize],
    is_linear: bool,
    /// The weight of a change along a ray, relative to one across it.
    stiffness: f64,
    scale: f64,
}

impl Centres<'_> {
    /// The fraction of a change along a ray that does not count.
    fn free_along(&self) -> f64 {
        1.0 - self.stiffness.sqrt()
    }
}

impl Views<3> for Centres<'_> {
    fn loss(&self) -> Loss {
        Loss::Cauchy(self.scale)
    }

    #[inline(always)]
    fn squared_residual(&self, view: usize, point: Vector3, ray: Vector3) -> Option<f64> {
        Some(squared_distance(normalize(sub(point, self.centres[view])), ray))
    }

    #[inline(always)]
    fn linearize(
        &self,
        view: usize,
        point: Vector3,
        ray: Vector3,
        weight: Option<f64>,
        term: &mut Term<3>,
    ) -> bool {
        let offset = sub(point, self.centres[view]);
        if self.is_linear {
            term.residual = sub(offset, ray);
            term.by_point = crate::linear::IDENTITY;
        } else {
            let distance = norm(offset).max(MIN_DISTANCE);
            let direction = times(offset, 1.0 / distance);

            let root = weight.unwrap_or_else(|| self.loss().weight(squared_distance(direction, ray))).sqrt();
            let along = self.free_along();
            term.residual = times(sub(times(direction, dot(direction, ray)), ray), root);
            term.by_point = from_fn(|i| {
                from_fn(|j| (f64::from(i == j) - along * direction[i] * direction[j]) * (root / distance))
            });
        }
        term.by_blocks[0] = term.by_point.map(|[x, y, z]| [-x, -y, -z, 0.0, 0.0, 0.0, 0.0, 0.0]);
        true
    }

    fn moved(&self, step: &[Row]) -> Option<Self> {
        let mut moved = self.clone();
        for (&view, &[x, y, z, ..]) in self.free_views.iter().zip(step) {
            moved.centres[view] = add(self.centres[view], [x, y, z]);
        }
        Some(moved)
    }

    fn device_table(&self) -> Option<Vec<f64>> {
        let view = |&[x, y, z]: &Vector3| [x, y, z, f64::from(self.is_linear), self.free_along()];
        Some(self.centres.iter().flat_map(view).collect())
    }
}

/// Places the views that are members, with the first at the origin. The tracks measure unit rays in the world.
pub fn solve(is_member: &[bool], tracks: &impl Tracks<3>, accelerator: &Accelerator) -> Result<Positions> {
    let free_views: Vec<usize> = (0..is_member.len()).filter(|&view| is_member[view]).skip(1).collect();
    let structure = Structure {
        block_sizes: vec![3; free_views.len()],
        view_blocks: (0..is_member.len())
            .map(|view| free_views.binary_search(&view).into_iter().collect())
            .collect(),
        links: Vec::new(),
    };
    let mut points = vec![PointBlock { position: [0.0; 3], is_free: true }; tracks.count()];
    let start = Centres {
        centres: vec![[0.0; 3]; is_member.len()],
        free_views: &free_views,
        is_linear: true,
        stiffness: 1.0,
        scale: FIRST_SCALE,
    };
    let mut solver = SchurSolver::new(start, structure, &points, tracks, LinearSolver::Auto, accelerator)?;
    // The cost changes with every step, so there is nothing to hold a step against, and all are taken.
    for _ in 0..STEPS {
        if solver.try_step(DAMPING).is_none() {
            break;
        }
        solver.accept_step();
        let views = solver.views_mut();
        views.is_linear = false;
        views.stiffness = (views.stiffness * STIFFNESS_DECAY).max(MIN_STIFFNESS);
        views.scale = (views.scale * SCALE_DECAY).max(MIN_SCALE);
    }
    solver.update_points(&mut points);
    Ok(Positions { centres: solver.views().centres.clone(), points })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::linear::IDENTITY;

    #[test]
    fn a_step_follows_the_derivative_of_the_direction() {
        let centre = [0.3, -0.2, 0.1];
        let views =
            Centres { centres: vec![centre], free_views: &[0], is_linear: false, stiffness: 0.0, scale: 1e9 };
        let point = [1.0, 2.0, 4.0];
        let mut term = Term::ZERO;
        views.linearize(0, point, [0.0, 0.6, 0.8], None, &mut term);
        for (by, axis) in IDENTITY.into_iter().enumerate() {
            let direction = |length: f64| normalize(sub(add(point, times(axis, length)), centre));
            for (row, change) in sub(direction(1e-6), direction(-1e-6)).into_iter().enumerate() {
                assert!((term.by_point[row][by] - change / 2e-6).abs() < 1e-8);
                assert_eq!(term.by_blocks[0][row][by], -term.by_point[row][by]);
            }
        }
    }
}
