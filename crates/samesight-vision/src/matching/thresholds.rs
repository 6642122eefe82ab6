//! The match options as exact tests on squared distances.

use samesight_base::Result;

use super::found::{Hit, NONE, max_squared_distance};
use super::options::MatchOptions;
use crate::features::{DescriptorKind, Element};

#[derive(Clone, Copy, Debug)]
pub(super) struct Thresholds {
    /// The ratio of squared distances with 31 fraction bits, rounded down; or zero for no test.
    pub ratio: u32,
    pub margin: u32,
    pub limit: u32,
    float_limit: Option<f64>,
    pub cross_check: bool,
}

impl Thresholds {
    pub fn new(options: &MatchOptions, kind: impl DescriptorKind) -> Result<Self> {
        options.check_for(kind)?;
        let element = kind.element();
        let squared = |ratio: f64| if element == Element::Bit { ratio } else { ratio * ratio };
        let limit = max_squared_distance(element, options.max_distance_for(kind));
        Ok(Self {
            ratio: options.max_ratio.map_or(0, |ratio| (squared(ratio) * f64::from(1u32 << 31)) as u32),
            margin: options.min_margin,
            limit: (limit as u32).min(NONE - 1),
            float_limit: (element == Element::Float).then_some(limit),
            cross_check: options.cross_check,
        })
    }

    pub fn accepts(&self, nearest: [Hit; 2]) -> bool {
        self.accepts_integers(nearest[0].squared_distance, nearest[1].squared_distance)
    }

    #[inline]
    fn accepts_integers(&self, first: u32, second: u32) -> bool {
        let distinct = self.ratio == 0 || u64::from(first) << 31 < u64::from(second) * u64::from(self.ratio);
        first <= self.limit && (second == NONE || distinct && second - first >= self.margin)
    }

    /// The same for the squared distances of any element.
    pub fn accepts_distances(&self, first: f64, second: Option<f64>) -> bool {
        let Some(limit) = self.float_limit else {
            return self.accepts_integers(first as u32, second.map_or(NONE, |second| second as u32));
        };
        let distinct =
            |second: f64| self.ratio == 0 || first * f64::from(1u32 << 31) < second * f64::from(self.ratio);
        first <= limit && second.is_none_or(distinct)
    }
}
