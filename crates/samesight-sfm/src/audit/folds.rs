//! Finds places that a look-alike has folded onto each other.
//!
//! One picture that hangs in two rooms links them rigidly, and every match agrees with the result. What gives it away is
//! all that does not match: each view should see the other's surroundings of the picture, and sees its own instead.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rayon::prelude::*;
use samesight_geometry::graph::UnionFind;
use samesight_geometry::linear::{distance, dot, norm, sub};
use samesight_geometry::triangulation::PosedLens;

use crate::draft::{Draft, Feature, grid_cell};
use crate::input::evenly;
use crate::links::Links;

const GRID: usize = 12;
/// Of a view, enough to fill the grid.
const POINTS: usize = 2000;
/// Features match up to about this many degrees apart, and this ratio of distances.
const LIKE_ANGLE: f64 = 30.0;
const LIKE_DISTANCE: f64 = 2.0;
/// A cell is compared if both views have this many points in it.
const MIN_POINTS: usize = 3;
/// A cell with no shared point is in conflict if the rest of the pair leads one to expect this many.
const EXPECTED_SHARED: f64 = 2.0;
/// A point blocks a view if it is nearer than this fraction of all that the view sees in its cell.
const BLOCKING_DISTANCE: f64 = 0.8;
/// Conflicting cells for each shared one. Occlusion and changes of light give up to about a tenth.
const MAX_CONFLICTS: f64 = 0.35;
/// Fewer cells than this decide nothing.
const MIN_CELLS: usize = 8;
/// Each view is compared in so many of its strongest pairs, and as many others.
const STRONG_PAIRS: usize = 5;

/// Counts of cells in which two views both have points, summed over one pair or several.
#[derive(Clone, Copy, Default)]
struct Tally {
    /// They share a point there.
    shared: usize,
    /// They should, and do not.
    conflicting: usize,
    /// They need not, since they look from different sides,
    unlike: usize,
    /// and among those, the cells in which one view's points would block the other's sight.
    blocked: usize,
}

impl Tally {
    fn add(&mut self, other: Self) {
        self.shared += other.shared;
        self.conflicting += other.conflicting;
        self.unlike += other.unlike;
        self.blocked += other.blocked;
    }

    fn is_fold(&self) -> bool {
        let is_blocked = self.blocked >= MIN_CELLS && 4 * self.blocked > self.shared + self.unlike;
        is_blocked
            || (self.conflicting >= MIN_CELLS && self.conflicting as f64 > MAX_CONFLICTS * self.shared as f64)
    }
}

/// What a pair's two views see of each other's points.
struct Comparison {
    views: [usize; 2],
    tally: Tally,
    /// The shared cells of the view that has fewer. A close-up of the look-alike has few in its neighbour.
    overlap: usize,
}

/// The registered views that are linked to the largest set only through folds.
///
/// Sets of views are joined along the widest overlaps first, and each join is put to all compared pairs between the two.
pub fn folded_views(draft: &Draft) -> Vec<usize> {
    let comparer = Comparer { draft, lenses: draft.lenses(), observations: draft.observations_by_view() };
    let links = Links::new(draft);
    let chosen = draft.group.representative_pairs(STRONG_PAIRS, |pair| links.share_a_point(pair));
    let mut comparisons: Vec<Comparison> =
        chosen.into_par_iter().map(|pair| comparer.compare(draft.group.pairs[pair].views)).collect();
    comparisons.sort_by_key(|comparison| {
        (comparison.tally.is_fold(), Reverse(comparison.overlap), comparison.views)
    });
    // For each set's root, the sum over its pairs with each other set.
    let mut cuts = vec![BTreeMap::<usize, Tally>::new(); draft.poses.len()];
    for &Comparison { views: [first, second], tally, .. } in &comparisons {
        cuts[first].insert(second, tally);
        cuts[second].insert(first, tally);
    }
    let mut linked = UnionFind::new(draft.poses.len());
    for comparison in comparisons.iter().filter(|comparison| comparison.tally.shared > 0) {
        let [first, second] = comparison.views.map(|view| linked.root(view));
        if first == second || cuts[first][&second].is_fold() {
            continue;
        }
        linked.join(first, second);
        let [root, gone] = [first.min(second), first.max(second)];
        for (other, tally) in std::mem::take(&mut cuts[gone]) {
            cuts[other].remove(&gone);
            if other != root {
                cuts[other].entry(root).or_default().add(tally);
                cuts[root].entry(other).or_default().add(tally);
            }
        }
    }
    let largest = linked.sets().into_iter().next().unwrap_or_default();
    draft.registered().filter(|view| largest.binary_search(view).is_err()).collect()
}

