//! COLMAP's database and sparse models, as versions 3.8 to 4.2 read them.
//!
//! COLMAP puts the centre of the first pixel at (0.5, 0.5). Keypoints, cameras and matrices are converted on
//! their way in and out.

mod arrays;
mod authorship;
mod cameras;
mod checksums;
mod conventions;
mod copying;
mod damage;
mod database;
mod erasure;
mod features;
mod frames;
mod ids;
mod images;
mod layout;
mod match_list;
mod model;
mod notes;
mod pairs;
mod positions;
mod project;
mod rigs;
mod statements;
mod view_graph;
mod write_back;

pub use cameras::{CameraId, camera_from_parameters, parse_camera_model, stored_parameters};
pub use conventions::stored_position;
pub use database::{Counts, Database};
pub use ids::ImageId;
pub use images::StoredImage;
pub use match_list::{ListedMatches, read_match_list};
pub use model::{
    ModelFormat, PoseRecords, model_files, read_model, read_poses, write_model, write_model_without_rigs,
};
pub use pairs::{PairCounts, StoredPair};
pub use project::read_project;
