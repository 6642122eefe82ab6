//! SIFT as SiftGPU's flags ask for it.

mod extractor;
mod files;

pub use extractor::SiftGpu;
pub use files::{FeatureFile, feature_files, write_feature_files};
