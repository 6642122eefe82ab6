//! Textured triangle meshes from posed depth maps and photos.
//!
//! [`build`] takes [`Views`] through three steps, each of which can be called alone: [`extract`] finds the surface,
//! [`simplify()`] reduces its faces, and [`texture()`] paints them. All run on the processor, whatever the device.
//!
//! | Module | Does |
//! |---|---|
//! | `mesh`, `views` | The output and the input |
//! | `surface` | Fuses depth maps into a truncated signed distance field, and meshes it |
//! | `simplify` | Collapses edges by their quadric error |
//! | `texture` | Chooses a photo for each face, and packs the pages |
//! | `pipeline` | The three in turn |

mod chunks;
mod host;
mod mesh;
mod pipeline;
mod simplify;
mod surface;
#[cfg(test)]
mod testing;
mod texture;
mod views;

pub use mesh::{FaceTexture, Mesh, Texture};
pub use pipeline::{MeshOptions, MeshSummary, build};
pub use simplify::simplify;
pub use surface::{SurfaceOptions, SurfaceSummary, extract};
pub use texture::{TextureOptions, TextureSummary, texture};
pub use views::{MemoryViews, Photo, Step, Views};

/// Raised whenever the bits of a result change.
pub const REVISION: u32 = 1;
