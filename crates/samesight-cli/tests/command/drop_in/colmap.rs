//! COLMAP's steps and flags, without COLMAP.

use super::TestDir;

const EXTRACT: &str = "colmap feature_extractor --image_path photos --database_path";

fn extracted(photos: usize) -> TestDir {
    let dir = TestDir::with_photos(photos);
    dir.succeed(&format!("{EXTRACT} features.db --SiftExtraction.max_num_features 400"));
    dir
}

/// The pairs that a step adds to a copy of `features.db`, by the photos' numbers.
#[track_caller]
fn pairs_of(dir: &TestDir, step: &str) -> String {
    dir.write("copy.db", dir.read("features.db"));
    dir.succeed(&format!("colmap {step} --database_path copy.db"));
    let pairs = "SELECT (pair_id / 2147483647 - 1) || (pair_id % 2147483647 - 1) FROM matches ORDER BY 1";
    let text = |row: &Vec<_>| match &row[0] {
        rusqlite::types::Value::Text(pair) => pair.clone(),
        other => panic!("{other:?}"),
    };
    dir.query("copy.db", pairs).iter().map(text).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_two_steps_give_the_main_jobs_rows_under_either_versions_flags_on_every_device() {
    let dir = TestDir::with_photos(4);
    dir.succeed(
        "match photos -o job.db --max-features 400 --max-size 300 --single-camera --guided --max-error 3",
    );
    dir.write(
        "project.ini",
        "\u{feff}# mine\r\nimage_path=photos\r\n\r\n[ImageReader]\r\nsingle_camera=true\r\ncamera_params=\r\n\
         [SiftExtraction]\r\nmax_image_size = 300\r\nmax_num_features=1\r\n[Mapper]\r\nmin_model_size=3\r\n\
         [SiftMatching]\r\nguided_matching=true\r\nmax_error=3\r\n",
    );
    let spellings = [
        [
            "--image_path photos --ImageReader.single_camera 1 --SiftExtraction.max_image_size 300",
            "--SiftMatching.guided_matching 1 --SiftMatching.max_error 3 --SiftMatching.use_gpu 1",
        ],
        [
            "--image_path=photos --camera_mode 1 --FeatureExtraction.max_image_size=300 --FeatureExtraction.type SIFT",
            "--FeatureMatching.guided_matching=true --TwoViewGeometry.max_error 3 --FeatureMatching.num_threads -1",
        ],
        ["--project_path project.ini"; 2],
    ];
    let devices = ["cpu".into()].into_iter().chain(dir.gpus());
    let runs = spellings.map(|flags| (flags, "cpu".into())).into_iter();
    for (run, ([extraction, matching], device)) in
        runs.chain(devices.map(|id| (spellings[0], id))).enumerate()
    {
        let common = format!("--database_path {run}.db --device {device}");
        dir.succeed(&format!(
            "colmap feature_extractor {common} {extraction} --SiftExtraction.max_num_features 400"
        ));
        dir.succeed(&format!("colmap exhaustive_matcher {common} {matching}"));
        dir.assert_same_rows("job.db", &format!("{run}.db"));
    }
}

#[test]
fn steps_only_add() {
    let dir = TestDir::with_photos(4);
    dir.succeed(&format!("{EXTRACT} features.db --SiftExtraction.max_num_features 400 --camera_mode 3"));
    dir.succeed("colmap exhaustive_matcher --database_path features.db");
    dir.write("before.db", dir.read("features.db"));
    dir.succeed(&format!("{EXTRACT} features.db --SiftExtraction.max_num_features 50"));
    dir.succeed("colmap exhaustive_matcher --database_path features.db --SiftMatching.max_ratio 0.5");
    dir.assert_same_rows("before.db", "features.db");

    dir.write("photos/later/a.jpg", TestDir::with_photos(5).read("photos/4.jpg"));
    dir.succeed(&format!(
        "{EXTRACT} features.db --SiftExtraction.max_num_features 50 --ImageReader.existing_camera_id 2"
    ));
    assert_eq!(dir.number("features.db", "SELECT sum(rows) FROM keypoints"), 4 * 400 + 50);
    assert_eq!(dir.number("features.db", "SELECT camera_id FROM images WHERE name = 'later/a.jpg'"), 2);
    assert_eq!(dir.json("match photos -o features.db --max-features 50 --force")["features"], 5 * 50);
}

#[test]
fn each_matcher_chooses_its_pairs() {
    let dir = extracted(5);
    let sequential = "sequential_matcher --SequentialMatching.overlap";
    assert_eq!(
        pairs_of(&dir, &format!("{sequential} 1 --SequentialMatching.quadratic_overlap 0")),
        "01 12 23 34"
    );
    assert_eq!(pairs_of(&dir, &format!("{sequential} 2")), "01 02 12 13 23 24 34");
    dir.write("pairs.txt", "# chosen\r\n0.jpg\t3.jpg\r\n\r\n4.jpg 1.jpg\r\n3.jpg 0.jpg\r\n");
    assert_eq!(pairs_of(&dir, "matches_importer --match_list_path pairs.txt --match_type pairs"), "03 14");
    assert_eq!(pairs_of(&dir, "vocab_tree_matcher").split(' ').count(), 10);
    let line =
        "colmap vocab_tree_matcher --database_path copy.db --VocabTreeMatching.vocab_tree_path absent.bin";
    assert!(dir.succeed(line).err.contains("absent.bin is ignored"));

    dir.fail("colmap spatial_matcher --database_path features.db", 1, "position");
    dir.write("geo.txt", "0.jpg 48 11 0\n1.jpg 48.0005 11 900\n2.jpg 48.1 11 0\n3.jpg 48.1 11.001 0\n");
    dir.write("none.txt", "0.jpg 4.jpg");
    dir.succeed("match photos -o features.db --max-features 400 --geo geo.txt --pairs none.txt");
    assert_eq!(pairs_of(&dir, "spatial_matcher"), "01 04 23");
    assert_eq!(pairs_of(&dir, "spatial_matcher --SpatialMatching.ignore_z 0"), "04 23");
}

#[test]
fn loop_closures_keep_their_least_distance() {
    let dir = extracted(5);
    let step = "sequential_matcher --SequentialMatching.overlap 0 --SequentialMatching.loop_detection 1 \
                --TwoViewGeometry.use_sampson_refinement 1 --SequentialMatching.loop_detection_min_index_distance";
    let all = pairs_of(&dir, &format!("{step} 0"));
    let is_apart = |pair: &&str| pair.as_bytes()[1] - pair.as_bytes()[0] >= 2;
    let apart = all.split(' ').filter(is_apart).collect::<Vec<_>>().join(" ");
    assert!(all.starts_with("01") && !apart.is_empty(), "{all}");
    assert_eq!(pairs_of(&dir, &format!("{step} 2")), apart);
}

#[test]
fn a_rigs_last_frame_is_no_neighbour_of_its_first() {
    let dir = TestDir::with_photos(5);
    dir.write("photos/5.jpg", dir.read("photos/0.jpg"));
    dir.succeed(&format!("{EXTRACT} features.db --SiftExtraction.max_num_features 100 --camera_mode 3"));
    // Photos 0 to 2 are one camera's, and 3 to 5 the other's.
    let rig = "UPDATE images SET camera_id = iif(image_id <= 3, 1, 2);
        CREATE TABLE rigs AS SELECT 1 AS rig_id;
        CREATE TABLE frames AS SELECT image_id AS frame_id, 1 AS rig_id FROM images WHERE image_id <= 3;
        CREATE TABLE frame_data AS SELECT (image_id - 1) % 3 + 1 AS frame_id, image_id AS data_id, 0 AS sensor_type FROM images";
    rusqlite::Connection::open(dir.path("features.db")).unwrap().execute_batch(rig).unwrap();
    let step = "sequential_matcher --SequentialMatching.overlap 1";
    assert_eq!(pairs_of(&dir, step), "01 03 04 12 13 14 15 24 25 34 45");
    assert_eq!(pairs_of(&dir, &format!("{step} --SequentialMatching.expand_rig_images 0")), "01 12 23 34 45");
}

#[test]
fn imported_matches_are_verified_or_trusted() {
    let dir = extracted(2);
    let pair = dir.json("pair photos/0.jpg photos/1.jpg --max-features 400");
    dir.write("whole.db", dir.read("features.db"));
    dir.succeed("colmap exhaustive_matcher --database_path whole.db");
    let rusqlite::types::Value::Blob(matches) = &dir.query("whole.db", "SELECT data FROM matches")[0][0]
    else {
        panic!("there are no matches")
    };
    let index = |bytes: &[u8; 4]| u32::from_le_bytes(*bytes);
    let turned = |ends: &[[u8; 4]]| format!("{}\t{}\r\n", index(&ends[1]), index(&ends[0]));
    let lines: String = matches.as_chunks().0.chunks(2).map(turned).collect();
    dir.write("list.txt", format!("# turned\r\n1.jpg 0.jpg\r\n{lines}\r\n"));
    for (kind, expected) in [("raw", &pair["inliers"]), ("inliers", &pair["matches"])] {
        pairs_of(&dir, &format!("matches_importer --match_list_path list.txt --match_type {kind}"));
        assert_eq!(
            dir.query("copy.db", "SELECT * FROM matches"),
            dir.query("whole.db", "SELECT * FROM matches")
        );
        let inliers = dir.number("copy.db", "SELECT rows FROM two_view_geometries");
        assert_eq!(inliers as usize, expected.as_array().unwrap().len(), "{kind}");
    }
    dir.write("list.txt", "0.jpg 1.jpg\n3 400\n");
    let line =
        "colmap matches_importer --database_path features.db --match_list_path list.txt --match_type raw";
    dir.fail(line, 1, "list.txt");
    dir.write("list.txt", "0.jpg 1.jpg\n3 4\n1.jpg 0.jpg\n5 6\n");
    assert!(dir.succeed(line).err.contains("list.txt has 1.jpg and 0.jpg again"));
}

#[test]
fn a_flag_that_we_lack_is_refused_by_name_before_any_work() {
    let dir = TestDir::with_photos(1);
    dir.write("project.ini", "[SiftMatching]\nmultiple_models=true\n");
    for (line, message) in [
        (
            "feature_extractor --image_path photos --SiftExtraction.typo 1",
            "--SiftExtraction.typo is not supported",
        ),
        ("feature_extractor --image_path photos --FeatureExtraction.type ALIKED_N32", "supports only SIFT"),
        ("feature_extractor --image_path photos --SiftExtraction.upright maybe", "upright is `maybe`"),
        ("feature_extractor --image_path", "--image_path needs a value"),
        ("feature_extractor", "--image_path is required"),
        ("exhaustive_matcher --TwoViewGeometry.compute_relative_pose 1", "compute_relative_pose is 1"),
        ("exhaustive_matcher --project_path project.ini", "multiple_models in project.ini"),
    ] {
        dir.fail(&format!("colmap {line} --database_path a.db"), 2, message);
    }
    dir.fail("colmap exhaustive_matcher --database_path a.db", 1, "a.db");
    assert!(!dir.path("a.db").exists());
    let said = dir.succeed(&format!("{EXTRACT} a.db --SiftExtraction.estimate_affine_shape=true")).err;
    assert!(said.contains("warning: estimate_affine_shape"), "{said}");
    dir.write(
        "project.ini",
        "image_list=a\n[SiftExtration]\nupright=1\nlayers=2\n[Mapper]\na=1\n[SiftMatching]\na=1",
    );
    let said = dir.succeed(&format!("{EXTRACT} a.db --project_path project.ini")).err;
    assert!(
        said.contains("image_list in project.ini") && said.contains("SiftExtration.upright in"),
        "{said}"
    );
    assert_eq!(said.matches("is ignored").count(), 2, "{said}");
    assert!(dir.succeed("colmap spatial_matcher -h").out.contains("--SpatialMatching.max_distance"));
}
