//! The cost volume: for each pixel of a reference and each of a run of inverse depths, how unlike other frames look there.

mod cpu;
#[cfg(test)]
pub(crate) mod definition;
mod gpu;
pub(crate) mod plan;

use std::fmt;

use rayon::prelude::*;
use samesight_device::{Backend, Cpu};

use super::options::MAX_FRAMES;
use super::regulariser;
use crate::frame::Frame;
use crate::{Cost, DepthMap, RegulariserOptions, VolumeOptions};
pub(crate) use gpu::Slabs;
use plan::Shape;
use samesight_base::{Error, Result};
use samesight_device::Device;
use samesight_geometry::{Camera, Pose};
use samesight_vision::image::{ImageView, Pixel};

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

fn host_voxels(shape: &Shape, tiles: usize) -> Result<Vec<i32>> {
    let count = tiles * shape.tile_voxels();
    let [width, height] = shape.size;
    let mut voxels = bytemuck::try_zeroed_vec(count).map_err(|()| {
        Error::InvalidInput(format!(
            "there is no memory for a cost volume of {width}x{height}x{}",
            shape.layers
        ))
    })?;
    // A fresh page that is read before it is written costs a second fault, which stops every core.
    voxels.par_chunks_mut(1 << 20).for_each(|part| part.fill(0));
    Ok(voxels)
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
        let step = (1.0 / range.near() - 1.0 / range.far()) / (layers - 1) as f64;
        let shape = Shape { size: reference.size(), layers, inverse_depths: [1.0 / range.far(), step] };
        let voxels = match device.backend() {
            Backend::Cpu(cpu) => Voxels::Cpu(cpu.clone(), host_voxels(&shape, shape.tiles())?),
            Backend::Gpu(gpu) => Voxels::Gpu(Slabs::new(device, gpu, &shape)?),
        };
        Ok(Self { reference, camera_from_world, cost, shape, voxels, frames: 0 })
    }

    /// Adds a frame's costs to the voxels that it sees. On a GPU this only queues the work.
    pub fn add(&mut self, frame: &Frame, camera_from_world: Pose) -> Result<()> {
        self.reference.device().require_same(frame.device(), "the frame")?;
        if self.frames == Self::MAX_FRAMES {
            return Err(Error::InvalidInput(format!(
                "a cost volume takes at most {} frames",
                Self::MAX_FRAMES
            )));
        }
        let frames = [&self.reference, frame];
        let forms = plan::forms(
            &self.shape,
            frames[0],
            frame,
            &(camera_from_world * self.camera_from_world.inverse()),
        );
        match &mut self.voxels {
            Voxels::Cpu(cpu, voxels) => cpu::add(cpu, &self.shape, self.cost, frames, &forms, voxels),
            Voxels::Gpu(slabs) => slabs.add(&self.shape, self.cost, frames, forms)?,
        }
        self.frames += 1;
        Ok(())
    }

    /// The number of frames added so far.
    pub fn frames(&self) -> usize {
        self.frames
    }

    /// The smooth depth that suits the costs best. More frames may be added afterwards.
    pub fn regularise(&mut self, options: &RegulariserOptions) -> Result<DepthMap> {
        regulariser::run(self, options)
    }
}

impl fmt::Debug for CostVolume {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "CostVolume({:?} of {} frames)", self.shape, self.frames)
    }
}
