//! Photos of a built-in scene, for trying the main job without any of one's own.

use std::path::Path;

use samesight::image::Image;
use samesight_io::photo::write_jpeg;
use samesight_scene::Scene;

use crate::{Error, Result};

const FULL_FRAME_DIAGONAL_MM: f64 = 43.27;

/// Renders `count` overlapping views of a courtyard into `folder`, as JPEG files with an EXIF focal length.
pub fn render_photos(folder: &Path, count: usize, width: usize, height: usize) -> Result<()> {
    std::fs::create_dir_all(folder).map_err(|cause| Error::unsuitable(folder, cause))?;
    let scene = Scene::courtyard(0);
    let diagonal = ((width * width + height * height) as f64).sqrt();
    for (index, mut viewpoint) in scene.orbit(count, width, height).into_iter().enumerate() {
        // EXIF holds whole millimetres.
        let focal_35mm = (viewpoint.focal / diagonal * FULL_FRAME_DIAGONAL_MM).round();
        viewpoint.focal = focal_35mm / FULL_FRAME_DIAGONAL_MM * diagonal;
        let image = Image::new(width, height, scene.render(&viewpoint).rgb)?;
        write_jpeg(folder.join(format!("courtyard-{index:02}.jpg")), image.view(), Some(focal_35mm as u16))?;
    }
    Ok(())
}
