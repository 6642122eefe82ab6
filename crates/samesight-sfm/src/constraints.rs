//! What an adjustment holds a draft to, beside its observations.

use samesight_geometry::optim::{Mounted, Prior, ViewBlock};

/// Views are numbered as in the draft, and its `extra_poses` come after them.
#[derive(Clone, Debug, Default)]
pub struct Constraints {
    /// Poses that took no photo: frames and mounts of rigs, and the world itself.
    pub extra_poses: Vec<ViewBlock>,
    pub mounted: Vec<Mounted>,
    /// Whether a mount that is held has a baseline, which fixes the scale.
    pub has_baseline: bool,
    /// Of positions and control points. If there are any, they fix the world.
    pub priors: Vec<Prior>,
}
