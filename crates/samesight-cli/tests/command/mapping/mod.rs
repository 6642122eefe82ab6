//! `reconstruct` and `map`.

mod cameras;
mod inputs;
mod outputs;
#[cfg(unix)]
mod real;
mod starts;
mod surveys;

use std::collections::BTreeMap;

use samesight::geometry::{Pose, Reconstruction};
use samesight::image::Image;
use samesight_io::colmap::read_model;
use samesight_io::photo::{read_image, write_jpeg};
use samesight_synthetic::{Scene, Viewpoint};

use super::{TestDir, VIEWS, outcome};

const RECONSTRUCT: &str = "reconstruct photos -o out --max-features 600";
const MAP: &str = "map a.db -o out";

impl TestDir {
    /// With the rendered photos matched into `a.db`.
    fn with_database() -> Self {
        let dir = Self::with_photos(VIEWS);
        dir.succeed("match photos -o a.db --max-features 600");
        dir
    }

    /// Renders a photo without EXIF.
    fn render(&self, name: &str, scene: &Scene, viewpoint: &Viewpoint) {
        let image = Image::new(viewpoint.width, viewpoint.height, scene.render(viewpoint).rgb).unwrap();
        self.write(name, "");
        write_jpeg(self.path(name), image.view(), None).unwrap();
    }

    fn write_blank(&self, name: &str) {
        self.write(name, [&b"P5 64 64 255\n"[..], &[0; 64 * 64]].concat());
    }

    fn sparse_model(&self, folder: &str) -> Reconstruction {
        read_model(self.path(folder)).unwrap()
    }

    /// All files in and below a folder, hidden ones too, by their paths under it.
    fn files(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        let mut files = BTreeMap::new();
        for entry in std::fs::read_dir(self.path(folder)).unwrap() {
            let name = entry.unwrap().file_name().into_string().unwrap();
            let path = format!("{folder}/{name}");
            if self.path(&path).is_dir() {
                files.extend(
                    self.files(&path).into_iter().map(|(below, bytes)| (format!("{name}/{below}"), bytes)),
                );
            } else {
                files.insert(name, self.read(&path));
            }
        }
        files
    }

    /// The names in a folder, hidden ones too, with spaces between them.
    fn listing(&self, folder: &str) -> String {
        let entries = std::fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names.join(" ")
    }
}

/// The largest error, in degrees, of the rotation and of the direction between any two views.
fn worst_pose_error(found: &[Pose], truth: &[Pose]) -> f64 {
    assert_eq!(found.len(), truth.len());
    let mut worst: f64 = 0.0;
    for first in 0..found.len() {
        for second in 0..first {
            let ours = found[first] * found[second].inverse();
            let true_pose = truth[first] * truth[second].inverse();
            let dot: f64 = (0..3).map(|axis| ours.translation[axis] * true_pose.translation[axis]).sum();
            let direction = (dot / (ours.distance() * true_pose.distance())).min(1.0).acos();
            worst = worst.max((ours.inverse() * true_pose).angle()).max(direction);
        }
    }
    worst.to_degrees()
}

fn poses_of(model: &Reconstruction) -> Vec<Pose> {
    model.views().values().map(|view| view.camera_from_world.unwrap()).collect()
}

#[test]
fn photos_become_a_coloured_model_with_a_cloud_and_a_report() {
    let dir = TestDir::with_photos(VIEWS);
    let summary = dir.json(RECONSTRUCT);
    assert_eq!(dir.listing("out"), ".samesight-reconstruct.json database.db report.html sparse");
    assert_eq!(dir.listing("out/sparse"), "0");
    let model = dir.sparse_model("out/sparse/0");
    let orbit = Scene::courtyard(0).orbit(VIEWS, 320, 240);
    let truth: Vec<_> = orbit.iter().map(|view| Pose::from_rows(view.camera_from_world).unwrap()).collect();
    let error = worst_pose_error(&poses_of(&model), &truth);
    assert!(error < 2.0, "{error} degrees");

    let printed = &summary["models"][0];
    assert_eq!([&summary["photos"], &printed["views"], &printed["cameras"][0]["views"]], [VIEWS; 3]);
    assert_eq!(
        [&printed["points"], &printed["observations"]],
        [model.points().len(), model.observation_count()]
    );
    assert!(model.points().len() > 300 && printed["mean_error"].as_f64().unwrap() < 0.5, "{printed}");
    assert!(printed["loss"]["kind"].is_string() && printed["cameras"][0]["held"].is_array(), "{printed}");
    assert!(summary["failure"].is_null() && summary["left_out"] == serde_json::json!([]));

    let photos: BTreeMap<_, _> = model
        .views()
        .iter()
        .map(|(id, view)| (id, read_image(dir.path("photos").join(&view.name)).unwrap()))
        .collect();
    let mut difference = 0.0;
    for point in model.points().values() {
        for channel in 0..3 {
            let nearest = point.track.iter().map(|seen| {
                let [x, y] =
                    model.views()[&seen.view].keypoints[seen.keypoint as usize].map(|at| at.round() as usize);
                f64::from(photos[&seen.view].as_bytes()[3 * (320 * y + x) + channel])
            });
            difference +=
                (nearest.sum::<f64>() / point.track.len() as f64 - f64::from(point.colour[channel])).abs();
        }
    }
    let difference = difference / (3 * model.points().len()) as f64;
    assert!(difference < 5.0, "{difference} levels");

    let cloud = dir.read("out/sparse/0/cloud.ply");
    assert!(String::from_utf8_lossy(&cloud).contains(&format!("element vertex {}\n", model.points().len())));
    assert!(cloud.ends_with(&model.points().values().last().unwrap().colour));
}

#[test]
fn the_bytes_depend_on_neither_the_threads_the_device_nor_the_command() {
    let dir = TestDir::with_database();
    dir.succeed(RECONSTRUCT);
    let before = dir.read("a.db");
    for threads in ["1", "5"] {
        let mut command = dir.command(&format!("map a.db --images photos -o {threads} --device auto"));
        let said = outcome(command.env("RAYON_NUM_THREADS", threads));
        assert_eq!((said.code, said.err.contains("using")), (0, false), "{}", said.err);
        assert!(dir.files(&format!("{threads}/0")) == dir.files("out/sparse/0"), "{threads} thread(s)");
    }
    for device in dir.gpus() {
        dir.succeed(&format!("map a.db -o gpu --device {device}"));
        assert!(dir.files("gpu/0") == dir.files("out/sparse/0"), "{device}");
        std::fs::remove_dir_all(dir.path("gpu")).unwrap();
    }
    dir.fail("map a.db -o none --device cuda:99", 1, "cuda:99");
    assert!(dir.read("a.db") == before);
}

#[cfg(unix)]
#[test]
fn the_commands_that_match_and_map_suggest_do_run() {
    let dir = TestDir::with_photos(3);
    let suggested = |said: String| said.split_once("run:").unwrap().1.trim().to_owned();
    let map = suggested(dir.succeed("match photos -o 'my project.db' --max-features 600").out);
    let depth = suggested(dir.script(&map));
    dir.script(&format!("{depth} --reference 1.jpg --max-size 160"));
    assert!(dir.path("dense/depth/1.pfm").exists());
}
