//! `detect` and `pair`.

use samesight::image::Image;
use samesight_io::photo::{read_grey, write_png};

use super::TestDir;

/// The rows of an archive's first array, which is stored plain.
pub fn keypoints(dir: &TestDir, line: &str) -> Vec<[f32; 5]> {
    let count = dir.json(&format!("detect {line} -o found.npz"))["features"].as_u64().unwrap() as usize;
    let bytes = dir.read("found.npz");
    let array = &bytes[bytes.windows(6).position(|window| window == b"\x93NUMPY").unwrap()..];
    let values = &array[10 + usize::from(u16::from_le_bytes([array[8], array[9]]))..][..20 * count];
    let values: Vec<f32> = values.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect();
    values.as_chunks().0.into()
}

#[test]
fn detect_keeps_exactly_the_limit_inside_the_mask_on_every_device() {
    let dir = TestDir::with_photos(1);
    write_png(dir.path("mask.png"), Image::from_fn(320, 240, |x, _| u8::from(x >= 160)).view()).unwrap();
    let line = "photos/0.jpg --mask mask.png --max-features 150";
    let found = keypoints(&dir, line);
    assert!(found.len() == 150 && found.iter().all(|keypoint| keypoint[0] >= 159.5));
    for gpu in dir.gpus() {
        dir.succeed(&format!("detect {line} -o gpu.npz --device {gpu}"));
        assert!(dir.read("gpu.npz") == dir.read("found.npz"), "{gpu}");
    }
}

#[test]
fn a_reduction_is_reported_and_keypoints_stay_in_the_original_pixels() {
    let dir = TestDir::with_photos(0);
    let blob = |x: usize, y: usize| {
        250.0 * (-((x as f64 - 421.3).powi(2) + (y as f64 - 150.6).powi(2)) / 450.0).exp()
    };
    write_png(dir.path("blob.png"), Image::from_fn(600, 301, |x, y| blob(x, y) as u8).view()).unwrap();
    for size in [0, 217] {
        let [x, y, size, ..] = keypoints(&dir, &format!("blob.png --max-size {size}"))[0];
        assert!(
            (x - 421.3).abs() < 0.3 && (y - 150.6).abs() < 0.3 && (size - 26.7).abs() < 1.0,
            "{x} {y} {size}"
        );
    }
    assert!(dir.succeed("detect blob.png -o a.npz --max-size 217").err.contains("reduced to 217x109"));
}

#[test]
fn bad_files_are_named_and_no_input_is_overwritten() {
    let dir = TestDir::with_photos(2);
    let photo = dir.read("photos/0.jpg");
    write_png(dir.path("mask.png"), Image::from_fn(3, 2, |_, _| 1u8).view()).unwrap();
    dir.fail("detect absent.jpg -o a.npz", 1, "cannot read absent.jpg");
    dir.fail(
        "detect photos/0.jpg -o a.npz --mask mask.png",
        1,
        "mask.png: the mask is 3x2, but the image is 320x240",
    );
    dir.fail("detect photos/0.jpg -o ./photos/0.jpg", 1, "is an input");
    dir.fail("pair photos/0.jpg photos/1.jpg --draw photos/0.jpg", 1, "is an input");
    assert!(dir.read("photos/0.jpg") == photo && !dir.path("a.npz").exists());
}

#[test]
fn pair_fits_a_known_homography_in_the_order_given_and_draws_it() {
    let dir = TestDir::with_photos(1);
    let photo = read_grey(dir.path("photos/0.jpg")).unwrap().image;
    let turned = Image::from_fn(240, 320, |x, y| photo.pixels()[(239 - x) * 320 + y]);
    write_png(dir.path("turned.png"), turned.view()).unwrap();
    for (line, from, to) in [
        ("pair photos/0.jpg turned.png --draw both.png", [100.0, 30.0], [209.0, 100.0]),
        ("pair turned.png photos/0.jpg", [209.0, 100.0], [100.0, 30.0]),
    ] {
        let pair = dir.json(line);
        assert_eq!(pair["model"], "planar or panoramic");
        let rows: [[f64; 3]; 3] = serde_json::from_value(pair["homography"].clone()).unwrap();
        let [x, y, w] = rows.map(|[a, b, c]| a * from[0] + b * from[1] + c);
        assert!((x / w - to[0]).hypot(y / w - to[1]) < 0.05, "{line}: {} {}", x / w, y / w);
    }
    assert_eq!(read_grey(dir.path("both.png")).unwrap().image.width(), 560);
    write_png(dir.path("blank.png"), Image::from_fn(1, 1, |_, _| 0u8).view()).unwrap();
    assert!(dir.succeed("pair photos/0.jpg blank.png --draw both.png").out.contains("Model:    none, as"));
}
