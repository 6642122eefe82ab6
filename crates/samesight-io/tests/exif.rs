//! Focal priors, camera identity, orientation and GPS.

use std::io::Cursor;

use exif::{Field, In, Tag, Value};
use samesight_io::Position;
use samesight_io::exif::{Exif, Orientation};

fn read_block(block: &[u8]) -> Exif {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut encoder = jpeg_encoder::Encoder::new(file.as_file(), 90);
    encoder.add_exif_metadata(block).unwrap();
    encoder.encode(&[0], 1, 1, jpeg_encoder::ColorType::Luma).unwrap();
    samesight_io::photo::read_grey(&file).unwrap().exif
}

/// An 8 mm lens over a 4000x3000 sensor with 500 pixels to the millimetre, and `changes` to that.
fn camera(changes: &[(Tag, Value)]) -> Exif {
    let usual = [
        (Tag::Make, Value::Ascii(vec!["Maker ".into()])),
        (Tag::Model, Value::Ascii(vec!["One".into()])),
        (Tag::FocalLength, ratio(16, 2)),
        (Tag::FocalPlaneXResolution, ratio(12_700, 1)),
        (Tag::PixelXDimension, Value::Long(vec![4000])),
        (Tag::PixelYDimension, short(3000)),
    ];
    let kept = usual.iter().filter(|(tag, _)| changes.iter().all(|(changed, _)| changed != tag));
    let fields: Vec<_> =
        kept.chain(changes).cloned().map(|(tag, value)| Field { tag, ifd_num: In::PRIMARY, value }).collect();
    let mut writer = exif::experimental::Writer::new();
    fields.iter().for_each(|field| writer.push_field(field));
    let mut block = Cursor::new(Vec::new());
    writer.write(&mut block, false).unwrap();
    read_block(block.get_ref())
}

fn ratio(numerator: u32, denominator: u32) -> Value {
    Value::Rational(vec![(numerator, denominator).into()])
}

fn short(value: u16) -> Value {
    Value::Short(vec![value])
}

fn focal(exif: &Exif, width: usize, height: usize) -> Option<f64> {
    exif.focal_in_pixels(width, height).map(f64::round)
}

#[test]
fn the_35_mm_equivalent_comes_first() {
    let exif = camera(&[(Tag::FocalLengthIn35mmFilm, short(50))]);
    assert_eq!([focal(&exif, 3600, 2400), focal(&exif, 240, 360)], [Some(5000.0), Some(500.0)]);
    assert_eq!(focal(&camera(&[(Tag::FocalLengthIn35mmFilm, short(0))]), 4000, 3000), Some(4000.0));
}

#[test]
fn sensor_resolution_follows_units_resizing_and_turning() {
    for (unit, pixels, per) in [(2, 12_700, 1), (3, 5000, 1), (4, 500, 1), (5, 1, 2)] {
        let exif = camera(&[
            (Tag::FocalPlaneResolutionUnit, short(unit)),
            (Tag::FocalPlaneXResolution, ratio(pixels, per)),
        ]);
        assert_eq!([focal(&exif, 4000, 3000), focal(&exif, 751, 1001)], [Some(4000.0), Some(1001.0)]);
    }
}

#[test]
fn doubtful_tags_give_no_prior() {
    assert_eq!(focal(&camera(&[]), 3000, 3000), None);
    assert_eq!(focal(&camera(&[(Tag::FocalLength, ratio(8, 0))]), 4000, 3000), None);
    assert_eq!(focal(&camera(&[(Tag::FocalPlaneResolutionUnit, short(1))]), 4000, 3000), None);
}

