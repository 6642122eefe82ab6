//! A real scene, and COLMAP's two versions as the makers of databases and the readers of models.

use samesight_io::cameras::read_cameras;

use super::{TestDir, VIEWS, poses_of, worst_pose_error};
use crate::real_photos::data;

#[test]
#[ignore = "needs SAMESIGHT_DATA, COLMAP 3.8, and pycolmap 4.2 in SAMESIGHT_PYTHON"]
fn the_fountain_has_its_true_poses_and_colmap_cannot_improve_it() {
    let dir = TestDir::with_fountain(0..11);
    let summary = dir.json("reconstruct photos -o out --max-features 3000 --strict");
    let model = dir.sparse_model("out/sparse/0");
    let cameras = read_cameras(data("multiview/fountain-P11/cameras.txt")).unwrap();
    let truth: Vec<_> = cameras.posed_views().map(|(.., pose)| pose).collect();
    let error = worst_pose_error(&poses_of(&model), &truth);
    assert!(error < 0.7 && model.observation_count() > 12_000, "{error} degrees, {}", summary["models"]);

    dir.write("summary.json", summary.to_string());
    dir.write("adjust.py", include_str!("adjust.py"));
    dir.script("\"$SAMESIGHT_PYTHON\" adjust.py");

    dir.succeed("map out/database.db -o text --format text");
    let points = model.points().len();
    assert!(dir.script("colmap model_analyzer --path text/0 2>&1").contains(&format!("Points: {points}\n")));
    assert_eq!(dir.python("print(pycolmap.Reconstruction('text/0').num_points3D())"), points.to_string());
}

#[test]
#[ignore = "needs COLMAP 3.8, and pycolmap 4.2 in SAMESIGHT_PYTHON"]
fn databases_of_both_versions_of_colmap_are_mapped_and_left_as_they_were() {
    let dir = TestDir::with_photos(VIEWS);
    dir.script(
        "colmap feature_extractor --image_path photos --database_path old.db --SiftExtraction.use_gpu 0
         colmap exhaustive_matcher --database_path old.db --SiftMatching.use_gpu 0",
    );
    dir.python("pycolmap.extract_features('new.db', 'photos')\npycolmap.match_exhaustive('new.db')");
    assert_eq!(dir.number("new.db", "SELECT count(*) FROM frames"), VIEWS as i64);
    dir.succeed("reconstruct photos -o ours");
    let ours = poses_of(&dir.sparse_model("ours/sparse/0"));
    for name in ["old", "new"] {
        let before = dir.read(&format!("{name}.db"));
        dir.succeed(&format!("map {name}.db --images photos -o {name} --strict"));
        assert!(dir.read(&format!("{name}.db")) == before && !dir.path(&format!("{name}.db-wal")).exists());
        let model = dir.sparse_model(&format!("{name}/0"));
        // COLMAP numbers the photos in the order in which its threads finish them.
        let mut views: Vec<_> = model.views().values().collect();
        views.sort_by_key(|view| &view.name);
        let poses: Vec<_> = views.iter().map(|view| view.camera_from_world.unwrap()).collect();
        let error = worst_pose_error(&poses, &ours);
        assert!(error < 2.0 && model.mean_reprojection_error() < 0.5, "{name}: {error} degrees");
    }
}
