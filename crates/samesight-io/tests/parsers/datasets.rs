//! The times and cameras of EuRoC, TUM-VI, KITTI and 7-Scenes.

use samesight_geometry::{Camera, CameraModel, Pose};
use samesight_io::tum::{Stamped, read_exact_listing, write_trajectory};
use samesight_io::{Timestamp, euroc, kitti, seven_scenes};

use crate::poses::dialects;
use crate::{assert_refused, read_as};

pub const SENSOR: &str = "%YAML:1.0\n# A camera.\nsensor_type: camera\nT_BS: !!opencv-matrix\n  cols: 2\n  data: [1.0, 0.0,\n    -0.5, 1.0]\n\
    resolution: [75, 48]\ncamera_model: pinhole\nintrinsics: [45.5, 46, 36.25, 24.5] #fu, fv, cu, cv\n\
    distortion_model: radial-tangential\ndistortion_coefficients: [-0.25, 0.07, 0.0002, 1.5e-05]\n";

pub const CAMCHAIN: &str = "cam0:\n  camera_model: eucm\n  distortion_coeffs: []\n  distortion_model: none\n  \
    intrinsics: [0.6, 1.1, 19, 18, 25, 26]\n  resolution: [51, 52]\n\
    cam1:\n  T_cam_imu:\n  - [1.0, 0.0]\n  camera_model: pinhole\n  distortion_coeffs: [0.1, 0.2, -0.3,\n    0.4]\n  \
    distortion_model: equidistant\n  intrinsics: [19, 18, 25, 26]\n  resolution: [51, 52]\n";

pub const KITTI_RAW: &str = "calib_time: 09-Jan-2012 13:57:47\nS_02: 1.4e+01 5.0e+00\nK_02: 9.5 0 7 0 9.25 2 0 0 1\n\
    D_02: -0.3 0.2 0.002 0.001 -0.07\nS_rect_02: 12 4\nP_rect_02: 7.5 0 6 44.8 0 7.25 1.5 0.2 0 0 1 0.002\n";

fn nanoseconds(times: &[Timestamp]) -> Vec<i128> {
    times.iter().map(|time| time.nanoseconds()).collect()
}

#[test]
fn a_time_keeps_every_nanosecond() {
    for (text, expected, written) in [
        ("1403636579.763555584", 1_403_636_579_763_555_584, "1403636579.763555584"),
        ("1305031102.175304", 1_305_031_102_175_304_000, "1305031102.175304"),
        ("1.036000e-01", 103_600_000, "0.103600"),
        ("-.5", -500_000_000, "-0.500000"),
        ("0.30000000000000004", 300_000_000, "0.300000"),
        ("-0.0000000015", -2, "-0.000000002"),
        ("20240101120000", 20_240_101_120_000_000_000_000, "20240101120000.000000"),
    ] {
        let time: Timestamp = text.parse().unwrap();
        assert_eq!((time.nanoseconds(), &*time.to_string()), (expected, written));
        assert_eq!(time.seconds(), written.parse::<f64>().unwrap());
    }
    for text in ["", ".", "e5", "1e", "nan", "1.2.3", ".-5", "1e99", "1 2"] {
        assert!(text.parse::<Timestamp>().is_err(), "{text}");
    }

    let listing = read_as("1403636579.763555584 a.png", |path| read_exact_listing(path)).unwrap();
    let poses = [Stamped { time: listing[0].0, world_from_camera: Pose::IDENTITY }];
    let written = read_as("", |path| write_trajectory(path, &poses).map(|()| std::fs::read_to_string(path)));
    assert!(written.unwrap().unwrap().contains("\n1403636579.763555584 0."));
}

#[test]
fn eurocs_frames_come_in_the_order_of_their_times() {
    for file in dialects("1403636579813555456 b.jpg 0.02\n1403636579763555585 a.jpg 0.01\n") {
        let listing = read_as(&file, |path| euroc::read_listing(path)).unwrap();
        let (times, names): (Vec<_>, Vec<_>) = listing.into_iter().unzip();
        assert_eq!(nanoseconds(&times), [1_403_636_579_763_555_585, 1_403_636_579_813_555_456]);
        assert_eq!(names, ["a.jpg", "b.jpg"]);
    }
    for rounded in ["1.40364E+18,a.png", "1,40364E+18;a.png"] {
        assert_refused(read_as(rounded, |path| euroc::read_listing(path)), "a spreadsheet");
    }
}

