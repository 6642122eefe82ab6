//! `depth` and `track`.

use std::process::Command;
use std::sync::LazyLock;

use samesight::geometry::{Camera, CameraModel, Rigid};
use samesight::image::Image;
use samesight::warp::{WarpOptions, Warper};
use samesight::{Device, DeviceChoice};
use samesight_io::cameras::{PosedCamera, read_cameras, write_cameras};
use samesight_io::colmap::{ModelImage, read_model, write_model};
use samesight_io::photo::{read_image, write_png};
use samesight_io::tum::{Stamped, read_trajectory, write_trajectory};
use samesight_jobs::dense::render_video;
use samesight_scene::{Scene, Viewpoint};

use super::real_photos::data;
use super::{Desk, outcome, quoted};

const WIDTH: usize = 200;
const HEIGHT: usize = 150;
const VIEWS: usize = 5;

static ROOM: LazyLock<Scene> = LazyLock::new(|| Scene::room(0, false));
static PATH: LazyLock<Vec<Viewpoint>> = LazyLock::new(|| {
    Scene::stroll(200, WIDTH, HEIGHT).into_iter().skip(40).step_by(12).take(VIEWS).collect()
});

fn pose(viewpoint: &Viewpoint) -> Rigid {
    Rigid::from_rows(viewpoint.camera_from_world).unwrap()
}

fn pinhole() -> Camera {
    Camera::centred(CameraModel::Pinhole, WIDTH, HEIGHT, Some(PATH[0].focal))
}

fn picture(viewpoint: &Viewpoint) -> Image<[u8; 3]> {
    Image::new(viewpoint.width, viewpoint.height, ROOM.render(viewpoint).rgb).unwrap()
}

fn share_within(found: &[f32], truth: &[f32], tolerance: f32) -> f64 {
    assert_eq!(found.len(), truth.len());
    let known = || found.iter().zip(truth).filter(|pair| *pair.1 > 0.0);
    known().filter(|(found, truth)| (*found - *truth).abs() < tolerance * *truth).count() as f64
        / known().count() as f64
}

/// The distances that are left between two paths after the best similarity (Horn, 1987), as shares of the second's length.
fn path_errors(found: &[Rigid], truth: &[Rigid]) -> Vec<f64> {
    let centred = |poses: &[Rigid]| {
        let centres: Vec<_> = poses.iter().map(|pose| pose.inverse().translation()).collect();
        let mean = [0, 1, 2]
            .map(|axis| centres.iter().map(|centre| centre[axis]).sum::<f64>() / centres.len() as f64);
        centres.iter().map(|centre| [0, 1, 2].map(|axis| centre[axis] - mean[axis])).collect::<Vec<_>>()
    };
    let (found, truth, mut turn) = (centred(found), centred(truth), truth[0].inverse() * found[0]);
    let dot = |a: [f64; 3], b: [f64; 3]| a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    let apart = |a: [f64; 3], b: [f64; 3], scale: f64| {
        (0..3).map(|axis| (a[axis] * scale - b[axis]).powi(2)).sum::<f64>().sqrt()
    };
    let squares = |path: &[[f64; 3]]| path.iter().map(|&point| dot(point, point)).sum::<f64>();
    let scale = (squares(&truth) / squares(&found)).sqrt();
    turn = Rigid::from_rotation_vector(turn.rotation_vector(), [0.0; 3]);
    for _ in 0..200 {
        let torque = |i: usize, j: usize| {
            found
                .iter()
                .zip(&truth)
                .map(|(&a, b)| turn.apply(a)[i] * b[j] - turn.apply(a)[j] * b[i])
                .sum::<f64>()
        };
        turn = Rigid::from_rotation_vector(
            [torque(1, 2), torque(2, 0), torque(0, 1)].map(|part| part * scale / squares(&truth)),
            [0.0; 3],
        ) * turn;
    }
    let length: f64 = truth.windows(2).map(|two| apart(two[0], two[1], 1.0)).sum();
    found.iter().zip(&truth).map(|(&found, &truth)| apart(turn.apply(found), truth, scale) / length).collect()
}

impl Desk {
    /// With `0.png` and up, and their `cameras.txt`, in `views`.
    fn with_posed_views() -> Self {
        let desk = Self::with_photos(0);
        desk.add_views("views", &PATH);
        desk
    }

