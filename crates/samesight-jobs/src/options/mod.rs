//! The options of matching a folder, and the one way from names and values to any job's options.

mod cameras;
pub(crate) mod exclusions;
pub(crate) mod features;
mod from_names;
mod job;
mod origin;
mod pairs;
pub(crate) mod stored;
#[cfg(test)]
mod tests;

pub use cameras::{CameraOptions, CameraSharing};
pub use features::kind_tables;
pub use from_names::{FromNames, SingleTable, parse_flags};
pub(crate) use from_names::{invalid, is_given, rows_of};
pub(crate) use job::reader;
pub use job::{ExtractorOptions, JobOptions, PairOptions};
pub use origin::Origin;
pub use pairs::Pairs;
