//! The whole loop: it starts from features, tracks each frame against a keyframe, and adds keyframes as their coverage falls.

mod bundle;
mod keyframe;
mod options;
mod start;

use std::collections::VecDeque;
use std::fmt;

use crate::depth_map::quantile;
use crate::frame::layout::colour_of;
use crate::frame::{check_camera, check_image};
use crate::sparse::Describer;
use crate::stereo::selection::source_view::{Other, Point, Recipe, range_of};
use crate::{CostVolume, Frame, Lost, Tracked, Tracker};
pub use keyframe::Keyframe;
use keyframe::Known;
pub use options::DtamOptions;
use samesight_base::Result;
use samesight_device::Device;
use samesight_geometry::{Camera, Pose};
use samesight_vision::image::{Image, ImageView, Pixel};
use start::{Start, Starter, Waiting};

/// Frames count towards depth when they are this share of it apart, and so many are kept for the next keyframe.
const SPACING: f64 = 0.008;
const MOST_RECENT: usize = 16;
const LEAST_WORTH: f64 = 0.02;
/// A lost frame is compared with the current keyframe and so many others, which take turns.
const OTHERS_TRIED: usize = 4;

/// All that a video gave. The world is the first keyframe's camera, and the unit of length is about its median depth.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reconstruction {
    /// For each frame.
    pub poses: Vec<Result<Tracked, Lost>>,
    /// In the order of their frames.
    pub keyframes: Vec<Keyframe>,
    /// Whether the map had to start from little parallax, or from a plane that its frames could show in two ways.
    pub had_weak_start: bool,
}

/// The keyframe that frames are tracked against.
struct Current {
    index: usize,
    tracker: Tracker,
    /// It takes the frames that follow a new keyframe, until the camera leaves. With it, its frames at the last regularising.
    volume: Option<(CostVolume, usize)>,
}

/// Tracks one moving pinhole camera and maps what it sees. It closes no loops, so a long path drifts.
pub struct Dtam {
    device: Device,
    camera: Camera,
    options: DtamOptions,
    describer: Describer,
    starter: Starter,
    poses: Vec<Result<Tracked, Lost>>,
    known: Vec<Known>,
    current: Option<Current>,
    recent: VecDeque<(Frame, Pose)>,
    spare: Option<Frame>,
    /// Whether the recent frames have just failed to give a keyframe its depth.
    are_too_few: bool,
    had_weak_start: bool,
}

impl Dtam {
    /// For the frames of `camera`.
    pub fn new(device: &Device, camera: &Camera, options: DtamOptions) -> Result<Self> {
        check_camera(camera)?;
        options.check()?;
        let (starter, poses, known, current, recent, spare) = Default::default();
        let describer = Describer::new(device)?;
        let device = device.clone();
        let camera = camera.clone();
        Ok(Self {
            device,
            camera,
            options,
            describer,
            starter,
            poses,
            known,
            current,
            recent,
            spare,
            are_too_few: false,
            had_weak_start: false,
        })
    }

    /// Takes the next frame. Until the map starts it gives [`Lost::NoMap`]; the last 128 such frames get their poses then.
    pub fn push<P: Pixel>(&mut self, image: ImageView<P>) -> Result<Result<Tracked, Lost>> {
        check_image(image, &self.camera)?;
        let index = self.poses.len();
        self.poses.push(Err(Lost::NoMap));
        if self.current.is_some() {
            self.follow(index, image, None)?;
        } else if let Some(next) = Waiting::new(&mut self.describer, &self.camera, index, colours(image)?)? {
            self.wait(next)?;
        }
        Ok(self.poses[index])
    }

    /// The keyframes so far. The current one's depth may still improve.
    pub fn keyframes(&self) -> impl ExactSizeIterator<Item = &Keyframe> {
        self.known.iter().map(|known| &known.keyframe)
    }

    /// Ends the video.
    pub fn finish(mut self) -> Result<Reconstruction> {
        if self.current.is_none() {
            self.start(true)?;
        }
        self.refresh()?;
        Ok(Reconstruction {
            poses: self.poses,
            had_weak_start: self.had_weak_start,
            keyframes: self.known.into_iter().map(|known| known.keyframe).collect(),
        })
    }

