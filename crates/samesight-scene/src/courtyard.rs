//! The layout of the yard.

use std::f64::consts::TAU;

use crate::panel::Panel;
use crate::random::Random;
use crate::texture::Material;
use crate::vector::{UP, Vector, cross, length, moved, scaled, unit};

/// A colour, and the width and height of one stone or plank.
type Finish = (Vector, [f64; 2]);

const PAVING: Finish = ([0.66, 0.61, 0.53], [0.8, 0.55]);
const SANDSTONE: Finish = ([0.82, 0.68, 0.48], [0.9, 0.42]);
const BRICK: Finish = ([0.74, 0.44, 0.33], [0.6, 0.28]);
const MARBLE: Finish = ([0.80, 0.78, 0.72], [1.5, 0.6]);
const PAINTS: [Finish; 4] = [
    ([0.30, 0.54, 0.60], [0.24, 2.0]),
    ([0.80, 0.56, 0.26], [2.0, 0.22]),
    ([0.42, 0.58, 0.36], [0.24, 2.0]),
    ([0.72, 0.36, 0.30], [2.0, 0.22]),
];

pub(crate) fn build(seed: u64) -> Vec<Panel> {
    let mut yard = Yard { panels: Vec::new(), random: Random(seed) };
    yard.panel([-8.0, -9.0, 0.0], [16.0, 0.0, 0.0], [0.0, 15.0, 0.0], PAVING);
    yard.walls();
    yard.colonnade();
    yard.monument();
    yard.crates();
    yard.panels
}

struct Yard {
    panels: Vec<Panel>,
    random: Random,
}

impl Yard {
    fn walls(&mut self) {
        self.block([0.0, 6.2, 0.0], [16.8, 0.4, 6.5], 0.0, SANDSTONE);
        self.block([0.0, -9.2, 0.0], [16.8, 0.4, 2.0], 0.0, SANDSTONE);
        for side in [-1.0, 1.0] {
            self.block([8.2 * side, -1.5, 0.0], [0.4, 15.0, 5.5], 0.0, BRICK);
            for (y, paint) in [-4.5, -1.5, 1.5].into_iter().zip(PAINTS) {
                self.block([7.95 * side, y, 0.0], [0.1, 1.2, 2.4], 0.0, paint);
                self.block([7.8 * side, y + 1.5, 0.0], [0.4, 0.6, 4.6], 0.0, SANDSTONE);
            }
        }
        for (x, paint) in [-5.2, -2.6, 2.6, 5.2].into_iter().zip(PAINTS) {
            self.block([x, 5.95, 1.3], [1.1, 0.1, 1.6], 0.0, paint);
            self.block([x, 5.85, 1.15], [1.4, 0.3, 0.15], 0.0, MARBLE);
        }
    }

    fn colonnade(&mut self) {
        self.block([0.0, 4.8, 0.0], [16.0, 2.4, 0.2], 0.0, PAVING);
        self.block([0.0, 5.0, 0.2], [16.0, 2.0, 0.2], 0.0, PAVING);
        for x in [-6.5, -3.9, -1.3, 1.3, 3.9, 6.5] {
            self.block([x, 4.5, 0.4], [0.8, 0.8, 0.25], 0.0, MARBLE);
            self.shaft([x, 4.5, 0.65], 0.3, 3.0);
            self.block([x, 4.5, 3.65], [0.8, 0.8, 0.2], 0.0, MARBLE);
        }
        self.block([0.0, 4.5, 3.85], [16.0, 0.6, 0.5], 0.0, BRICK);
    }

    fn monument(&mut self) {
        self.block([0.0, 0.6, 0.0], [2.2, 2.2, 0.3], 0.6, BRICK);
        self.block([0.0, 0.6, 0.3], [1.4, 1.4, 0.6], 0.6, SANDSTONE);
        self.shaft([0.0, 0.6, 0.9], 0.36, 1.2);
        self.block([0.0, 0.6, 2.1], [0.85, 0.85, 0.3], 0.6, PAINTS[0]);
    }

    fn crates(&mut self) {
        let places =
            [[-2.7, 2.0], [2.9, 1.8], [-2.5, -0.9], [2.2, -1.2], [-5.3, 1.4], [5.4, 0.6], [-0.5, -2.2]];
        for (index, [x, y]) in places.into_iter().enumerate() {
            let [dx, dy, wide, deep, tall, turn, ..] = self.draw().values();
            let [x, y] = [x + 0.25 * dx, y + 0.25 * dy];
            // Crates near the cameras are small, so that they hide little.
            let side = 0.95 + 0.15 * y;
            let size = [wide, deep, tall].map(|change| side * (1.0 + 0.2 * change));
            self.block([x, y, 0.0], size, turn, PAINTS[index % 4]);
            if y > 0.0 {
                self.block([x, y, size[2]], scaled(size, 0.6), turn + 0.5, PAINTS[(index + 1) % 4]);
            }
        }
    }

    /// A box that stands on `foot`, turned about the vertical.
    fn block(&mut self, foot: Vector, size: Vector, turn: f64, finish: Finish) {
        let (sin, cos) = libm::sincos(turn);
        let (across, back) = (scaled([cos, sin, 0.0], size[0]), scaled([-sin, cos, 0.0], size[1]));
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
    fn shaft(&mut self, foot: Vector, radius: f64, height: f64) {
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

    fn panel(&mut self, corner: Vector, first: Vector, second: Vector, (colour, stone): Finish) {
        let material = Material { colour, stone, random: self.draw() };
        let (axes, size) = ([first, second].map(unit), [first, second].map(length));
        self.panels.push(Panel { corner, axes, size, normal: cross(axes[0], axes[1]), material });
    }

    fn draw(&mut self) -> Random {
        self.random = self.random.with(u64::MAX / 3);
        self.random
    }
}
