//! The layout of a cost volume, and where its voxels fall in another frame.
//!
//! A volume is a run of tiles, each with all its layers in turn. A voxel's word holds the sum of its frames' costs,
//! which are bytes, above the number of frames that saw it.

use crate::frame::Frame;
use crate::sampling::{forms_from_ray, ray_from_offset};
use samesight_geometry::Pose;
use samesight_geometry::linear::{apply, product};

pub(crate) const TILE: usize = 32;
pub(crate) const TILE_PIXELS: usize = TILE * TILE;
/// 4,095 frames of cost 255 fill the other 20.
pub(crate) const COUNT_BITS: u32 = 12;
/// A window reaches this far from its middle.
pub(crate) const REACH: usize = 3;
pub(crate) const WINDOW: i32 = 49;
/// A variance of two grey levels squared, added to both windows and to their covariance. Two plain windows are then alike,
/// and a plain one is unlike an edge. Spreads are below 2^26 with it.
pub(crate) const NOISE: i32 = 2 * WINDOW * WINDOW;
/// A correlation of one counts this much. The cost is what it lacks of that, and stops at 255, which is 0.8.
pub(crate) const FULL_CORRELATION: i32 = 319;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    pub size: [usize; 2],
    pub layers: usize,
    /// The inverse depth of the first layer, which is the farthest, and the step to the next.
    pub inverse_depths: [f64; 2],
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
        let across = self.padded()[0] / TILE;
        [tile % across * TILE, tile / across * TILE]
    }
}

/// U, V and W, each as factors of x, y, one and the layer. Their sums may wrap on the way, and end within ±2^30.
pub(crate) type Forms = [[i32; 4]; 3];

pub(crate) fn forms(shape: &Shape, reference: &Frame, frame: &Frame, frame_from_reference: &Pose) -> Forms {
    // About the middle, the rounding of the factors adds up least.
    let middle = [shape.size[0], shape.size[1], 2, shape.layers].map(|count| count / 2);
    let project = forms_from_ray(frame.camera().intrinsics(), frame.size());
    let rays = ray_from_offset(reference.camera().intrinsics(), [middle[0], middle[1]]);
    let turn = product(&project, &product(&frame_from_reference.rotation, &rays));
    let shift = apply(&project, frame_from_reference.translation);
    let [farthest, step] = shape.inverse_depths;
    let exact: [[f64; 4]; 3] = std::array::from_fn(|row| {
        let [x, y, one] = turn[row];
        [x, y, one + shift[row] * (farthest + step * middle[3] as f64), shift[row] * step]
    });
    let bound = |form: &[f64; 4]| form.iter().zip(middle).map(|(part, n)| part.abs() * n.max(1) as f64).sum();
    let scale = f64::from((1 << 30) - (1 << 16)) / exact.iter().map(bound).fold(0.0, f64::max);
    if !exact.as_flattened().iter().all(|part| (part * scale).is_finite()) {
        return Forms::default();
    }
    exact.map(|form| {
        let [x, y, one, layer] = form.map(|part| libm::round(part * scale) as i64);
        let to_corner = x * middle[0] as i64 + y * middle[1] as i64 + layer * middle[3] as i64;
        [x, y, one - to_corner, layer].map(|part| part as i32)
    })
}
