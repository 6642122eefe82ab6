//! Lists of numbers, as people type or paste them.

use samesight::options::OptionValue;

/// The value of one flag. Clap would take a plain `Vec` for a flag that is repeated.
pub type Numbers = Vec<f64>;

/// Commas, semicolons, spaces or brackets part them, so a printed matrix can be pasted.
pub fn numbers(text: &str) -> Result<Numbers, &'static str> {
    Vec::from_value(&text.into()).ok_or("a word is not a number, or a number is missing before a comma")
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
