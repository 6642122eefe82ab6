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

pub use folder::{Item, OutputFolder, make_folder};
pub use guard::{Overwrite, check_new_database, refuse_inputs, report_page};
pub use keys::{hash_of, stamp};
