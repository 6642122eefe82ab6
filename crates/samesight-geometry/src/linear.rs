//! Small dense algebra, with every sum in a fixed order.

use std::array::from_fn;
use std::borrow::Borrow;

/// A 3x3 matrix, row by row.
pub type Matrix3 = [[f64; 3]; 3];
pub type Vector3 = [f64; 3];

pub const IDENTITY: Matrix3 = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]];
pub const ZERO: Matrix3 = [[0.0; 3]; 3];

#[inline]
pub fn dot(a: Vector3, b: Vector3) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

#[inline]
pub fn cross(a: Vector3, b: Vector3) -> Vector3 {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}

#[inline]
pub fn add(a: Vector3, b: Vector3) -> Vector3 {
    [a[0] + b[0], a[1] + b[1], a[2] + b[2]]
}

#[inline]
pub fn sub(a: Vector3, b: Vector3) -> Vector3 {
    [a[0] - b[0], a[1] - b[1], a[2] - b[2]]
}

#[inline]
pub fn times(a: Vector3, factor: f64) -> Vector3 {
    [a[0] * factor, a[1] * factor, a[2] * factor]
}

#[inline]
pub fn norm(a: Vector3) -> f64 {
    dot(a, a).sqrt()
}

#[inline]
pub fn distance(a: Vector3, b: Vector3) -> f64 {
    norm(sub(a, b))
}

#[inline(always)]
pub fn squared_distance<const N: usize>(a: [f64; N], b: [f64; N]) -> f64 {
    (0..N).map(|axis| (a[axis] - b[axis]) * (a[axis] - b[axis])).sum()
}

/// One at `index`, and zero elsewhere.
#[inline]
pub fn basis_vector<const N: usize>(index: usize) -> [f64; N] {
    from_fn(|other| f64::from(other == index))
}

/// The largest magnitude, or zero.
pub fn max_abs(values: &[f64]) -> f64 {
    values.iter().fold(0.0, |max, value| value.abs().max(max))
}

/// The cosine of about the widest angle among unit vectors: from the first to the farthest, and from there again.
pub fn min_cosine(directions: impl Iterator<Item = Vector3> + Clone) -> f64 {
    let farthest = |from: Vector3| {
        directions
            .clone()
            .fold(from, |far, other| if dot(from, other) < dot(from, far) { other } else { far })
    };
    let Some(start) = directions.clone().next().map(farthest) else { return 1.0 };
    dot(start, farthest(start))
}

/// Scaled to a length of one.
#[inline]
pub fn normalize(a: Vector3) -> Vector3 {
    times(a, 1.0 / norm(a))
}

/// The rotation of the quaternion `(1, turn / 2)`. It turns about `turn` by nearly its length, and needs no sine.
pub fn small_rotation(turn: Vector3) -> Matrix3 {
    let half = skew(times(turn, 0.5));
    let factor = 2.0 / (1.0 + 0.25 * dot(turn, turn));
    add_scaled(&IDENTITY, factor, &add_scaled(&half, 1.0, &product(&half, &half)))
}

/// The middle value, or the upper of the middle two.
pub fn median(values: impl IntoIterator<Item = impl Borrow<f64>>) -> Option<f64> {
    quantile(values.into_iter().map(|value| *value.borrow()), 0.5)
}

/// The value below which `fraction` of them lie.
pub fn quantile(values: impl IntoIterator<Item = f64>, fraction: f64) -> Option<f64> {
    let mut values = Vec::from_iter(values);
    let rank = (fraction * values.len().checked_sub(1)? as f64 + 0.5) as usize;
    Some(*values.select_nth_unstable_by(rank, f64::total_cmp).1)
}

/// The matrix that takes `b` to `cross(a, b)`.
pub fn skew([x, y, z]: Vector3) -> Matrix3 {
    [[0.0, -z, y], [z, 0.0, -x], [-y, x, 0.0]]
}

#[inline]
pub fn outer(a: Vector3, b: Vector3) -> Matrix3 {
    from_fn(|row| from_fn(|column| a[row] * b[column]))
}

#[inline]
pub fn apply(m: &Matrix3, v: Vector3) -> Vector3 {
    [dot(m[0], v), dot(m[1], v), dot(m[2], v)]
}

#[inline]
pub fn transpose<const N: usize>(m: &[[f64; N]; N]) -> [[f64; N]; N] {
    from_fn(|row| from_fn(|column| m[column][row]))
}

#[inline]
pub fn product(a: &Matrix3, b: &Matrix3) -> Matrix3 {
    let columns = transpose(b);
    from_fn(|row| apply(&columns, a[row]))
}

