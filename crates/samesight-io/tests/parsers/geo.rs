//! Tables of positions as people and programs write them.

use samesight_io::Position::{Cartesian, Geographic};
use samesight_io::geo::{PositionTable, read_positions};

use crate::{assert_refused, names, read_as};

fn read(text: &str) -> Result<PositionTable, String> {
    read_as(text, |path| read_positions(path, &names()))
}

#[test]
fn every_usual_form_gives_the_clean_result() {
    let expected = [("a.jpg", [-33.5, -70.25, -28.0]), ("day 1/c, d.JPG", [1.125, 2.5, 0.0])];
    for text in [
        "a.jpg -33.5 -70.25 -28\nday 1/c, d.JPG 1.125 2.5\n",
        "\u{feff}Flight 7, 12 May\r\n\r\nA.JPG,-33.5,-70.25,-28 # low\r\n\"day 1\\c, d.JPG\", 1.125, 2.5,\r\n,,,\r\n",
        "Survey;;;\nName;Lat;Lon;Alt\na.jpg;-33,5;-70,25;-28,0\nc, d.JPG;1,125;2,5;\nb.jpg;;;\ne.jpg;0;0;0",
        "a.jpg\t\u{2212}33.5 -70.25\t-28\nday 1/c, d.JPG\t1.125\t2.5\t-",
        "a.jpg -33,5 -70,25 -28\nday 1/c, d.JPG 1,125 2,5",
        "name,lat,lon,alt,note\na.jpg,-33.5,-70.25,-28,\nc.jpg,,,,none\n\"c, d.JPG\",1.125,2.5,,dull; wet",
        "a|33.5°S|W 70.25|-28 m\nc, d|1.125n|2.5 E|NaN",
        "# image name  longitude (deg)  latitude (deg)  height\na.jpg -70.25 -33.5 -28\nday 1/c, d.JPG 2.5 1.125 0",
        "EPSG:4326\na.jpg -70.25 -33.5 -28 0 0 0\nday 1/c, d.JPG 2.5 1.125",
        "+proj=longlat +datum=WGS84\nfile x y z\na.jpg -70.25 -33.5 -28\nday 1/c, d.JPG 2.5 1.125",
        "#Label,X/Longitude,Y/Latitude,Z accuracy,Z/Altitude\na.jpg,-70.25,-33.5,9,-28\n\"day 1/c, d.JPG\",2.5,1.125,9,0",
        "n,GPSLatitude,GPSLongitude,SourceFile,GPSAltitude\n1,-33.5,-70.25,photos/a.jpg,-28\n2,1.125,2.5,\"c, d.JPG\",",
    ] {
        let table = read(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
        assert_eq!(
            table.positions,
            expected.map(|(name, place)| (name.into(), Geographic(place))).into(),
            "{text:?}"
        );
        assert_eq!(table.unknown, [""; 0]);
    }
}

#[test]
fn projected_coordinates_stay_as_they_are_and_other_names_are_listed() {
    for header in ["WGS84 UTM 32N", "EPSG:32632", "name x y z", "name easting northing elevation"] {
        let table = read(&format!("{header}\nz.jpg 1 2 3\na.jpg 465000.5 5200000 -3")).unwrap();
        assert_eq!(table.positions, [("a.jpg".into(), Cartesian([465_000.5, 5_200_000.0, -3.0]))].into());
        assert_eq!(table.unknown, ["z.jpg"]);
    }
}

#[test]
fn what_could_be_misread_is_refused_by_its_line() {
    for (text, expected) in [
        (
            "a.jpg 465000 5200000 3",
            "line 1: latitude 465000 and longitude 5200000 are not on Earth; a header",
        ),
        ("a.jpg 1.5 2.5\n\nb.jpg 1.5", "line 3: it does not have a name and two coordinates"),
        ("a.jpg,,11.5,3", "line 1: it has only one of its two coordinates"),
        ("a.jpg,48,1,11,5,500", "line 1: commas seem to part both"),
        ("a.jpg;48.1;11.5;1,234", "`1,234` may have a mark between its thousands"),
        ("a.jpg;48,1;11,5;1.234", "`1.234` may have a mark between its thousands"),
        ("a.jpg,48 deg 8' N,11 deg 5' E", "is not decimal degrees"),
        ("a.jpg -48.1S 11.5", "is not decimal degrees"),
        ("a.jpg 11.5E 48.1N", "is not decimal degrees"),
        ("a.jpg 1.5 2.5 inf", "not a finite number"),
        ("a.jpg 1.5 2.5\na.jpg 1.5 2.6", "line 2: an earlier line gives a.jpg another position"),
        ("g.png 1.5 2.5", "fits several photos"),
        ("lat lon alt\n1.5 2.5 3", "line 1: the header has no column called name"),
        ("name x y\na.jpg 11.5 48.1\nb.jpg 11.501 48.1", "its x and y may be degrees"),
        ("z.jpg 1.5 2.5", "no position to any photo"),
    ] {
        assert_refused(read(text), expected);
    }
}