#[test]
fn yaml_gives_the_cameras_of_euroc_and_kalibr() {
    let radial =
        Camera::new(CameraModel::OpenCv, 75, 48, &[45.5, 46.0, 36.25, 24.5, -0.25, 0.07, 0.0002, 1.5e-5]);
    for text in [SENSOR.into(), format!("\u{feff}{}", SENSOR.replace('\n', "\r\n"))] {
        assert_eq!(read_as(text, |path| euroc::read_sensor(path)).unwrap(), radial.clone().unwrap());
    }
    let chained = |name| read_as(CAMCHAIN, |path| euroc::read_camchain(path, name));
    let unified = Camera::new(CameraModel::Eucm, 51, 52, &[19.0, 18.0, 25.0, 26.0, 0.6, 1.1]);
    let fisheye =
        Camera::new(CameraModel::OpenCvFisheye, 51, 52, &[19.0, 18.0, 25.0, 26.0, 0.1, 0.2, -0.3, 0.4]);
    assert_eq!([chained("cam0").unwrap(), chained("cam1").unwrap()], [unified.unwrap(), fisheye.unwrap()]);
    assert_refused(chained("cam2"), "no camera cam2");
    for (from, to, expected) in [
        ("pinhole", "omni", "`omni` with 4 intrinsics"),
        ("45.5", "45,5", "with 5 intrinsics"),
        ("45.5", "-45.5", "positive"),
        ("resolution", "size", "resolution"),
        ("sensor_type: camera", &format!("deep:\n{}", "- ".repeat(99_999)), "more than 32 levels"),
        ("sensor_type: camera", &format!("a: &a 1\nb: [{}]", "*a, ".repeat(9)), "more than 8 aliases"),
    ] {
        assert_refused(read_as(SENSOR.replace(from, to), |path| euroc::read_sensor(path)), expected);
    }
}

#[test]
fn kitti_has_a_camera_for_rectified_frames_and_one_for_the_others() {
    let raw = |size| read_as(KITTI_RAW, |path| kitti::read_raw_camera(path, 2, size)).unwrap();
    assert_eq!(raw([12, 4]), Camera::new(CameraModel::Pinhole, 12, 4, &[7.5, 7.25, 6.0, 1.5]).unwrap());
    assert_eq!(raw([14, 5]).parameters()[..9], [9.5, 9.25, 7.0, 2.0, -0.3, 0.2, 0.002, 0.001, -0.07]);

    let odometry = "P0: 7 0 6 0 0 7 1 0 0 0 1 0\nP1: 7.5 0 6 -3.5 0 7.25 1.5 0 0 0 1 0\n";
    for file in dialects(odometry) {
        let camera = read_as(&file, |path| kitti::read_odometry_camera(path, 1));
        assert_eq!(camera.unwrap().intrinsics(), [7.5, 7.25, 6.0, 1.5], "{}", file.escape_ascii());
    }
    assert_refused(read_as(odometry, |path| kitti::read_odometry_camera(path, 2)), "no line `P2: ");
    let longer = odometry.replace("P0:", "P0: 1");
    assert_refused(
        read_as(longer, |path| kitti::read_odometry_camera(path, 0)),
        "line 1: it has more fields",
    );
}

#[test]
fn kittis_times_and_dates_are_exact() {
    for file in dialects("0.000000e+00\n1.036000e-01\n") {
        assert_eq!(nanoseconds(&read_as(&file, |path| kitti::read_times(path)).unwrap()), [0, 103_600_000]);
    }
    let dates = "time\r\n2011-09-26 13:02:25.964389445\r\n\r\n2011-09-26T13:02:26\r\n";
    let dates = read_as(dates, |path| kitti::read_dates(path)).unwrap();
    assert_eq!(nanoseconds(&dates), [1_317_042_145_964_389_445, 1_317_042_146_000_000_000]);
    assert_refused(read_as("26/09/2011 13:02", |path| kitti::read_dates(path)), "line 1: `26/09/2011");
}

#[test]
fn a_calibration_matrix_is_a_pinhole() {
    for file in dialects("585.5 0 320\n0 586 240\n0 0 1\n") {
        let camera = read_as(&file, |path| seven_scenes::read_intrinsics(path));
        assert_eq!(camera.unwrap().intrinsics(), [585.5, 586.0, 320.0, 240.0], "{}", file.escape_ascii());
    }
    let transposed = "585 0 0\n0 585 0\n320 240 1\n";
    assert_refused(read_as(transposed, |path| seven_scenes::read_intrinsics(path)), "its rows are not");
}
