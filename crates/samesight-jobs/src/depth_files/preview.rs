//! A depth map as a picture: near is warm and far is cold, with a light that shows the relief.

use samesight::image::Image;

use super::resampling::MapOnImage;
use crate::error::Result;

const RAMP: [[f32; 3]; 6] = [
    [40.0, 36.0, 110.0],
    [36.0, 112.0, 200.0],
    [50.0, 190.0, 176.0],
    [168.0, 214.0, 84.0],
    [250.0, 180.0, 56.0],
    [224.0, 64.0, 48.0],
];
/// About so many pixels decide the ramp's ends.
const SAMPLES: usize = 20_000;

/// The ramp spans the known depths, but for the nearest and the farthest hundredth. Unknown depth is black.
pub(super) fn draw(map: &MapOnImage) -> Result<Image<[u8; 3]>> {
    let depths = map.depth.pixels();
    // An odd step does not keep to a few columns.
    let known = depths.iter().step_by((depths.len() / SAMPLES) | 1).filter(|&&depth| depth > 0.0);
    let mut inverse: Vec<f32> = known.map(|depth| 1.0 / depth).collect();
    inverse.sort_unstable_by(f32::total_cmp);
    let [far, near] =
        [1, 99].map(|percent| inverse.get(inverse.len() * percent / 100).copied().unwrap_or(0.0));
    map.draw(|depth, [normal_x, normal_y, normal_z]| {
        if depth == 0.0 {
            return [0; 3];
        }
        let nearness = ((1.0 / depth - far) / (near - far).max(f32::MIN_POSITIVE)).clamp(0.0, 1.0);
        let position = nearness * (RAMP.len() - 1) as f32;
        let stop = (position as usize).min(RAMP.len() - 2);
        let light = 0.72 - 0.1 * normal_x - 0.12 * normal_y - 0.24 * normal_z;
        let level = |channel: usize| {
            RAMP[stop][channel] + (RAMP[stop + 1][channel] - RAMP[stop][channel]) * (position - stop as f32)
        };
        std::array::from_fn(|channel| (light * level(channel)) as u8)
    })
}
