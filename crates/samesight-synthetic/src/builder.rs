//! The finishes and the solids of which scenes are built.

use std::f64::consts::TAU;

use crate::panel::Panel;
use crate::seed::Seed;
use crate::texture::Material;
use crate::vector::{UP, Vector3, add, cross, moved, norm, normalize, sub, times};

/// A colour, and the width and height of one stone or plank.
#[derive(Clone, Copy)]
pub(crate) struct Finish {
    colour: Vector3,
    stone: [f64; 2],
}

pub(crate) const PAVING: Finish = Finish { colour: [0.66, 0.61, 0.53], stone: [0.8, 0.55] };
pub(crate) const SANDSTONE: Finish = Finish { colour: [0.82, 0.68, 0.48], stone: [0.9, 0.42] };
pub(crate) const BRICK: Finish = Finish { colour: [0.74, 0.44, 0.33], stone: [0.6, 0.28] };
pub(crate) const MARBLE: Finish = Finish { colour: [0.80, 0.78, 0.72], stone: [1.5, 0.6] };
pub(crate) const PAINTS: [Finish; 4] = [
    Finish { colour: [0.30, 0.54, 0.60], stone: [0.24, 2.0] },
    Finish { colour: [0.80, 0.56, 0.26], stone: [2.0, 0.22] },
    Finish { colour: [0.42, 0.58, 0.36], stone: [0.24, 2.0] },
    Finish { colour: [0.72, 0.36, 0.30], stone: [2.0, 0.22] },
];

pub(crate) struct SceneBuilder {
    pub(crate) panels: Vec<Panel>,
    seed: Seed,
}

impl SceneBuilder {
    pub(crate) fn new(seed: u64) -> Self {
        Self { panels: Vec::new(), seed: Seed(seed) }
    }

    /// A box that stands on `foot`, turned about the vertical.
    pub(crate) fn block(&mut self, foot: Vector3, size: Vector3, turn: f64, finish: Finish) {
        let (sin, cos) = libm::sincos(turn);
        let right = times([cos, sin, 0.0], size[0]);
        let back = times([-sin, cos, 0.0], size[1]);
        let rise = times(UP, size[2]);
        let mut corner = moved(moved(foot, right, -0.5), back, -0.5);
        self.panel(corner, back, right, finish);
        self.panel(add(corner, rise), right, back, finish);
        for side in [right, back, times(right, -1.0), times(back, -1.0)] {
            self.panel(corner, side, rise, finish);
            corner = add(corner, side);
        }
    }

    /// An eight-sided pillar, open at both ends.
    pub(crate) fn pillar(&mut self, foot: Vector3, radius: f64, height: f64) {
        let corner = |index: u8| {
            let (sin, cos) = libm::sincos(TAU * (f64::from(index) + 0.5) / 8.0);
            moved(foot, [cos, sin, 0.0], radius)
        };
        for index in 0..8 {
            self.panel(corner(index), sub(corner(index + 1), corner(index)), times(UP, height), MARBLE);
        }
    }

    pub(crate) fn panel(&mut self, corner: Vector3, first: Vector3, second: Vector3, finish: Finish) {
        let material = Material { colour: finish.colour, stone: finish.stone, seed: self.draw() };
        let axes = [first, second].map(normalize);
        let size = [first, second].map(norm);
        self.panels.push(Panel { corner, axes, size, normal: cross(axes[0], axes[1]), material });
    }

    pub(crate) fn draw(&mut self) -> Seed {
        self.seed = self.seed.with(u64::MAX / 3);
        self.seed
    }
}
