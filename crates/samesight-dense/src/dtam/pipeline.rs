//! The tracking half of the loop: it starts the map, gives each frame its pose, and finds lost frames again.

use std::fmt;

use samesight_base::Result;
use samesight_device::Device;
use samesight_geometry::{Camera, CameraId, Pose, Reconstruction, View, ViewId};
use samesight_sfm::video::{FrameMatcher, Initialiser, PendingFrame, Start};
use samesight_vision::image::{Image, ImageView, Pixel};
use samesight_vision::warp::Warper;

use super::input::Input;
use super::keyframe::Keyframe;
use super::keyframe_map::{FramePose, KeyframeMap, PosedFrame};
use super::options::DtamOptions;
use crate::colour::to_grey;
use crate::frame::Frame;
use crate::pinhole::{check_camera, check_image, image_size, reduced_camera};
use crate::stereo::selection::RayPoint;
use crate::tracker::{Lost, Tracked};

/// A lost frame is compared with the current keyframe and so many others, which take turns.
const OTHER_KEYFRAMES_TRIED: usize = 4;
/// A pose is a guess for so many frames after it.
const MAX_GUESS_AGE: usize = 30;

/// All that a video gave. The world is the first keyframe's camera, and the unit of length is about its median depth.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DtamResult {
    /// The keyframes' camera, and no points. Frame `n` is the view `n + 1`, which is registered if the frame has a pose. A
    /// keyframe's pose is its map's.
    pub model: Reconstruction,
    /// For each frame, how it was tracked or why it was lost.
    pub poses: Vec<Result<Tracked, Lost>>,
    /// In the order of their frames.
    pub keyframes: Vec<Keyframe>,
    /// Whether the map had to start from little parallax, or from a plane that its frames could show in two ways.
    pub had_weak_start: bool,
}

/// Tracks one moving pinhole camera and maps what it sees. It closes no loops, so a long path drifts.
pub struct Dtam {
    pub(super) input: Input,
    pub(super) matcher: FrameMatcher,
    pub(super) initialiser: Initialiser,
    pub(super) map: KeyframeMap,
    pub(super) poses: Vec<Result<Tracked, Lost>>,
    /// How many of the poses are still as a checkpoint holds them.
    pub(super) saved_poses: usize,
    pub(super) had_weak_start: bool,
}

impl Dtam {
    /// For the frames of `camera`.
    pub fn new(device: &Device, camera: &Camera, options: DtamOptions) -> Result<Self> {
        options.check()?;
        check_camera(camera)?;
        let working = reduced_camera(camera, options.max_size)?;
        Ok(Self {
            input: Input {
                camera: camera.clone(),
                reduced: (working != *camera).then(|| image_size(&working)),
                warper: Warper::new(device),
            },
            matcher: FrameMatcher::new(device)?,
            initialiser: Initialiser { camera: working.clone(), pending: Default::default() },
            map: KeyframeMap::new(device.clone(), working, options),
            poses: Vec::new(),
            saved_poses: 0,
            had_weak_start: false,
        })
    }

    /// Takes the next frame. Until the map starts it gives [`Lost::NoMap`]; the last 128 such frames get their poses then.
    pub fn push<P: Pixel>(&mut self, image: ImageView<P>) -> Result<Result<Tracked, Lost>> {
        check_image(image, &self.input.camera)?;
        let number = self.poses.len();
        self.poses.push(Err(Lost::NoMap));
        if self.map.keyframes.is_empty() {
            let next = pending_frame(&mut self.matcher, number, self.input.working_image(image)?)?;
            let start = self.initialiser.push(&mut self.matcher, next)?;
            self.start_map(start)?;
        } else if self.input.reduced.is_some() {
            let image = self.input.working_image(image)?;
            self.track(number, image.view(), None)?;
        } else {
            self.track(number, image, None)?;
        }
        Ok(self.poses[number])
    }

    /// The number of frames so far.
    pub fn frames(&self) -> usize {
        self.poses.len()
    }

    /// The keyframes so far. The current one's depth may still improve.
    pub fn keyframes(&self) -> impl ExactSizeIterator<Item = &Keyframe> {
        self.map.keyframes.iter().map(|sampled| &sampled.keyframe)
    }

