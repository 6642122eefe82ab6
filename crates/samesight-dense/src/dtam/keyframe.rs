//! A keyframe, and what it tells about another view.

use samesight_base::Result;
use samesight_geometry::Pose;
use samesight_geometry::linear::quantile;
use samesight_sfm::video::{FeatureMatch, FrameFeatures, FrameMatcher, register};
use samesight_vision::image::Image;

use crate::colour::to_grey;
use crate::depth_map::DepthMap;
use crate::pinhole::pixel_of;
use crate::stereo::selection::RayPoint;

/// Coverage counts in this many cells each way, from points on a grid this many times as fine.
const CELLS: usize = 12;
const POINTS_PER_CELL: usize = 4;
/// From farther than this fraction of its depth, a keyframe's surfaces look too different.
const MAX_DISTANCE: f64 = 0.2;
/// A lost frame is found again by this many features, each within this many pixels.
const MIN_INLIERS: usize = 12;
const MAX_ERROR: f64 = 4.0;

/// A frame that has a depth map.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Keyframe {
    /// Its number among all frames, from 0.
    pub frame: usize,
    /// Its colours.
    pub image: Image<[u8; 3]>,
    /// Its depth and pose.
    pub map: DepthMap,
}

/// A keyframe with a sample of its points, by which other views are compared with it.
pub struct SampledKeyframe {
    pub keyframe: Keyframe,
    pub median_depth: f64,
    /// Whether a checkpoint holds its present map.
    pub is_saved: bool,
    points: Vec<[f64; 3]>,
    own_cells: usize,
    /// Extracted when a lost frame first needs them.
    features: Option<FrameFeatures>,
}

impl SampledKeyframe {
    pub fn new(keyframe: Keyframe) -> Self {
        let points = keyframe.map.grid(CELLS * POINTS_PER_CELL);
        let pose = keyframe.map.camera_from_world;
        let median_depth = quantile(points.iter().map(|&point| pose.apply(point)[2]), 0.5).unwrap_or(1.0);
        let mut sampled =
            Self { keyframe, median_depth, is_saved: false, points, own_cells: 0, features: None };
        sampled.own_cells = sampled.covered_cells(pose);
        sampled
    }

    fn covered_cells(&self, camera_from_world: Pose) -> usize {
        let camera = &self.keyframe.map.camera;
        let mut is_covered = [[false; CELLS]; CELLS];
        let cell = |at: f64, side: usize| (((at + 0.5) * CELLS as f64 / side as f64) as usize).min(CELLS - 1);
        for [x, y] in self.points.iter().filter_map(|&point| pixel_of(camera, camera_from_world.apply(point)))
        {
            is_covered[cell(y, camera.height())][cell(x, camera.width())] = true;
        }
        is_covered.as_flattened().iter().filter(|&&is_covered| is_covered).count()
    }

    /// Whether it has depth in less than half of its view, and in clearly less than `other`. Plain walls and sky have none in either.
    pub fn is_sparser_than(&self, other: &Self) -> bool {
        2 * self.own_cells < CELLS * CELLS && 4 * self.own_cells < 3 * other.own_cells
    }

    /// How much of another view it covers, as a fraction of what it covers of its own.
    pub fn coverage(&self, camera_from_world: Pose) -> f64 {
        let distance = (camera_from_world * self.keyframe.map.camera_from_world.inverse()).distance();
        if distance >= MAX_DISTANCE * self.median_depth {
            return 0.0;
        }
        self.covered_cells(camera_from_world) as f64 / self.own_cells.max(1) as f64
    }

    /// Its points that another view sees, in that view's frame.
    pub fn points_from(&self, camera_from_world: Pose) -> Vec<RayPoint> {
        let points = self.points.iter().map(|&point| camera_from_world.apply(point));
        points
            .filter(|&point| pixel_of(&self.keyframe.map.camera, point).is_some())
            .map(RayPoint::new)
            .collect()
    }

    /// The rough pose of a view with these features, if it shares enough with the keyframe.
    pub fn relocalise(
        &mut self,
        matcher: &mut FrameMatcher,
        features: &FrameFeatures,
    ) -> Result<Option<Pose>> {
        let Keyframe { image, map, .. } = &self.keyframe;
        let own = match &mut self.features {
            Some(own) => own,
            absent => absent.insert(matcher.extract(to_grey(image.view()).view())?),
        };
        let point_of =
            |found: &FeatureMatch| Some(map.point(found.pixels.first, map.depth_at(found.pixels.first)?));
        let from_keyframe =
            register(&map.camera, &matcher.matches(own, features)?, point_of, MAX_ERROR, MIN_INLIERS);
        Ok(from_keyframe.map(|pose| pose * map.camera_from_world))
    }
}
