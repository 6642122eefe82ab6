use samesight_synthetic::{Rendering, Scene, Viewpoint};

use super::*;
use samesight_device::DeviceChoice;
use samesight_geometry::{Camera, CameraModel};
use samesight_testing::{gpus, hash, name};
use samesight_vision::features::Keypoint;
use samesight_vision::image::Image;

const HEAD: [f64; 3] = [0.2, -0.1, 1.6];

fn pose_of(viewpoint: &Viewpoint) -> Pose {
    Pose::from_rows(viewpoint.camera_from_world).unwrap().inverse()
}

fn frame_of(viewpoint: &Viewpoint, rendering: Rendering) -> Frame {
    let Viewpoint { width, height, focal, .. } = *viewpoint;
    let colour = Image::new(width, height, rendering.rgb).unwrap();
    let depth = Image::new(width, height, rendering.depth).unwrap();
    Frame::new(
        colour.view(),
        depth.view(),
        &Camera::centred(CameraModel::Pinhole, width, height, Some(focal)),
    )
    .unwrap()
}

/// One view of a sweep, and its `world_from_camera`.
pub(super) fn frame(view: usize, width: usize) -> (Frame, Pose) {
    let scene = Scene::room(0, false);
    let viewpoint = scene.sweep(HEAD, 0.0, width, width * 3 / 4)[view];
    (frame_of(&viewpoint, scene.render(&viewpoint).with_sensor_noise(view as u64)), pose_of(&viewpoint))
}

fn registrar(options: RegistrationOptions) -> Registrar {
    Registrar::new(&Device::open(DeviceChoice::Cpu).unwrap(), options).unwrap()
}

/// `alter` gets each view's place in the list.
fn capture(
    registrar: &mut Registrar,
    scene: &Scene,
    viewpoints: &[Viewpoint],
    alter: impl Fn(usize, &mut Rendering),
) -> (Vec<RgbdFeatures>, Vec<Pose>) {
    let mut view = |(index, viewpoint): (usize, &Viewpoint)| {
        let mut rendering = scene.render(viewpoint);
        alter(index, &mut rendering);
        (
            registrar.describe(frame_of(viewpoint, rendering.with_sensor_noise(index as u64))).unwrap(),
            pose_of(viewpoint),
        )
    };
    viewpoints.iter().enumerate().map(&mut view).unzip()
}

fn sweep(
    registrar: &mut Registrar,
    scene: &Scene,
    head: [f64; 3],
    views: std::ops::Range<usize>,
) -> (Vec<RgbdFeatures>, Vec<Pose>) {
    capture(registrar, scene, &scene.sweep(head, head[0], 320, 240)[views], |_, _| {})
}

fn placed<'a>(views: &'a [RgbdFeatures], poses: &[Pose], world_from_truth: Pose) -> Vec<Placed<'a>> {
    views
        .iter()
        .zip(poses)
        .map(|(view, &pose)| Placed { view, world_from_camera: world_from_truth * pose })
        .collect()
}

#[track_caller]
fn assert_near(found: &Pose, truth: &Pose, metres: f64, degrees: f64) {
    let error = truth.inverse() * *found;
    assert!(
        error.distance() < metres && error.angle().to_degrees() < degrees,
        "{} m, {} degrees",
        error.distance(),
        error.angle().to_degrees()
    );
}

#[test]
fn stored_hash_of_poses_on_every_device() {
    let run = |device: &Device| {
        let mut registrar = Registrar::new(device, RegistrationOptions::default()).unwrap();
        let views = [19, 20, 21].map(|view| registrar.describe(frame(view, 200).0).unwrap());
        registrar.register(&views, &[]).unwrap()
    };
    let expected = run(&Device::open(DeviceChoice::Cpu).unwrap());
    for gpu in gpus().iter() {
        assert!(run(gpu) == expected, "{}", name(gpu));
    }
    let rows: Vec<_> = expected.poses.iter().map(|pose| pose.as_ref().unwrap().rows()).collect();
    assert_eq!((hash(bytemuck::cast_slice(&rows)), REVISION), (8753546714727833150, 2));
}

