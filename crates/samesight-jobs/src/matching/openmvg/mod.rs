//! The phases of the main job on openMVG's files.

mod features;
mod matches;

pub use features::compute_features;
pub use matches::{compute_matches, filter_matches};

pub use crate::verification::Model;
