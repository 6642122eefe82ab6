use samesight_base::{Result, options, require};

use crate::features::{DescriptorKind, Element};

options! {
    /// Which nearest neighbours count as matches. The defaults are COLMAP's.
    #[derive(Clone, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct MatchOptions {
        /// Lowe's ratio test: the nearest descriptor must be nearer than this fraction of the second's distance.
        max_ratio: Option<f64> = Some(0.8), in 0.01..=1.0, with limit();
        /// The second nearest must differ in at least this many more bits. It is for ORB and LATCH.
        min_margin: u32 = 0, in 0..=512, with placeholder("BITS");
        /// The maximum distance of a match; 0 for no limit.
        ///
        /// `None` is the kind's own [`max_distance`](DescriptorKind::max_distance).
        max_distance: Option<f32> = None, in 0.0..=f64::INFINITY,
            with unset("the kind's, such as 358.4 for SIFT and 64 for ORB");
        /// A match must pass the tests in both directions.
        cross_check: bool = true;
    }
}

impl MatchOptions {
    /// The maximum distance for descriptors of `kind`, which is infinite if there is no limit.
    pub fn max_distance_for(&self, kind: impl DescriptorKind) -> f32 {
        match self.max_distance {
            None => kind.max_distance(),
            Some(0.0) => f32::INFINITY,
            Some(distance) => distance,
        }
    }

    /// As [`check`](Self::check), and refuses an option that does not suit descriptors of `kind`.
    pub fn check_for(&self, kind: impl DescriptorKind) -> Result<()> {
        let suits = self.min_margin == 0 || kind.element() == Element::Bit;
        require(suits, "min_margin", self.min_margin, "0 for descriptors that are not bits")?;
        self.check()
    }
}
