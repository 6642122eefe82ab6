use std::process::Command;

use samesight_base::Random;
use samesight_geometry::CameraModel::{self, *};
use samesight_geometry::lens::Lens;
use samesight_geometry::{Camera, Correspondence, MAX_PARAMETERS, PairKind, Pose, RansacOptions, verify};

use crate::scene::fisheye;

/// Each model, in the order of COLMAP's ids, with its distortion, and where pycolmap 4.2.1 projects (0.5, -0.3) through it.
pub const LENSES: [(CameraModel, &[f64], [f64; 2]); 18] = [
    (SimplePinhole, &[], [570.0, 90.0]),
    (Pinhole, &[], [570.0, 87.0]),
    (SimpleRadial, &[-0.1], [561.5, 95.1]),
    (Radial, &[-0.1, 0.03], [562.367, 94.5798]),
    (OpenCv, &[-0.1, 0.03, 0.002, -0.001], [561.647, 92.354796]),
    (OpenCvFisheye, &[0.05, -0.01, 0.004, -0.001], [549.33000025, 99.65003984]),
    (FullOpenCv, &[-0.1, 0.03, 0.002, -0.001, 0.01, 0.02, -0.01, 0.005], [560.33735967, 93.15629588]),
    (Fov, &[0.9], [564.3963962, 90.42940552]),
    (SimpleRadialFisheye, &[0.05], [549.48754246, 102.30747452]),
    (RadialFisheye, &[0.05, -0.01], [549.31177217, 102.4129367]),
    (
        ThinPrismFisheye,
        &[0.05, -0.01, 0.002, -0.001, 0.004, -0.001, 0.003, -0.002],
        [549.15787747, 99.92592807],
    ),
    (
        RadTanThinPrismFisheye,
        &[0.05, -0.01, 0.004, -0.001, 0.0005, -0.0002, 0.002, -0.001, 0.003, -0.0015, -0.002, 0.001],
        [550.53099421, 98.91920612],
    ),
    (SimpleDivision, &[-0.2], [554.98120292, 99.01127825]),
    (Division, &[0.1], [579.13234158, 81.41100695]),
    (SimpleFisheye, &[], [546.33386327, 104.19968204]),
    (Fisheye, &[], [546.33386327, 101.48367568]),
    (Eucm, &[0.6, 1.1], [546.59161829, 101.32592961]),
    (Equirectangular, &[], [366.72675765, 199.44598222]),
];

pub fn camera(model: CameraModel, distortion: &[f64]) -> Camera {
    if model == Equirectangular {
        return Camera::centred(model, 640, 480, None);
    }
    let parameters = [&[500.0, 510.0][..model.focal_count()], &[320.0, 240.0], distortion].concat();
    Camera::new(model, 640, 480, &parameters).unwrap()
}

fn distance(a: [f64; 2], b: [f64; 2]) -> f64 {
    libm::hypot(a[0] - b[0], a[1] - b[1])
}

#[test]
fn every_model_projects_as_colmap_does() {
    for (model, distortion, pixel) in LENSES {
        assert!(distance(camera(model, distortion).project([0.5, -0.3]), pixel) < 1e-7, "{model:?}");
    }
}

#[test]
fn every_model_round_trips_over_the_image() {
    for (model, distortion, _) in LENSES {
        for camera in [camera(model, distortion), Camera::centred(model, 641, 481, None)] {
            for pixel in (0..17 * 13).map(|i| [f64::from(i % 17 * 40), f64::from(i / 17 * 40)]) {
                // The last column and row are just beyond a panorama's seam and pole.
                if model == Equirectangular && (pixel[0] == 640.0 || pixel[1] == 480.0) {
                    continue;
                }
                let ray = camera.ray(pixel).unwrap();
                assert!((ray.iter().map(|part| part * part).sum::<f64>() - 1.0).abs() < 1e-14);
                assert!(distance(camera.project_point(ray).unwrap(), pixel) < 1e-8, "{model:?} at {pixel:?}");
                if ray[2] > 0.0 {
                    let back = camera.project(camera.unproject(pixel).unwrap());
                    assert!(distance(back, pixel) < 1e-8, "{model:?} at {pixel:?}");
                } else {
                    assert_eq!((model, camera.unproject(pixel)), (Equirectangular, None));
                }
            }
        }
    }
}

#[test]
fn pixels_without_a_ray_in_front_do_not_unproject() {
    assert_eq!(fisheye().unproject([0.0, 0.0]), None);
    assert_eq!(camera(Pinhole, &[]).unproject([f64::NAN, 0.0]), None);
    // This barrel distortion folds back 272 pixels from the centre.
    let barrel = camera(SimpleRadial, &[-0.5]);
    assert!(barrel.unproject([590.0, 240.0]).is_some());
    assert!((595..3000).all(|x| barrel.unproject([f64::from(x), 240.0]).is_none()));
}

