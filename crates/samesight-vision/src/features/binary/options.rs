use samesight_base::options;

use super::Pattern;
use super::pattern::BinaryKind;

/// The limit on the levels that are searched, and among which a supplied keypoint's is chosen.
pub(super) const MAX_LEVELS: usize = 32;

options! {
    /// What [`Orb`](super::Orb) and [`Latch`](super::Latch) look for. The defaults are OpenCV's, but for the limit.
    #[derive(Clone, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct BinaryOptions<K: BinaryKind> {
        /// The levels of the pyramid.
        levels: usize = 8, in 1..=MAX_LEVELS as u32;
        /// How much smaller each level is. It is rounded to 256ths.
        scale_factor: f64 = 1.2, in 1.1..=2.0;
        /// FAST's threshold in grey levels: nine neighbours in a row must all differ by more.
        threshold: u8 = 20, in 0..=255;
        /// Gives every feature the angle 0.
        upright: bool = false;
        /// Prefers corners that are the strongest of a large area, so that features spread over the image.
        spread: bool = false;
        /// Keeps exactly this many features of an image, if it has more.
        max_features: Option<usize> = Some(8192), in 1.., with limit();
    }
    rust_only {
        /// The tests that make the bits. The library's own are 256 for ORB and 512 for LATCH.
        pattern: Pattern<K> = Pattern::default();
    }
}
