//! Keypoints and descriptors.
//!
//! [`Sift`], `Surf`, [`Orb`], [`Latch`] and [`Learned`] do everything in one call. The [`Detector`] and [`Descriptor`]
//! traits run the two halves apart, [`combine`] joins any two halves, and [`Extractor`] picks the kind at run time.

// An algorithm is a folder whose `mod.rs` lists its stages and their files: `sift`, `surf`, `binary` (ORB and LATCH)
// and `learned`. The first three have one interface, `handcrafted.rs`, and one way of using a GPU, `gpu`. SURF and the
// networks read their samples from `integral`.

mod angles;
mod binary;
mod descriptor_set;
mod descriptors;
mod extractor;
mod gpu;
mod handcrafted;
mod input;
mod integral;
mod keypoint;
mod kind;
mod learned;
mod packed;
mod resident;
mod rows;
mod scratch;
mod sift;
#[cfg(feature = "surf")]
mod surf;
mod task;
#[cfg(test)]
mod tests;
mod traits;
mod unit_length;

pub use binary::{Binary, BinaryKind, BinaryOptions, Latch, LatchOptions, Orb, OrbOptions, Pattern};
pub use descriptor_set::DescriptorSet;
pub use descriptors::{Descriptors, Features};
pub use extractor::{Extractor, FeatureOptions};
pub use handcrafted::Handcrafted;
pub use input::MAX_SIDE;
pub(crate) use input::mask_words;
pub use keypoint::Keypoint;
pub use kind::{
    AnyKind, DescriptorKind, Element, LatchKind, LearnedKind, OrbKind, RawBits, RawBytes, RawFloats,
    SiftKind, SurfKind,
};
pub use learned::{Architecture, Learned, LearnedOptions, Network, Tensor};
pub(crate) use packed::PackedKeypoint;
pub use resident::{ResidentDescriptors, ResidentFeatures};
pub(crate) use rows::{Format, ROW_BYTES, Row, Rows};
pub use sift::{Sift, SiftOptions};
#[cfg(feature = "surf")]
pub use surf::{Surf, SurfOptions};

pub use traits::{Descriptor, Detector, combine};
