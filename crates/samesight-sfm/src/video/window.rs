//! Bundle adjustment of a few keyframes. Others that show their points are held.

use std::collections::BTreeMap;

use samesight_base::Result;
use samesight_geometry::optim::{
    CameraBlock, Loss, PointBlock, Problem, Reprojection, SolverOptions, ViewBlock,
};
use samesight_geometry::triangulation::PosedLens;

use super::map::{KeypointId, Placement, SparseMap};
use super::pose_fit::{LOSS, MAX_ERROR};
use crate::bundle::loose_priors;
use crate::group::evenly;

/// The keyframes of a window. An unknown camera needs more, since the held ones hold it too.
const KEYFRAMES: usize = 6;
const KEYFRAMES_WHILE_CALIBRATING: usize = 12;
/// Of a point's observations in held keyframes, so many count. That bounds the work.
const MAX_HELD_OBSERVATIONS: usize = 4;
const STEPS: usize = 3;

/// Adjusts `keyframe` with those that share the most with it, and takes out the observations that then disagree.
pub fn adjust_around(map: &mut SparseMap, keyframe: usize) -> Result<()> {
    let Some(Placement { map: index, .. }) = map.placement(keyframe) else { return Ok(()) };
    let is_calibrating = !map.given_camera.is_calibrated();
    let count = if is_calibrating { KEYFRAMES_WHILE_CALIBRATING } else { KEYFRAMES };
    let free: Vec<usize> = [keyframe].into_iter().chain(map.covisible(keyframe)).take(count).collect();
    let mut window = Window::new(map, index, &free);
    if is_calibrating {
        window.free_camera(map);
    }
    window.solve(STEPS)?;
    window.write_back(map);
    Ok(())
}

pub struct Window {
    /// Of the map.
    index: usize,
    /// Those of the problem's views and points.
    keyframes: Vec<usize>,
    points: Vec<usize>,
    pub problem: Problem,
}

impl Window {
    /// With the keyframes `free` of the map `index`, and all their points.
    fn new(map: &SparseMap, index: usize, free: &[usize]) -> Self {
        Self::with_held(map, index, free, MAX_HELD_OBSERVATIONS)
    }

    /// The same, as if there were no other keyframes.
    pub fn apart(map: &SparseMap, index: usize, free: &[usize]) -> Self {
        Self::with_held(map, index, free, 0)
    }

    fn with_held(map: &SparseMap, index: usize, free: &[usize], max_held: usize) -> Self {
        let mut points: Vec<usize> =
            free.iter().flat_map(|&keyframe| map.observations(keyframe)).map(|(_, point)| point).collect();
        points.sort_unstable();
        points.dedup();

        let mut problem = Problem::new(Loss::Cauchy(LOSS * map.pixel_scale));
        problem.cameras.push(CameraBlock::new(map.camera(index).clone(), []));
        let mut keyframes = free.to_vec();
        keyframes.sort_unstable();
        let mut view_of = vec![None; map.keyframe_count()];
        for (view, &keyframe) in keyframes.iter().enumerate() {
            view_of[keyframe] = Some(view);
        }
        let mut held = Vec::new();
        for (point, &own) in (0..).zip(&points) {
            let track = &map.points[own].track;
            let is_free = |id: &&KeypointId| free.contains(&(id.keyframe as usize));
            held.clear();
            held.extend(track.iter().filter(|id| !is_free(id)).copied());
            for &id in track.iter().filter(is_free).chain(evenly(&held, max_held.max(1)).take(max_held)) {
                let view = *view_of[id.keyframe as usize].get_or_insert_with(|| {
                    keyframes.push(id.keyframe as usize);
                    keyframes.len() - 1
                });
                problem.observations.push(Reprojection { view: view as u32, point, pixel: map.pixel(id) });
            }
            problem.points.push(PointBlock { position: map.points[own].position, is_free: true });
        }
        for (view, placement) in keyframes.iter().filter_map(|&keyframe| map.placement(keyframe)).enumerate()
        {
            let is_free = [view < free.len(); 6];
            problem.views.push(ViewBlock { is_free, ..ViewBlock::new(0, placement.camera_from_world) });
        }
        // The held keyframes fix the world and its scale, once there are two.
        if keyframes.len() < free.len() + 2 {
            problem.fix_gauge(0, free.len() - 1);
        }
        Self { index, keyframes, points, problem }
    }

    /// Lets the focal length and the distortion change, near the given ones where the data say little.
    pub fn free_camera(&mut self, map: &SparseMap) {
        let camera = map.camera(self.index);
        let free = camera.model().focal_indices().chain(camera.model().distortion_indices());
        self.problem.cameras[0] = CameraBlock::new(camera.clone(), free);
        self.problem.priors = loose_priors(0, &map.given_camera, false);
    }

    /// Returns the cost that is left.
    pub fn solve(&mut self, steps: usize) -> Result<f64> {
        let options = SolverOptions { max_iterations: steps, tolerance: 1e-2, initial_damping: 1e-6 };
        Ok(self.problem.solve(&options)?.final_cost)
    }

    fn write_back(self, map: &mut SparseMap) {
        let Self { index, keyframes, points, problem } = self;
        map.cameras[index] = problem.cameras[0].camera.clone();
        let mut lenses = Vec::new();
        for (&keyframe, view) in keyframes.iter().zip(&problem.views) {
            if view.is_free.contains(&true) {
                map.placements[keyframe] =
                    Some(Placement { map: index, camera_from_world: view.camera_from_world });
            }
            lenses.push(PosedLens::new(&map.cameras[index], view.camera_from_world));
        }
        for (&point, block) in points.iter().zip(&problem.points) {
            map.points[point].position = block.position;
        }
        let max_error = MAX_ERROR * map.pixel_scale;
        let mut wrong: BTreeMap<usize, Vec<KeypointId>> = BTreeMap::new();
        for seen in &problem.observations {
            let point = points[seen.point as usize];
            let keyframe = keyframes[seen.view as usize];
            if lenses[seen.view as usize].squared_error(map.points[point].position, seen.pixel)
                > max_error * max_error
            {
                let track = map.points[point].track.iter();
                wrong.entry(point).or_default().extend(track.filter(|id| id.keyframe as usize == keyframe));
            }
        }
        for (point, ids) in wrong {
            map.forget(point, &ids);
        }
    }
}