/// What falls into one cell of a view.
#[derive(Clone, Copy)]
struct Cell {
    own: usize,
    nearest_own: f64,
    /// The other view's points,
    visiting: usize,
    /// those that both see from a like place,
    alike: usize,
    /// those that both observe,
    shared: usize,
    /// and those in front of all own ones.
    blocking: usize,
}

struct Comparer<'a> {
    draft: &'a Draft<'a>,
    lenses: Vec<PosedLens>,
    observations: Vec<Vec<(usize, Feature)>>,
}

impl Comparer<'_> {
    fn compare(&self, views @ [first, second]: [usize; 2]) -> Comparison {
        let mut tally = self.tally(first, second);
        let other = self.tally(second, first);
        let overlap = tally.shared.min(other.shared);
        tally.add(other);
        Comparison { views, tally, overlap }
    }

    /// Projects the points of `other` into `view`.
    fn cells(&self, view: usize, other: usize) -> [Cell; GRID * GRID] {
        let draft = self.draft;
        let camera = draft.camera(view);
        let lens = &self.lenses[view];
        let mut cells =
            [Cell { own: 0, nearest_own: f64::INFINITY, visiting: 0, alike: 0, shared: 0, blocking: 0 };
                GRID * GRID];
        for &(point, feature) in evenly(&self.observations[view], POINTS) {
            if let Some(cell) = grid_cell::<GRID>(camera, draft.pixel(feature)).map(|cell| &mut cells[cell]) {
                cell.own += 1;
                cell.nearest_own = cell.nearest_own.min(distance(draft.points[point].position, lens.centre));
            }
        }
        let like_cosine = libm::cos(LIKE_ANGLE.to_radians());
        for point in evenly(&self.observations[other], POINTS).map(|&(point, _)| &draft.points[point]) {
            let Some(cell) = lens.project(point.position).and_then(|pixel| grid_cell::<GRID>(camera, pixel))
            else {
                continue;
            };
            let cell = &mut cells[cell];
            let offsets = [lens.centre, self.lenses[other].centre].map(|centre| sub(point.position, centre));
            let [here, there] = offsets.map(norm);
            let is_alike = dot(offsets[0], offsets[1]) > like_cosine * here * there
                && here.max(there) < LIKE_DISTANCE * here.min(there);
            cell.visiting += 1;
            cell.alike += usize::from(is_alike);
            cell.shared += usize::from(point.track.iter().any(|feature| feature.view as usize == view));
            cell.blocking += usize::from(here < BLOCKING_DISTANCE * cell.nearest_own);
        }
        cells
    }

    fn tally(&self, view: usize, other: usize) -> Tally {
        let cells = self.cells(view, other);
        let matched = cells.iter().filter(|cell| cell.shared > 0);
        // One shared point is what makes a cell count as matched, so it says nothing of the rate.
        let shared: usize = matched.clone().map(|cell| cell.shared - 1).sum();
        let chances: usize = matched.map(|cell| cell.visiting.min(cell.own).saturating_sub(1)).sum();
        let rate = shared as f64 / chances.max(1) as f64;
        let mut tally = Tally::default();
        for cell in &cells {
            let alike = cell.alike.min(cell.own);
            if cell.shared > 0 {
                tally.shared += 1;
            } else if alike >= MIN_POINTS && rate * alike as f64 >= EXPECTED_SHARED {
                tally.conflicting += 1;
            } else if cell.visiting.min(cell.own) >= MIN_POINTS {
                tally.unlike += 1;
                tally.blocked += usize::from(2 * cell.blocking > cell.visiting);
            }
        }
        tally
    }
}