    fn add_views(&self, folder: &str, viewpoints: &[Viewpoint]) {
        std::fs::create_dir(self.path(folder)).unwrap();
        let camera = |(index, viewpoint): (usize, &Viewpoint)| {
            write_png(self.path(&format!("{folder}/{index}.png")), picture(viewpoint).view()).unwrap();
            PosedCamera {
                name: format!("{index}.png"),
                intrinsics: pinhole().intrinsics(),
                camera_from_world: pose(viewpoint),
            }
        };
        write_cameras(
            self.path(&format!("{folder}/cameras.txt")),
            &viewpoints.iter().enumerate().map(camera).collect::<Vec<_>>(),
        )
        .unwrap();
    }

    fn pfm(&self, name: &str) -> Vec<f32> {
        let bytes = self.read(name);
        let [kind, size, scale, body] = bytes.splitn(4, |&byte| byte == b'\n').collect::<Vec<_>>()[..] else {
            panic!("{name} has no header")
        };
        assert_eq!([kind, scale], [b"Pf", b"-1"]);
        let width: usize = str::from_utf8(size).unwrap().split(' ').next().unwrap().parse().unwrap();
        body.chunks(4 * width)
            .rev()
            .flat_map(|row| row.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)))
            .collect()
    }

    fn cloud(&self, name: &str) -> Vec<[f64; 3]> {
        let bytes = self.read(name);
        let body = bytes.windows(11).position(|part| part == b"end_header\n").unwrap() + 11;
        bytes[body..]
            .chunks(15)
            .map(|point| [0, 1, 2].map(|axis| f32::from_le_bytes(point.as_chunks().0[axis]).into()))
            .collect()
    }

    #[track_caller]
    fn assert_depth(&self, input: &str, truth: &[f32], least: f64) {
        self.succeed(&format!("depth {input} -o found.pfm"));
        let share = share_within(&self.pfm("found.pfm"), truth, 0.03);
        assert!(share > least, "{input}: {share}");
    }

    fn poses(&self, name: &str) -> Vec<Rigid> {
        read_cameras(self.path(name)).unwrap().iter().map(|camera| camera.camera_from_world).collect()
    }
}

#[test]
fn one_view_has_the_same_depth_in_every_format_and_on_every_device() {
    let desk = Desk::with_posed_views();
    desk.assert_depth(
        "views --reference 2.PNG --preview preview.png --confidence confidence.png",
        &ROOM.render(&PATH[2]).depth,
        0.9,
    );
    let depth = desk.pfm("found.pfm");
    desk.succeed("depth views --reference 2 -o found.bin");
    assert!(
        desk.read("found.bin")
            == [b"200&150&1&".to_vec(), depth.iter().flat_map(|depth| depth.to_le_bytes()).collect()]
                .concat()
    );
    desk.succeed("depth views --reference views/2.png -o found.png --min-confidence 100");
    let [steps, confidence, preview] =
        ["found.png", "confidence.png", "preview.png"].map(|name| read_image(desk.path(name)).unwrap());
    for ((&steps, &confidence), &depth) in
        steps.samples::<u16>().unwrap().iter().zip(confidence.as_bytes()).zip(&depth)
    {
        assert_eq!(
            f64::from(steps),
            if confidence >= 100 { (1000.0 * f64::from(depth)).round() } else { 0.0 }
        );
    }
    let warmth = |pixel: usize| {
        i32::from(preview.as_bytes()[3 * pixel]) - i32::from(preview.as_bytes()[3 * pixel + 2])
    };
    let mut order: Vec<_> = (0..depth.len()).collect();
    order.sort_by(|&a, &b| depth[a].total_cmp(&depth[b]));
    assert!(warmth(order[0]) > 50 && warmth(order[order.len() - 1]) < -20);
    assert!(
        desk.succeed("depth views --reference 2 -o deep.png --depth-scale 20000")
            .err
            .contains("do not fit 16 bits")
    );

    for view in 0..VIEWS {
        let (path, image) = (desk.path(&format!("wide/{view}.png")), picture(&PATH[view]));
        desk.write("wide/cameras.txt", desk.read("views/cameras.txt"));
        let twelve_bits = Image::from_fn(WIDTH, HEIGHT, |x, y| {
            image.pixels()[y * WIDTH + x].map(|level| 16 * u16::from(level))
        });
        samesight_io::photo::write_image(path, &(&twelve_bits).into()).unwrap();
    }
    desk.succeed("depth wide --reference 2 -o wide.pfm");
    assert!(desk.pfm("wide.pfm") == depth);

    let small = "depth views --reference 2 --max-size 100 --layers 16";
    desk.succeed(&format!("{small} -o cpu.pfm"));
    for device in desk.gpus() {
        desk.succeed(&format!("{small} -o gpu.pfm --device {device}"));
        assert!(desk.read("gpu.pfm") == desk.read("cpu.pfm"), "{device}");
    }
}

