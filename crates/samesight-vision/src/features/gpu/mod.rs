//! What the extractors share on a GPU, for CUDA and wgpu alike.

mod engine;
mod source;
mod table;
mod workspace;

pub use engine::GpuEngine;
pub use source::{Source, upload_rows};
pub use table::Table;
pub use workspace::{GpuFeatures, MAX_GROUPS, Workspace, max_pixel_bytes};
