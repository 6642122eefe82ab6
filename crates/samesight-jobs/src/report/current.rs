//! Telling that a page still shows its database, so that a run with nothing to do need not draw it again.

use std::path::Path;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::page::split_at_data;
use crate::store::{hash_of, stamp};

/// It changes with any of the files that a page is drawn from. A run that finds a mask changed changes the database.
pub(super) fn source_key<'a>(database: &Path, photos: &Path, names: impl Iterator<Item = &'a str>) -> String {
    let files = names.map(|name| photos.join(name)).chain([database.to_owned()]);
    format!("{:016x}", hash_of(&(env!("CARGO_PKG_VERSION"), database.file_name(), stamp(files))))
}

/// What is read back of a page's data.
#[derive(Deserialize)]
pub(super) struct Shown {
    key: String,
    pub groups: Vec<Vec<IgnoredAny>>,
    pub photos: Vec<ShownPhoto>,
    mapping: Option<IgnoredAny>,
}

#[derive(Deserialize)]
pub(super) struct ShownPhoto {
    pub name: String,
    pub advice: Option<IgnoredAny>,
    jpeg: Option<IgnoredAny>,
}

/// The data of `page`, if it has every thumbnail and was drawn from these files as they are now.
pub(super) fn read_if_current(database: &Path, photos: &Path, page: &Path) -> Option<Shown> {
    let text = std::fs::read_to_string(page).ok()?;
    let [_, data, _] = split_at_data(&text)?;
    let shown: Shown = serde_json::from_str(data).ok()?;
    let is_complete = shown.mapping.is_none() && shown.photos.iter().all(|photo| photo.jpeg.is_some());
    let names = shown.photos.iter().map(|photo| photo.name.as_str());
    (is_complete && shown.key == source_key(database, photos, names)).then_some(shown)
}
