//! Writes a sparse model.

use std::path::Path;
use std::{fs, io};

use rayon::prelude::*;
use samesight_geometry::{
    Camera, CameraId, Frame, FrameId, Point3, PointId, Pose, Reconstruction, Rig, RigId, Sensor, View, ViewId,
};

use super::encode::{Encoder, Encoding, Part};
use super::format::{ModelFormat, PARTS, SENSOR_TYPES};
use super::records::PoseRecords;
use super::rigs::RigsAndFrames;
use crate::atomic::Staged;
use crate::colmap::cameras::{model_id, stored_parameters};
use crate::colmap::conventions::ORIGIN;
use crate::{Error, Result};

/// An image has thousands of keypoints.
const IMAGES_PER_RUN: usize = 2;
const SHORT_RECORDS_PER_RUN: usize = 4096;

/// Writes the cameras, the registered views, the points, the rigs and the frames into `folder`, which is made if need
/// be. A camera in no rig gets a rig of its own, and a view in no frame a frame.
///
/// An earlier model there gives way only once all five files are written. Readers prefer binary, so writing text removes
/// the binary files, and writing binary leaves the text files alone.
pub fn write_model(folder: impl AsRef<Path>, model: &Reconstruction, format: ModelFormat) -> Result<()> {
    PoseRecords::default().write_model(folder.as_ref(), model, &model.point_errors(), format)
}

/// As [`write_model`], but writes only the cameras, the views and the points, and removes earlier rigs and frames of
/// that form. COLMAP 3.8 can change such a model in place.
pub fn write_model_without_rigs(
    folder: impl AsRef<Path>,
    model: &Reconstruction,
    format: ModelFormat,
) -> Result<()> {
    let encoding = Encoding { format, poses: &PoseRecords::default() };
    write_parts(folder.as_ref(), model, &model.point_errors(), encoding, None)
}

impl PoseRecords {
    /// As [`write_model`], with the records that it remembers. `errors` are the model's
    /// [`point_errors`](Reconstruction::point_errors).
    pub fn write_model(
        &self,
        folder: &Path,
        model: &Reconstruction,
        errors: &[f64],
        format: ModelFormat,
    ) -> Result<()> {
        if errors.len() != model.points().len() {
            return Err(Error::unwritable(folder, "each point needs one error"));
        }
        write_parts(
            folder,
            model,
            errors,
            Encoding { format, poses: self },
            Some(RigsAndFrames::complete(model)),
        )
    }
}

fn write_parts(
    folder: &Path,
    model: &Reconstruction,
    errors: &[f64],
    encoding: Encoding,
    rigs_and_frames: Option<RigsAndFrames>,
) -> Result<()> {
    fs::create_dir_all(folder).map_err(Error::writing(folder))?;
    let format = encoding.format;
    let [cameras_path, images_path, points_path, rigs_path, frames_path] =
        PARTS.map(|part| format.path(folder, part));
    let mut writers: Vec<Box<dyn Fn() -> Result<Staged> + Sync>> = vec![
        Box::new(|| stage_cameras(&cameras_path, model, encoding)),
        Box::new(|| stage_images(&images_path, model, encoding)),
        Box::new(|| stage_points(&points_path, model, errors, encoding)),
    ];
    let mut stale = Vec::new();
    if let Some(both) = &rigs_and_frames {
        writers.push(Box::new(|| stage_rigs(&rigs_path, both, encoding)));
        writers.push(Box::new(|| stage_frames(&frames_path, both, model, encoding)));
    } else {
        stale.extend([frames_path.clone(), rigs_path.clone()]);
    }
    let files: Vec<_> = writers.par_iter().map(|write| write()).collect();
    let files: Vec<_> = files.into_iter().collect::<Result<_>>()?;
    if format == ModelFormat::Text {
        stale.extend(PARTS.map(|part| ModelFormat::Binary.path(folder, part)));
    }
    for file in files {
        file.commit()?;
    }
    for path in stale.into_iter().filter(|path| path.exists()) {
        fs::remove_file(&path).map_err(Error::writing(&path))?;
    }
    Ok(())
}

fn stage_cameras(path: &Path, model: &Reconstruction, encoding: Encoding) -> Result<Staged> {
    let legend = "A line for each camera: its id, model, width, height and parameters";
    let records: &[(&CameraId, &Camera)] = &Vec::from_iter(model.cameras());
    encoding.stage(
        path,
        Part { legend, records, records_per_run: SHORT_RECORDS_PER_RUN },
        |file, (id, camera)| {
            file.value(id.0)?;
            let model_id = model_id(camera.model()).map_err(io::Error::other)?;
            file.either(model_id, camera.model().name())?;
            file.values(&[camera.width() as u64, camera.height() as u64])?;
            file.values(&stored_parameters(camera))?;
            file.end_line()
        },
    )
}

