//! The free parameters of views and cameras, as blocks.

use std::ops::Range;

use super::blocks::{CameraBlock, Mounted, ViewBlock};
use crate::linear::{Vector3, cross, multiply, times};
use crate::optim::schur::{BLOCK_SIZE, Row, Structure};
use crate::{Pose, Projection};

/// What stays the same from step to step. Poses come first among the blocks, and then cameras.
#[derive(Clone, Debug)]
pub struct Unknowns {
    /// For each block, the indices of its parameters in their pose's step or their camera.
    blocks: Vec<Vec<usize>>,
    /// A view has one block, or none if it is constant or mounted.
    pub view_blocks: Vec<Range<usize>>,
    pub camera_blocks: Vec<Range<usize>>,
    pub view_cameras: Vec<usize>,
    /// By view.
    pub mounted: Vec<Option<Mounted>>,
}

impl Unknowns {
    pub fn new(views: &[ViewBlock], cameras: &[CameraBlock], on_rigs: &[Mounted]) -> Self {
        let mut mounted = vec![None; views.len()];
        for &on_rig in on_rigs {
            mounted[on_rig.view] = Some(on_rig);
        }
        let mut blocks: Vec<Vec<usize>> = Vec::new();
        let mut add = |is_free: &[bool]| {
            let first = blocks.len();
            let free: Vec<usize> = (0..is_free.len()).filter(|&index| is_free[index]).collect();
            blocks.extend(free.chunks(BLOCK_SIZE).map(Vec::from));
            first..blocks.len()
        };
        let view_blocks = views
            .iter()
            .zip(&mounted)
            .map(|(view, on_rig)| add(if on_rig.is_some() { &[] } else { &view.is_free }))
            .collect();
        let camera_blocks =
            cameras.iter().map(|block| add(&block.is_free[..block.camera.parameters().len()])).collect();
        Self {
            blocks,
            view_blocks,
            camera_blocks,
            view_cameras: views.iter().map(|view| view.camera).collect(),
            mounted,
        }
    }

    /// The blocks that move a view, ascending. A step of the one that is its frame's comes with the view's mount, across
    /// which it must be carried.
    pub fn pose_blocks(&self, view: usize) -> impl Iterator<Item = (usize, Option<usize>)> + Clone + use<> {
        let block_of = |view: usize| self.view_blocks[view].clone().next();
        let [frame, own] = match self.mounted[view] {
            Some(Mounted { frame, mount, .. }) => [
                block_of(frame).map(|block| (block, Some(mount))),
                block_of(mount).map(|block| (block, None)),
            ],
            None => [None, block_of(view).map(|block| (block, None))],
        };
        frame.into_iter().chain(own)
    }

    /// Those of a view's camera, if it has one.
    pub fn camera_blocks_of(&self, view: usize) -> Range<usize> {
        self.camera_blocks.get(self.view_cameras[view]).cloned().unwrap_or_default()
    }

    /// For each block that moves a view, the derivatives by it, given those by a step of the view's own pose.
    pub fn by_pose_blocks<const R: usize>(
        &self,
        view: usize,
        poses: &[Pose],
        by_pose: [[f64; 6]; R],
    ) -> impl Iterator<Item = (usize, [Row; R])> {
        self.pose_blocks(view).map(move |(block, mount)| {
            let by_step = mount.map_or(by_pose, |mount| multiply(&by_pose, &poses[mount].adjoint()));
            (block, by_step.map(|row| self.gather(block, &row, 1.0)))
        })
    }

    /// For each block of a view and of its camera, the derivatives of the projection of `local` by it, times `factor`.
    pub fn by_view_blocks(
        &self,
        view: usize,
        poses: &[Pose],
        local: Vector3,
        projection: &Projection,
        factor: f64,
    ) -> impl Iterator<Item = (usize, [Row; 2])> {
        let by_pose = projection.by_point.map(|row| {
            let by_shift @ [dx, dy, dz] = times(row, factor);
            let [tx, ty, tz] = cross(local, by_shift);
            [tx, ty, tz, dx, dy, dz]
        });
        let by_camera = move |block: usize| {
            (block, projection.by_parameters.each_ref().map(|row| self.gather(block, row, factor)))
        };
        self.by_pose_blocks(view, poses, by_pose).chain(self.camera_blocks_of(view).map(by_camera))
    }

    /// `linked` has the pairs of views that share a prior. A view may be paired with itself.
    pub fn structure(&self, linked: impl Iterator<Item = [usize; 2]>) -> Structure {
        let blocks_of =
            |view: usize| self.pose_blocks(view).map(|(block, _)| block).chain(self.camera_blocks_of(view));
        let mut links = Vec::new();
        for [first, second] in linked {
            let blocks = blocks_of(first).chain(blocks_of(second));
            for row in blocks.clone() {
                links.extend(blocks.clone().filter(|&column| column < row).map(|column| [row, column]));
            }
        }
        Structure {
            block_sizes: self.blocks.iter().map(Vec::len).collect(),
            view_blocks: (0..self.view_blocks.len()).map(|view| blocks_of(view).collect()).collect(),
            links,
        }
    }

    #[inline(always)]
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
    pub fn add_step(&self, blocks: &Range<usize>, step: &[Row], values: &mut [f64]) {
        for block in blocks.clone() {
            for (&index, change) in self.blocks[block].iter().zip(step[block]) {
                values[index] += change;
            }
        }
    }
}
