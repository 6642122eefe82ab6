//! The values that an option allows.

use std::fmt;
use std::ops::{RangeFrom, RangeInclusive};

/// The values that an option allows.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub enum Range {
    /// All that its type can hold.
    #[default]
    Any,
    /// From `1..=10`, `1..` or [`above`]. Infinity is allowed only if it is `max`.
    Interval {
        /// The lower end.
        min: f64,
        /// Whether `min` itself is refused.
        excludes_min: bool,
        /// The upper end, which is allowed. Without one, it is `f64::MAX`.
        max: f64,
    },
    /// For a number or a list of them: a rule in words, and its test.
    Rule(&'static str, fn(&[f64]) -> bool),
    /// For a type that cannot hold a wrong value: what it takes, in words.
    Form(&'static str),
}

/// Any finite number above zero.
pub const POSITIVE: Range = above(0.0, f64::MAX);

/// Above `min`, and at most `max`.
pub const fn above(min: f64, max: f64) -> Range {
    Range::Interval { min, excludes_min: true, max }
}

impl Range {
    pub(super) fn contains(&self, numbers: &[f64]) -> bool {
        match *self {
            Self::Any | Self::Form(_) => true,
            Self::Interval { min, excludes_min, max } => numbers
                .iter()
                .all(|&number| (min..=max).contains(&number) && !(excludes_min && number == min)),
            Self::Rule(_, holds) => holds(numbers),
        }
    }
}

impl<T: Into<f64>> From<RangeInclusive<T>> for Range {
    fn from(range: RangeInclusive<T>) -> Self {
        let (min, max) = range.into_inner();
        Self::Interval { min: min.into(), excludes_min: false, max: max.into() }
    }
}

impl<T: Into<f64>> From<RangeFrom<T>> for Range {
    fn from(range: RangeFrom<T>) -> Self {
        (range.start.into()..=f64::MAX).into()
    }
}

/// It completes "must be", and is empty for [`Range::Any`].
impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Any => Ok(()),
            Self::Interval { min: 0.0, excludes_min: true, max: f64::MAX } => {
                f.write_str("positive and finite")
            }
            Self::Interval { min, excludes_min: true, max } => write!(f, "above {min} and at most {max}"),
            Self::Interval { min, max: f64::MAX.., .. } => write!(f, "at least {min}"),
            Self::Interval { min, max, .. } => write!(f, "from {min} to {max}"),
            Self::Rule(words, _) | Self::Form(words) => f.write_str(words),
        }
    }
}
