//! The maps of many views in an output folder, and their cloud.
//!
//! In a new folder each map appears as it is finished. Where an earlier result would be replaced, the new maps wait
//! hidden until all are there, so that a failure leaves no mixture. Either way, a rerun goes on after the last one.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use samesight::dense::{self, DepthMap};

use super::budget::WRITING;
use super::fusion::{MappedView, VISIBILITY, stage_cloud};
use super::items::{JOB, MAP_OF, StoredMap, map_item, record_of};
use super::photometric::Planning;
use super::shards::{SHARD, ShardNote};
use super::stereo::{Estimate, make_maps};
use super::summary::{DepthResult, ViewDepth};
use super::work_files::{PLANES_FOLDER, PlaneStore, WORK_FOLDER, WaitingMap};
use crate::depth_files::record::{Fingerprint, Place, RECORD, Record};
use crate::depth_files::{DepthFiles, MapSource};
use crate::error::Result;
use crate::pose_files::CLOUD;
use crate::rerun::Rerun;
use crate::runtime::{Phase, Pipeline, Runtime, Shard, Stage, Warning};
use crate::store::{Item, OutputFolder, hash_of, refuse_inputs};

/// `all_references` are in order. A shard takes its part of them.
pub(super) fn fill_folder(
    planning: Planning,
    all_references: &[usize],
    folder: &Path,
    runtime: &Runtime,
) -> Result<DepthResult> {
    let Planning { views, options, .. } = planning;
    let references = options.shard.map_or(all_references, |shard| shard.part_of(all_references));
    // Names that clash must show in every shard, and not only once they are joined.
    let names = all_references.iter().map(|&view| views.name(view));
    let all_names = views.dataset.views.iter().map(|view| view.name.as_str());
    let all_files = DepthFiles::for_some_images(folder, names, all_names, options.maps.format)?;
    let files = options.shard.map_or(&all_files[..], |shard| shard.part_of(&all_files));
    refuse_inputs(
        files.iter().flat_map(DepthFiles::paths).map(|path| folder.join(path)),
        views.dataset.files(),
    )?;
    let output = &OutputFolder::claim(folder, JOB, options.force)?;

    let settings =
        (options.input.settings(), &options.sources, &options.plan, &options.regulariser, &options.maps);
    let map_settings = (dense::REVISION, format!("{settings:?}"));
    let cloud_settings = (&options.references, format!("{:?}", options.fusion));
    let settings =
        |shard: Option<Shard>| (&map_settings, &cloud_settings, shard.map(|shard| shard.to_string()));
    let rerun = Rerun::new(output, &[views.dataset], &settings(options.shard));
    // Work files are named by the views' indices.
    let order: Vec<_> = views.dataset.views.iter().map(|view| (&view.name, view.image_index)).collect();
    let map_key = rerun.key(&(&map_settings, order));
    let cloud_key = hash_of(&(map_key, all_references, &cloud_settings.1));
    let job = Job { planning, references, files, output, rerun: &rerun, map_key, cloud_key };

    let earlier = rerun.earlier_result::<DepthResult>(options.force, runtime)?;
    let result = match earlier.filter(|_| options.shard.is_none() || ShardNote::is_complete(output)) {
        Some(result) => {
            for (index, outcome) in result.views.iter().enumerate() {
                outcome.tell(index + 1, result.views.len(), runtime);
            }
            job.renew_record()?;
            result
        }
        None => {
            let shard_note = options.shard.map(|shard| {
                let whole_run = rerun.for_other_run(&settings(None));
                ShardNote::new(shard, planning, all_references, [map_key, cloud_key], whole_run)
            });
            job.run(shard_note, runtime)?
        }
    };
    // A shard's maps wait for those of the others.
    output.discard(if options.shard.is_some() { PLANES_FOLDER } else { WORK_FOLDER })?;
    Ok(result)
}

struct Job<'a> {
    planning: Planning<'a>,
    references: &'a [usize],
    /// Of each reference.
    files: &'a [DepthFiles],
    output: &'a OutputFolder,
    rerun: &'a Rerun<'a>,
    map_key: u64,
    cloud_key: u64,
}

/// A view's files, written aside.
struct StagedMap {
    note: StoredMap,
    item: Item,
}

