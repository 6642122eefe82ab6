//! What the Python and C bindings share. Their tests are its tests.

mod camera;
mod device;
mod dtam;
mod failure;
mod options;
pub mod process;
mod registration;

pub use camera::{camera_from_model_name, unknown_camera};
pub use device::{SharedDevice, lock};
pub use dtam::SharedDtam;
pub use failure::{Failure, FailureKind, Result};
pub use options::{DepthOptions, RgbdOptions, extractor_options, option_tables};
pub use registration::{RgbdRegistrar, Visit};
