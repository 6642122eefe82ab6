use std::collections::BTreeMap;

use rayon::prelude::*;
use samesight_base::{Error, Result};

use super::{CameraId, Frame, FrameId, Observation, Point3, PointId, Rig, RigId, Sensor, View, ViewId};
use crate::linear::{all_finite, squared_distance};
use crate::{Camera, Pose};

/// Cameras, views and points. Its methods keep them consistent: every view has a camera, and every observation is a
/// keypoint of a registered view that shows no other point.
///
/// It may also have rigs and frames. A view in a frame has the pose that follows from them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reconstruction {
    cameras: BTreeMap<CameraId, Camera>,
    views: BTreeMap<ViewId, View>,
    points: BTreeMap<PointId, Point3>,
    /// The point that each keypoint of a registered view shows.
    shown: BTreeMap<ViewId, Vec<Option<PointId>>>,
    rigs: BTreeMap<RigId, Rig>,
    frames: BTreeMap<FrameId, Frame>,
    /// The frame of each view that is in one.
    framed: BTreeMap<ViewId, FrameId>,
}

impl Reconstruction {
    /// By ascending id.
    pub fn cameras(&self) -> &BTreeMap<CameraId, Camera> {
        &self.cameras
    }

    /// By ascending id, registered or not.
    pub fn views(&self) -> &BTreeMap<ViewId, View> {
        &self.views
    }

    /// By ascending id.
    pub fn points(&self) -> &BTreeMap<PointId, Point3> {
        &self.points
    }

    /// By ascending id.
    pub fn rigs(&self) -> &BTreeMap<RigId, Rig> {
        &self.rigs
    }

    /// By ascending id.
    pub fn frames(&self) -> &BTreeMap<FrameId, Frame> {
        &self.frames
    }

    /// The registered views by ascending id, each with its camera and its `camera_from_world`.
    pub fn posed_views(&self) -> impl Iterator<Item = (&View, &Camera, Pose)> {
        self.views
            .values()
            .filter_map(|view| Some((view, &self.cameras[&view.camera], view.camera_from_world?)))
    }

    /// The frame that a view is in.
    pub fn frame_of(&self, view: ViewId) -> Option<FrameId> {
        self.framed.get(&view).copied()
    }

    /// For each keypoint of a registered view, the point that it shows. Any other view shows none.
    pub fn points_of(&self, view: ViewId) -> &[Option<PointId>] {
        self.shown.get(&view).map_or(&[], Vec::as_slice)
    }

    /// The summed length of all tracks.
    pub fn observation_count(&self) -> usize {
        self.points.values().map(|point| point.track.len()).sum()
    }

    /// Adds a camera under a new id.
    pub fn add_camera(&mut self, id: CameraId, camera: Camera) -> Result<()> {
        if self.cameras.contains_key(&id) {
            return Err(Error::InvalidInput(format!("there are two cameras {}", id.0)));
        }
        self.cameras.insert(id, camera);
        Ok(())
    }

    /// Adds a view under a new id, after its camera.
    pub fn add_view(&mut self, id: ViewId, view: View) -> Result<()> {
        if self.views.contains_key(&id) {
            return Err(Error::InvalidInput(format!("there are two views {}", id.0)));
        }
        if !self.cameras.contains_key(&view.camera) {
            let cause = format!("{} has the camera {}, which the model lacks", view.name, view.camera.0);
            return Err(Error::InvalidInput(cause));
        }
        if view.camera_from_world.is_some() {
            self.shown.insert(id, vec![None; view.keypoints.len()]);
        }
        self.views.insert(id, view);
        Ok(())
    }

    /// Adds a view that has no keypoints and a camera of its own, both under the next id.
    pub fn push_view(
        &mut self,
        name: impl Into<String>,
        camera: Camera,
        camera_from_world: Option<Pose>,
        time: Option<f64>,
    ) -> Result<()> {
        let camera_id = CameraId(self.cameras.keys().next_back().map_or(1, |last| last.0.saturating_add(1)));
        let view_id = ViewId(self.views.keys().next_back().map_or(1, |last| last.0.saturating_add(1)));
        self.add_camera(camera_id, camera)?;
        self.add_view(view_id, View { time, camera_from_world, ..View::new(name, camera_id, []) })
    }