impl Job<'_> {
    fn run(&self, shard_note: Option<ShardNote>, runtime: &Runtime) -> Result<DepthResult> {
        let Self { references, output, map_key, .. } = *self;
        let Planning { views, options, .. } = self.planning;
        let stored_points =
            output.stored::<Option<usize>>(CLOUD, self.cloud_key).filter(|_| shard_note.is_none());
        let must_fuse = shard_note.is_none() && references.len() > 1 && stored_points.is_none();

        // The references whose files are in place, and the items that this run replaces or removes.
        let mut in_place = BTreeMap::new();
        let stale = self.stale_maps();
        let mut outdated = stale.clone();
        for &view in references {
            match output.stored::<StoredMap>(&self.item_name(view), map_key) {
                Some(stored) => _ = in_place.insert(view, stored),
                None => outdated.push(self.item_name(view)),
            }
        }
        let replaces_maps = outdated.iter().any(|item| !output.files_of(item).is_empty());
        let replaces_cloud = must_fuse || replaces_maps && stored_points.is_none();
        outdated.extend(replaces_cloud.then(|| CLOUD.into()));
        let pending = references.iter().zip(self.files).filter(|(view, _)| !in_place.contains_key(view));
        let others = [CLOUD, VISIBILITY].into_iter().filter(|_| must_fuse).chain([RECORD]).map(String::from);
        let names = pending.flat_map(|(_, files)| files.names()).chain(others);
        output.check(&outdated.iter().map(String::as_str).collect::<Vec<_>>(), names)?;

        let maps_wait = must_fuse || shard_note.is_some();
        let outcomes = self.estimate(&mut in_place, maps_wait, replaces_maps, runtime)?;
        views.forget_images();
        if shard_note.is_none() && !outcomes.values().any(ViewDepth::has_map) {
            output.discard(PLANES_FOLDER)?;
            output.remove_empty_folders([PLANES_FOLDER.to_owned()].iter());
            return Err(views.dataset.unsuitable(ViewDepth::explain_failure(outcomes.values())));
        }

        let mut items: Vec<_> = stale.iter().map(|item| Item::stale(item)).collect();
        let mut stored = in_place;
        let unwritten: Vec<_> = outcomes.into_iter().filter(|(view, _)| !stored.contains_key(view)).collect();
        runtime.run(
            &Writing(self),
            || unwritten.iter(),
            |(view, outcome), StagedMap { note, item }| {
                note.outcome.tell_warnings(outcome.warnings().len(), runtime);
                stored.insert(*view, note);
                items.push(item);
                Ok(())
            },
        )?;
        let mut result = DepthResult::new(stored.values().map(|stored| stored.outcome.clone()).collect());
        result.points = stored_points.flatten();
        let record = self.record(&stored, &stale);
        if must_fuse {
            let mapped =
                stored.iter().map(|(&view, stored)| MappedView::new(stored, self.waiting_file(view)));
            let mapped = mapped.filter_map(Result::transpose).collect::<Result<Vec<_>>>()?;
            let (item, points) = stage_cloud(&mapped, output, self.cloud_key, &options.fusion, runtime)?;
            if mapped.len() < record.maps.len() && points.is_some() {
                runtime.warn(Warning::other(format!(
                    "{CLOUD} holds only {} of the folder's {} maps; a run without --reference fuses all",
                    mapped.len(),
                    record.maps.len()
                )));
            }
            result.points = points;
            items.push(item);
        } else if replaces_cloud {
            items.push(Item::stale(CLOUD));
        }
        items.push(record.stage_item(output)?);
        items.push(shard_note.map_or(Item::stale(SHARD), |note| note.item()));
        items.push(self.rerun.finished(Vec::new(), &result));
        runtime.begin_finishing()?;
        output.commit(items)?;
        Ok(result)
    }

    /// Makes the maps that are missing, and gives what became of each reference.
    ///
    /// Their files come into place and into `in_place`, unless the run `replaces_maps`. Then, or if `maps_wait` anyway,
    /// they are kept as work files.
    fn estimate(
        &self,
        in_place: &mut BTreeMap<usize, StoredMap>,
        maps_wait: bool,
        replaces_maps: bool,
        runtime: &Runtime,
    ) -> Result<BTreeMap<usize, ViewDepth>> {
        let Self { references, output, map_key, .. } = *self;
        let mut outcomes = BTreeMap::new();
        let mut pending = Vec::new();
        for (index, &view) in references.iter().enumerate() {
            runtime.check_stop()?;
            let waiting = output.stored(&WaitingMap::name(view), map_key);
            let needs_no_map = |outcome: &&ViewDepth| !maps_wait || !outcome.has_map() || waiting.is_some();
            match in_place.get(&view).map(|stored| &stored.outcome).filter(needs_no_map).cloned().or(waiting)
            {
                Some(outcome) => {
                    outcome.tell(index + 1, references.len(), runtime);
                    outcomes.insert(view, outcome);
                }
                None => pending.push(view),
            }
        }
        let written: BTreeSet<_> = in_place.keys().copied().collect();
        let finish = |Estimate { view, outcome, map }| {
            let Some((map, image)) = map else { return Ok((outcome, None, None)) };
            let stage_waiting = || WaitingMap::stage(output, view, map_key, (&map, &image.colour), &outcome);
            let waiting = (maps_wait || replaces_maps).then(stage_waiting).transpose()?;
            let is_due = !replaces_maps && !written.contains(&view);
            let staged = is_due.then(|| self.stage_files(view, Some(map), outcome.clone())).transpose()?;
            Ok((outcome, waiting, staged))
        };
        let store = PlaneStore::Folder { output, key: map_key };
        make_maps(self.planning, &pending, &store, runtime, &finish, |view, (outcome, waiting, staged)| {
            let mut items = Vec::from_iter(waiting);
            if let Some(StagedMap { note, item }) = staged {
                in_place.insert(view, note);
                items.push(item);
            }
            output.commit(items)?;
            let outcome = in_place.get(&view).map_or(outcome, |stored| stored.outcome.clone());
            outcome.tell(self.index_of(view) + 1, references.len(), runtime);
            outcomes.insert(view, outcome);
            Ok(())
        })?;
        Ok(outcomes)
    }

    /// The items of views that this run does not choose, and that have since changed, left the input or have another
    /// format. The others stay, so that a folder can be filled view by view.
    fn stale_maps(&self) -> Vec<String> {
        let views = self.planning.views;
        let chosen: BTreeSet<_> = self.references.iter().map(|&view| views.name(view)).collect();
        let mut items = self.output.items();
        items.retain(|item| {
            let Some(name) = item.strip_prefix(MAP_OF).filter(|name| !chosen.contains(name)) else {
                return false;
            };
            let stored = self.output.note::<StoredMap>(item).and_then(|stored| stored.view_key);
            stored != self.view_key(name)
        });
        items
    }

    /// Of this run's maps, and of those that stay from earlier runs.
    fn record(&self, own: &BTreeMap<usize, StoredMap>, stale: &[String]) -> Record {
        let Self { output, planning, .. } = self;
        let stale: BTreeSet<_> = stale.iter().collect();
        let recorded = |view: usize| {
            let item = self.item_name(view);
            let is_there =
                || !stale.contains(&item) && output.files_of(&item).iter().all(|name| output.exists(name));
            let earlier = || output.note::<StoredMap>(&item).filter(|_| is_there());
            own.get(&view).cloned().or_else(earlier)?.recorded
        };
        let dataset = planning.views.dataset;
        record_of((0..dataset.views.len()).filter_map(recorded).collect(), dataset, &output.path(""))
    }

    /// For a result that still holds, but whose inputs may have moved.
    fn renew_record(&self) -> Result<()> {
        let folder = self.output.path("");
        let earlier = Record::read(&folder)?;
        let record = record_of(earlier.maps.clone(), self.planning.views.dataset, &folder);
        if record == earlier { Ok(()) } else { self.output.commit(vec![record.stage_item(self.output)?]) }
    }

    fn view_key(&self, name: &str) -> Option<u64> {
        let maps = &self.planning.options.maps;
        self.rerun.view_key(name).map(|view| hash_of(&(view, maps.format.name(), maps.depth_scale)))
    }

    fn item_name(&self, view: usize) -> String {
        map_item(self.planning.views.name(view))
    }

    fn index_of(&self, view: usize) -> usize {
        self.references.partition_point(|&other| other < view)
    }

    fn waiting_file(&self, view: usize) -> PathBuf {
        self.output.path(&WaitingMap::name(view))
    }

    /// Writes the files of a view aside if it has a map.
    fn stage_files(&self, view: usize, map: Option<DepthMap>, mut outcome: ViewDepth) -> Result<StagedMap> {
        let Planning { views, options, .. } = self.planning;
        let capture = &views.dataset.views[view];
        let files = &self.files[self.index_of(view)];
        let mut recorded = None;
        if let Some(map) = map {
            let root = self.output.staged("")?;
            outcome.add_warning(views.write_map(view, map, files, &root, options)?);
            let source = MapSource {
                name: &capture.name,
                cameras: &views.cameras[view],
                camera_from_world: views.poses[view],
                photo: Place::outside(&capture.image, &self.output.path("")),
                photo_file: &capture.image,
            };
            let entry = recorded.insert(files.recorded(&root, source, &options.maps)?);
            entry.camera_is_given =
                options.input.intrinsics.is_some() || !options.input.distortion.is_empty();
            entry.fingerprint.masks =
                capture.masks.iter().map(|mask| Fingerprint::of_file(mask)).collect::<Result<_>>()?;
        }
        let view_key = self.view_key(&capture.name);
        let note = StoredMap { outcome, view_key, recorded, image_index: capture.image_index };
        let item = Item::new(&self.item_name(view), self.map_key, files.names().collect(), &note);
        Ok(StagedMap { note, item })
    }
}

/// The stage that writes the files of maps that have waited.
struct Writing<'a>(&'a Job<'a>);

impl<'a> Stage for Writing<'a> {
    type Item = &'a (usize, ViewDepth);
    type Output = StagedMap;
    const PHASE: Phase = Phase::Saving;

    fn start<'s>(
        &'s self,
        pipeline: Pipeline<'s, '_>,
        outcomes: impl Iterator<Item = Self::Item> + Send + 's,
    ) -> Result<impl Iterator<Item = Result<StagedMap>>> {
        let Self(job) = *self;
        let views = job.planning.views;
        let writers = WRITING.threads(views.original_pixels);
        Ok(pipeline.on_cores(writers, writers, outcomes, move |&(view, ref outcome)| {
            let read =
                || WaitingMap::read(&job.waiting_file(view), &views.cameras[view].working, views.poses[view]);
            let map = outcome.has_map().then(read).transpose()?;
            job.stage_files(view, map.map(|waiting| waiting.map), outcome.clone())
        }))
    }
}
