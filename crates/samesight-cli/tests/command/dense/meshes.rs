//! `mesh`, on the output of `depth`, `track` and `register`.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use samesight::geometry::linear::{dot, median};
use samesight_jobs::{Error, Event, Phase, Runtime, mesh_folder};
use serde_json::{Value, json};

use super::clips::{CLIP, INTRINSICS};
use super::*;
use crate::sweeps::Sweep;

const HEAD: [f64; 3] = [0.2, -0.1, 1.6];

impl TestDir {
    /// Of a PLY file, where each has a position, a normal and a colour.
    pub(super) fn vertices(&self, name: &str) -> Vec<[f64; 3]> {
        let bytes = self.read(name);
        let body = bytes.windows(11).position(|part| part == b"end_header\n").unwrap() + 11;
        let header = str::from_utf8(&bytes[..body]).unwrap();
        let count = header.lines().find_map(|line| line.strip_prefix("element vertex ")).unwrap();
        let position =
            |vertex: &[u8]| [0, 1, 2].map(|axis| f32::from_le_bytes(vertex.as_chunks().0[axis]).into());
        bytes[body..].chunks(27).take(count.parse().unwrap()).map(position).collect()
    }

    /// The direction of the mesh's world that a viewer of a glb file shows as up.
    pub(super) fn up_of_glb(&self, name: &str) -> [f64; 3] {
        let bytes = self.read(name);
        let length = u32::from_le_bytes(bytes.as_chunks().0[3]) as usize;
        let root: Value = serde_json::from_slice(&bytes[20..20 + length]).unwrap();
        let rotation = serde_json::from_value(root["nodes"][0]["rotation"].clone()).unwrap();
        Pose::from_quaternion(rotation, [0.0; 3]).unwrap().inverse().apply([0.0, 1.0, 0.0])
    }

    fn with_registered_views() -> (Self, Sweep) {
        let dir = Self::with_photos(0);
        let sweep = Sweep::new(&ROOM, HEAD, 160, 18..21);
        sweep.write_folder(&dir, "views");
        dir.succeed(&format!("register views -o out --intrinsics {}", sweep.intrinsics()));
        (dir, sweep)
    }
}

/// How far along its ray each vertex that a camera sees is from the `depth` there, as a fraction of that.
fn depth_errors(vertices: &[[f64; 3]], camera: &Camera, camera_from_world: Pose, depth: &[f32]) -> Vec<f64> {
    let error = |vertex: &[f64; 3]| {
        let [x, y, z] = camera_from_world.apply(*vertex);
        let [column, row] = camera.project([x / z, y / z]).map(f64::round);
        let is_inside =
            (0.0..camera.width() as f64).contains(&column) && (0.0..camera.height() as f64).contains(&row);
        let depth = (z > 0.0 && is_inside)
            .then(|| f64::from(depth[row as usize * camera.width() + column as usize]))?;
        (depth > 0.0).then(|| (z / depth - 1.0).abs())
    };
    vertices.iter().filter_map(error).collect()
}

#[track_caller]
fn assert_on_surface(vertices: &[[f64; 3]], viewpoint: &Viewpoint, truth_from_world: Pose, tolerance: f64) {
    let camera_from_world = pose(viewpoint) * truth_from_world;
    let errors =
        depth_errors(vertices, &viewpoint.camera(), camera_from_world, &ROOM.render(viewpoint).depth);
    let count = errors.len();
    let typical = median(errors).unwrap();
    assert!(count > 300 && typical < tolerance, "{count} vertices are typically {typical} off");
}

