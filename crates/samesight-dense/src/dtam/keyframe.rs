//! A keyframe, and what it tells about another view.

use super::bundle::Sight;
use super::start::NOISE;
use crate::DepthMap;
use crate::depth_map::{pixel_of, quantile};
use crate::sparse::{Describer, Sparse};
use crate::stereo::selection::source_view::Point;
use samesight_base::Result;
use samesight_geometry::Pose;
use samesight_vision::image::Image;

/// Coverage counts in this many cells each way, from points on a grid this many times as fine.
const CELLS: usize = 12;
const POINTS_EACH: usize = 4;
/// From farther than this share of its depth, a keyframe's surfaces look too different.
const REACH: f64 = 0.2;
const LEAST_INLIERS: usize = 12;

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

pub(crate) struct Known {
    pub keyframe: Keyframe,
    /// The median.
    pub depth: f64,
    grid: Vec<[f64; 3]>,
    own_cells: usize,
    /// Found when a lost frame first needs them.
    features: Option<Sparse>,
}

impl Known {
    pub fn new(keyframe: Keyframe) -> Self {
        let grid = keyframe.map.grid(CELLS * POINTS_EACH);
        let pose = keyframe.map.camera_from_world;
        let depth = quantile(&mut grid.iter().map(|&point| pose.apply(point)[2]).collect::<Vec<_>>(), 0.5)
            .unwrap_or(1.0);
        let mut known = Self { keyframe, depth, grid, own_cells: 0, features: None };
        known.own_cells = known.cells(pose);
        known
    }

    fn cells(&self, camera_from_world: Pose) -> usize {
        let camera = &self.keyframe.map.camera;
        let mut is_hit = [[false; CELLS]; CELLS];
        let cell = |at: f64, side: usize| (((at + 0.5) * CELLS as f64 / side as f64) as usize).min(CELLS - 1);
        for [x, y] in self.grid.iter().filter_map(|&point| pixel_of(camera, camera_from_world.apply(point))) {
            is_hit[cell(y, camera.height())][cell(x, camera.width())] = true;
        }
        is_hit.as_flattened().iter().filter(|&&is_hit| is_hit).count()
    }

    /// Whether it has depth in less than half of its view, and in clearly less than `other`. Plain walls and sky have none in either.
    pub fn is_sparser_than(&self, other: &Self) -> bool {
        2 * self.own_cells < CELLS * CELLS && 4 * self.own_cells < 3 * other.own_cells
    }

    /// How much of another view it covers, as a share of what it covers of its own.
    pub fn coverage(&self, camera_from_world: Pose) -> f64 {
        match (camera_from_world * self.keyframe.map.camera_from_world.inverse()).distance()
            < REACH * self.depth
        {
            true => self.cells(camera_from_world) as f64 / self.own_cells.max(1) as f64,
            false => 0.0,
        }
    }

    /// Its points that another view sees, as that view's.
    pub fn points_from(&self, camera_from_world: Pose) -> Vec<Point> {
        let moved = self.grid.iter().map(|&point| camera_from_world.apply(point));
        moved
            .filter(|&point| pixel_of(&self.keyframe.map.camera, point).is_some())
            .map(|[x, y, z]| [x / z, y / z, 1.0 / z])
            .collect()
    }

    /// The rough pose of a view with these features, if it shares enough with the keyframe.
    pub fn recognise(&mut self, describer: &mut Describer, features: &Sparse) -> Result<Option<Pose>> {
        let Keyframe { image, map, .. } = &self.keyframe;
        let own = self.features.take().map_or_else(|| describer.describe(image.view(), &map.camera), Ok)?;
        let own = self.features.insert(own);
        let point = |&[x, y]: &[f64; 2]| {
            [x, y, map.depth_at(map.camera.project([x, y])).map_or(0.0, |depth| self.depth / depth)]
        };
        let points = own.rays.iter().map(point).collect::<Vec<_>>();
        let noise = 2.0 * NOISE / map.camera.intrinsics()[0];
        let mut sight = Sight { from_first: Pose::IDENTITY, seen: describer.matches(own, features)? };
        sight.resect(&points, noise);
        let from_keyframe = Pose {
            translation: sight.from_first.translation.map(|part| part * self.depth),
            ..sight.from_first
        };
        let inliers = sight.errors(&points).filter(|&error| error < 2.0 * noise).count();
        Ok((inliers >= LEAST_INLIERS).then(|| from_keyframe * map.camera_from_world))
    }
}
