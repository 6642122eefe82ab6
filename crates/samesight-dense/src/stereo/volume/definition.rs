//! What a frame adds to a voxel, stated plainly.

use std::array::from_fn;

use samesight_vision::image::Image;

use super::layout::Shape;
use super::{CostVolume, Voxels};
use crate::colour::to_grey;
use crate::generated::stereo::{TILE, TILE_PIXELS};
use crate::generated::volume::{FULL_CORRELATION, NOISE, WINDOW};
use crate::sampling::Projection;
use crate::stereo::options::Cost;

/// The position of `uvw`, in 1/32 of a pixel and moved into the image, and whether it was inside.
pub fn position([u, v, w]: [i32; 3], [width, height]: [usize; 2]) -> ([usize; 2], bool) {
    let along = |coordinate: i32, side: usize| {
        coordinate.clamp(0, w.max(1) - 1) as usize * 32 * side / w.max(1) as usize
    };
    ([along(u, width), along(v, height)], (0..w).contains(&u) && (0..w).contains(&v))
}

fn corners<P: Copy>(image: &Image<P>, [x, y]: [usize; 2]) -> [P; 4] {
    [0, 1, 2, 3].map(|corner| {
        image.view().row((y / 32 + corner / 2).min(image.height() - 1))
            [(x / 32 + corner % 2).min(image.width() - 1)]
    })
}

/// In 1/1024 of a level.
pub fn grey_at(image: &Image<u8>, position: [usize; 2]) -> i32 {
    let [a, b, c, d] = corners(image, position).map(i32::from);
    let [x, y] = position.map(|at| at as i32 % 32);
    (a * (32 - x) + b * x) * (32 - y) + (c * (32 - x) + d * x) * y
}

fn position_of(
    projection: &Projection,
    [x, y]: [usize; 2],
    layer: usize,
    frame: &Image<[u8; 3]>,
) -> ([usize; 2], bool) {
    let value = |row: [i32; 4]| {
        row.iter().zip([x, y, 1, layer]).map(|(&factor, by)| i64::from(factor) * by as i64).sum::<i64>()
            as i32
    };
    position(projection.map(value), [frame.width(), frame.height()])
}

fn per_pixel(own: [u8; 3], frame: &Image<[u8; 3]>, position: [usize; 2]) -> i32 {
    let [x, y] = position.map(|at| at as i32 % 32);
    let weights = [256 - 8 * x - 8 * y + x * y / 4, 8 * x - x * y / 4, 8 * y - x * y / 4, x * y / 4];
    let seen = |channel: usize| {
        corners(frame, position)
            .iter()
            .zip(weights)
            .map(|(colour, weight)| i32::from(colour[channel]) * weight)
            .sum::<i32>()
    };
    (((0..3).map(|channel| (seen(channel) - 256 * i32::from(own[channel])).abs()).sum::<i32>() + 32) / 64)
        .min(255)
}

fn windowed(own: [i64; 49], seen: [i64; 49]) -> i32 {
    let covariance = |a: [i64; 49], b: [i64; 49]| {
        i64::from(WINDOW) * a.iter().zip(b).map(|(a, b)| a * b).sum::<i64>()
            - a.iter().sum::<i64>() * b.iter().sum::<i64>()
            + i64::from(NOISE)
    };
    let deviations = (16 * covariance(own, own)).isqrt() * (16 * covariance(seen, seen)).isqrt();
    (FULL_CORRELATION
        - (16 * i64::from(FULL_CORRELATION) * covariance(own, seen)).div_euclid(deviations) as i32)
        .clamp(0, 255)
}

pub fn window([x, y]: [usize; 2], [width, height]: [usize; 2]) -> [[usize; 2]; 49] {
    from_fn(|at| {
        [(x + at % 7).saturating_sub(3).min(width - 1), (y + at / 7).saturating_sub(3).min(height - 1)]
    })
}

/// For each pixel and then each layer, the frame's cost if it sees the voxel.
pub fn costs(
    shape: &Shape,
    cost: Cost,
    [reference, frame]: [&Image<[u8; 3]>; 2],
    projection: &Projection,
) -> Vec<Option<i32>> {
    let own = to_grey(reference.view());
    let seen = to_grey(frame.view());
    let voxel = |at: usize| {
        let pixel @ [x, y] = [at / shape.layers % shape.size[0], at / shape.layers / shape.size[0]];
        let layer = at % shape.layers;
        let (position, is_inside) = position_of(projection, pixel, layer, frame);
        is_inside.then(|| match cost {
            Cost::PerPixel => per_pixel(reference.view().row(y)[x], frame, position),
            Cost::Windowed => windowed(
                window(pixel, shape.size).map(|[x, y]| i64::from(own.view().row(y)[x])),
                window(pixel, shape.size).map(|near| {
                    i64::from((grey_at(&seen, position_of(projection, near, layer, frame).0) + 512) >> 10)
                }),
            ),
        })
    };
    (0..shape.size[0] * shape.size[1] * shape.layers).map(voxel).collect()
}

/// For each pixel and then each layer.
pub fn voxels_of(volume: &CostVolume) -> Vec<i32> {
    let Shape { size: [width, height], layers, .. } = volume.shape;
    let mut tiled = Vec::new();
    match &volume.voxels {
        Voxels::Cpu(_, voxels) => tiled.clone_from(voxels),
        Voxels::Gpu(slabs) => {
            let device = volume.reference.device.clone();
            let count = volume.shape.tile_voxels();
            device.wait().unwrap();
            let read = |stream: &mut _| {
                slabs.read_each(stream, |stream, tiles, buffer| {
                    Ok(stream
                        .download(buffer, 0, tiles.len() * count)
                        .map(|slab: Vec<i32>| tiled.extend(slab))?)
                })
            };
            device.run_apart(device.gpu().unwrap(), read).unwrap();
        }
    }
    let voxel = |at: usize| {
        let x = at / layers % width;
        let y = at / layers / width;
        tiled[((y / TILE * width.div_ceil(TILE) + x / TILE) * layers + at % layers) * TILE_PIXELS
            + y % TILE * TILE
            + x % TILE]
    };
    (0..width * height * layers).map(voxel).collect()
}
