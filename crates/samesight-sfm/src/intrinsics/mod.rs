//! What a nearly finished model says of its cameras.

mod freeing;
mod lens_model;
mod sharing;
mod stretch;
mod winding;

pub use freeing::{choose_free, undo_implausible_principal_points};
pub use lens_model::try_richer_models;
pub use sharing::regroup_cameras;
pub use stretch::hardly_turns;
pub use winding::relaxed_calibration;
