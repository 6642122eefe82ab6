//! A volume on a GPU, in slabs of whole tiles. Slabs that do not fit stay in host memory, and pass through a staging buffer.
#![expect(unsafe_code, reason = "kernel launches")]

use std::ops::Range;

use samesight_base::Result;
use samesight_device::{Buffer, Device, DeviceError, Gpu, Stream};

use super::layout::Shape;
use crate::frame::Frame;
use crate::generated::volume::GROUP_LAYERS;
use crate::generated::{ADD_PIXEL_COSTS, ADD_WINDOWED_COSTS, CostBuffers, CostParameters};
use crate::sampling::Projection;
use crate::stereo::options::Cost;

/// So that the groups of a slab fit one launch.
const MAX_SLAB_BYTES: usize = 512 << 20;

pub struct Slab<V> {
    tiles: Range<usize>,
    voxels: V,
}

pub struct Slabs {
    pub on_device: Vec<Slab<Buffer<i32>>>,
    pub on_host: Vec<Slab<Vec<i32>>>,
    /// There is one if any slab is on the host.
    staging: Option<Buffer<i32>>,
}

impl Slabs {
    /// They take at most half of a budget, which leaves the rest to the frames and the regulariser.
    pub fn new(device: &Device, gpu: &Gpu, shape: &Shape) -> Result<Self> {
        let tile_bytes = size_of::<i32>() * shape.tile_voxels();
        let room = gpu.budget().map_or(usize::MAX, |budget| budget / 2);
        let fits = shape.tiles().saturating_mul(tile_bytes) <= room;
        let slab_bytes = MAX_SLAB_BYTES.min(gpu.largest_buffer()).min(if fits { room } else { room / 4 });
        let slab_tiles = (slab_bytes / tile_bytes).max(1);
        let max_on_device = if fits { usize::MAX } else { (room / (slab_tiles * tile_bytes)).max(1) };
        let ranges =
            (0..shape.tiles()).step_by(slab_tiles).map(|first| first..shape.tiles().min(first + slab_tiles));
        let mut on_device = Vec::new();
        for tiles in ranges.clone().take(max_on_device) {
            match gpu.buffer(tiles.len() * shape.tile_voxels()) {
                Ok(voxels) => on_device.push(Slab { tiles, voxels }),
                Err(DeviceError::OutOfMemory { .. }) if !on_device.is_empty() => {
                    on_device.truncate(on_device.len().div_ceil(2));
                    break;
                }
                Err(error) => return Err(error.into()),
            }
        }
        let staging =
            if on_device.len() < ranges.len() { on_device.pop().map(|slab| slab.voxels) } else { None };
        let mut on_host = Vec::new();
        for tiles in ranges.skip(on_device.len()) {
            on_host.push(Slab { voxels: shape.zeroed_voxels(tiles.len())?, tiles });
        }
        device
            .enqueue(gpu, |stream| Ok(on_device.iter().try_for_each(|slab| stream.clear(&slab.voxels))?))?;
        Ok(Self { on_device, on_host, staging })
    }

    /// Lets `launch` read each slab in turn.
    pub fn read_each(
        &self,
        stream: &mut Stream,
        mut launch: impl FnMut(&mut Stream, &Range<usize>, &Buffer<i32>) -> Result<()>,
    ) -> Result<()> {
        for slab in &self.on_device {
            launch(stream, &slab.tiles, &slab.voxels)?;
        }
        let Some(staging) = &self.staging else { return Ok(()) };
        for slab in &self.on_host {
            stream.upload(staging, &slab.voxels)?;
            launch(stream, &slab.tiles, staging)?;
        }
        Ok(())
    }

    pub fn add(
        &mut self,
        shape: &Shape,
        cost: Cost,
        [reference, frame]: [&Frame; 2],
        projection: Projection,
    ) -> Result<()> {
        let [width, height] = shape.size;
        let [frame_width, frame_height] = frame.size();
        let sizes = [width, height, frame_width, frame_height].map(|side| side as i32);
        let layers = shape.layers as u32;
        let device = &reference.device;
        let gpu = reference.on_gpu().gpu();
        let kernel = match cost {
            Cost::Windowed => &ADD_WINDOWED_COSTS,
            Cost::PerPixel => &ADD_PIXEL_COSTS,
        };
        let launch = |stream: &mut Stream, tiles: &Range<usize>, voxels: &Buffer<i32>| {
            let parameters = CostParameters {
                projection,
                sizes,
                first_tile: tiles.start as u32,
                layers,
                ..Default::default()
            };
            let groups = tiles.len() as u32 * layers.div_ceil(GROUP_LAYERS);
            let buffers = CostBuffers { reference: reference.on_gpu(), frame: frame.on_gpu(), voxels };
            // SAFETY: `voxels` holds these tiles, and every pixel and position is clamped to its frame.
            Ok(unsafe { stream.launch(kernel, groups, &parameters, buffers) }?)
        };
        device.enqueue(gpu, |stream| {
            self.on_device.iter().try_for_each(|slab| launch(stream, &slab.tiles, &slab.voxels))
        })?;
        let Some(staging) = &self.staging else { return Ok(()) };
        let tile_bytes = size_of::<i32>() * shape.tile_voxels();
        for slab in &mut self.on_host {
            device.run_apart(gpu, |stream| {
                stream.upload(staging, &slab.voxels)?;
                launch(stream, &slab.tiles, staging)?;
                let tiles = bytemuck::cast_slice_mut(&mut slab.voxels).chunks_mut(tile_bytes);
                Ok(stream.read_rows(staging, tile_bytes, tiles)?)
            })?;
        }
        Ok(())
    }
}
