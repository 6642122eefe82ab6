//! A sparse model: cameras, posed images and points.

mod read;
mod write;

use std::path::PathBuf;

use samesight::geometry::{Camera, Pose};

pub use read::read_model;
pub use write::write_model;

/// COLMAP 4 has the last two.
const PARTS: [&str; 5] = ["cameras", "images", "points3D", "rigs", "frames"];

/// What is read of a model.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Model {
    /// By name.
    pub images: Vec<ModelImage>,
    /// All files of the model.
    pub files: Vec<PathBuf>,
}

/// An image of a model.
#[derive(Clone, Debug, PartialEq)]
pub struct ModelImage {
    /// Relative to the folder of images.
    pub name: String,
    /// Images with equal cameras share one.
    pub camera: Camera,
    /// Its pose.
    pub camera_from_world: Pose,
}

/// A point of a model.
#[derive(Clone, Debug, PartialEq)]
pub struct ModelPoint {
    /// In the world.
    pub position: [f64; 3],
    /// Red, green and blue.
    pub colour: [u8; 3],
    /// The index of each image that shows it, and where.
    pub sightings: Vec<(usize, [f64; 2])>,
}
