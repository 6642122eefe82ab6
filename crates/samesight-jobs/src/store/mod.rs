//! Where jobs keep their results: what may be overwritten, and what an earlier run has finished.

mod folder;
mod guard;
mod keys;
mod manifest;
pub(crate) mod scratch;

pub use folder::{Item, OutputFolder};
pub use guard::{Overwrite, refuse_foreign_poses, refuse_inputs, refuse_open_database, report_page};
pub use keys::{hash_of, stamp};
