//! Marching cubes (Lorensen and Cline, 1987) between the centres of voxels.
//!
//! Where levels meet, a large voxel stands at several corners of a cube. The same cases then join the levels without cracks
//! (Schaefer and Warren, 2004).

use std::array::from_fn;

use rayon::prelude::*;
use samesight_geometry::linear::{add, sub, times};

use super::cases::{CASES, Edge};
use super::field::{Distances, UNKNOWN};
use super::grid::{Block, Grid, SIDE, VOXELS, voxel_side};
use crate::chunks::{concatenate, starts};
use crate::mesh::Mesh;

/// Of a block with a layer of its neighbours' voxels around it.
const PADDED: usize = SIDE + 2;
const STRIDES: [usize; 3] = [1, PADDED, PADDED * PADDED];
/// A vertex lies between two voxels. It belongs to the smaller, or else the first, in one of that voxel's six directions.
const SLOTS: usize = 6 * VOXELS;
/// A vertex keeps this fraction of its edge from the ends, so that no face is without area.
const CLEARANCE: f64 = 1.0 / 64.0;

/// A voxel in or around a block.
#[derive(Clone, Copy)]
struct Sample {
    /// Its index among the voxels of all blocks.
    voxel: u32,
    distance: i16,
    level: u8,
}

/// A block's part of the mesh.
struct Piece {
    /// A bit for each of its slots that has a vertex.
    used: [u64; SLOTS / 64],
    /// The vertices before each word of `used`.
    counts: [u16; SLOTS / 64],
    /// In the order of their slots.
    positions: Vec<[f64; 3]>,
    /// Their corners are slots, counted through all blocks.
    faces: Vec<[u32; 3]>,
}

impl Piece {
    const EMPTY: Self = Self { used: [0; _], counts: [0; _], positions: Vec::new(), faces: Vec::new() };
}

/// The surface in the cubes whose corners are all known. Some of its vertices may be in no face.
pub fn triangulate(grid: &Grid, blocks: &[Block], distances: &[Distances]) -> Mesh {
    let piece = |index: usize| {
        if distances[index] == [UNKNOWN; VOXELS] {
            return Piece::EMPTY;
        }
        let samples = gather(blocks, distances, index);
        let mut piece = vertices(grid, blocks, &samples);
        piece.faces = faces(&samples, blocks[index].level() as u8);
        piece
    };
    let pieces: Vec<_> = (0..blocks.len()).into_par_iter().map(piece).collect();
    let firsts = starts(pieces.iter().map(|piece| piece.positions.len()));
    let number = |slot: u32| {
        let block = slot as usize / SLOTS;
        let word = slot as usize % SLOTS / 64;
        let earlier = pieces[block].used[word] & ((1 << (slot % 64)) - 1);
        firsts[block] as u32 + u32::from(pieces[block].counts[word]) + earlier.count_ones()
    };
    let mut faces = concatenate(&Vec::from_iter(pieces.iter().map(|piece| &piece.faces[..])));
    faces.par_iter_mut().for_each(|face| *face = face.map(number));
    let positions = concatenate(&Vec::from_iter(pieces.iter().map(|piece| &piece.positions[..])));
    pieces.into_par_iter().for_each(drop);
    Mesh { positions, faces, ..Mesh::default() }
}

/// The voxels of a block and around it. Those of finer blocks are left unknown, since these make the cubes that they touch.
fn gather(blocks: &[Block], distances: &[Distances], index: usize) -> Vec<Sample> {
    let level = blocks[index].level();
    let top = blocks[blocks.len() - 1].level();
    let own = blocks[index].coordinates();
    let mut samples = vec![Sample { voxel: 0, distance: UNKNOWN, level: 0 }; PADDED.pow(3)];
    for direction in 0..27 {
        let offsets = [direction % 3, direction / 3 % 3, direction / 9];
        let beside: [i32; 3] = from_fn(|axis| own[axis] + offsets[axis] as i32 - 1);
        let covering = std::iter::successors(Block::new(level, beside), |block| block.parent());
        let mut candidates = covering.take_while(|block| block.level() <= top);
        let Some(neighbour) = candidates.find_map(|block| blocks.binary_search(&block).ok()) else {
            continue;
        };
        let its_level = blocks[neighbour].level();
        let within = |axis: usize, padded: usize| {
            ((own[axis] * SIDE as i32 + padded as i32 - 1) >> (its_level - level)) as usize % SIDE
        };
        let span = |axis: usize| [0..1, 1..SIDE + 1, SIDE + 1..PADDED][offsets[axis]].clone();
        for z in span(2) {
            for y in span(1) {
                let row = (within(2, z) * SIDE + within(1, y)) * SIDE;
                for x in span(0) {
                    let voxel = row + within(0, x);
                    samples[(z * PADDED + y) * PADDED + x] = Sample {
                        voxel: (neighbour * VOXELS + voxel) as u32,
                        distance: distances[neighbour][voxel],
                        level: its_level as u8,
                    };
                }
            }
        }
    }
    samples
}

