//! The poses that a job has found for a dataset, as a trajectory, a `cameras.txt`, a sparse model and a report.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use samesight::geometry::{
    Camera, CameraId, Observation, Point3, PointId, Pose, Reconstruction, View, ViewId,
};
use samesight_io::cameras::write_cameras;
use samesight_io::colmap::{ModelFormat, write_model_without_rigs};
use samesight_io::tum::{Stamped, write_trajectory};
use samesight_io::{Timestamp, atomic};
use serde::Serialize;
use serde_json::json;

use crate::dataset::Dataset;
use crate::error::{Error, Result};
use crate::report::remove_folders;
use crate::store::OutputFolder;

const TRAJECTORY: &str = "trajectory.txt";
const CAMERAS: &str = "cameras.txt";
pub(crate) const CLOUD: &str = "cloud.ply";
pub(crate) const REPORT: &str = "report.json";

/// What `track` and `register` both put into their folders.
///
/// The last two are not written. They are listed because any that were there would contradict the new poses.
pub(crate) const POSE_FILES: [&str; 9] = [
    CLOUD,
    REPORT,
    TRAJECTORY,
    CAMERAS,
    "sparse/cameras.bin",
    "sparse/images.bin",
    "sparse/points3D.bin",
    "sparse/rigs.bin",
    "sparse/frames.bin",
];

/// Those of the poses and the model, for a subfolder.
pub(crate) fn pose_file_names(folder: &str) -> Vec<String> {
    let names = POSE_FILES.into_iter().filter(|name| ![CLOUD, REPORT].contains(name));
    names.map(|name| format!("{folder}/{name}")).collect()
}

/// Without `force`, refuses a folder whose `sparse` holds another program's model, which ours would hide.
pub(crate) fn refuse_other_model(output: &OutputFolder, force: bool) -> Result<()> {
    let path = output.path("sparse");
    let is_filled = path.read_dir().is_ok_and(|mut entries| entries.next().is_some());
    if is_filled && !force && !output.was_ours("sparse/images.bin") {
        return Err(Error::ForeignFile { path, cause: "another program wrote it" });
    }
    Ok(())
}

struct Registered {
    id: ViewId,
    camera: CameraId,
    camera_from_world: Pose,
    keypoints: Vec<[f64; 2]>,
}

/// Its model refers to the images as they are on disk, with their distortion. Ids count from 1 in the order of adding.
#[derive(Default)]
pub(crate) struct PoseFiles {
    cameras: Vec<Camera>,
    /// By their index in the dataset.
    views: BTreeMap<usize, Registered>,
    points: Vec<Point3>,
}

impl PoseFiles {
    /// Views with equal cameras share one.
    pub fn add_view(&mut self, view: usize, camera: &Camera, camera_from_world: Pose) {
        let index = self.cameras.iter().rposition(|known| known == camera).unwrap_or_else(|| {
            self.cameras.push(camera.clone());
            self.cameras.len() - 1
        });
        let id = ViewId(self.views.len() as u32 + 1);
        let camera = CameraId(index as u32 + 1);
        self.views.insert(view, Registered { id, camera, camera_from_world, keypoints: Vec::new() });
    }

    /// Each of `rays` is a view and the point's normalised coordinates in it, which become a keypoint of that view.
    pub fn add_point(
        &mut self,
        position: [f64; 3],
        colour: [u8; 3],
        rays: impl IntoIterator<Item = (usize, [f64; 2])>,
    ) {
        let mut track = Vec::new();
        for (view, ray) in rays {
            let Some(view) = self.views.get_mut(&view) else { continue };
            track.push(Observation { view: view.id, keypoint: view.keypoints.len() as u32 });
            view.keypoints.push(self.cameras[view.camera.0 as usize - 1].project(ray));
        }
        self.points.push(Point3 { position, colour, track });
    }

    /// Stages the trajectory, `cameras.txt` and the model. Unless all views have times, the trajectory has their indices.
    pub fn stage(self, dataset: &Dataset, output: &OutputFolder) -> Result<()> {
        let dataset_times = dataset.times();
        let mut times = BTreeMap::new();
        let mut model = Reconstruction::default();
        for (id, camera) in (1..).zip(self.cameras) {
            model.add_camera(CameraId(id), camera)?;
        }
        for (index, Registered { id, camera, camera_from_world, keypoints }) in self.views {
            times.insert(id, dataset_times[index]);
            let view = View::new(&dataset.views[index].name, camera, keypoints);
            model.add_view(id, view.with_pose(camera_from_world))?;
        }
        for (id, point) in (1..).zip(self.points) {
            model.add_point(PointId(id), point)?;
        }
        stage_poses(output, "", &model, |id| times[&id])?;
        stage_model(output, "", &model)
    }
}

/// Stages the trajectory and `cameras.txt` of the registered views, in a subfolder or with `""` in none.
pub(crate) fn stage_poses(
    output: &OutputFolder,
    folder: &str,
    model: &Reconstruction,
    time_of: impl Fn(ViewId) -> Timestamp,
) -> Result<()> {
    let stamped = |(&id, view): (&ViewId, &View)| {
        Some(Stamped { time: time_of(id), world_from_camera: view.camera_from_world?.inverse() })
    };
    let trajectory: Vec<_> = model.views().iter().filter_map(stamped).collect();
    write_trajectory(staged_in(output, folder, TRAJECTORY)?, &trajectory)?;
    Ok(write_cameras(staged_in(output, folder, CAMERAS)?, model)?)
}

/// The same for the sparse model.
pub(crate) fn stage_model(output: &OutputFolder, folder: &str, model: &Reconstruction) -> Result<()> {
    Ok(write_model_without_rigs(staged_in(output, folder, "sparse")?, model, ModelFormat::Binary)?)
}

fn staged_in(output: &OutputFolder, folder: &str, name: &str) -> Result<PathBuf> {
    output.staged(&Path::new(folder).join(name).to_string_lossy())
}

pub(crate) fn stage_report(output: &OutputFolder, report: &impl Serialize) -> Result<()> {
    // By way of a value, whose keys are sorted as in all our JSON.
    let mut report = json!(report);
    remove_folders(&mut report);
    Ok(atomic::write(output.staged(REPORT)?, |file| Ok(serde_json::to_writer_pretty(file, &report)?))?)
}
