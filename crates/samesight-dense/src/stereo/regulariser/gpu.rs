//! The regulariser on a GPU. The host waits once, for the result.
#![expect(unsafe_code, reason = "kernel launches")]

use std::ops::Range;

use samesight_device::{Buffer, Stream};

use super::plan::{ITERATIONS, Plan, Step};
use crate::frame::Frame;
use crate::generated::{
    ColumnParameters, RATE_DEPTHS, SEARCH_DEPTHS, SMOOTH_DEPTHS, START_DEPTHS, SmoothParameters,
};
use crate::stereo::volume::Slabs;
use samesight_base::Result;

/// As in `smooth.slang`: the blocks along a group's side, and its iterations.
const KEPT: usize = 12;
const ITERATIONS_EACH: usize = 8;
const MOST_GROUPS: usize = 1 << 15;

pub(crate) fn solve(plan: &Plan, reference: &Frame, slabs: &Slabs) -> Result<Vec<i32>> {
    let device = reference.device();
    let gpu = reference.on_gpu().gpu();
    let [width, height] = plan.shape.size.map(|side| side as i32);
    let plane = plan.shape.padded().iter().product::<usize>();
    let states = [gpu.allocate(8 * plane)?, gpu.allocate(8 * plane)?];
    let fixed = gpu.allocate(12 * plane)?;
    let weights = gpu.allocate(size_of_val(&plan.links))?;
    let layers = plan.shape.layers as i32;
    let &Plan { shift, prior, apart, .. } = plan;
    let parameters = |tiles: &Range<usize>, Step { pull, farthest, .. }| {
        let first_tile = tiles.start as u32;
        (
            4 * tiles.len() as u32,
            ColumnParameters { width, height, first_tile, layers, shift, prior, apart, pull, farthest },
        )
    };
    device.wait()?;
    device.run_apart(gpu, |stream| {
        stream.write(&weights, &plan.links)?;
        slabs.read_each(stream, |stream, tiles, voxels| {
            let (groups, parameters) = parameters(tiles, plan.steps[0]);
            let colours = reference.on_gpu();
            // SAFETY: `voxels` holds these tiles, the planes hold all tiles' pixels, and links end at the image's edge.
            Ok(unsafe {
                stream.launch_unnamed(
                    &START_DEPTHS,
                    groups,
                    &parameters,
                    [voxels, colours, &weights, &states[0], &fixed],
                )
            }?)
        })?;
        for &step in &plan.steps {
            // An even number of turns ends in the first state.
            for turn in 0..ITERATIONS / ITERATIONS_EACH {
                smooth(stream, plan, step, [&states[turn % 2], &fixed, &states[1 - turn % 2]])?;
            }
            slabs.read_each(stream, |stream, tiles, voxels| {
                let (groups, parameters) = parameters(tiles, step);
                // SAFETY: as above, and smoothing keeps every depth between the first layer and the last.
                Ok(unsafe {
                    stream.launch_unnamed(&SEARCH_DEPTHS, groups, &parameters, [voxels, &states[0], &fixed])
                }?)
            })?;
        }
        slabs.read_each(stream, |stream, tiles, voxels| {
            let (groups, parameters) = parameters(tiles, plan.steps[0]);
            // SAFETY: as above, and the search refines only between two layers.
            Ok(unsafe { stream.launch_unnamed(&RATE_DEPTHS, groups, &parameters, [voxels, &fixed]) }?)
        })?;
        Ok(stream.read(&fixed, 0, plane)?)
    })
}

fn smooth(stream: &mut Stream, plan: &Plan, step: Step, buffers: [&Buffer; 3]) -> Result<()> {
    let Step { keep, push, steepest, flow, follow, .. } = step;
    let blocks = plan.shape.padded().map(|side| side / 4);
    let [across, down] = blocks.map(|side| side as i32);
    let groups = blocks[0].div_ceil(KEPT) * blocks[1].div_ceil(KEPT);
    for first in (0..groups).step_by(MOST_GROUPS) {
        let first_group = first as u32;
        let top = plan.top();
        let parameters =
            SmoothParameters { across, down, first_group, top, keep, push, steepest, flow, follow };
        // SAFETY: the buffers hold two or more planes, and a block outside them reads the first and writes nothing.
        unsafe {
            stream.launch_unnamed(
                &SMOOTH_DEPTHS,
                MOST_GROUPS.min(groups - first) as u32,
                &parameters,
                buffers,
            )
        }?;
    }
    Ok(())
}
