//! Launches warps and maps, whole or in tiles.
#![expect(unsafe_code, reason = "kernel launches")]

use samesight_base::Result;
use samesight_device::{Buffer, Stream};

use super::images::{depth_code, download, launches, upload, zeroed};
use crate::generated::warp::{
    ABSOLUTE_MAP, CONSTANT, MATRIX, REFLECT, REFLECT_101, RELATIVE_MAP, REPLICATE, WRAP,
};
use crate::generated::*;
use crate::image::{AnyImage, Depth, Plane, PlaneMut, Rect, Shape};
use crate::warp::positions::{CELL, Positions};
use crate::warp::sampling::Sampling;
use crate::warp::{Border, Transform};

/// No tap lies farther from its position's own pixel, whatever the border.
const HALO: usize = 2;

/// In the order of `Matrix` in `positions.slang`.
fn matrix_words(transform: &Transform) -> [[u32; 4]; 5] {
    let [u, v, w] = transform.source_from_destination;
    bytemuck::cast([u[0], u[1], v[0], v[1], w[0], w[1], u[2], v[2], w[2], 0.0])
}

fn with_target(parameters: WarpParameters, shape: Shape) -> WarpParameters {
    let target_size = [shape.width as u32, shape.height as u32];
    let target_pitch = shape.gpu_pitch() as u32;
    WarpParameters {
        target_size,
        target_pitch,
        map_pitch: crate::image::pitch_of(8 * shape.width) as u32,
        ..parameters
    }
}

pub(super) fn build_map(
    stream: &mut Stream,
    transform: &Transform,
    map: &Buffer<u8>,
    shape: Shape,
) -> Result<()> {
    let parameters =
        with_target(WarpParameters { matrix: matrix_words(transform), ..Default::default() }, shape);
    for (first_group, groups) in launches(shape, 1) {
        // SAFETY: the buffer holds a map of this shape.
        unsafe {
            stream.launch(
                &BUILD_MAP,
                groups,
                &WarpParameters { first_group, ..parameters },
                BuildMapBuffers { map },
            )
        }?;
    }
    Ok(())
}

pub(super) struct Warp {
    parameters: WarpParameters,
    source: Shape,
}

impl Warp {
    pub fn new(source: Shape, positions: Positions, sampling: &Sampling) -> Self {
        let (matrix, mapping) = match positions {
            Positions::Matrix(transform) => (matrix_words(transform), MATRIX),
            Positions::Map { relative: false, .. } => (Default::default(), ABSOLUTE_MAP),
            Positions::Map { relative: true, .. } => (Default::default(), RELATIVE_MAP),
        };
        let width = source.width as i32;
        let height = source.height as i32;
        let parameters = WarpParameters {
            matrix,
            mapping,
            blank: bytemuck::cast(sampling.blank),
            window: [0, 0, width, height],
            source_size: [width, height],
            source_pitch: source.gpu_pitch() as u32,
            shifts: sampling.precision.shifts(source.format.depth),
            depth: depth_code(source.format.depth, sampling.taps == 1),
            channels: source.format.channels as u32,
            taps: sampling.taps as u32,
            border: match sampling.border {
                Border::Constant => CONSTANT,
                Border::Replicate => REPLICATE,
                Border::Reflect => REFLECT,
                Border::Reflect101 => REFLECT_101,
                Border::Wrap => WRAP,
            },
            ties_to_even: sampling.ties_to_even.into(),
            ..Default::default()
        };
        Self { parameters, source }
    }

    /// The buffers hold the whole source, the map and the `target`.
    pub fn launch(&self, stream: &mut Stream, buffers: WarpBuffers, target: Shape) -> Result<()> {
        let kernel = match (target.format.depth, target.format.channels, self.parameters.taps) {
            (.., taps) if self.source.width.min(self.source.height) < taps as usize => &WARP_ANY,
            (Depth::U8, 1, 2) => &WARP_LINEAR_1,
            (Depth::U8, 3, 2) => &WARP_LINEAR_3,
            (Depth::U8, 4, 2) => &WARP_LINEAR_4,
            (Depth::F32, 1, 2) => &WARP_LINEAR_FLOAT,
            (Depth::U8, 1, 4) => &WARP_CUBIC_1,
            (Depth::U8, 3, 4) => &WARP_CUBIC_3,
            (Depth::U8, 4, 4) => &WARP_CUBIC_4,
            _ => &WARP_ANY,
        };
        for (first_group, groups) in launches(target, CELL) {
            let parameters = WarpParameters { first_group, ..with_target(self.parameters, target) };
            // SAFETY: whatever a position is, each tap is checked against the source's size or folded into it, and
            // the words read past the last lie in the buffer's slack.
            unsafe { stream.launch(kernel, groups, &parameters, buffers) }?;
        }
        Ok(())
    }

