//! Seeded properties of the solver, on cameras that walk past a cloud of points.

use std::array::from_fn;

use fearless_simd::Level;
use samesight_base::Random;

use super::problem::Parameters;
use super::schur::{Row, Term, Views, ZERO_ROW};
use super::*;
use crate::linear::{norm, sub};
use crate::{Accelerator, Camera, CameraModel, NoModel, Offload, Pose};

const STEP: f64 = 1e-6;

fn radial() -> Camera {
    Camera::new(CameraModel::Radial, 1000, 800, &[800.0, 510.0, 390.0, -0.08, 0.01]).unwrap()
}

/// Exact observations but for uniform `noise` in pixels. Each view shares points with a few on either side.
fn walk(seed: u64, views: usize, camera: &Camera, noise: f64) -> Problem {
    let random = &mut Random::new(seed);
    let mut problem = Problem::new(Loss::Squared);
    problem.cameras.push(CameraBlock::new(camera.clone(), []));
    for index in 0..views {
        let rotation =
            Pose::from_rotation_vector(from_fn(|_| random.uniform(-0.25, 0.25)), [0.0; 3]).rotation;
        let centre = [0.6 * index as f64, random.uniform(-0.5, 0.5), random.uniform(-0.5, 0.5)];
        problem.views.push(ViewBlock::new(0, Pose::from_centre(rotation, centre)));
    }
    while problem.points.len() < 40 * views {
        let position = [
            random.uniform(-1.0, 0.6 * views as f64 + 1.0),
            random.uniform(-2.0, 2.0),
            random.uniform(3.0, 7.0),
        ];
        let point = problem.points.len() as u32;
        let mut track = Vec::new();
        for (view, block) in (0..).zip(&problem.views) {
            let local = block.camera_from_world.apply(position);
            if local[0].abs().max(local[1].abs()) < 0.5 * local[2] {
                let pixel = camera.project_point(local).unwrap().map(|at| at + random.uniform(-noise, noise));
                track.push(Reprojection { view, point, pixel });
            }
        }
        if track.len() >= 3 {
            problem.points.push(PointBlock { position, is_free: true });
            problem.observations.extend(track);
        }
    }
    problem
}

/// With its first and last views held, and all else moved a little.
fn disturbed(truth: &Problem, seed: u64) -> Problem {
    let random = &mut Random::new(!seed);
    let mut problem = truth.clone();
    let last = problem.views.len() - 1;
    for (index, view) in problem.views.iter_mut().enumerate() {
        if index == 0 || index == last {
            view.is_free = [false; 6];
        } else {
            view.camera_from_world =
                view.camera_from_world.perturbed(from_fn(|_| random.uniform(-0.02, 0.02)));
        }
    }
    for point in &mut problem.points {
        point.position = point.position.map(|at| at + random.uniform(-0.05, 0.05));
    }
    problem
}

fn pose_error(found: &Problem, truth: &Problem) -> f64 {
    let errors = found
        .views
        .iter()
        .zip(&truth.views)
        .map(|(a, b)| a.camera_from_world * b.camera_from_world.inverse());
    errors.map(|error| error.angle() + error.distance()).fold(0.0, f64::max)
}

fn unit_step(blocks: usize, block: usize, lane: usize, length: f64) -> Vec<Row> {
    let mut step = vec![ZERO_ROW; blocks];
    step[block][lane] = length;
    step
}

fn assert_close(analytic: f64, numeric: f64) {
    assert!((analytic - numeric).abs() < 1e-5 * (1.0 + numeric.abs()), "{analytic} is not {numeric}");
}

#[test]
fn reprojection_derivatives_match_finite_differences() {
    let parameters = [700.0, 720.0, 500.0, 400.0, 0.02, -0.01, 0.003, 0.002, 0.001, -0.002, 0.004, -0.003];
    let fisheye = Camera::new(CameraModel::ThinPrismFisheye, 1000, 800, &parameters).unwrap();
    let pinhole = Camera::new(CameraModel::Pinhole, 1000, 800, &parameters[..4]).unwrap();
    for camera in [fisheye, pinhole, radial()] {
        let mut problem = walk(1, 4, &camera, 3.0);
        problem.cameras[0] = CameraBlock::new(camera, (0..12).filter(|&index| index != 2));
        problem.views[1].is_free = [true, false, true, false, true, true];
        problem.views[2].is_free = [false; 6];
        let mount = problem.views[3].camera_from_world * problem.views[0].camera_from_world.inverse();
        problem.views.push(ViewBlock::new(0, mount));
        problem.mounted.push(Mounted { view: 3, frame: 0, mount: 4 });
        assert_reprojection_derivatives(&problem);
    }
}

