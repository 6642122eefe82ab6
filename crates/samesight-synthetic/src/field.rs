//! Flat ground as a survey drone sees it.

use crate::Viewpoint;
use crate::panel::Panel;
use crate::site::{PAVING, Site};

const SIDE: f64 = 2000.0;
/// A photo's longer side on the ground, in metres, and the camera's height above it.
const FOOTPRINT: f64 = 9.0;
const HEIGHT: f64 = 0.9 * FOOTPRINT;
/// The shares of a photo by which the next one and the next strip move on.
const ADVANCES: [f64; 2] = [0.25, 0.4];

pub(crate) fn build(seed: u64) -> Vec<Panel> {
    let mut site = Site::new(seed);
    site.panel([-2.0 * FOOTPRINT, -2.0 * FOOTPRINT, 0.0], [SIDE, 0.0, 0.0], [0.0, SIDE, 0.0], PAVING);
    site.panels
}

pub(crate) fn flight(strips: usize, each: usize, width: usize, height: usize) -> Vec<Viewpoint> {
    let focal = HEIGHT / FOOTPRINT * width.max(height) as f64;
    let view = |index: usize| {
        let strip = index / each;
        let step = index % each;
        let (along, heading) = if strip.is_multiple_of(2) { (step, 1.0) } else { (each - 1 - step, -1.0) };
        let (rise, sway) = libm::sincos(1.9 * index as f64);
        let (roll, pitch) = libm::sincos(0.77 * index as f64);
        let [y, x] = [along as f64 * ADVANCES[0] * height as f64, strip as f64 * ADVANCES[1] * width as f64]
            .map(|pixels| pixels * HEIGHT / focal);
        // Looking a little ahead keeps the top of the picture forward.
        let eye = [x + 0.1 * sway, y, HEIGHT + 0.3 * rise];
        Viewpoint::look_at(
            width,
            height,
            focal,
            eye,
            [eye[0] + 0.1 * roll, y + heading * (0.9 + 0.3 * pitch), 0.0],
        )
    };
    (0..strips * each).map(view).collect()
}
