//! COLMAP's command line and project file. A step asks for each flag that it knows, and the others are refused.

use std::fmt::Display;
use std::path::PathBuf;
use std::str::FromStr;

use samesight::options::{OptionError, Options, Value};
use samesight_io::colmap::read_project;
use samesight_jobs::{Error, Result};

/// The prefixes that a flag has had in COLMAP's versions.
pub type Section = &'static [&'static str];

pub const TOP: Section = &[""];

/// What a project file may have for the steps that only the real COLMAP does.
const LATER_SECTIONS: Section = &[
    "BundleAdjustment",
    "BundleAdjustmentCeres",
    "DelaunayMeshing",
    "GlobalMapper",
    "Mapper",
    "PatchMatchStereo",
    "PoissonMeshing",
    "Render",
    "StereoFusion",
    "TransitiveMatching",
];
const LATER_NAMES: [&str; 3] = ["input_path", "output_path", "workspace_path"];

struct Given {
    name: String,
    value: String,
    project: Option<PathBuf>,
    is_known: bool,
}

impl Given {
    fn origin(&self) -> String {
        match &self.project {
            Some(file) => format!("{} in {}", self.name, file.display()),
            None => format!("--{}", self.name),
        }
    }

    fn prefix(&self) -> &str {
        self.name.split_once('.').map_or("", |(prefix, _)| prefix)
    }

    fn bare_name(&self) -> &str {
        self.name.split_once('.').map_or(&self.name, |(_, name)| name)
    }

    fn is_in(&self, section: Section) -> bool {
        section.iter().any(|prefix| prefix.eq_ignore_ascii_case(self.prefix()))
    }
}

#[derive(Default)]
pub struct Flags {
    /// A later one wins.
    given: Vec<Given>,
    known: Vec<Known>,
    /// The first required flag that is not given.
    missing: Option<&'static str>,
    pub warnings: Vec<String>,
    pub notes: Vec<String>,
}

/// A flag that a step has asked for.
#[derive(Clone)]
struct Known {
    section: Section,
    name: &'static str,
    /// What becomes of it, if it is not simply followed.
    remark: String,
}

fn parse_switch(text: &str) -> Result<bool, &'static str> {
    match &*text.to_ascii_lowercase() {
        "1" | "true" | "yes" | "on" => Ok(true),
        "0" | "false" | "no" | "off" => Ok(false),
        _ => Err("give 1 or 0"),
    }
}

impl Flags {
    pub fn parse(words: &[String]) -> Result<Self> {
        let mut flags = Self::default();
        let mut words = words.iter();
        while let Some(word) = words.next() {
            let flag = word
                .strip_prefix("--")
                .ok_or_else(|| Error::usage(format_args!("`{word}` is not a flag")))?;
            let (name, value) = flag
                .split_once('=')
                .or_else(|| Some((flag, words.next().filter(|value| !value.starts_with("--"))?)))
                .ok_or_else(|| Error::usage(format_args!("{word} needs a value")))?;
            flags.given.push(Given {
                name: name.into(),
                value: value.into(),
                project: None,
                is_known: false,
            });
        }
        if let Some(file) = flags.path(TOP, "project_path")? {
            let stored = |(name, value)| Given { name, value, project: Some(file.clone()), is_known: false };
            flags.given.splice(..0, read_project(&file)?.into_iter().map(stored));
        }
        Ok(flags)
    }

    /// An empty value is none.
    fn take(&mut self, section: Section, name: &'static str, remark: String) -> Option<&Given> {
        self.known.push(Known { section, name, remark });
        let fits = |given: &Given| {
            given.is_in(section) && (name == "*" || given.bare_name().eq_ignore_ascii_case(name))
        };
        for given in &mut self.given {
            given.is_known |= fits(given);
        }
        self.given.iter().rfind(|given| fits(given)).filter(|given| !given.value.is_empty())
    }

    pub fn parsed<T, E: Display>(
        &mut self,
        section: Section,
        name: &'static str,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<Option<T>> {
        let read = |given: &Given| {
            parse(&given.value).map_err(|cause| {
                Error::usage(format_args!("{} is `{}`: {cause}", given.origin(), given.value))
            })
        };
        self.take(section, name, String::new()).map(read).transpose()
    }

    pub fn get<T: FromStr<Err: Display>>(
        &mut self,
        section: Section,
        name: &'static str,
    ) -> Result<Option<T>> {
        self.parsed(section, name, |text| text.trim().parse())
    }

