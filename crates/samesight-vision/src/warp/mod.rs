//! Warps, maps, resizing and undistortion, with a defined result for every input.
//!
//! An image cannot be its own destination:
//!
//! ```compile_fail,E0502
//! # use samesight_vision::{image::Image, warp::*};
//! # fn shift(warper: &mut Warper, right: &Transform, mut image: Image) {
//! warper.warp(&image, right, &WarpOptions::default(), &mut image);
//! # }
//! ```

mod cpu;
mod gpu;
mod operands;
mod options;
mod positions;
mod sampling;
mod taps;
#[cfg(test)]
mod tests;
mod transform;
mod undistortion;

use samesight_base::Result;
use samesight_device::{Backend, Cpu, Device};

use crate::error::ensure;
use crate::image::{Pixels, ResidentImage, Shape};
use positions::Positions;
use sampling::Sampling;
use taps::{Filter, Scaling};

pub use operands::{Destination, Source};
pub use options::{Border, Interpolation, WarpOptions};
pub use transform::Transform;
pub use undistortion::{UndistortOptions, Undistortion};

/// Raised whenever the bits of a result change.
pub const REVISION: u32 = 1;

/// The longest side of a source or a destination.
pub const MAX_SIDE: usize = crate::image::MAX_SIDE;

/// Runs warps on one device. The destination's size is the size of the result.
///
/// When all images of a call are resident on a GPU, the call only queues the work. The device keeps the work of all
/// warpers and threads in order, and whatever reads a result waits for it; see also [`Device::wait`].
#[derive(Debug)]
pub struct Warper {
    device: Device,
    engine: Engine,
}

#[derive(Debug)]
enum Engine {
    Cpu(Cpu),
    Gpu(Box<gpu::Engine>),
}

impl Warper {
    /// It allocates what it needs when it first needs it, and keeps that.
    pub fn new(device: &Device) -> Self {
        let engine = match device.backend() {
            Backend::Cpu(cpu) => Engine::Cpu(cpu.clone()),
            Backend::Gpu(gpu) => Engine::Gpu(Box::new(gpu::Engine::new(device, gpu))),
        };
        Self { device: device.clone(), engine }
    }

