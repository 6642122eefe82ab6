//! The steps of one run, from the database to the output folder.

use std::collections::HashSet;
use std::path::Path;
use std::time::Instant;

use samesight::sfm::{self, MapProgress};
use samesight_io::colmap::{ModelFormat, read_model};
use serde::{Deserialize, Serialize};

use super::colours::{UnreadPhoto, colour_points};
use super::input::Input;
use super::options::ModelOptions;
use super::output::Output;
use super::summary::MapSummary;
use crate::mapped::{Mapped, MappedModel};
use crate::report::{Reported, write_page_about};
use crate::store::{Item, hash_of};
use crate::{Error, Phase, Result, Runtime};

// The items of the output folder. The first two are stored under the hash of the view graph and the options.
const MODELS: &str = "models";
const COLOURS: &str = "colours";
const REPORT: &str = "report";

/// The mapper cannot tell pairs that were never tried from pairs that failed.
const UNMATCHED: &str = "no pairs of photos have been matched; run `samesight match PHOTOS -o DATABASE` with its default \
                         --pairs, or `colmap exhaustive_matcher` if the database is COLMAP's";

/// Finds the models of `database`, which may be COLMAP's own, and writes them to `output/0`, `output/1` and so on.
///
/// Colours come from `photos`, or else from the last folder that a run on the database read. If the photos support no
/// model, [`Mapped::failure`] says why. That, an error and a stop all leave an earlier result as it was.
/// It opens no device.
pub fn map_database(
    database: &Path,
    photos: Option<&Path>,
    output: &Path,
    options: &ModelOptions,
    runtime: &Runtime,
) -> Result<MapSummary> {
    let output = Output::claim(output, "map", "", None, options)?;
    MapJob { database, options, output, runtime }.run(photos, &HashSet::new())
}

pub(crate) struct MapJob<'a, 'r> {
    pub database: &'a Path,
    pub options: &'a ModelOptions,
    pub output: Output,
    pub runtime: &'a Runtime<'r>,
}

#[derive(Serialize, Deserialize)]
struct StoredColours {
    /// Of the sizes and times of the photos.
    photo_stamp: u64,
    unread: Vec<UnreadPhoto>,
}

/// Models, from the mapper or from the output folder.
struct Found {
    mapped: Mapped,
    colours: StoredColours,
    /// Photos that gave the stored models their colours, but cannot be read now.
    lost: Vec<UnreadPhoto>,
    /// What is new, and is to be committed.
    items: Vec<Item>,
}

impl MapJob<'_, '_> {
    /// The photos named in `unwanted` are passed over, as if the database lacked them.
    pub fn run(self, photos: Option<&Path>, unwanted: &HashSet<String>) -> Result<MapSummary> {
        let start = Instant::now();
        let input = Input::read(self.database, photos, unwanted)?;
        input.check_names(self.options.format)?;
        let key = input.model_hash(self.options);
        // Taken before the photos are read, so that a change meanwhile shows in the next run.
        let photo_stamp = input.photo_stamp();
        let restored = self.restore(&input, key, photo_stamp)?;
        let is_reused = restored.is_some();
        let Found { mut mapped, colours, lost, mut items } = match restored {
            Some(found) => found,
            None => self.run_mapper(&input, key, photo_stamp)?,
        };
        let count = mapped.models.len();
        add_input_faults(&mut mapped, &input, &colours.unread);

        let Output { folder, page, .. } = &self.output;
        let earlier_model = self.output.earlier_model().filter(|_| count == 0);
        // The report of a failure is worth having, but not in the place of an earlier result.
        let reports_failure =
            earlier_model.is_none() && page.is_some_and(|page| !folder.exists(page) || folder.is_ours(page));
        let mut report = None;
        if count > 0 || reports_failure {
            let version = env!("CARGO_PKG_VERSION");
            let key = hash_of(&(version, key, colours.photo_stamp, input.report_hash, &mapped.warnings));
            report =
                page.map(|page| self.stage_report(page, key, &input, &mapped, &mut items)).transpose()?;
            self.runtime.begin_finishing()?;
            folder.commit(items)?;
            self.output.remove_empty_folders(count);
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
            if let Some(page) = page.map(|page| self.output.folder.path(page)).filter(|page| page.exists()) {
                let page = page.display();
                mapped
                    .warnings
                    .push(format!("so is {page}, which may show what this run masks or leaves out"));
            }
        } else if !is_reused {
            mapped.warnings.extend(self.output.leftover_warnings(count));
        }
        Ok(MapSummary {
            mapped,
            folders: (0..count).map(|index| self.output.model_folder(index)).collect(),
            photos: input.photos,
            unread_photos: colours.unread.len() + lost.len(),
            is_reused,
            report,
            duration: start.elapsed(),
        })
    }

