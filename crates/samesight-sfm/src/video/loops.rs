//! Recognises that a new keyframe shows an earlier place, and closes the loop or merges the two maps.
//!
//! A look-alike would bend the whole path. So a loop may only take up as much as the path between can have drifted, and
//! unless that is very little, several keyframes in a row must show it.

use std::collections::BTreeSet;

use samesight_base::Result;
use samesight_geometry::Similarity;
use samesight_geometry::linear::{distance, median};
use serde::{Deserialize, Serialize};

use super::insertion::link;
use super::locate::{self, Location};
use super::map::{KeyframePair, KeypointId, Placement, SparseMap, is_in_view};
use super::pose_graph::{Closure, close};
use super::start::Origin;
use crate::tracks::grid_cell;

const MIN_LOOP_INLIERS: usize = 40;
/// The points that both sides must have, to tell their scales' ratio.
const MIN_COMMON_POINTS: usize = 12;
/// The image is divided into so many cells each way. Of those that should show this many points, this fraction must show any.
const CELLS: usize = 6;
const MIN_EXPECTED: usize = 5;
const MIN_FOUND_FRACTION: f64 = 0.7;
const CONFIRMATIONS: usize = 3;
/// So many keyframes may fail to show a place between two that confirm it.
const MAX_GAP: usize = 1;
/// Drifts, in radians or as fractions of the distance to the points: one that the window's adjustment takes up,
const NEGLIGIBLE_DRIFT: f64 = 0.006;
/// one that needs no confirmation, and by which confirmations may differ,
const SLIGHT_DRIFT: f64 = 0.05;
/// and what each keyframe of a loop may add to that.
const DRIFT_PER_KEYFRAME: f64 = 0.01;
/// A return counts as a loop after this many keyframes.
const MIN_LOOP: usize = 15;

/// The state of the search, and what it has found.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Loops {
    /// Returns to one place that wait for more, in their order.
    unconfirmed: Vec<Revisit>,
    /// The two keyframes of each loop or merger.
    pub closed: Vec<[usize; 2]>,
}

/// A keyframe among the points of an earlier one that it shares none with.
#[derive(Clone, Serialize, Deserialize)]
struct Revisit {
    pair: KeyframePair,
    placement: Placement,
    /// How many times as far those points are as its own.
    scale: f64,
}

impl Loops {
    /// The earlier keyframe that the camera last seemed to have returned to.
    pub fn expected_keyframe(&self) -> Option<usize> {
        Some(self.unconfirmed.last()?.pair.keyframes[0])
    }

    /// Closes a loop if the pairs of the last keyframe with `similar` ones show it. It says whether the map has moved.
    pub fn close_any(&mut self, map: &mut SparseMap, similar: Vec<KeyframePair>) -> Result<bool> {
        let new = map.keyframe_count() - 1;
        let Some(own) = map.placement(new) else { return Ok(false) };
        let mut has_moved = false;
        let mut has_revisit = false;
        for pair in similar {
            let earlier = pair.keyframes[0];
            // Without a pose there is no drift to judge, so the final audit judges.
            if map.placement(earlier).is_none() || map.covisible(new).contains(&earlier) {
                accept(map, pair);
            } else if !has_revisit && let Some((revisit, location)) = Revisit::new(map, pair, own) {
                has_revisit = true;
                has_moved = self.consider(map, revisit, own, &location)?;
            }
        }
        Ok(has_moved)
    }

    fn consider(
        &mut self,
        map: &mut SparseMap,
        revisit: Revisit,
        own: Placement,
        location: &Location,
    ) -> Result<bool> {
        let keyframes @ [earlier, new] = revisit.pair.keyframes;
        let range = revisit.scale * map.range(new).unwrap_or(1.0);
        let is_merger = revisit.placement.map != own.map;
        let drift = if is_merger { f64::INFINITY } else { revisit.drift_from(own, 1.0, range) };
        if !is_merger && drift > SLIGHT_DRIFT + DRIFT_PER_KEYFRAME * (new - earlier) as f64 {
            return Ok(false);
        }
        if !self.unconfirmed.last().is_some_and(|last| last.is_confirmed_by(map, &revisit, own, range)) {
            self.unconfirmed.clear();
        }
        self.unconfirmed.push(revisit.clone());
        if drift > SLIGHT_DRIFT && self.unconfirmed.len() < CONFIRMATIONS {
            return Ok(false);
        }

        if is_merger {
            merge(map, own, &revisit);
        } else if drift > NEGLIGIBLE_DRIFT {
            close(
                map,
                &Closure { earlier, latest: new, placement: revisit.placement, scale: revisit.scale, drift },
            )?;
        }
        for found in &location.inliers {
            let id = KeypointId::new(new, found.keypoint);
            match map.point_of(id) {
                Some(twin) if twin != found.point => map.merge_points(found.point, twin),
                _ => map.observe(found.point, id),
            }
        }
        for Revisit { pair, .. } in self.unconfirmed.drain(..) {
            accept(map, pair);
        }
        if is_merger || new - earlier >= MIN_LOOP {
            self.closed.push(keyframes);
        }
        Ok(drift > NEGLIGIBLE_DRIFT)
    }
}

