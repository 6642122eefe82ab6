//! Sparse models, in both forms.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use samesight_geometry::{
    Camera, CameraId, CameraModel, Frame, FrameId, ImuMeasurement, Observation, Point3, PointId, Pose,
    Reconstruction, Rig, RigId, Sensor, View, ViewId,
};
use samesight_io::colmap::ModelFormat::{self, Binary, Text};
use samesight_io::colmap::{
    PoseRecords, model_files, read_model, read_poses, write_model, write_model_without_rigs,
};
use samesight_io::ply::write_model_cloud;
use tempfile::{TempDir, tempdir};

const NAMES: [&str; 4] = ["left/1.jpg", "right/é.jpg", "#3.jpg", "7"];

/// Four views with two cameras, in which every observation is one pixel off. Each view's first keypoint shows nothing.
fn plain_model() -> Reconstruction {
    let cameras = [
        Camera::new(CameraModel::SimpleRadial, 640, 480, &[500.0, 319.5, 239.5, -0.1]).unwrap(),
        Camera::new(
            CameraModel::OpenCvFisheye,
            800,
            600,
            &[400.0, 410.0, 390.25, 300.0, 0.1, 0.0, 0.0, 1e-9],
        )
        .unwrap(),
    ];
    let positions = [[0.0, 0.5, 6.0], [1.0, -0.25, 5.0], [-1.0, 1e-7, 7.0]];
    let mut model = Reconstruction::default();
    for (id, camera) in (5..).zip(&cameras) {
        model.add_camera(CameraId(id), camera.clone()).unwrap();
    }
    for (index, name) in NAMES.into_iter().enumerate() {
        let pose = view_pose(index);
        let pixels =
            positions.map(|position| cameras[index % 2].project_point(pose.apply(position)).unwrap());
        let keypoints = [&[[0.0, 0.0]], &pixels.map(|[x, y]| [x + 0.6, y - 0.8])[..]].concat();
        let view = View::new(name, CameraId(5 + index as u32 % 2), keypoints).with_pose(pose);
        model.add_view(ViewId(10 + index as u32), view).unwrap();
    }
    for (keypoint, position) in (1..).zip(positions) {
        let track = (10..14).map(|view| Observation { view: ViewId(view), keypoint }).collect();
        let point = Point3 { position, colour: [0, 7 * keypoint as u8, 255], track };
        model.add_point(PointId(100 * u64::from(keypoint)), point).unwrap();
    }
    model
}

fn right_from_left() -> Pose {
    Pose::from_rotation_vector([0.0, 0.05, 0.01], [-0.3, 0.0, 0.0])
}

fn view_pose(index: usize) -> Pose {
    let left_from_world = Pose::from_rotation_vector([0.1, -0.02, 0.3], [(index / 2) as f64, 0.2, 0.1]);
    if index.is_multiple_of(2) { left_from_world } else { right_from_left() * left_from_world }
}

/// The same, as two frames of a stereo rig that also has an inertial unit.
fn rig_model() -> Reconstruction {
    let mut model = plain_model();
    let others =
        BTreeMap::from([(Sensor::Camera(CameraId(6)), Some(right_from_left())), (Sensor::Imu(2), None)]);
    model.add_rig(RigId(3), Rig { reference: Sensor::Camera(CameraId(5)), others }).unwrap();
    for index in [0, 2] {
        let frame = Frame {
            rig: RigId(3),
            rig_from_world: view_pose(index as usize),
            views: vec![ViewId(10 + index), ViewId(11 + index)],
            measurements: vec![ImuMeasurement { imu: 2, id: 1 << 40 }],
        };
        model.add_frame(FrameId(20 + index), frame).unwrap();
    }
    model
}

fn written(model: &Reconstruction, format: ModelFormat) -> TempDir {
    let folder = tempdir().unwrap();
    write_model(&folder, model, format).unwrap();
    folder
}

