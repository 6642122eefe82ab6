//! A depth map as a picture: near is warm and far is cold, with a light that shows the relief.

use samesight::image::{Image, ImageView};

const RAMP: [[f32; 3]; 6] = [
    [40.0, 36.0, 110.0],
    [36.0, 112.0, 200.0],
    [50.0, 190.0, 176.0],
    [168.0, 214.0, 84.0],
    [250.0, 180.0, 56.0],
    [224.0, 64.0, 48.0],
];

/// The ramp spans all but the nearest and the farthest hundredth. Unknown depth is black.
pub(super) fn draw(depth: ImageView<f32>, normals: &[[f32; 3]]) -> Image<[u8; 3]> {
    let depths: Vec<f32> = depth.rows().flatten().copied().collect();
    let mut known: Vec<f32> =
        depths.iter().step_by(5).filter(|&&depth| depth > 0.0).map(|depth| 1.0 / depth).collect();
    known.sort_unstable_by(f32::total_cmp);
    let [far, near] = [1, 99].map(|percent| known.get(known.len() * percent / 100).copied().unwrap_or(0.0));
    Image::from_fn(depth.width(), depth.height(), |x, y| {
        let (depth, [across, down, ahead]) = (depths[y * depth.width() + x], normals[y * depth.width() + x]);
        let place = ((1.0 / depth - far) / (near - far).max(f32::MIN_POSITIVE)).clamp(0.0, 1.0)
            * (RAMP.len() - 1) as f32;
        let stop = (place as usize).min(RAMP.len() - 2);
        let light = 0.72 - 0.1 * across - 0.12 * down - 0.24 * ahead;
        let channel = |channel: usize| {
            RAMP[stop][channel] + (RAMP[stop + 1][channel] - RAMP[stop][channel]) * (place - stop as f32)
        };
        [0, 1, 2].map(|index| if depth > 0.0 { (light * channel(index)) as u8 } else { 0 })
    })
}
