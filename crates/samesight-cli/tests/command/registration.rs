//! `register`.

use samesight::geometry::linear::{apply, dot};
use samesight::geometry::{Camera, CameraModel, Pose};
use samesight::image::Image;
use samesight_io::cameras::read_cameras;
use samesight_io::photo::write_image;
use samesight_io::tum::read_trajectory;
use samesight_synthetic::Scene;

use super::TestDir;
use super::sweeps::Sweep;

const HEAD: [f64; 3] = [0.2, -0.1, 1.6];

fn few_views() -> Sweep {
    Sweep::new(&Scene::room(0, false), HEAD, 320, 18..22)
}

/// The largest errors of `cameras.txt`, in metres and degrees.
fn errors(dir: &TestDir, output: &str, sweep: &Sweep, world_from_truth: Pose) -> (f64, f64) {
    let cameras = read_cameras(dir.path(&format!("{output}/cameras.txt"))).unwrap();
    assert_eq!(cameras.views().len(), sweep.shots.len());
    let errors = cameras
        .posed_views()
        .enumerate()
        .map(|(view, (.., pose))| pose * world_from_truth * sweep.pose(view));
    errors.fold((0.0, 0.0), |worst, error| {
        (error.distance().max(worst.0), error.angle().to_degrees().max(worst.1))
    })
}

#[test]
fn a_robots_sweep_is_registered_and_a_second_visit_aligns_with_it() {
    let dir = TestDir::with_photos(0);
    let drift = |view: usize| {
        Pose::from_rotation_vector([0.001 * view as f64, 0.0, 0.0], [0.0, 0.002 * view as f64, 0.0])
    };
    let first = Sweep::new(&Scene::room(0, false), HEAD, 640, 0..51);
    first.write_room(&dir, "first", |view, pose| pose * drift(view));
    dir.succeed("register first/room.xml -o one");
    let (metres, degrees) = errors(&dir, "one", &first, Pose::IDENTITY);
    println!("the sweep is within {metres} m and {degrees} degrees");
    assert!(metres < 0.005 && degrees < 0.1);
    assert_eq!(read_trajectory(dir.path("one/trajectory.txt")).unwrap()[50].time, 1050.5);

    let second = Sweep::new(&Scene::room(0, true), [-0.2, 0.3, 1.6], 640, 0..51);
    let lost = Pose::from_rotation_vector([0.0, 0.0, 0.3], [0.6, -0.4, 0.0]);
    second.write_room(&dir, "second", |view, pose| lost * pose * drift(view));
    let report = dir.json("register second --to first --other-poses one/cameras.txt -o two");
    let found =
        Pose::from_rows(serde_json::from_value(report["alignment"]["other_from_own"].clone()).unwrap())
            .unwrap()
            * lost;
    let (metres, degrees) = errors(&dir, "two", &second, Pose::IDENTITY);
    println!(
        "the visit is within {} m, and its views within {metres} m and {degrees} degrees",
        found.distance()
    );
    assert!(found.distance() < 0.01 && metres < 0.01 && degrees < 0.1);
}

#[test]
fn every_device_writes_the_same_files() {
    let dir = TestDir::with_photos(0);
    let sweep = few_views();
    sweep.write_folder(&dir, "views");
    dir.write("views/cameras.txt", "1 PINHOLE 320 240, which is not needed");
    let line = format!("register views --intrinsics {}", sweep.intrinsics());
    for name in ["trajectory.txt", "sparse/images.txt", "sparse/frames.bin"] {
        dir.write(&format!("cpu/{name}"), "earlier");
    }
    let report = dir.json(&format!("{line} -o cpu --force"));
    assert_eq!(dir.read("cpu/sparse/images.txt"), b"earlier");
    assert!(!dir.path("cpu/sparse/frames.bin").exists() && !dir.path("cpu/sparse/rigs.bin").exists());
    assert!(errors(&dir, "cpu", &sweep, sweep.pose(0).inverse()).0 < 0.005);
    assert_eq!(report["pairs"][0]["views"], serde_json::json!(["v8.PNG", "v9.PNG"]));
    assert!(report["pairs"][0]["inliers"].as_u64() > Some(50));
    let cloud = dir.cloud("cpu/cloud.ply");
    let points = report["points"].as_u64().unwrap() as usize;
    assert!(points > 10_000 && cloud.len() == points);
    // The world is the first camera's, and the others stand near it. Most of the room is walls and floor.
    let is_right = |&&[position, normal]: &&[[f64; 3]; 2]| {
        let in_room = apply(&sweep.pose(0).rotation, normal);
        dot(position, normal) < 0.0 && in_room.iter().any(|part| part.abs() > 0.95)
    };
    assert!(cloud.iter().filter(is_right).count() * 10 > 7 * points);
    assert!(dir.json(&format!("{line} -o coarse --voxel 0.08"))["points"].as_u64() < Some(points as u64 / 8));
    for gpu in dir.gpus() {
        dir.succeed(&format!("{line} -o gpu --device {gpu}"));
        for name in
            ["cameras.txt", "trajectory.txt", "cloud.ply", "above.png", "report.json", "sparse/points3D.bin"]
        {
            assert!(dir.read(&format!("gpu/{name}")) == dir.read(&format!("cpu/{name}")), "{name} on {gpu}");
        }
    }
}

