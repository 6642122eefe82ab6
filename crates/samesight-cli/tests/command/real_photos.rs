//! Real photos with ground truth, from the folder that `SAMESIGHT_DATA` names. `CONTRIBUTING.md` has its layout.

use std::path::{Path, PathBuf};
use std::process::Command;

use rusqlite::types::Value::{Blob, Integer};
use samesight_io::cameras::read_cameras;

use super::{TestDir, outcome, quoted};

pub fn data(name: &str) -> PathBuf {
    Path::new(&std::env::var_os("SAMESIGHT_DATA").expect("set SAMESIGHT_DATA"))
        .join(name)
        .canonicalize()
        .unwrap()
}

#[test]
#[ignore = "needs SAMESIGHT_DATA"]
fn matches_follow_the_true_homographies_without_bias() {
    let dir = TestDir::with_photos(0);
    // The least right matches of SIFT, and those of OpenCV 5.1's ORB under the same tests.
    let sequences =
        [("graf", [300, 134]), ("boat", [900, 847]), ("bikes", [400, 1596]), ("leuven", [700, 1458])];
    let kinds = [("--threshold 0.04", 0), ("--features orb", 1), ("--features latch", 1)];
    for (sequence, least, kind) in sequences
        .into_iter()
        .flat_map(|(sequence, least)| kinds.map(|(kind, bar)| (sequence, least[bar], kind)))
    {
        let [first, third] =
            ["img1.png", "img3.png"].map(|name| quoted(&data(&format!("oxford/{sequence}/{name}"))));
        let pair = dir.json(&format!("pair {first} {third} --max-features 4000 {kind}"));
        let text = std::fs::read_to_string(data(&format!("oxford/{sequence}/H1to3p"))).unwrap();
        let h: Vec<f64> = text.split_whitespace().map(|number| number.parse().unwrap()).collect();
        let is_right = |&&[x, y, u, v]: &&[f64; 4]| {
            let [a, b, w] = [0, 3, 6].map(|row| h[row] * x + h[row + 1] * y + h[row + 2]);
            (a / w - u).hypot(b / w - v) < 3.0
        };
        let matches: Vec<[f64; 4]> = serde_json::from_value(pair["matches"].clone()).unwrap();
        let right = matches.iter().filter(is_right).count();
        assert!(
            right >= least && 3 * right >= 2 * matches.len(),
            "{sequence} {kind}: {right} of {}",
            matches.len()
        );
    }
}

#[test]
#[ignore = "needs SAMESIGHT_DATA"]
fn a_six_megapixel_photo_gives_the_same_bits_and_its_focal_prior_everywhere() {
    let dir = TestDir::with_photos(0);
    dir.write("photos/a.jpg", std::fs::read(data("photos/sceaux/100_7100.JPG")).unwrap());
    assert_eq!(dir.json("match photos -o cpu.db")["features"], 8192);
    let [Blob(parameters), Integer(1)] =
        &dir.query("cpu.db", "SELECT params, prior_focal_length FROM cameras")[0][..]
    else {
        panic!("there is no prior");
    };
    // The set's own calibration is 2906 pixels.
    assert!((f64::from_le_bytes(parameters.as_chunks().0[0]) / 2906.0 - 1.0).abs() < 0.03);
    for (index, gpu) in dir.gpus().iter().enumerate() {
        dir.succeed(&format!("match photos -o {index}.db --device {gpu}"));
        dir.assert_same_rows("cpu.db", &format!("{index}.db"));
    }
}

#[test]
#[ignore = "needs SAMESIGHT_DATA and COLMAP"]
fn colmap_reconstructs_every_view() {
    ["sift", "orb", "latch"].into_iter().for_each(assert_reconstructs);
}

fn assert_reconstructs(kind: &str) {
    let dir = TestDir::with_photos(0);
    for name in (2..8).map(|view| format!("{view:04}.jpg")) {
        dir.write(
            &format!("photos/{name}"),
            std::fs::read(data("multiview/fountain-P11").join(&name)).unwrap(),
        );
    }
    dir.succeed(&format!("match photos -o project.db --single-camera --max-features 2000 --features {kind}"));
    let script = "mkdir sparse
                  colmap mapper --database_path project.db --image_path photos --output_path sparse
                  colmap model_converter --input_path sparse/0 --output_path sparse --output_type TXT";
    let mapped = outcome(Command::new("sh").args(["-ec", script]).current_dir(dir.path("")));
    assert_eq!(mapped.code, 0, "{}", mapped.err);
    let model = String::from_utf8(dir.read("sparse/images.txt")).unwrap();
    assert_eq!(model.matches(".jpg").count(), 6, "{kind}");
    assert!(String::from_utf8(dir.read("sparse/points3D.txt")).unwrap().lines().count() > 500);
}

#[test]
#[ignore = "needs SAMESIGHT_DATA and COLMAP"]
fn real_rgbd_views_are_registered_into_a_model_that_colmap_reads() {
    // The second set's own poses are good to about 2 degrees.
    for (set, most_metres, most_degrees) in [("hololens_lounge", 0.023, 0.42), ("tum_fr1_rpy", 0.04, 3.5)] {
        let dir = TestDir::with_photos(0);
        let folder = data(&format!("rgbd/{set}"));
        dir.succeed(&format!("register {} -o out", quoted(&folder)));
        let [found, truth] = [dir.path("out"), folder].map(|folder| {
            read_cameras(folder.join("cameras.txt"))
                .unwrap()
                .posed_views()
                .map(|(.., pose)| pose)
                .collect::<Vec<_>>()
        });
        assert_eq!(found.len(), truth.len(), "{set}");
        let relative =
            |poses: &[samesight::geometry::Pose], a: usize, b: usize| poses[a] * poses[b].inverse();
        let pairs = (0..found.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
        let errors: Vec<_> =
            pairs.map(|(a, b)| relative(&found, a, b).inverse() * relative(&truth, a, b)).collect();
        let good = [
            errors.iter().filter(|error| error.distance() < most_metres).count(),
            errors.iter().filter(|error| error.angle().to_degrees() < most_degrees).count(),
        ];
        assert!(good.iter().all(|good| 2 * good > errors.len()), "{set}: {good:?} of {}", errors.len());
        let analysed =
            outcome(Command::new("colmap").args(["model_analyzer", "--path"]).arg(dir.path("out/sparse")));
        assert!(
            (analysed.out + &analysed.err).contains(&format!("Registered images: {}", found.len())),
            "{set}"
        );
    }
}
