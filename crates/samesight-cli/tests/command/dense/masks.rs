//! Masks and `--fill`.

use super::resuming::files;
use super::*;

const SMALL: &str = "--max-size 160 --layers 16";

fn is_hidden(pixel: usize) -> bool {
    (61..123).contains(&(pixel % WIDTH)) && (31..95).contains(&(pixel / WIDTH))
}

#[test]
fn what_a_mask_hides_has_no_depth_and_changes_none() {
    let dir = TestDir::with_posed_views();
    let mask = Image::from_fn(WIDTH, HEIGHT, |x, y| if is_hidden(y * WIDTH + x) { 0_u8 } else { 255 });
    std::fs::create_dir(dir.path("masks")).unwrap();
    write_png(dir.path("masks/2.png.png"), mask.view()).unwrap();
    let line = format!("depth views {SMALL} --distortion 0.02,0,0,0 --masks masks");
    assert!(dir.succeed(&format!("{line} -o plain")).err.contains("1.png has no mask"));
    let plain = dir.pfm("plain/depth/2.pfm");
    assert!((0..plain.len()).all(|pixel| !is_hidden(pixel) || plain[pixel] == 0.0));
    let share = share_within(&plain, &ROOM.render(&PATH[2]).depth, 0.05);
    assert!(share > 0.3, "{share}");
    let record: serde_json::Value = serde_json::from_slice(&dir.read("plain/maps.json")).unwrap();
    assert_eq!(record["maps"][2]["masks"][0]["relative"], "../masks/2.png.png");

    let mut other = picture(&PATH[2]);
    for (index, pixel) in other.pixels_mut().iter_mut().enumerate().filter(|&(index, _)| is_hidden(index)) {
        *pixel = [(index * 37 % 256) as u8; 3];
    }
    write_png(dir.path("views/2.png"), other.view()).unwrap();
    dir.succeed(&format!("{line} -o filled --fill"));
    let [before, after] = ["plain", "filled"].map(|folder| files(&dir.path(folder)));
    for name in ["cloud.ply", "cloud.ply.vis", "confidence/1.png", "confidence/2.png"] {
        assert!(before[std::path::Path::new(name)] == after[std::path::Path::new(name)], "{name}");
    }
    let filled = dir.pfm("filled/depth/2.pfm");
    for (pixel, (&plain, &filled)) in plain.iter().zip(&filled).enumerate() {
        // The undistorted view leaves out a rim of the image.
        let is_inner =
            (4..WIDTH - 4).contains(&(pixel % WIDTH)) && (4..HEIGHT - 4).contains(&(pixel / WIDTH));
        assert!(plain == 0.0 || filled == plain, "{pixel}");
        assert!(!is_inner || (filled == 0.0) == is_hidden(pixel), "{pixel}");
    }

    write_png(dir.path("masks/2.png.png"), Image::from_fn(9, 9, |_, _| 255_u8).view()).unwrap();
    dir.fail(&format!("{line} --reference 2 -o none.pfm"), 1, "it is 9x9, but the photo is 200x150");
    dir.fail("depth views --masks absent -o plain", 1, "absent");
}
