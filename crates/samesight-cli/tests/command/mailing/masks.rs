//! No report shows what a mask hides, or a photo that the run did not see.

use exif::{Tag, Value as TagValue};
use samesight::geometry::Observation;
use samesight::image::Image;
use samesight::{Device, DeviceChoice};
use samesight_io::colmap::read_model;
use samesight_io::photo::{read_grey, read_image, write_image, write_png};
use samesight_jobs::{JobOptions, draw_pair, match_pair};

use super::{Page, TestDir, unpacked};

const MATCH: &str = "match photos -o a.db --max-features 100";
const EXTRACT: &str = "colmap feature_extractor --image_path photos --database_path a.db \
                       --SiftExtraction.max_num_features 100";
/// Most masks here hide the columns before this one.
const EDGE: usize = 128;

fn write_mask(dir: &TestDir, name: &str, is_hidden: impl Fn(usize, usize) -> bool) {
    let mask = Image::from_fn(320, 240, |x, y| if is_hidden(x, y) { 0_u8 } else { 255 });
    dir.write(name, "");
    write_png(dir.path(name), mask.view()).unwrap();
}

/// With `masks/mask.png`, which hides the left of all three.
fn masked_photos() -> TestDir {
    let dir = TestDir::with_photos(3);
    write_mask(&dir, "masks/mask.png", |x, _| x < EDGE);
    dir
}

fn decoded(dir: &TestDir, jpeg: &[u8]) -> Image {
    dir.write("thumbnail.jpg", jpeg);
    read_grey(dir.path("thumbnail.jpg")).unwrap().image
}

/// Whether all is black in this region.
fn is_black(image: &Image, is_inside: impl Fn(usize, usize) -> bool) -> bool {
    let mut pixels = image.pixels().iter().enumerate();
    pixels.all(|(index, &level)| level < 4 || !is_inside(index % image.width(), index / image.width()))
}

/// For each photo: `m` if its left is black, `w` if it is whole, and `-` if it has no picture and the page says why.
fn looks(dir: &TestDir, page: &Page) -> String {
    let look = |(photo, jpeg): (&serde_json::Value, Option<Vec<u8>>)| {
        assert_eq!(photo["withheld"].is_string(), jpeg.is_none());
        let Some(jpeg) = jpeg else { return '-' };
        let image = decoded(dir, &jpeg);
        assert!(!is_black(&image, |x, _| x >= EDGE));
        if is_black(&image, |x, _| x < EDGE) { 'm' } else { 'w' }
    };
    page.photos().iter().zip(page.thumbnails()).map(look).collect()
}

#[track_caller]
fn reported(dir: &TestDir) -> String {
    looks(dir, &Page::of_database(dir, ""))
}

#[test]
fn no_hidden_pixel_changes_a_byte_of_a_reduced_thumbnail() {
    let is_hidden = |x: usize, y: usize| x < 333 || y.is_multiple_of(37);
    let thumbnails = [[255, 0, 255], [0, 255, 0]].map(|secret| {
        let dir = TestDir::with_photos(0);
        let scene = |x: usize, y: usize| [x as u8, y as u8, (x * y) as u8];
        let photo = Image::from_fn(900, 90, |x, y| if is_hidden(x, y) { secret } else { scene(x, y) });
        let mask = Image::from_fn(900, 90, |x, y| if is_hidden(x, y) { 0_u8 } else { 255 });
        write_png(dir.path("photos/a.png"), photo.view()).unwrap();
        write_png(dir.path("mask.png"), mask.view()).unwrap();
        dir.succeed(&format!("{MATCH} --pairs none --camera-mask mask.png --report"));
        let jpeg = Page::read(&dir, "a.html").thumbnails().remove(0).unwrap();
        assert_eq!(decoded(&dir, &jpeg).width(), 640);
        jpeg
    });
    assert!(thumbnails[0] == thumbnails[1]);
}

#[test]
fn masks_are_joined_and_turned_with_their_photo_whose_tags_stay_behind() {
    let dir = masked_photos();
    dir.tag("photos/0.jpg", &[(Tag::Orientation, TagValue::Short(vec![6]))]);
    write_mask(&dir, "stamp.png", |_, y| y >= 208);
    dir.succeed(&format!("{MATCH} --masks masks --camera-mask stamp.png"));
    let jpeg = Page::of_database(&dir, "").thumbnails().remove(0).unwrap();
    assert!(!jpeg.windows(6).any(|bytes| bytes == b"Exif\0\0"));
    // Turned clockwise, the left comes to the top and the bottom to the left.
    let image = decoded(&dir, &jpeg);
    assert!(image.width() == 240 && is_black(&image, |x, y| y < EDGE || x < 32));
    assert!(!is_black(&image, |x, y| y >= EDGE && x >= 32));
}

#[test]
fn a_photo_has_no_picture_if_it_or_its_mask_has_changed_or_gone() {
    let dir = TestDir::with_photos(4);
    for view in 0..4 {
        write_mask(&dir, &format!("masks/{view}.jpg.png"), |x, _| x < EDGE);
    }
    dir.succeed(&format!("{MATCH} --masks masks"));
    assert_eq!(reported(&dir), "mmmm");
    std::fs::remove_file(dir.path("masks/0.jpg.png")).unwrap();
    write_mask(&dir, "masks/1.jpg.png", |_, _| false);
    dir.write("photos/2.jpg", dir.read("photos/3.jpg"));
    assert_eq!(reported(&dir), "---m");
    std::fs::rename(dir.path("masks"), dir.path("away")).unwrap();
    assert_eq!(reported(&dir), "----");
    assert!(dir.succeed("report a.db").err.contains("0.jpg: its mask cannot be found"));
}

