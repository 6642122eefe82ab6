//! What every job runs on: progress, stopping, resuming, several devices, fail-over and shards.
//!
//! A job is a few [`Stage`]s. A stage says which of its items are stored already and how the others are worked, and
//! [`Runtime::run`] does the rest.

mod devices;
mod events;
mod log;
mod pipeline;
mod relay;
mod runner;
mod shard;
mod sync;
#[cfg(test)]
mod tests;
mod warning;

pub use events::{Event, Phase};
pub use log::{DeviceUsage, PERIODS, RunLog, STEPS, Step, Totals};
pub use pipeline::Pipeline;
pub(crate) use relay::Relay;
pub use runner::{Runtime, Stage};
pub use shard::Shard;
pub use sync::{check_stop, lock, threads};
pub use warning::{Warning, WarningKind};