    fn wait(&mut self, next: Waiting) -> Result<()> {
        let mut is_spent = self.starter.is_spent(&mut self.describer, &next)?;
        if is_spent {
            self.start(true)?;
        }
        if self.current.is_some() {
            return self.follow(next.frame, next.image.view(), None);
        }
        while is_spent {
            self.starter.waiting.pop_front();
            is_spent = self.starter.is_spent(&mut self.describer, &next)?;
        }
        self.starter.waiting.push_back(next);
        self.start(false)
    }

    fn start(&mut self, last_chance: bool) -> Result<()> {
        let Some(Start { points, poses }) =
            self.starter.attempt(&mut self.describer, &self.camera, last_chance)?
        else {
            return Ok(());
        };
        self.had_weak_start = last_chance;
        let waiting = std::mem::take(&mut self.starter.waiting);
        for &(place, pose) in &poses {
            self.recent
                .push_back((Frame::new(&self.device, waiting[place].image.view(), &self.camera)?, pose));
        }
        self.add_keyframe(waiting[0].frame, waiting[0].image.view(), Pose::IDENTITY, &points)?;
        self.recent.clear();
        for (place, frame) in waiting.iter().enumerate() {
            let known = poses.iter().find(|pose| pose.0 == place).map(|pose| pose.1);
            self.follow(frame.frame, frame.image.view(), known.or((place == 0).then_some(Pose::IDENTITY)))?;
        }
        Ok(())
    }

    /// The last pose, moved on as from the one before; and the last pose as it is.
    fn guesses(&self, index: usize) -> Vec<Pose> {
        let pose = |back: usize| Some(self.poses[index.checked_sub(back)?].ok()?.camera_from_world);
        // Rounding would otherwise grow with every product.
        let onward = pose(1)
            .zip(pose(2))
            .and_then(|(last, before)| Pose::from_rows((last * before.inverse() * last).rows()).ok());
        onward.into_iter().chain((1..=30).find_map(pose)).collect()
    }

    fn follow<P: Pixel>(&mut self, index: usize, image: ImageView<P>, hint: Option<Pose>) -> Result<()> {
        let frame = match self.spare.take() {
            Some(mut frame) => frame.replace(image).map(|()| frame)?,
            None => Frame::new(&self.device, image, &self.camera)?,
        };
        let guesses: Vec<_> = hint.into_iter().chain(self.guesses(index)).collect();
        let Some(current) = &mut self.current else { return Ok(()) };
        let mut outcome = Err(Lost::OutOfView { overlap: 0.0 });
        for guess in guesses {
            if outcome.is_err() {
                outcome = current.tracker.track(&frame, guess)?;
            }
        }
        if outcome.is_err() {
            outcome = self.recover(index, image, &frame)?.ok_or(()).or(outcome);
        }
        self.poses[index] = outcome;
        match outcome {
            Ok(tracked) => self.map(index, image, frame, tracked.camera_from_world),
            Err(_) => {
                self.spare = Some(frame);
                Ok(())
            }
        }
    }

    fn recover<P: Pixel>(
        &mut self,
        index: usize,
        image: ImageView<P>,
        frame: &Frame,
    ) -> Result<Option<Tracked>> {
        let features = self.describer.describe(image, &self.camera)?;
        let count = self.known.len();
        let own = self.current.as_ref().map_or(0, |current| current.index);
        let others = (0..OTHERS_TRIED.min(count))
            .map(|turn| (index * OTHERS_TRIED + turn) % count)
            .filter(|&other| other != own);
        for candidate in [own].into_iter().chain(others) {
            let known = &mut self.known[candidate];
            let Some(guess) = known.recognise(&mut self.describer, &features)? else { continue };
            if let Ok(tracked) = Tracker::new(&self.device, known.keyframe.image.view(), &known.keyframe.map)?
                .track(frame, guess)?
            {
                if candidate != own {
                    self.switch(candidate, None)?;
                }
                return Ok(Some(tracked));
            }
        }
        Ok(None)
    }

