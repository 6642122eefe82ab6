//! What became of a video's frames.

use std::path::PathBuf;
use std::time::Duration;

use samesight_io::video::frame_name;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// A frame that is used as a photo.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub struct KeptFrame {
    /// In the video, from 0.
    pub number: usize,
    /// Since the video's first frame.
    pub nanoseconds: i64,
}

impl KeptFrame {
    /// Of its file, such as `000123.jpg`.
    pub fn name(&self) -> String {
        frame_name(self.number)
    }
}

/// The frames that a job has taken from a video.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct VideoSummary {
    /// How many were decoded.
    pub frames: usize,
    /// In order.
    pub kept: Vec<KeptFrame>,
    /// Whether most of them are dark or plain.
    pub has_low_contrast: bool,
    /// Says that the file is cut short or damaged. It is among the job's warnings too.
    pub damage: Option<String>,
    /// Where the kept frames are.
    #[serde(skip)]
    pub folder: PathBuf,
    /// Whether they are those of an earlier run.
    #[serde(skip)]
    pub is_reused: bool,
    /// The time that this run took for them.
    #[serde(skip)]
    pub duration: Duration,
}

impl VideoSummary {
    pub(crate) fn to_json(&self) -> Value {
        let kept =
            self.kept.iter().map(|frame| json!({ "name": frame.name(), "nanoseconds": frame.nanoseconds }));
        json!({
            "frames": self.frames,
            "kept": kept.collect::<Vec<_>>(),
            "damage": self.damage,
            "folder": self.folder.to_string_lossy(),
            "reused_frames": self.is_reused,
            "seconds": self.duration.as_secs_f64(),
        })
    }
}