    /// Adds a point under a new id, after its views. A point that is refused changes nothing.
    pub fn add_point(&mut self, id: PointId, point: Point3) -> Result<()> {
        if self.points.contains_key(&id) {
            return Err(Error::InvalidInput(format!("there are two points {}", id.0)));
        }
        if !all_finite(&point.position) {
            return Err(Error::InvalidInput(format!("point {} is not finite", id.0)));
        }
        for (index, &observation) in point.track.iter().enumerate() {
            let cause = match self.slot(observation) {
                Some(slot @ None) => {
                    *slot = Some(id);
                    continue;
                }
                Some(Some(other)) => format!("shows point {} already", other.0),
                None => "is not a keypoint of a registered view".into(),
            };
            self.release(&point.track[..index]);
            return Err(Error::InvalidInput(format!(
                "point {} has keypoint {} of view {}, which {cause}",
                id.0, observation.keypoint, observation.view.0
            )));
        }
        self.points.insert(id, point);
        Ok(())
    }

    /// Gives a model with no points these, with the ids 1, 2 and so on. It does on all cores what
    /// [`add_point`](Self::add_point) does for each.
    pub fn with_points(mut self, points: Vec<Point3>) -> Result<Self> {
        if !self.points.is_empty() {
            return Err(Error::InvalidInput("the model has points already".into()));
        }
        let mut shown: Vec<(&ViewId, &mut Vec<Option<PointId>>)> = self.shown.iter_mut().collect();
        let share = shown.len().div_ceil(rayon::current_num_threads()).max(1);
        // Each thread reads all tracks, and takes the observations of its own views.
        let claim = |own: &mut [(&ViewId, &mut Vec<Option<PointId>>)]| {
            let ids = *own[0].0..=*own[own.len() - 1].0;
            let mut count = 0;
            for (id, point) in (1..).zip(&points) {
                for seen in point.track.iter().filter(|seen| ids.contains(&seen.view)) {
                    let view = own.binary_search_by_key(&seen.view, |(id, _)| **id).ok();
                    let slot = view.and_then(|view| own[view].1.get_mut(seen.keypoint as usize));
                    count += usize::from(slot.is_some_and(|slot| slot.replace(PointId(id)).is_none()));
                }
            }
            count
        };
        let claimed: usize = shown.par_chunks_mut(share).map(claim).sum();
        let is_sound = claimed == points.par_iter().map(|point| point.track.len()).sum()
            && points.par_iter().all(|point| all_finite(&point.position));
        let numbered = (1..).map(PointId).zip(points);
        if is_sound {
            self.points = numbered.collect();
            return Ok(self);
        }
        // One by one, the first that is refused says why.
        self.shown.values_mut().for_each(|slots| slots.fill(None));
        for (id, point) in numbered {
            self.add_point(id, point)?;
        }
        Ok(self)
    }

    /// Adds a keypoint that shows no point yet to the track of one.
    pub fn add_observation(&mut self, id: PointId, observation: Observation) -> Result<()> {
        let slot = self
            .shown
            .get_mut(&observation.view)
            .and_then(|slots| slots.get_mut(observation.keypoint as usize));
        let (Some(point), Some(slot @ None)) = (self.points.get_mut(&id), slot) else {
            return Err(Error::InvalidInput(format!(
                "point {} is not there, or cannot take {observation:?}",
                id.0
            )));
        };
        *slot = Some(id);
        point.track.push(observation);
        Ok(())
    }

    /// Adds a rig under a new id, after its cameras.
    pub fn add_rig(&mut self, id: RigId, rig: Rig) -> Result<()> {
        let refuse = |cause: String| Err(Error::InvalidInput(format!("rig {} {cause}", id.0)));
        if self.rigs.contains_key(&id) {
            return refuse("is there twice".into());
        }
        if rig.others.contains_key(&rig.reference) {
            return refuse("has its reference among its other sensors".into());
        }
        for sensor in rig.sensors() {
            if let Sensor::Camera(camera) = sensor
                && !self.cameras.contains_key(&camera)
            {
                return refuse(format!("has the camera {}, which the model lacks", camera.0));
            }
        }
        self.rigs.insert(id, rig);
        Ok(())
    }

