//! What a run has to do: the folder and the options, held against what the database has.

use rayon::prelude::*;
use samesight_io::photo::content_hash;

use super::extraction::{Extraction, Task};
use crate::runtime::{Runtime, Warning, WarningKind, check_stop};
use crate::store::Overwrite;
use crate::store::database::{Entry, ImageIndex, Source, Writer};
use crate::{Error, JobOptions, Result};

pub(super) struct Planner<'a, 'r> {
    pub options: &'a JobOptions,
    pub overwrite: Overwrite<'a>,
    pub index: &'a mut ImageIndex,
    pub writer: &'a mut Writer,
    pub runtime: &'a Runtime<'r>,
}

/// Whether the stored features came from these files. They are read only if their sizes or times have changed.
fn is_unchanged(task: &Task, source: Source) -> bool {
    let content = || {
        let masks = task.masks.paths().map(content_hash).collect::<Result<Vec<_>, _>>().ok()?;
        Some(Source::content_hash(content_hash(&task.path).ok()?, &masks))
    };
    source.stamp == task.stamp || content() == Some(source.content)
}

impl Planner<'_, '_> {
    /// The photos to extract. Stale pairs and pruned photos go in the open transaction.
    pub fn plan(
        mut self,
        extraction: &Extraction,
        chosen: &[String],
        shard_settings: &[(String, String)],
    ) -> Result<Vec<Task>> {
        if !self.index.photos.iter().any(Entry::was_ours) && self.writer.database.holds_foreign_data()? {
            self.overwrite.check("the data in it")?;
        }
        let (done, tasks) = self.compare(extraction, chosen)?;
        let mut is_chosen = vec![false; self.index.photos.len()];
        for task in done.iter().chain(&tasks) {
            if let Some(photo) = task.stored {
                is_chosen[photo] = true;
            }
            task.warn_of_missing_mask(self.runtime);
        }
        let all = 0..is_chosen.len();
        let absent: Vec<_> = all.clone().filter(|&photo| !is_chosen[photo]).collect();
        let pruned = if self.options.prune { &absent[..] } else { &[] };
        let replaced: Vec<_> =
            tasks.iter().filter_map(|task| task.stored).chain(pruned.iter().copied()).collect();
        let unmatched = if self.matching_has_changed()? { all.collect() } else { pruned.to_vec() };
        self.check_overwriting(&replaced, &unmatched)?;
        if !self.options.prune {
            self.keep_absent(&absent, extraction.settings_hash)?;
        }

        self.store_settings(shard_settings)?;
        self.writer.remove_pairs(&self.index.take_pairs_of(&unmatched))?;
        for &photo in pruned {
            self.writer.database.remove_image(self.writer.ids.images[photo])?;
            self.index.photos[photo].is_removed = true;
        }
        for task in done {
            if let Some(photo) = task.stored
                && let Some(record) = &mut self.index.photos[photo].record
                && record.source.stamp != task.stamp
            {
                record.source.stamp = task.stamp;
                self.writer.set_note(photo, &record.to_note())?;
            }
        }
        Ok(tasks)
    }

    /// The chosen photos whose stored features hold, and the others.
    fn compare(&self, extraction: &Extraction, chosen: &[String]) -> Result<(Vec<Task>, Vec<Task>)> {
        let stop = self.runtime.stop_flag();
        let photos = &self.index.photos;
        let indices = self.index.indices_by_name();
        let is_done = |task: &Task| {
            let source = task.stored.and_then(|photo| photos[photo].source(extraction.settings_hash));
            check_stop(stop).is_ok() && source.is_some_and(|source| is_unchanged(task, source))
        };
        let tasks = chosen.par_iter().map(|name| extraction.task(name, indices.get(name.as_str()).copied()));
        let parted = tasks.partition(is_done);
        check_stop(stop).map(|()| parted)
    }

    /// The `replaced` photos lose their features and pairs, and the `unmatched` ones their pairs.
    fn check_overwriting(&mut self, replaced: &[usize], unmatched: &[usize]) -> Result<()> {
        for &photo in replaced {
            let entry = &mut self.index.photos[photo];
            if !entry.was_ours()
                || self.writer.database.has_foreign_features(self.writer.ids.images[photo])?
            {
                self.overwrite.check(format_args!("the features of {}", entry.name))?;
                // Its pairs go even if the features come out as ours once were.
                entry.hash = None;
            }
        }
        let pairs = self.index.pairs_of(&[replaced, unmatched].concat());
        self.index.check_foreign_pair(self.overwrite, || self.writer.first_foreign_pair(&pairs))
    }

    fn keep_absent(&self, absent: &[usize], settings_hash: u64) -> Result<()> {
        let photos = || absent.iter().map(|&photo| &self.index.photos[photo]);
        if let Some(Entry { name, .. }) = photos().find(|photo| photo.source(settings_hash).is_none()) {
            let cause = format!(
                "{name} needs new features, but is not among the photos chosen; choose it, or let --prune remove all {} that are not",
                absent.len()
            );
            return Err(Error::unsuitable(self.overwrite.path, cause));
        }
        for Entry { name, .. } in photos() {
            let message = format_args!(
                "{name} is no longer among the photos, but stays in the database; --prune removes it"
            );
            self.runtime.warn(Warning::new(name, WarningKind::Absent, message));
        }
        Ok(())
    }

    fn matching_has_changed(&self) -> Result<bool> {
        for (name, value) in self.options.matching_settings(self.options.features.kind()) {
            if self.writer.database.setting(&name)? != Some(value) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn store_settings(&mut self, shard_settings: &[(String, String)]) -> Result<()> {
        let settings = self.options.settings();
        for (name, to) in &settings {
            if let Some(from) = self.writer.database.setting(name)?.filter(|from| from != to) {
                self.runtime
                    .note(format_args!("{name} was {from} and is now {to}; redoing what depends on it"));
            }
        }
        Ok(self.writer.database.set_settings(&[&settings, shard_settings].concat())?)
    }
}
