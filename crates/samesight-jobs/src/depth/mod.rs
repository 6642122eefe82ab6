//! Depth maps for posed images, and the cloud that they agree on.
//!
//! | Module | Does |
//! |---|---|
//! | `job` | Opens the input, and writes one view's named files |
//! | `folder` | Decides what an output folder still needs, and puts it in place |
//! | `photometric`, `stereo` | The two stages that make the maps |
//! | `fusion` | The stage that makes the cloud |
//! | `views`, `cache`, `budget` | The images and masks, and how much is in memory at a time |
//! | `items`, `work_files` | What a folder keeps of each view: for good, and until the job ends |
//! | `shards` | What a shard leaves, and the joining of all shards |

mod budget;
mod cache;
mod folder;
mod fusion;
mod items;
mod job;
mod options;
mod photometric;
mod shards;
mod stereo;
mod summary;
mod views;
mod work_files;

pub(crate) use job::{Caller, estimate_depth_for};
pub use job::{Outputs, estimate_depth};
pub use options::DepthOptions;
pub use shards::merge_depth_shards;
pub(crate) use shards::shard_in;
pub use summary::{DepthResult, ViewDepth};
