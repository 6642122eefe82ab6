//! What `depth`, `track` and `register` know of their last finished run, and whether its result still holds.

use std::collections::BTreeMap;

use rayon::prelude::*;
use samesight::features::Sift;
use samesight::{geometry, matching, warp};
use samesight_io::photo::{DECODING_REVISION, content_hash};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use crate::dataset::{Capture, Dataset};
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

/// The inputs of this run, beside those of the last.
pub(crate) struct Rerun<'a> {
    output: &'a OutputFolder,
    /// Of the options, and of the code that all jobs on datasets use.
    settings: u64,
    inputs: Vec<States>,
    /// The views that the last run read and this one cannot, if nothing else has changed.
    unreadable: Option<Vec<String>>,
}

impl<'a> Rerun<'a> {
    /// `settings` are all that the result depends on beside the datasets.
    pub fn new(output: &'a OutputFolder, datasets: &[&Dataset], settings: &impl Serialize) -> Self {
        let earlier =
            output.note::<Finished<IgnoredAny>>(RESULT).map(|finished| finished.inputs).unwrap_or_default();
        let mut inputs = Vec::new();
        let mut unreadable = Vec::new();
        for (index, dataset) in datasets.iter().enumerate() {
            let known = earlier.get(index);
            let state = |view: &Capture| (view.name.clone(), view_state(view, known));
            let states = dataset.views.par_iter().map(state).collect();
            unreadable.push(known.and_then(|known| unreadable_views(dataset, &states, known)));
            inputs.push(states);
        }
        let unreadable: Option<Vec<_>> = unreadable.into_iter().collect();
        let unreadable = unreadable.filter(|_| earlier.len() == inputs.len()).map(|names| names.concat());
        Self { output, settings: hash_of(&(code_key(), settings)), inputs, unreadable }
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

    /// The last run's result, if it still holds. A drive that is away for one run must not cost it, so it also holds
    /// while views cannot be read, unless `force` asks for one without them.
    pub fn earlier_result<T: DeserializeOwned>(&self, force: bool, runtime: &Runtime) -> Option<T> {
        let unreadable = self.unreadable.as_ref().filter(|names| names.is_empty() || !force)?;
        let Finished { result, .. } =
            self.output.note_under(RESULT, self.settings).filter(|_| self.output.is_intact())?;
        if let Some(first) = unreadable.first() {
            runtime.warn(Warning::other(format_args!(
                "{} view(s) cannot be read now, such as {first}. The earlier result has them, so it is kept; \
                 --force makes one without them",
                unreadable.len()
            )));
        }
        Some(result)
    }

    /// The item that marks this run as finished, with its `files`.
    pub fn finished(&self, files: Vec<String>, result: &impl Serialize) -> Item {
        Item::new(RESULT, self.settings, files, &Finished { inputs: self.inputs.clone(), result })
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

/// The `earlier` views that cannot be read now, or nothing if there is any other change.
fn unreadable_views(dataset: &Dataset, now: &States, earlier: &States) -> Option<Vec<String>> {
    let mut unreadable = Vec::new();
    for view in &dataset.views {
        let before = earlier.get(&view.name)?;
        let now = now[&view.name];
        if now.description != before.description || now.content != before.content && view.is_readable() {
            return None;
        }
        if now.content != before.content {
            unreadable.push(view.name.clone());
        }
    }
    for name in earlier.keys().filter(|&name| !now.contains_key(name)) {
        unreadable.push(dataset.is_away(name).then(|| name.clone())?);
    }
    Some(unreadable)
}
