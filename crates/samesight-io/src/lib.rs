//! The files that samesight reads and writes, one module per format.
//!
//! Other programs' conventions end here: everything passed in or out follows those of the `samesight` crate.

#[cfg(target_endian = "big")]
compile_error!("arrays are written as they lie in memory, and the formats are little-endian");

pub mod atomic;
pub mod cameras;
pub mod colmap;
pub mod depth_map;
mod error;
pub mod euroc;
pub mod exif;
pub mod gcp;
pub mod geo;
pub mod geodesy;
pub mod georeference;
pub mod image_list;
pub mod kitti;
pub mod las;
pub mod mesh;
mod names;
pub mod npy;
pub mod npz;
pub mod opendtam;
pub mod openmvg;
pub mod pair_list;
pub mod pattern;
pub mod pcd;
pub mod photo;
mod pixel_limit;
pub mod ply;
mod position;
pub mod seven_scenes;
pub mod siftgpu;
pub mod stations;
pub mod strands;
mod table;
mod timestamp;
pub mod tum;
mod unsupported;
pub mod video;
pub mod weights;
mod whole;
mod yaml;

pub use error::{Error, Result};
pub use names::Names;
pub use position::Position;
pub use timestamp::Timestamp;
