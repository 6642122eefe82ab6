//! What the mapper gets of a database.

use samesight_geometry::{
    CameraId, Coordinates, FrameId, PairKind, Pose, Rig, RigId, Sensor, TwoViewGeometry, ViewId,
};
use samesight_geometry::{ViewGraph, ViewPair};
use samesight_io::Position;
use samesight_io::colmap::{Database, ImageId};
use samesight_io::exif::Orientation;

use super::{PAIR, Project, add_image};

const MATCHES: [[u32; 2]; 3] = [[0, 3], [1, 2], [2, 0]];

/// Two images, of whose three matches the first and last are inliers. They count as another program's, so that
/// they can be edited.
fn matched() -> Project {
    let project = Project::with_two_images();
    let mut database = project.open();
    database
        .write_pair(PAIR, &MATCHES, Some(&TwoViewGeometry::new(PairKind::Calibrated, vec![0, 2])))
        .unwrap();
    database.close().unwrap();
    project.execute("DELETE FROM samesight_images; DELETE FROM samesight_pairs");
    project
}

fn graph_of(project: &Project) -> samesight_io::Result<ViewGraph> {
    Database::open_to_read(&project.path)?.view_graph()
}

fn only_pair(inliers: &[[u32; 2]], outliers: &[[u32; 2]]) -> [ViewPair; 1] {
    [ViewPair { views: [ViewId(1), ViewId(2)], inliers: inliers.into(), outliers: outliers.into() }]
}

#[test]
fn it_has_our_pixels_and_splits_the_matches_without_changing_the_file() {
    let project = matched();
    project.execute("DROP TABLE descriptors; DROP TABLE samesight_descriptors");
    let before = std::fs::read(&project.path).unwrap();
    let graph = graph_of(&project).unwrap();
    assert_eq!(graph.pairs, only_pair(&[[0, 3], [2, 0]], &[[1, 2]]));
    let view = &graph.scene.views()[&ViewId(2)];
    assert_eq!((view.name.as_str(), &view.keypoints[..]), ("b.jpg", &[[10.0, 20.0]; 4][..]));
    let camera = &graph.scene.cameras()[&view.camera];
    assert!(camera.is_calibrated() && camera.intrinsics() == [500.0, 500.0, 319.5, 239.5]);
    assert!(std::fs::read(&project.path).unwrap() == before);
}

#[test]
fn inliers_need_not_be_among_the_matches() {
    let project = matched();
    project.execute("UPDATE two_view_geometries SET data = x'03000000030000000100000002000000'");
    assert_eq!(graph_of(&project).unwrap().pairs, only_pair(&[[3, 3], [1, 2]], &[[0, 3], [2, 0]]));
    for change in ["UPDATE matches SET rows = 0, data = NULL", "DELETE FROM matches"] {
        project.execute(change);
        assert_eq!(graph_of(&project).unwrap().pairs, only_pair(&[[3, 3], [1, 2]], &[]));
    }
}

#[test]
fn undefined_degenerate_and_watermark_pairs_are_no_pairs() {
    let project = matched();
    for config in 0..=9 {
        project.execute(&format!("UPDATE two_view_geometries SET config = {config}"));
        assert_eq!(graph_of(&project).unwrap().pairs.is_empty(), [0, 1, 7].contains(&config), "{config}");
    }
}

#[test]
fn images_may_be_deleted_or_lack_keypoints() {
    let project = matched();
    project.execute(
        "DELETE FROM images WHERE image_id = 1;
         INSERT INTO images (image_id, name, camera_id) VALUES (70, 'bare.jpg', 1), (90, 'hloc.jpg', 1);
         INSERT INTO keypoints VALUES (90, 1, 2, x'0000003f0000c03f')",
    );
    let graph = graph_of(&project).unwrap();
    let counts: Vec<_> = graph.scene.views().iter().map(|(id, view)| (id.0, view.keypoints.len())).collect();
    assert_eq!(counts, [(2, 4), (70, 0), (90, 1)]);
    assert_eq!(graph.scene.views()[&ViewId(90)].keypoints[0], [0.0, 1.0]);
    assert!(graph.pairs.is_empty());
}

#[test]
fn positions_are_in_metres_and_of_one_kind() {
    use Position::{Cartesian, Geographic};
    let positions_of = |given: &[Position]| {
        let project = matched();
        let mut database = project.open();
        add_image(&mut database, "c.jpg", 1).unwrap();
        for (id, &position) in (1..).zip(given) {
            database.set_position(ImageId(id), Some(position)).unwrap();
        }
        database.view_graph().unwrap().positions.into_values().collect::<Vec<_>>()
    };
    let found =
        positions_of(&[Geographic([48.0, 11.0, 503.0]), Geographic([48.0, 11.0, 0.0]), Cartesian([1.0; 3])]);
    assert_eq!(found, [[0.0; 3].into(), Coordinates { horizontal: [0.0; 2], height: None }]);
    for wrong in [[0.0; 3], [91.0, 11.0, 5.0], [-48.0, 11.0, 5.0], [48.0, 11.0, 1e9]] {
        let given = [[48.0, 11.0, 5.0], [48.0, 11.0, 5.0], wrong].map(Geographic);
        assert_eq!(positions_of(&given), [Coordinates::from([0.0; 3]); 2], "{wrong:?}");
    }
    let with_heights = [[1.0, 2.0, 3.0], [4.0, 5.0, 0.0]];
    assert_eq!(positions_of(&with_heights.map(Cartesian)), with_heights.map(Coordinates::from));
    assert_eq!(positions_of(&[Cartesian([1.0, 2.0, 0.0])])[0].height, None);
    let on_grid = [[0.0; 3], [465_000.0, 5.2e6, 3.0], [465_020.0, 5.2e6, 4.0]];
    assert_eq!(positions_of(&on_grid.map(Cartesian)), on_grid.map(Coordinates::from)[1..]);
    let from_zero = [[0.0; 3], [2000.0, 0.0, 3.0], [4000.0, 0.0, 4.0]];
    assert_eq!(positions_of(&from_zero.map(Cartesian)), from_zero.map(Coordinates::from));
    let as_in_colmap_3_8 = [[1.0, 2.0, 3.0], [465_000.0, 2.0, 3.0]];
    assert_eq!(positions_of(&as_in_colmap_3_8.map(Geographic)), as_in_colmap_3_8.map(Coordinates::from));
}

