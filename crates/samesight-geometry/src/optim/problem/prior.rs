//! Residuals that involve no point.

use std::array::from_fn;

use samesight_base::{Error, Result};

use super::blocks::{CameraBlock, ViewBlock};
use super::unknowns::Unknowns;
use crate::generated::schur::LOST_RESIDUAL;
use crate::linear::{
    IDENTITY, ZERO, add_scaled, all_finite, apply, basis_vector, dot, multiply, product, scaled, skew,
    stacked, sub, transpose,
};
use crate::optim::schur::{BlockSystem, Pattern, Row};
use crate::optim::{LinearResidual, Loss};
use crate::{Camera, MAX_PARAMETERS, Pose};

type Matrix6 = [[f64; 6]; 6];

/// Something known of views or cameras. Its residual is in standard deviations, and so is the scale of its loss.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Prior {
    /// Where a view stands, as from GPS.
    Centre {
        /// An index into the views.
        view: usize,
        /// In the world.
        centre: [f64; 3],
        /// Along each of the world's axes. An infinite one leaves that coordinate free.
        standard_deviations: [f64; 3],
        /// How the residual counts.
        loss: Loss,
    },
    /// Where a view shows a known point, as a mark of a control point does.
    Projection {
        /// An index into the views.
        view: usize,
        /// In the world.
        position: [f64; 3],
        /// A direction along which the point may lie anywhere, as when its height is not known.
        free_direction: Option<[f64; 3]>,
        /// As the camera shows it, distortion included.
        pixel: [f64; 2],
        /// In pixels.
        standard_deviation: f64,
        /// How the residual counts.
        loss: Loss,
    },
    /// One parameter of a camera.
    Parameter {
        /// An index into the cameras.
        camera: usize,
        /// An index into its parameters.
        index: usize,
        /// The expected value.
        value: f64,
        /// Its standard deviation.
        standard_deviation: f64,
    },
    /// The motion between two views, as from odometry or a pair's matches.
    RelativePose {
        /// Indices of the first view and the second.
        views: [usize; 2],
        /// The expected motion.
        second_from_first: Pose,
        /// Of a turn and a shift in the second view's frame. An infinite one leaves that value free.
        standard_deviations: [f64; 6],
        /// How the residual counts.
        loss: Loss,
        /// A factor on the loss, for evidence that is stronger but no more precise.
        weight: f64,
    },
    /// Many measurements of the motion between two views, summed into normal equations.
    LinearizedPose {
        /// Indices of the first view and the second.
        views: [usize; 2],
        /// The motion at which the equations were formed.
        second_from_first: Pose,
        /// Their [`square_root`](crate::optim::NormalEquations::square_root), in a step of that motion.
        residual: Box<LinearResidual<6>>,
    },
}

/// A prior's residual, padded to six components, and its derivatives by each block that it involves.
pub struct Linearized {
    pub residual: [f64; 6],
    pub jacobians: Vec<(usize, [Row; 6])>,
    loss: Loss,
    weight: f64,
}

impl Linearized {
    fn squared(&self) -> f64 {
        self.residual.iter().map(|component| component * component).sum()
    }

    pub fn cost(&self) -> f64 {
        0.5 * self.weight * self.loss.evaluate(self.squared())
    }

    pub fn add_to(mut self, pattern: &Pattern, system: &mut BlockSystem) {
        let root = (self.weight * self.loss.weight(self.squared())).sqrt();
        for (_, jacobian) in &mut self.jacobians {
            *jacobian = jacobian.map(|row| row.map(|derivative| derivative * root));
        }
        system.add_residual(pattern, self.residual.map(|component| component * root), &self.jacobians);
    }
}

impl Prior {
    pub(super) fn linked_views(&self) -> Option<[usize; 2]> {
        match self {
            Self::RelativePose { views, .. } | Self::LinearizedPose { views, .. } => Some(*views),
            Self::Centre { view, .. } | Self::Projection { view, .. } => Some([*view; 2]),
            Self::Parameter { .. } => None,
        }
    }

    pub(super) fn check(&self, views: &[ViewBlock], cameras: &[CameraBlock]) -> Result<()> {
        let view_count = views.len();
        let are_positive = |values: &[f64]| values.iter().all(|&value| value > 0.0);
        let is_valid = match *self {
            Self::Centre { view, standard_deviations, loss, .. } => {
                view < view_count && are_positive(&standard_deviations) && loss.is_valid()
            }
            Self::Projection { view, standard_deviation, loss, .. } => {
                let has_camera = views.get(view).is_some_and(|view| view.camera < cameras.len());
                has_camera && standard_deviation > 0.0 && loss.is_valid()
            }
            Self::Parameter { camera, index, standard_deviation, .. } => {
                let camera = cameras.get(camera);
                camera.is_some_and(|block| index < block.camera.parameters().len())
                    && standard_deviation > 0.0
            }
            Self::RelativePose { views: [first, second], standard_deviations, loss, weight, .. } => {
                let are_views = first.max(second) < view_count && first != second;
                are_views && are_positive(&standard_deviations) && loss.is_valid() && weight > 0.0
            }
            Self::LinearizedPose { views: [first, second], .. } => {
                first.max(second) < view_count && first != second
            }
        };
        let cause = || format!("{self:?} has an index out of range, or a scale that is not positive");
        if is_valid { Ok(()) } else { Err(Error::InvalidInput(cause())) }
    }