/// [`product`] for matrices of any size.
pub fn multiply<const R: usize, const K: usize, const C: usize>(
    a: &[[f64; K]; R],
    b: &[[f64; C]; K],
) -> [[f64; C]; R] {
    a.map(|row| from_fn(|column| (0..K).fold(0.0, |sum, inner| sum + row[inner] * b[inner][column])))
}

/// A 6x6 matrix from its quarters.
pub fn stacked(quarters: [[Matrix3; 2]; 2]) -> [[f64; 6]; 6] {
    from_fn(|row| from_fn(|column| quarters[row / 3][column / 3][row % 3][column % 3]))
}

/// `second' m first`: an epipolar constraint on points that first pass through these two maps.
pub fn pull_back(m: &Matrix3, [first, second]: &[Matrix3; 2]) -> Matrix3 {
    product(&transpose(second), &product(m, first))
}

/// The sum of the products of corresponding entries.
#[inline]
pub fn inner(a: &Matrix3, b: &Matrix3) -> f64 {
    dot(a[0], b[0]) + dot(a[1], b[1]) + dot(a[2], b[2])
}

#[inline]
pub fn scaled(m: &Matrix3, factor: f64) -> Matrix3 {
    from_fn(|row| from_fn(|column| m[row][column] * factor))
}

/// `a + factor * b`.
#[inline]
pub fn add_scaled(a: &Matrix3, factor: f64, b: &Matrix3) -> Matrix3 {
    from_fn(|row| from_fn(|column| a[row][column] + factor * b[row][column]))
}

/// Scaled to a Frobenius norm of one.
#[inline]
pub fn unit(m: &Matrix3) -> Matrix3 {
    scaled(m, 1.0 / inner(m, m).sqrt())
}

/// `m` less its part along the unit matrix `direction`.
pub fn reject(m: &Matrix3, direction: &Matrix3) -> Matrix3 {
    add_scaled(m, -inner(m, direction), direction)
}

/// Nine matrices that span all that is orthogonal to `normals`, themselves orthonormal.
pub fn orthogonal_to(normals: &[Matrix3]) -> [Matrix3; 9] {
    let axis = |i: usize| outer(IDENTITY[i / 3], IDENTITY[i % 3]);
    from_fn(|i| normals.iter().fold(axis(i), |rest, normal| reject(&rest, normal)))
}

#[inline]
pub fn cofactors(m: &Matrix3) -> Matrix3 {
    [cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1])]
}

#[inline]
pub fn determinant(m: &Matrix3) -> f64 {
    dot(m[0], cross(m[1], m[2]))
}

/// The determinant of `a + x b`, as a cubic in `x`.
#[inline]
pub fn pencil_determinant(a: &Matrix3, b: &Matrix3) -> [f64; 4] {
    [determinant(a), inner(&cofactors(a), b), inner(&cofactors(b), a), determinant(b)]
}

#[inline]
pub fn all_finite(values: &[f64]) -> bool {
    values.iter().all(|value| value.is_finite())
}

pub fn is_finite(m: &Matrix3) -> bool {
    all_finite(m.as_flattened())
}

pub fn inverse(m: &Matrix3) -> Option<Matrix3> {
    Some(scaled(&transpose(&cofactors(m)), 1.0 / determinant(m))).filter(is_finite)
}

#[inline]
pub fn longest_row(m: &Matrix3) -> Vector3 {
    let longer = |a, b| if dot(b, b) > dot(a, a) { b } else { a };
    longer(longer(m[0], m[1]), m[2])
}

/// A matrix of rank two near `m`.
pub fn rank_two(m: &Matrix3) -> Matrix3 {
    // The cofactors' strongest direction is the matrix's weakest; one power step sharpens it.
    let cofactors = cofactors(m);
    let weakest = apply(&transpose(&cofactors), apply(&cofactors, longest_row(&cofactors)));
    add_scaled(m, -1.0 / dot(weakest, weakest), &outer(apply(m, weakest), weakest))
}

/// Scaled so that its squares neither overflow nor vanish. A matrix that is zero or not finite has no such form.
pub fn with_largest_entry_one(m: &Matrix3) -> Option<Matrix3> {
    let largest = max_abs(m.as_flattened());
    Some(m.map(|row| row.map(|value| value / largest))).filter(is_finite)
}

