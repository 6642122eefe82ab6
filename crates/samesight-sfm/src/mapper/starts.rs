//! Tries one start after another, until a model holds nearly all views of a group.

use samesight_geometry::Pose;
use samesight_geometry::linear::median;

use super::attempt::Attempt;
use super::{MapStage, Run};
use crate::calibration::{Calibration, Calibrator};
use crate::draft::Draft;
use crate::global::{RelativePose, position_views, relative_poses, strongest};
use crate::input::Group;
use crate::intrinsics::hardly_turns;
use crate::{MapError, Reason};

/// A model with this fraction of the group's views needs no other start.
const COMPLETE_FRACTION: f64 = 0.9;
/// A later start must explain this many times as much, so that noise does not overrule the likelier one.
const CLEAR_GAIN: f64 = 1.02;
/// More cameras fit a little better even where they are wrong.
const SPLIT_PENALTY: f64 = 0.95;
/// In degrees.
const SLIGHT_PARALLAX: f64 = 12.0;
/// Factors on a guessed focal length.
const OTHER_GUESSES: [f64; 2] = [0.5, 2.5];
/// In degrees. More parallax than this makes a pair no better to grow from.
const AMPLE_PARALLAX: f64 = 8.0;
const SEED_PAIRS: usize = 2;
const SMALL_GROUP: usize = 50;

/// The best model of `group` that passes the audit. It has no views if there is none.
pub fn best_attempt<'a>(group: &'a Group, run: &mut Run) -> Result<Attempt<'a>, MapError> {
    run.begin(MapStage::Calibrating)?;
    let calibrator = Calibrator::new(group, run.options);
    let likeliest = calibrator.likeliest();
    let relative = relative_poses(group, &likeliest);
    let first = global_attempt(group, likeliest.clone(), &relative, run)?;
    let mut search = Search { group, weights: view_weights(group), best: first };

    let trusting = calibrator.trusting();
    if trusting != likeliest {
        // What the user gave wins a tie.
        let voted = std::mem::replace(&mut search.best, restart(group, trusting, run)?);
        search.offer(voted);
    }
    if !search.holds(COMPLETE_FRACTION) {
        // Repeats along one wall give false pairs with true rotations, which only their lesser strength gives away.
        let strongest = strongest(group.views.len(), &relative);
        if strongest.len() < relative.len() {
            search.offer(global_attempt(group, likeliest.clone(), &strongest, run)?);
        }
    }
    for seed in seed_pairs(&relative) {
        for &second_from_first in &seed.candidates {
            if !search.holds(COMPLETE_FRACTION) || search.is_suspicious() {
                let mut draft = Draft::new(group, likeliest.clone());
                draft.poses[seed.views[0]] = Some(Pose::IDENTITY);
                draft.poses[seed.views[1]] = Some(second_from_first);
                search.offer(Attempt::complete(draft, &relative, run)?);
            }
        }
    }
    if !search.holds(COMPLETE_FRACTION)
        && let Some(calibration) = calibrator.per_view()
    {
        search.offer(restart(group, calibration, run)?);
    }
    for factor in OTHER_GUESSES {
        let calibration = likeliest.with_other_guess(factor);
        if (!search.holds(0.5) || search.is_suspicious()) && calibration != likeliest {
            search.offer(restart(group, calibration, run)?);
        }
    }
    name_views_without_parallax(&mut search.best, &relative);
    Ok(search.best)
}

struct Search<'a> {
    group: &'a Group<'a>,
    weights: Vec<f64>,
    best: Attempt<'a>,
}

impl<'a> Search<'a> {
    fn offer(&mut self, other: Attempt<'a>) {
        let merit = |attempt: &Attempt| {
            attempt.score * if has_split_cameras(&attempt.draft) { SPLIT_PENALTY } else { 1.0 }
        };
        if merit(&other) > CLEAR_GAIN * merit(&self.best) {
            self.best = other;
        }
    }

    fn holds(&self, fraction: f64) -> bool {
        self.lacks_depth()
            || self.best.draft.registered().map(|view| self.weights[view]).sum::<f64>()
                >= fraction * self.weights.iter().sum::<f64>()
    }

    /// Whether poses were found that explain the group with too little parallax. No other start may then be tried, since a
    /// wrong lens could make some up.
    fn lacks_depth(&self) -> bool {
        let count = self.best.histories.iter().filter(|history| history.reason == Reason::NoParallax).count();
        self.best.draft.view_count() == 0 && 2 * count > self.group.views.len()
    }

    /// Whether the best model is of a kind that can fit well in a wrong minimum, and small enough to try again: its
    /// cameras have been split, or it has little parallax, which a wrong lens can mimic where the camera turns.
    fn is_suspicious(&self) -> bool {
        let draft = &self.best.draft;
        let is_panoramic = || draft.parallax() < SLIGHT_PARALLAX && !hardly_turns(draft);
        self.group.views.len() <= SMALL_GROUP
            && draft.view_count() > 0
            && (has_split_cameras(draft) || is_panoramic())
    }
}

fn has_split_cameras(draft: &Draft) -> bool {
    let mut used: Vec<[usize; 2]> = draft
        .registered()
        .map(|view| [draft.group.views[view].camera, draft.calibration.of_view[view]])
        .collect();
    used.sort_unstable();
    used.windows(2).any(|both| both[0][0] == both[1][0] && both[0][1] != both[1][1])
}

fn restart<'a>(group: &'a Group, calibration: Calibration, run: &mut Run) -> Result<Attempt<'a>, MapError> {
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
    let typical = median(&mut inliers.clone()).filter(|_| group.views.len() > SMALL_GROUP).unwrap_or(0.0);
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
) -> Result<Attempt<'a>, MapError> {
    run.begin(MapStage::Positioning)?;
    Attempt::complete(position_views(group, calibration, relative)?, relative, run)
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
