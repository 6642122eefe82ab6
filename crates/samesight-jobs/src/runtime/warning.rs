//! Faults that a job can go on after.

use samesight_io::photo::Unsupported;

use crate::error::Error;

/// What is wrong with one file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    /// Its path under the photo folder.
    pub name: String,
    /// The kind of fault.
    pub kind: WarningKind,
    /// The fault in words, with the file's name.
    pub message: String,
}

/// The kinds of [`Warning`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WarningKind {
    /// A photo or folder is cut short, damaged or cannot be opened. It is skipped.
    Unreadable,
    /// A photo has more than `max_megapixels`. It is skipped.
    TooLarge,
    /// A photo's mask cannot be read, or has another size. The photo is skipped.
    BadMask,
    /// A photo is not the size of the stored camera that it is to have. It is skipped.
    WrongSize,
    /// A photo has no features to match. It is skipped.
    NoFeatures,
    /// A file must be converted first.
    Unsupported(Unsupported),
    /// A photo has no mask that fits, and is used whole.
    MissingMask,
    /// Masks that earlier runs applied cannot be found. The features that they gave stay.
    LostMask,
    /// A table that earlier runs read cannot be read, or lacks rows. The positions that it gave stay.
    LostPosition,
    /// A file among the photos is named like a mask, and is passed over.
    StrayMask,
    /// An EXIF tag is ignored.
    InvalidTag,
    /// A photo is not the size of those with which it should share a camera, and gets another.
    OtherSize,
    /// The database keeps a photo that is no longer among those chosen.
    Absent,
    /// An `exclude` pattern or a name in the `geo` table fits no photo.
    NoSuchPhoto,
    /// A list of matches has a pair again, and only its first matches count.
    RepeatedPair,
    /// The name of a photo, or of a folder above it, is not UTF-8. The photo is skipped.
    InvalidName,
    /// Anything else.
    Other,
}

impl WarningKind {
    /// Whether it counts in [`Summary::skipped`](crate::Summary::skipped).
    pub fn skips(self) -> bool {
        matches!(
            self,
            Self::Unreadable
                | Self::TooLarge
                | Self::BadMask
                | Self::WrongSize
                | Self::NoFeatures
                | Self::InvalidName
        )
    }
}

impl Warning {
    /// About the file `name`, which `message` names too.
    pub fn new(name: &str, kind: WarningKind, message: impl ToString) -> Self {
        Self { name: name.into(), kind, message: message.to_string() }
    }

    /// About no file in particular.
    pub fn other(message: impl ToString) -> Self {
        Self::new("", WarningKind::Other, message)
    }

    /// For a photo that cannot be used.
    pub fn from_error(name: &str, error: impl Into<Error>) -> Self {
        use samesight_io::Error::{TooLarge, Unsupported};
        match error.into() {
            error @ Error::File(TooLarge { .. }) => {
                Self::new(name, WarningKind::TooLarge, format_args!("{error}; see --max-megapixels"))
            }
            error @ Error::File(Unsupported { kind, .. }) => {
                Self::new(name, WarningKind::Unsupported(kind), error)
            }
            error => Self::new(name, WarningKind::Unreadable, error),
        }
    }
}
