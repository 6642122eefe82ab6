use super::*;
use samesight_geometry::{Camera, CameraModel};

fn camera(model: CameraModel, parameters: &[f64]) -> Camera {
    Camera::new(model, 160, 120, parameters).unwrap()
}

#[test]
fn an_undistorted_image_is_what_a_pinhole_sees() {
    let shade = |[x, y]: [f64; 2]| (30_000.0 + 20_000.0 * (3.0 * x).sin() * (4.0 * y).cos()) as u16;
    let lenses = [
        camera(CameraModel::Radial, &[150.0, 80.0, 58.0, -0.2, 0.05]),
        camera(CameraModel::OpenCv, &[150.0, 140.0, 80.0, 58.0, 0.15, 0.01, 0.004, -0.003]),
        camera(CameraModel::OpenCvFisheye, &[110.0, 110.0, 80.0, 58.0, 0.03, -0.01, 0.002, 0.0]),
        camera(CameraModel::Fov, &[150.0, 150.0, 80.0, 58.0, 0.8]),
    ];
    for lens in lenses {
        let photo = Image::from_fn(160, 120, |x, y| shade(lens.unproject([x as f64, y as f64]).unwrap()));
        let undistortion =
            Undistortion::new(&lens, &UndistortOptions { fill: true, ..Default::default() }).unwrap();
        assert_eq!(&Undistortion::filled_view(&lens).unwrap(), undistortion.view());
        let mut straight = Image::zeroed(160, 120).unwrap();
        cpu().undistort(&photo, &undistortion, &WarpOptions::default(), &mut straight).unwrap();
        for (index, &found) in straight.pixels().iter().enumerate() {
            let expected =
                shade(undistortion.view().unproject([(index % 160) as f64, (index / 160) as f64]).unwrap());
            assert!(found.abs_diff(expected) < 30, "{lens:?}, pixel {index}: {found} for {expected}");
        }
        let margin = |[x, y]: &[f32; 2]| x.min(*y).min(159.0 - x).min(119.0 - y);
        assert!(
            undistortion.map().pixels().iter().any(|entry| margin(entry) < 0.01),
            "the view could be wider"
        );
    }
}

#[test]
fn all_fourteen_coefficients_and_a_rotation_give_opencvs_map() {
    let coefficients =
        [-0.2, 0.05, 0.001, -0.002, 0.01, 0.02, -0.01, 0.003, 0.004, -0.001, 0.002, 0.003, 0.02, -0.03];
    let options = UndistortOptions {
        view: Camera::new(CameraModel::Pinhole, 100, 90, &[120.0, 125.0, 50.0, 44.0]).ok(),
        rotation: Some([[0.96, 0.0, 0.28], [0.0, 1.0, 0.0], [-0.28, 0.0, 0.96]]),
        fill: false,
    };
    let pinhole = camera(CameraModel::Pinhole, &[150.0, 140.0, 80.0, 58.0]);
    let undistortion = Undistortion::opencv(&pinhole, &coefficients, &options).unwrap();
    // From OpenCV 5.1's `initUndistortRectifyMap`.
    for (index, expected) in [(0, [-21.9306, 9.2550]), (8999, [95.4228, 104.2189])] {
        let found = undistortion.map().pixels()[index];
        assert!((found[0] - expected[0]).hypot(found[1] - expected[1]) < 1e-3, "{found:?}");
    }
    let refusal = Undistortion::opencv(&pinhole, &coefficients[..6], &options).unwrap_err();
    assert!(refusal.to_string().contains("4, 5, 8, 12 or 14"));
    let small = Image::<u8>::zeroed(80, 60).unwrap();
    let mut result = Image::zeroed(100, 90).unwrap();
    let refusal = cpu().undistort(&small, &undistortion, &WarpOptions::default(), &mut result).unwrap_err();
    assert!(refusal.to_string().contains("the image is 80x60, but the camera's are 160x120"));
}
