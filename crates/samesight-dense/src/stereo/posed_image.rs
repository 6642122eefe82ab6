//! What stereo takes of a view.

use samesight_geometry::{Camera, Pose};
use samesight_vision::image::ImageView;

/// An image whose pose is known.
#[derive(Clone, Copy, Debug)]
pub struct PosedImage<'a> {
    /// Red, green and blue.
    pub image: ImageView<'a, [u8; 3]>,
    /// A pinhole.
    pub camera: &'a Camera,
    /// Its pose.
    pub camera_from_world: Pose,
}
