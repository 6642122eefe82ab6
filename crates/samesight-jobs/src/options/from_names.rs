//! Options as front ends give them: a list of names and values.

use std::fmt::Display;

use samesight::options::{Kind, OptionError, OptionInfo, Options, Value};

use crate::{Error, Result};

/// The options of a job. The command, Python and C all make them here.
pub trait FromNames: Sized {
    /// Every option that it takes, with its default. Rows of one name differ in their scope.
    fn option_table() -> Vec<OptionInfo>;

    /// The checked options, with the files that they name read. Of two values for one name, the later counts.
    fn from_names(given: &[(String, Value)]) -> Result<Self>;
}

/// Options whose declaration is all that there is to know of them.
pub trait SingleTable: Options + Default {}

impl<T: SingleTable> FromNames for T {
    fn option_table() -> Vec<OptionInfo> {
        Self::default_table()
    }

    fn from_names(given: &[(String, Value)]) -> Result<Self> {
        Ok(Self::default().with(given)?)
    }
}

/// An error for options that do not go together.
pub(crate) fn invalid(message: impl Display) -> Error {
    OptionError::Invalid(samesight::Error::InvalidInput(message.to_string())).into()
}

/// Whether the option `name` has a value.
pub(crate) fn is_given(given: &[(String, Value)], name: &str) -> bool {
    given.iter().any(|(own, value)| own.replace('-', "_") == name && *value != Value::None)
}

/// Splits what is given into the options of `table` and the rest.
pub(crate) fn rows_of(table: &[OptionInfo], given: &[(String, Value)]) -> [Vec<(String, Value)>; 2] {
    let is_own = |(name, _): &(String, Value)| table.iter().any(|row| row.takes(name));
    <(Vec<_>, Vec<_>)>::into(given.iter().cloned().partition(is_own))
}

/// Names and values from a line of flags such as `--features orb --upright --bits=256`, quoted as in a shell.
pub fn parse_flags(line: &str, table: &[OptionInfo]) -> Result<Vec<(String, Value)>, OptionError> {
    let malformed = |message| OptionError::Invalid(samesight::Error::InvalidInput(message));
    let words = shlex::split(line).ok_or_else(|| malformed(format!("`{line}` has an open quote")))?;
    let mut words = words.iter().map(String::as_str);
    let mut given = Vec::new();
    while let Some(word) = words.next() {
        let (flag, attached) = word.split_once('=').map_or((word, None), |(flag, text)| (flag, Some(text)));
        let name = flag.strip_prefix("--").unwrap_or_default();
        let row =
            table.iter().find(|row| row.takes(name)).ok_or_else(|| OptionError::Unknown(flag.into()))?;
        let value = match attached {
            Some(text) => text.into(),
            None if row.kind == Kind::Switch => true.into(),
            None => words.next().ok_or_else(|| malformed(format!("{flag} needs a value")))?.into(),
        };
        given.push((name.into(), value));
    }
    Ok(given)
}
