//! Flags and their help, made from a table of options.

use std::ffi::OsString;
use std::marker::PhantomData;
use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, value_parser};
use samesight::options::{Kind, OptionInfo, Value};
use samesight_jobs::options::FromNames;

/// One option of a table as a flag.
pub struct Flag {
    /// The option's first row.
    pub option: OptionInfo,
    /// More than one, if the help, the default or the range depends on a scope such as the kind of feature.
    pub meanings: Vec<Meaning>,
}

pub struct Meaning {
    pub scopes: Vec<&'static str>,
    pub help: String,
    pub default: String,
    pub allowed: String,
}

impl Meaning {
    fn new(option: &OptionInfo) -> Self {
        let default = if option.kind == Kind::Switch { String::new() } else { option.default_text() };
        Self {
            scopes: option.scope.into_iter().collect(),
            help: option.help(),
            default,
            allowed: option.allowed(),
        }
    }

    /// The help, after what it is for.
    pub fn text(&self) -> String {
        if self.scopes.is_empty() {
            self.help.clone()
        } else {
            format!("{}: {}", self.scopes.join(", "), self.help)
        }
    }
}

impl Flag {
    /// One for each name. A row without a scope that repeats a name is the same option, held twice.
    pub fn list(table: Vec<OptionInfo>) -> Vec<Self> {
        let mut flags: Vec<Self> = Vec::new();
        for option in table {
            let new = Meaning::new(&option);
            let Some(flag) = flags.iter_mut().find(|flag| flag.option.name == option.name) else {
                flags.push(Self { option, meanings: vec![new] });
                continue;
            };
            let is_same = |old: &&mut Meaning| {
                old.help == new.help && old.default == new.default && old.allowed == new.allowed
            };
            match flag.meanings.iter_mut().find(is_same) {
                Some(old) => old.scopes.extend(option.scope),
                None if option.scope.is_some() => flag.meanings.push(new),
                None => {}
            }
        }
        flags
    }

    /// A switch that is on by default has a flag that turns it off.
    fn is_negated(&self) -> bool {
        self.option.value == Value::Switch(true)
    }

    fn help(&self) -> String {
        let line = |meaning: &Meaning| {
            let mut line = meaning.text().replace('`', "").trim_end_matches('.').to_owned();
            for (label, text) in [("default", &meaning.default), ("allowed", &meaning.allowed)] {
                if !text.is_empty() {
                    line += &format!(" [{label}: {text}]");
                }
            }
            line
        };
        let lead = if self.is_negated() { "Turns this off: " } else { "" };
        format!("{lead}{}", self.meanings.iter().map(line).collect::<Vec<_>>().join("\n"))
    }

    fn argument(&self) -> Arg {
        let option = &self.option;
        let negation = if self.is_negated() { "no-" } else { "" };
        // Clap keeps only static names, and the process makes these once.
        let long: &str = format!("{negation}{}", option.name.replace('_', "-")).leak();
        let flag = Arg::new(option.name)
            .long(long)
            .aliases(option.alias)
            .help(self.help())
            .help_heading(option.heading);
        let placeholder = match option.kind {
            Kind::Switch => return flag.action(ArgAction::SetTrue),
            Kind::Integer => "N",
            Kind::Number => "X",
            Kind::Path => "FILE",
            Kind::Numbers => "LIST",
            Kind::Choice(_) | Kind::Text | Kind::Texts => "NAME",
        };
        flag.value_name(option.placeholder.unwrap_or(placeholder))
            .value_parser(value_parser!(OsString))
            .action(if option.kind == Kind::Texts { ArgAction::Append } else { ArgAction::Set })
            .allow_negative_numbers(true)
            .allow_hyphen_values(option.kind == Kind::Numbers)
    }

    fn value(&self, matches: &ArgMatches) -> Option<Value> {
        let name = self.option.name;
        match self.option.kind {
            Kind::Switch => matches.get_flag(name).then(|| Value::Switch(!self.is_negated())),
            Kind::Texts => Some(Value::List(matches.get_many(name)?.cloned().map(Value::Text).collect())),
            _ => matches.get_one(name).cloned().map(Value::Text),
        }
    }
}

/// The flags of the options `T`, for `#[command(flatten)]`.
pub struct Flags<T> {
    given: Vec<(String, Value)>,
    options: PhantomData<T>,
}

impl<T: FromNames> Flags<T> {
    pub fn options(&self) -> samesight_jobs::Result<T> {
        T::from_names(&self.given)
    }

    /// The names and values on the command line.
    pub fn given(&self) -> &[(String, Value)] {
        &self.given
    }

    /// Whether the command line has this option.
    pub fn has(&self, name: &str) -> bool {
        self.given.iter().any(|(own, _)| own == name)
    }

    /// Removes an option, for a command that reads it in its own way.
    pub fn take(&mut self, name: &str) -> Option<Value> {
        let index = self.given.iter().position(|(own, _)| own == name)?;
        let (_, value) = self.given.remove(index);
        Some(value)
    }

    /// The files and folders that the flags name.
    pub fn paths(&self) -> Vec<PathBuf> {
        let table = T::option_table();
        let path = |(name, value): &(String, Value)| match value {
            Value::Text(text) if table.iter().any(|row| row.name == name && row.kind == Kind::Path) => {
                Some(text.into())
            }
            _ => None,
        };
        self.given.iter().filter_map(path).collect()
    }
}

impl<T: FromNames> Args for Flags<T> {
    fn augment_args(command: Command) -> Command {
        command.args(Flag::list(T::option_table()).iter().map(Flag::argument))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<T: FromNames> FromArgMatches for Flags<T> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let named = |flag: &Flag| Some((flag.option.name.to_owned(), flag.value(matches)?));
        Ok(Self {
            given: Flag::list(T::option_table()).iter().filter_map(named).collect(),
            options: PhantomData,
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}
