//! What the sources say of a pixel's plane, in one word.

use bytemuck::{Pod, Zeroable};

/// From its lowest bit: 16 for the sources that the pixel has chosen, 3 for the number that confirm its plane, and 11 for the
/// least cost among those.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Rating(pub i32);

impl Rating {
    /// It stops at 7.
    pub fn supporters(self) -> i32 {
        self.0 >> 16 & 7
    }

    pub fn least_cost(self) -> i32 {
        self.0 >> 19
    }
}
