//! Keypoints and descriptors.
//!
//! [`Sift`], `Surf`, [`Orb`], [`Latch`] and [`Learned`] do everything in one call. The [`Detector`] and [`Descriptor`]
//! traits run the two halves apart, [`combine`] joins any two halves, and [`Extractor`] picks the kind at run time.

mod angles;
mod binary;
mod descriptors;
mod extractor;
mod input;
mod integral;
mod keypoint;
mod kind;
mod learned;
mod resident;
mod rows;
mod sift;
mod sort;
#[cfg(feature = "surf")]
mod surf;
mod task;
mod unit_length;

pub use binary::{Binary, BinaryKind, BinaryOptions, Latch, LatchOptions, Orb, OrbOptions, Pattern};
pub use descriptors::{Descriptors, Features};
pub use extractor::{Extractor, FeatureOptions};
pub use input::MAX_SIDE;
pub(crate) use input::mask_words;
pub use keypoint::Keypoint;
pub use kind::{
    AnyKind, DescriptorKind, Element, LatchKind, LearnedKind, OrbKind, RawBits, RawBytes, RawFloats,
    SiftKind, SurfKind,
};
pub use learned::{Architecture, Learned, LearnedOptions, Network, Tensor};
pub use resident::{ResidentDescriptors, ResidentFeatures};
pub use rows::DescriptorSet;
pub(crate) use rows::{Format, ROW_BYTES, Row, Rows};
pub use sift::{Sift, SiftOptions};
#[cfg(feature = "surf")]
pub use surf::{Surf, SurfOptions};

use crate::image::ImageView;
use samesight_base::Result;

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

    /// One descriptor for each keypoint, in their order. [`combine`] also suits their sizes to the descriptor.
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
    let descriptors = describe_suited(detector, descriptor, image, &keypoints)?;
    Features::new(keypoints, descriptors)
}

fn describe_suited<D: Descriptor + ?Sized>(
    detector: &(impl Detector + ?Sized),
    descriptor: &mut D,
    image: ImageView,
    keypoints: &[Keypoint],
) -> Result<Descriptors<D::Kind>> {
    let factor = detector.magnification() / descriptor.magnification();
    let resize = |keypoint: &Keypoint| Keypoint { size: keypoint.size * factor, ..*keypoint };
    descriptor.describe(image, &keypoints.iter().map(resize).collect::<Vec<_>>())
}
