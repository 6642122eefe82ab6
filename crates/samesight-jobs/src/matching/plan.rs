//! What a run has to do: the folder and the options, held against what the database has.

use std::path::PathBuf;

use rayon::prelude::*;
use samesight_io::photo::content_hash;

use super::catalogue::{Catalogue, Entry};
use super::masks::MaskFiles;
use super::record::{self, Source, hash_of};
use super::store::Writer;
use super::{Event, Job, Progress, Warning, WarningKind};
use crate::{Error, Result};

/// A chosen photo.
pub(super) struct Task<'a> {
    pub name: &'a str,
    pub path: PathBuf,
    pub masks: MaskFiles,
    pub recipe: u64,
    /// Taken before the files are read, so that a change meanwhile shows in the next run.
    pub stamp: u64,
    /// Its place in the catalogue, if an earlier run stored it.
    pub stored: Option<usize>,
}

impl Task<'_> {
    pub fn report_missing_mask(&self, progress: &mut Progress) {
        if self.masks.is_missing {
            let message = format_args!("{} has no mask, so all of it is used", self.path.display());
            progress.notice(Warning::new(self.name, WarningKind::MissingMask, message));
        }
    }

    fn is_done_in(&self, entry: &Entry) -> bool {
        let content = || {
            let masks = self.masks.paths().map(content_hash).collect::<Result<Vec<_>, _>>().ok()?;
            Some(record::content(content_hash(&self.path).ok()?, &masks))
        };
        source_of(entry, self.recipe)
            .is_some_and(|source| source.stamp == self.stamp || content() == Some(source.content))
    }
}

/// Where the stored features came from, if they are ours and follow this recipe.
fn source_of(entry: &Entry, recipe: u64) -> Option<Source> {
    entry.hash.and(entry.record.as_ref()).map(|record| record.source).filter(|source| source.recipe == recipe)
}

impl Job<'_> {
    pub(super) fn task<'a>(&self, name: &'a str, recipe: u64, stored: Option<usize>) -> Task<'a> {
        let path = self.folder.join(name);
        let masks = self.masks.files_of(name);
        let stamp = record::stamp([&*path].into_iter().chain(masks.paths()));
        Task { name, path, masks, recipe, stamp, stored }
    }

    /// The photos to extract. Stale pairs and pruned photos go in the open transaction.
    pub(super) fn plan<'a>(
        &self,
        chosen: &'a [String],
        of_shard: &[(String, String)],
        catalogue: &mut Catalogue,
        writer: &mut Writer,
        progress: &mut Progress,
    ) -> Result<Vec<Task<'a>>> {
        if catalogue.photos.iter().all(|photo| photo.hash.is_none() && photo.record.is_none())
            && writer.database.holds_foreign_data()?
        {
            self.overwrite("the data in it")?;
        }
        let recipe = hash_of(&self.options.feature_settings());
        let (done, tasks) = self.compare(chosen, catalogue, recipe)?;
        let mut is_chosen = vec![false; catalogue.photos.len()];
        for task in done.iter().chain(&tasks) {
            task.stored.into_iter().for_each(|index| is_chosen[index] = true);
            task.report_missing_mask(progress);
        }
        let absent: Vec<_> = (0..is_chosen.len()).filter(|&index| !is_chosen[index]).collect();
        let pruned = if self.options.prune { &absent[..] } else { &[] };
        let replaced: Vec<_> =
            tasks.iter().filter_map(|task| task.stored).chain(pruned.iter().copied()).collect();
        self.guard_photos(&replaced, catalogue, writer)?;
        let unmatched =
            if self.matching_has_changed(writer)? { (0..is_chosen.len()).collect() } else { pruned.to_vec() };
        let at_risk = catalogue.pairs_of(&[&replaced[..], &unmatched].concat());
        self.guard_pairs(at_risk, catalogue, |pairs| writer.first_foreign_pair(&pairs))?;
        if !self.options.prune {
            self.keep_absent(&absent, catalogue, recipe, progress)?;
        }

        self.store_settings(of_shard, writer, progress)?;
        writer.remove_pairs(&catalogue.take_pairs_of(&unmatched))?;
        for &index in pruned {
            writer.database.remove_image(writer.ids.images[index])?;
            catalogue.photos[index].is_removed = true;
            progress.summary.removed += 1;
        }
        for (index, stamp) in done.iter().filter_map(|task| Some((task.stored?, task.stamp))) {
            if let Some(record) =
                catalogue.photos[index].record.as_mut().filter(|record| record.source.stamp != stamp)
            {
                record.source.stamp = stamp;
                writer.database.set_note(writer.ids.images[index], &record.to_note())?;
            }
        }
        Ok(tasks)
    }

    /// The chosen photos whose stored features hold, and the others.
    fn compare<'a>(
        &self,
        chosen: &'a [String],
        catalogue: &Catalogue,
        recipe: u64,
    ) -> Result<(Vec<Task<'a>>, Vec<Task<'a>>)> {
        let indices = catalogue.indices_by_name();
        let task = |name: &'a String| self.task(name, recipe, indices.get(name.as_str()).copied());
        let is_done = |task: &Task| {
            self.check_stop().is_ok()
                && task.stored.is_some_and(|index| task.is_done_in(&catalogue.photos[index]))
        };
        let parted = chosen.par_iter().map(task).partition(is_done);
        self.check_stop().map(|()| parted)
    }

    fn keep_absent(
        &self,
        absent: &[usize],
        catalogue: &Catalogue,
        recipe: u64,
        progress: &mut Progress,
    ) -> Result<()> {
        let photos = || absent.iter().map(|&index| &catalogue.photos[index]);
        if let Some(Entry { name, .. }) = photos().find(|photo| source_of(photo, recipe).is_none()) {
            let cause = format!(
                "{name} needs new features, but is not among the photos chosen; choose it, or let --prune remove all {} that are not",
                absent.len()
            );
            return Err(Error::unsuitable(self.database, cause));
        }
        for Entry { name, .. } in photos() {
            let message = format_args!(
                "{name} is no longer among the photos, but stays in the database; --prune removes it"
            );
            progress.notice(Warning::new(name, WarningKind::Absent, message));
        }
        Ok(())
    }

    fn matching_has_changed(&self, writer: &Writer) -> Result<bool> {
        let changed =
            |(name, value): &(String, String)| Ok(writer.database.setting(name)?.as_ref() != Some(value));
        Ok(self
            .options
            .matching_settings(self.options.features.kind())
            .iter()
            .map(changed)
            .collect::<Result<Vec<_>>>()?
            .contains(&true))
    }

    fn store_settings(
        &self,
        of_shard: &[(String, String)],
        writer: &mut Writer,
        progress: &mut Progress,
    ) -> Result<()> {
        let settings = self.options.settings();
        for (name, to) in &settings {
            if let Some(from) = writer.database.setting(name)?.filter(|from| from != to) {
                (progress.on_event)(Event::Note(&format!(
                    "{name} was {from} and is now {to}; redoing what depends on it"
                )));
            }
        }
        Ok(writer.database.set_settings(&[&settings, of_shard].concat())?)
    }
}
