//! Convolutional networks in 8-bit integers, with the same bits on every device. Use it through the `samesight` crate.
//!
//! [`quantise`] turns [`FloatLayer`]s into a [`Model`], which [`CpuModel`] and [`GpuModel`] run on batches of small
//! square images. The networks themselves, and what their outputs mean, belong to the caller.

mod cpu;
#[rustfmt::skip]
mod generated;
mod gpu;
mod layer;
mod model;
mod quantise;
mod shape;
#[cfg(test)]
mod tests;

pub use cpu::{Batch, CpuModel};
pub use gpu::GpuModel;
pub use model::Model;
pub use quantise::{FloatBranch, FloatLayer, quantise};
pub use shape::{Activation, INPUT_ZERO, InputLayout, Shape};