/// The rotation `R` that maximises `trace(R' m)`. It is unique if `m` has a rank of two or more and does not mirror.
/// A matrix that is zero or not finite gives the identity.
pub fn nearest_rotation(m: &Matrix3) -> Matrix3 {
    let Some([[xx, xy, xz], [yx, yy, yz], [zx, zy, zz]]) = with_largest_entry_one(m) else { return IDENTITY };
    // The trace is a quadratic form in the rotation's quaternion (Horn, 1987).
    let form = [
        [xx + yy + zz, zy - yz, xz - zx, yx - xy],
        [zy - yz, xx - yy - zz, xy + yx, xz + zx],
        [xz - zx, xy + yx, yy - xx - zz, yz + zy],
        [yx - xy, xz + zx, yz + zy, zz - xx - yy],
    ];
    let [w, x, y, z] = symmetric_eigen(form).1[0];
    let turn = skew([x, y, z]);
    let factor = 2.0 / (w * w + x * x + y * y + z * z);
    add_scaled(&IDENTITY, factor, &add_scaled(&product(&turn, &turn), w, &turn))
}

/// The rotation that best takes the first of each pair of directions to the second.
pub fn aligning_rotation(pairs: impl Iterator<Item = [Vector3; 2]>) -> Matrix3 {
    nearest_rotation(&pairs.fold(ZERO, |sum, [first, second]| add_scaled(&sum, 1.0, &outer(second, first))))
}

/// The eigenvalues of a symmetric matrix, largest first, and a unit eigenvector for each, by Jacobi's rotations.
pub fn symmetric_eigen<const N: usize>(mut m: [[f64; N]; N]) -> ([f64; N], [[f64; N]; N]) {
    const MAX_SWEEPS: usize = 16;
    let mut vectors: [[f64; N]; N] = from_fn(basis_vector);
    let negligible = 1e-18 * max_abs(m.as_flattened());
    for _ in 0..MAX_SWEEPS {
        let mut is_diagonal = true;
        for (p, q) in (0..N).flat_map(|p| (p + 1..N).map(move |q| (p, q))) {
            if m[p][q].abs() <= negligible {
                continue;
            }
            is_diagonal = false;
            let cotangent = (m[q][q] - m[p][p]) / (2.0 * m[p][q]);
            let tangent =
                (1.0 / (cotangent.abs() + (cotangent * cotangent + 1.0).sqrt())).copysign(cotangent);
            let cos = 1.0 / (tangent * tangent + 1.0).sqrt();
            let sin = tangent * cos;
            for rows in [&mut m, &mut vectors] {
                let [a, b] = [rows[p], rows[q]];
                rows[p] = from_fn(|column| cos * a[column] - sin * b[column]);
                rows[q] = from_fn(|column| sin * a[column] + cos * b[column]);
            }
            for row in &mut m {
                [row[p], row[q]] = [cos * row[p] - sin * row[q], sin * row[p] + cos * row[q]];
            }
            m[p][q] = 0.0;
            m[q][p] = 0.0;
        }
        if is_diagonal {
            break;
        }
    }
    let mut order: [usize; N] = from_fn(|index| index);
    order.sort_by(|&a, &b| m[b][b].total_cmp(&m[a][a]));
    (order.map(|index| m[index][index]), order.map(|index| vectors[index]))
}

/// The upper triangular `u` with `u' u = m`, for a positive semidefinite `m`. A row with no pivot is zero.
pub fn cholesky<const N: usize>(m: &[[f64; N]; N]) -> [[f64; N]; N] {
    let mut upper = [[0.0; N]; N];
    for row in 0..N {
        let rest: [f64; N] =
            from_fn(|column| upper[..row].iter().fold(m[row][column], |rest, u| rest - u[row] * u[column]));
        // A smaller pivot is only rounding.
        if rest[row] > 1e-14 * m[row][row].abs() {
            let scale = 1.0 / rest[row].sqrt();
            upper[row] = from_fn(|column| if column < row { 0.0 } else { rest[column] * scale });
        }
    }
    upper
}

/// Solves `a x = b` for a symmetric `a`, if it is positive definite.
pub fn solve_positive<const N: usize>(mut a: [[f64; N]; N], mut b: [f64; N]) -> Option<[f64; N]> {
    for step in 0..N {
        let leading = a[step];
        if leading[step].is_nan() || leading[step] <= 0.0 {
            return None;
        }
        for row in step + 1..N {
            let factor = a[row][step] / leading[step];
            a[row] = from_fn(|column| a[row][column] - factor * leading[column]);
            b[row] -= factor * b[step];
        }
    }
    for row in (0..N).rev() {
        b[row] = (row + 1..N).fold(b[row], |rest, column| rest - a[row][column] * b[column]) / a[row][row];
    }
    Some(b)
}

/// The inverse of a symmetric matrix, if it is positive definite.
pub fn invert_positive<const N: usize>(matrix: [[f64; N]; N]) -> Option<[[f64; N]; N]> {
    let mut inverse = from_fn(basis_vector);
    for row in &mut inverse {
        *row = solve_positive(matrix, *row)?;
    }
    Some(inverse)
}
