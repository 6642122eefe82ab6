//! The mapping half of the loop: which keyframe is tracked against, and when a frame becomes a new one.

use std::collections::VecDeque;

use samesight_base::Result;
use samesight_device::Device;
use samesight_geometry::linear::quantile;
use samesight_geometry::{Camera, Pose};
use samesight_vision::image::{ImageView, Pixel};

use super::keyframe::{Keyframe, SampledKeyframe};
use super::options::DtamOptions;
use crate::colour::to_rgb;
use crate::frame::Frame;
use crate::stereo::options::VolumeOptions;
use crate::stereo::selection::{RayPoint, SourceView, VolumeSizer, depth_range};
use crate::stereo::volume::CostVolume;
use crate::tracker::Tracker;

/// A frame adds to depth if it is this fraction of the median depth away from the last one that did.
const MIN_SPACING: f64 = 0.008;
/// So many of those are kept for the next keyframe, which uses the ones with this view score.
const MAX_RECENT: usize = 16;
const MIN_VIEW_SCORE: f64 = 0.02;

/// A frame's number, and the pose with which it adds to depth.
#[derive(Clone, Copy)]
pub struct FramePose {
    pub number: usize,
    pub camera_from_world: Pose,
}

pub struct PosedFrame {
    pub frame: Frame,
    pub pose: FramePose,
}

/// A new keyframe's volume. It takes the frames that follow, until the camera leaves.
pub struct OpenVolume {
    pub costs: CostVolume,
    pub options: VolumeOptions,
    pub sources: Vec<FramePose>,
    /// How many of the sources the keyframe's map has used.
    pub regularised: usize,
}

impl OpenVolume {
    pub fn new(costs: CostVolume, options: VolumeOptions, regularised: usize) -> Self {
        Self { costs, options, sources: Vec::new(), regularised }
    }

    pub fn add(&mut self, PosedFrame { frame, pose }: &PosedFrame) -> Result<()> {
        self.sources.push(*pose);
        self.costs.add(frame, pose.camera_from_world)
    }
}

pub struct KeyframeMap {
    pub device: Device,
    pub camera: Camera,
    pub options: DtamOptions,
    pub keyframes: Vec<SampledKeyframe>,
    /// The keyframe that frames are tracked against, with its tracker once there is any.
    pub current: usize,
    pub tracker: Option<Tracker>,
    pub volume: Option<OpenVolume>,
    pub recent: VecDeque<PosedFrame>,
    /// Whether the recent frames have just failed to give a keyframe its depth.
    pub lacks_baseline: bool,
    /// A frame whose memory the next one reuses.
    pub spare: Option<Frame>,
}

impl KeyframeMap {
    pub fn new(device: Device, camera: Camera, options: DtamOptions) -> Self {
        Self {
            device,
            camera,
            options,
            keyframes: Vec::new(),
            current: 0,
            tracker: None,
            volume: None,
            recent: VecDeque::new(),
            lacks_baseline: false,
            spare: None,
        }
    }

    pub fn upload<P: Pixel>(&mut self, image: ImageView<P>) -> Result<Frame> {
        let Some(mut frame) = self.spare.take() else { return Frame::new(&self.device, image, &self.camera) };
        frame.replace(image)?;
        Ok(frame)
    }

    /// Lets a tracked frame add to the map.
    pub fn add_frame<P: Pixel>(&mut self, image: ImageView<P>, frame: PosedFrame) -> Result<()> {
        let pose = frame.pose.camera_from_world;
        let min_distance = MIN_SPACING * self.keyframes[self.current].median_depth;
        let distance = |last: &PosedFrame| (pose * last.pose.camera_from_world.inverse()).distance();
        let is_apart = self.recent.back().is_none_or(|last| distance(last) >= min_distance);
        if let Some(volume) = &mut self.volume
            && is_apart
            && volume.sources.len() < CostVolume::MAX_FRAMES
        {
            volume.add(&frame)?;
            if volume.sources.len() >= 2 * volume.regularised {
                self.regularise()?;
            }
        }
        if self.keyframes[self.current].coverage(pose) < self.options.min_coverage {
            if let Some(earlier) = self.best_keyframe(pose) {
                self.switch_to(earlier)?;
            } else if !self.lacks_baseline {
                self.add_keyframe(image, frame.pose, &self.keyframes[self.current].points_from(pose))?;
            }
        }
        if !is_apart {
            self.spare = Some(frame.frame);
            return Ok(());
        }
        if self.recent.len() >= MAX_RECENT {
            self.spare = self.recent.pop_front().map(|oldest| oldest.frame);
        }
        self.recent.push_back(frame);
        self.lacks_baseline = false;
        Ok(())
    }

