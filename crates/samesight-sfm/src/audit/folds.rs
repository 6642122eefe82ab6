//! Finds places that a look-alike has folded onto each other.
//!
//! One picture that hangs in two rooms links them rigidly, and every match agrees with the result. What gives it away is
//! all that does not match: each view should see the other's surroundings of the picture, and sees its own instead.

use samesight_geometry::graph::UnionFind;
use samesight_geometry::linear::{dot, norm, sub};
use samesight_geometry::triangulation::PosedLens;

use crate::draft::{Draft, Feature, grid_cell};
use crate::input::evenly;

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
/// The pairs that vote on joining two sets of views.
const VOTING_PAIRS: usize = 8;

/// Counts of cells in which two views both have points.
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

    fn is_plainly_sound(&self) -> bool {
        self.shared >= MIN_CELLS && self.shared >= 6 * (self.conflicting + self.unlike)
    }
}

/// The registered views that are linked to the largest set only through folds.
pub fn folded_views(draft: &Draft) -> Vec<usize> {
    let comparer = Comparer { draft, lenses: draft.lenses(), observations: draft.observations_by_view() };
    let pairs = &draft.group.pairs;
    let is_registered = |&index: &usize| pairs[index].views.iter().all(|&view| draft.poses[view].is_some());
    let mut open: Vec<usize> = (0..pairs.len()).filter(is_registered).collect();
    let mut tallies: Vec<Option<Tally>> = vec![None; pairs.len()];
    let mut tally_of =
        |index: usize| *tallies[index].get_or_insert_with(|| comparer.compare(pairs[index].views));
    let mut linked = UnionFind::new(draft.poses.len());

    // Sound pairs join first, so that a doubtful pair is judged with all others between the same two sets.
    for &index in &open {
        let [first, second] = pairs[index].views;
        if linked.root(first) != linked.root(second) && tally_of(index).is_plainly_sound() {
            linked.join(first, second);
        }
    }
    loop {
        let mut sides = |index: usize| {
            let [first, second] = pairs[index].views.map(|view| linked.root(view));
            [first.min(second), first.max(second)]
        };
        let mut crossing: Vec<([usize; 2], usize)> =
            open.iter().map(|&index| (sides(index), index)).filter(|([a, b], _)| a != b).collect();
        crossing.sort_unstable();
        open = crossing.iter().map(|&(_, index)| index).collect();
        // The cuts that may be joined, with the share of their cells that speak for it.
        let mut cuts: Vec<(f64, [usize; 2])> = Vec::new();
        for cut in crossing.chunk_by(|a, b| a.0 == b.0) {
            let mut sum = Tally::default();
            for &(_, index) in cut.iter().take(VOTING_PAIRS) {
                sum.add(tally_of(index));
            }
            if !sum.is_fold() && sum.shared > 0 {
                cuts.push((
                    sum.shared as f64 / (MIN_CELLS + sum.shared + sum.conflicting + sum.unlike) as f64,
                    cut[0].0,
                ));
            }
        }
        if cuts.is_empty() {
            break;
        }
        // A set that has grown is judged again before it joins a third, and only its best cut is joined at once.
        cuts.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut is_decided = vec![false; draft.poses.len()];
        for (_, [first, second]) in cuts {
            if !is_decided[first] && !is_decided[second] {
                linked.join(first, second);
            }
            is_decided[first] = true;
            is_decided[second] = true;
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
    fn compare(&self, [first, second]: [usize; 2]) -> Tally {
        let mut tally = self.tally(first, second);
        tally.add(self.tally(second, first));
        tally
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
                cell.nearest_own = cell.nearest_own.min(norm(sub(draft.points[point].position, lens.centre)));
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