#[test]
fn a_replaced_photo_is_not_shown_without_masks_either() {
    let dir = TestDir::with_photos(3);
    dir.succeed(MATCH);
    let mut photo = read_image(dir.path("photos/1.jpg")).unwrap();
    photo.as_bytes_mut().reverse();
    write_image(dir.path("photos/1.jpg"), &photo).unwrap();
    assert_eq!(reported(&dir), "w-w");
}

#[test]
fn a_log_that_names_no_masks_gives_no_picture_of_a_masked_photo_until_a_run_names_them() {
    let dir = masked_photos();
    let line = format!("{MATCH} --masks masks");
    dir.succeed(&line);
    // As the first release wrote it.
    dir.query("a.db", "UPDATE samesight_log SET entry = json_remove(entry, '$.masks')");
    assert_eq!(reported(&dir), "---");
    assert_eq!(dir.json(&line)["redone_photos"], 0);
    assert_eq!(reported(&dir), "mmm");
}

#[test]
fn masks_that_moved_with_their_photos_are_found() {
    let dir = masked_photos();
    dir.succeed(&format!("{MATCH} --masks masks"));
    std::fs::create_dir(dir.path("moved")).unwrap();
    for folder in ["photos", "masks"] {
        std::fs::rename(dir.path(folder), dir.path("moved").join(folder)).unwrap();
    }
    assert_eq!(looks(&dir, &Page::of_database(&dir, "--photos moved/photos")), "mmm");
}

#[test]
fn merged_shards_keep_their_masks_wherever_each_had_them() {
    let dir = masked_photos();
    dir.write("elsewhere/mask.png", dir.read("masks/mask.png"));
    for (shard, masks) in [(1, "elsewhere"), (2, "masks")] {
        dir.succeed(&format!(
            "match photos -o {shard}.db --max-features 100 --shard {shard}/2 --masks {masks}"
        ));
    }
    dir.succeed("merge 1.db 2.db -o a.db");
    std::fs::remove_dir_all(dir.path("elsewhere")).unwrap();
    assert_eq!(reported(&dir), "mmm");
}

#[test]
fn the_drop_ins_masks_hide_the_photos_that_they_were_named_for() {
    let dir = masked_photos();
    dir.write("first.txt", "0.jpg\n1.jpg\n");
    dir.write("second.txt", "2.jpg\n");
    dir.succeed(&format!("{EXTRACT} --image_list_path first.txt"));
    dir.succeed(&format!(
        "{EXTRACT} --image_list_path second.txt --ImageReader.camera_mask_path masks/mask.png"
    ));
    dir.succeed("colmap exhaustive_matcher --database_path a.db");
    assert_eq!(reported(&dir), "wwm");
    // It extracts nothing again, but the user has now said what to hide.
    dir.succeed(&format!("{EXTRACT} --ImageReader.mask_path masks"));
    assert_eq!(reported(&dir), "mmm");
}

#[test]
fn a_point_that_a_hidden_pixel_tints_is_grey_and_a_changed_mask_renews_the_page() {
    let dir = TestDir::with_photos(4);
    let line = "reconstruct photos -o out --max-features 600 --camera-mask mask.png";
    let is_hidden = |column: usize| column.is_multiple_of(8);
    write_mask(&dir, "mask.png", |x, _| is_hidden(x));
    dir.succeed(line);
    let page = Page::read(&dir, "out/report.html");
    let model = read_model(dir.path("out/sparse/0")).unwrap();
    let is_tinted = |seen: &Observation| {
        let [x, _] = model.views()[&seen.view].keypoints[seen.keypoint as usize];
        is_hidden(x.floor() as usize) || is_hidden(x.ceil() as usize)
    };
    let points = model.points().values();
    let expected: Vec<_> =
        points.map(|point| if point.track.iter().any(is_tinted) { [128; 3] } else { point.colour }).collect();
    assert!(expected.contains(&[128; 3]) && expected.iter().any(|&colour| colour != [128; 3]));
    assert!(unpacked(page.data["mapping"]["models"][0]["colours"].as_str().unwrap()) == expected.concat());

    // No feature lies on the border, so the models still hold.
    write_mask(&dir, "mask.png", |x, y| is_hidden(x) || y == 0);
    dir.succeed(line);
    let renewed = Page::read(&dir, "out/report.html").thumbnails();
    assert!(renewed.iter().zip(page.thumbnails()).all(|(new, old)| new.is_some() && *new != old));
}

#[test]
fn a_pair_with_masks_has_no_feature_and_no_pixel_under_them() {
    let dir = masked_photos();
    let mut options = JobOptions::default();
    options.masks = Some(dir.path("masks"));
    let paths = ["photos/0.jpg", "photos/1.jpg"].map(|name| dir.path(name));
    let device = Device::open(DeviceChoice::Cpu).unwrap();
    let pair = match_pair([&paths[0], &paths[1]], &options, &device).unwrap();
    for (image, features) in pair.images.iter().zip(&pair.features) {
        assert!(is_black(image, |x, _| x < EDGE) && !is_black(image, |x, _| x >= EDGE));
        assert!(features.keypoints().iter().all(|keypoint| keypoint.x > (EDGE - 1) as f32));
    }
    assert_eq!(draw_pair(&pair).pixels()[..100], [[0; 3]; 100]);
}
