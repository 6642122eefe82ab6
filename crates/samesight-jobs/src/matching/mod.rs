//! The main job: a folder of photos to a COLMAP database.
//!
//! Decoding overlaps the opening of the device, and every later step overlaps its neighbours through bounded
//! queues. One thread owns the database.

mod backlog;
mod cache;
mod cameras;
mod catalogue;
pub mod colmap;
mod devices;
mod extraction;
mod guard;
pub(crate) mod journal;
mod listing;
mod masks;
pub mod openmvg;
mod pairing;
mod pairs;
mod plan;
mod positions;
pub(crate) mod record;
mod recording;
mod shelf;
mod store;
mod summary;

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use samesight::Device;
use samesight_io::Names;
use samesight_io::colmap::Database;

use crate::runtime::{DeviceUsage, Event, Phase, Warning, WarningKind};
pub(crate) use crate::store::{hash_of, stamp};
use crate::{Error, JobOptions, Pairs, Result};
use cache::Cache;
use cameras::Groups;
use catalogue::Catalogue;
use devices::Devices;
use journal::Journal;
use listing::Listing;
pub(crate) use listing::{exclusions, unwanted_photos};
use masks::Masks;
pub(crate) use pairing::REVISION as PAIRING_REVISION;
use plan::Task;
use positions::Positions;
use recording::Recorder;
use shelf::Stored;
use store::{Store, Writer};
pub use summary::Summary;

/// What all threads share.
struct Job<'a> {
    folder: &'a Path,
    database: &'a Path,
    options: &'a JobOptions,
    stop: &'a AtomicBool,
    masks: Masks<'a>,
    devices: Devices,
    journal: Journal,
    threads: usize,
}

/// What the caller's thread tells and counts.
struct Progress<'a> {
    on_event: &'a mut dyn FnMut(Event),
    journal: &'a Journal,
    summary: Summary,
}

impl Progress<'_> {
    fn notice(&mut self, notice: Warning) {
        (self.on_event)(Event::Warning(&notice));
        self.journal.add_notice(notice.clone());
        self.summary.warnings.push(notice);
    }
}

/// Extracts the features of the photos in and below `folder`, matches and verifies pairs, and writes it all to
/// `database`.
///
/// Of what an earlier run wrote there, only what a changed photo, mask or option has made stale is worked again.
/// `open_devices` runs while the first photos are decoded, and all that it gives share the work.
/// Once `stop` is set, the database is closed with the work so far,
/// and [`Error::Stopped`] follows when the photos and pairs under way are through.
pub fn match_folder(
    folder: &Path,
    database: &Path,
    options: &JobOptions,
    open_devices: impl FnOnce() -> samesight::Result<Vec<Device>> + Send,
    stop: &AtomicBool,
    mut on_event: impl FnMut(Event),
) -> Result<Summary> {
    options.check()?;
    let job = Job::new(folder, database, options, stop)?;
    let mut progress = job.progress(&mut on_event);
    let listing = job.list(&mut progress)?;
    job.on_devices(open_devices, progress, |progress| job.run(&listing, progress))
}

pub(crate) fn check_stop(stop: &AtomicBool) -> Result<()> {
    if stop.load(Relaxed) { Err(Error::Stopped) } else { Ok(()) }
}

impl<'a> Job<'a> {
    fn new(
        folder: &'a Path,
        database: &'a Path,
        options: &'a JobOptions,
        stop: &'a AtomicBool,
    ) -> Result<Self> {
        let journal = Journal::new(folder, options.max_megapixels);
        let threads = rayon::current_num_threads();
        let masks = Masks::new(folder, options)?;
        Ok(Self { folder, database, options, stop, masks, devices: Devices::default(), journal, threads })
    }

    fn progress<'p>(&'p self, on_event: &'p mut dyn FnMut(Event)) -> Progress<'p> {
        Progress { on_event, journal: &self.journal, summary: Summary::default() }
    }

    fn list(&self, progress: &mut Progress) -> Result<Listing> {
        let mut listing = Listing::new(self.folder, self.options, &self.masks)?;
        listing.notices.drain(..).for_each(|notice| progress.notice(notice));
        listing.require_photos(self.folder).map(|()| listing)
    }

