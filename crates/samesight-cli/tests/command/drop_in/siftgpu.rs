//! SiftGPU's flags and files.

use std::f32::consts::TAU;

use samesight_io::npz::read_features;

use super::TestDir;
use crate::outcome;

#[test]
fn both_layouts_hold_our_features_in_siftgpus_conventions() {
    let dir = TestDir::with_photos(1);
    let flags = "siftgpu -m -fo -1 -s -v 0 -pack -maxd 3840 -i photos/0.jpg";
    let said = dir.succeed(&format!("{flags} -o a.key"));
    assert_eq!(said.out + &said.err, "");
    dir.succeed(&format!("{flags} -o a.bin -b -loweo"));
    dir.succeed("detect photos/0.jpg -o a.npz --normalisation plain --max-features 0");
    let ours = read_features(dir.path("a.npz")).unwrap();
    let text: Vec<f32> = dir.text("a.key").split_whitespace().map(|word| word.parse().unwrap()).collect();
    let bytes = dir.read("a.bin");
    let binary: Vec<f32> = bytes[8..].as_chunks().0.iter().map(|word| f32::from_le_bytes(*word)).collect();
    assert_eq!(text[..2], [ours.len() as f32, 128.0]);
    assert_eq!(bytes[..8], [ours.len() as u32, 128].map(u32::to_le_bytes).concat());
    assert!(text.len() == 2 + 132 * ours.len() && binary.len() == 132 * ours.len() && ours.len() > 100);
    let rows = text[2..].chunks(132).zip(binary.chunks(132));
    for ((text, binary), (point, descriptor)) in
        rows.zip(ours.keypoints().iter().zip(ours.descriptors().iter()))
    {
        let key = [point.y, point.x, point.size / 2.0, (TAU - point.angle.to_radians()) % TAU];
        assert_eq!(binary[..4], key);
        assert!((0..4).all(|at| (text[at] - [0.5, 0.5, 0.0, 0.0][at] - key[at]).abs() < 0.006));
        assert!((0..128).all(|at| [text[4 + at], 512.0 * binary[4 + at]] == [f32::from(descriptor[at]); 2]));
    }
}

#[test]
fn a_list_is_worked_through_and_glsl_means_wgpu() {
    let dir = TestDir::with_photos(2);
    dir.write("photos/list.txt", "# mine\r\n0.jpg\r\n\r\n1.jpg\r\n");
    dir.succeed("siftgpu -il photos/list.txt -tc 70 -sd");
    assert!(dir.text("photos/1.sift").starts_with("70 0\n"));
    if dir.gpus().iter().any(|id| id.starts_with("wgpu")) {
        let mut command = dir.command("siftgpu -glsl -tc 70 -sd -i photos/1.jpg -o a.key");
        assert!(outcome(command.env_remove("SAMESIGHT_DEVICE")).err.contains("using wgpu"));
        assert_eq!(dir.read("a.key"), dir.read("photos/1.sift"));
    }
    dir.write("photos/0.jpg", "cut");
    dir.fail("siftgpu -il photos/list.txt -tc 50", 1, "0.jpg");
    assert!(dir.text("photos/1.sift").starts_with("50 128\n"));
}

#[test]
fn a_flag_that_we_lack_is_refused_by_name() {
    let dir = TestDir::with_photos(1);
    for (flags, message) in [
        ("-unn", "-unn is not supported"),
        ("-dw 4", "-dw other than 3"),
        ("-fo x", "`x` is no value for -fo"),
        ("photos/1.jpg -o a.key", "-o is for one image"),
    ] {
        dir.fail(&format!("siftgpu -i photos/0.jpg {flags}"), 2, message);
    }
    dir.fail("siftgpu -i photos/0.jpg -o photos/0.jpg", 1, "is an input");
}
