//! Takes a video's frames: each gets its pose, and the keyframes' pictures are kept for their depth maps.

use std::fmt;

use samesight_base::{Random, Result};
use samesight_device::{Backend, Device};
use samesight_geometry::Camera;
use samesight_sfm::video::{FrameImage, SparseMap, SparseTracker};
use samesight_vision::image::{Image, ImageView, Pixel};

use super::aligner::Aligner;
use super::images::{ColourImage, Images};
use super::keyframe::{DepthMaker, Keyframe, is_covered};
use super::options::DtamOptions;
use crate::colour::to_grey;
use crate::pinhole::check_sides;
use crate::tracker::{Lost, Tracked, outcome};

/// The sources of a live map. It waits for so many keyframes after its own, to have some on each side.
const LIVE_SOURCES: usize = 4;
const LIVE_DELAY: usize = 1;
/// A live map is left to a push that adds no keyframe, unless so many keyframes wait.
const MAX_WAITING: usize = 3;

/// Tracks one moving camera, and maps what it sees.
///
/// It finds its place again after being lost, or else starts a new map. It closes loops, and merges maps that meet.
pub struct Dtam {
    pub(super) device: Device,
    pub(super) camera: Camera,
    pub(super) options: DtamOptions,
    pub(super) tracker: SparseTracker,
    pub(super) aligner: Aligner,
    /// Those of the keyframes, unless only poses are wanted.
    pub(super) images: Images,
    live: Option<LiveMaps>,
    /// Of the last checkpoint, or zero.
    pub(super) checksum: u64,
}

#[derive(Default)]
struct LiveMaps {
    /// The one whose world they are in.
    map: usize,
    keyframes: Vec<Keyframe>,
    /// Their indices in the sparse map.
    chosen: Vec<usize>,
    /// The first keyframe there that has not been considered.
    next: usize,
}

impl Dtam {
    /// For the frames of `camera`, whatever its lens. If it is not calibrated, its focal length and distortion are found.
    pub fn new(device: &Device, camera: &Camera, options: DtamOptions) -> Result<Self> {
        options.check()?;
        check_sides(camera)?;
        let images = Images::new(device, camera, options.max_size);
        let mut dtam = Self {
            device: device.clone(),
            camera: camera.clone(),
            tracker: SparseTracker::new(device, camera, images.size())?,
            aligner: Aligner::new(device, camera, options.max_size),
            images,
            live: (!options.poses_only).then(LiveMaps::default),
            checksum: 0,
            options,
        };
        if matches!(device.backend(), Backend::Gpu(_)) {
            dtam.warm_up()?;
        }
        Ok(dtam)
    }

    /// A GPU loads a kernel when it is first used, which can take a second. No push may wait for that.
    fn warm_up(&mut self) -> Result<()> {
        let [width, height] = self.images.size();
        let block = |x: usize, y: usize| Random::new((y / 8 * width + x / 8) as u64).next_u64() as u8;
        let colour = Image::from_fn(width, height, |x, y| [block(x, y); 3]);
        self.tracker.warm_up(FrameImage { grey: to_grey(colour.view()).view(), colour: colour.view() })?;
        self.aligner.warm_up(&colour, self.options.cost)
    }

    /// Makes no depth maps before [`finish`](Self::finish), for a caller who needs none of [`keyframes`](Self::keyframes).
    /// It changes no result.
    pub fn skip_live_maps(&mut self) {
        self.live = None;
    }

    /// Takes the next frame, and gives its pose as the map has it now. A frame that is lost here, such as one before the map
    /// starts, may still get a pose from [`finish`](Self::finish).
    pub fn push<P: Pixel>(&mut self, image: ImageView<P>) -> Result<Result<Tracked, Lost>> {
        let colour = self.images.working_image(image, &self.camera)?;
        let grey = to_grey(colour.view());
        let frame = self.frames();
        let keyframes_before = self.pose_keyframes();
        let candidate_before = self.tracker.candidate_frame();
        let maps_before = self.tracker.map().map_count();
        let aligner = &mut self.aligner;
        let located = self.tracker.push(
            FrameImage { grey: grey.view(), colour: colour.view() },
            &mut |map, keyframe, guess| {
                aligner.keep(frame, &colour)?;
                let aligned = aligner.align(map, frame, keyframe, guess);
                aligner.images.remove(frame);
                aligned
            },
        );

        // Even after a failure, which may have left a new keyframe.
        let map = self.tracker.map();
        let mut needed: Vec<usize> =
            (keyframes_before..map.keyframe_count()).map(|new| map.frame_of(new)).collect();
        needed.extend(self.tracker.candidate_frame());
        if let Some(spent) = candidate_before.filter(|candidate| !needed.contains(candidate)) {
            self.aligner.images.remove(spent);
            self.images.remove(spent);
        }
        if needed.contains(&frame) {
            self.keep(frame, colour)?;
        }
        let located = located?;
        // Starting a map is work enough for one push.
        if self.tracker.map().map_count() == maps_before {
            self.add_live_map(keyframes_before)?;
        }
        Ok(outcome(located))
    }

    pub(super) fn keep(&mut self, frame: usize, image: ColourImage) -> Result<()> {
        let kept = self.aligner.keep(frame, &image);
        if !self.options.poses_only {
            self.images.keep(frame, image);
        }
        kept
    }

    /// At most one, so that a push takes a bounded time.
    fn add_live_map(&mut self, keyframes_before: usize) -> Result<()> {
        let map: &SparseMap = self.tracker.map();
        let Some(live) = &mut self.live else { return Ok(()) };
        let end = map.keyframe_count().saturating_sub(LIVE_DELAY);
        let is_busy = map.keyframe_count() > keyframes_before && end < live.next + MAX_WAITING;
        // Those that wait for the map to start are about to get poses.
        let Some(latest) = end.checked_sub(1).and_then(|last| map.placement(last)).filter(|_| !is_busy)
        else {
            return Ok(());
        };
        if latest.map != live.map {
            *live = LiveMaps { map: latest.map, ..LiveMaps::default() };
        }
        while live.next < end {
            let keyframe = live.next;
            live.next += 1;
            let Some(placement) = map.placement(keyframe).filter(|own| own.map == live.map) else { continue };
            let pinhole = self.images.pinhole(map.camera(placement.map))?;
            if !is_covered(map, &pinhole, keyframe, &live.chosen, self.options.min_coverage) {
                let mut maker = DepthMaker {
                    device: &self.device,
                    images: &mut self.images,
                    options: &self.options,
                    sources: LIVE_SOURCES,
                    may_widen: false,
                };
                if let Some(made) = maker.make(map, keyframe)? {
                    live.keyframes.push(made);
                    live.chosen.push(keyframe);
                }
                break;
            }
        }
        Ok(())
    }

    /// The number of frames so far.
    pub fn frames(&self) -> usize {
        self.tracker.frame_count()
    }

    /// The number of keyframes in the sparse map so far. Only some of them get a depth map.
    pub fn pose_keyframes(&self) -> usize {
        self.tracker.map().keyframe_count()
    }

    /// The keyframes of the present map that have a depth map so far, each as the world was then. [`finish`](Self::finish) makes
    /// better ones anew.
    pub fn keyframes(&self) -> impl ExactSizeIterator<Item = &Keyframe> {
        self.live.as_ref().map_or(&[][..], |live| &live.keyframes).iter()
    }
}

impl fmt::Debug for Dtam {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Dtam({} frames, {} keyframes)", self.frames(), self.pose_keyframes())
    }
}
