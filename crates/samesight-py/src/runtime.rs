//! A job's runtime, tied to Python's signals, its logger and the caller's `progress`.

use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use pyo3::prelude::*;
use samesight_jobs::{Event, Runtime};

use crate::device::Device;
use crate::errors::{Result, flags_as_keywords};
use crate::process::without_gil;

const POLL: Duration = Duration::from_millis(50);

/// An [`Event`] that can leave the job's thread.
enum Message {
    Progress { phase: &'static str, done: usize, total: usize },
    Log { level: &'static str, text: String },
}

impl Message {
    fn from_event(event: Event) -> Option<Self> {
        let log = |level, text: &str| Some(Self::Log { level, text: flags_as_keywords(text) });
        match event {
            Event::Progress { phase, done, total } => {
                Some(Self::Progress { phase: phase.name(), done, total })
            }
            Event::Warning(warning) => log("warning", &warning.message),
            Event::DeviceReplaced { cause, next } => {
                log("warning", &format!("{cause}; going on with {}", next.info().id))
            }
            Event::Note(text) => log("info", text),
            _ => None,
        }
    }

    fn deliver(self, py: Python, progress: Option<&Py<PyAny>>) -> PyResult<()> {
        match (self, progress) {
            (Self::Progress { phase, done, total }, Some(progress)) => {
                progress.call1(py, (phase, done, total)).map(drop)
            }
            (Self::Progress { .. }, None) => Ok(()),
            (Self::Log { level, text }, _) => {
                let logger = py.import("logging")?.call_method1("getLogger", ("samesight",))?;
                logger.call_method1(level, ("%s", text)).map(drop)
            }
        }
    }
}

/// Runs `job` on a thread of its own, while this one runs signal handlers and delivers the job's messages. If either
/// raises, the job is stopped. `open_devices` is called for a list of devices once the job needs one.
pub fn run_job<T: Send>(
    py: Python,
    open_devices: Option<Py<PyAny>>,
    progress: Option<Py<PyAny>>,
    job: impl FnOnce(&Runtime) -> samesight_jobs::Result<T> + Send,
) -> Result<T> {
    // The job's own errors cannot carry Python's.
    let refusal = &OnceLock::new();
    let open = move || {
        let Some(open_devices) = open_devices else { return Ok(Vec::new()) };
        Python::attach(|py| call_for_devices(open_devices.into_bound(py))).map_err(|error| {
            let _ = refusal.set(error);
            samesight::Error::Stopped
        })
    };
    let progress = progress.as_ref();
    let stop = &AtomicBool::new(false);
    let (sender, receiver) = channel();
    let send = move |event: Event| _ = Message::from_event(event).map(|message| sender.send(message));
    let outcome = without_gil(py, move || {
        std::thread::scope(|scope| {
            let running = scope.spawn(move || job(&Runtime::new(open, stop, send)));
            loop {
                let message = receiver.recv_timeout(POLL);
                if let Err(RecvTimeoutError::Disconnected) = message {
                    return Ok(running.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?);
                }
                let delivered = Python::attach(|py| {
                    py.check_signals()?;
                    message.map_or(Ok(()), |message| message.deliver(py, progress))
                });
                delivered.inspect_err(|_| stop.store(true, Relaxed))?;
            }
        })
    });
    refusal.get().map_or(outcome, |error| Err(error.clone_ref(py).into()))
}

fn call_for_devices(open: Bound<PyAny>) -> PyResult<Vec<samesight::Device>> {
    let devices: Vec<Py<Device>> = open.call0()?.extract()?;
    Ok(devices.iter().map(|device| device.get().inner().clone()).collect())
}
