//! The search among allowed pairs. They are mostly few, and asking costs less than measuring.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};
use rayon::prelude::*;

use super::planes::differing_bits;
use super::scan::byte_distance;
use crate::features::Element;
use crate::matching::allowed::Filter;
use crate::matching::candidates::{Candidates, Request, float_distance};

/// The train rows that stay in the cache while a thread's queries pass.
const CHUNK: usize = 1024;

pub(super) fn fill(level: Level, request: Request, filter: Filter, lists: &mut [Candidates]) {
    lists.par_chunks_mut(64).for_each(|lists| dispatch!(level, simd => scan(simd, request, filter, lists)));
}

#[inline(always)]
fn scan<S: Simd>(simd: S, Request { query, train, .. }: Request, filter: Filter, lists: &mut [Candidates]) {
    for first in (0..train.len).step_by(CHUNK) {
        let mut flags = [0; CHUNK];
        for list in &mut *lists {
            filter.mark(list.query as usize, first, &mut flags[..CHUNK.min(train.len - first)]);
            for (start, flags) in (first as u32..).step_by(64).zip(flags.as_chunks().0) {
                let mut allowed = u8x64::load_array_ref(simd, flags).simd_eq(1).to_bitmask();
                while allowed != 0 {
                    let index = start + allowed.trailing_zeros();
                    let a = query.row(list.query);
                    let b = train.row(index);
                    let squared_distance = match query.format.element {
                        Element::Bit => differing_bits(a, b).into(),
                        Element::Byte => byte_distance(simd, a, b).into(),
                        Element::Float => float_distance(a, b),
                    };
                    list.offer(index, squared_distance);
                    allowed &= allowed - 1;
                }
            }
        }
    }
}