    /// For flags that mean just what options of ours do. Each pair has COLMAP's name, and then ours.
    pub fn set(
        &mut self,
        section: Section,
        options: &mut impl Options,
        names: &[[&'static str; 2]],
    ) -> Result<()> {
        for &[theirs, ours] in names {
            let present = options.get(ours).ok_or_else(|| OptionError::Unknown(ours.into()))?;
            self.parsed(section, theirs, |text| {
                let value = if let Value::Switch(_) = present {
                    parse_switch(text)?.into()
                } else {
                    Value::from(text)
                };
                options.set(ours, value).map_err(|cause| cause.to_string())
            })?;
        }
        Ok(())
    }

    /// COLMAP leaves a number unset with -1, or with 0.
    pub fn positive(&mut self, section: Section, name: &'static str) -> Result<Option<usize>> {
        Ok(self.get::<isize>(section, name)?.filter(|&number| number > 0).map(isize::unsigned_abs))
    }

    pub fn switch(&mut self, section: Section, name: &'static str) -> Result<Option<bool>> {
        self.parsed(section, name, parse_switch)
    }

    pub fn path(&mut self, section: Section, name: &'static str) -> Result<Option<PathBuf>> {
        self.parsed(section, name, PathBuf::from_str)
    }

    /// If it is not given, [`check`](Self::check) says so, but names a misspelt flag first.
    pub fn require(&mut self, section: Section, name: &'static str) -> Result<PathBuf> {
        let path = self.path(section, name)?;
        if path.is_none() {
            self.missing.get_or_insert(name);
        }
        Ok(path.unwrap_or_default())
    }

    /// For those that cannot change our result. `*` is all of the section.
    pub fn accept(&mut self, section: Section, names: &[&'static str]) {
        for name in names {
            self.take(section, name, "has no effect".into());
        }
    }

    /// For what we have only in one way.
    pub fn only(&mut self, section: Section, name: &'static str, ours: &[&str]) -> Result<()> {
        let remark = format!("only {}", ours[0]);
        let Some(given) = self.take(section, name, remark.clone()) else { return Ok(()) };
        let number = |text: &str| parse_switch(text).map(f64::from).ok().or(text.parse().ok());
        let is_same = |ours: &&str| {
            ours.eq_ignore_ascii_case(&given.value)
                || number(ours).is_some_and(|ours| Some(ours) == number(&given.value))
        };
        if ours.iter().any(is_same) {
            return Ok(());
        }
        Err(Error::usage(format_args!(
            "{} is {}, but samesight supports {remark}",
            given.origin(),
            given.value
        )))
    }

    /// Refuses flags that are unknown or missing. A project file may also have the options of all other steps.
    pub fn check(&self, step: &str) -> Result<()> {
        let concerns_step = |given: &Given| {
            given.project.is_none()
                || self.known.iter().any(|known| known.section != TOP && given.is_in(known.section))
        };
        match self.given.iter().find(|given| !given.is_known && concerns_step(given)) {
            Some(given) => Err(Error::usage(format_args!(
                "{} is not supported; `samesight colmap {step} -h` lists the flags",
                given.origin()
            ))),
            None => {
                self.missing.map_or(Ok(()), |name| Err(Error::usage(format_args!("--{name} is required"))))
            }
        }
    }

    /// What a project file has outside the sections and names of `all_steps`, and so may be misspelt.
    pub fn strays(&self, all_steps: &Self) -> Vec<String> {
        let is_stray = |given: &&Given| {
            let is_named = |name: &str| given.name.eq_ignore_ascii_case(name);
            let fits = |&Known { section, name, .. }: &Known| {
                if section == TOP { is_named(name) } else { given.is_in(section) }
            };
            let is_later = given.is_in(LATER_SECTIONS) || LATER_NAMES.into_iter().any(is_named);
            !(given.is_known || is_later || all_steps.known.iter().any(fits))
        };
        let mut strays: Vec<_> = self.given.iter().filter(is_stray).collect();
        strays.dedup_by(|next, last| !last.is_in(TOP) && next.prefix() == last.prefix());
        strays.into_iter().map(Given::origin).collect()
    }

    pub fn help(&self) -> String {
        let line = |Known { section, name, remark }: &Known| {
            let prefix = match section {
                [""] => String::new(),
                [only] => format!("{only}."),
                several => format!("{{{}}}.", several.join(",")),
            };
            let remark = if remark.is_empty() { String::new() } else { format!("  ({remark})") };
            format!("\n  --{prefix}{name}{remark}")
        };
        let mut known = self.known.clone();
        known.sort_by_key(|known| (known.remark.chars().next(), known.section != TOP));
        "\n  --device, --device-memory\n  --project_path".to_owned()
            + &known.iter().map(line).collect::<String>()
    }
}
