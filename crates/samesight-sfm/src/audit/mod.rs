//! Finds the registered views that the data do not support.
//!
//! A small reprojection error proves nothing, since the observations that disagreed were filtered out. So the checks
//! count what is left, ask what it determines, and look again at what was discarded.
//!
//! | Module | Removes a view that |
//! |---|---|
//! | This one | Has an implausible focal length, or too few observations in too little of its image |
//! | `rigidity` | Is not rigidly linked to the others |
//! | `contradiction` | Has many matches that the model contradicts |
//! | `folds` | Sits on a look-alike part of the scene |
//! | `positions` | Is far from its GPS position |
//! | `uncertainty`, `ambiguity` | Has an uncertain pose, or a second one that fits as well |
//!
//! `mapper/attempt.rs` runs them. `mapper/twins.rs` looks for a whole second model that fits as well.

mod ambiguity;
mod contradiction;
mod folds;
mod positions;
mod rigidity;
mod uncertainty;

use rayon::prelude::*;
use samesight_base::Result;
use samesight_geometry::linear::{normalize, sub};

use crate::Reason;
use crate::draft::Draft;
use crate::group::longer_side;
use crate::tracks::{Seen, grid_cell};
use crate::triangulation::{Evidence, MIN_PARALLAX};
pub use folds::folded_views;
pub use positions::{CONVINCING_OBSERVATIONS, far_from_positions};
pub use rigidity::{MIN_FIXED_POINTS, largest_rigid_part};
pub use uncertainty::is_certain_alone;

const MIN_OBSERVATIONS: usize = 30;
/// Of the 256 in a 16x16 grid. No patch under a sixteenth of the image across touches that many.
const MIN_CELLS: usize = 6;
/// Of a view's features whose points two other views fix.
const MIN_CONFIRMED_FRACTION: f64 = 0.25;
/// In degrees. Where few points have more, those that pass for having parallax are the ones that noise has favoured.
const MIN_MODEL_PARALLAX: f64 = 2.0;
/// The same for this few views with no known focal length, for which a wrong one can make parallax out of a turn.
const MIN_FRAGILE_PARALLAX: f64 = 5.0;
const FEW_VIEWS: usize = 4;
/// In longer sides of the image: from 157 degrees of view to one and a half.
const PLAUSIBLE_FOCAL_LENGTHS: std::ops::RangeInclusive<f64> = 0.1..=40.0;

/// Views to take out, and why.
pub struct Suspects {
    pub views: Vec<usize>,
    pub reason: Reason,
}

impl Suspects {
    /// Those of `views` whose poses are not held, if there are any.
    pub fn new(draft: &Draft, mut views: Vec<usize>, reason: Reason) -> Option<Self> {
        views.retain(|&view| draft.group.held_pose(view).is_none());
        (!views.is_empty()).then_some(Self { views, reason })
    }
}

/// The views that fail the first of the quick checks that any fails. Without them, the others must be checked again.
pub fn check_support(draft: &Draft, evidence: &Evidence) -> Option<Suspects> {
    Suspects::new(draft, implausible(draft), Reason::ImplausibleCamera)
        .or_else(|| Suspects::new(draft, unsupported(draft, evidence), Reason::WeakSupport))
        .or_else(|| Suspects::new(draft, not_rigid(draft), Reason::NotRigid))
        .or_else(|| Suspects::new(draft, contradiction::contradicted(draft, evidence), Reason::Contradicted))
        .or_else(|| Suspects::new(draft, contradiction::outvoted(draft, evidence), Reason::Contradicted))
}

/// The views whose poses are uncertain. It costs about as much as two steps of an adjustment.
///
/// It sets `is_partial` if the model is too wide for its whole covariance.
pub fn check_uncertainty(draft: &Draft, is_partial: &mut bool) -> Result<Option<Suspects>> {
    let is_guessed = draft.registered().any(|view| !draft.group.given_camera(view).is_calibrated());
    let is_fragile = is_guessed && draft.view_count() <= FEW_VIEWS;
    if draft.parallax() < if is_fragile { MIN_FRAGILE_PARALLAX } else { MIN_MODEL_PARALLAX } {
        return Ok(Suspects::new(draft, draft.registered().collect(), Reason::NoParallax));
    }
    Ok(Suspects::new(draft, uncertainty::uncertain(draft, is_partial)?, Reason::Uncertain))
}

/// The views that have a second pose.
pub fn check_ambiguity(draft: &Draft) -> Option<Suspects> {
    Suspects::new(draft, ambiguity::ambiguous(draft), Reason::Uncertain)
}

fn implausible(draft: &Draft) -> Vec<usize> {
    let is_implausible = |&view: &usize| {
        let camera = draft.camera(view);
        !PLAUSIBLE_FOCAL_LENGTHS.contains(&(camera.focal_length() / longer_side(camera)))
    };
    draft.registered().filter(is_implausible).collect()
}

/// Whether a view's observations are enough, and spread over enough of it.
pub fn cover_the_view(draft: &Draft, observations: &[Seen]) -> bool {
    let mut cells = Vec::new();
    for &Seen { feature, .. } in observations {
        let cell = grid_cell::<16>(draft.camera(feature.view as usize), draft.pixel(feature));
        cells.extend(cell.filter(|cell| !cells.contains(cell)));
        if cells.len() >= MIN_CELLS {
            return observations.len() >= MIN_OBSERVATIONS;
        }
    }
    false
}

fn unsupported(draft: &Draft, evidence: &Evidence) -> Vec<usize> {
    let by_view = draft.by_view();
    let is_unsupported = |&view: &usize| {
        !cover_the_view(draft, &by_view.observations(view))
            || (evidence.confirmed[view] as f64) < MIN_CONFIRMED_FRACTION * evidence.candidates[view] as f64
    };
    draft.registered().collect::<Vec<_>>().into_par_iter().filter(is_unsupported).collect()
}

fn not_rigid(draft: &Draft) -> Vec<usize> {
    let centres = draft.centres();
    let is_rigid = largest_rigid_part(
        draft.poses.len(),
        &draft.group.held_views(),
        draft.tracks(),
        |point, feature| normalize(sub(draft.points.positions[point], centres[feature.view as usize])),
        MIN_PARALLAX,
    );
    draft.registered().filter(|&view| !is_rigid[view]).collect()
}
