//! Where a run's masks were, so that a later report can hide what they hide.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::options::JobOptions;

/// The paths are absolute.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
pub struct LoggedMasks {
    pub folder: Option<String>,
    pub camera_mask: Option<String>,
    /// Whether the run was about a part of the database's photos, so that its masks are not meant for the others.
    pub is_for_part: bool,
}

impl LoggedMasks {
    pub fn new(options: &JobOptions) -> Self {
        let absolute = |path: &PathBuf| {
            std::path::absolute(path).unwrap_or_else(|_| path.clone()).to_string_lossy().into_owned()
        };
        Self {
            folder: options.masks.as_ref().map(absolute),
            camera_mask: options.camera_mask.as_ref().map(absolute),
            is_for_part: false,
        }
    }
}
