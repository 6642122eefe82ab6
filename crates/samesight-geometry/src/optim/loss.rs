//! Robust losses, as Ceres defines them. A problem's cost is half the sum of the losses of its squared residuals.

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

impl Loss {
    /// The loss of a squared residual.
    pub fn of(self, squared: f64) -> f64 {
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
        match self {
            Self::Squared => true,
            Self::Huber(scale) | Self::Cauchy(scale) | Self::GemanMcClure(scale) => {
                scale > 0.0 && (scale * scale).is_normal()
            }
        }
    }
}

/// The cost of residuals that share a loss.
#[derive(Clone, Copy, Debug)]
pub struct CostSum {
    loss: Loss,
    sum: f64,
    /// The product of the arguments of Cauchy's logarithms, less one. One logarithm then serves hundreds of residuals,
    /// and tiny ones are not rounded away.
    excess: f64,
}

impl CostSum {
    /// No residuals yet.
    pub fn new(loss: Loss) -> Self {
        Self { loss, sum: 0.0, excess: 0.0 }
    }

    /// Adds a residual by its squared length.
    #[inline(always)]
    pub fn add(&mut self, squared: f64) {
        let Loss::Cauchy(scale) = self.loss else {
            self.sum += self.loss.of(squared);
            return;
        };
        let ratio = squared * (1.0 / (scale * scale));
        self.excess += ratio + ratio * self.excess;
        if self.excess > 1e100 {
            self.sum += scale * scale * libm::log1p(self.excess);
            self.excess = 0.0;
        }
    }

    /// Half the sum of the losses.
    pub fn cost(&self) -> f64 {
        match self.loss {
            Loss::Cauchy(scale) => 0.5 * (self.sum + scale * scale * libm::log1p(self.excess)),
            _ => 0.5 * self.sum,
        }
    }
}
