use bytemuck::{Pod, Zeroable};

/// A feature's position in an image, as OpenCV states it. The centre of the first pixel is (0, 0).
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Keypoint {
    /// Pixels to the right.
    pub x: f32,
    /// Pixels down.
    pub y: f32,
    /// Diameter in pixels; for SIFT, twice the blob's sigma, and for ORB, the side of its patch.
    pub size: f32,
    /// Degrees in `[0, 360)`, from +x toward +y.
    pub angle: f32,
    /// The detector's strength in OpenCV's units: SIFT's contrast, or ORB's Harris measure.
    pub response: f32,
}
