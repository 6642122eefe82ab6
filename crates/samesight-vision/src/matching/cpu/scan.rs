//! The loop that all products share: a tile of queries against a panel of train rows.
#![expect(clippy::needless_range_loop, reason = "constant indices keep the sums in registers")]

use std::hint::black_box;

use fearless_simd::{Level, dispatch, prelude::*};
use rayon::prelude::*;

use super::product::Product;
use super::projection::Bound;
use super::query::Queries;
use crate::features::{ROW_BYTES, Rows};
use crate::matching::found::Hit;

/// Rows, and the codes that are multiplied in their place: their projections, or the rows again.
#[derive(Clone, Copy)]
pub(super) struct Side<'a> {
    pub rows: &'a Rows<'a>,
    pub codes: &'a [u8],
    pub length: usize,
}

/// Train codes in the order that a scan reads them: panel by panel, and in it word by word across the rows.
#[derive(Default)]
pub(super) struct Panels {
    words: Vec<i32>,
    start: usize,
    len: usize,
}

impl Panels {
    pub fn pack(&mut self, product: Product, level: Level, side: Side) {
        let lanes = product.panel_lanes(level);
        let depth = product.words(side.length);
        let rows = lanes * product.rows_per_lane();
        self.len = side.rows.len.div_ceil(rows) * lanes * depth;
        self.words.resize(self.words.len().max(self.len + 16), 0);
        self.start = self.words.as_ptr().align_offset(64).min(16);
        let panels = self.words[self.start..][..self.len].par_chunks_mut(lanes * depth);
        panels.zip(side.codes.par_chunks(rows * side.length)).with_min_len(16).for_each(|(panel, codes)| {
            dispatch!(level, _simd => for (row, code) in codes.chunks_exact(side.length).enumerate() {
                match product.rows_per_lane() {
                    1 => product.encode(code, false, |word, value| panel[word * rows + row] = value),
                    _ => {
                        let halves: &mut [i16] = bytemuck::cast_slice_mut(panel);
                        product.encode(code, false, |word, value| halves[word * rows + row] = value as i16);
                    }
                }
            })
        });
    }
}

pub(super) struct Search<'a> {
    pub query: Side<'a>,
    pub train: Side<'a>,
    pub panels: &'a Panels,
    /// Absent if the codes are the rows.
    pub bound: Option<Bound>,
    pub states: Queries<'a>,
}

pub(super) enum Job<'a> {
    Search(Search<'a>),
    /// Only the multiplications of this many comparisons of whole rows: the pace that no search can beat.
    Peak(usize),
}

#[inline(always)]
pub(super) fn byte_distance<S: Simd>(simd: S, a: &[u8], b: &[u8]) -> u32 {
    let rows = a.as_chunks().0.iter().zip(b.as_chunks().0);
    let mut sums = S::i32s::splat(simd, 0);
    for (a, b) in rows {
        sums += squared_gaps(simd, a, b);
    }
    sums.reduce_sum() as u32
}

#[inline(always)]
fn squared_gaps<S: Simd>(simd: S, a: &[u8; ROW_BYTES], b: &[u8; ROW_BYTES]) -> S::i32s {
    let mut sums = S::i32s::splat(simd, 0);
    for (a, b) in a.chunks_exact(S::u8s::LEN).zip(b.chunks_exact(S::u8s::LEN)) {
        let a = S::u8s::from_slice(simd, a);
        let b = S::u8s::from_slice(simd, b);
        let gaps: S::u16s = (a.max(b) - a.min(b)).bitcast();
        for gaps in [gaps & 255, gaps >> 8] {
            sums += gaps.cast_signed().pairwise_dot_product(gaps.cast_signed());
        }
    }
    sums
}

impl Search<'_> {
    /// The minimum sum of a row that a query still wants.
    #[inline(always)]
    fn min_sum(&mut self, product: Product, slot: usize) -> i32 {
        let reach = self.states.reach(slot);
        product.min_sum(self.bound.map_or(reach, |bound| bound.limit(reach)))
    }

    /// Measures a panel's hits in one run free of branches, so that their loads overlap, and then offers them.
    #[inline(always)]
    fn settle<S: Simd>(&mut self, simd: S, product: Product, hits: &mut [(u32, Hit)], min_sums: &mut [i32]) {
        for (slot, found) in hits.iter_mut() {
            let query = self.query.rows.row(self.states.query(*slot as usize));
            found.squared_distance = byte_distance(simd, query, self.train.rows.row(found.index));
        }
        for &(slot, found) in &*hits {
            if self.states.offer(slot as usize, found) {
                min_sums[slot as usize] = self.min_sum(product, slot as usize);
            }
        }
    }
}

/// The sums of one tile and one panel, whose first words are the terms that they start from.
#[inline(always)]
fn sums<S: Simd, const Q: usize, const V: usize>(
    simd: S,
    product: Product,
    tile: &[[i32; Q]],
    panel: &[i32],
    multiply: &impl Fn(S::i32s, S::i32s, S::i32s) -> S::i32s,
) -> [[S::i32s; V]; Q] {
    let lanes = S::i32s::LEN;
    let mut sums = [[S::i32s::splat(simd, 0); V]; Q];
    for q in 0..Q {
        for v in 0..V {
            let own = S::i32s::splat(simd, tile[0][q]);
            let other = S::i32s::from_slice(simd, &panel[v * lanes..][..lanes]);
            sums[q][v] = match product.rows_per_lane() {
                1 => own + other,
                _ => (own.bitcast::<S::i16s>() + other.bitcast::<S::i16s>()).bitcast(),
            };
        }
    }
    // Unrolled, this loop is reordered until its sums no longer fit the registers.
    for (words, rows) in tile[1..].iter().zip(panel[V * lanes..].chunks_exact(V * lanes)) {
        for q in 0..Q {
            let word = S::i32s::splat(simd, words[q]);
            for v in 0..V {
                sums[q][v] =
                    multiply(sums[q][v], word, S::i32s::from_slice(simd, &rows[v * lanes..][..lanes]));
            }
        }
    }
    sums
}

