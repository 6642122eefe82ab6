//! Listing, setting and checking options by name.

use super::info::OptionInfo;
use super::range::Range;
use super::value::{Kind, OptionValue, Value};
use crate::error::{Error, Result};

/// Why options that were given by name are refused.
#[derive(Clone, Debug, thiserror::Error)]
pub enum OptionError {
    /// No option has this name.
    #[error("there is no option {0}")]
    Unknown(String),
    /// A value is of another kind than its option takes, such as a list for a number.
    #[error(transparent)]
    WrongKind(Error),
    /// A value is out of range, or does not go with another option.
    #[error(transparent)]
    Invalid(#[from] Error),
}

/// A struct that [`options!`](crate::options!) declared.
pub trait Options: OptionField + Sized {
    /// Its options with their defaults, in the order of their declaration.
    fn default_table() -> Vec<OptionInfo>;

    /// The same with their present values.
    fn table(&self) -> Vec<OptionInfo> {
        let mut table = Vec::new();
        self.describe(&OptionInfo::default(), &mut table);
        table
    }

    /// The value of the option with this name.
    fn get(&self, name: &str) -> Option<Value> {
        self.table().into_iter().find(|option| option.is_called(name)).map(|option| option.value)
    }

    /// Sets one option. `no_NAME` sets a switch to the opposite. Ranges are left to `check`.
    fn set(&mut self, name: &str, value: impl Into<Value>) -> Result<(), OptionError> {
        let is_known = self.assign(&OptionInfo::default(), name, &value.into())?;
        if is_known { Ok(()) } else { Err(OptionError::Unknown(name.into())) }
    }

    /// Sets all of these options, and checks the result.
    fn with(mut self, given: &[(String, Value)]) -> Result<Self, OptionError> {
        for (name, value) in given {
            self.set(name, value.clone())?;
        }
        self.check_field(&OptionInfo::default())?;
        Ok(self)
    }
}

/// The type of a field in [`options!`](crate::options!): an [`OptionValue`], or a group of options.
pub trait OptionField {
    /// Adds its rows to the table.
    fn describe(&self, declared: &OptionInfo, table: &mut Vec<OptionInfo>);

    /// Takes the value if the name is its own, and says whether it is.
    fn assign(&mut self, declared: &OptionInfo, name: &str, value: &Value) -> Result<bool, OptionError>;

    /// Refuses a value that is out of range.
    fn check_field(&self, declared: &OptionInfo) -> Result<()>;
}

impl<T: OptionValue> OptionField for T {
    fn describe(&self, declared: &OptionInfo, table: &mut Vec<OptionInfo>) {
        let mut row = declared.clone();
        row.kind = T::KIND;
        row.is_optional = T::IS_OPTIONAL;
        row.value = self.to_value();
        table.push(row);
    }

    fn assign(&mut self, declared: &OptionInfo, name: &str, value: &Value) -> Result<bool, OptionError> {
        let is_opposite = T::KIND == Kind::Switch && declared.is_negated_by(name);
        if !is_opposite && !declared.is_called(name) {
            return Ok(false);
        }
        let meant = match value {
            Value::None if !T::IS_OPTIONAL => return Ok(true),
            _ if declared.is_limit && f64::from_value(value) == Some(0.0) => Value::None,
            _ if is_opposite => bool::from_value(value).map(|is_on| !is_on).into(),
            _ => value.clone(),
        };
        *self = T::from_value(&meant).ok_or_else(|| refusal(declared, T::KIND, value))?;
        Ok(true)
    }

    fn check_field(&self, declared: &OptionInfo) -> Result<()> {
        if let Range::Any = declared.range {
            return Ok(());
        }
        let value = self.to_value();
        let holds = match T::KIND {
            Kind::Numbers => Vec::from_value(&value).is_none_or(|numbers| declared.range.contains(&numbers)),
            _ => f64::from_value(&value).is_none_or(|number| declared.range.contains(&[number])),
        };
        crate::error::require(holds, declared.name, value, declared.range)
    }
}

/// Why a field cannot hold `value`.
fn refusal(declared: &OptionInfo, kind: Kind, value: &Value) -> OptionError {
    let mut row = declared.clone();
    row.kind = kind;
    let type_words = match kind {
        Kind::Switch => "true or false",
        Kind::Integer => "a whole number",
        Kind::Number => "a number",
        Kind::Path => "a path",
        Kind::Numbers => "a list of numbers",
        Kind::Choice(_) | Kind::Text | Kind::Texts => "text",
    };
    let allowed = match (kind, row.allowed()) {
        (Kind::Integer, range) if range.is_empty() => format!("{type_words}, and not negative or huge"),
        (_, range) if range.is_empty() => type_words.into(),
        (Kind::Integer | Kind::Number, range) => format!("{type_words}, {range}"),
        (_, range) => range,
    };
    let text = if value.text() == Some("") { "empty".into() } else { value.to_string() };
    let error = Error::InvalidOption { name: row.name, value: text, allowed };
    let is_of_kind = match value {
        Value::Text(_) => kind != Kind::Switch,
        Value::Integer(_) | Value::Number(_) => matches!(kind, Kind::Integer | Kind::Number | Kind::Numbers),
        Value::List(_) => matches!(kind, Kind::Numbers | Kind::Text),
        Value::None | Value::Switch(_) => false,
    };
    if is_of_kind { OptionError::Invalid(error) } else { OptionError::WrongKind(error) }
}
