//! A sparse model as arrays, and its files. These need no other thread, so a fork does not matter to them.

use std::collections::BTreeMap;
use std::path::PathBuf;

use pyo3::prelude::*;
use samesight::geometry::{CameraId, Observation, Point3, PointId, Pose, Reconstruction, View, ViewId};
use samesight::options::Options;
use samesight_io::colmap;
use samesight_jobs::ModelOptions;

use crate::arrays::{Array, Fields, column, fields, items, poses_array, rows};
use crate::errors::Result;
use crate::geometry::{Camera, CameraFields, PoseRows};

/// The registered views and the points, as a `samesight.SparseModel` has them.
pub fn model_fields(py: Python, model: &Reconstruction) -> Result<Fields> {
    let registered = model.views().iter().filter(|(_, view)| view.camera_from_world.is_some());
    let (view_ids, views): (Vec<ViewId>, Vec<&View>) = registered.unzip();
    let points = model.points();
    let mut observations = Vec::with_capacity(model.observation_count());
    for (index, point) in points.values().enumerate() {
        for seen in &point.track {
            let view = view_ids.partition_point(|&id| id < seen.view);
            observations.push([index as i64, view as i64, seen.keypoint.into()]);
        }
    }
    Ok(fields!(py, {
        cameras: BTreeMap::from_iter(model.cameras().iter().map(|(id, camera)| (id.0, CameraFields::from(camera)))),
        names: Vec::from_iter(views.iter().map(|view| &view.name)),
        view_ids: column(view_ids.iter().map(|id| id.0)),
        camera_ids: column(views.iter().map(|view| view.camera.0)),
        camera_from_world: poses_array(views.iter().filter_map(|view| view.camera_from_world)),
        keypoints: Vec::from_iter(views.iter().map(|view| rows(view.keypoints.to_vec()))),
        point_ids: column(points.keys().map(|id| id.0)),
        points: rows(points.values().map(|point| point.position)),
        colours: rows(points.values().map(|point| point.colour)),
        errors: column(model.point_errors()),
        observations: rows(observations),
    }))
}

/// The same from Python, which has checked that the lengths agree and that the observations' indices are in range.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct GivenModel<'py> {
    cameras: BTreeMap<u32, Camera>,
    names: Vec<String>,
    view_ids: Vec<u32>,
    camera_ids: Vec<u32>,
    camera_from_world: Vec<PoseRows>,
    keypoints: Vec<Array<'py, f64>>,
    point_ids: Vec<u64>,
    points: Array<'py, f64>,
    colours: Array<'py>,
    observations: Array<'py, i64>,
}

impl GivenModel<'_> {
    fn into_reconstruction(self) -> Result<Reconstruction> {
        let mut model = Reconstruction::default();
        for (id, camera) in self.cameras {
            model.add_camera(CameraId(id), camera.0)?;
        }
        for (index, name) in self.names.iter().enumerate() {
            let keypoints: &[[f64; 2]] = items(&self.keypoints[index])?;
            let view = View::new(name, CameraId(self.camera_ids[index]), keypoints);
            model.add_view(
                ViewId(self.view_ids[index]),
                view.with_pose(Pose::from_rows(self.camera_from_world[index])?),
            )?;
        }
        let mut tracks = vec![Vec::new(); self.point_ids.len()];
        for &[point, view, keypoint] in items::<_, [i64; 3]>(&self.observations)? {
            let view = ViewId(self.view_ids[view as usize]);
            tracks[point as usize].push(Observation { view, keypoint: keypoint as u32 });
        }
        let positions: &[[f64; 3]] = items(&self.points)?;
        let colours: &[[u8; 3]] = items(&self.colours)?;
        for (index, track) in tracks.into_iter().enumerate() {
            let point = Point3 { position: positions[index], colour: colours[index], track };
            model.add_point(PointId(self.point_ids[index]), point)?;
        }
        Ok(model)
    }
}

#[pyfunction]
pub fn read_model(py: Python, folder: PathBuf) -> Result<Fields> {
    model_fields(py, &py.detach(|| colmap::read_model(folder))?)
}

#[pyfunction]
pub fn write_model(py: Python, folder: PathBuf, model: GivenModel, format: &str, force: bool) -> Result<()> {
    let format = ModelOptions::default().with(&[("format".into(), format.into())])?.format;
    let model = model.into_reconstruction()?;
    samesight_jobs::store::check_model_folder(&folder, force)?;
    Ok(py.detach(|| colmap::write_model(folder, &model, format))?)
}
