//! The tags that describe a camera, and what follows from them.

use super::orientation::Orientation;
use crate::Position;

/// The diagonal of a 36 x 24 mm frame, rounded as COLMAP rounds it.
const FULL_FRAME_DIAGONAL_MM: f64 = 43.27;

/// The EXIF tags that describe the camera. A tag that is missing, empty, zero or invalid is `None`.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Exif {
    /// The camera's maker.
    pub make: Option<String>,
    /// The camera's model.
    pub model: Option<String>,
    /// The focal length in millimetres.
    pub focal_mm: Option<f64>,
    /// The focal length in millimetres that has the same field of view on 35 mm film.
    pub focal_35mm: Option<f64>,
    /// Pixels per millimetre of sensor, at the recorded size.
    pub pixels_per_mm: Option<f64>,
    /// The width and height that the camera recorded.
    pub recorded_size: Option<[u32; 2]>,
    /// How the photo is meant to be viewed.
    pub orientation: Orientation,
    /// The GPS fix. A missing altitude counts as zero.
    pub position: Option<Position>,
    /// Whether it has a position, but its receiver had no fix.
    pub has_void_fix: bool,
    /// What was ignored, and why.
    pub invalid: Vec<String>,
}

impl Exif {
    /// The focal length in pixels of the photo at its present size: from the 35 mm equivalent, or else from
    /// the focal length and the sensor's resolution.
    pub fn focal_in_pixels(&self, width: usize, height: usize) -> Option<f64> {
        let width = width as f64;
        let height = height as f64;
        match self.focal_35mm {
            Some(focal) => Some(focal / FULL_FRAME_DIAGONAL_MM * libm::hypot(width, height)),
            None => Some(self.focal_mm? * self.pixels_per_mm? * self.scale_since_capture(width, height)?),
        }
    }

    /// Make, model, focal length and size as one text, or `None` if the tags do not identify a camera.
    pub fn camera_key(&self, width: usize, height: usize) -> Option<String> {
        self.focal_35mm.or(self.focal_mm)?;
        let make = self.make.as_ref()?;
        let model = self.model.as_ref()?;
        let [focal, equivalent] = [self.focal_mm, self.focal_35mm].map(Option::unwrap_or_default);
        Some(format!("{width}x{height}\n{focal} mm\n{equivalent} mm equivalent\n{make}\n{model}"))
    }

    /// `None` if the shape has changed, since a crop hides the scale. Sides go by length, as photos get turned.
    fn scale_since_capture(&self, width: f64, height: f64) -> Option<f64> {
        let Some([first, second]) = self.recorded_size else { return Some(1.0) };
        let scale = width.max(height) / f64::from(first.max(second));
        let shorter = scale * f64::from(first.min(second));
        ((width.min(height) - shorter).abs() <= 1.0 + 0.01 * shorter).then_some(scale)
    }
}
