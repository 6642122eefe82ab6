//! Poses of a video's frames from features, where dense tracking has no map to work with.
//!
//! An [`Initialiser`] finds the first frames' poses and points, and [`register`] finds a frame among known points.

mod features;
mod hypothesis;
mod initialiser;
mod motion;
mod two_views;

pub use features::{FeatureMatch, FrameFeatures, FrameMatcher};
pub use hypothesis::register;
pub use initialiser::{Initialiser, PendingFrame, Start};
pub use motion::Motion;
