//! A run's options: those that it names, and for the others what its project remembers.

use std::path::Path;

use samesight::geometry::CameraModel;
use samesight::options::{OptionInfo, OptionValue, Value};
use samesight_io::colmap::Database;

use super::record::Memory;
use crate::error::{Error, Result};
use crate::options::features::carries_over;
use crate::options::{CameraOptions, CameraSharing, FromNames, JobOptions, invalid};
use crate::runtime::Runtime;

type Named = (String, Value);

impl JobOptions {
    /// As [`from_names`](FromNames::from_names), for a run on `database`. An option that a project remembers keeps its
    /// value from the last run, unless it is named, [`reset`](Self::reset), or contradicted by one that is named.
    pub fn recall(database: &Path, given: &[(String, Value)]) -> Result<Self> {
        recall(database, given, |options| options)
    }

    /// The names and values that [`recall`](Self::recall) took from the project.
    pub fn kept(&self) -> &[(String, Value)] {
        &self.origin.kept
    }
}

/// The same for options that hold a job's.
pub(crate) fn recall<T: FromNames>(
    database: &Path,
    given: &[Named],
    job_of: fn(&mut T) -> &mut JobOptions,
) -> Result<T> {
    let earlier = remembered_options(database)?;
    let unnamed = unnamed_options(given)?;
    let mut kept = earlier.clone();
    kept.retain(|(name, _)| unnamed.contains(&name.as_str()));
    let now = [&kept, given].concat();
    kept.retain(|option| !is_contradicted(option, &earlier, &now));

    if let Some((name, _)) = kept.iter().find(|(_, value)| *value == Value::None) {
        let cause = format_args!(
            "it does not say which file its features were made with; name that with --{name}, \
             or extract them anew with --reset features"
        );
        return Err(Error::unsuitable(database, cause));
    }
    let outcome = T::from_names(&[&kept, given].concat());
    let mut options = outcome.map_err(|error| match error {
        // What the user has typed is sound by itself.
        Error::Option(cause) if T::from_names(given).is_ok() => {
            invalid(format_args!("{cause}; {}", in_words(&kept)))
        }
        Error::File(cause) if T::from_names(given).is_ok() => {
            Error::unsuitable(database, format_args!("{cause}; {}", in_words(&kept)))
        }
        error => error,
    })?;
    let origin = &mut job_of(&mut options).origin;
    origin.unnamed = unnamed;
    origin.kept = kept;
    Ok(options)
}

/// Tells of the options that a run has from its project.
pub(crate) fn note_kept(options: &JobOptions, runtime: &Runtime) {
    if !options.kept().is_empty() {
        runtime.note(in_words(options.kept()));
    }
}

fn in_words(kept: &[Named]) -> String {
    let options: Vec<_> = kept.iter().map(|(name, value)| format!("{name}={value}")).collect();
    format!("the project keeps {} from an earlier run; --reset forgets an option", options.join(", "))
}

fn remembered_options(path: &Path) -> Result<Vec<Named>> {
    if !path.is_file() {
        return Ok(Vec::new());
    }
    let database = match Database::open_to_read(path) {
        // It is empty or no project. The job says so, if that is a fault.
        Err(samesight_io::Error::Database { .. }) => return Ok(Vec::new()),
        opened => opened?,
    };
    let settings = database.settings()?.into_iter().collect();
    Ok(Memory::read(&database, path)?.options(&settings).into_iter().collect())
}

/// The remembered options that are neither named nor reset.
fn unnamed_options(given: &[Named]) -> Result<Vec<&'static str>> {
    let words = value_of::<Vec<String>>("reset", given).unwrap_or_default();
    let mut named = JobOptions::reset_names(&words).map_err(|cause| Error::Option(cause.into()))?;
    let table = JobOptions::option_table();
    // Nothing is a value only for an option that can hold it.
    let is_named = |row: &&OptionInfo| {
        given.iter().any(|(name, value)| row.takes(name) && (row.is_optional || *value != Value::None))
    };
    named.extend(table.iter().filter(is_named).map(|row| row.name));
    let remembered = table.iter().filter(|row| row.is_remembered).map(|row| row.name);
    Ok(remembered.filter(|name| !named.contains(name)).collect())
}

/// Whether an option of `earlier` has lost its meaning among those of `now`.
fn is_contradicted((name, value): &Named, earlier: &[Named], now: &[Named]) -> bool {
    match name.as_str() {
        "camera_params" => {
            let model = |options| value_of::<CameraModel>("camera_model", options);
            let default = CameraOptions::default().model;
            model(earlier).unwrap_or(default) != model(now).unwrap_or(default)
        }
        "camera_sharing" => {
            let shorthands =
                [("single_camera", CameraSharing::Single), ("camera_per_folder", CameraSharing::PerFolder)];
            shorthands.into_iter().any(|(shorthand, sharing)| {
                value_of::<bool>(shorthand, now).is_some_and(|is_on| is_on || *value == sharing.to_value())
            })
        }
        _ => !carries_over(name, earlier, now),
    }
}

/// The last value of an option, if it is one that the option takes.
fn value_of<T: OptionValue>(name: &str, options: &[Named]) -> Option<T> {
    let (_, value) =
        options.iter().rfind(|(own, value)| own.replace('-', "_") == name && *value != Value::None)?;
    T::from_value(value)
}