/// Whether any sum reaches its query's minimum.
#[inline(always)]
fn any_passes<S: Simd, const Q: usize, const V: usize>(
    simd: S,
    product: Product,
    sums: &[[S::i32s; V]; Q],
    min_sums: &[i32; Q],
) -> bool {
    let mut wide = S::mask32s::splat(simd, true);
    let mut narrow = S::mask16s::splat(simd, true);
    for q in 0..Q {
        let mut whole = sums[q][0];
        let mut halves = sums[q][0].bitcast::<S::i16s>();
        for v in 1..V {
            whole = whole.max(sums[q][v]);
            halves = halves.max(sums[q][v].bitcast::<S::i16s>());
        }
        let min_sum = S::i32s::splat(simd, min_sums[q]);
        wide &= whole.simd_lt(min_sum);
        narrow &= halves.simd_lt(min_sum.bitcast::<S::i16s>());
    }
    if product.rows_per_lane() == 1 { wide.any_false() } else { narrow.any_false() }
}

/// A bit for each row whose sum reaches `min_sum`.
#[inline(always)]
fn passing<S: Simd, const V: usize>(simd: S, product: Product, sums: [S::i32s; V], min_sum: i32) -> u64 {
    let min_sum = S::i32s::splat(simd, min_sum);
    let mut mask = 0;
    for v in 0..V {
        mask |= match product.rows_per_lane() {
            1 => sums[v].simd_ge(min_sum).to_bitmask() << (v * S::i32s::LEN),
            _ => {
                sums[v].bitcast::<S::i16s>().simd_ge(min_sum.bitcast::<S::i16s>()).to_bitmask()
                    << (v * S::i16s::LEN)
            }
        };
    }
    mask
}

/// Scans with tiles of `Q` queries by `V` vectors of train rows. `multiply` adds the products of two words to a sum.
#[inline(always)]
pub(super) fn scan<S: Simd, const Q: usize, const V: usize>(
    simd: S,
    product: Product,
    job: Job,
    multiply: impl Fn(S::i32s, S::i32s, S::i32s) -> S::i32s,
) {
    let lanes = V * S::i32s::LEN;
    let rows = lanes * product.rows_per_lane();
    let mut search = match job {
        Job::Search(search) => search,
        Job::Peak(comparisons) => {
            let depth = product.words(ROW_BYTES);
            let tile = vec![[1; Q]; depth];
            let panel = vec![1; lanes * depth + 16];
            let panel = &panel[panel.as_ptr().align_offset(64).min(16)..][..lanes * depth];
            for _ in 0..comparisons / (Q * rows) {
                let sums = sums::<S, Q, V>(simd, product, black_box(&tile), black_box(panel), &multiply);
                black_box(any_passes(simd, product, &sums, &[0; Q]));
            }
            return;
        }
    };
    let length = search.query.length;
    let depth = product.words(search.query.length);
    let mut tiles = vec![[0; Q]; search.states.len().div_ceil(Q) * depth];
    let mut min_sums = vec![[product.min_sum(0); Q]; search.states.len().div_ceil(Q)];
    for index in 0..search.states.len() {
        let code = &search.query.codes[search.states.query(index) as usize * length..][..length];
        product.encode(code, true, |word, value| tiles[index / Q * depth + word][index % Q] = value);
        min_sums[index / Q][index % Q] = search.min_sum(product, index);
    }

    let mut hits = Vec::new();
    let panels = search.panels.words[search.panels.start..][..search.panels.len].chunks_exact(lanes * depth);
    for (first_row, panel) in (0..).step_by(rows).zip(panels) {
        let present = u64::MAX >> (64 - rows.min(search.train.rows.len - first_row));
        let mut rest = &tiles[..];
        for (number, min_sums) in min_sums.iter().enumerate() {
            let tile;
            (tile, rest) = rest.split_at(depth);
            let sums = sums::<S, Q, V>(simd, product, tile, panel, &multiply);
            if !any_passes(simd, product, &sums, min_sums) {
                continue;
            }
            let mut masks = [0; Q];
            for q in 0..Q {
                masks[q] = passing(simd, product, sums[q], min_sums[q]) & present;
            }
            let mut queries = masks.iter().rfold(0u32, |bits, &mask| bits << 1 | u32::from(mask != 0));
            queries &= !(u32::MAX << Q.min(search.states.len() - number * Q));
            while queries != 0 {
                let q = queries.trailing_zeros() as usize;
                let index = first_row as u32 + masks[q].trailing_zeros();
                hits.push(((number * Q + q) as u32, Hit { index, squared_distance: 0 }));
                masks[q] &= masks[q] - 1;
                queries ^= u32::from(masks[q] == 0) << q;
            }
        }
        search.settle(simd, product, &mut hits, min_sums.as_flattened_mut());
        hits.clear();
    }
}
