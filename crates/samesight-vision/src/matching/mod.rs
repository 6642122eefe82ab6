//! Exact matching of descriptors: bits by Hamming distance, and bytes and floats by Euclidean distance.
//!
//! The result is that of comparing every pair of rows, yet memory grows only with their number. Of equally near
//! rows, the one with the lower index wins.
//!
//! There are two searches. One keeps the two nearest rows and is the fastest; the other keeps a list of `candidates`
//! for each query and suits every element and question. `engine` chooses, and `cpu` and `gpu` each have both.

mod allowed;
mod angles;
mod candidates;
mod cpu;
mod engine;
mod found;
mod gpu;
mod matcher;
mod options;
#[cfg(test)]
mod tests;
mod thresholds;

pub use allowed::AllowedPairs;
pub use angles::AngleLimits;
#[doc(hidden)]
pub use cpu::multiply_only;
pub use found::{Match, Neighbour, TwoNearest};
pub use matcher::Matcher;
pub use options::MatchOptions;

/// Rises whenever a result's bits change.
pub const REVISION: u32 = 1;
