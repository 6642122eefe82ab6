//! PatchMatch's first stage: the plan and the photometric map of each reference, and of each of their neighbours.

use std::collections::{BTreeMap, BTreeSet};

use samesight::dense::{NoPlan, PatchMatch, Plan, Planner};
use serde::{Deserialize, Serialize};

use super::budget::views_per_device;
use super::options::DepthOptions;
use super::summary::ViewDepth;
use super::views::{Neighbourhood, Views};
use super::work_files::{PLANES_FOLDER, PlaneStore};
use crate::error::{Error, Result};
use crate::runtime::{Phase, Pipeline, Runtime, Stage};
use crate::store::Item;

/// Plans are small.
const PLANS_AHEAD: usize = 4;

/// One photometric map.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Task {
    pub view: usize,
    /// A source that the user named is compared with its reference too, so it has a map for each.
    pub added_source: Option<usize>,
}

impl Task {
    pub fn of_reference(view: usize) -> Self {
        Self { view, added_source: None }
    }

    /// The name of its file, and of its item in the store.
    pub fn name(self) -> String {
        let ending = self.added_source.map(|source| format!("-{source}")).unwrap_or_default();
        format!("{PLANES_FOLDER}/{}{ending}", self.view)
    }
}

/// What is noted beside a photometric map, or in its place.
#[derive(Serialize, Deserialize)]
pub(super) struct Planned {
    pub outcome: ViewDepth,
    pub neighbours: Vec<usize>,
}

/// The views, and how each is planned.
#[derive(Clone, Copy)]
pub(super) struct Planning<'a> {
    pub views: &'a Views<'a>,
    pub options: &'a DepthOptions,
    /// The views to compare with, in order. If there are none, each reference has its own chosen.
    pub sources: &'a [usize],
}

impl<'a> Planning<'a> {
    /// The map of `view` that the geometric pass of `reference` takes.
    pub fn neighbour_task(&self, view: usize, reference: usize) -> Task {
        let is_added = !self.sources.is_empty() && !self.sources.contains(&reference);
        Task { view, added_source: is_added.then_some(reference) }
    }

    /// The step that plans `tasks`. Each device has one planner, since that keeps the views' features.
    pub fn start<'s>(
        self,
        pipeline: Pipeline<'s, '_>,
        tasks: impl Iterator<Item = Task> + Send + 's,
    ) -> Result<impl Iterator<Item = Result<(Task, Result<Plan, NoPlan>)>> + Send + 's>
    where
        'a: 's,
    {
        let Self { views, options, sources } = self;
        let tasks = views.decode_ahead(pipeline, tasks, |task| task.view);
        pipeline.on_devices(1, PLANS_AHEAD, tasks, move |_, device| {
            let cameras = views.cameras.iter().map(|cameras| cameras.working.clone());
            let posed = cameras.zip(views.poses.iter().copied()).collect();
            let mut planner = Planner::new(device, posed, options.plan.clone())?;
            Ok(move |task: Task| {
                let given: Vec<_> = task.added_source.iter().chain(sources).copied().collect();
                let load = |wanted: &[usize]| {
                    let images = views.images(wanted).into_iter();
                    Ok::<_, Error>(images.map(|image| Some(image?.colour.clone())).collect())
                };
                Ok((task, planner.plan(task.view, &given, load)?))
            })
        })
    }
}

/// Makes the maps that `references` need and `store` lacks, and gives the notes of all that they need.
pub(super) fn make_photometric_maps(
    planning: Planning,
    references: &[usize],
    store: &PlaneStore,
    runtime: &Runtime,
) -> Result<BTreeMap<Task, Planned>> {
    let stage = Photometric { planning, store };
    let mut planned = BTreeMap::new();
    stage.run(references.iter().copied().map(Task::of_reference).collect(), &mut planned, runtime)?;
    let mut neighbours = BTreeSet::new();
    for (task, own) in &planned {
        neighbours.extend(own.neighbours.iter().map(|&view| planning.neighbour_task(view, task.view)));
    }
    neighbours.retain(|task| !planned.contains_key(task));
    stage.run(neighbours, &mut planned, runtime)?;
    Ok(planned)
}

struct Photometric<'a> {
    planning: Planning<'a>,
    store: &'a PlaneStore<'a>,
}

impl Stage for Photometric<'_> {
    type Item = Task;
    type Output = (Planned, Option<Item>);
    const PHASE: Phase = Phase::Estimating;

    fn start<'s>(
        &'s self,
        pipeline: Pipeline<'s, '_>,
        tasks: impl Iterator<Item = Task> + Send + 's,
    ) -> Result<impl Iterator<Item = Result<Self::Output>>> {
        let plans = self.planning.start(pipeline, tasks)?;
        let workers = views_per_device(&pipeline.devices()?, self.planning.views.working_pixels);
        pipeline.on_devices(workers, 2 * workers, plans, move |_, device| {
            let mut patch_match = PatchMatch::new(device);
            Ok(move |planned: Result<_>| {
                let (task, plan) = planned?;
                self.estimate(&mut patch_match, task, plan)
            })
        })
    }
}

impl Photometric<'_> {
    fn run(
        &self,
        tasks: BTreeSet<Task>,
        planned: &mut BTreeMap<Task, Planned>,
        runtime: &Runtime,
    ) -> Result<()> {
        let mut pending = Vec::new();
        for task in tasks {
            runtime.check_stop()?;
            match self.store.stored(&task.name()) {
                Some(stored) => _ = planned.insert(task, stored),
                None => pending.push(task),
            }
        }
        if pending.is_empty() {
            return Ok(());
        }
        runtime.run(
            self,
            || pending.iter().copied(),
            |task, (note, item)| {
                self.planning.views.warn_of_damage(runtime);
                planned.insert(task, note);
                self.store.commit(item)
            },
        )
    }

    fn estimate(
        &self,
        patch_match: &mut PatchMatch,
        task: Task,
        plan: Result<Plan, NoPlan>,
    ) -> Result<(Planned, Option<Item>)> {
        let Planning { views, options, .. } = self.planning;
        let (planned, bytes) = match plan {
            Ok(mut plan) => {
                let Neighbourhood { own, sources } = views.with_neighbours(task.view, &plan.neighbours)?;
                let sources: Vec<_> = sources.iter().map(|(view, image)| views.posed(*view, image)).collect();
                let reference = views.posed(task.view, &own);
                let mut map =
                    patch_match.photometric(reference, &sources, &mut plan, &options.regulariser)?;
                if let Some(mask) = &own.mask {
                    map = map.masked(mask.view())?;
                }
                let outcome = ViewDepth::with_map(views, task.view, &plan, map.doubts());
                (Planned { outcome, neighbours: plan.neighbours }, map.to_bytes())
            }
            Err(reason) => {
                let outcome = ViewDepth::without_map(views, task.view, reason);
                (Planned { outcome, neighbours: Vec::new() }, Vec::new())
            }
        };
        let item = self.store.stage(&task.name(), bytes, &planned)?;
        Ok((planned, item))
    }
}
