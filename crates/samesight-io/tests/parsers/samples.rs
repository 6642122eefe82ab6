//! Small valid files of every format, and what reads each.

use std::io::Cursor;
use std::path::Path;
use std::sync::LazyLock;

use exif::{Field, In, Tag, Value};
use samesight_io::photo::{Reader, write_image};
use samesight_io::{
    Result, cameras, colmap, euroc, gcp, geo, georeference, image_list, kitti, npy, npz, openmvg, pair_list,
    pattern, pcd, seven_scenes, strands, tum, weights,
};
use samesight_vision::features::{Descriptors, Features, Keypoint, OrbKind, Pattern, SiftKind};
use samesight_vision::image::Image;

use crate::datasets::{CAMCHAIN, KITTI_RAW, SENSOR};
use crate::names;

/// Red, green, blue and white.
pub const PALETTE: [u16; 12] = [!0, 0, 0, !0, 0, !0, 0, !0, 0, 0, !0, !0];

/// A TIFF file of 3x2 pixels, with these bits in each of a pixel's samples.
pub fn tiff(big_endian: bool, interpretation: u16, bits: &[u16], palette: &[u16], data: &[u8]) -> Vec<u8> {
    let short = if big_endian { u16::to_be_bytes } else { u16::to_le_bytes };
    let long = if big_endian { u32::to_be_bytes } else { u32::to_le_bytes };
    let data_start = 160 + 2 * palette.len() as u16;
    let entries: [(u16, &[u16]); 9] = [
        (256, &[3]),
        (257, &[2]),
        (258, bits),
        (262, &[interpretation]),
        (273, &[data_start]),
        (277, &[bits.len() as u16]),
        (279, &[data.len() as u16]),
        (320, if palette.is_empty() { &[0] } else { palette }),
        (530, &[1, 1]),
    ];
    let mut file =
        [if big_endian { &b"MM"[..] } else { b"II" }, &short(42), &long(8), &short(entries.len() as u16)]
            .concat();
    let mut outside = vec![0; 4];
    for (tag, values) in entries {
        let mut bytes: Vec<_> = values.iter().copied().flat_map(short).collect();
        if bytes.len() > 4 {
            let place = long((10 + 12 * entries.len() + outside.len()) as u32);
            outside.extend(std::mem::replace(&mut bytes, place.into()));
        }
        bytes.resize(4, 0);
        file.extend([&short(tag)[..], &short(3), &long(values.len() as u32), &bytes].concat());
    }
    file.extend(outside);
    file.resize(data_start.into(), 0);
    [&file, data].concat()
}

fn progressive_jpeg() -> Vec<u8> {
    let angle = || Value::Rational(vec![(33, 1).into(), (51, 1).into(), (2448, 100).into()]);
    let fields = [
        (Tag::Make, Value::Ascii(vec!["Maker".into()])),
        (Tag::Orientation, Value::Short(vec![6])),
        (Tag::FocalLength, angle()),
        (Tag::FocalPlaneXResolution, angle()),
        (Tag::PixelXDimension, Value::Long(vec![9])),
        (Tag::PixelYDimension, Value::Long(vec![5])),
        (Tag::GPSLatitude, angle()),
        (Tag::GPSLatitudeRef, Value::Ascii(vec!["S".into()])),
        (Tag::GPSLongitude, angle()),
        (Tag::GPSLongitudeRef, Value::Ascii(vec!["E".into()])),
        (Tag::GPSAltitude, angle()),
    ]
    .map(|(tag, value)| Field { tag, ifd_num: In::PRIMARY, value });
    let mut writer = exif::experimental::Writer::new();
    let mut block = Cursor::new(Vec::new());
    let mut file = Vec::new();
    fields.iter().for_each(|field| writer.push_field(field));
    writer.write(&mut block, false).unwrap();
    let mut encoder = jpeg_encoder::Encoder::new(&mut file, 50);
    encoder.set_progressive(true);
    encoder.add_exif_metadata(block.get_ref()).unwrap();
    encoder.encode(&[0, 99, 255].repeat(15), 9, 5, jpeg_encoder::ColorType::Luma).unwrap();
    file
}

fn written(name: &str, write: impl FnOnce(&Path) -> Result<()>) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    write(&folder.path().join(name)).unwrap();
    std::fs::read(folder.path().join(name)).unwrap()
}

fn read_photo(path: &Path) -> Result<()> {
    let mut reader = Reader::default();
    reader.max_pixels = 10_000;
    let photo = reader.grey(path)?;
    let focal = photo.exif.focal_in_pixels(photo.image.width(), photo.image.height());
    assert!(
        focal
            .into_iter()
            .chain(photo.exif.position.into_iter().flat_map(samesight_io::Position::coordinates))
            .all(f64::is_finite)
    );
    reader.picture(path)?.thumbnail(4).map(drop)
}

fn read_positions(path: &Path) -> Result<()> {
    let table = geo::read_positions(path, &names())?;
    assert!(table.positions.values().flat_map(|position| position.coordinates()).all(f64::is_finite));
    Ok(())
}

