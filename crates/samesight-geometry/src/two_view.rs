use super::lens::Lens;
use super::linear::{inverse, pull_back, transpose, unit};
use super::{Camera, Matrix3};

/// What relates two views, in COLMAP's classes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PairKind {
    /// An essential matrix explains the matches.
    Calibrated,
    /// A fundamental matrix explains the matches.
    Uncalibrated,
    /// A homography explains the matches: the scene is flat, or the camera only turned.
    PlanarOrPanoramic,
    /// The matches are a shift along the image borders, such as a date stamp.
    Watermark,
}

/// The verified relation of two views. Matrices take the first view's points to the second's.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TwoViewGeometry {
    /// The class of the pair.
    pub kind: PairKind,
    /// Indices of the correspondences that agree with it, ascending.
    pub inliers: Vec<u32>,
    /// `second' F first = 0`, in undistorted pixels. [`verify`](crate::verify) gives one wherever it gives E.
    pub fundamental: Option<Matrix3>,
    /// `second' E first = 0`, in normalised coordinates.
    pub essential: Option<Matrix3>,
    /// `second ~ H first`, in undistorted pixels.
    pub homography: Option<Matrix3>,
}

impl TwoViewGeometry {
    /// A relation with no matrices yet, for readers of stored results.
    pub fn new(kind: PairKind, inliers: Vec<u32>) -> Self {
        Self { kind, inliers, fundamental: None, essential: None, homography: None }
    }

    /// The same relation with the views swapped. A homography that has no inverse is dropped.
    #[must_use]
    pub fn reversed(self) -> Self {
        Self {
            fundamental: self.fundamental.as_ref().map(transpose),
            essential: self.essential.as_ref().map(transpose),
            homography: self.homography.as_ref().and_then(inverse),
            ..self
        }
    }
}

/// The fundamental matrix that an essential one implies between the undistorted pixels of two cameras, with a
/// Frobenius norm of one.
pub fn fundamental_from_essential(essential: &Matrix3, first: &Camera, second: &Camera) -> Matrix3 {
    unit(&pull_back(essential, &[first, second].map(|camera| Lens::new(camera).ray_from_pixel())))
}
