//! What a run has to do: the folder and the options, held against what the database has.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;

use super::comparison::{Comparison, Verdict, Verdicts};
use super::extraction::{Extraction, Task};
use crate::memory::Memory;
use crate::runtime::{Runtime, Warning, WarningKind, check_stop};
use crate::store::Overwrite;
use crate::store::database::{Entry, ImageIndex, MaskKinds, Source, Writer};
use crate::{Error, JobOptions, Result};

#[derive(Default)]
pub(super) struct Plan {
    /// The photos to extract.
    pub tasks: Vec<Task>,
    /// The number of chosen photos whose stored features serve.
    pub done: usize,
    /// The number of those that cannot be used now, and stay as they are stored.
    pub unusable: usize,
    /// The pairs that only a new revision has made stale. The user has changed nothing, so they are all to be there again.
    pub revised_pairs: Vec<[usize; 2]>,
}

pub(super) struct Planner<'a, 'r> {
    pub options: &'a JobOptions,
    pub memory: &'a Memory,
    /// The photos that a model holds, which must not be pruned.
    pub held_views: &'a BTreeSet<String>,
    pub overwrite: Overwrite<'a>,
    pub index: &'a mut ImageIndex,
    pub writer: &'a mut Writer,
    pub runtime: &'a Runtime<'r>,
}

/// Refuses to go on with a photo whose features are of other options, since they cannot be matched with the rest.
pub(super) fn needs_features(overwrite: Overwrite, name: &str, cause: impl std::fmt::Display) -> Error {
    Error::unsuitable(overwrite.path, format_args!("{name} needs new features, but {cause}"))
}

impl Planner<'_, '_> {
    /// Stale pairs and pruned photos go in the open transaction.
    pub fn plan(
        mut self,
        extraction: &Extraction,
        chosen: &[String],
        shard_settings: &[(String, String)],
    ) -> Result<Plan> {
        if !self.index.photos.iter().any(Entry::was_ours) && self.writer.database.holds_foreign_data()? {
            self.overwrite.check("the data in it")?;
        }
        let options = self.options;
        let has_same_masks = match &options.masks {
            Some(folder) => self.memory.goes_on_with("masks", folder, options)?,
            None => false,
        };
        let earlier_runs = &self.writer.earlier_runs;
        let comparison = Comparison {
            options,
            memory: self.memory,
            extraction,
            index: self.index,
            earlier_runs,
            has_same_masks,
        };
        let verdicts = comparison.run(chosen, self.runtime.stop_flag())?;
        let mut memory = self.memory.after(options);
        memory.has_unnamed_masks |= verdicts.has_unnamed_masks;
        if !has_same_masks {
            self.forget_mask_kinds()?;
        }
        self.complete_records(&verdicts)?;
        let (mut plan, absent) = self.follow(verdicts, extraction.settings_hash)?;

        let all = Vec::from_iter(0..self.index.photos.len());
        let pruned = if options.prune { &absent[..] } else { &[] };
        self.check_pruning(pruned)?;
        let replaced: Vec<_> =
            plan.tasks.iter().filter_map(|task| task.stored).chain(pruned.iter().copied()).collect();
        let unmatched = if self.matching_has_changed()? { &all } else { pruned };
        self.check_overwriting(&replaced, unmatched)?;
        if !options.prune {
            self.keep_absent(&absent, extraction.settings_hash)?;
        }

        let changed = self.store_settings(shard_settings, &memory)?;
        if !changed.is_empty() && changed.iter().all(|name| name.ends_with("_revision")) {
            plan.revised_pairs = self.index.pairs_of(&all);
        }
        self.writer.remove_pairs(&self.index.take_pairs_of(unmatched))?;
        for &photo in pruned {
            self.writer.database.remove_image(self.writer.ids.images[photo])?;
            self.index.photos[photo].is_removed = true;
        }
        Ok(plan)
    }

    /// Reads the tags that the first release did not store. Its records have no `parts` until [`follow`](Self::follow).
    fn complete_records(&mut self, verdicts: &Verdicts) -> Result<()> {
        let photos = &self.index.photos;
        let reader = self.options.reader();
        let stop = self.runtime.stop_flag();
        let read = |(task, verdict): &(Task, Verdict)| {
            let photo = task.stored.filter(|_| matches!(verdict, Verdict::Done(_)))?;
            let is_wanted = photos[photo].record.as_ref()?.source.parts.is_none() && check_stop(stop).is_ok();
            Some((photo, is_wanted.then(|| reader.exif(&task.path))?.ok()?))
        };
        let tags: Vec<_> = verdicts.photos.par_iter().filter_map(read).collect();
        check_stop(stop)?;
        for (photo, exif) in tags {
            let Some(record) = &mut self.index.photos[photo].record else { continue };
            record.complete(&exif);
            self.writer.set_note(photo, &record.to_note())?;
        }
        Ok(())
    }

