//! The regulariser on a GPU. The host waits once, for the result.
#![expect(unsafe_code, reason = "kernel launches")]

use std::ops::Range;

use samesight_base::Result;
use samesight_device::Stream;

use super::schedule::{ITERATIONS, Schedule, Step};
use crate::frame::Frame;
use crate::generated::regulariser::{INNER_BLOCKS, LAUNCH_ITERATIONS};
use crate::generated::stereo::TILE_PIXELS;
use crate::generated::{
    ColumnParameters, RATE_DEPTHS, RateDepthsBuffers, SEARCH_DEPTHS, SMOOTH_DEPTHS, START_DEPTHS,
    SearchDepthsBuffers, SmoothBuffers, SmoothParameters, StartDepthsBuffers,
};
use crate::stereo::volume::Slabs;

const MAX_GROUPS: usize = 1 << 15;

pub fn solve(schedule: &Schedule, reference: &Frame, slabs: &Slabs) -> Result<Vec<i32>> {
    let &Schedule { shape, shift, prior, peak_radius, .. } = schedule;
    let gpu = reference.on_gpu().gpu();
    let plane = shape.tiles() * TILE_PIXELS;
    let state = &gpu.buffer(2 * plane)?;
    let next = &gpu.buffer(2 * plane)?;
    let fixed = &gpu.buffer(3 * plane)?;
    let weights = &gpu.buffer(schedule.links.len())?;
    // The three kernels take a pixel to a thread, in groups of one size.
    let groups = |tiles: &Range<usize>| (tiles.len() * TILE_PIXELS) as u32 / START_DEPTHS.code.threads;
    let parameters = |tiles: &Range<usize>, Step { gap_scale, max_gap, .. }| ColumnParameters {
        width: shape.size[0] as i32,
        height: shape.size[1] as i32,
        first_tile: tiles.start as u32,
        layers: shape.layers as i32,
        shift,
        prior,
        peak_radius,
        gap_scale,
        max_gap,
    };
    reference.device.wait()?;
    reference.device.run_apart(gpu, |stream| {
        stream.upload(weights, &schedule.links)?;
        slabs.read_each(stream, |stream, tiles, voxels| {
            let buffers = StartDepthsBuffers { voxels, reference: reference.on_gpu(), weights, state, fixed };
            // SAFETY: `voxels` holds these tiles, the planes hold all tiles' pixels, and links end at the image's edge.
            Ok(unsafe {
                stream.launch(&START_DEPTHS, groups(tiles), &parameters(tiles, schedule.steps[0]), buffers)
            }?)
        })?;
        for &step in &schedule.steps {
            for _ in 0..ITERATIONS / (2 * LAUNCH_ITERATIONS) {
                smooth(stream, schedule, step, SmoothBuffers { state, fixed, next })?;
                smooth(stream, schedule, step, SmoothBuffers { state: next, fixed, next: state })?;
            }
            slabs.read_each(stream, |stream, tiles, voxels| {
                let buffers = SearchDepthsBuffers { voxels, state, fixed };
                // SAFETY: as above, and smoothing keeps every depth between the first layer and the last.
                Ok(unsafe {
                    stream.launch(&SEARCH_DEPTHS, groups(tiles), &parameters(tiles, step), buffers)
                }?)
            })?;
        }
        slabs.read_each(stream, |stream, tiles, voxels| {
            let buffers = RateDepthsBuffers { voxels, fixed };
            // SAFETY: as above, and the search refines only between two layers.
            Ok(unsafe {
                stream.launch(&RATE_DEPTHS, groups(tiles), &parameters(tiles, schedule.steps[0]), buffers)
            }?)
        })?;
        Ok(stream.download(fixed, 0, plane)?)
    })
}

fn smooth(stream: &mut Stream, schedule: &Schedule, step: Step, buffers: SmoothBuffers) -> Result<()> {
    let Step { dual_decay, dual_gain, max_gradient, primal_gain, coupling, .. } = step;
    let [blocks_x, blocks_y] = schedule.shape.padded().map(|side| side / 4);
    let groups = blocks_x.div_ceil(INNER_BLOCKS) * blocks_y.div_ceil(INNER_BLOCKS);
    for first in (0..groups).step_by(MAX_GROUPS) {
        let parameters = SmoothParameters {
            blocks_x: blocks_x as i32,
            blocks_y: blocks_y as i32,
            first_group: first as u32,
            top: schedule.top(),
            dual_decay,
            dual_gain,
            max_gradient,
            primal_gain,
            coupling,
        };
        // SAFETY: the buffers hold two or more planes, and a block outside them reads the first and writes nothing.
        unsafe {
            stream.launch(&SMOOTH_DEPTHS, MAX_GROUPS.min(groups - first) as u32, &parameters, buffers)
        }?;
    }
    Ok(())
}
