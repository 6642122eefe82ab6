//! Where jobs keep their results: what may be overwritten, and what an earlier run has finished.

#[doc(hidden)]
pub mod database;
mod folder;
mod guard;
mod keys;
mod manifest;
mod scratch;
#[cfg(test)]
mod tests;

pub use folder::{Item, OutputFolder};
pub use guard::{Overwrite, check_new_database, refuse_foreign_poses, refuse_inputs, report_page};
pub use keys::{hash_of, stamp};