#[test]
fn the_first_view_keeps_its_odometry_however_far_off_the_origin_is() {
    let mut registrar = registrar(RegistrationOptions::default());
    let (views, truth) = sweep(&mut registrar, &Scene::room(0, false), HEAD, 17..25);
    let map = Pose::from_rotation_vector([0.1, 0.0, 2.0], [5e5, 4e6, 30.0]);
    let drift = |view: usize| {
        Pose::from_rotation_vector([0.0, 0.02 * view as f64, 0.0], [0.05 * view as f64, 0.0, 0.0])
    };
    let odometry: Vec<_> =
        truth.iter().enumerate().map(|(view, &pose)| Some(map * pose * drift(view))).collect();
    let found = registrar.register(&views, &odometry).unwrap();
    assert_eq!(found.poses[0].clone().ok(), odometry[0]);
    for (found, truth) in found.poses.iter().zip(&truth) {
        assert_near(found.as_ref().unwrap(), &(map * *truth), 0.005, 0.1);
    }
    assert!(
        found
            .pairs
            .iter()
            .all(|pair| pair.inliers <= pair.matches && pair.residual.is_none_or(|metres| metres < 0.03))
    );
    let model = &found.reconstruction;
    assert!(model.points().len() > 500 && model.cameras().len() == 1);
    for point in model.points().values() {
        assert!(model.reprojection_error(point.position, point.track[1]).unwrap() < 8.0);
    }
    let mut moved = found.clone();
    moved.transform(map.inverse());
    assert_near(moved.poses[7].as_ref().unwrap(), &truth[7], 0.005, 0.1);
    assert!((moved.reconstruction.mean_reprojection_error() - model.mean_reprojection_error()).abs() < 1e-3);
    assert!(
        registrar.register(&views, &odometry[1..]).unwrap_err().to_string().contains("8 views, but 7 poses")
    );
}

#[test]
fn a_pair_in_which_every_match_is_right_is_kept() {
    let mut registrar = registrar(RegistrationOptions { dense: false, ..Default::default() });
    let views = [20, 20].map(|view| registrar.describe(frame(view, 320).0).unwrap());
    let found = registrar.register(&views, &[]).unwrap();
    assert_near(found.poses[1].as_ref().unwrap(), &Pose::IDENTITY, 1e-9, 1e-5);
    assert!(found.pairs[0].inliers > 200 && found.pairs[0].dense.is_none());
}

#[test]
fn a_run_stops_when_asked_and_another_registrar_takes_over_its_views() {
    let mut first = registrar(RegistrationOptions::default());
    let views = [19, 20].map(|view| first.describe(frame(view, 200).0).unwrap());
    let stop = AtomicBool::new(false);
    let ask = |progress: Progress| {
        stop.store(progress.stage == Stage::Refining, std::sync::atomic::Ordering::Relaxed)
    };
    assert!(matches!(first.add_views_until(&views, &[], &[], &stop, ask), Err(Error::Stopped)));
    let found = registrar(RegistrationOptions::default()).register(&views, &[]).unwrap();
    assert!(found.poses[1].is_ok() && found == first.register(&views, &[]).unwrap());
}

#[test]
fn no_depth_is_taken_across_an_edge() {
    let depth = Image::from_fn(40, 9, |x, y| {
        if (x, y) == (9, 4) {
            0.0
        } else if x < 20 {
            0.5 + 0.001 * x as f32
        } else {
            0.4
        }
    });
    let unproject = |x: f32| {
        features::unproject(
            &Keypoint { x, y: 4.0, size: 2.0, angle: 0.0, response: 0.0 },
            &depth,
            [500.0, 500.0, 0.0, 4.0],
        )
    };
    assert!((unproject(9.5).unwrap().position[2] - 1.0 / 0.5095).abs() < 1e-6);
    assert_eq!(
        (16..24).map(|x| unproject(x as f32).is_some()).collect::<Vec<_>>(),
        [true, true, false, false, false, false, true, true]
    );
}

