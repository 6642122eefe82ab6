//! Essential matrices through five correspondences (Nistér, 2004).
//!
//! The points leave `E = x X + y Y + z Z + W`. Being essential puts ten cubic equations on x, y and z, which
//! elimination reduces to one of degree ten in z.

use std::array::from_fn;

use super::null_space::null_space;
use crate::Matrix3;
use crate::linear::{add_scaled, cofactors, longest_row, reject, unit};
use crate::polynomial::{evaluate, tenth_degree_roots};
use crate::ransac::Pair;

/// Coefficients of `x y z 1`.
type Linear = [f64; 4];
/// Coefficients of `xx xy xz x yy yz y zz z 1`.
type Quadratic = [f64; 10];
/// Coefficients of `xxx yyy xxy xyy xxz xx yyz yy xyz xy`, which are eliminated, then of
/// `x xz xzz y yz yzz 1 z zz zzz`.
type Cubic = [f64; 20];

/// Where the product of two terms lands.
const LINEAR_BY_LINEAR: [[usize; 4]; 4] = [[0, 1, 2, 3], [1, 4, 5, 6], [2, 5, 7, 8], [3, 6, 8, 9]];
const QUADRATIC_BY_LINEAR: [[usize; 4]; 10] = [
    [0, 2, 4, 5],
    [2, 3, 8, 9],
    [4, 8, 12, 11],
    [5, 9, 11, 10],
    [3, 1, 6, 7],
    [8, 6, 15, 14],
    [9, 7, 14, 13],
    [12, 15, 19, 18],
    [11, 14, 18, 17],
    [10, 13, 17, 16],
];

/// Reports up to ten matrices, at any scale.
pub fn five_point(rays: &[Pair; 5], mut report: impl FnMut(Matrix3)) {
    let Some(basis) = null_space::<5, 4>(rays) else { return };
    let basis = general_position(basis);
    let Some(rows) = eliminate(equations(&basis)) else { return };

    // Rows that lead with `m z` and with `m` cancel, leaving polynomials in z that multiply x, y and 1.
    let cancel = |row: usize, start: usize, terms: usize| -> [f64; 5] {
        let term = |row: usize, power: usize| if power < terms { rows[row][start + power] } else { 0.0 };
        from_fn(|power| term(row, power) - term(row + 1, power.wrapping_sub(1)))
    };
    let system = [4, 6, 8].map(|row| [cancel(row, 10, 3), cancel(row, 13, 3), cancel(row, 16, 4)]);
    tenth_degree_roots(determinant(&system), |z| {
        let at_root: Matrix3 = from_fn(|row| from_fn(|column| evaluate(&system[row][column], z)));
        let [x, y, w] = longest_row(&cofactors(&at_root));
        let weights = [x / w, y / w, z];
        report((0..3).fold(basis[3], |sum, i| add_scaled(&sum, weights[i], &basis[i])));
    });
}

/// An orthonormal basis of the same space. A solution without any W is out of reach, and plain motions such as
/// a sideways step would be just that unless W is an arbitrary blend.
fn general_position(mut basis: [Matrix3; 4]) -> [Matrix3; 4] {
    for (i, weight) in [0.37, -0.61, 0.83].into_iter().enumerate() {
        basis[3] = add_scaled(&basis[3], weight, &basis[i]);
    }
    for i in (0..4).rev() {
        basis[i] = unit(&basis[i + 1..].iter().fold(basis[i], |rest, done| reject(&rest, done)));
    }
    basis
}

/// `(E E' - trace(E E') / 2) E = 0` and `det E = 0`.
fn equations(basis: &[Matrix3; 4]) -> [Cubic; 10] {
    let e: [[Linear; 3]; 3] = from_fn(|row| from_fn(|column| from_fn(|term| basis[term][row][column])));
    let mut gram = [[Quadratic::default(); 3]; 3];
    for i in 0..3 {
        for j in 0..=i {
            for (a, b) in e[i].iter().zip(&e[j]) {
                add_product(&mut gram[i][j], a, b, &LINEAR_BY_LINEAR);
            }
            gram[j][i] = gram[i][j];
        }
    }
    let half_trace: Quadratic =
        from_fn(|term| (gram[0][0][term] + gram[1][1][term] + gram[2][2][term]) / 2.0);
    let mut equations = [[0.0; 20]; 10];
    for i in 0..3 {
        gram[i][i] = from_fn(|term| gram[i][i][term] - half_trace[term]);
        for j in 0..3 {
            for k in 0..3 {
                add_product(&mut equations[3 * i + j], &gram[i][k], &e[k][j], &QUADRATIC_BY_LINEAR);
            }
        }
        let mut minor = Quadratic::default();
        let next = (i + 1) % 3;
        let last = (i + 2) % 3;
        add_product(&mut minor, &e[1][next], &e[2][last], &LINEAR_BY_LINEAR);
        add_product(&mut minor, &e[1][last].map(|value| -value), &e[2][next], &LINEAR_BY_LINEAR);
        add_product(&mut equations[9], &minor, &e[0][i], &QUADRATIC_BY_LINEAR);
    }
    equations
}

#[inline(always)]
fn add_product<const N: usize>(sum: &mut [f64], a: &[f64; N], b: &Linear, terms: &[[usize; 4]; N]) {
    for i in 0..N {
        for j in 0..4 {
            sum[terms[i][j]] += a[i] * b[j];
        }
    }
}

/// Gauss-Jordan on the first ten columns. The first four rows are not needed, so they are left unreduced.
fn eliminate(mut rows: [Cubic; 10]) -> Option<[Cubic; 10]> {
    for step in 0..10 {
        let larger = |a: usize, b: usize| if rows[b][step].abs() > rows[a][step].abs() { b } else { a };
        let pivot = (step + 1..10).fold(step, larger);
        rows.swap(step, pivot);
        let scale = Some(1.0 / rows[step][step]).filter(|scale| scale.is_finite())?;
        let leading: Cubic = from_fn(|column| rows[step][column] * scale);
        for row in &mut rows[step.min(4)..] {
            let factor = row[step];
            for (value, leading) in row.iter_mut().zip(&leading) {
                *value -= factor * leading;
            }
        }
        rows[step] = leading;
    }
    Some(rows)
}

/// The first two columns have degree three and the last has degree four.
fn determinant(system: &[[[f64; 5]; 3]; 3]) -> [f64; 11] {
    let mut determinant = [0.0; 11];
    for row in 0..3 {
        let next = &system[(row + 1) % 3];
        let last = &system[(row + 2) % 3];
        let mut minor = [0.0; 7];
        for i in 0..4 {
            for j in 0..4 {
                minor[i + j] += next[0][i] * last[1][j] - next[1][i] * last[0][j];
            }
        }
        for (i, minor) in minor.iter().enumerate() {
            for j in 0..5 {
                determinant[i + j] += minor * system[row][2][j];
            }
        }
    }
    determinant
}