#[test]
fn all_views_give_their_maps_and_a_cloud_on_the_surfaces() {
    let desk = Desk::with_posed_views();
    let report = desk.json("depth views -o out");
    assert!(
        report["maps"] == VIEWS && report["views"][0]["neighbours"].as_array().unwrap().len() >= 3,
        "{report}"
    );
    for file in ["depth/4.pfm", "preview/0.png", "confidence/2.png"] {
        assert!(desk.path("out").join(file).is_file(), "{file}");
    }
    assert_eq!(std::fs::read_dir(desk.path("out")).unwrap().count(), 4);
    let (cloud, truths) = (
        desk.cloud("out/cloud.ply"),
        PATH.iter().map(|view| (view, ROOM.render(view).depth)).collect::<Vec<_>>(),
    );
    let is_on_a_surface = |point: &&[f64; 3]| {
        let agrees = |([x, y], z): ([f64; 2], f64), depth: &[f32]| {
            depth
                .get((y + 0.5) as usize * WIDTH + (x + 0.5) as usize)
                .is_some_and(|&depth| (f64::from(depth) - z).abs() < 0.03 * z)
        };
        truths.iter().any(|(view, depth)| view.project(**point).is_some_and(|seen| agrees(seen, depth)))
    };
    let right = cloud.iter().filter(is_on_a_surface).count();
    assert!(
        (15_000..2 * WIDTH * HEIGHT).contains(&cloud.len()) && right * 100 > 97 * cloud.len(),
        "{right} of {}",
        cloud.len()
    );
}

#[test]
fn a_colmap_model_is_undistorted_and_its_maps_fit_the_images() {
    let (desk, truth) = (Desk::with_photos(0), ROOM.render(&PATH[2]).depth);
    let lens =
        Camera::new(CameraModel::SimpleRadial, WIDTH, HEIGHT, &[PATH[0].focal, 99.5, 74.5, 0.15]).unwrap();
    let map = Image::from_fn(WIDTH, HEIGHT, |x, y| {
        lens.undistort([x as f64, y as f64]).unwrap().map(|at| at as f32)
    });
    let (mut text, mut images) = (String::from("# Image list\r\n"), Vec::new());
    std::fs::create_dir_all(desk.path("project/images/day 1")).unwrap();
    for (index, view) in PATH.iter().enumerate() {
        let (mut distorted, name) = (picture(view), format!("day 1/{index}.png"));
        Warper::new(&Device::open(DeviceChoice::Cpu).unwrap())
            .remap(&picture(view), &map, &WarpOptions::default(), &mut distorted)
            .unwrap();
        write_png(desk.path("project/images").join(&name), distorted.view()).unwrap();
        let ([x, y, z, w], [tx, ty, tz]) = (pose(view).quaternion(), pose(view).translation());
        text += &format!(
            "{} {w} {x} {y} {z} {tx} {ty} {tz} 7 {name}\r\n{}",
            index + 1,
            ["\r\n", "", "1.5 2.5 -1 3 4 5 6 7 8\r\n"][index % 3]
        );
        images.push(ModelImage { name, camera: lens.clone(), camera_from_world: pose(view) });
    }
    let truth: Vec<_> =
        map.pixels().iter().map(|[x, y]| truth[(y + 0.5) as usize * WIDTH + (x + 0.5) as usize]).collect();
    write_model(desk.path("project/sparse/0"), &images, &[]).unwrap();
    desk.succeed("depth project --reference 2.png -o found.pfm");
    // The edges of this lens bulge beyond the pinhole's view.
    let binary = desk.pfm("found.pfm");
    let truth: Vec<_> =
        truth.iter().zip(&binary).map(|(&truth, &found)| if found > 0.0 { truth } else { 0.0 }).collect();
    let (known, share) =
        (binary.iter().filter(|&&depth| depth > 0.0).count(), share_within(&binary, &truth, 0.03));
    assert!(known > WIDTH * HEIGHT * 9 / 10 && share > 0.9, "{share} of {known}");
    desk.write("text/images.txt", text);
    desk.write(
        "text/cameras.txt",
        format!("# Camera list\n7 SIMPLE_RADIAL {WIDTH} {HEIGHT} {} 100 75 0.15\n", PATH[0].focal),
    );
    desk.fail("depth text -o out", 1, "--images");
    desk.assert_depth("text --images project/images --reference 'day 1/2.png'", &binary, 0.999);
    desk.assert_depth("project/sparse/0 --reference 2 --max-size 160", &truth, 0.8);

    let whole = desk.read("project/sparse/0/images.bin");
    for length in [0, 7, 30, 75, whole.len() - 1] {
        desk.write("project/sparse/0/images.bin", &whole[..length]);
        desk.fail("depth project -o out", 1, "images.bin: it is cut short");
    }
    desk.write("text/images.txt", "1 1 0 0 0 0 0 0 8 a.png\n");
    desk.fail("depth text -o out", 1, "images.txt, line 1: a.png has the camera 8");
}

