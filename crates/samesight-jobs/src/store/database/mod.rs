//! A COLMAP database as a job's store.

mod damage;
mod index;
mod logged_masks;
mod record;
mod run;
mod writer;

pub use damage::check_stored;
pub use index::{Entry, Ids, ImageIndex};
pub use logged_masks::LoggedMasks;
pub use record::{ImageMetadata, MaskKinds, Parts, Record, Source, Written, position_hash};
pub use run::{LoggedWarning, Run};
pub use writer::{Writer, WriterHandle, with_database};
