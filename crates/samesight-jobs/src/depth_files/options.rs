use std::path::Path;

use crate::Result;
use crate::dataset::options::require;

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
    pub fn of(path: &Path) -> Option<Self> {
        let formats = [("pfm", Self::Pfm), ("png", Self::Png), ("bin", Self::Colmap)];
        formats
            .into_iter()
            .find(|(name, _)| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(name)))
            .map(|found| found.1)
    }
}

/// How maps are written.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MapOptions {
    /// Default [`MapFormat::Pfm`].
    pub format: MapFormat,
    /// The steps of a PNG in a unit of length. Default 1,000.
    pub depth_scale: f64,
    /// Depth with less confidence than this, of 255, is written as unknown. Default 0.
    pub min_confidence: u8,
}

impl Default for MapOptions {
    fn default() -> Self {
        Self { format: MapFormat::default(), depth_scale: 1000.0, min_confidence: 0 }
    }
}

impl MapOptions {
    /// Refuses an option that is out of range.
    pub fn check(&self) -> Result<()> {
        require(
            self.depth_scale > 0.0 && self.depth_scale.is_finite(),
            "depth_scale",
            self.depth_scale,
            "positive and finite",
        )
    }
}
