//! What an output folder remembers of the user's choices. A run may change them and still reuse the models.

use std::collections::BTreeSet;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::options::ModelOptions;
use super::output::Output;
use crate::memory::{Location, folder_of};
use crate::store::Item;

/// Its item.
const KEPT: &str = "kept";

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Kept {
    /// The views that a localisation has kept although their photos were gone or left out.
    pub held_views: BTreeSet<String>,
    /// The list of control points that `map` was given. That of `reconstruct` is in its database.
    list: Option<Location>,
}

impl Kept {
    /// What holds for a run with `options`.
    pub fn recall(output: &Output, options: &ModelOptions) -> Self {
        let mut kept = Self::read(output);
        match &options.gcp {
            _ if output.is_project() => {}
            Some(path) => kept.list = Some(Location::new(path, &real_folder(output))),
            None if options.resets_list() => kept.list = None,
            None => {}
        }
        kept
    }

    pub fn list(&self, output: &Output) -> Option<PathBuf> {
        self.list.as_ref().map(|list| list.find(&real_folder(output)))
    }

    /// Its item, unless the folder has the same.
    pub fn to_item(&self, output: &Output) -> Option<Item> {
        (*self != Self::read(output)).then(|| Item::new(KEPT, 0, Vec::new(), self))
    }

    fn read(output: &Output) -> Self {
        output.folder.note(KEPT).unwrap_or_default()
    }
}

fn real_folder(output: &Output) -> PathBuf {
    folder_of(&output.folder.path(KEPT))
}