fn assert_reprojection_derivatives(problem: &Problem) {
    let unknowns = problem.unknowns().unwrap();
    let structure = unknowns.structure([].into_iter());
    let here = problem.parameters(&unknowns);
    for seen in &problem.observations[..20] {
        let position = problem.points[seen.point as usize].position;
        let term = |parameters: &Parameters, position| {
            let mut term = Term::ZERO;
            assert!(parameters.linearize(seen.view as usize, position, seen.pixel, None, &mut term));
            term
        };
        let analytic = term(&here, position);
        for axis in 0..2 {
            for by in 0..3 {
                let at = |length: f64| {
                    term(&here, from_fn(|i| position[i] + length * f64::from(i == by))).residual[axis]
                };
                assert_close(analytic.by_point[axis][by], (at(STEP) - at(-STEP)) / (2.0 * STEP));
            }
            for (slot, &block) in structure.view_blocks[seen.view as usize].iter().enumerate() {
                for lane in 0..8 {
                    let step = |length| unit_step(structure.block_sizes.len(), block, lane, length);
                    let at = |length| term(&here.moved(&step(length)).unwrap(), position).residual[axis];
                    assert_close(analytic.by_blocks[slot][axis][lane], (at(STEP) - at(-STEP)) / (2.0 * STEP));
                }
            }
        }
    }
}

#[test]
fn prior_derivatives_match_finite_differences() {
    let mut problem = walk(2, 4, &radial(), 0.0);
    problem.cameras[0] = CameraBlock::new(radial(), [0, 3]);
    problem.priors = vec![
        Prior::Centre {
            view: 1,
            centre: [1.0, 2.0, 3.0],
            standard_deviations: [0.5, 2.0, 1.0],
            loss: Loss::Squared,
        },
        Prior::Projection {
            view: 2,
            position: [1.0, 0.5, 5.0],
            free_direction: None,
            pixel: [400.0, 300.0],
            standard_deviation: 20.0,
            loss: Loss::Squared,
        },
        Prior::Parameter { camera: 0, index: 3, value: 0.1, standard_deviation: 0.2 },
        Prior::RelativePose {
            views: [3, 0],
            second_from_first: Pose::from_rotation_vector([0.9, -1.1, 0.4], [1.0, -2.0, 0.5]),
            standard_deviations: [0.1, 0.2, 0.3, 1.0, 2.0, 3.0],
            loss: Loss::Squared,
            weight: 1.0,
        },
        Prior::LinearizedPose {
            views: [1, 2],
            second_from_first: Pose::from_rotation_vector([0.2, 0.1, -0.4], [1.0, 0.5, 0.5]),
            residual: Box::new(LinearResidual {
                residual: [0.5; 6],
                jacobian: problem.views[1].camera_from_world.adjoint(),
            }),
        },
    ];
    let unknowns = problem.unknowns().unwrap();
    let here = problem.parameters(&unknowns);
    for prior in &problem.priors {
        let analytic = here.linearize_prior(prior);
        for block in 0..5 {
            let jacobian = analytic.jacobians.iter().find(|(other, _)| *other == block);
            for lane in 0..6 {
                let at = |length| {
                    here.moved(&unit_step(5, block, lane, length)).unwrap().linearize_prior(prior).residual
                };
                for row in 0..6 {
                    let numeric = (at(STEP)[row] - at(-STEP)[row]) / (2.0 * STEP);
                    assert_close(jacobian.map_or(0.0, |(_, rows)| rows[row][lane]), numeric);
                }
            }
        }
    }
}

#[test]
fn a_square_root_gives_back_its_equations_even_if_they_are_singular() {
    let hessian = [[4.0, 2.0, 2.0], [2.0, 1.0, 1.0], [2.0, 1.0, 10.0]];
    let root = NormalEquations::from_sums(hessian, [2.0, 1.0, 7.0]).square_root();
    assert_eq!(root.jacobian, [[2.0, 1.0, 1.0], [0.0; 3], [0.0, 0.0, 3.0]]);
    assert_eq!(root.residual, [1.0, 0.0, 2.0]);
}

