//! The two halves of the main job apart, as COLMAP runs them.
//!
//! They only add to a database, whoever made it: a photo that has features and a pair that is verified stay as they are.

mod adding;
mod matching;

pub use adding::add_features;
pub use matching::{MatchStep, Selection, import_matches, match_features};
use samesight_io::colmap::Database;

pub use super::pairing::Neighbourhood;
use crate::Result;

/// Stores a step's settings. Where it has `earlier` results made with others, a later main job must redo them all.
fn add_settings(database: &mut Database, settings: Vec<(String, String)>, has_earlier: bool) -> Result<()> {
    let mut stored: std::collections::BTreeMap<_, _> = database.settings()?.into_iter().collect();
    for (name, value) in settings {
        let is_mixed = has_earlier && stored.get(&name) != Some(&value);
        stored.insert(name, if is_mixed { "mixed".into() } else { value });
    }
    Ok(database.set_settings(&Vec::from_iter(stored))?)
}
