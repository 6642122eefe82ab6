//! `register`.

use samesight::geometry::{Camera, CameraModel, Pose};
use samesight::image::Image;
use samesight_io::cameras::read_cameras;
use samesight_io::photo::write_image;
use samesight_io::tum::read_trajectory;
use samesight_synthetic::Scene;

use super::Desk;
use super::sweeps::Sweep;

const HEAD: [f64; 3] = [0.2, -0.1, 1.6];

fn few_views() -> Sweep {
    Sweep::new(&Scene::room(0, false), HEAD, 320, 18..22)
}

/// The largest errors of `cameras.txt`, in metres and degrees.
fn errors(desk: &Desk, output: &str, sweep: &Sweep, world_from_truth: Pose) -> (f64, f64) {
    let cameras = read_cameras(desk.path(&format!("{output}/cameras.txt"))).unwrap();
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
    let desk = Desk::with_photos(0);
    let drift = |view: usize| {
        Pose::from_rotation_vector([0.001 * view as f64, 0.0, 0.0], [0.0, 0.002 * view as f64, 0.0])
    };
    let first = Sweep::new(&Scene::room(0, false), HEAD, 640, 0..51);
    first.write_room(&desk, "first", |view, pose| pose * drift(view));
    desk.succeed("register first/room.xml -o one");
    let (metres, degrees) = errors(&desk, "one", &first, Pose::IDENTITY);
    println!("the sweep is within {metres} m and {degrees} degrees");
    assert!(metres < 0.005 && degrees < 0.1);
    assert_eq!(read_trajectory(desk.path("one/trajectory.txt")).unwrap()[50].time, 1050.5);

    let second = Sweep::new(&Scene::room(0, true), [-0.2, 0.3, 1.6], 640, 0..51);
    let lost = Pose::from_rotation_vector([0.0, 0.0, 0.3], [0.6, -0.4, 0.0]);
    second.write_room(&desk, "second", |view, pose| lost * pose * drift(view));
    let report = desk.json("register second --to first --other-poses one/cameras.txt -o two");
    let found =
        Pose::from_rows(serde_json::from_value(report["alignment"]["other_from_own"].clone()).unwrap())
            .unwrap()
            * lost;
    let (metres, degrees) = errors(&desk, "two", &second, Pose::IDENTITY);
    println!(
        "the visit is within {} m, and its views within {metres} m and {degrees} degrees",
        found.distance()
    );
    assert!(found.distance() < 0.01 && metres < 0.01 && degrees < 0.1);
}

#[test]
fn every_device_writes_the_same_files() {
    let desk = Desk::with_photos(0);
    let sweep = few_views();
    sweep.write_folder(&desk, "views");
    desk.write("views/cameras.txt", "1 PINHOLE 320 240, which is not needed");
    let line = format!("register views --intrinsics {}", sweep.intrinsics());
    for name in ["trajectory.txt", "sparse/images.txt", "sparse/frames.bin"] {
        desk.write(&format!("cpu/{name}"), "earlier");
    }
    let report = desk.json(&format!("{line} -o cpu"));
    assert_eq!(desk.read("cpu/sparse/images.txt"), b"earlier");
    assert!(!desk.path("cpu/sparse/frames.bin").exists() && !desk.path("cpu/sparse/rigs.bin").exists());
    assert!(errors(&desk, "cpu", &sweep, sweep.pose(0).inverse()).0 < 0.005);
    assert_eq!(report["pairs"][0]["views"], serde_json::json!(["v8.PNG", "v9.PNG"]));
    assert!(report["pairs"][0]["inliers"].as_u64() > Some(50));
    let cloud = desk.read("cpu/cloud.ply");
    let points = report["points"].as_u64().unwrap() as usize;
    assert!(points > 10_000 && cloud[..cloud.len() - 15 * points].ends_with(b"end_header\n"));
    assert!(
        desk.json(&format!("{line} -o coarse --voxel 0.08"))["points"].as_u64() < Some(points as u64 / 8)
    );
    for gpu in desk.gpus() {
        desk.succeed(&format!("{line} -o gpu --device {gpu}"));
        for name in
            ["cameras.txt", "trajectory.txt", "cloud.ply", "above.png", "report.json", "sparse/points3D.bin"]
        {
            assert!(
                desk.read(&format!("gpu/{name}")) == desk.read(&format!("cpu/{name}")),
                "{name} on {gpu}"
            );
        }
    }
}

