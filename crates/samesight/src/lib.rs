//! Computer vision for 3D reconstruction.

mod error;
pub mod features;
pub mod geometry;
pub mod image;
mod random;

pub use error::{Error, Result};
