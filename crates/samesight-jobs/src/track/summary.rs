//! From the tracker's result to the job's.

use std::collections::HashMap;
use std::mem::discriminant;

use samesight::dense::{Lost, Tracked};

use super::names::other_map_folder;
use super::tracking::TrackedVideo;
use crate::dataset::FrameSource;
use crate::tracked::{FramePose, LostStretch, OtherMap, TrackResult, TrackedCamera, TrackedFrame};

type Outcome = Result<Tracked, Lost>;

/// `points` are those of the cloud, and `map_warnings` those of writing the depth maps.
pub(super) fn summarise(
    video: &TrackedVideo,
    source: &FrameSource,
    points: usize,
    map_warnings: Vec<String>,
) -> TrackResult {
    let found = &video.found;
    let name = |number: usize| video.frames[number].name.clone();
    let frame = |(number, outcome): (usize, &Outcome)| TrackedFrame {
        name: name(number),
        time: video.frames[number].time.to_string(),
        pose: outcome.ok().map(FramePose::new),
        lost: outcome.err().map(|reason| reason.to_string()),
        other_map: outcome.err().and_then(other_map),
    };
    let mut warnings = Vec::from_iter(video.damage.clone());
    warnings.extend_from_slice(&source.dataset.report_warnings);
    if found.had_weak_start {
        warnings.push(
            "the map started from little parallax or a flat scene, so a move may have been taken for a turn"
                .into(),
        );
    }
    warnings.extend(found.warnings.iter().map(ToString::to_string));
    warnings.extend(map_warnings);
    let missing = source.dataset.left_out.iter().map(|view| &view.name);
    let other_maps = (1..).zip(&found.other_models);
    TrackResult {
        version: TrackResult::VERSION,
        tracked: found.poses.iter().flatten().count(),
        keyframes: found.keyframes.iter().map(|keyframe| name(keyframe.frame)).collect(),
        pose_keyframes: found.pose_keyframes.iter().copied().map(name).collect(),
        points,
        sparse_points: found.model.points().len(),
        camera: TrackedCamera::new(video.camera(), !source.camera.is_calibrated()),
        loops: found.loops.iter().map(|ends| ends.map(name)).collect(),
        lost_stretches: lost_stretches(&found.poses, name),
        other_maps: other_maps
            .map(|(map, model)| OtherMap {
                folder: other_map_folder(map),
                tracked: model.posed_views().count(),
            })
            .collect(),
        unread: missing.chain(video.unread.iter().map(|frame| &frame.name)).cloned().collect(),
        warnings,
        frames: found.poses.iter().enumerate().map(frame).collect(),
    }
}

fn other_map(reason: Lost) -> Option<usize> {
    if let Lost::OtherMap { map } = reason { Some(map) } else { None }
}

fn lost_stretches(outcomes: &[Outcome], name: impl Fn(usize) -> String) -> Vec<LostStretch> {
    let mut stretches = Vec::new();
    let mut start = 0;
    for run in outcomes.chunk_by(|a, b| a.err().map(other_map) == b.err().map(other_map)) {
        if let Some(reason) = most_frequent_reason(run) {
            stretches.push(LostStretch {
                start,
                length: run.len(),
                first: name(start),
                last: name(start + run.len() - 1),
                reason: reason.to_string(),
                other_map: other_map(reason),
            });
        }
        start += run.len();
    }
    stretches
}

/// The first reason of the kind that most frames have.
pub(super) fn most_frequent_reason(outcomes: &[Outcome]) -> Option<Lost> {
    let reasons = outcomes.iter().filter_map(|outcome| outcome.err());
    let mut counts = HashMap::new();
    for reason in reasons.clone() {
        *counts.entry(discriminant(&reason)).or_insert(0_usize) += 1;
    }
    // Of equal ones, `max_by_key` takes the last.
    reasons.rev().max_by_key(|reason| counts[&discriminant(reason)])
}

#[test]
fn a_stretch_ends_where_another_map_begins() {
    use Lost::{Featureless, OtherMap, Unmatched};
    let outcomes = [Unmatched, Featureless, Featureless, OtherMap { map: 1 }, OtherMap { map: 2 }].map(Err);
    let stretches = lost_stretches(&outcomes, |number| number.to_string());
    let ends = stretches.iter().map(|stretch| (&*stretch.first, &*stretch.last, stretch.other_map));
    assert_eq!(Vec::from_iter(ends), [("0", "2", None), ("3", "3", Some(1)), ("4", "4", Some(2))]);
    assert_eq!(stretches[0].reason, Featureless.to_string());
}
