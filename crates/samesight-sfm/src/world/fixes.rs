//! GPS fixes as priors. How exact they are is learned from how they fit: a phone's are metres off, and RTK's centimetres.

use std::collections::BTreeMap;

use samesight_geometry::Coordinates;
use samesight_geometry::linear::{Vector3, add, median};
use samesight_geometry::optim::{Loss, Prior};

use super::alignment::{Alignment, Place, align, median_offset, with_height};
use crate::draft::Draft;

/// With fewer fixes, a good fit may be luck, so they are taken to miss by at least as much as is usual, in metres.
const FEW_FIXES: usize = 6;
const USUAL_MISS: f64 = 3.0;
/// In metres. Not even RTK is better.
const MIN_MISS: f64 = 0.02;
/// The views must spread by this many times the typical miss, or the scale would be a guess.
const MIN_SPREAD: f64 = 2.5;
/// A receiver's slow drift fits as well as a short walk does. So they must also spread by this many metres, the second if they
/// are few,
const WIDE_SPREADS: [f64; 2] = [10.0, 30.0];
/// unless they miss by less than this fraction of their spread.
const EXACT_FRACTION: f64 = 0.02;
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
        let places = Self { has_heights: true, ..Self::default() }.places(draft);
        let key = |place: &Place| place.surveyed.horizontal.map(f64::to_bits);
        let mut repeats = BTreeMap::new();
        for (_, place) in &places {
            *repeats.entry(key(place)).or_insert(0) += 1;
        }
        let stale = STALE_VIEWS.max((STALE_FRACTION * places.len() as f64) as usize);
        let places: Vec<Place> =
            places.into_iter().map(|(_, place)| place).filter(|place| repeats[&key(place)] < stale).collect();
        let is_exact = |found: &Alignment| places.len() > 3 && found.miss < EXACT_FRACTION * found.spread;
        let min_spread = WIDE_SPREADS[usize::from(places.len() < FEW_FIXES)];
        let is_wide = |found: &Alignment| found.spread > min_spread.max(MIN_SPREAD * found.miss);
        let alignment = align(&places, min_miss(places.len()))
            .filter(is_wide)
            .or_else(|| align(&places, MIN_MISS).filter(is_exact))?;
        Some((Self { has_heights: alignment.has_heights, ..Self::default() }, alignment))
    }

    fn place(&self, draft: &Draft, view: usize, in_model: [f64; 3]) -> Option<Place> {
        let fix = draft.group.views[view].position?;
        let [x, y, z] = add(with_height(fix, 0.0), self.shift);
        let height = fix.height.filter(|_| self.has_heights).and(Some(z));
        Some(Place { in_model, surveyed: Coordinates { horizontal: [x, y], height } })
    }

    fn places(&self, draft: &Draft) -> Vec<(usize, Place)> {
        let place = |view: usize| Some((view, self.place(draft, view, draft.poses[view]?.centre())?));
        (0..draft.poses.len()).filter_map(place).collect()
    }

    /// How far `centre` is from the fix of `view`, if it has one.
    pub fn distance_to(&self, draft: &Draft, view: usize, centre: [f64; 3]) -> Option<f64> {
        Some(self.place(draft, view, centre)?.miss())
    }

    /// Each registered view that has a fix, with its distance from it.
    pub fn distances(&self, draft: &Draft) -> Vec<(usize, f64)> {
        self.places(draft).into_iter().map(|(view, place)| (view, place.miss())).collect()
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
    pub fn remove_bias(&mut self, draft: &Draft) {
        let offsets: Vec<Coordinates> = self.used_places(draft).map(|(_, place)| place.offset()).collect();
        self.shift = add(self.shift, median_offset(&offsets));
    }

    fn used_places(&self, draft: &Draft) -> impl Iterator<Item = (usize, Place)> {
        self.places(draft)
            .into_iter()
            .filter(|(view, _)| self.ignored.binary_search_by_key(view, |&(view, _)| view).is_err())
    }

    pub fn priors(&self, draft: &Draft) -> Vec<Prior> {
        let places: Vec<(usize, Place)> = self.used_places(draft).collect();
        let offsets = || places.iter().map(|(_, place)| place.offset());
        let across = median(offsets().map(|offset| libm::hypot(offset.horizontal[0], offset.horizontal[1])));
        let up = median(offsets().filter_map(|offset| offset.height.map(f64::abs)));
        let across = (across.unwrap_or(0.0) / MEDIAN_LENGTHS[0]).max(min_miss(places.len()));
        // A barometer's heights are smooth, but they drift.
        let up = (up.unwrap_or(0.0) / MEDIAN_LENGTHS[1]).max(across / 2.0).max(min_miss(places.len()));
        let prior = |&(view, Place { surveyed, .. }): &(usize, Place)| Prior::Centre {
            view,
            centre: with_height(surveyed, 0.0),
            standard_deviations: [across, across, surveyed.height.map_or(f64::INFINITY, |_| up)],
            loss: Loss::Cauchy(LOSS),
        };
        places.iter().map(prior).collect()
    }
}

/// For a `draft` that is not in the world of its fixes: how far a view with this centre would be from its own, in metres, if
/// that is too far.
pub fn excess_distance(draft: &Draft) -> impl Fn(usize, Vector3) -> Option<f64> + Sync {
    let aligned = Fixes::align(draft);
    move |view, centre| {
        let (_, alignment) = aligned.as_ref()?;
        // Altitudes may count from where each visit took off.
        let surveyed = Coordinates { height: None, ..draft.group.views[view].position? };
        let distance = Place { in_model: alignment.survey_from_model.apply(centre), surveyed }.miss();
        // A later visit's fixes have another bias.
        (distance > WRONG_MISSES * alignment.miss.max(USUAL_MISS)).then_some(distance)
    }
}

fn min_miss(fixes: usize) -> f64 {
    if fixes < FEW_FIXES { USUAL_MISS } else { MIN_MISS }
}

fn wrong_beyond(draft: &Draft, typical_miss: f64) -> f64 {
    (WRONG_MISSES * typical_miss).max(WRONG_FRACTION * draft.range())
}
