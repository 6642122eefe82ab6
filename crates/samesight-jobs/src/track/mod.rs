//! A video's frames to their poses and a map.

mod fusion;
mod job;
mod options;
mod summary;
mod tracking;

pub use job::track_frames;
pub use options::TrackOptions;
pub use summary::{FramePose, TrackResult, TrackedFrame};
