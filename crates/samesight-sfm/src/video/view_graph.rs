//! Keyframes as the mapper takes them.

use samesight_base::Result;
use samesight_geometry::{Camera, CameraId, Pose, Reconstruction, View, ViewGraph, ViewId, ViewPair};

use super::map::{KeyframePair, SparseMap};

pub const CAMERA: CameraId = CameraId(1);

pub fn view_id(keyframe: usize) -> ViewId {
    ViewId(keyframe as u32)
}

pub fn keyframe_of(view: ViewId) -> usize {
    view.0 as usize
}

pub fn keypoints_of(map: &SparseMap, keyframe: usize) -> Vec<[f64; 2]> {
    map.features(keyframe).pixels.iter().map(|pixel| pixel.map(f64::from)).collect()
}

/// A view for each of `keyframes`, with the pose beside it.
pub fn scene_of(
    map: &SparseMap,
    camera: &Camera,
    keyframes: impl Iterator<Item = (usize, Option<Pose>)>,
) -> Result<Reconstruction> {
    let mut scene = Reconstruction::default();
    scene.add_camera(CAMERA, camera.clone())?;
    for (keyframe, pose) in keyframes {
        // The mapper sorts views by name.
        let mut view = View::new(format!("{keyframe:09}"), CAMERA, keypoints_of(map, keyframe));
        view.camera_from_world = pose;
        scene.add_view(view_id(keyframe), view)?;
    }
    Ok(scene)
}

pub fn view_graph(scene: Reconstruction, pairs: impl Iterator<Item = KeyframePair>) -> ViewGraph {
    let view_pair = |pair: KeyframePair| ViewPair {
        views: pair.keyframes.map(view_id),
        inliers: pair.matches,
        outliers: Vec::new(),
    };
    ViewGraph::new(scene, pairs.map(view_pair).collect())
}
