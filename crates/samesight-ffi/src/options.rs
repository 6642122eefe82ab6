//! The groups of options that both bindings take.

use samesight::dense::{DtamOptions, PlanOptions, RegulariserOptions};
use samesight::device::DeviceOptions;
use samesight::geometry::optim::BundleOptions;
use samesight::geometry::{RansacOptions, TriangulationOptions};
use samesight::matching::MatchOptions;
use samesight::options::{OptionInfo, Options, Value, above};
use samesight::registration::RegistrationOptions;
use samesight::warp::WarpOptions;
use samesight_jobs::options::{ExtractorOptions, FromNames};

samesight::options! {
    /// How one view's depth is estimated.
    pub struct DepthOptions {
        /// The choice of source views and layers.
        plan: PlanOptions = PlanOptions::default();
        /// The step from the cost volume to the map.
        regulariser: RegulariserOptions = RegulariserOptions::default();
    }
}

samesight::options! {
    /// How RGB-D views in memory are registered.
    pub struct RgbdOptions {
        /// Depths beyond this many metres are ignored.
        max_depth: f64 = 100.0, in above(0.25, 100.0);
        /// What the registrar itself reads.
        registration: RegistrationOptions = RegistrationOptions::default();
    }
}

/// Unlike the commands, which take photos as they come, a binding reduces an image only if this option says so.
const MAX_SIZE: &str = "max_size";

/// The options of an extractor.
pub fn extractor_options(given: &[(String, Value)]) -> samesight_jobs::Result<ExtractorOptions> {
    ExtractorOptions::from_names(&[&[(MAX_SIZE.into(), Value::None)], given].concat())
}

/// Each group's name and table.
pub fn option_tables() -> Vec<(&'static str, Vec<OptionInfo>)> {
    let mut extractor = ExtractorOptions::option_table();
    for row in extractor.iter_mut().filter(|row| row.name == MAX_SIZE) {
        row.value = Value::None;
    }
    vec![
        ("device", DeviceOptions::default_table()),
        ("extractor", extractor),
        ("match", MatchOptions::default_table()),
        ("ransac", RansacOptions::default_table()),
        ("triangulation", TriangulationOptions::default_table()),
        ("bundle", BundleOptions::default_table()),
        ("warp", WarpOptions::default_table()),
        ("registration", RgbdOptions::default_table()),
        ("depth", DepthOptions::default_table()),
        ("dtam", DtamOptions::default_table()),
    ]
}
