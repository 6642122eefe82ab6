//! Places new views in models that stay as they are.

use std::collections::BTreeSet;

use rayon::prelude::*;
use samesight_base::Result;
use samesight_geometry::optim::{
    CameraBlock, Loss, PointBlock, Problem, Reprojection, SolverOptions, ViewBlock,
};
use samesight_geometry::triangulation::PosedLens;
use samesight_geometry::{Camera, CameraId, Observation, PointId, Pose, Reconstruction, View, ViewId};

use crate::audit::{CONVINCING_OBSERVATIONS, cover_the_view, is_certain_alone};
use crate::bundle::loose_priors;
use crate::calibration::Calibration;
use crate::draft::Draft;
use crate::group::Group;
use crate::links::Links;
use crate::points::{NewPoints, Points};
use crate::repair::{adopt_neighbours_cameras, locate};
use crate::tracks::{Feature, Seen};
use crate::world::excess_distance;
use crate::{LeftOut, MapWarning, Mapping, Model, Reason, World};

/// In pixels: the scale of the loss, and an observation's largest error.
const LOSS: f64 = 1.0;
const MAX_ERROR: f64 = 4.0;
/// A view is at a look-alike, for all that we know, if its other matches give a second pose with this fraction of the inliers.
const RIVAL_FRACTION: f64 = 0.7;

struct Placed {
    camera_from_world: Pose,
    camera: Camera,
    /// Each keypoint that shows a point, with that point.
    observations: Vec<(u32, PointId)>,
    /// The id of that camera, if the model has it already.
    shared_camera: Option<CameraId>,
    /// In metres, if it is far from its GPS fix.
    fix_distance: Option<f64>,
}

/// Each view goes to the model in which it has the most observations.
pub fn localize(group: &Group, models: &[Reconstruction]) -> Result<Mapping> {
    let new_views: Vec<usize> =
        (0..group.views.len()).filter(|&view| group.views[view].known.is_none()).collect();
    let mut best: Vec<Result<(usize, Placed), Reason>> =
        new_views.iter().map(|_| Err(Reason::Unmatched)).collect();
    for (index, model) in models.iter().enumerate() {
        group.input.check_stop()?;
        let (draft, point_ids) = as_draft(group, index, model);
        let locator = Locator::new(&draft, &point_ids);
        let excess_distance = excess_distance(&draft);
        let place = |&view: &usize| {
            let placed = locator.place(view)?;
            let fix_distance = excess_distance(view, placed.camera_from_world.centre());
            if fix_distance.is_some() && placed.observations.len() < CONVINCING_OBSERVATIONS {
                return Err(Reason::FarFromPosition);
            }
            Ok(Placed { fix_distance, ..placed })
        };
        let found: Vec<_> = new_views.par_iter().map(place).collect();
        for (best, found) in best.iter_mut().zip(found) {
            let count = best.as_ref().map_or(0, |(_, placed)| placed.observations.len());
            match found {
                Ok(placed) if placed.observations.len() > count => *best = Ok((index, placed)),
                Err(reason) if matches!(best, Err(Reason::Unmatched)) => *best = Err(reason),
                _ => {}
            }
        }
    }

    let as_model = |(index, model): (usize, &Reconstruction)| Model {
        reconstruction: model.clone(),
        held: Vec::new(),
        loss: Loss::Cauchy(LOSS * group.pixel_scale),
        world: World::Given(index),
        ignored_positions: Vec::new(),
        control_errors: Vec::new(),
    };
    let models = models.iter().enumerate().map(as_model).collect();
    let mut mapping = Mapping { models, left_out: Vec::new(), warnings: Vec::new(), failure: None };
    let is_paired: BTreeSet<usize> = group.pairs.iter().flat_map(|pair| pair.views).collect();
    for (index, outcome) in new_views.into_iter().zip(best) {
        let view = group.views[index];
        if let Ok((model, Placed { fix_distance: Some(distance), .. })) = outcome {
            mapping.models[model].ignored_positions.push(view.id);
            mapping.warnings.push(MapWarning::WrongPosition { view: view.view.name.clone(), distance });
        }
        match outcome {
            Ok((model, placed)) => {
                add_view(&mut mapping.models[model].reconstruction, view.id, view.view, placed)?
            }
            Err(reason) => {
                let reason = if reason == Reason::Unmatched && is_paired.contains(&index) {
                    Reason::WeakSupport
                } else {
                    reason
                };
                mapping.left_out.push(LeftOut { view: view.id, name: view.view.name.clone(), reason });
            }
        }
    }
    Ok(mapping)
}

/// The model with this `index` in the features of `group`, and the id of each of its points.
fn as_draft<'a>(group: &'a Group, index: usize, model: &Reconstruction) -> (Draft<'a>, Vec<PointId>) {
    let mut draft = Draft::new(group, Calibration::known(group));
    let mut view_of = std::collections::BTreeMap::new();
    for (view, input) in group.views.iter().enumerate() {
        if let Some(known) = input.known.filter(|known| known.model == index) {
            draft.poses[view] = Some(known.camera_from_world);
            view_of.insert(known.id, view);
        }
    }
    adopt_neighbours_cameras(&mut draft);
    let feature = |seen: &Observation| {
        let view = *view_of.get(&seen.view)?;
        Some(Feature {
            view: view as u32,
            index: group.views[view].keypoints.binary_search(&seen.keypoint).ok()? as u32,
        })
    };
    let mut points = NewPoints::default();
    let mut ids = Vec::new();
    for (&id, point) in model.points() {
        if points.push(point.position, point.track.iter().filter_map(feature)) {
            ids.push(id);
        }
    }
    draft.points = Points::concat([&points]);
    (draft, ids)
}

