use samesight::Device;
use samesight::dense::{
    Cost, CostVolume, DepthMap, DepthRange, Frame, RegulariserOptions, Tracker, VolumeOptions,
};
use samesight::geometry::{Camera, Pose};
use samesight::image::Image;
use samesight_synthetic::Scene;

use super::harness::{Bench, Row, timed};
use crate::Result;

/// Of the rendered video: the reference, the frames that are added to its volume, and the one that is tracked.
const REFERENCE: usize = 20;
const ADDED: [usize; 10] = [0, 4, 8, 12, 16, 24, 28, 32, 36, 40];
const TRACKED: usize = 26;
const LAYERS: usize = 64;

struct VideoFrame {
    image: Image<[u8; 3]>,
    pose: Pose,
}

struct Video {
    camera: Camera,
    /// Every second one.
    frames: Vec<VideoFrame>,
}

impl Video {
    fn render(width: usize, height: usize) -> Result<Self> {
        let scene = Scene::room(0, false);
        let path = Scene::stroll(41, width, height);
        let mut frames = Vec::new();
        for (index, viewpoint) in path.iter().enumerate().step_by(2) {
            let image =
                Image::new(width, height, scene.render(viewpoint).with_sensor_noise(index as u64).rgb)?;
            frames.push(VideoFrame { image, pose: Pose::from_rows(viewpoint.camera_from_world)? });
        }
        Ok(Self { camera: path[0].camera(), frames })
    }

    fn frame(&self, index: usize) -> &VideoFrame {
        &self.frames[index / 2]
    }

    fn upload(&self, device: &Device, index: usize) -> Result<Frame> {
        Ok(Frame::new(device, self.frame(index).image.view(), &self.camera)?)
    }

    fn volume(&self, device: &Device, cost: Cost) -> Result<CostVolume> {
        let mut options = VolumeOptions::new(DepthRange::new(1.0, 7.0)?);
        options.layers = LAYERS;
        options.cost = cost;
        let VideoFrame { image, pose } = self.frame(REFERENCE);
        let mut volume = CostVolume::new(device, image.view(), &self.camera, *pose, &options)?;
        for index in ADDED {
            volume.add(&self.upload(device, index)?, self.frame(index).pose)?;
        }
        Ok(volume)
    }

    fn map(&self, device: &Device, cost: Cost) -> Result<DepthMap> {
        Ok(self.volume(device, cost)?.regularise(&Default::default())?)
    }
}

impl Bench {
    /// Dense depth and tracking, on a rendered video of this `size`.
    pub fn dense(&self, [width, height]: [usize; 2]) -> Result<Vec<Row>> {
        let video = Video::render(width, height)?;
        let mut rows = vec![
            self.volume_row(&video, Cost::PerPixel, "volume-pixel", "per-pixel")?,
            self.volume_row(&video, Cost::Windowed, "volume-window", "windowed")?,
        ];
        let mut volume = video.volume(&self.device, Cost::Windowed)?;
        let options = RegulariserOptions::default();
        let (time, map) = timed(|_| Ok(volume.regularise(&options)?))?;
        rows.push(Row {
            id: "regularise".into(),
            work: format!("Regularise a {width}x{height}x{LAYERS} volume"),
            time,
            // The whole volume for the start and for the confidence, and the pixels' five words in each step.
            floor: self.memory_floor((8 * LAYERS + 20 * options.steps) * width * height),
            correct: map == video.map(&self.reference, Cost::Windowed)?,
        });
        rows.push(self.tracking_row(&video, &map)?);
        Ok(rows)
    }

    fn volume_row(&self, video: &Video, cost: Cost, id: &str, name: &str) -> Result<Row> {
        let device = &self.device;
        let frames = ADDED.iter().map(|&index| video.upload(device, index)).collect::<Result<Vec<_>>>()?;
        let mut volume = video.volume(device, cost)?;
        let correct = volume.regularise(&Default::default())? == video.map(&self.reference, cost)?;
        let queued = frames.len() * if self.is_hardware_gpu() { 5 } else { 1 };
        let (time, ()) = timed(|_| {
            // A volume fills up. The runs that make a new one are too few to move the median.
            if volume.frames() + queued > CostVolume::MAX_FRAMES {
                volume = video.volume(device, cost)?;
            }
            for (frame, index) in frames.iter().zip(ADDED).cycle().take(queued) {
                volume.add(frame, video.frame(index).pose)?;
            }
            Ok(device.wait()?)
        })?;
        let width = video.camera.width();
        let height = video.camera.height();
        Ok(Row {
            id: id.into(),
            work: format!("Add a frame to a {width}x{height}x{LAYERS} volume, {name} cost"),
            time: time / queued as u32,
            floor: self.memory_floor(8 * LAYERS * width * height),
            correct,
        })
    }

    fn tracking_row(&self, video: &Video, map: &DepthMap) -> Result<Row> {
        let [keyframe, image] = [REFERENCE, TRACKED].map(|index| video.frame(index).image.view());
        let guess = video.frame(TRACKED - 2).pose;
        let expected = Tracker::new(&self.reference, keyframe, map)?
            .track(&video.upload(&self.reference, TRACKED)?, guess)?;
        let mut tracker = Tracker::new(&self.device, keyframe, map)?;
        let mut frame = video.upload(&self.device, TRACKED)?;
        let (time, found) = timed(|_| {
            frame.replace(image)?;
            Ok(tracker.track(&frame, guess)?)
        })?;
        let pixels = image.width() * image.height();
        Ok(Row {
            id: "track".into(),
            work: format!("Track a {}x{} frame, host to host", image.width(), image.height()),
            time,
            floor: self.memory_floor(32 * pixels) + self.transfer_floor(3 * pixels),
            correct: found.is_ok() && found == expected,
        })
    }
}
