//! What an output folder remembers of each view's files.

use std::collections::HashMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::summary::ViewDepth;
use crate::dataset::{Dataset, find_model};
use crate::depth_files::record::{Place, Record, RecordedMap};
use crate::mapping::up_direction;

/// The name of its manifest.
pub(super) const JOB: &str = "depth";
/// With a view's name, the item of its files.
pub(super) const MAP_OF: &str = "map of ";

pub(super) fn map_item(name: &str) -> String {
    format!("{MAP_OF}{name}")
}

/// The note of a view's item.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct StoredMap {
    pub outcome: ViewDepth,
    /// Of its own image, masks, camera and pose, and of the format and unit of its file.
    pub view_key: Option<u64>,
    /// A view without a map has none, nor has a map of the first release.
    pub recorded: Option<RecordedMap>,
    /// Its index among the model's posed images.
    #[serde(default)]
    pub image_index: usize,
}

/// The record of these `maps` of `dataset`, for `folder`, with their inputs where those are now.
pub(super) fn record_of(mut maps: Vec<RecordedMap>, dataset: &Dataset, folder: &Path) -> Record {
    let views: HashMap<_, _> = dataset.views.iter().map(|view| (&view.name, view)).collect();
    for map in &mut maps {
        if let Some(view) = views.get(&map.name) {
            map.photo = Place::outside(&view.image, folder);
            map.masks = view.masks.iter().map(|mask| Place::outside(mask, folder)).collect();
        }
    }
    let up = find_model(&dataset.path).and_then(|model| up_direction(&model));
    Record { up, model: Some(Place::outside(&dataset.path, folder)), maps }
}
