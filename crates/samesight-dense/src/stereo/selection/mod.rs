//! View selection: a view's source views, depth range and layers, from its sparse matches.

mod features;
mod plan;
mod planner;
mod ranking;
mod sizing;
mod source_view;
mod trial_matches;

pub use plan::{MIN_GOOD_PARALLAX, NoPlan, Plan};
pub use planner::{Planner, middle_plane};
pub use ranking::PosedCameras;
pub use sizing::{VolumeSizer, depth_range};
pub use source_view::{RayPoint, SourceView};