    /// The keyframe that covers a view best, if it does so with room to spare. Any other would soon be left again.
    fn best_keyframe(&self, camera_from_world: Pose) -> Option<usize> {
        let coverages = self.keyframes.iter().map(|keyframe| keyframe.coverage(camera_from_world));
        let (best, coverage) = coverages.enumerate().max_by(|(_, a), (_, b)| a.total_cmp(b))?;
        (coverage >= (1.0 + 2.0 * self.options.min_coverage) / 3.0).then_some(best)
    }

    /// Makes a keyframe from the recent frames, unless they tell too little of its depth. `points` are in its frame.
    pub fn add_keyframe<P: Pixel>(
        &mut self,
        image: ImageView<P>,
        own: FramePose,
        points: &[RayPoint],
    ) -> Result<()> {
        let pose = own.camera_from_world;
        let mut sources = Vec::new();
        let mut parallax_rates = Vec::new();
        for (index, recent) in self.recent.iter().enumerate() {
            let view = SourceView {
                camera: &self.camera,
                from_reference: recent.pose.camera_from_world * pose.inverse(),
            };
            if view.score(&self.camera, points) > MIN_VIEW_SCORE {
                sources.push(index);
                parallax_rates.extend(view.parallax_rate(points));
            }
        }
        let Some(range) = depth_range(points) else { return Ok(()) };
        let Some(parallax_rate) = quantile(parallax_rates, 0.75) else { return Ok(()) };
        self.regularise()?;
        let DtamOptions { cost, layers, .. } = self.options;
        let sizer = VolumeSizer { cost, layers, pixels: image.width() * image.height(), parallax_rate };
        let map = sizer.widen_until_it_fits(&mut sizer.options(range), |options| {
            // The old volume goes first, to make room.
            self.volume = None;
            let costs = CostVolume::new(&self.device, image, &self.camera, pose, options)?;
            let volume = self.volume.insert(OpenVolume::new(costs, options.clone(), sources.len()));
            for &index in &sources {
                volume.add(&self.recent[index])?;
            }
            volume.costs.regularise(&self.options.regulariser)
        })?;
        let keyframe = SampledKeyframe::new(Keyframe { frame: own.number, image: to_rgb(image), map });
        // What a turn on the spot brings into view has no depth, and tracking against that would go astray unnoticed.
        self.lacks_baseline =
            self.keyframes.get(self.current).is_some_and(|current| keyframe.is_sparser_than(current));
        if self.lacks_baseline {
            self.volume = None;
            return Ok(());
        }
        self.keyframes.push(keyframe);
        self.track_against(self.keyframes.len() - 1)
    }

    /// Leaves the current keyframe for an earlier one.
    pub fn switch_to(&mut self, keyframe: usize) -> Result<()> {
        self.regularise()?;
        self.volume = None;
        self.track_against(keyframe)
    }

    pub fn track_against(&mut self, keyframe: usize) -> Result<()> {
        self.current = keyframe;
        self.tracker = Some(self.tracker_for(keyframe)?);
        Ok(())
    }

    pub fn tracker_for(&self, keyframe: usize) -> Result<Tracker> {
        let Keyframe { image, map, .. } = &self.keyframes[keyframe].keyframe;
        Tracker::new(&self.device, image.view(), map)
    }

    /// Makes the current keyframe's map again, if its volume has new frames.
    pub fn regularise(&mut self) -> Result<()> {
        let Some(volume) = self.volume.as_mut().filter(|volume| volume.sources.len() > volume.regularised)
        else {
            return Ok(());
        };
        volume.regularised = volume.sources.len();
        let map = volume.costs.regularise(&self.options.regulariser)?;
        let Keyframe { frame, image, .. } = &self.keyframes[self.current].keyframe;
        self.keyframes[self.current] =
            SampledKeyframe::new(Keyframe { frame: *frame, image: image.clone(), map });
        self.track_against(self.current)
    }
}