    /// An affine or perspective warp, or a rotation.
    pub fn warp<'a, P>(
        &mut self,
        source: impl Into<Source<'a, P>>,
        transform: &Transform,
        options: &WarpOptions,
        destination: impl Into<Destination<'a, P>>,
    ) -> Result<()> {
        self.sample(source.into(), Positions::Matrix(transform), options, destination.into())
    }

    /// Each pixel of `map`, which has the destination's size, holds the x and y at which to read the source.
    pub fn remap<'a, P>(
        &mut self,
        source: impl Into<Source<'a, P>>,
        map: impl Into<Source<'a, [f32; 2]>>,
        options: &WarpOptions,
        destination: impl Into<Destination<'a, P>>,
    ) -> Result<()> {
        let map = map.into().on(&self.device)?;
        self.sample(source.into(), Positions::Map { map, relative: false }, options, destination.into())
    }

    /// As [`remap`](Self::remap), with each pixel's own x and y added to its entry, as for optical flow.
    pub fn remap_relative<'a, P>(
        &mut self,
        source: impl Into<Source<'a, P>>,
        offsets: impl Into<Source<'a, [f32; 2]>>,
        options: &WarpOptions,
        destination: impl Into<Destination<'a, P>>,
    ) -> Result<()> {
        let map = offsets.into().on(&self.device)?;
        self.sample(source.into(), Positions::Map { map, relative: true }, options, destination.into())
    }

    /// Removes a lens's distortion. To keep a video on the device, upload [`Undistortion::offsets`] once, and call
    /// [`remap_relative`](Self::remap_relative).
    pub fn undistort<'a, P>(
        &mut self,
        source: impl Into<Source<'a, P>>,
        undistortion: &'a Undistortion,
        options: &WarpOptions,
        destination: impl Into<Destination<'a, P>>,
    ) -> Result<()> {
        let source = source.into();
        undistortion.check_source(source.input.shape())?;
        self.remap_relative(source, undistortion.offsets(), options, destination)
    }

    /// Scales the source to the destination's size, so that their outer edges meet.
    pub fn resize<'a, P>(
        &mut self,
        source: impl Into<Source<'a, P>>,
        interpolation: Interpolation,
        destination: impl Into<Destination<'a, P>>,
    ) -> Result<()> {
        self.scale(source.into(), Filter::Resize(interpolation), destination.into())
    }

    /// Blurs with (1 4 6 4 1) / 16, and keeps the even rows and columns. Each side is halved, rounded either way.
    pub fn pyramid_down<'a, P>(
        &mut self,
        source: impl Into<Source<'a, P>>,
        destination: impl Into<Destination<'a, P>>,
    ) -> Result<()> {
        self.scale(source.into(), Filter::PyramidDown, destination.into())
    }

    /// The step back. Each side is doubled, and may then be one shorter.
    pub fn pyramid_up<'a, P>(
        &mut self,
        source: impl Into<Source<'a, P>>,
        destination: impl Into<Destination<'a, P>>,
    ) -> Result<()> {
        self.scale(source.into(), Filter::PyramidUp, destination.into())
    }

    /// Fills `map` on the device with what [`Transform::map`] gives.
    pub fn build_map(&mut self, transform: &Transform, map: &mut ResidentImage<[f32; 2]>) -> Result<()> {
        self.device.require_same(&map.device, "the map")?;
        check_side(map.shape, "map")?;
        match (&mut map.pixels, &self.engine) {
            (Pixels::Gpu(buffer), Engine::Gpu(engine)) => engine.build_map(transform, buffer, map.shape)?,
            (Pixels::Host(image), _) => transform.fill_map(image),
            (Pixels::Gpu(_), Engine::Cpu(_)) => unreachable!("the map is on this device"),
        }
        Ok(())
    }

    fn sample<P>(
        &mut self,
        source: Source<P>,
        positions: Positions,
        options: &WarpOptions,
        target: Destination<P>,
    ) -> Result<()> {
        let source = source.on(&self.device)?;
        let target = target.on(&self.device)?;
        let from = source.shape();
        let to = target.shape();
        check_shapes(from, to)?;
        let sampling = Sampling::new(options, from.format, positions.is_affine())?;
        if let Positions::Map { map, .. } = positions {
            let Shape { width, height, .. } = map.shape();
            ensure!(
                (width, height) == (to.width, to.height),
                "the map is {width}x{height}, but the destination is {}x{}",
                to.width,
                to.height
            );
        }
        match &mut self.engine {
            _ if to.is_empty() => {}
            Engine::Cpu(cpu) => cpu::sample(cpu, source.on_cpu(), positions, &sampling, target.on_cpu()),
            Engine::Gpu(engine) => engine.sample(source, positions, &sampling, target)?,
        }
        Ok(())
    }

    fn scale<P>(&mut self, source: Source<P>, filter: Filter, target: Destination<P>) -> Result<()> {
        let source = source.on(&self.device)?;
        let target = target.on(&self.device)?;
        let scaling = Scaling { filter, from: source.shape(), to: target.shape() };
        check_shapes(scaling.from, scaling.to)?;
        scaling.check()?;
        match &mut self.engine {
            _ if scaling.to.is_empty() => {}
            Engine::Cpu(cpu) => {
                cpu.install(|| cpu::scale(cpu.level(), source.on_cpu(), filter, target.on_cpu()))
            }
            Engine::Gpu(engine) => engine.scale(source, scaling, target)?,
        }
        Ok(())
    }
}

fn check_side(Shape { width, height, .. }: Shape, what: &str) -> Result<()> {
    ensure!(
        width.max(height) <= MAX_SIDE,
        "the {what} is {width}x{height}, but warps take sides up to {MAX_SIDE}"
    );
    Ok(())
}

fn check_shapes(from: Shape, to: Shape) -> Result<()> {
    check_side(from, "source")?;
    check_side(to, "destination")?;
    ensure!(
        from.format == to.format,
        "the source's pixels are {}, but the destination's are {}",
        from.format,
        to.format
    );
    ensure!(
        !from.is_empty() || to.is_empty(),
        "the source is {}x{}, so it has no pixel to read",
        from.width,
        from.height
    );
    Ok(())
}
