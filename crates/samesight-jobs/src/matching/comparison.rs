//! Each chosen photo and its masks, held against what its stored features came from.

use std::sync::atomic::AtomicBool;

use rayon::prelude::*;
use samesight_io::photo::content_hash;

use super::extraction::{Extraction, Task, USED_WHOLE};
use crate::memory::Memory;
use crate::runtime::{Warning, WarningKind, check_stop};
use crate::store::database::{ImageIndex, MaskKinds, Parts, Run, Source};
use crate::{JobOptions, Result};

/// The first release did not store where a project's masks are.
const UNNAMED_MASKS: &str = "the stored features seem to come from masks, but the database does not say where those are; \
                             name them with --masks or --camera-mask, or go on without by --reset masks";
const LOST_MASK: &str =
    "masks that the project had are gone; put them back, or give --masks with --reset masks";

/// What becomes of a photo in this run.
pub(super) enum Verdict {
    /// Its stored features hold. This is their source as the files are now.
    Done(Source),
    /// They stay, although a mask that they came from is missing.
    LacksMask,
    Extract,
    /// It gets no features now, and keeps any that it has.
    Unusable(Warning),
}

pub(super) struct Verdicts {
    pub photos: Vec<(Task, Verdict)>,
    /// Why the masks of all photos are missing, and what to do.
    pub lost_masks: Option<String>,
    /// Whether that is because the database does not say where they are.
    pub has_unnamed_masks: bool,
}

/// How a photo's files compare.
enum Files {
    /// No job of ours has read it.
    New,
    Same(Source),
    Changed {
        stored: Source,
        photo_hash: u64,
    },
    Unread(Warning),
}

pub(super) struct Comparison<'a> {
    pub options: &'a JobOptions,
    pub memory: &'a Memory,
    pub extraction: &'a Extraction<'a>,
    pub index: &'a ImageIndex,
    pub earlier_runs: &'a [Run],
    /// Whether the folder of masks is that of earlier runs, so that a mask that it lacks is missing and not withdrawn.
    pub has_same_masks: bool,
}