    /// Starts on `work` while the devices open.
    fn on_devices(
        &self,
        open_devices: impl FnOnce() -> samesight::Result<Vec<Device>> + Send,
        mut progress: Progress,
        work: impl FnOnce(&mut Progress) -> Result<()>,
    ) -> Result<Summary> {
        let is_new = !self.database.exists();
        let outcome = std::thread::scope(|scope| {
            let log =
                |devices: &Vec<Device>| devices.iter().for_each(|device| self.journal.add_device(device));
            scope.spawn(move || self.devices.open(|| open_devices().inspect(log)));
            work(&mut progress)
        });
        // A locked file is another job's, even while it is empty.
        let has_failed = !matches!(outcome, Ok(()) | Err(Error::File(samesight_io::Error::Locked { .. })));
        if is_new && has_failed && self.database.metadata().is_ok_and(|file| file.len() == 0) {
            // The error that matters is the job's.
            let _ = std::fs::remove_file(self.database);
        }
        let [checking, extracting, matching] = self.journal.stage_times();
        outcome.map(|()| Summary {
            extracting: checking + extracting,
            matching,
            devices: self.journal.shares(),
            ..progress.summary
        })
    }

    /// Runs `phases` beside the thread that writes, and closes the database after them.
    fn with_store(
        &self,
        writer: Writer,
        progress: &mut Progress,
        phases: impl FnOnce(&Store, &mut Progress) -> Result<()>,
    ) -> Result<()> {
        std::thread::scope(|scope| {
            let (store, writer) = Store::start(scope, writer, self);
            let outcome = phases(&store, progress).and_then(|()| {
                progress.summary.totals = store.ask(|writer| {
                    writer.has_progress = true;
                    Ok(writer.database.counts()?)
                })?;
                self.journal.finish();
                Ok(())
            });
            drop(store);
            // A writer that failed has made the phases stop, and knows why.
            writer.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)).and(outcome)
        })
    }

    fn check_stop(&self) -> Result<()> {
        check_stop(self.stop)
    }

    fn run(&self, listing: &Listing, progress: &mut Progress) -> Result<()> {
        let database = Database::open(self.database)?;
        let (mut catalogue, ids) = Catalogue::read(&database)?;
        let mut writer = Writer { database, ids, has_progress: false };
        // Lists are read now, so that a mistake in one shows before any work is done.
        let stored: Vec<_> = catalogue.photos.iter().map(|photo| photo.name.clone()).collect();
        let names = Names::new(self.folder, listing.all.iter().chain(&stored).map(String::as_str));
        let named = pairing::read_named(&self.options.pairs, &names)?;
        let positions = Positions::read(self.options, &names, progress)?;
        let chosen = match self.options.shard {
            Some(shard) if self.options.pairs == Pairs::None => shard.part_of(&listing.chosen),
            _ => &listing.chosen,
        };
        let of_shard = self.options.shard_settings(hash_of(&listing.chosen), hash_of(&named))?;
        let tasks = self.plan(chosen, &of_shard, &mut catalogue, &mut writer, progress)?;

        self.with_store(writer, progress, |store, progress| {
            let mut cache = Cache::new(self.options.features.kind());
            let mut recorder = Recorder {
                catalogue: &mut catalogue,
                cache: &mut cache,
                store,
                cameras: &self.options.cameras,
                groups: Groups::default(),
                positions: &positions,
            };
            self.update_photos(listing, &tasks, &mut recorder, progress)?;
            self.journal.next_stage();
            let shelf = Stored { catalogue: &catalogue, store };
            let pairing = self.choose_pairs(&named, &shelf, &cache, progress)?;
            self.match_stored(|| pairing.pending(&catalogue), &shelf, &mut cache, progress)
        })
    }

    fn update_photos(
        &self,
        listing: &Listing,
        tasks: &[Task],
        recorder: &mut Recorder,
        progress: &mut Progress,
    ) -> Result<()> {
        let settle = |recorder: &mut Recorder| {
            self.settle_cameras(recorder.catalogue, recorder.store)?;
            self.settle_positions(recorder.positions, recorder.catalogue, recorder.store)
        };
        // For the options first, so that a refusal comes before the work, and then for the photos that changed.
        settle(recorder)?;
        recorder.groups = Groups::of(recorder.catalogue);
        self.journal.next_stage();
        self.extract(tasks, recorder, progress)?;
        let is_usable =
            recorder.catalogue.live().any(|(_, photo)| listing.chosen.binary_search(&photo.name).is_ok());
        // Another shard may have the usable ones.
        if !(is_usable || self.options.shard.is_some() && self.options.pairs == Pairs::None) {
            return Err(Error::unsuitable(self.folder, "none of its photos could be used"));
        }
        settle(recorder)?;
        self.other_sizes(recorder.catalogue).into_iter().for_each(|notice| progress.notice(notice));
        progress.summary.positioned =
            recorder.catalogue.live().filter(|(_, photo)| photo.position.is_some()).count();
        Ok(())
    }
}