#[test]
fn a_tum_sequence_is_paired_by_time_and_starts_from_its_odometry() {
    let dir = TestDir::with_photos(0);
    let sweep = few_views();
    let mut colours = "# color images\r\n5.5 rgb/alone.png\r\n".to_owned();
    let mut depths = "\u{feff}".to_owned();
    let mut poses = "time;x;y;z;qx;qy;qz;qw\n".to_owned();
    for view in (0..4).rev() {
        sweep.write_images(
            &dir,
            view,
            [&format!("tum/rgb/{view}.png"), &format!("tum/depth/{view}.png")],
            5000.0,
        );
        colours += &format!("{view}.25 rgb/{view}.png\r\n\r\n");
        depths += &format!("{view}.262\tdepth/{view}.png\n{view}.23 depth/farther.png\n");
        let [x, y, z] = sweep.pose(view).translation();
        let [a, b, c, d] = sweep.pose(view).quaternion();
        poses += &format!("{view}.24;{x};{y};{z};{a};{b};{c};{d}\n{view}.7;0;0;0;0;0;0;1\n");
    }
    [("tum/rgb.txt", colours), ("tum/depth.txt", depths), ("odometry.csv", poses)]
        .iter()
        .for_each(|(name, text)| dir.write(name, text));
    let said = dir
        .succeed(&format!("register tum -o out --poses odometry.csv --intrinsics {}", sweep.intrinsics()))
        .err;
    assert!(said.contains("1 image(s) have no depth and are left out, such as rgb/alone.png"), "{said}");
    assert!(errors(&dir, "out", &sweep, Pose::IDENTITY).0 < 0.005);
    assert_eq!(read_trajectory(dir.path("out/trajectory.txt")).unwrap()[1].time, 1.25);
}

#[test]
fn a_lenss_distortion_is_taken_out() {
    let dir = TestDir::with_photos(0);
    let mut sweep = few_views();
    let lens = Camera::new(CameraModel::OpenCv, 320, 240, &[262.5, 262.5, 159.5, 119.5, 0.2, 0.0, 0.0, 0.0])
        .unwrap();
    let from = |index: usize| {
        lens.undistort([(index % 320) as f64, (index / 320) as f64]).unwrap().map(|at| (at + 0.5) as usize)
    };
    for shot in &mut sweep.shots {
        (shot.rgb, shot.depth) =
            (0..320 * 240).map(from).map(|[x, y]| (shot.rgb[320 * y + x], shot.depth[320 * y + x])).unzip();
    }
    sweep.write_folder(&dir, "views");
    let degrees = ["--distortion 0.2,0,0,0", ""].map(|option| {
        dir.succeed(&format!("register views -o out --intrinsics {} {option}", sweep.intrinsics()));
        errors(&dir, "out", &sweep, sweep.pose(0).inverse()).1
    });
    assert!(degrees[0] < 0.15 && degrees[1] > 1.0, "{degrees:?}");
}

