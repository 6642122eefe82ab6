//! A rendered video, for trying the dense jobs without one of one's own.

use std::path::Path;

use rayon::prelude::*;
use samesight::geometry::{Camera, CameraModel, Pose};
use samesight::image::Image;
use samesight_io::opendtam::write_camera;
use samesight_io::photo::write_png;
use samesight_synthetic::Scene;

use crate::{Error, Result};

/// Renders a stroll through a room into `folder` in OpenDTAM's format, in metres and with noise in the colours.
pub fn render_video(folder: &Path, count: usize, width: usize, height: usize) -> Result<()> {
    std::fs::create_dir_all(folder).map_err(|cause| Error::unsuitable(folder, cause))?;
    let scene = Scene::room(0, false);
    Scene::stroll(count, width, height).into_par_iter().enumerate().try_for_each(|(index, viewpoint)| {
        let file = folder.join(format!("scene_{index:03}.png"));
        let rendering = scene.render(&viewpoint).with_sensor_noise(index as u64);
        let camera = Camera::centred(CameraModel::Pinhole, width, height, Some(viewpoint.focal));
        write_camera(file.with_extension("txt"), &camera, Pose::from_rows(viewpoint.camera_from_world)?)?;
        Ok(write_png(file, Image::new(width, height, rendering.rgb)?.view())?)
    })
}
