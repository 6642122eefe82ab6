//! Folders as they come off a card: odd files, tags, positions and masks.

use std::io::Cursor;
use std::process::Command;

use exif::{Field, In, Tag, Value};
use rusqlite::types::Value::{Blob, Integer, Null, Real};
use samesight::image::Image;
use samesight_io::photo::{read_image, write_image, write_png};

use super::{TestDir, outcome};

impl TestDir {
    /// Puts an EXIF block with the renderer's camera and these tags ahead of the photo's own.
    pub fn tag(&self, name: &str, tags: &[(Tag, Value)]) {
        let camera = samesight_io::photo::read_grey(self.path(name)).unwrap().exif;
        let own = [
            (Tag::Make, text(&camera.make.unwrap())),
            (Tag::Model, text(&camera.model.unwrap())),
            (Tag::FocalLengthIn35mmFilm, Value::Short(vec![camera.focal_35mm.unwrap() as u16])),
        ];
        let kept = own.iter().filter(|(tag, _)| tags.iter().all(|(given, _)| given != tag));
        let fields: Vec<_> = kept
            .chain(tags)
            .cloned()
            .map(|(tag, value)| Field { tag, ifd_num: In::PRIMARY, value })
            .collect();
        let mut writer = exif::experimental::Writer::new();
        let mut block = Cursor::new(Vec::new());
        fields.iter().for_each(|field| writer.push_field(field));
        writer.write(&mut block, true).unwrap();
        let file = self.read(name);
        let length = block.get_ref().len() as u16 + 8;
        self.write(
            name,
            [&file[..2], b"\xff\xe1", &length.to_be_bytes(), b"Exif\0\0", block.get_ref(), &file[2..]]
                .concat(),
        );
    }

    /// A mask for the rendered photos.
    pub fn mask(&self, name: &str, keeps: impl Fn(usize, usize) -> bool) {
        self.write(name, "");
        write_png(self.path(name), Image::from_fn(320, 240, |x, y| u8::from(keeps(x, y))).view()).unwrap();
    }

    /// For each photo, the quarters of it that have keypoints, as bits in reading order.
    fn quarters(&self, database: &str) -> Vec<u8> {
        let of_photo = |row: &Vec<_>| {
            let Blob(bytes) = &row[0] else { panic!("{row:?}") };
            let value = |row: &[u8], column: usize| f32::from_le_bytes(row.as_chunks().0[column]);
            bytes.chunks(24).fold(0, |bits, row| {
                bits | 1 << (u8::from(value(row, 0) >= 160.0) + 2 * u8::from(value(row, 1) >= 120.0))
            })
        };
        self.query(database, "SELECT data FROM keypoints ORDER BY image_id").iter().map(of_photo).collect()
    }
}

fn text(text: &str) -> Value {
    Value::Ascii(vec![text.into()])
}

pub fn gps([latitude, longitude, altitude]: [f64; 3]) -> [(Tag, Value); 6] {
    let size = |value: f64| {
        Value::Rational(vec![
            ((value.abs() * 1e5).round() as u32, 100_000).into(),
            (0, 1).into(),
            (0, 1).into(),
        ])
    };
    [
        (Tag::GPSLatitudeRef, text(if latitude < 0.0 { "S" } else { "N" })),
        (Tag::GPSLatitude, size(latitude)),
        (Tag::GPSLongitudeRef, text(if longitude < 0.0 { "W" } else { "E" })),
        (Tag::GPSLongitude, size(longitude)),
        (Tag::GPSAltitudeRef, Value::Byte(vec![u8::from(altitude < 0.0)])),
        (Tag::GPSAltitude, size(altitude)),
    ]
}

