//! Correspondences laid out for scoring: undistorted, normalised, shuffled and packed into SIMD blocks.
//!
//! Normalised is meant as by Hartley (1997): centred, and scaled to about one.

use std::array::from_fn;

use fearless_simd::Level;

use crate::correspondence::{check_count, check_finite, check_spread};
use crate::lens::{Jacobian, Lens};
use crate::linear::{Vector3, median};
use crate::{Correspondence, Matrix3, NoModel, RansacOptions};
use samesight_base::Random;

/// Part of the definition of the result: it fixes the order of float sums, whatever the CPU's own width.
pub const LANES: usize = 8;

/// x and y in the first view, then in the second. Unused lanes are NaN, which is never an inlier.
pub type Block = [[f32; LANES]; 4];
/// Per view, how a block's undistorted points move with their pixels.
pub type Stretch = [[[[f32; LANES]; 2]; 2]; 2];
/// A correspondence in homogeneous normalised coordinates.
pub type Pair = [Vector3; 2];

#[derive(Clone, Copy)]
pub(super) struct Entry {
    /// Its index in the caller's slice.
    index: u32,
    /// Its index among the lanes of all blocks.
    slot: u32,
}

pub struct Points {
    pub level: Level,
    /// Shuffled, so that every prefix is a fair sample.
    pub blocks: Vec<Block>,
    /// One per block, or none when both lenses are pinholes.
    pub stretches: Vec<Stretch>,
    /// `max_error` in normalised units.
    pub threshold: f64,
    /// Best first.
    entries: Vec<Entry>,
    centres: [[f64; 2]; 2],
    /// Shared by both views, so that errors keep their proportions.
    scale: f64,
}

impl Points {
    /// Fails unless the correspondences could give a model with `needed` inliers.
    pub fn new(
        correspondences: &[Correspondence],
        lenses: &[Lens; 2],
        needed: usize,
        options: &RansacOptions,
    ) -> Result<Self, NoModel> {
        options.check()?;
        check_finite(correspondences.iter().map(Correspondence::is_finite))?;
        let indexed = (0..u32::MAX).zip(correspondences);
        if lenses.iter().all(Lens::is_pinhole) {
            return Self::pack(indexed.map(|(index, _)| index), correspondences, &[], needed, options);
        }
        let mut indices = Vec::new();
        let mut pairs = Vec::new();
        let mut slopes = Vec::new();
        for (index, pair) in indexed {
            if let Some((first, first_slope)) = lenses[0].undistort(pair.first)
                && let Some((second, second_slope)) = lenses[1].undistort(pair.second)
            {
                indices.push(index);
                pairs.push(Correspondence { first, second });
                slopes.push([first_slope, second_slope]);
            }
        }
        Self::pack(indices.into_iter(), &pairs, &slopes, needed, options)
    }

    fn pack(
        indices: impl Iterator<Item = u32>,
        pairs: &[Correspondence],
        slopes: &[[Jacobian; 2]],
        needed: usize,
        options: &RansacOptions,
    ) -> Result<Self, NoModel> {
        check_count(pairs.len(), needed)?;
        check_spread(pairs.iter().map(|pair| pair.first), needed, options.max_error)?;
        check_spread(pairs.iter().map(|pair| pair.second), needed, options.max_error)?;

        let (centres, scale) = normalisation(pairs);
        let entries = shuffled(indices, options.seed);
        let mut blocks = vec![[[f32::NAN; LANES]; 4]; entries.len().div_ceil(LANES)];
        for (entry, pair) in entries.iter().zip(pairs) {
            let (block, lane) = entry.block_and_lane();
            for axis in 0..2 {
                blocks[block][axis][lane] = ((pair.first[axis] - centres[0][axis]) * scale) as f32;
                blocks[block][2 + axis][lane] = ((pair.second[axis] - centres[1][axis]) * scale) as f32;
            }
        }
        let mut stretches = vec![Stretch::default(); slopes.len().div_ceil(LANES)];
        for (entry, slope) in entries.iter().zip(slopes) {
            let (block, lane) = entry.block_and_lane();
            let targets = stretches[block].as_flattened_mut().as_flattened_mut();
            for (lanes, &value) in targets.iter_mut().zip(slope.as_flattened().as_flattened()) {
                lanes[lane] = value as f32;
            }
        }
        Ok(Self {
            level: crate::simd::level(),
            blocks,
            stretches,
            threshold: options.max_error * scale,
            entries,
            centres,
            scale,
        })
    }

