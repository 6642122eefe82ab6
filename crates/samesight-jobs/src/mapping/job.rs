//! The steps of one run, from the database to the output folder.

use std::collections::HashSet;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use samesight::sfm::{self, MapProgress};
use samesight_io::colmap::{ModelFormat, read_model};

use super::colours::{UnreadPhoto, colour_points};
use super::input::Input;
use super::manifest::{StoredModel, StoredReport, StoredResult};
use super::output::{Output, Staged};
use super::{MapSummary, Mapped, MappedModel, ModelOptions, ReportSummary};
use crate::matching::{check_stop, hash_of};
use crate::report::write_model_report;
use crate::{Error, Event, Phase, Result};

/// The mapper cannot tell pairs that were never tried from pairs that failed.
const UNMATCHED: &str = "no pairs of photos have been matched; run `samesight match PHOTOS -o DATABASE` with its default \
                         --pairs, or `colmap exhaustive_matcher` if the database is COLMAP's";

pub(super) struct MapJob<'a> {
    pub database: &'a Path,
    pub options: &'a ModelOptions,
    pub output: Output,
    pub stop: &'a AtomicBool,
    pub on_event: &'a mut dyn FnMut(Event),
}

/// Models, from the mapper or from the output folder.
struct Found {
    models: Vec<MappedModel>,
    result: StoredResult,
    /// Photos that gave the stored models their colours, but cannot be read now.
    lost: Vec<UnreadPhoto>,
}

