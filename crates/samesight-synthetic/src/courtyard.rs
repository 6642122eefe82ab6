//! The layout of the yard.

use crate::builder::{BRICK, MARBLE, PAINTS, PAVING, SANDSTONE, SceneBuilder};
use crate::panel::Panel;
use crate::vector::times;

pub(crate) fn build(seed: u64) -> Vec<Panel> {
    let mut yard = SceneBuilder::new(seed);
    yard.panel([-8.0, -9.0, 0.0], [16.0, 0.0, 0.0], [0.0, 15.0, 0.0], PAVING);
    yard.walls();
    yard.colonnade();
    yard.monument();
    yard.crates();
    yard.panels
}

impl SceneBuilder {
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
            self.pillar([x, 4.5, 0.65], 0.3, 3.0);
            self.block([x, 4.5, 3.65], [0.8, 0.8, 0.2], 0.0, MARBLE);
        }
        self.block([0.0, 4.5, 3.85], [16.0, 0.6, 0.5], 0.0, BRICK);
    }

    fn monument(&mut self) {
        self.block([0.0, 0.6, 0.0], [2.2, 2.2, 0.3], 0.6, BRICK);
        self.block([0.0, 0.6, 0.3], [1.4, 1.4, 0.6], 0.6, SANDSTONE);
        self.pillar([0.0, 0.6, 0.9], 0.36, 1.2);
        self.block([0.0, 0.6, 2.1], [0.85, 0.85, 0.3], 0.6, PAINTS[0]);
    }

    fn crates(&mut self) {
        let positions =
            [[-2.7, 2.0], [2.9, 1.8], [-2.5, -0.9], [2.2, -1.2], [-5.3, 1.4], [5.4, 0.6], [-0.5, -2.2]];
        for (index, [x, y]) in positions.into_iter().enumerate() {
            let [dx, dy, wide, deep, tall, turn, ..] = self.draw().values();
            let x = x + 0.25 * dx;
            let y = y + 0.25 * dy;
            // Crates near the cameras are small, so that they hide little.
            let side = 0.95 + 0.15 * y;
            let size = [wide, deep, tall].map(|change| side * (1.0 + 0.2 * change));
            self.block([x, y, 0.0], size, turn, PAINTS[index % 4]);
            if y > 0.0 {
                self.block([x, y, size[2]], times(size, 0.6), turn + 0.5, PAINTS[(index + 1) % 4]);
            }
        }
    }
}
