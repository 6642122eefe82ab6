//! Similarities between sets of 3D points: a scale, a rotation and a translation.

mod estimate;

pub use estimate::{SimilarityEstimate, estimate_similarity};

use crate::correspondence::{check_count, check_distinct, check_not_collinear, check_pairs};
use crate::linear::{
    IDENTITY, Vector3, ZERO, add, add_scaled, all_finite, apply, dot, inner, nearest_rotation, outer,
    product, scaled, squared_distance, sub, symmetric_eigen, times, transpose,
};
use crate::{Matrix3, NoModel, Pose};

const MIN_POINTS: usize = 3;
/// Points are nearly a line if their variance across it is less than this fraction of that along it.
const THIN: f64 = 0.01;
/// They then count as one if the residuals leave the turn about it less certain than this, in radians.
const MAX_ROLL_DEVIATION: f64 = 0.1;

/// Takes a point `x` to `scale * rotation * x + translation`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Similarity {
    /// Positive.
    pub scale: f64,
    /// Orthonormal, with a determinant of one.
    pub rotation: Matrix3,
    /// Where the origin goes.
    pub translation: [f64; 3],
}

impl Similarity {
    /// Moves nothing.
    pub const IDENTITY: Self = Self { scale: 1.0, rotation: IDENTITY, translation: [0.0; 3] };

    /// Moves a point.
    #[inline]
    pub fn apply(&self, point: [f64; 3]) -> [f64; 3] {
        add(times(apply(&self.rotation, point), self.scale), self.translation)
    }

    /// The way back.
    #[must_use]
    pub fn inverse(&self) -> Self {
        let scale = 1.0 / self.scale;
        let rotation = transpose(&self.rotation);
        Self { scale, rotation, translation: times(apply(&rotation, self.translation), -scale) }
    }

    /// Moves a camera along with the world, so that it shows each moved point at the same pixel as before.
    pub fn apply_to_camera(&self, camera_from_world: &Pose) -> Pose {
        let rotation = product(&camera_from_world.rotation, &transpose(&self.rotation));
        Pose::from_centre(rotation, self.apply(camera_from_world.centre()))
    }

    /// The rows of `[scale * rotation | translation]`.
    pub fn rows(&self) -> [[f64; 4]; 3] {
        Pose { rotation: scaled(&self.rotation, self.scale), translation: self.translation }.rows()
    }
}

/// The similarity that takes `from` nearest to `to`, by least squares (Umeyama, 1991). It never mirrors.
///
/// Every point counts; [`estimate_similarity`] copes with outliers. Three points are enough, unless they lie on a line,
/// or so near one that the residuals hide the turn about it.
pub fn fit_similarity(from: &[[f64; 3]], to: &[[f64; 3]]) -> Result<Similarity, NoModel> {
    check_point_sets(from, to, MIN_POINTS)?;
    let pairs = from.iter().copied().zip(to.iter().copied());
    let moments = Moments::new(pairs.clone());
    let similarity = moments.similarity().ok_or(NoModel::SingularMatrix)?;

    let squared_errors =
        pairs.fold(0.0, |sum, (from, to)| sum + squared_distance(similarity.apply(from), to));
    let noise = squared_errors / (3 * from.len() - 7) as f64;
    // The singular values of the covariance. The two lesser ones resist a turn about the main axis.
    let ([along, second, third], _) =
        symmetric_eigen(product(&transpose(&similarity.rotation), &moments.covariance));
    let lateral = second + third;
    let is_roll_known = noise < MAX_ROLL_DEVIATION * MAX_ROLL_DEVIATION * similarity.scale * lateral;
    if lateral < THIN * along && !is_roll_known { Err(NoModel::Collinear) } else { Ok(similarity) }
}

fn check_point_sets(from: &[Vector3], to: &[Vector3], needed: usize) -> Result<(), NoModel> {
    check_pairs(from, to)?;
    check_count(from.len(), needed)?;
    for points in [from, to] {
        check_distinct(points.iter().copied(), MIN_POINTS)?;
        check_not_collinear(points)?;
    }
    Ok(())
}

/// Sums over pairs of points, about their means.
struct Moments {
    from_mean: Vector3,
    to_mean: Vector3,
    /// Of `to * from'`.
    covariance: Matrix3,
    /// Of the squared lengths of `from`.
    from_spread: f64,
}

impl Moments {
    fn new(pairs: impl ExactSizeIterator<Item = (Vector3, Vector3)> + Clone) -> Self {
        // Summing offsets from one pair keeps the digits of large coordinates.
        let (from_start, to_start) = pairs.clone().next().unwrap_or_default();
        let weight = 1.0 / pairs.len() as f64;
        let mut from_sum = [0.0; 3];
        let mut to_sum = [0.0; 3];
        for (from, to) in pairs.clone() {
            from_sum = add(from_sum, sub(from, from_start));
            to_sum = add(to_sum, sub(to, to_start));
        }
        let from_mean = add(from_start, times(from_sum, weight));
        let to_mean = add(to_start, times(to_sum, weight));

        let mut covariance = ZERO;
        let mut from_spread = 0.0;
        for (from, to) in pairs {
            let from = sub(from, from_mean);
            covariance = add_scaled(&covariance, 1.0, &outer(sub(to, to_mean), from));
            from_spread += dot(from, from);
        }
        Self { from_mean, to_mean, covariance, from_spread }
    }

    fn similarity(&self) -> Option<Similarity> {
        let rotation = nearest_rotation(&self.covariance);
        let scale = inner(&rotation, &self.covariance) / self.from_spread;
        let translation = sub(self.to_mean, times(apply(&rotation, self.from_mean), scale));
        let is_valid = scale > 0.0 && scale.is_normal() && all_finite(&translation);
        is_valid.then_some(Similarity { scale, rotation, translation })
    }
}
