//! A depth map as a picture: near is warm and far is cold, with a light that shows the relief.

use samesight::image::Image;

const RAMP: [[f32; 3]; 6] = [
    [40.0, 36.0, 110.0],
    [36.0, 112.0, 200.0],
    [50.0, 190.0, 176.0],
    [168.0, 214.0, 84.0],
    [250.0, 180.0, 56.0],
    [224.0, 64.0, 48.0],
];

/// The ramp spans all but the nearest and the farthest hundredth. Unknown depth is black.
pub(super) fn draw(depth: &Image<f32>, normals: &[[f32; 3]]) -> Image<[u8; 3]> {
    let known = depth.pixels().iter().step_by(5).filter(|&&depth| depth > 0.0);
    let mut inverse: Vec<f32> = known.map(|depth| 1.0 / depth).collect();
    inverse.sort_unstable_by(f32::total_cmp);
    let [far, near] =
        [1, 99].map(|percent| inverse.get(inverse.len() * percent / 100).copied().unwrap_or(0.0));
    Image::from_fn(depth.width(), depth.height(), |x, y| {
        let index = y * depth.width() + x;
        let depth = depth.pixels()[index];
        let [normal_x, normal_y, normal_z] = normals[index];
        let nearness = ((1.0 / depth - far) / (near - far).max(f32::MIN_POSITIVE)).clamp(0.0, 1.0);
        let position = nearness * (RAMP.len() - 1) as f32;
        let stop = (position as usize).min(RAMP.len() - 2);
        let light = 0.72 - 0.1 * normal_x - 0.12 * normal_y - 0.24 * normal_z;
        let level = |channel: usize| {
            RAMP[stop][channel] + (RAMP[stop + 1][channel] - RAMP[stop][channel]) * (position - stop as f32)
        };
        [0, 1, 2].map(|channel| if depth > 0.0 { (light * level(channel)) as u8 } else { 0 })
    })
}
