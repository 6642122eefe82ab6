//! A bundle adjustment made from a survey without the mapper, so that it stays the same when the mapper changes.

use std::array::from_fn;

use rayon::prelude::*;
use samesight::geometry::graph::UnionFind;
use samesight::geometry::optim::{CameraBlock, Loss, PointBlock, Problem, Reprojection, ViewBlock};
use samesight::geometry::{PosedPixel, TriangulationOptions, triangulate};
use samesight_synthetic::Survey;

/// How far a pose starts from the truth at most, about and along each axis, in radians and metres.
const TURN: f64 = 0.01;
const SHIFT: f64 = 0.3;

#[derive(Clone, Copy)]
struct Keypoint {
    view: u32,
    pixel: [f64; 2],
}

/// Its points are triangulated from the true poses. Those are then disturbed, and the camera is the given one, whose
/// focal length and distortion are free.
pub(super) fn disturbed_problem(survey: &Survey) -> Problem {
    let mut problem = Problem::new(Loss::Squared);
    for camera in survey.graph.scene.cameras().values() {
        let free = camera.model().focal_indices().chain(camera.model().distortion_indices());
        problem.cameras.push(CameraBlock::new(camera.clone(), free));
    }
    for (view, pose) in survey.poses.iter().enumerate() {
        let step = from_fn(|axis| {
            let irregular = libm::sin((6 * view + axis).pow(2) as f64);
            irregular * if axis < 3 { TURN } else { SHIFT }
        });
        problem.views.push(ViewBlock::new(0, pose.perturbed(step)));
    }
    problem.fix_gauge(0, survey.poses.len().saturating_sub(1));

    let points: Vec<_> = tracks(survey).into_par_iter().filter_map(|track| point(survey, &track)).collect();
    for (point, (position, track)) in (0..).zip(points) {
        problem.points.push(PointBlock { position, is_free: true });
        let observe = |Keypoint { view, pixel }| Reprojection { view, point, pixel };
        problem.observations.extend(track.into_iter().map(observe));
    }
    problem
}

/// The keypoints that matches join, by ascending view.
fn tracks(survey: &Survey) -> Vec<Vec<Keypoint>> {
    let mut keypoints = Vec::new();
    let mut starts = Vec::new();
    for (id, view) in survey.graph.scene.views() {
        starts.push(keypoints.len());
        keypoints.extend(view.keypoints.iter().map(|&pixel| Keypoint { view: id.0, pixel }));
    }
    let mut joined = UnionFind::new(keypoints.len());
    for pair in &survey.graph.pairs {
        let [first_start, second_start] = pair.views.map(|view| starts[view.0 as usize]);
        for &[first, second] in &pair.inliers {
            joined.join(first_start + first as usize, second_start + second as usize);
        }
    }
    // The sets come by length, but a mapper's points come by place, and that order decides what the caches hold.
    let mut sets = joined.sets();
    sets.sort_unstable_by_key(|set| set[0]);
    sets.into_iter().map(|set| set.into_iter().map(|index| keypoints[index]).collect()).collect()
}

/// A track's point and the keypoints that agree with it, one a view. A false match may have joined two tracks.
fn point(survey: &Survey, track: &[Keypoint]) -> Option<([f64; 3], Vec<Keypoint>)> {
    let posed = |seen: &Keypoint| PosedPixel {
        camera: &survey.camera,
        camera_from_world: survey.poses[seen.view as usize],
        pixel: seen.pixel,
    };
    let pixels: Vec<PosedPixel> = track.iter().map(posed).collect();
    let found = triangulate(&pixels, &TriangulationOptions::default()).ok()?;
    let mut inliers: Vec<Keypoint> = found.inliers.iter().map(|&index| track[index as usize]).collect();
    inliers.dedup_by_key(|seen| seen.view);
    Some((found.position, inliers))
}