fn blob(values: &[f64]) -> String {
    let words: Vec<_> = values.iter().map(|value| format!("{:016x}", value.to_bits().swap_bytes())).collect();
    format!("x'{}'", words.concat())
}

#[test]
fn gravity_tells_which_photos_are_on_their_side() {
    let project = matched();
    project.execute(&format!(
        "CREATE TABLE pose_priors (corr_data_id, corr_sensor_type, position, coordinate_system, gravity);
         INSERT INTO pose_priors VALUES (1, 0, NULL, -1, {}), (2, 0, NULL, -1, {})",
        blob(&[0.0, 1.0, 0.0]),
        blob(&[1.0, 0.0, 0.0])
    ));
    let up = Orientation::from_tag(6).unwrap().up();
    assert_eq!((up, Orientation::default().up()), ([-1.0, 0.0], [0.0, -1.0]));
    assert_eq!(graph_of(&project).unwrap().up_directions, [(ViewId(2), up)].into());
}

#[test]
fn a_rig_counts_if_several_of_its_cameras_have_photos() {
    let project = matched();
    project.execute(&format!(
        "INSERT INTO cameras SELECT 2, model, width, height, params, 1 FROM cameras;
         UPDATE images SET camera_id = image_id;
         CREATE TABLE rigs (rig_id, ref_sensor_id, ref_sensor_type);
         CREATE TABLE rig_sensors (rig_id, sensor_id, sensor_type, sensor_from_rig);
         CREATE TABLE frames (frame_id, rig_id);
         CREATE TABLE frame_data (frame_id, data_id, sensor_id, sensor_type);
         INSERT INTO rigs VALUES (7, 9, 0);
         INSERT INTO rig_sensors VALUES (7, 1, 0, {}), (7, 2, 0, {}), (7, 2, 1, NULL);
         INSERT INTO frames VALUES (3, 7);
         INSERT INTO frame_data VALUES (3, 1, 1, 0), (3, 2, 2, 0), (3, 2, 2, 1)",
        blob(&[1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0]),
        blob(&[0.0, 1.0, 0.0, 0.0, 3.0, 5.0, 0.0])
    ));
    // Camera 9 has no photo, so camera 1 takes its place.
    let graph = graph_of(&project).unwrap();
    let second_from_first = Pose::from_quaternion([1.0, 0.0, 0.0, 0.0], [2.0, 5.0, 0.0]).unwrap();
    let others = [(Sensor::Camera(CameraId(2)), Some(second_from_first))].into();
    assert_eq!(graph.rigs, [(RigId(7), Rig { reference: Sensor::Camera(CameraId(1)), others })].into());
    assert_eq!(graph.frames[&FrameId(3)].views, [ViewId(1), ViewId(2)]);

    let database = Database::open_to_read(&project.path).unwrap();
    let part = database.view_graph_of(&database.images().unwrap()[1..]).unwrap();
    assert!(part.rigs.is_empty() && part.frames.is_empty() && part.pairs.is_empty());
    drop(database);
    project.execute("UPDATE rig_sensors SET sensor_from_rig = x'00' WHERE sensor_id = 1");
    assert!(graph_of(&project).unwrap_err().to_string().contains("the pose of camera 1 in rig 7"));
}

#[test]
fn damage_is_named_with_the_file_and_the_photo() {
    for (change, cause) in [
        ("UPDATE keypoints SET rows = 4000000000 WHERE image_id = 2", "b.jpg: the 4000000000x6 keypoints"),
        ("UPDATE keypoints SET rows = 24, cols = 1", "the keypoints of a.jpg have 1 column"),
        (
            "UPDATE keypoints SET rows = 1, cols = 2, data = x'000000000000c07f'",
            "keypoint 0 of a.jpg is not finite",
        ),
        ("DELETE FROM keypoints WHERE image_id = 2", "name keypoint 3 of b.jpg, which has 0"),
        ("UPDATE matches SET rows = 1, data = x'0400000000000000'", "name keypoint 4 of a.jpg, which has 4"),
        ("UPDATE matches SET rows = -3", "the -3x2 matches of a.jpg and b.jpg cannot take 24 bytes"),
        (
            "UPDATE two_view_geometries SET data = NULL",
            "the 2x2 inliers of a.jpg and b.jpg cannot take 0 bytes",
        ),
        ("UPDATE two_view_geometries SET pair_id = 2147483648", "2147483648 is not the id of a pair"),
        ("UPDATE cameras SET params = x'00'", "camera 1"),
    ] {
        let project = matched();
        project.execute(change);
        let message = graph_of(&project).unwrap_err().to_string();
        assert!(message.contains("project.db") && message.contains(cause), "{change}: {message}");
    }
}