struct Locator<'a> {
    draft: &'a Draft<'a>,
    links: Links<'a>,
    point_ids: &'a [PointId],
    /// For each camera of the draft, its id in the model if it has one there.
    camera_ids: Vec<Option<CameraId>>,
}

impl<'a> Locator<'a> {
    fn new(draft: &'a Draft, point_ids: &'a [PointId]) -> Self {
        let mut camera_ids = vec![None; draft.calibration.cameras.len()];
        for view in draft.registered() {
            camera_ids[draft.calibration.of_view[view]] =
                draft.group.views[view].known.map(|known| known.camera_id);
        }
        Self { draft, links: Links::new(draft), point_ids, camera_ids }
    }

    /// `Unmatched` stands for a view that has no match with the model's points.
    fn place(&self, view: usize) -> Result<Placed, Reason> {
        let draft = self.draft;
        let linked = self.links.linked_points(view);
        let found = locate(draft, view, &linked).ok_or(if linked.is_empty() {
            Reason::Unmatched
        } else {
            Reason::WeakSupport
        })?;
        let is_inlier = |index: usize| found.inliers.binary_search(&(index as u32)).is_ok();
        let [inliers, others]: [Vec<Seen>; 2] = [true, false].map(|wanted| {
            (0..linked.len()).filter(|&index| is_inlier(index) == wanted).map(|index| linked[index]).collect()
        });
        if locate(draft, view, &others)
            .is_some_and(|rival| rival.inliers.len() as f64 > RIVAL_FRACTION * inliers.len() as f64)
        {
            return Err(Reason::Contradicted);
        }

        let shared_camera =
            self.camera_ids[draft.calibration.of_view[view]].filter(|_| found.camera == *draft.camera(view));
        let is_camera_free = shared_camera.is_none() && !draft.group.input.options.fixed_intrinsics;
        let mut problem = self.problem(&found.camera, is_camera_free, found.camera_from_world, &inliers);
        problem.solve(&SolverOptions::default()).map_err(|_| Reason::WeakSupport)?;
        let camera = problem.cameras[0].camera.clone();
        let lens = PosedLens::new(&camera, problem.views[0].camera_from_world);
        let observations = self.agreeing(&lens, &linked);
        if !cover_the_view(draft, &observations) {
            return Err(Reason::WeakSupport);
        }
        let covariance =
            problem.covariance().ok().flatten().and_then(|covariance| covariance.between_views(0, 0));
        if !covariance
            .is_some_and(|covariance| is_certain_alone(draft, lens.centre, &observations, &covariance))
        {
            return Err(Reason::Uncertain);
        }
        let in_ids = |seen: Seen| {
            (draft.group.views[view].keypoints[seen.feature.index as usize], self.point_ids[seen.point])
        };
        Ok(Placed {
            camera_from_world: lens.camera_from_world,
            camera,
            observations: observations.into_iter().map(in_ids).collect(),
            shared_camera,
            fix_distance: None,
        })
    }

    /// One view among constant points.
    fn problem(
        &self,
        camera: &Camera,
        is_camera_free: bool,
        camera_from_world: Pose,
        observations: &[Seen],
    ) -> Problem {
        let mut problem = Problem::new(Loss::Cauchy(LOSS * self.draft.group.pixel_scale));
        let free = camera.model().focal_indices().chain(camera.model().distortion_indices());
        problem.cameras.push(CameraBlock::new(camera.clone(), free.filter(|_| is_camera_free)));
        problem.priors = loose_priors(0, camera, false);
        problem.views.push(ViewBlock::new(0, camera_from_world));
        for (point, seen) in (0..).zip(observations) {
            problem
                .points
                .push(PointBlock { position: self.draft.points.positions[seen.point], is_free: false });
            problem.observations.push(Reprojection { view: 0, point, pixel: self.draft.pixel(seen.feature) });
        }
        problem
    }

    /// Those of `linked` that agree with the pose. Where a feature or a point has several, the best is taken.
    fn agreeing(&self, lens: &PosedLens, linked: &[Seen]) -> Vec<Seen> {
        let max_error = MAX_ERROR * self.draft.group.pixel_scale;
        let error = |&seen: &Seen| {
            (
                lens.squared_error(self.draft.points.positions[seen.point], self.draft.pixel(seen.feature)),
                seen,
            )
        };
        let mut ranked: Vec<(f64, Seen)> =
            linked.iter().map(error).filter(|&(squared, _)| squared < max_error * max_error).collect();
        ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut features = BTreeSet::new();
        let mut points = BTreeSet::new();
        ranked
            .into_iter()
            .map(|(_, seen)| seen)
            .filter(|seen| features.insert(seen.feature) && points.insert(seen.point))
            .collect()
    }
}

/// It keeps its id and its camera's, unless the model has given them to others.
fn add_view(model: &mut Reconstruction, id: ViewId, view: &View, placed: Placed) -> Result<()> {
    let mut camera_id = placed.shared_camera.unwrap_or(view.camera);
    if placed.shared_camera.is_none() {
        if let Some(last) =
            model.cameras().keys().next_back().filter(|_| model.cameras().contains_key(&camera_id))
        {
            camera_id = CameraId(last.0.saturating_add(1));
        }
        model.add_camera(camera_id, placed.camera)?;
    }
    let last = model.views().keys().next_back().filter(|_| model.views().contains_key(&id));
    let id = last.map_or(id, |last| ViewId(last.0.saturating_add(1)));
    model.add_view(
        id,
        View::new(&view.name, camera_id, view.keypoints.clone()).with_pose(placed.camera_from_world),
    )?;
    placed
        .observations
        .into_iter()
        .try_for_each(|(keypoint, point)| model.add_observation(point, Observation { view: id, keypoint }))
}
