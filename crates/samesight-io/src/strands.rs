//! The `room.xml` of a STRANDS observation.

use std::path::{Path, PathBuf};

use roxmltree::{Document, Node};
use samesight_geometry::Pose;

use crate::{Error, Result, table, whole};

const LARGEST_FILE: u64 = 64 << 20;

/// One view of a sweep.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RoomView {
    /// Its cloud, which is looked for beside the XML file whatever folder the robot wrote down.
    pub cloud: PathBuf,
    /// In seconds.
    pub time: Option<f64>,
    /// `fx fy cx cy`, corrected if the file has a correction.
    pub intrinsics: Option<[f64; 4]>,
    /// The robot's own `map_from_camera`.
    pub odometry: Option<Pose>,
    /// The registered `first_camera_from_camera`.
    pub registered: Option<Pose>,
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
    node.attribute(name)
        .map(str::trim)
        .ok_or_else(|| format!("{} lacks the attribute {name}", node.tag_name().name()))
}

/// `part` gives a part of the translation, or of the rotation, by its letter.
fn pose(part: impl Fn(bool, &str) -> Result<f64, String>) -> Result<Pose, String> {
    let rotation = [part(true, "x")?, part(true, "y")?, part(true, "z")?, part(true, "w")?];
    Pose::from_quaternion(rotation, [part(false, "x")?, part(false, "y")?, part(false, "z")?])
        .map_err(|cause| cause.to_string())
}

fn view(node: Node, folder: &Path) -> Result<RoomView, String> {
    let name = attribute(node, "filename")?.rsplit(['/', '\\']).next().unwrap_or_default();
    let raw = child(node, "RoomIntermediateCloudTransform");
    let registered = child(node, "RoomIntermediateCloudTransformRegistered");
    let odometry = |raw| {
        pose(|turns, axis| nested(raw, &["Transform", if turns { "Rotation" } else { "Translation" }, axis]))
    };
    let registered = registered.map(|node| {
        pose(|turns, axis| {
            table::number(attribute(node, &format!("{}_{axis}", if turns { "Rot" } else { "Trans" }))?)
        })
    });
    let pinhole = |camera| {
        let words = attribute(camera, "K")?.split(table::is_separator).filter(|word| !word.is_empty());
        match words.map(table::number).collect::<Result<Vec<_>, _>>()?[..] {
            [fx, _, cx, _, fy, cy, _, _, _] => Ok((fx > 0.0 && fy > 0.0).then_some([fx, fy, cx, cy])),
            _ => Err("K does not have 9 numbers".to_owned()),
        }
    };
    let cameras = ["RoomIntermediateRoomCameraParametersCorrected", "RoomIntermediateCameraParameters"];
    let pinholes = cameras
        .into_iter()
        .filter_map(|name| child(node, name))
        .map(pinhole)
        .collect::<Result<Vec<_>, _>>()?;
    Ok(RoomView {
        cloud: folder.join(name),
        time: raw.and_then(|raw| {
            Some(nested(raw, &["Stamp", "sec"]).ok()? + nested(raw, &["Stamp", "nsec"]).ok()? / 1e9)
        }),
        intrinsics: pinholes.into_iter().flatten().next(),
        odometry: raw.map(odometry).transpose()?,
        registered: registered.transpose()?,
    })
}

/// Reads the views, in the file's order.
pub fn read_room(path: impl AsRef<Path>) -> Result<Vec<RoomView>> {
    let (path, text) = (path.as_ref(), whole::text(path.as_ref(), LARGEST_FILE)?);
    let document = Document::parse(text.trim_start())
        .map_err(|cause| Error::undecodable(path, format_args!("it is not the XML of a room ({cause})")))?;
    let views = document.descendants().filter(|node| node.has_tag_name("RoomIntermediateCloud"));
    let read = |node: Node| {
        let line = || document.text_pos_at(node.range().start).row as usize;
        view(node, path.parent().unwrap_or(path)).map_err(|cause| Error::Line {
            path: path.into(),
            line: line(),
            cause,
        })
    };
    views.map(read).collect()
}
