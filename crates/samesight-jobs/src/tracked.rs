//! What `track` has found, by the names of the frames. Serialised, it is `report.json`.

use samesight::dense::Tracked;
use samesight::geometry::Camera;
use samesight_io::colmap::stored_parameters;
use serde::{Deserialize, Serialize};

/// What [`track_frames`](crate::track_frames) found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TrackResult {
    /// Of this format: [`VERSION`](Self::VERSION).
    pub version: u32,
    /// The number of frames that have a pose in the main map.
    pub tracked: usize,
    /// The names of the keyframes that have a depth map.
    pub keyframes: Vec<String>,
    /// The names of the keyframes of the sparse model, whose poses were adjusted together.
    pub pose_keyframes: Vec<String>,
    /// The number of points in the cloud.
    pub points: usize,
    /// The number of points in the sparse model.
    pub sparse_points: usize,
    /// The camera of all frames.
    pub camera: TrackedCamera,
    /// For each loop that was closed, the names of two frames that show the same place.
    pub loops: Vec<[String; 2]>,
    /// The runs of frames that have no pose in the main map, in their order.
    pub lost_stretches: Vec<LostStretch>,
    /// The maps that never met the main one.
    pub other_maps: Vec<OtherMap>,
    /// The names of the frames that could not be read.
    pub unread: Vec<String>,
    /// What may make the result less than right.
    pub warnings: Vec<String>,
    /// Each frame that could be read.
    pub frames: Vec<TrackedFrame>,
}

impl TrackResult {
    /// A report that states no version has the first.
    pub const VERSION: u32 = 2;
}

/// The camera of a video.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TrackedCamera {
    /// COLMAP's name of its model.
    pub model: String,
    /// Of the frames, in pixels.
    pub width: usize,
    /// The same.
    pub height: usize,
    /// In the model's order, with the first pixel's centre at (0, 0).
    pub parameters: Vec<f64>,
    /// The same as the option `camera_params` takes them.
    pub camera_params: Vec<f64>,
    /// Whether it was estimated from the frames, and not given.
    pub estimated: bool,
}

impl TrackedCamera {
    pub(crate) fn new(camera: &Camera, estimated: bool) -> Self {
        Self {
            model: camera.model().name().into(),
            width: camera.width(),
            height: camera.height(),
            parameters: camera.parameters().into(),
            camera_params: stored_parameters(camera),
            estimated,
        }
    }
}

/// Frames in a row that have no pose at all, or that all have one in the same other map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LostStretch {
    /// The index of its first frame in [`TrackResult::frames`].
    pub start: usize,
    /// The number of its frames.
    pub length: usize,
    /// The name of its first frame.
    pub first: String,
    /// The name of its last frame.
    pub last: String,
    /// The most frequent one among its frames.
    pub reason: String,
    /// The number of the map that has them, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub other_map: Option<usize>,
}

/// A map with a world and a scale of its own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct OtherMap {
    /// Where its files are, under the output folder.
    pub folder: String,
    /// The number of frames that have a pose in it.
    pub tracked: usize,
}

/// What became of one frame.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TrackedFrame {
    /// The image's name.
    pub name: String,
    /// In seconds, as in the trajectory. It is text, since a number in JSON would lose the nanoseconds of a date.
    pub time: String,
    /// Its pose in the main map, unless it was lost.
    #[serde(flatten)]
    pub pose: Option<FramePose>,
    /// Why it has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lost: Option<String>,
    /// The number of the other map that has its pose, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub other_map: Option<usize>,
}

/// A frame's pose, and how well it fits the map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct FramePose {
    /// The rows of `[R | t]`.
    pub world_from_camera: [[f64; 4]; 3],
    /// As [`Tracked::inliers`].
    pub inliers: usize,
    /// As [`Tracked::overlap`].
    pub overlap: f64,
    /// As [`Tracked::correlation`].
    pub correlation: f64,
    /// As [`Tracked::misfit`].
    pub misfit: f64,
    /// As [`Tracked::gain`].
    pub gain: f64,
}

impl FramePose {
    pub(crate) fn new(tracked: Tracked) -> Self {
        let Tracked { camera_from_world, inliers, overlap, correlation, misfit, gain, .. } = tracked;
        Self {
            world_from_camera: camera_from_world.inverse().rows(),
            inliers,
            overlap,
            correlation,
            misfit,
            gain,
        }
    }
}
