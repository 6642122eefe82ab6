//! A video to its frames' poses and a map.
//!
//! `job` has the steps. `tracking` pushes the frames through the tracker, and `checkpoints` stores its state on the way.
//! `names` says which files there may be, and `outputs` writes them: with `summary` for the report, `pictures` for a
//! video's keyframes, and `fusion` for the maps and the cloud.

mod checkpoints;
mod fusion;
mod job;
mod names;
mod options;
mod outputs;
mod pictures;
mod summary;
mod tracking;

pub use job::track_frames;
pub use options::TrackOptions;
