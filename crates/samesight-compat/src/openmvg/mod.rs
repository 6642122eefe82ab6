//! openMVG's feature steps, on its own files.

mod describer;
mod features;
mod filter;
mod folder;
mod matches;
mod pairs;

pub use describer::DescriberFlags;
pub use features::{Described, compute_features};
pub use filter::Filter;
pub use matches::{MatchFlags, Putative, compute_matches};
pub use pairs::generate_pairs;
pub use samesight_jobs::matching::Model;
