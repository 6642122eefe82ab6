//! Takes a video's frames one at a time: it locates each, and makes it a keyframe once the camera has moved enough.

use samesight_base::{Error, Result};
use samesight_device::Device;
use samesight_geometry::{Camera, Pose};
use serde::{Deserialize, Serialize};

use super::features::{FrameFeatures, FrameImage, FrameMatcher};
use super::insertion::{NewPairs, link, match_keyframe, similar_keyframes};
use super::journal::Journal;
use super::locate::{self, Location, MIN_INLIERS};
use super::loops::Loops;
use super::map::{Keyframe, KeypointId, Placement, SparseMap};
use super::motion::Motion;
use super::outcome::{Located, Unlocated};
use super::record::FrameRecord;
use super::start::{Origin, try_start};
use super::window::adjust_around;
use crate::MAX_VIEWS;
use crate::group::longer_side;

/// Thresholds in pixels suit images whose longer side is within these. They grow for larger ones, and shrink for smaller ones,
/// whose features are found at twice their size.
const REFERENCE_SIDES: [f64; 2] = [400.0, 1000.0];
const MIN_PIXEL_SCALE: f64 = 0.5;
/// Keyframes are this far apart: as a fraction of the distance to the points,
const KEYFRAME_SHIFT: f64 = 0.05;
/// or by a turn of this fraction of the image.
const KEYFRAME_TURN: f64 = 0.12;
/// Without poses, they are apart by this parallax, as a fraction of the image.
const KEYFRAME_PARALLAX: f64 = 0.004;
/// A frame with fewer inliers than this becomes a keyframe at that fraction of the distance, to renew the points.
const FEW_INLIERS: usize = 100;
const EARLY_FRACTION: f64 = 0.4;
/// A frame is far from all keyframes if it is far from so many that share the most with it.
const NEAREST_KEYFRAMES: usize = 4;
/// The keyframes that look most like a frame, and are matched with it.
const SIMILAR_KEYFRAMES: usize = 3;
/// Fewer matches between two frames may be chance.
const MIN_MATCHES: usize = 15;
/// A pose is a guess for so many frames after it.
const MAX_GUESS_AGE: usize = 30;

/// Aligns the frame's pixels with those of a keyframe, from a guess at its pose. It is asked when features fail.
pub type AlignFrame<'a> = dyn FnMut(&SparseMap, usize, Pose) -> Result<Option<Located>> + 'a;

/// Follows one camera by its features.
pub struct SparseTracker {
    pub(super) matcher: FrameMatcher,
    pub(super) map: SparseMap,
    pub(super) frames: Journal<FrameRecord>,
    pub(super) state: State,
}

/// What one frame hands to the next.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct State {
    /// The keyframe that frames are matched with first.
    reference: Option<usize>,
    /// The latest frame that had a pose.
    latest: Option<LatestPose>,
    /// The last frame with features, if it was near to becoming a keyframe. It does become one if the next is lost.
    candidate: Option<Candidate>,
    /// Whether a keyframe without a pose has just been added. The next push tries to start a map, to spread the work.
    is_start_due: bool,
    pub loops: Loops,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct LatestPose {
    frame: usize,
    placement: Placement,
    /// That of the frame just before, if it had one in the same world.
    before: Option<Placement>,
    /// The keyframe that it was near.
    keyframe: usize,
}

/// A frame, ready to become a keyframe.
#[derive(Clone, Serialize, Deserialize)]
struct Candidate {
    keyframe: Keyframe,
    placement: Option<Placement>,
    /// Its keypoints that show points, each with its point.
    observations: Vec<(u32, usize)>,
    /// Whether it has neither a pose nor matches with the keyframe before.
    is_isolated: bool,
}

