use super::found::{Hit, NONE, greatest_measure};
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

/// The options in terms of measures.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rule {
    /// The ratio of measures with 31 fraction bits, rounded down; or zero for no test.
    pub ratio: u32,
    pub margin: u32,
    pub limit: u32,
    float_limit: Option<f64>,
    pub cross_check: bool,
}

impl Rule {
    pub fn new(options: &MatchOptions, kind: impl DescriptorKind) -> Result<Self> {
        options.check_for(kind)?;
        let element = kind.element();
        let of_measures = |ratio: f64| if element == Element::Bit { ratio } else { ratio * ratio };
        let limit = greatest_measure(element, options.max_distance.unwrap_or(kind.max_distance()));
        Ok(Self {
            ratio: options.max_ratio.map_or(0, |ratio| (of_measures(ratio) * f64::from(1u32 << 31)) as u32),
            margin: options.min_margin,
            limit: (limit as u32).min(NONE - 1),
            float_limit: (element == Element::Float).then_some(limit),
            cross_check: options.cross_check,
        })
    }

    pub fn accepts(&self, nearest: [Hit; 2]) -> bool {
        let [first, second] = nearest.map(|hit| hit.measure);
        let distinct = self.ratio == 0 || u64::from(first) << 31 < u64::from(second) * u64::from(self.ratio);
        first <= self.limit && (second == NONE || distinct && second - first >= self.margin)
    }

    /// The same for the measures of any element.
    pub fn accepts_measures(&self, first: f64, second: Option<f64>) -> bool {
        let Some(limit) = self.float_limit else {
            let measures = [first as u32, second.map_or(NONE, |second| second as u32)];
            return self.accepts(measures.map(|measure| Hit { index: 0, measure }));
        };
        let distinct =
            |second: f64| self.ratio == 0 || first * f64::from(1u32 << 31) < second * f64::from(self.ratio);
        first <= limit && second.is_none_or(distinct)
    }
}
