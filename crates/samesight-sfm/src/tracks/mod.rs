//! Tracks: how they are stored, how matches make them, and the few of them that suffice to find poses.

mod build;
mod by_view;
mod list;
mod selection;

pub use build::build_tracks;
pub use by_view::{ByView, Seen};
pub use list::{Feature, Measured, TrackList};
pub use selection::{grid_cell, select_tracks};
