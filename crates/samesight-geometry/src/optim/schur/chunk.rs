//! Points that see much the same views, with index tables of their own.

use std::ops::Range;

use super::views::MAX_BLOCKS;
use crate::tracks::Measurement;

const ABSENT: u32 = u32::MAX;

/// The blocks of parameters, and what depends on them.
#[derive(Clone, Debug, Default)]
pub struct Structure {
    /// The number of parameters in each block, from 1 to 6.
    pub block_sizes: Vec<usize>,
    /// For each view, the blocks that its observations depend on, ascending.
    pub view_blocks: Vec<Vec<usize>>,
    /// Pairs of blocks that a prior joins.
    pub links: Vec<[usize; 2]>,
}

pub struct ChunkPoint {
    /// In the problem.
    pub index: u32,
    pub is_constant: bool,
    pub observations: Range<u32>,
    blocks: Range<u32>,
}

pub struct ChunkView {
    /// In the problem.
    pub index: usize,
    blocks: [u32; MAX_BLOCKS],
    block_count: u8,
    /// Of its blocks.
    pub sizes: [u8; MAX_BLOCKS],
    /// For each of its blocks as a column, and each from that one on as a row: an index into the chunk's direct entries.
    pub direct: [u32; MAX_BLOCKS * (MAX_BLOCKS + 1) / 2],
}

impl ChunkView {
    /// Among the chunk's blocks.
    #[inline(always)]
    pub fn blocks(&self) -> &[u32] {
        &self.blocks[..self.block_count.into()]
    }

    /// In the order of `direct`.
    fn block_pairs(&self) -> impl Iterator<Item = [u32; 2]> + use<> {
        let (blocks, count) = (self.blocks, self.blocks().len());
        (0..count).flat_map(move |column| (column..count).map(move |row| [blocks[row], blocks[column]]))
    }
}

pub struct ChunkBlock {
    /// In the problem.
    pub index: usize,
    pub size: usize,
}

/// It numbers its views and their blocks anew, the blocks in the problem's order.
#[derive(Default)]
pub struct Chunk<const R: usize> {
    pub points: Vec<ChunkPoint>,
    pub views: Vec<ChunkView>,
    pub blocks: Vec<ChunkBlock>,
    pub observations: Vec<Measurement<R>>,
    /// For each pair of blocks that a point joins, row by row, its index in the problem's pattern.
    pub entries: Vec<u32>,
    /// The entries whose two blocks are those of one view, ascending.
    pub direct_entries: Vec<u32>,
    /// Each point's blocks, ascending.
    pub point_blocks: Vec<u32>,
    /// A lower triangle over the blocks, with indices into `entries`.
    entry_table: Vec<u32>,
}

/// Where a row starts in a lower triangle that is stored row by row.
#[inline(always)]
fn row_start(row: usize) -> usize {
    row * (row + 1) / 2
}

impl<const R: usize> Chunk<R> {
    /// Adds a point, whose observations still name the problem's views.
    pub fn push(&mut self, index: u32, is_constant: bool, track: impl Iterator<Item = Measurement<R>>) {
        let first = self.observations.len() as u32;
        self.observations.extend(track);
        let observations = first..self.observations.len() as u32;
        self.points.push(ChunkPoint { index, is_constant, observations, blocks: 0..0 });
    }

    /// Makes all tables but `entries`, once the points are there. `numbers` is scratch, which it leaves as it needs it.
    pub fn finish(&mut self, structure: &Structure, numbers: &mut Vec<u32>) {
        numbers.resize(structure.view_blocks.len(), ABSENT);
        let mut views = Vec::new();
        for seen in &mut self.observations {
            let number = &mut numbers[seen.view as usize];
            if *number == ABSENT {
                *number = views.len() as u32;
                views.push(seen.view as usize);
            }
            seen.view = *number;
        }
        for &view in &views {
            numbers[view] = ABSENT;
        }
        self.number_blocks(&views, structure);
        self.number_entries();
    }