#[test]
fn an_adjoint_carries_a_step_across_a_pose() {
    let pose = Pose::from_rotation_vector([0.9, -1.1, 0.4], [1.0, -2.0, 0.5]);
    let step = [1.0, -2.0, 3.0, 0.5, 4.0, -1.0].map(|value| value * 1e-6);
    let carried = pose.adjoint().map(|row| row.iter().zip(step).map(|(a, b)| a * b).sum());
    let error = (pose * Pose::IDENTITY.perturbed(step)).inverse() * pose.perturbed(carried);
    assert!(error.distance() < 1e-10 && error.angle() < 1e-7, "{error:?}");
}

#[test]
fn a_loss_has_its_weight_as_slope_and_sums_as_defined() {
    for loss in [Loss::Squared, Loss::Huber(1.5), Loss::Cauchy(0.7), Loss::GemanMcClure(2.0)] {
        let squares: Vec<f64> = (1..400).map(|index| 1e-3 * f64::from(index * index)).collect();
        let mut sum = CostSum::new(loss);
        for &squared in &squares {
            assert_close(
                loss.weight(squared),
                (loss.evaluate(squared + STEP) - loss.evaluate(squared - STEP)) / (2.0 * STEP),
            );
            sum.add(squared);
        }
        assert_close(sum.cost(), squares.iter().map(|&squared| 0.5 * loss.evaluate(squared)).sum());
    }
}

#[test]
fn every_linear_solver_recovers_exact_scenes() {
    for seed in 0..6 {
        let truth = walk(seed, 6 + 7 * seed as usize, &radial(), 0.0);
        for solver in [LinearSolver::Dense, LinearSolver::Banded, LinearSolver::ConjugateGradient] {
            let mut problem = disturbed(&truth, seed);
            problem.linear_solver = solver;
            let start = radial().with_parameters(&[830.0, 500.0, 400.0, 0.0, 0.0]).unwrap();
            problem.cameras[0] = CameraBlock::new(start, 0..5);
            let summary = problem.solve(&SolverOptions::new(100, 1e-6)).unwrap();
            assert!(
                summary.final_cost < 1e-10 && pose_error(&problem, &truth) < 1e-6,
                "{solver:?}: {summary:?}"
            );
            assert!((problem.cameras[0].camera.parameters()[0] - 800.0).abs() < 1e-4);
        }
    }
}

#[test]
fn robust_losses_withstand_false_matches() {
    let truth = walk(7, 10, &radial(), 0.0);
    let error_with = |loss| {
        let mut problem = disturbed(&truth, 7);
        problem.loss = loss;
        for seen in problem.observations.iter_mut().step_by(23) {
            seen.pixel[1] += 80.0;
        }
        problem.solve(&SolverOptions::new(100, 1e-9)).unwrap();
        pose_error(&problem, &truth)
    };
    let plain = error_with(Loss::Squared);
    assert!(error_with(Loss::Huber(1.0)) < plain / 10.0);
    assert!(error_with(Loss::Cauchy(1.0)) < plain / 100.0);
}

#[test]
fn constant_blocks_keep_their_bits() {
    let mut problem = disturbed(&walk(8, 8, &radial(), 1.0), 8);
    problem.cameras[0] = CameraBlock::new(radial(), [0]);
    problem.points[5].is_free = false;
    let before = problem.clone();
    problem.solve(&SolverOptions::default()).unwrap();
    assert_eq!((problem.views[0], problem.points[5]), (before.views[0], before.points[5]));
    assert_eq!(problem.cameras[0].camera.parameters()[1..], radial().parameters()[1..]);
    assert!(problem.views[1] != before.views[1] && problem.cameras != before.cameras);
}

#[test]
fn priors_place_a_model_and_close_a_pose_graph() {
    let truth = walk(9, 12, &radial(), 0.0);
    let pose = |view: usize| truth.views[view].camera_from_world;
    let mut surveyed = disturbed(&truth, 9);
    for (view, block) in surveyed.views.iter_mut().enumerate() {
        block.is_free = [true; 6];
        let centre = if view == 4 { [500.0; 3] } else { pose(view).centre() };
        surveyed.priors.push(Prior::Centre {
            view,
            centre,
            standard_deviations: [0.1; 3],
            loss: Loss::Cauchy(1.0),
        });
    }
    surveyed.solve(&SolverOptions::new(100, 1e-12)).unwrap();
    assert!(pose_error(&surveyed, &truth) < 1e-4);

    let mut graph = disturbed(&truth, 9);
    graph.observations.clear();
    for first in 0..12 {
        let second = (first + 5) % 12;
        graph.priors.push(Prior::RelativePose {
            views: [first, second],
            second_from_first: pose(second) * pose(first).inverse(),
            standard_deviations: [1.0; 6],
            loss: Loss::Squared,
            weight: 1.0,
        });
    }
    graph.solve(&SolverOptions::default()).unwrap();
    assert!(pose_error(&graph, &truth) < 1e-7);
}

