//! Reads a sparse model.

use std::collections::BTreeMap;
use std::path::Path;

use samesight_geometry::{
    Camera, CameraId, Frame, FrameId, ImuMeasurement, Observation, Point3, PointId, Pose, Reconstruction,
    Rig, RigId, Sensor, View, ViewId,
};

use super::decode::{Fields, each_record};
use super::format::ModelFormat;
use super::records::PoseRecords;
use super::rigs::free_id;
use crate::colmap::cameras::camera_from_parameters;
use crate::colmap::conventions::ORIGIN;
use crate::error::Outcome;
use crate::{Error, Result, table};

/// In binary: x, y and the id of its point.
const KEYPOINT_BYTES: u64 = 24;

/// COLMAP 3.8 neither updates nor removes the rigs and frames of a model that it changes.
const STALE_RIGS: &str =
    "if COLMAP 3.8 or another program has changed the model in place, delete its rigs and frames files";

/// A record of the file of images.
struct Image {
    view: View,
    /// The point that each keypoint is said to show.
    points: Vec<Option<PointId>>,
}

/// Reads the model in `folder`, from its binary files or else its text files.
///
/// Rigs and frames may be missing. A frame that clearly disagrees with an image's own pose is an error. A text model of
/// known poses may leave its images' second lines and `points3D.txt` empty or out. The points' errors are not kept,
/// since [`Reconstruction::point_error`] gives them.
pub fn read_model(folder: impl AsRef<Path>) -> Result<Reconstruction> {
    PoseRecords::default().read_model(folder.as_ref())
}

/// Reads only the cameras, and the images' names and poses. The views have no keypoints, and no other file is opened.
///
/// Ids may repeat, as scripts leave them: an image whose id is taken gets a free one, and the last camera of an id counts.
pub fn read_poses(folder: impl AsRef<Path>) -> Result<Reconstruction> {
    PoseRecords::default().read_poses(folder.as_ref())
}

impl PoseRecords {
    /// As [`read_model`], and remembers the records.
    pub fn read_model(&mut self, folder: &Path) -> Result<Reconstruction> {
        let format = ModelFormat::found_in(folder);
        let (mut model, shown) = read_views(folder, format, true, self)?;
        let read_part = |part: &str, add: &mut dyn FnMut(&mut Fields) -> Outcome<()>| {
            let path = format.path(folder, part);
            if path.exists() { each_record(&path, format, add) } else { Ok(()) }
        };
        read_part("rigs", &mut |fields| add_rig(fields, &mut model, self))?;
        read_part("frames", &mut |fields| add_frame(fields, &mut model, self))?;
        read_part("points3D", &mut |fields| add_point(fields, &mut model))?;
        if format == ModelFormat::Binary || !model.points().is_empty() {
            check_tracks(&model, &shown)
                .map_err(|cause| Error::unreadable(&format.path(folder, "points3D"), cause))?;
        }
        Ok(model)
    }

    /// As [`read_poses`], and remembers the records.
    pub fn read_poses(&mut self, folder: &Path) -> Result<Reconstruction> {
        Ok(read_views(folder, ModelFormat::found_in(folder), false, self)?.0)
    }
}

type ShownPoints = BTreeMap<ViewId, Vec<Option<PointId>>>;

fn read_views(
    folder: &Path,
    format: ModelFormat,
    with_keypoints: bool,
    records: &mut PoseRecords,
) -> Result<(Reconstruction, ShownPoints)> {
    let mut model = Reconstruction::default();
    let cameras_path = format.path(folder, "cameras");
    let mut cameras = BTreeMap::new();
    each_record(&cameras_path, format, |fields| {
        let (id, camera) = read_camera(fields)?;
        if cameras.insert(id, camera).is_some() && with_keypoints {
            return Err(format!("there are two cameras {}", id.0).into());
        }
        Ok(())
    })?;
    for (id, camera) in cameras {
        model.add_camera(id, camera).map_err(|cause| Error::unreadable(&cameras_path, cause))?;
    }

    let path = format.path(folder, "images");
    let mut images: BTreeMap<ViewId, Image> = BTreeMap::new();
    // The image whose keypoints may come next.
    let mut open = None;
    each_record(&path, format, |fields| {
        if !matches!(fields, Fields::Text(line) if is_keypoint_line(line)) {
            let (mut id, view) = read_view(fields, &model, records)?;
            if !with_keypoints && images.contains_key(&id) {
                id = free_id(&images, ViewId, images.keys().next_back().map_or(0, |last| last.0));
            }
            if images.insert(id, Image { view, points: Vec::new() }).is_some() {
                return Err(format!("there are two images {}", id.0).into());
            }
            open = Some(id);
            if format == ModelFormat::Text {
                return Ok(());
            }
        }
        if !with_keypoints {
            return fields.skip_list(KEYPOINT_BYTES);
        }
        read_keypoints(
            fields,
            open.take().and_then(|id| images.get_mut(&id)).ok_or("its keypoints follow no image")?,
        )
    })?;

    let mut shown = ShownPoints::new();
    for (id, Image { view, points }) in images {
        model.add_view(id, view).map_err(|cause| Error::unreadable(&path, cause))?;
        shown.insert(id, points);
    }
    Ok((model, shown))
}

/// Files of known poses leave an image's second line empty or out, so a line's place does not tell what it is.
fn is_keypoint_line(line: &str) -> bool {
    // An image that lacks its name is nine numbers too, but does not end each three with a point's id.
    let start: Vec<&str> = table::words(line).take(12).collect();
    start.len().is_multiple_of(3)
        && start.iter().all(|field| table::number(field).is_ok())
        && start.iter().skip(2).step_by(3).all(|id| id.parse::<i128>().is_ok())
}

