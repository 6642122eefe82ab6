//! `samesight-colmap` in front of a COLMAP, and runs that share a database with one.

use std::process::Command;

use super::TestDir;
use crate::real_photos::data;
use crate::{Outcome, outcome};

impl TestDir {
    /// Runs lines of the shell, in which `samesight` and `samesight-colmap` are on the PATH.
    fn shell(&self, script: &str) -> Outcome {
        let command = self.command("");
        let programs = std::path::Path::new(command.get_program()).with_file_name("");
        let path = format!("{}:{}", programs.display(), std::env::var("PATH").unwrap());
        let variables = [("PATH", &*path), ("SAMESIGHT_DEVICE", "cpu"), ("QT_QPA_PLATFORM", "offscreen")];
        outcome(Command::new("sh").args(["-ec", script]).current_dir(self.path("")).envs(variables))
    }

    #[track_caller]
    pub fn script(&self, script: &str) -> String {
        let Outcome { code, out, err } = self.shell(script);
        assert_eq!(code, 0, "{script}\n{out}\n{err}");
        out
    }

    #[track_caller]
    pub fn python(&self, code: &str) -> String {
        self.write("step.py", format!("import pycolmap\n{code}"));
        self.script("\"$SAMESIGHT_PYTHON\" step.py").trim().into()
    }

    pub fn with_fountain(views: std::ops::Range<usize>) -> Self {
        let dir = Self::with_photos(0);
        for name in views.map(|view| format!("{view:04}.jpg")) {
            dir.write(
                &format!("photos/{name}"),
                std::fs::read(data("multiview/fountain-P11").join(&name)).unwrap(),
            );
        }
        dir
    }

    /// The photos of the model in `folder`, and its points.
    fn model(&self, folder: &str) -> [u64; 2] {
        let count = |file| u64::from_le_bytes(self.read(&format!("{folder}/{file}.bin")).as_chunks().0[0]);
        ["images", "points3D"].map(count)
    }
}

#[test]
fn other_steps_and_help_reach_the_real_program_and_never_ourselves() {
    let dir = TestDir::with_photos(1);
    dir.write("real.txt", "#!/bin/sh\nprintf '[%s]' \"$@\"\nexit 7\n");
    dir.write("wrapper.txt", "#!/bin/sh\nexec samesight-colmap \"$@\"\n");
    // Another process writes them, since a file that a sibling test's child holds open cannot be started.
    dir.script("mkdir real wrapper; install real.txt real/colmap; install wrapper.txt wrapper/colmap");
    dir.link("link/colmap");
    for (line, arguments) in [
        ("SAMESIGHT_COLMAP=real/colmap samesight-colmap mapper --a 'b c' ''", "[mapper][--a][b c][]"),
        ("PATH=real:$PATH samesight-colmap -h", "[-h]"),
        ("PATH=real:$PATH samesight-colmap feature_extractor -h", "[feature_extractor][-h]"),
        ("PATH=real:$PATH samesight colmap gui", "[gui]"),
        ("PATH=link:wrapper:real:$PATH colmap mapper", "[mapper]"),
    ] {
        let Outcome { code, out, err } = dir.shell(line);
        assert_eq!((code, &*out), (7, arguments), "{line}: {err}");
    }
    for line in ["SAMESIGHT_COLMAP=link/colmap samesight-colmap mapper", "PATH=link colmap mapper"] {
        let Outcome { code, err, .. } = dir.shell(line);
        assert!(code == 1 && err.contains("SAMESIGHT_COLMAP"), "{line}: {err}");
    }
    dir.script("PATH=link:real colmap feature_extractor --image_path photos --database_path a.db");
    assert_eq!(dir.names("a.db"), "0.jpg");
}

