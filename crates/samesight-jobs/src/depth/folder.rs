//! The maps of many views in an output folder, and their cloud.
//!
//! In a new folder each map appears as it is finished. Where an earlier result would be replaced, the new maps wait
//! hidden until all are there, so that a failure leaves no mixture. Either way, a rerun goes on after the last one.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;
use std::path::Path;

use samesight::dense::{self, DepthMap};
use samesight_io::atomic;
use samesight_io::ply::write_cloud;
use serde::{Deserialize, Serialize};

use super::fusion::{MappedView, WORK_FOLDER, fuse_maps, read_map, stage_map, waiting_map};
use super::stereo::Stereo;
use super::summary::{DepthResult, ViewDepth};
use crate::depth_files::{DepthFiles, MapFormat};
use crate::error::Result;
use crate::pose_files::CLOUD;
use crate::rerun::Rerun;
use crate::runtime::Runtime;
use crate::store::{Item, OutputFolder, hash_of, refuse_inputs};

/// The images whose maps `colmap stereo_fusion` takes.
const FUSION_LIST: &str = "stereo/fusion.cfg";
/// With a view's name, the item of its files.
const MAP_OF: &str = "map of ";

#[derive(Serialize, Deserialize)]
struct StoredMap {
    outcome: ViewDepth,
    /// Of its own image, camera and pose, and of the format and unit of its file.
    view_key: Option<u64>,
}

/// `references` are in order.
pub(super) fn fill_folder(
    stereo: Stereo,
    references: &[usize],
    folder: &Path,
    runtime: &Runtime,
) -> Result<DepthResult> {
    let Stereo { views, options, .. } = stereo;
    let files =
        DepthFiles::for_images(folder, references.iter().map(|&view| views.name(view)), options.maps.format)?;
    refuse_inputs(
        files.iter().flat_map(DepthFiles::paths).map(|path| folder.join(path)),
        views.dataset.files(),
    )?;
    let output = &OutputFolder::claim(folder, "depth", options.force)?;

    let settings =
        (options.input.settings(), &options.sources, &options.plan, &options.regulariser, &options.maps);
    let map_settings = (dense::REVISION, format!("{settings:?}"));
    let cloud_settings = (&options.references, format!("{:?}", options.fusion));
    let rerun = Rerun::new(output, &[views.dataset], &(&map_settings, &cloud_settings));
    let result = match rerun.earlier_result::<DepthResult>(options.force, runtime)? {
        Some(result) => {
            for (index, outcome) in result.views.iter().enumerate() {
                outcome.tell(index + 1, result.views.len(), runtime);
            }
            result
        }
        None => {
            let map_key = rerun.key(&map_settings);
            let cloud_key = hash_of(&(map_key, references, cloud_settings.1));
            Job { stereo, references, files, output, rerun, map_key, cloud_key, runtime }.run()?
        }
    };
    output.discard(WORK_FOLDER)?;
    Ok(result)
}

struct Job<'a, 'r> {
    stereo: Stereo<'a>,
    references: &'a [usize],
    /// Of each reference.
    files: Vec<DepthFiles>,
    output: &'a OutputFolder,
    rerun: Rerun<'a>,
    map_key: u64,
    cloud_key: u64,
    runtime: &'a Runtime<'r>,
}

