//! Lists of numbers, as people type or paste them.

use std::ops::Deref;
use std::str::FromStr;

use samesight::options::OptionValue;

use super::usage::usage;

/// Commas, semicolons, spaces or brackets part them, so a printed matrix can be pasted.
#[derive(Clone, Debug)]
pub struct Numbers(Vec<f64>);

impl FromStr for Numbers {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Vec::from_value(&text.into())
            .map(Self)
            .ok_or_else(|| "a word is not a number, or a number is missing before a comma".into())
    }
}

impl Deref for Numbers {
    type Target = [f64];

    fn deref(&self) -> &[f64] {
        &self.0
    }
}

impl Numbers {
    /// Exactly `N` of them, which are `what` for `option`.
    pub fn exactly<const N: usize>(&self, option: &str, what: &str) -> anyhow::Result<[f64; N]> {
        self[..]
            .try_into()
            .map_err(|_| usage(format_args!("{option} takes {what}, not {} number(s)", self.len())))
    }
}

/// A width and a height.
pub fn size(text: &str) -> Result<[usize; 2], String> {
    let sides = text
        .split_once(['x', 'X', '×', ','])
        .map(|(width, height)| [width, height].map(|side| side.trim().parse()));
    match sides {
        Some([Ok(width @ 1..), Ok(height @ 1..)]) => Ok([width, height]),
        _ => Err("give a width and a height of at least 1, such as 1920x1080".into()),
    }
}
