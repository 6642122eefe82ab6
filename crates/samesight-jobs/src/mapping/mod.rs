//! From a database of matches to models.

mod mapped;

pub use mapped::{LeftOutView, Mapped, MappedModel};
