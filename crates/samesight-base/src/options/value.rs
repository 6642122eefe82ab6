//! Values as front ends give them, and the types that take them.

use std::ffi::OsString;
use std::fmt;
use std::num::NonZeroUsize;
use std::path::PathBuf;

/// An option's value, whatever its type. Every option also takes its value as [`Text`](Self::Text).
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    /// Empties an `Option`, and leaves any other field as it is.
    #[default]
    None,
    /// On or off.
    Switch(bool),
    /// A whole number.
    Integer(i128),
    /// Any other number.
    Number(f64),
    /// A name, a path, or another value as it is typed.
    Text(OsString),
    /// Several values.
    List(Vec<Value>),
}

/// The kind of value that an option takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    /// On or off.
    #[default]
    Switch,
    /// A whole number.
    Integer,
    /// Any number.
    Number,
    /// One of these names, in any letter case and with `-` or `_`.
    Choice(&'static [&'static str]),
    /// A file or a folder.
    Path,
    /// Text of a form that the option's range describes.
    Text,
    /// A list of numbers. In text, commas, semicolons, spaces or brackets part them, so a printed matrix can be pasted.
    Numbers,
    /// A list of texts. The command's flag is repeated.
    Texts,
}

/// A type that an option can have.
pub trait OptionValue: Sized {
    /// What it takes.
    const KIND: Kind;
    /// Whether it can hold [`Value::None`].
    const IS_OPTIONAL: bool = false;

    /// A value that [`from_value`](Self::from_value) takes back.
    fn to_value(&self) -> Value;

    /// Nothing if the type cannot hold the value.
    fn from_value(value: &Value) -> Option<Self>;
}

impl Value {
    /// Its text, if it is text and valid Unicode.
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => text.to_str(),
            _ => None,
        }
    }

    /// Whether it is one of these names, in any letter case and with `-` or `_`.
    pub fn is_one_of(&self, names: &[&str]) -> bool {
        let spelling = |name: &str| name.replace('_', "-").to_ascii_lowercase();
        self.text().is_some_and(|text| names.iter().any(|name| spelling(name) == spelling(text)))
    }

    /// The items of a list, or of a list of numbers in text. Any other value is its own one item.
    fn items(&self) -> Option<Vec<Self>> {
        match (self, self.text()) {
            (Self::List(items), _) => Some(items.clone()),
            (_, Some(text)) => {
                let lacks_number = text.split(',').rev().skip(1).any(|field| field.trim().is_empty());
                let words = text.split(|mark: char| mark.is_whitespace() || ",;[]".contains(mark));
                (!lacks_number).then(|| words.filter(|word| !word.is_empty()).map(Self::from).collect())
            }
            _ => Some(vec![self.clone()]),
        }
    }
}

/// This text is stored with results, so it must not change.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::None => f.write_str("none"),
            Self::Switch(is_on) => is_on.fmt(f),
            Self::Integer(number) => number.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.display().fmt(f),
            Self::List(items) => items.iter().map(Self::to_string).collect::<Vec<_>>().join(",").fmt(f),
        }
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl<T: OptionValue> From<T> for Value {
    fn from(value: T) -> Self {
        value.to_value()
    }
}

/// Implements [`OptionValue`] from its two conversions.
macro_rules! option_value {
    ($($type:ty),+: $kind:ident, $to_value:expr, $from_value:expr) => {$(
        impl OptionValue for $type {
            const KIND: Kind = Kind::$kind;

            fn to_value(&self) -> Value {
                $to_value(self)
            }

            fn from_value(value: &Value) -> Option<Self> {
                $from_value(value)
            }
        }
    )+};
}

fn switch(value: &Value) -> Option<bool> {
    match value {
        Value::Switch(is_on) => Some(*is_on),
        _ => value.text()?.to_ascii_lowercase().parse().ok(),
    }
}

fn number(value: &Value) -> Option<f64> {
    match *value {
        Value::Integer(number) => Some(number as f64),
        Value::Number(number) => Some(number),
        _ => value.text()?.trim().parse().ok(),
    }
}

fn integer<T: TryFrom<i128>>(value: &Value) -> Option<T> {
    let exact = match value {
        Value::Integer(number) => Some(*number),
        _ => value.text().and_then(|text| text.trim().parse().ok()),
    };
    let whole = || number(value).filter(|number| number.fract() == 0.0).map(|number| number as i128);
    exact.or_else(whole)?.try_into().ok()
}

fn path(value: &Value) -> Option<PathBuf> {
    match value {
        Value::Text(text) if !text.is_empty() => Some(text.into()),
        _ => None,
    }
}

/// By way of its shortest digits, so that 358.4 does not print as 358.399993896484.
fn widened(number: &f32) -> Value {
    Value::Number(number.to_string().parse().unwrap_or(f64::NAN))
}

option_value!(bool: Switch, |&is_on| Value::Switch(is_on), switch);
option_value!(u8, i32, u32, u64, usize: Integer, |&number| Value::Integer(number as i128), integer);
option_value!(NonZeroUsize: Integer, |count: &Self| count.get().into(), |value| Self::new(integer(value)?));
option_value!(f64: Number, |&number| Value::Number(number), number);
option_value!(f32: Number, widened, |value| Some(number(value)? as f32));
option_value!(String: Text, |text: &Self| text.as_str().into(), |value| Value::text(value).map(Into::into));
option_value!(PathBuf: Path, |path: &Self| Value::Text(path.into()), path);

impl<T: OptionValue> OptionValue for Option<T> {
    const KIND: Kind = T::KIND;
    const IS_OPTIONAL: bool = true;

    fn to_value(&self) -> Value {
        self.as_ref().map_or(Value::None, T::to_value)
    }

    fn from_value(value: &Value) -> Option<Self> {
        if *value == Value::None { Some(None) } else { T::from_value(value).map(Some) }
    }
}

impl<T: OptionValue> OptionValue for Vec<T> {
    const KIND: Kind =
        if matches!(T::KIND, Kind::Integer | Kind::Number) { Kind::Numbers } else { Kind::Texts };

    fn to_value(&self) -> Value {
        Value::List(self.iter().map(T::to_value).collect())
    }

    fn from_value(value: &Value) -> Option<Self> {
        match value {
            Value::Text(_) if Self::KIND == Kind::Texts => Some(vec![T::from_value(value)?]),
            _ => value.items()?.iter().map(T::from_value).collect(),
        }
    }
}

impl<const N: usize> OptionValue for [f64; N] {
    const KIND: Kind = Kind::Numbers;

    fn to_value(&self) -> Value {
        self.to_vec().into()
    }

    fn from_value(value: &Value) -> Option<Self> {
        Vec::from_value(value)?.try_into().ok()
    }
}
