//! `mesh`: the depth maps of an output folder to a textured mesh.
//!
//! `input` finds the folder's record and holds its files to it. `views` loads the photos and the `maps` on demand, and
//! `job` hands them to the library. `output` writes the file.

mod input;
mod job;
mod kept;
mod maps;
mod options;
mod output;
mod summary;
mod views;

pub use job::mesh_folder;
pub(crate) use job::{mesh_folder_on, stage_mesh};
pub(crate) use options::HEADING;
pub use options::MeshingOptions;
pub use output::save_mesh;
pub use summary::MeshResult;
