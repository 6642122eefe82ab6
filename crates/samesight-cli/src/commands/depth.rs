use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Args;
use samesight_jobs::{DepthOptions, DepthResult, MapFormat, Outputs, estimate_depth};

use crate::arguments::{DeviceArguments, Flags, usage};
use crate::console::result;
use crate::interruption::{RESUMABLE, watch};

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

/// The file's path with the links among its folders followed. The file need not exist.
fn resolved(file: &Path) -> Option<PathBuf> {
    let file = std::path::absolute(file).ok()?;
    let folder = file.parent()?;
    Some(folder.canonicalize().unwrap_or(folder.into()).join(file.file_name()?))
}

impl Arguments {
    fn options(&self) -> Result<(Outputs, DepthOptions)> {
        let mut options = self.flags.options()?;
        let depth = self.output.clone();
        let confidence = self.confidence.clone();
        let preview = self.preview.clone();
        let extras: Vec<_> = confidence.iter().chain(&preview).collect();
        let Some(format) = MapFormat::from_path(&depth) else {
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
            extras.iter().all(|extra| MapFormat::from_path(extra) == Some(MapFormat::Png)),
            usage("--preview and --confidence are .png files")
        );
        let distinct: BTreeSet<_> =
            extras.iter().copied().chain([&depth]).map(|file| resolved(file)).collect();
        ensure!(distinct.len() == 1 + extras.len(), usage("two outputs have one name"));
        options.maps.format = format;
        Ok((Outputs::Files { depth, confidence, preview }, options))
    }
}

pub fn run(arguments: Arguments) -> Result<()> {
    let (outputs, options) = arguments.options()?;
    let kept = match outputs {
        Outputs::Folder(_) => RESUMABLE,
        _ => "no file was written",
    };
    let open = || arguments.device.open_all();
    let done = watch(kept, open, |runtime| estimate_depth(&arguments.input, &outputs, &options, runtime))?;
    print_result(&done, &arguments.output, arguments.json)
}

pub fn print_result(done: &DepthResult, output: &Path, is_json: bool) -> Result<()> {
    if is_json {
        return result(done.to_json());
    }
    result(format_args!("Maps:   {} of {}, in {}", done.maps, done.views.len(), output.display()))?;
    done.points.map_or(Ok(()), |points| result(format_args!("Cloud:  {points} points")))
}
