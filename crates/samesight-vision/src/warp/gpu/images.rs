//! Images as the kernels take them: copies to and from buffers, and the groups that cover one.

use samesight_base::Result;
use samesight_device::{Buffer, Stream};

use crate::generated::warp::{F32, I16, THREADS, U8, U16, WORD};
use crate::image::{AnyImage, Depth, Plane, PlaneMut, Shape};
use crate::warp::operands::Input;

pub(super) fn upload(stream: &mut Stream, plane: Plane, buffer: &Buffer<u8>) -> Result<()> {
    Ok(stream.write_rows(buffer, plane.shape.gpu_pitch(), plane.rows())?)
}

pub(super) fn download(stream: &mut Stream, buffer: &Buffer<u8>, plane: PlaneMut) -> Result<()> {
    Ok(stream.read_rows(buffer, plane.shape.gpu_pitch(), plane.rows())?)
}

pub(super) fn zeroed(shape: Shape) -> Result<AnyImage> {
    AnyImage::zeroed(shape.width, shape.height, shape.format)
}

pub(super) fn fetch<'a>(
    stream: &mut Stream,
    input: Input<'a>,
    copy: &'a mut Option<AnyImage>,
) -> Result<Plane<'a>> {
    match input {
        Input::Host(plane) => Ok(plane),
        Input::Gpu(buffer, shape) => {
            let copy = copy.insert(zeroed(shape)?);
            download(stream, buffer, copy.plane_mut())?;
            Ok(copy.plane())
        }
    }
}

/// The kernels' name for a depth. Floats that are only copied keep their very bits.
pub(super) fn depth_code(depth: Depth, copies: bool) -> u32 {
    match depth {
        Depth::U8 => U8,
        Depth::U16 => U16,
        Depth::I16 => I16,
        Depth::F32 if copies => WORD,
        Depth::F32 => F32,
    }
}

/// The first group and the number of groups of each launch, when a group takes `rows` rows of `THREADS` pixels.
pub(super) fn launches(shape: Shape, rows: usize) -> impl Iterator<Item = (u32, u32)> {
    const MAX_GROUPS: u32 = 65_535;
    let total = (shape.width.div_ceil(THREADS) * shape.height.div_ceil(rows)) as u32;
    (0..total).step_by(MAX_GROUPS as usize).map(move |first| (first, MAX_GROUPS.min(total - first)))
}
