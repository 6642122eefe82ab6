//! Times of the main operations, each beside its floor and checked against the CPU's result.

mod binary;
mod dense;
mod harness;
mod job;
mod learned;
mod live;
mod mapper;
mod matching;
mod peak_rates;
mod register;
mod sift;
#[cfg(feature = "surf")]
mod surf;
mod surface;
mod warp;

pub use harness::{Bench, Row, rendered_photo};
pub use live::LiveVideo;
pub use mapper::{MapperBench, SurveySize};
pub use peak_rates::PeakRates;
pub use samesight_synthetic::Route;
