//! Spreads a loop's error over its keyframes. One camera's scale drifts too, so the scales are found first, and then the
//! poses from motions in those scales.

use std::collections::BTreeSet;

use rayon::prelude::*;
use samesight_base::Result;
use samesight_geometry::Pose;
use samesight_geometry::linear::times;
use samesight_geometry::optim::{Loss, Prior, Problem, SolverOptions, ViewBlock};

use super::map::{Placement, SparseMap};

/// Each keyframe is linked to so many of those that share the most with it.
const LINKS: usize = 6;
/// The standard deviation of the link that closes the loop, where the others have one.
const CLOSING_DEVIATION: f64 = 0.3;

/// So that the work is bounded, a drift is spread over only as many keyframes as bend each link by this much, within these
/// limits. The final adjustment spreads it further.
const DRIFT_PER_LINK: f64 = 0.001;
const MIN_MOVED: usize = 24;
const MAX_MOVED: usize = 1000;

/// What a return to an earlier keyframe shows of the latest.
pub struct Closure {
    pub earlier: usize,
    pub latest: usize,
    /// The latest keyframe's pose among the earlier one's points,
    pub placement: Placement,
    /// and how many times as far those are as its own.
    pub scale: f64,
    /// How far that is from where it stands, in radians or as a fraction of the distance to the points.
    pub drift: f64,
}

/// Moves the latest keyframes after the earlier one, with their points.
pub fn close(map: &mut SparseMap, closure: &Closure) -> Result<()> {
    let index = closure.placement.map;
    let pose_of =
        |keyframe: usize| Some(map.placement(keyframe).filter(|own| own.map == index)?.camera_from_world);
    let poses: Vec<Option<Pose>> = (0..map.keyframe_count()).map(pose_of).collect();
    let moved = ((closure.drift / DRIFT_PER_LINK) as usize).clamp(MIN_MOVED, MAX_MOVED);
    let last_held = closure.earlier.max(closure.latest.saturating_sub(moved));
    let is_free = |keyframe: usize| keyframe > last_held && poses[keyframe].is_some();
    let pose = |keyframe: usize| poses[keyframe].unwrap_or(Pose::IDENTITY);
    let links_of = |keyframe: usize| {
        map.covisible(keyframe)
            .into_iter()
            .take(LINKS)
            .map(move |other| [keyframe.min(other), keyframe.max(other)])
    };
    let links: BTreeSet<[usize; 2]> = (0..poses.len())
        .into_par_iter()
        .filter(|&keyframe| is_free(keyframe))
        .flat_map_iter(links_of)
        .collect();
    let closing = [closure.earlier, closure.latest];

    // A logarithm of a scale is a shift along x here, so that the one solver finds them.
    let shift = |x: f64| Pose { translation: [x, 0.0, 0.0], ..Pose::IDENTITY };
    let mut scaling = Problem::new(Loss::Squared);
    for keyframe in 0..poses.len() {
        let is_free = [false, false, false, is_free(keyframe), false, false];
        scaling.views.push(ViewBlock { is_free, ..ViewBlock::new(0, Pose::IDENTITY) });
    }
    scaling.priors.extend(links.iter().map(|&views| motion(views, shift(0.0), 1.0, 1.0)));
    scaling.priors.push(motion(closing, shift(libm::log(closure.scale)), CLOSING_DEVIATION, 1.0));
    scaling.solve(&SolverOptions { max_iterations: 2, tolerance: 1e-3, initial_damping: 1e-10 })?;
    let scales: Vec<f64> =
        scaling.views.iter().map(|view| libm::exp(view.camera_from_world.translation[0])).collect();

    let range = |keyframe: usize| map.range(keyframe).unwrap_or(1.0) * scales[keyframe];
    let ranges: Vec<f64> = (0..poses.len())
        .into_par_iter()
        .map(|keyframe| if is_free(keyframe) { range(keyframe) } else { 1.0 })
        .collect();
    let mut placing = Problem::new(Loss::Squared);
    for keyframe in 0..poses.len() {
        placing
            .views
            .push(ViewBlock { is_free: [is_free(keyframe); 6], ..ViewBlock::new(0, pose(keyframe)) });
    }
    for &views @ [first, second] in &links {
        let Pose { rotation, translation } = pose(second) * pose(first).inverse();
        let translation = times(translation, (scales[first] * scales[second]).sqrt());
        placing.priors.push(motion(views, Pose { rotation, translation }, 1.0, ranges[second]));
    }
    let closing_motion = closure.placement.camera_from_world * pose(closure.earlier).inverse();
    placing.priors.push(motion(closing, closing_motion, CLOSING_DEVIATION, ranges[closure.latest]));
    placing.solve(&SolverOptions { max_iterations: 8, tolerance: 1e-2, initial_damping: 1e-10 })?;

    for (keyframe, view) in placing.views.iter().enumerate().filter(|&(keyframe, _)| is_free(keyframe)) {
        let world_from_camera = view.camera_from_world.inverse();
        map.move_points(keyframe, |position| {
            world_from_camera.apply(times(pose(keyframe).apply(position), scales[keyframe]))
        });
        map.placements[keyframe] = Some(Placement { map: index, camera_from_world: view.camera_from_world });
    }
    Ok(())
}

/// A turn by one radian counts as much as a shift by `range`, since both move the points alike in the image.
fn motion(views: [usize; 2], second_from_first: Pose, deviation: f64, range: f64) -> Prior {
    let standard_deviations = [1.0, 1.0, 1.0, range, range, range].map(|unit| unit * deviation);
    Prior::RelativePose { views, second_from_first, standard_deviations, loss: Loss::Squared, weight: 1.0 }
}
