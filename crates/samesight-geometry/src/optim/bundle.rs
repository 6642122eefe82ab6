//! Bundle adjustment on plain arrays.

use samesight_base::options::Range;
use samesight_base::{choices, options};

use super::{
    CameraBlock, LinearSolver, Loss, PointBlock, Problem, Reprojection, SolverOptions, Summary, ViewBlock,
};
use crate::camera::posed::PosedLens;
use crate::correspondence::check_finite;
use crate::graph::UnionFind;
use crate::linear::{all_finite, distance, min_cosine, normalize, sub};
use crate::{Camera, NoModel, Pose};

/// Three points fix a pose.
const MIN_OBSERVATIONS: usize = 3;
/// Rays that meet at under 0.001 degrees do not fix a point.
const PARALLEL_COSINE: f64 = 1.0 - 1.5e-10;

/// What is adjusted, in place. Views and points are numbered by their indices here.
#[derive(Debug)]
pub struct Bundle<'a> {
    /// The cameras, which views may share.
    pub cameras: &'a mut [Camera],
    /// For each view, an index into `cameras`.
    pub view_cameras: &'a [u32],
    /// For each view, its `camera_from_world`.
    pub poses: &'a mut [Pose],
    /// In the world.
    pub points: &'a mut [[f64; 3]],
    /// In any order.
    pub observations: &'a [Reprojection],
}

options! {
    /// What is free, and how errors count.
    #[derive(Clone, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct BundleOptions {
        /// How a reprojection error counts. False matches do not lead the default astray.
        loss: Loss = Loss::Cauchy(1.0);
        /// Frees the focal lengths.
        refine_focal_length: bool = false;
        /// Frees the principal points.
        refine_principal_point: bool = false;
        /// Frees the distortion coefficients.
        refine_distortion: bool = false;
        /// The views whose poses are fixed. With no constant view or point, the first view and the scale are fixed.
        constant_views: Vec<u32> = Vec::new();
        /// The points that are fixed.
        constant_points: Vec<u32> = Vec::new();
        /// The maximum number of steps tried.
        max_iterations: usize = 100;
        /// A step that changes the cost by less than this fraction is the last.
        tolerance: f64 = 1e-6, in Range::Rule("at least 0 and under 1", |given| (0.0..1.0).contains(&given[0]));
        /// How the reduced camera system is solved.
        linear_solver: LinearSolver = LinearSolver::Auto;
    }
}

choices!(LinearSolver {
    Auto: "auto",
    Dense: "dense",
    Banded: "banded",
    ConjugateGradient: "conjugate-gradient"
});

/// What a bundle adjustment did.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct BundleSummary {
    /// The costs, the steps and why it stopped.
    pub solver: Summary,
    /// Each observation's reprojection error in pixels. It is infinite for a point that is not in front of the view.
    pub errors: Vec<f64>,
}

/// Minimises the reprojection errors, on the threads of the current rayon pool. A refusal changes nothing.
///
/// Observations whose points are not in front of their views are ignored, and a point with no parallax in the others
/// stays as it is. Each view that is free needs three of the remaining ones, and the views must be connected by them.
pub fn bundle_adjust(bundle: Bundle, options: &BundleOptions) -> Result<BundleSummary, NoModel> {
    options.check()?;
    let mut problem = to_problem(&bundle, options)?;
    problem.check()?;
    let is_finite = |seen: &Reprojection| {
        all_finite(&seen.pixel)
            && all_finite(&bundle.points[seen.point as usize])
            && bundle.poses[seen.view as usize].is_finite()
    };
    check_finite(bundle.observations.iter().map(is_finite))?;
    problem.observations = usable_observations(&problem);
    check_determined(&mut problem)?;
    let solver = problem.solve(&SolverOptions::new(options.max_iterations, options.tolerance))?;

    let views = posed_lenses(&problem);
    let error = |seen: &Reprojection| {
        views[seen.view as usize]
            .squared_error(problem.points[seen.point as usize].position, seen.pixel)
            .sqrt()
    };
    let errors = bundle.observations.iter().map(error).collect();
    for (camera, block) in bundle.cameras.iter_mut().zip(problem.cameras) {
        *camera = block.camera;
    }
    for (pose, view) in bundle.poses.iter_mut().zip(problem.views) {
        *pose = view.camera_from_world;
    }
    for (position, point) in bundle.points.iter_mut().zip(problem.points) {
        *position = point.position;
    }
    Ok(BundleSummary { solver, errors })
}

