//! COLMAP's feature steps, and the way to the real program for all others.

use std::ffi::OsString;

use anyhow::Result;
use clap::Args;
use samesight_compat::colmap::{STEPS, Step, find_colmap, run_colmap};

use super::matching::summary::{note_reductions, print_pairs, print_photos, warn_if_unmatched};
use crate::arguments::{DeviceArguments, usage};
use crate::console::{note, result, warn};
use crate::interruption::{RESUMABLE, watch};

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

/// Under COLMAP's own name. Scripts read the real program's version and flags from its help.
pub fn drop_in(words: Vec<OsString>) -> Result<()> {
    if asks_for_help(&words) && find_colmap().is_ok() {
        Ok(run_colmap(&words)?)
    } else {
        run(Arguments { words })
    }
}

pub fn run(Arguments { words }: Arguments) -> Result<()> {
    let Some(name) = STEPS.into_iter().find(|step| words.first().is_some_and(|word| word == step)) else {
        return Ok(run_colmap(&words)?);
    };
    if asks_for_help(&words) {
        return result(format_args!(
            "Usage: samesight colmap {name} --FLAG VALUE ...\n{}",
            Step::help(name)?
        ));
    }
    let text = |word: &OsString| {
        word.clone().into_string().map_err(|word| usage(format_args!("{word:?} is not UTF-8")))
    };
    let mut words = words[1..].iter().map(text).collect::<Result<Vec<_>>>()?;
    let device = DeviceArguments::take_from(&mut words)?;
    let step = Step::parse(name, &words)?;
    for text in &step.warnings {
        warn(text);
    }
    for text in &step.notes {
        note(text);
    }
    let device = device.or(step.devices.clone());
    let summary = watch(RESUMABLE, || device.open_all(), |runtime| step.run(runtime))?;
    if step.is_extraction() {
        note_reductions(&summary, &step.options, "max_image_size");
        print_photos(&summary)
    } else {
        warn_if_unmatched(summary.totals.verified_pairs);
        print_pairs(&summary)
    }
}
