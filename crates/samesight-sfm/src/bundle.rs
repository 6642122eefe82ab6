//! A draft as a bundle adjustment.

use rayon::prelude::*;
use samesight_base::Result;
use samesight_geometry::linear::distance;
use samesight_geometry::optim::{
    CameraBlock, Covariance, Loss, PointBlock, Prior, Problem, SolverOptions, Summary, ViewBlock,
};
use samesight_geometry::{Camera, Pose};

use crate::Intrinsic;
use crate::calibration::corner_projection;
use crate::draft::Draft;
use crate::points::Points;
use crate::tracks::select_tracks;

/// Observations in each of a view's 64 cells, while only the poses matter.
const TRACKS_PER_CELL: u32 = 5;
/// Standard deviations of the loose priors: of a focal length that is trusted or not, as a fraction of it,
const TRUSTED_FOCAL_DEVIATION: f64 = 0.03;
const OPEN_FOCAL_DEVIATION: f64 = 0.7;
/// and of a distortion coefficient, by the shift of the image's corner in focal lengths.
const DISTORTION_DEVIATION: f64 = 0.02;

/// The start is near, and more damping would hide the weakly determined directions, which are the ones left to find.
const INITIAL_DAMPING: f64 = 1e-8;
/// Beyond this many views, it falls with their number, since a long chain bends easily.
const STIFF_VIEWS: f64 = 20.0;

/// Which intrinsics an adjustment may change.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Freedom {
    /// Focal lengths and distortion, with priors that keep them near their start where the data say little.
    Loose,
    /// Focal lengths alone, of which a given one is believed to a few percent. No position or control point counts.
    Trusting,
    /// Those that each camera lists as free, with no prior.
    Chosen,
}

