//! The finishes and the solids of which scenes are built.

use std::f64::consts::TAU;

use crate::panel::Panel;
use crate::random::Random;
use crate::texture::Material;
use crate::vector::{UP, Vector, cross, length, moved, scaled, unit};

/// A colour, and the width and height of one stone or plank.
pub(crate) type Finish = (Vector, [f64; 2]);

pub(crate) const PAVING: Finish = ([0.66, 0.61, 0.53], [0.8, 0.55]);
pub(crate) const SANDSTONE: Finish = ([0.82, 0.68, 0.48], [0.9, 0.42]);
pub(crate) const BRICK: Finish = ([0.74, 0.44, 0.33], [0.6, 0.28]);
pub(crate) const MARBLE: Finish = ([0.80, 0.78, 0.72], [1.5, 0.6]);
pub(crate) const PAINTS: [Finish; 4] = [
    ([0.30, 0.54, 0.60], [0.24, 2.0]),
    ([0.80, 0.56, 0.26], [2.0, 0.22]),
    ([0.42, 0.58, 0.36], [0.24, 2.0]),
    ([0.72, 0.36, 0.30], [2.0, 0.22]),
];

pub(crate) struct Site {
    pub(crate) panels: Vec<Panel>,
    random: Random,
}

impl Site {
    pub(crate) fn new(seed: u64) -> Self {
        Self { panels: Vec::new(), random: Random(seed) }
    }

    /// A box that stands on `foot`, turned about the vertical.
    pub(crate) fn block(&mut self, foot: Vector, size: Vector, turn: f64, finish: Finish) {
        let (sin, cos) = libm::sincos(turn);
        let across = scaled([cos, sin, 0.0], size[0]);
        let back = scaled([-sin, cos, 0.0], size[1]);
        let rise = scaled(UP, size[2]);
        let mut corner = moved(moved(foot, across, -0.5), back, -0.5);
        self.panel(corner, back, across, finish);
        self.panel(moved(corner, rise, 1.0), across, back, finish);
        for side in [across, back, scaled(across, -1.0), scaled(back, -1.0)] {
            self.panel(corner, side, rise, finish);
            corner = moved(corner, side, 1.0);
        }
    }

    /// An eight-sided pillar, open at both ends.
    pub(crate) fn shaft(&mut self, foot: Vector, radius: f64, height: f64) {
        let corner = |index: u8| {
            let (sin, cos) = libm::sincos(TAU * (f64::from(index) + 0.5) / 8.0);
            moved(foot, [cos, sin, 0.0], radius)
        };
        for index in 0..8 {
            self.panel(
                corner(index),
                moved(corner(index + 1), corner(index), -1.0),
                scaled(UP, height),
                MARBLE,
            );
        }
    }

    pub(crate) fn panel(&mut self, corner: Vector, first: Vector, second: Vector, (colour, stone): Finish) {
        let material = Material { colour, stone, random: self.draw() };
        let axes = [first, second].map(unit);
        let size = [first, second].map(length);
        self.panels.push(Panel { corner, axes, size, normal: cross(axes[0], axes[1]), material });
    }

    pub(crate) fn draw(&mut self) -> Random {
        self.random = self.random.with(u64::MAX / 3);
        self.random
    }
}