pub const ROOM: &str = r#"<SemanticRoom><RoomIntermediateCloud filename="/r/a.pcd"><RoomIntermediateCloudTransform>
<Stamp><sec>1</sec><nsec>2</nsec></Stamp><Transform><Translation><x>1</x><y>2</y><z>3</z></Translation>
<Rotation><w>1</w><x>0</x><y>0</y><z>0</z></Rotation></Transform></RoomIntermediateCloudTransform>
<RoomIntermediateCameraParameters K="5,0,3,0,5,2,0,0,1,"/></RoomIntermediateCloud></SemanticRoom>"#;
const CLOUD: &str = "VERSION 0.7\nFIELDS x z rgb\nSIZE 4 4 4\nTYPE F F U\nCOUNT 1 1 1\nWIDTH 1\nHEIGHT 2\nVIEWPOINT 0 0 0 1 0 0 0\nPOINTS 2\nDATA ";

const SCENE: &str = r#"{"root_path":"r","views":[{"key":0,"value":{"ptr_wrapper":{"data":
{"local_path":"/a","filename":"é.jpg","width":9,"height":5,"id_view":0,"id_intrinsic":0}}}},{"key":1,"value":{"ptr_wrapper":{"data":
{"filename":"b","width":9,"height":5,"id_view":1,"id_intrinsic":1}}}}],"intrinsics":[{"key":0,"value":{"ptr_wrapper":{"data":
{"focal_length":7,"principal_point":[4,2],"disto_k3":[0,0,1]}}}}]}"#;

/// A sparse model of one frame of a stereo rig.
pub const MODEL: [(&str, &str); 5] = [
    ("cameras.txt", "1 SIMPLE_RADIAL 9 5 7 4 2 0.1\n2 EQUIRECTANGULAR 8 4 8 4\n"),
    ("images.txt", "1 1 0 0 0 0 0 0 1 é a.jpg\n1 2 -1 3 4 7\n2 0.6 0.8 0 0 1 2 3 2 b.jpg\n5 1 7\n"),
    ("points3D.txt", "7 1 2 3 4 5 6 0.5 1 1 2 0\n"),
    ("rigs.txt", "1 3 CAMERA 1 CAMERA 2 1 0.6 0.8 0 0 1 2 3 IMU 1 0\n"),
    ("frames.txt", "1 1 1 0 0 0 0 0 0 3 CAMERA 1 1 CAMERA 2 2 IMU 1 9\n"),
];

/// For a format that its extension tells.
fn linked(path: &Path, extension: &str) -> std::path::PathBuf {
    let link = path.with_extension(extension);
    let _ = std::fs::remove_file(&link);
    std::fs::hard_link(path, &link).unwrap();
    link
}

fn read_openmvg_pairs(path: &Path) -> Result<()> {
    static VIEWS: LazyLock<openmvg::SfmData> =
        LazyLock::new(|| crate::read_as(SCENE, |path| openmvg::read_sfm_data(path)).unwrap());
    openmvg::read_pairs(path, &VIEWS).map(drop)
}

pub type Read = fn(&Path) -> Result<()>;

