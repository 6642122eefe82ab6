//! What the photometric pass gives a view, and what its neighbours' geometric passes read.

use samesight_base::{Error, Result};
use samesight_geometry::{Camera, Pose};
use samesight_vision::image::ImageView;

use super::plane::{Plane, Planes, slope_gain};
use super::pyramid::halved_camera;
use super::search::Limits;
use crate::pinhole::{check_camera, check_size, image_size};
use crate::stereo::options::DepthRange;

/// A plane for each 2x2 pixels of a view, from the images alone. Some are wrong; the geometric pass finds out which.
#[derive(Clone, Debug, PartialEq)]
pub struct PlaneMap {
    pub(super) camera: Camera,
    pub(super) camera_from_world: Pose,
    pub(super) limits: Limits,
    pub(super) planes: Planes,
    pub(super) doubts: Vec<String>,
}

/// The near and far limit, whether they were given, and the doubts.
type Header = ([f64; 2], bool, Vec<String>);

impl PlaneMap {
    /// Reasons, in words, to distrust the view's depth.
    pub fn doubts(&self) -> Vec<String> {
        self.doubts.clone()
    }

    /// Drops the planes where the `mask`, of the view's size, is 0.
    pub fn masked(mut self, mask: ImageView<u8>) -> Result<Self> {
        check_size("mask", mask, &self.camera)?;
        for (y, row) in self.planes.pixels.chunks_mut(self.planes.size[0]).enumerate() {
            let rows = [2 * y, (2 * y + 1).min(mask.height() - 1)].map(|y| mask.row(y).chunks(2));
            let [upper, lower] = rows;
            for (plane, (upper, lower)) in row.iter_mut().zip(upper.zip(lower)) {
                if upper.contains(&0) || lower.contains(&0) {
                    *plane = Plane::NONE;
                }
            }
        }
        Ok(self)
    }

    /// For a work file. Only the same [`REVISION`](crate::REVISION) reads it.
    pub fn to_bytes(&self) -> Vec<u8> {
        let Limits { likely, is_given } = self.limits;
        let header: Header = ([likely.near(), likely.far()], is_given, self.doubts());
        let header = postcard::to_stdvec(&header).unwrap_or_default();
        [&header, bytemuck::cast_slice(&self.planes.pixels)].concat()
    }

    /// Reads what [`to_bytes`](Self::to_bytes) gave for a view with this camera and pose.
    pub fn from_bytes(camera: &Camera, camera_from_world: Pose, bytes: &[u8]) -> Result<Self> {
        check_camera(camera)?;
        let unfit = || Error::InvalidInput("the bytes are not the planes of a view with this camera".into());
        let (([near, far], is_given, doubts), planes): (Header, _) =
            postcard::take_from_bytes(bytes).map_err(|_| unfit())?;
        let halved = halved_camera(camera)?;
        let size = image_size(&halved);
        if planes.len() != size[0] * size[1] * size_of::<Plane>() {
            return Err(unfit());
        }
        let pixels: Vec<Plane> = bytemuck::pod_collect_to_vec(planes);
        if !pixels.iter().all(|plane| (-1..=super::TOP).contains(&plane.inverse_depth)) {
            return Err(unfit());
        }
        Ok(Self {
            camera: camera.clone(),
            camera_from_world,
            limits: Limits { likely: DepthRange::new(near, far)?, is_given },
            planes: Planes { size, slope_gain: slope_gain(halved.intrinsics()[0]), pixels },
            doubts,
        })
    }
}
