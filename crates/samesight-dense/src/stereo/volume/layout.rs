//! The layout of a cost volume, and where its voxels fall in another frame.
//!
//! A volume is a run of tiles, each with all its layers in turn. A voxel's word holds the sum of its frames' costs,
//! which are bytes, above the number of frames that saw it.

use rayon::prelude::*;
use samesight_base::{Error, Result};
use samesight_geometry::linear::{apply, product};
use samesight_geometry::{Camera, Pose};

use crate::generated::stereo::{TILE, TILE_PIXELS};
use crate::pinhole::image_size;
use crate::sampling::{Projection, ray_from_offset, uvw_from_ray};

#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub size: [usize; 2],
    pub layers: usize,
    /// The inverse depth of the first layer, which is the farthest, and the step to the next.
    pub first_inverse_depth: f64,
    pub layer_step: f64,
}

impl Shape {
    /// The size in whole tiles' pixels.
    pub fn padded(&self) -> [usize; 2] {
        self.size.map(|side| side.next_multiple_of(TILE))
    }

    pub fn tiles(&self) -> usize {
        self.padded()[0] * self.padded()[1] / TILE_PIXELS
    }

    pub fn tile_voxels(&self) -> usize {
        self.layers * TILE_PIXELS
    }

    pub fn corner(&self, tile: usize) -> [usize; 2] {
        let tiles_x = self.padded()[0] / TILE;
        [tile % tiles_x * TILE, tile / tiles_x * TILE]
    }

    /// Some tiles in host memory.
    pub fn zeroed_voxels(&self, tiles: usize) -> Result<Vec<i32>> {
        let Self { size: [width, height], layers, .. } = self;
        let mut voxels = bytemuck::try_zeroed_vec(tiles * self.tile_voxels()).map_err(|()| {
            Error::InvalidInput(format!("there is no memory for a cost volume of {width}x{height}x{layers}"))
        })?;
        // A fresh page that is read before it is written costs a second fault, which stops every core.
        voxels.par_chunks_mut(1 << 20).for_each(|part| part.fill(0));
        Ok(voxels)
    }

    /// Takes a voxel's x, y, one and layer into a frame. The sums may wrap on the way, and end within ±2^30.
    pub fn projection(&self, reference: &Camera, frame: &Camera, frame_from_reference: &Pose) -> Projection {
        self.scaled_projection(reference, frame, frame_from_reference).0
    }

    /// The same, and the w of a voxel that is as deep in the frame as in the reference.
    pub fn scaled_projection(
        &self,
        reference: &Camera,
        frame: &Camera,
        frame_from_reference: &Pose,
    ) -> (Projection, f64) {
        // About the middle, the rounding of the factors adds up least.
        let middle = [self.size[0], self.size[1], 2, self.layers].map(|count| count / 2);
        let project = uvw_from_ray(frame.intrinsics(), image_size(frame));
        let rays = ray_from_offset(reference.intrinsics(), [middle[0], middle[1]]);
        let homography = product(&project, &product(&frame_from_reference.rotation, &rays));
        let epipole = apply(&project, frame_from_reference.translation);
        let middle_inverse_depth = self.first_inverse_depth + self.layer_step * middle[3] as f64;
        let exact: [[f64; 4]; 3] = std::array::from_fn(|row| {
            let [x, y, one] = homography[row];
            [x, y, one + epipole[row] * middle_inverse_depth, epipole[row] * self.layer_step]
        });
        let bound =
            |row: &[f64; 4]| row.iter().zip(middle).map(|(part, n)| part.abs() * n.max(1) as f64).sum();
        let scale = f64::from((1 << 30) - (1 << 16)) / exact.iter().map(bound).fold(0.0, f64::max);
        if !exact.as_flattened().iter().all(|part| (part * scale).is_finite()) {
            return (Projection::default(), 0.0);
        }
        let projection = exact.map(|row| {
            let [x, y, one, layer] = row.map(|part| libm::round(part * scale) as i64);
            let to_corner = x * middle[0] as i64 + y * middle[1] as i64 + layer * middle[3] as i64;
            [x, y, one - to_corner, layer].map(|part| part as i32)
        });
        (projection, scale)
    }
}
