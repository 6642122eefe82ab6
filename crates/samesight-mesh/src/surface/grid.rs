//! Where voxels lie: in blocks of 8x8x8, on levels that each double the voxel's size.
//!
//! Grid coordinates count the smallest voxels from an origin among the cameras, so nothing depends on the world's scale or origin.

use std::array::from_fn;

use samesight_geometry::linear::{add, times};

/// The voxels along a block's side.
pub const SIDE: usize = 8;
/// The voxels of a block, with x running fastest.
pub const VOXELS: usize = SIDE * SIDE * SIDE;
pub const LEVELS: u32 = 16;
/// Of each coordinate in a [`Block`].
const BITS: u32 = 20;
/// Blocks lie less than this far from the origin.
const REACH: i32 = 1 << (BITS - 1);

#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub origin: [f64; 3],
    /// On level 0, in the world's units.
    pub voxel_size: f64,
    /// The width in the world of the widest pixels that level 0 takes. It doubles with each level.
    pub max_footprint: f64,
}

impl Grid {
    pub fn to_world(self, point: [f64; 3]) -> [f64; 3] {
        add(self.origin, times(point, self.voxel_size))
    }

    /// The level for a pixel of this width. It is [`LEVELS`] if none is coarse enough.
    pub fn level_of(&self, footprint: f64) -> u32 {
        (0..LEVELS).find(|&level| footprint <= self.max_footprint * voxel_side(level)).unwrap_or(LEVELS)
    }
}

/// In grid coordinates.
pub fn voxel_side(level: u32) -> f64 {
    f64::from(1 << level)
}

/// A voxel's coordinates in its block.
pub const fn voxel_coordinates(voxel: usize) -> [usize; 3] {
    [voxel % SIDE, voxel / SIDE % SIDE, voxel / (SIDE * SIDE)]
}

/// A block's level and coordinates, packed so that blocks sort by level first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Block(u64);

impl Block {
    /// The block, if the grid reaches that far.
    pub fn new(level: u32, coordinates: [i32; 3]) -> Option<Self> {
        let pack = |key: u64, &coordinate: &i32| key << BITS | (coordinate + REACH) as u64;
        (level < LEVELS && coordinates.iter().all(|coordinate| (-REACH..REACH).contains(coordinate)))
            .then(|| Self(coordinates.iter().rev().fold(u64::from(level), pack)))
    }

    pub fn level(self) -> u32 {
        (self.0 >> (3 * BITS)) as u32
    }

    pub fn coordinates(self) -> [i32; 3] {
        from_fn(|axis| (self.0 >> (axis as u32 * BITS) & ((1 << BITS) - 1)) as i32 - REACH)
    }

    pub fn parent(self) -> Option<Self> {
        Self::new(self.level() + 1, self.coordinates().map(|coordinate| coordinate >> 1))
    }

    /// Its eighths, of a block above level 0.
    pub fn children(self) -> impl Iterator<Item = Self> {
        let coordinates = self.coordinates();
        (0..8).filter_map(move |eighth| {
            Self::new(self.level() - 1, from_fn(|axis| 2 * coordinates[axis] + (eighth >> axis & 1)))
        })
    }

    /// The centre of one of its voxels, in grid coordinates.
    pub fn centre_of(self, voxel: usize) -> [f64; 3] {
        let block = self.coordinates();
        let within = voxel_coordinates(voxel);
        let side = voxel_side(self.level());
        from_fn(|axis| (f64::from(block[axis]) * SIDE as f64 + within[axis] as f64 + 0.5) * side)
    }
}
