//! RGB-D views on disk to poses, a sparse model and a cloud.

mod cloud;
mod job;
mod maps;
mod options;
mod outputs;
mod overhead;
mod summary;
mod visit;

pub use job::register_views;
pub use options::RegisterOptions;
pub use summary::{RegisterResult, RegisteredPair, RegisteredView, VisitAlignment};