#[test]
fn a_tum_sequence_is_paired_by_time_and_starts_from_its_odometry() {
    let desk = Desk::with_photos(0);
    let sweep = few_views();
    let mut colours = "# color images\r\n5.5 rgb/alone.png\r\n".to_owned();
    let mut depths = "\u{feff}".to_owned();
    let mut poses = "time;x;y;z;qx;qy;qz;qw\n".to_owned();
    for view in (0..4).rev() {
        sweep.write_images(
            &desk,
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
        .for_each(|(name, text)| desk.write(name, text));
    let said = desk
        .succeed(&format!("register tum -o out --poses odometry.csv --intrinsics {}", sweep.intrinsics()))
        .err;
    assert!(said.contains("1 image(s) have no depth and are left out, such as rgb/alone.png"), "{said}");
    assert!(errors(&desk, "out", &sweep, Pose::IDENTITY).0 < 0.005);
    assert_eq!(read_trajectory(desk.path("out/trajectory.txt")).unwrap()[1].time, 1.25);
}

#[test]
fn a_lenss_distortion_is_taken_out() {
    let desk = Desk::with_photos(0);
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
    sweep.write_folder(&desk, "views");
    let degrees = ["--distortion 0.2,0,0,0", ""].map(|option| {
        desk.succeed(&format!("register views -o out --intrinsics {} {option}", sweep.intrinsics()));
        errors(&desk, "out", &sweep, sweep.pose(0).inverse()).1
    });
    assert!(degrees[0] < 0.15 && degrees[1] > 1.0, "{degrees:?}");
}

#[test]
fn new_views_go_into_an_observation_and_another_room_is_a_failure() {
    let desk = Desk::with_photos(0);
    let sweep = few_views();
    sweep.write_room(&desk, "room", |_, pose| pose);
    let new = Sweep::new(&Scene::room(0, false), [0.1, 0.2, 1.4], 320, 20..21);
    new.write_folder(&desk, "new");
    desk.succeed(&format!("register new --into room -o out --intrinsics {}", new.intrinsics()));
    assert!(errors(&desk, "out", &new, Pose::IDENTITY).0 < 0.01);

    let elsewhere = Sweep::new(&Scene::room(7, false), HEAD, 320, 18..21);
    elsewhere.write_room(&desk, "elsewhere", |_, pose| pose);
    desk.fail("register elsewhere --to room -o none", 1, "it is not the place in room");
    desk.fail("register elsewhere --into room -o none", 1, "no view can be placed");
    assert!(!desk.path("none").exists());

    sweep.write_folder(&desk, "mixed");
    elsewhere.write_images(&desk, 0, ["mixed/stranger.png", "mixed/stranger.depth.png"], 1000.0);
    let said = desk.succeed(&format!("register mixed -o some --intrinsics {}", sweep.intrinsics())).err;
    assert!(said.contains("stranger.png is NOT PLACED: it shares at most"), "{said}");
    assert_eq!(read_cameras(desk.path("some/cameras.txt")).unwrap().views().len(), 4);
}

#[test]
fn faults_are_named() {
    let desk = Desk::with_photos(1);
    let sweep = Sweep::new(&Scene::room(0, false), HEAD, 80, 18..21);
    for folder in ["views", "small", "eight", "posed"] {
        sweep.write_folder(&desk, folder);
    }
    write_image(desk.path("small/v9.depth.png"), &(&Image::from_fn(40, 30, |_, _| 900u16)).into()).unwrap();
    write_image(desk.path("eight/v9.depth.png"), &(&Image::from_fn(80, 60, |_, _| 90u8)).into()).unwrap();
    desk.write("posed/cameras.txt", "v8.PNG 65 65 40 30 1 0 0 0 0 1 0 0 0 0 1 0\n");
    desk.write("few.txt", "77 0 0 0 0 0 0 1\n");
    desk.write("bad.txt", "# poses\n1 0 0 0 0 0 0 1\n2 0 0 0 0 0 0 5\n");
    for (folder, view, length) in [("cut", 0, 9000), ("words", 1, 9000), ("packed", 2, 9000)] {
        sweep.write_room(&desk, folder, |_, pose| pose);
        let name = format!("{folder}/intermediate_cloud{view:04}.pcd");
        desk.write(&name, &desk.read(&name)[..length]);
    }
    desk.write(
        "broken.xml",
        String::from_utf8(desk.read("cut/room.xml")).unwrap().replacen("<w>", "<w>x", 1),
    );
    desk.fail("register views -o out", 1, "give --intrinsics");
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
        ("posed -o posed", 1, "cameras.txt: it is an input"),
        ("cut -o out", 1, "cloud0000.pcd: "),
        ("words -o out", 1, "cloud0001.pcd: "),
        ("packed -o out", 1, "cloud0002.pcd: "),
        ("broken.xml -o out", 1, "broken.xml, line 3: `x"),
    ] {
        desk.fail(&format!("register {line} --intrinsics {}", sweep.intrinsics()), code, message);
    }
    desk.fail("register views -o out --intrinsics 525,525,319.5,239.5", 1, "is another camera's");
    assert!(!desk.path("out").exists());
}
