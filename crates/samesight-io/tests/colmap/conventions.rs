//! What the rows hold.

use samesight_geometry::{PairKind, TwoViewGeometry};
use samesight_io::Position;
use samesight_io::colmap::{camera_from_parameters, parse_camera_model, stored_position};

use crate::*;

#[test]
fn rows_follow_colmap() {
    let project = Project::with_two_images();
    assert_eq!(project.value::<u32>("PRAGMA user_version"), 3800);
    assert_eq!(
        project.array::<f64>("SELECT params FROM cameras WHERE model = 2"),
        [500.0, 320.0, 240.0, 0.0]
    );
    let row = project.array::<[f32; 6]>("SELECT data FROM keypoints WHERE image_id = 1 AND cols = 6")[0];
    assert!(row.iter().zip([10.5, 20.5, 0.0, -2.0, 2.0, 0.0]).all(|(a, b)| (a - b).abs() < 1e-6), "{row:?}");
}

#[test]
fn cameras_read_back_as_typed() {
    let project = Project::empty();
    let model = parse_camera_model("opencv_Fisheye").unwrap();
    assert_eq!(model.name(), "OPENCV_FISHEYE");
    let typed = [300.0, 301.0, 256.1, 240.3, 0.1, 0.2, 0.3, 0.4];
    let camera = camera_from_parameters(model, 640, 480, &typed).unwrap().into_uncalibrated();
    assert_eq!(camera.parameters()[2..4], [256.1 - 0.5, 240.3 - 0.5]);

    let mut database = project.open();
    database.add_camera(&camera).unwrap();
    let id = add_image(&mut database, "süd/a 1.jpg", 0).unwrap();
    let image = &database.images().unwrap()[0];
    assert_eq!((image.id, &*image.name, image.camera_id), (id, "süd/a 1.jpg", CAMERA));
    assert_eq!((&image.camera, image.feature_hash), (&camera, Some(u64::MAX)));
    assert_eq!(database.features(id).unwrap().keypoints(), []);
    database.close().unwrap();
    assert_eq!(project.array::<f64>("SELECT params FROM cameras WHERE model = 5"), typed);

    assert!(parse_camera_model("fish").unwrap_err().to_string().contains("SIMPLE_RADIAL"));
    assert!(camera_from_parameters(model, 640, 480, &typed[..3]).is_err());
}

#[test]
fn features_read_back_at_their_stored_positions() {
    let keypoints: Vec<_> = (0..3600_u16)
        .map(|step| f32::from(step) / 10.0)
        .map(|angle| Keypoint { x: angle / 7.0, y: 1023.0 + angle / 300.0, angle, ..KEYPOINT })
        .collect();
    let descriptors: Vec<_> = (0..128 * keypoints.len()).map(|index| (index % 251) as u8).collect();
    let project = Project::with_two_images();
    let mut database = project.open();
    let id = database.add_image("c.jpg", CAMERA, &super::sift(&keypoints, &descriptors), 0).unwrap();
    let stored = database.features(id).unwrap();
    assert_eq!(stored.descriptors().as_bytes(), descriptors);
    for (given, read) in keypoints.iter().zip(stored.keypoints()) {
        assert_eq!([stored_position(given), stored_position(read)], [[read.x, read.y]; 2]);
        assert!((given.size - read.size).abs() < 1e-5 && (given.angle - read.angle).abs() < 1e-3);
    }
    assert!(keypoints.iter().any(|given| stored_position(given) != [given.x, given.y]));
}

#[test]
fn a_pair_is_stored_from_the_smaller_id_in_colmap_pixels() {
    let apply = |matrix: &[[f64; 3]], point: [f64; 3]| -> [f64; 3] {
        std::array::from_fn(|row| (0..3).map(|column| matrix[row][column] * point[column]).sum())
    };
    // (3, 5) goes to (7, 13) under both H and F.
    let mut geometry = TwoViewGeometry::new(PairKind::PlanarOrPanoramic, vec![0, 2]);
    geometry.homography = Some([[2.0, 0.0, 1.0], [0.0, 2.0, 3.0], [0.0, 0.0, 1.0]]);
    geometry.fundamental = Some([[0.0, 0.0, 0.0], [0.0, 0.0, -1.0], [0.0, 2.0, 3.0]]);
    geometry.essential = geometry.fundamental;
    for swapped in [false, true] {
        let ordered = |[a, b]: [u32; 2]| if swapped { [b, a] } else { [a, b] };
        let project = Project::with_two_images();
        let mut database = project.open();
        database
            .write_pair(ordered([1, 2]).map(ImageId), &[[0, 1], [1, 2], [2, 3]], Some(&geometry))
            .unwrap();
        let mut listed = Vec::new();
        database.for_each_pair(|pair| listed.push((pair.images, pair.matches, pair.inliers))).unwrap();
        assert_eq!(listed, [(PAIR, 3, 2)]);
        database.close().unwrap();

        let matches = project.array::<[u32; 2]>("SELECT data FROM matches WHERE pair_id = 2147483649");
        assert_eq!(matches, [[0, 1], [1, 2], [2, 3]].map(ordered));
        let inliers = project.array::<[u32; 2]>("SELECT data FROM two_view_geometries WHERE config = 6");
        assert_eq!(inliers, [[0, 1], [2, 3]].map(ordered));
        let matrix = |name| project.array::<[f64; 3]>(&format!("SELECT {name} FROM two_view_geometries"));
        let points = |shift: f64| {
            ordered([0, 1]).map(|view| {
                [[3.0 + shift, 5.0 + shift, 1.0], [7.0 + shift, 13.0 + shift, 1.0]][view as usize]
            })
        };
        assert_eq!(apply(&matrix("H"), points(0.5)[0]), points(0.5)[1]);
        for (name, [from, to]) in [("F", points(0.5)), ("E", points(0.0))] {
            assert_eq!(apply(&[apply(&matrix(name), from); 3], to)[0], 0.0, "{name}");
        }
    }
}