    /// Adds a frame under a new id, after its rig and its views, and gives those views their poses. A frame that is
    /// refused changes nothing.
    pub fn add_frame(&mut self, id: FrameId, frame: Frame) -> Result<()> {
        let refusal = |cause: String| Error::InvalidInput(format!("frame {} {cause}", id.0));
        if self.frames.contains_key(&id) {
            return Err(refusal("is there twice".into()));
        }
        let lacks = |what: &str, id: u32| refusal(format!("has the {what} {id}, which the model lacks"));
        let rig = self.rigs.get(&frame.rig).ok_or_else(|| lacks("rig", frame.rig.0))?;
        let mut posed = BTreeMap::new();
        for &view_id in &frame.views {
            let view = self.views.get(&view_id).ok_or_else(|| lacks("view", view_id.0))?;
            let pose = rig.sensor_from_world(Sensor::Camera(view.camera), frame.rig_from_world).ok_or_else(
                || {
                    refusal(format!(
                        "has {}, whose camera has no known place in rig {}",
                        view.name, frame.rig.0
                    ))
                },
            )?;
            if self.framed.contains_key(&view_id)
                || posed.insert(view_id, view.clone().with_pose(pose)).is_some()
            {
                return Err(refusal(format!("has {}, which is in a frame already", view.name)));
            }
        }
        for (view_id, view) in posed {
            self.shown.entry(view_id).or_insert_with(|| vec![None; view.keypoints.len()]);
            self.views.insert(view_id, view);
            self.framed.insert(view_id, id);
        }
        self.frames.insert(id, frame);
        Ok(())
    }

    /// Moves the whole model into another world.
    pub fn transform(&mut self, new_from_old: Pose) {
        let views = self.views.values_mut().filter_map(|view| view.camera_from_world.as_mut());
        for pose in views.chain(self.frames.values_mut().map(|frame| &mut frame.rig_from_world)) {
            *pose = *pose * new_from_old.inverse();
        }
        for point in self.points.values_mut() {
            point.position = new_from_old.apply(point.position);
        }
    }

    /// The colours of all points, by ascending id.
    pub fn colours_mut(&mut self) -> impl Iterator<Item = (PointId, &mut [u8; 3])> {
        self.points.iter_mut().map(|(&id, point)| (id, &mut point.colour))
    }

    /// The distance in pixels from a keypoint to the projection of `position`, if its view can see that.
    pub fn reprojection_error(&self, position: [f64; 3], observation: Observation) -> Option<f64> {
        let view = self.views.get(&observation.view)?;
        let keypoint = *view.keypoints.get(observation.keypoint as usize)?;
        let pixel = self.cameras[&view.camera].project_point(view.camera_from_world?.apply(position))?;
        Some(squared_distance(pixel, keypoint).sqrt())
    }

    /// The mean reprojection error of a point's track, in pixels.
    pub fn point_error(&self, point: &Point3) -> f64 {
        let errors = point.track.iter().filter_map(|&seen| self.reprojection_error(point.position, seen));
        errors.sum::<f64>() / point.track.len().max(1) as f64
    }

    /// The [`point_error`](Self::point_error) of each point, by ascending id. They are computed on all cores.
    pub fn point_errors(&self) -> Vec<f64> {
        let points: Vec<&Point3> = self.points.values().collect();
        points.par_iter().map(|point| self.point_error(point)).collect()
    }

    /// The mean of all [`point_error`](Self::point_error)s, which is the figure that COLMAP reports.
    pub fn mean_reprojection_error(&self) -> f64 {
        self.point_errors().iter().sum::<f64>() / self.points.len().max(1) as f64
    }

    fn slot(&mut self, observation: Observation) -> Option<&mut Option<PointId>> {
        self.shown.get_mut(&observation.view)?.get_mut(observation.keypoint as usize)
    }

    fn release(&mut self, track: &[Observation]) {
        for &observation in track {
            if let Some(slot) = self.slot(observation) {
                *slot = None;
            }
        }
    }
}
