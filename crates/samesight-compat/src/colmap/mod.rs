//! COLMAP's feature steps, and the way to the real program for all others.
//!
//! They only add to a database, whoever made it: a photo that has features and a pair that is verified stay as they are.

mod extraction;
mod extractor_flags;
mod flags;
mod matcher_flags;
mod matching;
mod real;
mod selection;
mod settings;
mod step;

pub use real::{find_colmap, run_colmap};
pub use step::{STEPS, Step};
