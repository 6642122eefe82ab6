//! A finished draft in the caller's ids.

use std::collections::BTreeMap;

use rayon::prelude::*;
use samesight_base::Result;
use samesight_geometry::{CameraId, Observation, Point3, Reconstruction, View};

use super::attempt::Attempt;
use crate::calibration::differ_by;
use crate::draft::Draft;
use crate::rigs::Rigging;
use crate::tracks::Feature;
use crate::{HeldIntrinsic, Intrinsic, MapWarning, Model, Reason, ViewGraph, world};

/// A view whose pose is held is named if it has fewer observations.
const MIN_HELD_OBSERVATIONS: usize = 15;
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

    /// Makes the rigs of `attempt` rigid, places the views that a rig or flat ground fixes, and moves it into its world.
    pub fn model(&mut self, attempt: &mut Attempt, warnings: &mut Vec<MapWarning>) -> Result<Model> {
        let rigging = Rigging::mount(&mut attempt.draft, warnings);
        if rigging.is_some() {
            attempt.adjust_again()?;
        }
        let Attempt { draft, anchoring, histories, .. } = attempt;
        if let Some(fixes) = anchoring.fixes.as_ref().filter(|_| rigging.is_none()) {
            let lacks_points = |&view: &usize| {
                draft.poses[view].is_none()
                    && matches!(histories[view].reason, Reason::WeakSupport | Reason::NotRigid)
            };
            let waiting: Vec<usize> = (0..histories.len()).filter(lacks_points).collect();
            let placed = world::place_over_flat_ground(draft, fixes, &waiting);
            if let Some(&first) = placed.first() {
                warnings.push(MapWarning::PlacedOverFlatGround {
                    view: draft.group.views[first].view.name.clone(),
                    count: placed.len(),
                });
            }
        }
        let mut model = Model {
            reconstruction: Reconstruction::default(),
            held: Vec::new(),
            loss: attempt.final_loss,
            world: world::settle(draft, anchoring),
            ignored_positions: anchoring.ignored_views().map(|view| draft.group.views[view].id).collect(),
            control_errors: anchoring.control_errors(draft),
        };
        let camera_ids = self.add_cameras(draft, &mut model, warnings)?;
        let camera_of = |view: usize| camera_ids[&draft.calibration.of_view[view]];
        for (index, (pose, input)) in draft.poses.iter().zip(&draft.group.views).enumerate() {
            if let &Some(pose) = pose {
                let view = View::new(&input.view.name, camera_of(index), input.view.keypoints.clone());
                model.reconstruction.add_view(input.id, view.with_pose(pose))?;
            }
        }
        if let Some(rigging) = rigging {
            rigging.export(draft, camera_of, &mut model.reconstruction)?;
        }
        let observation = |feature: &Feature| {
            let view = draft.group.views[feature.view as usize];
            Observation { view: view.id, keypoint: view.keypoints[feature.index as usize] }
        };
        let point = |(index, &position): (usize, &[f64; 3])| Point3 {
            position,
            colour: [0; 3],
            track: draft.tracks().get(index).iter().map(observation).collect(),
        };
        let points = draft.points.positions.par_iter().enumerate().with_min_len(1024).map(point).collect();
        model.reconstruction = model.reconstruction.with_points(points)?;

        anchoring.add_warnings(draft, warnings);
        let name = |view: usize| draft.group.views[view].view.name.clone();
        let counts = draft.tracks().count_by_view(draft.poses.len(), |_| true);
        let mut unsupported = draft.group.held_views();
        unsupported.retain(|&view| counts[view] < MIN_HELD_OBSERVATIONS);
        if let Some(&first) = unsupported.first() {
            warnings.push(MapWarning::UnsupportedPoses { view: name(first), count: unsupported.len() });
        }
        if let Some(first) = draft.registered().next().filter(|_| attempt.has_partial_audit) {
            warnings.push(MapWarning::PartialAudit { view: name(first) });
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
                let is_fixed = draft.group.input.options.fixed_intrinsics;
                warnings.push(if is_fixed {
                    MapWarning::FixedGuess { view }
                } else {
                    MapWarning::GuessedFocalLength { view }
                });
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
