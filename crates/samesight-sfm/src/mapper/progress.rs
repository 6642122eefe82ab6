//! Progress, and stopping.

use samesight_base::Result;

use crate::input::Input;

/// How many steps a group takes is not known, so each counts as one part in this many of what is left of it.
const STEP_FRACTION: usize = 6;

/// A step of the mapper. They repeat for each group of views, and whenever the audit calls for a new start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MapStage {
    /// Focal lengths and relative poses, from the pairs.
    Calibrating,
    /// Rotation averaging, tracks and global positioning.
    Positioning,
    /// Triangulation and bundle adjustment.
    Adjusting,
    /// The audit, and the repair of the views that fail it.
    Auditing,
}

/// How far the mapper is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MapProgress {
    /// The step that begins.
    pub stage: MapStage,
    /// The work done, which never falls.
    pub done: usize,
    /// The work in all.
    pub total: usize,
}

/// Tells the caller of each step.
pub struct Run<'a> {
    pub input: &'a Input<'a>,
    pub on_progress: &'a mut dyn FnMut(MapProgress),
    pub done: usize,
    /// What will be done at the end of the present group.
    pub goal: usize,
    pub total: usize,
}

impl Run<'_> {
    pub fn begin(&mut self, stage: MapStage) -> Result<()> {
        (self.on_progress)(MapProgress { stage, done: self.done, total: self.total });
        self.done += self.goal.saturating_sub(self.done) / STEP_FRACTION;
        self.input.check_stop()
    }
}
