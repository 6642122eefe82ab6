//! The stage that gives each reference its depth map: PatchMatch's geometric pass, or all of DTAM's method.

use std::collections::BTreeMap;
use std::sync::Arc;

use samesight::Device;
use samesight::dense::{
    CostVolume, DepthMap, Frame, Method, NoPlan, PatchMatch, Plan, PlaneMap, VolumeOptions,
};

use super::budget::{KEPT_PLANE_BYTES, WRITING, views_per_device};
use super::cache::Cache;
use super::photometric::{Planned, Planning, Task, make_photometric_maps};
use super::summary::ViewDepth;
use super::views::{Neighbourhood, WorkingImage};
use super::work_files::PlaneStore;
use crate::error::Result;
use crate::runtime::{Phase, Pipeline, Runtime, Stage, threads};

/// The images that DTAM's method decodes together.
const BATCH: usize = 16;
/// Of a photometric map, for each working pixel.
const PLANE_BYTES: usize = 4;

/// What became of one reference.
pub(super) struct Estimate {
    pub view: usize,
    pub outcome: ViewDepth,
    /// It is cleared under the mask, but not filled in.
    pub map: Option<(DepthMap, Arc<WorkingImage>)>,
}

/// Work on an estimate that needs no device, such as writing its files.
type Finish<'a, T> = &'a (dyn Fn(Estimate) -> Result<T> + Sync);

/// Estimates the depth of `references`. `finish` takes each on some thread, and `commit` the results in order.
pub(super) fn make_maps<T: Send>(
    planning: Planning,
    references: &[usize],
    store: &PlaneStore,
    runtime: &Runtime,
    finish: Finish<T>,
    mut commit: impl FnMut(usize, T) -> Result<()>,
) -> Result<()> {
    if references.is_empty() {
        return Ok(());
    }
    let views = planning.views;
    let items = || references.iter().copied();
    let commit = |view, finished| {
        views.warn_of_damage(runtime);
        commit(view, finished)
    };
    if planning.options.plan.method == Method::Dtam {
        return runtime.run(&Sweep { planning, finish }, items, commit);
    }
    let planned = make_photometric_maps(planning, references, store, runtime)?;
    let kept = Cache::new(KEPT_PLANE_BYTES, PLANE_BYTES * views.working_pixels, threads());
    runtime.run(&Geometric { planning, planned, store, kept, finish }, items, commit)
}

impl Estimate {
    fn new(view: usize, outcome: ViewDepth, mut map: DepthMap, image: Arc<WorkingImage>) -> Result<Self> {
        if let Some(mask) = &image.mask {
            map = map.masked(mask.view())?;
        }
        if map.confidence().rows().flatten().all(|&confidence| confidence == 0) {
            return Ok(Self { view, outcome: outcome.without_support(), map: None });
        }
        Ok(Self { view, outcome, map: Some((map, image)) })
    }
}

struct Geometric<'a, T> {
    planning: Planning<'a>,
    planned: BTreeMap<Task, Planned>,
    store: &'a PlaneStore<'a>,
    /// A view without a plan has no map.
    kept: Cache<Task, Option<PlaneMap>>,
    finish: Finish<'a, T>,
}

impl<T: Send> Stage for Geometric<'_, T> {
    type Item = usize;
    type Output = T;
    const PHASE: Phase = Phase::Refining;

    fn start<'s>(
        &'s self,
        pipeline: Pipeline<'s, '_>,
        references: impl Iterator<Item = usize> + Send + 's,
    ) -> Result<impl Iterator<Item = Result<T>>> {
        let views = self.planning.views;
        let references = views.decode_ahead(pipeline, references, |&view| view);
        let workers = views_per_device(&pipeline.devices()?, views.working_pixels);
        let estimates = pipeline.on_devices(workers, workers, references, move |_, device| {
            let mut patch_match = PatchMatch::new(device);
            Ok(move |view| self.estimate(&mut patch_match, view))
        })?;
        let writers = WRITING.threads(views.original_pixels);
        Ok(pipeline.on_cores(writers, writers, estimates, |estimate| (self.finish)(estimate?)))
    }
}

