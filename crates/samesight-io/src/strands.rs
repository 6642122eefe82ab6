//! The `room.xml` of a STRANDS observation.

use std::path::Path;

use roxmltree::{Document, Node};
use samesight_geometry::{Camera, CameraModel, Pose, Reconstruction};

use crate::{Error, Result, table, whole};

const MAX_FILE_SIZE: u64 = 64 << 20;

/// A robot's sweep of a room.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Room {
    /// The views in the file's order, each named after its cloud, which lies beside the XML file.
    ///
    /// A registered view is posed in the robot's map. Its camera has no size, and is uncalibrated if the file has none.
    pub model: Reconstruction,
    /// For each view, the robot's own `map_from_camera`.
    pub odometry: Vec<Option<Pose>>,
}

/// Reads the views, with their corrected intrinsics where the file has a correction.
pub fn read_room(path: impl AsRef<Path>) -> Result<Room> {
    let path = path.as_ref();
    let text = whole::text(path, MAX_FILE_SIZE)?;
    let document = Document::parse(text.trim_start())
        .map_err(|cause| Error::undecodable(path, format_args!("it is not the XML of a room ({cause})")))?;
    let mut room = Room::default();
    for node in document.descendants().filter(|node| node.has_tag_name("RoomIntermediateCloud")) {
        add_view(&mut room, node).map_err(|cause| Error::Line {
            path: path.into(),
            line: document.text_pos_at(node.range().start).row as usize,
            cause,
        })?;
    }
    Ok(room)
}

fn add_view(room: &mut Room, node: Node) -> Result<(), String> {
    // The folder that the robot wrote down is on the robot.
    let name = attribute(node, "filename")?.rsplit(['/', '\\']).next().unwrap_or_default();
    let camera = camera(node)?;
    let raw = child(node, "RoomIntermediateCloudTransform");
    let time = raw.and_then(|raw| {
        Some(nested(raw, &["Stamp", "sec"]).ok()? + nested(raw, &["Stamp", "nsec"]).ok()? / 1e9)
    });
    let odometry = raw
        .map(|raw| pose(["Rotation", "Translation"], |part, axis| nested(raw, &["Transform", part, axis])));
    room.odometry.push(odometry.transpose()?);
    let first_from_camera = child(node, "RoomIntermediateCloudTransformRegistered").map(|node| {
        pose(["Rot", "Trans"], |part, axis| table::number(attribute(node, &format!("{part}_{axis}"))?))
    });
    let map_from_first = room.odometry[0].unwrap_or(Pose::IDENTITY);
    let camera_from_map = first_from_camera.transpose()?.map(|pose| (map_from_first * pose).inverse());
    room.model.push_view(name, camera, camera_from_map, time).map_err(|cause| cause.to_string())
}

fn camera(view: Node) -> Result<Camera, String> {
    let mut found = None;
    for name in ["RoomIntermediateRoomCameraParametersCorrected", "RoomIntermediateCameraParameters"] {
        let Some(node) = child(view, name) else { continue };
        let matrix = table::words(attribute(node, "K")?).map(table::number).collect::<Result<Vec<_>, _>>()?;
        let [fx, _, cx, _, fy, cy, _, _, _] = matrix[..] else {
            return Err("K does not have 9 numbers".into());
        };
        // A matrix of zeros stands for none.
        found = found.or(Camera::new(CameraModel::Pinhole, 0, 0, &[fx, fy, cx, cy]).ok());
    }
    Ok(found.unwrap_or_else(|| Camera::centred(CameraModel::Pinhole, 0, 0, None)))
}

/// `number` reads one coordinate, given the name of the rotation or the translation and an axis.
fn pose(
    [rotation, translation]: [&str; 2],
    number: impl Fn(&str, &str) -> Result<f64, String>,
) -> Result<Pose, String> {
    let [x, y, z, w] = ["x", "y", "z", "w"].map(|axis| number(rotation, axis));
    let [tx, ty, tz] = ["x", "y", "z"].map(|axis| number(translation, axis));
    Pose::from_quaternion([x?, y?, z?, w?], [tx?, ty?, tz?]).map_err(|cause| cause.to_string())
}

fn child<'a, 'x>(node: Node<'a, 'x>, name: &str) -> Option<Node<'a, 'x>> {
    node.children().find(|child| child.has_tag_name(name))
}

/// The number in the element at this path.
fn nested(node: Node, path: &[&str]) -> Result<f64, String> {
    let text = path.iter().try_fold(node, |node, name| child(node, name)).and_then(|node| node.text());
    table::number(text.ok_or_else(|| format!("{} lacks {}", node.tag_name().name(), path.join("/")))?.trim())
}

fn attribute<'a>(node: Node<'a, '_>, name: &str) -> Result<&'a str, String> {
    let value = node.attribute(name).map(str::trim);
    value.ok_or_else(|| format!("{} lacks the attribute {name}", node.tag_name().name()))
}
