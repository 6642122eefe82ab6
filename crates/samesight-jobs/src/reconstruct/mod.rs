//! `reconstruct`: photos or a video to a database, models and a report, and on to depth maps and a mesh.

mod dense;
mod job;
mod options;
mod summary;

pub(crate) use job::Project;
pub use job::reconstruct;
pub use options::{DenseOptions, ReconstructOptions};
pub use summary::{DenseSummary, Reconstructed};
