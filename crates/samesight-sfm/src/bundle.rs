//! A draft as a bundle adjustment.

use samesight_base::Result;
use samesight_geometry::linear::distance;
use samesight_geometry::optim::{
    CameraBlock, Loss, PointBlock, Prior, Problem, Reprojection, SolverOptions, Summary, ViewBlock,
};
use samesight_geometry::{Camera, Pose};

use crate::Intrinsic;
use crate::calibration::corner_projection;
use crate::draft::{Draft, Point};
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
    /// Focal lengths alone, of which a given one is believed to a few percent.
    Trusting,
    /// Those that each camera lists as free, with no prior.
    Chosen,
}

impl Draft<'_> {
    /// A copy with only enough points to fix the poses.
    pub fn thinned(&self) -> Self {
        let tracks: Vec<_> = self.tracks().collect();
        let chosen = select_tracks(self.group, &self.calibration, &tracks, TRACKS_PER_CELL);
        Self {
            group: self.group,
            calibration: self.calibration.clone(),
            poses: self.poses.clone(),
            points: chosen
                .into_iter()
                .map(|(index, track)| Point { position: self.points[index].position, track })
                .collect(),
        }
    }

    /// Its views, cameras and points have the draft's indices. The gauge is fixed.
    pub fn problem(&self, freedom: Freedom, loss: Loss) -> Problem {
        let mut problem = Problem::new(loss);
        let mut counts = vec![0; self.poses.len()];
        for (index, point) in (0..).zip(&self.points) {
            problem.points.push(PointBlock { position: point.position, is_free: true });
            for &feature in &point.track {
                counts[feature.view as usize] += 1;
                problem.observations.push(Reprojection {
                    view: feature.view,
                    point: index,
                    pixel: self.pixel(feature),
                });
            }
        }
        let view_count = self.view_count();
        let mut is_used = vec![false; self.calibration.cameras.len()];
        for (view, &camera) in self.calibration.of_view.iter().enumerate() {
            is_used[camera] |= counts[view] > 0;
            let camera_from_world = self.poses[view].unwrap_or(Pose::IDENTITY);
            problem.views.push(ViewBlock { camera, camera_from_world, is_free: [counts[view] > 0; 6] });
        }
        for (index, estimate) in self.calibration.cameras.iter().enumerate() {
            let free = match freedom {
                _ if !is_used[index] => &[][..],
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
        if let Some([anchor, other]) = self.gauge(&counts) {
            problem.fix_gauge(anchor, other);
        }
        problem
    }

    /// The view with the most observations, and a well observed one that stands far from it and shares many.
    fn gauge(&self, counts: &[usize]) -> Option<[usize; 2]> {
        let anchor = self.registered().max_by_key(|&view| counts[view])?;
        let mut shared = vec![0.0; counts.len()];
        for seen in
            self.tracks().filter(|track| track.iter().any(|seen| seen.view as usize == anchor)).flatten()
        {
            shared[seen.view as usize] += 1.0;
        }
        let centres = self.centres();
        let strength = |view: usize| shared[view] * distance(centres[view], centres[anchor]);
        let other = self.registered().max_by(|&a, &b| strength(a).total_cmp(&strength(b)))?;
        Some([anchor, other])
    }

    /// Adjusts poses, points and the free intrinsics.
    pub fn adjust(&mut self, freedom: Freedom, loss: Loss, options: &SolverOptions) -> Result<Summary> {
        let mut problem = self.problem(freedom, loss);
        let slack = (STIFF_VIEWS / self.view_count() as f64).min(1.0);
        let options = SolverOptions { initial_damping: INITIAL_DAMPING * slack, ..*options };
        let summary = problem.solve_until(&options, self.group.input.stop)?;
        self.group.input.check_stop()?;
        for (point, block) in self.points.iter_mut().zip(problem.points) {
            point.position = block.position;
        }
        for (pose, block) in self.poses.iter_mut().zip(problem.views) {
            *pose = pose.and(Some(block.camera_from_world));
        }
        for (estimate, block) in self.calibration.cameras.iter_mut().zip(problem.cameras) {
            estimate.camera = block.camera;
        }
        Ok(summary)
    }
}

fn loose_priors(camera: usize, start: &Camera, is_trusted: bool) -> Vec<Prior> {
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