fn to_problem(bundle: &Bundle, options: &BundleOptions) -> Result<Problem, NoModel> {
    let absent = |what: &str, index: u32| NoModel::InvalidOptions(format!("there is no {what} {index}"));
    if bundle.view_cameras.len() != bundle.poses.len() {
        return Err(NoModel::LengthMismatch { first: bundle.view_cameras.len(), second: bundle.poses.len() });
    }
    let mut problem = Problem::new(options.loss);
    problem.linear_solver = options.linear_solver;
    problem.observations = bundle.observations.to_vec();
    for camera in bundle.cameras.iter() {
        let groups = [
            (options.refine_focal_length, camera.model().focal_indices()),
            (options.refine_principal_point, camera.model().principal_point_indices()),
            (options.refine_distortion, camera.model().distortion_indices()),
        ];
        let free = groups.into_iter().filter(|(is_free, _)| *is_free).flat_map(|(_, indices)| indices);
        problem.cameras.push(CameraBlock::new(camera.clone(), free));
    }
    for (&camera, &pose) in bundle.view_cameras.iter().zip(bundle.poses.iter()) {
        bundle.cameras.get(camera as usize).ok_or_else(|| absent("camera", camera))?;
        problem.views.push(ViewBlock::new(camera as usize, pose));
    }
    problem.points = bundle.points.iter().map(|&position| PointBlock { position, is_free: true }).collect();
    for &view in &options.constant_views {
        problem.views.get_mut(view as usize).ok_or_else(|| absent("view", view))?.is_free = [false; 6];
    }
    for &point in &options.constant_points {
        problem.points.get_mut(point as usize).ok_or_else(|| absent("point", point))?.is_free = false;
    }
    Ok(problem)
}

fn posed_lenses(problem: &Problem) -> Vec<PosedLens> {
    let posed =
        |view: &ViewBlock| PosedLens::new(&problem.cameras[view.camera].camera, view.camera_from_world);
    problem.views.iter().map(posed).collect()
}

/// Those in front of their views, of points that are constant or have parallax, by point.
fn usable_observations(problem: &Problem) -> Vec<Reprojection> {
    let views = posed_lenses(problem);
    let position = |seen: &Reprojection| problem.points[seen.point as usize].position;
    let is_visible = |seen: &&Reprojection| views[seen.view as usize].project(position(seen)).is_some();
    let mut visible: Vec<Reprojection> = problem.observations.iter().filter(is_visible).copied().collect();
    visible.sort_by_key(|seen| seen.point);
    let is_fixed = |track: &&[Reprojection]| {
        let directions =
            track.iter().map(|seen| normalize(sub(position(seen), views[seen.view as usize].centre)));
        !problem.points[track[0].point as usize].is_free || min_cosine(directions) < PARALLEL_COSINE
    };
    visible.chunk_by(|a, b| a.point == b.point).filter(is_fixed).flatten().copied().collect()
}

/// Requires that the observations tie every free view to the others, and fixes what is left of the gauge.
fn check_determined(problem: &mut Problem) -> Result<(), NoModel> {
    let undetermined = |cause: String| Err(NoModel::Undetermined(cause));
    if problem.observations.is_empty() {
        return undetermined("no point is in front of two views that stand apart".into());
    }
    let view_count = problem.views.len();
    let mut counts = vec![0; view_count];
    // One more member stands for all that is constant.
    let world = view_count;
    let mut groups = UnionFind::new(view_count + 1);
    let mut sees_constant_point = false;
    for track in problem.observations.chunk_by(|a, b| a.point == b.point) {
        let is_constant = !problem.points[track[0].point as usize].is_free;
        sees_constant_point |= is_constant;
        for seen in track {
            counts[seen.view as usize] += 1;
            groups.join(seen.view as usize, if is_constant { world } else { track[0].view as usize });
        }
    }
    let (free, constant): (Vec<usize>, Vec<usize>) =
        (0..view_count).partition(|&view| problem.views[view].is_free[0]);
    let anchor = constant.first().copied().unwrap_or(0);
    for &view in &constant {
        groups.join(view, world);
    }
    if !sees_constant_point {
        groups.join(anchor, world);
    }
    for &view in &free {
        if counts[view] < MIN_OBSERVATIONS {
            let count = counts[view];
            return undetermined(format!(
                "view {view} has {count} usable observations, but needs {MIN_OBSERVATIONS}"
            ));
        }
        if groups.root(view) != groups.root(world) {
            return undetermined(format!(
                "no chain of points links view {view} to the view or points that are held"
            ));
        }
    }
    if !sees_constant_point && constant.len() < 2 {
        let centre = |view: usize| problem.views[view].camera_from_world.centre();
        // The view that holds the scale must be firm itself. Else its own error would have to be taken up by all others.
        let mut shared = vec![0.0; view_count];
        let tracks = problem.observations.chunk_by(|a, b| a.point == b.point);
        for seen in tracks.filter(|track| track.iter().any(|seen| seen.view as usize == anchor)).flatten() {
            shared[seen.view as usize] += 1.0;
        }
        let strength = |&view: &usize| shared[view] * distance(centre(view), centre(anchor));
        if let Some(other) = (0..view_count).max_by(|a, b| strength(a).total_cmp(&strength(b))) {
            problem.fix_gauge(anchor, other);
        }
    }
    Ok(())
}