fn is_near(a: &[f64], b: &[f64]) -> bool {
    a.len() == b.len() && a.iter().zip(b).all(|(a, b)| (a - b).abs() < 1e-12)
}

fn is_same_pose(a: Pose, b: Pose) -> bool {
    is_near(a.rows().as_flattened(), b.rows().as_flattened())
}

/// Quaternions and half pixels round, so poses and keypoints are only near.
#[track_caller]
fn assert_same_scene(found: &Reconstruction, expected: &Reconstruction) {
    assert_eq!(found.cameras(), expected.cameras());
    assert_eq!(found.points(), expected.points());
    assert!(found.views().keys().eq(expected.views().keys()));
    for (found, expected) in found.views().values().zip(expected.views().values()) {
        assert_eq!((&found.name, found.camera), (&expected.name, expected.camera));
        assert!(is_near(found.keypoints.as_flattened(), expected.keypoints.as_flattened()));
        assert!(is_same_pose(found.camera_from_world.unwrap(), expected.camera_from_world.unwrap()));
    }
}

#[track_caller]
fn assert_is_rig_model(found: &Reconstruction) {
    let expected = rig_model();
    assert_same_scene(found, &expected);
    let rig = &found.rigs()[&RigId(3)];
    assert!(found.rigs().len() == 1 && rig.sensors().eq(expected.rigs()[&RigId(3)].sensors()));
    assert!(is_same_pose(rig.others[&Sensor::Camera(CameraId(6))].unwrap(), right_from_left()));
    assert_eq!(rig.others[&Sensor::Imu(2)], None);
    assert!(found.frames().keys().eq(expected.frames().keys()));
    for (found, expected) in found.frames().values().zip(expected.frames().values()) {
        assert_eq!((&found.views, &found.measurements), (&expected.views, &expected.measurements));
    }
}

fn edit(path: impl AsRef<Path>, change: impl FnOnce(String) -> String) {
    fs::write(&path, change(fs::read_to_string(&path).unwrap())).unwrap();
}

#[test]
fn a_model_without_rigs_returns_with_one_for_each_camera_and_without_unregistered_views() {
    let mut model = plain_model();
    model.add_view(ViewId(1), View::new("lost.jpg", CameraId(5), [[1.0, 2.0]])).unwrap();
    for format in [Binary, Text] {
        let found = read_model(written(&model, format)).unwrap();
        assert_same_scene(&found, &plain_model());
        assert_eq!(*found.rigs(), [5, 6].map(|id| (RigId(id), Rig::single(CameraId(id)))).into());
        assert!(found.views().keys().all(|&view| found.frame_of(view) == Some(FrameId(view.0))));
    }
}

#[test]
fn rigs_and_frames_return_and_views_outside_them_keep_their_poses() {
    for format in [Binary, Text] {
        assert_is_rig_model(&read_model(written(&rig_model(), format)).unwrap());
        let mut model = rig_model();
        model.add_view(ViewId(20), View::new("a b.jpg", CameraId(6), []).with_pose(view_pose(7))).unwrap();
        assert_same_scene(&read_model(written(&model, format)).unwrap(), &model);
    }
}

#[test]
fn a_settled_model_is_what_its_files_give_and_they_are_written_again_to_the_bit() {
    for (model, format) in [(plain_model(), Binary), (rig_model(), Binary), (rig_model(), Text)] {
        let contents = |records: &PoseRecords, model: &Reconstruction| {
            let folder = tempdir().unwrap();
            records.write_model(folder.path(), model, &model.point_errors(), format).unwrap();
            (model_files(&folder).iter().map(|path| fs::read(path).unwrap()).collect::<Vec<_>>(), folder)
        };
        let mut records = PoseRecords::default();
        let settled = records.settle(model).unwrap();
        let (first, folder) = contents(&records, &settled);

        let mut records = PoseRecords::default();
        let read = records.read_model(folder.path()).unwrap();
        assert!(read.posed_views().map(|(.., pose)| pose).eq(settled.posed_views().map(|(.., pose)| pose)));
        assert_eq!(
            (read.cameras(), read.rigs(), read.frames()),
            (settled.cameras(), settled.rigs(), settled.frames())
        );
        let again = records.settle(read.clone()).unwrap();
        assert!(again == read && contents(&records, &again).0[..2] == first[..2]);
        assert!(contents(&records, &again).0[3..] == first[3..]);
    }
}

