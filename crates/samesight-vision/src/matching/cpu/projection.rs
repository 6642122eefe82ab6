//! PCA projections of rows, as bytes. Projections are never much farther apart than
//! their rows, so they rule out most pairs at a quarter of the cost.
//!
//! The axes are learned in floating point from whatever rows come first. They decide only the speed, since the
//! bound is proved on the integer weights.

use std::array::from_fn;

use fearless_simd::{Level, dispatch, i16x32, i32x16, prelude::*};
use nalgebra::DMatrix;
use rayon::prelude::*;

use crate::features::{ROW_BYTES, Row};

/// Enough to rule out rows well beyond the nearest, and enough for those just beyond the second.
pub(super) const SHORT: usize = 32;
pub(super) const LONG: usize = 64;

/// How far a projection's even and odd bytes may lie from 128: `228 * 100 + 182 * 54` still fits a 16-bit product sum.
const SPANS: [i32; 2] = [100, 54];
/// The first component's deviation is scaled down to this.
const DEVIATION: f64 = 48.0;
/// Weights are at most 1, so a sum of 128 bytes fits 30 bits.
const WEIGHT_BITS: u32 = 14;
const LEARNING_ROWS: usize = 512;
const TRIAL_ROWS: usize = 32;
/// With less of the squared distances in the projections, too many pairs get past them.
const MIN_KEPT_FRACTION: f64 = 0.55;

/// Rows at a distance `d` have projections no farther apart than `gain * d + slack`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bound {
    gain: f64,
    slack: f64,
}

impl Bound {
    /// Rows that are less than `squared_distance` apart have projections that are less than this apart.
    #[inline(always)]
    pub fn limit(self, squared_distance: u32) -> u32 {
        let distance = self.gain * f64::from(squared_distance).sqrt() + self.slack;
        (distance * distance) as u32 + 2
    }
}

pub(super) struct Axes {
    /// By pair of a row's bytes, then by the projection's byte.
    weights: Box<[[[i16; 2]; LONG]; ROW_BYTES / 2]>,
    offsets: [i32; LONG],
    gain: f64,
}

fn sample(rows: &[Row], count: usize) -> impl ExactSizeIterator<Item = &Row> + Clone {
    rows.iter().step_by(rows.len().div_ceil(count).max(1))
}

impl Axes {
    pub fn learn(rows: &[Row]) -> Option<Self> {
        let rows = sample(rows, LEARNING_ROWS);
        let count = rows.len() as f32;
        let mean: [f32; ROW_BYTES] =
            from_fn(|at| rows.clone().map(|row| f32::from(row[at])).sum::<f32>() / count);
        let mut scatter = vec![[0.0; ROW_BYTES]; ROW_BYTES];
        for row in rows {
            let centred: [f32; ROW_BYTES] = from_fn(|at| f32::from(row[at]) - mean[at]);
            for (sums, factor) in scatter.iter_mut().zip(centred) {
                sums.iter_mut().zip(&centred).for_each(|(sum, value)| *sum += factor * value);
            }
        }
        let scatter = DMatrix::from_column_slice(ROW_BYTES, ROW_BYTES, scatter.as_flattened());
        let eigen = scatter.try_symmetric_eigen(1e-3, 30 * ROW_BYTES)?;
        let mut order: Vec<usize> = (0..ROW_BYTES).collect();
        order.sort_by(|&a, &b| eigen.eigenvalues[b].total_cmp(&eigen.eigenvalues[a]));

        let deviation = f64::from(eigen.eigenvalues[order[0]] / count).sqrt();
        let scale = (f64::from(1 << WEIGHT_BITS) * (DEVIATION / deviation).min(1.0)) as f32;
        let axes: [[i16; ROW_BYTES]; LONG] = from_fn(|component| {
            // The largest components get the even bytes, which have more room.
            let rank = if component < SHORT { component / 2 + component % 2 * SHORT / 2 } else { component };
            from_fn(|at| (eigen.eigenvectors[(at, order[rank])].clamp(-1.0, 1.0) * scale) as i16)
        });
        // Gershgorin: no eigenvalue of the axes' products with each other exceeds the largest row sum.
        let dot =
            |a: &[i16], b: &[i16]| a.iter().zip(b).map(|(&a, &b)| i64::from(a) * i64::from(b)).sum::<i64>();
        let stretch = axes.iter().map(|a| axes.iter().map(|b| dot(a, b).abs()).sum::<i64>()).max()?;
        let centre = mean.map(|value| value as i16);
        Some(Self {
            weights: Box::new(from_fn(|pair| {
                from_fn(|component| [axes[component][2 * pair], axes[component][2 * pair + 1]])
            })),
            offsets: axes.map(|axis| (1 << (WEIGHT_BITS - 1)) - dot(&axis, &centre) as i32),
            gain: (stretch as f64).sqrt() / f64::from(1 << WEIGHT_BITS),
        })
    }

