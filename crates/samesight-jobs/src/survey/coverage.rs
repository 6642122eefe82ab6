//! Ground sampling distance and overlap. All are medians, from a fixed number of points for each view.

use std::collections::{BTreeSet, HashMap};

use rayon::prelude::*;
use samesight::geometry::lens::Lens;
use samesight::geometry::linear::{add, dot, median, norm, sub, times};
use samesight::geometry::{Camera, Point3, Pose, Reconstruction, ViewId};
use serde::{Deserialize, Serialize};

const POINTS_PER_VIEW: usize = 32;
/// The points of the whole model whose views are counted.
const COUNTED_POINTS: usize = 500;
/// A point is taken to be hidden from views on its other side, and from those this many times as far as its own.
const MAX_RANGE_RATIO: f64 = 3.0;
/// The cosine of 45 degrees. A view that is tilted further from straight down has no footprint worth the name.
const MIN_DOWNWARD: f64 = std::f64::consts::FRAC_1_SQRT_2;

/// How the photos of a model cover its ground.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Coverage {
    /// The metres that a pixel covers at the depth of its view's points.
    pub ground_sampling_distance: Option<f64>,
    /// The number of photos in whose frames a point lies, whether or not they were matched there. Those behind it or far
    /// beyond its own do not count.
    pub views_per_point: Option<f64>,
    /// The part of a footprint, along the path, that the next photo by name has too. Most views must look down.
    pub forward_overlap: Option<f64>,
    /// The same across the path, with the nearest photo of another strip.
    pub side_overlap: Option<f64>,
}

/// A registered view, and what it sees.
struct Footprint<'a> {
    camera: &'a Camera,
    lens: Lens,
    camera_from_world: Pose,
    centre: [f64; 3],
    /// The cosine of the widest angle from its axis that it may see. Far beyond that, distortion folds back into the image.
    min_cosine: f64,
    metres_per_pixel: Option<f64>,
    /// The views that share points with it.
    neighbours: BTreeSet<ViewId>,
}

impl Coverage {
    /// `model` is in metres, with its third axis up.
    pub(crate) fn of(model: &Reconstruction) -> Self {
        let posed =
            model.views().iter().filter_map(|(&id, view)| Some((&view.name, id, view.camera_from_world?)));
        let mut posed: Vec<_> = posed.collect();
        posed.sort_by_key(|&(name, ..)| name);
        let footprints: Vec<_> =
            posed.par_iter().map(|&(_, id, pose)| Footprint::new(model, id, pose)).collect();
        let centres: HashMap<_, _> = posed.iter().map(|&(_, id, pose)| (id, pose.centre())).collect();

        let stride = model.points().len().div_ceil(COUNTED_POINTS).max(1);
        let counted: Vec<&Point3> = model.points().values().step_by(stride).collect();
        let count_views = |point: &&Point3| {
            let offset_to = |centre: [f64; 3]| sub(centre, point.position);
            let matched = point.track.iter().map(|seen| offset_to(centres[&seen.view]));
            let typical = times(matched.fold([0.0; 3], add), 1.0 / point.track.len() as f64);
            let is_in_sight =
                |offset| dot(offset, typical) > 0.0 && norm(offset) < MAX_RANGE_RATIO * norm(typical);
            footprints
                .iter()
                .filter(|view| is_in_sight(offset_to(view.centre)) && view.frames(point.position))
                .count() as f64
        };
        let view_counts: Vec<f64> = counted.par_iter().map(count_views).collect();

        let is_aerial = 2 * footprints.iter().filter(|view| view.looks_down()).count() > footprints.len();
        let steps = footprints.windows(2).filter(|pair| is_aerial && pair[0].looks_down());
        let overlaps: Vec<_> = steps.filter_map(|pair| pair[0].overlaps(pair[1].centre, &centres)).collect();
        let sides: Vec<_> = overlaps.iter().filter_map(|&(_, side)| side).collect();
        Self {
            ground_sampling_distance: median(footprints.iter().filter_map(|view| view.metres_per_pixel)),
            views_per_point: median(view_counts),
            forward_overlap: median(overlaps.iter().map(|&(forward, _)| forward)),
            // A single strip has neighbours to the side only where it turns.
            side_overlap: median(&sides).filter(|_| 2 * sides.len() > overlaps.len()),
        }
    }
}

impl<'a> Footprint<'a> {
    fn new(model: &'a Reconstruction, id: ViewId, camera_from_world: Pose) -> Self {
        let camera = &model.cameras()[&model.views()[&id].camera];
        let lens = Lens::new(camera);
        let shown: Vec<_> = model.points_of(id).iter().flatten().collect();
        let stride = shown.len().div_ceil(POINTS_PER_VIEW).max(1);
        let points: Vec<_> = shown.into_iter().step_by(stride).map(|point| &model.points()[point]).collect();
        let depth = median(points.iter().map(|point| camera_from_world.apply(point.position)[2].abs()));

        let right = camera.width() as f64;
        let bottom = camera.height() as f64;
        let rim = [
            [0.0, 0.0],
            [right, 0.0],
            [0.0, bottom],
            [right, bottom],
            [0.0, bottom / 2.0],
            [right / 2.0, 0.0],
        ];
        let cosines = rim.into_iter().filter_map(|pixel| lens.ray(pixel)).map(|ray| ray[2] / norm(ray));
        Self {
            camera,
            min_cosine: cosines.reduce(f64::min).unwrap_or(-1.0),
            lens,
            camera_from_world,
            centre: camera_from_world.centre(),
            metres_per_pixel: depth.map(|depth| depth / camera.focal_length()),
            neighbours: points.iter().flat_map(|point| &point.track).map(|seen| seen.view).collect(),
        }
    }

