//! Ends a video: the mapper adjusts and audits all keyframes, and every other frame is located among its points.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;

use rayon::prelude::*;
use samesight_base::Result;
use samesight_geometry::linear::distance;
use samesight_geometry::{Observation, Point3, Reconstruction, View, ViewId};

use super::locate;
use super::map::{KeyframePair, KeypointId, MapPoint, Placement, SparseMap};
use super::outcome::{Located, TrackWarning, Unlocated};
use super::record::FrameRecord;
use super::start::{Origin, move_to_origin};
use super::tracker::SparseTracker;
use super::view_graph::{CAMERA, keyframe_of, keypoints_of, scene_of, view_graph};
use super::window::Window;
use crate::input::Effort;
use crate::mapper::{VideoSettings, map_video};
use crate::{MAX_VIEWS, MapProgress, MapWarning, Mapping, Start};

/// So few keyframes may all have followed a wrong start, and another costs little.
const FEW_KEYFRAMES: usize = 24;
/// In pixels. Real video has 0.3 to 0.7.
const POOR_RESIDUAL: f64 = 1.0;
/// A given focal length is tried on so many keyframes,
const TRIAL_KEYFRAMES: usize = 16;
/// and is wrong if another, which differs by this factor, lowers their cost to this fraction.
const WRONG_FOCAL_RATIO: f64 = 1.15;
const CLEAR_GAIN: f64 = 0.9;
/// A path has little parallax if it stays within this fraction of the distance to the points.
const SLIGHT_EXTENT: f64 = 0.07;

/// A whole video. Its maps are numbered anew, the one with the most keyframes first. Each one's world is its first keyframe's
/// camera, with the median distance of that keyframe's points as the unit.
pub struct Finished {
    /// Its keyframes and points.
    pub map: SparseMap,
    /// One for each frame.
    pub frames: Vec<Result<Located, Unlocated>>,
    /// The two frames of each loop that was closed, and of each merger of two maps.
    pub loops: Vec<[usize; 2]>,
    /// Of the first map.
    pub warnings: Vec<TrackWarning>,
}

impl SparseTracker {
    /// Once `stop` is set, it returns [`Error::Stopped`](samesight_base::Error::Stopped) after the step under way.
    pub fn finish(mut self, stop: &AtomicBool, on_progress: impl FnMut(MapProgress)) -> Result<Finished> {
        if self.map.keyframe_count() < MAX_VIEWS {
            self.promote_candidate()?;
        }
        let Self { mut map, frames, state, .. } = self;
        let mapping = adjust_all(&map, stop, on_progress)?;
        adopt(&mut map, &mapping);

        let reason = |own: Unlocated| {
            if map.cameras.is_empty() && own != Unlocated::Featureless { Unlocated::NoMap } else { own }
        };
        let locate = |(frame, record): (usize, &FrameRecord)| {
            // A keyframe that the audit has taken out stays out.
            let located = match map.keyframes.binary_search_by_key(&frame, |keyframe| keyframe.frame) {
                Ok(keyframe) => locate::keyframe(&map, keyframe),
                Err(_) => record.locate(&map),
            };
            located.ok_or(reason(record.reason()))
        };
        let frames = frames.par_iter().enumerate().map(locate).collect();
        let is_within_a_map = |pair: &[usize; 2]| matches!(pair.map(|keyframe| map.placement(keyframe)), [Some(a), Some(b)] if a.map == b.map);
        let loops = state
            .loops
            .closed
            .into_iter()
            .filter(is_within_a_map)
            .map(|pair| pair.map(|keyframe| map.frame_of(keyframe)))
            .collect();
        let warnings = warnings(&map, &mapping)?;
        Ok(Finished { map, frames, loops, warnings })
    }
}

