//! The thread that owns the database. It serves requests in order, so a read sees every earlier write.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread::{Scope, ScopedJoinHandle};
use std::time::{Duration, Instant};

use samesight_io::colmap::{CameraId, Database, ImageId};

use super::Job;
use super::journal::Step;
use crate::{Error, Result};

/// A killed job loses at most about this much finished work.
const COMMIT_INTERVAL: Duration = Duration::from_secs(2);
/// How soon an idle writer sees that the job is to stop.
const PATIENCE: Duration = Duration::from_millis(50);
const QUEUED_REQUESTS: usize = 48;

/// The ids of the catalogue's photos and cameras.
#[derive(Default)]
pub(super) struct Ids {
    pub images: Vec<ImageId>,
    pub cameras: Vec<CameraId>,
}

pub(super) struct Writer {
    pub database: Database,
    pub ids: Ids,
    /// Nothing is committed before the first photo or pair, so a job that cannot start discards no stale result.
    pub has_progress: bool,
}

/// Commits fall between requests, so each must leave the database consistent.
type Request = Box<dyn FnOnce(&mut Writer) -> Result<()> + Send>;

pub(super) struct Store(SyncSender<Request>);

impl Store {
    /// The thread ends when the store is dropped, when the job is to stop, or at its first error.
    pub fn start<'scope>(
        scope: &'scope Scope<'scope, '_>,
        writer: Writer,
        job: &'scope Job,
    ) -> (Self, ScopedJoinHandle<'scope, Result<()>>) {
        let (sender, requests) = sync_channel(QUEUED_REQUESTS);
        (Self(sender), scope.spawn(move || writer.serve(requests, job)))
    }

    /// The error stands in for the writer's own until its thread is joined.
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
    fn serve(mut self, requests: Receiver<Request>, job: &Job) -> Result<()> {
        let mut committed = Instant::now();
        let mut is_dirty = false;
        while !job.stop.load(Relaxed) {
            match requests.recv_timeout(PATIENCE) {
                Ok(request) => {
                    job.journal.timed(Step::Store, || request(&mut self))?;
                    is_dirty = true;
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
            if self.has_progress && is_dirty && committed.elapsed() >= COMMIT_INTERVAL {
                self.database.set_log_entry(&job.journal.entry())?;
                job.journal.timed(Step::Store, || self.database.commit())?;
                committed = Instant::now();
                is_dirty = false;
            }
        }
        if self.has_progress {
            self.database.set_log_entry(&job.journal.entry())?;
            self.database.close()?;
        }
        Ok(())
    }

    pub fn images_of(&self, pair: [usize; 2]) -> [ImageId; 2] {
        pair.map(|photo| self.ids.images[photo])
    }

    pub fn remove_pairs(&mut self, pairs: &[[usize; 2]]) -> Result<()> {
        let pairs: Vec<_> = pairs.iter().map(|&pair| self.images_of(pair)).collect();
        Ok(self.database.remove_pairs(&pairs)?)
    }

    pub fn first_foreign_pair(&self, pairs: &[[usize; 2]]) -> Result<Option<[usize; 2]>> {
        for &pair in pairs {
            if self.database.has_foreign_matches(self.images_of(pair))? {
                return Ok(Some(pair));
            }
        }
        Ok(None)
    }
}
