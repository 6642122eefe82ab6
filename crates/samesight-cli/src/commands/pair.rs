use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use samesight::geometry::{PairKind, TwoViewGeometry};
use samesight_io::photo::write_drawing;
use samesight_jobs::options::PairOptions;
use samesight_jobs::store::OutputKind;
use samesight_jobs::{PhotoPair, draw_pair, match_pair};
use serde_json::json;

use crate::arguments::{DeviceArguments, Flags};
use crate::console::{note_reduction, result};
use crate::fail_over::with_fail_over;

#[derive(Args)]
pub struct Arguments {
    /// The first image
    a: PathBuf,
    /// The second image
    b: PathBuf,
    /// Draw both images with their matches
    #[arg(long, value_name = "FILE.png")]
    draw: Option<PathBuf>,
    /// Replace an output that samesight did not write, or that has been changed
    #[arg(long)]
    force: bool,
    /// Print the model and every match as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: Flags<PairOptions>,
    #[command(flatten)]
    device: DeviceArguments,
}

pub fn run(Arguments { a, b, draw, force, json, flags, device }: Arguments) -> Result<()> {
    let options = flags.options()?;
    if let Some(path) = &draw {
        let weights = flags.paths();
        let inputs: Vec<_> = [&a, &b].into_iter().chain(&weights).map(PathBuf::as_path).collect();
        OutputKind::Image.check(path, &inputs, force)?;
    }
    let pair = with_fail_over(device.open()?, |device| match_pair([&a, &b], &options, device))?;
    for (path, reduced) in [a, b].iter().zip(pair.reduced) {
        note_reduction(path, reduced);
    }
    if let Some(path) = draw {
        write_drawing(path, draw_pair(&pair).view())?;
    }
    if json { print_json(&pair) } else { print_text(&pair) }
}

fn kind_name(geometry: &TwoViewGeometry) -> &'static str {
    match geometry.kind {
        PairKind::Calibrated => "calibrated",
        PairKind::Uncalibrated => "uncalibrated",
        PairKind::PlanarOrPanoramic => "planar or panoramic",
        PairKind::Watermark => "watermark",
        _ => "other",
    }
}

fn print_json(PhotoPair { features, verified, .. }: &PhotoPair) -> Result<()> {
    let ends = |indices: &[u32; 2]| {
        let [a, b] = [0, 1].map(|side| features[side].keypoints()[indices[side] as usize]);
        [a.x, a.y, b.x, b.y]
    };
    let geometry = verified.geometry.as_ref().ok();
    result(json!({
        "features": features.each_ref().map(|features| features.len()),
        "matches": verified.matches.iter().map(ends).collect::<Vec<_>>(),
        "inliers": geometry.map_or(&[][..], |geometry| &geometry.inliers),
        "model": geometry.map(kind_name),
        "reason": verified.geometry.as_ref().err().map(ToString::to_string),
        "fundamental": geometry.and_then(|geometry| geometry.fundamental),
        "essential": geometry.and_then(|geometry| geometry.essential),
        "homography": geometry.and_then(|geometry| geometry.homography),
    }))
}

fn print_text(PhotoPair { features: [a, b], verified, .. }: &PhotoPair) -> Result<()> {
    result(format_args!("Features: {} and {}\nMatches:  {}", a.len(), b.len(), verified.matches.len()))?;
    let geometry = match &verified.geometry {
        Ok(geometry) => geometry,
        Err(reason) => return result(format_args!("Model:    none, as {reason}")),
    };
    result(format_args!("Model:    {}, with {} inliers", kind_name(geometry), geometry.inliers.len()))?;
    let (name, matrix) = match geometry.kind {
        PairKind::Calibrated => ("Essential matrix", geometry.essential),
        PairKind::Uncalibrated => ("Fundamental matrix", geometry.fundamental),
        _ => ("Homography", geometry.homography),
    };
    if let Some(matrix) = matrix {
        result(format_args!("{name}, from the first image to the second:"))?;
        matrix.iter().try_for_each(|[x, y, z]| result(format_args!("  {x:16.8e} {y:16.8e} {z:16.8e}")))?;
    }
    Ok(())
}
