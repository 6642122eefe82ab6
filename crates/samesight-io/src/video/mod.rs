//! Video files, through the user's ffmpeg.
//!
//! ffmpeg only decodes, since its conversions round differently from one processor to the next. `probe` asks what a
//! file holds, `frames` reads the decoder's planes and `log` their times. `colour` makes pixels of the planes, and
//! `shape` shows them as a player would.
//!
//! ```no_run
//! let mut frames = samesight_io::video::Video::open("walk.mp4")?.frames()?;
//! for frame in &mut frames {
//!     let frame = frame?;
//!     println!("{} ns: {:?}", frame.nanoseconds, frame.rgb().pixels()[0]);
//! }
//! if let Some(damage) = frames.damage() {
//!     eprintln!("{damage}");
//! }
//! # Ok::<(), samesight_io::Error>(())
//! ```

mod colour;
mod ffmpeg;
mod frames;
mod log;
mod names;
mod planes;
mod probe;
mod shape;

use std::path::Path;
use std::sync::Arc;

pub use frames::{Frames, VideoFrame};
pub use names::{frame_name, is_video};
pub use probe::MAX_PIXELS;

use crate::{Error, Result};

/// Raised whenever the same planes give other pixels than before.
pub const CONVERSION_REVISION: u32 = 2;

/// A file with a video that ffmpeg can decode. Of several, it is the largest.
#[derive(Clone, Debug)]
pub struct Video {
    input: ffmpeg::Input,
    stream: Arc<probe::Stream>,
}

impl Video {
    /// Asks ffprobe what the file holds. Without ffmpeg, the error says how to get it.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let metadata = path.metadata().map_err(Error::reading(path))?;
        // It is read more than once, which a pipe does not allow.
        if !metadata.is_file() {
            return Err(Error::unreadable(path, "it is not a regular file"));
        }
        if metadata.len() == 0 {
            return Err(Error::undecodable(path, "the file is empty"));
        }
        std::fs::File::open(path).map_err(Error::reading(path))?;
        let input = ffmpeg::Input::new(path)?;
        let stream = probe::largest_stream(&input)?.into();
        Ok(Self { input, stream })
    }

    /// The width and height of every frame, as a player shows it: upright, and with square pixels.
    pub fn size(&self) -> [usize; 2] {
        self.stream.shape.shown_size()
    }

    /// The width and height before any turning and stretching.
    pub fn stored_size(&self) -> [usize; 2] {
        self.stream.layout.size
    }

    /// About how many frames the file claims to have.
    pub fn frame_count_hint(&self) -> Option<usize> {
        self.stream.frame_count
    }

    /// Starts decoding from the first frame.
    pub fn frames(&self) -> Result<Frames> {
        Frames::start(&self.input, self.stream.clone())
    }
}
