//! The remembered options that the settings of the results do not tell.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use samesight::options::{Kind, OptionInfo, Options, Value};
use samesight_io::colmap::Database;
use serde::{Deserialize, Serialize};

use super::location::{Location, folder_of};
use super::settings::{Values, options_of, value_of};
use crate::error::{Error, Result};
use crate::options::{FromNames, JobOptions};
use crate::store::database::Run;

/// The name of its setting.
pub(crate) const MEMORY: &str = "remembered";
const VERSION: u32 = 1;

/// It is stored as JSON in one setting, so it is committed with the results that it describes.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Memory {
    version: u32,
    values: BTreeMap<String, String>,
    paths: BTreeMap<String, Location>,
    /// Whether features of the first release were found to come from masks, whose place it did not store.
    pub(crate) has_unnamed_masks: bool,
    /// The options whose stored values a job has chosen, and not the user.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    automatic: Vec<String>,
    /// Of its database.
    #[serde(skip)]
    folder: PathBuf,
}

impl Memory {
    /// `path` is that of `database`.
    pub fn read(database: &Database, path: &Path) -> Result<Self> {
        let Some(text) = database.setting(MEMORY)? else { return Self::from_log(database, path) };
        let stored: serde_json::Value = serde_json::from_str(&text).unwrap_or_default();
        if let Some(found) = stored["version"].as_u64().filter(|&found| found > VERSION.into()) {
            let cause = format_args!(
                "its remembered options have format {found}, but this release reads up to {VERSION}: update samesight"
            );
            return Err(Error::unsuitable(path, cause));
        }
        let memory = serde_json::from_value(stored).map_err(|cause| {
            Error::unsuitable(path, format_args!("its setting `{MEMORY}` is damaged ({cause})"))
        })?;
        Ok(Self { folder: folder_of(path), ..memory })
    }

    /// For a database that has no such setting.
    fn from_log(database: &Database, path: &Path) -> Result<Self> {
        let mut memory = Self { version: VERSION, folder: folder_of(path), ..Self::default() };
        let listing = Run::read_all(database)?.into_iter().rfind(|run| !run.folder.is_empty());
        let limit = listing.map(|run| run.max_megapixels);
        if let Some(limit) = limit.filter(|&limit| limit != JobOptions::default().max_megapixels) {
            memory.values.insert("max_megapixels".into(), limit.to_string());
        }
        Ok(memory)
    }

    /// Its name and value among the settings.
    pub fn to_setting(&self) -> (String, String) {
        (MEMORY.into(), serde_json::to_string(self).unwrap_or_default())
    }

    /// What is remembered after a run with `options`.
    pub(crate) fn after(&self, options: &JobOptions) -> Self {
        let mut used = options.origin.feature_sources.clone();
        for (row, default) in options.table().into_iter().zip(JobOptions::default_table()) {
            if row.is_remembered && row.value != default.value {
                used.push((row.name.into(), row.value));
            }
        }
        let in_settings = options_of(&options.settings().into_iter().collect());
        let table = JobOptions::option_table();
        let is_path = |name: &str| table.iter().any(|row| row.name == name && row.kind == Kind::Path);
        let mut memory = Self { version: VERSION, folder: self.folder.clone(), ..Self::default() };
        memory.has_unnamed_masks = self.has_unnamed_masks && options.origin.names_no_masks();
        memory.automatic.clone_from(&options.origin.automatic);
        for (name, value) in used {
            match value {
                Value::Text(path) if is_path(&name) => {
                    let location = self.location(&name, path.as_ref());
                    memory.paths.insert(name, location);
                }
                _ if in_settings.contains_key(&name) => {}
                _ => _ = memory.values.insert(name, value.to_string()),
            }
        }
        memory
    }

    /// The file that the option `name` had.
    pub(crate) fn path(&self, name: &str) -> Option<PathBuf> {
        self.paths.get(name).map(|location| location.find(&self.folder))
    }

    /// A file that is away may come back in either of the places that are known for it.
    fn location(&self, name: &str, path: &Path) -> Location {
        let known = self.paths.get(name).filter(|known| !path.exists() && known.find(&self.folder) == path);
        known.cloned().unwrap_or_else(|| Location::new(path, &self.folder))
    }

    /// For a step that only adds photos, and so leaves the rest as it is.
    pub fn add_masks(&mut self, options: &JobOptions) {
        for (name, path) in [("masks", &options.masks), ("camera_mask", &options.camera_mask)] {
            if let Some(path) = path {
                self.paths.insert(name.into(), Location::new(path, &self.folder));
            }
        }
    }

    /// The same, for a database in another place.
    pub(crate) fn moved_to(&self, database: &Path) -> Self {
        let folder = folder_of(database);
        let mut paths = self.paths.clone();
        for location in paths.values_mut() {
            *location = Location::new(&location.find(&self.folder), &folder);
        }
        Self {
            version: VERSION,
            values: self.values.clone(),
            paths,
            has_unnamed_masks: self.has_unnamed_masks,
            automatic: self.automatic.clone(),
            folder,
        }
    }

    /// Whether `path`, as the option `name`, is the project's own file or its first, and not one that replaces it.
    pub(crate) fn goes_on_with(&self, name: &str, path: &Path, options: &JobOptions) -> Result<bool> {
        let is_same = |known: &Location| {
            let known = known.find(&self.folder);
            known == path || known.canonicalize().is_ok_and(|real| path.canonicalize().ok() == Some(real))
        };
        let is_reset = JobOptions::reset_names(&options.reset)?.contains(&name);
        Ok(!is_reset && self.paths.get(name).is_none_or(is_same))
    }

    /// All remembered options, given the settings of its database.
    pub(super) fn options(&self, settings: &BTreeMap<String, String>) -> Values {
        let mut options = options_of(settings);
        let mut table = JobOptions::option_table();
        table.retain(|row| row.is_remembered);
        for row @ OptionInfo { name, .. } in &table {
            if let Some(location) = self.paths.get(*name) {
                options.insert((*name).into(), location.find(&self.folder).into());
            } else if let Some(text) = self.values.get(*name) {
                options.entry((*name).into()).or_insert_with(|| value_of(row, text));
            }
        }
        options.retain(|name, _| !self.automatic.contains(name));
        options
    }
}
