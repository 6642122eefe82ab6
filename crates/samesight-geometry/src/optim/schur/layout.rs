//! The index tables of a problem, which are built once and serve every step.

use std::ops::Range;

use rayon::prelude::*;

use super::{MAX_BLOCKS, Pattern};
use crate::linear::Vector3;

/// A chunk ends after this many observations,
const CHUNK_OBSERVATIONS: usize = 4096;
/// or when its points are seen by this many views more than its longest track has.
const CHUNK_VIEWS: usize = 96;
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

/// Points with their observations, each of which measures `R` values.
#[derive(Clone, Debug, Default)]
pub struct Tracks<const R: usize> {
    pub positions: Vec<Vector3>,
    is_constant: Vec<bool>,
    ends: Vec<usize>,
    observations: Vec<Measurement<R>>,
}

#[derive(Clone, Copy, Debug)]
pub struct Measurement<const R: usize> {
    pub view: u32,
    pub measured: [f64; R],
}

impl<const R: usize> Tracks<R> {
    /// Adds a point with the view and the measurement of each observation.
    pub fn push(
        &mut self,
        position: Vector3,
        is_constant: bool,
        track: impl IntoIterator<Item = (usize, [f64; R])>,
    ) {
        self.observations
            .extend(track.into_iter().map(|(view, measured)| Measurement { view: view as u32, measured }));
        self.positions.push(position);
        self.is_constant.push(is_constant);
        self.ends.push(self.observations.len());
    }

    fn track(&self, point: usize) -> &[Measurement<R>] {
        let start = if point == 0 { 0 } else { self.ends[point - 1] };
        &self.observations[start..self.ends[point]]
    }
}

pub struct ChunkPoint {
    /// In the tracks.
    pub index: usize,
    pub is_constant: bool,
    observations: Range<u32>,
    blocks: Range<u32>,
}

pub struct ChunkView {
    /// In the problem.
    pub index: usize,
    blocks: [u32; MAX_BLOCKS],
    block_count: usize,
}

impl ChunkView {
    /// Among the chunk's blocks.
    #[inline(always)]
    pub fn blocks(&self) -> &[u32] {
        &self.blocks[..self.block_count]
    }
}

pub struct ChunkBlock {
    /// In the problem.
    pub index: usize,
    pub size: usize,
}

/// Points that see much the same views. It numbers those views and their blocks anew, in the problem's order.
pub struct Chunk<const R: usize> {
    pub points: Vec<ChunkPoint>,
    pub views: Vec<ChunkView>,
    pub blocks: Vec<ChunkBlock>,
    /// For each pair of blocks that a point joins, its index in the problem's pattern.
    pub entries: Vec<usize>,
    observations: Vec<Measurement<R>>,
    /// Each point's blocks, ascending.
    point_blocks: Vec<u32>,
    /// A lower triangle over the blocks, with indices into `entries`.
    entry_table: Vec<u32>,
}

pub struct Layout<const R: usize> {
    pub pattern: Pattern,
    pub chunks: Vec<Chunk<R>>,
}

impl<const R: usize> Layout<R> {
    pub fn new(structure: Structure, tracks: &Tracks<R>) -> Self {
        let order = order_by_views(tracks);
        let runs = cut(&order, tracks, structure.view_blocks.len());
        let (mut chunks, pairs): (Vec<Chunk<R>>, Vec<Vec<[u32; 2]>>) =
            runs.into_par_iter().map(|points| Chunk::new(points, &structure, tracks)).unzip();
        let links = structure.links.iter().map(|&[a, b]| [a.max(b) as u32, a.min(b) as u32]);
        let pattern = Pattern::new(structure.block_sizes, pairs.iter().flatten().copied().chain(links));
        chunks.par_iter_mut().zip(pairs).for_each(|(chunk, pairs)| {
            let find = |[row, column]: [u32; 2]| pattern.find(row as usize, column as usize);
            chunk.entries = pairs.into_iter().filter_map(find).collect();
        });
        Self { pattern, chunks }
    }
}

/// The points that have observations, by their first view and then by their last.
fn order_by_views<const R: usize>(tracks: &Tracks<R>) -> Vec<usize> {
    let key = |point: usize| {
        let views = tracks.track(point).iter().map(|seen| seen.view);
        Some((views.clone().min()?, views.max()?, point))
    };
    let mut keys: Vec<_> = (0..tracks.positions.len()).filter_map(key).collect();
    keys.par_sort_unstable();
    keys.into_iter().map(|(_, _, point)| point).collect()
}

