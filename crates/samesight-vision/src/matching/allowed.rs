//! Restrictions on which pairs of rows may match. They are integers, so that every device draws the same line.

use samesight_base::{Result, require};
use samesight_geometry::Matrix3;
use samesight_geometry::linear::is_finite;

use crate::error::ensure;
use crate::features::mask_words;
use crate::generated::matching;
use crate::image::ImageView;

/// Train points and the tolerance are scaled to lie within this.
const SPAN: f64 = 16_384.0;
/// The length of a line's normal. A product with a point stays below 2^29.5, and the tolerance below 2^29.
const NORMAL: f64 = 32_768.0;
/// Beyond every point by more than the tolerance, yet no sum leaves 32 bits.
const FAR: f64 = 1.3e9;

/// How the words are laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub(super) enum Shape {
    /// A bit for each pair, with each query's in whole words.
    Mask = matching::SHAPE_MASK,
    /// The arrays a, b and c of the queries, then x and y of the train rows. A query's point is (a, b).
    Discs = matching::SHAPE_DISCS,
    /// The same arrays. A query's line is ax + by + c = 0.
    Bands = matching::SHAPE_BANDS,
}

/// Which query rows may match which train rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AllowedPairs {
    pub(super) counts: [usize; 2],
    pub(super) shape: Shape,
    pub(super) words: Vec<i32>,
    pub(super) tolerance: u32,
}

impl AllowedPairs {
    /// The pairs where a `mask` is not zero. As in OpenCV, it has a row for each query and a column for each train row.
    pub fn from_mask(mask: ImageView) -> Self {
        let words = bytemuck::cast_vec(mask_words(mask));
        Self { counts: [mask.height(), mask.width()], shape: Shape::Mask, words, tolerance: 0 }
    }

    /// The pairs for which `allows(query, train)` holds.
    pub fn from_fn(queries: usize, train_rows: usize, mut allows: impl FnMut(usize, usize) -> bool) -> Self {
        let mut words = Vec::with_capacity(queries * train_rows.div_ceil(32));
        for query in 0..queries {
            words.extend((0..train_rows).step_by(32).map(|first| {
                let rows = first..train_rows.min(first + 32);
                rows.fold(0, |word, train| word | i32::from(allows(query, train)) << (train - first))
            }));
        }
        Self { counts: [queries, train_rows], shape: Shape::Mask, words, tolerance: 0 }
    }

    /// The pairs whose train point lies within `max_error` pixels of where `homography` takes the query's point.
    ///
    /// Distances are resolved to a 32,768th of the train points' extent.
    pub fn near_homography(
        homography: &Matrix3,
        query: &[[f32; 2]],
        train: &[[f32; 2]],
        max_error: f64,
    ) -> Result<Self> {
        Self::guided(Shape::Discs, homography, [query, train], max_error)
    }

    /// The same for the epipolar lines of a matrix with `train' F query = 0`.
    pub fn near_epipolar_lines(
        fundamental: &Matrix3,
        query: &[[f32; 2]],
        train: &[[f32; 2]],
        max_error: f64,
    ) -> Result<Self> {
        Self::guided(Shape::Bands, fundamental, [query, train], max_error)
    }

