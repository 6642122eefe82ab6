//! The ways to multiply rows, one for each family of instructions.
//!
//! A sum starts from both rows' terms, minus half their squared lengths, and so ends at minus half their
//! squared distance, or a little less.

use fearless_simd::{Level, dispatch, prelude::*};
use samesight_device::InstructionSet;

/// Made only by `best`, so the processor has the instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Product {
    /// Pairs of 16-bit values, on any processor.
    Pairs,
    /// Twice as fast on AVX2, with 16-bit sums. It needs the narrow range of a projection's bytes. A sum that wraps
    /// makes a row seem nearer, never farther, so the result stays exact.
    Narrow,
    Vnni256,
    Vnni512,
    NeonDot,
}

/// The lower half of `value` in both halves.
#[inline(always)]
fn twice(value: i32) -> i32 {
    value & 0xffff | value << 16
}

impl Product {
    pub fn best(instructions: InstructionSet, projections: bool) -> Self {
        match instructions {
            InstructionSet::Avx512 => Self::Vnni512,
            InstructionSet::AvxVnni => Self::Vnni256,
            InstructionSet::NeonDot => Self::NeonDot,
            InstructionSet::Avx2 if projections => Self::Narrow,
            _ => Self::Pairs,
        }
    }

    /// The term and the words of a code of `length` bytes.
    #[inline(always)]
    pub fn words(self, length: usize) -> usize {
        1 + length / if matches!(self, Self::Pairs | Self::Narrow) { 2 } else { 4 }
    }

    #[inline(always)]
    pub fn rows_per_lane(self) -> usize {
        if self == Self::Narrow { 2 } else { 1 }
    }

    pub fn panel_lanes(self, level: Level) -> usize {
        fn lanes<S: Simd>(_: S) -> usize {
            S::i32s::LEN
        }
        let vectors = if matches!(self, Self::Vnni512 | Self::NeonDot) { 4 } else { 2 };
        vectors * dispatch!(level, simd => lanes(simd))
    }

    /// Codes that are less than `squared_distance` apart have a sum of at least this.
    #[inline(always)]
    pub fn min_sum(self, squared_distance: u32) -> i32 {
        // The two terms are rounded, by one in all.
        let min_sum = -(squared_distance.div_ceil(2) as i32);
        if self == Self::Narrow {
            twice((min_sum + i32::from(i16::MAX)).max(i16::MIN.into()))
        } else {
            min_sum
        }
    }

    /// Gives `put` a code's term and then its words, each with its index.
    #[inline(always)]
    pub fn encode(self, code: &[u8], is_query: bool, mut put: impl FnMut(usize, i32)) {
        let mut square = 0i32;
        let mut sum = 0i32;
        for byte in code.iter().map(|&byte| i32::from(byte)) {
            square = square.wrapping_add(byte * byte);
            sum = sum.wrapping_add(byte);
        }
        // x86 takes the train bytes as signed, so 128 is taken off them and the query's term restores it.
        let signed = matches!(self, Self::Narrow | Self::Vnni256 | Self::Vnni512);
        let term = if signed && is_query { 128 * sum } else { 0 } - (square + 1) / 2;
        let flip = if signed && !is_query { 0x80 } else { 0 };
        let pairs = (1..).zip(code.as_chunks::<2>().0);
        match self {
            Self::Pairs => {
                put(0, term);
                pairs.for_each(|(index, &[a, b])| put(index, i32::from(a) | i32::from(b) << 16));
            }
            Self::Narrow => {
                put(0, twice(term + if is_query { i16::MAX.into() } else { 0 }));
                pairs.for_each(|(index, pair)| {
                    put(index, twice(u16::from_le_bytes(pair.map(|byte| byte ^ flip)).into()))
                });
            }
            Self::Vnni256 | Self::Vnni512 | Self::NeonDot => {
                put(0, term);
                for (index, word) in (1..).zip(code.as_chunks::<4>().0) {
                    put(index, i32::from_le_bytes(word.map(|byte| byte ^ flip)));
                }
            }
        }
    }
}