    pub(super) fn linearize(&self, unknowns: &Unknowns, poses: &[Pose], cameras: &[Camera]) -> Linearized {
        let by_view = |view: usize, jacobian: Matrix6, deviations: [f64; 6]| {
            unknowns.by_pose_blocks(
                view,
                poses,
                from_fn(|row| jacobian[row].map(|value| value * (1.0 / deviations[row]))),
            )
        };
        match *self {
            Self::Centre { view, centre, standard_deviations: [x, y, z], loss } => {
                let pose = &poses[view];
                let miss = sub(pose.centre(), centre);
                // A turn about the camera's own centre does not move it.
                let jacobian = stacked([[ZERO, scaled(&transpose(&pose.rotation), -1.0)], [ZERO, ZERO]]);
                Linearized {
                    residual: [miss[0] / x, miss[1] / y, miss[2] / z, 0.0, 0.0, 0.0],
                    jacobians: by_view(view, jacobian, [x, y, z, 1.0, 1.0, 1.0]).collect(),
                    loss,
                    weight: 1.0,
                }
            }
            Self::Projection { view, position, free_direction, pixel, standard_deviation, loss } => {
                let local = poses[view].apply(position);
                let mut linearized =
                    Linearized { residual: [0.0; 6], jacobians: Vec::new(), loss, weight: 1.0 };
                let Some(projection) = cameras[unknowns.view_cameras[view]].project_with_jacobians(local)
                else {
                    linearized.residual[0] = f64::from(LOST_RESIDUAL).sqrt();
                    return linearized;
                };
                // The directions in the image that count: both axes, or the one across the free direction's image.
                let across = free_direction.map(|direction| {
                    let [x, y] =
                        projection.by_point.map(|row| dot(row, apply(&poses[view].rotation, direction)));
                    [-y, x].map(|part| part / libm::hypot(x, y))
                });
                let mut axes = [[0.0; 2]; 6];
                match across.filter(|across| all_finite(across)) {
                    Some(across) => axes[0] = across,
                    None => axes[..2].copy_from_slice(&[[1.0, 0.0], [0.0, 1.0]]),
                }
                let factor = 1.0 / standard_deviation;
                let miss = [0, 1].map(|axis| [(projection.pixel[axis] - pixel[axis]) * factor]);
                linearized.residual = multiply(&axes, &miss).map(|[component]| component);
                for (block, rows) in unknowns.by_view_blocks(view, poses, local, &projection, factor) {
                    linearized.jacobians.push((block, multiply(&axes, &rows)));
                }
                linearized
            }
            Self::Parameter { camera, index, value, standard_deviation } => {
                let miss = cameras[camera].parameters()[index] - value;
                let unit: [f64; MAX_PARAMETERS] = basis_vector(index);
                let rows = |block| {
                    from_fn(|row| unknowns.gather(block, &unit, f64::from(row == 0) / standard_deviation))
                };
                Linearized {
                    residual: [miss / standard_deviation, 0.0, 0.0, 0.0, 0.0, 0.0],
                    jacobians: unknowns.camera_blocks[camera]
                        .clone()
                        .map(|block| (block, rows(block)))
                        .collect(),
                    loss: Loss::Squared,
                    weight: 1.0,
                }
            }
            Self::RelativePose {
                views: [first, second],
                second_from_first,
                standard_deviations,
                loss,
                weight,
            } => {
                let actual = poses[second] * poses[first].inverse();
                let (miss, [by_first, by_second]) = relative_error(&actual, &second_from_first);
                let by_first = by_view(first, by_first, standard_deviations);
                Linearized {
                    residual: from_fn(|row| miss[row] / standard_deviations[row]),
                    jacobians: by_first.chain(by_view(second, by_second, standard_deviations)).collect(),
                    loss,
                    weight,
                }
            }
            Self::LinearizedPose { views: [first, second], second_from_first, ref residual } => {
                let actual = poses[second] * poses[first].inverse();
                let (step, by_views) = relative_error(&actual, &second_from_first);
                let [by_first, by_second] = by_views.map(|by_view| multiply(&residual.jacobian, &by_view));
                let change = multiply(&residual.jacobian, &step.map(|value| [value]));
                Linearized {
                    residual: from_fn(|row| residual.residual[row] + change[row][0]),
                    jacobians: by_view(first, by_first, [1.0; 6])
                        .chain(by_view(second, by_second, [1.0; 6]))
                        .collect(),
                    loss: Loss::Squared,
                    weight: 1.0,
                }
            }
        }
    }
}

/// The turn and shift from the `expected` motion to the `actual` one, and their derivatives by the two views' steps.
///
/// The turn is twice the quaternion's vector, which has bounded derivatives up to half a revolution.
fn relative_error(actual: &Pose, expected: &Pose) -> ([f64; 6], [Matrix6; 2]) {
    let error = *actual * expected.inverse();
    let [x, y, z, w] = error.quaternion();
    let [tx, ty, tz] = error.translation;
    let turn_by_turn = add_scaled(&scaled(&IDENTITY, w), -1.0, &skew([x, y, z]));
    let by_second = stacked([[turn_by_turn, ZERO], [skew([-tx, -ty, -tz]), IDENTITY]]);
    // A step of the first view is the opposite step of the second, carried into its frame.
    let opposite = scaled(&actual.rotation, -1.0);
    let lever = skew(sub(actual.translation, error.translation));
    let by_first =
        stacked([[product(&turn_by_turn, &opposite), ZERO], [product(&lever, &opposite), opposite]]);
    ([2.0 * x, 2.0 * y, 2.0 * z, tx, ty, tz], [by_first, by_second])
}