#[test]
fn frames_that_disagree_with_the_images_are_refused() {
    for (format, extension) in [(Binary, "bin"), (Text, "txt")] {
        let folder = written(&plain_model(), format);
        let frames = folder.path().join("frames").with_extension(extension);
        let rigs = folder.path().join("rigs").with_extension(extension);
        for (step, is_refused) in [
            ([0.0, 0.0, 1e-3, 0.0, 0.0, 0.0], true),
            ([0.0, 0.0, 0.0, 1e-3, 0.0, 0.0], true),
            ([1e-7; 6], false),
        ] {
            let mut moved = Reconstruction::default();
            let model = plain_model();
            for (&id, camera) in model.cameras() {
                moved.add_camera(id, camera.clone()).unwrap();
            }
            for (&id, view) in model.views() {
                let pose = view.camera_from_world.unwrap().perturbed(step);
                moved.add_view(id, view.clone().with_pose(pose)).unwrap();
            }
            let other = written(&moved, format);
            fs::copy(other.path().join(frames.file_name().unwrap()), &frames).unwrap();
            let error = read_model(&folder).err().map(|error| error.to_string());
            assert_eq!(error.is_some(), is_refused, "{error:?}");
            for words in [frames.to_str().unwrap(), "left/1.jpg", "COLMAP 3.8", "delete its rigs and frames"]
            {
                assert!(error.as_ref().is_none_or(|error| error.contains(words)), "{error:?}");
            }
            assert_eq!(read_poses(&folder).unwrap().views().len(), 4);
        }
        fs::remove_file(frames).unwrap();
        fs::remove_file(rigs).unwrap();
        assert_same_scene(&read_model(&folder).unwrap(), &plain_model());
    }
}

#[test]
fn writing_binary_keeps_a_text_export_and_without_rigs_removes_the_stale_ones() {
    let folder = written(&rig_model(), Text);
    let export = model_files(&folder);
    let contents = || export.iter().map(|path| fs::read(path).unwrap()).collect::<Vec<_>>();
    let before = contents();
    write_model(&folder, &rig_model(), Binary).unwrap();
    assert_eq!(model_files(&folder).len(), 10);
    write_model_without_rigs(&folder, &plain_model(), Binary).unwrap();
    assert_eq!(model_files(&folder).len(), 8);
    assert_eq!(contents(), before);
    let found = read_model(&folder).unwrap();
    assert_same_scene(&found, &plain_model());
    assert!(found.rigs().is_empty() && found.frames().is_empty());
}

#[test]
fn known_poses_may_repeat_their_ids() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("cameras.txt"), "1 PINHOLE 640 480 500 500 320 240\n".repeat(3)).unwrap();
    let images = "1 1 0 0 0 0 0 0 1 a.png\n\n1 1 0 0 0 1 0 0 1 b.png\n\n2 1 0 0 0 2 0 0 1 c.png\n";
    fs::write(folder.path().join("images.txt"), images).unwrap();
    let model = read_poses(&folder).unwrap();
    let found =
        model.views().values().map(|view| (&*view.name, view.camera_from_world.unwrap().translation[0]));
    assert!(found.eq([("a.png", 0.0), ("b.png", 1.0), ("c.png", 2.0)]));
}

#[test]
fn text_as_editors_save_it_gives_the_same_model() {
    let folder = written(&rig_model(), Text);
    let clean = read_model(&folder).unwrap();
    for path in model_files(&folder) {
        edit(path, |text| {
            format!("\u{feff}{}", text.replace('\n', " \r\n\r\n").replace("SIMPLE_R", "simple_r"))
        });
    }
    assert_eq!(read_model(&folder).unwrap(), clean);
}