impl SparseTracker {
    /// For the frames of `camera`, which come reduced to `size`. If it is not calibrated, its parameters are found.
    pub fn new(device: &Device, camera: &Camera, size: [usize; 2]) -> Result<Self> {
        let working_side = size[0].max(size[1]) as f64;
        let [shortest, longest] = REFERENCE_SIDES;
        let working_scale = (working_side / working_side.clamp(shortest, longest)).max(MIN_PIXEL_SCALE);
        let pixel_scale = working_scale * longer_side(camera) / working_side;
        Ok(Self {
            matcher: FrameMatcher::new(device, camera, size, pixel_scale)?,
            map: SparseMap::new(camera.clone(), pixel_scale),
            frames: Journal::default(),
            state: State::default(),
        })
    }

    /// The keyframes and points so far.
    pub fn map(&self) -> &SparseMap {
        &self.map
    }

    /// The number of frames so far.
    pub fn frame_count(&self) -> usize {
        self.frames.len()
    }

    /// The frame that is no keyframe, but may still become one.
    pub fn candidate_frame(&self) -> Option<usize> {
        self.state.candidate.as_ref().map(|candidate| candidate.keyframe.frame)
    }

    /// Has the device load its kernels and allocate its memory, on any textured `image`, so that no push waits for that.
    pub fn warm_up(&mut self, image: FrameImage) -> Result<()> {
        self.matcher.warm_up(image)
    }

    /// Takes the next frame.
    pub fn push(&mut self, image: FrameImage, align: &mut AlignFrame) -> Result<Result<Located, Unlocated>> {
        let features = if std::mem::take(&mut self.state.is_start_due) {
            // A start is the longest step of any push, so the extraction does not wait for it.
            let origin = self.origin();
            let mut started = Ok(());
            let features = rayon::in_place_scope(|scope| {
                scope.spawn(|_| started = try_start(&mut self.map, origin));
                self.matcher.extract(image)
            });
            started.and(features)?
        } else {
            self.matcher.extract(image)?
        };
        let has_features = features.len() >= MIN_INLIERS;
        let mut matches = self.reference_matches(&features)?;
        let mut location = self.follow(&features, &matches);
        // Where the keyframe has too little in common with this frame, the last frame may have more.
        let is_failing = location.is_none() && (self.has_map_in_view() || matches.len() < FEW_INLIERS);
        if is_failing && self.is_candidate_useful(&features)? {
            self.promote_candidate()?;
            matches = self.reference_matches(&features)?;
            location = self.follow(&features, &matches);
        }
        if location.is_none() && has_features {
            location = self.relocalise(&features)?;
        }
        if let Some(location) = location {
            return self.add_located(features, location).map(Ok);
        }
        if let Some((keyframe, guess)) = self.guess()
            && let Some(aligned) = align(&self.map, keyframe, guess.camera_from_world)?
        {
            if let Some(location) = locate::from_first_pose(&self.map, keyframe, &features, aligned.placement)
            {
                return self.add_located(features, location).map(Ok);
            }
            self.note_pose(aligned.placement, keyframe);
            self.frames.push(FrameRecord::aligned(&self.map, keyframe, aligned));
            return Ok(Ok(aligned));
        }
        if !has_features {
            self.frames.push(FrameRecord::featureless());
            return Ok(Err(Unlocated::Featureless));
        }
        self.add_unlocated(features, &matches)
    }

    fn has_map_in_view(&self) -> bool {
        self.state.reference.is_some_and(|reference| self.map.placement(reference).is_some())
    }

    /// One that matches nothing before it must match this frame. Otherwise noise would make a keyframe of every frame.
    fn is_candidate_useful(&mut self, features: &FrameFeatures) -> Result<bool> {
        let Some(candidate) = &self.state.candidate else { return Ok(false) };
        Ok(!candidate.is_isolated
            || self.matcher.matches(&[&candidate.keyframe.features], features)?.concat().len() >= MIN_MATCHES)
    }

