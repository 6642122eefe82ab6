//! Places on Earth, held to figures from pyproj, and the files that have them.

use samesight_geometry::Pose;
use samesight_io::geodesy::{CoordinateSystem, Geodetic, LocalFrame, Utm};
use samesight_io::georeference::{FixedBy, Georeference};
use samesight_io::las;
use samesight_io::stations::{Station, write_csv, write_geojson};

fn place(latitude: f64, longitude: f64, height: f64) -> Geodetic {
    Geodetic { latitude, longitude, height: Some(height) }
}

#[track_caller]
fn assert_near(found: &[f64], expected: &[f64], tolerance: f64) {
    assert!(
        found.iter().zip(expected).all(|(a, b)| (a - b).abs() < tolerance),
        "{found:?}, not {expected:?}"
    );
}

#[test]
fn utm_goes_both_ways_in_both_hemispheres_and_beyond_a_zones_border() {
    for (latitude, longitude, epsg, grid) in [
        (42.9, -76.8, 32618, [353_045.450_77, 4_751_281.679_85]),
        (-33.8568, 151.2153, 32756, [334_900.569_65, 6_252_288.752_89]),
        (0.0001, -0.0001, 32630, [833_967.414_05, 11.068_27]),
        (78.2, 15.6, 32633, [513_696.945_42, 8_680_760.053_20]),
        (-79.9, 5.9, 32731, [556_752.128_19, 1_128_161.372_86]),
        (48.0, 12.4, 32632, [753_609.270_18, 5_321_895.322_54]),
        (-16.8, -179.9, 32760, [830_457.238_31, 8_139_984.067_72]),
    ] {
        let utm = Utm::from_epsg(epsg).unwrap();
        assert_near(&utm.project(place(latitude, longitude, 0.0)), &grid, 1e-4);
        let back = utm.unproject(grid, None);
        assert_near(&[back.latitude, back.longitude], &[latitude, longitude], 1e-9);
    }
    let zones = [(48.0, 11.999), (48.0, 12.0), (-0.1, -180.0), (0.0, 180.0), (1.0, 179.9)];
    let codes = zones.map(|(latitude, longitude)| Utm::around(place(latitude, longitude, 0.0)).epsg());
    assert_eq!(codes, [32632, 32633, 32701, 32601, 32660]);
}

#[test]
fn a_local_frame_reaches_across_the_antimeridian() {
    let frame = LocalFrame::new(place(-16.8, 179.99, 120.0));
    let local = frame.to_local(place(-16.83, -179.97, 450.0));
    let point = [local.horizontal[0], local.horizontal[1], local.height.unwrap()];
    assert_near(&point, &[4_263.555_07, -3_320.683_39, 327.706_02], 1e-4);
    let back = frame.to_geodetic(point);
    assert_near(&[back.latitude, back.longitude], &[-16.83, -179.97], 1e-11);
    assert_near(&[back.height.unwrap()], &[450.0], 1e-6);
    assert_eq!(frame.to_local(Geodetic { height: None, ..back }).height, None);
}

#[test]
fn an_origin_is_rounded_and_follows_neither_the_order_nor_a_wild_fix() {
    let mut fixes = vec![
        place(-16.80012, 179.99984, 10.2),
        place(-16.8003, -179.9995, 12.4),
        place(-16.8, 179.999, 11.3),
    ];
    fixes.extend([place(40.0, 100.0, 9000.0), place(-60.0, -100.0, -500.0)]);
    let origin = LocalFrame::amid(&fixes).unwrap().origin();
    assert_eq!(origin, place(-16.8001, 179.9998, 11.0));
    fixes.reverse();
    assert_eq!(LocalFrame::amid(&fixes).unwrap().origin(), origin);
    assert_eq!(LocalFrame::amid(&[]), None);
}

#[test]
fn coordinate_systems_are_known_by_all_their_names_and_others_are_refused() {
    for (name, [latitude, longitude], epsg) in [
        ("WGS84", [48.0, 11.0], 32632),
        ("epsg:4326", [48.0, 11.0], 32632),
        ("+proj=longlat +datum=WGS84 +no_defs", [48.0, 11.0], 32632),
        ("+proj=longlat +datum=NAD83", [43.0, -77.0], 26918),
        ("EPSG:4258", [48.0, 11.0], 25832),
        ("EPSG:4258", [43.0, -77.0], 32618),
        ("EPSG:4269", [43.0, -77.0], 26918),
        ("EPSG:6318", [43.0, -77.0], 6347),
        ("EPSG:4283", [-34.0, 151.0], 28356),
        ("EPSG:7844", [-34.0, 151.0], 7856),
        ("EPSG:4674", [-23.0, -46.0], 31983),
    ] {
        let Ok(system @ CoordinateSystem::Geographic(_)) = name.parse() else { panic!("{name}") };
        assert_eq!(system.zone_at(place(latitude, longitude, 0.0)).epsg(), epsg, "{name}");
    }
    for (name, expected) in [
        ("WGS84 UTM 32N", "UTM zone 32N (EPSG:32632)"),
        ("wgs84 utm 7 s", "UTM zone 7S (EPSG:32707)"),
        (
            "+proj=utm +zone=56 +south +ellps=GRS80 +towgs84=0,0,0,0,0,0,0 +units=m",
            "UTM zone 56S (EPSG:32756)",
        ),
        ("+proj=utm +zone=10 +datum=NAD83", "UTM zone 10N (EPSG:26910)"),
        ("+init=EPSG:25833", "UTM zone 33N (EPSG:25833)"),
        ("EPSG: 26910", "UTM zone 10N (EPSG:26910)"),
        ("EPSG:6330", "UTM zone 1N (EPSG:6330)"),
        ("EPSG:7856", "UTM zone 56S (EPSG:7856)"),
        ("EPSG:31976", "UTM zone 22N (EPSG:31976)"),
        ("EPSG:31977", "UTM zone 17S (EPSG:31977)"),
    ] {
        let Ok(CoordinateSystem::Utm(utm)) = name.parse() else { panic!("{name}") };
        assert_eq!(utm.to_string(), expected);
    }
    for name in [
        "EPSG:2056",
        "EPSG:32661",
        "WGS84 UTM 32U",
        "+proj=tmerc +lon_0=9",
        "+proj=utm +zone=10 +units=us-ft",
        "+proj=utm +zone=10 +datum=NAD27",
        "+proj=utm +zone=32 +towgs84=-87,-98,-121",
    ] {
        let error = name.parse::<CoordinateSystem>().unwrap_err();
        assert!(error.contains(name) && error.contains("unknown coordinate system"), "{error}");
    }
}

