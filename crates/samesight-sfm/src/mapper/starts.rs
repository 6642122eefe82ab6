//! Tries one start after another, until a model holds nearly all views of a group.

use samesight_base::Result;
use samesight_geometry::Pose;
use samesight_geometry::linear::median;

use super::attempt::Attempt;
use super::extension::{known_poses, known_start};
use super::progress::{MapStage, Run};
use crate::Reason;
use crate::calibration::{Calibration, Calibrator};
use crate::draft::Draft;
use crate::global::{RelativePose, position_views, relative_poses, strongest};
use crate::group::Group;
use crate::input::Effort;
use crate::intrinsics::{hardly_turns, relaxed_calibration};

/// A model with this fraction of the group's views needs no other start.
const COMPLETE_FRACTION: f64 = 0.9;
/// A later start must explain this many times as much, so that noise does not overrule the likelier one.
const CLEAR_GAIN: f64 = 1.02;
/// More cameras fit a little better even where they are wrong. This fraction of the score goes for the first, and less for each
/// further one, up to a limit.
const SPLIT_PENALTY: f64 = 0.04;
const MAX_PENALISED: usize = 9;
/// In degrees.
const SLIGHT_PARALLAX: f64 = 12.0;
/// In pixels. Real photos have 0.15 to 0.4.
const HIGH_NOISE: f64 = 0.6;
/// Factors on a guessed focal length.
const OTHER_GUESSES: [f64; 2] = [0.5, 2.5];
/// In degrees. More parallax than this makes a pair no better to grow from.
const AMPLE_PARALLAX: f64 = 8.0;
/// The pairs that a model is grown from.
const SEED_PAIRS: usize = 2;
/// Up to this many views, another start costs little.
const SMALL_GROUP: usize = 50;

/// The best model of `group` that passes the audit. It has no views if there is none.
pub fn best_attempt<'a>(group: &'a Group, run: &mut Run) -> Result<Attempt<'a>> {
    let weights = view_weights(group);
    let mut extended =
        known_start(group, run)?.map(|draft| Attempt::complete(draft, &[], run)).transpose()?;
    let is_enough = |attempt: &mut Attempt| {
        let is_whole = !lacks_views(attempt, &weights, COMPLETE_FRACTION);
        !group.held_views().is_empty() || (is_whole && group.input.effort != Effort::Doubting)
    };
    if let Some(extended) = extended.take_if(is_enough) {
        return Ok(extended);
    }

    run.begin(MapStage::Calibrating)?;
    let calibrator = Calibrator::new(group);
    let mut calibration = calibrator.likeliest();
    let mut relative = relative_poses(group, &calibration);
    let first = global_attempt(group, calibration.clone(), &relative, run)?;
    if group.input.effort == Effort::Least {
        return Ok(first);
    }
    let mut search = Search { group, weights, best: first };

    let trusting = calibrator.trusting();
    if trusting != calibration {
        let trusting_relative = relative_poses(group, &trusting);
        let trusted = global_attempt(group, trusting.clone(), &trusting_relative, run)?;
        // What the user gave wins a tie.
        let voted = std::mem::replace(&mut search.best, trusted);
        if !search.offer(voted) {
            calibration = trusting;
            relative = trusting_relative;
        }
    }
    if let Some(relaxed) = relaxed_calibration(&search.best.draft, search.best.final_loss)? {
        // A loop that is wound wrongly fits nearly as well, so any gain decides.
        let unwound = restart(group, relaxed, run)?;
        if unwound.score > search.best.score {
            search.best = unwound;
        }
    }
    // Growing from far is slow, but better than losing views that had poses.
    if extended.is_none()
        && let Some(known) = group.main_model().map(|model| known_poses(group, model))
        && known.registered().filter(|&view| search.best.draft.poses[view].is_none()).count() as f64
            > (1.0 - COMPLETE_FRACTION) * known.view_count() as f64
    {
        extended = Some(Attempt::complete(known, &[], run)?);
    }
    match extended {
        Some(extended) if search.best.draft.view_count() == 0 && extended.draft.view_count() > 0 => {
            search.best = extended
        }
        Some(extended) => _ = search.offer(extended),
        None => {}
    }
    if search.needs_more(COMPLETE_FRACTION) {
        // Repeats along one wall give false pairs with true rotations, which only their lesser strength gives away.
        let strongest = strongest(group.views.len(), &relative);
        if strongest.len() < relative.len() {
            search.offer(global_attempt(group, calibration.clone(), &strongest, run)?);
        }
    }
    // The tracks of views that were positioned with one focal length for all may have led each to a wrong one of its own.
    let is_split = search.best.draft.calibration.is_zoom;
    if is_split {
        search.offer(restart(group, search.best.draft.calibration.clone(), run)?);
    }
    if (search.needs_more(COMPLETE_FRACTION) || is_split || search.fits_poorly())
        && let Some(per_view) = calibrator.per_view()
    {
        search.offer(restart(group, per_view, run)?);
    }
    for seed in seed_pairs(&relative) {
        for &second_from_first in &seed.candidates {
            if search.needs_more(COMPLETE_FRACTION) || search.is_suspicious() {
                let mut draft = Draft::new(group, calibration.clone());
                draft.poses[seed.views[0]] = Some(Pose::IDENTITY);
                draft.poses[seed.views[1]] = Some(second_from_first);
                search.offer(Attempt::complete(draft, &relative, run)?);
            }
        }
    }
    for factor in OTHER_GUESSES.into_iter().filter(|_| !group.input.options.fixed_intrinsics) {
        let other = calibration.with_other_guess(factor);
        if (search.needs_more(0.5) || search.is_suspicious()) && other != calibration {
            search.offer(restart(group, other, run)?);
        }
    }
    Ok(search.best)
}

