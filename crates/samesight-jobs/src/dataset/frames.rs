//! The frames of one camera in their order, from a folder or from a video file.

use std::path::Path;
use std::sync::atomic::AtomicBool;

use samesight::geometry::Camera;
use samesight_io::Timestamp;
use samesight_io::photo::{read_image, read_size};
use samesight_io::video::{Frames, Video, VideoFrame, frame_name, is_video};

use super::cameras::{image_size, unknown_camera};
use super::colour::{BitDepth, ColourImage, read_colour};
use super::lens::LensOptions;
use super::listing::folder_name;
use super::loader::require_size;
use super::open::open_frame_folder;
use super::options::InputOptions;
use super::views::{Capture, Dataset};
use crate::error::{Error, Result};
use crate::runtime::{Runtime, check_stop};

/// Frames are known by their indices, from 0.
pub(crate) struct FrameSource {
    /// A video file is its only view.
    pub dataset: Dataset,
    /// Of all frames. It is uncalibrated if it is a guess.
    pub camera: Camera,
    video: Option<Video>,
    /// The view that gave the size.
    typical: usize,
}

impl FrameSource {
    pub fn open(path: &Path, input: &InputOptions, lens: &LensOptions, runtime: &Runtime) -> Result<Self> {
        if is_video(path) {
            if input.images.is_some() {
                return Err(Error::unsuitable(
                    path,
                    "a video file holds its own frames, so leave --images out",
                ));
            }
            let video = Video::open(path)?;
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let file = Capture::new(&name, path.into(), &unknown_camera());
            let camera = file.video_camera(video.size(), input, lens)?;
            let mut dataset = Dataset::new(path, Vec::new());
            dataset.views.push(file);
            dataset.check_shown_camera(&camera, video.stored_size())?;
            dataset.tell_warnings(runtime);
            return Ok(Self { dataset, camera, video: Some(video), typical: 0 });
        }
        let dataset = open_frame_folder(path, input, lens, runtime)?;
        let size_of = |view: usize| read_size(&dataset.views[view].image).map(|size| (view, size));
        // A stray picture sorts first or last, and any frame may be damaged.
        let middle = dataset.views.len() / 2;
        let readable = (middle..dataset.views.len()).chain(0..middle).find_map(|view| size_of(view).ok());
        let (typical, size) = readable.map_or_else(|| size_of(0), Ok)?;
        let camera = dataset.views[typical].video_camera(size, input, lens)?;
        Ok(Self { dataset, camera, video: None, typical })
    }

    pub fn is_video(&self) -> bool {
        self.video.is_some()
    }

    /// The number of frames. A video may turn out to have another.
    pub fn expected_count(&self) -> usize {
        match &self.video {
            Some(video) => video.frame_count_hint().unwrap_or_default(),
            None => self.dataset.views.len(),
        }
    }

    /// The name of the file or the folder, without the folders above it.
    pub fn title(&self) -> String {
        if self.is_video() { self.dataset.views[0].name.clone() } else { folder_name(&self.dataset.path) }
    }

    pub fn name(&self, frame: usize) -> String {
        if self.is_video() { frame_name(frame) } else { self.dataset.views[frame].name.clone() }
    }

    /// From the first frame on. A frame that is not given to a [`Decoder`] costs little.
    pub fn reader(&self) -> Result<FrameReader> {
        Ok(match &self.video {
            Some(video) => FrameReader { video: Some(video.frames()?), times: Vec::new(), next: 0 },
            None => FrameReader { video: None, times: self.dataset.times(), next: 0 },
        })
    }

    /// It may have to read all frames of 16 bits.
    pub fn decoder(&self, stop: &AtomicBool) -> Result<Decoder<'_>> {
        let views = &self.dataset.views;
        let has_16_bits = |image| BitDepth::of_image(&image).is_some();
        // Of a damaged frame, only the header may have been read.
        let mut readable = views[self.typical..].iter().filter_map(|view| read_image(&view.image).ok());
        let mut depth = BitDepth::FULL;
        if !self.is_video() && readable.next().is_none_or(has_16_bits) {
            let files: Vec<_> = views.iter().map(|view| view.image.as_path()).collect();
            depth = BitDepth::of_sequence(&files, stop)?;
        }
        Ok(Decoder { source: self, depth })
    }
}

/// A frame whose pixels are not in colour yet, or still in their file.
pub(crate) struct RawFrame {
    pub index: usize,
    planes: Option<VideoFrame>,
}

pub(crate) struct FrameReader {
    video: Option<Frames>,
    /// Of a folder's frames, or of those that a video has given so far.
    times: Vec<Timestamp>,
    next: usize,
}

impl FrameReader {
    /// The number of frames that it has given.
    pub fn next_index(&self) -> usize {
        self.next
    }

    /// Passes over the frames before the one that an earlier pass over `source` had at `index`.
    pub fn advance_to(&mut self, index: usize, source: &FrameSource, stop: &AtomicBool) -> Result<RawFrame> {
        for frame in self {
            check_stop(stop)?;
            let frame = frame?;
            if frame.index == index {
                return Ok(frame);
            }
        }
        Err(Error::unsuitable(&source.dataset.path, "it has fewer frames than when it was read before"))
    }

    /// After its last frame: the times of all, and what was wrong with a video.
    pub fn finish(self) -> (Vec<Timestamp>, Option<String>) {
        (self.times, self.video.and_then(|frames| frames.damage()))
    }
}

impl Iterator for FrameReader {
    type Item = Result<RawFrame>;

    fn next(&mut self) -> Option<Self::Item> {
        let planes = match self.video.as_mut().map(Iterator::next) {
            Some(None) => return None,
            Some(Some(Err(error))) => return Some(Err(error.into())),
            Some(Some(Ok(frame))) => Some(frame),
            None if self.next == self.times.len() => return None,
            None => None,
        };
        self.times.extend(planes.as_ref().map(|frame| Timestamp::from_nanoseconds(frame.nanoseconds)));
        let index = self.next;
        self.next += 1;
        Some(Ok(RawFrame { index, planes }))
    }
}

/// Gives frames their pixels, at full size and on any number of threads.
#[derive(Clone, Copy)]
pub(crate) struct Decoder<'a> {
    pub source: &'a FrameSource,
    depth: BitDepth,
}

impl Decoder<'_> {
    pub fn colour(self, frame: RawFrame) -> Result<ColourImage> {
        if let Some(planes) = frame.planes {
            return Ok(planes.rgb());
        }
        let path = &self.source.dataset.views[frame.index].image;
        let image = read_colour(path, Some(self.depth))?;
        require_size(&image, image_size(&self.source.camera), path, "its camera", "")?;
        Ok(image)
    }
}
