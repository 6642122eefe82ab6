//! Ctrl-C, and a scheduler's request to end.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, RecvTimeoutError::Timeout, channel};
use std::time::Duration;

use samesight::Device;
use samesight::device::DeviceError::{Failed, OutOfMemory};
use samesight_jobs::{Error, Event, Runtime};
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

use crate::console::note;
use crate::progress::Progress;

/// As shells report an interrupted command.
pub const EXIT_CODE: u8 = 130;
/// What most jobs leave when they stop.
pub const RESUMABLE: &str = "the work so far is kept, and the same command goes on from there";

/// A job has stopped on a signal.
#[derive(Debug)]
pub struct Interrupted {
    kept: &'static str,
}

impl std::fmt::Display for Interrupted {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "stopped; {}", self.kept)
    }
}

impl std::error::Error for Interrupted {}

/// The database closes well within this. The photos under way may take much longer, and are not worth the wait.
const GRACE: Duration = Duration::from_secs(1);
const POLL: Duration = Duration::from_millis(100);

/// Runs a job with a progress bar and Ctrl-C. `kept` tells what is left if it is stopped or loses its device.
pub fn watch<T>(
    kept: &'static str,
    open_devices: impl FnOnce() -> samesight::Result<Vec<Device>> + Send,
    job: impl FnOnce(&Runtime) -> samesight_jobs::Result<T>,
) -> anyhow::Result<T> {
    watch_with(Progress::new()?, kept, open_devices, job)
}

/// Makes a write past `ulimit -f` fail with an error, where it would kill the process and leave half of a file.
pub fn survive_file_size_limit() {
    // Only the signals that cannot be caught are refused.
    #[cfg(unix)]
    let _ = flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
}

/// For [`watch`], where the job needs no device.
pub fn no_devices() -> samesight::Result<Vec<Device>> {
    Ok(Vec::new())
}

pub fn watch_with<T>(
    mut progress: Progress,
    kept: &'static str,
    open_devices: impl FnOnce() -> samesight::Result<Vec<Device>> + Send,
    job: impl FnOnce(&Runtime) -> samesight_jobs::Result<T>,
) -> anyhow::Result<T> {
    let stop = Arc::new(AtomicBool::new(false));
    let handlers = [flag::register(SIGINT, stop.clone())?, flag::register(SIGTERM, stop.clone())?];
    let is_finishing = &AtomicBool::new(false);
    let outcome = std::thread::scope(|scope| {
        let (_working, ended) = channel();
        scope.spawn(|| exit_after_grace(&stop, is_finishing, ended, kept));
        job(&Runtime::new(open_devices, &stop, move |event| match event {
            Event::Finishing => is_finishing.store(true, Relaxed),
            // The next step of a job may be stopped again.
            Event::Progress { .. } => {
                is_finishing.store(false, Relaxed);
                progress.show(event)
            }
            event => progress.show(event),
        }))
    });
    for handler in handlers {
        low_level::unregister(handler);
    }
    outcome.map_err(|error| match error {
        Error::Stopped => Interrupted { kept }.into(),
        Error::Library(samesight::Error::Device(Failed { .. } | OutOfMemory { .. })) => {
            anyhow::anyhow!("{error}; {kept}. Any --device gives the same result")
        }
        _ => error.into(),
    })
}

/// Ends the process if the job has not `ended` soon after `stop` is set. One that `is_finishing` is left to end, since
/// `kept` would no longer be true.
fn exit_after_grace(stop: &AtomicBool, is_finishing: &AtomicBool, ended: Receiver<()>, kept: &'static str) {
    while ended.recv_timeout(POLL) == Err(Timeout) {
        if stop.load(Relaxed) && ended.recv_timeout(GRACE) == Err(Timeout) && !is_finishing.load(Relaxed) {
            note(Interrupted { kept });
            // A driver's exit handlers might wait for the threads that are still in it.
            low_level::exit(EXIT_CODE.into());
        }
    }
}
