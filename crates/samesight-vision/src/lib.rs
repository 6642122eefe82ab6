//! Work on pixels and descriptors: images, warps, features and matching. Use it through the `samesight` crate.
//!
//! Integer arithmetic defines every result, so CUDA, wgpu and the CPU give the same bits.

pub mod cuda;
mod error;
pub mod features;
#[rustfmt::skip]
#[cfg_attr(not(feature = "surf"), expect(dead_code, reason = "SURF's kernels are left out"))]
mod generated;
pub mod image;
pub mod matching;
pub mod retrieval;
#[cfg(test)]
mod testing;
pub mod warp;
