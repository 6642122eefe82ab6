//! The thread that owns the database. It serves requests in order, so a read sees every earlier write.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::time::{Duration, Instant};

use samesight_io::colmap::{Counts, Database, ImageId};

use super::index::{Ids, ImageIndex};
use super::run::Run;
use crate::error::{Error, Result};
use crate::runtime::{RunLog, Runtime, Step};

/// A killed job loses about this much finished work, unless its disk is slow.
const MIN_COMMIT_INTERVAL: Duration = Duration::from_secs(2);
const MAX_COMMIT_INTERVAL: Duration = Duration::from_secs(60);
/// A commit waits for the disk. The job then works this many times as long before the next.
const WORK_PER_COMMIT: u32 = 40;
/// How soon an idle writer sees that the job is to stop.
const POLL_INTERVAL: Duration = Duration::from_millis(50);
const QUEUED_REQUESTS: usize = 48;

pub struct Writer {
    pub database: Database,
    pub ids: Ids,
    /// Nothing is committed before the first photo or pair, so a job that cannot start discards no stale result.
    pub has_progress: bool,
    pub run: Run,
    /// The oldest first.
    pub earlier_runs: Vec<Run>,
    /// Those that opening the database has changed, which are not worth a commit.
    opening_rows: u64,
    /// Whether the job has changed a row.
    has_changes: bool,
}

/// Commits fall between requests, so each must leave the database consistent.
type Request = Box<dyn FnOnce(&mut Writer) -> Result<()> + Send>;

/// The way to the writer from other threads.
pub struct WriterHandle(SyncSender<Request>);

/// Opens the database for `work`. A new file that gets nothing is removed again.
pub fn with_database<T>(
    path: &Path,
    run: Run,
    runtime: &Runtime,
    work: impl FnOnce(Writer, ImageIndex) -> Result<T>,
) -> Result<T> {
    runtime.check_stop()?;
    let is_new = !path.exists();
    let outcome = Database::open(path).map_err(Error::from).and_then(|database| {
        let (index, ids) = ImageIndex::read(&database)?;
        let earlier_runs = Run::read_all(&database)?;
        let opening_rows = database.changed_rows();
        work(
            Writer {
                database,
                ids,
                has_progress: false,
                run,
                earlier_runs,
                opening_rows,
                has_changes: false,
            },
            index,
        )
    });
    // A locked file is another job's, even while it is empty.
    let has_failed = !matches!(outcome, Ok(_) | Err(Error::File(samesight_io::Error::Locked { .. })));
    if is_new && has_failed && path.metadata().is_ok_and(|file| file.len() == 0) {
        // The error that matters is the job's.
        let _ = std::fs::remove_file(path);
    }
    outcome
}

impl WriterHandle {
    /// If the writer has ended, this gives `Stopped`, and [`Writer::serve`] the writer's own error.
    pub fn send(&self, request: impl FnOnce(&mut Writer) -> Result<()> + Send + 'static) -> Result<()> {
        self.0.send(Box::new(request)).map_err(|_| Error::Stopped)
    }

    /// Waits for the answer.
    pub fn ask<T: Send + 'static>(
        &self,
        request: impl FnOnce(&mut Writer) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (reply, answer) = sync_channel(1);
        self.send(move |writer| reply.send(request(writer)).or(Ok(())))?;
        answer.recv().map_err(|_| Error::Stopped)?
    }
}

impl Writer {
    /// Serves `stages` from a thread of its own, closes the database after them, and tells what it then holds.
    pub fn serve(
        mut self,
        runtime: &Runtime,
        stages: impl FnOnce(&WriterHandle) -> Result<()>,
    ) -> Result<Counts> {
        self.has_changes = self.database.changed_rows() != self.opening_rows;
        let stop = runtime.stop_flag();
        let log = runtime.log();
        std::thread::scope(|scope| {
            let (sender, requests) = sync_channel(QUEUED_REQUESTS);
            let thread = scope.spawn(move || self.serve_requests(requests, stop, log));
            let handle = WriterHandle(sender);
            let outcome = stages(&handle).and_then(|()| {
                handle.ask(|writer| {
                    writer.run.finished = true;
                    Ok(writer.database.counts()?)
                })
            });
            drop(handle);
            // A writer that failed has made the stages stop, and knows why.
            thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)).and(outcome)
        })
    }

    fn serve_requests(mut self, requests: Receiver<Request>, stop: &AtomicBool, log: &RunLog) -> Result<()> {
        self.run.supersede_warnings(&mut self.database)?;
        let mut next_commit = Instant::now() + MIN_COMMIT_INTERVAL;
        let mut is_dirty = false;
        while !stop.load(Relaxed) {
            match requests.recv_timeout(POLL_INTERVAL) {
                Ok(request) => {
                    let rows = self.database.changed_rows();
                    log.timed(Step::Store, || request(&mut self))?;
                    self.has_changes |= self.database.changed_rows() != rows;
                    is_dirty = true;
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
            if self.has_progress && is_dirty && Instant::now() >= next_commit {
                let start = Instant::now();
                self.run.update(log).write(&mut self.database)?;
                log.timed(Step::Store, || self.database.commit())?;
                let interval =
                    (start.elapsed() * WORK_PER_COMMIT).clamp(MIN_COMMIT_INTERVAL, MAX_COMMIT_INTERVAL);
                next_commit = Instant::now() + interval;
                is_dirty = false;
            }
        }
        self.run.update(log);
        if self.has_progress || self.run.finished && self.has_news() {
            self.run.write(&mut self.database)?;
            self.database.close()?;
        }
        Ok(())
    }

    /// A run without any leaves the file as it is, byte for byte.
    fn has_news(&self) -> bool {
        let is_repeat = self.earlier_runs.last().is_some_and(|last| self.run.repeats(last));
        self.has_changes || !is_repeat
    }

    pub fn images_of(&self, pair: [usize; 2]) -> [ImageId; 2] {
        pair.map(|photo| self.ids.images[photo])
    }

    pub fn set_note(&mut self, photo: usize, note: &str) -> Result<()> {
        Ok(self.database.set_note(self.ids.images[photo], note)?)
    }

    pub fn remove_pairs(&mut self, pairs: &[[usize; 2]]) -> Result<()> {
        let pairs: Vec<_> = pairs.iter().map(|&pair| self.images_of(pair)).collect();
        Ok(self.database.remove_pairs(&pairs)?)
    }

    /// The first of `pairs` whose matches another program wrote.
    pub fn first_foreign_pair(&self, pairs: &[[usize; 2]]) -> Result<Option<[usize; 2]>> {
        for &pair in pairs {
            if self.database.has_foreign_matches(self.images_of(pair))? {
                return Ok(Some(pair));
            }
        }
        Ok(None)
    }
}
