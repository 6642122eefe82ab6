use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use samesight_jobs::{DepthOptions, Estimated, MapFormat, Outputs, ViewDepth, estimate_depth};
use serde_json::{Value, json};

use crate::arguments::{DeviceArguments, Flags, usage};
use crate::console::{note, result, warn};

#[derive(Args)]
pub struct Arguments {
    /// A folder with cameras.txt, a COLMAP sparse model, a TUM sequence, or OpenDTAM's scene_NNN.png and .txt
    input: PathBuf,
    /// One reference's FILE.pfm, FILE.png or COLMAP's FILE.bin; or else a folder for all maps and cloud.ply
    #[arg(short, long, value_name = "FILE|DIR")]
    output: PathBuf,
    /// Beside one file of depth, a colour picture of it
    #[arg(long, value_name = "FILE.png")]
    preview: Option<PathBuf>,
    /// Beside one file of depth, its confidence
    #[arg(long, value_name = "FILE.png")]
    confidence: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: Flags<DepthOptions>,
    #[command(flatten)]
    device: DeviceArguments,
}

impl Arguments {
    fn options(&self) -> Result<(Outputs, DepthOptions)> {
        let mut options = self.flags.options()?;
        let depth = self.output.clone();
        let confidence = self.confidence.clone();
        let preview = self.preview.clone();
        let extras: Vec<_> = confidence.iter().chain(&preview).collect();
        let Some(format) = MapFormat::of(&depth) else {
            let is_other_file = ["ply", "jpg", "jpeg", "tif", "tiff", "exr", "npy", "npz"]
                .iter()
                .any(|name| depth.extension().is_some_and(|own| own.eq_ignore_ascii_case(name)));
            ensure!(
                !is_other_file,
                usage("a depth map is a .pfm, .png or .bin file; a folder gets all maps and cloud.ply")
            );
            ensure!(
                extras.is_empty(),
                usage(
                    "a folder always gets previews and confidence; --preview and --confidence go with one file"
                )
            );
            return Ok((Outputs::Folder(depth), options));
        };
        ensure!(
            options.references.len() == 1,
            usage("one file takes one --reference; for several, or for all, name a folder")
        );
        ensure!(
            !self.flags.has("format") || options.maps.format == format,
            usage("--format is not that of the output's extension")
        );
        ensure!(
            extras.iter().all(|extra| MapFormat::of(extra) == Some(MapFormat::Png)),
            usage("--preview and --confidence are .png files")
        );
        let place = |file: &PathBuf| {
            std::path::absolute(file).ok().map(|file| {
                (
                    file.parent().and_then(|folder| folder.canonicalize().ok()).unwrap_or(file.clone()),
                    file.file_name().map(|name| name.to_owned()),
                )
            })
        };
        let places: BTreeSet<_> = extras.iter().copied().chain([&depth]).map(place).collect();
        ensure!(places.len() == 1 + extras.len(), usage("two outputs have one name"));
        options.maps.format = format;
        Ok((Outputs::Files { depth, confidence, preview }, options))
    }
}

pub fn run(arguments: Arguments) -> Result<()> {
    let (outputs, options) = arguments.options()?;
    let mut done = 0;
    let progress = |ViewDepth { name, volume, neighbours, warnings, .. }: &ViewDepth, count: usize| {
        done += 1;
        match volume {
            Ok(volume) => {
                let [near, far] = [volume.range.near(), volume.range.far()].map(three_digits);
                let layers = volume.layers;
                note(format_args!(
                    "{done}/{count} {name}: {layers} layers from {near} to {far}, {} neighbour(s)",
                    neighbours.len()
                ));
            }
            Err(reason) => warn(format_args!("{name} has NO DEPTH: {reason}")),
        }
        warnings.iter().for_each(|warning| warn(format_args!("{name}: {warning}")));
    };
    let Estimated { views, points, warnings, .. } =
        estimate_depth(&arguments.input, &outputs, &options, || arguments.device.open(), progress)?;
    warnings.iter().for_each(warn);
    let maps = views.iter().filter(|view| view.volume.is_ok()).count();
    ensure!(maps > 0, "{}: no depth map could be made", arguments.input.display());
    if arguments.json {
        return result(
            json!({ "maps": maps, "points": points, "views": views.iter().map(report).collect::<Value>() }),
        );
    }
    result(format_args!("Maps:   {maps} of {}, in {}", views.len(), arguments.output.display()))?;
    points.map_or(Ok(()), |points| result(format_args!("Cloud:  {points} points")))
}

fn three_digits(value: f64) -> String {
    format!("{value:.*}", (2.0 - value.log10().floor()).clamp(0.0, 30.0) as usize)
}

fn report(ViewDepth { name, volume, neighbours, warnings, .. }: &ViewDepth) -> Value {
    match volume {
        Ok(volume) => {
            let range = [volume.range.near(), volume.range.far()];
            json!({ "name": name, "depth_range": range, "layers": volume.layers, "neighbours": neighbours, "warnings": warnings })
        }
        Err(reason) => json!({ "name": name, "no_depth": reason.to_string() }),
    }
}
