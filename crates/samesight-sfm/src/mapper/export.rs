//! A finished draft in the caller's ids.

use std::collections::BTreeMap;

use samesight_base::Result;
use samesight_geometry::linear::{distance, median, sub, times};
use samesight_geometry::{CameraId, Observation, Point3, PointId, Pose, Reconstruction, View};

use super::attempt::Attempt;
use crate::audit::far_from_positions;
use crate::calibration::differ_by;
use crate::draft::{Draft, Feature};
use crate::{HeldIntrinsic, Intrinsic, MapWarning, Model, ViewGraph};

/// The median distance of the views from their middle, which gives models about the size of COLMAP's.
const RADIUS: f64 = 4.0;
/// A given focal length that is off by more than this factor is reported.
const WRONG_FOCAL_RATIO: f64 = 1.15;

pub struct Exporter {
    /// For cameras that were split off.
    last_camera_id: u32,
}

impl Exporter {
    pub fn new(graph: &ViewGraph) -> Self {
        Self { last_camera_id: graph.scene.cameras().keys().last().map_or(0, |id| id.0) }
    }

    pub fn model(&mut self, attempt: &Attempt, warnings: &mut Vec<MapWarning>) -> Result<Model> {
        let draft = &attempt.draft;
        let mut model =
            Model { reconstruction: Reconstruction::default(), held: Vec::new(), loss: attempt.final_loss };
        let camera_ids = self.add_cameras(draft, &mut model, warnings)?;

        let centres: Vec<_> = draft.poses.iter().flatten().map(Pose::centre).collect();
        let middle = [0, 1, 2]
            .map(|axis| centres.iter().map(|centre| centre[axis]).sum::<f64>() / centres.len() as f64);
        let radius = median(centres.iter().map(|&centre| distance(centre, middle)));
        let scale = RADIUS / radius.filter(|radius| radius.is_normal()).unwrap_or(RADIUS);
        let moved = |position| times(sub(position, middle), scale);
        for (index, (pose, input)) in draft.poses.iter().zip(&draft.group.views).enumerate() {
            if let Some(pose) = pose {
                let camera = camera_ids[&draft.calibration.of_view[index]];
                let view = View::new(&input.view.name, camera, input.view.keypoints.clone());
                model.reconstruction.add_view(
                    input.id,
                    view.with_pose(Pose::from_centre(pose.rotation, moved(pose.centre()))),
                )?;
            }
        }
        let observation = |feature: &Feature| {
            let view = draft.group.views[feature.view as usize];
            Observation { view: view.id, keypoint: view.keypoints[feature.index as usize] }
        };
        for (id, point) in (1..).zip(&draft.points) {
            let track = point.track.iter().map(observation).collect();
            model
                .reconstruction
                .add_point(PointId(id), Point3 { position: moved(point.position), colour: [0; 3], track })?;
        }
        let outliers = far_from_positions(draft);
        if let Some(view) = draft.registered().next().filter(|_| outliers.is_none()) {
            warnings.push(MapWarning::PositionsDisagree { view: draft.group.views[view].view.name.clone() });
        }
        for outlier in outliers.unwrap_or_default() {
            warnings.push(MapWarning::WrongPosition {
                view: draft.group.views[outlier.view].view.name.clone(),
                distance: outlier.distance,
            });
        }
        Ok(model)
    }

    /// Of the cameras that come from one given camera, the one with the most views keeps its id.
    fn add_cameras(
        &mut self,
        draft: &Draft,
        model: &mut Model,
        warnings: &mut Vec<MapWarning>,
    ) -> Result<BTreeMap<usize, CameraId>> {
        let mut views_of: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        for view in draft.registered() {
            views_of.entry(draft.calibration.of_view[view]).or_default().push(view);
        }
        let mut used: Vec<(usize, Vec<usize>)> = views_of.into_iter().collect();
        used.sort_by_key(|(_, views)| (std::cmp::Reverse(views.len()), views[0]));
        let mut ids = BTreeMap::new();
        let mut splits: BTreeMap<usize, Vec<Vec<usize>>> = BTreeMap::new();
        for (index, views) in used {
            let estimate = &draft.calibration.cameras[index];
            let given = &draft.group.input.cameras[estimate.given];
            let view = draft.group.views[views[0]].view.name.clone();
            let focal = estimate.camera.focal_length();
            let stated = given.camera.focal_length();
            let mut id = given.id;
            if model.reconstruction.cameras().contains_key(&id) {
                self.last_camera_id = self.last_camera_id.wrapping_add(1);
                id = CameraId(self.last_camera_id);
                splits.entry(estimate.given).or_default().push(views);
            } else if !estimate.free.contains(&Intrinsic::FocalLength) && !estimate.start.is_calibrated() {
                warnings.push(MapWarning::GuessedFocalLength { view });
            } else if given.camera.is_calibrated() && differ_by(WRONG_FOCAL_RATIO, focal, stated) {
                warnings.push(MapWarning::WrongFocalLength { view, given: stated, found: focal });
            }
            let is_held = |part: &Intrinsic| {
                !estimate.free.contains(part) && !part.indices(estimate.camera.model()).is_empty()
            };
            model.held.extend(
                Intrinsic::ALL
                    .into_iter()
                    .filter(is_held)
                    .map(|intrinsic| HeldIntrinsic { camera: id, intrinsic }),
            );
            model.reconstruction.add_camera(id, estimate.camera.clone())?;
            ids.insert(index, id);
        }
        for cameras in splits.into_values() {
            let view = draft.group.views[cameras[0][0]].view.name.clone();
            warnings.push(MapWarning::CameraSplit {
                view,
                count: cameras.concat().len(),
                cameras: cameras.len(),
            });
        }
        Ok(ids)
    }
}
