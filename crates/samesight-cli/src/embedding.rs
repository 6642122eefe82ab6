//! What a front end needs that offers the command, or keeps the names of `match`.

use std::ffi::OsString;
use std::process::Command;
use std::sync::OnceLock;

use clap::Args;
use clap::error::{ContextKind, ErrorKind};
use samesight_jobs::JobOptions;

use crate::arguments::Flags;

/// Why flags or names were refused.
#[derive(Debug)]
pub enum Refusal {
    /// There is no such flag.
    Unknown(String),
    /// What is wrong with a value.
    Invalid(String),
    /// A file that a flag names cannot be read.
    File(samesight_io::Error),
}

impl From<anyhow::Error> for Refusal {
    fn from(error: anyhow::Error) -> Self {
        let usage =
            error.downcast_ref::<clap::Error>().filter(|usage| usage.kind() == ErrorKind::UnknownArgument);
        if let Some(flag) = usage.and_then(|usage| usage.get(ContextKind::InvalidArg)) {
            return Self::Unknown(flag.to_string());
        }
        let error = match error.downcast() {
            Ok(samesight_jobs::Error::File(cause)) => return Self::File(cause),
            Ok(other) => other.into(),
            Err(other) => other,
        };
        error.downcast().map(Self::File).unwrap_or_else(|error| {
            let text = error.to_string();
            let cause = text.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default();
            Self::Invalid(cause.lines().map(str::trim).collect::<Vec<_>>().join(" "))
        })
    }
}

fn parse<A: Args>(command: clap::Command, flags: impl IntoIterator<Item = OsString>) -> anyhow::Result<A> {
    let command = A::augment_args(command.no_binary_name(true).disable_help_flag(true));
    Ok(A::from_arg_matches(&command.try_get_matches_from(flags)?)?)
}

/// From the flags of `match`, without those for its paths, its devices and what it prints.
pub fn job_options(flags: impl IntoIterator<Item = OsString>) -> Result<JobOptions, Refusal> {
    Ok(parse::<Flags<JobOptions>>(clap::Command::new("samesight"), flags)?
        .options()
        .map_err(anyhow::Error::from)?)
}

/// Their names without the dashes, and whether each takes a value.
pub fn job_flags() -> Vec<(String, bool)> {
    let command = Flags::<JobOptions>::augment_args(clap::Command::new("samesight"));
    let names = |flag: &clap::Arg| {
        let names = flag.get_long().into_iter().chain(flag.get_all_aliases().unwrap_or_default());
        names.map(|name| (name.to_owned(), flag.get_action().takes_values())).collect::<Vec<_>>()
    };
    command.get_arguments().flat_map(names).collect()
}

/// From a line of the flags that choose features. Only `--max-size` makes it reduce images.
pub fn feature_options(line: &str) -> Result<JobOptions, Refusal> {
    let words = shlex::split(line).ok_or_else(|| Refusal::Invalid(format!("`{line}` has an open quote")))?;
    let flags = ["--max-size=0".into()].into_iter().chain(words.into_iter().map(OsString::from));
    Ok(parse::<Flags<JobOptions>>(clap::Command::new("samesight").args_override_self(true), flags)?
        .options()
        .map_err(anyhow::Error::from)?)
}

static OWN_COMMAND: OnceLock<(OsString, Vec<OsString>)> = OnceLock::new();

/// Says how the command is started again, where this process's executable is an interpreter. The first call counts.
pub fn set_own_command(program: OsString, arguments: Vec<OsString>) {
    OWN_COMMAND.get_or_init(|| (program, arguments));
}

pub(crate) fn own_command() -> std::io::Result<Command> {
    let Some((program, arguments)) = OWN_COMMAND.get() else {
        return std::env::current_exe().map(Command::new);
    };
    let mut command = Command::new(program);
    command.args(arguments);
    Ok(command)
}
