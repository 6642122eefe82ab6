use super::Pattern;
use super::pattern::BinaryKind;
use samesight_base::Result;
use samesight_base::require;

/// The most levels that are searched, and among which a supplied keypoint's is chosen.
pub(super) const MOST_LEVELS: usize = 32;

/// What [`Orb`](super::Orb) and [`Latch`](super::Latch) look for. The defaults are OpenCV's, but for the limit.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct BinaryOptions<K> {
    /// The levels of the pyramid, from 1 to 32. Default 8.
    pub levels: usize,
    /// How much smaller each level is, from 1.1 to 2; it is rounded to 256ths. Default 1.2.
    pub scale_factor: f64,
    /// FAST's threshold in grey levels: nine neighbours in a row must all differ by more. Default 20.
    pub threshold: u8,
    /// Gives every corner the angle 0. Default false.
    pub upright: bool,
    /// Prefers corners that are the strongest of a large area, so that the limit leaves features all over the
    /// image. Default false.
    pub spread: bool,
    /// Keeps exactly this many features if there are more. Default 8192.
    pub max_features: Option<usize>,
    /// The tests that make the bits. The default is the library's own: 256 for ORB and 512 for LATCH.
    pub pattern: Pattern<K>,
}

impl<K: BinaryKind> Default for BinaryOptions<K> {
    fn default() -> Self {
        Self {
            levels: 8,
            scale_factor: 1.2,
            threshold: 20,
            upright: false,
            spread: false,
            max_features: Some(8192),
            pattern: Pattern::default(),
        }
    }
}

impl<K: BinaryKind> BinaryOptions<K> {
    /// Refuses an option that is out of range.
    pub fn check(&self) -> Result<()> {
        require((1..=MOST_LEVELS).contains(&self.levels), "levels", self.levels, "from 1 to 32")?;
        require(
            (1.1..=2.0).contains(&self.scale_factor),
            "scale_factor",
            self.scale_factor,
            "from 1.1 to 2",
        )?;
        require(self.max_features != Some(0), "max_features", 0, "at least 1, or absent")
    }
}
