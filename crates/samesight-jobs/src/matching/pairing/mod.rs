//! Which pairs are matched. The choice follows from the photos in the order of their names, and never from earlier results.

mod chooser;
mod schedule;
pub mod spatial;
mod top_features;

pub(crate) use chooser::read_named;
pub use chooser::{PairChooser, RetrievalRequest, following};
pub use schedule::{Chosen, Pairing};

/// Raised whenever the same photos get other pairs, so that shards of two releases are not merged.
pub(crate) const REVISION: u32 = 1;
