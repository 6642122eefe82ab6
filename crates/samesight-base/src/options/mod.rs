//! Options that are declared once, with their default, range and help.
//!
//! [`options!`](crate::options!) makes a struct that Rust uses through its fields. The command, Python and C read its
//! [`table`](Options::table) and [`set`](Options::set) its fields by name.

mod field;
mod info;
mod macros;
mod range;
#[cfg(test)]
mod tests;
mod value;

pub use crate::choices;
pub use field::{OptionError, OptionField, Options};
pub use info::OptionInfo;
pub use range::{POSITIVE, Range, above};
pub use value::{Kind, OptionValue, Value};
