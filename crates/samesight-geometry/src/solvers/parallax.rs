use crate::Matrix3;
use crate::linear::{IDENTITY, ZERO, apply, cross, product, reject, skew, unit};
use crate::ransac::{MatrixFamily, Pair, Sampson};

/// The fundamental matrices that agree with a plane. Only the epipole is left to find, and two points off the
/// plane give it (as in DEGENSAC: Chum, Werner and Matas, 2005).
pub struct Parallax {
    pub homography: Matrix3,
}

impl MatrixFamily for Parallax {
    const SAMPLE: usize = 2;
    type Residual = Sampson;

    fn propose(&self, sample: &[Pair], models: &mut Vec<Matrix3>) {
        let line = |[first, second]: Pair| cross(apply(&self.homography, first), second);
        models.push(unit(&product(&skew(cross(line(sample[0]), line(sample[1]))), &self.homography)));
    }

    fn tangents(&self, model: &Matrix3) -> [Matrix3; 9] {
        let along = |&axis| reject(&product(&skew(axis), &self.homography), model);
        std::array::from_fn(|i| IDENTITY.get(i).map_or(ZERO, along))
    }

    fn constrain(&self, matrix: &Matrix3) -> Matrix3 {
        // The family is a linear space, which no step leaves.
        unit(matrix)
    }
}
