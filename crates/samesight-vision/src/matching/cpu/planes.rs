//! The search for bits and floats. Train rows lie across the lanes, so a *plane* holds one piece of each, and a
//! lane's sum estimates one pair's squared distance. Pairs that the estimate cannot rule out are measured.
#![expect(clippy::needless_range_loop, reason = "constant indices keep the sums in registers")]

use bytemuck::Pod;
use fearless_simd::{dispatch, prelude::*};
use rayon::prelude::*;
use samesight_device::{Cpu, InstructionSet};

use crate::features::Element;
use crate::matching::candidates::{Candidates, Request, float_bound, float_distance};

/// Queries in a tile, and vectors of train rows in a panel: twelve sums and their operands fill 16 registers.
const QUERIES: usize = 6;
const VECTORS: usize = 2;
/// A thread takes this many queries past this many bytes of panels at a time, both from its second cache.
const BLOCK: usize = 10 * QUERIES;
const STRETCH_BYTES: usize = 128 << 10;

#[inline(always)]
pub(super) fn differing_bits(a: &[u8], b: &[u8]) -> u32 {
    let words = a.as_chunks().0.iter().zip(b.as_chunks().0);
    words.fold(0, |sum, (&a, &b)| {
        sum.wrapping_add((u64::from_ne_bytes(a) ^ u64::from_ne_bytes(b)).count_ones())
    })
}

/// A way to estimate squared distances.
trait Estimate {
    /// A train row's piece, and a sum.
    type Lane: Pod + PartialOrd + Send + Sync;
    /// A query's piece.
    type Word: Pod;
    type Vector<S: Simd>: SimdBase<S, Element = Self::Lane>;
    const PLANE_BITS: usize;

    fn lane(row: &[u8], plane: usize) -> Self::Lane;
    fn word(row: &[u8], plane: usize) -> Self::Word;
    fn add<S: Simd>(
        simd: S,
        sums: Self::Vector<S>,
        word: &Self::Word,
        lanes: Self::Vector<S>,
    ) -> Self::Vector<S>;
    /// The greatest estimate of a squared distance that is below `reach`.
    fn max_estimate(reach: f64) -> Self::Lane;
    fn exact(a: &[u8], b: &[u8]) -> f64;
}

/// Counts that stop at 255. With `TABLES`, a query's nibble is a table of counts that the train nibbles look up, which
/// is the fastest count where bytes have no instruction for it.
struct Bits<const TABLES: bool>;

impl<const TABLES: bool> Estimate for Bits<TABLES> {
    type Lane = u8;
    type Word = [u8; 16];
    type Vector<S: Simd> = S::u8s;
    const PLANE_BITS: usize = if TABLES { 4 } else { 8 };

    #[inline(always)]
    fn lane(row: &[u8], plane: usize) -> u8 {
        if TABLES { row[plane / 2] >> (plane % 2 * 4) & 15 } else { row[plane] }
    }

    #[inline(always)]
    fn word(row: &[u8], plane: usize) -> [u8; 16] {
        const COUNTS: [[u8; 16]; 16] = {
            let mut counts = [[0; 16]; 16];
            let mut pair = 0usize;
            while pair < 256 {
                counts[pair / 16][pair % 16] = ((pair / 16) ^ (pair % 16)).count_ones() as u8;
                pair += 1;
            }
            counts
        };
        if TABLES { COUNTS[usize::from(Self::lane(row, plane))] } else { [row[plane]; 16] }
    }

    #[inline(always)]
    fn add<S: Simd>(simd: S, sums: S::u8s, word: &[u8; 16], lanes: S::u8s) -> S::u8s {
        let word = S::u8s::block_splat(SimdBase::from_slice(simd, word));
        sums.saturating_add(if TABLES {
            word.swizzle_dyn_within_blocks(lanes)
        } else {
            (word ^ lanes).count_ones()
        })
    }

    #[inline(always)]
    fn max_estimate(reach: f64) -> u8 {
        (reach.ceil() - 1.0) as u8
    }

    #[inline(always)]
    fn exact(a: &[u8], b: &[u8]) -> f64 {
        differing_bits(a, b).into()
    }
}

struct Floats;

impl Estimate for Floats {
    type Lane = f32;
    type Word = f32;
    type Vector<S: Simd> = S::f32s;
    const PLANE_BITS: usize = 32;

    #[inline(always)]
    fn lane(row: &[u8], plane: usize) -> f32 {
        f32::from_le_bytes(row.as_chunks().0[plane])
    }

    #[inline(always)]
    fn word(row: &[u8], plane: usize) -> f32 {
        Self::lane(row, plane)
    }

    #[inline(always)]
    fn add<S: Simd>(_: S, sums: S::f32s, &word: &f32, lanes: S::f32s) -> S::f32s {
        let gaps = lanes - word;
        gaps.mul_add(gaps, sums)
    }

    #[inline(always)]
    fn max_estimate(reach: f64) -> f32 {
        float_bound(reach as f32)
    }

