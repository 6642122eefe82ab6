//! Depth maps for posed images, and the cloud that they agree on.

mod folder;
mod fusion;
mod job;
mod options;
mod stereo;
mod summary;
mod views;

pub use job::{Outputs, estimate_depth};
pub use options::DepthOptions;
pub use summary::{DepthResult, ViewDepth};
