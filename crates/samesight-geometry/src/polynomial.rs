//! Real roots of polynomials. Coefficients run from the constant term upward.

use crate::linear::all_finite;

/// The degree of the five-point problem.
const DEGREE: usize = 10;

#[inline]
pub(super) fn evaluate(coefficients: &[f64], x: f64) -> f64 {
    coefficients.iter().rev().fold(0.0, |sum, coefficient| sum * x + coefficient)
}

/// Reports each real root of a cubic, in closed form.
#[inline]
pub(super) fn cubic_roots(coefficients: [f64; 4], mut report: impl FnMut(f64)) {
    let [c, b, a] = [0, 1, 2].map(|power| coefficients[power] / coefficients[3]);
    let shift = a / 3.0;
    // With x = t - shift the cubic reads t^3 - 3 q t + 2 r.
    let q = shift * shift - b / 3.0;
    let r = shift * shift * shift + (c - shift * b) / 2.0;
    let discriminant = r * r - q * q * q;
    if discriminant < 0.0 {
        let radius = q.sqrt();
        let (sin, cos) = libm::sincos(libm::acos((r / (q * radius)).clamp(-1.0, 1.0)) / 3.0);
        let side = 3.0_f64.sqrt() * sin;
        for t in [-2.0 * cos, cos + side, cos - side] {
            report(t * radius - shift);
        }
    } else if discriminant.is_finite() {
        let u = -libm::cbrt(r.abs() + discriminant.sqrt()).copysign(r);
        report(if u == 0.0 { -shift } else { u + q / u - shift });
    }
}

/// Reports each real root in ascending order, isolated by Sturm's theorem.
pub(super) fn tenth_degree_roots(coefficients: [f64; DEGREE + 1], mut report: impl FnMut(f64)) {
    let Some(chain) = SturmChain::new(coefficients) else { return };
    let total = chain.roots_below(1e12).saturating_sub(chain.roots_below(-1e12));
    let mut bound = 4.0;
    loop {
        let low = (-bound, chain.roots_below(-bound));
        let high = (bound, chain.roots_below(bound));
        if high.1 >= low.1 + total || bound > 1e12 {
            return chain.isolate(low, high, 64, &mut report);
        }
        bound *= 16.0;
    }
}

/// Member `i` has degree `DEGREE - i`.
struct SturmChain([[f64; DEGREE + 1]; DEGREE + 1]);

impl SturmChain {
    /// Fails when a degree drops by more than one, which only degenerate samples cause.
    fn new(coefficients: [f64; DEGREE + 1]) -> Option<Self> {
        let mut chain = [[0.0; DEGREE + 1]; DEGREE + 1];
        chain[0] = coefficients.map(|value| value / coefficients[DEGREE]);
        for power in 0..DEGREE {
            chain[1][power] = chain[0][power + 1] * (power + 1) as f64;
        }
        for member in 2..=DEGREE {
            let mut rest = chain[member - 2];
            let divisor = chain[member - 1];
            let degree = DEGREE + 1 - member;
            for shift in [1, 0] {
                let quotient = rest[degree + shift] / divisor[degree];
                for power in 0..degree {
                    rest[power + shift] -= quotient * divisor[power];
                }
            }
            let scale = -1.0 / rest[degree - 1].abs();
            for power in 0..degree {
                chain[member][power] = rest[power] * scale;
            }
        }
        all_finite(chain.as_flattened()).then_some(Self(chain))
    }

    /// The number of roots below `x`, up to a constant.
    fn roots_below(&self, x: f64) -> usize {
        let signs: [bool; DEGREE + 1] = std::array::from_fn(|i| evaluate(&self.0[i][..=DEGREE - i], x) < 0.0);
        signs.windows(2).filter(|pair| pair[0] == pair[1]).count()
    }

    /// Each end of the interval comes with its [`roots_below`](Self::roots_below).
    fn isolate(&self, low: (f64, usize), high: (f64, usize), depth: u32, report: &mut impl FnMut(f64)) {
        match high.1.saturating_sub(low.1) {
            0 => {}
            count if count == 1 || depth == 0 => report(self.only_root(low.0, high.0)),
            _ => {
                let x = (low.0 + high.0) / 2.0;
                let middle = (x, self.roots_below(x).clamp(low.1, high.1));
                self.isolate(low, middle, depth - 1, report);
                self.isolate(middle, high, depth - 1, report);
            }
        }
    }

    /// Newton's method, with a bisection wherever it would leave the bracket or crawl.
    fn only_root(&self, mut low: f64, mut high: f64) -> f64 {
        let rising = evaluate(&self.0[0], low) < 0.0;
        let mut x = (low + high) / 2.0;
        let mut last_step = high - low;
        for _ in 0..100 {
            let value = evaluate(&self.0[0], x);
            *(if (value < 0.0) == rising { &mut low } else { &mut high }) = x;
            let step = value / evaluate(&self.0[1][..DEGREE], x);
            if step.abs() <= 1e-9 * x.abs() {
                return x - step;
            }
            let usable = (low..=high).contains(&(x - step)) && step.abs() < last_step / 2.0;
            let next = if usable { x - step } else { (low + high) / 2.0 };
            last_step = (next - x).abs();
            x = next;
        }
        x
    }
}
