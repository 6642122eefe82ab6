//! Gives each triangle the view that it will show, so that the views are good and the seams between them short.
//!
//! Neighbouring regions merge, from single triangles up, while a common view loses less than their seam would cost. Each triangle
//! then takes the best of its region's views that is fit for it, and the borders are straightened.

use rayon::prelude::*;
use samesight_geometry::graph::UnionFind;
use samesight_geometry::linear::{distance, norm};

use super::candidates::{Candidate, Candidates, OCTAVE};
use super::triangles::{NO_NEIGHBOUR, Triangles};
use crate::mesh::area_normal;

/// The label of a triangle that no view shows.
pub(super) const UNSEEN: u32 = u32::MAX;

/// A view is fit for a triangle if its merit is less than this below the best.
const FIT: i32 = 4 * OCTAVE;
/// A seam costs as much as an octave of merit on a strip of this width, over the typical depth.
const SEAM_WIDTH: f64 = 1.0 / 50.0;
/// The views that a region keeps in mind.
const REGION_VIEWS: usize = 16;
/// The triangles that one task merges or straightens.
const BLOCK: usize = 4096;
/// What an edge on a seam costs while borders are straightened.
const EDGE_COST: i32 = 3 * OCTAVE;
const STRAIGHTENING_ROUNDS: usize = 3;

/// Views with their benefit, the best first. That is the sum of area times merit, counted from where a view becomes fit.
#[derive(Default)]
struct Region(Vec<(u32, f32)>);

impl Region {
    fn of_triangle(candidates: &Candidates, area: f32) -> Self {
        let unfit = unfit_merit(candidates);
        let fit = candidates.iter().filter(|candidate| candidate.merit() > unfit);
        let mut region =
            Self(fit.map(|candidate| (candidate.view, area * (candidate.merit() - unfit) as f32)).collect());
        region.sort();
        region
    }

    fn sort(&mut self) {
        self.0.sort_unstable_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
        self.0.truncate(REGION_VIEWS);
    }

    /// What the two would lose by having one view. Neither is empty.
    fn loss(&self, other: &Self) -> f32 {
        let best = [self.0[0].1, other.0[0].1];
        let mut least = best[0].min(best[1]);
        for &(view, benefit) in &self.0 {
            if best[0] - benefit >= least {
                break;
            }
            if let Some(common) = other.0.iter().find(|common| common.0 == view) {
                least = least.min((best[0] - benefit) + (best[1] - common.1));
            }
        }
        least
    }

    fn absorb(&mut self, other: Self) {
        for (view, benefit) in other.0 {
            match self.0.iter_mut().find(|common| common.0 == view) {
                Some(common) => common.1 += benefit,
                None => self.0.push((view, benefit)),
            }
        }
        self.sort();
    }
}

fn unfit_merit(candidates: &Candidates) -> i32 {
    candidates.iter().map(Candidate::merit).max().unwrap_or(0) - FIT
}

#[derive(Clone, Copy)]
struct Border {
    regions: [u32; 2],
    /// Of a seam along it.
    cost: f32,
}

/// Merges `regions` until no border is worth it. Gives those that remain, and the index among them of each former one.
fn merge(mut regions: Vec<Region>, mut borders: Vec<Border>) -> (Vec<Region>, Vec<u32>) {
    let mut sets = UnionFind::new(regions.len());
    borders.retain(|border| border.regions.iter().all(|&region| !regions[region as usize].0.is_empty()));
    // The loss over the cost, and the border.
    let mut choices: Vec<Option<(f32, Border)>> = vec![None; regions.len()];
    loop {
        for border in &borders {
            let [first, second] = border.regions.map(|region| region as usize);
            let ratio = regions[first].loss(&regions[second]) / border.cost;
            for region in [first, second] {
                // Among equals, the longest border keeps regions compact.
                let is_best = |(least, other): (f32, Border)| (ratio, other.cost) < (least, border.cost);
                if ratio < 1.0 && choices[region].is_none_or(is_best) {
                    choices[region] = Some((ratio, *border));
                }
            }
        }
        let mut has_merged = false;
        for (_, border) in choices.iter_mut().filter_map(Option::take) {
            let [first, second] = border.regions.map(|region| sets.root(region as usize));
            // Either may have grown in this round.
            if first != second && regions[first].loss(&regions[second]) < border.cost {
                let absorbed = std::mem::take(&mut regions[first.max(second)]);
                regions[first.min(second)].absorb(absorbed);
                has_merged |= sets.join(first, second);
            }
        }
        if !has_merged {
            break;
        }
        borders = joined(borders, |region| sets.root(region as usize) as u32);
    }
    let mut remaining = Vec::new();
    let mut indices = Vec::new();
    for (index, region) in regions.into_iter().enumerate() {
        let root = sets.root(index);
        indices.push(if root == index { remaining.len() as u32 } else { indices[root] });
        if root == index {
            remaining.push(region);
        }
    }
    (remaining, indices)
}

