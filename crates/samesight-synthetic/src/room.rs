//! The layout of a furnished room, of the size that a depth sensor can measure.

use crate::builder::{BRICK, MARBLE, PAINTS, PAVING, SANDSTONE, SceneBuilder};
use crate::panel::Panel;

pub(crate) fn build(seed: u64, rearranged: bool) -> Vec<Panel> {
    let mut builder = SceneBuilder::new(seed);
    let [wide, deep, ..] = builder.draw().values();
    let x = 2.9 + 0.3 * wide;
    let y = 2.4 + 0.3 * deep;
    let height = 2.9;
    builder.panel([-x, -y, 0.0], [2.0 * x, 0.0, 0.0], [0.0, 2.0 * y, 0.0], PAVING);
    builder.panel([-x, -y, height], [0.0, 2.0 * y, 0.0], [2.0 * x, 0.0, 0.0], MARBLE);
    for side in [-1.0, 1.0] {
        builder.panel([-side * x, side * y, 0.0], [2.0 * side * x, 0.0, 0.0], [0.0, 0.0, height], SANDSTONE);
        builder.panel([side * x, side * y, 0.0], [0.0, -2.0 * side * y, 0.0], [0.0, 0.0, height], BRICK);
    }
    let positions =
        [[0.75, 0.7], [0.8, -0.3], [0.2, -0.78], [-0.5, -0.75], [-0.8, 0.1], [-0.4, 0.78], [0.15, 0.8]];
    for (index, [fraction_x, fraction_y]) in positions.into_iter().enumerate() {
        let [dx, dy, wide, deep, tall, mut turn, ..] = builder.draw().values();
        let mut foot = [fraction_x * x + 0.1 * dx, fraction_y * y + 0.1 * dy, 0.0];
        if rearranged && index == 1 {
            foot[0] -= 0.5;
            foot[1] += 0.3;
            turn += 0.4;
        }
        builder.block(
            foot,
            [0.75 + 0.2 * wide, 0.55 + 0.1 * deep, 1.2 + 0.6 * tall],
            turn,
            PAINTS[index % 4],
        );
    }
    builder.panels
}
