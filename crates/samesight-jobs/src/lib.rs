//! Work on whole folders of photos. The main job is [`reconstruct`], whose two halves are [`match_folder`] and
//! [`map_database`]:
//!
//! ```no_run
//! use samesight::{Device, DeviceChoice};
//! use samesight_jobs::{JobOptions, ModelOptions, reconstruct};
//!
//! let open = || Ok(vec![Device::open(DeviceChoice::Auto)?]);
//! let matching = JobOptions::default();
//! let models = ModelOptions::default();
//! let stop = false.into();
//! let done = reconstruct("photos".as_ref(), "out".as_ref(), &matching, &models, open, &stop, |_| {})?;
//! for model in &done.mapping.mapped.models {
//!     println!("{} views", model.reconstruction.views().len());
//! }
//! # Ok::<(), samesight_jobs::Error>(())
//! ```

pub mod bench;
pub mod check;
mod dataset;
pub mod demo;
mod depth;
mod depth_files;
mod drawing;
mod error;
#[rustfmt::skip]
mod generated;
mod guided;
mod mapping;
mod matching;
mod merge;
mod model_builder;
pub mod options;
mod pair;
mod register;
mod report;
pub mod runtime;
mod sequence;
pub mod siftgpu;
mod stage;
pub mod store;
mod track;
mod verification;
mod view;

pub use dataset::options::InputOptions;
pub use depth::{DepthOptions, Estimated, Outputs, ViewDepth, estimate_depth};
pub use depth_files::{MapFormat, MapOptions};
pub use drawing::draw_pair;
pub use error::{Error, Result};
pub use mapping::{
    LeftOutView, MapSummary, Mapped, MappedModel, ModelOptions, ReconstructOptions, Reconstructed,
    ReportSummary, map_database, reconstruct,
};
pub use matching::{Summary, colmap, match_folder, openmvg};
pub use merge::merge_shards;
pub use options::{CameraOptions, CameraSharing, JobOptions, Pairs};
pub use pair::{PhotoPair, match_pair};
pub use register::{Reference, RegisterOptions, Registered, register_views};
pub use report::{Reported, write_report};
pub use runtime::{DeviceUsage, Event, Phase, Runtime, Shard, Warning, WarningKind};
pub use track::{TrackOptions, TrackResult, render_video, track_frames};
pub use view::VerifiedPair;
