//! openMVG's steps and files, without openMVG.

use safetensors::Dtype;
use samesight::features::Architecture;
use samesight_io::npz::read_features;
use samesight_io::openmvg::{Matches, read_matches};
use serde_json::{Value, json};

use super::TestDir;
use crate::kinds::weights;
use crate::outcome;

const FEATURES: &str = "openmvg ComputeFeatures -i sfm_data.json";
const MATCHES: &str = "openmvg ComputeMatches -i sfm_data.json";
const FILTER: &str = "openmvg GeometricFilter -i sfm_data.json";

pub fn list(dir: &TestDir, names: &[&str]) {
    let entry =
        |key: usize, data: Value| json!({"key": key, "value": {"ptr_wrapper": {"id": key, "data": data}}});
    let view = |(id, name)| {
        let sizes = json!({"local_path": "", "filename": name, "width": 320, "height": 240, "id_view": id, "id_intrinsic": 0});
        entry(id, sizes)
    };
    let lens = json!({"focal_length": 288.0, "principal_point": [159.5, 119.5], "disto_k3": [0.0, 0.0, 0.0]});
    let views: Vec<_> = names.iter().enumerate().map(view).collect();
    dir.write(
        "sfm_data.json",
        json!({"root_path": "photos", "views": views, "intrinsics": [entry(0, lens)]}).to_string(),
    );
}

fn listed() -> TestDir {
    let dir = TestDir::with_photos(3);
    list(&dir, &["0.jpg", "1.jpg", "2.jpg"]);
    dir
}

fn matches(dir: &TestDir, name: &str) -> Matches {
    read_matches(dir.path(name)).unwrap()
}

fn regions(dir: &TestDir, folder: &str) -> Value {
    let describer: Value =
        serde_json::from_slice(&dir.read(&format!("{folder}/image_describer.json"))).unwrap();
    describer["regions_type"]["polymorphic_name"].clone()
}

#[test]
fn sift_is_stored_with_openmvgs_scale_angle_and_order_of_bins() {
    let dir = listed();
    dir.succeed(&format!("{FEATURES} -o m -m SIFT -p HIGH -n 4"));
    dir.succeed("detect photos/1.jpg -o a.npz --first-octave 0 --threshold 0.01 --max-orientations 4 --max-features 0");
    let ours = read_features(dir.path("a.npz")).unwrap();
    let feat = dir.text("m/1.feat");
    let desc = dir.read("m/1.desc");
    assert_eq!(desc[..8], (ours.len() as u64).to_le_bytes());
    assert!(feat.lines().count() == ours.len() && desc.len() == 8 + 128 * ours.len() && ours.len() > 100);
    for (line, point) in feat.lines().zip(ours.keypoints()) {
        let numbers: Vec<f32> = line.split(' ').map(|word| word.parse().unwrap()).collect();
        assert_eq!(numbers, [point.x, point.y, point.size / 2.0, point.angle.to_radians()]);
    }
    for (stored, cell) in desc[8..].chunks(8).zip(ours.descriptors().as_bytes().chunks(8)) {
        assert_eq!(stored, [0, 7, 6, 5, 4, 3, 2, 1].map(|bin| cell[bin]));
    }
    assert_eq!(regions(&dir, "m"), "SIFT_Regions");

    assert!(dir.succeed(&format!("{FEATURES} -o m -m ORB")).err.contains("overrides -m"));
    assert_eq!(dir.read("m/1.desc"), desc);
    dir.succeed(&format!("{FEATURES} -o m -m ORB -f 1"));
    assert_eq!(regions(&dir, "m"), "AKAZE_Binary_Regions");
}

#[test]
fn the_four_steps_equal_the_combined_form_in_text_and_binary_on_every_device() {
    let dir = listed();
    dir.succeed(&format!("{FEATURES} -o new -p ULTRA"));
    dir.succeed("openmvg PairGenerator -i sfm_data.json -o new/pairs.bin -m CONTIGUOUS -c 1");
    assert_eq!(dir.text("new/pairs.bin"), "0 1\n1 2\n");
    dir.write("typed.txt", "\u{feff}# by hand\r\n\r\n1\t0 2 # both\r\n");
    dir.succeed(&format!("{MATCHES} -p new/pairs.bin -o new/putative.bin -n FASTCASCADEHASHINGL2"));
    dir.succeed(&format!("{MATCHES} --pair_list=typed.txt -onew/putative.txt"));
    let putative = matches(&dir, "new/putative.bin");
    assert_eq!(putative, matches(&dir, "new/putative.txt"));
    let count: usize = putative.values().map(Vec::len).sum();
    assert_eq!(dir.read("new/putative.bin").len(), 9 + 2 * 16 + 8 * count);
    for model in ["f", "e", "h"] {
        dir.succeed(&format!("{FILTER} -m new/putative.txt -g {model} -o new/{model}.bin -s new/kept.txt"));
        let kept = matches(&dir, &format!("new/{model}.bin"));
        let is_subset = |(pair, kept): (_, &Vec<_>)| {
            kept.len() > 50 && kept.iter().all(|ends| putative[pair].contains(ends))
        };
        assert!(kept.iter().all(is_subset) && dir.text("new/kept.txt") == "0 1\n1 2\n", "{model}");
    }
    dir.succeed(&format!("{FILTER} -m new/putative.bin -g e -r 1 -o new/guided.bin"));
    assert!(matches(&dir, "new/guided.bin")[&[0, 1]].len() > matches(&dir, "new/e.bin")[&[0, 1]].len());
    for (index, device) in dir.gpus().into_iter().chain(["cpu".into()]).enumerate() {
        dir.succeed(&format!("{FEATURES} -o {index} -p ULTRA --device {device}"));
        dir.succeed(&format!("{MATCHES} -o {index} -g e -v 1 -m 1 --device {device}"));
        assert_eq!(dir.read(&format!("{index}/matches.e.bin")), dir.read("new/guided.bin"), "{device}");
    }
}

