//! Rough poses for the views, from a trajectory.

use std::path::Path;

use samesight_io::tum::{Stamped, read_trajectory};

use super::views::Dataset;
use crate::error::{Error, Result};
use crate::runtime::Runtime;

/// A view takes no pose of a trajectory that is more than this many seconds off.
pub(super) const MAX_POSE_LAG: f64 = 0.1;

impl Dataset {
    /// Pairs a TUM trajectory with the views: by time where the times meet, and else line by line.
    pub fn take_odometry(&mut self, path: &Path, runtime: &Runtime) -> Result<()> {
        let listed = read_trajectory(path)?;
        let mut sorted = listed.clone();
        sorted.sort_by(|a, b| a.time.total_cmp(&b.time));
        let mut poses: Vec<_> =
            self.views.iter().map(|view| nearest(&sorted, view.time?.seconds())).collect();
        let missing = poses.iter().filter(|pose| pose.is_none()).count();
        let views = poses.len();
        if missing > 0 && listed.len() == views {
            poses = listed.iter().map(Some).collect();
        } else if missing == views {
            let cause = format!(
                "its {} pose(s) are not one for each of the {views} views, and their times are not the views'",
                listed.len()
            );
            return Err(Error::unsuitable(path, cause));
        } else if missing > 0 {
            self.warnings
                .push(format!("{}: {missing} view(s) have no pose within {MAX_POSE_LAG} s", path.display()));
        }
        for (view, pose) in self.views.iter_mut().zip(poses) {
            view.odometry = pose.map(|pose| pose.world_from_camera);
        }
        self.other_files.push(path.into());
        self.tell_warnings(runtime);
        Ok(())
    }
}

fn nearest(sorted: &[Stamped], time: f64) -> Option<&Stamped> {
    let lag = |pose: &Stamped| (pose.time - time).abs();
    let next = sorted.partition_point(|pose| pose.time < time);
    let around = sorted[next.saturating_sub(1)..].iter().take(2);
    around.min_by(|a, b| lag(a).total_cmp(&lag(b))).filter(|pose| lag(pose) <= MAX_POSE_LAG)
}