impl<T> Geometric<'_, T> {
    fn estimate(&self, patch_match: &mut PatchMatch, view: usize) -> Result<Estimate> {
        let views = self.planning.views;
        let task = Task::of_reference(view);
        let Planned { outcome, neighbours } = &self.planned[&task];
        let mut outcome = outcome.clone();
        let own_planes = self.planes(&[task])?.remove(0);
        let Some(own_planes) = &*own_planes else { return Ok(Estimate { view, outcome, map: None }) };
        let Neighbourhood { own, sources } = views.with_neighbours(view, neighbours)?;
        let tasks: Vec<_> =
            sources.iter().map(|&(source, _)| self.planning.neighbour_task(source, view)).collect();
        let planes = self.planes(&tasks)?;
        let posed = sources.iter().map(|(source, image)| views.posed(*source, image));
        let sources: Vec<_> = posed.zip(planes.iter().map(|planes| Option::as_ref(planes))).collect();
        let map = patch_match.geometric(views.posed(view, &own), own_planes, &sources)?;
        outcome.add_warning(map.doubt());
        Estimate::new(view, outcome, map, own)
    }

    fn planes(&self, tasks: &[Task]) -> Result<Vec<Arc<Option<PlaneMap>>>> {
        let views = self.planning.views;
        let read = |task: Task| {
            if !self.planned[&task].outcome.has_map() {
                return Ok(None);
            }
            let bytes = self.store.read(&task.name())?;
            Ok(Some(PlaneMap::from_bytes(&views.cameras[task.view].working, views.poses[task.view], &bytes)?))
        };
        self.kept.get(tasks, &read).into_iter().collect()
    }
}

struct Sweep<'a, T> {
    planning: Planning<'a>,
    finish: Finish<'a, T>,
}

impl<T: Send> Stage for Sweep<'_, T> {
    type Item = usize;
    type Output = T;
    const PHASE: Phase = Phase::Estimating;

    fn start<'s>(
        &'s self,
        pipeline: Pipeline<'s, '_>,
        references: impl Iterator<Item = usize> + Send + 's,
    ) -> Result<impl Iterator<Item = Result<T>>> {
        let plans = self.planning.start(pipeline, references.map(Task::of_reference))?;
        // A volume at full size may take much of a GPU's memory, so each has one at a time.
        let estimates = pipeline.on_devices(1, 1, plans, move |_, device| {
            let device = device.clone();
            Ok(move |planned: Result<(Task, _)>| {
                let (task, plan) = planned?;
                self.estimate(&device, task.view, plan)
            })
        })?;
        let writers = WRITING.threads(self.planning.views.original_pixels);
        Ok(pipeline.on_cores(writers, writers, estimates, |estimate| (self.finish)(estimate?)))
    }
}

impl<T> Sweep<'_, T> {
    fn estimate(&self, device: &Device, view: usize, plan: Result<Plan, NoPlan>) -> Result<Estimate> {
        let views = self.planning.views;
        let mut plan = match plan {
            Ok(plan) => plan,
            Err(reason) => {
                return Ok(Estimate {
                    view,
                    outcome: ViewDepth::without_map(views, view, reason),
                    map: None,
                });
            }
        };
        let own = views.with_neighbours(view, &[])?.own;
        let neighbours = plan.neighbours.clone();
        let map = plan.carry_out(|volume| self.sweep(device, view, &own, &neighbours, volume))?;
        Estimate::new(view, ViewDepth::with_map(views, view, &plan, plan.doubts(&map)), map, own)
    }

    fn sweep(
        &self,
        device: &Device,
        view: usize,
        image: &WorkingImage,
        neighbours: &[usize],
        options: &VolumeOptions,
    ) -> Result<DepthMap> {
        let views = self.planning.views;
        let own = views.posed(view, image);
        let mut volume = CostVolume::new(device, own.image, own.camera, own.camera_from_world, options)?;
        for batch in neighbours.chunks(BATCH) {
            for (&source, image) in batch.iter().zip(views.images(batch)) {
                let Some(image) = image else { continue };
                let source = views.posed(source, &image);
                volume.add(&Frame::new(device, source.image, source.camera)?, source.camera_from_world)?;
            }
        }
        Ok(volume.regularise(&self.planning.options.regulariser)?)
    }
}