#[test]
fn a_model_of_known_poses_needs_no_points() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("cameras.txt"), "1 PINHOLE 640 480 500 500 320 240").unwrap();
    let images =
        "1 1 0 0 0 0 0 0 1 day 1/a.png\n\n2.0 1 0 0 0 1 0 0 1.0 b.png\n3 1 0 0 0 2 0 0 1 c.png\n4.5 5.5 9\n";
    fs::write(folder.path().join("images.txt"), images).unwrap();
    let model = read_model(&folder).unwrap();
    assert!(model.views().values().map(|view| &view.name).eq(["day 1/a.png", "b.png", "c.png"]));
    assert_eq!(*model.views()[&ViewId(3)].keypoints, [[4.0, 5.0]]);
    assert_eq!(model.cameras()[&CameraId(1)].intrinsics(), [500.0, 500.0, 319.5, 239.5]);
    fs::write(folder.path().join("points3D.txt"), "").unwrap();
    assert_eq!(read_model(&folder).unwrap(), model);
}

#[test]
fn writing_leaves_no_stale_file_and_a_failure_leaves_the_earlier_model() {
    let folder = written(&rig_model(), Binary);
    let names = || {
        let mut names: Vec<_> =
            fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().file_name()).collect();
        names.sort();
        names
    };
    write_model(&folder, &plain_model(), Text).unwrap();
    let text_files = ["cameras.txt", "frames.txt", "images.txt", "points3D.txt", "rigs.txt"];
    assert_eq!(names(), text_files);
    for (name, format) in [("a\nb", Text), ("a # b", Text), ("1 2 3", Text), ("a\0", Binary)] {
        let mut model = plain_model();
        model.add_camera(CameraId(1), Camera::centred(CameraModel::Eucm, 9, 9, None)).unwrap();
        model.add_view(ViewId(1), View::new(name, CameraId(1), []).with_pose(Pose::IDENTITY)).unwrap();
        assert!(
            write_model(&folder, &model, format).unwrap_err().to_string().contains("would not be read back")
        );
        assert_eq!(names(), text_files);
        assert_same_scene(&read_model(&folder).unwrap(), &plain_model());
    }
}

#[test]
fn a_binary_file_that_is_cut_anywhere_is_named() {
    let folder = written(&rig_model(), Binary);
    for path in model_files(&folder) {
        let whole = fs::read(&path).unwrap();
        let refusal = |bytes: &[u8]| {
            // Some file systems flush a file that is overwritten.
            fs::remove_file(&path).unwrap();
            fs::write(&path, bytes).unwrap();
            read_model(&folder).unwrap_err().to_string()
        };
        for length in 0..whole.len() {
            assert_eq!(refusal(&whole[..length]), format!("cannot read {}: it is cut short", path.display()));
        }
        assert!(refusal(&[&whole[..], &[0]].concat()).contains("bytes after its last record"));
        assert!(refusal(&[&[0xff; 8], &whole[8..]].concat()).contains("cut short"));
        fs::write(&path, whole).unwrap();
    }
    fs::remove_file(folder.path().join("points3D.bin")).unwrap();
    assert!(read_model(&folder).unwrap_err().to_string().contains("points3D.bin: keypoint 1 of left/1.jpg"));
    assert_eq!(read_poses(&folder).unwrap().views().len(), 4);
}