#[test]
fn a_las_file_has_its_system_its_bounds_and_millimetres() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("cloud.las");
    let points =
        [([500_000.123_4, 9_000_000.5, -3.0], [255, 0, 1]), ([499_000.0, 9_000_100.0, 12.0], [0; 3])];
    let utm = Utm::from_epsg(31983).unwrap();
    las::write_cloud(&path, &points, utm).unwrap();
    let bytes = std::fs::read(&path).unwrap();
    let field = |start: usize, length: usize| &bytes[start..start + length];
    let start = bytemuck::pod_read_unaligned::<u32>(field(96, 4)) as usize;
    assert!(bytes.starts_with(b"LASF") && field(24, 2) == [1, 2] && bytes.len() == start + 2 * 26);
    let keys: Vec<[u16; 4]> = bytemuck::pod_collect_to_vec(&bytes[227 + 54..start]);
    assert!(keys.contains(&[3072, 0, 1, 31983]), "{keys:?}");

    let [scales, offsets]: [[f64; 3]; 2] = bytemuck::pod_read_unaligned(field(131, 48));
    let bounds: [f64; 6] = bytemuck::pod_read_unaligned(field(179, 48));
    assert_near(&bounds, &[500_000.123, 499_000.0, 9_000_100.0, 9_000_000.5, 12.0, -3.0], 1e-6);
    let steps: [i32; 3] = bytemuck::pod_read_unaligned(field(start, 12));
    let first = [0, 1, 2].map(|axis| f64::from(steps[axis]) * scales[axis] + offsets[axis]);
    assert_near(&first, &points[0].0, 5e-4);
    assert_eq!(field(start + 20, 6), [255, 255, 0, 0, 1, 1]);

    let error = las::write_cloud(&path, &[([f64::NAN; 3], [0; 3])], utm).unwrap_err();
    assert!(error.to_string().contains("cloud.las: a point is not finite"), "{error}");
}

fn station(name: &str, rotation: [[f64; 3]; 3], up: [f64; 2]) -> Station<'_> {
    let camera_from_world = Pose::from_centre(rotation, [0.0, 0.0, 50.0]);
    Station { name, camera_from_world, up, fix_distance: Some(1.25), is_fix_ignored: false }
}

const DOWN_WITH_EAST_ON_TOP: [[f64; 3]; 3] = [[0.0, -1.0, 0.0], [-1.0, 0.0, 0.0], [0.0, 0.0, -1.0]];

#[test]
fn angles_are_those_of_the_photo_as_it_is_viewed() {
    let upright = [0.0, -1.0];
    assert_eq!(station("", DOWN_WITH_EAST_ON_TOP, upright).angles(), [90.0, -90.0, 0.0]);
    let west_on_its_side = [[0.0, 0.0, -1.0], [0.0, -1.0, 0.0], [-1.0, 0.0, 0.0]];
    assert_eq!(station("", west_on_its_side, [-1.0, 0.0]).angles(), [270.0, 0.0, 0.0]);
    let north_with_its_right_down = [[0.8, 0.0, -0.6], [-0.6, 0.0, -0.8], [0.0, 1.0, 0.0]];
    assert_eq!(station("", north_with_its_right_down, upright).angles(), [0.0, 0.0, 36.87]);
}

#[test]
fn a_georeference_returns_and_puts_cameras_on_the_map_with_their_names_as_text() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("file");
    let origin = Some(place(42.9, -76.8, 200.0));
    let georeference =
        Georeference { fixed_by: FixedBy::Positions, has_heights: true, origin, epsg: Some(32618) };
    georeference.write(&path).unwrap();
    assert_eq!(Georeference::read(&path).unwrap(), georeference);
    std::fs::write(&path, r#"{ "version": 2 }"#).unwrap();
    assert!(Georeference::read(&path).unwrap_err().to_string().contains("update samesight"));

    let projection = georeference.projection().unwrap();
    let stations = [station("=1+\"a\",.jpg", DOWN_WITH_EAST_ON_TOP, [0.0, -1.0])];
    write_csv(&path, &stations, Some(&projection)).unwrap();
    let expected = "\"'=1+\"\"a\"\",.jpg\",42.900000000,-76.800000000,250.000,353045.451,4751281.680,";
    let table = std::fs::read_to_string(&path).unwrap();
    let row = table.lines().nth(1).unwrap();
    assert!(row.starts_with(expected) && row.ends_with(",50.000,90.000,-90.000,0.000,1.250,false"), "{row}");

    write_geojson(&path, &stations, &projection).unwrap();
    let map: serde_json::Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
    assert_eq!(map["features"][0]["geometry"]["coordinates"], serde_json::json!([-76.8, 42.9, 250.0]));
    assert_eq!(map["features"][0]["properties"]["name"], stations[0].name);
}
