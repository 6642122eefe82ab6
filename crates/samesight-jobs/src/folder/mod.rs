//! The main job: a folder of photos to a COLMAP database.
//!
//! Decoding overlaps the opening of the device, and every later step overlaps its neighbours through bounded
//! queues. One thread owns the database.

mod cache;
mod catalogue;
mod extraction;
mod listing;
mod matching;
mod pairing;
mod store;

use std::path::Path;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use samesight::Device;
use samesight_io::colmap::Counts;

use crate::{Error, JobOptions, Result};
use cache::Cache;
use catalogue::Catalogue;
use pairing::Pairing;
use store::Store;

/// A part of the job that reports its progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// Reading photos and extracting their features.
    Extracting,
    /// Matching pairs and verifying them.
    Matching,
}

/// News from a running job.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// A phase has begun, or has finished another photo or pair.
    Progress {
        /// Which one.
        phase: Phase,
        /// Photos or pairs finished.
        done: usize,
        /// Photos or pairs in all.
        total: usize,
    },
    /// A photo cannot be used, and the job goes on without it.
    Skipped {
        /// What is wrong, with the file's name.
        cause: &'a Error,
    },
}

/// What a job did.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Summary {
    /// What the database now holds, earlier runs included.
    pub totals: Counts,
    /// Photos added by this run.
    pub added: usize,
    /// Those among them that were reduced to `max_size` for extraction.
    pub reduced: usize,
    /// Photos that could not be used.
    pub skipped: usize,
    /// Pairs matched by this run.
    pub matched: usize,
    /// The time until all features were extracted, opening the device included.
    pub extracting: Duration,
    /// The time from then until the database was closed.
    pub matching: Duration,
}

/// What the phases share.
struct Job<'a> {
    folder: &'a Path,
    options: &'a JobOptions,
    device: &'a OnceLock<Option<Device>>,
    threads: usize,
}

/// Extracts the features of the photos in and below `folder`, matches and verifies pairs, and writes it all to
/// `database`.
///
/// A database that an earlier run made with the same options is added to: photos and pairs that it has are not
/// worked again. `open_device` runs while the first photos are decoded.
pub fn match_folder(
    folder: &Path,
    database: &Path,
    options: &JobOptions,
    open_device: impl FnOnce() -> samesight::Result<Device> + Send,
    mut on_event: impl FnMut(Event),
) -> Result<Summary> {
    options.check()?;
    let names = listing::photo_names(folder)?;
    let is_new = !database.exists();
    let device = OnceLock::new();
    let job = Job { folder, options, device: &device, threads: rayon::current_num_threads() };
    let outcome = std::thread::scope(|scope| {
        let opening = scope.spawn(|| {
            let _waiters_go_on = SettleOnDrop(&device);
            open_device().map(|opened| drop(device.set(Some(opened))))
        });
        let outcome = job.run(names, database, &mut on_event);
        join(opening)?;
        outcome
    });
    if is_new && outcome.is_err() && database.metadata().is_ok_and(|file| file.len() == 0) {
        // The error that matters is the job's.
        let _ = std::fs::remove_file(database);
    }
    outcome
}

/// Marks the device as absent unless it has been opened.
struct SettleOnDrop<'a>(&'a OnceLock<Option<Device>>);

impl Drop for SettleOnDrop<'_> {
    fn drop(&mut self) {
        self.0.get_or_init(|| None);
    }
}

fn join<T>(thread: std::thread::ScopedJoinHandle<T>) -> T {
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

impl Job<'_> {
    /// Waits for the device. The reason for its absence is reported by `match_folder`.
    fn device(&self) -> Result<&Device> {
        self.device.wait().as_ref().ok_or_else(|| Error::unsuitable(self.folder, "there is no device"))
    }

    fn run(&self, names: Vec<String>, path: &Path, on_event: &mut dyn FnMut(Event)) -> Result<Summary> {
        let start = Instant::now();
        let database = store::open(path, self.options)?;
        let mut catalogue = Catalogue::read(&database)?;
        let pairing = Pairing::new(&self.options.pairs, &names, &catalogue)?;
        let mut summary = Summary::default();
        std::thread::scope(|scope| {
            let (store, writer) = Store::start(scope, database, &catalogue);
            let mut cache = Cache::default();
            let outcome = self.extract(&names, &mut catalogue, &mut cache, &store, &mut summary, on_event);
            summary.extracting = start.elapsed();
            let outcome =
                outcome.and_then(|()| self.match_pairs(&pairing, &catalogue, &mut cache, &store, on_event));
            drop(store);
            // A writer that failed has made the phases stop, and knows why.
            summary.totals = join(writer)?;
            summary.matched = outcome?;
            summary.matching = start.elapsed() - summary.extracting;
            Ok(summary)
        })
    }
}
