//! The layout of a furnished room, of the size that a depth sensor sees across.

use crate::panel::Panel;
use crate::site::{BRICK, MARBLE, PAINTS, PAVING, SANDSTONE, Site};

pub(crate) fn build(seed: u64, rearranged: bool) -> Vec<Panel> {
    let mut site = Site::new(seed);
    let [wide, deep, ..] = site.draw().values();
    let x = 2.9 + 0.3 * wide;
    let y = 2.4 + 0.3 * deep;
    let height = 2.9;
    site.panel([-x, -y, 0.0], [2.0 * x, 0.0, 0.0], [0.0, 2.0 * y, 0.0], PAVING);
    site.panel([-x, -y, height], [0.0, 2.0 * y, 0.0], [2.0 * x, 0.0, 0.0], MARBLE);
    for side in [-1.0, 1.0] {
        site.panel([-side * x, side * y, 0.0], [2.0 * side * x, 0.0, 0.0], [0.0, 0.0, height], SANDSTONE);
        site.panel([side * x, side * y, 0.0], [0.0, -2.0 * side * y, 0.0], [0.0, 0.0, height], BRICK);
    }
    let places =
        [[0.75, 0.7], [0.8, -0.3], [0.2, -0.78], [-0.5, -0.75], [-0.8, 0.1], [-0.4, 0.78], [0.15, 0.8]];
    for (index, [across, along]) in places.into_iter().enumerate() {
        let [dx, dy, wide, deep, tall, turn, ..] = site.draw().values();
        let mut foot = [across * x + 0.1 * dx, along * y + 0.1 * dy, 0.0];
        let mut turn = turn;
        if rearranged && index == 1 {
            (foot[0], foot[1], turn) = (foot[0] - 0.5, foot[1] + 0.3, turn + 0.4);
        }
        site.block(foot, [0.75 + 0.2 * wide, 0.55 + 0.1 * deep, 1.2 + 0.6 * tall], turn, PAINTS[index % 4]);
    }
    site.panels
}
