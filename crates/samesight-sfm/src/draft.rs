//! A model in the making.

use rayon::prelude::*;
use samesight_geometry::linear::{Vector3, distance, median, min_cosine, normalize, sub};
use samesight_geometry::triangulation::PosedLens;
use samesight_geometry::{Camera, Pose};

use crate::calibration::Calibration;
use crate::input::{Group, evenly};

/// The median length of a two-dimensional Gaussian error, in standard deviations.
const MEDIAN_ERROR: f64 = 1.177;
/// In pixels. Exact keypoints must not make every test infinitely strict.
const MIN_NOISE: f64 = 0.1;

/// A feature of one of a group's views.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Feature {
    pub view: u32,
    pub index: u32,
}

/// Features that show one point, at most one of each view, by ascending view.
pub type Track = Vec<Feature>;

#[derive(Clone, Debug)]
pub struct Point {
    pub position: Vector3,
    pub track: Track,
}

/// The cameras, poses and points of a group. Only registered views have observations.
#[derive(Clone)]
pub struct Draft<'a> {
    pub group: &'a Group<'a>,
    pub calibration: Calibration,
    /// Each view's `camera_from_world`, if it is registered.
    pub poses: Vec<Option<Pose>>,
    pub points: Vec<Point>,
}

impl<'a> Draft<'a> {
    /// With no view registered.
    pub fn new(group: &'a Group<'a>, calibration: Calibration) -> Self {
        Self { group, calibration, poses: vec![None; group.views.len()], points: Vec::new() }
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

    pub fn tracks(&self) -> impl Iterator<Item = &Track> {
        self.points.iter().map(|point| &point.track)
    }

    pub fn observation_count(&self) -> usize {
        self.tracks().map(Vec::len).sum()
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
        self.points.retain_mut(|point| {
            point.track.retain(|feature| self.poses[feature.view as usize].is_some());
            point.track.len() >= 2
        });
    }

    /// For each view, the index of each point that it shows, and the feature that does.
    pub fn observations_by_view(&self) -> Vec<Vec<(usize, Feature)>> {
        features_by_view(self.poses.len(), self.tracks())
    }

    /// Whether the views stand in at least three places. A duplicate or a view that only turns adds none.
    pub fn has_three_standpoints(&self) -> bool {
        /// Of the distance to the points.
        const APART: f64 = 0.01;
        let centres = self.centres();
        let range = |point: &Point| distance(point.position, centres[point.track[0].view as usize]);
        let range = median(evenly(&self.points, 200).map(range)).unwrap_or(0.0);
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
        let cosine = |point: &Point| {
            min_cosine(
                point
                    .track
                    .iter()
                    .map(|feature| normalize(sub(point.position, centres[feature.view as usize]))),
            )
        };
        let mut cosines: Vec<f64> = evenly(&self.points, 2000).map(cosine).collect();
        cosines.sort_by(f64::total_cmp);
        cosines.get(cosines.len() / 4).map_or(0.0, |cosine| libm::acos(cosine.clamp(-1.0, 1.0)).to_degrees())
    }

    /// The squared reprojection error of every observation.
    pub fn squared_errors(&self) -> Vec<f64> {
        let lenses = self.lenses();
        let mut errors = Vec::new();
        for point in &self.points {
            let error = |&feature: &Feature| {
                lenses[feature.view as usize].squared_error(point.position, self.pixel(feature))
            };
            errors.extend(point.track.iter().map(error));
        }
        errors
    }

    /// The standard deviation of a keypoint's coordinate, in pixels, from the median error.
    pub fn noise(&self) -> f64 {
        let errors = self.squared_errors();
        // Each point has absorbed three of its residuals' components.
        let components = 2.0 * errors.len() as f64;
        let correction = components / (components - 3.0 * self.points.len() as f64).max(1.0);
        median(errors).map_or(0.0, |squared| (squared * correction).sqrt() / MEDIAN_ERROR).max(MIN_NOISE)
    }
}

/// For each of `view_count` views, the index of each track that it is in, and its feature there.
pub fn features_by_view<'t>(
    view_count: usize,
    tracks: impl Iterator<Item = &'t Track>,
) -> Vec<Vec<(usize, Feature)>> {
    let mut lists = vec![Vec::new(); view_count];
    for (index, track) in tracks.enumerate() {
        for &feature in track {
            lists[feature.view as usize].push((index, feature));
        }
    }
    lists
}

/// The cell of a `SIDE` x `SIDE` grid over the image that holds `pixel`, if it is inside.
pub fn grid_cell<const SIDE: usize>(camera: &Camera, [x, y]: [f64; 2]) -> Option<usize> {
    let column = (x + 0.5) / camera.width() as f64;
    let row = (y + 0.5) / camera.height() as f64;
    let is_inside = (0.0..1.0).contains(&column) && (0.0..1.0).contains(&row);
    is_inside.then(|| (row * SIDE as f64) as usize * SIDE + (column * SIDE as f64) as usize)
}
