//! The sparse, symmetric normal equations of views and cameras.

use std::ops::Range;

use fearless_simd::{Simd, SimdBase, f64x8};

/// The most parameters in a block: those of a pose. A camera with more takes several blocks.
pub const BLOCK_SIZE: usize = 6;

/// A value for each parameter of a block, padded with zeros to the width of a vector.
pub type Row = [f64; 8];
/// The rows of one block's parameters, in the columns of another's.
pub type Block = [Row; BLOCK_SIZE];

/// All lanes zero.
pub const ZERO_ROW: Row = [0.0; 8];
pub const ZERO_BLOCK: Block = [ZERO_ROW; BLOCK_SIZE];

/// Which blocks of the lower triangle are stored.
#[derive(Clone, Debug)]
pub struct Pattern {
    /// The number of parameters in each block.
    pub sizes: Vec<usize>,
    row_starts: Vec<usize>,
    /// Ascending in each row, so the diagonal comes last.
    columns: Vec<u32>,
}

impl Pattern {
    /// The diagonal, and each `[row, column]` of `entries` with `row >= column`. Repeats do no harm.
    pub fn new(sizes: Vec<usize>, entries: impl IntoIterator<Item = [u32; 2]>) -> Self {
        let mut rows: Vec<Vec<u32>> = (0..sizes.len() as u32).map(|row| vec![row]).collect();
        for [row, column] in entries {
            rows[row as usize].push(column);
        }
        let mut row_starts = vec![0];
        let mut columns = Vec::new();
        for mut row in rows {
            row.sort_unstable();
            row.dedup();
            columns.append(&mut row);
            row_starts.push(columns.len());
        }
        Self { sizes, row_starts, columns }
    }

    /// The number of stored blocks.
    pub fn entry_count(&self) -> usize {
        self.columns.len()
    }

    fn row_range(&self, row: usize) -> Range<usize> {
        self.row_starts[row]..self.row_starts[row + 1]
    }

    /// The index and the column of each stored block of a row.
    pub fn row(&self, row: usize) -> impl Iterator<Item = (usize, usize)> {
        self.row_range(row).map(|entry| (entry, self.columns[entry] as usize))
    }

    /// The index of a row's block on the diagonal.
    pub fn diagonal(&self, row: usize) -> usize {
        self.row_starts[row + 1] - 1
    }

    /// The index of a stored block.
    pub fn find(&self, row: usize, column: usize) -> Option<usize> {
        let offset = self.columns[self.row_range(row)].binary_search(&(column as u32)).ok()?;
        Some(self.row_starts[row] + offset)
    }
}

/// `J'J` as the blocks of a [`Pattern`], and `J'r`.
#[derive(Clone, Debug)]
pub struct BlockSystem {
    /// In the order of the pattern.
    pub hessian: Vec<Block>,
    /// A row for each block of parameters.
    pub gradient: Vec<Row>,
}

impl BlockSystem {
    /// With no residual yet.
    pub fn zeros(entries: usize, blocks: usize) -> Self {
        Self { hessian: vec![ZERO_BLOCK; entries], gradient: vec![ZERO_ROW; blocks] }
    }

    /// Adds a weighted residual that involves no point, with its derivatives by each of some distinct blocks.
    pub fn add_residual<const R: usize>(
        &mut self,
        pattern: &Pattern,
        residual: [f64; R],
        jacobians: &[(usize, [Row; R])],
    ) {
        for (row, left) in jacobians {
            for (derivatives, component) in left.iter().zip(residual) {
                add_scaled_row(&mut self.gradient[*row], component, derivatives);
            }
            for (column, right) in jacobians {
                let Some(entry) = pattern.find(*row, *column) else { continue };
                for (parameter, sums) in self.hessian[entry].iter_mut().enumerate() {
                    for component in 0..R {
                        add_scaled_row(sums, left[component][parameter], &right[component]);
                    }
                }
            }
        }
    }

    /// Scales the diagonal by `1 + damping`. A parameter that no residual depends on gets `floor` there.
    pub fn damp(&mut self, pattern: &Pattern, damping: f64, floor: f64) {
        for (block, &size) in pattern.sizes.iter().enumerate() {
            let diagonal = &mut self.hessian[pattern.diagonal(block)];
            for (index, row) in diagonal[..size].iter_mut().enumerate() {
                row[index] = if row[index] == 0.0 { floor } else { row[index] * (1.0 + damping) };
            }
        }
    }
}

/// `sum += factor * row`
#[inline(always)]
pub fn add_scaled_row(sum: &mut Row, factor: f64, row: &Row) {
    for (sum, value) in sum.iter_mut().zip(row) {
        *sum += factor * value;
    }
}

/// Summed as a tree, which any vector width can follow.
#[inline(always)]
pub fn dot_rows(a: &Row, b: &Row) -> f64 {
    let halves: [f64; 4] = std::array::from_fn(|lane| a[lane] * b[lane] + a[lane + 4] * b[lane + 4]);
    (halves[0] + halves[2]) + (halves[1] + halves[3])
}

#[inline(always)]
pub fn load_rows<S: Simd, const R: usize>(simd: S, rows: &[Row; R]) -> [f64x8<S>; R] {
    let mut vectors = [f64x8::splat(simd, 0.0); R];
    for (vector, row) in vectors.iter_mut().zip(rows) {
        *vector = f64x8::load_array_ref(simd, row);
    }
    vectors
}

/// `sum += weights[0] * rows[0] + weights[1] * rows[1] + ...`
#[inline(always)]
pub fn add_combination<S: Simd, const R: usize>(
    simd: S,
    sum: &mut Row,
    weights: [f64; R],
    rows: &[f64x8<S>; R],
) {
    let mut combination = rows[0] * weights[0];
    for index in 1..R {
        combination += rows[index] * weights[index];
    }
    (f64x8::load_array_ref(simd, sum) + combination).store_slice(sum);
}

/// `block += left' right`, in its first `size` rows.
#[inline(always)]
pub fn add_product<S: Simd, const R: usize>(
    simd: S,
    block: &mut Block,
    size: usize,
    left: &[Row; R],
    right: &[f64x8<S>; R],
) {
    for (parameter, sum) in block.iter_mut().enumerate() {
        if parameter < size {
            add_combination(simd, sum, std::array::from_fn(|index| left[index][parameter]), right);
        }
    }
}