    fn reference_matches(&mut self, features: &FrameFeatures) -> Result<Vec<[u32; 2]>> {
        let Some(reference) = self.state.reference.filter(|_| features.len() >= MIN_INLIERS) else {
            return Ok(Vec::new());
        };
        Ok(self.matcher.matches(&[self.map.features(reference)], features)?.concat())
    }

    /// Locates a frame near the last one.
    fn follow(&self, features: &FrameFeatures, matches: &[[u32; 2]]) -> Option<Location> {
        locate::from_matches(&self.map, self.state.reference?, features, matches).or_else(|| {
            let (keyframe, guess) = self.guess()?;
            locate::from_guess(&self.map, keyframe, features, guess)
        })
    }

    /// Locates a frame anywhere in any map.
    fn relocalise(&mut self, features: &FrameFeatures) -> Result<Option<Location>> {
        let map = &self.map;
        let mut keyframes =
            similar_keyframes(map, &mut self.matcher, features, self.frames.len(), Vec::new(), |other| {
                map.placement(other).is_some()
            })?;
        keyframes.truncate(SIMILAR_KEYFRAMES);
        let known: Vec<&FrameFeatures> = keyframes.iter().map(|&keyframe| map.features(keyframe)).collect();
        let all_matches = self.matcher.matches(&known, features)?;
        let locations = keyframes
            .iter()
            .zip(all_matches)
            .filter_map(|(&keyframe, matches)| locate::from_matches(map, keyframe, features, &matches));
        Ok(locations.max_by_key(|location| location.inliers.len()))
    }

    /// The keyframe that the latest pose was near, and that pose moved on as from the one before.
    fn guess(&self) -> Option<(usize, Placement)> {
        let LatestPose { frame, placement, before, keyframe } = self.state.latest?;
        let age = self.frames.len() - frame;
        let latest = placement.camera_from_world;
        let moved_on = before
            .filter(|_| age == 1)
            .map_or(latest, |before| latest * before.camera_from_world.inverse() * latest);
        let camera_from_world = Pose::from_rows(moved_on.rows()).ok()?;
        (age <= MAX_GUESS_AGE).then_some((keyframe, Placement { camera_from_world, ..placement }))
    }

    /// For the frame that is about to be recorded.
    fn note_pose(&mut self, placement: Placement, keyframe: usize) {
        let frame = self.frames.len();
        let before = self
            .state
            .latest
            .filter(|latest| latest.frame + 1 == frame && latest.placement.map == placement.map);
        self.state.latest =
            Some(LatestPose { frame, placement, before: before.map(|before| before.placement), keyframe });
    }

    fn add_located(&mut self, features: FrameFeatures, location: Location) -> Result<Located> {
        let Location { mut located, inliers, viewers } = location;
        self.state.reference = Some(viewers[0]);
        self.note_pose(located.placement, viewers[0]);
        let frame = self.frames.push(FrameRecord::located(viewers[0], &features, &inliers));

        let separations = viewers
            .iter()
            .take(NEAREST_KEYFRAMES)
            .map(|&keyframe| self.separation(keyframe, located.placement));
        let separation = separations.fold(f64::INFINITY, f64::min);
        let observations = inliers.iter().map(|found| (found.keypoint, found.point)).collect();
        let candidate = Candidate {
            keyframe: Keyframe { frame, features },
            placement: Some(located.placement),
            observations,
            is_isolated: false,
        };
        self.state.candidate = (separation >= EARLY_FRACTION / 2.0).then_some(candidate);
        if separation >= if inliers.len() < FEW_INLIERS { EARLY_FRACTION } else { 1.0 } {
            self.promote_candidate()?;
            located.placement =
                self.map.placement(self.map.keyframe_count() - 1).unwrap_or(located.placement);
        }
        Ok(located)
    }

