//! A map's files, taken back from its photo's pixels to those of the pinhole on which it was found.

use rayon::prelude::*;
use samesight::dense::DepthMap;
use samesight::geometry::lens::Lens;
use samesight::image::Image;
use samesight_io::depth_map;
use samesight_io::pcd::read_organised;
use samesight_io::photo::read_grey;

use super::input::View;
use crate::dataset::{Cameras, read_depth};
use crate::depth_files::record::{Encoding, RecordedMap};
use crate::depth_files::sample_between;
use crate::error::Result;

/// Depths that were only filled in are left out.
pub(super) fn read_map(view: &View) -> Result<DepthMap> {
    let RecordedMap { camera, camera_from_world, working_size, .. } = &view.recorded;
    let (depth, confidence) = rayon::join(|| read_depths(view), || read_confidence(view));
    let cameras = Cameras::without_border(camera.clone(), Some(*working_size))?;
    let full_size = cameras.undistorted.as_ref().unwrap_or(camera);
    // With distortion this is not its true camera, and it serves only to be sampled.
    let stored = DepthMap::new(full_size, *camera_from_world, depth?, confidence?)?.supported();
    if cameras.undistorted.is_none() && !cameras.is_reduced() {
        return Ok(stored);
    }

    let original = Lens::new(&cameras.original);
    let working = Lens::new(&cameras.working);
    let width = cameras.working.width();
    let mut depth = Image::zeroed(width, cameras.working.height())?;
    let mut confidence = Image::zeroed(width, cameras.working.height())?;
    let rows = (depth.pixels_mut().par_chunks_mut(width), confidence.pixels_mut().par_chunks_mut(width));
    rows.into_par_iter().enumerate().for_each(|(y, (depths, confidences))| {
        for (x, (depth, confidence)) in depths.iter_mut().zip(confidences).enumerate() {
            let ray = working.unproject([x as f64, y as f64]);
            let found =
                ray.and_then(|ray| sample_between(&stored, original.project(ray))).unwrap_or_default();
            *depth = found.depth;
            *confidence = found.confidence;
        }
    });
    Ok(DepthMap::new(&cameras.working, *camera_from_world, depth, Some(confidence))?)
}

fn read_depths(view: &View) -> Result<Image<f32>> {
    let path = &view.depth;
    let (mut depth, max_depth) = match view.recorded.encoding {
        Encoding::Pfm | Encoding::Colmap => (depth_map::read(path)?, None),
        Encoding::Png { steps } => (read_depth(path, steps)?, None),
        Encoding::Sensor { steps, max_depth } => (read_depth(path, steps)?, Some(max_depth as f32)),
        Encoding::Cloud { max_depth } => (read_organised(path)?.1, Some(max_depth as f32)),
    };
    view.check_size(path, [depth.width(), depth.height()])?;
    if let Some(max_depth) = max_depth {
        depth.pixels_mut().iter_mut().filter(|depth| **depth > max_depth).for_each(|depth| *depth = 0.0);
    }
    Ok(depth)
}

fn read_confidence(view: &View) -> Result<Option<Image>> {
    let Some(path) = &view.confidence else { return Ok(None) };
    let image = read_grey(path)?.image;
    view.check_size(path, [image.width(), image.height()])?;
    Ok(Some(image))
}
