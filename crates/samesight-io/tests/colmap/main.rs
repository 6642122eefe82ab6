//! The database, checked through its own calls and through plain SQL, and sparse models.

mod conventions;
mod damage;
mod lifecycle;
mod models;
mod on_disk;
mod view_graph;

use std::path::PathBuf;

use rusqlite::Connection;
use rusqlite::types::FromSql;
use samesight_geometry::{Camera, CameraModel};
use samesight_io::colmap::{CameraId, Database, ImageId};
use samesight_vision::features::{AnyKind, Descriptors, Features, Keypoint, SiftKind};

const KEYPOINT: Keypoint = Keypoint { x: 10.0, y: 20.0, size: 4.0, angle: 90.0, response: 0.0 };
const CAMERA: CameraId = CameraId(1);
const PAIR: [ImageId; 2] = [ImageId(1), ImageId(2)];

struct Project {
    folder: tempfile::TempDir,
    path: PathBuf,
}

impl Project {
    fn empty() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { path: folder.path().join("project.db"), folder }
    }

    /// One camera, and two images of four keypoints.
    fn with_two_images() -> Self {
        let project = Self::empty();
        let mut database = project.open();
        database.add_camera(&Camera::centred(CameraModel::SimpleRadial, 640, 480, Some(500.0))).unwrap();
        for name in ["a.jpg", "b.jpg"] {
            add_image(&mut database, name, 4).unwrap();
        }
        database.close().unwrap();
        project
    }

    fn open(&self) -> Database {
        Database::open(&self.path).unwrap()
    }

    fn execute(&self, sql: &str) {
        Connection::open(&self.path).unwrap().execute_batch(sql).unwrap();
    }

    fn value<T: FromSql>(&self, query: &str) -> T {
        Connection::open(&self.path).unwrap().query_one(query, [], |row| row.get(0)).unwrap()
    }

    fn array<T: bytemuck::Pod>(&self, query: &str) -> Vec<T> {
        bytemuck::pod_collect_to_vec(&self.value::<Vec<u8>>(query))
    }
}

fn add_image(database: &mut Database, name: &str, count: usize) -> samesight_io::Result<ImageId> {
    database.add_image(name, CAMERA, &sift(&vec![KEYPOINT; count], &vec![9; 128 * count]), u64::MAX)
}

fn sift(keypoints: &[Keypoint], descriptors: &[u8]) -> Features<AnyKind> {
    Features::new(keypoints.into(), Descriptors::new(SiftKind::Root.into(), descriptors.into()).unwrap())
        .unwrap()
}