fn cut<'a, const R: usize>(order: &'a [usize], tracks: &Tracks<R>, view_count: usize) -> Vec<&'a [usize]> {
    let mut runs = Vec::new();
    let mut last_run_of_view = vec![usize::MAX; view_count];
    let mut start = 0;
    let mut observations = 0;
    let mut views = 0;
    let mut longest = 0;
    for (rank, &point) in order.iter().enumerate() {
        let track = tracks.track(point);
        for seen in track {
            views +=
                usize::from(std::mem::replace(&mut last_run_of_view[seen.view as usize], start) != start);
        }
        observations += track.len();
        longest = longest.max(track.len());
        if observations >= CHUNK_OBSERVATIONS || views >= longest + CHUNK_VIEWS || rank + 1 == order.len() {
            runs.push(&order[start..=rank]);
            start = rank + 1;
            observations = 0;
            views = 0;
            longest = 0;
        }
    }
    runs
}

/// Where a row starts in a lower triangle that is stored row by row.
#[inline(always)]
fn row_start(row: usize) -> usize {
    row * (row + 1) / 2
}

impl<const R: usize> Chunk<R> {
    /// The chunk without its `entries`, and the problem's row and column of each.
    fn new(points: &[usize], structure: &Structure, tracks: &Tracks<R>) -> (Self, Vec<[u32; 2]>) {
        let mut chunk_view_of = vec![ABSENT; structure.view_blocks.len()];
        let mut views = Vec::new();
        for seen in points.iter().flat_map(|&point| tracks.track(point)) {
            if chunk_view_of[seen.view as usize] == ABSENT {
                chunk_view_of[seen.view as usize] = views.len() as u32;
                views.push(seen.view as usize);
            }
        }
        let mut blocks: Vec<usize> =
            views.iter().flat_map(|&view| &structure.view_blocks[view]).copied().collect();
        blocks.sort_unstable();
        blocks.dedup();
        let chunk_view = |index: usize| {
            let own = &structure.view_blocks[index];
            let rank =
                |slot: usize| own.get(slot).map_or(0, |block| blocks.partition_point(|other| other < block));
            ChunkView { index, blocks: std::array::from_fn(|slot| rank(slot) as u32), block_count: own.len() }
        };
        let mut chunk = Self {
            points: Vec::with_capacity(points.len()),
            views: views.into_iter().map(chunk_view).collect(),
            blocks: blocks
                .iter()
                .map(|&index| ChunkBlock { index, size: structure.block_sizes[index] })
                .collect(),
            entries: Vec::new(),
            observations: Vec::new(),
            point_blocks: Vec::new(),
            entry_table: vec![ABSENT; row_start(blocks.len())],
        };
        let mut own_blocks = Vec::new();
        for &index in points {
            let first_observation = chunk.observations.len() as u32;
            own_blocks.clear();
            for seen in tracks.track(index) {
                let view = chunk_view_of[seen.view as usize];
                chunk.observations.push(Measurement { view, measured: seen.measured });
                own_blocks.extend(chunk.views[view as usize].blocks());
            }
            own_blocks.sort_unstable();
            own_blocks.dedup();
            chunk.add_point(index, tracks.is_constant[index], first_observation, &own_blocks);
        }
        let pairs = chunk.number_entries();
        (chunk, pairs)
    }

    fn add_point(&mut self, index: usize, is_constant: bool, first_observation: u32, blocks: &[u32]) {
        for (rank, &row) in blocks.iter().enumerate() {
            for &column in &blocks[..=rank] {
                self.entry_table[row_start(row as usize) + column as usize] = 0;
            }
        }
        let first_block = self.point_blocks.len() as u32;
        self.point_blocks.extend(blocks);
        self.points.push(ChunkPoint {
            index,
            is_constant,
            observations: first_observation..self.observations.len() as u32,
            blocks: first_block..self.point_blocks.len() as u32,
        });
    }

    /// Row by row, so that a point's blocks lie near each other in memory.
    fn number_entries(&mut self) -> Vec<[u32; 2]> {
        let mut pairs = Vec::new();
        for (rank, row) in self.blocks.iter().enumerate() {
            for (entry, column) in self.entry_table[row_start(rank)..][..=rank].iter_mut().zip(&self.blocks) {
                if *entry != ABSENT {
                    *entry = pairs.len() as u32;
                    pairs.push([row.index as u32, column.index as u32]);
                }
            }
        }
        pairs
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
}