#[test]
fn reduced_maps_of_a_distorted_lens_give_the_room_in_any_format_until_their_model_changes() {
    let dir = TestDir::with_photos(0);
    let lens =
        Camera::new(CameraModel::SimpleRadial, WIDTH, HEIGHT, &[PATH[0].focal, 99.5, 74.5, 0.3]).unwrap();
    let map = Image::from_fn(WIDTH, HEIGHT, |x, y| {
        lens.undistort([x as f64, y as f64]).unwrap().map(|at| at as f32)
    });
    let mut warper = Warper::new(&Device::open(DeviceChoice::Cpu).unwrap());
    let distorted = |view: &Viewpoint| {
        let mut distorted = picture(view);
        warper.remap(&picture(view), &map, &WarpOptions::default(), &mut distorted).unwrap();
        distorted
    };
    dir.add_frames(&Vec::from_iter(PATH.iter().step_by(2).map(distorted)), |index| {
        format!("project/{index}.png")
    });
    let write_poses = |shift: f64| {
        let mut model = Reconstruction::default();
        for (index, view) in PATH.iter().step_by(2).enumerate() {
            let moved = pose(view) * Pose::from_rotation_vector([0.0; 3], [shift, 0.0, 0.0]);
            model.push_view(format!("{index}.png"), lens.clone(), Some(moved), None).unwrap();
        }
        write_model(dir.path("project/sparse"), &model, ModelFormat::Binary).unwrap();
    };
    write_poses(0.0);
    dir.fail("mesh project -o m.ply", 1, "project: it has poses but no depth maps; run `samesight depth`");

    // Neither the format nor what is filled in makes a difference.
    for (name, options) in [("pfm", ""), ("colmap", "--format colmap --fill"), ("png", "--format png")] {
        dir.succeed(&format!("depth project -o {name} --max-size 180 {options}"));
        dir.succeed(&format!("mesh {name} -o {name}.PLY --device cuda:99"));
        assert_on_surface(&dir.vertices(&format!("{name}.PLY")), &PATH[2], Pose::IDENTITY, 0.01);
    }
    assert!(dir.read("pfm.PLY") == dir.read("colmap.PLY"));

    let said = dir
        .succeed("depth project -o png --max-size 180 --format png --reference 0.png --reference 1.png")
        .err;
    assert!(said.contains("cloud.ply holds only 2 of the folder's"), "{said}");
    dir.write("colmap/confidence/1.png", dir.read("colmap/confidence/0.png"));
    dir.fail("mesh colmap -o pfm.PLY", 1, "1.png: it has changed since the depth map of 1.png was made");
    dir.write("pfm/depth/1.pfm", dir.read("pfm/depth/0.pfm"));
    dir.fail("mesh pfm -o pfm.PLY", 1, "1.pfm: it is not the map that maps.json lists");
    std::fs::remove_file(dir.path("pfm/maps.json")).unwrap();
    dir.fail("mesh pfm -o pfm.PLY", 1, "run its `samesight depth` again");
    let write_all = |camera: &Camera, camera_from_world: &dyn Fn(&Viewpoint) -> Pose| {
        let mut model = Reconstruction::default();
        for (index, view) in PATH.iter().step_by(2).enumerate() {
            model
                .push_view(format!("{index}.png"), camera.clone(), Some(camera_from_world(view)), None)
                .unwrap();
        }
        write_model(dir.path("project/sparse"), &model, ModelFormat::Binary).unwrap();
    };
    write_all(&PATH[0].camera(), &pose);
    dir.fail("mesh png -o pfm.PLY", 1, "where 0.png has another camera");
    let earlier = dir.read("png/maps.json");
    write_all(&lens, &|_| Pose::from_rotation_vector([0.3, 0.7, -0.2], [1.1, 2.3, 0.7]));
    dir.fail("depth project -o png --max-size 180", 1, "no depth map could be made");
    assert!(dir.read("png/maps.json") == earlier);
    write_poses(0.5);
    dir.fail("mesh png -o pfm.PLY", 1, "png: its maps are of another model");
    assert!(dir.read("pfm.PLY") == dir.read("colmap.PLY"));
}

#[test]
fn a_sensors_images_and_clouds_give_an_upright_room() {
    let (dir, sweep) = TestDir::with_registered_views();
    let summary = dir.json("mesh out -o new/room.ply");
    assert_on_surface(&dir.vertices("new/room.ply"), &sweep.viewpoints[1], sweep.pose(0), 0.005);
    assert_eq!(
        [&summary["maps"], &summary["files"], &summary["pages"]],
        [&json!(3), &json!(["new/room.ply"]), &json!([])]
    );

    let summary = dir.json("mesh out -o room.glb --faces 300");
    assert!(
        summary["faces"].as_u64() <= Some(300) && summary["surface_faces"].as_u64() > Some(1000),
        "{summary}"
    );
    let true_up = sweep.pose(0).inverse().rotation.map(|[.., z]| z);
    assert!(dot(dir.up_of_glb("room.glb"), true_up) > 0.995);

    sweep.write_room(&dir, "clouds", |_, pose| pose);
    dir.succeed("register clouds -o near --max-depth 2.5");
    dir.succeed("mesh near -o near.ply");
    let vertices = dir.vertices("near.ply");
    assert_on_surface(&vertices, &sweep.viewpoints[1], Pose::IDENTITY, 0.005);
    let least_depth = |&vertex: &[f64; 3]| {
        sweep.viewpoints.iter().map(|view| pose(view).apply(vertex)[2]).fold(f64::MAX, f64::min)
    };
    assert!(vertices.iter().map(least_depth).all(|depth| depth < 2.6));
    let all = dir.vertices("new/room.ply");
    assert!(all.iter().any(|&vertex| least_depth(&sweep.pose(0).apply(vertex)) > 2.8));
}

