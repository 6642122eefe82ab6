//! `track` on datasets as they are published.

use serde_json::json;

use super::clips::{CLIP, FRAMES, INTRINSICS, clip_through};
use super::*;

/// An odd date in nanoseconds, which no `f64` holds.
fn nanoseconds(frame: usize) -> usize {
    1_403_636_579_763_555_585 + 50_000_128 * frame
}

fn exact_times() -> Vec<String> {
    let seconds = |time: usize| format!("{}.{:09}", time / 1_000_000_000, time % 1_000_000_000);
    (0..FRAMES).map(nanoseconds).map(seconds).collect()
}

impl TestDir {
    fn add_euroc_frames<P: Pixel>(&self, frames: &[Image<P>]) {
        self.add_frames(frames, |frame| format!("seq/mav0/cam0/data/{}.png", nanoseconds(frame)));
        let rows = (0..FRAMES).map(nanoseconds).map(|time| format!("{time},{time}.png\r\n"));
        self.write(
            "seq/mav0/cam0/data.csv",
            format!("#timestamp [ns],filename\r\n{}", String::from_iter(rows)),
        );
    }
}

#[test]
fn euroc_gives_its_camera_and_its_nanoseconds_at_any_level() {
    let dir = TestDir::with_photos(0);
    let parameters = [165.0, 166.0, 100.5, 73.5, -0.08, 0.02, 0.001, -0.002];
    dir.add_euroc_frames(&clip_through(
        &Camera::new(CameraModel::OpenCv, WIDTH, HEIGHT, &parameters).unwrap(),
    ));
    let sensor = "resolution: [200, 150]\ncamera_model: pinhole\nintrinsics: [165, 166, 100.5, 73.5]\n\
                  distortion_model: radial-tangential\ndistortion_coefficients: [-0.08, 0.02, 0.001, -0.002]\n";
    dir.write("seq/mav0/cam0/sensor.yaml", sensor);
    let report = dir.json("track seq -o out --poses-only");
    assert_eq!(
        [&report["camera"]["parameters"], &report["camera"]["estimated"]],
        [&json!(parameters), &json!(false)]
    );
    assert_eq!(dir.times_in("out"), exact_times());
    dir.assert_follows_clip("out", 0..FRAMES);
    dir.succeed(&format!("depth out --images seq --reference {} --layers 16 -o map.pfm", nanoseconds(9)));

    let trajectory = dir.text("out/trajectory.txt");
    // Given intrinsics keep the dataset's distortion.
    for input in ["seq/mav0", "seq/mav0/cam0", "seq/mav0/cam0/data --intrinsics 165,166,100.5,73.5"] {
        dir.succeed(&format!("track {input} -o out --poses-only"));
        assert_eq!(dir.text("out/trajectory.txt"), trajectory, "{input}");
    }

    dir.write("seq/mav0/cam0/sensor.yaml", sensor.replace("pinhole", "omni"));
    dir.fail("track seq -o out --poses-only", 1, "sensor.yaml: its camera is `omni`");
    let flags = "--camera-model opencv --camera-params 165,166,101,74,-0.08,0.02,0.001,-0.002";
    dir.succeed(&format!("track seq -o out --poses-only {flags}"));
    assert_eq!(dir.text("out/trajectory.txt"), trajectory);
    dir.write("seq/mav0/cam0/sensor.yaml", sensor.replace("200, 150", "752, 480"));
    dir.fail("track seq -o out --poses-only", 1, "it is 200x150, but its listed camera is 752x480");
}

#[test]
fn tum_vi_has_a_fisheye_and_frames_of_16_bits() {
    let dir = TestDir::with_photos(0);
    let parameters = [190.0, 190.0, 99.5, 74.5, 0.01, 0.0, 0.0, 0.0];
    let frames = clip_through(&Camera::new(CameraModel::OpenCvFisheye, WIDTH, HEIGHT, &parameters).unwrap());
    let deep = |frame: &Image<[u8; 3]>| {
        Image::from_fn(WIDTH, HEIGHT, |x, y| u16::from(frame.view().row(y)[x][1]) << 4)
    };
    dir.add_euroc_frames(&Vec::from_iter(frames.iter().map(deep)));
    std::fs::remove_file(dir.path(&format!("seq/mav0/cam0/data/{}.png", nanoseconds(FRAMES - 1)))).unwrap();
    dir.write(
        "seq/dso/camchain.yaml",
        "cam0:\n  camera_model: pinhole\n  distortion_coeffs: [0.01, 0, 0, 0]\n  distortion_model: equidistant\n  \
         intrinsics: [190, 190, 99.5, 74.5]\n  resolution: [200, 150]\n",
    );
    let run = dir.succeed("track seq -o out --poses-only");
    assert!(run.out.contains("given as --camera-model OPENCV_FISHEYE"), "{}", run.out);
    assert_eq!(run.err.matches("1 image(s) are missing").count(), 1, "{}", run.err);
    let report: serde_json::Value = serde_json::from_str(&dir.text("out/report.json")).unwrap();
    let missing = format!("mav0/cam0/data/{}.png", nanoseconds(FRAMES - 1));
    assert_eq!(report["unread"], json!([missing]));
    assert_eq!(report["warnings"][0], "1 image(s) are missing and are left out");
    dir.assert_follows_clip("out", 0..FRAMES - 1);

    dir.succeed(
        "track seq -o flags --poses-only --fisheye --intrinsics 190,190,99.5,74.5 --distortion 0.01,0,0,0",
    );
    assert_eq!(dir.text("flags/trajectory.txt"), dir.text("out/trajectory.txt"));
}

