//! Matches a new keyframe with earlier ones, and turns the matches into tracks.

use std::cmp::Reverse;

use samesight_base::{Random, Result};
use samesight_geometry::linear::distance;
use samesight_geometry::triangulation::{PosedLens, Triangulator};

use super::features::{FrameFeatures, FrameMatcher};
use super::map::{KeyframePair, KeypointId, Placement, SparseMap};
use super::pose_fit::MAX_ERROR;

/// The partners of a new keyframe: the keyframes so far before it, and those at these ranks among the covisible ones.
/// The later ranks give wide baselines.
const EARLIER: [usize; 2] = [1, 2];
const EARLIER_WITHOUT_POSE: [usize; 4] = [1, 2, 3, 4];
const COVISIBLE_RANKS: [usize; 5] = [0, 1, 2, 4, 7];
/// Covisible keyframes beyond this rank share so little that more matches with them are worth finding.
const WELL_COVISIBLE: usize = 14;
/// A frame is compared with at most so many keyframes from all of the video. Neighbours look alike, and other frames try the
/// others. Each guess at its place adds so many more.
const SAMPLED: usize = 64;
const LIKELY: usize = 16;
/// The matches that the best features of two frames of one place have at least.
const MIN_SIMILARITY: u32 = 10;
/// A new point needs this parallax, in degrees and in pixels.
const MIN_ANGLE: f64 = 0.6;
const MIN_PARALLAX: f64 = 4.0;

/// The verified pairs of a new keyframe.
pub struct NewPairs {
    /// With its neighbours.
    pub near: Vec<KeyframePair>,
    /// With other keyframes that look like it, the most similar first.
    pub similar: Vec<KeyframePair>,
}

/// Matches the last keyframe with its neighbours, and with up to `similar` others. Those round the keyframe `expected` are
/// compared with it in any case.
pub fn match_keyframe(
    map: &SparseMap,
    matcher: &mut FrameMatcher,
    similar: usize,
    expected: Option<usize>,
) -> Result<NewPairs> {
    let new = map.keyframe_count() - 1;
    let covisible = map.covisible(new);
    let mut partners: Vec<usize> =
        COVISIBLE_RANKS.iter().filter_map(|&rank| covisible.get(rank).copied()).collect();
    let ages = if covisible.is_empty() { &EARLIER_WITHOUT_POSE[..] } else { &EARLIER };
    partners.extend(ages.iter().filter_map(|&age| new.checked_sub(age)));
    partners.sort_unstable();
    partners.dedup();
    let near_count = partners.len();

    let is_far = |other: usize| {
        other != new
            && !partners.contains(&other)
            && !covisible.iter().take(WELL_COVISIBLE).any(|&near| near == other)
    };
    let mut likely = nearest_keyframes(map, new, is_far);
    likely.extend(
        expected
            .into_iter()
            .flat_map(|keyframe| keyframe.saturating_sub(LIKELY / 2)..new.min(keyframe + LIKELY / 2)),
    );
    let far = similar_keyframes(map, matcher, map.features(new), new, likely, is_far)?;
    partners.extend(far.into_iter().take(similar));

    let features: Vec<&FrameFeatures> = partners.iter().map(|&partner| map.features(partner)).collect();
    let matches = matcher.verified_matches(&features, map.features(new), map.latest_camera())?;
    let mut pairs = partners
        .into_iter()
        .zip(matches)
        .map(|(partner, matches)| KeyframePair { keyframes: [partner, new], matches });
    let is_verified = |pair: &KeyframePair| !pair.matches.is_empty();
    let near = pairs.by_ref().take(near_count).filter(is_verified).collect();
    Ok(NewPairs { near, similar: pairs.filter(is_verified).collect() })
}