fn stage_images(path: &Path, model: &Reconstruction, encoding: Encoding) -> Result<Staged> {
    let legend = "Two lines for each image: its id, qw qx qy qz tx ty tz, camera and name; \
                  then x, y and the point (or -1) of each keypoint";
    let registered = model.views().iter().filter_map(|(&id, view)| Some((id, view, view.camera_from_world?)));
    let records: &[(ViewId, &View, Pose)] = &Vec::from_iter(registered);
    encoding.stage(
        path,
        Part { legend, records, records_per_run: IMAGES_PER_RUN },
        |file, (id, view, pose)| {
            file.value(id.0)?;
            file.pose(pose)?;
            file.value(view.camera.0)?;
            file.name(&view.name)?;
            file.end_line()?;
            file.length(view.keypoints.len())?;
            for ([x, y], point) in view.keypoints.iter().zip(model.points_of(*id)) {
                file.value(x + ORIGIN)?;
                file.value(y + ORIGIN)?;
                file.point_id(point.map(|id| id.0))?;
            }
            file.end_line()
        },
    )
}

fn stage_points(path: &Path, model: &Reconstruction, errors: &[f64], encoding: Encoding) -> Result<Staged> {
    let legend = "A line for each point: its id, x y z, red green blue and mean error in pixels; \
                  then the image and the keypoint of each observation";
    let records: &[((&PointId, &Point3), &f64)] = &Vec::from_iter(model.points().iter().zip(errors));
    let part = Part { legend, records, records_per_run: SHORT_RECORDS_PER_RUN };
    encoding.stage(path, part, |file, &((id, point), &error)| {
        file.value(id.0)?;
        file.values(&point.position)?;
        file.values(&point.colour)?;
        file.value(error)?;
        file.length(point.track.len())?;
        for observation in &point.track {
            file.values(&[observation.view.0, observation.keypoint])?;
        }
        file.end_line()
    })
}

fn stage_rigs(path: &Path, both: &RigsAndFrames, encoding: Encoding) -> Result<Staged> {
    let legend = "A line for each rig: its id, number of sensors, and the reference's type and id; \
                  then each other sensor's type, id, and either 0 or 1 qw qx qy qz tx ty tz";
    let records: &[(&RigId, &Rig)] = &Vec::from_iter(&both.rigs);
    encoding.stage(
        path,
        Part { legend, records, records_per_run: SHORT_RECORDS_PER_RUN },
        |file, (id, rig)| {
            file.values(&[id.0, 1 + rig.others.len() as u32])?;
            write_sensor(file, rig.reference)?;
            for (&sensor, sensor_from_rig) in &rig.others {
                write_sensor(file, sensor)?;
                file.value(u8::from(sensor_from_rig.is_some()))?;
                if let Some(pose) = sensor_from_rig {
                    file.pose(pose)?;
                }
            }
            file.end_line()
        },
    )
}

fn stage_frames(
    path: &Path,
    both: &RigsAndFrames,
    model: &Reconstruction,
    encoding: Encoding,
) -> Result<Staged> {
    let legend = "A line for each frame: its id, rig, qw qx qy qz tx ty tz and number of recordings; \
                  then the sensor's type, the sensor and the id of each";
    let records: &[(&FrameId, &Frame)] = &Vec::from_iter(&both.frames);
    encoding.stage(
        path,
        Part { legend, records, records_per_run: SHORT_RECORDS_PER_RUN },
        |file, (id, frame)| {
            file.values(&[id.0, frame.rig.0])?;
            file.pose(&frame.rig_from_world)?;
            file.value((frame.views.len() + frame.measurements.len()) as u32)?;
            for view in &frame.views {
                write_sensor(file, Sensor::Camera(model.views()[view].camera))?;
                file.value(u64::from(view.0))?;
            }
            for measurement in &frame.measurements {
                write_sensor(file, Sensor::Imu(measurement.imu))?;
                file.value(measurement.id)?;
            }
            file.end_line()
        },
    )
}

fn write_sensor(file: &mut Encoder, sensor: Sensor) -> io::Result<()> {
    let (kind, id) = match sensor {
        Sensor::Camera(camera) => (0, camera.0),
        Sensor::Imu(id) => (1, id),
    };
    file.either(kind as u32, SENSOR_TYPES[kind])?;
    file.value(id)
}
