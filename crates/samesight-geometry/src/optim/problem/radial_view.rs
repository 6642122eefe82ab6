//! The short path of a reprojection error: a view with a radial lens, on no rig. `schur/gpu/views.slang` has the same
//! operations in the same order.

use std::array::from_fn;

use super::unknowns::Unknowns;
use crate::camera::radial::RadialLens;
use crate::lens::Lens;
use crate::linear::{Vector3, cross, squared_distance, times};
use crate::optim::Loss;
use crate::optim::schur::{BLOCK_SIZE, Term};
use crate::{Camera, Pose};

/// The derivatives of one coordinate: the six by the pose, and then these.
const BY_FOCAL_LENGTH: u8 = 6;
const BY_PRINCIPAL_POINT: u8 = 7;
const BY_K1: u8 = 8;
const BY_NOTHING: u8 = 15;

pub struct RadialView {
    pose: Pose,
    lens: RadialLens,
    /// For each block and coordinate, the derivative that each lane holds.
    lanes: [[[u8; BLOCK_SIZE]; 2]; 2],
    /// Whether the first block is all of the pose, so that its lanes need no choosing.
    has_whole_pose: bool,
    has_second_block: bool,
}

impl RadialView {
    pub fn new(unknowns: &Unknowns, view: usize, pose: Pose, camera: &Camera, lens: &Lens) -> Option<Self> {
        let lens = lens.as_radial().filter(|_| unknowns.mounted[view].is_none())?;
        let focal_count = camera.model().focal_indices().len();
        let of_camera = |parameter: usize, axis: usize| match parameter.checked_sub(focal_count) {
            None if parameter == axis.min(focal_count - 1) => BY_FOCAL_LENGTH,
            Some(index) if index == axis => BY_PRINCIPAL_POINT,
            Some(index) if index >= 2 => BY_K1 + (index - 2) as u8,
            _ => BY_NOTHING,
        };
        let own = unknowns.view_blocks[view].clone();
        let mut lanes = [[[BY_NOTHING; BLOCK_SIZE]; 2]; 2];
        for (lanes, block) in lanes.iter_mut().zip(own.clone().chain(unknowns.camera_blocks_of(view))) {
            for (axis, lanes) in lanes.iter_mut().enumerate() {
                for (lane, &parameter) in lanes.iter_mut().zip(unknowns.parameters_of(block)) {
                    *lane = if own.contains(&block) { parameter as u8 } else { of_camera(parameter, axis) };
                }
            }
        }
        Some(Self {
            pose,
            lens,
            lanes,
            has_whole_pose: lanes[0][0] == [0, 1, 2, 3, 4, 5],
            has_second_block: own.len() + unknowns.camera_blocks_of(view).len() == 2,
        })
    }

    #[inline(always)]
    pub fn squared_residual(&self, point: Vector3, measured: [f64; 2]) -> Option<f64> {
        Some(squared_distance(self.lens.project(self.pose.apply(point))?.pixel, measured))
    }

    /// As [`Views::linearize`](crate::optim::schur::Views::linearize).
    #[inline(always)]
    pub fn linearize(
        &self,
        point: Vector3,
        measured: [f64; 2],
        loss: Loss,
        weight: Option<f64>,
        term: &mut Term<2>,
    ) -> bool {
        let local = self.pose.apply(point);
        let Some(projected) = self.lens.project(local) else { return false };
        let root = weight.unwrap_or_else(|| loss.weight(squared_distance(projected.pixel, measured))).sqrt();
        let by_local = self.lens.by_point(&projected);
        let [first, second, third] = self.pose.rotation;
        let mut derivatives = [0.0; 16];
        for axis in 0..2 {
            let by_shift @ [dx, dy, dz] = times(by_local[axis], root);
            let [tx, ty, tz] = cross(local, by_shift);
            let by_k1 = self.lens.focal[axis] * projected.r2 * projected.normalised[axis] * root;
            term.residual[axis] = (projected.pixel[axis] - measured[axis]) * root;
            term.by_point[axis] = from_fn(|i| first[i] * dx + second[i] * dy + third[i] * dz);
            derivatives[6..10].copy_from_slice(&[
                projected.distorted[axis] * root,
                root,
                by_k1,
                by_k1 * projected.r2,
            ]);
            let chosen = |derivatives: &[f64; 16], block: usize| {
                self.lanes[block][axis].map(|lane| derivatives[usize::from(lane % 16)])
            };
            let mut by_first = [tx, ty, tz, dx, dy, dz];
            if !self.has_whole_pose {
                derivatives[..6].copy_from_slice(&by_first);
                by_first = chosen(&derivatives, 0);
            }
            term.by_blocks[0][axis][..BLOCK_SIZE].copy_from_slice(&by_first);
            if self.has_second_block {
                term.by_blocks[1][axis][..BLOCK_SIZE].copy_from_slice(&chosen(&derivatives, 1));
            }
        }
        true
    }

    /// As `views.slang` reads it.
    pub fn device_values(&self) -> impl Iterator<Item = f64> {
        let packed =
            |lanes: &[u8; BLOCK_SIZE]| lanes.iter().rev().fold(0, |word, &lane| word << 4 | u32::from(lane));
        self.lens.device_values(&self.pose).chain(self.lanes.as_flattened().iter().map(packed).map(f64::from))
    }
}
