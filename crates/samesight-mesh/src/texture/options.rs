//! The options of texturing.

use samesight_base::options;

options! {
    /// How a mesh is textured.
    #[derive(Clone, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct TextureOptions {
        /// The longest side of a page of the texture.
        page_size: usize = 4096, in 256..=16384;
        /// All pages together have at most this many megapixels. If the photos' detail needs more, it is reduced.
        texture_megapixels: usize = 128, in 1..=4096;
    }
    rust_only {
        /// Whether to make a texture. If not, only the vertices get colours, which is quicker. Default: `true`.
        pages: bool = true;
    }
}