impl Revisit {
    fn new(map: &SparseMap, pair: KeyframePair, own: Placement) -> Option<(Self, Location)> {
        let [earlier, new] = pair.keyframes;
        let location = locate::from_matches(map, earlier, map.features(new), &pair.matches)?;
        let placement = location.located.placement;
        let range = |placement: Placement, point: usize| {
            distance(placement.camera_from_world.centre(), map.points[point].position)
        };
        let ratios: Vec<f64> = (location.inliers.iter())
            .filter_map(|found| {
                Some(
                    range(placement, found.point)
                        / range(own, map.point_of(KeypointId::new(new, found.keypoint))?),
                )
            })
            .collect();
        let is_firm = location.inliers.len() >= MIN_LOOP_INLIERS
            && ratios.len() >= MIN_COMMON_POINTS
            && is_whole(map, earlier, &location);
        let scale = median(ratios).filter(|scale| is_firm && scale.is_normal())?;
        Some((Self { pair, placement, scale }, location))
    }

    /// How far it is from an expected pose and scale. A turn, a shift and a change of scale move points about alike.
    fn drift_from(&self, expected: Placement, scale: f64, range: f64) -> f64 {
        let difference = self.placement.camera_from_world * expected.camera_from_world.inverse();
        difference.angle().max(difference.distance() / range).max(libm::log(self.scale / scale).abs() / 2.0)
    }

    /// What takes the world in which the keyframe has the pose `own` into that of the earlier keyframe.
    fn similarity_from(&self, own: Placement) -> Similarity {
        // Only the ratio of the two ranges counts.
        Origin { camera_from_world: self.placement.camera_from_world, range: self.scale }
            .similarity_from(own.camera_from_world, 1.0)
    }

    fn is_confirmed_by(&self, map: &SparseMap, next: &Self, next_own: Placement, range: f64) -> bool {
        let keyframe = self.pair.keyframes[1];
        let Some(own) = map.placement(keyframe).filter(|own| own.map == next_own.map) else { return false };
        let camera_from_world = self.similarity_from(own).apply_to_camera(&next_own.camera_from_world);
        next.pair.keyframes[1] <= keyframe + 1 + MAX_GAP
            && next.placement.map == self.placement.map
            && next.drift_from(Placement { camera_from_world, ..self.placement }, self.scale, range)
                < SLIGHT_DRIFT
    }
}

/// Whether a frame has inliers nearly wherever it should see points of the keyframe `earlier`. A look-alike, such as a second
/// poster, lacks its surroundings.
fn is_whole(map: &SparseMap, earlier: usize, location: &Location) -> bool {
    let lens = map.lens(location.located.placement);
    let cell_of = |point: usize| {
        let position =
            Some(map.points[point].position).filter(|&at| is_in_view(&lens, &map.given_camera, at))?;
        grid_cell::<CELLS>(&map.given_camera, lens.project(position)?)
    };
    let mut expected = [0; CELLS * CELLS];
    for cell in map.observations(earlier).filter_map(|(_, point)| cell_of(point)) {
        expected[cell] += 1;
    }
    let found: BTreeSet<usize> = location.inliers.iter().filter_map(|found| cell_of(found.point)).collect();
    let cells = || (0..CELLS * CELLS).filter(|&cell| expected[cell] >= MIN_EXPECTED);
    cells().filter(|cell| found.contains(cell)).count() as f64 >= MIN_FOUND_FRACTION * cells().count() as f64
}

/// The earlier of the two maps keeps its world.
fn merge(map: &mut SparseMap, own: Placement, revisit: &Revisit) {
    let similarity = revisit.similarity_from(own);
    let other = revisit.placement.map;
    if other < own.map {
        map.transform(own.map, &similarity, other);
    } else {
        map.transform(other, &similarity.inverse(), own.map);
    }
}

fn accept(map: &mut SparseMap, pair: KeyframePair) {
    link(map, std::slice::from_ref(&pair));
    map.pairs.push(pair);
}
