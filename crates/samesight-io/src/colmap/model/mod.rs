//! A sparse model: a folder of cameras, images, points, rigs and frames, in binary or in text.

mod decode;
mod encode;
mod read;
mod rigs;
mod write;

use std::path::{Path, PathBuf};

pub use read::{read_model, read_poses};
pub use write::{write_model, write_model_without_rigs};

/// COLMAP has the last two from 3.12.
const PARTS: [&str; 5] = ["cameras", "images", "points3D", "rigs", "frames"];

/// A type's place in this list is its id.
const SENSOR_TYPES: [&str; 2] = ["CAMERA", "IMU"];

/// The point id of a keypoint that shows none. In text it is -1.
const NO_POINT: u64 = u64::MAX;

/// The two forms of a model's files.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ModelFormat {
    /// `.bin`
    #[default]
    Binary,
    /// `.txt`
    Text,
}

samesight_base::choices!(ModelFormat { Binary: "binary", Text: "text" });

impl ModelFormat {
    /// Whether an image's name would be read back from this form. Writing refuses any other.
    pub fn holds_name(self, name: &str) -> bool {
        match self {
            Self::Binary => !name.contains('\0'),
            Self::Text => encode::survives_as_text(name),
        }
    }

    /// As in COLMAP, binary wins where a folder has both.
    fn found_in(folder: &Path) -> Self {
        if Self::Binary.path(folder, "images").exists() { Self::Binary } else { Self::Text }
    }

    fn path(self, folder: &Path, part: &str) -> PathBuf {
        folder.join(part).with_extension(match self {
            Self::Binary => "bin",
            Self::Text => "txt",
        })
    }
}

/// The files of the model in `folder`, in either form.
pub fn model_files(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let paths = |format: ModelFormat| PARTS.map(|part| format.path(folder.as_ref(), part));
    [ModelFormat::Binary, ModelFormat::Text]
        .into_iter()
        .flat_map(paths)
        .filter(|path| path.exists())
        .collect()
}