/// Of the keyframes that are `wanted`, those whose poses say that they show the same as `keyframe`.
fn nearest_keyframes(map: &SparseMap, keyframe: usize, is_wanted: impl Fn(usize) -> bool) -> Vec<usize> {
    let Some((own, range)) = map.placement(keyframe).zip(map.range(keyframe)) else { return Vec::new() };
    let target = |placement: Placement| placement.camera_from_world.inverse().apply([0.0, 0.0, range]);
    let miss = |other: usize| {
        Some((
            distance(target(map.placement(other).filter(|other| other.map == own.map)?), target(own)),
            other,
        ))
    };
    let mut misses: Vec<(f64, usize)> =
        (0..keyframe).filter_map(miss).filter(|&(miss, other)| miss < range && is_wanted(other)).collect();
    misses.sort_by(|a, b| a.0.total_cmp(&b.0));
    misses.into_iter().take(LIKELY).map(|(_, other)| other).collect()
}

/// The `wanted` keyframes that look like `frame`, the most similar first. It is compared with the `likely` ones, and with a
/// sample of all that follows from the `seed`.
pub fn similar_keyframes(
    map: &SparseMap,
    matcher: &mut FrameMatcher,
    frame: &FrameFeatures,
    seed: usize,
    likely: Vec<usize>,
    is_wanted: impl Fn(usize) -> bool,
) -> Result<Vec<usize>> {
    let step = map.keyframe_count().div_ceil(SAMPLED).max(1);
    // At random, since an offset that kept pace with the camera would miss a whole second lap.
    let offset = Random::new(seed as u64).below(step);
    let mut compared = likely;
    compared.extend((offset..map.keyframe_count()).step_by(step));
    compared.sort_unstable();
    compared.dedup();
    compared.retain(|&other| is_wanted(other));
    if compared.is_empty() {
        return Ok(compared);
    }
    let features: Vec<&FrameFeatures> = compared.iter().map(|&keyframe| map.features(keyframe)).collect();
    let mut scored: Vec<(u32, usize)> =
        matcher.similarities(&features, frame)?.into_iter().zip(compared).collect();
    scored.retain(|&(similarity, _)| similarity >= MIN_SIMILARITY);
    scored.sort_unstable_by_key(|&(similarity, keyframe)| (Reverse(similarity), keyframe));
    Ok(scored.into_iter().map(|(_, keyframe)| keyframe).collect())
}

/// Makes and extends tracks from those of `pairs` that lie within one map.
pub fn link(map: &mut SparseMap, pairs: &[KeyframePair]) {
    let lenses_of = |pair: &KeyframePair| {
        let [first, second] = pair.keyframes.map(|keyframe| map.placement(keyframe));
        let (first, second) = first.zip(second).filter(|(first, second)| first.map == second.map)?;
        Some([map.lens(first), map.lens(second)])
    };
    let mut posed: Vec<_> = pairs.iter().filter_map(|pair| Some((pair, lenses_of(pair)?))).collect();
    // A point is best made from its widest pair.
    let baseline = |[first, second]: &[PosedLens; 2]| distance(first.centre, second.centre);
    posed.sort_by(|a, b| baseline(&b.1).total_cmp(&baseline(&a.1)));

    let max_error = MAX_ERROR * map.pixel_scale;
    let min_angle = (MIN_PARALLAX * map.pixel_scale / map.latest_camera().focal_length()).to_degrees();
    let mut triangulator = Triangulator::new(max_error / 2.0, min_angle.max(MIN_ANGLE));
    for (pair, lenses) in posed {
        for keypoints in &pair.matches {
            let ids = [0, 1].map(|side| KeypointId::new(pair.keyframes[side], keypoints[side]));
            let pixels = ids.map(|id| map.pixel(id));
            let fits = |point: usize, side: usize| {
                lenses[side].squared_error(map.points[point].position, pixels[side]) < max_error * max_error
            };
            match ids.map(|id| map.point_of(id)) {
                [Some(point), None] if fits(point, 1) => map.observe(point, ids[1]),
                [None, Some(point)] if fits(point, 0) => map.observe(point, ids[0]),
                [Some(first), Some(second)] if first != second && fits(first, 1) && fits(second, 0) => {
                    map.merge_points(first, second);
                }
                [None, None] => {
                    if let [Some(first), Some(second)] = [0, 1].map(|side| lenses[side].ray(pixels[side]))
                        && let Ok(position) = triangulator.intersect(&[first, second])
                    {
                        map.add_point(position, ids);
                    }
                }
                _ => {}
            }
        }
    }
}
