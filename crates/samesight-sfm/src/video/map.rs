//! The keyframes, the points that they share, and their verified pairs.

use std::cmp::Reverse;

use samesight_geometry::linear::{Vector3, distance, median};
use samesight_geometry::triangulation::PosedLens;
use samesight_geometry::{Camera, Matrix3, Pose, Similarity};
use serde::{Deserialize, Serialize};

use super::features::FrameFeatures;
use super::journal::Journal;
use crate::group::evenly;

/// So many of a keyframe's points stand for all.
const SAMPLED_POINTS: usize = 200;

/// A pose in one of the maps. Maps have worlds of their own until they are merged.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placement {
    /// They are numbered as they start.
    pub map: usize,
    /// In that map's world.
    #[serde(with = "StoredPose")]
    pub camera_from_world: Pose,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Pose")]
pub(super) struct StoredPose {
    rotation: Matrix3,
    translation: Vector3,
}

/// A keypoint of a keyframe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct KeypointId {
    pub keyframe: u32,
    pub keypoint: u32,
}

impl KeypointId {
    pub fn new(keyframe: usize, keypoint: u32) -> Self {
        Self { keyframe: keyframe as u32, keypoint }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Keyframe {
    /// Its number in the video.
    pub frame: usize,
    pub features: FrameFeatures,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct MapPoint {
    pub position: Vector3,
    /// Ascending, with one keypoint of a keyframe at most. It is empty once the point has been removed.
    pub track: Vec<KeypointId>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct KeyframePair {
    /// The earlier first.
    pub keyframes: [usize; 2],
    pub matches: Vec<[u32; 2]>,
}

/// All maps of a video. Keyframes are numbered in the order of their frames, whatever their map.
pub struct SparseMap {
    /// As it was given.
    pub(super) given_camera: Camera,
    /// What thresholds in pixels are multiplied by.
    pub(super) pixel_scale: f64,
    /// One for each map.
    pub(super) cameras: Vec<Camera>,
    pub(super) keyframes: Journal<Keyframe>,
    /// One for each keyframe. It has none while it waits for a map to start.
    pub(super) placements: Journal<Option<Placement>>,
    pub(super) points: Journal<MapPoint>,
    pub(super) pairs: Journal<KeyframePair>,
    /// For each keyframe and keypoint, the point that it shows. It follows from the tracks.
    shown: Vec<Vec<Option<u32>>>,
}

impl SparseMap {
    pub(super) fn new(given_camera: Camera, pixel_scale: f64) -> Self {
        Self {
            given_camera,
            pixel_scale,
            cameras: Vec::new(),
            keyframes: Journal::default(),
            placements: Journal::default(),
            points: Journal::default(),
            pairs: Journal::default(),
            shown: Vec::new(),
        }
    }

    /// Placed or not.
    pub fn keyframe_count(&self) -> usize {
        self.keyframes.len()
    }

    /// Those that have started, whether or not they have been merged since.
    pub fn map_count(&self) -> usize {
        self.cameras.len()
    }

    /// A keyframe's number in the video.
    pub fn frame_of(&self, keyframe: usize) -> usize {
        self.keyframes[keyframe].frame
    }

    /// A keyframe's pose, if it has one.
    pub fn placement(&self, keyframe: usize) -> Option<Placement> {
        self.placements[keyframe]
    }

    /// The camera as one map has it.
    pub fn camera(&self, map: usize) -> &Camera {
        &self.cameras[map]
    }

    /// The best that is known of it.
    pub(super) fn latest_camera(&self) -> &Camera {
        self.cameras.last().unwrap_or(&self.given_camera)
    }

    pub(super) fn lens(&self, Placement { map, camera_from_world }: Placement) -> PosedLens {
        PosedLens::new(&self.cameras[map], camera_from_world)
    }

    pub(super) fn features(&self, keyframe: usize) -> &FrameFeatures {
        &self.keyframes[keyframe].features
    }

    pub(super) fn pixel(&self, id: KeypointId) -> [f64; 2] {
        self.features(id.keyframe as usize).pixel(id.keypoint)
    }

    pub(super) fn point_of(&self, id: KeypointId) -> Option<usize> {
        Some(self.shown[id.keyframe as usize][id.keypoint as usize]? as usize)
    }

    /// Each keypoint of a keyframe that shows a point, with that point.
    pub(super) fn observations(&self, keyframe: usize) -> impl Iterator<Item = (KeypointId, usize)> {
        let observation = move |(keypoint, point): (u32, &Option<u32>)| {
            Some((KeypointId::new(keyframe, keypoint), (*point)? as usize))
        };
        (0..).zip(&self.shown[keyframe]).filter_map(observation)
    }

    /// Some of a keyframe's points, in the world.
    pub fn sampled_points(&self, keyframe: usize) -> Vec<Vector3> {
        let points: Vec<usize> = self.observations(keyframe).map(|(_, point)| point).collect();
        evenly(&points, SAMPLED_POINTS).map(|&point| self.points[point].position).collect()
    }

    /// The median distance from a keyframe to its points.
    pub fn range(&self, keyframe: usize) -> Option<f64> {
        let centre = self.placements[keyframe]?.camera_from_world.centre();
        median(self.sampled_points(keyframe).into_iter().map(|point| distance(point, centre)))
    }

    /// The other keyframes that share points with one, those with the most first.
    pub fn covisible(&self, keyframe: usize) -> Vec<usize> {
        let mut viewers = self.viewers(self.observations(keyframe).map(|(_, point)| point));
        viewers.retain(|&other| other != keyframe);
        viewers
    }

    /// The keyframes that show any of `points`, those with the most first, and of equal ones the latest.
    pub(super) fn viewers(&self, points: impl Iterator<Item = usize>) -> Vec<usize> {
        let mut counts = vec![0u32; self.keyframes.len()];
        for id in points.flat_map(|point| &self.points[point].track) {
            counts[id.keyframe as usize] += 1;
        }
        let mut viewers: Vec<usize> = (0..counts.len()).filter(|&keyframe| counts[keyframe] > 0).collect();
        viewers.sort_unstable_by_key(|&keyframe| Reverse((counts[keyframe], keyframe)));
        viewers
    }

    pub(super) fn add_keyframe(&mut self, keyframe: Keyframe, placement: Option<Placement>) -> usize {
        self.shown.push(vec![None; keyframe.features.len()]);
        self.placements.push(placement);
        self.keyframes.push(keyframe)
    }

    pub(super) fn add_point(&mut self, position: Vector3, track: impl IntoIterator<Item = KeypointId>) {
        let point = self.points.push(MapPoint { position, track: Vec::new() });
        for id in track {
            self.observe(point, id);
        }
    }

    /// Adds a keypoint to a point's track, unless it is in one or its keyframe is in this one.
    pub(super) fn observe(&mut self, point: usize, id: KeypointId) {
        if self.point_of(id).is_none()
            && let Err(index) =
                self.points[point].track.binary_search_by_key(&id.keyframe, |own| own.keyframe)
        {
            self.points[point].track.insert(index, id);
            self.shown[id.keyframe as usize][id.keypoint as usize] = Some(point as u32);
        }
    }

    /// Takes keypoints out of a point's track, and all if under two would be left.
    pub(super) fn forget(&mut self, point: usize, wrong: &[KeypointId]) {
        let track = &mut self.points[point].track;
        let is_spent = track.len() < wrong.len() + 2;
        for id in track.extract_if(.., |id| is_spent || wrong.contains(id)) {
            self.shown[id.keyframe as usize][id.keypoint as usize] = None;
        }
        track.shrink_to_fit();
    }

    /// Removes the point `other`, and gives its observations to `point`.
    pub(super) fn merge_points(&mut self, point: usize, other: usize) {
        let track = self.points[other].track.clone();
        self.forget(other, &track);
        for id in track {
            self.observe(point, id);
        }
    }

    /// Moves the points that `keyframe` was the first to show.
    pub(super) fn move_points(&mut self, keyframe: usize, moved: impl Fn(Vector3) -> Vector3) {
        for (id, point) in Vec::from_iter(self.observations(keyframe)) {
            if self.points[point].track[0] == id {
                self.points[point].position = moved(self.points[point].position);
            }
        }
    }

    /// Moves the keyframes and points of the map `from` into the map `to`.
    pub(super) fn transform(&mut self, from: usize, similarity: &Similarity, to: usize) {
        for keyframe in 0..self.keyframe_count() {
            if let Some(placement) = self.placement(keyframe).filter(|placement| placement.map == from) {
                self.move_points(keyframe, |position| similarity.apply(position));
                let camera_from_world = similarity.apply_to_camera(&placement.camera_from_world);
                self.placements[keyframe] = Some(Placement { map: to, camera_from_world });
            }
        }
    }

    /// Takes the changed points of a checkpoint, after its keyframes.
    pub(super) fn restore_points(&mut self, changes: Vec<(usize, MapPoint)>) {
        let new_keyframes = self.keyframes.iter().skip(self.shown.len());
        self.shown.extend(new_keyframes.map(|keyframe| vec![None; keyframe.features.len()]));
        for id in changes.iter().filter_map(|(point, _)| self.points.get(*point)).flat_map(|old| &old.track) {
            self.shown[id.keyframe as usize][id.keypoint as usize] = None;
        }
        for (point, MapPoint { track, .. }) in &changes {
            for id in track {
                self.shown[id.keyframe as usize][id.keypoint as usize] = Some(*point as u32);
            }
        }
        self.points.apply(changes);
    }

    /// Leaves only the keyframes and their pairs.
    pub(super) fn clear_maps(&mut self) {
        self.cameras.clear();
        self.points = Journal::default();
        for keyframe in 0..self.keyframes.len() {
            self.placements[keyframe] = None;
            self.shown[keyframe].fill(None);
        }
    }
}

/// Whether a view has a point before it, and within its image.
pub(super) fn is_in_view(lens: &PosedLens, camera: &Camera, position: Vector3) -> bool {
    let is_within = |at: f64, side: usize| (-0.5..side as f64 - 0.5).contains(&at);
    lens.project(position).is_some_and(|[x, y]| is_within(x, camera.width()) && is_within(y, camera.height()))
}
