//! `map`: a database of matches to models.
//!
//! A run reads its `input`, and restores the earlier result if that still holds. Else it chooses the `start`, puts the
//! positions and control points into one world (`site`), runs the mapper and measures what it gives (`outcome`), writes
//! that aside, and then moves it into place.

mod basis;
mod colours;
mod exports;
mod given;
mod input;
mod job;
mod kept;
mod offload;
mod options;
mod outcome;
mod output;
mod site;
mod start;
mod summary;
mod world;

pub(crate) use input::{check_count, check_photos};
pub(crate) use job::MapJob;
pub use job::map_database;
pub use options::{GeoreferenceBy, ModelOptions};
pub(crate) use output::Output;
pub use summary::MapSummary;
pub(crate) use world::up_direction;
