//! A row of the table of options.

use super::range::Range;
use super::value::{Kind, Value};

/// One option, as a front end sees it. The methods that take `self` are the settings after `with` in a declaration.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct OptionInfo {
    /// Its keyword, with `_` between words.
    pub name: &'static str,
    /// Another spelling that is accepted.
    pub alias: Option<&'static str>,
    /// The kind of value that it takes.
    pub kind: Kind,
    /// Its value in the struct that the table was made from, which is usually the default.
    pub value: Value,
    /// The values that it allows.
    pub range: Range,
    /// Whether it can hold [`Value::None`].
    pub is_optional: bool,
    /// Whether 0 is taken as [`Value::None`], which lifts the limit.
    pub is_limit: bool,
    /// Whether it is among the settings that are stored with results.
    pub is_stored: bool,
    /// Whether a project keeps it for later runs that do not name it.
    pub is_remembered: bool,
    /// What happens without a value, in words.
    pub unset: Option<&'static str>,
    /// The heading that help lists it under.
    pub heading: Option<&'static str>,
    /// What it is for, where several rows have one name.
    pub scope: Option<&'static str>,
    /// What stands for its value in help, such as `PX`.
    pub placeholder: Option<&'static str>,
    comment: &'static str,
}

impl OptionInfo {
    /// A field of this group, with the text of its doc comment.
    pub fn member(&self, name: &'static str, comment: &'static str) -> Self {
        Self {
            name,
            comment,
            heading: self.heading,
            scope: self.scope,
            is_stored: true,
            is_remembered: self.is_remembered,
            ..Self::default()
        }
    }

    /// The first paragraph of its comment, as one line.
    pub fn help(&self) -> String {
        let lines = self.comment.lines().map(str::trim).take_while(|line| !line.is_empty());
        lines.collect::<Vec<_>>().join(" ")
    }

    /// Its value in words, or what happens without one. It may be empty.
    pub fn default_text(&self) -> String {
        match (self.unset, &self.value) {
            (Some(words), _) => words.into(),
            (None, Value::None) if self.is_limit => "no limit".into(),
            (None, Value::None) => String::new(),
            (None, value) => value.to_string(),
        }
    }

    /// What it allows, in words that complete "must be". It is empty if its kind says it all.
    pub fn allowed(&self) -> String {
        match self.kind {
            Kind::Choice(names) => format!("one of {}", names.join(", ")),
            _ if self.is_limit => format!("{}, or 0 for no limit", self.range),
            _ => self.range.to_string(),
        }
    }

    /// Whether `name` is its name or its alias, with `-` or `_`.
    pub fn is_called(&self, name: &str) -> bool {
        let name = name.replace('-', "_");
        name == self.name || Some(&*name) == self.alias
    }

    /// Whether it is set by `name`, which for a switch may also be `no_NAME`.
    pub fn takes(&self, name: &str) -> bool {
        self.is_called(name) || self.kind == Kind::Switch && self.is_negated_by(name)
    }

    pub(super) fn is_negated_by(&self, name: &str) -> bool {
        name.strip_prefix("no_").or(name.strip_prefix("no-")).is_some_and(|name| self.is_called(name))
    }

    /// Sets [`range`](field@Self::range).
    pub fn range(self, range: impl Into<Range>) -> Self {
        Self { range: range.into(), ..self }
    }

    /// Gives it another name than its field's.
    pub fn name(self, name: &'static str) -> Self {
        Self { name, ..self }
    }

    /// Sets [`alias`](field@Self::alias).
    pub fn alias(self, alias: &'static str) -> Self {
        Self { alias: Some(alias), ..self }
    }

    /// Sets [`is_limit`](Self::is_limit), for an `Option`.
    pub fn limit(self) -> Self {
        Self { is_limit: true, ..self }
    }

    /// Clears [`is_stored`](Self::is_stored).
    pub fn unstored(self) -> Self {
        Self { is_stored: false, ..self }
    }

    /// Sets [`is_remembered`](Self::is_remembered), for a group's members too.
    pub fn remembered(self) -> Self {
        Self { is_remembered: true, ..self }
    }

    /// Sets [`unset`](field@Self::unset).
    pub fn unset(self, words: &'static str) -> Self {
        Self { unset: Some(words), ..self }
    }

    /// Sets [`heading`](field@Self::heading), for a group's members too.
    pub fn heading(self, heading: &'static str) -> Self {
        Self { heading: Some(heading), ..self }
    }

    /// Sets [`scope`](field@Self::scope), for a group's members too.
    pub fn scope(self, scope: &'static str) -> Self {
        Self { scope: Some(scope), ..self }
    }

    /// Sets [`placeholder`](field@Self::placeholder).
    pub fn placeholder(self, placeholder: &'static str) -> Self {
        Self { placeholder: Some(placeholder), ..self }
    }
}
