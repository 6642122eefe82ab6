//! The whole loop on a video: `pipeline` starts from features and tracks each frame, `keyframe_map` adds keyframes as their
//! coverage falls, and `checkpoint` saves both.

mod checkpoint;
mod input;
mod keyframe;
mod keyframe_map;
mod options;
mod pipeline;

pub use keyframe::Keyframe;
pub use options::DtamOptions;
pub use pipeline::{Dtam, DtamResult};
