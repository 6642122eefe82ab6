//! The options that a project remembers from one run to the next. Their declarations mark them `remembered`.
//!
//! Most are read back from the `settings` that are stored with the results, whichever release or step wrote them. One
//! further setting, the `record`, has the rest, which are mostly paths. `recall` joins both with the options of a run.

mod location;
mod recall;
mod record;
mod settings;

pub(crate) use location::{Location, folder_of};
pub(crate) use recall::{note_kept, recall};
pub(crate) use record::MEMORY;
pub use record::Memory;
pub use settings::MIXED;
