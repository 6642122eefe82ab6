//! Which images look alike, for choosing the pairs that are worth matching.
//!
//! [`Retriever`] scores pairs of images, and [`Neighbours`] and [`SpanningEdges`] pick the best from its stream.

mod selection;
mod similarity;

pub use selection::{Neighbours, SpanningEdges};
pub use similarity::{Comparer, MAX_FEATURES, Retriever, ScoredPair};