#[test]
fn a_tum_sequence_takes_poses_between_those_of_its_trajectory() {
    let (desk, path) = (Desk::with_posed_views(), Scene::stroll(200, WIDTH, HEIGHT));
    let stamped = |index: usize| Stamped {
        time: 100.0 + index as f64 / 30.0,
        world_from_camera: pose(&path[index]).inverse(),
    };
    let mut listing = String::from("# color images\n1.0 rgb/early.png\n");
    for view in 0..VIEWS {
        desk.write(&format!("tum/rgb/{view}.png"), desk.read(&format!("views/{view}.png")));
        listing += &format!("{} rgb/{view}.png\n", stamped(40 + 12 * view).time);
    }
    desk.write("tum/rgb.txt", listing);
    desk.fail("depth tum -o out", 1, "no groundtruth.txt");
    write_trajectory(desk.path("tum/groundtruth.txt"), &(1..200).step_by(2).map(stamped).collect::<Vec<_>>())
        .unwrap();
    desk.fail("depth tum -o out", 1, "principal point");
    let input = "tum --reference 2.png --intrinsics 150,150,99.5,74.5";
    desk.assert_depth(input, &ROOM.render(&PATH[2]).depth, 0.88);
    assert!(
        desk.succeed(&format!("depth {input} -o found.pfm"))
            .err
            .contains("1 image(s) have no pose and are left out, such as rgb/early.png")
    );
}

#[test]
fn doubtful_depth_is_reported() {
    let desk = Desk::with_posed_views();
    assert!(!desk.succeed("depth views --reference 2 -o d.pfm").err.contains("warning"));
    assert!(
        desk.succeed("depth views --reference 2 -o d.pfm --depth-range 1.5,3.4")
            .err
            .contains("pile up at the far limit")
    );
    assert!(
        desk.succeed("depth views --reference 2 -o d.pfm --depth-range 3.4,inf")
            .err
            .contains("pile up at the near limit")
    );
    desk.add_views(
        "tripod",
        &[0.0, 0.1, 0.2]
            .map(|x| Viewpoint::look_at(WIDTH, HEIGHT, PATH[0].focal, [0.3, -1.0, 1.6], [x, 1.5, 1.2])),
    );
    desk.fail("depth tripod --reference 1 -o none.pfm", 1, "warning: 1.png has NO DEPTH: it has no baseline");
    desk.fail("track tripod -o none", 1, "no baseline");
    assert!(!desk.path("none.pfm").exists() && !desk.path("none").exists());
    desk.add_views("near", &Scene::stroll(3, WIDTH, HEIGHT));
    assert!(
        desk.succeed("depth near --reference 1 -o d.pfm --depth-range 1,8")
            .err
            .contains("almost no baseline")
    );
}

