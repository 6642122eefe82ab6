//! `merge`: joins the databases of a job's shards into the one that a single run writes.

mod labels;

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use samesight_io::colmap::{CameraId, Counts, Database, ImageId, StoredImage};

use crate::memory::{MEMORY, Memory};
use crate::options::stored::{PAIRS, PAIRS_NONE, SHARD, SHARD_SETTINGS};
use crate::store::database::{Record, Run};
use crate::store::{check_new_database, refuse_inputs, replace_together};
use crate::{Error, Phase, Result, Runtime, Shard};
pub(crate) use labels::{ShardLabel, in_order};

/// What is known of a shard. Its file is open only while it is read, since there may be thousands.
struct Part<'a> {
    label: ShardLabel<'a>,
    /// Apart from the settings, since paths may differ between machines.
    memory: Memory,
    run: Run,
}

impl<'a> Part<'a> {
    fn read(path: &'a Path) -> Result<Self> {
        let database = Database::open_to_read(path)?;
        let mut settings: BTreeMap<_, _> = database.settings()?.into_iter().collect();
        settings.remove(MEMORY);
        let memory = Memory::read(&database, path)?;
        let shard = settings.remove(SHARD).and_then(|text| Shard::parse(&text));
        let shard = shard.ok_or_else(|| {
            Error::unsuitable(path, "it is not a shard: its last run had no --shard, or stopped at its start")
        })?;
        match Run::read_all(&database)?.pop() {
            Some(run) if run.finished => {
                Ok(Self { label: ShardLabel { path, shard, settings }, memory, run })
            }
            _ => Err(Error::unsuitable(
                path,
                format_args!("shard {shard} has not finished; run its command again"),
            )),
        }
    }

    fn differs(&self, from: &Self, how: impl std::fmt::Display) -> Error {
        self.label.differs(&from.label, how)
    }
}

/// Merges the databases that [`match_photos`](crate::match_photos) wrote for all shards of a job. `output` appears whole or
/// not at all, and replaces a file only by `force`. It opens no device.
pub fn merge_shards(shards: &[PathBuf], output: &Path, force: bool, runtime: &Runtime) -> Result<Counts> {
    refuse_inputs([output], shards)?;
    let target = check_new_database(output, force)?;
    let parts = shards.iter().map(|path| Part::read(path)).collect::<Result<_>>()?;
    let parts = in_order(parts, |part| &part.label)?;
    replace_together(&[output], |aside| {
        let counts = write_merged(parts, &aside(output), &target, runtime)?;
        runtime.begin_finishing().map(|()| counts)
    })
}

/// Writes `file`, which is to become `target`.
fn write_merged(parts: Vec<Part>, file: &Path, target: &Path, runtime: &Runtime) -> Result<Counts> {
    let mut merged =
        Merged { database: Database::open(file)?, cameras: HashMap::new(), ids: Vec::new(), runtime };
    if parts[0].label.settings.get(PAIRS).is_some_and(|pairs| pairs == PAIRS_NONE) {
        merged.join_photos(&parts)?;
    } else {
        merged.join_pairs(&parts)?;
    }
    let settings = parts[0]
        .label
        .settings
        .clone()
        .into_iter()
        .filter(|(name, _)| !SHARD_SETTINGS.contains(&name.as_str()));
    let memory = parts[0].memory.moved_to(target).to_setting();
    merged.database.set_settings(&settings.chain([memory]).collect::<Vec<_>>())?;
    Run::joined(parts.into_iter().map(|part| part.run)).write(&mut merged.database)?;
    merged.database.complete_fundamental_matrices()?;
    let counts = merged.database.counts()?;
    merged.database.close()?;
    Ok(counts)
}

/// A photo, and the index of the first shard that has it.
struct Owned {
    part: usize,
    image: StoredImage,
}

