//! The one reader of photos, frames and RGB-D views.
//!
//! `listing` finds files, `non_photos` tells drawings and depth from photos, and `photos` chooses among those for matching.
//! For the other jobs, `open` asks `layouts` for a `Dataset`, `cameras` completes its cameras, and a `Loader` gives its pixels.
//! The tracker reads a folder or a video file through `frames`, with the camera that `lens` chooses.

mod cameras;
mod colour;
mod frames;
mod layouts;
mod lens;
mod listing;
mod loader;
mod masks;
mod non_photos;
mod odometry;
mod open;
pub(crate) mod options;
mod order;
mod photos;
mod views;

pub(crate) use cameras::Cameras;
pub(crate) use colour::ColourImage;
pub(crate) use frames::{Decoder, FrameReader, FrameSource};
pub(crate) use layouts::find_model;
pub use lens::LensOptions;
pub(crate) use loader::{Loader, RgbdImage, read_depth};
pub use masks::MaskFiles;
pub(crate) use masks::Masks;
pub(crate) use open::{listed_views, open_posed_images, open_rgbd_views};
pub use photos::Photos;
pub(crate) use photos::unwanted_photos;
pub(crate) use views::{Capture, Dataset};