fn read_camera(fields: &mut Fields) -> Outcome<(CameraId, Camera)> {
    let id = fields.integer()?;
    let camera_model = fields.camera_model()?;
    let width = fields.integer::<u64>()? as usize;
    let height = fields.integer::<u64>()? as usize;
    let parameters = fields.rest(camera_model.parameter_count() as u64, Fields::number)?;
    let camera = camera_from_parameters(camera_model, width, height, &parameters)
        .map_err(|cause| format!("camera {id}: {cause}"))?;
    Ok((CameraId(id), camera))
}

fn read_view(
    fields: &mut Fields,
    model: &Reconstruction,
    records: &mut PoseRecords,
) -> Outcome<(ViewId, View)> {
    let id = ViewId(fields.integer()?);
    let camera_from_world = fields.pose(records)?;
    let camera = CameraId(fields.integer()?);
    let name = fields.name()?;
    if !model.cameras().contains_key(&camera) {
        return Err(format!("{name} has the camera {}, which the model lacks", camera.0).into());
    }
    Ok((id, View::new(name, camera, []).with_pose(camera_from_world)))
}

fn read_keypoints(fields: &mut Fields, image: &mut Image) -> Outcome<()> {
    let keypoints = fields.list(|fields| {
        let [x, y] = fields.numbers()?;
        image.points.push(fields.point_id()?.map(PointId));
        Ok([x - ORIGIN, y - ORIGIN])
    })?;
    if !keypoints.as_flattened().iter().all(|coordinate| coordinate.is_finite()) {
        return Err(format!("{} has a keypoint that is not finite", image.view.name).into());
    }
    image.view.keypoints = keypoints.into();
    Ok(())
}

fn add_point(fields: &mut Fields, model: &mut Reconstruction) -> Outcome<()> {
    let id = PointId(fields.integer()?);
    let position = fields.numbers()?;
    let colour = [fields.integer()?, fields.integer()?, fields.integer()?];
    let _error = fields.number()?;
    let track = fields
        .list(|fields| Ok(Observation { view: ViewId(fields.integer()?), keypoint: fields.integer()? }))?;
    Ok(model.add_point(id, Point3 { position, colour, track })?)
}

fn add_rig(fields: &mut Fields, model: &mut Reconstruction, records: &mut PoseRecords) -> Outcome<()> {
    let id = RigId(fields.integer()?);
    let sensor_count: u32 = fields.integer()?;
    if sensor_count == 0 {
        return Ok(());
    }
    let mut rig = Rig { reference: fields.sensor()?, others: BTreeMap::new() };
    for _ in 1..sensor_count {
        let sensor = fields.sensor()?;
        let has_pose = fields.integer::<u8>()? != 0;
        rig.others.insert(sensor, has_pose.then(|| fields.pose(records)).transpose()?);
    }
    Ok(model.add_rig(id, rig).map_err(|cause| format!("{cause}; {STALE_RIGS}"))?)
}

fn add_frame(fields: &mut Fields, model: &mut Reconstruction, records: &mut PoseRecords) -> Outcome<()> {
    let id = FrameId(fields.integer()?);
    let rig = RigId(fields.integer()?);
    let mut frame =
        Frame { rig, rig_from_world: fields.pose(records)?, views: Vec::new(), measurements: Vec::new() };
    for _ in 0..fields.integer::<u32>()? {
        let sensor = fields.sensor()?;
        let data: u64 = fields.integer()?;
        match sensor {
            // An id that no image can have becomes one that COLMAP gives none.
            Sensor::Camera(_) => frame.views.push(ViewId(data.try_into().unwrap_or(u32::MAX))),
            Sensor::Imu(imu) => frame.measurements.push(ImuMeasurement { imu, id: data }),
        }
    }
    let own_poses: Vec<(ViewId, Pose)> = frame
        .views
        .iter()
        .filter_map(|&view| Some((view, model.views().get(&view)?.camera_from_world?)))
        .collect();
    model.add_frame(id, frame).map_err(|cause| format!("{cause}; {STALE_RIGS}"))?;
    for (view_id, own_pose) in own_poses {
        let view = &model.views()[&view_id];
        let pose = view.camera_from_world.unwrap_or(own_pose);
        records.remember(&pose, records.record_of(&own_pose));
        if !is_same_pose(&pose, &own_pose) {
            let cause = format!("frame {} gives {} another pose than the images file does", id.0, view.name);
            return Err(format!("{cause}; {STALE_RIGS}").into());
        }
    }
    Ok(())
}

/// Whether two poses differ by no more than rounding in a text file explains.
fn is_same_pose(first: &Pose, second: &Pose) -> bool {
    let mut rows = first.rows().into_iter().zip(second.rows());
    let tolerances = [1e-5, 1e-5, 1e-5, 1e-5 + 1e-6 * first.distance()];
    rows.all(|(a, b)| (0..4).all(|column| (a[column] - b[column]).abs() <= tolerances[column]))
}

/// The images repeat what the tracks say. That is the only sign of a text file that is cut at the end of a line.
fn check_tracks(model: &Reconstruction, shown: &ShownPoints) -> Result<(), String> {
    for (id, view) in model.views() {
        for (keypoint, (&said, &tracked)) in shown[id].iter().zip(model.points_of(*id)).enumerate() {
            let Some(point) = said.filter(|_| said != tracked) else { continue };
            let cause = if model.points().contains_key(&point) {
                "whose track lacks it"
            } else {
                "which the model lacks; the file is cut short, missing or of another model"
            };
            return Err(format!("keypoint {keypoint} of {} shows point {}, {cause}", view.name, point.0));
        }
    }
    Ok(())
}
