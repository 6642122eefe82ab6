use super::null_space::null_space;
use crate::Matrix3;
use crate::linear::{
    add_scaled, apply, cofactors, cross, dot, longest_row, orthogonal_to, pencil_determinant, rank_two,
    transpose, unit,
};
use crate::polynomial::cubic_roots;
use crate::ransac::{MatrixFamily, Pair, Sampson};

pub struct Fundamental;

impl MatrixFamily for Fundamental {
    const SAMPLE: usize = 7;
    type Residual = Sampson;

    /// Seven points leave a pencil of matrices, of which up to three are singular.
    fn propose(&self, sample: &[Pair], models: &mut Vec<Matrix3>) {
        let Some([mut a, mut b]) = null_space::<7, 2>(sample) else { return };
        let mut determinant = pencil_determinant(&a, &b);
        // The larger end leads, so that no root runs off to infinity.
        if determinant[0].abs() > determinant[3].abs() {
            determinant.reverse();
            std::mem::swap(&mut a, &mut b);
        }
        cubic_roots(determinant, |root| {
            let model = add_scaled(&a, root, &b);
            if is_oriented(&model, sample) {
                models.push(unit(&model));
            }
        });
    }

    fn tangents(&self, model: &Matrix3) -> [Matrix3; 9] {
        // The cofactors are the gradient of the determinant.
        orthogonal_to(&[unit(model), unit(&cofactors(model))])
    }

    fn constrain(&self, matrix: &Matrix3) -> Matrix3 {
        unit(&rank_two(matrix))
    }
}

/// Whether all of `sample` can lie in front of both cameras (Chum, Werner and Matas, 2004).
#[inline]
pub fn is_oriented(model: &Matrix3, sample: &[Pair]) -> bool {
    let columns = transpose(model);
    let epipole = longest_row(&cofactors(&columns));
    // A point's side is the sign of `second' [epipole]x model first`.
    let sides = [cross(epipole, columns[0]), cross(epipole, columns[1]), cross(epipole, columns[2])];
    let side = |&[first, second]: &Pair| dot(first, apply(&sides, second)) > 0.0;
    let first_side = sample.first().is_some_and(side);
    sample.iter().skip(1).fold(true, |agree, pair| agree & (side(pair) == first_side))
}