#[test]
fn covariances_predict_the_scatter_of_noisy_solutions() {
    const TRIALS: u64 = 200;
    let mut truth = walk(10, 14, &radial(), 0.0);
    truth.cameras[0] = CameraBlock::new(radial(), [0, 3]);
    truth.fix_gauge(0, 13);
    let covariance = truth.covariance().unwrap().unwrap();
    let mut sums = [0.0; 3];
    for trial in 0..TRIALS {
        let random = &mut Random::new(trial);
        let mut problem = truth.clone();
        for seen in &mut problem.observations {
            // A variance of one hundredth.
            seen.pixel = seen.pixel.map(|at| at + 0.1 * 3.0_f64.sqrt() * random.uniform(-1.0, 1.0));
        }
        problem.solve(&SolverOptions { max_iterations: 2, tolerance: 0.0, initial_damping: 1e-10 }).unwrap();
        let shift = |view: usize| {
            (problem.views[view].camera_from_world * truth.views[view].camera_from_world.inverse())
                .translation
        };
        let focal = problem.cameras[0].camera.parameters()[0] - 800.0;
        for (sum, product) in
            sums.iter_mut().zip([focal * focal, shift(7)[2] * shift(7)[2], shift(6)[0] * shift(7)[0]])
        {
            *sum += 100.0 * product / TRIALS as f64;
        }
    }
    let predicted = [
        covariance.for_camera(0).unwrap()[0][0],
        covariance.between_views(7, 7).unwrap()[5][5],
        covariance.between_views(6, 7).unwrap()[3][3],
    ];
    for (seen, predicted) in sums.into_iter().zip(predicted) {
        assert!((0.7..1.4).contains(&(seen / predicted)), "{seen} is not near {predicted}");
    }
}

#[test]
fn an_undetermined_view_has_a_huge_variance() {
    let mut problem = walk(11, 60, &radial(), 0.5);
    problem.fix_gauge(0, 59);
    let mut kept = 0;
    problem.observations.retain(|seen| {
        kept += usize::from(seen.view == 3);
        seen.view != 3 || kept <= 2
    });
    let covariance = problem.covariance().unwrap().unwrap();
    let spread =
        |view| (0..6).map(|index| covariance.between_views(view, view).unwrap()[index][index]).sum::<f64>();
    assert!(spread(3) > 100.0 && spread(4) < 1e-2 && spread(4) > 0.0, "{} and {}", spread(3), spread(4));
}

#[test]
fn threads_and_vector_widths_give_the_stored_hash() {
    let mut start = disturbed(&walk(12, 60, &radial(), 1.0), 12);
    start.loss = Loss::Cauchy(1.0);
    start.cameras[0] = CameraBlock::new(radial(), 0..5);
    let hash = |level: Level, threads: usize| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let mut values = Vec::new();
        for solver in [LinearSolver::Dense, LinearSolver::Banded, LinearSolver::ConjugateGradient] {
            let mut problem = Problem { level, linear_solver: solver, ..start.clone() };
            values.push(pool.install(|| problem.solve(&SolverOptions::new(3, 0.0))).unwrap().final_cost);
            values.extend(problem.points.iter().flat_map(|point| point.position));
            values.extend(
                pool.install(|| problem.covariance())
                    .unwrap()
                    .unwrap()
                    .between_views(9, 10)
                    .unwrap()
                    .as_flattened(),
            );
        }
        values.iter().fold(0, |hash, value| Random::new(hash ^ value.to_bits()).next_u64())
    };
    for (index, level) in crate::tests::levels().into_iter().enumerate() {
        assert_eq!(hash(level, 1 + index), 0x4f18_e746_c2a6_568c, "{level:?}");
    }
}