struct Merged<'a, 'r> {
    database: Database,
    /// For each group of photos, its first one's camera and the hash of that.
    cameras: HashMap<u64, (CameraId, u64)>,
    ids: Vec<ImageId>,
    runtime: &'a Runtime<'r>,
}

impl Merged<'_, '_> {
    /// A shard that ran before photos were added still holds some that are now another's.
    fn join_photos(&mut self, parts: &[Part]) -> Result<()> {
        let mut all = BTreeMap::new();
        for (index, part) in parts.iter().enumerate() {
            for image in Database::open_to_read(part.label.path)?.images()? {
                let known = all
                    .entry(image.name.clone())
                    .or_insert_with(|| Owned { part: index, image: image.clone() });
                if known.image.feature_hash != image.feature_hash {
                    let how = format_args!(
                        "they differ in the features of {}; run both again with --prune",
                        image.name
                    );
                    return Err(part.differs(&parts[known.part], how));
                }
            }
        }
        for run in Vec::from_iter(all.values()).chunk_by(|a, b| a.part == b.part) {
            self.runtime.progress(Phase::Merging, self.ids.len(), all.len());
            let part = &parts[run[0].part];
            let source = Database::open_to_read(part.label.path)?;
            for owned in run {
                self.add(&source, &owned.image, part)?;
            }
        }
        Ok(())
    }

    fn join_pairs(&mut self, parts: &[Part]) -> Result<()> {
        let mut first = None;
        for (done, part) in parts.iter().enumerate() {
            self.runtime.progress(Phase::Merging, done, parts.len());
            let source = Database::open_to_read(part.label.path)?;
            let images = source.images()?;
            if first.is_none() {
                for image in &images {
                    self.add(&source, image, part)?;
                }
            }
            if let Some(name) = first_difference(&images, first.get_or_insert_with(|| images.clone())) {
                let how = format_args!(
                    "they differ in the photo {name}: in its features, camera or position, or in when it was added"
                );
                return Err(part.differs(&parts[0], how));
            }
            let mut pairs = Vec::new();
            source.for_each_pair(|pair| pairs.push(pair.images))?;
            for pair in pairs {
                self.runtime.check_stop()?;
                source.check_pair(pair)?;
                if source.has_foreign_matches(pair)? {
                    return Err(Error::unsuitable(
                        part.label.path,
                        format_args!("another program has written matches into shard {}", part.label.shard),
                    ));
                }
            }
            let ids: HashMap<_, _> =
                images.iter().map(|image| image.id).zip(self.ids.iter().copied()).collect();
            self.database.copy_pairs(&source, |id| {
                ids.get(&id).copied().filter(|_| self.runtime.check_stop().is_ok())
            })?;
            self.runtime.check_stop()?;
        }
        Ok(())
    }

    fn add(&mut self, source: &Database, image: &StoredImage, part: &Part) -> Result<()> {
        self.runtime.check_stop()?;
        let mut record = Record::from_note(image.note.as_deref()).ok_or_else(|| {
            Error::unsuitable(part.label.path, format_args!("another program added {}", image.name))
        })?;
        let (camera, hash) = match self.cameras.get(&record.written.group) {
            Some(&known) => known,
            None => (self.database.add_camera(&image.camera)?, record.written.camera),
        };
        self.cameras.insert(record.written.group, (camera, hash));
        record.written.camera = hash;
        let id = self.database.copy_image(source, image, camera)?;
        self.database.set_note(id, &record.to_note())?;
        self.ids.push(id);
        Ok(())
    }
}

fn first_difference<'a>(own: &'a [StoredImage], merged: &'a [StoredImage]) -> Option<&'a str> {
    let same = |(a, b): &(&StoredImage, &StoredImage)| {
        (&a.name, a.feature_hash, &a.camera, a.position) == (&b.name, b.feature_hash, &b.camera, b.position)
    };
    let at = own.iter().zip(merged).take_while(same).count();
    [own, merged].into_iter().filter_map(|images| images.get(at)).map(|image| image.name.as_str()).min()
}
