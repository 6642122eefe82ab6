use crate::features::SurfKind;
use samesight_base::Result;
use samesight_base::require;

/// What [`Surf`](super::Surf) looks for. The defaults are OpenCV's, but for the limit.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SurfOptions {
    /// The Hessian's determinant must be above this, as OpenCV's `hessianThreshold`. Default 100.
    pub threshold: f64,
    /// The octaves searched, from 1 to 6. Default 4.
    pub octaves: usize,
    /// Scales searched in each octave, from 1 to 6. Default 3.
    pub layers: usize,
    /// Gives every point the angle 270, as OpenCV does. Default false.
    pub upright: bool,
    /// Keeps exactly this many features if there are more: those with the largest response. Default 8192.
    pub max_features: Option<usize>,
    /// Descriptors of 64 values, the default, or of 128.
    pub kind: SurfKind,
}

impl Default for SurfOptions {
    fn default() -> Self {
        Self {
            threshold: 100.0,
            octaves: 4,
            layers: 3,
            upright: false,
            max_features: Some(8192),
            kind: SurfKind::Basic,
        }
    }
}

impl SurfOptions {
    /// Refuses an option that is out of range.
    pub fn check(&self) -> Result<()> {
        require(self.threshold >= 0.0, "threshold", self.threshold, "at least 0")?;
        require((1..=6).contains(&self.octaves), "octaves", self.octaves, "from 1 to 6")?;
        require((1..=6).contains(&self.layers), "layers", self.layers, "from 1 to 6")?;
        require(self.max_features != Some(0), "max_features", 0, "at least 1, or absent")
    }
}
