use crate::features::SiftKind;
use samesight_base::Result;
use samesight_base::require;

/// What [`Sift`](super::Sift) looks for. The defaults are COLMAP's, but for the number of octaves.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SiftOptions {
    /// The finest octave searched: -1 doubles the image, 0 takes it as it is, and 1 halves it. Default -1.
    pub first_octave: i32,
    /// The most octaves searched. Default: all whose sides are at least 16 pixels.
    pub octaves: Option<usize>,
    /// Scales searched in each octave, from 1 to 10. Default 3.
    pub layers: usize,
    /// The least contrast, as OpenCV's `contrastThreshold`: a response times `layers` must reach it. Default 0.02.
    pub threshold: f64,
    /// The greatest ratio of a point's two curvatures; edges have more. Default 10.
    pub edge_threshold: f64,
    /// The most orientations of one point, from 1 to 4. Each makes a feature. Default 2.
    pub max_orientations: usize,
    /// Gives every point the one angle 0. Default false.
    pub upright: bool,
    /// Keeps exactly this many features if there are more: those with the largest response times size.
    /// Default 8192.
    pub max_features: Option<usize>,
    /// RootSIFT, the default, or plain descriptors.
    pub kind: SiftKind,
}

impl Default for SiftOptions {
    fn default() -> Self {
        Self {
            first_octave: -1,
            octaves: None,
            layers: 3,
            threshold: 0.02,
            edge_threshold: 10.0,
            max_orientations: 2,
            upright: false,
            max_features: Some(8192),
            kind: SiftKind::Root,
        }
    }
}

impl SiftOptions {
    /// Refuses an option that is out of range.
    pub fn check(&self) -> Result<()> {
        require((-1..=16).contains(&self.first_octave), "first_octave", self.first_octave, "from -1 to 16")?;
        require(self.octaves != Some(0), "octaves", 0, "at least 1")?;
        require((1..=10).contains(&self.layers), "layers", self.layers, "from 1 to 10")?;
        require((0.0..=1.0).contains(&self.threshold), "threshold", self.threshold, "from 0 to 1")?;
        require(
            (1.0..=1e6).contains(&self.edge_threshold),
            "edge_threshold",
            self.edge_threshold,
            "from 1 to 1e6",
        )?;
        require(
            (1..=4).contains(&self.max_orientations),
            "max_orientations",
            self.max_orientations,
            "from 1 to 4",
        )?;
        require(self.max_features != Some(0), "max_features", 0, "at least 1, or absent")
    }
}