#[test]
fn a_pair_far_short_of_min_inliers_reports_how_many_it_has() {
    let depth = Image::from_fn(40, 40, |_, _| 0.5);
    let point = |index: u32| {
        let x = (5 + 6 * (index % 6)) as f32;
        let y = (5 + 6 * (index / 6)) as f32;
        let keypoint = Keypoint { x, y, size: 2.0, angle: 0.0, response: 0.0 };
        features::unproject(&keypoint, &depth, [50.0, 50.0, 20.0, 20.0]).unwrap()
    };
    let points: Vec<_> = (0..30).map(point).collect();
    let matches: Vec<_> = (0..30).map(|index| [index; 2]).collect();
    assert_eq!(rigid::fit([&points[..]; 2], &matches, 100).err(), Some(30));
}

#[test]
fn views_that_cannot_be_connected_get_a_reason() {
    let mut registrar = registrar(RegistrationOptions::default());
    let scene = Scene::room(0, false);
    let all = scene.sweep(HEAD, 0.0, 320, 240);
    let (mut views, _) = capture(
        &mut registrar,
        &scene,
        &[17, 18, 19, 20, 26, 27, 19, 19].map(|view| all[view]),
        |index, rendering| match index {
            0 => rendering.depth.fill(0.0),
            6 | 7 => {
                rendering.rgb.fill([120; 3]);
                rendering.depth.fill(2.0);
            }
            _ => {}
        },
    );
    views.extend(sweep(&mut registrar, &Scene::room(7, false), HEAD, 19..20).0);
    let poses = registrar.register(&views, &[]).unwrap().poses;
    assert_eq!(poses[..2], [Err(Unregistered::NoDepth), Ok(Pose::IDENTITY)]);
    assert!(poses[2..4].iter().all(Result::is_ok));
    assert_eq!(poses[4..6], [const { Err(Unregistered::SeparateGroup { views: 2 }) }; 2]);
    // Two looks at a plain wall agree at any sideways shift.
    assert!(
        matches!(
            poses[6..],
            [
                Err(Unregistered::FewFeatures { .. }),
                Err(Unregistered::FewFeatures { .. }),
                Err(Unregistered::NoOverlap { .. })
            ]
        ),
        "{poses:?}"
    );
    assert!(registrar.register(&views[7..], &[]).unwrap().poses.iter().all(Result::is_err));
    assert!(registrar.register(&[], &[]).unwrap().poses.is_empty());
}

#[test]
fn pixels_join_views_without_texture() {
    let scene = Scene::room(0, false);
    let mut dense = registrar(RegistrationOptions::default());
    let viewpoints = [0.0, 0.1, 0.2]
        .map(|step| Viewpoint::look_at(320, 240, 262.0, [step, -step, 1.5], [2.8, 2.0 - 2.0 * step, 0.4]));
    let (views, truth) =
        capture(&mut dense, &scene, &viewpoints, |_, rendering| rendering.rgb.fill([130; 3]));
    for odometry in [Vec::new(), truth.iter().map(|&pose| Some(pose)).collect()] {
        let found = dense.register(&views, &odometry).unwrap();
        let [first, _, last] = [0, 1, 2].map(|view| found.poses[view].clone().unwrap());
        assert_near(&(first.inverse() * last), &(truth[0].inverse() * truth[2]), 0.01, 0.2);
        assert!(found.pairs.iter().all(|pair| pair.inliers == 0 && pair.dense.is_some()));
    }
    assert!(
        registrar(RegistrationOptions { dense: false, ..Default::default() })
            .register(&views, &[])
            .unwrap()
            .poses
            .iter()
            .all(Result::is_err)
    );
}