impl Draft<'_> {
    /// A copy with only enough points to fix the poses.
    pub fn thinned(&self) -> Self {
        let (chosen, tracks) = select_tracks(self.group, self.tracks(), TRACKS_PER_CELL);
        let positions = chosen.into_iter().map(|index| self.points.positions[index]).collect();
        self.with_points(Points { positions, tracks: tracks.into() })
    }

    /// That of its views and cameras, under their indices in the draft.
    pub fn covariance(&self, freedom: Freedom, loss: Loss) -> Result<Option<Covariance>> {
        self.problem(freedom, loss).covariance_of_tracks(&self.with_pixels(self.tracks()))
    }

    /// All but the observations. Its views, cameras and points have the draft's indices. The gauge is fixed.
    fn problem(&self, freedom: Freedom, loss: Loss) -> Problem {
        let mut problem = Problem::new(loss);
        problem.accelerator = self.group.input.accelerator.clone();
        let positions = self.points.positions.par_iter().with_min_len(4096);
        problem.points = positions.map(|&position| PointBlock { position, is_free: true }).collect();
        let counts = self.tracks().count_by_view(self.poses.len(), |_| true);
        let view_count = self.view_count();
        let mut is_used = vec![false; self.calibration.cameras.len()];
        for (view, &camera) in self.calibration.of_view.iter().enumerate() {
            is_used[camera] |= counts[view] > 0;
            let camera_from_world = self.poses[view].unwrap_or(Pose::IDENTITY);
            let is_free = counts[view] > 0 && self.group.held_pose(view).is_none();
            problem.views.push(ViewBlock { camera, camera_from_world, is_free: [is_free; 6] });
        }
        problem.views.extend(&self.constraints.extra_poses);
        problem.mounted.clone_from(&self.constraints.mounted);
        for (index, estimate) in self.calibration.cameras.iter().enumerate() {
            let free = match freedom {
                _ if !is_used[index] || self.group.input.options.fixed_intrinsics => &[][..],
                Freedom::Trusting => &[Intrinsic::FocalLength],
                Freedom::Loose => &[Intrinsic::FocalLength, Intrinsic::Distortion],
                Freedom::Chosen => &estimate.free,
            };
            let model = estimate.camera.model();
            problem.cameras.push(CameraBlock::new(
                estimate.camera.clone(),
                free.iter().flat_map(|part| part.indices(model)),
            ));
            if freedom != Freedom::Chosen && is_used[index] {
                // Two or three views are too few to overrule a focal length.
                let is_trusted =
                    estimate.start.is_calibrated() && (freedom == Freedom::Trusting || view_count <= 3);
                problem.priors.extend(loose_priors(index, &estimate.start, is_trusted));
            }
        }
        if freedom != Freedom::Trusting && !self.constraints.priors.is_empty() {
            problem.priors.extend_from_slice(&self.constraints.priors);
        } else if self.group.held_views().iter().filter(|&&view| counts[view] > 0).count() < 2 {
            self.fix_gauge(&mut problem, &counts);
        }
        problem
    }

    /// Holds the view with the most observations, and the distance to a well observed one that stands far from it and
    /// shares many. A view on a rig is held by its frame.
    fn fix_gauge(&self, problem: &mut Problem, counts: &[usize]) {
        let mut holder: Vec<usize> = (0..counts.len()).collect();
        for mounted in &self.constraints.mounted {
            holder[mounted.view] = mounted.frame;
        }
        let firmness =
            |&view: &usize| (counts[view] > 0 && self.group.held_pose(view).is_some(), counts[view]);
        let Some(anchor) = self.registered().max_by_key(firmness) else { return };
        let shared = self
            .tracks()
            .count_by_view(counts.len(), |track| track.iter().any(|seen| seen.view as usize == anchor));
        let centres = self.centres();
        let strength = |view: usize| shared[view] as f64 * distance(centres[view], centres[anchor]);
        let others = self.registered().filter(|&view| holder[view] != holder[anchor]);
        match others.max_by(|&a, &b| strength(a).total_cmp(&strength(b))) {
            Some(other) if !self.constraints.has_baseline => problem.fix_gauge(holder[anchor], holder[other]),
            _ => problem.views[holder[anchor]].is_free = [false; 6],
        }
    }

    /// Adjusts poses, points and the free intrinsics.
    pub fn adjust(&mut self, freedom: Freedom, loss: Loss, options: &SolverOptions) -> Result<Summary> {
        let mut problem = self.problem(freedom, loss);
        let slack = (STIFF_VIEWS / self.view_count() as f64).min(1.0);
        let options = SolverOptions { initial_damping: INITIAL_DAMPING * slack, ..*options };
        let summary =
            problem.solve_tracks(&self.with_pixels(self.tracks()), &options, self.group.input.stop)?;
        self.group.input.check_stop()?;
        let positions = self.points.positions.par_iter_mut().with_min_len(4096);
        positions.zip(&problem.points).for_each(|(position, block)| *position = block.position);
        for (pose, block) in self.poses.iter_mut().zip(&problem.views) {
            *pose = pose.and(Some(block.camera_from_world));
        }
        for (extra, block) in self.constraints.extra_poses.iter_mut().zip(&problem.views[self.poses.len()..])
        {
            extra.camera_from_world = block.camera_from_world;
        }
        for (estimate, block) in self.calibration.cameras.iter_mut().zip(problem.cameras) {
            estimate.camera = block.camera;
        }
        Ok(summary)
    }
}

/// They keep the focal lengths and the distortion of the camera with this index near those of `start`.
pub fn loose_priors(camera: usize, start: &Camera, is_trusted: bool) -> Vec<Prior> {
    let prior = |index: usize, standard_deviation: f64| Prior::Parameter {
        camera,
        index,
        value: start.parameters()[index],
        standard_deviation,
    };
    let focal = start.focal_length();
    let fraction = if is_trusted { TRUSTED_FOCAL_DEVIATION } else { OPEN_FOCAL_DEVIATION };
    let mut priors: Vec<Prior> =
        start.model().focal_indices().map(|index| prior(index, fraction * focal)).collect();
    if let Some(corner) = corner_projection(start) {
        for index in start.model().distortion_indices() {
            let shift = corner.by_parameters[0][index].abs() + corner.by_parameters[1][index].abs();
            priors.push(prior(index, DISTORTION_DEVIATION * focal / shift));
        }
    }
    priors
}
