//! The cost volume: for each pixel of a reference and each of a run of inverse depths, how unlike other frames look there.

mod cpu;
#[cfg(test)]
pub mod definition;
mod gpu;
pub mod layout;
#[cfg(test)]
mod tests;

use std::fmt;

use samesight_base::{Error, Result};
use samesight_device::{Backend, Cpu, Device};
use samesight_geometry::{Camera, Pose};
use samesight_vision::image::{ImageView, Pixel};

use super::options::{Cost, MAX_FRAMES, VolumeOptions};
use crate::frame::Frame;
pub use gpu::Slabs;
use layout::Shape;

pub(crate) enum Voxels {
    Cpu(Cpu, Vec<i32>),
    Gpu(Slabs),
}

/// The evidence on one view's depth. It takes frames one at a time, and their order does not matter.
pub struct CostVolume {
    pub(crate) reference: Frame,
    pub(crate) camera_from_world: Pose,
    pub(crate) cost: Cost,
    pub(crate) shape: Shape,
    pub(crate) voxels: Voxels,
    frames: usize,
}

impl CostVolume {
    /// The most frames that a volume takes.
    pub const MAX_FRAMES: usize = MAX_FRAMES;

    /// An empty volume before a reference image. What does not fit a GPU is kept in host memory, which is slower.
    pub fn new<P: Pixel>(
        device: &Device,
        image: ImageView<P>,
        camera: &Camera,
        camera_from_world: Pose,
        options: &VolumeOptions,
    ) -> Result<Self> {
        options.check()?;
        let reference = Frame::new(device, image, camera)?;
        let VolumeOptions { range, layers, cost } = options.clone();
        let first_inverse_depth = 1.0 / range.far();
        let layer_step = (1.0 / range.near() - first_inverse_depth) / (layers - 1) as f64;
        let shape = Shape { size: reference.size(), layers, first_inverse_depth, layer_step };
        let voxels = match device.backend() {
            Backend::Cpu(cpu) => Voxels::Cpu(cpu.clone(), shape.zeroed_voxels(shape.tiles())?),
            Backend::Gpu(gpu) => Voxels::Gpu(Slabs::new(device, gpu, &shape)?),
        };
        Ok(Self { reference, camera_from_world, cost, shape, voxels, frames: 0 })
    }

    /// Adds a frame's costs to the voxels that it sees. On a GPU this only queues the work.
    pub fn add(&mut self, frame: &Frame, camera_from_world: Pose) -> Result<()> {
        self.reference.device.require_same(&frame.device, "the frame")?;
        if self.frames == MAX_FRAMES {
            return Err(Error::InvalidInput(format!("a cost volume takes at most {MAX_FRAMES} frames")));
        }
        let frames = [&self.reference, frame];
        let frame_from_reference = camera_from_world * self.camera_from_world.inverse();
        let projection =
            self.shape.projection(self.reference.camera(), frame.camera(), &frame_from_reference);
        match &mut self.voxels {
            Voxels::Cpu(cpu, voxels) => cpu::add(cpu, &self.shape, self.cost, frames, &projection, voxels),
            Voxels::Gpu(slabs) => slabs.add(&self.shape, self.cost, frames, projection)?,
        }
        self.frames += 1;
        Ok(())
    }

    /// The number of frames added so far.
    pub fn frames(&self) -> usize {
        self.frames
    }
}

impl fmt::Debug for CostVolume {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "CostVolume({:?} of {} frames)", self.shape, self.frames)
    }
}
