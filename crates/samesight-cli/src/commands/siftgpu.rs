use anyhow::{Result, ensure};
use clap::Args;
use samesight_compat::siftgpu::{FeatureFile, feature_files, write_feature_files};
use samesight_io::siftgpu::Flags;

use crate::arguments::{DeviceArguments, usage};
use crate::console::{result, warn};
use crate::interruption::watch_with;
use crate::progress::Progress;

#[derive(Args)]
#[command(arg_required_else_help = true, after_help = FLAGS)]
pub struct Arguments {
    /// SiftGPU's, and --device, --device-memory or --force
    #[arg(value_name = "FLAGS", trailing_var_arg = true, allow_hyphen_values = true)]
    words: Vec<String>,
}

const FLAGS: &str = "Flags:
  -i FILE...  -il LIST   The images
  -o FILE                The output of one image [default: NAME.sift beside each]
  -b  -sd  -loweo        Binary output; no descriptors; the first pixel's centre at 0, not 0.5
  -fo N  -no N  -d N     The first octave (0); the maximum number of octaves; layers in each (3)
  -t X  -e X             The minimum contrast (0.02 / layers); the maximum ratio of curvatures (10)
  -m [N]  -ofix          The maximum number of orientations of a point (2); give all the angle 0
  -maxd N  -tc N         The longest side of an octave (3200); the maximum number of features
  -cuda [N]  -glsl       A CUDA device; wgpu [default: the fastest]
  -v N                   0 for silence
  --force                Replace an output that is not a feature file";

pub fn run(Arguments { mut words }: Arguments) -> Result<()> {
    let mut device = DeviceArguments::take_from(&mut words)?;
    let force = words.extract_if(.., |word| word == "--force").count() > 0;
    let flags = Flags::parse(words.iter().map(String::as_str)).map_err(usage)?;
    let files = feature_files(&flags, force)?;
    let is_quiet = flags.verbosity == 0;
    device.is_quiet = is_quiet;
    let device = device.or(vec![flags.device]);
    let mut failures = 0;
    let mut printed = Ok(());
    let on_file = |file: &FeatureFile, count| match count {
        Ok(count) if !is_quiet && printed.is_ok() => {
            printed = result(format_args!("{count} features in {}", file.output.display()))
        }
        Ok(_) => {}
        Err(error) => {
            warn(error);
            failures += 1;
        }
    };
    // The lines of the files show the progress.
    watch_with(
        Progress::without_bar(),
        "the files so far are kept",
        || device.open_all(),
        |runtime| write_feature_files(&files, &flags, runtime, on_file),
    )?;
    ensure!(failures == 0, "{failures} of {} image(s) got no features", files.len());
    printed
}
