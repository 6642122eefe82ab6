//! The sparse, symmetric normal equations of views and cameras.

use std::ops::{Deref, DerefMut, Range};

use bytemuck::{Pod, Zeroable};
use fearless_simd::{Simd, SimdBase, f64x8};
use rayon::prelude::*;

/// The most parameters in a block: those of a pose. A camera with more takes several blocks.
pub const BLOCK_SIZE: usize = 6;

/// A value for each parameter of a block, padded with zeros to the width of a vector.
pub type Row = [f64; 8];
/// The rows of one block's parameters, in the columns of another's. No row straddles a line of the cache.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Block(pub [Row; BLOCK_SIZE]);

impl Deref for Block {
    type Target = [Row; BLOCK_SIZE];

    #[inline(always)]
    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl DerefMut for Block {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

impl Block {
    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        for (sum, value) in self.as_flattened_mut().iter_mut().zip(other.as_flattened()) {
            *sum += value;
        }
    }
}

/// All lanes zero.
pub const ZERO_ROW: Row = [0.0; 8];
pub const ZERO_BLOCK: Block = Block([ZERO_ROW; BLOCK_SIZE]);
/// Fewer blocks are not worth a thread.
pub const BLOCKS_PER_TASK: usize = 256;

/// Zeroed on all threads, since touching new pages takes longer than most work on them.
pub fn zero_blocks(count: usize) -> Vec<Block> {
    rayon::iter::repeat_n(ZERO_BLOCK, count).with_min_len(4 * BLOCKS_PER_TASK).collect()
}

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
    /// The diagonal, and the columns that `columns_of` adds for each row, which are not above it. Repeats do no harm.
    pub fn new(sizes: Vec<usize>, columns_of: impl Fn(usize, &mut Vec<u32>) + Sync) -> Self {
        let row = |all: &mut Vec<u32>, row: usize| {
            all.clear();
            all.push(row as u32);
            columns_of(row, all);
            all.sort_unstable();
            all.dedup();
            all.clone()
        };
        let rows: Vec<Vec<u32>> =
            (0..sizes.len()).into_par_iter().with_min_len(16).map_init(Vec::new, row).collect();
        let mut row_starts = vec![0];
        for row in &rows {
            row_starts.push(row_starts[row_starts.len() - 1] + row.len());
        }
        Self { sizes, row_starts, columns: rows.concat() }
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
    /// Adds a weighted residual that involves no point, with its derivatives by each of some blocks.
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
        if parameter == size {
            break;
        }
        add_combination(simd, sum, std::array::from_fn(|index| left[index][parameter]), right);
    }
}
