use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use samesight::geometry::linear::median;
use samesight_jobs::{RegisterOptions, RegisterResult, VisitAlignment, register_views};
use serde_json::json;

use crate::arguments::{DeviceArguments, Flags};
use crate::console::{result, warn};
use crate::interruption::watch;

#[derive(Args)]
pub struct Arguments {
    /// A folder of NAME.jpg and NAME.depth.png, a TUM sequence, or a STRANDS room.xml
    input: PathBuf,
    /// The folder for cameras.txt, trajectory.txt, sparse, cloud.ply, above.png, report.json and maps.json
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: Flags<RegisterOptions>,
    #[command(flatten)]
    device: DeviceArguments,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let options = arguments.flags.options()?;
    let kept = "an earlier result is as it was, and the same command starts again";
    let open = || Ok(vec![arguments.device.open()?]);
    let done =
        watch(kept, open, |runtime| register_views(&arguments.input, &arguments.output, &options, runtime))?;
    let RegisterResult { registered, points, views, pairs, alignment, .. } = &done;
    for view in views {
        if let Some(reason) = &view.not_registered {
            warn(format_args!("{} is NOT PLACED: {reason}", view.name));
        }
    }
    if arguments.json {
        return result(json!(done));
    }
    let inliers: usize = pairs.iter().map(|pair| pair.inliers).sum();
    let mut residuals: Vec<_> = pairs.iter().filter_map(|pair| pair.residual).collect();
    let residual = median(&mut residuals)
        .map_or(String::new(), |metres| format!(", typically {:.1} mm apart", 1000.0 * metres));
    result(format_args!("Views:  {registered} of {} placed", views.len()))?;
    result(format_args!("Pairs:  {} with {inliers} inliers{residual}; report.json has each", pairs.len()))?;
    result(format_args!("Cloud:  {points} points, in {}", arguments.output.display()))?;
    if let Some(VisitAlignment { other_from_own, covariance, inliers, .. }) = alignment {
        let deviation = 1000.0 * (0..3).map(|axis| covariance[axis][axis]).sum::<f64>().sqrt();
        result(format_args!("To the other visit's world, from {inliers} inliers, ±{deviation:.2} mm:"))?;
        for [a, b, c, d] in other_from_own {
            result(format_args!("  {a:10.6} {b:10.6} {c:10.6} {d:12.6}"))?;
        }
    }
    Ok(())
}
