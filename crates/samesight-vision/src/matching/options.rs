use crate::features::{DescriptorKind, Element};
use samesight_base::Result;
use samesight_base::require;

/// Which nearest neighbours count as matches. The defaults are COLMAP's.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MatchOptions {
    /// The nearest row must be nearer than this share of the second's distance, if there is a second. Default 0.8.
    pub max_ratio: Option<f64>,
    /// The second row must differ in at least this many more bits than the nearest. It is for bits alone. Default 0.
    pub min_margin: u32,
    /// The greatest distance, which may be infinite. The default is the kind's own
    /// [`max_distance`](DescriptorKind::max_distance).
    pub max_distance: Option<f32>,
    /// A match must also pass the other way round, from the train row to the query row. Default true.
    pub cross_check: bool,
}

impl Default for MatchOptions {
    fn default() -> Self {
        Self { max_ratio: Some(0.8), min_margin: 0, max_distance: None, cross_check: true }
    }
}

impl MatchOptions {
    /// Refuses an option that is out of range.
    pub fn check(&self) -> Result<()> {
        let ratio = self.max_ratio.unwrap_or(1.0);
        let distance = self.max_distance.unwrap_or(0.0);
        require((0.01..=1.0).contains(&ratio), "max_ratio", ratio, "from 0.01 to 1")?;
        require(self.min_margin <= 512, "min_margin", self.min_margin, "at most 512")?;
        require(distance >= 0.0, "max_distance", distance, "at least 0")
    }

    /// Also refuses an option that does not suit descriptors of `kind`.
    pub fn check_for(&self, kind: impl DescriptorKind) -> Result<()> {
        let suits = self.min_margin == 0 || kind.element() == Element::Bit;
        require(suits, "min_margin", self.min_margin, "0 for descriptors that are not bits")?;
        self.check()
    }
}
