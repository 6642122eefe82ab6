//! Finds one model after another, until no group of views yields one.

mod attempt;
mod export;
mod extension;
mod localize;
mod progress;
mod starts;
mod twins;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;

use samesight_base::Result;

use crate::calibration::{Motion, classify_motion};
use crate::group::Group;
use crate::input::{Effort, Input};
use crate::{Failure, LeftOut, MapOptions, Mapping, Reason, Start, ViewGraph};
use progress::Run;
pub use progress::{MapProgress, MapStage};
use samesight_geometry::Accelerator;

/// The work of mapping one view, in the units of [`MapProgress`].
const WORK_PER_VIEW: usize = 100;

/// Finds the models of `graph`, on the threads of the current rayon pool.
///
/// Once `stop` is set, it returns [`Error::Stopped`](samesight_base::Error::Stopped) after the step under way.
pub fn map(
    graph: &ViewGraph,
    options: &MapOptions,
    stop: &AtomicBool,
    on_progress: impl FnMut(MapProgress),
) -> Result<Mapping> {
    map_from(graph, Start::Afresh, options, &Accelerator::default(), stop, on_progress)
}

/// The same from a `start`, and with a GPU for the large steps once `accelerator` has one. That changes no bit.
pub fn map_from(
    graph: &ViewGraph,
    start: Start,
    options: &MapOptions,
    accelerator: &Accelerator,
    stop: &AtomicBool,
    on_progress: impl FnMut(MapProgress),
) -> Result<Mapping> {
    map_input(&Input::new(graph, start, options, accelerator, stop)?, start, on_progress)
}

/// How the keyframes of a video are mapped. They always share their camera.
#[derive(Clone, Copy)]
pub struct VideoSettings {
    pub fixed_intrinsics: bool,
    pub may_change_lens_model: bool,
    /// What thresholds in pixels are multiplied by.
    pub pixel_scale: f64,
    pub effort: Effort,
}

pub fn map_video(
    graph: &ViewGraph,
    start: Start,
    settings: VideoSettings,
    stop: &AtomicBool,
    on_progress: impl FnMut(MapProgress),
) -> Result<Mapping> {
    let options = MapOptions { keep_cameras: true, fixed_intrinsics: settings.fixed_intrinsics };
    let accelerator = Accelerator::default();
    let input = Input {
        may_change_lens_model: settings.may_change_lens_model && !settings.fixed_intrinsics,
        min_pixel_scale: settings.pixel_scale,
        effort: settings.effort,
        ..Input::new(graph, start, &options, &accelerator, stop)?
    };
    map_input(&input, start, on_progress)
}

fn map_input(input: &Input, start: Start, mut on_progress: impl FnMut(MapProgress)) -> Result<Mapping> {
    let whole = Group::whole(input);
    if let Start::Localize(models) = start {
        return localize::localize(&whole, models);
    }
    let total = WORK_PER_VIEW * whole.views.len();
    let mut run = Run { input, on_progress: &mut on_progress, done: 0, goal: 0, total };
    let mut mapping =
        Mapping { models: Vec::new(), left_out: Vec::new(), warnings: Vec::new(), failure: None };
    let mut exporter = export::Exporter::new(input.graph);
    // For the views that were tried and are in no model yet, the reason from their first, largest group.
    let mut reasons = BTreeMap::new();
    let mut settled = 0;
    let mut pending = whole.components(|_| true);
    pending.reverse();
    while let Some(group) = pending.pop() {
        run.goal = WORK_PER_VIEW * (settled + group.views.len());
        let is_leftover = reasons.contains_key(&group.views[0].id);
        // Two views that a larger model has refused are more likely a false pair than a scene.
        let min_views = if is_leftover { 3 } else { 2 };
        // A model of the start has shown that the camera moves, however much of the time it only turns.
        let has_start = !group.held_views().is_empty() || (!is_leftover && group.main_model().is_some());
        let motion = (group.views.len() >= min_views)
            .then(|| if has_start { Motion::Moves } else { classify_motion(&group) });
        let attempt = match motion {
            Some(Motion::Moves | Motion::MostlyTurns) => Some(starts::best_attempt(&group, &mut run)?),
            _ => None,
        };
        let is_model = attempt.as_ref().is_some_and(|attempt| {
            if is_leftover { attempt.draft.has_three_standpoints() } else { attempt.draft.view_count() >= 2 }
        });
        for (index, view) in group.views.iter().enumerate() {
            let reason = match &attempt {
                _ if motion.is_none() => Reason::Unmatched,
                Some(attempt) if is_model || motion == Some(Motion::Moves) => attempt.histories[index].reason,
                _ => Reason::NoParallax,
            };
            reasons.entry(view.id).or_insert(reason);
        }
        let Some(mut attempt) = attempt.filter(|_| is_model) else {
            settled += group.views.len();
            continue;
        };
        mapping.models.push(exporter.model(&mut attempt, &mut mapping.warnings)?);
        for view in attempt.draft.registered() {
            reasons.remove(&group.views[view].id);
            settled += 1;
        }
        pending.extend(group.components(|view| attempt.draft.poses[view].is_none()).into_iter().rev());
    }

    mapping.models.sort_by_key(|model| {
        Reverse((model.reconstruction.views().len(), model.reconstruction.points().len()))
    });
    for view in &whole.views {
        if let Some(&reason) = reasons.get(&view.id) {
            mapping.left_out.push(LeftOut { view: view.id, name: view.view.name.clone(), reason });
        }
    }
    mapping.failure = mapping.models.is_empty().then(|| failure(&mapping.left_out));
    Ok(mapping)
}

fn failure(left_out: &[LeftOut]) -> Failure {
    let count = |reason: Reason| left_out.iter().filter(|view| view.reason == reason).count();
    let matched = left_out.len() - count(Reason::Unmatched);
    if left_out.len() < 2 {
        Failure::TooFewViews
    } else if matched == 0 {
        Failure::NoOverlap
    } else if 2 * count(Reason::NoParallax) >= matched {
        Failure::OnlyRotation
    } else {
        Failure::Unsupported
    }
}