#[test]
#[ignore = "needs SAMESIGHT_DATA and COLMAP"]
fn the_commands_of_gaussian_splatting_nerfstudio_and_instant_ngp_run_through_it() {
    let common = "--ImageReader.single_camera 1 --ImageReader.camera_model OPENCV --image_path photos";
    let adjust = "bundle_adjuster --input_path sparse/0 --output_path sparse/0 --BundleAdjustment.refine_principal_point 1";
    let tolerance = "--Mapper.ba_global_function_tolerance=0.000001";
    for (extraction, matcher, mapping, last) in [
        (
            "--SiftExtraction.use_gpu 1",
            "exhaustive_matcher --SiftMatching.use_gpu 1",
            tolerance,
            "image_undistorter --image_path photos --input_path sparse/0 --output_path out --output_type COLMAP",
        ),
        (
            "--SiftExtraction.use_gpu 1",
            "vocab_tree_matcher --SiftMatching.use_gpu 1 --VocabTreeMatching.vocab_tree_path tree.fbow",
            tolerance,
            adjust,
        ),
        (
            "--ImageReader.camera_params '' --SiftExtraction.estimate_affine_shape=true --SiftExtraction.domain_size_pooling=true",
            "sequential_matcher --SiftMatching.guided_matching=true",
            "",
            &format!(
                "{adjust}\nsamesight-colmap model_converter --input_path sparse/0 --output_path . --output_type TXT"
            ),
        ),
    ] {
        let dir = TestDir::with_fountain(3..6);
        assert!(dir.script("samesight-colmap -h").starts_with("COLMAP "));
        dir.script(&format!(
            "samesight-colmap feature_extractor --database_path a.db {common} {extraction}
             samesight-colmap {matcher} --database_path a.db
             mkdir sparse
             samesight-colmap mapper --database_path a.db --image_path photos --output_path sparse {mapping}
             samesight-colmap {last}"
        ));
        assert!(matches!(dir.model("sparse/0"), [3, (1000..)]), "{matcher}");
    }
}

const EXTRACT: &str = "samesight colmap feature_extractor --image_path photos --ImageReader.single_camera 1 \
                       --FeatureExtraction.max_image_size 768 --SiftExtraction.max_num_features 1500 --database_path";

#[test]
#[ignore = "needs SAMESIGHT_DATA, and pycolmap 4.2 in SAMESIGHT_PYTHON"]
fn pycolmap_reconstructs_the_fountain_from_a_mixed_run_in_each_direction() {
    let dir = TestDir::with_fountain(0..11);
    dir.python(
        "options = pycolmap.FeatureExtractionOptions(max_image_size=768)\noptions.sift.max_num_features = 1500\n\
         pycolmap.extract_features('theirs.db', 'photos', camera_mode='SINGLE', extraction_options=options)",
    );
    dir.script(&format!("samesight colmap exhaustive_matcher --database_path theirs.db\n{EXTRACT} ours.db"));
    dir.python("pycolmap.match_exhaustive('ours.db')");
    for name in ["theirs", "ours"] {
        dir.python(&format!("pycolmap.incremental_mapping('{name}.db', 'photos', '{name}')"));
        let model = dir.model(&format!("{name}/0"));
        assert!(matches!(model, [11, (1500..)]), "{name}: {model:?}");
    }
}

#[test]
#[ignore = "needs COLMAP 3.8, and pycolmap 4.2 in SAMESIGHT_PYTHON"]
fn our_photos_join_a_database_of_either_version_and_match_its_features() {
    let dir = TestDir::with_photos(4);
    (2..4).for_each(|view| dir.rename(&format!("photos/{view}.jpg"), &format!("later/{view}.jpg")));
    dir.python("pycolmap.extract_features('new.db', 'photos')");
    dir.script(
        "colmap feature_extractor --image_path photos --database_path old.db --SiftExtraction.use_gpu 0",
    );
    dir.script("mv later/* photos");
    for database in ["new.db", "old.db"] {
        let theirs = || dir.query(database, "SELECT * FROM descriptors WHERE image_id < 3");
        let before = theirs();
        dir.script(&format!(
            "{EXTRACT} {database}\nsamesight colmap exhaustive_matcher --database_path {database}"
        ));
        assert!(before == theirs(), "{database}");
        let across = "SELECT rows FROM two_view_geometries WHERE pair_id = 2 * 2147483647 + 3";
        assert!(dir.number(database, across) > 100, "{database}");
    }
    let frames = "database = pycolmap.Database.open('new.db')\n\
                  print([image.frame_id for image in database.read_all_images()], database.num_rigs())";
    assert_eq!(dir.python(frames), "[1, 2, 3, 4] 2");
}