#[test]
fn a_card_dump_is_used_as_far_as_it_goes_and_the_rest_is_named() {
    let dir = TestDir::with_photos(5);
    for (view, format, name) in
        [(0, "png", "DCIM/100 é/a.JPG"), (1, "tif", "b.Tiff"), (2, "webp", "c"), (3, "bmp", "d.dat")]
    {
        let converted = format!("converted.{format}");
        write_image(dir.path(&converted), &read_image(dir.path(&format!("photos/{view}.jpg"))).unwrap())
            .unwrap();
        dir.rename(&converted, &format!("card/{name}"));
    }
    let photo = dir.read("photos/4.jpg");
    for name in ["e.jpeg", "e.THM", "e.jpeg_original", ".Trashes/f.jpg", "$RECYCLE.BIN/g.jpg"] {
        dir.write(&format!("card/{name}"), &photo);
    }
    dir.write("card/cut.jpg", &photo[..photo.len() / 2]);
    dir.write("card/huge\u{1b}[2J.pgm", "P5 30000 20000 255 ");
    dir.write("card/phone.jpg", b"\0\0\0\x18ftypheic\0\0\0\0");
    ["clip.MP4", "e.NEF", "log.txt"].iter().for_each(|name| dir.write(&format!("card/{name}"), "data"));
    #[cfg(unix)]
    std::os::unix::fs::symlink("..", dir.path("card/DCIM/loop")).unwrap();

    let line = "match card -o a.db --max-features 500";
    let said = dir.succeed(line);
    assert!(
        said.out.contains("5 (5 new, 2 skipped, 3 unsupported)") && said.out.contains("10 of 10 verified"),
        "{}",
        said.out
    );
    for message in [
        "cut.jpg: the JPEG is cut short",
        "huge\\u{1b}[2J.pgm claims 30000x20000 pixels, but the limit is 500 megapixels; see --max-megapixels",
        "phone.jpg is HEIC or AVIF, which is not supported; convert it with `heif-convert",
        "e.NEF is camera RAW",
        "clip.MP4 is video, which is not read as a photo; name it in place of a folder, as in `samesight reconstruct ./card/clip.MP4 ",
    ] {
        assert!(said.err.contains(message), "{message}: {}", said.err);
    }
    dir.fail(&format!("{line} --strict"), 1, "2 photo(s) skipped, 3 file(s) unsupported");
    dir.succeed(&format!(
        "{line} --strict --exclude '*.mp4' --exclude '*.nef' --exclude cut.jpg --exclude '[hp]*'"
    ));
    dir.fail("match photos -o b.db --max-megapixels 0.05", 1, "the limit is 0.05 megapixels");
    dir.fail("detect photos/0.jpg -o a.npz --max-megapixels 0.05", 1, "the limit is 0.05 megapixels");
}

#[cfg(target_os = "linux")]
#[test]
fn a_name_that_is_not_utf8_is_skipped_with_the_reason() {
    use std::os::unix::ffi::OsStrExt;
    let dir = TestDir::with_photos(2);
    std::fs::rename(
        dir.path("photos/1.jpg"),
        dir.path("photos").join(std::ffi::OsStr::from_bytes(b"caf\xe9.jpg")),
    )
    .unwrap();
    assert!(dir.succeed("match photos -o a.db --max-features 50").err.contains("not UTF-8"));
}

#[test]
fn a_list_and_patterns_narrow_the_folder() {
    let dir = TestDir::with_photos(4);
    dir.rename("photos/0.jpg", "photos/day 1/test/0.jpg");
    dir.rename("photos/1.jpg", "photos/day 1/[1].JPG");
    dir.write("list.txt", "3.jpg\r\nday 1\\[1].JPG\r\n2.jpg\r\n");
    for (number, (options, expected)) in [
        ("--image-list list.txt --exclude 2.*", "3.jpg,day 1/[1].JPG"),
        ("--exclude TEST/", "2.jpg,3.jpg,day 1/[1].JPG"),
        ("--exclude './day 1/*'", "2.jpg,3.jpg"),
        ("--exclude '[1].JPG' --exclude '[23].jpg'", "day 1/test/0.jpg"),
    ]
    .into_iter()
    .enumerate()
    {
        dir.succeed(&format!("match photos -o {number}.db --max-features 50 {options}"));
        assert_eq!(dir.names(&format!("{number}.db")), expected);
    }
    assert!(
        dir.succeed("match photos -o a.db --max-features 50 --exclude '*.png'")
            .err
            .contains("*.png fits no photo")
    );
    dir.fail("match photos -o b.db --exclude '*'", 1, "leave none of its photos");
    dir.fail("match photos -o b.db --exclude '[a'", 2, "no pattern");
    dir.write("list.txt", "2.jpg\n9.jpg");
    dir.fail("match photos -o b.db --image-list list.txt", 1, "list.txt, line 2");
}

