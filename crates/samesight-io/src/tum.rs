//! The TUM RGB-D benchmark's trajectories and sequences.

use std::io::Write;
use std::path::Path;

use samesight_geometry::Pose;
use samesight_geometry::linear::times;

use crate::{Result, Timestamp, atomic, table};

/// The steps of a depth image in a metre.
pub const DEPTH_SCALE: f64 = 5000.0;
/// Colour and depth are one frame if they are at most this many seconds apart.
const MAX_LAG: f64 = 0.02;

/// A pose at a time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stamped<Time = f64> {
    /// In seconds, or as an exact [`Timestamp`].
    pub time: Time,
    /// In metres.
    pub world_from_camera: Pose,
}

/// Reads lines of `time tx ty tz qx qy qz qw`, in the file's order.
pub fn read_trajectory(path: impl AsRef<Path>) -> Result<Vec<Stamped>> {
    const FIELDS: &str = "`time tx ty tz qx qy qz qw`";
    table::read(path.as_ref(), |row| match row.last_numbers(FIELDS)? {
        ([time, tx, ty, tz, x, y, z, w], "") => Ok(Stamped {
            time,
            world_from_camera: Pose::from_quaternion([x, y, z, w], [tx, ty, tz])
                .map_err(|cause| cause.to_string())?,
        }),
        _ => Err(format!("it has more fields than {FIELDS}; decimals take a point")),
    })
}

/// Writes what [`read_trajectory`] reads.
pub fn write_trajectory(
    path: impl AsRef<Path>,
    poses: &[Stamped<impl Into<Timestamp> + Copy>],
) -> Result<()> {
    atomic::write(path, |file| {
        writeln!(file, "# timestamp tx ty tz qx qy qz qw")?;
        for &Stamped { time, world_from_camera } in poses {
            let time: Timestamp = time.into();
            let [tx, ty, tz] = world_from_camera.translation();
            let [x, y, z, w] = world_from_camera.quaternion();
            writeln!(file, "{time} {tx:.9} {ty:.9} {tz:.9} {x:.9} {y:.9} {z:.9} {w:.9}")?;
        }
        Ok(())
    })
}

/// A colour image of a sequence. The names are relative to its folder.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Association {
    /// In seconds.
    pub time: f64,
    /// The colour image.
    pub colour: String,
    /// The depth image that belongs to it, if any does.
    pub depth: Option<String>,
}

/// Reads the times and names of `rgb.txt` or `depth.txt`, in the order of time.
pub fn read_listing(path: impl AsRef<Path>) -> Result<Vec<(f64, String)>> {
    Ok(read_exact_listing(path)?.into_iter().map(|(time, name)| (time.seconds(), name)).collect())
}

/// The same, with the times to the nanosecond.
pub fn read_exact_listing(path: impl AsRef<Path>) -> Result<Vec<(Timestamp, String)>> {
    let mut listing =
        table::read(path.as_ref(), |row| match row.first_time("a time and a file's name")? {
            (_, "") => Err("it does not have a time and a file's name".into()),
            (time, name) => Ok((time, name.replace('\\', "/"))),
        })?;
    listing.sort();
    listing.dedup();
    Ok(listing)
}

/// Pairs the lists `rgb.txt` and `depth.txt` one to one, the nearest in time first.
pub fn read_sequence(
    colour_list: impl AsRef<Path>,
    depth_list: impl AsRef<Path>,
) -> Result<Vec<Association>> {
    let colours = read_listing(colour_list)?;
    let depths = read_listing(depth_list)?;
    let mut candidates = Vec::new();
    for (colour, &(time, _)) in colours.iter().enumerate() {
        let next = depths.partition_point(|&(depth_time, _)| depth_time < time);
        for (depth, (depth_time, _)) in depths.iter().enumerate().take(next + 2).skip(next.saturating_sub(2))
        {
            candidates.push(((depth_time - time).abs(), colour, depth));
        }
    }
    candidates.retain(|&(lag, ..)| lag <= MAX_LAG);
    candidates.sort_by(|(a, ..), (b, ..)| a.total_cmp(b));
    let mut frames: Vec<_> =
        colours.into_iter().map(|(time, colour)| Association { time, colour, depth: None }).collect();
    let mut unused: Vec<_> = depths.into_iter().map(|(_, name)| Some(name)).collect();
    for (_, colour, depth) in candidates {
        if frames[colour].depth.is_none() {
            frames[colour].depth = unused[depth].take();
        }
    }
    Ok(frames)
}

/// The pose at `time`, between two of a trajectory in the order of time, if neither is more than `max_lag` seconds off.
pub fn pose_at(trajectory: &[Stamped], time: f64, max_lag: f64) -> Option<Pose> {
    let next = trajectory.partition_point(|pose| pose.time < time);
    let near = |index: usize| trajectory.get(index).filter(|pose| (pose.time - time).abs() <= max_lag);
    let (before, after) = match (next.checked_sub(1).and_then(near), near(next)) {
        (Some(before), Some(after)) => (before, after),
        // Times are often rounded.
        (before, after) => {
            return before
                .or(after)
                .filter(|pose| (pose.time - time).abs() < 1e-3)
                .map(|pose| pose.world_from_camera);
        }
    };
    let fraction = (time - before.time) / (after.time - before.time);
    let motion = before.world_from_camera.inverse() * after.world_from_camera;
    let turn = times(motion.rotation_vector(), fraction);
    Some(before.world_from_camera * Pose::from_rotation_vector(turn, times(motion.translation, fraction)))
}

fn camera_of(name: &str) -> Option<usize> {
    (0..3).find(|index| name.to_ascii_lowercase().contains(&format!("freiburg{}", index + 1)))
}

/// The published `fx fy cx cy` of the camera that a sequence's name mentions.
pub fn intrinsics_of(name: &str) -> Option<[f64; 4]> {
    let cameras = [[517.3, 516.5, 318.6, 255.3], [520.9, 521.0, 325.1, 249.7], [535.4, 539.2, 320.1, 247.6]];
    camera_of(name).map(|index| cameras[index])
}

/// Its `k1 k2 p1 p2 k3`, unless its images are undistorted.
pub fn distortion_of(name: &str) -> Option<[f64; 5]> {
    let lenses = [[0.2624, -0.9531, -0.0054, 0.0026, 1.1633], [0.2312, -0.7849, -0.0033, -0.0001, 0.9172]];
    lenses.get(camera_of(name)?).copied()
}
