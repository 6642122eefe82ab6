//! SIFT in integers. `definition.rs` states the result plainly, and `cpu` and `gpu` reach it fast.
//!
//! | Stage | On the CPU | On a GPU |
//! |---|---|---|
//! | Gaussian pyramid | `cpu/blur.rs` | `gpu/blur.slang` |
//! | Extrema of its differences | `cpu/extrema.rs` | `gpu/extrema.slang` |
//! | Sub-pixel fit, contrast and edge tests | `fit.rs` | `gpu/fit.slang` |
//! | Orientation | `cpu/orientation.rs` (histogram), `orientation.rs` (peaks) | `gpu/orientation.slang` |
//! | The strongest features | `tiling.rs`, `top_k.rs` | `../gpu/sort.slang`, `gpu/select.slang` |
//! | Descriptor | `cpu/descriptor.rs` | `gpu/descriptor.slang` |
//!
//! `plan.rs` turns the options into integers and tables, and `packed.rs` lays out a keypoint's bits.

mod cpu;
#[cfg(test)]
mod definition;
mod fit;
mod gpu;
mod options;
mod orientation;
mod packed;
mod plan;
#[cfg(test)]
mod tests;
mod tile;
mod tiling;
mod top_k;

pub use options::SiftOptions;

use std::sync::Arc;

use samesight_base::Result;
use samesight_device::{Cpu, Gpu};

use super::SiftKind;
use super::gpu::GpuEngine;
use super::handcrafted::{Algorithm, Handcrafted};
use super::packed::Packing;
use super::task::CpuEngine;
use packed::PyramidScale;
use plan::Plan;

/// Lowe's scale-invariant feature transform.
///
/// Features come strongest first, by response times size. Ties go to the smaller y, then x, in the octave's own
/// pixels; a point's orientations follow each other, strongest first.
///
/// Describing its own keypoints gives what `extract` does, for sides up to 32,768 pixels. A keypoint smaller than the
/// first octave holds (1.6 pixels if it is doubled, else 3.2) is described at that size.
pub type Sift = Handcrafted<SiftOptions>;

impl Algorithm for SiftOptions {
    type Kind = SiftKind;
    const REVISION: u32 = 1;
    /// A descriptor's four cells are each three sigmas wide, and a keypoint's size is two.
    const MAGNIFICATION: f32 = 6.0;

    fn descriptor_kind(&self) -> SiftKind {
        self.kind
    }

    fn packing(&self) -> Arc<dyn Packing> {
        Arc::new(PyramidScale::new(self))
    }

    fn cpu_engine(&self, cpu: &Cpu) -> Box<dyn CpuEngine> {
        Box::new(cpu::Engine::new(cpu, Plan::new(self)))
    }

    fn gpu_engine(&self, gpu: &Gpu) -> Result<Box<dyn GpuEngine>> {
        Ok(Box::new(gpu::Engine::new(gpu, Plan::new(self))?))
    }
}
