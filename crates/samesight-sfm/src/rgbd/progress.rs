//! Progress, and stopping.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use samesight_base::{Error, Result};

/// A step of a registration. The first two repeat if some views are left unconnected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// Finding the views that look alike, where all pairs would be too many.
    Choosing,
    /// Matching pairs, and fitting their motions.
    Matching,
    /// Joining views by their pixels alone.
    Joining,
    /// Optimising all poses together.
    Refining,
}

/// How far a registration is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// The step under way.
    pub stage: Stage,
    /// The work done in it.
    pub done: usize,
    /// Its work in all.
    pub total: usize,
}

/// The caller's side of a run.
pub(super) struct Monitor<'a> {
    pub stop: &'a AtomicBool,
    pub on_progress: &'a mut dyn FnMut(Progress),
}

impl Monitor<'_> {
    pub fn report(&mut self, stage: Stage, done: usize, total: usize) -> Result<()> {
        (self.on_progress)(Progress { stage, done, total });
        self.check()
    }

    pub fn check(&self) -> Result<()> {
        if self.stop.load(Relaxed) { Err(Error::Stopped) } else { Ok(()) }
    }
}
