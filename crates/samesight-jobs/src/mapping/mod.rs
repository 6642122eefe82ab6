//! `map`: a database of matches to models.
//!
//! A run reads the view graph, restores the earlier result if that still holds and else runs the mapper, writes what
//! is new aside, and then moves it into place.

mod colours;
mod input;
mod job;
mod options;
mod output;
mod summary;

pub(crate) use input::check_photos;
pub(crate) use job::MapJob;
pub use job::map_database;
pub use options::{ModelOptions, ReconstructOptions};
pub(crate) use output::Output;
pub use summary::MapSummary;
