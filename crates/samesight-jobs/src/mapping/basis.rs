//! What models were made from, which tells whether they can be extended.

use std::collections::{BTreeMap, BTreeSet};

use samesight_io::gcp::ListedPoint;
use serde::{Deserialize, Serialize};

use super::input::Input;
use super::output::Output;
use crate::mapped::Mapped;
use crate::store::hash_of;

/// What the output folder notes of its models.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredModels {
    pub mapped: Mapped,
    pub basis: Basis,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Basis {
    /// Of the mapper and its options.
    pub settings: u64,
    /// The hash of each view in a model, by its name.
    pub registered: BTreeMap<String, u64>,
    /// The same for the others.
    pub left_out: BTreeMap<String, u64>,
    /// Whether they go back to a `--model`.
    pub is_given: bool,
    pub fit: Fit,
}

/// The run that last moved the models. A localisation passes it on.
#[derive(Serialize, Deserialize)]
pub(super) struct Fit {
    views: BTreeSet<String>,
    /// Of the control points, and of their marks in those views. Marks in new photos are no change.
    list_hash: u64,
    /// What was said about the models, then and since.
    pub warnings: Vec<String>,
}

impl Fit {
    pub fn new(views: BTreeSet<String>, input: &Input) -> Self {
        Self { list_hash: list_hash(&views, input), views, warnings: Vec::new() }
    }

    pub fn had_another_list(&self, input: &Input) -> bool {
        self.list_hash != list_hash(&self.views, input)
    }
}

fn list_hash(views: &BTreeSet<String>, input: &Input) -> u64 {
    let of_point = |point: &ListedPoint| {
        let marks: Vec<_> = point.marks.iter().filter(|&(name, _)| views.contains(name)).collect();
        hash_of(&(point.listed, point.place.height, point.is_check_point, marks))
    };
    hash_of(
        &input.control.as_ref().map(|(_, list)| {
            (format!("{:?}", list.system), Vec::from_iter(list.points.iter().map(of_point)))
        }),
    )
}

impl Basis {
    pub fn lacks_photos_of(&self, input: &Input) -> bool {
        let is_known = |name| self.registered.contains_key(name) || self.left_out.contains_key(name);
        !input.graph.scene.views().values().all(|view| is_known(&view.name))
    }

    /// Why its models cannot be extended.
    pub fn obstacle(&self, settings: u64, output: &Output, input: &Input) -> Option<String> {
        let hashes = input.hashes_by_name();
        let changed = self.registered.iter().find(|&(name, hash)| hashes.get(name.as_str()) != Some(hash));
        Some(match changed {
            _ if self.is_given => "they started from a --model, which this run does not name".into(),
            _ if self.settings != settings => "the mapper or its options have changed".into(),
            Some((name, _)) if !hashes.contains_key(name.as_str()) => {
                format!("{name} is no longer among the photos")
            }
            Some((name, _)) => format!("the keypoints, the camera or the position of {name} have changed"),
            None if self.fit.had_another_list(input) => "the control points have changed".into(),
            None if output.has_intact_models() => return None,
            None => "their files are no longer as they were written".into(),
        })
    }
}