    fn guided(
        shape: Shape,
        matrix: &Matrix3,
        [query, train]: [&[[f32; 2]]; 2],
        max_error: f64,
    ) -> Result<Self> {
        require(max_error > 0.0 && max_error.is_finite(), "max_error", max_error, "finite and above 0")?;
        ensure!(is_finite(matrix), "the matrix {matrix:?} is not finite");
        for (side, points) in [("query", query), ("train", train)] {
            for (index, point) in points.iter().enumerate() {
                ensure!(point.iter().all(|value| value.is_finite()), "{side} point {index} is {point:?}");
            }
        }
        let ends = [0, 1].map(|axis| {
            let values = || train.iter().map(|point| f64::from(point[axis]));
            [f64::min, f64::max].map(|end| values().reduce(end).unwrap_or(0.0))
        });
        let centre = ends.map(|[low, high]| (low + high) / 2.0);
        let scale = SPAN / ends.iter().fold(max_error, |half, [low, high]| half.max((high - low) / 2.0));
        let whole = |value: f64| libm::round(if value.abs() < FAR { value } else { FAR }) as i32;
        let scaled = |axis: usize, value: f64| whole((value - centre[axis]) * scale);

        let anchor = |&[x, y]: &[f32; 2]| {
            let [u, v, w] = matrix.map(|[a, b, c]| a * f64::from(x) + b * f64::from(y) + c);
            let normal = NORMAL / libm::hypot(u, v);
            match shape {
                Shape::Discs => [scaled(0, u / w), scaled(1, v / w), 0],
                _ if !normal.is_normal() => [0, 0, FAR as i32],
                _ => [u, v, (u * centre[0] + v * centre[1] + w) * scale].map(|term| whole(term * normal)),
            }
        };
        let anchors: Vec<_> = query.iter().map(anchor).collect();
        let mut words: Vec<i32> =
            (0..3).flat_map(|term| anchors.iter().map(move |anchor| anchor[term])).collect();
        words.extend((0..2).flat_map(|axis| train.iter().map(move |point| scaled(axis, point[axis].into()))));
        let radius = max_error * scale;
        let tolerance = (radius * if shape == Shape::Discs { radius } else { NORMAL }) as u32;
        Ok(Self { counts: [query.len(), train.len()], shape, words, tolerance })
    }

    /// Whether the pair may match. None may with a row that does not exist.
    pub fn allows(&self, query: usize, train: usize) -> bool {
        let mut flag = [0];
        if query < self.counts[0] && train < self.counts[1] {
            Filter { pairs: self, reversed: false }.mark(query, train, &mut flag);
        }
        flag[0] != 0
    }
}

/// Allowed pairs as one search sees them: from the train set, if it is reversed.
#[derive(Clone, Copy)]
pub(super) struct Filter<'a> {
    pub pairs: &'a AllowedPairs,
    pub reversed: bool,
}

impl Filter<'_> {
    /// Sets each flag to whether `row` may match one of the other set, counting from `first`.
    #[inline(always)]
    pub fn mark(self, row: usize, first: usize, flags: &mut [u8]) {
        let AllowedPairs { counts: [queries, rows], shape, ref words, tolerance } = *self.pairs;
        match shape {
            Shape::Mask => (first..).zip(flags).for_each(|(other, flag)| {
                let (query, train) = if self.reversed { (other, row) } else { (row, other) };
                *flag = (words[query * rows.div_ceil(32) + train / 32] >> (train % 32) & 1) as u8;
            }),
            Shape::Discs => self.mark_points(queries, row, first, flags, |[a, b, _], [x, y]| {
                let [dx, dy] = [a.abs_diff(x), b.abs_diff(y)].map(|gap| gap.min(32_767));
                dx.wrapping_mul(dx).wrapping_add(dy.wrapping_mul(dy)) <= tolerance
            }),
            Shape::Bands => self.mark_points(queries, row, first, flags, |[a, b, c], [x, y]| {
                a.wrapping_mul(x).wrapping_add(b.wrapping_mul(y)).wrapping_add(c).unsigned_abs() <= tolerance
            }),
        }
    }

    #[inline(always)]
    fn mark_points(
        self,
        queries: usize,
        row: usize,
        first: usize,
        flags: &mut [u8],
        near: impl Fn([i32; 3], [i32; 2]) -> bool,
    ) {
        let (anchors, points) = self.pairs.words.split_at(3 * queries);
        let [a, b, c] = [0, 1, 2].map(|term| &anchors[term * queries..]);
        let (x, y) = points.split_at(points.len() / 2);
        if self.reversed {
            let point = [x[row], y[row]];
            for (((flag, &a), &b), &c) in flags.iter_mut().zip(&a[first..]).zip(&b[first..]).zip(&c[first..])
            {
                *flag = near([a, b, c], point).into();
            }
        } else {
            let anchor = [a[row], b[row], c[row]];
            for ((flag, &x), &y) in flags.iter_mut().zip(&x[first..]).zip(&y[first..]) {
                *flag = near(anchor, [x, y]).into();
            }
        }
    }
}
