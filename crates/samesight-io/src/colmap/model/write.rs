//! Writes a sparse model.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use samesight_geometry::{Frame, FrameId, Reconstruction, Rig, RigId, Sensor};

use super::encode::{Encoder, stage};
use super::format::{ModelFormat, PARTS, SENSOR_TYPES};
use super::rigs::RigsAndFrames;
use crate::colmap::cameras::{model_id, stored_parameters};
use crate::colmap::conventions::ORIGIN;
use crate::{Error, Result};

/// Writes the cameras, the registered views, the points, the rigs and the frames into `folder`, which is made if need
/// be. A camera in no rig gets a rig of its own, and a view in no frame a frame.
///
/// An earlier model there gives way only once all five files are written. Readers prefer binary, so writing text removes
/// the binary files, and writing binary leaves the text files alone.
pub fn write_model(folder: impl AsRef<Path>, model: &Reconstruction, format: ModelFormat) -> Result<()> {
    write_parts(folder.as_ref(), model, format, Some(RigsAndFrames::complete(model)))
}

/// As [`write_model`], but writes only the cameras, the views and the points, and removes earlier rigs and frames of
/// that form. COLMAP 3.8 can change such a model in place.
pub fn write_model_without_rigs(
    folder: impl AsRef<Path>,
    model: &Reconstruction,
    format: ModelFormat,
) -> Result<()> {
    write_parts(folder.as_ref(), model, format, None)
}

fn write_parts(
    folder: &Path,
    model: &Reconstruction,
    format: ModelFormat,
    rigs_and_frames: Option<RigsAndFrames>,
) -> Result<()> {
    fs::create_dir_all(folder).map_err(Error::writing(folder))?;
    let [cameras_path, images_path, points_path, rigs_path, frames_path] =
        PARTS.map(|part| format.path(folder, part));
    let mut files = vec![
        stage(&cameras_path, format, |file| write_cameras(file, model))?,
        stage(&images_path, format, |file| write_images(file, model))?,
        stage(&points_path, format, |file| write_points(file, model))?,
    ];
    let mut stale = Vec::new();
    if let Some(RigsAndFrames { rigs, frames }) = rigs_and_frames {
        files.push(stage(&rigs_path, format, |file| write_rigs(file, &rigs))?);
        files.push(stage(&frames_path, format, |file| write_frames(file, &frames, model))?);
    } else {
        stale.extend([frames_path, rigs_path]);
    }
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

fn write_cameras(file: &mut Encoder, model: &Reconstruction) -> io::Result<()> {
    let legend = "A line for each camera: its id, model, width, height and parameters";
    file.start(legend, model.cameras().len())?;
    for (id, camera) in model.cameras() {
        file.value(id.0)?;
        let model_id = model_id(camera.model()).map_err(io::Error::other)?;
        file.either(model_id, camera.model().name())?;
        file.values(&[camera.width() as u64, camera.height() as u64])?;
        file.values(&stored_parameters(camera))?;
        file.end_line()?;
    }
    Ok(())
}

fn write_images(file: &mut Encoder, model: &Reconstruction) -> io::Result<()> {
    let legend = "Two lines for each image: its id, qw qx qy qz tx ty tz, camera and name; \
                  then x, y and the point (or -1) of each keypoint";
    let registered = model.views().iter().filter_map(|(&id, view)| Some((id, view, view.camera_from_world?)));
    file.start(legend, registered.clone().count())?;
    for (id, view, camera_from_world) in registered {
        file.value(id.0)?;
        file.pose(&camera_from_world)?;
        file.value(view.camera.0)?;
        file.name(&view.name)?;
        file.end_line()?;
        file.length(view.keypoints.len())?;
        for ([x, y], point) in view.keypoints.iter().zip(model.points_of(id)) {
            file.value(x + ORIGIN)?;
            file.value(y + ORIGIN)?;
            file.point_id(point.map(|id| id.0))?;
        }
        file.end_line()?;
    }
    Ok(())
}

fn write_points(file: &mut Encoder, model: &Reconstruction) -> io::Result<()> {
    let legend = "A line for each point: its id, x y z, red green blue and mean error in pixels; \
                  then the image and the keypoint of each observation";
    file.start(legend, model.points().len())?;
    for ((id, point), error) in model.points().iter().zip(model.point_errors()) {
        file.value(id.0)?;
        file.values(&point.position)?;
        file.values(&point.colour)?;
        file.value(error)?;
        file.length(point.track.len())?;
        for observation in &point.track {
            file.values(&[observation.view.0, observation.keypoint])?;
        }
        file.end_line()?;
    }
    Ok(())
}

fn write_rigs(file: &mut Encoder, rigs: &BTreeMap<RigId, Rig>) -> io::Result<()> {
    let legend = "A line for each rig: its id, number of sensors, and the reference's type and id; \
                  then each other sensor's type, id, and either 0 or 1 qw qx qy qz tx ty tz";
    file.start(legend, rigs.len())?;
    for (id, rig) in rigs {
        file.values(&[id.0, 1 + rig.others.len() as u32])?;
        write_sensor(file, rig.reference)?;
        for (&sensor, sensor_from_rig) in &rig.others {
            write_sensor(file, sensor)?;
            file.value(u8::from(sensor_from_rig.is_some()))?;
            if let Some(pose) = sensor_from_rig {
                file.pose(pose)?;
            }
        }
        file.end_line()?;
    }
    Ok(())
}

fn write_frames(
    file: &mut Encoder,
    frames: &BTreeMap<FrameId, Frame>,
    model: &Reconstruction,
) -> io::Result<()> {
    let legend = "A line for each frame: its id, rig, qw qx qy qz tx ty tz and number of recordings; \
                  then the sensor's type, the sensor and the id of each";
    file.start(legend, frames.len())?;
    for (id, frame) in frames {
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
        file.end_line()?;
    }
    Ok(())
}

fn write_sensor(file: &mut Encoder, sensor: Sensor) -> io::Result<()> {
    let (kind, id) = match sensor {
        Sensor::Camera(camera) => (0, camera.0),
        Sensor::Imu(id) => (1, id),
    };
    file.either(kind as u32, SENSOR_TYPES[kind])?;
    file.value(id)
}
