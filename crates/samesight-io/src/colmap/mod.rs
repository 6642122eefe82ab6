//! COLMAP's database and sparse models, as versions 3.8 to 4.2 read them.
//!
//! COLMAP puts the centre of the first pixel at (0.5, 0.5). Keypoints, cameras and matrices are converted on
//! their way in and out.

mod authorship;
mod cameras;
mod copying;
mod database;
mod features;
mod frames;
mod images;
mod keypoints;
mod layout;
mod match_list;
mod matrices;
mod model;
mod notes;
mod pairs;
mod positions;
mod project;
mod view_graph;

pub use cameras::{
    CameraId, camera_from_parameters, camera_model_name, parse_camera_model, stored_parameters,
};
pub use database::{Counts, Database};
pub use images::{ImageId, StoredImage};
pub use keypoints::stored_position;
pub use match_list::{ListedMatches, read_match_list};
pub use model::{ModelFormat, model_files, read_model, read_poses, write_model, write_model_without_rigs};
pub use pairs::{PairCounts, StoredPair};
pub use project::read_project;

/// COLMAP's x and y of the centre of the first pixel.
const ORIGIN: f64 = 0.5;

/// A result whose failure does not name the file yet.
type Outcome<T> = Result<T, Box<dyn std::error::Error>>;
