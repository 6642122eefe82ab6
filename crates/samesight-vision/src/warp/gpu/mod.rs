//! Warps on a GPU: where the images go, and on which stream. Work that does not fit goes in tiles.

mod images;
mod sample;
mod scale;

use std::collections::VecDeque;

use samesight_base::Result;
use samesight_device::{Buffer, Device, Gpu, Stream};

use super::Transform;
use super::operands::{Input, Output};
use super::positions::Positions;
use super::sampling::Sampling;
use super::taps::Scaling;
use crate::error::is_out_of_memory;
use crate::generated::WarpBuffers;
use crate::image::{Plane, PlaneMut, Shape};
use images::{download, fetch, upload, zeroed};
use sample::Warp;
use scale::Tables;

/// Enough for the levels of a pyramid in both directions.
const KEPT_TABLES: usize = 32;
/// Tiles shrink until they fit, but not below this many bytes.
const MIN_TILE_BYTES: usize = 16 << 10;

#[derive(Debug)]
pub(super) struct Engine {
    device: Device,
    gpu: Gpu,
    /// For a source, a map and a destination that are in host memory.
    staged: [Option<Buffer<u8>>; 3],
    /// For the sums between two passes: of calls that wait, and of those that only queue.
    partial: [Option<Buffer<u8>>; 2],
    tables: VecDeque<Tables>,
}

impl Engine {
    pub fn new(device: &Device, gpu: &Gpu) -> Self {
        Self {
            device: device.clone(),
            gpu: gpu.clone(),
            staged: Default::default(),
            partial: Default::default(),
            tables: VecDeque::new(),
        }
    }

    pub fn build_map(&self, transform: &Transform, map: &Buffer<u8>, shape: Shape) -> Result<()> {
        self.device.enqueue(&self.gpu, |stream| sample::build_map(stream, transform, map, shape))
    }

    pub fn sample(
        &mut self,
        source: Input,
        positions: Positions,
        sampling: &Sampling,
        mut target: Output,
    ) -> Result<()> {
        let warp = Warp::new(source.shape(), positions, sampling);
        let map = if let Positions::Map { map, .. } = positions { Some(map) } else { None };
        let shape = target.shape();
        let whole =
            run(&self.device, &self.gpu, &mut self.staged, source, map, &mut target, |stream, buffers| {
                warp.launch(stream, buffers, shape)
            });
        self.or_in_tiles(whole, source, map, target, |stream, source, map, target, max_bytes| {
            warp.run_in_tiles(stream, source, map, target, max_bytes)
        })
    }

    pub fn scale(&mut self, source: Input, scaling: Scaling, mut target: Output) -> Result<()> {
        let whole = self.scale_whole(source, scaling, &mut target);
        self.or_in_tiles(whole, source, None, target, |stream, source, _, target, max_bytes| {
            scale::run_in_tiles(stream, scaling, source, target, max_bytes)
        })
    }

    fn scale_whole(&mut self, source: Input, scaling: Scaling, target: &mut Output) -> Result<()> {
        let known = self
            .tables
            .iter()
            .position(|known| known.scaling == scaling)
            .and_then(|at| self.tables.remove(at));
        let upload = || self.device.run_apart(&self.gpu, |stream| Tables::upload(stream, scaling));
        self.tables.push_front(known.map_or_else(upload, Ok)?);
        self.tables.truncate(KEPT_TABLES);
        let tables = &self.tables[0];
        let partial = &mut self.partial[usize::from(is_resident(source, None, target))];
        let partial = tables.partial_bytes().map(|bytes| self.gpu.reserve(partial, bytes)).transpose()?;
        run(&self.device, &self.gpu, &mut self.staged, source, None, target, |stream, buffers| {
            tables.launch(stream, buffers.source, partial, buffers.target)
        })
    }

    /// If the `whole` did not fit, runs `tiles` from and to host memory, with the bytes that one buffer may take.
    fn or_in_tiles(
        &mut self,
        whole: Result<()>,
        source: Input,
        map: Option<Input>,
        target: Output,
        tiles: impl Fn(&mut Stream, Plane, Option<Plane>, PlaneMut, usize) -> Result<()>,
    ) -> Result<()> {
        if !whole.as_ref().is_err_and(is_out_of_memory) {
            return whole;
        }
        self.device.wait()?;
        *self = Self::new(&self.device, &self.gpu);
        self.device.run_apart(&self.gpu, |stream| {
            let mut source_copy = None;
            let mut map_copy = None;
            let mut target_copy = None;
            let source = fetch(stream, source, &mut source_copy)?;
            let map = map.map(|map| fetch(stream, map, &mut map_copy)).transpose()?;
            let (mut plane, resident) = match target {
                Output::Host(plane) => (plane, None),
                Output::Gpu(buffer, shape) => (target_copy.insert(zeroed(shape)?).plane_mut(), Some(buffer)),
            };
            let mut max_bytes =
                self.gpu.largest_buffer().min(self.gpu.budget().map_or(256 << 20, |budget| budget / 4));
            loop {
                match tiles(stream, source, map, plane.reborrow(), max_bytes) {
                    Err(error) if is_out_of_memory(&error) && max_bytes > MIN_TILE_BYTES => max_bytes /= 2,
                    outcome => break outcome?,
                }
            }
            resident.zip(target_copy).map_or(Ok(()), |(buffer, copy)| upload(stream, copy.plane(), buffer))
        })
    }
}

fn is_resident(source: Input, map: Option<Input>, target: &Output) -> bool {
    matches!((source, map, target), (Input::Gpu(..), None | Some(Input::Gpu(..)), Output::Gpu(..)))
}

/// Gives `launch` the buffers of the source, the map and the destination. Without a map, the source is bound in its place.
fn run(
    device: &Device,
    gpu: &Gpu,
    [staged_source, staged_map, staged_target]: &mut [Option<Buffer<u8>>; 3],
    source: Input,
    map: Option<Input>,
    target: &mut Output,
    launch: impl FnOnce(&mut Stream, WarpBuffers) -> Result<()>,
) -> Result<()> {
    fn buffer_of<'a>(
        gpu: &Gpu,
        input: Input<'a>,
        staged: &'a mut Option<Buffer<u8>>,
    ) -> Result<&'a Buffer<u8>> {
        match input {
            Input::Gpu(buffer, _) => Ok(buffer),
            Input::Host(plane) => Ok(gpu.reserve(staged, plane.shape.gpu_bytes())?),
        }
    }
    let from = buffer_of(gpu, source, staged_source)?;
    let by = map.map_or(Ok(from), |map| buffer_of(gpu, map, staged_map))?;
    let to = match target {
        Output::Gpu(buffer, _) => *buffer,
        Output::Host(plane) => gpu.reserve(staged_target, plane.shape.gpu_bytes())?,
    };
    let buffers = WarpBuffers { source: from, map: by, target: to };
    if is_resident(source, map, target) {
        return device.enqueue(gpu, |stream| launch(stream, buffers));
    }
    if matches!(
        (source, map, &*target),
        (Input::Gpu(..), ..) | (_, Some(Input::Gpu(..)), _) | (.., Output::Gpu(..))
    ) {
        device.wait()?;
    }
    device.run_apart(gpu, |stream| {
        for (input, buffer) in [(Some(source), from), (map, by)] {
            if let Some(Input::Host(plane)) = input {
                upload(stream, plane, buffer)?;
            }
        }
        launch(stream, buffers)?;
        match target {
            Output::Host(plane) => download(stream, to, plane.reborrow()),
            Output::Gpu(..) => Ok(()),
        }
    })
}