#[test]
fn keypoints_stay_in_stored_pixels_whatever_the_orientation() {
    let dir = TestDir::with_photos(3);
    dir.succeed("match photos -o plain.db --max-features 200");
    for (view, orientation) in [6, 2, 9].into_iter().enumerate() {
        dir.tag(&format!("photos/{view}.jpg"), &[(Tag::Orientation, Value::Short(vec![orientation]))]);
    }
    let said = dir.succeed("match photos -o turned.db --max-features 200").err;
    assert!(
        said.matches("warning").count() == 1
            && said.contains("2.jpg: the EXIF tag Orientation is invalid (9)"),
        "{said}"
    );
    dir.assert_same_rows("plain.db", "turned.db");
}

/// Views 0 and 1 stand 11 m apart. So would 2 and 3 stand to them, if south and west were lost.
const PLACES: [[f64; 3]; 5] = [
    [-33.5, -70.25, -28.5],
    [-33.5001, -70.25, -28.5],
    [33.5, -70.25, 5.0],
    [-33.5, 70.25, 5.0],
    [0.0, 0.0, 9.0],
];

fn with_positions(count: usize) -> TestDir {
    let dir = TestDir::with_photos(count);
    (0..count).for_each(|view| dir.tag(&format!("photos/{view}.jpg"), &gps(PLACES[view])));
    dir
}

#[test]
fn positions_come_from_exif_or_a_table_and_cost_no_matching() {
    let dir = with_positions(5);
    let line = "match photos -o a.db --max-features 50";
    let query = "SELECT prior_tx, prior_ty, prior_tz FROM images";
    let rows = |places: [Option<[f64; 3]>; 5]| {
        places.map(|place| place.map_or([Null, Null, Null], |place| place.map(Real)))
    };
    let mut expected = PLACES.map(|place| Some(place).filter(|place| place[0] != 0.0));
    assert_eq!(dir.json(line)["positioned_photos"], 4);
    assert_eq!(dir.query("a.db", query), rows(expected));

    dir.write("geo.csv", "name,lon,lat\n4.jpg,2.5,-1.5\n0.JPG,4.5,3.5\n9.jpg,1.5,1.5\n");
    let said = dir.succeed(&format!("{line} --geo geo.csv"));
    assert!(
        said.err.contains("9.jpg, which is not in the folder") && said.out.contains("(0 new), with"),
        "{}",
        said.out
    );
    expected[0] = Some([3.5, 4.5, 0.0]);
    expected[4] = Some([-1.5, 2.5, 0.0]);
    assert_eq!(dir.query("a.db", query), rows(expected));

    dir.write("geo.csv", "WGS84 UTM 32N\n1.jpg 465000 5200000 3");
    dir.succeed(&format!("{line} --geo geo.csv"));
    assert_eq!(
        dir.query("a.db", "SELECT image_id, coordinate_system FROM pose_priors"),
        [[2, 1].map(Integer)]
    );
}

