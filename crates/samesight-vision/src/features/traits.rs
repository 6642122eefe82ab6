//! The two halves of extraction, and how any two are joined.

use samesight_base::Result;

use super::{DescriptorKind, Descriptors, Features, Keypoint};
use crate::image::ImageView;

/// Finds keypoints.
pub trait Detector {
    /// The side of the patch that is worth describing, in sizes of its keypoint: 1 for ORB, 2.8 for SURF, 6 for SIFT.
    fn magnification(&self) -> f32;

    /// The keypoints of `image`, best first. Where a `mask` of the same size is zero, none are taken.
    fn detect(&mut self, image: ImageView, mask: Option<ImageView>) -> Result<Vec<Keypoint>>;
}

/// Describes keypoints from any source.
pub trait Descriptor {
    /// What it makes.
    type Kind: DescriptorKind;

    /// The magnification of the detector whose sizes it expects.
    fn magnification(&self) -> f32;

    /// One descriptor for each keypoint, in their order. [`combine`] also converts their sizes for the descriptor.
    fn describe(&mut self, image: ImageView, keypoints: &[Keypoint]) -> Result<Descriptors<Self::Kind>>;
}

/// Describes one extractor's keypoints with another, over the patches that the first would have described.
///
/// ```
/// # use samesight_device::{Device, DeviceChoice};
/// # use samesight_vision::{features::*, image::Image};
/// # let device = Device::open(DeviceChoice::Cpu)?;
/// # let image = Image::from_fn(64, 64, |x, y| (x * y) as u8);
/// let mut sift = Sift::new(&device, SiftOptions::default())?;
/// let mut latch = Latch::new(&device, LatchOptions::default())?;
/// let features = combine(&mut sift, &mut latch, image.view(), None)?;
/// # assert!(!features.is_empty());
/// # Ok::<(), samesight_base::Error>(())
/// ```
pub fn combine<D: Descriptor + ?Sized>(
    detector: &mut (impl Detector + ?Sized),
    descriptor: &mut D,
    image: ImageView,
    mask: Option<ImageView>,
) -> Result<Features<D::Kind>> {
    let keypoints = detector.detect(image, mask)?;
    let descriptors = describe_resized(detector, descriptor, image, &keypoints)?;
    Features::new(keypoints, descriptors)
}

pub(super) fn describe_resized<D: Descriptor + ?Sized>(
    detector: &(impl Detector + ?Sized),
    descriptor: &mut D,
    image: ImageView,
    keypoints: &[Keypoint],
) -> Result<Descriptors<D::Kind>> {
    let factor = detector.magnification() / descriptor.magnification();
    let resize = |keypoint: &Keypoint| Keypoint { size: keypoint.size * factor, ..*keypoint };
    descriptor.describe(image, &keypoints.iter().map(resize).collect::<Vec<_>>())
}
