//! Every kind of feature, mixed halves and guided matching.

use rusqlite::types::Value::{Integer, Text};
use safetensors::Dtype;
use safetensors::tensor::TensorView;
use samesight::features::{Architecture, DescriptorKind, OrbKind, Pattern};
use samesight_io::npz::read_features;

use super::TestDir;

/// Untrained weights, as `f32` or cut to `bf16`.
pub fn weights(architecture: Architecture, dtype: Dtype) -> Vec<u8> {
    let tensors = architecture.random_tensors(0);
    let bytes = |values: &[f32]| {
        values.iter().flat_map(|value| value.to_le_bytes()[4 - dtype.bitsize() / 8..].to_vec()).collect()
    };
    let data: Vec<Vec<u8>> = tensors.iter().map(|tensor| bytes(&tensor.values)).collect();
    let views = tensors
        .iter()
        .zip(&data)
        .map(|(tensor, data)| (&tensor.name, TensorView::new(dtype, tensor.shape.clone(), data).unwrap()));
    safetensors::serialize(views, None).unwrap()
}

#[test]
fn every_kind_gives_the_same_rows_everywhere_and_only_sift_goes_in_colmaps_table() {
    let dir = TestDir::with_photos(3);
    let gpus = dir.gpus();
    dir.write("net.safetensors", weights(Architecture::TFeat, Dtype::F32));
    for (number, (options, table, columns)) in [
        ("--features orb --spread --max-ratio 0 --min-margin 12", "samesight_descriptors", 32),
        ("--features LATCH --guided", "samesight_descriptors", 64),
        ("--features latch --bits 256 --detector sift --layers 2", "samesight_descriptors", 32),
        ("--detector orb --threshold 10 --guided", "descriptors", 128),
        #[cfg(feature = "surf")]
        ("--features surf --extended --octaves 3 --guided", "samesight_descriptors", 128),
        ("--features learned --weights net.safetensors --threshold 0.1", "samesight_descriptors", 128),
    ]
    .into_iter()
    .enumerate()
    {
        let line = format!("match photos --max-features 500 {options}");
        let database = format!("{number}.db");
        assert!(
            dir.json(&format!("{line} -o {database}"))["verified_pairs"].as_u64() >= Some(2),
            "{options}"
        );
        let tables = "SELECT 'descriptors', cols FROM descriptors
                      UNION SELECT 'samesight_descriptors', cols FROM samesight_descriptors";
        assert_eq!(dir.query(&database, tables), [[Text(table.into()), Integer(columns)]]);
        for (index, gpu) in gpus.iter().enumerate() {
            dir.succeed(&format!("{line} -o {index}-{database} --device {gpu} --device-memory 16MiB"));
            dir.assert_same_rows(&database, &format!("{index}-{database}"));
        }
    }
}

#[test]
fn a_binary_job_resumes_and_is_redone_for_another_kind_with_both_names() {
    let dir = TestDir::with_photos(3);
    dir.succeed("match photos -o whole.db --features orb --guided");
    dir.succeed("match photos -o grown.db --features orb --guided --pairs sequential:1 --loop-closures 0");
    assert_eq!(dir.json("match photos -o grown.db --features orb --guided")["added_pairs"], 1);
    dir.assert_same_rows("whole.db", "grown.db");

    let own = Pattern::<OrbKind>::default().kind();
    dir.write("mine.txt", "1 2 3 4\n".repeat(256));
    for (options, other) in [
        ("--features sift", "RootSIFT"),
        ("--features latch", "LATCH-512"),
        ("--features orb --pattern mine.txt", "ORB-256"),
    ] {
        dir.write("other.db", dir.read("grown.db"));
        let said = dir.succeed(&format!("match photos -o other.db --guided {options}"));
        assert!(
            said.err.contains(&format!("{own} and is now {other}")) && said.out.contains("3 redone"),
            "{}",
            said.err
        );
    }
}

