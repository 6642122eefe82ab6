//! What a shard leaves in its folder, and how the folders of all shards become the one that a single run writes.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use samesight::dense::{self, FusionOptions};
use samesight::options::Options;
use serde::{Deserialize, Serialize};

use super::fusion::{MappedView, VISIBILITY, stage_cloud};
use super::items::{JOB, MAP_OF, StoredMap, map_item};
use super::photometric::Planning;
use super::summary::{DepthResult, ViewDepth};
use super::work_files::{WORK_FOLDER, WaitingMap};
use crate::depth_files::record::{Place, RECORD, Record};
use crate::error::{Error, Result};
use crate::merge::{ShardLabel, in_order};
use crate::pose_files::CLOUD;
use crate::rerun::OtherRun;
use crate::runtime::{Phase, Runtime, Shard};
use crate::store::{FinishedFolder, Item, OutputFolder, refuse_inputs};

/// The item of a finished shard.
pub(super) const SHARD: &str = "shard";
/// Of the note and the work files.
const VERSION: u32 = 1;
/// The options in which shards may differ. The bytes of the images and masks count in place of their paths.
const LOCAL_OPTIONS: [&str; 5] = ["shard", "force", "images", "masks", "camera_mask"];

#[derive(Serialize, Deserialize)]
struct Revisions {
    version: u32,
    revision: u32,
}

#[derive(Serialize, Deserialize)]
pub(super) struct ShardNote {
    version: u32,
    revision: u32,
    shard: String,
    /// By name, so that a refusal can tell in which two shards differ.
    options: BTreeMap<String, String>,
    /// Those of fusion.
    cloud_options: Vec<(String, String)>,
    /// The index and the name of each of its references.
    references: Vec<(usize, String)>,
    map_key: u64,
    cloud_key: u64,
    whole_run: OtherRun,
}

fn as_text(options: &impl Options) -> Vec<(String, String)> {
    options.table().iter().map(|row| (row.name.into(), row.value.to_string())).collect()
}

impl ShardNote {
    pub fn new(
        shard: Shard,
        Planning { views, options, .. }: Planning,
        all_references: &[usize],
        [map_key, cloud_key]: [u64; 2],
        whole_run: OtherRun,
    ) -> Self {
        let is_shared = |(name, _): &(String, String)| !LOCAL_OPTIONS.contains(&name.as_str());
        let references = shard.part_of(all_references).iter().map(|&view| (view, views.name(view).into()));
        Self {
            version: VERSION,
            revision: dense::REVISION,
            shard: shard.to_string(),
            options: as_text(options).into_iter().filter(is_shared).collect(),
            cloud_options: as_text(&options.fusion),
            references: references.collect(),
            map_key,
            cloud_key,
            whole_run,
        }
    }

    pub fn item(&self) -> Item {
        Item::new(SHARD, self.cloud_key, Vec::new(), self)
    }

    /// Whether a finished shard's maps still wait. A run with other options that was stopped may have replaced some.
    pub fn is_complete(output: &OutputFolder) -> bool {
        let Some(Self { references, map_key, .. }) = output.note(SHARD) else { return false };
        references.iter().all(|(view, name)| {
            let stored = output.note_under::<StoredMap>(&map_item(name), map_key);
            let waits = || output.note_under::<ViewDepth>(&WaitingMap::name(*view), map_key).is_some();
            stored.is_some_and(|stored| !stored.outcome.has_map() || waits())
        })
    }
}

/// The shard whose maps `folder` has, as in `1/4`, unless they are of a whole run.
pub(crate) fn shard_in(folder: &Path) -> Option<String> {
    FinishedFolder::read(folder, JOB).ok()?.note::<ShardNote>(SHARD).map(|note| note.shard)
}

/// A finished shard.
struct Part<'a> {
    label: ShardLabel<'a>,
    note: ShardNote,
    /// Of each of its references.
    maps: Vec<PartMap>,
}

struct PartMap {
    item: String,
    note: StoredMap,
    files: Vec<String>,
    waiting: PathBuf,
}

impl<'a> Part<'a> {
    /// It checks every file that is needed, so that no damage reaches the result.
    fn read(path: &'a Path) -> Result<Self> {
        let unfit = |cause: &str| Error::unsuitable(path, cause);
        if path.is_file() {
            return Err(unfit("it is a file, but the shards of `depth` are folders"));
        }
        path.read_dir().map_err(|cause| Error::unread(path, cause))?;
        let folder = FinishedFolder::read(path, JOB)?;
        let not_a_shard =
            "it is not a finished shard of `depth`: its last run had no --shard, or must be run again";
        let Revisions { version, revision } = folder.note(SHARD).ok_or_else(|| unfit(not_a_shard))?;
        if [version, revision] != [VERSION, dense::REVISION] {
            return Err(unfit("another release of samesight made it; run its command again with this one"));
        }
        let mut note: ShardNote = folder.note(SHARD).ok_or_else(|| unfit(not_a_shard))?;
        let shard = Shard::parse(&note.shard).ok_or_else(|| unfit(not_a_shard))?;
        let unfinished = || unfit(&format!("shard {shard} has not finished; run its command again"));
        let mut maps = Vec::new();
        let mut needed = vec![RECORD.to_owned()];
        for (view, name) in &note.references {
            let item = map_item(name);
            let stored: StoredMap = folder.note_under(&item, note.map_key).ok_or_else(unfinished)?;
            let waiting = WaitingMap::name(*view);
            if stored.outcome.has_map() {
                folder.note_under::<ViewDepth>(&waiting, note.map_key).ok_or_else(unfinished)?;
                needed.push(waiting.clone());
            }
            let files = folder.files_of(&item);
            needed.extend_from_slice(&files);
            maps.push(PartMap { item, note: stored, files, waiting: path.join(waiting) });
        }
        if let Some(name) = needed.par_iter().find_first(|name| !folder.is_intact(name)) {
            let cause = format_args!("it is missing or has been changed; run shard {shard} again");
            return Err(Error::unsuitable(&path.join(name), cause));
        }
        let label = ShardLabel { path, shard, settings: std::mem::take(&mut note.options) };
        Ok(Self { label, note, maps })
    }