    /// Ends the video.
    pub fn finish(mut self) -> Result<DtamResult> {
        let start = self.initialiser.start(&mut self.matcher, true)?;
        self.start_map(start)?;
        self.map.regularise()?;
        let keyframes: Vec<_> = self.map.keyframes.into_iter().map(|sampled| sampled.keyframe).collect();
        let mut poses: Vec<_> = self.poses.iter().map(|pose| Some(pose.ok()?.camera_from_world)).collect();
        for keyframe in &keyframes {
            poses[keyframe.frame] = Some(keyframe.map.camera_from_world);
        }
        let mut model = Reconstruction::default();
        model.add_camera(CameraId(1), self.map.camera)?;
        for (number, pose) in (0..).zip(poses) {
            let mut view = View::new(format!("frame {number}"), CameraId(1), []);
            view.camera_from_world = pose;
            model.add_view(ViewId(number + 1), view)?;
        }
        Ok(DtamResult { model, poses: self.poses, keyframes, had_weak_start: self.had_weak_start })
    }

    /// Makes the first pending frame a keyframe, and then tracks them all.
    fn start_map(&mut self, start: Option<Start>) -> Result<()> {
        let Some(Start { frames, points, is_weak }) = start else { return Ok(()) };
        self.had_weak_start = is_weak;
        for PendingFrame { number, image, camera_from_world, .. } in &frames[1..] {
            if let Some(camera_from_world) = *camera_from_world {
                let frame = self.map.upload(image.view())?;
                self.map
                    .recent
                    .push_back(PosedFrame { frame, pose: FramePose { number: *number, camera_from_world } });
            }
        }
        let first = FramePose { number: frames[0].number, camera_from_world: Pose::IDENTITY };
        let points: Vec<_> = points.into_iter().map(RayPoint::new).collect();
        self.map.add_keyframe(frames[0].image.view(), first, &points)?;
        self.map.recent.clear();
        for frame in frames {
            self.track(frame.number, frame.image.view(), frame.camera_from_world)?;
        }
        Ok(())
    }

    /// The last pose, moved on as from the one before; and the last pose as it is.
    fn guesses(&self, number: usize) -> [Option<Pose>; 2] {
        let pose = |age: usize| Some(self.poses[number.checked_sub(age)?].ok()?.camera_from_world);
        // Making the rotation exact again keeps rounding from growing with every product.
        let moved_on =
            |(last, before): (Pose, Pose)| Pose::from_rows((last * before.inverse() * last).rows()).ok();
        [pose(1).zip(pose(2)).and_then(moved_on), (1..=MAX_GUESS_AGE).find_map(pose)]
    }

    fn track<P: Pixel>(&mut self, number: usize, image: ImageView<P>, hint: Option<Pose>) -> Result<()> {
        let frame = self.map.upload(image)?;
        let guesses = self.guesses(number);
        let Some(tracker) = &mut self.map.tracker else { return Ok(()) };
        let mut outcome = Err(Lost::OutOfView { overlap: 0.0 });
        for guess in hint.into_iter().chain(guesses.into_iter().flatten()) {
            if outcome.is_err() {
                outcome = tracker.track(&frame, guess)?;
            }
        }
        if outcome.is_err()
            && let Some(tracked) = self.relocalise(number, image, &frame)?
        {
            outcome = Ok(tracked);
        }
        self.poses[number] = outcome;
        self.saved_poses = self.saved_poses.min(number);
        let Ok(Tracked { camera_from_world, .. }) = outcome else {
            self.map.spare = Some(frame);
            return Ok(());
        };
        self.map.add_frame(image, PosedFrame { frame, pose: FramePose { number, camera_from_world } })
    }

    fn relocalise<P: Pixel>(
        &mut self,
        number: usize,
        image: ImageView<P>,
        frame: &Frame,
    ) -> Result<Option<Tracked>> {
        let features = self.matcher.extract(to_grey(image).view())?;
        let count = self.map.keyframes.len();
        let current = self.map.current;
        let others = (0..OTHER_KEYFRAMES_TRIED.min(count))
            .map(|offset| (number * OTHER_KEYFRAMES_TRIED + offset) % count);
        for keyframe in [current].into_iter().chain(others.filter(|&other| other != current)) {
            if let Some(guess) = self.map.keyframes[keyframe].relocalise(&mut self.matcher, &features)?
                && let Ok(tracked) = self.map.tracker_for(keyframe)?.track(frame, guess)?
            {
                if keyframe != current {
                    self.map.switch_to(keyframe)?;
                }
                return Ok(Some(tracked));
            }
        }
        Ok(None)
    }
}

pub fn pending_frame(
    matcher: &mut FrameMatcher,
    number: usize,
    image: Image<[u8; 3]>,
) -> Result<PendingFrame> {
    let features = matcher.extract(to_grey(image.view()).view())?;
    Ok(PendingFrame { number, image, features, camera_from_world: None })
}

impl fmt::Debug for Dtam {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Dtam({} frames, {} keyframes)", self.frames(), self.keyframes().len())
    }
}