    /// The points whose bit in `mask` (a byte per block) is clear.
    pub fn without(&self, mask: &[u8], seed: u64) -> Self {
        let kept: Vec<usize> = (0..self.len()).filter(|&rank| !self.entries[rank].is_in(mask)).collect();
        let entries = shuffled(kept.iter().map(|&rank| self.entries[rank].index), seed);
        let mut ranks = vec![[0; 2]; kept.len()];
        for (entry, rank) in entries.iter().zip(kept) {
            ranks[entry.slot as usize] = [rank; 2];
        }
        Self { entries, ..self.gather(&ranks) }
    }

    /// Matches that join one rank's first point to another's second, in this order. They can be scored but not sampled.
    pub fn gather(&self, ranks: &[[usize; 2]]) -> Self {
        let count = ranks.len().div_ceil(LANES);
        let mut blocks = vec![[[f32::NAN; LANES]; 4]; count];
        let mut stretches = vec![Stretch::default(); if self.stretches.is_empty() { 0 } else { count }];
        for (slot, ranks) in ranks.iter().enumerate() {
            for (view, &rank) in ranks.iter().enumerate() {
                let (block, lane) = self.entries[rank].block_and_lane();
                for row in [2 * view, 2 * view + 1] {
                    blocks[slot / LANES][row][slot % LANES] = self.blocks[block][row][lane];
                }
                if let Some(stretch) = self.stretches.get(block) {
                    let targets = stretches[slot / LANES][view].as_flattened_mut();
                    for (target, source) in targets.iter_mut().zip(stretch[view].as_flattened()) {
                        target[slot % LANES] = source[lane];
                    }
                }
            }
        }
        Self { blocks, stretches, entries: Vec::new(), ..*self }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// The correspondence with `rank` better ones before it.
    #[inline]
    pub fn pair(&self, rank: usize) -> Pair {
        let (block, lane) = self.entries[rank].block_and_lane();
        let value = |row: usize| f64::from(self.blocks[block][row][lane]);
        [[value(0), value(1), 1.0], [value(2), value(3), 1.0]]
    }

    /// The ranks of the points in `mask`, ascending.
    pub fn ranks(&self, mask: &[u8]) -> Vec<u32> {
        let mut ranks = vec![0; self.len()];
        let mut count = 0;
        for (rank, entry) in self.entries.iter().enumerate() {
            ranks[count] = rank as u32;
            count += usize::from(entry.is_in(mask));
        }
        ranks.truncate(count);
        ranks
    }

    /// The caller's index of a correspondence.
    pub fn index(&self, rank: u32) -> u32 {
        self.entries[rank as usize].index
    }

    pub fn normalised_from_pixel(&self) -> [Matrix3; 2] {
        let scale = self.scale;
        self.centres.map(|[x, y]| [[scale, 0.0, -x * scale], [0.0, scale, -y * scale], [0.0, 0.0, 1.0]])
    }

    pub fn pixel_from_normalised(&self) -> [Matrix3; 2] {
        self.centres.map(|[x, y]| [[1.0 / self.scale, 0.0, x], [0.0, 1.0 / self.scale, y], [0.0, 0.0, 1.0]])
    }
}

impl Entry {
    pub(super) fn block_and_lane(self) -> (usize, usize) {
        (self.slot as usize / LANES, self.slot as usize % LANES)
    }

    fn is_in(self, mask: &[u8]) -> bool {
        let (block, lane) = self.block_and_lane();
        mask[block] >> lane & 1 == 1
    }
}

pub(super) fn shuffled(indices: impl Iterator<Item = u32>, seed: u64) -> Vec<Entry> {
    // The complement keeps this sequence apart from the sampler's.
    let mut random = Random::new(!seed);
    let mut entries: Vec<Entry> = indices.map(|index| Entry { index, slot: 0 }).collect();
    for rank in 0..entries.len() {
        let other = random.below(rank + 1);
        entries[rank].slot = entries[other].slot;
        entries[other].slot = rank as u32;
    }
    entries
}

/// Each view's centre, and a scale that brings points to about one. Medians ignore wild coordinates.
fn normalisation(pairs: &[Correspondence]) -> ([[f64; 2]; 2], f64) {
    let sample = pairs.iter().step_by(pairs.len().div_ceil(64)).map(|pair| [pair.first, pair.second]);

    let centres: [[f64; 2]; 2] = from_fn(|view| {
        from_fn(|axis| median(sample.clone().map(|pair| pair[view][axis])).unwrap_or_default())
    });
    let distance = |[x, y]: [f64; 2], [cx, cy]: [f64; 2]| (x - cx).abs() + (y - cy).abs();
    let spread =
        median(sample.map(|[a, b]| distance(a, centres[0]) + distance(b, centres[1]))).unwrap_or_default();
    (centres, if spread.is_normal() { 2.0 / spread } else { 1.0 })
}
