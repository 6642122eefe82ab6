use std::path::PathBuf;

use anyhow::Result;
use clap::{ArgGroup, Args};
use samesight::registration::{Alignment, PairFit};
use samesight_jobs::{Reference, RegisterOptions, Registered, register_views};
use serde_json::{Value, json};

use crate::arguments::{DeviceArguments, Numbers, usage};
use crate::console::{result, warn};

#[derive(Args)]
#[command(group(ArgGroup::new("earlier").args(["to", "into"])))]
pub struct Arguments {
    /// A folder of NAME.jpg and NAME.depth.png, a TUM sequence, or a STRANDS room.xml
    input: PathBuf,
    /// The folder for cameras.txt, trajectory.txt, sparse, cloud.ply, above.png and report.json
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// Also find the one transform to this earlier visit, and give the poses in its world
    #[arg(long, value_name = "OTHER")]
    to: Option<PathBuf>,
    /// Place each view in this earlier visit
    #[arg(long, value_name = "OTHER")]
    into: Option<PathBuf>,
    /// The earlier visit's poses [default: its own cameras.txt or registered poses, or else it is registered]
    #[arg(long, value_name = "cameras.txt", requires = "earlier")]
    other_poses: Option<PathBuf>,
    /// Odometry to start from, as a TUM trajectory
    #[arg(long, value_name = "FILE")]
    poses: Option<PathBuf>,
    /// The side in metres of the cubes that thin the cloud
    #[arg(long, value_name = "M", default_value_t = RegisterOptions::default().voxel)]
    voxel: f64,
    /// The most features of a view; 0 for all
    #[arg(long, value_name = "N", default_value_t = 1500)]
    max_features: usize,
    /// The fewest matches that join two views
    #[arg(long, value_name = "N", default_value_t = RegisterOptions::default().registration.min_inliers)]
    min_inliers: usize,
    /// Try all pairs if there are at most this many, and else choose about nine for each view
    #[arg(long, value_name = "N", default_value_t = RegisterOptions::default().registration.max_pairs)]
    max_pairs: usize,
    /// Use the features alone
    #[arg(long)]
    no_dense: bool,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    /// fx,fy,cx,cy [default: from room.xml, cameras.txt or a TUM sequence's name]
    #[arg(long, value_name = "LIST", help_heading = "Sensor")]
    intrinsics: Option<Numbers>,
    /// OpenCV's k1,k2,p1,p2[,k3[,k4,k5,k6]]
    #[arg(long, value_name = "LIST", allow_hyphen_values = true, help_heading = "Sensor")]
    distortion: Option<Numbers>,
    /// The steps of a depth image in a metre [default: 1000, or 5000 in a TUM sequence]
    #[arg(long, value_name = "N", help_heading = "Sensor")]
    depth_scale: Option<f64>,
    /// Ignore depths beyond this many metres
    #[arg(long, value_name = "M", default_value_t = RegisterOptions::default().max_depth, help_heading = "Sensor")]
    max_depth: f64,
    #[command(flatten)]
    device: DeviceArguments,
}

impl Arguments {
    fn options(&self) -> Result<RegisterOptions> {
        let mut options = RegisterOptions::default();
        options.reference = self
            .to
            .clone()
            .map(Reference::Visit)
            .or(self.into.clone().map(Reference::Observation))
            .unwrap_or_default();
        options.reference_poses = self.other_poses.clone();
        options.odometry = self.poses.clone();
        options.intrinsics = self
            .intrinsics
            .as_ref()
            .map(|numbers| numbers.exactly("--intrinsics", "fx,fy,cx,cy"))
            .transpose()?;
        options.distortion = self.distortion.as_deref().unwrap_or_default().to_vec();
        options.depth_scale = self.depth_scale;
        options.max_depth = self.max_depth;
        options.voxel = self.voxel;
        let registration = &mut options.registration;
        registration.min_inliers = self.min_inliers;
        registration.max_pairs = self.max_pairs;
        registration.dense = !self.no_dense;
        registration.features.max_features = Some(self.max_features).filter(|&most| most > 0);
        options.check().map(|()| options).map_err(usage)
    }
}

pub fn run(arguments: Arguments) -> Result<()> {
    let registered = register_views(&arguments.input, &arguments.output, &arguments.options()?, || {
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
