//! What the database remembers of a photo, to tell in a later run what is stale and what another program changed.

use samesight_io::Position;
use samesight_io::photo::Photo;
use serde::{Deserialize, Serialize};

use crate::store::keys::hash_of;

#[derive(Clone, Serialize, Deserialize)]
pub struct Record {
    pub source: Source,
    #[serde(rename = "facts")]
    pub metadata: ImageMetadata,
    pub written: Written,
}

/// Hashes of what the features came from.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Source {
    /// The options and revisions.
    #[serde(rename = "recipe")]
    pub settings_hash: u64,
    /// The sizes and times of the photo and its masks. While it holds, they are not read again.
    pub stamp: u64,
    /// Their bytes.
    pub content: u64,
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
}

/// Hashes of what a job last gave the photo.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Written {
    pub group: u64,
    pub camera: u64,
    pub position: u64,
}

impl Record {
    pub fn from_note(note: Option<&str>) -> Option<Self> {
        serde_json::from_str(note?).ok()
    }

    pub fn to_note(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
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
        }
    }
}

impl Source {
    pub fn content_hash(photo_hash: u64, mask_hashes: &[u64]) -> u64 {
        hash_of(&(photo_hash, mask_hashes))
    }
}
