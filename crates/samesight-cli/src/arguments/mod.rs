//! The flags that commands share.

mod device;
mod flags;
mod numbers;
mod usage;

use std::path::{Path, PathBuf};

pub use device::DeviceArguments;
pub use flags::Flags;
pub use numbers::{Numbers, size};
use samesight_jobs::JobOptions;
pub use usage::usage;

/// An option out of range is bad usage.
pub fn checked(options: JobOptions) -> anyhow::Result<JobOptions> {
    options.check().map(|()| options).map_err(usage)
}

/// A slip of the keyboard must not cost a photo.
pub fn refuse_overwriting<'a>(
    output: &Path,
    inputs: impl IntoIterator<Item = &'a PathBuf>,
) -> anyhow::Result<()> {
    let target = output.canonicalize().ok();
    let is_input = target.is_some() && inputs.into_iter().any(|input| input.canonicalize().ok() == target);
    anyhow::ensure!(!is_input, "{} is an input, so it cannot be the output too", output.display());
    Ok(())
}
