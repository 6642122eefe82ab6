//! Keypoints and descriptors.
//!
//! [`Sift`] does everything in one call. The [`Detector`] and [`Descriptor`] traits run the two halves apart,
//! and [`Extractor`] picks the kind of feature at run time.

mod descriptors;
mod extractor;
mod keypoint;
mod kind;
mod resident;
mod sift;

pub use descriptors::{Descriptors, Features};
pub use extractor::{Extractor, FeatureOptions};
pub use keypoint::Keypoint;
pub use kind::{AnyKind, DescriptorKind, RawBytes, SiftKind};
pub(crate) use resident::Rows;
pub use resident::{ResidentDescriptors, ResidentFeatures};
pub use sift::{Sift, SiftOptions};

use crate::Result;
use crate::image::ImageView;

/// The bytes of one descriptor on a device. Shorter ones are padded with zeros, which changes no distance.
pub(crate) const ROW_BYTES: usize = 128;
pub(crate) type Row = [u8; ROW_BYTES];

/// Finds keypoints.
pub trait Detector {
    /// The keypoints of `image`, strongest first. Where a `mask` of the same size is zero, none are taken.
    fn detect(&mut self, image: ImageView, mask: Option<ImageView>) -> Result<Vec<Keypoint>>;
}

/// Describes keypoints from any source.
pub trait Descriptor {
    /// What it makes.
    type Kind: DescriptorKind;

    /// One descriptor for each keypoint, in their order.
    fn describe(&mut self, image: ImageView, keypoints: &[Keypoint]) -> Result<Descriptors<Self::Kind>>;
}
