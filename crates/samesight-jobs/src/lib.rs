//! Work on whole folders of photos. The main job is [`reconstruct`], whose steps are [`match_photos`], [`map_database`],
//! [`estimate_depth`] and [`mesh_folder`]. Every job runs on a [`Runtime`]:
//!
//! ```no_run
//! use samesight::{Device, DeviceChoice};
//! use samesight_jobs::{ReconstructOptions, Runtime, reconstruct};
//!
//! let open = || Ok(vec![Device::open(DeviceChoice::Auto)?]);
//! let mut options = ReconstructOptions::default();
//! options.dense.mesh = true;
//! let stop = false.into();
//! let runtime = Runtime::new(open, &stop, |_| {});
//! let done = reconstruct("photos".as_ref(), "out".as_ref(), &options, &runtime)?;
//! for model in &done.mapping.mapped.models {
//!     println!("{} views", model.reconstruction.views().len());
//! }
//! # Ok::<(), samesight_jobs::Error>(())
//! ```

pub mod bench;
pub mod check;
pub mod dataset;
pub mod demo;
mod depth;
mod depth_files;
mod drawing;
mod error;
#[rustfmt::skip]
mod generated;
mod mapped;
mod mapping;
// Its parts are for samesight-compat.
#[doc(hidden)]
pub mod matching;
// The same.
#[doc(hidden)]
pub mod memory;
mod merge;
mod mesh;
pub mod options;
mod pair;
mod pose_files;
mod project;
mod reconstruct;
mod register;
mod report;
mod rerun;
pub mod runtime;
pub mod store;
mod survey;
mod takeover;
mod track;
mod tracked;
mod upright;
mod video;

pub use dataset::LensOptions;
pub use dataset::options::InputOptions;
pub use depth::{DepthOptions, DepthResult, Outputs, ViewDepth, estimate_depth, merge_depth_shards};
pub use depth_files::{MapFormat, MapOptions};
pub use drawing::draw_pair;
pub use error::{Error, Result};
pub use mapped::{FixedIntrinsic, LeftOutView, Mapped, MappedModel, ModelWorld, NamedLoss, StartKind};
pub use mapping::{GeoreferenceBy, MapSummary, ModelOptions, map_database};
pub use matching::{Summary, VerifiedPair, match_folder, match_photos};
pub use merge::merge_shards;
pub use mesh::{MeshResult, MeshingOptions, mesh_folder, save_mesh};
pub use options::{CameraOptions, CameraSharing, JobOptions, Pairs};
pub use pair::{PhotoPair, match_pair};
pub use reconstruct::{DenseOptions, DenseSummary, ReconstructOptions, Reconstructed, reconstruct};
pub use register::{
    RegisterOptions, RegisterResult, RegisteredPair, RegisteredView, VisitAlignment, register_views,
};
pub use report::{Reported, write_report};
pub use runtime::{DeviceUsage, Event, Phase, Runtime, Shard, Warning, WarningKind};
pub use survey::{ControlResidual, Coverage, FixResidual, Offset, RootMeanSquare, Survey};
pub use track::{TrackOptions, track_frames};
pub use tracked::{FramePose, LostStretch, OtherMap, TrackResult, TrackedCamera, TrackedFrame};
pub use video::{KeptFrame, VideoSummary};
