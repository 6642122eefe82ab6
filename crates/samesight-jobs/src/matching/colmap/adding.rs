//! Features for the photos that have none.

use std::path::Path;
use std::sync::atomic::AtomicBool;

use samesight::Device;
use samesight_io::colmap::{CameraId, Database};

use super::super::cache::Cache;
use super::super::cameras::{Groups, camera_hash};
use super::super::catalogue::{Catalogue, Entry};
use super::super::extraction::{Extracted, Keeper};
use super::super::plan::Task;
use super::super::positions::Positions;
use super::super::record::hash_of;
use super::super::recording::Recorder;
use super::super::store::Writer;
use super::super::{Job, Progress};
use super::add_settings;
use crate::{Error, Event, JobOptions, Result, Summary, Warning, WarningKind};

/// Extracts the features of those photos in and below `folder` that have none in `database`.
///
/// A photo that the database lists keeps its camera. The others get `camera`, if one is named, or else new ones.
/// The rest is as for [`match_folder`](crate::match_folder), whose options for pairs, positions and pruning play no part.
pub fn add_features(
    folder: &Path,
    database: &Path,
    options: &JobOptions,
    camera: Option<CameraId>,
    open_devices: impl FnOnce() -> samesight::Result<Vec<Device>> + Send,
    stop: &AtomicBool,
    mut on_event: impl FnMut(Event),
) -> Result<Summary> {
    options.check()?;
    let job = Job::new(folder, database, options, stop)?;
    let mut progress = job.progress(&mut on_event);
    let chosen = job.list(&mut progress)?.chosen;
    let summary =
        job.on_devices(open_devices, progress, |progress| job.add_photos(&chosen, camera, progress))?;
    Ok(Summary { added: summary.added + summary.redone, redone: 0, ..summary })
}

impl Job<'_> {
    fn add_photos(&self, chosen: &[String], camera: Option<CameraId>, progress: &mut Progress) -> Result<()> {
        let mut database = Database::open(self.database)?;
        database.complete_frames()?;
        let (mut catalogue, mut ids) = Catalogue::read(&database)?;
        let mut groups = self.open_groups(chosen, &catalogue);
        if let Some(id) = camera {
            groups.only = Some(catalogue.cameras.len());
            catalogue.cameras.push(database.camera(id)?);
            ids.cameras.push(id);
        }
        let indices = catalogue.indices_by_name();
        let settings = self.options.feature_settings();
        let recipe = hash_of(&settings);
        let lacking = chosen
            .iter()
            .map(|name| (name, indices.get(name.as_str()).copied()))
            .filter(|(_, stored)| stored.is_none_or(|index| !catalogue.photos[index].has_features()));
        let tasks: Vec<_> = lacking.map(|(name, stored)| self.task(name, recipe, stored)).collect();
        tasks.iter().for_each(|task| task.report_missing_mask(progress));
        if !tasks.is_empty() {
            let has_earlier = catalogue.photos.iter().any(Entry::has_features);
            add_settings(&mut database, [settings, self.options.camera_settings()].concat(), has_earlier)?;
        }

        self.with_store(Writer { database, ids, has_progress: false }, progress, |store, progress| {
            let mut adder = Adder(Recorder {
                catalogue: &mut catalogue,
                cache: &mut Cache::new(self.options.features.kind()),
                store,
                cameras: &self.options.cameras,
                groups,
                positions: &Positions::default(),
            });
            self.journal.next_stage();
            self.extract(&tasks, &mut adder, progress)?;
            if tasks.len() == chosen.len() && progress.summary.added + progress.summary.redone == 0 {
                return Err(Error::unsuitable(self.folder, "none of its photos could be used"));
            }
            progress.summary.positioned =
                catalogue.live().filter(|(_, photo)| photo.position.is_some()).count();
            Ok(())
        })
    }

    /// A run that goes on with the photos and options of an earlier one shares its cameras. One on other photos does not.
    fn open_groups(&self, chosen: &[String], catalogue: &Catalogue) -> Groups {
        Groups::of_photos(catalogue.photos.iter().filter(|photo| {
            photo.record.as_ref().is_some_and(|record| {
                let camera = self.options.cameras.camera(record.facts.size, record.facts.focal);
                chosen.binary_search(&photo.name).is_ok()
                    && camera.is_ok_and(|camera| camera_hash(&camera) == record.written.camera)
            })
        }))
    }
}

/// Removes no photo, and changes no camera.
struct Adder<'a>(Recorder<'a>);

impl Keeper for Adder<'_> {
    fn misfit(&self, task: &Task, [width, height]: [usize; 2]) -> Option<Warning> {
        let Recorder { catalogue, groups, .. } = &self.0;
        let camera =
            &catalogue.cameras[task.stored.map(|index| catalogue.photos[index].camera).or(groups.only)?];
        let path = task.path.display();
        let across = camera.width();
        let down = camera.height();
        let message =
            format_args!("{path} is {width}x{height}, but its camera in the database is {across}x{down}");
        ([across, down] != [width, height]).then(|| Warning::new(task.name, WarningKind::WrongSize, message))
    }

    fn keep(&mut self, task: &Task, extracted: Extracted) -> Result<()> {
        self.0.keep(task, extracted)
    }

    fn pass_over(&mut self, _: &Task) -> Result<bool> {
        Ok(false)
    }
}