#[test]
fn bad_requests_are_refused_and_cost_no_file() {
    let desk = Desk::with_posed_views();
    let before = ["views/1.png", "views/cameras.txt"].map(|name| desk.read(name));
    for (line, code, message) in [
        ("depth views -o d.pfm", 2, "one --reference"),
        ("depth views -o cloud.ply", 2, "a folder gets"),
        ("depth views --reference 2 -o d.pfm --format png", 2, "--format"),
        ("depth views --reference 2 -o d.png --preview ./d.png", 2, "one name"),
        ("depth views -o out --depth-range 3,1", 2, "nearer depth first"),
        ("depth views -o out --layers 5000", 2, "from 16 to 1,024"),
        ("depth views -o out --distortion 1,2", 2, "4, 5 or 8"),
        ("track views --min-coverage 1", 2, "from 0.3 to 0.95"),
        ("depth views --reference 9 -o d.pfm", 1, "no posed image 9"),
        ("depth photos -o out", 1, "no posed image"),
        ("depth views --reference 2 -o views/1.png", 1, "it is an input"),
        ("track views -o views", 1, "it is an input"),
        ("track photos", 1, "fewer than two frames"),
    ] {
        desk.fail(line, code, message);
    }
    assert!(["views/1.png", "views/cameras.txt"].map(|name| desk.read(name)) == before);

    desk.write("project/sparse/0/points3D.bin", "mine");
    desk.fail("track views -o project", 1, "another program wrote it");
    let whole = desk.read("views/3.png");
    for length in [0, whole.len() / 2] {
        desk.write("views/3.png", &whole[..length]);
        let run = desk.succeed("depth views -o damaged --layers 16");
        assert!(
            run.err.contains("an image is left out")
                && run.err.contains("3.png")
                && run.out.contains("Maps:   4"),
            "{}",
            run.err
        );
    }

    let table = String::from_utf8(desk.read("views/cameras.txt")).unwrap();
    desk.write("views/cameras.txt", table.replace("0.png", "../views/0.png").replace("1.png", "gone.png"));
    assert!(
        desk.succeed("depth views -o deep/out --layers 16")
            .err
            .contains("are missing and are left out, such as gone.png")
    );
    assert!(desk.path("deep/out/depth/views/0.pfm").is_file());
    std::fs::remove_file(desk.path("views/cameras.txt")).unwrap();
    desk.fail("track views", 1, "give --intrinsics");
}

#[test]
fn opendtams_first_frame_has_its_published_pose() {
    let desk = Desk::with_photos(0);
    let text = "cam_pos      = [91, 465, -292]';\ncam_dir      = [0.0496855, -0.285692, 0.957033]';\n\
        cam_up       = [0.00725319, 0.958294, 0.285692]';\ncam_sky      = [0, 1, 0]';\n\
        cam_right    = [1.32832, 0.00964677, -0.0660817]';\ncam_angle    = 90;\n";
    let expected = [
        [0.998739, -0.049685, 0.007253, -108.766],
        [-0.007253, -0.285692, -0.958294, 362.845],
        [0.049686, 0.957033, -0.285692, 407.779],
    ];
    for text in
        [text.to_owned(), format!("\u{feff}% a note\r\n{}", text.to_uppercase().replace('\n', "\r\n\r\n"))]
    {
        desk.write("scene_000.txt", text);
        let camera = samesight_io::opendtam::read_camera(desk.path("scene_000.txt")).unwrap();
        let found = [camera.camera_from_world.rows().as_flattened(), &camera.intrinsics(640, 480)].concat();
        let expected = [expected.as_flattened(), &[481.2, 480.0, 319.5, 239.5]].concat();
        assert!(
            found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-5 * b.abs().max(1.0)),
            "{found:?}"
        );
    }
    desk.write("scene_000.txt", text.replace("cam_up", "up"));
    assert!(
        samesight_io::opendtam::read_camera(desk.path("scene_000.txt"))
            .unwrap_err()
            .to_string()
            .contains("no line `cam_up")
    );
}

