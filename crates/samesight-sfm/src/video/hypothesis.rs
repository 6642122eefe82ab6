//! One explanation of the first frames: their poses, and the points of the first frame's features.

use std::collections::BTreeMap;

use samesight_geometry::linear::{Vector3, ZERO, add, add_scaled, dot, outer, solve_positive, times};
use samesight_geometry::optim::{Bundle, BundleOptions, Reprojection, bundle_adjust};
use samesight_geometry::{Camera, PlanePose, Pose, RansacOptions, estimate_pose, poses_from_homography};

use super::features::FeatureMatch;
use super::two_views::{MIN_MATCHES, triangulate};

/// Rotations that differ by fewer pixels than this are the same explanation.
const MIN_DIFFERENCE: f64 = 5.0;

/// The pose of a frame whose `matches` have known points, if `min_inliers` of them project within `max_error` pixels.
pub fn register(
    camera: &Camera,
    matches: &[FeatureMatch],
    point_of: impl Fn(&FeatureMatch) -> Option<[f64; 3]>,
    max_error: f64,
    min_inliers: usize,
) -> Option<Pose> {
    let (pixels, points): (Vec<_>, Vec<_>) =
        matches.iter().filter_map(|found| Some((found.pixels.second, point_of(found)?))).unzip();
    let mut options = RansacOptions::default();
    options.max_error = max_error;
    options.min_inliers = min_inliers;
    Some(estimate_pose(&pixels, &points, camera, &options).ok()?.camera_from_world)
}

/// A frame, and its matches with the first.
#[derive(Clone)]
pub struct MatchedFrame {
    /// Among the pending frames.
    pub index: usize,
    pub from_first: Pose,
    pub matches: Vec<FeatureMatch>,
}

pub struct Hypothesis<'a> {
    camera: &'a Camera,
    /// By the first frame's feature, in its camera's frame.
    points: BTreeMap<usize, Vector3>,
    /// The latest comes first. Each keeps only the matches that have a point.
    pub frames: Vec<MatchedFrame>,
}

impl<'a> Hypothesis<'a> {
    /// Triangulates the matches of the `latest` frame from its rough pose, and registers the frames `between`.
    pub fn new(camera: &'a Camera, latest: MatchedFrame, between: &[MatchedFrame]) -> Option<Self> {
        let mut hypothesis = Self { camera, points: BTreeMap::new(), frames: vec![latest] };
        // The rough pose may put points behind a camera, which the adjusted one wins back.
        for _ in 0..2 {
            let MatchedFrame { from_first, matches, .. } = &hypothesis.frames[0];
            hypothesis.points = triangulate(camera, *from_first, matches);
            hypothesis.adjust()?;
        }
        for frame in between {
            let point_of = |found: &FeatureMatch| hypothesis.points.get(&found.feature).copied();
            if let Some(from_first) = register(camera, &frame.matches, point_of, 3.0, MIN_MATCHES / 2) {
                hypothesis.frames.push(MatchedFrame { from_first, ..frame.clone() });
            }
        }
        for frame in &mut hypothesis.frames {
            frame.matches.retain(|found| hypothesis.points.contains_key(&found.feature));
        }
        hypothesis.adjust()?;
        Some(hypothesis)
    }

    fn adjust(&mut self) -> Option<()> {
        let features: Vec<_> = self.points.keys().copied().collect();
        let mut points: Vec<_> = self.points.values().copied().collect();
        let mut poses = vec![Pose::IDENTITY];
        let mut observations = Vec::new();
        for (view, frame) in (1..).zip(&self.frames) {
            poses.push(frame.from_first);
            for FeatureMatch { feature, pixels } in &frame.matches {
                let Ok(point) = features.binary_search(feature).map(|point| point as u32) else { continue };
                // Every point comes from a match with the latest frame, so this adds the first frame's pixel once.
                if view == 1 {
                    observations.push(Reprojection { view: 0, point, pixel: pixels.first });
                }
                observations.push(Reprojection { view, point, pixel: pixels.second });
            }
        }
        let bundle = Bundle {
            cameras: &mut [self.camera.clone()],
            view_cameras: &vec![0; poses.len()],
            poses: &mut poses,
            points: &mut points,
            observations: &observations,
        };
        let mut options = BundleOptions::default();
        options.max_iterations = 30;
        bundle_adjust(bundle, &options).ok()?;
        self.points = features.into_iter().zip(points).collect();
        for (frame, &pose) in self.frames.iter_mut().zip(&poses[1..]) {
            frame.from_first = pose;
        }
        Some(())
    }

    fn error(&self, frame: &MatchedFrame, found: &FeatureMatch) -> f64 {
        let [u, v] = found.pixels.second;
        let pixel = self.camera.project_point(frame.from_first.apply(self.points[&found.feature]));
        pixel.map_or(f64::INFINITY, |[x, y]| libm::hypot(u - x, v - y))
    }

    pub fn observation_count(&self) -> usize {
        self.frames.iter().map(|frame| frame.matches.len()).sum()
    }

    /// The sum of the `count` smallest squared errors.
    pub fn cost(&self, count: usize) -> f64 {
        let mut errors = Vec::new();
        for frame in &self.frames {
            errors.extend(frame.matches.iter().map(|found| self.error(frame, found)));
        }
        errors.sort_by(f64::total_cmp);
        errors.iter().take(count).map(|error| error * error).sum()
    }

    /// The points that the latest frame confirms.
    pub fn inlier_points(&self) -> Vec<Vector3> {
        let latest = &self.frames[0];
        let inliers = latest.matches.iter().filter(|found| self.error(latest, found) < 2.0);
        inliers.map(|found| self.points[&found.feature]).filter(|point| point[2] > 0.0).collect()
    }

    /// Two views of a plane have a second explanation, which only the frames between them can tell from the first.
    pub fn planar_twin(&self) -> Option<Self> {
        // A plane's inverse depth is linear in the ray. Fitting that gives distant points little weight.
        let mut moments = ZERO;
        let mut weighted_rays = [0.0; 3];
        for point in self.points.values() {
            let ray = times(*point, 1.0 / point[2]);
            moments = add_scaled(&moments, 1.0, &outer(ray, ray));
            weighted_rays = add(weighted_rays, times(ray, 1.0 / point[2]));
        }
        let plane = solve_positive(moments, weighted_rays)?;
        let own = self.frames[0].from_first;
        let poses =
            poses_from_homography(&add_scaled(&own.rotation, 1.0, &outer(own.translation, plane))).ok()?;
        let difference = |pose: &Pose| (*pose * own.inverse()).angle() * self.camera.intrinsics()[0];
        let is_in_front = |pose: &&PlanePose| dot(pose.normal, weighted_rays) > 0.0;
        let poses = poses.iter().filter(is_in_front).map(|pose| pose.second_from_first);
        let from_first = poses.max_by(|a, b| difference(a).total_cmp(&difference(b)))?;

        let twin =
            Self::new(self.camera, MatchedFrame { from_first, ..self.frames[0].clone() }, &self.frames[1..])?;
        let explains_as_much = 20 * twin.observation_count() >= 19 * self.observation_count();
        (explains_as_much && difference(&twin.frames[0].from_first) > MIN_DIFFERENCE).then_some(twin)
    }
}
