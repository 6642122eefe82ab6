//! Ctrl-C, and a scheduler's request to end.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{RecvTimeoutError::Timeout, channel};
use std::time::Duration;

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

use crate::console::note;

/// As shells report an interrupted command.
pub const EXIT_CODE: u8 = 130;
pub const MESSAGE: &str = "stopped; the work so far is kept, and the same command goes on from there";

/// The database closes well within this. The photos under way may take much longer, and are not worth the wait.
const GRACE: Duration = Duration::from_secs(1);
const POLL: Duration = Duration::from_millis(100);

/// Gives `work` a flag that the signals set, and ends the process if `work` does not return soon after.
pub fn watching<T>(work: impl FnOnce(&AtomicBool) -> anyhow::Result<T>) -> anyhow::Result<T> {
    let stop = Arc::new(AtomicBool::new(false));
    let handlers = [flag::register(SIGINT, stop.clone())?, flag::register(SIGTERM, stop.clone())?];
    // A write past `ulimit -f` then fails with an error, where it would kill the process.
    #[cfg(unix)]
    flag::register(signal_hook::consts::SIGXFSZ, Arc::default())?;
    let outcome = std::thread::scope(|scope| {
        let ((_working, ended), stop) = (channel::<()>(), &*stop);
        scope.spawn(move || {
            while ended.recv_timeout(POLL) == Err(Timeout) {
                if stop.load(Relaxed) && ended.recv_timeout(GRACE) == Err(Timeout) {
                    note(MESSAGE);
                    // A driver's exit handlers might wait for the threads that are still in it.
                    low_level::exit(EXIT_CODE.into());
                }
            }
        });
        work(stop)
    });
    handlers.into_iter().for_each(|handler| _ = low_level::unregister(handler));
    outcome
}