    /// Rounding moves the difference of two bytes by less than one, and clamping only shrinks it.
    pub fn bound(&self, length: usize) -> Bound {
        Bound { gain: self.gain, slack: (length as f64).sqrt() }
    }

    /// Whether projections keep enough of the distances between these sets.
    pub fn suit(&self, level: Level, [query, train]: [&[Row]; 2]) -> bool {
        let apart = |a: &[u8], b: &[u8]| {
            a.iter().zip(b).map(|(&a, &b)| f64::from(a.abs_diff(b)).powi(2)).sum::<f64>()
        };
        let project = |row| dispatch!(level, simd => self.project::<_, SHORT, { SHORT / 16 }>(simd, row));
        let mut kept = 0.0;
        let mut whole = 0.0;
        for (a, b) in sample(query, TRIAL_ROWS).zip(sample(&train[train.len() / 99..], TRIAL_ROWS)) {
            kept += apart(&project(a), &project(b));
            whole += apart(a, b);
        }
        kept > MIN_KEPT_FRACTION * whole * self.gain * self.gain
    }

    /// Makes `projections` hold `length` bytes for each row.
    pub fn apply(&self, level: Level, rows: &[Row], length: usize, projections: &mut Vec<u8>) {
        projections.resize(rows.len() * length, 0);
        projections.par_chunks_mut(256 * length).zip(rows.par_chunks(256)).for_each(|(projections, rows)| {
            dispatch!(level, simd => for (projection, row) in projections.chunks_exact_mut(length).zip(rows) {
                match length {
                    SHORT => projection.copy_from_slice(&self.project::<_, SHORT, { SHORT / 16 }>(simd, row)),
                    _ => projection.copy_from_slice(&self.project::<_, LONG, { LONG / 16 }>(simd, row)),
                }
            })
        });
    }

    #[inline(always)]
    fn project<S: Simd, const N: usize, const VECTORS: usize>(&self, simd: S, row: &Row) -> [u8; N] {
        let pairs: [i32; ROW_BYTES / 2] = bytemuck::cast(row.map(u16::from));
        let mut sums = [i32x16::splat(simd, 0); VECTORS];
        for (&pair, weights) in pairs.iter().zip(self.weights.iter()) {
            let pair: i16x32<S> = i32x16::splat(simd, pair).bitcast();
            for (sum, weights) in sums.iter_mut().zip(weights.as_chunks::<16>().0) {
                *sum += pair.pairwise_dot_product(i16x32::from_slice(simd, weights.as_flattened()));
            }
        }
        let spans = i32x16::load_array(simd, from_fn(|component| SPANS[component % 2]));
        let mut values = [0; N];
        for (start, sum) in (0..N).step_by(16).zip(sums) {
            let value = (sum + i32x16::from_slice(simd, &self.offsets[start..][..16])) >> WEIGHT_BITS;
            (value.min(spans).max(-spans) + 128).store_slice(&mut values[start..][..16]);
        }
        values.map(|value| value as u8)
    }
}
