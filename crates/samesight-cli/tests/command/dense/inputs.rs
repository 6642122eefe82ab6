//! The layouts that `depth` reads, and what it refuses.

use super::*;

#[test]
fn a_colmap_model_is_undistorted_and_its_maps_fit_the_images() {
    let dir = TestDir::with_photos(0);
    let truth = ROOM.render(&PATH[2]).depth;
    let lens =
        Camera::new(CameraModel::SimpleRadial, WIDTH, HEIGHT, &[PATH[0].focal, 99.5, 74.5, 0.15]).unwrap();
    let map = Image::from_fn(WIDTH, HEIGHT, |x, y| {
        lens.undistort([x as f64, y as f64]).unwrap().map(|at| at as f32)
    });
    let mut text = String::from("# Image list\r\n");
    let mut model = Reconstruction::default();
    model.add_camera(CameraId(1), lens).unwrap();
    std::fs::create_dir_all(dir.path("project/images/day 1")).unwrap();
    for (index, view) in PATH.iter().enumerate() {
        let mut distorted = picture(view);
        let name = format!("day 1/{index}.png");
        Warper::new(&Device::open(DeviceChoice::Cpu).unwrap())
            .remap(&picture(view), &map, &WarpOptions::default(), &mut distorted)
            .unwrap();
        write_png(dir.path("project/images").join(&name), distorted.view()).unwrap();
        let [x, y, z, w] = pose(view).quaternion();
        let [tx, ty, tz] = pose(view).translation();
        text += &format!(
            "{} {w} {x} {y} {z} {tx} {ty} {tz} 7 {name}\r\n{}",
            index + 1,
            ["\r\n", "", "1.5 2.5 -1 3 4 5 6 7 8\r\n"][index % 3]
        );
        model.add_view(ViewId(index as u32), View::new(name, CameraId(1), []).with_pose(pose(view))).unwrap();
    }
    let truth: Vec<_> =
        map.pixels().iter().map(|[x, y]| truth[(y + 0.5) as usize * WIDTH + (x + 0.5) as usize]).collect();
    write_model(dir.path("project/sparse/0"), &model, ModelFormat::Binary).unwrap();
    dir.write("project/sparse/0/points3D.bin", "`depth` has no use for the points");
    dir.succeed("depth project --reference 2.png -o found.pfm");
    // The edges of this lens bulge beyond the pinhole's view.
    let binary = dir.pfm("found.pfm");
    let truth: Vec<_> =
        truth.iter().zip(&binary).map(|(&truth, &found)| if found > 0.0 { truth } else { 0.0 }).collect();
    let known = binary.iter().filter(|&&depth| depth > 0.0).count();
    let share = share_within(&binary, &truth, 0.03);
    assert!(known > WIDTH * HEIGHT * 6 / 10 && share > 0.9, "{share} of {known}");
    dir.write("text/images.txt", text);
    dir.write(
        "text/cameras.txt",
        format!("# Camera list\n7 SIMPLE_RADIAL {WIDTH} {HEIGHT} {} 100 75 0.15\n", PATH[0].focal),
    );
    dir.fail("depth text -o out", 1, "--images");
    dir.assert_depth("text --images project/images --reference 'day 1/2.png'", &binary, 0.999);
    dir.assert_depth("project/sparse/0 --reference 2 --max-size 160", &truth, 0.8);

    let whole = dir.read("project/sparse/0/images.bin");
    for length in [0, 7, 30, 75, whole.len() - 1] {
        dir.write("project/sparse/0/images.bin", &whole[..length]);
        dir.fail("depth project -o out", 1, "images.bin: it is cut short");
    }
    dir.write("text/images.txt", "1 1 0 0 0 0 0 0 8 a.png\n");
    dir.fail("depth text -o out", 1, "images.txt, line 1: a.png has the camera 8");
}

#[test]
fn a_tum_sequence_takes_poses_between_those_of_its_trajectory() {
    let dir = TestDir::with_posed_views();
    let path = Scene::stroll(200, WIDTH, HEIGHT);
    let stamped = |index: usize| Stamped {
        time: 100.0 + index as f64 / 30.0,
        world_from_camera: pose(&path[index]).inverse(),
    };
    let mut listing = String::from("# color images\n1.0 rgb/early.png\n");
    for view in 0..VIEWS {
        dir.write(&format!("tum/rgb/{view}.png"), dir.read(&format!("views/{view}.png")));
        listing += &format!("{} rgb/{view}.png\n", stamped(40 + 12 * view).time);
    }
    dir.write("tum/rgb.txt", listing);
    dir.fail("depth tum -o out", 1, "no groundtruth.txt");
    write_trajectory(dir.path("tum/groundtruth.txt"), &(1..200).step_by(2).map(stamped).collect::<Vec<_>>())
        .unwrap();
    dir.fail("depth tum -o out", 1, "principal point");
    let input = "tum --reference 2.png --intrinsics 150,150,99.5,74.5";
    dir.assert_depth(input, &ROOM.render(&PATH[2]).depth, 0.88);
    assert!(
        dir.succeed(&format!("depth {input} -o found.pfm"))
            .err
            .contains("1 image(s) have no pose and are left out, such as rgb/early.png")
    );
}

