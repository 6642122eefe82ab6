//! Cameras, poses and points under reprojection errors and priors.

mod blocks;
mod covariance;
mod parameters;
mod prior;
mod unknowns;

use std::sync::atomic::AtomicBool;

use fearless_simd::Level;
use samesight_base::{Error, Result, require};

use super::schur::{SchurSolver, Tracks, Views};
use super::{LinearSolver, Loss, SolverOptions, Summary, minimize};
pub use blocks::{CameraBlock, PointBlock, Reprojection, ViewBlock};
pub use covariance::Covariance;
pub(super) use parameters::Parameters;
pub use prior::Prior;
use unknowns::Unknowns;

/// A bundle adjustment or a pose graph. Fill its lists, then [`solve`](Self::solve) it.
///
/// An observation whose point is not in front of its view at the start is ignored.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Problem {
    /// The cameras.
    pub cameras: Vec<CameraBlock>,
    /// The views.
    pub views: Vec<ViewBlock>,
    /// The points, which the Schur complement eliminates.
    pub points: Vec<PointBlock>,
    /// In any order.
    pub observations: Vec<Reprojection>,
    /// What else is known of the views and cameras.
    pub priors: Vec<Prior>,
    /// The loss of every reprojection error, in pixels.
    pub loss: Loss,
    /// How the reduced system is solved.
    pub linear_solver: LinearSolver,
    pub(super) level: Level,
}

impl Problem {
    /// An empty problem.
    pub fn new(loss: Loss) -> Self {
        Self {
            cameras: Vec::new(),
            views: Vec::new(),
            points: Vec::new(),
            observations: Vec::new(),
            priors: Vec::new(),
            loss,
            linear_solver: LinearSolver::Auto,
            level: Level::new(),
        }
    }

    /// Fixes the seven freedoms that no observation can: it fixes the pose of `anchor`, and one coordinate of `other`
    /// along the baseline between them.
    pub fn fix_gauge(&mut self, anchor: usize, other: usize) {
        let Ok([anchor, other]) = self.views.get_disjoint_mut([anchor, other]) else { return };
        anchor.is_free = [false; 6];
        let baseline = other.camera_from_world.apply(anchor.camera_from_world.centre()).map(f64::abs);
        let axis = (0..3).max_by(|&a, &b| baseline[a].total_cmp(&baseline[b])).unwrap_or(0);
        other.is_free[3 + axis] = false;
    }

    /// Adjusts all that is free, on the threads of the current rayon pool.
    pub fn solve(&mut self, options: &SolverOptions) -> Result<Summary> {
        self.solve_until(options, &AtomicBool::new(false))
    }

    /// The same, but it takes no further step once `stop` is set.
    pub fn solve_until(&mut self, options: &SolverOptions, stop: &AtomicBool) -> Result<Summary> {
        let unknowns = self.unknowns()?;
        let mut solver = self.solver(&unknowns, self.linear_solver)?;
        solver.stop = Some(stop);
        let summary = minimize(&mut solver, options);
        for (index, position) in solver.points() {
            self.points[index].position = position;
        }
        for (view, pose) in self.views.iter_mut().zip(&solver.views().poses) {
            view.camera_from_world = *pose;
        }
        for (block, camera) in self.cameras.iter_mut().zip(&solver.views().cameras) {
            block.camera = camera.clone();
        }
        Ok(summary)
    }

    /// The covariance of the free parameters of views and cameras as they stand, for residuals of unit variance. Fix the
    /// gauge first, or the poses' variances are huge. There is none if the derivatives are not finite, and it fails
    /// if the factorisation would take over 4 GiB.
    pub fn covariance(&self) -> Result<Option<Covariance>> {
        let unknowns = self.unknowns()?;
        let solver = self.solver(&unknowns, LinearSolver::Banded)?;
        let blocks = solver.covariance();
        let pattern = solver.pattern().clone();
        Ok(blocks.map(|blocks| Covariance { unknowns, pattern, blocks }))
    }

    pub(super) fn check(&self) -> Result<()> {
        require(
            self.loss.is_valid(),
            "loss",
            format_args!("{:?}", self.loss),
            "of a positive, finite scale",
        )?;
        for (index, seen) in self.observations.iter().enumerate() {
            let view = self.views.get(seen.view as usize);
            let lacking = match view {
                None => format!("view {}", seen.view),
                Some(view) if view.camera >= self.cameras.len() => format!("camera {}", view.camera),
                _ if seen.point as usize >= self.points.len() => format!("point {}", seen.point),
                _ => continue,
            };
            return Err(Error::InvalidInput(format!(
                "observation {index} needs {lacking}, which is not there"
            )));
        }
        self.priors.iter().try_for_each(|prior| prior.check(self.views.len(), &self.cameras))
    }

    pub(super) fn unknowns(&self) -> Result<Unknowns> {
        self.check().map(|()| Unknowns::new(&self.views, &self.cameras))
    }

    pub(super) fn parameters<'a>(&self, unknowns: &'a Unknowns) -> Parameters<'a> {
        let poses = self.views.iter().map(|view| view.camera_from_world).collect();
        let cameras = self.cameras.iter().map(|block| block.camera.clone()).collect();
        Parameters::new(unknowns, self.priors[..].into(), self.loss, poses, cameras)
    }

    fn solver<'a>(
        &self,
        unknowns: &'a Unknowns,
        linear: LinearSolver,
    ) -> Result<SchurSolver<'a, Parameters<'a>, 2>> {
        let parameters = self.parameters(unknowns);
        let mut by_point = std::borrow::Cow::from(&self.observations);
        if !by_point.is_sorted_by_key(|seen| seen.point) {
            by_point.to_mut().sort_by_key(|seen| seen.point);
        }
        let mut rest = &by_point[..];
        let mut tracks = Tracks::default();
        for (index, point) in self.points.iter().enumerate() {
            let length = rest.iter().take_while(|seen| seen.point as usize == index).count();
            let track = rest[..length].iter().map(|seen| (seen.view as usize, seen.pixel));
            let is_visible =
                |&(view, pixel): &_| parameters.squared_residual(view, point.position, pixel).is_some();
            tracks.push(point.position, !point.is_free, track.filter(is_visible));
            rest = &rest[length..];
        }
        let structure = unknowns.structure(self.priors.iter().filter_map(Prior::linked_views));
        let mut solver = SchurSolver::new(parameters, structure, &tracks, linear)?;
        solver.level = self.level;
        Ok(solver)
    }
}