/// The borders once each region has become `renamed`, one for each pair.
fn joined(mut borders: Vec<Border>, mut renamed: impl FnMut(u32) -> u32) -> Vec<Border> {
    borders.retain_mut(|border| {
        let [first, second] = border.regions.map(&mut renamed);
        border.regions = [first.min(second), first.max(second)];
        first != second
    });
    borders.sort_by_key(|border| u64::from(border.regions[0]) << 32 | u64::from(border.regions[1]));
    borders.dedup_by(|later, earlier| {
        let is_same = later.regions == earlier.regions;
        if is_same {
            earlier.cost += later.cost;
        }
        is_same
    });
    borders
}

/// The regions, and the index among them of each triangle. They are merged within each block, and then across the blocks.
fn grow_regions(
    triangles: &Triangles,
    neighbours: &[[u32; 3]],
    candidates: &[Candidates],
    typical_depth: f64,
) -> (Vec<Region>, Vec<u32>) {
    let merge_block = |(block, candidates): (usize, &[Candidates])| {
        let start = block * BLOCK;
        let mut regions = Vec::new();
        let mut inner = Vec::new();
        let mut outer = Vec::new();
        for (triangle, own) in (start..).zip(candidates) {
            let corners = triangles.corners(triangle);
            let area = norm(area_normal(corners)) / (2.0 * typical_depth * typical_depth);
            regions.push(Region::of_triangle(own, area as f32));
            for (edge, neighbour) in neighbours[triangle].into_iter().enumerate() {
                if neighbour == NO_NEIGHBOUR || neighbour as usize / 3 <= triangle {
                    continue;
                }
                let length = distance(corners[edge], corners[(edge + 1) % 3]) / typical_depth;
                let cost = (length * SEAM_WIDTH * f64::from(OCTAVE)) as f32;
                let regions = [triangle as u32, neighbour / 3];
                if (regions[1] as usize) < start + BLOCK {
                    inner.push(Border { regions: regions.map(|region| region - start as u32), cost });
                } else {
                    outer.push(Border { regions, cost });
                }
            }
        }
        let (regions, indices) = merge(regions, inner.clone());
        (regions, indices.clone(), joined(inner, |region| indices[region as usize]), outer)
    };
    let blocks: Vec<_> = candidates.par_chunks(BLOCK).enumerate().map(merge_block).collect();

    let mut regions = Vec::new();
    let mut region_of = Vec::with_capacity(candidates.len());
    let mut borders = Vec::new();
    let mut between_blocks = Vec::new();
    for (own_regions, indices, inner, outer) in blocks {
        let first = regions.len() as u32;
        regions.extend(own_regions);
        region_of.extend(indices.iter().map(|index| first + index));
        borders.extend(
            inner
                .iter()
                .map(|&border| Border { regions: border.regions.map(|index| first + index), ..border }),
        );
        between_blocks.extend(outer);
    }
    borders.extend(joined(between_blocks, |triangle| region_of[triangle as usize]));
    let (regions, indices) = merge(regions, borders);
    region_of.iter_mut().for_each(|region| *region = indices[*region as usize]);
    (regions, region_of)
}

/// Lets each triangle in turn take a neighbour's view where that pays. Other blocks are read as they were before.
fn straighten(labels: &mut [u32], neighbours: &[[u32; 3]], candidates: &[Candidates]) {
    let before = labels.to_vec();
    labels.par_chunks_mut(BLOCK).enumerate().for_each(|(block, labels)| {
        let start = block * BLOCK;
        for index in 0..labels.len() {
            let label_at = |corner: u32| {
                let triangle = corner as usize / 3;
                if triangle / BLOCK == block { labels[triangle - start] } else { before[triangle] }
            };
            let around = neighbours[start + index]
                .map(|corner| if corner == NO_NEIGHBOUR { UNSEEN } else { label_at(corner) });
            if around == [labels[index]; 3] {
                continue;
            }
            let worth = |&view: &u32| {
                let alike = around.iter().filter(|&&label| label == view).count() as i32;
                Some(candidates[start + index].of_view(view)?.merit() + EDGE_COST * alike)
            };
            // The last wins a tie.
            labels[index] = around.into_iter().chain([labels[index]]).max_by_key(worth).unwrap_or(UNSEEN);
        }
    });
}

/// The view of each triangle, or [`UNSEEN`].
pub(super) fn choose(
    triangles: &Triangles,
    neighbours: &[[u32; 3]],
    candidates: &[Candidates],
    typical_depth: f64,
) -> Vec<u32> {
    let (regions, region_of) = grow_regions(triangles, neighbours, candidates, typical_depth);
    let label = |(candidates, region): (&Candidates, u32)| {
        let unfit = unfit_merit(candidates);
        let of_region = regions[region as usize].0.iter().filter_map(|&(view, _)| candidates.of_view(view));
        let fit = of_region.chain(candidates.iter()).find(|candidate| candidate.merit() > unfit);
        fit.map_or(UNSEEN, |candidate| candidate.view)
    };
    let mut labels: Vec<_> = candidates.par_iter().zip(region_of).map(label).collect();
    for _ in 0..STRAIGHTENING_ROUNDS {
        straighten(&mut labels, neighbours, candidates);
    }
    labels
}
