//! One view as the caller gives it.

use samesight_base::{Error, Result};
use samesight_geometry::Camera;
use samesight_geometry::lens::Lens;
use samesight_vision::image::{Image, ImageView};

use super::dense::Pyramid;

/// Inverse depths have 15 bits, which sets the nearest depth.
const DEPTHS: std::ops::RangeInclusive<f32> = 0.2501..=100.0;

/// A colour image with its depth, ready for any device. Making one is host work, so do it on many threads.
#[derive(Clone, Debug)]
pub struct Frame {
    pub(super) camera: Camera,
    pub(super) grey: Image,
    /// In 1/m, or zero.
    pub(super) inverse_depth: Image<f32>,
    pub(super) pyramid: Pyramid,
}

impl Frame {
    /// `depth` is z in metres, on the colour's pixels. A value outside 0.25 to 100, such as zero or NaN, is unknown.
    /// The camera is a pinhole: [undistort](samesight_vision::warp::Warper::undistort) a lens's images first, the depth with
    /// the nearest pixel.
    pub fn new(colour: ImageView<[u8; 3]>, depth: ImageView<f32>, camera: &Camera) -> Result<Self> {
        let width = colour.width();
        let height = colour.height();
        for (what, other_width, other_height) in [
            ("the depth is", depth.width(), depth.height()),
            ("the camera's images are", camera.width(), camera.height()),
        ] {
            if (other_width, other_height) != (width, height) {
                return Err(Error::InvalidInput(format!(
                    "{what} {other_width}x{other_height}, but the colour is {width}x{height}"
                )));
            }
        }
        if !Lens::new(camera).is_pinhole() {
            return Err(Error::InvalidInput(format!(
                "the {:?} camera distorts; undistort its images first",
                camera.model()
            )));
        }
        let mut grey = Vec::with_capacity(width * height);
        let mut inverse = Vec::with_capacity(width * height);
        for (colours, depths) in colour.rows().zip(depth.rows()) {
            let luma = |&[red, green, blue]: &[u8; 3]| {
                (77 * u16::from(red) + 150 * u16::from(green) + 29 * u16::from(blue) + 128) >> 8
            };
            grey.extend(colours.iter().map(|colour| luma(colour) as u8));
            inverse.extend(depths.iter().map(|depth| if DEPTHS.contains(depth) { 1.0 / depth } else { 0.0 }));
        }
        let grey = Image::new(width, height, grey)?;
        let inverse_depth = Image::new(width, height, inverse)?;
        let pyramid = Pyramid::new(colour, &grey, &inverse_depth, camera.intrinsics());
        Ok(Self { camera: camera.clone(), grey, inverse_depth, pyramid })
    }
}
