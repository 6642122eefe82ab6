//! The search for extrema. Vectors rule out nearly every sample; `fit` decides on the rest.

use fearless_simd::{Level, dispatch, prelude::*};

use super::plane::{PAD, Plane};
use crate::features::PackedKeypoint;
use crate::features::sift::fit::{Cube, fit};
use crate::features::sift::plan::Plan;
use crate::features::sift::tile::Tile;

/// The points of `tile`, row by row.
pub(super) fn find_extrema(level: Level, plan: &Plan, planes: &[Plane], tile: &Tile) -> Vec<PackedKeypoint> {
    let search = tile.search.relative_to(tile.region);
    let mut points = Vec::new();
    let mut columns = Vec::new();
    let min_sample = plan.min_sample.min(i16::MAX.into()) as i16;
    for y in search.top..search.bottom {
        for layer in 1..=plan.layers() {
            let levels = &planes[layer - 1..layer + 3];
            columns.clear();
            dispatch!(level, simd => candidates_in_row(simd, levels, y, search.left, search.right, min_sample, &mut columns));
            for &x in columns.iter().filter(|x| (search.left..search.right).contains(x)) {
                let sample = [tile.region.left + x, tile.region.top + y, layer];
                points.extend(fit(plan, &cube(levels, x, y), sample, tile.octave));
            }
        }
    }
    points
}

fn cube(levels: &[Plane], x: usize, y: usize) -> Cube {
    let mut cube = Cube::default();
    for (layer, pair) in cube.iter_mut().zip(levels.windows(2)) {
        for (row, y) in layer.iter_mut().zip(y - 1..) {
            let finer = &pair[0].row(y)[PAD + x - 1..][..3];
            let coarser = &pair[1].row(y)[PAD + x - 1..][..3];
            *row = std::array::from_fn(|column| coarser[column].wrapping_sub(finer[column]).into());
        }
    }
    cube
}

#[inline(always)]
fn difference<S: Simd>(simd: S, [finer, coarser]: [&[i16]; 2], index: usize) -> S::i16s {
    let range = index..index.wrapping_add(S::i16s::LEN);
    S::i16s::from_slice(simd, &coarser[range.clone()]) - S::i16s::from_slice(simd, &finer[range])
}

/// Collects the columns that no neighbour in the layer, nor straight above or below it, exceeds.
#[inline(always)]
fn candidates_in_row<S: Simd>(
    simd: S,
    levels: &[Plane],
    y: usize,
    left: usize,
    right: usize,
    min_sample: i16,
    found: &mut Vec<usize>,
) {
    let lanes = S::i16s::LEN;
    let left = left / lanes * lanes;
    let length = right.saturating_sub(left).next_multiple_of(lanes) + 2;
    let row = |level: usize, y: usize| &levels[level].row(y)[PAD + left - 1..][..length];
    let up = [row(1, y - 1), row(2, y - 1)];
    let here = [row(1, y), row(2, y)];
    let down = [row(1, y + 1), row(2, y + 1)];
    let below = [row(0, y), row(1, y)];
    let above = [row(2, y), row(3, y)];
    for x in (0..length - 2).step_by(lanes) {
        let centre = difference(simd, here, x + 1);
        let bright = centre.simd_gt(min_sample);
        let dark = centre.simd_lt(-min_sample);
        if (bright | dark).all_false() {
            continue;
        }
        let mut highest = centre;
        let mut lowest = centre;
        let around = [
            (up, 0),
            (up, 1),
            (up, 2),
            (here, 0),
            (here, 2),
            (down, 0),
            (down, 1),
            (down, 2),
            (below, 1),
            (above, 1),
        ];
        for (rows, step) in around {
            let other = difference(simd, rows, x + step);
            highest = highest.max(other);
            lowest = lowest.min(other);
        }
        let extreme = bright & centre.simd_eq(highest) | dark & centre.simd_eq(lowest);
        if extreme.any_true() {
            let mut bits = extreme.to_bitmask();
            while bits != 0 {
                found.push(left + x + bits.trailing_zeros() as usize);
                bits &= bits - 1;
            }
        }
    }
}
