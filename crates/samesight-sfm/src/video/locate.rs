//! Finds a frame's pose in the map, and says how well it fits.

use super::features::FrameFeatures;
use super::map::{KeypointId, Placement, SparseMap, is_in_view};
use super::outcome::{Fit, Located};
use super::pose_fit::PoseFit;
use super::search::{PointMatch, search};

/// The inliers of a first pose, and of one that stands.
const MIN_FIRST_INLIERS: usize = 12;
pub const MIN_INLIERS: usize = 30;
/// In pixels: how far from its projection a point is looked for, once there is a first pose.
const RADIUS: f64 = 5.0;
/// The same from a guess, as a fraction of the image's width.
const GUESS_RADIUS: f64 = 0.04;

/// A frame's pose, and what supports it.
#[derive(Clone, Debug)]
pub struct Location {
    pub located: Located,
    pub inliers: Vec<PointMatch>,
    /// The keyframes that show those points, those with the most first.
    pub viewers: Vec<usize>,
}

/// From the frame's `matches` with one keyframe, wherever it is.
pub fn from_matches(
    map: &SparseMap,
    keyframe: usize,
    frame: &FrameFeatures,
    matches: &[[u32; 2]],
) -> Option<Location> {
    let pixel_and_point =
        |&[known, own]: &[u32; 2]| Some((frame.pixel(own), map.point_of(KeypointId::new(keyframe, known))?));
    let fit = PoseFit::new(map, map.placement(keyframe)?.map, matches.iter().filter_map(pixel_and_point));
    from_first_pose(map, keyframe, frame, fit.search(MIN_FIRST_INLIERS)?)
}

/// From a `guess` at its pose. That tells apart features which look alike, as on a tiled floor.
pub fn from_guess(
    map: &SparseMap,
    keyframe: usize,
    frame: &FrameFeatures,
    guess: Placement,
) -> Option<Location> {
    let matches = search(map, keyframe, frame, guess, GUESS_RADIUS * map.given_camera.width() as f64);
    from_first_pose(
        map,
        keyframe,
        frame,
        fit_of(map, guess.map, frame, &matches).search(2 * MIN_FIRST_INLIERS)?,
    )
}

/// From a pose that is right to a few pixels.
pub fn from_first_pose(
    map: &SparseMap,
    keyframe: usize,
    frame: &FrameFeatures,
    first: Placement,
) -> Option<Location> {
    let matches = search(map, keyframe, frame, first, RADIUS * map.pixel_scale);
    let (placement, errors) = fit_of(map, first.map, frame, &matches).refine(first, MIN_INLIERS)?;
    let (inliers, errors): (Vec<PointMatch>, Vec<f64>) =
        matches.into_iter().zip(errors).filter_map(|(found, error)| Some((found, error?))).unzip();
    let viewers = map.viewers(inliers.iter().map(|found| found.point));
    let supports = inliers.iter().zip(errors).map(|(found, error)| Support {
        known: found.known,
        grey: frame.greys[found.keypoint as usize],
        error,
    });
    let fit = assess(map, viewers[0], placement, supports);
    Some(Location { located: Located { placement, fit }, inliers, viewers })
}

fn fit_of<'a>(
    map: &'a SparseMap,
    index: usize,
    frame: &FrameFeatures,
    matches: &[PointMatch],
) -> PoseFit<'a> {
    PoseFit::new(map, index, matches.iter().map(|found| (frame.pixel(found.keypoint), found.point)))
}

/// An inlier of a frame.
pub struct Support {
    /// The keyframe's keypoint that it matches.
    pub known: KeypointId,
    pub grey: u8,
    /// In pixels.
    pub error: f64,
}

/// How well a frame fits the map, near `keyframe`.
pub fn assess(
    map: &SparseMap,
    keyframe: usize,
    placement: Placement,
    supports: impl Iterator<Item = Support>,
) -> Fit {
    let mut sums = [0.0; 7];
    for Support { known, grey, error } in supports {
        let theirs = f64::from(map.features(known.keyframe as usize).greys[known.keypoint as usize]);
        let own = f64::from(grey);
        let terms = [1.0, error, theirs, own, theirs * theirs, own * own, theirs * own];
        sums = std::array::from_fn(|slot| sums[slot] + terms[slot]);
    }
    let [count, errors, theirs, own, their_squares, own_squares, products] = sums;
    let their_variance = (count * their_squares - theirs * theirs).max(1.0);
    let own_variance = (count * own_squares - own * own).max(1.0);

    let lens = map.lens(placement);
    let points = map.sampled_points(keyframe);
    let in_view = points.iter().filter(|&&point| is_in_view(&lens, &map.given_camera, point)).count();
    Fit {
        inliers: count as usize,
        overlap: in_view as f64 / points.len().max(1) as f64,
        correlation: (count * products - theirs * own) / (their_variance * own_variance).sqrt(),
        misfit: errors / count.max(1.0),
        gain: (own_variance / their_variance).sqrt(),
    }
}

/// A keyframe as a located frame, if it has a pose.
pub fn keyframe(map: &SparseMap, keyframe: usize) -> Option<Located> {
    let placement = map.placement(keyframe)?;
    let lens = map.lens(placement);
    let support = |(id, point): (KeypointId, usize)| {
        let point = &map.points[point];
        Some(Support {
            known: *point.track.iter().find(|&&other| other != id)?,
            grey: map.features(keyframe).greys[id.keypoint as usize],
            error: lens.squared_error(point.position, map.pixel(id)).sqrt(),
        })
    };
    let supports = map.observations(keyframe).filter_map(support);
    Some(Located { placement, fit: assess(map, keyframe, placement, supports) })
}