#[test]
#[ignore = "needs COLMAP 3.8, and pycolmap 4.2 in SAMESIGHT_PYTHON"]
fn both_versions_of_colmap_read_the_positions() {
    let dir = with_positions(4);
    let line = "match photos -o a.db --max-features 200";
    dir.succeed(line);
    let run = |program: &str, arguments: &[&str]| {
        let ran = outcome(
            Command::new(program)
                .args(arguments)
                .current_dir(dir.path(""))
                .env("QT_QPA_PLATFORM", "offscreen"),
        );
        assert_eq!(ran.code, 0, "{}", ran.err);
        ran.out
    };
    run("colmap", &["database_cleaner", "--database_path", "a.db", "--type", "matches"]);
    run("colmap", &["spatial_matcher", "--database_path", "a.db", "--SiftMatching.use_gpu", "0"]);
    assert_eq!(
        dir.query("a.db", "SELECT pair_id / 2147483647, pair_id % 2147483647 FROM matches"),
        [[1, 2].map(Integer)]
    );

    let python = std::env::var("SAMESIGHT_PYTHON").expect("set SAMESIGHT_PYTHON");
    let script = "import pycolmap\npriors = pycolmap.Database.open('a.db').read_all_pose_priors()\n\
                  print(sorted([p.corr_data_id.id, *p.position.tolist()] for p in priors if p.coordinate_system.name == 'WGS84'))";
    let read_back = || serde_json::from_str::<Vec<[f64; 4]>>(&run(&python, &["-c", script])).unwrap();
    let mut expected: Vec<_> = (1..=4).zip(PLACES).map(|(id, [x, y, z])| [id.into(), x, y, z]).collect();
    assert_eq!(read_back(), expected);
    // That has migrated the file.
    dir.write("geo.txt", "2.jpg -1.5 -2.5 -3");
    dir.succeed(&format!("{line} --geo geo.txt"));
    expected[2] = [3.0, -1.5, -2.5, -3.0];
    assert_eq!(read_back(), expected);
}

#[test]
fn masks_are_found_under_colmaps_and_openmvgs_names_and_joined() {
    let dir = TestDir::with_photos(5);
    dir.rename("photos/4.jpg", "photos/rig/4.jpg");
    // A keypoint may lie a fraction from the pixel that decided on it.
    let left = |x, _| x < 150;
    let right = |x, _| x > 170;
    let top = |_, y| y < 110;
    dir.mask("photos/masks/0.jpg.png", left);
    dir.mask("photos/masks/1.PNG", right);
    dir.mask("photos/masks/2_mask.png", top);
    dir.mask("photos/masks/rig/mask.png", right);
    dir.mask("camera.png", top);
    let line = "match photos --masks photos/masks --max-features 300";
    let said = dir.succeed(&format!("{line} -o a.db")).err;
    assert!(said.matches("warning").count() == 1 && said.contains("3.jpg has no mask"), "{said}");
    assert_eq!(dir.quarters("a.db"), [0b0101, 0b1010, 0b0011, 0b1111, 0b1010]);
    dir.fail(&format!("{line} -o a.db --strict"), 1, "1 mask(s) missing");
    dir.succeed(&format!("{line} -o b.db --camera-mask camera.png"));
    assert_eq!(dir.quarters("b.db"), [0b0001, 0b0010, 0b0011, 0b0011, 0b0010]);

    dir.write("photos/masks/3.png", [&b"P5 2 2 255\n"[..], &[7; 4]].concat());
    let said = dir.succeed(&format!("{line} -o a.db"));
    assert!(
        said.err.contains("3.png: it is 2x2, but the photo is 320x240")
            && said.out.contains("5 (0 new, 1 skipped)"),
        "{}",
        said.err
    );
    dir.fail("match photos -o c.db --masks nowhere", 1, "nowhere: No such file");
    dir.fail("match photos -o c.db --masks camera.png", 1, "--camera-mask");
}

#[test]
fn masks_among_the_photos_are_not_taken_for_photos() {
    let dir = TestDir::with_photos(2);
    dir.mask("photos/0_mask.png", |x, _| x < 150);
    dir.mask("photos/mask.png", |_, y| y < 110);
    let said = dir.succeed("match photos -o a.db --max-features 300").err;
    assert_eq!((said.matches("is named like a mask").count(), dir.quarters("a.db")), (2, vec![0b1111; 2]));
    assert!(!dir.succeed("match photos -o a.db --max-features 300 --masks photos").err.contains("mask"));
    assert_eq!(dir.quarters("a.db"), [0b0001, 0b0011]);
}
