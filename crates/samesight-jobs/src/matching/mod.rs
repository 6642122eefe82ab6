//! `match`: a folder of photos to a COLMAP database. `job.rs` has the steps in their order.
//!
//! Decoding overlaps the opening of the device, and every later step overlaps its neighbours through bounded
//! queues. One thread owns the database.

mod cache;
mod cameras;
mod comparison;
mod decode_budget;
mod extraction;
mod feature_store;
pub(crate) mod guided;
mod job;
pub mod pairing;
mod pairs;
mod plan;
mod positions;
mod recording;
mod summary;
mod verification;
pub(crate) mod view;

pub use cache::Cache;
pub use cameras::{CameraGroups, camera_hash};
pub use extraction::{Extracted, Extraction, FeatureSink, Task};
pub use feature_store::{DatabaseFeatures, FeatureStore, StoredFeatures};
pub(crate) use job::{MapperNeeds, match_frames, match_listed_photos, stage_frames};
pub use job::{match_folder, match_photos};
pub use pairs::{GivenMatches, PairMatching};
pub use positions::Positions;
pub use recording::Recorder;
pub use summary::Summary;
pub use verification::{Check, Model};
pub use view::VerifiedPair;
