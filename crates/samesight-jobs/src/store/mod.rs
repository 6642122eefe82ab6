//! Where jobs keep their results: what may be overwritten, and what an earlier run has finished.

mod aside;
#[doc(hidden)]
pub mod database;
mod finished;
mod folder;
mod guard;
mod keys;
mod manifest;
mod named;
mod scratch;
mod seal;
#[cfg(test)]
mod tests;

pub use aside::replace_together;
pub(crate) use finished::FinishedFolder;
pub use folder::{Item, OutputFolder, make_folder};
pub use guard::{Overwrite, check_new_database, refuse_inputs};
pub use keys::{hash_of, stamp};
pub use named::{OutputKind, check_model_folder, report_page};
pub(crate) use seal::{sealed, without_seal};