#[test]
fn a_loaded_pattern_makes_the_bits_and_is_recorded() {
    let dir = TestDir::with_photos(1);
    let reversed = |test: &[i8]| format!("{},{},{},{}\r\n", test[2], test[3], test[0], test[1]);
    dir.write(
        "reversed.csv",
        Pattern::<OrbKind>::default().coordinates().chunks(4).map(reversed).collect::<String>(),
    );
    dir.succeed("detect photos/0.jpg -o own.npz --features orb");
    dir.succeed("detect photos/0.jpg -o other.npz --features orb --pattern reversed.csv");
    let [own, other] = ["own.npz", "other.npz"].map(|name| read_features(dir.path(name)).unwrap());
    assert_eq!(own.keypoints(), other.keypoints());
    dir.fail("detect photos/0.jpg -o reversed.csv --features orb --pattern reversed.csv", 1, "is an input");
    let [own, other] = [own.descriptors(), other.descriptors()];
    assert!(own.kind() != other.kind() && other.kind().bytes() == 32);
    assert!(own.as_bytes().iter().zip(other.as_bytes()).all(|(a, b)| a & b == 0) && own.len() > 100);
    dir.fail(
        "detect photos/0.jpg -o a.npz --features latch --pattern reversed.csv",
        1,
        "reversed.csv, line 1",
    );
}

#[test]
fn guided_matching_keeps_the_inliers_and_adds_more_as_the_job_does() {
    let dir = TestDir::with_photos(2);
    for lens in ["", "--camera-model SIMPLE_RADIAL_FISHEYE --camera-params 288,160,120,0.3"] {
        let inliers = |options: &str| -> Vec<_> {
            let pair = dir.json(&format!("pair photos/0.jpg photos/1.jpg --features orb {lens} {options}"));
            pair["inliers"]
                .as_array()
                .unwrap()
                .iter()
                .map(|index| pair["matches"][index.as_u64().unwrap() as usize].clone())
                .collect()
        };
        let plain = inliers("");
        let guided = inliers("--guided");
        assert!(
            plain.iter().all(|ends| guided.contains(ends)) && 10 * guided.len() > 11 * plain.len(),
            "{} to {}",
            plain.len(),
            guided.len()
        );
        let job = dir.json(&format!("match photos -o {}.db --features orb --guided {lens}", lens.len()));
        assert_eq!(job["inliers"], guided.len());
    }
}

#[test]
fn long_learned_rows_match_and_bad_weights_are_named() {
    let dir = TestDir::with_photos(2);
    let whole = weights(Architecture::TwoStream, Dtype::BF16);
    dir.write("two.safetensors", &whole);
    let line = "pair photos/0.jpg photos/1.jpg --features learned --detector orb --max-features 300 --max-ratio 0.95";
    assert!(dir.json(&format!("{line} --weights two.safetensors"))["inliers"].as_array().unwrap().len() > 20);

    dir.write("cut.safetensors", &whole[..whole.len() / 2]);
    dir.write("whole.safetensors", weights(Architecture::TFeat, Dtype::I32));
    dir.fail(line, 2, "needs --weights");
    dir.fail(&format!("{line} --weights cut.safetensors"), 1, "cut.safetensors: it is damaged");
    dir.fail(&format!("{line} --weights photos/0.jpg"), 1, "not a safetensors file");
    dir.fail(&format!("{line} --weights whole.safetensors"), 1, "whole.safetensors: the tensor `fovea.");
}

#[test]
#[cfg(feature = "surf")]
fn an_archive_keeps_surfs_signs() {
    let dir = TestDir::with_photos(1);
    dir.succeed("detect photos/0.jpg -o a.npz --features surf");
    let features = read_features(dir.path("a.npz")).unwrap();
    assert_eq!(features.descriptors().kind().to_string(), "SURF-64");
    assert!([-1, 1].iter().all(|sign| features.laplacian_signs().unwrap().contains(sign)));
}
