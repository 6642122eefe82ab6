//! Lists of control points.

use samesight_io::gcp::{ControlList, read_control_points};

use super::{assert_refused, names, read_as};

const CLEAN: &str = "EPSG:32618
353045.451 4751281.68 200.5 10 20.5 a.jpg north
353045.451 4751281.68 200.5 30 40 day 1/c, d.JPG north
353100 4751300 NaN 639 479 b.jpg CHK-1
353200 4751300 190 1 2 b.jpg
";

fn read(content: impl AsRef<[u8]>) -> Result<ControlList, String> {
    read_as(content, |path| read_control_points(path, &names(), |_| Some([640, 480])))
}

#[test]
fn equal_coordinates_are_one_point() {
    let list = read(format!("{CLEAN}353200 4751300 190 5 5 gone.jpg\n353200 4751300 190 1 2 b.jpg")).unwrap();
    let found: Vec<_> = list
        .points
        .iter()
        .map(|point| (&*point.name, point.marks.len(), point.is_check_point, point.place.height))
        .collect();
    assert_eq!(
        found,
        [("north", 2, false, Some(200.5)), ("CHK-1", 1, true, None), ("line 5", 1, false, Some(190.0))]
    );
    let first = &list.points[0];
    assert_eq!([first.marks["a.jpg"], first.marks["day 1/c, d.JPG"]], [[10.0, 20.5], [30.0, 40.0]]);
    assert!((first.place.latitude - 42.9).abs() < 1e-7 && (first.place.longitude + 76.8).abs() < 1e-7);
    assert_eq!(Vec::from_iter(&list.unknown), ["gone.jpg"]);
    assert_eq!(read("WGS84\n-76.8 42.9 3 1 1 a.jpg").unwrap().points[0].place.latitude, 42.9);
}

#[test]
fn heights_that_are_all_zero_are_unknown() {
    let heights = |text: &str| {
        let list = read(text).unwrap();
        (list.had_zero_heights, Vec::from_iter(list.points.iter().map(|point| point.place.height)))
    };
    let one_zero = CLEAN.replace("200.5", "0");
    assert_eq!(heights(&one_zero), (false, vec![Some(0.0), None, Some(190.0)]));
    assert_eq!(heights(&one_zero.replace(" 190 ", " 0.00 ")), (true, vec![None; 3]));
    assert_eq!(heights("WGS84\n1 2 NaN 4 5 a.jpg"), (false, vec![None]));
}

#[test]
fn lists_as_people_save_them_give_the_same_points() {
    let content = |list: ControlList| {
        let points = list.points.into_iter().map(|point| (point.place, point.marks, point.is_check_point));
        (list.system, points.collect::<Vec<_>>())
    };
    let parted_by = |separator: &str| {
        CLEAN.replace(' ', separator).replace(&"day 1/c, d.JPG".replace(' ', separator), "\"day 1/c, d.JPG\"")
    };
    for variant in [
        format!("\u{feff}# survey\r\n{}", CLEAN.replace('\n', " \r\n\r\n")),
        CLEAN.to_lowercase(),
        CLEAN.replace("a.jpg north", "/survey/photos/A north 0.9 # checked"),
        CLEAN.replace("EPSG:32618", "WGS84 UTM 18N\ngeo_x geo_y geo_z im_x im_y image_name"),
        parted_by("\t"),
        parted_by("\t\t"),
        parted_by("\t").replace("NaN", ""),
        parted_by("\t").replace("353100\t4751300\tNaN", "353100,0\t4751300,0\t"),
        parted_by(", "),
        parted_by(",").replace("32618", "32618,,,,,,").replace("NaN", ""),
        parted_by(";").replace(".451", ",451").replace(".68", ",68").replace(".5", ",5"),
    ] {
        assert_eq!(read(&variant).map(content), read(CLEAN).map(content), "{variant}");
    }
}

#[test]
fn a_bad_line_is_named_with_its_cause() {
    for (line, cause) in [
        ("353045 4751281 200 10 20", "it has too few fields"),
        ("353045 4751281 10 20 a.jpg one", "`a.jpg` is not a finite number"),
        ("353045 47S1281 200 10 20 a.jpg", "`47S1281` is not a finite number"),
        ("4751281 353045 200 10 20 a.jpg", "4751281 and 353045 are not an easting and then a northing"),
        ("353045 4751281 -32768 10 20 a.jpg", "-32768 is not a height"),
        ("353045 4751281 200 20 600 a.jpg", "the pixel (20, 600) is outside a.jpg, which is 640x480"),
        ("353200 4751300 190 7 2 b.jpg", "an earlier line has the same point at another pixel of b.jpg"),
        ("353045 4751281 200 10 20 g.png", "`g.png` fits several photos"),
    ] {
        assert_refused(read(format!("{CLEAN}{line}")), &format!("line 6: {cause}"));
    }
    for (content, cause) in [
        ("EPSG:2056\n1 2 3 4 5 a.jpg", "line 1: `EPSG:2056` is an unknown coordinate system"),
        ("1 2 3 4 5 a.jpg", "line 1: the first line must name the coordinate system"),
        ("WGS84\n40 120 3 4 5 a.jpg", "line 2: 40 and 120 are not a longitude and then a latitude"),
        ("WGS84\n1 2 3 4 5 gone.jpg", "none of its photos, such as gone.jpg"),
        ("WGS84\n", "it lists no control point"),
        ("", "it lists no control point"),
    ] {
        assert_refused(read(content), cause);
    }
    let many: Vec<_> = (0..10_001).map(|height| format!("1 2 {height} 4 5 a.jpg")).collect();
    assert_refused(read(format!("WGS84\n{}", many.join("\n"))), "line 10002: the limit is 10000");
}
