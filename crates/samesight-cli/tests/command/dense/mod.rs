//! `depth`, `track` and `mesh`.

pub mod clips;
mod datasets;
mod inputs;
mod maps;
mod masks;
mod meshes;
mod projects;
mod reruns;
mod resuming;
mod shards;
mod tracker;
mod video_file;
mod videos;

use std::process::Command;
use std::sync::LazyLock;

use samesight::geometry::{Camera, CameraId, CameraModel, Pose, Reconstruction, View, ViewId};
use samesight::image::{Image, Pixel};
use samesight::warp::{WarpOptions, Warper};
use samesight::{Device, DeviceChoice};
use samesight_io::cameras::{read_cameras, write_cameras};
use samesight_io::colmap::{ModelFormat, read_model, write_model};
use samesight_io::photo::{read_image, write_png};
use samesight_io::tum::{Stamped, read_trajectory, write_trajectory};
use samesight_jobs::demo::render_video;
use samesight_synthetic::{Scene, Viewpoint};

use super::real_photos::data;
use super::{TestDir, outcome, quoted};

const WIDTH: usize = 200;
const HEIGHT: usize = 150;
const VIEWS: usize = 5;

static ROOM: LazyLock<Scene> = LazyLock::new(|| Scene::room(0, false));
static PATH: LazyLock<Vec<Viewpoint>> = LazyLock::new(|| {
    Scene::stroll(200, WIDTH, HEIGHT).into_iter().skip(40).step_by(12).take(VIEWS).collect()
});

fn pose(viewpoint: &Viewpoint) -> Pose {
    Pose::from_rows(viewpoint.camera_from_world).unwrap()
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

impl TestDir {
    /// With `0.png` and up, and their `cameras.txt`, in `views`.
    fn with_posed_views() -> Self {
        let dir = Self::with_photos(0);
        dir.add_views("views", &PATH);
        dir
    }

    fn add_views(&self, folder: &str, viewpoints: &[Viewpoint]) {
        std::fs::create_dir(self.path(folder)).unwrap();
        let mut model = samesight::geometry::Reconstruction::default();
        for (index, viewpoint) in viewpoints.iter().enumerate() {
            write_png(self.path(&format!("{folder}/{index}.png")), picture(viewpoint).view()).unwrap();
            model.push_view(format!("{index}.png"), pinhole(), Some(pose(viewpoint)), None).unwrap();
        }
        write_cameras(self.path(&format!("{folder}/cameras.txt")), &model).unwrap();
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

    /// Each point's position and normal.
    pub fn cloud(&self, name: &str) -> Vec<[[f64; 3]; 2]> {
        let bytes = self.read(name);
        let body = bytes.windows(11).position(|part| part == b"end_header\n").unwrap() + 11;
        let points = bytes[body..].chunks(27);
        let header = str::from_utf8(&bytes[..body]).unwrap();
        assert!(
            header.contains(&format!("vertex {}\n", points.len())) && header.contains("property float nx")
        );
        let number = |point: &[u8], index: usize| f32::from_le_bytes(point.as_chunks().0[index]).into();
        points
            .map(|point| [[0, 1, 2], [3, 4, 5]].map(|vector| vector.map(|index| number(point, index))))
            .collect()
    }

    /// Most pixels must have a depth, and the `least` share of those must be right.
    #[track_caller]
    fn assert_depth(&self, input: &str, truth: &[f32], least: f64) {
        self.succeed(&format!("depth {input} -o found.pfm"));
        let found = self.pfm("found.pfm");
        let given = share_within(&found, truth, 1.0);
        let share = share_within(&found, truth, 0.03) / given;
        assert!(given > 0.5 && share > least, "{input}: {share} of {given}");
    }

    fn poses(&self, name: &str) -> Vec<Pose> {
        read_cameras(self.path(name)).unwrap().posed_views().map(|(.., pose)| pose).collect()
    }
}
