//! The ways in which cameras move through the scenes.

use crate::field::FOOTPRINT;
use crate::scene::Scene;
use crate::vector::moved;
use crate::viewpoint::Viewpoint;

/// A drone's height above the field, in metres.
const ALTITUDE: f64 = 0.9 * FOOTPRINT;
/// The fractions of a photo by which the next one and the next strip move on.
const PHOTO_STEP: f64 = 0.25;
const STRIP_STEP: f64 = 0.4;

impl Scene {
    /// A drone's views of a [`field`](Self::field) from about 8 m: `strips` of `each`, to and fro. Neighbours overlap by 75%, and
    /// strips by 60%. The focal length is 0.9 times the longer side.
    pub fn flight(strips: usize, each: usize, width: usize, height: usize) -> Vec<Viewpoint> {
        let focal = ALTITUDE / FOOTPRINT * width.max(height) as f64;
        let view = |index: usize| {
            let strip = index / each;
            let step = index % each;
            let (along, heading) =
                if strip.is_multiple_of(2) { (step, 1.0) } else { (each - 1 - step, -1.0) };
            let (rise, sway) = libm::sincos(1.9 * index as f64);
            let (roll, pitch) = libm::sincos(0.77 * index as f64);
            let y = along as f64 * PHOTO_STEP * height as f64 * ALTITUDE / focal;
            let x = strip as f64 * STRIP_STEP * width as f64 * ALTITUDE / focal;
            // Looking a little ahead keeps the top of the picture forward.
            let eye = [x + 0.1 * sway, y, ALTITUDE + 0.3 * rise];
            let target = [eye[0] + 0.1 * roll, y + heading * (0.9 + 0.3 * pitch), 0.0];
            Viewpoint::look_at(width, height, focal, eye, target)
        };
        (0..strips * each).map(view).collect()
    }

    /// The 51 views of a pan-tilt head at `head`, as on a STRANDS robot: three rows 30 degrees apart from the lowest, to
    /// and fro in steps of 20 degrees about `heading`, in radians. The camera is a Kinect, 10 cm before the head's axes.
    pub fn sweep(&self, head: [f64; 3], heading: f64, width: usize, height: usize) -> Vec<Viewpoint> {
        let view = |index: u8| {
            let row = index / 17;
            let step = f64::from(index % 17) - 8.0;
            let (sin, cos) =
                libm::sincos(heading + (if row == 1 { -20.0 } else { 20.0 } * step).to_radians());
            let (rise, level) = libm::sincos((30.0 * f64::from(row) - 30.0).to_radians());
            let ahead = |distance| moved(head, [cos * level, sin * level, rise], distance);
            Viewpoint::look_at(width, height, 525.0 / 640.0 * width as f64, ahead(0.1), ahead(1.0))
        };
        (0..51).map(view).collect()
    }

    /// The first frames of a hand-held video of a [`room`](Self::room). The camera goes round at about 14 mm and 0.6 degrees a frame, and
    /// looks across the middle. Its focal length is 0.75 times the width.
    pub fn stroll(count: usize, width: usize, height: usize) -> Vec<Viewpoint> {
        let view = |index: usize| {
            let sine = |degrees: f64| libm::sincos((degrees * index as f64).to_radians()).0;
            let cosine = |degrees: f64| libm::sincos((degrees * index as f64).to_radians()).1;
            let eye = [1.2 * sine(0.6), -cosine(0.6), 1.6 + 0.15 * sine(2.3) + 0.004 * sine(37.0)];
            let target = [
                -1.5 * sine(0.6) + 0.3 * sine(1.7) + 0.006 * cosine(51.0),
                1.5 * cosine(0.6),
                1.1 + 0.2 * sine(1.3),
            ];
            Viewpoint::look_at(width, height, 0.75 * width as f64, eye, target)
        };
        (0..count).map(view).collect()
    }

    /// Overlapping views of the yard's middle, from left to right along an arc.
    ///
    /// Neighbours are 8 degrees apart, or closer where the arc would exceed 100 degrees. The focal length is
    /// 0.9 times the longer side.
    pub fn orbit(&self, count: usize, width: usize, height: usize) -> Vec<Viewpoint> {
        let gaps = count.saturating_sub(1) as f64;
        let step = (100.0 / gaps).min(8.0).to_radians();
        let focal = 0.9 * width.max(height) as f64;
        (0..count)
            .map(|index| {
                let (sin, cos) = libm::sincos((index as f64 - gaps / 2.0) * step);
                // Optical axes that all meet in one point would leave the focal length undetermined.
                let (rise, sway) = libm::sincos(1.9 * index as f64);
                let eye = [7.5 * sin, -7.5 * cos, 3.1 + 0.25 * rise];
                Viewpoint::look_at(width, height, focal, eye, [0.3 * sway, 1.0, 1.3 - 0.15 * rise])
            })
            .collect()
    }
}
