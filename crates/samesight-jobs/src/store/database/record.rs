//! What the database remembers of a photo, to tell in a later run what is stale and what another program changed.

use std::path::Path;

use samesight_io::Position;
use samesight_io::exif::{Exif, Orientation};
use samesight_io::photo::Photo;
use serde::{Deserialize, Serialize};

use crate::store::keys::{hash_of, stamp};

#[derive(Clone, Serialize, Deserialize)]
pub struct Record {
    pub source: Source,
    #[serde(rename = "facts")]
    pub metadata: ImageMetadata,
    pub written: Written,
}

/// Hashes of what the features came from.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Source {
    /// The options and revisions.
    #[serde(rename = "recipe")]
    pub settings_hash: u64,
    /// The sizes and times of the photo and its masks. While it holds, they are not read again.
    pub stamp: u64,
    /// Their bytes.
    pub content: u64,
    /// The first release did not store them.
    pub parts: Option<Parts>,
}

/// What tells a photo that has changed from one whose mask is missing.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Parts {
    /// The hash of the photo alone.
    pub photo: u64,
    pub masks: MaskKinds,
}

/// Which masks a photo has in the folder of masks.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct MaskKinds {
    pub has_own: bool,
    /// The number of subfolders above its `mask.png`.
    pub folder_level: Option<usize>,
}

/// All that cameras and positions need of a photo, so that changing their options reads no file.
#[derive(Clone, Serialize, Deserialize)]
pub struct ImageMetadata {
    pub size: [usize; 2],
    pub focal: Option<f64>,
    pub camera_key: Option<String>,
    /// The tags of a photo that has some, but too few for a `camera_key`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub camera_tags: Option<String>,
    pub gps: Option<[f64; 3]>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_void_fix: bool,
    /// The direction in the image that is up, unless it is stored upright. The first release did not store it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub up: Option<[f64; 2]>,
}

/// Hashes of what a job last gave the photo.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Written {
    pub group: u64,
    pub camera: u64,
    pub position: u64,
    /// Of the position. The first release did not store it; see [`Record::has_table_position`].
    pub is_from_table: Option<bool>,
}

pub fn position_hash(position: Option<Position>) -> u64 {
    // SQLite drops the sign of a zero.
    let coordinates = |position: Position| position.coordinates().map(|value| value + 0.0);
    hash_of(&position.map(|position| (matches!(position, Position::Geographic(_)), coordinates(position))))
}

impl Record {
    pub fn from_note(note: Option<&str>) -> Option<Self> {
        serde_json::from_str(note?).ok()
    }

    pub fn to_note(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// Adds what the first release did not store. That also took a void fix for a position.
    pub fn complete(&mut self, exif: &Exif) {
        // This is told from the fix as it was stored.
        self.written.is_from_table = Some(self.has_table_position());
        self.metadata.gps.take_if(|_| exif.has_void_fix);
        self.metadata.has_void_fix = exif.has_void_fix;
        self.metadata.up = unusual_up(exif);
    }

    /// Whether a table gave the photo its position, and not EXIF.
    pub fn has_table_position(&self) -> bool {
        let without_table = [None, self.metadata.gps.map(Position::Geographic)];
        let is_from_elsewhere = || !without_table.map(position_hash).contains(&self.written.position);
        self.written.is_from_table.unwrap_or_else(is_from_elsewhere)
    }
}

impl ImageMetadata {
    pub fn new(Photo { image, exif, .. }: &Photo) -> Self {
        let width = image.width();
        let height = image.height();
        let camera_key = exif.camera_key(width, height);
        let tags = (&exif.make, &exif.model, exif.focal_mm, exif.focal_35mm);
        let has_some_tags = camera_key.is_none() && tags != (&None, &None, None, None);
        Self {
            size: [width, height],
            focal: exif.focal_in_pixels(width, height),
            camera_key,
            camera_tags: serde_json::to_string(&tags).ok().filter(|_| has_some_tags),
            gps: exif.position.map(Position::coordinates),
            has_void_fix: exif.has_void_fix,
            up: unusual_up(exif),
        }
    }
}

fn unusual_up(exif: &Exif) -> Option<[f64; 2]> {
    Some(exif.orientation.up()).filter(|&up| up != Orientation::default().up())
}

impl Source {
    pub fn content_hash(photo_hash: u64, mask_hashes: &[u64]) -> u64 {
        hash_of(&(photo_hash, mask_hashes))
    }

    /// Files of one size that were written within one tick of the clock still differ in their inodes.
    pub fn stamp(files: &[&Path]) -> u64 {
        #[cfg(unix)]
        let inode =
            |path: &&Path| path.metadata().ok().map(|file| std::os::unix::fs::MetadataExt::ino(&file));
        #[cfg(not(unix))]
        let inode = |path: &&Path| path.canonicalize().ok();
        hash_of(&(stamp(files), Vec::from_iter(files.iter().map(inode))))
    }
}

impl MaskKinds {
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// Those that `other` lacks. A `mask.png` further up does not make up for one further down.
    pub fn without(self, other: Self) -> Self {
        Self {
            has_own: self.has_own && !other.has_own,
            folder_level: self.folder_level.filter(|_| self.folder_level > other.folder_level),
        }
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            has_own: self.has_own || other.has_own,
            folder_level: self.folder_level.max(other.folder_level),
        }
    }
}
