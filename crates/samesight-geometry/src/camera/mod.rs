//! Cameras: where a point appears in an image, and where a pixel looks.

mod distortion;
mod ideal;
mod intrinsics;
mod jacobian;
#[doc(hidden)]
pub mod lens;
mod model;
#[doc(hidden)]
pub mod posed;
pub(crate) mod radial;

pub use intrinsics::Camera;
pub use jacobian::Projection;
use lens::Lens;
pub use model::{CameraModel, MAX_PARAMETERS};

impl Camera {
    /// The pixel that shows the point `(x / z, y / z)` of the camera's frame, or NaN if the lens has none for it.
    pub fn project(&self, normalised: [f64; 2]) -> [f64; 2] {
        Lens::new(self).project(normalised)
    }

    /// The pixel that shows a point of the camera's frame, if the lens can see it. Only a panorama, and a division
    /// model with a negative `k`, see points that are not in front. The pixel may lie outside the image.
    pub fn project_point(&self, point: [f64; 3]) -> Option<[f64; 2]> {
        Lens::new(self).project_point(point)
    }

    /// The pixel of [`project_point`](Self::project_point), bit for bit, with its derivatives. A panorama has none
    /// at its poles.
    pub fn project_with_jacobians(&self, point: [f64; 3]) -> Option<Projection> {
        Lens::new(self).project_with_jacobians(point)
    }

    /// The unit vector along which `pixel` looks: the inverse of [`project_point`](Self::project_point).
    pub fn ray(&self, pixel: [f64; 2]) -> Option<[f64; 3]> {
        Lens::new(self).ray(pixel)
    }

    /// The inverse of [`project`](Self::project). There is none for a pixel that looks 90 degrees or more
    /// off the axis, or that lies beyond where the distortion folds back.
    pub fn unproject(&self, pixel: [f64; 2]) -> Option<[f64; 2]> {
        Lens::new(self).unproject(pixel)
    }

    /// Where a pinhole of the same focal length and principal point would show `pixel`. Verified fundamental
    /// matrices and homographies act on these. A pixel of a panorama or a division lens that looks backwards goes
    /// where its opposite direction does, which lies on the same epipolar lines.
    pub fn undistort(&self, pixel: [f64; 2]) -> Option<[f64; 2]> {
        Some(Lens::new(self).undistort(pixel)?.0)
    }
}
