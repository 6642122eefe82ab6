//! Work on whole folders of photos. The main job is [`match_folder`]:
//!
//! ```no_run
//! use samesight::{Device, DeviceChoice};
//! use samesight_jobs::{JobOptions, match_folder};
//!
//! let open = || Ok(vec![Device::open(DeviceChoice::Auto)?]);
//! let (options, stop) = (JobOptions::default(), false.into());
//! let summary = match_folder("photos".as_ref(), "project.db".as_ref(), &options, open, &stop, |_| {})?;
//! println!("{} pairs overlap", summary.totals.verified_pairs);
//! # Ok::<(), samesight_jobs::Error>(())
//! ```

pub mod bench;
pub mod check;
pub mod demo;
pub mod dense;
mod drawing;
mod error;
mod folder;
mod guided;
mod mapping;
mod model_builder;
mod options;
mod pair;
mod register;
mod report;
mod sequence;
mod settings;
mod shard;
pub mod siftgpu;
mod stage;
mod verification;
mod view;

pub use drawing::draw_pair;
pub use error::{Error, Result};
pub use folder::{
    DeviceShare, Event, Notice, Phase, Summary, Trouble, colmap, match_folder, merge_shards, openmvg,
};
pub use mapping::{LeftOutView, Mapped, MappedModel};
pub use options::{CameraOptions, CameraSharing, JobOptions, Pairs};
pub use pair::{PhotoPair, match_pair};
pub use register::{Reference, RegisterOptions, Registered, register_views};
pub use report::{Reported, write_report};
pub use shard::Shard;
pub use view::Relation;
