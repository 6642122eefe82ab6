//! Flat ground as a survey drone sees it.

use crate::builder::{PAVING, SceneBuilder};
use crate::panel::Panel;

const SIDE: f64 = 2000.0;
/// A photo's longer side on the ground, in metres.
pub(crate) const FOOTPRINT: f64 = 9.0;

pub(crate) fn build(seed: u64) -> Vec<Panel> {
    let mut builder = SceneBuilder::new(seed);
    builder.panel([-2.0 * FOOTPRINT, -2.0 * FOOTPRINT, 0.0], [SIDE, 0.0, 0.0], [0.0, SIDE, 0.0], PAVING);
    builder.panels
}