impl Job<'_, '_> {
    fn run(mut self) -> Result<DepthResult> {
        let Self { references, output, map_key, runtime, .. } = self;
        let views = self.stereo.views;
        let stored_points = output.stored::<Option<usize>>(CLOUD, self.cloud_key);
        let must_fuse = references.len() > 1 && stored_points.is_none();

        // The references whose files are in place, and the items that this run replaces or removes.
        let mut in_place = BTreeMap::new();
        let mut outdated = self.stale_maps();
        for &view in references {
            match output.stored::<StoredMap>(&self.item_name(view), map_key) {
                Some(stored) => _ = in_place.insert(view, stored.outcome),
                None => outdated.push(self.item_name(view)),
            }
        }
        let replaces_maps = outdated.iter().any(|item| !output.files_of(item).is_empty());
        let replaces_cloud = must_fuse || replaces_maps && stored_points.is_none();
        outdated.extend(replaces_cloud.then(|| CLOUD.into()));
        let pending = references.iter().zip(&self.files).filter(|(view, _)| !in_place.contains_key(view));
        let names = pending.flat_map(|(_, files)| files.names()).chain(must_fuse.then(|| CLOUD.into()));
        output.check(&outdated.iter().map(String::as_str).collect::<Vec<_>>(), names)?;

        let mut outcomes = BTreeMap::new();
        for (index, &view) in references.iter().enumerate() {
            let waiting = output.stored(&waiting_map(view), map_key);
            let needs_no_map = |outcome: &&ViewDepth| !must_fuse || !outcome.has_map() || waiting.is_some();
            if let Some(outcome) = in_place.get(&view).filter(needs_no_map).cloned().or(waiting) {
                outcome.tell(index + 1, references.len(), runtime);
                outcomes.insert(view, outcome);
            }
        }
        self.stereo.stored = outcomes.keys().copied().collect();
        runtime.run(
            &self.stereo,
            || references.iter().copied(),
            |view, estimate| {
                views.warn_of_damage(runtime);
                let mut outcome = ViewDepth::new(views, view, &estimate);
                let mut items = Vec::new();
                if let Ok(estimate) = &estimate {
                    if must_fuse || replaces_maps {
                        items.push(stage_map(output, view, map_key, &estimate.map, &outcome)?);
                    }
                    if !replaces_maps && !in_place.contains_key(&view) {
                        items.push(self.stage_files(view, Some(&estimate.map), &mut outcome)?);
                        in_place.insert(view, outcome.clone());
                    }
                }
                output.commit(items)?;
                let outcome = in_place.get(&view).cloned().unwrap_or(outcome);
                outcome.tell(self.index_of(view) + 1, references.len(), runtime);
                outcomes.insert(view, outcome);
                Ok(())
            },
        )?;

        let mut result = DepthResult::new(views, outcomes.into_values().collect())?;
        let mut items: Vec<_> = self.stale_maps().iter().map(|item| Item::stale(item)).collect();
        for (&view, outcome) in references.iter().zip(&mut result.views) {
            if !in_place.contains_key(&view) {
                runtime.check_stop()?;
                let map = outcome.has_map().then(|| read_map(output, views, view)).transpose()?;
                let told = outcome.warnings().len();
                items.push(self.stage_files(view, map.as_ref(), outcome)?);
                outcome.tell_warnings(told, runtime);
            }
        }
        result.points = stored_points.flatten();
        if must_fuse {
            items.push(self.stage_cloud(&mut result)?);
        } else if replaces_cloud {
            items.push(Item::stale(CLOUD));
        }
        items.push(self.rerun.finished(Vec::new(), &result));
        runtime.begin_finishing()?;
        output.commit(items)?;
        Ok(result)
    }

    /// The items of views that this run does not choose, and that have since changed, left the input or have another
    /// format. The others stay, so that a folder can be filled view by view.
    fn stale_maps(&self) -> Vec<String> {
        let views = self.stereo.views;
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

    fn view_key(&self, name: &str) -> Option<u64> {
        let maps = &self.stereo.options.maps;
        self.rerun.view_key(name).map(|view| hash_of(&(view, maps.format.name(), maps.depth_scale)))
    }

    fn item_name(&self, view: usize) -> String {
        format!("{MAP_OF}{}", self.stereo.views.name(view))
    }

    fn index_of(&self, view: usize) -> usize {
        self.references.partition_point(|&other| other < view)
    }

    /// Writes the files of a view aside if it has a map, and gives its item.
    fn stage_files(&self, view: usize, map: Option<&DepthMap>, outcome: &mut ViewDepth) -> Result<Item> {
        let Stereo { views, options, .. } = self.stereo;
        let files = &self.files[self.index_of(view)];
        if let Some(map) = map {
            outcome.add_warning(files.write(
                &self.output.staged("")?,
                map,
                &views.cameras[view],
                &options.maps,
            )?);
        }
        let stored = StoredMap { outcome: outcome.clone(), view_key: self.view_key(views.name(view)) };
        Ok(Item::new(&self.item_name(view), self.map_key, files.names().collect(), &stored))
    }

    /// Fuses the waiting maps, and notes the number of points in `result`. One map gives no cloud.
    fn stage_cloud(&self, result: &mut DepthResult) -> Result<Item> {
        let Stereo { views, options, .. } = self.stereo;
        let output = self.output;
        let mut mapped = Vec::new();
        for (&view, outcome) in self.references.iter().zip(&result.views) {
            if let ViewDepth::Map { neighbours, .. } = outcome {
                mapped.push(MappedView { view, neighbours });
            }
        }
        let mut files = Vec::new();
        if mapped.len() > 1 {
            let cloud = fuse_maps(&mapped, views, output, &options.fusion, self.runtime)?;
            result.points = Some(cloud.len());
            write_cloud(output.staged(CLOUD)?, &cloud)?;
            files.push(CLOUD.into());
            // COLMAP's own list serves too, since it passes over images that have no map.
            if options.maps.format == MapFormat::Colmap && output.check_file(FUSION_LIST).is_ok() {
                let mut names = mapped.iter().map(|own| views.name(own.view));
                atomic::write(output.staged(FUSION_LIST)?, |file| {
                    names.try_for_each(|name| writeln!(file, "{name}"))
                })?;
                files.push(FUSION_LIST.into());
            }
        }
        Ok(Item::new(CLOUD, self.cloud_key, files, &result.points))
    }
}