/// A point of the cube from -1 to 1.
fn random_point(random: &mut Random) -> [f64; 3] {
    [(); 3].map(|()| random.uniform(-1.0, 1.0))
}

/// Points up to 55 degrees off the axis, after one on it.
fn points_in_front(count: usize) -> Vec<[f64; 3]> {
    let mut random = Random::new(1);
    let others = (1..count).map(|_| random_point(&mut random)).map(|[x, y, z]| [x, y, 2.0 + z]);
    [[0.0, 0.0, 2.0]].into_iter().chain(others).collect()
}

const POINTS_BEHIND: [[f64; 3]; 3] = [[1.0, 0.2, 0.0], [-1.0, 0.7, -0.1], [0.6, -0.3, -0.5]];

fn sees_behind(camera: &Camera) -> bool {
    camera.model() == Equirectangular || (camera.model() == SimpleDivision && camera.parameters()[3] < 0.0)
}

fn assert_is_derivative(derivative: [f64; 2], moved: impl Fn(f64) -> [f64; 2], case: &str) {
    const STEP: f64 = 1e-6;
    for (axis, derivative) in derivative.into_iter().enumerate() {
        let difference = (moved(STEP)[axis] - moved(-STEP)[axis]) / (2.0 * STEP);
        let tolerance = 1e-6 * (1.0 + difference.abs());
        assert!((derivative - difference).abs() < tolerance, "{case}: {derivative}, not {difference}");
    }
}

#[test]
fn every_jacobian_agrees_with_finite_differences() {
    for (model, distortion, _) in LENSES {
        let zeros = vec![0.0; distortion.len()];
        for camera in
            [camera(model, distortion), camera(model, &zeros), Camera::centred(model, 640, 480, None)]
        {
            let behind = POINTS_BEHIND.into_iter().filter(|_| sees_behind(&camera));
            for point in points_in_front(20).into_iter().chain(behind) {
                let projection = camera.project_with_jacobians(point).unwrap();
                assert_eq!(Some(projection.pixel), camera.project_point(point));
                for index in 0..3 {
                    let moved = |step: f64| {
                        let mut point = point;
                        point[index] += step;
                        camera.project_point(point).unwrap()
                    };
                    let case = format!("{camera:?} at {point:?}, by coordinate {index}");
                    assert_is_derivative(projection.by_point.map(|row| row[index]), moved, &case);
                }
                for index in 0..MAX_PARAMETERS {
                    let moved = |step: f64| {
                        let mut parameters = camera.parameters().to_vec();
                        if let Some(parameter) = parameters.get_mut(index) {
                            *parameter += step;
                        }
                        camera.with_parameters(&parameters).unwrap().project_point(point).unwrap()
                    };
                    let case = format!("{camera:?} at {point:?}, by parameter {index}");
                    assert_is_derivative(projection.by_parameters.map(|row| row[index]), moved, &case);
                }
            }
        }
    }
}

#[test]
fn the_derivative_of_every_undistortion_agrees_with_finite_differences() {
    for (model, distortion, _) in LENSES {
        let lens = Lens::new(&camera(model, distortion));
        for pixel in [[400.0, 200.0], [30.0, 330.0]] {
            let (_, slope) = lens.undistort(pixel).unwrap();
            for index in 0..2 {
                let moved = |step: f64| {
                    let mut pixel = pixel;
                    pixel[index] += step;
                    lens.undistort(pixel).unwrap().0
                };
                assert_is_derivative(slope.map(|row| row[index]), moved, &format!("{model:?} at {pixel:?}"));
            }
        }
    }
}

#[test]
fn only_panoramas_and_barrel_division_lenses_see_behind() {
    for (model, distortion, _) in LENSES {
        let camera = camera(model, distortion);
        for point in POINTS_BEHIND {
            let pixel = camera.project_point(point);
            assert_eq!(pixel.is_some(), sees_behind(&camera), "{model:?} at {point:?}");
            assert_eq!(camera.project_with_jacobians(point).map(|projection| projection.pixel), pixel);
            if let Some(pixel) = pixel {
                let length = point.iter().map(|part| part * part).sum::<f64>().sqrt();
                let ray = camera.ray(pixel).unwrap();
                assert!((0..3).all(|axis| (ray[axis] - point[axis] / length).abs() < 1e-12), "{model:?}");
            }
        }
        assert_eq!(camera.project_point([0.0; 3]), None);
        assert_eq!(camera.project_point([f64::NAN; 3]), None);
        assert_eq!(camera.ray([f64::NAN, 0.0]), None);
    }
}