#[test]
fn bad_requests_are_refused_and_cost_no_file() {
    let dir = TestDir::with_posed_views();
    let before = ["views/1.png", "views/cameras.txt"].map(|name| dir.read(name));
    for (line, code, message) in [
        ("depth views -o d.pfm", 2, "one --reference"),
        ("depth views -o cloud.ply", 2, "a folder gets"),
        ("depth views --reference 2 -o d.pfm --format png", 2, "--format"),
        ("depth views --reference 2 -o d.png --preview ./d.png", 2, "one name"),
        ("depth views -o out --depth-range 3,1", 2, "nearer depth first"),
        ("depth views --reference 2 -o d.pfm --shard 1/2", 2, "a shard's output is a folder"),
        ("depth views -o out --layers 5000", 2, "from 16 to 1024"),
        ("depth views -o out --distortion 1,2", 2, "4, 5 or 8"),
        ("track views --min-coverage 1", 2, "from 0.3 to 0.95"),
        ("track views --fisheye", 2, "--fisheye needs --intrinsics"),
        ("track views --fisheye --intrinsics 9,9,5,5 --distortion 0,0,0,0,0", 2, "takes k1,k2,k3,k4"),
        ("track views --camera-model FOV --intrinsics 9,9,5,5", 2, "cannot be used with --intrinsics"),
        ("track views --camera-params 9,5,5", 2, "has 4 parameters"),
        ("track views --camera-params 900,640,360,0", 1, "is another camera's"),
        ("depth views --reference 9 -o d.pfm", 1, "no posed image 9"),
        ("depth photos -o out", 1, "no posed image"),
        ("depth views --reference 2 -o views/1.png", 1, "it is an input"),
        ("track views -o views", 1, "it is an input"),
        ("track photos", 1, "fewer than two frames"),
    ] {
        dir.fail(line, code, message);
    }
    assert!(["views/1.png", "views/cameras.txt"].map(|name| dir.read(name)) == before);

    dir.write("project/sparse/0/points3D.bin", "mine");
    dir.fail("track views -o project", 1, "another program wrote it");
    let whole = dir.read("views/3.png");
    for length in [0, whole.len() / 2] {
        dir.write("views/3.png", &whole[..length]);
        let run = dir.succeed("depth views -o damaged --layers 16");
        assert!(
            run.err.contains("skipping a photo")
                && run.err.contains("3.png")
                && run.out.contains("Maps:   4"),
            "{}",
            run.err
        );
    }

    let table = String::from_utf8(dir.read("views/cameras.txt")).unwrap();
    dir.write("views/cameras.txt", table.replace("0.png", "../views/0.png").replace("1.png", "gone.png"));
    assert!(
        dir.succeed("depth views -o deep/out --layers 16")
            .err
            .contains("are missing and are left out, such as gone.png")
    );
    assert!(dir.path("deep/out/depth/views/0.pfm").is_file());
    std::fs::remove_file(dir.path("views/cameras.txt")).unwrap();
    dir.fail("track views --distortion 0.1,0,0,0", 1, "needs --intrinsics");
}

#[test]
fn opendtams_first_frame_has_its_published_pose() {
    let dir = TestDir::with_photos(0);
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
        dir.write("scene_000.txt", text);
        let (camera, pose) =
            samesight_io::opendtam::read_camera(dir.path("scene_000.txt"), 640, 480).unwrap();
        let found = [pose.rows().as_flattened(), &camera.intrinsics()].concat();
        let expected = [expected.as_flattened(), &[481.2, 480.0, 319.5, 239.5]].concat();
        assert!(
            found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-5 * b.abs().max(1.0)),
            "{found:?}"
        );
    }
    dir.write("scene_000.txt", text.replace("cam_up", "up"));
    assert!(
        samesight_io::opendtam::read_camera(dir.path("scene_000.txt"), 640, 480)
            .unwrap_err()
            .to_string()
            .contains("no line `cam_up")
    );
}