    fn check_against(&self, first: &Self) -> Result<()> {
        let how = match self.note.whole_run.first_difference(&first.note.whole_run) {
            Some(name) => format!("they differ in the view {name}: in its photo, masks, camera or pose"),
            None if self.note.cloud_key == first.note.cloud_key => return Ok(()),
            None => "they differ in their release, or in the order of their views".into(),
        };
        Err(self.label.differs(&first.label, how))
    }
}

/// Joins the folders that [`estimate_depth`](crate::estimate_depth) wrote for all shards of a job, and makes the cloud.
///
/// `output` becomes the folder of a single run, as a whole or not at all. It needs neither the photos nor a device.
pub fn merge_depth_shards(
    shards: &[PathBuf],
    output: &Path,
    force: bool,
    runtime: &Runtime,
) -> Result<DepthResult> {
    refuse_inputs([output], shards)?;
    let parts = shards.iter().map(|path| runtime.check_stop().and_then(|()| Part::read(path)));
    let parts = in_order(parts.collect::<Result<_>>()?, |part| &part.label)?;
    let first = &parts[0];
    parts.iter().try_for_each(|part| part.check_against(first))?;
    let maps = || parts.iter().flat_map(|part| &part.maps);
    let mut result = DepthResult::new(maps().map(|map| map.note.outcome.clone()).collect());
    if result.maps == 0 {
        return Err(Error::unsuitable(first.label.path, ViewDepth::explain_failure(result.views.iter())));
    }

    let folder = output;
    let output = &OutputFolder::claim(folder, JOB, force)?;
    let mut earlier = output.items();
    earlier.retain(|item| item.starts_with(MAP_OF) || item == CLOUD);
    let others = [CLOUD, VISIBILITY, RECORD].map(String::from);
    let names = maps().flat_map(|map| map.files.clone()).chain(others);
    output.check(&earlier.iter().map(String::as_str).collect::<Vec<_>>(), names)?;

    let new: BTreeSet<_> = maps().map(|map| &map.item).collect();
    let stale = earlier.iter().filter(|&item| item != CLOUD && !new.contains(item));
    let mut items: Vec<_> = stale.map(|item| Item::stale(item)).collect();
    let mut record = Record::default();
    for (done, part) in parts.iter().enumerate() {
        runtime.advance(Phase::Merging, done, parts.len())?;
        items.extend(stage_part(part, output, &mut record)?);
    }
    let mapped = maps().map(|map| MappedView::new(&map.note, map.waiting.clone()));
    let mapped = mapped.filter_map(Result::transpose).collect::<Result<Vec<_>>>()?;
    let given = first.note.cloud_options.iter().map(|(name, text)| (name.clone(), text.as_str().into()));
    let options = FusionOptions::default().with(&Vec::from_iter(given))?;
    let (cloud, points) = stage_cloud(&mapped, output, first.note.cloud_key, &options, runtime)?;
    result.points = points;
    items.extend([cloud, record.stage_item(output)?, Item::stale(SHARD)]);
    items.push(first.note.whole_run.finished(&result));
    for outcome in &result.views {
        outcome.tell_warnings(0, runtime);
    }
    runtime.begin_finishing()?;
    output.commit(items)?;
    output.discard(WORK_FOLDER)?;
    Ok(result)
}

/// Copies the files of its references, and adds their maps to `record`.
fn stage_part(part: &Part, output: &OutputFolder, record: &mut Record) -> Result<Vec<Item>> {
    let from = part.label.path;
    let to = output.path("");
    let relocate = |place: &mut Place| *place = place.seen_from(from, &to);
    let Record { up, mut model, maps } = Record::read(from)?;
    model.iter_mut().for_each(relocate);
    record.up = up;
    record.model = record.model.take().or(model);
    // Its folder may also hold the maps of earlier runs.
    let own: BTreeSet<_> = part.maps.iter().map(|map| &map.item).collect();
    for mut map in maps.into_iter().filter(|map| own.contains(&map_item(&map.name))) {
        map.masks.iter_mut().chain([&mut map.photo]).for_each(relocate);
        record.maps.push(map);
    }
    let stage = |map: &PartMap| {
        map.files.iter().try_for_each(|name| output.stage_copy(name, &from.join(name)))?;
        Ok(Item::new(&map.item, part.note.map_key, map.files.clone(), &map.note))
    };
    part.maps.par_iter().map(stage).collect()
}
