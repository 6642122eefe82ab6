//! Saves the loop's state, and goes on from it.
//!
//! A checkpoint is a run of arrays, each after its length in bytes: a `Header`, the poses that are new, the pending frames,
//! the recent frames, the open volume's sources, and then each new or changed keyframe with its depth and confidence. Images,
//! features and costs are left out, since every device makes the same ones again from the frames.

use std::collections::BTreeMap;

use bytemuck::{Pod, Zeroable};
use samesight_base::{Error, Result};
use samesight_device::Device;
use samesight_geometry::{Camera, Pose};
use samesight_vision::image::Image;

use super::keyframe::{Keyframe, SampledKeyframe};
use super::keyframe_map::{FramePose, OpenVolume, PosedFrame};
use super::options::DtamOptions;
use super::pipeline::{Dtam, pending_frame};
use crate::REVISION;
use crate::depth_map::DepthMap;
use crate::frame::Frame;
use crate::stereo::options::{DepthRange, VolumeOptions};
use crate::stereo::volume::CostVolume;
use crate::tracker::{Lost, Tracked};

/// Raised whenever the layout changes.
const FORMAT_VERSION: u32 = 1;

#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
struct Header {
    version: [u32; 2],
    /// The number of the first pose that it holds.
    first_pose: u64,
    current: u32,
    lacks_baseline: u16,
    had_weak_start: u16,
    /// Of the open volume, which has no layers if there is none.
    layers: u32,
    regularised: u32,
    range: [f64; 2],
}

/// A pose with a number and some measures, whose meaning depends on the array.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Entry {
    number: u64,
    rotation: [[f64; 3]; 3],
    translation: [f64; 3],
    measures: [f64; 4],
}

impl Entry {
    fn new(number: usize, Pose { rotation, translation }: Pose, measures: [f64; 4]) -> Self {
        Self { number: number as u64, rotation, translation, measures }
    }

    fn from_frame(frame: &FramePose) -> Self {
        Self::new(frame.number, frame.camera_from_world, [0.0; 4])
    }

    fn to_frame(self) -> FramePose {
        let camera_from_world = Pose { rotation: self.rotation, translation: self.translation };
        FramePose { number: self.number as usize, camera_from_world }
    }

    fn from_outcome(outcome: &Result<Tracked, Lost>) -> Self {
        match *outcome {
            Ok(fit) => {
                Self::new(0, fit.camera_from_world, [fit.overlap, fit.correlation, fit.misfit, fit.gain])
            }
            Err(Lost::OutOfView { overlap }) => Self::new(1, Pose::IDENTITY, [overlap, 0.0, 0.0, 0.0]),
            Err(Lost::Unlike { correlation, misfit }) => {
                Self::new(2, Pose::IDENTITY, [0.0, correlation, misfit, 0.0])
            }
            Err(Lost::NoMap) => Self::new(3, Pose::IDENTITY, [0.0; 4]),
        }
    }

    fn to_outcome(self) -> Result<Tracked, Lost> {
        let [overlap, correlation, misfit, gain] = self.measures;
        let camera_from_world = self.to_frame().camera_from_world;
        match self.number {
            0 => Ok(Tracked { camera_from_world, overlap, correlation, misfit, gain }),
            1 => Err(Lost::OutOfView { overlap }),
            2 => Err(Lost::Unlike { correlation, misfit }),
            _ => Err(Lost::NoMap),
        }
    }
}

fn write<T: Pod>(bytes: &mut Vec<u8>, values: &[T]) {
    bytes.extend((size_of_val(values) as u64).to_le_bytes());
    bytes.extend_from_slice(bytemuck::cast_slice(values));
}

fn read<T: Pod>(bytes: &mut &[u8]) -> Result<Vec<T>> {
    let (length, rest) = bytes.split_first_chunk().ok_or_else(damaged)?;
    let (values, rest) = rest.split_at_checked(u64::from_le_bytes(*length) as usize).ok_or_else(damaged)?;
    *bytes = rest;
    Ok(bytemuck::pod_collect_to_vec(values))
}

fn damaged() -> Error {
    Error::InvalidInput(
        "the checkpoints are damaged or out of order, or of another release or size of frame".into(),
    )
}

/// What a run of checkpoints holds. A later one replaces all but the earlier poses and maps.
#[derive(Default)]
struct SavedState {
    header: Header,
    poses: Vec<Result<Tracked, Lost>>,
    pending: Vec<u64>,
    recent: Vec<Entry>,
    sources: Vec<Entry>,
    /// By their keyframes' numbers.
    maps: BTreeMap<usize, DepthMap>,
}

impl SavedState {
    fn add(&mut self, mut bytes: &[u8], camera: &Camera) -> Result<()> {
        let bytes = &mut bytes;
        self.header = read(bytes)?.pop().ok_or_else(damaged)?;
        if self.header.version != [FORMAT_VERSION, REVISION]
            || self.header.first_pose > self.poses.len() as u64
        {
            return Err(damaged());
        }
        self.poses.truncate(self.header.first_pose as usize);
        self.poses.extend(read(bytes)?.into_iter().map(Entry::to_outcome));
        self.pending = read(bytes)?;
        self.recent = read(bytes)?;
        self.sources = read(bytes)?;
        for entry in read::<Entry>(bytes)? {
            let FramePose { number, camera_from_world } = entry.to_frame();
            let map = DepthMap {
                camera: camera.clone(),
                camera_from_world,
                depth: Image::new(camera.width(), camera.height(), read(bytes)?).map_err(|_| damaged())?,
                confidence: Image::new(camera.width(), camera.height(), read(bytes)?)
                    .map_err(|_| damaged())?,
                at_limits: [entry.measures[0], entry.measures[1]],
            };
            self.maps.insert(number, map);
        }
        Ok(())
    }
}

