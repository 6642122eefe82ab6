//! Tries one start after another, until a model holds nearly all views of a group.

use samesight_geometry::Pose;

use super::attempt::Attempt;
use super::{MapStage, Run};
use crate::MapError;
use crate::calibration::{Calibration, calibrate};
use crate::draft::Draft;
use crate::global::{RelativePose, position_views, relative_poses};
use crate::input::Group;

/// A model with this fraction of the group's views needs no other start.
const COMPLETE_FRACTION: f64 = 0.9;
/// A later start must explain this many times as much, so that noise does not overrule the likelier one.
const CLEAR_GAIN: f64 = 1.02;
/// Factors on a guessed focal length, where no start has registered half of the views.
const OTHER_GUESSES: [f64; 2] = [0.5, 2.5];
/// In degrees. More parallax than this makes a pair no better to grow from.
const AMPLE_PARALLAX: f64 = 8.0;
const SEED_PAIRS: usize = 2;

/// The best model of `group` that passes the audit. It has no views if there is none.
pub fn best_attempt<'a>(group: &'a Group, run: &mut Run) -> Result<Attempt<'a>, MapError> {
    run.begin(MapStage::Calibrating)?;
    let starts = calibrate(group, run.options);
    let relative = relative_poses(group, &starts.first);
    let mut best = global_attempt(group, starts.first.clone(), &relative, run)?;
    let holds =
        |best: &Attempt, fraction: f64| best.draft.view_count() as f64 >= fraction * group.views.len() as f64;
    let offer = |best: &mut Attempt<'a>, other: Attempt<'a>| {
        if other.score > CLEAR_GAIN * best.score {
            *best = other;
        }
    };
    let restart = |calibration: Calibration, run: &mut Run| {
        run.begin(MapStage::Calibrating)?;
        let relative = relative_poses(group, &calibration);
        global_attempt(group, calibration, &relative, run)
    };

    if let Some(calibration) = starts.rival {
        // What the user gave wins a tie.
        let voted = std::mem::replace(&mut best, restart(calibration, run)?);
        offer(&mut best, voted);
    }
    for seed in seed_pairs(&relative) {
        if !holds(&best, COMPLETE_FRACTION) {
            let mut draft = Draft::new(group, starts.first.clone());
            draft.poses[seed.views[0]] = Some(Pose::IDENTITY);
            draft.poses[seed.views[1]] = Some(seed.candidates[0]);
            offer(&mut best, Attempt::complete(draft, &relative, run)?);
        }
    }
    if let Some(calibration) = starts.per_view.filter(|_| !holds(&best, COMPLETE_FRACTION)) {
        offer(&mut best, restart(calibration, run)?);
    }
    for factor in OTHER_GUESSES {
        let calibration = starts.first.with_other_guess(factor);
        if !holds(&best, 0.5) && calibration != starts.first {
            offer(&mut best, restart(calibration, run)?);
        }
    }
    Ok(best)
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