#[test]
fn invalid_tags_are_named_and_the_others_kept() {
    assert_eq!(camera(&[(Tag::FocalLengthIn35mmFilm, short(0))]).invalid, [""; 0]);
    for (tag, value, shown) in [
        (Tag::Orientation, short(0), "0"),
        (Tag::Orientation, short(9), "9"),
        (Tag::Orientation, letter("top"), "not a number"),
        (Tag::FocalLengthIn35mmFilm, short(65535), "65535"),
        (Tag::GPSLatitude, ratio(91, 1), "91"),
    ] {
        let exif = camera(&[(tag, value)]);
        assert_eq!(exif.invalid, [format!("the EXIF tag {tag} is invalid ({shown})")]);
        assert_eq!((focal(&exif, 4000, 3000), exif.orientation), (Some(4000.0), Orientation::default()));
    }
    for block in [&b"II*\0\xff\xff\0\0broken"[..], b"not a block at all"] {
        let exif = read_block(block);
        assert!(exif.make.is_none() && exif.invalid.concat().contains("damaged"), "{exif:?}");
    }
}

#[test]
fn each_orientation_puts_a_stored_point_where_a_viewer_shows_it() {
    let seen = [[1, 2], [7, 2], [7, 6], [1, 6], [2, 1], [6, 1], [6, 7], [2, 7]];
    for (tag, eighths) in (1..).zip(seen) {
        let orientation = camera(&[(Tag::Orientation, short(tag))]).orientation;
        assert_eq!(
            orientation.upright([0.125, 0.25]),
            eighths.map(|eighths| f64::from(eighths) / 8.0),
            "{tag}"
        );
        assert_eq!(orientation.upright_size([4, 3]), if tag > 4 { [3, 4] } else { [4, 3] });
    }
}

fn letter(text: &str) -> Value {
    Value::Ascii(vec![text.into()])
}

#[test]
fn gps_has_its_signs_and_zero_is_no_fix() {
    let angle =
        |degrees, minutes| Value::Rational(vec![(degrees, 1).into(), (minutes, 1).into(), (0, 0).into()]);
    let at = |[north, east]: [&str; 2], [latitude, longitude]: [(u32, u32); 2], more: &[(Tag, Value)]| {
        let place = [
            (Tag::GPSLatitudeRef, letter(north)),
            (Tag::GPSLatitude, angle(latitude.0, latitude.1)),
            (Tag::GPSLongitudeRef, letter(east)),
            (Tag::GPSLongitude, angle(longitude.0, longitude.1)),
        ];
        let exif = camera(&[&place, more].concat());
        (exif.position.map(Position::coordinates), exif.invalid.len())
    };
    let place = [(33, 30), (70, 15)];
    let altitude = |side| [(Tag::GPSAltitude, ratio(57, 2)), (Tag::GPSAltitudeRef, Value::Byte(vec![side]))];
    assert_eq!(at(["N", "E"], place, &altitude(0)), (Some([33.5, 70.25, 28.5]), 0));
    assert_eq!(at(["S", "W"], place, &altitude(1)), (Some([-33.5, -70.25, -28.5]), 0));
    assert_eq!(at(["N", "w"], [(0, 0), (0, 30)], &[]), (Some([0.0, -0.5, 0.0]), 0));
    assert_eq!(at(["N", "E"], [(0, 0); 2], &altitude(0)), (None, 0));
    assert_eq!(at(["N", "E"], place, &[(Tag::GPSStatus, letter("V"))]), (None, 0));
    assert_eq!(at(["", "E"], place, &[]), (None, 1));
}

#[test]
fn photos_share_a_camera_only_if_everything_agrees() {
    let key = camera(&[]).camera_key(4000, 3000);
    assert!(key.is_some());
    assert_eq!(key, camera(&[(Tag::FocalLength, ratio(8, 1))]).camera_key(4000, 3000));
    assert_ne!(key, camera(&[]).camera_key(3000, 4000));
    assert_ne!(key, camera(&[(Tag::FocalLength, ratio(9, 1))]).camera_key(4000, 3000));
    assert_ne!(key, camera(&[(Tag::Model, Value::Ascii(vec!["Two".into()]))]).camera_key(4000, 3000));
    assert_eq!(Exif::default().camera_key(4000, 3000), None);
}
