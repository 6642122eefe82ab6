//! The loop that all products share: a tile of queries against a panel of train rows.

use std::hint::black_box;

use fearless_simd::{Level, dispatch, prelude::*};
use rayon::prelude::*;

use super::product::{Encoded, Product};
use crate::features::Row;
use crate::matching::{Neighbour, TwoNearest};

/// Above any squared distance.
const FARTHEST: u32 = 1 << 23;

/// Train rows in the order that a scan reads them: panel by panel, and in it word by word across the rows.
#[derive(Default)]
pub(super) struct Panels {
    words: Vec<i32>,
    start: usize,
    len: usize,
}

impl Panels {
    pub fn pack(&mut self, product: Product, level: Level, rows: &[Row]) {
        let (width, depth) = (product.panel_rows(level), product.words());
        self.len = rows.len().next_multiple_of(width) * depth;
        self.words.resize(self.words.len().max(self.len + 16), 0);
        self.start = self.words.as_ptr().align_offset(64).min(16);
        let panels = self.words[self.start..][..self.len].par_chunks_mut(width * depth);
        panels.zip(rows.par_chunks(width)).with_min_len(16).for_each(|(panel, rows)| {
            dispatch!(level, _simd => for (lane, row) in rows.iter().enumerate() {
                let encoded = product.encode(row, false);
                panel.chunks_exact_mut(width).zip(encoded).for_each(|(words, word)| words[lane] = word);
            })
        });
    }
}

pub(super) struct Search<'a> {
    pub query: &'a [Row],
    pub train: &'a [Row],
    pub panels: &'a Panels,
    pub nearest: &'a mut [TwoNearest],
}

pub(super) enum Job<'a> {
    Search(Search<'a>),
    /// Only the multiplications of this many comparisons, in registers: the pace that no search can beat.
    Peak(usize),
}

#[inline(always)]
fn squared_distance<S: Simd>(simd: S, a: &Row, b: &Row) -> u32 {
    let mut sums = S::i32s::splat(simd, 0);
    for (a, b) in a.chunks_exact(S::u8s::LEN).zip(b.chunks_exact(S::u8s::LEN)) {
        let (a, b) = (S::u8s::from_slice(simd, a), S::u8s::from_slice(simd, b));
        let gaps: S::u16s = (a.max(b) - a.min(b)).bitcast();
        for gaps in [gaps & 255, gaps >> 8] {
            sums += gaps.cast_signed().pairwise_dot_product(gaps.cast_signed());
        }
    }
    sums.reduce_sum() as u32
}

/// Scans with tiles of `Q` queries by `V` vectors of train rows. A row is `PARTS` runs of a term and `STEPS` words;
/// `multiply` adds the products of two words to a sum.
#[inline(always)]
pub(super) fn scan<S: Simd, const Q: usize, const V: usize, const PARTS: usize, const STEPS: usize>(
    simd: S,
    product: Product,
    job: Job,
    multiply: impl Fn(S::i32s, S::i32s, S::i32s) -> S::i32s,
) {
    let (lanes, zero) = (S::i32s::LEN, S::i32s::splat(simd, 0));
    let (width, depth) = (V * lanes, PARTS * (STEPS + 1));
    let job = match job {
        Job::Search(search) => search,
        Job::Peak(comparisons) => {
            let (mut sums, operands) = (black_box([[zero; V]; Q]), ([0; Q], [zero; V]));
            for _ in 0..comparisons * PARTS * STEPS / (Q * width) {
                let (words, rows) = black_box(&operands);
                for q in 0..Q {
                    for v in 0..V {
                        sums[q][v] = multiply(sums[q][v], S::i32s::splat(simd, words[q]), rows[v]);
                    }
                }
            }
            black_box(sums);
            return;
        }
    };
    let mut tiles = vec![[0; Q]; job.query.len().div_ceil(Q) * depth];
    // Only a sum above its query's bar can be nearer than the second row so far. Padding passes no bar.
    let mut bars = vec![[i32::MAX; Q]; job.query.len().div_ceil(Q)];
    for (index, row) in job.query.iter().enumerate() {
        let encoded: Encoded = product.encode(row, true);
        tiles[index / Q * depth..][..depth]
            .iter_mut()
            .zip(encoded)
            .for_each(|(words, word)| words[index % Q] = word);
        bars[index / Q][index % Q] = product.bar(FARTHEST);
    }

    let panels = job.panels.words[job.panels.start..][..job.panels.len].chunks_exact(width * depth);
    for (first_row, panel) in (0..).step_by(width).zip(panels) {
        for (first_query, (tile, bars)) in (0..).step_by(Q).zip(tiles.chunks_exact(depth).zip(&mut bars)) {
            let mut totals = [[zero; V]; Q];
            for (tile, panel) in tile.chunks_exact(STEPS + 1).zip(panel.chunks_exact(width * (STEPS + 1))) {
                let mut sums = [[zero; V]; Q];
                for q in 0..Q {
                    for v in 0..V {
                        let (own, other) = (
                            S::i32s::splat(simd, tile[0][q]),
                            S::i32s::from_slice(simd, &panel[v * lanes..][..lanes]),
                        );
                        sums[q][v] = if PARTS == 1 {
                            own + other
                        } else {
                            (own.bitcast::<S::i16s>() + other.bitcast::<S::i16s>()).bitcast()
                        };
                    }
                }
                for (words, rows) in tile[1..].iter().zip(panel[width..].chunks_exact(width)) {
                    for q in 0..Q {
                        let word = S::i32s::splat(simd, words[q]);
                        for v in 0..V {
                            sums[q][v] = multiply(
                                sums[q][v],
                                word,
                                S::i32s::from_slice(simd, &rows[v * lanes..][..lanes]),
                            );
                        }
                    }
                }
                for q in 0..Q {
                    for v in 0..V {
                        let halves: S::i16s = sums[q][v].bitcast();
                        totals[q][v] += if PARTS == 1 {
                            sums[q][v]
                        } else {
                            halves.pairwise_dot_product(S::i16s::splat(simd, 1))
                        };
                    }
                }
            }

            let mut passed = S::mask32s::splat(simd, false);
            for q in 0..Q {
                let mut highest = totals[q][0];
                for v in 1..V {
                    highest = highest.max(totals[q][v]);
                }
                passed = passed | highest.simd_gt(bars[q]);
            }
            if passed.all_false() {
                continue;
            }
            let mut masks = [0u64; Q];
            for q in 0..Q {
                for v in 0..V {
                    masks[q] |= totals[q][v].simd_gt(bars[q]).to_bitmask() << (v * lanes);
                }
            }
            let mut queries = masks.iter().rfold(0u32, |bits, &mask| bits << 1 | u32::from(mask != 0));
            while queries != 0 {
                let q = queries.trailing_zeros() as usize;
                queries &= queries - 1;
                let TwoNearest([first, second]) = &mut job.nearest[first_query + q];
                while masks[q] != 0 {
                    let index = first_row + masks[q].trailing_zeros() as usize;
                    masks[q] &= masks[q] - 1;
                    let Some(row) = job.train.get(index) else { break };
                    let squared_distance = squared_distance(simd, &job.query[first_query + q], row);
                    let found = Neighbour { index: index as u32, squared_distance };
                    if squared_distance < first.squared_distance {
                        (*first, *second) = (found, *first);
                    } else if squared_distance < second.squared_distance {
                        *second = found;
                    }
                }
                bars[q] = product.bar(second.squared_distance.min(FARTHEST));
            }
        }
    }
}
