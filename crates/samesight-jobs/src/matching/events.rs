//! What a job tells its caller.

use std::time::Duration;

use samesight::device::DeviceError;
use samesight::{Device, DeviceChoice};
use samesight_io::colmap::Counts;
use samesight_io::photo::Unsupported;

use crate::Error;

/// A part of the job that reports its progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// Reading photos and extracting their features.
    Extracting,
    /// Comparing a few features of all pairs, to choose those worth matching.
    Choosing,
    /// Matching pairs and verifying them.
    Matching,
    /// Finding cameras, poses and points. It counts the mapper's steps.
    Mapping,
    /// Reading the photos for the colours of the points.
    Colouring,
}

impl Phase {
    /// One word in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Extracting => "extracting",
            Self::Choosing => "choosing",
            Self::Matching => "matching",
            Self::Mapping => "mapping",
            Self::Colouring => "colouring",
        }
    }
}

/// News from a running job.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// A phase has begun, or has finished another photo or pair.
    Progress {
        /// Which one.
        phase: Phase,
        /// Photos or pairs finished.
        done: usize,
        /// Photos or pairs in all.
        total: usize,
    },
    /// Something is wrong with a file, and the job goes on.
    Notice(&'a Notice),
    /// An option or a revision is not that of the last run, so what depends on it is redone.
    SettingChanged {
        /// Its name in the database.
        name: &'a str,
        /// Its value then.
        from: &'a str,
        /// Its value now.
        to: &'a str,
    },
    /// [`Pairs::Auto`](crate::Pairs::Auto) has too many photos for all pairs.
    PairsNarrowed {
        /// Their number.
        photos: usize,
        /// Those that have a position.
        positioned: usize,
    },
    /// The device that `auto` chose has failed, and the job goes on with another.
    DeviceReplaced {
        /// What happened.
        cause: &'a DeviceError,
        /// Its successor.
        next: &'a Device,
    },
}

/// What is wrong with one file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notice {
    /// Its path under the photo folder.
    pub name: String,
    /// The kind of fault.
    pub trouble: Trouble,
    /// The fault in words, with the file's name.
    pub message: String,
}

/// The kinds of [`Notice`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Trouble {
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
}

impl Trouble {
    /// Whether it counts in [`Summary::skipped`].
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

impl Notice {
    pub(super) fn new(name: &str, trouble: Trouble, message: impl ToString) -> Self {
        Self { name: name.into(), trouble, message: message.to_string() }
    }

    /// For a photo that cannot be used.
    pub(super) fn of_error(name: &str, error: impl Into<Error>) -> Self {
        use samesight_io::Error::{TooLarge, Unsupported};
        match error.into() {
            error @ Error::File(TooLarge { .. }) => {
                Self::new(name, Trouble::TooLarge, format_args!("{error}; see --max-megapixels"))
            }
            error @ Error::File(Unsupported { kind, .. }) => {
                Self::new(name, Trouble::Unsupported(kind), error)
            }
            error => Self::new(name, Trouble::Unreadable, error),
        }
    }
}

/// One device's part of a job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DeviceShare {
    /// Which it is.
    pub id: DeviceChoice,
    /// The photos whose features it extracted.
    pub photos: usize,
    /// The pairs that it matched.
    pub pairs: usize,
}

/// What a job did.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Summary {
    /// What the database now holds, earlier runs included.
    pub totals: Counts,
    /// Photos in the database that have a position.
    pub positioned: usize,
    /// Photos added by this run.
    pub added: usize,
    /// Photos whose features were stale, and were extracted again.
    pub redone: usize,
    /// Those among both that were reduced to `max_size` for extraction.
    pub reduced: usize,
    /// Photos taken out of the database, by `prune` or since they can no longer be used.
    pub removed: usize,
    /// Pairs matched by this run.
    pub matched: usize,
    /// What each device did in this run, idle ones too, in the order in which they were opened.
    pub devices: Vec<DeviceShare>,
    /// All that was wrong with files.
    pub notices: Vec<Notice>,
    /// The time until all features were extracted, opening the device included.
    pub extracting: Duration,
    /// The time from then until the database was closed.
    pub matching: Duration,
}

impl Summary {
    /// The number of photos that could not be used.
    pub fn skipped(&self) -> usize {
        self.notices.iter().filter(|notice| notice.trouble.skips()).count()
    }

    /// The number of files that must be converted first.
    pub fn unsupported(&self) -> usize {
        self.notices.iter().filter(|notice| matches!(notice.trouble, Trouble::Unsupported(_))).count()
    }
}