/// The mapper starts from the poses that the keyframes have, and afresh if those fail its audit or lie in several maps.
fn adjust_all(map: &SparseMap, stop: &AtomicBool, on_progress: impl FnMut(MapProgress)) -> Result<Mapping> {
    let keyframes = || 0..map.keyframe_count();
    let mut members: BTreeMap<usize, Vec<_>> = BTreeMap::new();
    for (keyframe, placement) in keyframes().filter_map(|keyframe| Some((keyframe, map.placement(keyframe)?)))
    {
        members.entry(placement.map).or_default().push((keyframe, Some(placement.camera_from_world)));
    }
    let models: Vec<Reconstruction> = members
        .into_iter()
        .map(|(index, poses)| scene_of(map, map.camera(index), poses.into_iter()))
        .collect::<Result<_>>()?;
    let scene = scene_of(map, &map.given_camera, keyframes().map(|keyframe| (keyframe, None)))?;
    let graph = view_graph(scene, all_pairs(map));
    let settings = VideoSettings {
        fixed_intrinsics: map.given_camera.is_calibrated(),
        may_change_lens_model: true,
        pixel_scale: map.pixel_scale,
        effort: if map.keyframe_count() <= FEW_KEYFRAMES { Effort::Doubting } else { Effort::Usual },
    };
    let start = if models.is_empty() { Start::Afresh } else { Start::Extend(&models) };
    map_video(&graph, start, settings, stop, on_progress)
}

/// The verified matches, and the links of the tracks. Those were also found by projection, where features look alike or are few.
fn all_pairs(map: &SparseMap) -> impl Iterator<Item = KeyframePair> {
    let mut pairs: BTreeMap<[usize; 2], Vec<[u32; 2]>> = BTreeMap::new();
    for pair in map.pairs.iter() {
        pairs.entry(pair.keyframes).or_default().extend(&pair.matches);
    }
    for link in map.points.iter().flat_map(|point| point.track.windows(2)) {
        let keyframes = [link[0].keyframe as usize, link[1].keyframe as usize];
        pairs.entry(keyframes).or_default().push([link[0].keypoint, link[1].keypoint]);
    }
    pairs.into_iter().map(|(keyframes, matches)| KeyframePair { keyframes, matches })
}

/// Replaces the maps by the mapper's models.
fn adopt(map: &mut SparseMap, mapping: &Mapping) {
    map.clear_maps();
    for (index, model) in mapping.models.iter().map(|model| &model.reconstruction).enumerate() {
        let found = model.cameras().values().next().filter(|_| !map.given_camera.is_calibrated());
        map.cameras.push(found.unwrap_or(&map.given_camera).clone());
        for (&id, view) in model.views() {
            map.placements[keyframe_of(id)] =
                view.camera_from_world.map(|camera_from_world| Placement { map: index, camera_from_world });
        }
        for point in model.points().values() {
            map.add_point(
                point.position,
                point.track.iter().map(|seen| KeypointId::new(keyframe_of(seen.view), seen.keypoint)),
            );
        }
    }
    for index in 0..mapping.models.len() {
        move_to_origin(map, index, Origin::FIRST_CAMERA);
    }
}

fn warnings(map: &SparseMap, mapping: &Mapping) -> Result<Vec<TrackWarning>> {
    let Some(model) = mapping.models.first().map(|model| &model.reconstruction) else {
        return Ok(Vec::new());
    };
    let mut warnings = Vec::new();
    let is_guess = |warning: &MapWarning| matches!(warning, MapWarning::GuessedFocalLength { view } if model.views().values().any(|own| own.name == *view));
    if mapping.warnings.iter().any(is_guess) {
        warnings.push(TrackWarning::GuessedFocalLength);
    }
    if map.given_camera.is_calibrated() {
        let all: Vec<usize> = model.views().keys().copied().map(keyframe_of).collect();
        warnings.extend(wrong_focal_length(
            map,
            &all[all.len().saturating_sub(TRIAL_KEYFRAMES) / 2..][..TRIAL_KEYFRAMES.min(all.len())],
        )?);
    }
    let residual = model.mean_reprojection_error();
    if residual > POOR_RESIDUAL * map.pixel_scale {
        warnings.push(TrackWarning::PoorFit { residual });
    }
    Ok(warnings)
}

