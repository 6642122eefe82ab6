//! Matching a folder, and the command.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::time::Duration;

use pyo3::prelude::*;
use samesight_cli::embedding::{job_options, set_own_command};
use samesight_jobs::{Event, Runtime};

use crate::device::Device;
use crate::errors::{Result, with_keywords};
use crate::process::without_gil;

const POLL: Duration = Duration::from_millis(50);

/// A phase or a level of logging, a message, and the work done and in all.
type News = (&'static str, String, usize, usize);

pub fn notification(event: Event) -> Option<News> {
    let message = |level, text: String| Some((level, text, 0, 0));
    match event {
        Event::Progress { phase, done, total } => Some((phase.name(), String::new(), done, total)),
        Event::Warning(notice) => message("warning", with_keywords(&notice.message)),
        Event::DeviceReplaced { cause, next } => {
            message("warning", format!("{cause}; going on with {}", next.info().id))
        }
        Event::Note(text) => message("info", with_keywords(text)),
        _ => None,
    }
}

/// Runs `job` on a thread of its own, while this one runs signal handlers and tells `listener` the news. If either raises,
/// the job is stopped.
pub fn watched<T: Send>(
    py: Python,
    listener: Option<&Py<PyAny>>,
    job: impl FnOnce(&AtomicBool, Sender<News>) -> samesight_jobs::Result<T> + Send,
) -> Result<T> {
    let stop = &AtomicBool::new(false);
    let (sender, receiver) = channel();
    let tell = |py: Python, news: Option<News>| {
        py.check_signals()?;
        listener.zip(news).map_or(Ok(()), |(listener, news)| listener.call1(py, news).map(drop))
    };
    without_gil(py, move || {
        std::thread::scope(|scope| {
            let running = scope.spawn(move || job(stop, sender));
            loop {
                let news = receiver.recv_timeout(POLL);
                if news == Err(RecvTimeoutError::Disconnected) {
                    return Ok(running.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?);
                }
                Python::attach(|py| tell(py, news.ok())).inspect_err(|_| stop.store(true, Relaxed))?;
            }
        })
    })
}

#[pyfunction]
pub fn job_flags() -> Vec<(String, bool)> {
    samesight_cli::embedding::job_flags()
}

#[pyfunction]
pub fn check_job(flags: Vec<OsString>) -> Result<()> {
    Ok(job_options(flags).map(drop)?)
}

/// Its summary is JSON.
#[pyfunction]
pub fn match_folder(
    py: Python,
    photos: PathBuf,
    output: PathBuf,
    flags: Vec<OsString>,
    devices: Vec<Py<Device>>,
    listener: Py<PyAny>,
) -> Result<String> {
    let options = job_options(flags)?;
    let devices = devices.iter().map(|device| device.get().inner().clone()).collect();
    let summary = watched(py, Some(&listener), |stop, news| {
        let send = |event: Event| _ = notification(event).map(|item| news.send(item));
        samesight_jobs::match_folder(&photos, &output, &options, || Ok(devices), stop, send)
    })?;
    Ok(summary.to_json().to_string())
}

/// The numbers of photos, cameras, features, pairs, matches, verified pairs and inliers.
#[pyfunction]
pub fn merge_shards(py: Python, shards: Vec<PathBuf>, output: PathBuf, force: bool) -> Result<[u64; 7]> {
    let all = watched(py, None, |stop, _running| {
        samesight_jobs::merge_shards(&shards, &output, force, &Runtime::new(|| Ok(Vec::new()), stop, |_| {}))
    })?;
    Ok([all.images, all.cameras, all.keypoints, all.pairs, all.matches, all.verified_pairs, all.inliers])
}

/// The sizes of the groups, the weakly linked photos, and why photos have no thumbnail.
#[pyfunction]
pub fn write_report(
    py: Python,
    database: PathBuf,
    photos: Option<PathBuf>,
    page: PathBuf,
) -> Result<(Vec<usize>, Vec<String>, Vec<String>)> {
    let found = watched(py, None, |stop, _running| {
        samesight_jobs::write_report(
            &database,
            photos.as_deref(),
            Some(&page),
            &Runtime::new(|| Ok(Vec::new()), stop, |_| {}),
        )
    })?;
    Ok((found.groups, found.weak, found.unread))
}

#[pyfunction]
pub fn run_command(py: Python, arguments: Vec<OsString>, interpreter: OsString) -> Result<u8> {
    set_own_command(interpreter, vec!["-m".into(), "samesight".into()]);
    without_gil(py, || Ok(samesight_cli::run(arguments)))
}
