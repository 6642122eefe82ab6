//! Colours in floats.

use std::array::from_fn;

/// Red, green and blue, in levels of sRGB, or a gain or an offset for each.
pub(super) type Rgb = [f32; 3];

/// The nearest levels that can be stored.
#[inline]
pub(super) fn rounded(colour: Rgb) -> [u8; 3] {
    colour.map(|level| (level + 0.5) as u8)
}

#[derive(Clone, Copy, Default)]
pub(super) struct Mean {
    sum: Rgb,
    count: u32,
}

impl Mean {
    pub fn add(&mut self, colour: Rgb) {
        self.sum = from_fn(|channel| self.sum[channel] + colour[channel]);
        self.count += 1;
    }

    pub fn get(&self) -> Option<Rgb> {
        (self.count > 0).then(|| self.sum.map(|sum| sum / self.count as f32))
    }
}
