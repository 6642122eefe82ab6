//! The built-in scenes.

use crate::panel::Panel;
use crate::sunlight::Sunlight;
use crate::{courtyard, field, room};

/// A fixed world in metres, with the ground at z = 0 and z up. A point looks the same from every side.
pub struct Scene {
    pub(crate) panels: Vec<Panel>,
    pub(crate) sunlight: Sunlight,
}

impl Scene {
    /// A walled yard with pillars, steps and blocks. The seed places the blocks and paints every surface.
    pub fn courtyard(seed: u64) -> Self {
        let panels = courtyard::build(seed);
        Self { sunlight: Sunlight::over(&panels), panels }
    }

    /// A closed room of about 6 by 5 metres around the origin, with cupboards along its walls. If it is `rearranged`,
    /// one of them has moved.
    pub fn room(seed: u64, rearranged: bool) -> Self {
        let panels = room::build(seed, rearranged);
        Self { sunlight: Sunlight::over(&panels), panels }
    }

    /// Two kilometres of flat ground, paved with stones of one size.
    pub fn field(seed: u64) -> Self {
        // Nothing casts a shadow there.
        Self { sunlight: Sunlight::over(&[]), panels: field::build(seed) }
    }
}
