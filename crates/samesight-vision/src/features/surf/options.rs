use samesight_base::options;
use samesight_base::options::{Kind, OptionValue, Value};

use crate::features::SurfKind;

options! {
    /// What [`Surf`](super::Surf) looks for. The defaults are OpenCV's, but for the limit.
    #[derive(Clone, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct SurfOptions {
        /// The Hessian's determinant must be above this, as OpenCV's `hessianThreshold`.
        threshold: f64 = 100.0, in 0.0..=f64::INFINITY;
        /// The maximum number of octaves searched.
        octaves: usize = 4, in 1..=6;
        /// Scales searched in each octave.
        layers: usize = 3, in 1..=6;
        /// Gives every feature the angle 270, as OpenCV does.
        upright: bool = false;
        /// Keeps exactly this many features of an image, if it has more.
        ///
        /// They are those with the largest response.
        max_features: Option<usize> = Some(8192), in 1.., with limit();
        /// Extended descriptors have 128 values, not 64.
        kind: SurfKind = SurfKind::Basic, with name("extended").unstored();
    }
}

impl OptionValue for SurfKind {
    const KIND: Kind = Kind::Switch;

    fn to_value(&self) -> Value {
        Value::Switch(*self == Self::Extended)
    }

    fn from_value(value: &Value) -> Option<Self> {
        Some(if bool::from_value(value)? { Self::Extended } else { Self::Basic })
    }
}
