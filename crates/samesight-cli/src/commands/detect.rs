use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use samesight::Device;
use samesight_io::npz::write_features;
use samesight_jobs::options::ExtractorOptions;
use samesight_jobs::store::OutputKind;
use serde_json::{Map, Value, json};

use crate::arguments::{DeviceArguments, Flags};
use crate::console::{note_reduction, result};
use crate::fail_over::with_fail_over;

#[derive(Args)]
pub struct Arguments {
    /// The photo
    image: PathBuf,
    /// The archive, with the arrays `keypoints` (x, y, size, angle, response) and `descriptors`
    #[arg(short, long, value_name = "FILE.npz")]
    output: PathBuf,
    /// An image of the same size that is black where no feature is wanted
    #[arg(long, value_name = "FILE")]
    mask: Option<PathBuf>,
    /// Replace an output that samesight did not write, or that has been changed
    #[arg(long)]
    force: bool,
    /// Print the summary as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    features: Flags<ExtractorOptions>,
    #[command(flatten)]
    device: DeviceArguments,
}

pub fn run(
    Arguments { image: path, output, mask: mask_path, force, json, features, device }: Arguments,
) -> Result<()> {
    let options = features.options()?;
    let weights = features.paths();
    let inputs: Vec<_> =
        [&path].into_iter().chain(&mask_path).chain(&weights).map(PathBuf::as_path).collect();
    OutputKind::Features.check(&output, &inputs, force)?;
    let (opened, photo) = std::thread::scope(|scope| {
        let photo = scope.spawn(|| options.reader().grey(&path));
        (device.open().and_then(|device| Ok((options.extractor(&device)?, device))), photo.join())
    });
    let image = photo.unwrap_or_else(|panic| std::panic::resume_unwind(panic))?.image;
    let (extractor, device) = opened?;
    let mask = mask_path.as_ref().map(|path| options.reader().mask(path)).transpose()?;

    note_reduction(&path, extractor.reduced_size(image.width(), image.height()));
    let mut prepared = Some(extractor);
    let extract = |device: &Device| {
        let mut extractor = prepared.take().map_or_else(|| options.extractor(device), Ok)?;
        Ok(extractor.extract(image.view(), mask.as_ref().map(Into::into))?)
    };
    let found = with_fail_over(device, extract).with_context(|| match &mask_path {
        Some(mask) => format!("{} with the mask {}", path.display(), mask.display()),
        None => path.display().to_string(),
    })?;
    let settings: Map<_, _> =
        options.feature_settings().into_iter().map(|(name, value)| (name, value.into())).collect();
    write_features(&output, &found, &Value::from(settings).to_string())?;
    let kind = found.descriptors().kind();
    if json {
        result(json!({ "features": found.len(), "kind": kind.to_string() }))
    } else {
        result(format_args!("{} {kind} features in {}", found.len(), output.display()))
    }
}
