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

use crate::draft::Draft;
use crate::group::evenly;
use crate::links::Links;
use crate::points::Point;
use crate::tracks::{ByView, Seen, grid_cell};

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
    let links = Links::new(draft);
    let chosen = draft.group.representative_pairs(STRONG_PAIRS, |pair| links.share_a_point(pair));
    let pairs: Vec<[usize; 2]> = chosen.into_iter().map(|pair| draft.group.pairs[pair].views).collect();
    let mut comparisons = Comparer::new(draft, &links.by_view).compare(&pairs);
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

/// A view's own points in one of its cells.
#[derive(Clone, Copy)]
struct OwnPoints {
    count: usize,
    nearest: f64,
}

/// What falls into one cell of a view.
#[derive(Clone, Copy, Default)]
struct Cell {
    own: usize,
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
    by_view: &'a ByView,
    lenses: Vec<PosedLens>,
    own: Vec<[OwnPoints; GRID * GRID]>,
}

impl<'a> Comparer<'a> {
    fn new(draft: &'a Draft, by_view: &'a ByView) -> Self {
        let lenses = draft.lenses();
        let own_points = |view: usize| {
            let mut cells = [OwnPoints { count: 0, nearest: f64::INFINITY }; GRID * GRID];
            for &Seen { point, feature } in evenly(&by_view.observations(view), POINTS) {
                if let Some(cell) =
                    grid_cell::<GRID>(draft.camera(view), draft.pixel(feature)).map(|cell| &mut cells[cell])
                {
                    cell.count += 1;
                    cell.nearest =
                        cell.nearest.min(distance(draft.points.positions[point], lenses[view].centre));
                }
            }
            cells
        };
        let own = (0..lenses.len()).into_par_iter().map(own_points).collect();
        Self { draft, by_view, lenses, own }
    }

    fn compare(&self, pairs: &[[usize; 2]]) -> Vec<Comparison> {
        let mut neighbours = vec![Vec::new(); self.lenses.len()];
        for &[first, second] in pairs {
            neighbours[first].push(second);
            neighbours[second].push(first);
        }
        // A view's points are gathered once for all its neighbours.
        let visit = |(other, views): (usize, Vec<usize>)| {
            let observations = self.by_view.observations(other);
            let points: Vec<Point> =
                evenly(&observations, POINTS).map(|seen| self.draft.points.get(seen.point)).collect();
            views.into_iter().map(|view| (view, Self::tally(&self.cells(view, other, &points)))).collect()
        };
        let tallies: Vec<BTreeMap<usize, Tally>> =
            neighbours.into_par_iter().enumerate().map(visit).collect();
        let comparison = |views @ [first, second]: [usize; 2]| {
            let mut tally = tallies[second][&first];
            let other = tallies[first][&second];
            let overlap = tally.shared.min(other.shared);
            tally.add(other);
            Comparison { views, tally, overlap }
        };
        pairs.iter().copied().map(comparison).collect()
    }

    /// Projects the `points` of `other` into `view`.
    fn cells(&self, view: usize, other: usize, points: &[Point]) -> [Cell; GRID * GRID] {
        let camera = self.draft.camera(view);
        let lens = &self.lenses[view];
        let mut cells = self.own[view].map(|own| Cell { own: own.count, ..Cell::default() });
        let like_cosine = libm::cos(LIKE_ANGLE.to_radians());
        for point in points {
            let Some(index) = lens.project(point.position).and_then(|pixel| grid_cell::<GRID>(camera, pixel))
            else {
                continue;
            };
            let cell = &mut cells[index];
            let offsets = [lens.centre, self.lenses[other].centre].map(|centre| sub(point.position, centre));
            let [here, there] = offsets.map(norm);
            let is_alike = dot(offsets[0], offsets[1]) > like_cosine * here * there
                && here.max(there) < LIKE_DISTANCE * here.min(there);
            cell.visiting += 1;
            cell.alike += usize::from(is_alike);
            cell.shared +=
                usize::from(point.track.binary_search_by_key(&view, |feature| feature.view as usize).is_ok());
            cell.blocking += usize::from(here < BLOCKING_DISTANCE * self.own[view][index].nearest);
        }
        cells
    }

    fn tally(cells: &[Cell]) -> Tally {
        let matched = cells.iter().filter(|cell| cell.shared > 0);
        // One shared point is what makes a cell count as matched, so it says nothing of the rate.
        let shared: usize = matched.clone().map(|cell| cell.shared - 1).sum();
        let chances: usize = matched.map(|cell| cell.visiting.min(cell.own).saturating_sub(1)).sum();
        let rate = shared as f64 / chances.max(1) as f64;
        let mut tally = Tally::default();
        for cell in cells {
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
