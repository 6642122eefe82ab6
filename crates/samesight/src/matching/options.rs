use super::{NONE, TwoNearest};
use crate::Result;
use crate::error::require;

/// Which nearest neighbours count as matches. The defaults are COLMAP's.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MatchOptions {
    /// The nearest row must be nearer than this share of the second's distance, if there is a second. Default 0.8.
    pub max_ratio: Option<f64>,
    /// The greatest distance, in units of 512, which is the length of a SIFT descriptor. Default 0.7.
    pub max_distance: Option<f64>,
    /// A match must also pass the other way round, from the train row to the query row. Default true.
    pub cross_check: bool,
}

impl Default for MatchOptions {
    fn default() -> Self {
        Self { max_ratio: Some(0.8), max_distance: Some(0.7), cross_check: true }
    }
}

impl MatchOptions {
    /// Refuses an option that is out of range.
    pub fn check(&self) -> Result<()> {
        let (ratio, distance) = (self.max_ratio.unwrap_or(1.0), self.max_distance.unwrap_or(0.0));
        require((0.01..=1.0).contains(&ratio), "max_ratio", ratio, "from 0.01 to 1")?;
        require(distance >= 0.0, "max_distance", distance, "at least 0")
    }
}

/// The options as integers.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rule {
    /// The squared ratio with 31 fraction bits, rounded down; or zero for no test.
    pub ratio: u32,
    pub squared_distance: u32,
    pub cross_check: bool,
}

impl Rule {
    pub fn new(options: &MatchOptions) -> Self {
        let squared = |distance: f64| ((512.0 * distance) * (512.0 * distance)) as u32;
        Self {
            ratio: options.max_ratio.map_or(0, |ratio| (ratio * ratio * f64::from(1u32 << 31)) as u32),
            squared_distance: options.max_distance.map_or(NONE, squared).min(NONE - 1),
            cross_check: options.cross_check,
        }
    }

    pub fn accepts(&self, TwoNearest([first, second]): TwoNearest) -> bool {
        let (first, second) = (first.squared_distance, second.squared_distance);
        let distinct = u64::from(first) << 31 < u64::from(second) * u64::from(self.ratio);
        first <= self.squared_distance && (self.ratio == 0 || second == NONE || distinct)
    }
}
