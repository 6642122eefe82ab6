//! The best views of each triangle.

use bytemuck::{Pod, Zeroable};

use super::rgb::Rgb;

/// Enough for a majority on the colour, and for neighbours to have views in common. It bounds the memory.
pub(super) const MAX_CANDIDATES: usize = 10;
/// Scores and doubts are logarithms: this many steps are worth twice the pixels.
pub(super) const OCTAVE: i32 = 8;

/// How a view shows a triangle.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Candidate {
    pub view: u32,
    /// How near, frontal and sharp it is. An empty place in the table has 0.
    pub score: u8,
    /// What is taken off because it may show something else there.
    pub doubt: u8,
    /// The mean difference between neighbouring pixels.
    pub gradient: u8,
    /// The mean colour of the third of the triangle at each corner.
    pub colours: [[u8; 3]; 3],
}

impl Candidate {
    pub fn merit(&self) -> i32 {
        i32::from(self.score) - i32::from(self.doubt)
    }

    pub fn corner_colour(&self, corner: usize, gain: Rgb) -> Rgb {
        std::array::from_fn(|channel| f32::from(self.colours[corner][channel]) * gain[channel])
    }

    pub fn mean_colour(&self, gain: Rgb) -> Rgb {
        let sum = |channel: usize| self.colours.iter().map(|colour| u16::from(colour[channel])).sum::<u16>();
        std::array::from_fn(|channel| f32::from(sum(channel)) * (gain[channel] * (1.0 / 3.0)))
    }
}

/// A triangle's candidates, by falling score and then rising view.
///
/// Doubts do not decide who stays. They vary from one triangle to the next, and neighbours would keep different views.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Candidates([Candidate; MAX_CANDIDATES]);

impl Candidates {
    /// The outcome does not depend on the order of the calls.
    pub fn offer(&mut self, new: Candidate) {
        let is_worse = |old: &Candidate| (old.score, new.view) < (new.score, old.view);
        if let Some(place) = self.0.iter().position(is_worse) {
            self.0.copy_within(place..MAX_CANDIDATES - 1, place + 1);
            self.0[place] = new;
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Candidate> + Clone {
        self.0.iter().take_while(|candidate| candidate.score > 0)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Candidate> {
        self.0.iter_mut().take_while(|candidate| candidate.score > 0)
    }

    pub fn of_view(&self, view: u32) -> Option<&Candidate> {
        self.iter().find(|candidate| candidate.view == view)
    }
}