/// Adjusts a copy of some keyframes with the focal length free.
fn wrong_focal_length(map: &SparseMap, keyframes: &[usize]) -> Result<Option<TrackWarning>> {
    let mut window = Window::apart(map, 0, keyframes);
    let held_cost = window.solve(2)?;
    window.free_camera(map);
    let free_cost = window.solve(8)?;
    let given = map.given_camera.focal_length();
    let found = window.problem.cameras[0].camera.focal_length();
    let is_wrong =
        free_cost < CLEAR_GAIN * held_cost && (found / given).max(given / found) > WRONG_FOCAL_RATIO;
    Ok(is_wrong.then_some(TrackWarning::WrongFocalLength { given, found }))
}

impl Finished {
    /// The keyframes of one map.
    pub fn keyframes_of(&self, index: usize) -> impl Iterator<Item = usize> {
        (0..self.map.keyframe_count())
            .filter(move |&keyframe| self.map.placement(keyframe).is_some_and(|own| own.map == index))
    }

    /// Whether the camera of the first map hardly left its place.
    pub fn has_little_parallax(&self) -> bool {
        let centres = self.keyframes_of(0).filter_map(|keyframe| self.map.placement(keyframe));
        let extent = centres.map(|own| distance(own.camera_from_world.centre(), [0.0; 3])).reduce(f64::max);
        extent.is_some_and(|extent| extent < SLIGHT_EXTENT)
    }

    /// A model for each map, and an empty one if there is none. Frame `n` is the view `n + 1`. The first has every frame,
    /// and the others only their own.
    pub fn models(&self) -> Result<Vec<Reconstruction>> {
        let map = &self.map;
        let mut models = vec![Reconstruction::default(); map.cameras.len().max(1)];
        for (index, model) in models.iter_mut().enumerate() {
            model.add_camera(CAMERA, map.cameras.get(index).unwrap_or(&map.given_camera).clone())?;
        }
        let view_id = |frame: usize| ViewId(frame as u32 + 1);
        for (frame, outcome) in self.frames.iter().enumerate() {
            let name = format!("frame {frame}");
            let placement = outcome.ok().map(|located| located.placement);
            if let Some(Placement { map: index, camera_from_world }) = placement {
                let keyframe = map.keyframes.binary_search_by_key(&frame, |keyframe| keyframe.frame);
                let keypoints = keyframe.map(|keyframe| keypoints_of(map, keyframe)).unwrap_or_default();
                models[index].add_view(
                    view_id(frame),
                    View::new(&name, CAMERA, keypoints).with_pose(camera_from_world),
                )?;
            }
            if placement.is_none_or(|placement| placement.map > 0) {
                models[0].add_view(view_id(frame), View::new(name, CAMERA, []))?;
            }
        }
        let mut points = vec![Vec::new(); models.len()];
        for MapPoint { position, track } in map.points.iter() {
            let Some(placement) = map.placement(track[0].keyframe as usize) else { continue };
            let colours =
                || track.iter().map(|id| map.features(id.keyframe as usize).colours[id.keypoint as usize]);
            let mean = |channel: usize| {
                colours().map(|colour| usize::from(colour[channel])).sum::<usize>() / track.len()
            };
            let observation = |id: &KeypointId| Observation {
                view: view_id(map.frame_of(id.keyframe as usize)),
                keypoint: id.keypoint,
            };
            points[placement.map].push(Point3 {
                position: *position,
                colour: std::array::from_fn(|channel| mean(channel) as u8),
                track: track.iter().map(observation).collect(),
            });
        }
        models.into_iter().zip(points).map(|(model, points)| model.with_points(points)).collect()
    }
}
