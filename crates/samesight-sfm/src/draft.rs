//! A model in the making.

use rayon::prelude::*;
use samesight_geometry::linear::{Vector3, distance, median, min_cosine, normalize, sub};
use samesight_geometry::tracks::Tracks;
use samesight_geometry::triangulation::PosedLens;
use samesight_geometry::{Camera, Pose, Similarity};

use crate::calibration::Calibration;
use crate::constraints::Constraints;
use crate::group::Group;
use crate::points::{Point, Points};
use crate::tracks::{ByView, Feature, Measured, TrackList};

/// The median length of a two-dimensional Gaussian error, in standard deviations.
const MEDIAN_ERROR: f64 = 1.177;
/// In pixels. Exact keypoints must not make every test infinitely strict.
const MIN_NOISE: f64 = 0.1;
/// So many points tell the noise to a percent.
const NOISE_POINTS: usize = 8192;

/// The cameras, poses and points of a group. Only registered views have observations.
#[derive(Clone)]
pub struct Draft<'a> {
    pub group: &'a Group<'a>,
    pub calibration: Calibration,
    /// Each view's `camera_from_world`, if it is registered.
    pub poses: Vec<Option<Pose>>,
    pub points: Points,
    pub constraints: Constraints,
}

impl<'a> Draft<'a> {
    /// With no view registered.
    pub fn new(group: &'a Group<'a>, calibration: Calibration) -> Self {
        let poses = vec![None; group.views.len()];
        Self { group, calibration, poses, points: Points::default(), constraints: Constraints::default() }
    }

    /// The same with other points.
    pub fn with_points(&self, points: Points) -> Self {
        Self {
            group: self.group,
            calibration: self.calibration.clone(),
            poses: self.poses.clone(),
            points,
            constraints: self.constraints.clone(),
        }
    }

    pub fn camera(&self, view: usize) -> &Camera {
        self.calibration.camera_of(view)
    }

    #[inline]
    pub fn pixel(&self, feature: Feature) -> [f64; 2] {
        self.group.views[feature.view as usize].pixels[feature.index as usize]
    }

    pub fn registered(&self) -> impl Iterator<Item = usize> {
        (0..self.poses.len()).filter(|&view| self.poses[view].is_some())
    }

    pub fn view_count(&self) -> usize {
        self.registered().count()
    }

    pub fn tracks(&self) -> &TrackList {
        &self.points.tracks
    }

