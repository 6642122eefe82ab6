//! The steps of one level on a GPU. The host waits once, for the result.
#![expect(unsafe_code, reason = "kernel launches")]

use bytemuck::{cast_slice, cast_slice_mut};
use samesight_base::Result;
use samesight_device::{Gpu, Stream};

use super::plane::Plane;
use super::problem::Problem;
use super::rating::Rating;
use super::schedule::Step;
use crate::generated::patch_match::{GROUP_HEIGHT, GROUP_WIDTH};
use crate::generated::{IMPROVE_PLANES, PlaneBuffers, PlaneParameters, RATE_PLANES};

/// A launch stays short, so that a GPU which also draws a screen is not taken for hung.
const MAX_GROUPS: usize = 1 << 12;

/// Whether it takes at most half of a budget, since another view may be under way.
pub fn fits(gpu: &Gpu, problem: &Problem) -> bool {
    let pixels = problem.size[0] * problem.size[1];
    let source_planes = problem.source_planes.map_or(0, |all| size_of_val(&all.planes[..]));
    let buffers = [
        size_of_val(&problem.quads[..]),
        source_planes,
        pixels * size_of::<Plane>(),
        pixels * size_of::<Rating>(),
    ];
    buffers.iter().all(|&bytes| bytes <= gpu.largest_buffer())
        && gpu.budget().is_none_or(|budget| buffers.iter().sum::<usize>() <= budget / 2)
}

pub fn run(
    stream: &mut Stream,
    problem: &Problem,
    steps: &[Step],
    planes: &mut [Plane],
    ratings: &mut [Rating],
) -> Result<()> {
    let source_planes = problem.source_planes.map_or(&[Plane::NONE][..], |all| &all.planes);
    let buffers = PlaneBuffers {
        quads: &stream.uploaded(&problem.quads)?,
        sources: &stream.uploaded(cast_slice(&problem.sources))?,
        source_planes: &stream.uploaded(cast_slice(source_planes))?,
        planes: &stream.uploaded(cast_slice(planes))?,
        ratings: &stream.uploaded(cast_slice(ratings))?,
    };
    let [width, height] = problem.size;
    for &step in steps {
        let (kernel, columns, parameters) = match step {
            Step::Rate(parameters) => (&RATE_PLANES, width, parameters),
            Step::Improve(parameters) => (&IMPROVE_PLANES, width.div_ceil(2), parameters),
        };
        let groups = columns.div_ceil(GROUP_WIDTH) * height.div_ceil(GROUP_HEIGHT);
        for first in (0..groups).step_by(MAX_GROUPS) {
            let parameters = PlaneParameters { first_group: first as u32, ..parameters };
            // SAFETY: the buffers hold the sizes that the problem gives. A pixel outside the reference does nothing, a window
            // is read only if it lies inside its source, and a rating's bits are those of the sources.
            unsafe { stream.launch(kernel, MAX_GROUPS.min(groups - first) as u32, &parameters, buffers) }?;
        }
    }
    stream.download_into(buffers.planes, cast_slice_mut(planes))?;
    Ok(stream.download_into(buffers.ratings, cast_slice_mut(ratings))?)
}
