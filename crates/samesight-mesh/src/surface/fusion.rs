//! The passes over the views: a sample sets the grid, one pass finds its blocks, and one more fills them.

use std::array::from_fn;
use std::ops::Range;

use fearless_simd::dispatch;
use rayon::prelude::*;
use samesight_base::Error;
use samesight_device::Cpu;
use samesight_geometry::linear::{median, quantile};

use super::blocks::{distinct, leaves, touched_blocks};
use super::field::{Distances, Placement, Sums, UNKNOWN, is_in_view};
use super::grid::{Block, Grid, VOXELS};
use super::planes::{Planes, footprints, least_cell_side};
use crate::views::{Step, Views, at_once};

/// The fraction of all pixels that are narrower in the world than a near pixel.
const NEAR_FRACTION: f64 = 0.1;
/// The default side of the smallest voxels, in near pixels.
const PIXELS_PER_VOXEL: f64 = 3.0;
/// A pixel goes to the next level where a voxel would be narrower than this many of it.
const MIN_PIXELS_PER_VOXEL: f64 = 2.0;
/// How many views set the grid.
const SAMPLED_VIEWS: usize = 32;
/// The most views that are loaded at once, and the most cells of their planes, unless one view has more.
const BATCH_VIEWS: usize = 16;
const BATCH_CELLS: usize = 8 << 20;

pub struct Fusion<'a, V> {
    cpu: &'a Cpu,
    views: &'a V,
    pub grid: Grid,
    /// How many views are loaded at once.
    batch: usize,
    /// The planes of all views on this grid, if they are one batch.
    kept: Option<Vec<Planes>>,
}

impl<'a, V: Views> Fusion<'a, V> {
    /// Sets the grid by views from all over the sequence.
    pub fn new(cpu: &'a Cpu, views: &'a V, voxel_size: Option<f64>) -> Result<Self, V::Error> {
        let count = views.count();
        let sample = |&view: &usize| {
            let map = views.depth_map(view)?;
            Ok((
                footprints(&map),
                map.camera_from_world().centre(),
                map.camera().width() * map.camera().height(),
            ))
        };
        let stride = count.div_ceil(SAMPLED_VIEWS);
        let mut order = Vec::from_iter(0..count);
        order.sort_by_key(|view| view % stride);
        let mut rest = order.as_slice();
        let mut widths = Vec::new();
        let mut centres = Vec::new();
        let mut most_pixels = 1;
        // The size of the maps is not known yet.
        let mut batch = 1;
        while !rest.is_empty() && (count - rest.len() < count.div_ceil(stride) || widths.is_empty()) {
            views.advance(Step::Locate, 0, count)?;
            let chosen;
            (chosen, rest) = rest.split_at(batch.min(rest.len()));
            for sample in cpu.install(|| chosen.par_iter().map(sample).collect::<Vec<Result<_, V::Error>>>())
            {
                let (footprints, centre, pixels) = sample?;
                widths.extend(footprints);
                centres.push(centre);
                most_pixels = most_pixels.max(pixels);
            }
            batch = at_once(views, most_pixels, BATCH_VIEWS);
        }
        let Some(near_footprint) = quantile(widths, NEAR_FRACTION) else {
            return Err(Error::InvalidInput("no pixel of the depth maps has a supported depth".into()).into());
        };
        let default_size = PIXELS_PER_VOXEL * near_footprint;
        let voxel_size = voxel_size.map_or(default_size, |size| size.max(0.5 * near_footprint));
        let grid = Grid {
            origin: from_fn(|axis| median(centres.iter().map(|centre| centre[axis])).unwrap_or(0.0)),
            voxel_size,
            max_footprint: voxel_size.max(default_size) / MIN_PIXELS_PER_VOXEL,
        };
        let most_cells = most_pixels.div_ceil(least_cell_side(&grid).pow(2));
        let batch = (BATCH_CELLS / most_cells).clamp(1, batch);
        Ok(Self { cpu, views, grid, batch, kept: None })
    }