/// The vertices that belong to the block.
fn vertices(grid: &Grid, blocks: &[Block], samples: &[Sample]) -> Piece {
    let centre =
        |sample: Sample| blocks[sample.voxel as usize / VOXELS].centre_of(sample.voxel as usize % VOXELS);
    let distance = |sample: Sample| f64::from(sample.distance) * voxel_side(u32::from(sample.level));
    let mut piece = Piece::EMPTY;
    for voxel in 0..VOXELS {
        let at = (voxel / (SIDE * SIDE) + 1) * STRIDES[2]
            + (voxel / SIDE % SIDE + 1) * STRIDES[1]
            + voxel % SIDE
            + 1;
        let own = samples[at];
        if own.distance == UNKNOWN {
            continue;
        }
        for direction in 0..6 {
            let is_forward = direction < 3;
            let other =
                samples[if is_forward { at + STRIDES[direction] } else { at - STRIDES[direction - 3] }];
            let is_crossed = (own.distance < 0) != (other.distance < 0) && other.distance != UNKNOWN;
            if is_crossed && (is_forward || other.level > own.level) {
                let slot = 6 * voxel + direction;
                let part =
                    (distance(own) / (distance(own) - distance(other))).clamp(CLEARANCE, 1.0 - CLEARANCE);
                piece.used[slot / 64] |= 1 << (slot % 64);
                piece
                    .positions
                    .push(grid.to_world(add(centre(own), times(sub(centre(other), centre(own)), part))));
            }
        }
    }
    for word in 1..SLOTS / 64 {
        piece.counts[word] = piece.counts[word - 1] + piece.used[word - 1].count_ones() as u16;
    }
    piece
}

/// The faces in the block's cubes: those whose first corner on the finest level is a voxel of the block.
fn faces(samples: &[Sample], level: u8) -> Vec<[u32; 3]> {
    // A bit for each voxel of a row lets us pass over the many cubes with no surface.
    let rows_where = |holds: fn(i16) -> bool| -> [u32; PADDED * PADDED] {
        from_fn(|row| {
            (0..PADDED).fold(0, |bits, x| bits | u32::from(holds(samples[row * PADDED + x].distance)) << x)
        })
    };
    let known = rows_where(|distance| distance != UNKNOWN);
    let inside = rows_where(|distance| distance < 0);
    let own_block = samples[STRIDES.iter().sum::<usize>()].voxel as usize / VOXELS;
    let mut faces = Vec::new();
    for row in (0..=SIDE).flat_map(|z| (0..=SIDE).map(move |y| z * PADDED + y)) {
        let rows = [row, row + 1, row + PADDED, row + PADDED + 1];
        let in_all = |bits: &[u32]| rows.iter().fold(!0, |all, &row| all & bits[row] & bits[row] >> 1);
        let any_inside = rows.iter().fold(0, |any, &row| any | inside[row] | inside[row] >> 1);
        let mut crossed = in_all(&known) & any_inside & !in_all(&inside);
        while crossed != 0 {
            let x = crossed.trailing_zeros() as usize;
            crossed &= crossed - 1;
            let corners: [Sample; 8] = from_fn(|corner| samples[rows[corner / 2] * PADDED + x + corner % 2]);
            let owner = corners.iter().find(|corner| corner.level == level);
            if owner.is_none_or(|owner| owner.voxel as usize / VOXELS != own_block) {
                continue;
            }
            let slot = |Edge { corner, axis }| {
                let first = corners[corner];
                let second = corners[corner | 1 << axis];
                if first.level <= second.level {
                    6 * first.voxel + axis as u32
                } else {
                    6 * second.voxel + 3 + axis as u32
                }
            };
            let case = (0..4).fold(0, |case, index| case | (inside[rows[index]] >> x & 3) << (2 * index));
            let triangles = CASES[case as usize].iter().map(|edges| edges.map(slot));
            faces.extend(triangles.filter(|[a, b, c]| a != b && b != c && c != a));
        }
    }
    faces
}
