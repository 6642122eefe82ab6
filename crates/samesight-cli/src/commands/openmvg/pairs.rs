use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueEnum};
use samesight_compat::openmvg::generate_pairs;
use samesight_jobs::store::OutputKind;

use super::scene::Scene;
use crate::arguments::usage;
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
    /// Replace an output that is not a list of pairs
    #[arg(long)]
    force: bool,
}

pub fn positive(count: Option<isize>) -> Option<usize> {
    count?.try_into().ok().filter(|&count| count > 0)
}

pub fn run(Arguments { scene, output_file, mode, count, force }: Arguments) -> Result<()> {
    let count = match mode {
        Mode::Exhaustive => usize::MAX,
        Mode::Contiguous => positive(count).ok_or_else(|| usage("CONTIGUOUS needs -c of at least 1"))?,
    };
    OutputKind::PairList.check(&output_file, &[&scene.input_file], force)?;
    let written = generate_pairs(&scene.read()?, count, &output_file)?;
    result(format_args!("Pairs:    {written} in {}", output_file.display()))
}
