//! The free parameters of views and cameras, as blocks.

use std::ops::Range;

use super::blocks::{CameraBlock, ViewBlock};
use crate::optim::schur::{BLOCK_SIZE, Row, Structure};

/// What stays the same from step to step. Poses come first among the blocks, and then cameras.
#[derive(Clone, Debug)]
pub struct Unknowns {
    /// For each block, the indices of its parameters in their pose's step or their camera.
    blocks: Vec<Vec<usize>>,
    /// A view has one block, or none if it is constant.
    pub view_blocks: Vec<Range<usize>>,
    pub camera_blocks: Vec<Range<usize>>,
    pub view_cameras: Vec<usize>,
}

impl Unknowns {
    pub fn new(views: &[ViewBlock], cameras: &[CameraBlock]) -> Self {
        let mut blocks: Vec<Vec<usize>> = Vec::new();
        let mut add = |is_free: &[bool]| {
            let first = blocks.len();
            let free: Vec<usize> = (0..is_free.len()).filter(|&index| is_free[index]).collect();
            blocks.extend(free.chunks(BLOCK_SIZE).map(Vec::from));
            first..blocks.len()
        };
        let view_blocks = views.iter().map(|view| add(&view.is_free)).collect();
        let camera_blocks =
            cameras.iter().map(|block| add(&block.is_free[..block.camera.parameters().len()])).collect();
        Self {
            blocks,
            view_blocks,
            camera_blocks,
            view_cameras: views.iter().map(|view| view.camera).collect(),
        }
    }

    /// `linked` has the pairs of views that share a prior.
    pub fn structure(&self, linked: impl Iterator<Item = [usize; 2]>) -> Structure {
        let blocks_of = |(own, &camera): (&Range<usize>, &usize)| {
            own.clone().chain(self.camera_blocks.get(camera).cloned().unwrap_or_default()).collect()
        };
        let link = |views: [usize; 2]| {
            let [first, second] = views.map(|view| self.view_blocks[view].clone().next());
            Some([first?, second?])
        };
        Structure {
            block_sizes: self.blocks.iter().map(Vec::len).collect(),
            view_blocks: self.view_blocks.iter().zip(&self.view_cameras).map(blocks_of).collect(),
            links: linked.filter_map(link).collect(),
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