#[test]
fn kitti_gives_each_frame_the_time_of_its_number() {
    let dir = TestDir::with_photos(0);
    let projection = "150 0 99.5 44.8 0 150 74.5 0.2 0 0 1 0.003";
    let with_gaps = 2 * FRAMES;

    dir.add_frames(&CLIP, |frame| format!("00/image_2/{:06}.png", 2 * frame));
    dir.write("00/calib.txt", format!("P0: 700 0 600 0 0 700 180 0 0 0 1 0\nP2: {projection}\n"));
    dir.write("00/times.txt", String::from_iter((0..with_gaps).map(|frame| format!("{frame}e-1\n"))));
    dir.succeed("track 00 -o odometry --poses-only");
    assert_eq!(dir.times_in("odometry")[..3], ["0.000000", "0.200000", "0.400000"]);
    dir.assert_follows_clip("odometry", 0..FRAMES);
    dir.write("00/times.txt", "0\n0.1\n");
    dir.fail("track 00/image_2 -o odometry", 1, "times.txt: it has 2 time(s), and none for 000002.png");

    dir.add_frames(&CLIP, |frame| format!("day/drive/image_00/data/{:010}.png", 2 * frame));
    dir.write("day/calib_cam_to_cam.txt", format!("S_rect_00: 2.0e+02 1.5e+02\nP_rect_00: {projection}\n"));
    let dates = (0..with_gaps).map(|frame| format!("2011-09-26 13:02:{frame:02}.964389445\n"));
    dir.write("day/drive/image_00/timestamps.txt", String::from_iter(dates));
    dir.succeed("track day/drive -o raw --poses-only");
    assert_eq!(dir.times_in("raw")[..2], ["1317042120.964389445", "1317042122.964389445"]);
    assert_eq!(dir.poses("raw/cameras.txt"), dir.poses("odometry/cameras.txt"));
}

#[test]
#[cfg(unix)]
fn a_dataset_keeps_its_tables_at_either_end_of_a_link() {
    let dir = TestDir::with_photos(0);
    let link =
        |name: &str, target: &str| std::os::unix::fs::symlink(dir.path(target), dir.path(name)).unwrap();
    dir.add_frames(&CLIP[..2], |frame| format!("elsewhere/{frame:06}.png"));
    // Each refusal shows that a table was found. This one is of frames twice as large.
    dir.write("01/calib.txt", "P0: 300 0 199 0 0 300 149 0 0 0 1 0\n");
    link("01/image_0", "elsewhere");
    dir.add_frames(&CLIP[..2], |frame| format!("01/image_1/{frame:06}.png"));
    link("right", "01/image_1");
    for input in ["01", "01/image_0"] {
        let run = dir.run(&format!("track {input} -o out"));
        assert!(run.code == 1 && run.err.contains("times.txt is missing"), "{}", run.err);
        assert!(run.err.contains("199,149 is another camera's") && run.err.contains("give --intrinsics"));
    }
    dir.write("01/times.txt", "0\n");
    for input in ["01", "01/image_0", "right"] {
        dir.fail(&format!("track {input} -o out"), 1, "times.txt: it has 1 time(s)");
    }

    dir.write("cam0/data.csv", "1,000000.png\n2,000001.png\n");
    dir.write("cam0/sensor.yaml", "camera_model: omni\n");
    link("cam0/data", "elsewhere");
    dir.fail("track cam0/data -o out", 1, "cam0/sensor.yaml");
}

#[test]
fn seven_scenes_has_only_its_colour_images_for_frames() {
    let dir = TestDir::with_photos(0);
    dir.add_frames(&CLIP, |frame| format!("chess/seq-01/frame-{:06}.color.png", 5 * frame));
    for other in ["depth.png", "depth.proj.png", "pose.txt"] {
        dir.write(&format!("chess/seq-01/frame-000000.{other}"), "no frame");
    }
    dir.fail("track chess -o out", 1, "such as seq-01");
    let report = dir.json("track chess/seq-01 -o out --poses-only");
    let focal = report["camera"]["parameters"][0].as_f64().unwrap();
    assert!(report["camera"]["estimated"] == true && (focal - 150.0).abs() < 5.0, "{}", report["camera"]);
    assert_eq!([&report["tracked"], &report["unread"]], [&json!(FRAMES), &json!([])]);
    assert_eq!(dir.times_in("out")[..2], ["0.000000", "5.000000"]);

    dir.write("chess/camera-intrinsics.txt", "150 0 99.5\n0 150 74.5\n0 0 1\n");
    let report = dir.json("track chess/seq-01 -o out --poses-only");
    assert_eq!(report["camera"]["parameters"], json!([150.0, 150.0, 99.5, 74.5]));
}

#[test]
fn names_and_tums_list_give_the_order_and_the_times() {
    let dir = TestDir::with_photos(0);
    let track =
        |input: &str| dir.succeed(&format!("track {input} -o out --poses-only --intrinsics {INTRINSICS}"));
    // From 9 to 14.75, with no padding.
    let seconds = |frame: usize| 9.0 + frame as f64 / 4.0;
    dir.add_frames(&CLIP, |frame| format!("seq/rgb/{}.png", seconds(frame)));
    track("seq/rgb");
    assert_eq!(
        dir.times_in("out"),
        Vec::from_iter((0..FRAMES).map(|frame| format!("{:.6}", seconds(frame))))
    );
    dir.assert_follows_clip("out", 0..FRAMES);

    let rows = exact_times()
        .into_iter()
        .enumerate()
        .map(|(frame, time)| format!("{time} rgb/{}.png\n", seconds(frame)));
    dir.write("seq/rgb.txt", String::from_iter(rows.rev()));
    track("seq");
    assert_eq!(dir.times_in("out"), exact_times());

    dir.add_frames(&CLIP, |frame| format!("dates/{}.png", nanoseconds(frame)));
    track("dates");
    assert_eq!(dir.times_in("out"), exact_times());
}
