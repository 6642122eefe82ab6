use std::path::Path;

use samesight::options;
use samesight::options::POSITIVE;

/// How depth is stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum MapFormat {
    /// Floats.
    #[default]
    Pfm,
    /// 16 bits.
    Png,
    /// As in COLMAP's dense workspace, where a folder also gets the normals.
    Colmap,
}

impl MapFormat {
    /// The format that a file's extension names: `pfm`, `png` or `bin`.
    pub fn from_path(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "pfm" => Some(Self::Pfm),
            "png" => Some(Self::Png),
            "bin" => Some(Self::Colmap),
            _ => None,
        }
    }
}

options::choices!(MapFormat { Pfm: "pfm", Png: "png", Colmap: "colmap" });

options! {
    /// How maps are written.
    #[derive(Clone, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct MapOptions {
        /// The format of the depth maps. One file's extension decides it too.
        format: MapFormat = MapFormat::Pfm;
        /// The steps of a PNG in a unit of length.
        depth_scale: f64 = 1000.0, in POSITIVE;
        /// Depth with less confidence is written as unknown.
        min_confidence: u8 = 0, in 0..=255, with scope("Maps");
    }
}
