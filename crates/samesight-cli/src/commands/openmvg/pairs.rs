use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueEnum};
use samesight_io::openmvg::{SfmData, write_pairs};

use super::Scene;
use crate::arguments::{refuse_overwriting, usage};
use crate::console::result;

#[derive(Clone, Copy, ValueEnum)]
#[value(rename_all = "UPPER")]
enum Mode {
    Exhaustive,
    Contiguous,
}

#[derive(Args)]
pub struct Arguments {
    #[command(flatten)]
    scene: Scene,
    /// The list, which is text whatever its extension
    #[arg(short, long = "output_file", value_name = "FILE")]
    output_file: PathBuf,
    /// All pairs, or each view with the next few
    #[arg(short, long = "pair_mode", value_enum, ignore_case = true, default_value = "EXHAUSTIVE")]
    mode: Mode,
    /// How many, for CONTIGUOUS
    #[arg(short, long = "contiguous_count", value_name = "N", allow_negative_numbers = true)]
    count: Option<isize>,
}

/// Each view with the `count` after it.
pub fn contiguous(scene: &SfmData, count: usize) -> impl Iterator<Item = [u32; 2]> {
    scene.views.iter().enumerate().flat_map(move |(place, first)| {
        scene.views[place + 1..].iter().take(count).map(|later| [first.id, later.id])
    })
}

pub fn positive(count: Option<isize>) -> Option<usize> {
    NonZeroUsize::new(count?.try_into().ok()?).map(NonZeroUsize::get)
}

pub fn run(Arguments { scene, output_file, mode, count }: Arguments) -> Result<()> {
    let count = match mode {
        Mode::Exhaustive => usize::MAX,
        Mode::Contiguous => positive(count).ok_or_else(|| usage("CONTIGUOUS needs -c of at least 1"))?,
    };
    refuse_overwriting(&output_file, [&scene.input_file])?;
    let scene = scene.read()?;
    let mut written = 0u64;
    write_pairs(&output_file, contiguous(&scene, count).inspect(|_| written += 1))?;
    result(format_args!("Pairs:    {written} in {}", output_file.display()))
}