impl Dtam {
    /// What is new since the last checkpoint, for [`resume`](Self::resume). It holds poses and depth maps, but no images.
    ///
    /// Take one after any frame, but not after a [`push`](Self::push) that failed.
    pub fn checkpoint(&mut self) -> Vec<u8> {
        let map = &mut self.map;
        let mut header = Header {
            version: [FORMAT_VERSION, REVISION],
            first_pose: self.saved_poses as u64,
            current: map.current as u32,
            lacks_baseline: map.lacks_baseline.into(),
            had_weak_start: self.had_weak_start.into(),
            ..Default::default()
        };
        let mut sources = Vec::new();
        if let Some(volume) = &map.volume {
            header.layers = volume.options.layers as u32;
            header.regularised = volume.regularised as u32;
            header.range = [volume.options.range.near(), volume.options.range.far()];
            sources.extend(volume.sources.iter().map(Entry::from_frame));
        }
        let mut keyframes = Vec::new();
        let mut pixels = Vec::new();
        for sampled in map.keyframes.iter_mut().filter(|sampled| !sampled.is_saved) {
            let Keyframe { frame, map, .. } = &sampled.keyframe;
            let [near, far] = map.at_limits;
            keyframes.push(Entry::new(*frame, map.camera_from_world, [near, far, 0.0, 0.0]));
            write(&mut pixels, map.depth.pixels());
            write(&mut pixels, map.confidence.pixels());
            sampled.is_saved = true;
        }
        let mut bytes = Vec::new();
        write(&mut bytes, &[header]);
        write(&mut bytes, &Vec::from_iter(self.poses[self.saved_poses..].iter().map(Entry::from_outcome)));
        write(&mut bytes, &Vec::from_iter(self.initialiser.pending.iter().map(|frame| frame.number as u64)));
        write(&mut bytes, &Vec::from_iter(map.recent.iter().map(|recent| Entry::from_frame(&recent.pose))));
        write(&mut bytes, &sources);
        write(&mut bytes, &keyframes);
        bytes.append(&mut pixels);
        self.saved_poses = self.poses.len();
        bytes
    }

    /// Goes on from all the `checkpoints` of a run, in their order. On any device, the results are those of an unbroken run
    /// with the same camera and options. `load` gives a frame again by its number: it is asked for the keyframes, and for
    /// the few frames that still add to depth or wait for the map.
    pub fn resume<E: From<Error>>(
        device: &Device,
        camera: &Camera,
        options: DtamOptions,
        checkpoints: impl IntoIterator<Item = impl AsRef<[u8]>>,
        mut load: impl FnMut(usize) -> Result<Image<[u8; 3]>, E>,
    ) -> Result<Self, E> {
        let mut dtam = Self::new(device, camera, options)?;
        let mut saved = SavedState::default();
        for checkpoint in checkpoints {
            saved.add(checkpoint.as_ref(), &dtam.map.camera)?;
        }
        let SavedState { header, poses, pending, recent, sources, maps } = saved;
        let count = poses.len();
        dtam.poses = poses;
        dtam.saved_poses = count;
        dtam.had_weak_start = header.had_weak_start != 0;
        dtam.map.lacks_baseline = header.lacks_baseline != 0;
        let mut load = |number: usize| -> Result<_, E> {
            if number >= count {
                return Err(damaged().into());
            }
            Ok(dtam.input.working_image(load(number)?.view())?)
        };
        for number in pending.into_iter().map(|number| number as usize) {
            dtam.initialiser.pending.push_back(pending_frame(&mut dtam.matcher, number, load(number)?)?);
        }
        for (frame, map) in maps {
            let mut sampled = SampledKeyframe::new(Keyframe { frame, image: load(frame)?, map });
            sampled.is_saved = true;
            dtam.map.keyframes.push(sampled);
        }
        if dtam.map.keyframes.is_empty() {
            return Ok(dtam);
        }
        let Keyframe { image, map, .. } =
            &dtam.map.keyframes.get(header.current as usize).ok_or_else(damaged)?.keyframe;
        let mut upload = |entry: Entry| -> Result<_, E> {
            let pose = entry.to_frame();
            Ok(PosedFrame { frame: Frame::new(device, load(pose.number)?.view(), &map.camera)?, pose })
        };
        if header.layers > 0 {
            let range = DepthRange::new(header.range[0], header.range[1])?;
            let options =
                VolumeOptions { range, layers: header.layers as usize, cost: dtam.map.options.cost };
            let costs = CostVolume::new(device, image.view(), &map.camera, map.camera_from_world, &options)?;
            let volume = dtam.map.volume.insert(OpenVolume::new(costs, options, header.regularised as usize));
            for entry in sources {
                volume.add(&upload(entry)?)?;
            }
        }
        dtam.map.recent = recent.into_iter().map(upload).collect::<Result<_, E>>()?;
        dtam.map.track_against(header.current as usize)?;
        Ok(dtam)
    }
}
