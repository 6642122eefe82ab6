//! A volume on a GPU, in slabs of whole tiles. Slabs that do not fit wait in host memory, and pass through one buffer.
#![expect(unsafe_code, reason = "kernel launches")]

use std::ops::Range;

use samesight_device::{Buffer, DeviceError, Gpu, Stream};

use super::plan::{Forms, Shape};
use super::{Cost, host_voxels};
use crate::frame::Frame;
use crate::generated::{ADD_PIXEL_COSTS, ADD_WINDOWED_COSTS, CostParameters};
use samesight_base::Result;
use samesight_device::Device;

/// As in `costs.slang`.
const CHUNK: usize = 8;
/// So that the groups of a slab fit one launch.
const LARGEST_SLAB: usize = 512 << 20;

pub(crate) struct Slabs {
    resident: Vec<(Range<usize>, Buffer)>,
    waiting: Vec<(Range<usize>, Vec<i32>)>,
    passage: Option<Buffer>,
}

impl Slabs {
    /// They take at most half of a budget, which leaves the rest to the frames and the regulariser.
    pub fn new(device: &Device, gpu: &Gpu, shape: &Shape) -> Result<Self> {
        let tile_bytes = 4 * shape.tile_voxels();
        let room = gpu.budget().map_or(usize::MAX, |budget| budget / 2);
        let fits = shape.tiles().saturating_mul(tile_bytes) <= room;
        let each = (LARGEST_SLAB.min(gpu.largest_buffer()).min(if fits { room } else { room / 4 })
            / tile_bytes)
            .max(1);
        let ranges: Vec<_> =
            (0..shape.tiles()).step_by(each).map(|first| first..shape.tiles().min(first + each)).collect();
        let mut resident = Vec::new();
        for tiles in ranges.iter().take(if fits { usize::MAX } else { (room / (each * tile_bytes)).max(1) }) {
            match gpu.allocate(tiles.len() * tile_bytes) {
                Ok(buffer) => resident.push((tiles.clone(), buffer)),
                Err(DeviceError::OutOfMemory { .. }) if !resident.is_empty() => {
                    resident.truncate(resident.len().div_ceil(2));
                    break;
                }
                Err(error) => return Err(error.into()),
            }
        }
        let passage =
            if resident.len() < ranges.len() { resident.pop().map(|(_, buffer)| buffer) } else { None };
        let on_host = |tiles: &Range<usize>| Ok((tiles.clone(), host_voxels(shape, tiles.len())?));
        let waiting = ranges[resident.len()..].iter().map(on_host).collect::<Result<_>>()?;
        device
            .enqueue(gpu, |stream| Ok(resident.iter().try_for_each(|(_, buffer)| stream.clear(buffer))?))?;
        Ok(Self { resident, waiting, passage })
    }

    /// Of the slabs on the device, and of those in host memory.
    #[cfg(test)]
    pub fn counts(&self) -> [usize; 2] {
        [self.resident.len(), self.waiting.len()]
    }

    /// Lets `launch` read each slab in turn.
    pub fn read_each(
        &self,
        stream: &mut Stream,
        mut launch: impl FnMut(&mut Stream, &Range<usize>, &Buffer) -> Result<()>,
    ) -> Result<()> {
        self.resident.iter().try_for_each(|(tiles, buffer)| launch(stream, tiles, buffer))?;
        self.waiting.iter().zip(self.passage.iter().cycle()).try_for_each(|((tiles, voxels), passage)| {
            stream.write(passage, voxels)?;
            launch(stream, tiles, passage)
        })
    }

    pub(crate) fn add(
        &mut self,
        shape: &Shape,
        cost: Cost,
        [reference, frame]: [&Frame; 2],
        forms: Forms,
    ) -> Result<()> {
        let [width, height] = shape.size;
        let [across, down] = frame.size();
        let sizes = [width, height, across, down].map(|side| side as i32);
        let layers = shape.layers as u32;
        let device = reference.device();
        let gpu = reference.on_gpu().gpu();
        let kernel = match cost {
            Cost::Windowed => &ADD_WINDOWED_COSTS,
            Cost::PerPixel => &ADD_PIXEL_COSTS,
        };
        let launch = |stream: &mut Stream, tiles: &Range<usize>, voxels: &Buffer| {
            let parameters =
                CostParameters { forms, sizes, first_tile: tiles.start as u32, layers, ..Default::default() };
            let groups = (tiles.len() * shape.layers.div_ceil(CHUNK)) as u32;
            // SAFETY: `voxels` holds these tiles, and every pixel and place is clamped to its frame.
            Ok(unsafe {
                stream.launch_unnamed(
                    kernel,
                    groups,
                    &parameters,
                    [reference.on_gpu(), frame.on_gpu(), voxels],
                )
            }?)
        };
        device.enqueue(gpu, |stream| {
            self.resident.iter().try_for_each(|(tiles, buffer)| launch(stream, tiles, buffer))
        })?;
        self.waiting.iter_mut().zip(self.passage.iter().cycle()).try_for_each(|((tiles, voxels), passage)| {
            device.run_apart(gpu, |stream| {
                stream.write(passage, voxels)?;
                launch(stream, tiles, passage)?;
                let rows = bytemuck::cast_slice_mut(voxels).chunks_mut(4 * shape.tile_voxels());
                Ok(stream.read_rows(passage, 4 * shape.tile_voxels(), rows)?)
            })
        })
    }
}
