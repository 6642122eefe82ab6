//! Which pairs are matched. The choice follows from the photos in the order of their names, and never from earlier results.
//!
//! `PairChooser::choose` in `chooser.rs` makes it, and `schedule.rs` orders the pairs so that their features stay in the cache.
//! A change that gives the same photos other pairs must raise `PAIRING_REVISION` in `options/stored.rs`.

mod chooser;
mod finished;
mod schedule;
pub mod spatial;
mod top_features;

pub(crate) use chooser::read_named;
pub use chooser::{PairChooser, RetrievalRequest, following};
pub(crate) use finished::PairingState;
pub use schedule::{Chosen, Pairing};