impl Comparison<'_> {
    pub fn run(&self, chosen: &[String], stop: &AtomicBool) -> Result<Verdicts> {
        let indices = self.index.indices_by_name();
        let compare = |name: &String| {
            check_stop(stop)?;
            let task = self.extraction.task(name, indices.get(name.as_str()).copied());
            let files = self.compare(&task);
            Ok((task, files))
        };
        let compared: Vec<_> = chosen.par_iter().map(compare).collect::<Result<_>>()?;

        let has_unnamed_masks = self.had_unnamed_masks(&compared);
        let lost_masks = self.extraction.lost_masks().or(has_unnamed_masks.then_some(UNNAMED_MASKS));
        let lost_kinds = compared.iter().map(|(task, files)| self.lost_kinds(task, files));
        let lost_kinds = lost_kinds.fold(MaskKinds::default(), MaskKinds::union);
        let warnings = self.earlier_runs.last().into_iter().flat_map(|run| &run.warnings);
        let mut failed: Vec<_> =
            warnings.filter(|warning| warning.left_out).map(|warning| &warning.name).collect();
        failed.sort();

        let judge = |(task, files): (Task, Files)| {
            check_stop(stop)?;
            // A new photo cannot show that its mask is missing, but the others can.
            let lost = if let Files::New = files {
                lost_kinds.without(task.masks.kinds)
            } else {
                self.lost_kinds(&task, &files)
            };
            let cause = lost_masks.or((!lost.is_empty()).then_some(LOST_MASK));
            let verdict = self.judge(&task, files, cause, failed.binary_search(&&task.name).is_ok());
            Ok((task, verdict))
        };
        let photos = compared.into_par_iter().map(judge).collect::<Result<_>>()?;
        Ok(Verdicts { photos, lost_masks: lost_masks.map(String::from), has_unnamed_masks })
    }

    /// The files are read only if their sizes or times have changed, or if the first release stored their record.
    fn compare(&self, task: &Task) -> Files {
        let entry = task.stored.map(|photo| &self.index.photos[photo]);
        let Some(record) = entry.and_then(|entry| entry.record.as_ref()) else {
            return Files::New;
        };
        let stored = record.source;
        if stored.stamp == task.stamp && stored.parts.is_some() {
            return Files::Same(stored);
        }
        let photo_hash = match content_hash(&task.path) {
            Ok(hash) => hash,
            Err(error) => return Files::Unread(Warning::from_error(&task.name, error)),
        };
        let mask_hashes: Result<Vec<_>, _> = task.masks.paths().map(content_hash).collect();
        if !mask_hashes.is_ok_and(|hashes| Source::content_hash(photo_hash, &hashes) == stored.content) {
            return Files::Changed { stored, photo_hash };
        }
        let parts = Parts { photo: photo_hash, masks: task.masks.kinds };
        Files::Same(Source { stamp: task.stamp, parts: Some(parts), ..stored })
    }

    /// A released record has one hash of a photo and its masks, so a photo with masks looks like one that has changed.
    /// But masks are on all photos, unless the log has warned of some that had none.
    fn had_unnamed_masks(&self, compared: &[(Task, Files)]) -> bool {
        let JobOptions { masks, camera_mask, origin, .. } = self.options;
        let has_none = masks.is_none() && camera_mask.is_none();
        let files = || compared.iter().map(|(_, files)| files);
        let mut warnings = self.earlier_runs.iter().flat_map(|run| &run.warnings);
        has_none
            && origin.names_no_masks()
            && files().any(|files| matches!(files, Files::Changed { stored, .. } if stored.parts.is_none()))
            && (self.memory.has_unnamed_masks
                || !files().any(|files| matches!(files, Files::Same(_)))
                || warnings.any(|warning| warning.message.ends_with(USED_WHOLE)))
    }

    /// The masks that a photo's features came from, and that it no longer has.
    fn lost_kinds(&self, task: &Task, files: &Files) -> MaskKinds {
        match *files {
            Files::Changed { stored: Source { parts: Some(parts), .. }, .. } if self.has_same_masks => {
                parts.masks.without(task.masks.kinds)
            }
            Files::Changed { stored, photo_hash } if self.has_same_masks && task.masks.is_missing => {
                MaskKinds {
                    has_own: stored.content != Source::content_hash(photo_hash, &[]),
                    folder_level: None,
                }
            }
            _ => MaskKinds::default(),
        }
    }

    /// `lost_masks` is why the photo's masks are not all there. `has_failed` tells whether the last run skipped it.
    fn judge(&self, task: &Task, files: Files, lost_masks: Option<&str>, has_failed: bool) -> Verdict {
        let settings_hash = self.extraction.settings_hash;
        let is_current =
            task.stored.is_some_and(|photo| self.index.photos[photo].source(settings_hash).is_some());
        let is_same = matches!(files, Files::Same(_));
        match (files, lost_masks) {
            (Files::Same(source), _) if is_current => Verdict::Done(source),
            (Files::Unread(warning), _) => Verdict::Unusable(warning),
            (Files::Changed { stored, photo_hash }, Some(_))
                if is_current && stored.parts.is_none_or(|parts| parts.photo == photo_hash) =>
            {
                Verdict::LacksMask
            }
            (_, Some(cause)) => {
                let message = format_args!("{} waits for its mask: {cause}", task.path.display());
                Verdict::Unusable(Warning::new(&task.name, WarningKind::BadMask, message))
            }
            (_, None) => {
                // The plan must know now if a photo is to be pruned, or would be left with features of other options.
                let decides_plan = task.stored.is_some() && (self.options.prune || !is_current && !is_same);
                // One that failed before is likely to again, and that should not cost the opening of a device.
                let tried =
                    if decides_plan || has_failed { self.extraction.try_decoding(task) } else { Ok(()) };
                tried.map_or_else(Verdict::Unusable, |()| Verdict::Extract)
            }
        }
    }
}
