//! SURF in integers. The files in this folder state the result for one point, and `cpu` and `gpu` find the points fast.
//!
//! | Stage | On the CPU | On a GPU |
//! |---|---|---|
//! | Integral image | `../integral/mod.rs` | `../integral/integral.slang` |
//! | Peaks of the Hessian's determinant, and their fit | `cpu.rs`, `hessian.rs` | `gpu/detect.slang` |
//! | Orientation | `orientation.rs` | `gpu/describe.slang` |
//! | Descriptor | `descriptor.rs` | `gpu/describe.slang` |
//!
//! `plan.rs` turns the options into filters and tables, and `packed.rs` lays out a keypoint's bits.

mod cpu;
mod descriptor;
mod gpu;
mod hessian;
mod options;
mod orientation;
mod packed;
mod plan;
#[cfg(test)]
mod tests;

pub use options::SurfOptions;

use std::sync::Arc;

use samesight_base::Result;
use samesight_device::{Cpu, Gpu};

use super::SurfKind;
use super::gpu::GpuEngine;
use super::handcrafted::{Algorithm, Handcrafted};
use super::packed::Packing;
use super::task::CpuEngine;
use packed::SurfPacking;
use plan::Plan;

/// Speeded-up robust features (Bay et al., 2006), with OpenCV's conventions.
///
/// Features come strongest first, and ties go to the smaller y, then x. They have
/// [`laplacian_signs`](super::Features::laplacian_signs).
///
/// Unlike OpenCV's, it keeps the angles of the keypoints that it is given. One larger than 2,047 pixels is described at
/// that size. Describing its own keypoints gives what `extract` does, for sides up to 65,536 pixels.
pub type Surf = Handcrafted<SurfOptions>;

impl Algorithm for SurfOptions {
    type Kind = SurfKind;
    const REVISION: u32 = 1;
    const MAGNIFICATION: f32 = 2.8;

    fn descriptor_kind(&self) -> SurfKind {
        self.kind
    }

    fn packing(&self) -> Arc<dyn Packing> {
        Arc::new(SurfPacking)
    }

    fn cpu_engine(&self, cpu: &Cpu) -> Box<dyn CpuEngine> {
        Box::new(cpu::Engine::new(cpu, Plan::new(self)))
    }

    fn gpu_engine(&self, gpu: &Gpu) -> Result<Box<dyn GpuEngine>> {
        Ok(Box::new(gpu::Engine::new(gpu, Plan::new(self))?))
    }
}