#[test]
fn a_second_visit_aligns_although_things_have_moved_and_another_room_does_not() {
    let mut registrar = registrar(RegistrationOptions::default());
    let (earlier, earlier_poses) = sweep(&mut registrar, &Scene::room(0, false), HEAD, 0..12);
    let (later, later_poses) = sweep(&mut registrar, &Scene::room(0, true), [-0.2, 0.3, 1.6], 2..14);
    let target = placed(&earlier, &earlier_poses, Pose::IDENTITY);
    let drift = Pose::from_rotation_vector([0.0, 0.1, 2.5], [7.0, -3.0, 0.2]);
    let found = registrar.align(&placed(&later, &later_poses, drift), &target).unwrap().unwrap();
    let error = found.target_from_source * drift;
    assert_near(&error, &Pose::IDENTITY, 0.005, 0.1);
    let deviations = [0, 1, 2, 3, 4, 5].map(|axis| found.covariance[axis][axis].sqrt());
    assert!(
        found.inliers > 1000 && deviations.iter().all(|deviation| (1e-6..1e-3).contains(deviation)),
        "{deviations:?}"
    );

    let added = registrar.add_views(&later[3..5], &[], &target).unwrap();
    for (found, truth) in added.poses.iter().zip(&later_poses[3..]) {
        assert_near(found.as_ref().unwrap(), truth, 0.005, 0.1);
    }

    let (mut other, mut other_poses) = sweep(&mut registrar, &Scene::room(7, false), HEAD, 0..12);
    assert_eq!(
        registrar.align(&placed(&other, &other_poses, drift), &target).unwrap(),
        Err(NoAlignment::NothingInCommon)
    );
    // One corner that looks alike does not make it the same room.
    let (twin, twin_pose) = sweep(&mut registrar, &Scene::room(0, false), HEAD, 5..6);
    other.extend(twin);
    other_poses.extend(twin_pose);
    assert!(matches!(
        registrar.align(&placed(&other, &other_poses, drift), &target).unwrap(),
        Err(NoAlignment::Contradicted { .. })
    ));
}

#[test]
fn chosen_pairs_join_a_shuffled_sweep() {
    let mut registrar = registrar(RegistrationOptions { max_pairs: 0, ..Default::default() });
    let scene = Scene::room(0, false);
    let all = scene.sweep(HEAD, 0.0, 320, 240);
    let (views, truth) = capture(
        &mut registrar,
        &scene,
        &(0..51).map(|view| all[view * 22 % 51]).collect::<Vec<_>>(),
        |_, _| {},
    );
    let mut tried = 0;
    let count = |progress: Progress| {
        if progress.stage == Stage::Matching && progress.done == 0 {
            tried += progress.total;
        }
    };
    let found = registrar.add_views_until(&views, &[], &[], &AtomicBool::new(false), count).unwrap();
    assert!((51..9 * 51).contains(&tried), "{tried}");
    for (found, pose) in found.poses.iter().zip(&truth) {
        assert_near(found.as_ref().unwrap(), &(truth[0].inverse() * *pose), 0.008, 0.15);
    }
}

#[test]
fn bad_frames_are_refused_and_tiny_ones_are_not_placed() {
    let camera = |model, width, parameters: &[f64]| Camera::new(model, width, 3, parameters).unwrap();
    let colour = Image::zeroed(4, 3).unwrap();
    let depth = Image::from_fn(4, 3, |x, _| [f32::NAN, -1.0, f32::INFINITY, 2.0][x]);
    let pinhole = camera(CameraModel::Pinhole, 4, &[1e-9, 1e9, 1e12, 1.0]);
    let refusal = |depth: &Image<f32>, camera: &Camera| {
        Frame::new(colour.view(), depth.view(), camera).unwrap_err().to_string()
    };
    assert!(
        refusal(&Image::zeroed(2, 3).unwrap(), &pinhole).contains("the depth is 2x3, but the colour is 4x3")
    );
    assert!(
        refusal(&depth, &camera(CameraModel::SimpleRadial, 4, &[5.0, 2.0, 1.0, 0.1])).contains("undistort")
    );
    for device in gpus().iter().chain([&Device::open(DeviceChoice::Cpu).unwrap()]) {
        let mut registrar = Registrar::new(device, RegistrationOptions::default()).unwrap();
        let views = [(); 2].map(|()| {
            registrar.describe(Frame::new(colour.view(), depth.view(), &pinhole).unwrap()).unwrap()
        });
        assert_eq!(registrar.register(&views, &[]).unwrap().poses, [const { Err(Unregistered::NoDepth) }; 2]);
    }
}