#[test]
fn every_device_gives_the_hosts_bits() {
    let truth = walk(15, 45, &radial(), 1.0);
    let mut start = disturbed(&truth, 15);
    start.loss = Loss::Cauchy(1.0);
    // A camera for every few views, each with other parameters free, a constant point, and one that starts far off.
    start.cameras = (0..5).map(|first| CameraBlock::new(radial(), first..5)).collect();
    for (index, view) in start.views.iter_mut().enumerate() {
        view.camera = index / 9;
    }
    start.points[5].is_free = false;
    start.points[6].position[2] *= 40.0;
    let outcome = |accelerator: &Accelerator| {
        let mut problem = Problem { accelerator: accelerator.clone(), ..start.clone() };
        let summary =
            problem.solve(&SolverOptions { initial_damping: 1e-10, ..SolverOptions::new(8, 0.0) }).unwrap();
        let covariance = problem.covariance().unwrap().unwrap();
        (
            summary,
            problem.cameras,
            problem.views,
            problem.points,
            covariance.between_views(9, 10),
            covariance.for_camera(1),
        )
    };
    let expected = outcome(&Accelerator::default());
    for device in samesight_testing::gpus() {
        let accelerator = Accelerator::default();
        accelerator.attach(device, Offload::Always);
        assert!(outcome(&accelerator) == expected, "{}", samesight_testing::name(device));
        assert_eq!(accelerator.finished_tasks() > 0, device.cuda().is_ok());
        assert!(accelerator.failure().is_none());
    }
}

#[test]
fn points_that_start_near_infinity_do_not_hold_up_the_rest() {
    let truth = walk(16, 8, &radial(), 0.0);
    let mut problem = disturbed(&truth, 16);
    for point in problem.points.iter_mut().step_by(9) {
        let [x, y, z] = point.position;
        point.position = [x, 30.0 * y, 30.0 * z];
    }
    problem.solve(&SolverOptions::new(15, 1e-9)).unwrap();
    assert!(pose_error(&problem, &truth) < 1e-6);
}

fn adjust(problem: &mut Problem, options: &BundleOptions) -> Result<BundleSummary, NoModel> {
    let mut poses: Vec<Pose> = problem.views.iter().map(|view| view.camera_from_world).collect();
    let mut points: Vec<[f64; 3]> = problem.points.iter().map(|point| point.position).collect();
    let bundle = Bundle {
        cameras: &mut [radial()],
        view_cameras: &vec![0; poses.len()],
        poses: &mut poses,
        points: &mut points,
        observations: &problem.observations,
    };
    let summary = bundle_adjust(bundle, options)?;
    for (view, pose) in problem.views.iter_mut().zip(poses) {
        view.camera_from_world = pose;
    }
    Ok(summary)
}

#[test]
fn plain_arrays_are_adjusted_in_their_own_frame() {
    let truth = walk(13, 9, &radial(), 0.0);
    let mut problem = disturbed(&truth, 13);
    problem.observations.reverse();
    let summary = adjust(&mut problem, &BundleOptions::default()).unwrap();
    assert!(
        summary.errors.len() == truth.observations.len() && summary.errors.iter().all(|&error| error < 1e-6)
    );
    let centre = |problem: &Problem| problem.views[4].camera_from_world.centre();
    assert_eq!(problem.views[0].camera_from_world, truth.views[0].camera_from_world);
    assert!(norm(sub(centre(&problem), centre(&truth))) < 0.02);
}

#[test]
fn degenerate_arrays_are_refused_with_a_reason() {
    let reason = |change: fn(&mut Problem)| {
        let mut problem = walk(14, 30, &radial(), 0.0);
        change(&mut problem);
        adjust(&mut problem, &BundleOptions::default()).unwrap_err().to_string()
    };
    assert!(reason(|problem| problem.observations[3].view = 99).contains("observation 3 needs view 99"));
    assert!(reason(|problem| problem.observations[2].pixel[0] = f64::NAN).contains("not finite"));
    assert!(reason(|problem| problem.observations.retain(|seen| seen.view != 2)).contains("view 2 has 0"));
    let stand_still = |problem: &mut Problem| {
        for view in &mut problem.views {
            view.camera_from_world.translation = [0.0; 3];
        }
    };
    assert!(reason(stand_still).contains("stand apart"));
    let cut = |problem: &mut Problem| {
        let Problem { observations, points, .. } = problem;
        observations.retain(|seen| (seen.view < 15) == (points[seen.point as usize].position[0] < 8.7));
    };
    assert!(reason(cut).contains("links view 15"));
}
