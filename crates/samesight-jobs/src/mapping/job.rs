//! The steps of one run, from the database to the output folder.

use std::collections::HashSet;
use std::path::Path;
use std::time::Instant;

use samesight::geometry::Accelerator;
use samesight::sfm::{self, MapProgress};
use samesight_io::colmap::{ModelFormat, PoseRecords};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::basis::{Basis, StoredModels};
use super::colours::{UnreadPhoto, find_colours};
use super::input::{Input, Sources};
use super::offload::with_device;
use super::options::ModelOptions;
use super::outcome::Outcome;
use super::output::{MODELS, Output};
use super::site::Site;
use super::start::Request;
use super::summary::MapSummary;
use crate::mapped::{Mapped, MappedModel, StartKind};
use crate::matching::MapperNeeds;
use crate::report::{Reported, write_page_about, write_with_products};
use crate::store::{Item, hash_of};
use crate::{Error, Phase, Result, Runtime};

// Further items of the output folder. The colours are stored under the key of the models.
const COLOURS: &str = "colours";
const REPORT: &str = "report";

/// OpenDroneMap takes a list of this name unasked, among the photos or beside their folder.
const CONTROL_LISTS: [&str; 2] = ["gcp_list.txt", "../gcp_list.txt"];

/// The mapper cannot tell pairs that were never tried from pairs that failed.
const UNMATCHED: &str = "no pairs of photos have been matched; run `samesight match PHOTOS -o DATABASE` with its default \
                         --pairs, or `colmap exhaustive_matcher` if the database is COLMAP's";

const UNUSED_LIST: &str = "the control points have changed, but --localize moves no model, so its world and their errors \
                           are those of the earlier list; a run without --localize fits it to the new one";