pub fn all() -> Vec<(&'static str, Vec<u8>, Read)> {
    let numbers = Pattern::<OrbKind>::default()
        .coordinates()
        .chunks(4)
        .map(|test| format!("{test:?}, /* a */\n"))
        .collect::<String>();
    let keypoint = Keypoint { x: 1.0, y: 2.0, size: 3.0, angle: 4.0, response: 5.0 };
    let features =
        Features::new(vec![keypoint], Descriptors::new(SiftKind::Root.into(), vec![7; 128]).unwrap())
            .unwrap();
    let image = |name| {
        written(name, |path| write_image(path, &(&Image::from_fn(5, 3, |x, y| [(x * y) as u8; 3])).into()))
    };
    let map =
        written("a.npy", |path| write_image(path, &(&Image::from_fn(2, 3, |x, _| [x as f32; 2])).into()));
    let cloud = |data: &[u8]| [CLOUD.as_bytes(), data].concat();
    let read_cloud: Read = |path| pcd::read_organised(path).map(drop);
    let matches = openmvg::Matches::from([([0, 1], vec![[2, 3], [4, 5]]), ([0, 2], vec![[6, 7]])]);
    let matches = |name| written(name, |path| openmvg::write_matches(path, &matches));
    vec![
        ("project", "a=b # c\n[Section]\n; é\nd = \"e\"\n".into(), |path| {
            colmap::read_project(path).map(drop)
        }),
        ("match list", "# c\na.jpg b.jpg\n0 1\n2\t3\n\ne.jpg a.jpg\n".into(), |path| {
            colmap::read_match_list(path, &names()).map(drop)
        }),
        ("sfm_data", SCENE.into(), |path| openmvg::read_sfm_data(path).map(drop)),
        ("view pairs", "# c\n0 1\n1\t0 0\n".into(), read_openmvg_pairs),
        ("text matches", matches("a.txt"), |path| openmvg::read_matches(linked(path, "txt")).map(drop)),
        ("binary matches", matches("a.bin"), |path| openmvg::read_matches(linked(path, "bin")).map(drop)),
        ("feat", "1.5 2 3e0 -0.5\n4 5 6 7\n".into(), |path| {
            openmvg::FeatureFiles::new(&linked(path, "feat").with_file_name(""), "sample")
                .keypoints()
                .map(drop)
        }),
        ("pair list", "first,second\na.jpg b.jpg # c\n\"day 1\\c, d.JPG\";#é.png\n".into(), |path| {
            pair_list::read_pairs(path, &names()).map(drop)
        }),
        ("image list", "name\n./a.jpg\nphotos/day2/f.tif # c\n\"#é\"\n".into(), |path| {
            image_list::read_names(path, &names()).map(drop)
        }),
        ("positions", "#name;lon;lat;alt\na.jpg;70,5°W;33,5;1m\n\"#é.png\";1;2;\n".into(), read_positions),
        (
            "projected positions",
            "EPSG:32632\nday 1/c, d.JPG 465000.5\t5200000 3 # c\nb 1 2\n".into(),
            read_positions,
        ),
        (
            "control points",
            "+proj=utm +zone=32\n465000.5\t5200000 3 1 2 day 1/c, d.JPG CHK-é\n465000;5200000,5;NaN;0;0;\"b\";x\n".into(),
            |path| gcp::read_control_points(path, &names(), |_| Some([4, 4])).map(drop),
        ),
        (
            "georeference",
            r#"{"version":1,"fixed_by":"positions","has_heights":true,"origin":{"latitude":1,"longitude":2,"height":3},"epsg":32631}"#.into(),
            |path| georeference::Georeference::read(path).map(|read| _ = read.projection()),
        ),
        ("pattern", format!("int p[] = {{ // é\n{numbers}}};").into(), |path| {
            pattern::read_pattern::<OrbKind>(path).map(drop)
        }),
        ("cameras", "# c\né.jpg 5 5 3 2 1 0 0 7 0 1 0 8 0 0 1 9\n".into(), |path| {
            cameras::read_cameras(path).map(drop)
        }),
        ("trajectory", "t x y z\n1.5 1 2 3 0 0.6 0 0.8\n".into(), |path| {
            tum::read_trajectory(path).map(drop)
        }),
        ("sequence", "# c\n1.5 rgb/a.png\n1.51,rgb\\b.png\n".into(), |path| {
            tum::read_sequence(path, path).map(drop)
        }),
        ("EuRoC frames", "#t [ns],name\n12,12.png\n5,é.png\n".into(), |path| euroc::read_listing(path).map(drop)),
        ("EuRoC camera", SENSOR.into(), |path| euroc::read_sensor(path).map(drop)),
        ("Kalibr cameras", CAMCHAIN.into(), |path| euroc::read_camchain(path, "cam1").map(drop)),
        ("KITTI times", "0.0\n1.036000e-01\n".into(), |path| kitti::read_times(path).map(drop)),
        ("KITTI dates", "2011-09-26 13:02:25.964389445\n".into(), |path| kitti::read_dates(path).map(drop)),
        ("KITTI cameras", KITTI_RAW.into(), |path| kitti::read_raw_camera(path, 2, [14, 5]).map(drop)),
        ("intrinsics", "5 0 3\n0 5 2\n0 0 1\n".into(), |path| seven_scenes::read_intrinsics(path).map(drop)),
        ("room", ROOM.into(), |path| strands::read_room(path).map(drop)),
        ("ascii cloud", cloud(b"ascii\n1 2 3\n4 nan 6\n"), read_cloud),
        ("binary cloud", cloud(&[&b"binary\n"[..], &[1; 24]].concat()), read_cloud),
        (
            "compressed cloud",
            cloud(&[&b"binary_compressed\n\x19\0\0\0\x18\0\0\0\x17"[..], &[1; 24]].concat()),
            read_cloud,
        ),
        ("map", map, |path| npy::read_map(path).map(drop)),
        ("array", image("a.npy"), |path| Reader::default().image(path).map(drop)),
        ("features", written("a.npz", |path| npz::write_features(path, &features, "{}")), |path| {
            npz::read_features(path).map(drop)
        }),
        ("JPEG", progressive_jpeg(), read_photo),
        ("palette TIFF", tiff(true, 3, &[2], &PALETTE, &[1, 2]), read_photo),
        ("YCbCr TIFF", tiff(false, 6, &[8; 3], &[], &[9; 18]), read_photo),
        ("PNG", image("a.png"), read_photo),
        ("WebP", image("a.webp"), read_photo),
        ("BMP", image("a.bmp"), read_photo),
        ("PNM", image("a.ppm"), read_photo),
        ("weights", weights_file(), |path| weights::read_network(path).map(drop)),
    ]
}

/// Well formed, but of no network: a real one is too large to read thousands of times.
fn weights_file() -> Vec<u8> {
    let header = br#"{"features.0.weight":{"dtype":"F16","shape":[2,1,1,1],"data_offsets":[0,4]}}"#;
    [&(header.len() as u64).to_le_bytes()[..], header, &[0x3c; 4]].concat()
}
