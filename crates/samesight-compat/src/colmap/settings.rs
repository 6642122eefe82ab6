//! The settings of a database that several steps, or programs, have added to.

use std::collections::BTreeMap;

use samesight_io::colmap::Database;
use samesight_jobs::Result;
use samesight_jobs::memory::MIXED;

/// Stores a step's settings. Where the database has earlier results made with others, a later `match` must redo them all.
pub(super) fn add_settings(
    database: &mut Database,
    settings: Vec<(String, String)>,
    has_earlier: bool,
) -> Result<()> {
    let mut stored: BTreeMap<_, _> = database.settings()?.into_iter().collect();
    for (name, value) in settings {
        let is_mixed = has_earlier && stored.get(&name) != Some(&value);
        stored.insert(name, if is_mixed { MIXED.into() } else { value });
    }
    Ok(database.set_settings(&Vec::from_iter(stored))?)
}
