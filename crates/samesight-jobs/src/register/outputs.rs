//! The files of a registration.

use std::path::{Path, PathBuf};

use samesight::geometry::Observation;
use samesight::registration::{Placed, Registration, RgbdFeatures};
use samesight_io::photo::write_png;
use samesight_io::ply::write_cloud;
use samesight_io::tum::Stamped;

use super::source::Visit;
use super::{RegisterOptions, cloud, overhead};
use crate::model_builder::ModelBuilder;
use crate::sequence::{lens, pose_tables, refuse_foreign_poses, replaced_input, write_poses};
use crate::{Error, Result};

pub(super) fn refuse_overwriting<'a>(folder: &Path, inputs: impl Iterator<Item = &'a PathBuf>) -> Result<()> {
    match replaced_input(pose_tables(folder), inputs) {
        Some(input) => Err(Error::unsuitable(
            input,
            "it is an input, and the output would replace it; name another folder",
        )),
        None if folder.is_file() => {
            Err(Error::unsuitable(folder, "it is a file, but the output is a folder"))
        }
        None => refuse_foreign_poses(folder),
    }
}

/// It returns the number of points in the cloud.
pub(super) fn write(
    folder: &Path,
    visit: &Visit,
    views: &[RgbdFeatures],
    registration: &Registration,
    earlier: &[Placed],
    options: &RegisterOptions,
) -> Result<usize> {
    let mut placed = Vec::new();
    let mut trajectory = Vec::new();
    let mut model = ModelBuilder::default();
    let mut image_of = Vec::new();
    let has_times = visit.shots.iter().all(|shot| shot.time.is_some());
    for (index, (shot, view)) in visit.shots.iter().zip(views).enumerate() {
        image_of.push(model.view_count());
        let Ok(world_from_camera) = registration.poses[index] else { continue };
        let camera_from_world = world_from_camera.inverse();
        placed.push(Placed { view, world_from_camera });
        trajectory.push(Stamped {
            time: shot.time.filter(|_| has_times).unwrap_or(index as f64),
            world_from_camera,
        });
        model.add_view(&shot.name, lens(view.camera(), &options.distortion)?, camera_from_world);
    }
    for point in registration.reconstruction.points().values() {
        // The model refers to the images as they are on disk, with their distortion.
        let observation = |seen: &Observation| {
            let view = seen.view.0 as usize - 1;
            let pixel = registration.reconstruction.views()[&seen.view].keypoints[seen.keypoint as usize];
            Some((
                image_of[view],
                model.camera(image_of[view]).project(views[view].camera().unproject(pixel)?),
            ))
        };
        let observations: Vec<_> = point.track.iter().filter_map(observation).collect();
        model.add_point(point.position, point.colour, &observations);
    }
    let model = model.finish()?;

    std::fs::create_dir_all(folder).map_err(|cause| Error::unsuitable(folder, cause))?;
    let tables = || write_poses(folder, &trajectory, &model);
    let (tables, cloud) =
        rayon::join(tables, || cloud::merge(&[&placed[..], earlier].concat(), options.voxel));
    let [own, earlier] = [&placed[..], earlier]
        .map(|views| views.iter().map(|view| view.world_from_camera).collect::<Vec<_>>());
    let picture =
        || write_png(folder.join("above.png"), overhead::draw(&cloud, options.voxel, &own, &earlier).view());
    let (picture, written) = rayon::join(picture, || write_cloud(folder.join("cloud.ply"), &cloud));
    tables.and(picture).and(written)?;
    Ok(cloud.len())
}
