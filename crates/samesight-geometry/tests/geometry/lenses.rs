use samesight_geometry::Camera;
use samesight_geometry::CameraModel::{self, *};

use crate::scene::fisheye;

/// Each model with its distortion, and where pycolmap 4.2.1 projects (0.5, -0.3) through it.
pub const LENSES: [(CameraModel, &[f64], [f64; 2]); 11] = [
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
];

fn camera(model: CameraModel, distortion: &[f64]) -> Camera {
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
                let back = camera.project(camera.unproject(pixel).unwrap());
                assert!(distance(back, pixel) < 1e-8, "{model:?} at {pixel:?}");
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