    #[inline(always)]
    fn exact(a: &[u8], b: &[u8]) -> f64 {
        float_distance(a, b)
    }
}

pub(super) fn fill(cpu: &Cpu, request: Request, lists: &mut [Candidates]) {
    use InstructionSet::{Avx2, AvxVnni, Sse42};
    match (request.query.format.element, cpu.instruction_set()) {
        (Element::Float, _) => fill_by::<Floats>(cpu, request, lists),
        (_, Sse42 | Avx2 | AvxVnni) => fill_by::<Bits<true>>(cpu, request, lists),
        _ => fill_by::<Bits<false>>(cpu, request, lists),
    }
}

fn fill_by<E: Estimate>(cpu: &Cpu, request: Request, lists: &mut [Candidates]) {
    fn panel_rows<S: Simd, E: Estimate>(_: S) -> usize {
        VECTORS * <E::Vector<S>>::LEN
    }
    let train = request.train;
    let level = cpu.level();
    let rows = dispatch!(level, simd => panel_rows::<_, E>(simd));
    let planes = 8 * train.format.pitch / E::PLANE_BITS;
    let length = train.len.next_multiple_of(rows) * planes;
    let mut memory: Vec<E::Lane> = bytemuck::zeroed_vec(length + 64);
    let start = memory.as_ptr().align_offset(64).min(64);
    let panels = &mut memory[start..][..length];
    let sources = train.host.par_chunks(rows * train.format.pitch);
    panels.par_chunks_mut(rows * planes).zip(sources).for_each(|(panel, source)| {
        for (plane, lanes) in panel.chunks_exact_mut(rows).enumerate() {
            lanes
                .iter_mut()
                .zip(source.chunks_exact(train.format.pitch))
                .for_each(|(lane, row)| *lane = E::lane(row, plane));
        }
    });
    let blocks = lists.par_chunks_mut(BLOCK);
    blocks.for_each(|lists| dispatch!(level, simd => scan::<_, E>(simd, request, panels, planes, lists)));
}

#[inline(always)]
fn sums<S: Simd, E: Estimate>(
    simd: S,
    tile: &[[E::Word; QUERIES]],
    panel: &[E::Lane],
) -> [[E::Vector<S>; VECTORS]; QUERIES] {
    let width = <E::Vector<S>>::LEN;
    let mut sums = [[<E::Vector<S>>::splat(simd, bytemuck::Zeroable::zeroed()); VECTORS]; QUERIES];
    for (words, plane) in tile.iter().zip(panel.chunks_exact(VECTORS * width)) {
        for q in 0..QUERIES {
            for v in 0..VECTORS {
                let lanes = <E::Vector<S>>::from_slice(simd, &plane[v * width..][..width]);
                sums[q][v] = E::add(simd, sums[q][v], &words[q], lanes);
            }
        }
    }
    sums
}

#[inline(always)]
fn scan<S: Simd, E: Estimate>(
    simd: S,
    request: Request,
    panels: &[E::Lane],
    planes: usize,
    lists: &mut [Candidates],
) {
    let Request { query, train, .. } = request;
    let width = <E::Vector<S>>::LEN;
    let mut tiles: Vec<[E::Word; QUERIES]> =
        vec![[bytemuck::Zeroable::zeroed(); QUERIES]; lists.len().div_ceil(QUERIES) * planes];
    for (index, list) in lists.iter().enumerate() {
        for (plane, words) in tiles[index / QUERIES * planes..][..planes].iter_mut().enumerate() {
            words[index % QUERIES] = E::word(query.row(list.query), plane);
        }
    }
    let rows = VECTORS * width;
    let stretch_rows = (STRETCH_BYTES / (planes * size_of::<E::Lane>())).next_multiple_of(rows);
    for (first, stretch) in (0..).step_by(stretch_rows).zip(panels.chunks(stretch_rows * planes)) {
        for (tile, lists) in tiles.chunks_exact(planes).zip(lists.chunks_mut(QUERIES)) {
            let mut max_estimates: [_; QUERIES] =
                std::array::from_fn(|q| E::max_estimate(lists.get(q).map_or(0.0, Candidates::reach)));
            for (first, panel) in (first..).step_by(rows).zip(stretch.chunks_exact(rows * planes)) {
                let sums = sums::<S, E>(simd, tile, panel);
                for (q, list) in lists.iter_mut().enumerate() {
                    for v in 0..VECTORS {
                        let mut passing =
                            sums[q][v].simd_le(<E::Vector<S>>::splat(simd, max_estimates[q])).to_bitmask();
                        while passing != 0 {
                            let lane = passing.trailing_zeros() as usize;
                            let index = (first + v * width + lane) as u32;
                            passing &= passing - 1;
                            if (index as usize) < train.len
                                && sums[q][v].as_slice()[lane] <= max_estimates[q]
                                && list.offer(index, E::exact(query.row(list.query), train.row(index)))
                            {
                                max_estimates[q] = E::max_estimate(list.reach());
                            }
                        }
                    }
                }
            }
        }
    }
}
