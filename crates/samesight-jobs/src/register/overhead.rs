//! A picture of a cloud and its cameras from above.

use samesight::geometry::Matrix3;
use samesight::geometry::linear::{Vector3, add, apply, cross, dot, norm, sub, times, transpose};
use samesight::image::Image;
use samesight::registration::Placed;

use super::cloud::Point;
use crate::drawing;

const SIDE: f64 = 900.0;
const MARGIN: f64 = 30.0;
/// Points more than this many metres above the cameras are left out, or a ceiling would hide everything.
const HEADROOM: f64 = 0.4;
const CAMERA: [u8; 3] = [230, 30, 30];
const EARLIER_CAMERA: [u8; 3] = [30, 90, 230];

fn direction(vector: Vector3) -> Option<Vector3> {
    let length = norm(vector);
    (length > 1e-6).then(|| vector.map(|part| part / length))
}

/// Its rows are the picture's x and y, and the world's up.
///
/// Cameras are seldom rolled, so up is square to their x axes, and else near the mean of their own.
fn picture_from_world(cameras: &[Placed]) -> Matrix3 {
    let axes =
        |axis: usize| cameras.iter().map(move |camera| transpose(&camera.world_from_camera.rotation)[axis]);
    let mut up = direction(axes(1).fold([0.0; 3], sub)).unwrap_or([0.0, 0.0, 1.0]);
    for _ in 0..20 {
        let tilt = axes(0).map(|right| times(right, dot(right, up))).fold([0.0; 3], add);
        up = direction(sub(up, tilt.map(|part| part / cameras.len() as f64))).unwrap_or(up);
    }
    let level = |vector| direction(sub(vector, times(up, dot(vector, up))));
    let right = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0]].into_iter().find_map(level).unwrap_or_default();
    [right, cross(right, up), up]
}

pub(super) fn draw(points: &[Point], voxel: f64, cameras: &[Placed], earlier: &[Placed]) -> Image<[u8; 3]> {
    let rotation = picture_from_world(cameras);
    let rotated = |position| apply(&rotation, position);
    let centres =
        || cameras.iter().chain(earlier).map(|camera| rotated(camera.world_from_camera.translation));
    let ceiling = centres().map(|[.., z]| z).fold(f64::MIN, f64::max) + HEADROOM;
    let shown = points.iter().map(|point| (rotated(point.position), point.colour));
    let mut shown: Vec<_> = shown.filter(|&([.., z], _)| z < ceiling).collect();
    // Higher points are drawn over lower ones.
    shown.sort_by(|([.., a], _), ([.., b], _)| a.total_cmp(b));
    let [[left, right], [top, bottom]] = [0, 1].map(|axis| {
        let all = shown.iter().map(|&(position, _)| position).chain(centres());
        all.fold([f64::MAX, f64::MIN], |[min, max], position| {
            [min.min(position[axis]), max.max(position[axis])]
        })
    });
    let scale = SIDE / (right - left).max(bottom - top).max(1.0);
    let pixel = |[x, y, _]: Vector3| [x - left, y - top].map(|offset| (offset * scale + MARGIN) as f32);
    let [width, height] = [right - left, bottom - top].map(|side| (side * scale + 2.0 * MARGIN) as usize);
    let mut canvas = Image::from_fn(width, height, |_, _| [255; 3]);
    let radius = (0.6 * voxel * scale).min(8.0) as usize;
    for (position, colour) in shown {
        drawing::dot(&mut canvas, pixel(position), radius, colour);
    }
    for (cameras, colour) in [(earlier, EARLIER_CAMERA), (cameras, CAMERA)] {
        for Placed { world_from_camera, .. } in cameras {
            let [centre, ahead] = [0.0, MARGIN / scale]
                .map(|distance| pixel(rotated(world_from_camera.apply([0.0, 0.0, distance]))));
            drawing::line(&mut canvas, [centre, ahead], 0, colour);
            drawing::dot(&mut canvas, centre, 2, colour);
        }
    }
    canvas
}