    fn number_blocks(&mut self, views: &[usize], structure: &Structure) {
        let mut blocks: Vec<usize> =
            views.iter().flat_map(|&view| &structure.view_blocks[view]).copied().collect();
        blocks.sort_unstable();
        blocks.dedup();
        for &index in views {
            let own = &structure.view_blocks[index];
            let mut view = ChunkView {
                index,
                blocks: [0; _],
                block_count: own.len() as u8,
                sizes: [0; _],
                direct: [0; _],
            };
            for (slot, &block) in own.iter().enumerate() {
                view.blocks[slot] = blocks.partition_point(|&other| other < block) as u32;
                view.sizes[slot] = structure.block_sizes[block] as u8;
            }
            self.views.push(view);
        }
        self.blocks =
            blocks.iter().map(|&index| ChunkBlock { index, size: structure.block_sizes[index] }).collect();
    }

    /// Row by row, so that a point's blocks lie near each other in memory.
    fn number_entries(&mut self) {
        // Sets of blocks are bit masks, which sort them and join them a word at a time.
        let words = self.blocks.len().div_ceil(64);
        let mut own = vec![0u64; words];
        let mut neighbours = vec![0u64; words * self.blocks.len()];
        self.point_blocks.reserve(self.observations.len() + self.points.len());
        for point in &mut self.points {
            own.fill(0);
            for seen in &self.observations[point.observations.start as usize..point.observations.end as usize]
            {
                for &block in self.views[seen.view as usize].blocks() {
                    own[block as usize / 64] |= 1 << (block % 64);
                }
            }
            let first = self.point_blocks.len() as u32;
            for_each_bit(&own, |block| {
                self.point_blocks.push(block as u32);
                for (joined, word) in neighbours[block * words..].iter_mut().zip(&own) {
                    *joined |= word;
                }
            });
            point.blocks = first..self.point_blocks.len() as u32;
        }
        self.entry_table = vec![ABSENT; row_start(self.blocks.len())];
        let mut count = 0;
        for row in 0..self.blocks.len() {
            for_each_bit(&neighbours[row * words..][..=row / 64], |column| {
                if column <= row {
                    self.entry_table[row_start(row) + column] = count;
                    count += 1;
                }
            });
        }
        self.entries = vec![0; count as usize];

        let entry_of = |[row, column]: [u32; 2]| self.entry_table[row_start(row as usize) + column as usize];
        self.direct_entries = self.views.iter().flat_map(ChunkView::block_pairs).map(entry_of).collect();
        self.direct_entries.sort_unstable();
        self.direct_entries.dedup();
        for view in &mut self.views {
            for (rank, entry) in view.block_pairs().map(entry_of).enumerate() {
                view.direct[rank] = self.direct_entries.partition_point(|&other| other < entry) as u32;
            }
        }
    }

    #[inline(always)]
    pub fn observations_of(&self, point: &ChunkPoint) -> &[Measurement<R>] {
        &self.observations[point.observations.start as usize..point.observations.end as usize]
    }

    #[inline(always)]
    pub fn blocks_of(&self, point: &ChunkPoint) -> &[u32] {
        &self.point_blocks[point.blocks.start as usize..point.blocks.end as usize]
    }

    /// For each column up to `row`, the index of that block among the chunk's entries.
    #[inline(always)]
    pub fn entry_row(&self, row: u32) -> &[u32] {
        &self.entry_table[row_start(row as usize)..]
    }

    /// The columns of a row's entries, ascending.
    pub fn columns(&self, row: usize) -> impl Iterator<Item = usize> {
        (0..=row).filter(move |&column| self.entry_table[row_start(row) + column] != ABSENT)
    }
}

#[inline]
fn for_each_bit(words: &[u64], mut visit: impl FnMut(usize)) {
    for (index, mut word) in words.iter().copied().enumerate() {
        while word != 0 {
            visit(64 * index + word.trailing_zeros() as usize);
            word &= word - 1;
        }
    }
}
