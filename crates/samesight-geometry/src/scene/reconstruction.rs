use std::collections::BTreeMap;

use samesight_base::{Error, Result};

use super::{CameraId, Observation, Point3, PointId, View, ViewId};
use crate::Camera;

/// Cameras, views and points. Its methods keep them consistent: every view has a camera, and every observation is a
/// keypoint of a registered view that shows no other point.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reconstruction {
    cameras: BTreeMap<CameraId, Camera>,
    views: BTreeMap<ViewId, View>,
    points: BTreeMap<PointId, Point3>,
    /// The point that each keypoint of a registered view shows.
    shown: BTreeMap<ViewId, Vec<Option<PointId>>>,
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

    /// Adds a point under a new id, after its views. A point that is refused changes nothing.
    pub fn add_point(&mut self, id: PointId, point: Point3) -> Result<()> {
        if self.points.contains_key(&id) {
            return Err(Error::InvalidInput(format!("there are two points {}", id.0)));
        }
        if !point.position.iter().all(|coordinate| coordinate.is_finite()) {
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

    /// Takes a point out, which frees its keypoints.
    pub fn remove_point(&mut self, id: PointId) -> Option<Point3> {
        let point = self.points.remove(&id)?;
        self.release(&point.track);
        Some(point)
    }

    /// The colours of all points, by ascending id.
    pub fn colours_mut(&mut self) -> impl Iterator<Item = (PointId, &mut [u8; 3])> {
        self.points.iter_mut().map(|(&id, point)| (id, &mut point.colour))
    }

    /// The distance in pixels from a keypoint to the projection of `position`, if its view can see that.
    pub fn reprojection_error(&self, position: [f64; 3], observation: Observation) -> Option<f64> {
        let view = self.views.get(&observation.view)?;
        let [x, y] = *view.keypoints.get(observation.keypoint as usize)?;
        let [u, v] = self.cameras[&view.camera].project_point(view.camera_from_world?.apply(position))?;
        Some(((u - x) * (u - x) + (v - y) * (v - y)).sqrt())
    }

    /// The mean reprojection error of a point's track, in pixels.
    pub fn point_error(&self, point: &Point3) -> f64 {
        let errors = point.track.iter().filter_map(|&seen| self.reprojection_error(point.position, seen));
        errors.sum::<f64>() / point.track.len().max(1) as f64
    }

    /// The mean of all [`point_error`](Self::point_error)s, which is the figure that COLMAP reports.
    pub fn mean_reprojection_error(&self) -> f64 {
        self.points.values().map(|point| self.point_error(point)).sum::<f64>()
            / self.points.len().max(1) as f64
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
