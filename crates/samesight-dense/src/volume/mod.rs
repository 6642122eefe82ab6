//! The cost volume: for each pixel of a reference and each of a run of inverse depths, how unlike other frames look there.

mod cpu;
#[cfg(test)]
pub(super) mod definition;
mod gpu;
pub(super) mod plan;

use std::fmt;

use rayon::prelude::*;
use samesight_device::{Backend, Cpu};

use super::frame::Frame;
use super::{DepthMap, RegulariserOptions, regulariser};
pub(super) use gpu::Slabs;
use plan::{COUNT_BITS, Shape};
use samesight_base::require;
use samesight_base::{Error, Result};
use samesight_device::Device;
use samesight_geometry::{Camera, Pose};
use samesight_vision::image::{ImageView, Pixel};

/// How two images are compared. Both costs are cut off, so that a frame in which a point is hidden has little say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cost {
    /// One less the zero-mean normalised correlation of 7x7 grey pixels, up to 0.8. Exposure does not matter.
    #[default]
    Windowed,
    /// The sum of one pixel's three differences in colour, up to 64. It needs many frames and a fixed exposure.
    PerPixel,
}

/// The nearest and the farthest z-depth that are tried, in the units of the poses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DepthRange {
    near: f64,
    far: f64,
}

impl DepthRange {
    /// `far` may be infinite.
    pub fn new(near: f64, far: f64) -> Result<Self> {
        let holds = (1e-30..1e30).contains(&near) && far > near;
        require(
            holds,
            "the depth range",
            format_args!("{near} to {far}"),
            "positive, with the nearer depth first",
        )?;
        Ok(Self { near, far })
    }

    /// The nearest depth.
    pub fn near(&self) -> f64 {
        self.near
    }

    /// The farthest depth.
    pub fn far(&self) -> f64 {
        self.far
    }
}

/// What a [`CostVolume`] holds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct VolumeOptions {
    /// The depths of the last and the first layer.
    pub range: DepthRange,
    /// The number of layers, from 16 to 1,024, evenly spaced in inverse depth. Each takes 4 bytes a pixel. Default 64.
    pub layers: usize,
    /// Default [`Cost::Windowed`].
    pub cost: Cost,
}

impl VolumeOptions {
    /// The defaults for this range.
    pub fn new(range: DepthRange) -> Self {
        Self { range, layers: 64, cost: Cost::default() }
    }

    /// Refuses an option that is out of range.
    pub fn check(&self) -> Result<()> {
        Self::check_layers(self.layers)
    }

    pub(super) fn check_layers(layers: usize) -> Result<()> {
        require((16..=1024).contains(&layers), "layers", layers, "from 16 to 1,024")
    }
}

pub(super) enum Voxels {
    Cpu(Cpu, Vec<i32>),
    Gpu(Slabs),
}

/// The evidence on one view's depth. It takes frames one at a time, and their order does not matter.
pub struct CostVolume {
    pub(super) reference: Frame,
    pub(super) camera_from_world: Pose,
    pub(super) cost: Cost,
    pub(super) shape: Shape,
    pub(super) voxels: Voxels,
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
    pub const MAX_FRAMES: usize = (1 << COUNT_BITS) - 1;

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
        let step = (1.0 / range.near - 1.0 / range.far) / (layers - 1) as f64;
        let shape = Shape { size: reference.size(), layers, inverse_depths: [1.0 / range.far, step] };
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
