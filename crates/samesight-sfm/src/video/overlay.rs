//! Leaves out what travels with the camera, such as a car's bonnet or a burnt-in logo. Its matches stay where they are, and
//! would pass for a camera at rest.

use samesight_geometry::Camera;
use samesight_geometry::linear::squared_distance;

use crate::tracks::grid_cell;

/// In pixels: a match that moves less has stayed, and one that moves more has clearly moved.
const STAYED: f64 = 1.0;
const MOVED: f64 = 2.5;
/// False matches move too, but they are fewer than this, or than this fraction of those that have stayed.
const MIN_MOVED: usize = 30;
const MIN_MOVED_FRACTION: f64 = 0.2;
/// A camera at rest has matches in this fraction of the cells where it has its best keypoints. The rest may be noise.
const MIN_COVERAGE: f64 = 0.4;
const BEST_KEYPOINTS: usize = 150;

/// Takes out the `matches` of two frames' keypoints that have stayed, unless they fill enough of the image to be the scene.
pub fn remove_overlay(
    camera: &Camera,
    pixel_scale: f64,
    [first, second]: [&[[f32; 2]]; 2],
    matches: &mut Vec<[u32; 2]>,
) {
    let pixel = |keypoints: &[[f32; 2]], index: u32| keypoints[index as usize].map(f64::from);
    let shift =
        |&[from, to]: &[u32; 2]| squared_distance(pixel(first, from), pixel(second, to)).sqrt() / pixel_scale;
    let cells = |keypoints: &[u32]| {
        let cells = keypoints.iter().filter_map(|&keypoint| grid_cell::<8>(camera, pixel(second, keypoint)));
        cells.fold(0u64, |bits, cell| bits | 1 << cell).count_ones()
    };
    let stayed: Vec<u32> =
        matches.iter().filter(|found| shift(found) < STAYED).map(|found| found[1]).collect();
    let moved: Vec<u32> = matches.iter().filter(|found| shift(found) > MOVED).map(|found| found[1]).collect();
    let scene_has_moved = moved.len() >= MIN_MOVED.max((MIN_MOVED_FRACTION * stayed.len() as f64) as usize)
        && cells(&moved) > cells(&stayed);
    let is_small = f64::from(cells(&stayed))
        < MIN_COVERAGE * f64::from(cells(&Vec::from_iter(0..second.len().min(BEST_KEYPOINTS) as u32)));
    if scene_has_moved || is_small {
        matches.retain(|found| shift(found) >= STAYED);
    }
}