#[test]
fn moved_and_changed_photos_are_named_and_cost_no_mesh() {
    let (dir, sweep) = TestDir::with_registered_views();
    let line = "mesh out -o m.glb --faces 300";
    dir.succeed(line);
    let plain = dir.read("m.glb");
    std::fs::rename(dir.path("views"), dir.path("moved")).unwrap();
    dir.fail(line, 1, "v8.PNG: the photo of v8.PNG is missing");
    dir.succeed(&format!("{line} --images moved"));
    assert!(dir.read("m.glb") == plain);

    let register =
        |input: &str| dir.succeed(&format!("register {input} -o out --intrinsics {}", sweep.intrinsics()));
    register("moved");
    dir.succeed(line);
    std::fs::rename(dir.path("moved"), dir.path("views")).unwrap();
    register("views");

    // The folder moves alone, to a place beside other views of the same names.
    dir.write("other/views/v8.PNG", dir.read("views/v9.PNG"));
    std::fs::rename(dir.path("out"), dir.path("other/out")).unwrap();
    dir.succeed("mesh other/out -o m.glb --faces 300");
    std::fs::rename(dir.path("other/out"), dir.path("out")).unwrap();

    dir.write("views/v9.PNG", dir.read("views/v8.PNG"));
    dir.fail(line, 1, "v9.PNG: it has changed since its depth map was made");
    let said = dir.succeed("mesh out -o retouched.ply --images views").err;
    assert!(said.contains("1 photo(s) are not those that the maps were made from"), "{said}");
    write_png(dir.path("views/v9.PNG"), CLIP[0].view()).unwrap();
    dir.fail(
        &format!("{line} --images views"),
        1,
        "v9.PNG: it is 200x150, but the camera of v9.PNG is 160x120",
    );

    std::fs::remove_file(dir.path("out/maps.json")).unwrap();
    dir.fail(line, 1, "run its `samesight register` again");
    dir.fail("mesh views -o m.glb", 1, "views: it has no depth maps");
    dir.fail("mesh out/cloud.ply -o m.glb", 1, "cloud.ply: it is a file");
    dir.fail("mesh out -o m.stl", 2, ".ply, .glb or .obj");
    assert!(dir.read("m.glb") == plain);
}

#[test]
fn an_obj_file_leaves_no_stale_page_and_a_stop_leaves_it_whole() {
    let (dir, _) = TestDir::with_registered_views();
    let listed = || dir.path("obj").read_dir().unwrap().count();
    let pages =
        dir.json("mesh out -o obj/m.obj --page-size 256 --faces 0")["pages"].as_array().unwrap().len();
    assert!(pages > 1 && listed() == 2 + pages, "{pages}");
    let files = dir.json("mesh out -o obj/m.obj --faces 300")["files"].clone();
    assert!(files == json!(["obj/m.obj", "obj/m.mtl", "obj/m.texture-0.jpg"]) && listed() == 3, "{files}");

    let plain = resuming::files(&dir.path("obj"));
    for last in [Phase::Checking, Phase::Meshing, Phase::Texturing] {
        let stop = AtomicBool::new(false);
        let listener = |event: Event| {
            stop.fetch_or(matches!(event, Event::Progress { phase, .. } if phase == last), Relaxed);
        };
        let runtime = Runtime::new(|| Ok(Vec::new()), &stop, listener);
        let outcome = mesh_folder(&dir.path("out"), &dir.path("obj/m.obj"), &Default::default(), &runtime);
        assert!(matches!(outcome, Err(Error::Stopped)) && resuming::files(&dir.path("obj")) == plain);
    }
}

#[test]
fn a_tracked_video_has_a_mesh_unless_it_has_only_poses() {
    let dir = TestDir::with_photos(0);
    dir.add_frames(&CLIP[..16], |index| format!("video/{index}.png"));
    let line = format!("track video -o out --intrinsics {INTRINSICS} --layers 32");
    let keyframes = dir.json(&line)["keyframes"].as_array().unwrap().len();
    let summary = dir.json("mesh out -o m.glb");
    assert!(summary["maps"] == keyframes && summary["faces"].as_u64() > Some(500), "{summary}");
    dir.succeed(&format!("{line} --poses-only"));
    dir.fail("mesh out -o m.glb", 1, "run `samesight track` without --poses-only");
}

#[test]
#[ignore = "needs SAMESIGHT_DATA"]
fn the_mesh_of_a_real_room_lies_on_its_depth() {
    let dir = TestDir::with_photos(0);
    let lounge = data("rgbd/hololens_lounge");
    dir.succeed(&format!("register {} -o out", quoted(&lounge)));
    dir.succeed("mesh out -o lounge.ply --faces 100000");
    let vertices = dir.vertices("lounge.ply");
    for (view, camera, camera_from_world) in read_cameras(dir.path("out/cameras.txt")).unwrap().posed_views()
    {
        let image = read_image(lounge.join(&view.name).with_extension("depth.png")).unwrap();
        let metres: Vec<_> =
            image.samples::<u16>().unwrap().iter().map(|&steps| f32::from(steps) / 1000.0).collect();
        let camera =
            Camera::new(CameraModel::Pinhole, image.width(), image.height(), &camera.intrinsics()).unwrap();
        // Vertices that are hidden from this view count against it.
        let errors = depth_errors(&vertices, &camera, camera_from_world, &metres);
        let near = errors.iter().filter(|&&error| error < 0.02).count() as f64 / errors.len() as f64;
        println!("{}: {near:.3} of {} vertices are within 2%", view.name, errors.len());
        assert!(errors.len() > 5000 && near > 0.9, "{}", view.name);
    }
}