struct Search<'a> {
    group: &'a Group<'a>,
    weights: Vec<f64>,
    best: Attempt<'a>,
}

impl<'a> Search<'a> {
    /// Keeps `other` if it is clearly better, and says whether it is.
    fn offer(&mut self, other: Attempt<'a>) -> bool {
        let merit = |attempt: &Attempt| {
            attempt.score
                * (1.0 - SPLIT_PENALTY * (split_cameras(&attempt.draft).min(MAX_PENALISED) as f64).sqrt())
        };
        let is_better = if self.best.draft.view_count() == 0 && is_undetermined(&other) {
            true
        } else {
            !is_undetermined(&self.best) && merit(&other) > CLEAR_GAIN * merit(&self.best)
        };
        if is_better {
            self.best = other;
        }
        is_better
    }

    /// Whether the best model has under `fraction` of the views, and another start could do better.
    fn needs_more(&self, fraction: f64) -> bool {
        lacks_views(&self.best, &self.weights, fraction) && !is_undetermined(&self.best)
    }

    /// Whether the best model's residuals are larger than keypoints' errors usually are. One focal length can take a zoom
    /// for a move forward, and still hold all views.
    fn fits_poorly(&self) -> bool {
        self.best.draft.view_count() > 0 && self.best.draft.noise() > HIGH_NOISE * self.group.pixel_scale
    }

    /// Whether the best model is of a kind that can fit well in a wrong minimum, and small enough to try again: its
    /// cameras have been split, or it has little parallax, which a wrong lens can mimic where the camera turns.
    fn is_suspicious(&self) -> bool {
        let draft = &self.best.draft;
        let is_panoramic = || draft.parallax() < SLIGHT_PARALLAX && !hardly_turns(draft);
        self.group.views.len() <= SMALL_GROUP
            && draft.view_count() > 0
            && (split_cameras(draft) > 0 || is_panoramic())
    }
}

fn lacks_views(attempt: &Attempt, weights: &[f64], fraction: f64) -> bool {
    attempt.draft.registered().map(|view| weights[view]).sum::<f64>() < fraction * weights.iter().sum::<f64>()
}

/// Whether poses were found that explain most of the group, but have a twin or too little parallax. No other start may
/// then succeed, since only a wrong lens or luck could make it.
fn is_undetermined(attempt: &Attempt) -> bool {
    let is_explained =
        |reason: Reason| reason == Reason::NoParallax || (attempt.has_twin && reason == Reason::Uncertain);
    let explained = attempt.histories.iter().filter(|history| is_explained(history.reason)).count();
    attempt.draft.view_count() == 0 && 2 * explained > attempt.histories.len()
}

/// How many more cameras the registered views have than they were given.
fn split_cameras(draft: &Draft) -> usize {
    let mut used: Vec<[usize; 2]> = draft
        .registered()
        .map(|view| [draft.group.views[view].camera, draft.calibration.of_view[view]])
        .collect();
    used.sort_unstable();
    used.windows(2).filter(|both| both[0][0] == both[1][0] && both[0][1] != both[1][1]).count()
}

fn restart<'a>(group: &'a Group, calibration: Calibration, run: &mut Run) -> Result<Attempt<'a>> {
    run.begin(MapStage::Calibrating)?;
    let relative = relative_poses(group, &calibration);
    global_attempt(group, calibration, &relative, run)
}

/// How much each view's absence speaks for another start. In a large group, where starts are dear, a view with few matches
/// counts little, since no start would place it.
fn view_weights(group: &Group) -> Vec<f64> {
    let mut inliers = vec![0.0; group.views.len()];
    for pair in &group.pairs {
        for view in pair.views {
            inliers[view] += pair.matches.inliers.len() as f64;
        }
    }
    let typical = median(&inliers).filter(|_| group.views.len() > SMALL_GROUP).unwrap_or(1.0);
    inliers.iter().map(|count| (count / typical).min(1.0)).collect()
}

/// Gives the views whose pairs all only turn that as their reason.
fn name_views_without_parallax(attempt: &mut Attempt, relative: &[RelativePose]) {
    let mut only_turns = vec![None; attempt.histories.len()];
    for pose in relative {
        for view in pose.views {
            *only_turns[view].get_or_insert(true) &= pose.candidates[0].distance() == 0.0;
        }
    }
    for (history, only_turns) in attempt.histories.iter_mut().zip(only_turns) {
        if only_turns == Some(true) {
            history.reason = Reason::NoParallax;
        }
    }
}

fn global_attempt<'a>(
    group: &'a Group,
    calibration: Calibration,
    relative: &[RelativePose],
    run: &mut Run,
) -> Result<Attempt<'a>> {
    run.begin(MapStage::Positioning)?;
    let mut attempt = Attempt::complete(position_views(group, calibration, relative)?, relative, run)?;
    name_views_without_parallax(&mut attempt, relative);
    Ok(attempt)
}

/// Pairs to grow a model from: strong, wide, with one pose, and with no view in common.
fn seed_pairs(relative: &[RelativePose]) -> Vec<&RelativePose> {
    let merit = |pose: &RelativePose| {
        let width = (pose.parallax / AMPLE_PARALLAX).min(1.0);
        pose.inliers * width * width / (pose.candidates.len() * pose.candidates.len()) as f64
    };
    let mut ranked: Vec<&RelativePose> =
        relative.iter().filter(|pose| pose.candidates[0].distance() > 0.0).collect();
    ranked.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
    let mut seeds: Vec<&RelativePose> = Vec::new();
    for pose in ranked {
        if seeds.len() < SEED_PAIRS
            && seeds.iter().all(|seed| !seed.views.iter().any(|view| pose.views.contains(view)))
        {
            seeds.push(pose);
        }
    }
    seeds
}