impl MapJob<'_> {
    /// The photos named in `unwanted` are passed over, as if the database lacked them.
    pub fn run(mut self, photos: Option<&Path>, unwanted: &HashSet<String>) -> Result<MapSummary> {
        let start = Instant::now();
        let input = Input::read(self.database, photos, unwanted)?;
        input.check_names(self.options.format)?;
        let model_hash = input.model_hash(self.options);
        // Taken before the photos are read, so that a change meanwhile shows in the next run.
        let photo_stamp = input.photo_stamp();
        let restored = self.restore(&input, model_hash, photo_stamp)?;
        let is_reused = restored.is_some();
        let Found { models, mut result, lost } = match restored {
            Some(found) => found,
            None => self.run_mapper(&input, model_hash, photo_stamp)?,
        };
        let count = models.len();
        let mut mapped = describe(models, &result, &input);

        let earlier_model = self.output.earlier_model().filter(|_| count == 0);
        // The report of a failure is worth having, but not in the place of an earlier result.
        let reports_failure =
            earlier_model.is_none() && self.output.page().is_some() && !self.output.has_foreign_page();
        if count > 0 || reports_failure {
            let page = self.stage_report(&input, &mapped, &mut result)?;
            check_stop(self.stop)?;
            self.output.commit(&Staged { models: (!is_reused).then_some(count), page }, result.clone())?;
        }

        // These are about this run and its paths, so the report leaves them out.
        if self.options.format == ModelFormat::Text {
            mapped.warnings.extend(cut_names_warning(&mapped.models));
        }
        for photo in &lost {
            mapped.warnings.push(format!("{}; its points keep the colours that they have", photo.cause));
        }
        if let Some(folder) = earlier_model {
            mapped.warnings.push(format!("{} is kept, but is from an earlier run", folder.display()));
        } else if !is_reused {
            mapped.warnings.extend(self.output.leftover_warnings(count));
        }
        let report = self.output.page().zip(result.report);
        Ok(MapSummary {
            mapped,
            folders: (0..count).map(|index| self.output.model_folder(index)).collect(),
            photos: input.photos,
            unread_photos: result.unread.len() + lost.len(),
            is_reused,
            report: report.map(|(page, report)| ReportSummary {
                page,
                groups: report.groups,
                weak: report.weak,
            }),
            duration: start.elapsed(),
        })
    }

    /// The earlier result, unless the mapper must run.
    fn restore(&mut self, input: &Input, model_hash: u64, photo_stamp: u64) -> Result<Option<Found>> {
        let Some(result) = self.output.intact_result().filter(|result| result.model_hash == model_hash)
        else {
            return Ok(None);
        };
        let mut models = Vec::new();
        for (index, stored) in result.models.iter().enumerate() {
            let model =
                read_model(self.output.model_folder(index)).ok().and_then(|model| stored.restore(model));
            let Some(model) = model else { return Ok(None) };
            models.push(model);
        }
        let mut found = Found { models, result: result.clone(), lost: Vec::new() };
        if found.result.photo_stamp == photo_stamp {
            return Ok(Some(found));
        }

        let coloured = colour_points(&mut found.models.clone(), input, self.stop, self.on_event)?;
        let was_read =
            |photo: &&UnreadPhoto| found.result.unread.iter().all(|known| known.name != photo.name);
        found.lost = coloured.unread.iter().filter(was_read).cloned().collect();
        // A drive that is away for one run must not cost the models their colours.
        if !found.lost.is_empty() {
            return Ok(Some(found));
        }
        found.result.photo_stamp = photo_stamp;
        found.result.unread = coloured.unread;
        // A pose that is read and written again may change its last bit, so new colours take a new run.
        Ok((!coloured.has_changed).then_some(found))
    }

    /// Finds the models, colours them and writes them aside.
    fn run_mapper(&mut self, input: &Input, model_hash: u64, photo_stamp: u64) -> Result<Found> {
        let on_event = &mut *self.on_event;
        let on_progress = |MapProgress { done, total, .. }| {
            on_event(Event::Progress { phase: Phase::Mapping, done, total })
        };
        let mapping = sfm::map(&input.graph, &self.options.mapper, self.stop, on_progress).map_err(
            |error| match error {
                samesight::Error::Stopped => Error::Stopped,
                other => Error::unsuitable(self.database, other),
            },
        )?;
        let Mapped { mut models, left_out, warnings, failure } = mapping.into();
        let unread = colour_points(&mut models, input, self.stop, self.on_event)?.unread;
        for (index, model) in models.iter_mut().enumerate() {
            check_stop(self.stop)?;
            let folder = self.output.stage_model(index, &model.reconstruction)?;
            // Read back, so that this run and a rerun give their caller the same bits.
            model.reconstruction = read_model(folder)?;
        }
        let result = StoredResult {
            model_hash,
            photo_stamp,
            models: models.iter().map(StoredModel::new).collect(),
            left_out,
            warnings,
            failure,
            unread,
            report: None,
        };
        Ok(Found { models, result, lost: Vec::new() })
    }

    /// Writes the report aside, if the job has one and the earlier page no longer holds. It tells whether it did.
    fn stage_report(&self, input: &Input, mapped: &Mapped, result: &mut StoredResult) -> Result<bool> {
        let Some(page) = self.output.staged_page() else { return Ok(false) };
        let hash =
            hash_of(&(env!("CARGO_PKG_VERSION"), result.photo_stamp, input.report_hash, &mapped.warnings));
        if result.report.as_ref().is_some_and(|report| report.hash == hash) && self.output.has_intact_page() {
            return Ok(false);
        }
        check_stop(self.stop)?;
        let reported = write_model_report(self.database, Some(&input.photos), mapped, &page)?;
        result.report = Some(StoredReport { hash, groups: reported.groups, weak: reported.weak });
        Ok(true)
    }
}

/// Joins what the mapper, the colouring and the database each have to say.
fn describe(models: Vec<MappedModel>, result: &StoredResult, input: &Input) -> Mapped {
    let mut left_out = [&result.left_out[..], &input.skipped].concat();
    left_out.sort_by(|a, b| a.name.cmp(&b.name));
    let mut warnings = [&input.warnings[..], &result.warnings].concat();
    for photo in &result.unread {
        warnings
            .push(format!("{}; its points take their colours from other photos, or are grey", photo.cause));
    }
    let failure = if input.is_unmatched { Some(UNMATCHED.into()) } else { result.failure.clone() };
    Mapped { models, left_out, warnings, failure }
}

/// COLMAP reads a name in a text model only up to its first space.
fn cut_names_warning(models: &[MappedModel]) -> Option<String> {
    let views = models.iter().flat_map(|model| model.reconstruction.views().values());
    let names: Vec<_> = views.map(|view| &view.name).filter(|name| name.contains([' ', '\t'])).collect();
    let first = names.first()?;
    Some(format!(
        "{} name(s) have a space, such as {first:?}, and COLMAP cuts a name in a text model there; \
         rename the photos or use --format binary",
        names.len()
    ))
}