#[test]
fn track_writes_what_depth_reads_and_names_what_it_lost() {
    let (desk, path) =
        (Desk::with_photos(0), Scene::stroll(96, WIDTH, HEIGHT).into_iter().step_by(4).collect::<Vec<_>>());
    desk.add_views("video", &path);
    std::fs::remove_file(desk.path("video/cameras.txt")).unwrap();
    desk.write("video/15.png", b"");
    write_png(desk.path("video/19.png"), Image::<u8>::zeroed(WIDTH, HEIGHT).unwrap().view()).unwrap();
    desk.write("out/report.json", r#"{"keyframes": ["1.png"]}"#);
    desk.write("out/preview/1.png", "stale");
    let run = desk.succeed("track video --intrinsics 150,150,99.5,74.5 -o out --format png");
    assert!(
        run.err.contains("LOST at 19.png")
            && run.err.contains("15.png")
            && run.out.contains("22 of 23 tracked"),
        "{}{}",
        run.out,
        run.err
    );
    assert!(!desk.path("out/preview/1.png").exists());
    let times: Vec<_> = read_trajectory(desk.path("out/trajectory.txt"))
        .unwrap()
        .iter()
        .map(|pose| pose.time as usize)
        .collect();
    assert_eq!(times, (0..24).filter(|frame| ![15, 19].contains(frame)).collect::<Vec<_>>());
    let errors = path_errors(
        &desk.poses("out/cameras.txt"),
        &times.iter().map(|&frame| pose(&path[frame])).collect::<Vec<_>>(),
    );
    assert!(errors.iter().all(|&error| error < 0.01), "{errors:?}");
    assert!(
        read_model(desk.path("out/sparse")).unwrap().images.len() == 22
            && desk.cloud("out/cloud.ply").len() > 15_000
    );
    assert!(desk.path("out/depth/0.depth.png").is_file() && desk.path("out/preview/0.png").is_file());

    desk.succeed("depth out --images video --reference 10 -o again.pfm");
    let (mut found, truth) = (desk.pfm("again.pfm"), ROOM.render(&path[10]).depth);
    let scale = truth.iter().sum::<f32>() / found.iter().sum::<f32>();
    found.iter_mut().for_each(|depth| *depth *= scale);
    assert!(share_within(&found, &truth, 0.05) > 0.9);
}

#[test]
#[ignore = "renders and tracks 200 frames"]
fn a_full_size_video_in_opendtams_format_is_mapped_and_tracked() {
    let (desk, path) = (Desk::with_photos(0), Scene::stroll(200, 640, 480));
    render_video(&desk.path("video"), 200, 640, 480).unwrap();
    for (frame, cost) in [(20, "windowed"), (100, "windowed"), (100, "per-pixel"), (180, "windowed")] {
        desk.succeed(&format!("depth video --reference scene_{frame:03}.png --cost {cost} -o found.pfm"));
        let share = share_within(&desk.pfm("found.pfm"), &ROOM.render(&path[frame]).depth, 0.02);
        println!("frame {frame}, {cost}: {share:.3} within 2%");
        assert!(share >= 0.95);
    }
    (0..200)
        .for_each(|frame| std::fs::remove_file(desk.path(&format!("video/scene_{frame:03}.txt"))).unwrap());
    assert_eq!(desk.json("track video --intrinsics 480,480,319.5,239.5 -o out")["tracked"], 200);
    let worst = path_errors(&desk.poses("out/cameras.txt"), &path.iter().map(pose).collect::<Vec<_>>())
        .into_iter()
        .fold(0.0, f64::max);
    println!("within {:.2}% of the path's length", 100.0 * worst);
    assert!(worst < 0.01);
}

#[test]
#[ignore = "needs SAMESIGHT_DATA"]
fn a_real_video_is_mapped_and_tracked() {
    let (desk, folder) = (Desk::with_photos(0), data("depth/hololens_corridor"));
    desk.succeed(&format!("depth {} --reference 00013.jpg -o found.pfm", quoted(&folder)));
    let millimetres = read_image(folder.join("00013.depth.png")).unwrap();
    let truth: Vec<_> =
        millimetres.samples::<u16>().unwrap().iter().map(|&steps| f32::from(steps) / 1000.0).collect();
    assert!(share_within(&desk.pfm("found.pfm"), &truth, 0.05) > 0.78);
    assert_eq!(desk.json(&format!("track {} -o out", quoted(&folder)))["tracked"], 13);
    let errors = path_errors(
        &desk.poses("out/cameras.txt"),
        &desk.poses(folder.join("cameras.txt").to_str().unwrap()),
    );
    assert!(errors.iter().all(|&error| error < 0.02), "{errors:?}");
}

#[test]
#[ignore = "needs COLMAP"]
fn colmap_reads_a_tracked_model_and_fuses_our_maps() {
    let desk = Desk::with_photos(0);
    desk.add_views("images", &Scene::stroll(120, WIDTH, HEIGHT).into_iter().step_by(5).collect::<Vec<_>>());
    let report = desk.json("track images -o . --format colmap");
    let names: Vec<_> =
        report["keyframes"].as_array().unwrap().iter().map(|name| format!("--reference {name}")).collect();
    std::fs::create_dir(desk.path("text")).unwrap();
    let colmap = |line: &str| {
        let run = outcome(Command::new("colmap").current_dir(desk.path("")).args(line.split(' ')));
        assert_eq!(run.code, 0, "{line}: {}{}", run.out, run.err);
    };
    colmap("model_converter --input_path sparse --output_path text --output_type TXT");
    desk.succeed(&format!("depth text --images images -o . --format colmap {}", names.join(" ")));
    colmap("stereo_fusion --workspace_path . --output_path fused.ply --StereoFusion.min_num_pixels 2");
    assert!(desk.read("fused.ply").len() > 27 * 5000);
}