#[test]
fn positions_go_where_each_version_reads_them() {
    let migrated =
        "CREATE TABLE pose_priors (pose_prior_id INTEGER PRIMARY KEY, corr_data_id, corr_sensor_id,
                        corr_sensor_type, position, position_covariance, gravity, coordinate_system)";
    for (layout, key) in [("", "image_id"), (migrated, "corr_data_id")] {
        let project = Project::with_two_images();
        let place = [-33.5, -70.25, -28.0];
        project.execute(layout);
        for (position, system) in [(Position::Cartesian(place), 1), (Position::Geographic(place), 0)] {
            let mut database = project.open();
            PAIR.into_iter().for_each(|id| database.set_position(id, Some(position)).unwrap());
            database.set_position(PAIR[0], None).unwrap();
            assert!(database.images().unwrap().iter().map(|image| image.position).eq([None, Some(position)]));
            database.close().unwrap();
            assert_eq!(
                project.array::<f64>(&format!(
                    "SELECT position FROM pose_priors WHERE {key} = 2 AND coordinate_system = {system}"
                )),
                place
            );
            let columns = "SELECT group_concat(prior_tx || ' ' || prior_ty || ' ' || prior_tz) FROM images";
            assert_eq!(project.value::<String>(columns), "-33.5 -70.25 -28.0");
        }
    }
}

#[test]
fn a_failed_pair_has_both_rows() {
    let project = Project::with_two_images();
    let mut database = project.open();
    database.write_pair(PAIR, &[[0, 1]], None).unwrap();
    let counts = database.counts().unwrap();
    assert_eq!([counts.cameras, counts.images, counts.keypoints], [1, 2, 8]);
    assert_eq!([counts.pairs, counts.matches, counts.verified_pairs, counts.inliers], [1, 1, 0, 0]);
    database.close().unwrap();
    assert!(
        project
            .value::<bool>("SELECT (rows, cols, config) = (0, 2, 0) AND F IS NULL FROM two_view_geometries")
    );
}

#[test]
fn a_migrated_file_gets_descriptor_types_and_frames_once_it_uses_them() {
    let project = Project::with_two_images();
    project.execute(
        "PRAGMA journal_mode = WAL;
         PRAGMA user_version = 4020100;
         ALTER TABLE images DROP COLUMN prior_qw;
         ALTER TABLE descriptors ADD COLUMN type INTEGER NOT NULL DEFAULT -1;
         CREATE TABLE rigs (rig_id INTEGER PRIMARY KEY, ref_sensor_id, ref_sensor_type);
         CREATE TABLE rig_sensors (rig_id, sensor_id, sensor_type);
         CREATE TABLE frames (frame_id INTEGER PRIMARY KEY, rig_id);
         CREATE TABLE frame_data (frame_id, data_id, sensor_id, sensor_type);",
    );
    let add = |name| {
        let mut database = project.open();
        let id = add_image(&mut database, name, 1).unwrap();
        assert_eq!(database.features(id).unwrap().descriptors().as_bytes(), [9; 128]);
        assert!(!database.holds_foreign_data().unwrap());
        database.close().unwrap();
    };
    add("c.jpg");
    assert_eq!(project.value::<u32>("SELECT type FROM descriptors WHERE image_id = 3"), 0);
    assert_eq!(project.value::<u32>("SELECT count(*) FROM frames"), 0);

    project.execute("INSERT INTO rigs VALUES (1, 7, 0); INSERT INTO frames VALUES (1, 1)");
    ["d.jpg", "e.jpg"].into_iter().for_each(add);
    let framed =
        "SELECT group_concat(data_id) FROM frame_data JOIN frames USING (frame_id) JOIN rigs USING (rig_id)
                  WHERE ref_sensor_id = 1 AND sensor_id = 1";
    assert_eq!(project.value::<String>(framed), "4,5");
    assert_eq!(project.value::<u32>("SELECT count(*) FROM rigs"), 2);
    assert_eq!(project.value::<u32>("PRAGMA user_version"), 4_020_100);
}

#[test]
fn the_newer_camera_models_have_colmaps_ids_and_only_principal_points_are_shifted() {
    let cases: [(&str, &[f64]); 7] = [
        (
            "RAD_TAN_THIN_PRISM_FISHEYE",
            &[500.0, 500.0, 320.0, 240.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0],
        ),
        ("SIMPLE_DIVISION", &[500.0, 320.0, 240.0, 0.0]),
        ("DIVISION", &[500.0, 500.0, 320.0, 240.0, 0.0]),
        ("SIMPLE_FISHEYE", &[500.0, 320.0, 240.0]),
        ("FISHEYE", &[500.0, 500.0, 320.0, 240.0]),
        ("EUCM", &[500.0, 500.0, 320.0, 240.0, 0.0, 1.0]),
        ("EQUIRECTANGULAR", &[640.0, 480.0]),
    ];
    for (model_id, (name, stored)) in (11..).zip(cases) {
        let project = Project::empty();
        let camera = Camera::centred(parse_camera_model(name).unwrap(), 640, 480, Some(500.0));
        let mut database = project.open();
        let id = database.add_camera(&camera).unwrap();
        assert_eq!(database.camera(id).unwrap(), camera);
        database.close().unwrap();
        assert_eq!(project.value::<u32>("SELECT model FROM cameras"), model_id);
        assert_eq!(project.array::<f64>("SELECT params FROM cameras"), stored);
    }
}
