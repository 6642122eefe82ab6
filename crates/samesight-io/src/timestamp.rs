//! Times that stay exact. An `f64` holds a date only to about 200 nanoseconds.

use std::fmt::{self, Display};
use std::str::FromStr;

const DECIMALS: i32 = 9;
const NANOSECONDS_PER_SECOND: u128 = 1_000_000_000;

/// A time in whole nanoseconds. As text it is in seconds, with six decimals or, if it needs them, nine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Timestamp {
    nanoseconds: i128,
}

impl Timestamp {
    /// From any origin.
    pub fn from_nanoseconds(nanoseconds: impl Into<i128>) -> Self {
        Self { nanoseconds: nanoseconds.into() }
    }

    /// The time of a frame that has only a number.
    pub fn from_number(number: usize) -> Self {
        Self { nanoseconds: number as i128 * NANOSECONDS_PER_SECOND as i128 }
    }

    /// The exact time.
    pub fn nanoseconds(self) -> i128 {
        self.nanoseconds
    }

    /// The nearest `f64`.
    pub fn seconds(self) -> f64 {
        // Dividing would round twice.
        self.to_string().parse().unwrap_or_default()
    }
}

impl From<f64> for Timestamp {
    /// Rounds seconds to the microsecond, since the further digits of a date are noise.
    fn from(seconds: f64) -> Self {
        let saturated = || Self { nanoseconds: (seconds * NANOSECONDS_PER_SECOND as f64) as i128 };
        format!("{seconds:.6}").parse().unwrap_or_else(|_| saturated())
    }
}

impl FromStr for Timestamp {
    type Err = String;

    /// Reads seconds, as in `1305031102.175304` or `1.036e-01`, and rounds them to the nanosecond.
    fn from_str(text: &str) -> Result<Self, String> {
        let nanoseconds =
            nanoseconds_in(text).ok_or_else(|| format!("`{text:.40}` is not a time in seconds"))?;
        Ok(Self { nanoseconds })
    }
}

fn nanoseconds_in(text: &str) -> Option<i128> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    if !fraction.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let digits: i128 = format!("{whole}{fraction}").parse().ok()?;
    let power =
        DECIMALS + i32::from(exponent.parse::<i16>().ok()?) - i32::from(u8::try_from(fraction.len()).ok()?);
    let factor = 10_i128.checked_pow(power.unsigned_abs())?;
    if power >= 0 {
        return digits.checked_mul(factor);
    }
    Some(digits.checked_add(digits.signum() * (factor / 2))? / factor)
}

impl Display for Timestamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.nanoseconds < 0 { "-" } else { "" };
        let seconds = self.nanoseconds.unsigned_abs() / NANOSECONDS_PER_SECOND;
        let nanoseconds = self.nanoseconds.unsigned_abs() % NANOSECONDS_PER_SECOND;
        if nanoseconds.is_multiple_of(1000) {
            write!(f, "{sign}{seconds}.{:06}", nanoseconds / 1000)
        } else {
            write!(f, "{sign}{seconds}.{nanoseconds:09}")
        }
    }
}
