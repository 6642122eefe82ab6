//! The files of a model, in its two forms.

use std::path::{Path, PathBuf};

use crate::table;

/// COLMAP has the last two from 3.12.
pub(super) const PARTS: [&str; 5] = ["cameras", "images", "points3D", "rigs", "frames"];

/// A type's index in this list is its id.
pub(super) const SENSOR_TYPES: [&str; 2] = ["CAMERA", "IMU"];

/// The point id of a keypoint that shows none. In text it is -1.
pub(super) const NO_POINT: u64 = u64::MAX;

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
            Self::Text => survives_as_text(name),
        }
    }

    /// As in COLMAP, binary wins where a folder has both.
    pub(super) fn found_in(folder: &Path) -> Self {
        if Self::Binary.path(folder, "images").exists() { Self::Binary } else { Self::Text }
    }

    pub(super) fn path(self, folder: &Path, part: &str) -> PathBuf {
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

/// Whether reading takes no part of the name for a line's end, a comment, a separator or keypoints.
fn survives_as_text(name: &str) -> bool {
    let words = table::words(name);
    let is_numbers = words.clone().count() > 1 && words.take(3).all(|word| table::number(word).is_ok());
    !(name.is_empty()
        || name.contains(['\n', '\r'])
        || format!(" {name}").contains(" # ")
        || name.trim_matches(table::is_separator_or_quote) != name
        || is_numbers)
}