    /// Lets a tracked frame add to the map.
    fn map<P: Pixel>(&mut self, index: usize, image: ImageView<P>, frame: Frame, pose: Pose) -> Result<()> {
        let Some(current) = &mut self.current else { return Ok(()) };
        let own = current.index;
        let is_apart = self
            .recent
            .back()
            .is_none_or(|last| (pose * last.1.inverse()).distance() >= SPACING * self.known[own].depth);
        if let Some((volume, used)) =
            current.volume.as_mut().filter(|(volume, _)| is_apart && volume.frames() < CostVolume::MAX_FRAMES)
        {
            volume.add(&frame, pose)?;
            if volume.frames() >= 2 * *used {
                self.refresh()?;
            }
        }
        if self.known[own].coverage(pose) < self.options.min_coverage {
            // One that barely does would soon be left again.
            let enough = (1.0 + 2.0 * self.options.min_coverage) / 3.0;
            let coverages = self.known.iter().map(|known| known.coverage(pose)).enumerate();
            match coverages.filter(|found| found.1 >= enough).max_by(|a, b| a.1.total_cmp(&b.1)) {
                Some((earlier, _)) => self.switch(earlier, None)?,
                None if self.are_too_few => {}
                None => self.add_keyframe(index, image, pose, &self.known[own].points_from(pose))?,
            }
        }
        if is_apart {
            self.spare = if self.recent.len() == MOST_RECENT {
                self.recent.pop_front().map(|oldest| oldest.0)
            } else {
                None
            };
            self.recent.push_back((frame, pose));
            self.are_too_few = false;
        } else {
            self.spare = Some(frame);
        }
        Ok(())
    }

    /// Makes a keyframe from the recent frames, unless they tell too little of its depth.
    fn add_keyframe<P: Pixel>(
        &mut self,
        frame: usize,
        image: ImageView<P>,
        pose: Pose,
        points: &[Point],
    ) -> Result<()> {
        let other = |theirs: Pose| Other { camera: &self.camera, from_reference: theirs * pose.inverse() };
        let useful: Vec<_> = (0..self.recent.len())
            .filter(|&at| other(self.recent[at].1).worth(&self.camera, points) > LEAST_WORTH)
            .collect();
        let leverage = quantile(
            &mut useful
                .iter()
                .filter_map(|&at| other(self.recent[at].1).leverage(points))
                .collect::<Vec<_>>(),
            0.75,
        );
        let Some((range, leverage)) = range_of(points).zip(leverage) else { return Ok(()) };
        // The old volume goes first, to make room.
        self.refresh()?;
        self.current.iter_mut().for_each(|current| current.volume = None);
        let DtamOptions { cost, layers, .. } = self.options;
        let recipe = Recipe { cost, layers, pixels: image.width() * image.height(), leverage };
        let (map, volume, _) = recipe.widening(range, |options| {
            let mut volume = CostVolume::new(&self.device, image, &self.camera, pose, options)?;
            useful.iter().try_for_each(|&at| volume.add(&self.recent[at].0, self.recent[at].1))?;
            Ok::<_, samesight_base::Error>((volume.regularise(&self.options.regulariser)?, volume))
        })?;
        let known = Known::new(Keyframe { frame, image: colours(image)?, map });
        // What a turn on the spot brings into view has no depth, and tracking against that would go astray unnoticed.
        self.are_too_few =
            self.current.as_ref().is_some_and(|current| known.is_sparser_than(&self.known[current.index]));
        if self.are_too_few {
            return Ok(());
        }
        self.known.push(known);
        self.switch(self.known.len() - 1, Some((volume, useful.len())))
    }

    fn switch(&mut self, index: usize, volume: Option<(CostVolume, usize)>) -> Result<()> {
        self.refresh()?;
        let Keyframe { image, map, .. } = &self.known[index].keyframe;
        self.current =
            Some(Current { index, tracker: Tracker::new(&self.device, image.view(), map)?, volume });
        Ok(())
    }

    /// Regularises the current keyframe again, if its volume has new frames.
    fn refresh(&mut self) -> Result<()> {
        if let Some(Current { index, tracker, volume: Some((volume, used)) }) = &mut self.current
            && volume.frames() > *used
        {
            let Keyframe { frame, image, .. } = &self.known[*index].keyframe;
            let map = volume.regularise(&self.options.regulariser)?;
            *tracker = Tracker::new(&self.device, image.view(), &map)?;
            *used = volume.frames();
            self.known[*index] = Known::new(Keyframe { frame: *frame, image: image.clone(), map });
        }
        Ok(())
    }
}

fn colours<P: Pixel>(image: ImageView<P>) -> Result<Image<[u8; 3]>> {
    Image::new(image.width(), image.height(), image.rows().flatten().map(colour_of).collect())
}

impl fmt::Debug for Dtam {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Dtam({} frames, {} keyframes)", self.poses.len(), self.known.len())
    }
}
