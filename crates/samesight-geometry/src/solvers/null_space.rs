//! The matrices that satisfy a minimal sample's epipolar constraints.

use std::array::from_fn;

use crate::Matrix3;
use crate::linear::ZERO;
use crate::ransac::Pair;

/// Entries are about one, so a pivot above this leaves more digits than the points have.
const SAFE_PIVOT: f64 = 1e-6;

/// A basis of the `FREE = 9 - ROWS` solutions of `second' M first = 0`, if the constraints are independent.
#[inline]
pub fn null_space<const ROWS: usize, const FREE: usize>(sample: &[Pair]) -> Option<[Matrix3; FREE]> {
    in_order::<ROWS, FREE>(constraints(sample)).or_else(|| with_pivoting::<ROWS, FREE>(constraints(sample)))
}

#[inline(always)]
fn constraints<const ROWS: usize>(sample: &[Pair]) -> [[f64; 9]; ROWS] {
    let mut rows = [[0.0; 9]; ROWS];
    for (row, [first, second]) in rows.iter_mut().zip(sample) {
        for (i, entry) in row.iter_mut().enumerate() {
            *entry = second[i / 3] * first[i % 3];
        }
    }
    rows
}

/// Elimination with no search for pivots, which is several times faster and suits nearly every sample.
#[inline(always)]
fn in_order<const ROWS: usize, const FREE: usize>(mut rows: [[f64; 9]; ROWS]) -> Option<[Matrix3; FREE]> {
    // Written out so that each step's loops have constant bounds, and unroll.
    let safe = clear_below::<ROWS, 0>(&mut rows)
        && clear_below::<ROWS, 1>(&mut rows)
        && clear_below::<ROWS, 2>(&mut rows)
        && clear_below::<ROWS, 3>(&mut rows)
        && clear_below::<ROWS, 4>(&mut rows)
        && clear_below::<ROWS, 5>(&mut rows)
        && clear_below::<ROWS, 6>(&mut rows);
    if !safe {
        return None;
    }
    let mut basis = [ZERO; FREE];
    for (free, solution) in (ROWS..9).zip(&mut basis) {
        let solution = solution.as_flattened_mut();
        solution[free] = 1.0;
        for row in (0..ROWS).rev() {
            solution[row] =
                (row + 1..ROWS).rfold(-rows[row][free], |rest, i| rest - rows[row][i] * solution[i]);
        }
    }
    Some(basis)
}

/// Normalises row `STEP`, if there is one, and subtracts it from those below. Fails on a small pivot.
#[inline(always)]
fn clear_below<const ROWS: usize, const STEP: usize>(rows: &mut [[f64; 9]; ROWS]) -> bool {
    let Some([leading, below @ ..]) = rows.get_mut(STEP..) else { return true };
    let scale = 1.0 / leading[STEP];
    for value in &mut leading[STEP + 1..] {
        *value *= scale;
    }
    for row in below {
        for column in STEP + 1..9 {
            row[column] -= row[STEP] * leading[column];
        }
    }
    leading[STEP].abs() > SAFE_PIVOT
}

/// Gauss-Jordan on each row's largest entry.
#[cold]
fn with_pivoting<const ROWS: usize, const FREE: usize>(
    mut rows: [[f64; 9]; ROWS],
) -> Option<[Matrix3; FREE]> {
    let mut pivots = [0; ROWS];
    let mut free_columns = 0x1ff_u32;
    for step in 0..ROWS {
        let mut pivot = 0;
        let mut largest = 0.0;
        for (column, value) in rows[step].iter().enumerate() {
            if value.abs() > largest {
                pivot = column;
                largest = value.abs();
            }
        }
        if largest < 1e-14 {
            return None;
        }
        let scale = 1.0 / rows[step][pivot];
        let mut leading: [f64; 9] = from_fn(|column| rows[step][column] * scale);
        // An exact one clears the column exactly, so that it cannot be picked again.
        leading[pivot] = 1.0;
        for row in &mut rows {
            let factor = row[pivot];
            *row = from_fn(|column| row[column] - factor * leading[column]);
        }
        rows[step] = leading;
        pivots[step] = pivot;
        free_columns &= !(1 << pivot);
    }
    Some(from_fn(|_| {
        let free = free_columns.trailing_zeros() as usize;
        free_columns &= free_columns - 1;
        let mut solution = ZERO;
        solution.as_flattened_mut()[free] = 1.0;
        for (row, &pivot) in rows.iter().zip(&pivots) {
            solution.as_flattened_mut()[pivot] = -row[free];
        }
        solution
    }))
}
