//! The mapper.

use std::sync::atomic::AtomicBool;

use crate::{Failure, MapError, Mapping, ViewGraph};

/// What decides a model, beside the view graph.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct MapOptions {
    /// Keeps each camera's model, and the views that share it, as they are given. By default a view whose focal length
    /// clearly differs is split off, and a `SIMPLE_RADIAL` camera that cannot follow its lens gets a richer model.
    pub keep_cameras: bool,
}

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

/// Finds the models of `graph`, on the threads of the current rayon pool.
///
/// Once `stop` is set, it returns [`MapError::Stopped`] after the step under way.
pub fn map(
    _graph: &ViewGraph,
    _options: &MapOptions,
    _stop: &AtomicBool,
    _on_progress: impl FnMut(MapProgress),
) -> Result<Mapping, MapError> {
    Ok(Mapping {
        models: Vec::new(),
        left_out: Vec::new(),
        warnings: Vec::new(),
        failure: Some(Failure::Unsupported),
    })
}
