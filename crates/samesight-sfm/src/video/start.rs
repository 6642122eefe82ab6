//! Starts a map from the last keyframes, which have no poses. The mapper does the work, so a turn on the spot or a plane
//! that could be seen in two ways starts none.

use std::sync::atomic::AtomicBool;

use samesight_base::Result;
use samesight_geometry::linear::{distance, median, product, sub, transpose};
use samesight_geometry::{Pose, Reconstruction, Similarity};

use super::insertion::link;
use super::map::{KeyframePair, Placement, SparseMap};
use super::view_graph::{keyframe_of, scene_of, view_graph, view_id};
use super::window::adjust_around;
use crate::Start;
use crate::input::Effort;
use crate::mapper::{VideoSettings, map_video};

const MIN_KEYFRAMES: usize = 3;
const MAX_KEYFRAMES: usize = 5;
/// Of each pair. That bounds the work, and the others become tracks afterwards.
const MAX_MATCHES: usize = 100;
/// As a fraction of the distance to the points. Over a shorter baseline a wrong map can fit as well as the right one, so a
/// start waits for it while there is room for more keyframes.
const MIN_BASELINE: f64 = 0.07;

/// Where a new map's world is put.
#[derive(Clone, Copy)]
pub struct Origin {
    /// The pose that its first keyframe gets,
    pub camera_from_world: Pose,
    /// and the median distance of that keyframe's points.
    pub range: f64,
}

impl Origin {
    pub const FIRST_CAMERA: Self = Self { camera_from_world: Pose::IDENTITY, range: 1.0 };

    /// What takes a world here in which the first keyframe has this pose and `range`.
    pub fn similarity_from(self, camera_from_world: Pose, range: f64) -> Similarity {
        let scale = self.range / range;
        let rotation = product(&transpose(&self.camera_from_world.rotation), &camera_from_world.rotation);
        let turned = Similarity { scale, rotation, translation: [0.0; 3] };
        let translation = sub(self.camera_from_world.centre(), turned.apply(camera_from_world.centre()));
        Similarity { translation, ..turned }
    }
}

/// A map starts only if it has the last keyframe, since the next frame is matched with that.
pub fn try_start(map: &mut SparseMap, origin: Origin) -> Result<()> {
    let end = map.keyframe_count();
    let waiting =
        (0..end).rev().take_while(|&keyframe| map.placement(keyframe).is_none()).take(MAX_KEYFRAMES).count();
    if waiting < MIN_KEYFRAMES {
        return Ok(());
    }
    let keyframes = end - waiting..end;
    let recent = map.pairs.iter().rev().take_while(|pair| keyframes.contains(&pair.keyframes[1]));
    let pairs: Vec<KeyframePair> =
        recent.filter(|pair| keyframes.contains(&pair.keyframes[0])).cloned().collect();
    let strongest = |pair: &KeyframePair| {
        // The best keypoints are the same in each pair, so their matches make long tracks.
        let mut matches = pair.matches.clone();
        matches.sort_unstable_by_key(|&[first, second]| (first.max(second), first));
        matches.truncate(MAX_MATCHES);
        KeyframePair { matches, ..*pair }
    };
    let scene = scene_of(map, map.latest_camera(), keyframes.map(|keyframe| (keyframe, None)))?;
    let graph = view_graph(scene, pairs.iter().map(strongest));
    let settings = VideoSettings {
        // An earlier map knows the camera better than these few keyframes do.
        fixed_intrinsics: map.given_camera.is_calibrated() || !map.cameras.is_empty(),
        may_change_lens_model: false,
        pixel_scale: map.pixel_scale,
        effort: Effort::Least,
    };
    let mapping = map_video(&graph, Start::Afresh, settings, &AtomicBool::new(false), |_| {})?;
    let Some(model) = mapping.models.first().map(|model| &model.reconstruction) else { return Ok(()) };
    let Some((_, camera, _)) = model.posed_views().next() else { return Ok(()) };
    if model.views().len() < MIN_KEYFRAMES || !model.views().contains_key(&view_id(end - 1)) {
        return Ok(());
    }

    if waiting < MAX_KEYFRAMES && relative_baseline(model).is_none_or(|baseline| baseline < MIN_BASELINE) {
        return Ok(());
    }

    let index = map.cameras.len();
    map.cameras.push(if settings.fixed_intrinsics {
        map.latest_camera().clone()
    } else {
        map.given_camera.with_parameters(camera.parameters())?
    });
    for (id, view) in model.views() {
        map.placements[keyframe_of(*id)] =
            view.camera_from_world.map(|camera_from_world| Placement { map: index, camera_from_world });
    }
    link(map, &pairs);
    adjust_around(map, end - 1)?;
    move_to_origin(map, index, origin);
    Ok(())
}

/// How far the views get from the first, over the median distance of the points.
fn relative_baseline(model: &Reconstruction) -> Option<f64> {
    let centres = || model.posed_views().map(|(_, _, pose)| pose.centre());
    let first = centres().next()?;
    let range = median(model.points().values().map(|point| distance(point.position, first)))?;
    Some(centres().map(|centre| distance(centre, first)).fold(0.0, f64::max) / range)
}

/// Gives the first keyframe of the map `index` the pose and the range of `origin`.
pub fn move_to_origin(map: &mut SparseMap, index: usize, origin: Origin) {
    let placed = |keyframe: usize| {
        Some((map.placement(keyframe).filter(|own| own.map == index)?, map.range(keyframe)?, keyframe))
    };
    let Some((first, range, keyframe)) = (0..map.keyframe_count()).find_map(placed) else { return };
    map.transform(index, &origin.similarity_from(first.camera_from_world, range), index);
    // Without the rounding.
    map.placements[keyframe] = Some(Placement { map: index, camera_from_world: origin.camera_from_world });
}