/// Finds the models of `database`, which may be COLMAP's own, and writes them to `output/0`, `output/1` and so on.
/// If `output` has models of an earlier run, and photos have only been added since, it extends those.
///
/// Colours come from `photos`, or else from the last folder that a run on the database read. If the photos support no
/// model, [`Mapped::failure`] says why. That, an error and a stop all leave an earlier result as it was.
/// It opens the runtime's devices only as [`offload`](ModelOptions::offload) says.
pub fn map_database(
    database: &Path,
    photos: Option<&Path>,
    output: &Path,
    options: &ModelOptions,
    runtime: &Runtime,
) -> Result<MapSummary> {
    options.check_reset()?;
    let output = Output::claim(output, "map", "", None, options)?;
    MapJob { database, options, output, runtime }.run(photos, HashSet::new())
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

/// What a run's results are stored under.
#[derive(Clone, Copy)]
struct Keys {
    models: u64,
    photo_stamp: u64,
}

impl MapJob<'_, '_> {
    /// For the matching before it. It refuses now what [`run`](Self::run) would refuse whatever the database holds.
    pub fn needs(&self) -> Result<MapperNeeds> {
        Ok(MapperNeeds {
            held_views: Request::new(self.options, &self.output)?.held_views(),
            ignores_control_points: !self.options.georeference.uses_control_points(),
            keeps_models: !(self.options.rebuild || self.options.force)
                && self.output.earlier_model().is_some(),
        })
    }

    /// Removes the earlier models and their page, whose photos are about to be replaced.
    pub fn remove_models(&self) -> Result<()> {
        self.output.folder.commit([MODELS, COLOURS, REPORT].map(Item::stale).into())?;
        self.output.remove_empty_folders(0);
        Ok(())
    }

    /// Lets the page name the files of the later steps, if it is as it was written.
    pub fn show_in_report(&self, products: Value) -> Result<()> {
        let folder = &self.output.folder;
        let Some(page) = self.output.page.filter(|page| folder.is_ours(page)) else { return Ok(()) };
        if write_with_products(&folder.path(page), &folder.staged(page)?, products)? {
            folder.commit(vec![folder.same_item(REPORT)])?;
        }
        Ok(())
    }

    /// The photos named in `unwanted` are passed over, as if the database lacked them.
    pub fn run(&self, photos: Option<&Path>, mut unwanted: HashSet<String>) -> Result<MapSummary> {
        let start = Instant::now();
        let Self { database, options, .. } = *self;
        let Output { folder, page, .. } = &self.output;
        let mut request = Request::new(options, &self.output)?;
        request.keep_held_views(&mut unwanted);
        let kept_item = request.kept.to_item(&self.output);
        let kept_list = request.kept.list(&self.output);
        let mut input = Input::read(&Sources {
            database,
            photos,
            unwanted: &unwanted,
            options,
            kept_list: kept_list.as_deref(),
            is_project: self.output.is_project(),
        })?;
        input.check_names(options.format)?;
        self.tell_of_control_points(&input, kept_list.is_some());
        let passes_over_list = request.passes_over_list(&input);
        // The stamp is taken before the photos are read, so that a change meanwhile shows in the next run.
        let keys = Keys { models: request.key(&input)?, photo_stamp: input.photo_stamp() };
        let restored = self.restore(&input, keys)?;
        let is_reused = restored.is_some();
        let accelerator = Accelerator::default();
        let Found { mut mapped, colours, lost, mut items } = match restored {
            Some(found) => found,
            None => with_device(&accelerator, options.offload, input.match_count(), self.runtime, || {
                self.run_mapper(request, &mut input, keys, &accelerator)
            })?,
        };
        let count = mapped.models.len();
        add_input_faults(&mut mapped, &input, &colours.unread);
        if passes_over_list {
            mapped.warnings.insert(0, UNUSED_LIST.into());
        }
        items.extend(kept_item);

        let earlier_model = self.output.earlier_model().filter(|_| count == 0);
        // The report of a failure is worth having, but not in the place of an earlier result.
        let reports_failure =
            earlier_model.is_none() && page.is_some_and(|page| !folder.exists(page) || folder.is_ours(page));
        let mut report = None;
        if count > 0 || reports_failure {
            let version = env!("CARGO_PKG_VERSION");
            let key = hash_of(&(version, keys.models, colours.photo_stamp, input.report_hash, &mapped));
            report =
                page.map(|page| self.stage_report(page, key, &input, &mapped, &mut items)).transpose()?;
            self.runtime.begin_finishing()?;
            folder.commit(items)?;
            self.output.remove_empty_folders(count);
        }

        // These are about this run and its paths, so the report leaves them out.
        mapped.warnings.extend(
            accelerator
                .failure()
                .map(|cause| format!("{cause}; the processor has done its work, with the same result")),
        );
        if options.format == ModelFormat::Text {
            mapped.warnings.extend(cut_names_warning(&mapped.models));
        }
        for photo in &lost {
            mapped.warnings.push(format!("{}; its points keep the colours that they have", photo.cause));
        }
        match earlier_model {
            Some(folder) => mapped.warnings.extend(self.output.kept_warnings(&folder)),
            None if !is_reused => mapped.warnings.extend(self.output.leftover_warnings(count)),
            None => {}
        }
        Ok(MapSummary {
            mapped,
            folders: (0..count).map(|index| self.output.model_folder(index)).collect(),
            photos: input.photos,
            unread_photos: colours.unread.len() + lost.len(),
            is_reused,
            device_tasks: accelerator.finished_tasks(),
            report,
            duration: start.elapsed(),
        })
    }

    fn tell_of_control_points(&self, input: &Input, is_list_kept: bool) {
        let keeper = if is_list_kept { "output" } else { "database" };
        let unasked = CONTROL_LISTS.iter().map(|name| input.photos.join(name)).find(|path| path.is_file());
        match (&input.control, unasked) {
            (Some((path, _)), _) if self.options.gcp.is_none() => self.runtime.note(format_args!(
                "using the control points in {}, which the {keeper} remembers",
                path.display()
            )),
            (None, Some(path)) if self.options.georeference.uses_control_points() => {
                self.runtime.note(format_args!("{} is not used, unless --gcp names it", path.display()))
            }
            _ => {}
        }
    }

    /// The output folder's models, whose own files must be intact, if they are this run's result too.
    fn read_stored(
        &self,
        input: &Input,
        key: u64,
        records: &mut PoseRecords,
    ) -> Option<(StoredModels, StoredColours)> {
        let mut stored: StoredModels = self.output.folder.note_under(MODELS, key)?;
        if self.options.rebuild && stored.mapped.start != StartKind::Afresh {
            return None;
        }
        // A localisation is stored under the key of a list that it may not have used.
        if !self.options.localize && stored.basis.fit.had_another_list(input) {
            return None;
        }
        let colours = self.output.folder.stored(COLOURS, key)?;
        for (index, model) in stored.mapped.models.iter_mut().enumerate() {
            model.reconstruction = records.read_model(&self.output.model_folder(index)).ok()?;
        }
        Some((stored, colours))
    }

    /// The earlier result, unless the mapper must run. It is written again if its colours or its format change, or if a
    /// file that is derived from it is gone.
    fn restore(&self, input: &Input, keys: Keys) -> Result<Option<Found>> {
        // This spares a run that must map the reading of all files.
        if self.output.folder.note_under::<IgnoredAny>(MODELS, keys.models).is_none() {
            return Ok(None);
        }
        let has_current_files = self.output.has_current_files();
        if !has_current_files && !self.output.has_intact_models() {
            return Ok(None);
        }
        let mut records = PoseRecords::default();
        let Some((StoredModels { mapped, basis }, colours)) =
            self.read_stored(input, keys.models, &mut records)
        else {
            return Ok(None);
        };
        let mut found = Found { mapped, colours, lost: Vec::new(), items: Vec::new() };
        let is_localized = found.mapped.start == StartKind::Localized;
        if is_localized && !self.options.localize {
            self.runtime
                .note("the models are as --localize has left them; --rebuild maps all photos together");
        }
        let has_other_photos = !is_localized && found.colours.photo_stamp != keys.photo_stamp;
        let has_new_colours = has_other_photos && self.recolour(&mut found, input, keys)?;
        if has_new_colours || !has_current_files {
            let (mapped, item) = self.stage_models(found.mapped, basis, &records, input, keys)?;
            found.mapped = mapped;
            found.items.push(item);
        }
        Ok(Some(found))
    }

    /// Tells whether any colour has changed.
    fn recolour(&self, found: &mut Found, input: &Input, keys: Keys) -> Result<bool> {
        let colours = find_colours(&found.mapped.models, input, self.runtime)?;
        let was_unread: HashSet<_> = found.colours.unread.iter().map(|photo| &photo.name).collect();
        found.lost =
            colours.unread.iter().filter(|photo| !was_unread.contains(&photo.name)).cloned().collect();
        // A drive that is away for one run must not cost the models their colours.
        if !found.lost.is_empty() {
            return Ok(false);
        }
        let has_changed = colours.apply(&mut found.mapped.models);
        found.colours = StoredColours { photo_stamp: keys.photo_stamp, unread: colours.unread };
        found.items.push(Item::new(COLOURS, keys.models, Vec::new(), &found.colours));
        Ok(has_changed)
    }

    /// Finds the models, colours them and writes them aside.
    fn run_mapper(
        &self,
        request: Request,
        input: &mut Input,
        keys: Keys,
        accelerator: &Accelerator,
    ) -> Result<Found> {
        let Self { options, runtime, .. } = *self;
        let mut starting = request.start(input, runtime)?;
        input.drop_pairs_of(|name| starting.refused.contains_key(name));
        let site = Site::lay_out(input, &starting)?;
        if !input.graph.positions.is_empty() || site.origin.is_some() {
            self.output.check_survey_files()?;
        }
        let on_progress = |MapProgress { done, total, .. }| runtime.progress(Phase::Mapping, done, total);
        let start = starting.for_mapper();
        let found = sfm::map_from(
            &input.graph,
            start,
            &options.mapper,
            accelerator,
            runtime.stop_flag(),
            on_progress,
        );
        runtime.check_stop()?;
        let mapping = found.map_err(|cause| Error::unsuitable(self.database, cause))?;
        // The matches take more memory than all that follows.
        input.graph.pairs = Vec::new();

        let mut outcome = Outcome::new(mapping, &input.graph, &site, &mut starting)?;
        let mut unread = Vec::new();
        if !outcome.keep_colours(&starting) {
            let colours = find_colours(&outcome.mapped.models, input, runtime)?;
            colours.apply(&mut outcome.mapped.models);
            outcome.keep_colours(&starting);
            unread = colours.unread;
        }
        starting.models = Vec::new();
        self.output.refuse_inputs(outcome.mapped.models.len(), &starting.given_files)?;
        let basis = starting.basis(&outcome.mapped, outcome.model_warnings, input);
        let (mapped, item) = self.stage_models(outcome.mapped, basis, &starting.records, input, keys)?;
        let colours = StoredColours { photo_stamp: keys.photo_stamp, unread };
        let items = vec![item, Item::new(COLOURS, keys.models, Vec::new(), &colours)];
        Ok(Found { mapped, colours, lost: Vec::new(), items })
    }

    /// Writes the models aside, and gives them back with their item.
    fn stage_models(
        &self,
        mut mapped: Mapped,
        basis: Basis,
        records: &PoseRecords,
        input: &Input,
        keys: Keys,
    ) -> Result<(Mapped, Item)> {
        let mut files = self.output.replaced_files(mapped.models.len());
        for (index, model) in mapped.models.iter_mut().enumerate() {
            self.runtime.check_stop()?;
            let errors = model.reconstruction.point_errors();
            model.mean_error = errors.iter().sum::<f64>() / errors.len().max(1) as f64;
            files.extend(self.output.stage_model(
                index,
                model,
                &errors,
                records,
                &input.graph.up_directions,
            )?);
        }
        let stored = StoredModels { mapped, basis };
        let item = Item::new(MODELS, keys.models, files, &stored);
        Ok((stored.mapped, item))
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
