//! Progress from work that needs its listener on any thread.

use std::sync::atomic::AtomicBool;
use std::sync::mpsc::{Sender, channel};

use super::events::Phase;
use super::runner::Runtime;
use super::sync::check_stop;
use crate::error::Result;

struct Progress {
    phase: Phase,
    done: usize,
    total: usize,
}

/// The part of a [`Runtime`] that threads may share.
pub(crate) struct Relay<'a> {
    sender: Sender<Progress>,
    stop: &'a AtomicBool,
}

impl Relay<'_> {
    /// As [`Runtime::advance`].
    pub fn advance(&self, phase: Phase, done: usize, total: usize) -> Result<()> {
        // The receiver is gone only if the listener has panicked.
        let _ = self.sender.send(Progress { phase, done, total });
        self.check_stop()
    }

    pub fn check_stop(&self) -> Result<()> {
        check_stop(self.stop)
    }
}

impl Runtime<'_> {
    /// Does `work` on another thread, while this one tells its progress.
    pub(crate) fn relay<T: Send>(&self, work: impl FnOnce(&Relay) -> T + Send) -> T {
        let (sender, receiver) = channel();
        let relay = Relay { sender, stop: self.stop_flag() };
        std::thread::scope(|scope| {
            let working = scope.spawn(move || work(&relay));
            for Progress { phase, done, total } in receiver {
                self.progress(phase, done, total);
            }
            working.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    }
}
