//! The camera motions that an essential matrix or a homography allows.

use crate::linear::{
    Vector3, add, add_scaled, apply, cross, determinant, is_finite, nearest_rotation, product, scaled, skew,
    symmetric_eigen, times, transpose, with_largest_entry_one,
};
use crate::{Matrix3, NoModel, Pose};

/// A squared singular value below this fraction of the largest is zero.
const VANISHING: f64 = 1e-12;
/// A homography whose squared singular values differ by less than this is a rotation. A fit to exact points in `f32`
/// stays well below it.
const MIN_STRETCH: f64 = 1e-5;

/// A motion of the camera, and the plane that it saw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlanePose {
    /// Its translation is in units of the plane's distance from the first camera.
    pub second_from_first: Pose,
    /// In the first camera's frame, pointing away from it: the plane's points have `normal . x = 1`. It is zero for a
    /// pure rotation, which shows no plane.
    pub normal: [f64; 3],
}

/// The four motions `second_from_first` of an essential matrix, of any scale or sign. Translations have length one.
///
/// Only one has the points in front of both cameras; [`pose_from_essential`](crate::pose_from_essential) picks it. A
/// matrix that is not quite essential gives the motions of the nearest one that is.
pub fn poses_from_essential(essential: &Matrix3) -> Result<[Pose; 4], NoModel> {
    let essential = checked(essential)?;
    let (squares, directions) = symmetric_eigen(product(&essential, &transpose(&essential)));
    if squares[1] <= VANISHING * squares[0] {
        return Err(NoModel::SingularMatrix);
    }
    let translation = directions[2];
    // With E = [t]x R, this is plus or minus R, less its part along t.
    let partial = product(&skew(translation), &essential);
    let [one, other] = [-1.0, 1.0].map(|sign| nearest_rotation(&scaled(&partial, sign)));
    let motions = [(one, 1.0), (one, -1.0), (other, 1.0), (other, -1.0)];
    Ok(motions.map(|(rotation, sign)| Pose { rotation, translation: times(translation, sign) }))
}

/// The motions of a homography between normalised coordinates, of any scale or sign, with both cameras on the same
/// side of the plane (Ma, Soatto, Košecká and Sastry, 2004, section 5.3).
///
/// There are four, or two if the camera moved along the plane's normal. A pure rotation gives one, with no
/// translation. [`pose_from_homography`](crate::pose_from_homography) keeps those with the points in front.
pub fn poses_from_homography(homography: &Matrix3) -> Result<Vec<PlanePose>, NoModel> {
    let homography = checked(homography)?;
    let (squares, [major, middle, minor]) = symmetric_eigen(product(&transpose(&homography), &homography));
    if squares[2] <= VANISHING * squares[0] {
        return Err(NoModel::SingularMatrix);
    }
    // R + t n' has a middle singular value of one, and a positive determinant.

    let homography = scaled(&homography, (1.0 / squares[1].sqrt()).copysign(determinant(&homography)));
    let stretch = squares[0] / squares[1] - 1.0;
    let squeeze = 1.0 - squares[2] / squares[1];
    if stretch + squeeze < MIN_STRETCH {
        let second_from_first = Pose { rotation: nearest_rotation(&homography), translation: [0.0; 3] };
        return Ok(vec![PlanePose { second_from_first, normal: [0.0; 3] }]);
    }

    let are_planes_equal = stretch.min(squeeze) < VANISHING;
    let mut poses = Vec::new();
    for sign in [1.0, -1.0].into_iter().take(if are_planes_equal { 1 } else { 2 }) {
        // The plane is spanned by two directions whose lengths the homography keeps.
        let weight = |part: f64| (part / (stretch + squeeze)).sqrt();
        let kept = add(times(major, weight(squeeze)), times(minor, sign * weight(stretch)));
        let basis = |a: Vector3, b: Vector3| [a, b, cross(a, b)];
        let before = basis(middle, kept);
        let after = basis(apply(&homography, middle), apply(&homography, kept));
        let rotation = nearest_rotation(&product(&transpose(&after), &before));
        for normal in [before[2], times(before[2], -1.0)] {
            let translation = apply(&add_scaled(&homography, -1.0, &rotation), normal);
            poses.push(PlanePose { second_from_first: Pose { rotation, translation }, normal });
        }
    }
    Ok(poses)
}

fn checked(matrix: &Matrix3) -> Result<Matrix3, NoModel> {
    if !is_finite(matrix) {
        return Err(NoModel::NonFiniteMatrix);
    }
    with_largest_entry_one(matrix).ok_or(NoModel::SingularMatrix)
}
