//! Conjugate gradients, preconditioned by the inverses of the diagonal blocks.

use std::array::from_fn;

use fearless_simd::{Level, dispatch};
use rayon::prelude::*;

use crate::linear::invert_positive;
use crate::optim::block_matrix::{
    BLOCK_SIZE, Block, Pattern, Row, ZERO_BLOCK, ZERO_ROW, add_scaled_row, dot_rows,
};

const MAX_ITERATIONS: usize = 500;
/// Of the first residual, in the preconditioner's norm. The next Levenberg-Marquardt step makes up for the rest.
const TOLERANCE: f64 = 1e-2;
const ROWS_PER_TASK: usize = 64;

/// Nearly solves `hessian x = right`, unless the matrix shows itself not to be positive definite.
pub fn solve(level: Level, pattern: &Pattern, hessian: &[Block], right: Vec<Row>) -> Option<Vec<Row>> {
    let matrix = Matrix::new(pattern, hessian);
    let invert = |(block, &size): (usize, &usize)| inverse(&hessian[pattern.diagonal(block)], size);
    let preconditioner: Vec<Block> = pattern.sizes.iter().enumerate().map(invert).collect::<Option<_>>()?;
    let precondition = |residual: &[Row]| -> Vec<Row> {
        let apply = |(block, values): (&Block, &Row)| {
            let mut result = ZERO_ROW;
            add_transposed_product(&mut result, block, values);
            result
        };
        preconditioner.iter().zip(residual).map(apply).collect()
    };

    let mut solution = vec![ZERO_ROW; right.len()];
    let mut residual = right;
    let mut direction = precondition(&residual);
    let mut energy = dot(&residual, &direction);
    let goal = TOLERANCE * TOLERANCE * energy;
    for iteration in 0..MAX_ITERATIONS {
        if energy <= goal {
            break;
        }
        let image = matrix.times(level, &direction);
        let curvature = dot(&direction, &image);
        if curvature.is_nan() || curvature <= 0.0 {
            return (iteration > 0).then_some(solution);
        }
        let length = energy / curvature;
        for block in 0..solution.len() {
            add_scaled_row(&mut solution[block], length, &direction[block]);
            add_scaled_row(&mut residual[block], -length, &image[block]);
        }
        let mut next = precondition(&residual);
        let next_energy = dot(&residual, &next);
        for (next, last) in next.iter_mut().zip(&direction) {
            add_scaled_row(next, next_energy / energy, last);
        }
        direction = next;
        energy = next_energy;
    }
    Some(solution)
}

/// A symmetric matrix whose rows can be read whole, so that each sum has one owner.
struct Matrix<'a> {
    pattern: &'a Pattern,
    blocks: &'a [Block],
    /// For each column, the index and row of its blocks below the diagonal.
    below: Vec<Vec<(usize, usize)>>,
}

impl<'a> Matrix<'a> {
    fn new(pattern: &'a Pattern, blocks: &'a [Block]) -> Self {
        let mut below = vec![Vec::new(); pattern.sizes.len()];
        for row in 0..below.len() {
            for (entry, column) in pattern.row(row).filter(|&(_, column)| column != row) {
                below[column].push((entry, row));
            }
        }
        Self { pattern, blocks, below }
    }

    fn times(&self, level: Level, values: &[Row]) -> Vec<Row> {
        let rows = (0..values.len()).into_par_iter().with_min_len(ROWS_PER_TASK);
        rows.map(|row| dispatch!(level, _simd => self.row_times(row, values))).collect()
    }

    #[inline(always)]
    fn row_times(&self, row: usize, values: &[Row]) -> Row {
        // Lanes are summed once at the end, not for every block.
        let mut lanes = ZERO_BLOCK;
        for (entry, column) in self.pattern.row(row) {
            for (sums, factors) in lanes.iter_mut().zip(self.blocks[entry].iter()) {
                *sums = from_fn(|lane| sums[lane] + factors[lane] * values[column][lane]);
            }
        }
        let mut result = from_fn(|index| lanes.get(index).map_or(0.0, |sums| dot_rows(sums, &[1.0; 8])));
        for &(entry, other) in &self.below[row] {
            add_transposed_product(&mut result, &self.blocks[entry], &values[other]);
        }
        result
    }
}

/// `sum += block' values`
#[inline(always)]
fn add_transposed_product(sum: &mut Row, block: &Block, values: &Row) {
    for (row, &value) in block.iter().zip(values) {
        add_scaled_row(sum, value, row);
    }
}

fn dot(a: &[Row], b: &[Row]) -> f64 {
    a.iter().zip(b).map(|(a, b)| dot_rows(a, b)).sum()
}

pub fn inverse(block: &Block, size: usize) -> Option<Block> {
    let padded: [[f64; BLOCK_SIZE]; BLOCK_SIZE] =
        from_fn(|i| from_fn(|j| if i < size && j < size { block[i][j] } else { f64::from(i == j) }));
    let mut inverse = ZERO_BLOCK;
    for (row, values) in inverse[..size].iter_mut().zip(invert_positive(padded)?) {
        row[..BLOCK_SIZE].copy_from_slice(&values);
    }
    Some(inverse)
}
