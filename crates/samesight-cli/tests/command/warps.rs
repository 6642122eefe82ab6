//! `warp`.

use samesight::image::{AnyImage, Depth, PixelFormat};
use samesight_io::photo::{read_image, write_image};

use super::TestDir;

/// As `numpy.save` writes it.
fn array(element: &str, shape: &str, fortran: bool, data: &[u8]) -> Vec<u8> {
    let order = if fortran { "True" } else { "False" };
    let header = format!(
        "{:117}\n",
        format!("{{'descr': '{element}', 'fortran_order': {order}, 'shape': ({shape}), }}")
    );
    [b"\x93NUMPY\x01\x00\x76\x00", header.as_bytes(), data].concat()
}

fn dir_with_ramp() -> TestDir {
    let dir = TestDir::with_photos(0);
    dir.write("in.npy", array("|u1", "2, 3", false, &[10, 20, 30, 40, 50, 60]));
    dir
}

#[test]
fn each_kind_of_work_gives_its_values_on_every_device() {
    let dir = dir_with_ramp();
    let entries = [2.0, 1.0, f64::NAN, 0.0, -1.5, 0.0, 1e300, 0.0];
    dir.write("map.npy", array("<f8", "1, 4, 2", false, &entries.map(f64::to_le_bytes).concat()));
    let cases: [(&str, &[u8]); _] = [
        ("--matrix 1,0,0.5,0,1,0", &[5, 15, 25, 20, 45, 55]),
        ("--matrix '[[1 0 1]; [0, 1, 0]]' --inverse --border WRAP", &[20, 30, 10, 50, 60, 40]),
        ("--matrix -1,0,2,0,1,0,0,0,1 --size 4X1 --border-value 9", &[30, 20, 10, 9]),
        ("--map map.npy --border replicate --border-value 7", &[60, 7, 10, 30]),
        ("--map map.npy --relative", &[60, 0, 15, 0]),
        ("--rotate -90", &[40, 10, 50, 20, 60, 30]),
        ("--size 1x1 --interpolation area", &[35]),
        ("--size 6x1 --interpolation nearest", &[10, 10, 20, 20, 30, 30]),
        ("--pyramid down", &[33, 38]),
        ("--intrinsics 1,1,1,0 --distortion -0.5,0,0,0 --size 3x2", &[15, 20, 25, 20, 35, 20]),
        ("--camera-model simple_radial --camera-params 1,1.5,0.5,-0.5", &[15, 20, 25, 20, 35, 20]),
    ];
    for device in dir.gpus().into_iter().chain(["cpu".into()]) {
        for (options, expected) in cases {
            dir.succeed(&format!("warp in.npy out.npy {options} --device {device}"));
            assert_eq!(
                read_image(dir.path("out.npy")).unwrap().as_bytes(),
                expected,
                "{options} on {device}"
            );
        }
    }
}

#[test]
fn one_file_can_be_input_and_output() {
    let dir = dir_with_ramp();
    dir.succeed("warp in.npy ./in.npy --rotate 180 --force");
    assert_eq!(read_image(dir.path("in.npy")).unwrap().as_bytes(), [60, 50, 40, 30, 20, 10]);
}

#[test]
fn files_keep_their_channels_and_depth() {
    let dir = TestDir::with_photos(1);
    let kinds = [
        (Depth::U8, 4, "PNG"),
        (Depth::U16, 2, "png"),
        (Depth::U16, 3, "tif"),
        (Depth::F32, 3, "tiff"),
        (Depth::U8, 3, "webp"),
    ];
    for (depth, channels, extension) in kinds.into_iter().chain([
        (Depth::U8, 3, "bmp"),
        (Depth::U8, 1, "pgm"),
        (Depth::U8, 3, "ppm"),
        (Depth::I16, 2, "npy"),
    ]) {
        let mut image = AnyImage::zeroed(5, 3, PixelFormat::new(depth, channels).unwrap()).unwrap();
        image.as_bytes_mut().iter_mut().zip(1..).for_each(|(byte, index)| *byte = (index % 60) as u8);
        write_image(dir.path(&format!("a.{extension}")), &image).unwrap();
        dir.succeed(&format!("warp a.{extension} b.npy --rotate 360"));
        assert!(read_image(dir.path("b.npy")).unwrap() == image, "{extension}");
    }
    assert_eq!(dir.json("warp photos/0.jpg small.jpg --pyramid down")["channels"], 3);
    assert_eq!(read_image(dir.path("small.jpg")).unwrap().width(), 160);
    dir.write("columns.npy", array(">u2", "2, 3", true, &[0, 1, 0, 4, 0, 2, 0, 5, 0, 3, 1, 0]));
    assert_eq!(read_image(dir.path("columns.npy")).unwrap().samples::<u16>().unwrap(), [1, 2, 3, 4, 5, 256]);
}

#[test]
fn faults_are_named_and_leave_no_file() {
    let dir = dir_with_ramp();
    dir.write("doubles.npy", array("<f8", "1, 1", false, &[0; 8]));
    dir.write("planes.npy", array("<f4", "2, 1, 5", false, &[0; 40]));
    dir.write("signed.npy", array("<i2", "1, 1", false, &[0; 2]));
    dir.write("short.npy", array("|u1", "20000, 20000", false, &[0; 8]));
    dir.write("huge.npy", array("|u1", "4000000000, 4000000000, 4", false, &[]));
    for (line, code, message) in [
        ("in.npy out.png", 2, "--matrix"),
        ("in.npy out.png --matrix 1,2,3", 2, "6 or 9 numbers, not 3"),
        ("in.npy out.png --matrix 1,0,,0,0,1,0", 2, "missing before a comma"),
        ("in.npy out.png --matrix 1,2,0,2,4,0", 1, "is singular"),
        ("in.npy out.png --matrix 1,0,nan,0,1,0 --inverse", 1, "is not finite"),
        ("in.npy out.png --rotate 5 --inverse", 2, "--inverse needs --matrix"),
        ("in.npy out.png --rotate 5 --map a.npy", 2, "cannot be used with"),
        ("in.npy out.png --rotate 5 --interpolation area", 2, "except in resizing"),
        ("in.npy out.png --rotate 5 --border-value 1,2", 2, "in.npy has 1 channel"),
        ("in.npy out.png --size 4x4 --border wrap", 2, "--matrix"),
        ("in.npy out.png --size 0x4", 2, "at least 1"),
        ("in.npy out.png --size 99999x99999", 2, "500 megapixels"),
        ("in.npy out.png --intrinsics 1,1,0,0 --distortion 1,2,3", 2, "4, 5, 8, 12 or 14"),
        ("in.npy out.gif --size 4x4", 1, "out.gif: its extension"),
        ("in.npy out.png --map in.npy", 1, "in.npy: its shape is [2, 3]"),
        ("in.npy out.png --map planes.npy", 1, "planes.npy: its shape is [2, 1, 5]"),
        ("in.npy planes.npy --map planes.npy", 1, "is an input"),
        ("signed.npy out.png --size 4x4", 1, "cannot hold pixels of 1 x i16"),
        ("doubles.npy out.png --size 4x4", 1, "doubles.npy: its dtype is '<f8'"),
        ("short.npy out.png --size 4x4", 1, "short.npy: it is cut short"),
        ("huge.npy out.png --size 4x4", 1, "huge.npy"),
    ] {
        dir.fail(&format!("warp {line}"), code, message);
    }
    assert!(!dir.path("out.png").exists());
}
