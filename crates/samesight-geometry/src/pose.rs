use std::ops::Mul;

use nalgebra::{Quaternion, Rotation3, UnitQuaternion};

use super::Matrix3;
use super::linear::{
    IDENTITY, ZERO, add, all_finite, apply, norm, product, skew, small_rotation, stacked, transpose,
};
use samesight_base::{Error, Result};

/// A rotation and then a translation. Name it by its direction: `a_from_b * b_from_c` is `a_from_c`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// Orthonormal, with a determinant of one. The constructors make it so.
    pub rotation: Matrix3,
    /// Where the origin goes.
    pub translation: [f64; 3],
}

impl Pose {
    /// Moves nothing.
    pub const IDENTITY: Self = Self { rotation: IDENTITY, translation: [0.0; 3] };

    /// From a quaternion `[x, y, z, w]`, whose length is within a hundredth of one and is made exact.
    pub fn from_quaternion([x, y, z, w]: [f64; 4], translation: [f64; 3]) -> Result<Self> {
        let quaternion = Quaternion::new(w, x, y, z);
        if !((quaternion.norm() - 1.0).abs() < 0.01 && all_finite(&translation)) {
            return Err(Error::InvalidInput(format!(
                "{:?} and {translation:?} are not a unit quaternion and a finite translation",
                [x, y, z, w]
            )));
        }
        Ok(Self::from_unit_quaternion(UnitQuaternion::from_quaternion(quaternion), translation))
    }

    /// From the rows of `[R | t]`. R is within a hundredth of a rotation, and is made exact.
    pub fn from_rows(rows: [[f64; 4]; 3]) -> Result<Self> {
        let given =
            Self { rotation: rows.map(|[a, b, c, _]| [a, b, c]), translation: rows.map(|row| row[3]) };
        let is_near = |exact: &Self| {
            exact
                .rotation
                .as_flattened()
                .iter()
                .zip(given.rotation.as_flattened())
                .all(|(a, b)| (a - b).abs() < 0.01)
        };
        let exact = Self::from_quaternion(given.quaternion(), given.translation).ok().filter(is_near);
        exact.ok_or_else(|| {
            Error::InvalidInput(format!("{rows:?} is not a rotation and a finite translation"))
        })
    }

    /// A turn about the vector `rotation` by its length in radians, and then `translation`.
    pub fn from_rotation_vector(rotation: [f64; 3], translation: [f64; 3]) -> Self {
        Self::from_unit_quaternion(
            UnitQuaternion::from_scaled_axis(nalgebra::Vector3::from(rotation)),
            translation,
        )
    }

    fn from_unit_quaternion(rotation: UnitQuaternion<f64>, translation: [f64; 3]) -> Self {
        Self { rotation: rotation.to_rotation_matrix().into_inner().transpose().into(), translation }
    }

    fn unit_quaternion(&self) -> UnitQuaternion<f64> {
        UnitQuaternion::from_rotation_matrix(&Rotation3::from_matrix_unchecked(
            transpose(&self.rotation).into(),
        ))
    }

    /// `[x, y, z, w]`, with w not negative.
    pub fn quaternion(&self) -> [f64; 4] {
        let parts: [f64; 4] = self.unit_quaternion().coords.into();
        if parts[3] < 0.0 { parts.map(|part| -part) } else { parts }
    }

    /// The axis of the rotation, as long as its angle in radians.
    pub fn rotation_vector(&self) -> [f64; 3] {
        self.unit_quaternion().scaled_axis().into()
    }

    /// The angle of the rotation, in radians.
    pub fn angle(&self) -> f64 {
        self.unit_quaternion().angle()
    }

    /// The length of the translation.
    pub fn distance(&self) -> f64 {
        norm(self.translation)
    }

    /// Whether no entry is infinite or NaN.
    pub(crate) fn is_finite(&self) -> bool {
        all_finite(self.rows().as_flattened())
    }

    /// Where the origin goes.
    pub fn translation(&self) -> [f64; 3] {
        self.translation
    }

    /// The rows of `[R | t]`.
    pub fn rows(&self) -> [[f64; 4]; 3] {
        std::array::from_fn(|row| {
            let [a, b, c] = self.rotation[row];
            [a, b, c, self.translation[row]]
        })
    }

    /// The way back.
    #[must_use]
    pub fn inverse(&self) -> Self {
        Self::from_centre(transpose(&self.rotation), self.translation)
    }

    /// The pose of a camera that stands at `centre`.
    pub fn from_centre(rotation: Matrix3, centre: [f64; 3]) -> Self {
        Self { rotation, translation: apply(&rotation, centre).map(|part| -part) }
    }

    /// The point that goes to the origin. For `camera_from_world`, it is the camera's position in the world.
    pub fn centre(&self) -> [f64; 3] {
        self.inverse().translation
    }

    /// This pose, followed by a shift (the last three values) and a small turn (in radians). It is the step of every
    /// solver here: a point `p` of the target frame moves by `turn x p + shift`, to first order.
    #[must_use]
    pub fn perturbed(&self, [x, y, z, shift @ ..]: [f64; 6]) -> Self {
        // Shifting first moves a camera's centre along a straight line, as a solver's points move. A long chain of views can
        // then bend in one step without coming apart from its points.
        let turn = small_rotation([x, y, z]);
        Self { rotation: turn, translation: apply(&turn, shift) } * *self
    }

    /// Takes a step of [`perturbed`](Self::perturbed) in the source frame to the same motion in the target frame.
    pub fn adjoint(&self) -> [[f64; 6]; 6] {
        stacked([[self.rotation, ZERO], [product(&skew(self.translation), &self.rotation), self.rotation]])
    }

    /// Moves a point.
    #[inline]
    pub fn apply(&self, point: [f64; 3]) -> [f64; 3] {
        add(apply(&self.rotation, point), self.translation)
    }
}

impl Mul for Pose {
    type Output = Self;

    fn mul(self, first: Self) -> Self {
        Self {
            rotation: product(&self.rotation, &first.rotation),
            translation: self.apply(first.translation),
        }
    }
}
