use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use clap::Args;
use samesight_io::siftgpu::{Flags, read_image_list};
use samesight_jobs::siftgpu::SiftGpu;

use crate::arguments::{DeviceArguments, refuse_overwriting, usage};
use crate::console::{result, warn};

#[derive(Args)]
#[command(arg_required_else_help = true, after_help = FLAGS)]
pub struct Arguments {
    /// SiftGPU's, and --device or --device-memory
    #[arg(value_name = "FLAGS", trailing_var_arg = true, allow_hyphen_values = true)]
    words: Vec<String>,
}

const FLAGS: &str = "Flags:
  -i FILE...  -il LIST   The images
  -o FILE                The output of one image [default: NAME.sift beside each]
  -b  -sd  -loweo        Binary output; no descriptors; the first pixel's centre at 0, not 0.5
  -fo N  -no N  -d N     The first octave (0); the most octaves; layers in each (3)
  -t X  -e X             The least contrast (0.02 / layers); the greatest ratio of curvatures (10)
  -m [N]  -ofix          The most orientations of a point (2); give all the angle 0
  -maxd N  -tc N         The longest side of an octave (3200); the most features
  -cuda [N]  -glsl       A CUDA device; wgpu [default: the fastest]
  -v N                   0 for silence";

fn files(flags: &Flags) -> Result<Vec<[PathBuf; 2]>> {
    let listed = flags.image_list.as_ref().map(read_image_list).transpose()?;
    let images: Vec<_> = flags.images.iter().chain(listed.iter().flatten()).collect();
    ensure!(!images.is_empty(), usage("name the images with -i or -il"));
    ensure!(
        images.len() == 1 || flags.output.is_none(),
        usage("-o is for one image; without it, each gets NAME.sift")
    );
    let mut files = Vec::new();
    let mut sources = HashMap::new();
    for image in images {
        let output = flags.output.clone().unwrap_or_else(|| image.with_extension("sift"));
        refuse_overwriting(&output, flags.image_list.iter().chain([image]))?;
        match sources.insert(output.clone(), image) {
            Some(other) if other != image => {
                bail!(
                    "{} and {} would both have their features in {}",
                    other.display(),
                    image.display(),
                    output.display()
                )
            }
            Some(_) => {}
            None => files.push([image.clone(), output]),
        }
    }
    Ok(files)
}

pub fn run(Arguments { mut words }: Arguments) -> Result<()> {
    let mut device = DeviceArguments::take_from(&mut words)?;
    let flags = Flags::parse(words.iter().map(String::as_str)).map_err(usage)?;
    let files = files(&flags)?;
    let is_quiet = flags.verbosity == 0;
    device.is_quiet = is_quiet;
    let device = device.or(vec![flags.device]).open()?;
    let mut failures = 0;
    let mut printed = Ok(());
    SiftGpu::new(&device, flags).write_files(&files, |[_, output], count| match count {
        Ok(count) if !is_quiet && printed.is_ok() => {
            printed = result(format_args!("{count} features in {}", output.display()))
        }
        Ok(_) => {}
        Err(error) => {
            warn(error);
            failures += 1;
        }
    });
    ensure!(failures == 0, "{failures} of {} image(s) got no features", files.len());
    printed
}
