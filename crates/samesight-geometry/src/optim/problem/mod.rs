//! Cameras, poses and points under reprojection errors and priors.

mod blocks;
mod covariance;
mod parameters;
mod prior;
mod radial_view;
mod unknowns;

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::atomic::AtomicBool;

use fearless_simd::Level;
use samesight_base::{Error, Result, require};

use super::schur::SchurSolver;
use super::{LinearSolver, Loss, SolverOptions, Summary, minimize};
use crate::Accelerator;
use crate::tracks::{Measurement, Tracks};
pub use blocks::{CameraBlock, Mounted, PointBlock, Reprojection, ViewBlock};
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
    /// The views that are on rigs.
    pub mounted: Vec<Mounted>,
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
    /// The GPU that may take part. It changes no bit.
    pub accelerator: Accelerator,
    pub(super) level: Level,
}

impl Problem {
    /// An empty problem.
    pub fn new(loss: Loss) -> Self {
        Self {
            cameras: Vec::new(),
            views: Vec::new(),
            mounted: Vec::new(),
            points: Vec::new(),
            observations: Vec::new(),
            priors: Vec::new(),
            loss,
            linear_solver: LinearSolver::Auto,
            accelerator: Accelerator::default(),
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
        self.check()?;
        let observations = std::mem::take(&mut self.observations);
        let summary = self.solve_tracks(&ByPoint::new(&observations, self.points.len()), options, stop);
        self.observations = observations;
        summary
    }

    /// The same with `tracks`, one for each point, in the place of `observations`.
    #[doc(hidden)]
    pub fn solve_tracks(
        &mut self,
        tracks: &impl Tracks<2>,
        options: &SolverOptions,
        stop: &AtomicBool,
    ) -> Result<Summary> {
        let unknowns = self.unknowns()?;
        let mut solver = self.solver(&unknowns, tracks, self.linear_solver)?;
        solver.stop = Some(stop);
        let summary = minimize(&mut solver, options);
        solver.update_points(&mut self.points);
        for (view, pose) in self.views.iter_mut().zip(&solver.views().poses) {
            view.camera_from_world = *pose;
        }
        for (block, camera) in self.cameras.iter_mut().zip(&solver.views().cameras) {
            block.camera = camera.clone();
        }
        Ok(summary)
    }

    /// The covariance of the free parameters of views and cameras as they stand, for residuals of unit variance. Fix the
    /// gauge first, or the poses' variances are huge. There is none if the derivatives are not finite.
    pub fn covariance(&self) -> Result<Option<Covariance>> {
        self.check()?;
        self.covariance_of_tracks(&ByPoint::new(&self.observations, self.points.len()))
    }

    /// The same with `tracks`, one for each point, in the place of `observations`.
    #[doc(hidden)]
    pub fn covariance_of_tracks(&self, tracks: &impl Tracks<2>) -> Result<Option<Covariance>> {
        let unknowns = self.unknowns()?;
        let mut solver = self.solver(&unknowns, tracks, LinearSolver::Auto)?;
        let blocks = solver.covariance();
        let pattern = solver.pattern().clone();
        let is_exact = solver.has_exact_covariance();
        drop(solver);
        Ok(blocks.map(|blocks| Covariance { unknowns, pattern, blocks, is_exact }))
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
        self.check_mounted()?;
        self.priors.iter().try_for_each(|prior| prior.check(&self.views, &self.cameras))
    }

    fn check_mounted(&self) -> Result<()> {
        let views: BTreeSet<usize> = self.mounted.iter().map(|mounted| mounted.view).collect();
        let is_valid = |&&Mounted { view, frame, mount }: &&Mounted| {
            view.max(mount) < self.views.len()
                && frame < mount
                && !views.contains(&frame)
                && !views.contains(&mount)
        };
        let Some(invalid) = self.mounted.iter().find(|mounted| !is_valid(mounted)) else { return Ok(()) };
        Err(Error::InvalidInput(format!(
            "{invalid:?} needs a frame before its mount, which are views that are not mounted"
        )))
    }

    pub(super) fn unknowns(&self) -> Result<Unknowns> {
        self.check().map(|()| Unknowns::new(&self.views, &self.cameras, &self.mounted))
    }

    pub(super) fn parameters<'a>(&self, unknowns: &'a Unknowns) -> Parameters<'a> {
        let poses = self.views.iter().map(|view| view.camera_from_world).collect();
        let cameras = self.cameras.iter().map(|block| block.camera.clone()).collect();
        Parameters::new(unknowns, self.priors[..].into(), self.loss, poses, cameras)
    }

    fn solver<'a>(
        &self,
        unknowns: &'a Unknowns,
        tracks: &impl Tracks<2>,
        linear: LinearSolver,
    ) -> Result<SchurSolver<'a, Parameters<'a>, 2>> {
        let structure = unknowns.structure(self.priors.iter().filter_map(Prior::linked_views));
        let mut solver = SchurSolver::new(
            self.parameters(unknowns),
            structure,
            &self.points,
            tracks,
            linear,
            &self.accelerator,
        )?;
        solver.set_level(self.level);
        Ok(solver)
    }
}

struct ByPoint<'a> {
    observations: Cow<'a, [Reprojection]>,
    /// Of each point's, and their end.
    starts: Vec<usize>,
}

impl<'a> ByPoint<'a> {
    fn new(observations: &'a [Reprojection], point_count: usize) -> Self {
        let mut observations = Cow::from(observations);
        if !observations.is_sorted_by_key(|seen| seen.point) {
            observations.to_mut().sort_by_key(|seen| seen.point);
        }
        let mut starts = vec![0; point_count + 1];
        for seen in &*observations {
            starts[seen.point as usize + 1] += 1;
        }
        for point in 0..point_count {
            starts[point + 1] += starts[point];
        }
        Self { observations, starts }
    }
}

impl Tracks<2> for ByPoint<'_> {
    fn count(&self) -> usize {
        self.starts.len() - 1
    }

    fn track(&self, point: usize) -> impl ExactSizeIterator<Item = Measurement<2>> {
        let track = &self.observations[self.starts[point]..self.starts[point + 1]];
        track.iter().map(|seen| Measurement { view: seen.view, measured: seen.pixel })
    }
}
