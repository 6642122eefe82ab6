//! A sparse model: a folder of cameras, images, points, rigs and frames, in binary or in text.

mod decode;
mod encode;
mod format;
mod read;
mod records;
mod rigs;
mod write;

pub use format::{ModelFormat, model_files};
pub use read::{read_model, read_poses};
pub use records::PoseRecords;
pub use write::{write_model, write_model_without_rigs};
