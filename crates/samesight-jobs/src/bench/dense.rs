use std::time::Duration;

use samesight::Device;
use samesight::dense::{
    Cost, CostVolume, DepthMap, DepthRange, Frame, RegulariserOptions, Tracker, VolumeOptions,
};
use samesight::geometry::{Camera, CameraModel, Pose};
use samesight::image::Image;
use samesight_synthetic::Scene;

use super::{Bench, Row, timed};
use crate::Result;

/// Of the rendered video: the reference, the frames that are added to its volume, and the one that is tracked.
const REFERENCE: usize = 20;
const ADDED: [usize; 10] = [0, 4, 8, 12, 16, 24, 28, 32, 36, 40];
const TRACKED: usize = 26;
const LAYERS: usize = 64;

struct Video {
    camera: Camera,
    /// Every second frame.
    shots: Vec<(Image<[u8; 3]>, Pose)>,
}

impl Video {
    fn frames(&self, device: &Device) -> Result<Vec<(Frame, Pose)>> {
        let upload = |index: usize| {
            Ok((Frame::new(device, self.shots[index / 2].0.view(), &self.camera)?, self.shots[index / 2].1))
        };
        ADDED.into_iter().map(upload).collect()
    }

    fn volume(&self, device: &Device, cost: Cost) -> Result<CostVolume> {
        let mut options = VolumeOptions::new(DepthRange::new(1.0, 7.0)?);
        let (image, pose) = &self.shots[REFERENCE / 2];
        options.layers = LAYERS;
        options.cost = cost;
        let mut volume = CostVolume::new(device, image.view(), &self.camera, *pose, &options)?;
        self.frames(device)?.iter().try_for_each(|(frame, pose)| volume.add(frame, *pose))?;
        Ok(volume)
    }

    fn map(&self, device: &Device, cost: Cost) -> Result<DepthMap> {
        Ok(self.volume(device, cost)?.regularise(&Default::default())?)
    }
}

impl Bench {
    /// Dense depth and tracking, on a rendered video of this `size`.
    pub fn dense(&self, [width, height]: [usize; 2]) -> Result<Vec<Row>> {
        let scene = Scene::room(0, false);
        let device = &self.device;
        let path = Scene::stroll(41, width, height);
        let shot = |index: usize| {
            let colours = scene.render(&path[index]).with_sensor_noise(index as u64).rgb;
            Ok((Image::new(width, height, colours)?, Pose::from_rows(path[index].camera_from_world)?))
        };
        let camera = Camera::centred(CameraModel::Pinhole, width, height, Some(path[0].focal));
        let video = Video { camera, shots: (0..path.len()).step_by(2).map(shot).collect::<Result<_>>()? };
        let pixels = width * height;
        let size = format!("{width}x{height}x{LAYERS}");
        let row = |id: &str, work: String, time, bytes: usize, correct| Row {
            id: id.into(),
            work,
            time,
            floor: Duration::from_secs_f64(bytes as f64 / self.peak_rates.memory_bytes),
            correct,
        };

        let frames = video.frames(device)?;
        let mut rows = Vec::new();
        for (id, name, cost) in
            [("volume-pixel", "per-pixel", Cost::PerPixel), ("volume-window", "windowed", Cost::Windowed)]
        {
            let mut volume = video.volume(device, cost)?;
            let correct = volume.regularise(&Default::default())? == video.map(&self.reference, cost)?;
            // A volume fills up, and a new one is outside the median.
            let queued = if device.info().id == samesight::DeviceChoice::Cpu || device.info().software {
                1
            } else {
                5
            } * frames.len();
            let (time, ()) = timed(|_| {
                if volume.frames() + queued > CostVolume::MAX_FRAMES {
                    volume = video.volume(device, cost)?;
                }
                frames.iter().cycle().take(queued).try_for_each(|(frame, pose)| volume.add(frame, *pose))?;
                Ok(device.wait()?)
            })?;
            rows.push(row(
                id,
                format!("Add a frame to a {size} volume, {name} cost"),
                time / queued as u32,
                8 * LAYERS * pixels,
                correct,
            ));
        }

        let mut volume = video.volume(device, Cost::Windowed)?;
        let options = RegulariserOptions::default();
        let (time, map) = timed(|_| Ok(volume.regularise(&options)?))?;
        let expected = video.map(&self.reference, Cost::Windowed)?;
        // The whole volume for the start and for the confidence, and the pixels' five words in each step.
        rows.push(row(
            "regularise",
            format!("Regularise a {size} volume"),
            time,
            (8 * LAYERS + 20 * options.steps) * pixels,
            map == expected,
        ));

        let [keyframe, image] = [REFERENCE, TRACKED].map(|index| video.shots[index / 2].0.view());
        let guess = video.shots[TRACKED / 2 - 1].1;
        let ready = |device: &Device| {
            Ok::<_, samesight::Error>((
                Tracker::new(device, keyframe, &map)?,
                Frame::new(device, image, &video.camera)?,
            ))
        };
        let (mut tracker, mut frame) = ready(device)?;
        let (mut other, other_frame) = ready(&self.reference)?;
        let (time, found) =
            timed(|_| Ok(frame.replace(image).and_then(|()| tracker.track(&frame, guess))?))?;
        let mut tracking = row(
            "track",
            format!("Track a {width}x{height} frame, host to host"),
            time,
            32 * pixels,
            found.is_ok() && found == other.track(&other_frame, guess)?,
        );
        tracking.floor += Duration::from_secs_f64(3.0 * pixels as f64 / self.peak_rates.transferred_bytes);
        rows.push(tracking);
        Ok(rows)
    }
}
