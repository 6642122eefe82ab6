//! Renders a textured 3D scene with known poses and depth, for demonstrations and tests.
//!
//! Pixels depend only on the seed and the viewpoint, never on the machine or the number of threads.
//!
//! ```
//! let scene = samesight_synthetic::Scene::courtyard(1);
//! let views = scene.orbit(3, 64, 48);
//! let rendering = scene.render(&views[0]);
//! assert_eq!(rendering.grey().len(), 64 * 48);
//! ```

mod courtyard;
mod field;
mod panel;
mod random;
mod render;
mod room;
mod sensor;
mod site;
mod sunlight;
mod texture;
mod vector;
mod viewpoint;
mod visibility;

pub use render::Rendering;
pub use viewpoint::Viewpoint;

/// A fixed world in metres, with the ground at z = 0 and z up. A point looks the same from every side.
pub struct Scene {
    panels: Vec<panel::Panel>,
    sunlight: sunlight::Sunlight,
}

impl Scene {
    /// A walled yard with pillars, steps and blocks. The seed places the blocks and paints every surface.
    pub fn courtyard(seed: u64) -> Self {
        let panels = courtyard::build(seed);
        Self { sunlight: sunlight::Sunlight::over(&panels), panels }
    }

    /// A closed room of about 6 by 5 metres around the origin, with cupboards along its walls. If it is `rearranged`,
    /// one of them has moved.
    pub fn room(seed: u64, rearranged: bool) -> Self {
        let panels = room::build(seed, rearranged);
        Self { sunlight: sunlight::Sunlight::over(&panels), panels }
    }

    /// Two kilometres of flat ground, paved with stones of one size.
    pub fn field(seed: u64) -> Self {
        // Nothing casts a shadow there.
        Self { sunlight: sunlight::Sunlight::over(&[]), panels: field::build(seed) }
    }

    /// A drone's views of a [`field`](Self::field) from about 8 m: `strips` of `each`, to and fro. Neighbours overlap by 75%, and
    /// strips by 60%. The focal length is 0.9 times the longer side.
    pub fn flight(strips: usize, each: usize, width: usize, height: usize) -> Vec<Viewpoint> {
        field::flight(strips, each, width, height)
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
            let ahead = |distance| vector::moved(head, [cos * level, sin * level, rise], distance);
            Viewpoint::look_at(width, height, 525.0 / 640.0 * width as f64, ahead(0.1), ahead(1.0))
        };
        (0..51).map(view).collect()
    }

    /// The first frames of a hand-held video of a [`room`](Self::room). The camera goes round at about 14 mm and 0.6 degrees a frame, and
    /// looks across the middle. Its focal length is 0.75 times the width.
    pub fn stroll(count: usize, width: usize, height: usize) -> Vec<Viewpoint> {
        let view = |index: usize| {
            let wave = |degrees: f64| libm::sincos((degrees * index as f64).to_radians());
            let (sin, cos) = wave(0.6);
            let eye = [1.2 * sin, -cos, 1.6 + 0.15 * wave(2.3).0 + 0.004 * wave(37.0).0];
            let target =
                [-1.5 * sin + 0.3 * wave(1.7).0 + 0.006 * wave(51.0).1, 1.5 * cos, 1.1 + 0.2 * wave(1.3).0];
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

    /// Takes an anti-aliased picture, with depth.
    pub fn render(&self, viewpoint: &Viewpoint) -> Rendering {
        render::render(self, viewpoint)
    }
}