#[test]
fn the_forks_names_land_in_regions_that_hold_them() {
    let dir = listed();
    dir.write("small.safetensors", weights(Architecture::TFeat, Dtype::F32));
    dir.write("wide.safetensors", weights(Architecture::Siamese, Dtype::F32));
    for (method, expected, matcher) in [
        ("LATCH_UNSIGNED", "AKAZE_Binary_Regions", "GPU_LATCH"),
        ("LATCH_BINARY", "AKAZE_Binary_Regions", "GPU_LATCH"),
        ("ORB", "AKAZE_Binary_Regions", "GPUBRUTEFORCEHAMMING"),
        ("PNNET --weights small.safetensors", "SIFT_Regions", "GPUBRUTEFORCEL2"),
        ("DEEP_SIAM_DESC_YOSEMITE", "DEEP_Float_256_Regions", "GPUBRUTEFORCEL2"),
    ] {
        let mut command = dir.command(&format!("{FEATURES} -o m -f 1 -m {method}"));
        let said = outcome(command.env("SAMESIGHT_WEIGHTS", "wide.safetensors")).err;
        assert_eq!(said.contains("SIFT keypoints"), matcher.ends_with("L2"), "{said}");
        assert_eq!(regions(&dir, "m"), expected);
        dir.succeed(&format!("{MATCHES} -o m -n {matcher} -r 0.9 -v 1"));
        assert!(matches(&dir, "m/matches.f.bin")[&[0, 1]].len() > 20, "{method}");
    }
    dir.fail(&format!("{MATCHES} -o m -n GPU_LATCH"), 1, "use -n BRUTEFORCEL2");
    dir.succeed(&format!("{FEATURES} -o m -f 1 -m LATCH_BINARY"));
    dir.fail(&format!("{MATCHES} -o m -n GPUBRUTEFORCEL2"), 1, "use -n GPU_LATCH");
}

#[test]
fn bad_input_is_named() {
    let dir = listed();
    dir.fail(&format!("{FEATURES} -o m -m AKAZE_FLOAT"), 2, "AKAZE_FLOAT is not supported");
    dir.fail(&format!("{FEATURES} -o m -m PNNET"), 2, "SAMESIGHT_WEIGHTS");
    dir.write("photos/2.jpg", "cut");
    assert!(dir.succeed(&format!("{FEATURES} -o m")).err.contains("2.jpg"));
    assert_eq!(dir.read("m/2.desc"), [0; 8]);
    dir.write("pairs.txt", "0 1\n1 7\n");
    dir.fail(&format!("{MATCHES} -o m/a.bin -p pairs.txt"), 1, "pairs.txt, line 2");
    dir.write("pairs.txt", "a.jpg b.jpg\n");
    dir.fail(&format!("{MATCHES} -o m/a.bin -p pairs.txt"), 1, "a pair is two view ids");
    dir.write("m/far.txt", "0 1\n1\n0 999999\n");
    dir.fail(&format!("{FILTER} -m m/far.txt -o m/f.bin"), 1, "far.txt");
    dir.fail(&format!("{FILTER} -m m/far.txt -o m/f.bin -g a"), 2, "give f, e or h");
    dir.write("m/1.desc", &dir.read("m/1.desc")[..200]);
    dir.fail(&format!("{MATCHES} -o m/a.bin"), 1, "1.desc");
    list(&dir, &["a/x.jpg", "b/x.png"]);
    dir.fail(&format!("{FEATURES} -o m"), 1, "a/x.jpg and b/x.png");
}

#[test]
#[cfg(unix)]
fn a_link_with_openmvgs_name_is_that_step() {
    let dir = listed();
    let mut command = std::process::Command::new(dir.link("bin/openMVG_main_PairGenerator"));
    let ran = outcome(command.args(["-i", "sfm_data.json", "-o", "pairs.bin"]).current_dir(dir.path("")));
    assert_eq!((ran.code, &*dir.text("pairs.bin")), (0, "0 1\n0 2\n1 2\n"));
}

#[test]
fn features_that_are_cut_short_or_older_than_their_photo_are_made_again() {
    let dir = listed();
    let line = format!("{FEATURES} -o m");
    dir.succeed(&line);
    let whole = dir.read("m/2.desc");
    dir.write("m/2.desc", &whole[..1000]);
    dir.write("photos/1.jpg", dir.read("photos/0.jpg"));
    let earlier = std::time::SystemTime::UNIX_EPOCH;
    std::fs::File::options().write(true).open(dir.path("m/1.desc")).unwrap().set_modified(earlier).unwrap();
    dir.succeed(&line);
    assert!(dir.read("m/2.desc") == whole && dir.read("m/1.desc") == dir.read("m/0.desc"));

    std::fs::remove_file(dir.path("m/0.feat")).unwrap();
    dir.succeed(&line);
    std::fs::remove_file(dir.path("m/0.feat")).unwrap();
    dir.write("m/0.desc", "my own notes");
    dir.fail(&line, 1, "0.desc: another program");
}
