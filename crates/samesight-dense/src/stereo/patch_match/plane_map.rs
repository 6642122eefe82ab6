//! What the photometric pass gives a view, and what its neighbours' geometric passes read.

use samesight_base::{Error, Result};
use samesight_geometry::{Camera, Pose};
use samesight_vision::image::ImageView;

use super::plane::{Plane, Planes, slope_gain};
use super::pyramid::halved_camera;
use super::search::Settings;
use crate::generated::patch_match::TOP;
use crate::pinhole::{check_camera, check_size, image_size};
use crate::stereo::options::{DepthRange, RegulariserOptions};
use crate::stereo::posed_image::PosedImage;

/// A plane for each 2x2 pixels of a view, from the images alone. Some are wrong; the geometric pass finds out which.
#[derive(Clone, Debug, PartialEq)]
pub struct PlaneMap {
    pub(super) camera: Camera,
    pub(super) camera_from_world: Pose,
    pub(super) settings: Settings,
    pub(super) planes: Planes,
    pub(super) at_limits: [f64; 2],
    pub(super) doubts: Vec<String>,
}

/// The range, whether it was given, the smoothness, the fractions at the limits, and the doubts.
type Header = ([f64; 2], bool, f64, [f64; 2], Vec<String>);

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

    pub(super) fn check_view(&self, view: PosedImage) -> Result<()> {
        if self.camera == *view.camera && self.camera_from_world == view.camera_from_world {
            return Ok(());
        }
        Err(Error::InvalidInput("a view's planes were found with another camera or pose".into()))
    }

    /// For a work file. Only the same [`REVISION`](crate::REVISION) reads it.
    pub fn to_bytes(&self) -> Vec<u8> {
        let Settings { range, is_range_given, smoothness } = self.settings;
        let header: Header =
            ([range.near(), range.far()], is_range_given, smoothness, self.at_limits, self.doubts());
        let header = postcard::to_stdvec(&header).unwrap_or_default();
        [&header, bytemuck::cast_slice(&self.planes.pixels)].concat()
    }

    /// Reads what [`to_bytes`](Self::to_bytes) gave for a view with this camera and pose.
    pub fn from_bytes(camera: &Camera, camera_from_world: Pose, bytes: &[u8]) -> Result<Self> {
        check_camera(camera)?;
        let unfit = || Error::InvalidInput("the bytes are not the planes of a view with this camera".into());
        let (([near, far], is_range_given, smoothness, at_limits, doubts), planes): (Header, _) =
            postcard::take_from_bytes(bytes).map_err(|_| unfit())?;
        let halved = halved_camera(camera)?;
        let size = image_size(&halved);
        if planes.len() != size[0] * size[1] * size_of::<Plane>() {
            return Err(unfit());
        }
        let pixels: Vec<Plane> = bytemuck::pod_collect_to_vec(planes);
        RegulariserOptions { smoothness, ..Default::default() }.check()?;
        if !pixels.iter().all(|plane| (-1..=TOP).contains(&plane.inverse_depth)) {
            return Err(unfit());
        }
        Ok(Self {
            camera: camera.clone(),
            camera_from_world,
            settings: Settings { range: DepthRange::new(near, far)?, is_range_given, smoothness },
            at_limits,
            planes: Planes { size, slope_gain: slope_gain(halved.intrinsics()[0]), pixels },
            doubts,
        })
    }
}