#[test]
fn new_views_go_into_an_observation_and_another_room_is_a_failure() {
    let dir = TestDir::with_photos(0);
    let sweep = few_views();
    sweep.write_room(&dir, "room", |_, pose| pose);
    let new = Sweep::new(&Scene::room(0, false), [0.1, 0.2, 1.4], 320, 20..21);
    new.write_folder(&dir, "new");
    dir.succeed(&format!("register new --into room -o out --intrinsics {}", new.intrinsics()));
    assert!(errors(&dir, "out", &new, Pose::IDENTITY).0 < 0.01);

    let elsewhere = Sweep::new(&Scene::room(7, false), HEAD, 320, 18..21);
    elsewhere.write_room(&dir, "elsewhere", |_, pose| pose);
    dir.fail("register elsewhere --to room -o none", 1, "it is not the place in room");
    dir.fail("register elsewhere --into room -o none", 1, "no view can be placed");
    assert!(!dir.path("none").exists());

    sweep.write_folder(&dir, "mixed");
    elsewhere.write_images(&dir, 0, ["mixed/stranger.png", "mixed/stranger.depth.png"], 1000.0);
    let said = dir.succeed(&format!("register mixed -o some --intrinsics {}", sweep.intrinsics())).err;
    assert!(said.contains("stranger.png is NOT PLACED: it shares at most"), "{said}");
    assert_eq!(read_cameras(dir.path("some/cameras.txt")).unwrap().views().len(), 4);
}

#[test]
fn faults_are_named() {
    let dir = TestDir::with_photos(1);
    let sweep = Sweep::new(&Scene::room(0, false), HEAD, 80, 18..21);
    for folder in ["views", "small", "eight", "posed"] {
        sweep.write_folder(&dir, folder);
    }
    write_image(dir.path("small/v9.depth.png"), &(&Image::from_fn(40, 30, |_, _| 900u16)).into()).unwrap();
    write_image(dir.path("eight/v9.depth.png"), &(&Image::from_fn(80, 60, |_, _| 90u8)).into()).unwrap();
    dir.write("posed/cameras.txt", "v8.PNG 65 65 40 30 1 0 0 0 0 1 0 0 0 0 1 0\n");
    dir.write("few.txt", "77 0 0 0 0 0 0 1\n");
    dir.write("bad.txt", "# poses\n1 0 0 0 0 0 0 1\n2 0 0 0 0 0 0 5\n");
    for (folder, view, length) in [("cut", 0, 9000), ("words", 1, 9000), ("packed", 2, 9000)] {
        sweep.write_room(&dir, folder, |_, pose| pose);
        let name = format!("{folder}/intermediate_cloud{view:04}.pcd");
        dir.write(&name, &dir.read(&name)[..length]);
    }
    dir.write("broken.xml", String::from_utf8(dir.read("cut/room.xml")).unwrap().replacen("<w>", "<w>x", 1));
    dir.fail("register views -o out", 1, "give --intrinsics");
    for (line, code, message) in [
        ("photos -o out", 1, "photos: it has no RGB-D view"),
        ("photos/0.jpg -o out", 1, "0.jpg: it is not the XML of a room"),
        ("small -o out", 1, "v9.depth.png: it is 40x30, but v9.PNG is 80x60"),
        ("eight -o out", 1, "v9.depth.png: its pixels are 1 x u8"),
        ("views -o out --depth-scale 1", 1, "wrong by a factor of about 1000"),
        ("views -o out --depth-scale 1e6", 1, "wrong by a factor of about 1000"),
        ("views -o out --depth-scale 0", 2, "depth_scale is 0"),
        ("views -o out --distortion 1,2", 2, "4, 5 or 8"),
        ("views -o out --max-depth 0.3", 1, "almost no depth"),
        ("views -o out --poses few.txt", 1, "few.txt: its 1 pose(s) are not one for each of the 3 views"),
        ("views -o out --poses bad.txt", 1, "bad.txt, line 3"),
        ("views -o out --to a --into b", 2, "cannot be used with"),
        ("posed -o posed", 1, "cameras.txt: this job did not write it"),
        ("broken.xml -o out", 1, "broken.xml, line 3: `x"),
    ] {
        dir.fail(&format!("register {line} --intrinsics {}", sweep.intrinsics()), code, message);
    }
    dir.fail("register views -o out --intrinsics 525,525,319.5,239.5", 1, "is another camera's");
    assert!(!dir.path("out").exists());
    for (input, file) in
        [("cut", "cloud0000.pcd: "), ("words", "cloud0001.pcd: "), ("packed", "cloud0002.pcd: ")]
    {
        let said =
            dir.run(&format!("register {input} -o {input}-out --intrinsics {}", sweep.intrinsics())).err;
        assert!(said.contains("skipping") && said.contains(file), "{input}: {said}");
    }
}
