//! COLMAP's feature steps, and the way to the real program for all others.

mod extractor;
mod flags;
mod matchers;
mod real;

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use anyhow::Result;
use clap::Args;
use samesight::DeviceChoice;
use samesight_jobs::{Event, Summary};

use super::folder::{Progress, with_advice};
use crate::arguments::{DeviceArguments, usage};
use crate::console::{result, warn};
use crate::interruption::watching;
use flags::{Flags, Section, TOP};

const STEPS: [&str; 6] = [
    "feature_extractor",
    "exhaustive_matcher",
    "sequential_matcher",
    "spatial_matcher",
    "vocab_tree_matcher",
    "matches_importer",
];

#[derive(Args)]
#[command(arg_required_else_help = true)]
pub struct Arguments {
    /// feature_extractor, exhaustive_matcher, sequential_matcher, spatial_matcher, vocab_tree_matcher or matches_importer,
    /// and its flags; `STEP -h` lists them. Any other step goes to the real COLMAP
    #[arg(value_name = "STEP", required = true, trailing_var_arg = true, allow_hyphen_values = true)]
    words: Vec<OsString>,
}

fn asks_for_help(words: &[OsString]) -> bool {
    words.iter().any(|word| word == "-h" || word == "--help")
}

fn own_step(words: &[OsString]) -> Option<&'static str> {
    STEPS.into_iter().find(|step| words.first().is_some_and(|word| word == step))
}

/// Scripts read the real program's version and flags from its help.
pub fn stand_in(words: Vec<OsString>) -> Result<()> {
    if asks_for_help(&words) && real::find().is_ok() { real::run(&words) } else { run(Arguments { words }) }
}

fn translate(name: &'static str, flags: &mut Flags) -> Result<Step> {
    flags.accept(TOP, &["log_to_stderr", "log_level", "log_target", "log_path", "log_severity", "log_color"]);
    if name == "feature_extractor" { extractor::translate(flags) } else { matchers::translate(name, flags) }
}

fn flags_of(steps: &[&'static str]) -> Result<Flags> {
    let mut flags = Flags::default();
    steps.iter().try_for_each(|name| translate(name, &mut flags).map(drop)).map(|()| flags)
}

pub fn run(Arguments { words }: Arguments) -> Result<()> {
    let Some(name) = own_step(&words) else { return real::run(&words) };
    if asks_for_help(&words) {
        let flags = flags_of(&[name])?.help();
        return result(format_args!("Usage: samesight colmap {name} --FLAG VALUE ...\n{flags}"));
    }
    let text = |word: &OsString| {
        word.clone().into_string().map_err(|word| usage(format_args!("{word:?} is not UTF-8")))
    };
    let mut words = words[1..].iter().map(text).collect::<Result<Vec<_>>>()?;
    let device = DeviceArguments::take_from(&mut words)?;
    let mut flags = Flags::parse(&words)?;
    let step = translate(name, &mut flags)?;
    flags.refuse_others(name)?;
    for stray in flags.strays(&flags_of(&STEPS)?) {
        warn(format_args!("{stray} belongs to no step that samesight knows, and is ignored"));
    }
    step(device)
}

/// What the flags ask for, to be run once all of them have passed.
type Step = Box<dyn FnOnce(DeviceArguments) -> Result<()>>;

fn required(path: Option<PathBuf>, flag: &str) -> Result<PathBuf> {
    path.ok_or_else(|| usage(format_args!("--{flag} is required")))
}

/// The first GPU is whichever is best, so that a script written for CUDA runs on any machine.
fn devices(flags: &mut Flags, section: Section) -> Result<Vec<DeviceChoice>> {
    flags.accept(section, &["num_threads"]);
    let indices = flags.parsed(section, "gpu_index", |list| {
        list.split(',').map(|index| index.trim().parse::<isize>()).collect::<Result<Vec<_>, _>>()
    })?;
    Ok(match (flags.switch(section, "use_gpu")?, indices.as_deref()) {
        (Some(false), _) => vec![DeviceChoice::Cpu],
        (_, Some(indices)) if indices.iter().any(|&index| index > 0) => {
            indices.iter().map(|&index| DeviceChoice::Cuda(index.max(0) as usize)).collect()
        }
        _ => vec![DeviceChoice::Auto],
    })
}

fn watch(
    job: impl FnOnce(&AtomicBool, &mut dyn FnMut(Event)) -> samesight_jobs::Result<Summary>,
) -> Result<Summary> {
    watching(|stop| {
        let mut progress = Progress::new()?;
        job(stop, &mut |event| progress.show(event)).map_err(with_advice)
    })
}