    fn check_pruning(&self, pruned: &[usize]) -> Result<()> {
        let mut names = pruned.iter().map(|&photo| &self.index.photos[photo].name);
        let Some(name) = names.find(|&name| self.held_views.contains(name)) else { return Ok(()) };
        let cause = format_args!(
            "--prune would remove {name}, which the model holds; leave --prune out, or start again with --rebuild"
        );
        Err(Error::unsuitable(self.overwrite.path, cause))
    }

    /// Also gives the stored photos that are not chosen, and with `prune` those that cannot be read.
    fn follow(&mut self, verdicts: Verdicts, settings_hash: u64) -> Result<(Plan, Vec<usize>)> {
        let Verdicts { photos, lost_masks, .. } = verdicts;
        if let Some(cause) = &lost_masks {
            let message =
                format_args!("{cause}. Until then, the stored features stay and no photo gets new ones");
            self.runtime.warn(Warning::new("", WarningKind::LostMask, message));
        }
        let mut plan = Plan::default();
        let mut is_absent = vec![true; self.index.photos.len()];
        for (task, verdict) in photos {
            if lost_masks.is_none() && matches!(verdict, Verdict::Done(_) | Verdict::Extract) {
                task.warn_of_missing_mask(self.runtime);
            }
            if let Some(photo) = task.stored {
                is_absent[photo] = false;
            }
            match (verdict, task.stored) {
                (Verdict::Done(source), Some(photo)) => {
                    plan.done += 1;
                    self.update_source(photo, |stored| *stored = source)?;
                }
                (Verdict::LacksMask, _) => {
                    plan.done += 1;
                    if lost_masks.is_none() {
                        self.warn_of_lost_mask(&task);
                    }
                }
                (Verdict::Unusable(warning), Some(photo)) => {
                    // A photo is not pruned for its mask's fault.
                    let is_readable = warning.kind == WarningKind::BadMask;
                    is_absent[photo] = self.options.prune && !is_readable;
                    if !is_absent[photo] && self.index.photos[photo].source(settings_hash).is_none() {
                        let remedy = if is_readable { "" } else { "; put it back, or let --prune remove it" };
                        let cause = format_args!("{}{remedy}", warning.message);
                        return Err(needs_features(self.overwrite, &task.name, cause));
                    }
                    plan.unusable += usize::from(!is_absent[photo]);
                    self.runtime.warn(warning);
                }
                (Verdict::Unusable(warning), None) => self.runtime.warn(warning),
                (Verdict::Done(_) | Verdict::Extract, _) => plan.tasks.push(task),
            }
        }
        Ok((plan, (0..is_absent.len()).filter(|&photo| is_absent[photo]).collect()))
    }

    fn warn_of_lost_mask(&self, task: &Task) {
        let message = format_args!(
            "a mask of {} is gone; its features stay as they are, unless --masks is given with --reset masks",
            task.path.display()
        );
        self.runtime.warn(Warning::new(&task.name, WarningKind::LostMask, message));
    }

    /// The masks of another folder are withdrawn. That must hold in later runs too, for the photos that this one does not get to.
    fn forget_mask_kinds(&mut self) -> Result<()> {
        let forget = |source: &mut Source| {
            if let Some(parts) = &mut source.parts {
                parts.masks = MaskKinds::default();
            }
        };
        (0..self.index.photos.len()).try_for_each(|photo| self.update_source(photo, forget))
    }

    /// It writes only if the source changes.
    fn update_source(&mut self, photo: usize, update: impl FnOnce(&mut Source)) -> Result<()> {
        let Some(record) = &mut self.index.photos[photo].record else { return Ok(()) };
        let earlier = record.source;
        update(&mut record.source);
        if record.source == earlier { Ok(()) } else { self.writer.set_note(photo, &record.to_note()) }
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
                "is not among the photos chosen; choose it, or let --prune remove all {} that are not",
                absent.len()
            );
            return Err(needs_features(self.overwrite, name, cause));
        }
        for Entry { name, .. } in photos() {
            let end = if self.held_views.contains(name) { " for the model" } else { "; --prune removes it" };
            let message =
                format_args!("{name} is no longer among the photos, but stays in the database{end}");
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

    /// Gives the names of those that had another value.
    fn store_settings(
        &mut self,
        shard_settings: &[(String, String)],
        memory: &Memory,
    ) -> Result<Vec<String>> {
        let stored = BTreeMap::from_iter(self.writer.database.settings()?);
        let mut settings = self.options.settings();
        let mut changed = Vec::new();
        for (name, to) in &settings {
            if let Some(from) = stored.get(name).filter(|&from| from != to) {
                self.runtime
                    .note(format_args!("{name} was {from} and is now {to}; redoing what depends on it"));
                changed.push(name.clone());
            }
        }
        settings.extend_from_slice(shard_settings);
        settings.push(memory.to_setting());
        if stored != BTreeMap::from_iter(settings.clone()) {
            self.writer.database.set_settings(&settings)?;
        }
        Ok(changed)
    }
}