#[test]
fn other_parameters_keep_the_camera_calibrated_or_not() {
    let guess = Camera::centred(Pinhole, 640, 480, None);
    let changed = guess.with_parameters(&[500.0, 510.0, 1.0, 2.0]).unwrap();
    assert!(!changed.is_calibrated());
    assert_eq!(changed.focal_length(), 505.0);
    assert!(guess.with_parameters(&[-1.0, 510.0, 1.0, 2.0]).is_err());
    assert!(camera(Equirectangular, &[]).with_parameters(&[640.0, 0.0]).is_err());
}

#[test]
fn panoramas_are_verified_all_around_at_any_heading() {
    let panorama = Camera::centred(Equirectangular, 4000, 2000, None);
    let mut random = Random::new(2);
    for heading in [0.0, 0.8, 1.57, 2.4, 3.1] {
        let second_from_first = Pose::from_rotation_vector([0.02, heading, -0.03], [1.0, 0.1, 0.4]);
        let mut matches = Vec::new();
        for index in 0..400 {
            let point = random_point(&mut random).map(|part| 10.0 * part);
            // Every fourth match is false.
            let other =
                if index % 4 == 3 { random_point(&mut random) } else { second_from_first.apply(point) };
            let noise = random_point(&mut random);
            let [x, y] = panorama.project_point(other).unwrap();
            let first = panorama.project_point(point).unwrap();
            matches.push(Correspondence { first, second: [x + noise[0], y + noise[1]] });
        }
        let geometry = verify(&matches, &panorama, &panorama, &RansacOptions::default()).unwrap();
        let right = geometry.inliers.iter().filter(|&index| index % 4 != 3).count();
        let wrong = geometry.inliers.len() - right;
        assert!(right >= 290 && wrong <= 10, "{right} right and {wrong} wrong at {heading}");
        assert_eq!(geometry.kind, PairKind::Calibrated);
    }
}

/// The rows of numbers that `script` prints.
fn python(script: &str) -> Vec<Vec<f64>> {
    let program = std::env::var_os("SAMESIGHT_PYTHON").expect("set SAMESIGHT_PYTHON");
    let output = Command::new(program).args(["-c", script]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let row = |line: &str| line.split_whitespace().map(|number| number.parse().unwrap()).collect();
    String::from_utf8(output.stdout).unwrap().lines().map(row).collect()
}

#[test]
#[ignore = "needs pycolmap 4.2 in SAMESIGHT_PYTHON"]
fn every_model_agrees_with_pycolmap() {
    let points = [&points_in_front(100)[..], &POINTS_BEHIND].concat();
    let cameras = LENSES.map(|(model, distortion, _)| camera(model, distortion));
    let parameters = cameras.each_ref().map(Camera::parameters);
    let rows = python(&format!(
        "import numpy, pycolmap
for model, parameters in enumerate({parameters:?}):
    camera = pycolmap.Camera(model=pycolmap.CameraModelId(model), width=640, height=480, params=parameters)
    print(*camera.focal_length_idxs(), -1, *camera.principal_point_idxs(), -1, *camera.extra_params_idxs(), -1)
    camera.params[camera.principal_point_idxs()] += 0.5
    pixels = camera.img_from_cam(numpy.array({points:?}))
    for pixel, normalised in zip(pixels, camera.cam_from_img(pixels)):
        print(*(pixel - 0.5), *normalised)"
    ));
    assert_eq!(rows.len(), cameras.len() * (1 + points.len()));
    for (camera, rows) in cameras.iter().zip(rows.chunks(1 + points.len())) {
        let model = camera.model();
        let groups = [model.focal_indices(), model.principal_point_indices(), model.distortion_indices()];
        let indices = groups.into_iter().flat_map(|group| group.map(|index| index as f64).chain([-1.0]));
        assert_eq!(indices.collect::<Vec<_>>(), rows[0], "{model:?}");
        for (&point, row) in points.iter().zip(&rows[1..]) {
            let Some(pixel) = camera.project_point(point) else {
                // With a positive k, COLMAP mirrors some points that are behind into the image.
                assert!(row[0].is_nan() || model == Division, "{model:?} at {point:?}");
                continue;
            };
            assert!(distance(pixel, [row[0], row[1]]) < 1e-9, "{model:?} at {point:?}");
            if point[2] > 0.0 {
                assert!(distance(camera.unproject(pixel).unwrap(), [row[2], row[3]]) < 1e-8, "{model:?}");
            }
        }
    }
}