    /// Any pixel may read anywhere, so each tile of the target takes the pieces of the source that it asks for.
    pub fn run_in_tiles(
        &self,
        stream: &mut Stream,
        source: Plane,
        map: Option<Plane>,
        mut target: PlaneMut,
        max_bytes: usize,
    ) -> Result<()> {
        let gpu = stream.gpu().clone();
        let size = self.source.format.bytes();
        let piece_size = tile_size(self.source, max_bytes / size);
        let tile = tile_size(target.shape, max_bytes / (2 * size + if map.is_some() { 8 } else { 0 }));
        let window =
            gpu.buffer(self.source.sized(piece_size[0] + 2 * HALO, piece_size[1] + 2 * HALO).gpu_bytes())?;
        let entries = gpu.buffer(map.map_or(0, |map| map.shape.sized(tile[0], tile[1]).gpu_bytes()))?;
        let bytes = target.shape.sized(tile[0], tile[1]).gpu_bytes();
        let mut results = [gpu.buffer(bytes)?, gpu.buffer(bytes)?];
        let next = gpu.buffer(1)?;
        for rect in grid(target.shape, tile) {
            let part = target.crop(rect);
            map.map_or(Ok(()), |map| upload(stream, map.crop(rect), &entries))?;
            let mut parameters = WarpParameters {
                target_corner: [rect.left as i32, rect.top as i32],
                piece_size: piece_size.map(|side| side as i32),
                ..with_target(self.parameters, part.shape)
            };
            loop {
                stream.upload(&next, &[u32::MAX])?;
                results.reverse();
                for (first_group, groups) in launches(part.shape, CELL) {
                    let buffers = WarpPieceBuffers {
                        source: &window,
                        map: &entries,
                        earlier: &results[1],
                        target: &results[0],
                        next_piece: &next,
                    };
                    let parameters = WarpParameters { first_group, ..parameters };
                    // SAFETY: only positions in the piece read it, and their taps lie within its halo.
                    unsafe { stream.launch(&WARP_PIECE, groups, &parameters, buffers) }?;
                }
                parameters.piece = stream.download(&next, 0, 1)?[0];
                let Some(piece) = grid_cell(self.source, piece_size, parameters.piece as usize - 1) else {
                    break;
                };
                let copy = with_halo(source, piece)?;
                upload(stream, copy.plane(), &window)?;
                let [left, top] = [piece.left, piece.top].map(|edge| edge as i32 - HALO as i32);
                parameters.window = [left, top, copy.width() as i32, copy.height() as i32];
                parameters.source_pitch = copy.plane().shape.gpu_pitch() as u32;
            }
            download(stream, &results[0], part)?;
        }
        Ok(())
    }
}

/// Whole cells of about this many pixels, as square as the shape allows.
fn tile_size(shape: Shape, pixels: usize) -> [usize; 2] {
    let side = |length: usize, other: usize| {
        (pixels / (other + CELL) / CELL * CELL).max(CELL).min(length.next_multiple_of(CELL))
    };
    let width = side(shape.width, shape.height.min(pixels.isqrt()));
    [width, side(shape.height, width)]
}

fn grid_cell(shape: Shape, [width, height]: [usize; 2], index: usize) -> Option<Rect> {
    let columns = shape.width.div_ceil(width);
    let left = index % columns * width;
    let top = index / columns * height;
    (top < shape.height).then(|| Rect {
        left,
        top,
        right: shape.width.min(left + width),
        bottom: shape.height.min(top + height),
    })
}

fn grid(shape: Shape, size: [usize; 2]) -> impl Iterator<Item = Rect> {
    (0..).map_while(move |index| grid_cell(shape, size, index))
}

/// At the source's edges, the halo comes from the opposite edge.
fn with_halo(source: Plane, piece: Rect) -> Result<AnyImage> {
    let Shape { width, height, format } = source.shape;
    let size = source.shape.format.bytes();
    let mut copy =
        zeroed(Shape { width: piece.width() + 2 * HALO, height: piece.height() + 2 * HALO, format })?;
    for (y, row) in (piece.top + HALO * height - HALO..).zip(copy.plane_mut().rows()) {
        let from = source.row(y % height);
        row[HALO * size..][..piece.width() * size]
            .copy_from_slice(&from[piece.left * size..piece.right * size]);
        for x in (0..HALO).chain(HALO + piece.width()..2 * HALO + piece.width()) {
            let column = (piece.left + x + HALO * width - HALO) % width;
            row[x * size..][..size].copy_from_slice(&from[column * size..][..size]);
        }
    }
    Ok(copy)
}