    fn batches(&self) -> impl Iterator<Item = Range<usize>> + use<V> {
        let count = self.views.count();
        let batch = self.batch;
        (0..count).step_by(batch).map(move |first| first..count.min(first + batch))
    }

    /// If several views fail, the error is the first one's.
    fn load(&self, batch: Range<usize>) -> Result<Vec<Planes>, V::Error> {
        let planes = |view| Ok(Planes::new(&*self.views.depth_map(view)?, &self.grid));
        self.cpu.install(|| batch.into_par_iter().map(planes).collect::<Vec<_>>()).into_iter().collect()
    }

    /// The blocks that hold the surface. The voxels grow until there are at most `max_blocks`.
    pub fn locate(&mut self, max_blocks: usize) -> Result<Vec<Block>, V::Error> {
        let count = self.views.count();
        loop {
            let mut touched = Vec::new();
            for batch in self.batches() {
                let planes = self.load(batch.clone())?;
                touched = self.cpu.install(|| {
                    touched
                        .par_extend(planes.par_iter().flat_map_iter(|view| touched_blocks(view, &self.grid)));
                    distinct(touched)
                });
                self.kept = (batch.len() == count).then_some(planes);
                self.views.advance(Step::Locate, batch.end, count)?;
                // The list itself must not grow with the scene.
                if touched.len() > 16 * max_blocks {
                    break;
                }
            }
            let blocks = self.cpu.install(|| leaves(&touched));
            if blocks.len() <= max_blocks {
                return Ok(blocks);
            }
            // Blocks cover an area. The margin makes a third pass rare.
            self.grid.voxel_size *= 1.05 * (blocks.len() as f64 / max_blocks as f64).sqrt();
        }
    }

    /// The distances in each block.
    pub fn integrate(&mut self, blocks: &[Block], min_maps: usize) -> Result<Vec<Distances>, V::Error> {
        let count = self.views.count();
        let mut sums = vec![None; blocks.len()];
        let mut distances = Vec::new();
        self.views.advance(Step::Integrate, 0, count)?;
        for batch in self.batches() {
            let planes = self.kept.take().map_or_else(|| self.load(batch.clone()), Ok)?;
            if batch.end < count {
                add_views(self.cpu, &planes, blocks, &mut sums);
            } else {
                distances = finish(self.cpu, &planes, blocks, &mut sums, min_maps);
            }
            self.views.advance(Step::Integrate, batch.end, count)?;
        }
        Ok(distances)
    }
}

/// A block's sums, once a view has seen it.
type Votes = Option<Box<Sums>>;

pub fn add_to_block(cpu: &Cpu, views: &[Planes], block: Block, votes: &mut Votes) {
    for view in views.iter().filter(|view| is_in_view(block, view)) {
        let sums = votes.get_or_insert_with(|| Box::new(Sums::ZERO));
        let placement = Placement::new(block, view);
        dispatch!(cpu.level(), simd => sums.add(simd, &placement, view));
    }
}

fn add_views(cpu: &Cpu, views: &[Planes], blocks: &[Block], sums: &mut [Votes]) {
    cpu.install(|| {
        sums.par_iter_mut().zip(blocks).for_each(|(votes, &block)| add_to_block(cpu, views, block, votes))
    });
}

/// Adds the last views. Each block's sums are freed at once, so a scene of one batch never holds them all.
fn finish(
    cpu: &Cpu,
    views: &[Planes],
    blocks: &[Block],
    sums: &mut [Votes],
    min_maps: usize,
) -> Vec<Distances> {
    let finish_block = |(votes, &block): (&mut Votes, &Block)| {
        add_to_block(cpu, views, block, votes);
        votes.take().map_or([UNKNOWN; VOXELS], |sums| sums.distances(min_maps))
    };
    cpu.install(|| sums.par_iter_mut().zip(blocks).map(finish_block).collect())
}