#[test]
fn a_damaged_text_model_is_named_with_its_cause() {
    for (file, from, to, message) in [
        (
            "cameras",
            "SIMPLE_RADIAL",
            "RADIAL",
            "cameras.txt, line 2: camera 5: a Radial camera has 5 parameters",
        ),
        (
            "cameras",
            "\n6 ",
            "\n9 ",
            "images.txt, line 4: right/é.jpg has the camera 6, which the model lacks",
        ),
        ("images", "\n11 ", "\n10 ", "images.txt, line 4: there are two images 10"),
        ("images", " 300\n", "\n", "images.txt, line 3"),
        (
            "points3D",
            " 13 2\n",
            " 13 4\n",
            "line 3: point 200 has keypoint 4 of view 13, which is not a keypoint",
        ),
        ("points3D", " 13 2\n", " 13 1\n", "which shows point 100 already"),
        ("points3D", " 13 2\n", " 13\n", "points3D.txt, line 3: it is cut short"),
        ("points3D", " 13 2\n", "\n", "points3D.txt: keypoint 2 of 7 shows point 200, whose track lacks it"),
        (
            "points3D",
            "\n300 ",
            "\n# ",
            "points3D.txt: keypoint 3 of left/1.jpg shows point 300, which the model",
        ),
        ("points3D", " 255 ", " 256 ", "`256` is not a whole number of 8 bits"),
        ("rigs", "CAMERA 6", "CAMERA 8", "rigs.txt, line 2: rig 3 has the camera 8, which the model lacks"),
        (
            "rigs",
            "CAMERA 6",
            "IMU 6",
            "frames.txt, line 2: frame 20 has right/é.jpg, whose camera has no known",
        ),
        ("frames", "\n20 3", "\n20 4", "frame 20 has the rig 4, which the model lacks"),
        ("frames", "CAMERA 5 12", "CAMERA 5 14", "frame 22 has the view 14, which the model lacks"),
        ("frames", "CAMERA 5 12", "CAMERA 5 10", "frame 22 has left/1.jpg, which is in a frame already"),
    ] {
        let folder = written(&rig_model(), Text);
        edit(folder.path().join(file).with_extension("txt"), |text| text.replacen(from, to, 1));
        let error = read_model(&folder).expect_err(message).to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_cloud_has_every_point_with_its_colour() {
    let folder = tempdir().unwrap();
    write_model_cloud(folder.path().join("a.ply"), &plain_model()).unwrap();
    let bytes = fs::read(folder.path().join("a.ply")).unwrap();
    assert!(String::from_utf8_lossy(&bytes).contains("element vertex 3\n"));
    assert!(bytes.ends_with(&[&7f32.to_le_bytes()[..], &[0, 21, 255]].concat()));
}

fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
#[ignore = "needs COLMAP 3.8, and pycolmap 4.2 in SAMESIGHT_PYTHON"]
fn both_versions_of_colmap_read_our_models_and_we_read_theirs() {
    const SCRIPT: &str = "import sys, pycolmap
model = pycolmap.Reconstruction(sys.argv[1])
assert abs(model.compute_mean_reprojection_error() - 1) < 1e-9
model.update_point_3d_errors()
assert abs(model.compute_mean_reprojection_error() - 1) < 1e-9
(model.write_text if sys.argv[3] == 'TXT' else model.write_binary)(sys.argv[2])";
    let python = std::env::var_os("SAMESIGHT_PYTHON").expect("set SAMESIGHT_PYTHON");
    for (format, their_format) in [(Binary, "TXT"), (Text, "BIN")] {
        for model in [plain_model(), rig_model()] {
            let ours = written(&model, format);
            let old = tempdir().unwrap();
            let mut converter = Command::new("colmap");
            converter.args(["model_converter", "--output_type", their_format]);
            output_of(converter.arg("--input_path").arg(ours.path()).arg("--output_path").arg(old.path()));
            assert_same_scene(&read_model(&old).unwrap(), &model);

            let new = tempdir().unwrap();
            output_of(
                Command::new(&python).args(["-c", SCRIPT]).args([ours.path(), new.path()]).arg(their_format),
            );
            let found = read_model(&new).unwrap();
            assert_same_scene(&found, &model);
            if !model.rigs().is_empty() {
                assert_is_rig_model(&found);
            }
        }
    }
}
