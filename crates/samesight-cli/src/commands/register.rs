use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use samesight::registration::{Alignment, PairFit};
use samesight_jobs::{RegisterOptions, Registered, register_views};
use serde_json::{Value, json};

use crate::arguments::{DeviceArguments, Flags};
use crate::console::{result, warn};

#[derive(Args)]
pub struct Arguments {
    /// A folder of NAME.jpg and NAME.depth.png, a TUM sequence, or a STRANDS room.xml
    input: PathBuf,
    /// The folder for cameras.txt, trajectory.txt, sparse, cloud.ply, above.png and report.json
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
    let registered =
        register_views(&arguments.input, &arguments.output, &arguments.flags.options()?, || {
            arguments.device.open()
        })?;
    let report = report(&registered);
    samesight_io::atomic::write(arguments.output.join("report.json"), |file| {
        Ok(serde_json::to_writer_pretty(file, &report)?)
    })?;
    let Registered { names, registration, alignment, points, warnings, .. } = &registered;
    warnings.iter().for_each(warn);
    for (name, reason) in
        names.iter().zip(&registration.poses).filter_map(|(name, pose)| Some((name, pose.as_ref().err()?)))
    {
        warn(format_args!("{name} is NOT PLACED: {reason}"));
    }
    if arguments.json {
        return result(report);
    }
    let inliers: usize = registration.pairs.iter().map(|pair| pair.inliers).sum();
    let mut residuals: Vec<_> = registration.pairs.iter().filter_map(|pair| pair.residual).collect();
    residuals.sort_by(f64::total_cmp);
    let residual = residuals
        .get(residuals.len() / 2)
        .map_or(String::new(), |metres| format!(", typically {:.1} mm apart", 1000.0 * metres));
    result(format_args!(
        "Views:  {} of {} placed",
        registration.poses.iter().flatten().count(),
        names.len()
    ))?;
    result(format_args!(
        "Pairs:  {} with {inliers} inliers{residual}; report.json has each",
        registration.pairs.len()
    ))?;
    result(format_args!("Cloud:  {points} points, in {}", arguments.output.display()))?;
    if let Some(Alignment { target_from_source, covariance, inliers, .. }) = alignment {
        let deviation = 1000.0 * (0..3).map(|axis| covariance[axis][axis]).sum::<f64>().sqrt();
        result(format_args!("To the other visit's world, from {inliers} inliers, ±{deviation:.2} mm:"))?;
        target_from_source
            .rows()
            .iter()
            .try_for_each(|[a, b, c, d]| result(format_args!("  {a:10.6} {b:10.6} {c:10.6} {d:12.6}")))?;
    }
    Ok(())
}

fn report(Registered { names, reference_names, registration, alignment, points, .. }: &Registered) -> Value {
    let pairs = |pairs: &[PairFit], own: Vec<&String>| -> Value {
        let names: Vec<_> = own.into_iter().chain(reference_names).collect();
        let entry = |pair: &PairFit| {
            json!({
                "views": pair.views.map(|view| names[view]),
                "matches": pair.matches,
                "inliers": pair.inliers,
                "residual": pair.residual,
                "overlap": pair.dense.map(|dense| dense.overlap),
                "depth_residual": pair.dense.map(|dense| dense.depth_residual),
                "intensity_residual": pair.dense.map(|dense| dense.intensity_residual),
            })
        };
        pairs.iter().map(entry).collect()
    };
    let posed = || names.iter().zip(&registration.poses);
    let views = posed().map(|(name, pose)| match pose {
        Ok(pose) => json!({ "name": name, "world_from_camera": pose.rows() }),
        Err(reason) => json!({ "name": name, "not_placed": reason.to_string() }),
    });
    let alignment = alignment.as_ref().map(|found| {
        json!({
            "other_from_own": found.target_from_source.rows(),
            "covariance": found.covariance,
            "inliers": found.inliers,
            "pairs": pairs(&found.pairs, posed().filter(|(_, pose)| pose.is_ok()).map(|(name, _)| name).collect()),
        })
    });
    json!({
        "placed": registration.poses.iter().flatten().count(),
        "points": points,
        "views": views.collect::<Value>(),
        "pairs": pairs(&registration.pairs, names.iter().collect()),
        "alignment": alignment,
    })
}
