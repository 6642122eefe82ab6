//! Sends a transaction's pages to the disk while it is still being written, so that its commit has little to wait for.

use std::fs::File;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread::{self, JoinHandle};

/// Less is not worth a thread, or a request to the disk.
const STEP_BYTES: usize = 2 << 20;

/// It must outlive the connection: on Unix, closing any handle of a file gives up the process's locks on it.
#[derive(Debug)]
pub(super) struct WriteBack {
    path: PathBuf,
    file: Option<Arc<File>>,
    /// Written since the worker was last woken.
    bytes: usize,
    worker: Option<Worker>,
}

#[derive(Debug)]
struct Worker {
    wake: SyncSender<()>,
    thread: JoinHandle<io::Result<()>>,
}

impl WriteBack {
    pub fn new(path: PathBuf) -> Self {
        Self { path, file: None, bytes: 0, worker: None }
    }

    /// Takes note that about so many more bytes were written. It never waits.
    pub fn add(&mut self, bytes: usize) {
        self.bytes += bytes;
        if self.bytes < STEP_BYTES {
            return;
        }
        self.bytes = 0;
        if self.worker.is_none() {
            // Without a worker the commit is as safe, only slower.
            self.worker = self.start().ok();
        }
        if let Some(worker) = &self.worker {
            // A request that is already waiting covers these bytes too.
            let _ = worker.wake.try_send(());
        }
    }

    /// Ends the worker. A failure that the system has reported to it may not be reported to the commit again.
    pub fn finish(&mut self) -> io::Result<()> {
        let Some(Worker { wake, thread }) = self.worker.take() else { return Ok(()) };
        drop(wake);
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }

    fn start(&mut self) -> io::Result<Worker> {
        let file = match &self.file {
            Some(file) => file.clone(),
            None => Arc::new(File::options().write(true).open(&self.path)?),
        };
        self.file = Some(file.clone());
        let (wake, requests) = sync_channel(1);
        let thread =
            thread::Builder::new().spawn(move || requests.iter().try_for_each(|()| file.sync_data()))?;
        Ok(Worker { wake, thread })
    }
}

impl Drop for WriteBack {
    fn drop(&mut self) {
        // What was not committed is discarded anyway.
        let _ = self.finish();
    }
}