    /// `tracks` with the pixels of their features.
    pub fn with_pixels<'t>(&self, tracks: &'t TrackList) -> impl Tracks<2> + use<'a, 't> {
        let pixels: Vec<&[[f64; 2]]> = self.group.views.iter().map(|view| &view.pixels[..]).collect();
        Measured {
            tracks,
            measure: move |feature: Feature| pixels[feature.view as usize][feature.index as usize],
        }
    }

    pub fn observation_count(&self) -> usize {
        self.tracks().feature_count()
    }

    /// One for every view. A view that is not registered stands at the origin.
    pub fn lenses(&self) -> Vec<PosedLens> {
        let lens = |(view, pose): (usize, &Option<Pose>)| {
            PosedLens::new(self.camera(view), pose.unwrap_or(Pose::IDENTITY))
        };
        self.poses.iter().enumerate().map(lens).collect()
    }

    /// One for every view, as for [`lenses`](Self::lenses).
    pub fn centres(&self) -> Vec<Vector3> {
        self.poses.iter().map(|pose| pose.map_or([0.0; 3], |pose| pose.centre())).collect()
    }

    /// For each registered view, its features' unit rays in the world. A pixel that looks nowhere gets NaN, which fails
    /// every test.
    pub fn world_rays(&self) -> Vec<Vec<Vector3>> {
        let rays = |(view, pose): (usize, &Option<Pose>)| {
            let Some(pose) = pose else { return Vec::new() };
            let lens = PosedLens::new(self.camera(view), *pose);
            let ray = |&pixel: &[f64; 2]| lens.ray(pixel).map_or([f64::NAN; 3], |ray| ray.direction);
            self.group.views[view].pixels.iter().map(ray).collect()
        };
        self.poses.par_iter().enumerate().map(rays).collect()
    }

    /// Takes views out, with their observations and the points that then have under two.
    pub fn unregister(&mut self, views: impl IntoIterator<Item = usize>) {
        for view in views {
            self.poses[view] = None;
        }
        self.points = self.points.filtered(|_, feature| self.poses[feature.view as usize].is_some());
    }

    pub fn by_view(&self) -> ByView {
        ByView::new(&self.group.feature_counts(), self.tracks())
    }

    /// Moves its views and points into another world. Its constraints stay as they are.
    pub fn transform(&mut self, new_from_old: &Similarity) {
        for pose in self.poses.iter_mut().flatten() {
            *pose = new_from_old.apply_to_camera(pose);
        }
        self.points
            .positions
            .par_iter_mut()
            .with_min_len(4096)
            .for_each(|position| *position = new_from_old.apply(*position));
    }

    /// The median distance from a point to the first view that shows it.
    pub fn range(&self) -> f64 {
        let centres = self.centres();
        let range = |point: Point| distance(point.position, centres[point.track[0].view as usize]);
        median(self.points.sample(200).map(range)).unwrap_or(0.0)
    }

    /// Whether the views stand in at least three places. A duplicate or a view that only turns adds none.
    pub fn has_three_standpoints(&self) -> bool {
        /// Of the distance to the points.
        const APART: f64 = 0.01;
        let centres = self.centres();
        let range = self.range();
        let mut standpoints: Vec<Vector3> = Vec::new();
        for position in self.registered().map(|view| centres[view]) {
            if standpoints.len() < 3
                && standpoints.iter().all(|&other| distance(position, other) > APART * range)
            {
                standpoints.push(position);
            }
        }
        standpoints.len() == 3
    }

    /// In degrees: the parallax that a quarter of the points exceed.
    pub fn parallax(&self) -> f64 {
        let centres = self.centres();
        let cosine = |point: Point| {
            min_cosine(
                point
                    .track
                    .iter()
                    .map(|feature| normalize(sub(point.position, centres[feature.view as usize]))),
            )
        };
        let mut cosines: Vec<f64> = self.points.sample(2000).map(cosine).collect();
        cosines.sort_by(f64::total_cmp);
        cosines.get(cosines.len() / 4).map_or(0.0, |cosine| libm::acos(cosine.clamp(-1.0, 1.0)).to_degrees())
    }

    /// The sum of a `value` of every observation's squared reprojection error.
    pub fn sum_over_errors(&self, value: impl Fn(f64) -> f64 + Sync) -> f64 {
        let lenses = self.lenses();
        self.points.sum(|position, feature| {
            value(lenses[feature.view as usize].squared_error(position, self.pixel(feature)))
        })
    }

    /// The standard deviation of a keypoint's coordinate, in pixels, from the median error.
    pub fn noise(&self) -> f64 {
        let lenses = &self.lenses();
        let points: Vec<Point> = self.points.sample(NOISE_POINTS).collect();
        let errors: Vec<f64> = points
            .par_iter()
            .with_min_len(512)
            .flat_map_iter(|point| {
                let error = |&feature: &Feature| {
                    lenses[feature.view as usize].squared_error(point.position, self.pixel(feature))
                };
                point.track.iter().map(error)
            })
            .collect();
        // Each point has absorbed three of its residuals' components.
        let components = 2.0 * errors.len() as f64;
        let correction = components / (components - 3.0 * points.len() as f64).max(1.0);
        median(errors).map_or(0.0, |squared| (squared * correction).sqrt() / MEDIAN_ERROR).max(MIN_NOISE)
    }
}
