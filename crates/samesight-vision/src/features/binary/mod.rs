//! ORB and LATCH in integers. They share their corners, their pyramid and the way that a patch is sampled.
//! `definition.rs` states the result plainly, and `cpu` and `gpu` reach it fast.
//!
//! | Stage | On the CPU | On a GPU |
//! |---|---|---|
//! | Pyramid and smoothing | `cpu/band.rs` | `gpu/level.slang` |
//! | FAST corners and Harris sums | `cpu/corners.rs` | `gpu/level.slang` |
//! | A corner's strength and position | `corner.rs` | `gpu/level.slang` |
//! | The strongest corners, and their spreading | `selection.rs` | `gpu/spread.slang`, `../gpu/sort.slang` |
//! | Orientation and descriptor | `cpu/describe.rs` | `gpu/describe.slang` |
//!
//! `plan.rs` turns the options and the pattern into tables, and `packed.rs` lays out a keypoint's bits.

mod corner;
mod cpu;
#[cfg(test)]
mod definition;
mod gpu;
mod options;
mod packed;
mod pattern;
mod plan;
mod selection;
#[cfg(test)]
mod tests;

pub use options::BinaryOptions;
pub use pattern::{BinaryKind, Pattern};

use std::sync::Arc;

use samesight_base::Result;
use samesight_device::{Cpu, Gpu};

use super::gpu::GpuEngine;
use super::handcrafted::{Algorithm, Handcrafted};
use super::packed::Packing;
use super::task::CpuEngine;
use super::{LatchKind, OrbKind};
use packed::PyramidScale;
use plan::Plan;

/// Oriented FAST corners, described by comparisons of two pixels (Rublee et al., 2011).
pub type Orb = Binary<OrbKind>;
/// The options of [`Orb`].
pub type OrbOptions = BinaryOptions<OrbKind>;
/// ORB's corners, described by comparisons of three patches (Levi and Hassner, 2016).
pub type Latch = Binary<LatchKind>;
/// The options of [`Latch`].
pub type LatchOptions = BinaryOptions<LatchKind>;

/// An extractor of binary features: [`Orb`] or [`Latch`].
///
/// Features come strongest first: by the Harris measure, times the fourth power of FAST score times size. With
/// `spread`, those that are the strongest of a larger area come before. A lower limit gives the first of the same
/// features.
///
/// The pattern follows each keypoint's size and angle, and edge pixels are repeated outward. Sizes count from 15.5
/// pixels up to 44 of the 32nd level's, which is about 12,000 by default. Describing its own keypoints gives what
/// `extract` does.
pub type Binary<K> = Handcrafted<BinaryOptions<K>>;

impl<K: BinaryKind> Algorithm for BinaryOptions<K> {
    type Kind = K;
    const REVISION: u32 = 1;
    const MAGNIFICATION: f32 = 1.0;

    fn descriptor_kind(&self) -> K {
        self.pattern.kind()
    }

    fn packing(&self) -> Arc<dyn Packing> {
        Arc::new(PyramidScale::new(self.scale_factor))
    }

    fn cpu_engine(&self, cpu: &Cpu) -> Box<dyn CpuEngine> {
        Box::new(cpu::Engine::new(cpu, Plan::new(self)))
    }

    fn gpu_engine(&self, gpu: &Gpu) -> Result<Box<dyn GpuEngine>> {
        Ok(Box::new(gpu::Engine::new(gpu, Plan::new(self))?))
    }
}
