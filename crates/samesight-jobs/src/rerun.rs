//! What `depth`, `track` and `register` know of their last finished run, and whether its result still holds.

use std::collections::BTreeMap;

use rayon::prelude::*;
use samesight::features::Sift;
use samesight::{geometry, matching, warp};
use samesight_io::photo::{DECODING_REVISION, content_hash};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use crate::dataset::{Capture, Dataset};
use crate::error::{Error, Result};
use crate::runtime::{Runtime, Warning};
use crate::store::{Item, OutputFolder, hash_of, stamp};

/// The item of a finished run.
pub(crate) const RESULT: &str = "result";

#[derive(Clone, Copy, Serialize, Deserialize)]
struct ViewState {
    /// Of the sizes and times of its files. While it holds, they are not read again.
    stamp: u64,
    /// Of their bytes, if they can be read.
    content: Option<u64>,
    /// Of its name, time, camera and pose.
    description: u64,
}

/// The views of one dataset, by name.
type States = BTreeMap<String, ViewState>;

#[derive(Serialize, Deserialize)]
struct Finished<T> {
    inputs: Vec<States>,
    result: T,
}

/// How the views differ from those of the last finished run.
#[derive(Default)]
struct Changes {
    /// Those that are still listed or linked, but cannot be read now.
    away: Vec<String>,
    /// Those that are no longer in the input.
    removed: Vec<String>,
    /// Whether any view is new, or has other files or another pose.
    has_others: bool,
}

/// The inputs of this run, beside those of the last.
pub(crate) struct Rerun<'a> {
    output: &'a OutputFolder,
    /// Of the options, and of the code that all jobs on datasets use.
    settings: u64,
    inputs: Vec<States>,
    changes: Changes,
}

impl<'a> Rerun<'a> {
    /// `settings` are all that the result depends on beside the datasets.
    pub fn new(output: &'a OutputFolder, datasets: &[&Dataset], settings: &impl Serialize) -> Self {
        let earlier =
            output.note::<Finished<IgnoredAny>>(RESULT).map(|finished| finished.inputs).unwrap_or_default();
        let mut inputs = Vec::new();
        let mut changes = Changes { has_others: earlier.len() != datasets.len(), ..Changes::default() };
        for (index, dataset) in datasets.iter().enumerate() {
            let known = earlier.get(index);
            let state = |view: &Capture| (view.name.clone(), view_state(view, known));
            let states = dataset.views.par_iter().map(state).collect();
            if let Some(known) = known {
                changes.add(dataset, &states, known);
            }
            inputs.push(states);
        }
        Self { output, settings: hash_of(&(code_key(), settings)), inputs, changes }
    }

    /// A key for work on the way to the result. It changes with any view, and with these `settings`.
    pub fn key(&self, settings: &impl Serialize) -> u64 {
        let views = self.inputs.iter().flat_map(States::values);
        let views: Vec<_> = views.map(|view| (view.description, view.content)).collect();
        hash_of(&(code_key(), views, settings))
    }

    /// A key that changes with one view of the first dataset, if it is there.
    pub fn view_key(&self, name: &str) -> Option<u64> {
        self.inputs[0].get(name).map(|view| hash_of(&(view.description, view.content)))
    }

    /// The last run's result, if it still holds.
    ///
    /// A drive that is away for one run must not cost it. So while views cannot be read it holds, or else it is an error,
    /// unless `force` asks for a result without them.
    pub fn earlier_result<T: DeserializeOwned>(&self, force: bool, runtime: &Runtime) -> Result<Option<T>> {
        let Changes { away, removed, has_others } = &self.changes;
        let is_current = !has_others && removed.is_empty() && (away.is_empty() || !force);
        let finished: Option<Finished<T>> = self.output.note_under(RESULT, self.settings);
        let result =
            finished.filter(|_| is_current && self.output.is_intact()).map(|finished| finished.result);
        if let Some(first) = away.first().filter(|_| !force) {
            let text = format!(
                "{} view(s) cannot be read now, such as {first}. The earlier result has them, so it is kept; \
                 --force makes one without them",
                away.len()
            );
            if result.is_none() {
                return Err(Error::unsuitable(&self.output.path(""), text));
            }
            runtime.warn(Warning::other(text));
        }
        if let Some(first) = removed.first() {
            runtime.note(format_args!(
                "{} view(s) of the earlier result have left the input, such as {first}",
                removed.len()
            ));
        }
        Ok(result)
    }

    /// The item that marks this run as finished, with its `files`.
    pub fn finished(&self, files: Vec<String>, result: &impl Serialize) -> Item {
        Item::new(RESULT, self.settings, files, &Finished { inputs: self.inputs.clone(), result })
    }

    /// For a run on the same inputs that has these `settings`.
    pub fn for_other_run(&self, settings: &impl Serialize) -> OtherRun {
        OtherRun { settings: hash_of(&(code_key(), settings)), inputs: self.inputs.clone() }
    }
}

/// What it takes to mark a run as finished where its inputs are not at hand, as when its shards are joined.
#[derive(Serialize, Deserialize)]
pub(crate) struct OtherRun {
    settings: u64,
    inputs: Vec<States>,
}

impl OtherRun {
    /// As [`Rerun::finished`], with no files.
    pub fn finished(&self, result: &impl Serialize) -> Item {
        Item::new(RESULT, self.settings, Vec::new(), &Finished { inputs: self.inputs.clone(), result })
    }

    /// The name of a view that only one of them has, or that has other files or another pose.
    pub fn first_difference<'a>(&'a self, other: &'a Self) -> Option<&'a String> {
        self.inputs.iter().zip(&other.inputs).find_map(|(own, other)| {
            let state = |states: &States, name| states.get(name).map(|view| (view.content, view.description));
            own.keys().chain(other.keys()).find(|&name| state(own, name) != state(other, name))
        })
    }
}

fn code_key() -> u64 {
    let revisions =
        [DECODING_REVISION, warp::REVISION, Sift::REVISION, matching::REVISION, geometry::REVISION];
    hash_of(&(env!("CARGO_PKG_VERSION"), revisions))
}

fn view_state(view: &Capture, known: Option<&States>) -> ViewState {
    let stamp = stamp(view.files());
    let known = known.and_then(|known| known.get(&view.name)).filter(|known| known.stamp == stamp);
    let content = known.and_then(|known| known.content).or_else(|| {
        let hashes: Vec<_> = view.files().map(content_hash).collect::<Result<_, _>>().ok()?;
        Some(hash_of(&hashes))
    });
    ViewState { stamp, content, description: hash_of(&view.description()) }
}

impl Changes {
    fn add(&mut self, dataset: &Dataset, now: &States, earlier: &States) {
        let has_other_files = |view: &&Capture| {
            earlier.get(&view.name).is_some_and(|before| before.content != now[&view.name].content)
        };
        let changed = dataset.views.par_iter().filter(has_other_files);
        let (readable, away): (Vec<_>, Vec<_>) = changed.partition(|view| view.is_readable());
        self.away.extend(away.iter().map(|view| view.name.clone()));
        let is_described_anew = |(name, now): (&String, &ViewState)| {
            earlier.get(name).is_none_or(|before| before.description != now.description)
        };
        self.has_others |= !readable.is_empty() || now.iter().any(is_described_anew);
        for name in earlier.keys().filter(|&name| !now.contains_key(name)) {
            if dataset.is_away(name) {
                self.away.push(name.clone());
            } else if earlier.len() == 1 {
                // No view has left: the input, such as a video file, is another.
                self.has_others = true;
            } else {
                self.removed.push(name.clone());
            }
        }
    }
}
