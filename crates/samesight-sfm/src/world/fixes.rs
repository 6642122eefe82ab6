//! GPS fixes as priors. How exact they are is learned from how they fit: a phone's are metres off, and RTK's centimetres.

use std::collections::BTreeMap;

use samesight_geometry::Coordinates;
use samesight_geometry::linear::{Vector3, add, median, sub};
use samesight_geometry::optim::{Loss, Prior};

use super::alignment::{Alignment, Tie, align, with_height};
use crate::draft::Draft;

/// With fewer fixes, a good fit may be luck, so they are taken to miss by at least as much as is usual, in metres.
const FEW_FIXES: usize = 6;
const USUAL_MISS: f64 = 3.0;
/// In metres. Not even RTK is better.
const MIN_MISS: f64 = 0.02;
/// The views must spread by this many times the typical miss, or the scale would be a guess.
const MIN_SPREAD: f64 = 2.5;
/// A fix is wrong beyond this many times the typical miss,
const WRONG_MISSES: f64 = 6.0;
/// and beyond this fraction of the distance to the points, by which a weak pose may be off itself.
const WRONG_FRACTION: f64 = 0.02;
/// A fix that this fraction of the views share to the bit, and at least this many, is a receiver's last before it lost its signal.
const STALE_FRACTION: f64 = 0.25;
const STALE_VIEWS: usize = 6;
/// The medians of a Gaussian error's length in a plane and along a line, in standard deviations.
const MEDIAN_LENGTHS: [f64; 2] = [1.177, 0.674];
/// Of Cauchy's loss, in standard deviations.
const LOSS: f64 = 3.0;

/// The fixes of a draft that is in their world.
#[derive(Clone, Default)]
pub struct Fixes {
    /// Added to each. Control points show the bias that all have in common.
    shift: Vector3,
    /// If not, those few that have one are taken without it.
    has_heights: bool,
    /// The views whose fixes the last priors have left out, with their distances from them.
    pub ignored: Vec<(usize, f64)>,
}

impl Fixes {
    /// What takes an upright `draft` into the world of its fixes, if they tell.
    pub fn align(draft: &Draft) -> Option<(Self, Alignment)> {
        let ties = Self { has_heights: true, ..Self::default() }.ties(draft);
        let key = |tie: &Tie| tie.surveyed.horizontal.map(f64::to_bits);
        let mut repeats = BTreeMap::new();
        for (_, tie) in &ties {
            *repeats.entry(key(tie)).or_insert(0) += 1;
        }
        let stale = STALE_VIEWS.max((STALE_FRACTION * ties.len() as f64) as usize);
        let ties: Vec<Tie> =
            ties.into_iter().map(|(_, tie)| tie).filter(|tie| repeats[&key(tie)] < stale).collect();
        let alignment =
            align(&ties, min_miss(ties.len())).filter(|found| found.spread > MIN_SPREAD * found.miss)?;
        Some((Self { has_heights: alignment.has_heights, ..Self::default() }, alignment))
    }

    fn ties(&self, draft: &Draft) -> Vec<(usize, Tie)> {
        let tie = |view: usize| {
            let fix = draft.group.views[view].position?;
            let [x, y, z] = add(with_height(fix, 0.0), self.shift);
            let height = fix.height.filter(|_| self.has_heights).and(Some(z));
            Some((
                view,
                Tie {
                    own: draft.poses[view]?.centre(),
                    surveyed: Coordinates { horizontal: [x, y], height },
                },
            ))
        };
        (0..draft.poses.len()).filter_map(tie).collect()
    }

    /// Each registered view that has a fix, with its distance from it.
    pub fn distances(&self, draft: &Draft) -> Vec<(usize, f64)> {
        self.ties(draft).into_iter().map(|(view, tie)| (view, tie.miss())).collect()
    }

    /// In metres.
    pub fn typical_miss(&self, draft: &Draft) -> f64 {
        let mut distances = self.distances(draft);
        let count = distances.len();
        // Wrong fixes may be the majority, as when they are stale.
        distances.sort_by(|a, b| a.1.total_cmp(&b.1));
        distances.truncate(count.saturating_sub(self.ignored.len()));
        median(distances.iter().map(|&(_, distance)| distance)).unwrap_or(0.0).max(min_miss(count))
    }

    /// The distance beyond which a fix is wrong.
    pub fn limit(&self, draft: &Draft) -> f64 {
        wrong_beyond(draft, self.typical_miss(draft))
    }

    /// Ignores those that are far for a typical `miss`.
    pub fn ignore_beyond(&mut self, draft: &Draft, miss: f64) {
        let limit = wrong_beyond(draft, miss);
        self.ignored = self.distances(draft);
        self.ignored.retain(|&(_, distance)| distance > limit);
    }

    /// Moves them all, so that the typical one is at its view.
    pub fn shift_to(&mut self, draft: &Draft) {
        let offsets: Vec<Coordinates> = self.used_ties(draft).map(|(_, tie)| tie.offset()).collect();
        let [x, y] =
            [0, 1].map(|axis| median(offsets.iter().map(|offset| offset.horizontal[axis])).unwrap_or(0.0));
        self.shift =
            add(self.shift, [x, y, median(offsets.iter().filter_map(|offset| offset.height)).unwrap_or(0.0)]);
    }

    /// Moves them with the draft.
    pub fn shift_by(&mut self, offset: Vector3) {
        self.shift = sub(self.shift, offset);
    }

    fn used_ties(&self, draft: &Draft) -> impl Iterator<Item = (usize, Tie)> {
        self.ties(draft)
            .into_iter()
            .filter(|(view, _)| self.ignored.binary_search_by_key(view, |&(view, _)| view).is_err())
    }

    pub fn priors(&self, draft: &Draft) -> Vec<Prior> {
        let ties: Vec<(usize, Tie)> = self.used_ties(draft).collect();
        let offsets = || ties.iter().map(|(_, tie)| tie.offset());
        let across = median(offsets().map(|offset| libm::hypot(offset.horizontal[0], offset.horizontal[1])));
        let up = median(offsets().filter_map(|offset| offset.height.map(f64::abs)));
        let across = (across.unwrap_or(0.0) / MEDIAN_LENGTHS[0]).max(min_miss(ties.len()));
        // A barometer's heights are smooth, but they drift.
        let up = (up.unwrap_or(0.0) / MEDIAN_LENGTHS[1]).max(across / 2.0).max(min_miss(ties.len()));
        let prior = |&(view, Tie { surveyed, .. }): &(usize, Tie)| Prior::Centre {
            view,
            centre: with_height(surveyed, 0.0),
            standard_deviations: [across, across, surveyed.height.map_or(f64::INFINITY, |_| up)],
            loss: Loss::Cauchy(LOSS),
        };
        ties.iter().map(prior).collect()
    }
}

fn min_miss(fixes: usize) -> f64 {
    if fixes < FEW_FIXES { USUAL_MISS } else { MIN_MISS }
}

fn wrong_beyond(draft: &Draft, typical_miss: f64) -> f64 {
    (WRONG_MISSES * typical_miss).max(WRONG_FRACTION * draft.range())
}
