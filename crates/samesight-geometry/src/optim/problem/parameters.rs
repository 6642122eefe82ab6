//! The free parameters of views and cameras as blocks, and the derivatives of a reprojection error by them.

use std::ops::Range;

use samesight_base::Result;

use super::{Prior, Problem};
use crate::lens::Lens;
use crate::linear::{Vector3, cross, times};
use crate::optim::Loss;
use crate::optim::schur::{BLOCK_SIZE, BlockSystem, Pattern, Row, Structure, Term, Views, ZERO_ROW};
use crate::{Camera, Pose};

/// What stays the same from step to step. Poses come first among the blocks, and then cameras.
#[derive(Clone, Debug)]
pub struct Unknowns {
    /// For each block, the indices of its parameters in their pose's step or their camera.
    blocks: Vec<Vec<usize>>,
    /// A view has one block, or none if it is constant.
    pub view_blocks: Vec<Range<usize>>,
    pub camera_blocks: Vec<Range<usize>>,
    view_cameras: Vec<usize>,
    priors: Vec<Prior>,
    loss: Loss,
}

impl Unknowns {
    pub fn new(problem: &Problem) -> Result<Self> {
        problem.check()?;
        let mut blocks: Vec<Vec<usize>> = Vec::new();
        let mut add = |is_free: &[bool]| {
            let first = blocks.len();
            let free: Vec<usize> = (0..is_free.len()).filter(|&index| is_free[index]).collect();
            blocks.extend(free.chunks(BLOCK_SIZE).map(Vec::from));
            first..blocks.len()
        };
        let view_blocks = problem.views.iter().map(|view| add(&view.is_free)).collect();
        let camera_blocks = problem
            .cameras
            .iter()
            .map(|block| add(&block.is_free[..block.camera.parameters().len()]))
            .collect();
        Ok(Self {
            blocks,
            view_blocks,
            camera_blocks,
            view_cameras: problem.views.iter().map(|view| view.camera).collect(),
            priors: problem.priors.clone(),
            loss: problem.loss,
        })
    }

    pub fn structure(&self) -> Structure {
        let blocks_of = |(own, &camera): (&Range<usize>, &usize)| {
            own.clone().chain(self.camera_blocks.get(camera).cloned().unwrap_or_default()).collect()
        };
        let link = |prior: &Prior| {
            let [first, second] = prior.linked_views()?.map(|view| self.view_blocks[view].clone().next());
            Some([first?, second?])
        };
        Structure {
            block_sizes: self.blocks.iter().map(Vec::len).collect(),
            view_blocks: self.view_blocks.iter().zip(&self.view_cameras).map(blocks_of).collect(),
            links: self.priors.iter().filter_map(link).collect(),
        }
    }

    pub fn parameters_of(&self, block: usize) -> &[usize] {
        &self.blocks[block]
    }

    /// Of the values for all parameters of a pose or a camera, those of one block, times `factor`.
    #[inline(always)]
    pub fn gather(&self, block: usize, values: &[f64], factor: f64) -> Row {
        let free = &self.blocks[block];
        std::array::from_fn(|lane| free.get(lane).map_or(0.0, |&index| values[index] * factor))
    }

    /// Adds the steps of `blocks` to the values of their pose or camera.
    fn add_step(&self, blocks: &Range<usize>, step: &[Row], values: &mut [f64]) {
        for block in blocks.clone() {
            for (&index, change) in self.blocks[block].iter().zip(step[block]) {
                values[index] += change;
            }
        }
    }
}

/// The poses and cameras at one step.
pub struct Parameters<'a> {
    pub unknowns: &'a Unknowns,
    pub poses: Vec<Pose>,
    pub cameras: Vec<Camera>,
    lenses: Vec<Lens>,
}

impl<'a> Parameters<'a> {
    pub fn new(problem: &Problem, unknowns: &'a Unknowns) -> Self {
        let poses = problem.views.iter().map(|view| view.camera_from_world).collect();
        Self::from_values(unknowns, poses, problem.cameras.iter().map(|block| block.camera.clone()).collect())
    }

    fn from_values(unknowns: &'a Unknowns, poses: Vec<Pose>, cameras: Vec<Camera>) -> Self {
        Self { unknowns, poses, lenses: cameras.iter().map(Lens::new).collect(), cameras }
    }
}

impl Views<2> for Parameters<'_> {
    fn loss(&self) -> Loss {
        self.unknowns.loss
    }

    #[inline(always)]
    fn squared_residual(&self, view: usize, point: Vector3, [x, y]: [f64; 2]) -> Option<f64> {
        let [u, v] =
            self.lenses[self.unknowns.view_cameras[view]].project_point(self.poses[view].apply(point))?;
        Some((u - x) * (u - x) + (v - y) * (v - y))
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
        let root = weight.unwrap_or_else(|| unknowns.loss.weight(squared)).sqrt();

        let own = &unknowns.view_blocks[view];
        for (axis, residual) in residual.into_iter().enumerate() {
            let by_shift @ [dx, dy, dz] = times(projection.by_point[axis], root);
            let by_turn = cross(local, by_shift);
            let [first, second, third] = pose.rotation;
            term.residual[axis] = residual * root;
            term.by_point[axis] = std::array::from_fn(|i| dx * first[i] + dy * second[i] + dz * third[i]);
            let by_pose = [by_turn[0], by_turn[1], by_turn[2], dx, dy, dz, 0.0, 0.0];
            term.by_blocks[0][axis] = match own.clone().next() {
                Some(block) if unknowns.blocks[block].len() == BLOCK_SIZE => by_pose,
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
        Some(Self::from_values(unknowns, poses, cameras))
    }

    fn prior_cost(&self) -> f64 {
        self.unknowns.priors.iter().map(|prior| prior.linearize(self).cost()).sum()
    }

    fn add_priors(&self, pattern: &Pattern, system: &mut BlockSystem) {
        for prior in &self.unknowns.priors {
            prior.linearize(self).add_to(pattern, system);
        }
    }
}
