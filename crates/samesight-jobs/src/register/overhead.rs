//! A picture of a cloud and its cameras from above.

use samesight::geometry::Pose;
use samesight::image::Image;

use super::cloud::Point;
use crate::drawing::{dot, line};

const SIDE: f64 = 900.0;
const MARGIN: f64 = 30.0;
/// Points more than this many metres above the cameras are left out, or a ceiling would hide everything.
const HEADROOM: f64 = 0.4;
const CAMERA: [u8; 3] = [230, 30, 30];
const EARLIER_CAMERA: [u8; 3] = [30, 90, 230];

fn along(a: [f64; 3], b: [f64; 3]) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

fn unit(vector: [f64; 3]) -> Option<[f64; 3]> {
    let length = along(vector, vector).sqrt();
    (length > 1e-6).then(|| vector.map(|part| part / length))
}

/// The picture's right and down, and the world's up. Cameras are seldom rolled, so up is square to their x axes, and else
/// near the mean of their own.
fn axes(cameras: &[Pose]) -> [[f64; 3]; 3] {
    let axis = |pose: &Pose, column: usize| pose.rows().map(|row| row[column]);
    let mean: [f64; 3] =
        std::array::from_fn(|part| -cameras.iter().map(|pose| axis(pose, 1)[part]).sum::<f64>());
    let mut up = unit(mean).unwrap_or([0.0, 0.0, 1.0]);
    for _ in 0..20 {
        let lean = |part: usize| {
            cameras.iter().map(|pose| axis(pose, 0)[part] * along(axis(pose, 0), up)).sum::<f64>()
                / cameras.len() as f64
        };
        up = unit(std::array::from_fn(|part| up[part] - lean(part))).unwrap_or(up);
    }
    let flat =
        |vector: [f64; 3]| unit(std::array::from_fn(|part| vector[part] - along(vector, up) * up[part]));
    let right = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0]].into_iter().find_map(flat).unwrap_or_default();
    [
        right,
        [0, 1, 2].map(|part| {
            right[(part + 1) % 3] * up[(part + 2) % 3] - right[(part + 2) % 3] * up[(part + 1) % 3]
        }),
        up,
    ]
}

pub(super) fn draw(points: &[Point], voxel: f64, cameras: &[Pose], earlier: &[Pose]) -> Image<[u8; 3]> {
    let axes = axes(cameras);
    let turned = |position: [f64; 3]| axes.map(|axis| along(axis, position));
    let centres = || cameras.iter().chain(earlier).map(|pose| turned(pose.translation()));
    let ceiling = centres().map(|centre| centre[2]).fold(f64::MIN, f64::max) + HEADROOM;
    let mut shown: Vec<_> = points
        .iter()
        .map(|&(position, colour)| (turned(position), colour))
        .filter(|point| point.0[2] < ceiling)
        .collect();
    shown.sort_by(|a, b| a.0[2].total_cmp(&b.0[2]));
    let range = |axis: usize| {
        let all = shown.iter().map(|point| point.0).chain(centres());
        all.fold((f64::MAX, f64::MIN), |(least, most), position| {
            (least.min(position[axis]), most.max(position[axis]))
        })
    };
    let (left, right) = range(0);
    let (top, bottom) = range(1);
    let scale = SIDE / (right - left).max(bottom - top).max(1.0);
    let pixel =
        |[x, y, _]: [f64; 3]| [(x - left) * scale + MARGIN, (y - top) * scale + MARGIN].map(|at| at as f32);
    let [width, height] = [right - left, bottom - top].map(|side| (side * scale + 2.0 * MARGIN) as usize);
    let mut canvas = Image::from_fn(width, height, |_, _| [255; 3]);
    shown.iter().for_each(|&(position, colour)| {
        dot(&mut canvas, pixel(position), (0.6 * voxel * scale).min(8.0) as usize, colour)
    });
    for (poses, colour) in [(earlier, EARLIER_CAMERA), (cameras, CAMERA)] {
        for pose in poses {
            let [centre, ahead] =
                [0.0, MARGIN / scale].map(|distance| pixel(turned(pose.apply([0.0, 0.0, distance]))));
            line(&mut canvas, [centre, ahead], 0, colour);
            dot(&mut canvas, centre, 2, colour);
        }
    }
    canvas
}
