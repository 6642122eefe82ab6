//! The files of a registration.

use samesight::geometry::Observation;
use samesight::registration::{Placed, Registration};
use samesight_io::photo::write_drawing;

use super::visit::Visit;
use super::{cloud, overhead};
use crate::depth_files::record::RECORD;
use crate::error::Result;
use crate::pose_files::{CLOUD, POSE_FILES, PoseFiles};
use crate::store::OutputFolder;

const PICTURE: &str = "above.png";

pub(super) fn file_names() -> impl Iterator<Item = String> {
    POSE_FILES.into_iter().chain([PICTURE, RECORD]).map(String::from)
}

/// Stages all but the report and the record of the maps, and returns the number of points in the cloud.
pub(super) fn stage_files(
    output: &OutputFolder,
    visit: &Visit,
    registration: &Registration,
    earlier: &[Placed],
    voxel: f64,
) -> Result<usize> {
    let mut model = PoseFiles::default();
    for (view, (camera, pose)) in visit.cameras.iter().zip(&visit.poses).enumerate() {
        if let Some(world_from_camera) = pose {
            model.add_view(view, camera, world_from_camera.inverse());
        }
    }
    let undistorted = &registration.reconstruction;
    let ray = |&Observation { view: id, keypoint }: &Observation| {
        let view = &undistorted.views()[&id];
        let ray = undistorted.cameras()[&view.camera].unproject(view.keypoints[keypoint as usize])?;
        Some((id.0 as usize - 1, ray))
    };
    for point in undistorted.points().values() {
        model.add_point(point.position, point.colour, point.track.iter().filter_map(ray));
    }

    let own = visit.registered();
    let (poses, cloud) = rayon::join(
        || model.stage(visit.dataset, output),
        || cloud::merge(&[&own[..], earlier].concat(), voxel),
    );
    poses?;
    let picture_path = output.staged(PICTURE)?;
    let cloud_path = output.staged(CLOUD)?;
    let (picture, points) = rayon::join(
        || write_drawing(picture_path, overhead::draw(&cloud, voxel, &own, earlier).view()),
        || cloud::write(&cloud_path, &cloud),
    );
    picture.and(points)?;
    Ok(cloud.len())
}