    /// How far a pose is from a keyframe's, where one is the distance between keyframes.
    fn separation(&self, keyframe: usize, placement: Placement) -> f64 {
        let Some((own, range)) = self.map.placement(keyframe).zip(self.map.range(keyframe)) else {
            return f64::INFINITY;
        };
        let camera = self.map.camera(own.map);
        let motion = placement.camera_from_world * own.camera_from_world.inverse();
        let turn = motion.angle() * camera.focal_length() / longer_side(camera);
        libm::hypot(motion.distance() / range / KEYFRAME_SHIFT, turn / KEYFRAME_TURN)
    }

    /// Such frames become keyframes too, without poses. A new map starts from them, or the final adjustment places them.
    fn add_unlocated(
        &mut self,
        features: FrameFeatures,
        matches: &[[u32; 2]],
    ) -> Result<Result<Located, Unlocated>> {
        let camera = self.map.latest_camera();
        let motion = self.state.reference.and_then(|reference| {
            Motion::between(camera, &self.map.features(reference).correspondences(&features, matches))
        });
        let separation = motion.filter(|_| matches.len() >= MIN_INLIERS && !self.has_map_in_view()).map_or(
            f64::INFINITY,
            |motion| {
                (motion.parallax / KEYFRAME_PARALLAX).max(motion.flow / KEYFRAME_TURN) / longer_side(camera)
            },
        );
        let frame = self.frames.push(FrameRecord::unlocated(self.state.reference, &features, matches));
        let is_isolated = matches.len() < MIN_MATCHES;
        let candidate = Candidate {
            keyframe: Keyframe { frame, features },
            placement: None,
            observations: Vec::new(),
            is_isolated,
        };
        self.state.candidate = (separation >= EARLY_FRACTION / 2.0).then_some(candidate);
        if separation >= 1.0 && !is_isolated {
            self.promote_candidate()?;
        }
        Ok(Err(if self.map.cameras.is_empty() { Unlocated::NoMap } else { Unlocated::Unmatched }))
    }

    /// Makes the candidate a keyframe, if there is one.
    pub(super) fn promote_candidate(&mut self) -> Result<()> {
        let Some(Candidate { keyframe, placement, observations, .. }) = self.state.candidate.take() else {
            return Ok(());
        };
        if self.map.keyframe_count() >= MAX_VIEWS {
            return Err(Error::InvalidInput(format!(
                "the video needs more than {MAX_VIEWS} keyframes; track it in parts"
            )));
        }
        let frame = keyframe.frame;
        let new = self.map.add_keyframe(keyframe, placement);
        self.state.reference = Some(new);
        for (keypoint, point) in observations {
            self.map.observe(point, KeypointId::new(new, keypoint));
        }
        let NewPairs { mut near, similar } = match_keyframe(
            &self.map,
            &mut self.matcher,
            SIMILAR_KEYFRAMES,
            self.state.loops.expected_keyframe(),
        )?;
        if placement.is_none() {
            near.extend(similar);
            self.map.pairs.extend(near);
            self.state.is_start_due = true;
            return Ok(());
        }
        link(&mut self.map, &near);
        self.map.pairs.extend(near);
        adjust_around(&mut self.map, new)?;
        let has_moved = self.state.loops.close_any(&mut self.map, similar)?;
        if has_moved {
            adjust_around(&mut self.map, new)?;
        }
        if let Some(placement) = self.map.placement(new) {
            let before = self
                .state
                .latest
                .filter(|latest| latest.frame == frame && !has_moved)
                .and_then(|latest| latest.before);
            self.state.latest = Some(LatestPose { frame, placement, before, keyframe: new });
        }
        Ok(())
    }

    /// A later map starts where the camera was last, so that the path goes on about as it would have.
    fn origin(&self) -> Origin {
        let last = |latest: LatestPose| {
            Some(Origin {
                camera_from_world: latest.placement.camera_from_world,
                range: self.map.range(latest.keyframe)?,
            })
        };
        self.state.latest.and_then(last).unwrap_or(Origin::FIRST_CAMERA)
    }
}
