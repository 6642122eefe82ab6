//! Poses and cameras at one step, and the derivatives of a reprojection error by them.

use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::*;

use super::prior::{Linearized, Prior};
use super::radial_view::RadialView;
use super::unknowns::Unknowns;
use crate::lens::Lens;
use crate::linear::{Vector3, apply, dot, squared_distance, times, transpose};
use crate::optim::Loss;
use crate::optim::schur::{BlockSystem, Pattern, Row, Term, Views};
use crate::{Camera, Pose};

const PRIORS_PER_TASK: usize = 256;

/// The poses and cameras at one step.
pub struct Parameters<'a> {
    pub unknowns: &'a Unknowns,
    priors: Arc<[Prior]>,
    loss: Loss,
    pub poses: Vec<Pose>,
    pub cameras: Vec<Camera>,
    lenses: Vec<Lens>,
    /// For each view that can take the short path.
    radial: Vec<Option<RadialView>>,
}

impl<'a> Parameters<'a> {
    pub fn new(
        unknowns: &'a Unknowns,
        priors: Arc<[Prior]>,
        loss: Loss,
        mut poses: Vec<Pose>,
        cameras: Vec<Camera>,
    ) -> Self {
        for mounted in unknowns.mounted.iter().flatten() {
            poses[mounted.view] = poses[mounted.mount] * poses[mounted.frame];
        }
        let lenses: Vec<Lens> = cameras.iter().map(Lens::new).collect();
        let radial = |(view, &camera): (usize, &usize)| {
            RadialView::new(unknowns, view, poses[view], cameras.get(camera)?, &lenses[camera])
        };
        let radial = unknowns.view_cameras.iter().enumerate().map(radial).collect();
        Self { unknowns, priors, loss, poses, cameras, lenses, radial }
    }

    /// For any lens, and for views on rigs.
    #[inline(never)]
    fn linearize_general(
        &self,
        view: usize,
        point: Vector3,
        measured: [f64; 2],
        weight: Option<f64>,
        term: &mut Term<2>,
    ) -> bool {
        let unknowns = self.unknowns;
        let pose = &self.poses[view];
        let local = pose.apply(point);
        let Some(projection) = self.lenses[unknowns.view_cameras[view]].project_with_jacobians(local) else {
            return false;
        };
        let root =
            weight.unwrap_or_else(|| self.loss.weight(squared_distance(projection.pixel, measured))).sqrt();
        let by_local = projection.by_point.map(|row| times(row, root));
        term.residual = [0, 1].map(|axis| (projection.pixel[axis] - measured[axis]) * root);
        term.by_point = by_local.map(|row| apply(&transpose(&pose.rotation), row));
        let by_blocks = unknowns.by_view_blocks(view, &self.poses, local, &projection, root);
        for (slot, (_, rows)) in term.by_blocks.iter_mut().zip(by_blocks) {
            *slot = rows;
        }
        true
    }

    pub fn linearize_prior(&self, prior: &Prior) -> Linearized {
        prior.linearize(self.unknowns, &self.poses, &self.cameras)
    }
}

impl Views<2> for Parameters<'_> {
    fn loss(&self) -> Loss {
        self.loss
    }

    #[inline(always)]
    fn squared_residual(&self, view: usize, point: Vector3, measured: [f64; 2]) -> Option<f64> {
        if let Some(radial) = &self.radial[view] {
            return radial.squared_residual(point, measured);
        }
        let pixel =
            self.lenses[self.unknowns.view_cameras[view]].project_point(self.poses[view].apply(point))?;
        Some(squared_distance(pixel, measured))
    }

    #[inline(always)]
    fn linearize(
        &self,
        view: usize,
        point: Vector3,
        measured: [f64; 2],
        weight: Option<f64>,
        term: &mut Term<2>,
    ) -> bool {
        match &self.radial[view] {
            Some(radial) => radial.linearize(point, measured, self.loss, weight, term),
            None => self.linearize_general(view, point, measured, weight, term),
        }
    }

    #[inline(always)]
    fn depth_change(&self, view: usize, point: Vector3, step: Vector3) -> f64 {
        let Pose { rotation: [_, _, forward], translation: [_, _, offset] } = self.poses[view];
        dot(forward, step) / (dot(forward, point) + offset)
    }

    fn moved(&self, step: &[Row]) -> Option<Self> {
        let unknowns = self.unknowns;
        let move_pose = |(pose, blocks): (&Pose, &Range<usize>)| {
            let mut change = [0.0; 6];
            unknowns.add_step(blocks, step, &mut change);
            if blocks.is_empty() { *pose } else { pose.perturbed(change) }
        };
        let move_camera = |(camera, blocks): (&Camera, &Range<usize>)| {
            let mut parameters = camera.parameters().to_vec();
            unknowns.add_step(blocks, step, &mut parameters);
            camera.with_parameters(&parameters).ok()
        };
        let poses = self.poses.iter().zip(&unknowns.view_blocks).map(move_pose).collect();
        let cameras =
            self.cameras.iter().zip(&unknowns.camera_blocks).map(move_camera).collect::<Option<_>>()?;
        Some(Self::new(unknowns, self.priors.clone(), self.loss, poses, cameras))
    }

    fn device_table(&self) -> Option<Vec<f64>> {
        let mut table = Vec::new();
        for view in &self.radial {
            table.extend(view.as_ref()?.device_values());
        }
        Some(table)
    }

    fn prior_cost(&self) -> f64 {
        let priors = self.priors.par_iter().with_min_len(PRIORS_PER_TASK);
        priors.map(|prior| self.linearize_prior(prior).cost()).collect::<Vec<f64>>().iter().sum()
    }

    fn add_priors(&self, pattern: &Pattern, system: &mut BlockSystem) {
        for priors in self.priors.chunks(32 * PRIORS_PER_TASK) {
            let priors = priors.par_iter().with_min_len(PRIORS_PER_TASK);
            for linearized in priors.map(|prior| self.linearize_prior(prior)).collect::<Vec<_>>() {
                linearized.add_to(pattern, system);
            }
        }
    }
}
