//! Robust losses, as Ceres defines them. A problem's cost is half the sum of the losses of its squared residuals.

use std::f64::consts::LN_2;

use samesight_base::choices;
use samesight_base::options::{OptionError, OptionField, OptionInfo, POSITIVE, Value};

use crate::generated::schur::RESCALING_BITS;

/// How a residual's squared length `s` counts. The number is the length at which a residual starts to count less.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Loss {
    /// `s`
    Squared,
    /// `s` up to `a²`, and `2a√s - a²` beyond.
    Huber(f64),
    /// `a² ln(1 + s / a²)`
    Cauchy(f64),
    /// `a² s / (a² + s)`, which gives a gross outlier no pull at all.
    GemanMcClure(f64),
}

#[derive(Clone, Copy)]
enum LossKind {
    Squared,
    Huber,
    Cauchy,
    GemanMcClure,
}

choices!(LossKind { Cauchy: "cauchy", Huber: "huber", GemanMcClure: "geman-mcclure", Squared: "squared" });

fn scale_option(loss: &OptionInfo) -> OptionInfo {
    loss.member("loss_scale", "The error at which an observation starts to count less, in pixels.")
        .range(POSITIVE)
}

/// A loss is two options: its kind, and `loss_scale`.
impl OptionField for Loss {
    fn describe(&self, declared: &OptionInfo, table: &mut Vec<OptionInfo>) {
        let (kind, scale) = self.kind_and_scale();
        kind.describe(declared, table);
        scale.describe(&scale_option(declared), table);
    }

    fn assign(&mut self, declared: &OptionInfo, name: &str, value: &Value) -> Result<bool, OptionError> {
        let (mut kind, mut scale) = self.kind_and_scale();
        let is_own =
            kind.assign(declared, name, value)? || scale.assign(&scale_option(declared), name, value)?;
        *self = match kind {
            LossKind::Squared => Self::Squared,
            LossKind::Huber => Self::Huber(scale),
            LossKind::Cauchy => Self::Cauchy(scale),
            LossKind::GemanMcClure => Self::GemanMcClure(scale),
        };
        Ok(is_own)
    }

    fn check_field(&self, declared: &OptionInfo) -> samesight_base::Result<()> {
        let (_, scale) = self.kind_and_scale();
        scale.check_field(&scale_option(declared))
    }
}

impl Loss {
    fn kind_and_scale(self) -> (LossKind, f64) {
        match self {
            Self::Squared => (LossKind::Squared, 1.0),
            Self::Huber(scale) => (LossKind::Huber, scale),
            Self::Cauchy(scale) => (LossKind::Cauchy, scale),
            Self::GemanMcClure(scale) => (LossKind::GemanMcClure, scale),
        }
    }

    /// The loss of a squared residual.
    pub fn evaluate(self, squared: f64) -> f64 {
        match self {
            Self::Squared => squared,
            Self::Huber(scale) if squared <= scale * scale => squared,
            Self::Huber(scale) => 2.0 * scale * squared.sqrt() - scale * scale,
            Self::Cauchy(scale) => scale * scale * libm::log1p(squared / (scale * scale)),
            Self::GemanMcClure(scale) => scale * scale * squared / (scale * scale + squared),
        }
    }

    /// The derivative of the loss, by which a Gauss-Newton step weighs the residual.
    #[inline(always)]
    pub fn weight(self, squared: f64) -> f64 {
        match self {
            Self::Squared => 1.0,
            Self::Huber(scale) if squared <= scale * scale => 1.0,
            Self::Huber(scale) => scale / squared.sqrt(),
            Self::Cauchy(scale) => scale * scale / (scale * scale + squared),
            Self::GemanMcClure(scale) => {
                let root = scale * scale / (scale * scale + squared);
                root * root
            }
        }
    }

    /// Whether its scale, if it has one, is positive and finite.
    pub fn is_valid(self) -> bool {
        let (_, scale) = self.kind_and_scale();
        scale > 0.0 && (scale * scale).is_normal()
    }
}

/// A power of two, by which a product is divided exactly.
const RESCALING: f64 = f64::from_bits((1023 + RESCALING_BITS) << 52);

/// The cost of residuals that share a loss.
#[derive(Clone, Copy, Debug)]
pub struct CostSum {
    loss: Loss,
    /// Of the losses. For Cauchy's, it counts how often the product was divided by `RESCALING`.
    sum: f64,
    /// The product of the arguments of Cauchy's logarithms, less one. One logarithm then serves all residuals, tiny ones
    /// are not rounded away, and a device needs no logarithm.
    excess: f64,
}

impl CostSum {
    /// No residuals yet.
    pub fn new(loss: Loss) -> Self {
        Self { loss, sum: 0.0, excess: 0.0 }
    }

    /// From the `sum` and the `excess` that a device has found.
    pub(super) fn from_parts(loss: Loss, [sum, excess]: [f64; 2]) -> Self {
        Self { loss, sum, excess }
    }

    /// The way back. Two sums compare as their parts do.
    pub(super) fn parts(&self) -> [f64; 2] {
        [self.sum, self.excess]
    }

    /// Adds a residual by its squared length.
    #[inline(always)]
    pub fn add(&mut self, squared: f64) {
        let Loss::Cauchy(scale) = self.loss else {
            self.sum += self.loss.evaluate(squared);
            return;
        };
        let ratio = squared * (1.0 / (scale * scale));
        self.excess += ratio + ratio * self.excess;
        if self.excess > RESCALING {
            self.sum += 1.0;
            self.excess = self.excess * (1.0 / RESCALING) - 1.0;
        }
    }

    /// Half the sum of the losses.
    pub fn cost(&self) -> f64 {
        let Loss::Cauchy(scale) = self.loss else { return 0.5 * self.sum };
        0.5 * (scale * scale * (self.sum * (RESCALING_BITS as f64 * LN_2) + libm::log1p(self.excess)))
    }
}