    fn read_stored(&self, key: u64) -> Option<Found> {
        let mut mapped: Mapped = self.output.folder.stored(MODELS, key)?;
        let colours = self.output.folder.stored(COLOURS, key)?;
        for (index, model) in mapped.models.iter_mut().enumerate() {
            model.reconstruction = read_model(self.output.model_folder(index)).ok()?;
        }
        Some(Found { mapped, colours, lost: Vec::new(), items: Vec::new() })
    }

    /// The earlier result, unless the mapper must run.
    fn restore(&self, input: &Input, key: u64, photo_stamp: u64) -> Result<Option<Found>> {
        let Some(mut found) = self.read_stored(key) else { return Ok(None) };
        if found.colours.photo_stamp == photo_stamp {
            return Ok(Some(found));
        }
        let coloured = colour_points(&mut found.mapped.models.clone(), input, self.runtime)?;
        let was_read =
            |photo: &&UnreadPhoto| found.colours.unread.iter().all(|known| known.name != photo.name);
        found.lost = coloured.unread.iter().filter(was_read).cloned().collect();
        // A drive that is away for one run must not cost the models their colours.
        if !found.lost.is_empty() {
            return Ok(Some(found));
        }
        found.colours = StoredColours { photo_stamp, unread: coloured.unread };
        found.items.push(Item::new(COLOURS, key, Vec::new(), &found.colours));
        // A pose that is read and written again may change its last bit, so new colours take a new run.
        Ok((!coloured.has_changed).then_some(found))
    }

    /// Finds the models, colours them and writes them aside.
    fn run_mapper(&self, input: &Input, key: u64, photo_stamp: u64) -> Result<Found> {
        let on_progress =
            |MapProgress { done, total, .. }| self.runtime.progress(Phase::Mapping, done, total);
        let found = sfm::map(&input.graph, &self.options.mapper, self.runtime.stop_flag(), on_progress);
        self.runtime.check_stop()?;
        let mut mapped: Mapped = found.map_err(|cause| Error::unsuitable(self.database, cause))?.into();
        let unread = colour_points(&mut mapped.models, input, self.runtime)?.unread;
        for (index, model) in mapped.models.iter_mut().enumerate() {
            self.runtime.check_stop()?;
            let folder = self.output.stage_model(index, &model.reconstruction)?;
            // Read back, so that this run and a rerun give their caller the same bits.
            model.reconstruction = read_model(folder)?;
        }
        let colours = StoredColours { photo_stamp, unread };
        let items = vec![
            Item::new(MODELS, key, self.output.replaced_files(mapped.models.len()), &mapped),
            Item::new(COLOURS, key, Vec::new(), &colours),
        ];
        Ok(Found { mapped, colours, lost: Vec::new(), items })
    }

    /// Writes the report aside and adds it to `items`, unless the earlier page still holds.
    fn stage_report(
        &self,
        page: &str,
        key: u64,
        input: &Input,
        mapped: &Mapped,
        items: &mut Vec<Item>,
    ) -> Result<Reported> {
        let folder = &self.output.folder;
        let report = match folder.stored(REPORT, key) {
            Some(report) => report,
            None => {
                let report = write_page_about(
                    self.database,
                    Some(&input.photos),
                    Some(mapped),
                    &folder.staged(page)?,
                    self.runtime,
                )?;
                items.push(Item::new(REPORT, key, vec![page.into()], &report));
                report
            }
        };
        Ok(Reported { page: folder.path(page), ..report })
    }
}

/// Adds what the database and the colouring have to say to what the mapper said.
fn add_input_faults(mapped: &mut Mapped, input: &Input, unread: &[UnreadPhoto]) {
    mapped.left_out.extend_from_slice(&input.skipped);
    mapped.left_out.sort_by(|a, b| a.name.cmp(&b.name));
    mapped.warnings.splice(..0, input.warnings.clone());
    for UnreadPhoto { cause, .. } in unread {
        mapped
            .warnings
            .push(format!("{cause}; its points take their colours from other photos, or are grey"));
    }
    if input.is_unmatched {
        mapped.failure = Some(UNMATCHED.into());
    }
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
