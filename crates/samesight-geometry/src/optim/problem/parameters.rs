//! Poses and cameras at one step, and the derivatives of a reprojection error by them.

use std::ops::Range;
use std::sync::Arc;

use super::prior::{Linearized, Prior};
use super::unknowns::Unknowns;
use crate::lens::Lens;
use crate::linear::{Vector3, cross, squared_distance, times};
use crate::optim::Loss;
use crate::optim::schur::{BLOCK_SIZE, BlockSystem, Pattern, Row, Term, Views, ZERO_ROW};
use crate::{Camera, Pose};

/// The poses and cameras at one step.
pub struct Parameters<'a> {
    pub unknowns: &'a Unknowns,
    priors: Arc<[Prior]>,
    loss: Loss,
    pub poses: Vec<Pose>,
    pub cameras: Vec<Camera>,
    lenses: Vec<Lens>,
}

impl<'a> Parameters<'a> {
    pub fn new(
        unknowns: &'a Unknowns,
        priors: Arc<[Prior]>,
        loss: Loss,
        poses: Vec<Pose>,
        cameras: Vec<Camera>,
    ) -> Self {
        Self { unknowns, priors, loss, poses, lenses: cameras.iter().map(Lens::new).collect(), cameras }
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
        let unknowns = self.unknowns;
        let camera = unknowns.view_cameras[view];
        let pose = &self.poses[view];
        let local = pose.apply(point);
        let Some(projection) = self.lenses[camera].project_with_jacobians(local) else { return false };
        let residual = [projection.pixel[0] - measured[0], projection.pixel[1] - measured[1]];
        let squared = residual[0] * residual[0] + residual[1] * residual[1];
        let root = weight.unwrap_or_else(|| self.loss.weight(squared)).sqrt();

        let own = &unknowns.view_blocks[view];
        for (axis, residual) in residual.into_iter().enumerate() {
            let by_shift @ [dx, dy, dz] = times(projection.by_point[axis], root);
            let by_turn = cross(local, by_shift);
            let [first, second, third] = pose.rotation;
            term.residual[axis] = residual * root;
            term.by_point[axis] = std::array::from_fn(|i| dx * first[i] + dy * second[i] + dz * third[i]);
            let by_pose = [by_turn[0], by_turn[1], by_turn[2], dx, dy, dz, 0.0, 0.0];
            term.by_blocks[0][axis] = match own.clone().next() {
                Some(block) if unknowns.parameters_of(block).len() == BLOCK_SIZE => by_pose,
                Some(block) => unknowns.gather(block, &by_pose, 1.0),
                None => ZERO_ROW,
            };
            for (slot, block) in (own.len()..).zip(unknowns.camera_blocks[camera].clone()) {
                term.by_blocks[slot][axis] = unknowns.gather(block, &projection.by_parameters[axis], root);
            }
        }
        true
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

    fn prior_cost(&self) -> f64 {
        self.priors.iter().map(|prior| self.linearize_prior(prior).cost()).sum()
    }

    fn add_priors(&self, pattern: &Pattern, system: &mut BlockSystem) {
        for prior in self.priors.iter() {
            self.linearize_prior(prior).add_to(pattern, system);
        }
    }
}
