//! Chooses a photo for each face, and packs the pages.

use samesight_base::{Error, options};
use samesight_device::Device;

use crate::mesh::Mesh;
use crate::views::Views;

options! {
    /// How a mesh is textured.
    #[derive(Clone, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct TextureOptions {
        /// The longest side of a page of the texture.
        page_size: usize = 4096, in 256..=16384;
    }
}

/// What [`texture`] did.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TextureSummary {}

/// Sets the mesh's texture and colours from the views' photos.
pub fn texture<V: Views>(
    _device: &Device,
    _mesh: &mut Mesh,
    _views: &V,
    _options: &TextureOptions,
) -> Result<TextureSummary, V::Error> {
    Err(Error::InvalidInput("texturing is not implemented".into()).into())
}