    fn looks_down(&self) -> bool {
        -self.camera_from_world.rotation[2][2] >= MIN_DOWNWARD
    }

    fn frames(&self, position: [f64; 3]) -> bool {
        let point = self.camera_from_world.apply(position);
        let is_inside = |[x, y]: [f64; 2]| {
            (-0.5..self.camera.width() as f64 - 0.5).contains(&x)
                && (-0.5..self.camera.height() as f64 - 0.5).contains(&y)
        };
        point[2] >= self.min_cosine * norm(point) && self.lens.project_point(point).is_some_and(is_inside)
    }

    /// The length of the footprint through its middle, along a level direction.
    fn chord(&self, direction: [f64; 3]) -> Option<f64> {
        let [x_axis, y_axis, _] = self.camera_from_world.rotation;
        let by_width = self.camera.width() as f64 / dot(x_axis, direction).abs();
        let by_height = self.camera.height() as f64 / dot(y_axis, direction).abs();
        Some(self.metres_per_pixel? * by_width.min(by_height))
    }

    /// The forward and the side overlap, if the next view stands elsewhere.
    fn overlaps(&self, next: [f64; 3], centres: &HashMap<ViewId, [f64; 3]>) -> Option<(f64, Option<f64>)> {
        let [east, north, _] = sub(next, self.centre);
        let step = Some(libm::hypot(east, north)).filter(|&step| step > 0.0)?;
        let along = [east / step, north / step, 0.0];
        let across = [-along[1], along[0], 0.0];
        let offsets = self.neighbours.iter().map(|view| sub(centres[view], self.centre));
        let aside = offsets.filter(|&offset| dot(offset, across).abs() > dot(offset, along).abs());
        let spacing = aside.map(|offset| dot(offset, across).abs()).reduce(f64::min);
        let overlap = |shift: f64, direction| Some((1.0 - shift / self.chord(direction)?).max(0.0));
        Some((overlap(step, along)?, spacing.and_then(|spacing| overlap(spacing, across))))
    }
}

#[cfg(test)]
mod tests {
    use samesight::geometry::{CameraId, CameraModel, Observation, PointId, View};

    use super::*;

    /// Strips of 12 photos from 100 m, each of 100 m by 75 m, that are 15 m apart northwards and 40 m eastwards.
    fn flight(strips: u32) -> Reconstruction {
        let camera = Camera::centred(CameraModel::Pinhole, 4000, 3000, Some(4000.0));
        let ground = (0..900).map(|index| [f64::from(index % 30) * 5.3, f64::from(index / 30) * 5.7, 0.0]);
        let mut points: Vec<_> =
            ground.map(|position| Point3 { position, colour: [0; 3], track: Vec::new() }).collect();
        let mut model = Reconstruction::default();
        model.add_camera(CameraId(1), camera.clone()).unwrap();
        for index in 0..12 * strips {
            let centre = [f64::from(index / 12) * 40.0, f64::from(index % 12) * 15.0, 100.0];
            let pose = Pose::from_centre([[1.0, 0.0, 0.0], [0.0, -1.0, 0.0], [0.0, 0.0, -1.0]], centre);
            let mut keypoints = Vec::new();
            for point in &mut points {
                let [x, y] = camera.project_point(pose.apply(point.position)).unwrap();
                if (0.0..4000.0).contains(&x) && (0.0..3000.0).contains(&y) {
                    point.track.push(Observation { view: ViewId(index), keypoint: keypoints.len() as u32 });
                    keypoints.push([x, y]);
                }
            }
            let view = View::new(format!("{index:03}.jpg"), CameraId(1), keypoints);
            model.add_view(ViewId(index), view.with_pose(pose)).unwrap();
        }
        for (id, point) in (0..).zip(points).filter(|(_, point)| !point.track.is_empty()) {
            model.add_point(PointId(id), point).unwrap();
        }
        model
    }

    #[test]
    fn views_behind_the_ground_do_not_count() {
        let mut model = flight(1);
        for index in 0..12 {
            let below = Pose { translation: [0.0, -15.0 * f64::from(index), 100.0], ..Pose::IDENTITY };
            model
                .add_view(
                    ViewId(100 + index),
                    View::new(format!("under {index}"), CameraId(1), []).with_pose(below),
                )
                .unwrap();
        }
        assert_eq!(Coverage::of(&model).views_per_point, Some(5.0));
    }

    #[test]
    fn a_flight_has_the_figures_that_it_was_planned_with() {
        let is_near = |found: Option<f64>, expected: f64| (found.unwrap() - expected).abs() < 1e-9;
        let block = Coverage::of(&flight(5));
        assert!(is_near(block.ground_sampling_distance, 0.025), "{block:?}");
        assert!(is_near(block.forward_overlap, 0.8) && is_near(block.side_overlap, 0.6), "{block:?}");
        assert_eq!(block.views_per_point, Some(10.0));
        let strip = Coverage::of(&flight(1));
        assert!(is_near(strip.forward_overlap, 0.8) && strip.side_overlap.is_none(), "{strip:?}");
        assert_eq!(strip.views_per_point, Some(5.0));
    }
}
