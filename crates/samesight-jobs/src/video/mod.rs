//! From a video to photos, for `reconstruct` and `match`.
//!
//! `sample` describes each frame, `selection` chooses among them, and `frames` writes the chosen ones to a folder.
//! `project` fits the options of matching to that folder.

mod frames;
mod project;
mod sample;
mod selection;
mod summary;
#[cfg(test)]
mod tests;

pub(crate) use project::{JOB, StagedFrames, folder_beside};
pub use summary::{KeptFrame, VideoSummary};
