//! Tables of poses as people and spreadsheets save them.

use samesight_io::cameras::read_cameras;
use samesight_io::strands::read_room;
use samesight_io::tum::{read_listing, read_trajectory};

use crate::{assert_refused, read_as};

/// A table of fields that single spaces part, in other dialects.
pub fn dialects(clean: &str) -> Vec<Vec<u8>> {
    let decimal_commas = clean.replace('.', ",").replace(",jpg", ".jpg");
    let texts = [
        clean.replace(' ', ", "),
        clean.replace(' ', ",").replace('\n', ",\n"),
        clean.replace(' ', ", ").replace('\n', " \n"),
        clean.replace(' ', " \t").replace('\n', " # checked\r\n\r\n"),
        format!("\u{feff}Poses, as measured;;\n{}", clean.replace(' ', ";").replace('\n', ";\n")),
        format!("first,second\n{}", decimal_commas.replace(' ', ";")),
        decimal_commas.replace(' ', "\t"),
    ];
    let utf16 = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    texts.map(String::into_bytes).into_iter().chain([utf16]).collect()
}

#[test]
fn every_dialect_gives_the_clean_result() {
    let cameras =
        "a.jpg 500.5 500 320 240 1 0 0 7.25 0 1 0 -8 0 0 1 9\nb.jpg 5 5 3 2 1 0 0 0 0 1 0 0 0 0 1 0\n";
    let clean = read_as(cameras, |path| read_cameras(path)).unwrap();
    let (view, camera, pose) = clean.posed_views().next().unwrap();
    assert_eq!((&*view.name, camera.intrinsics()[0], pose.translation), ("a.jpg", 500.5, [7.25, -8.0, 9.0]));
    for file in dialects(cameras) {
        assert_eq!(read_as(&file, |path| read_cameras(path)).as_ref(), Ok(&clean), "{}", file.escape_ascii());
    }

    let trajectory = "1.5 1 2.25 -3 0 0.6 0 0.8\n2 0 0 0 0 0 0 1\n";
    let clean = read_as(trajectory, |path| read_trajectory(path)).unwrap();
    assert_eq!((clean[0].time, clean[0].world_from_camera.translation), (1.5, [1.0, 2.25, -3.0]));
    for file in dialects(trajectory).into_iter().chain([trajectory.replace('.', ",").into()]) {
        assert_eq!(
            read_as(&file, |path| read_trajectory(path)).as_ref(),
            Ok(&clean),
            "{}",
            file.escape_ascii()
        );
    }

    for file in dialects("2 b.jpg\n1.5 a.jpg\n") {
        let listing = read_as(&file, |path| read_listing(path)).unwrap();
        assert_eq!(listing, [(1.5, "a.jpg".into()), (2.0, "b.jpg".into())], "{}", file.escape_ascii());
    }
}

#[test]
fn what_could_be_misread_is_refused_by_its_line() {
    for (text, expected) in [
        ("1,5,0,0,0,0,0,0,1", "line 1: it has more fields than"),
        ("1,234;0.5;0;0;0;0;0;1", "line 1: it has more fields than"),
        ("1 0 0 0 0 0 0 1\n2 0 0", "line 2: it has too few fields"),
        ("1;0;0;0;0;0;0;1\n2;0;0;0;0;0;0;1\n3,0,0,0,0,0,0,1", "with one kind of separator"),
    ] {
        assert_refused(read_as(text, |path| read_trajectory(path)), expected);
    }
    let thousands = "a.jpg;2 759,5;2 764,5;1 520,5;1 006,5;1;0;0;0;0;1;0;0;0;0;1;0";
    assert_refused(read_as(thousands, |path| read_cameras(path)), "no mark between thousands");
    assert_refused(read_as("n/a a.png\n2 b.png", |path| read_listing(path)), "line 1: `n/a` is not");
}

#[test]
fn a_rooms_registered_views_are_posed_in_the_robots_map() {
    let second = r#"<RoomIntermediateCloud filename="b.pcd"><RoomIntermediateCloudTransformRegistered
        Trans_x="4" Trans_y="0" Trans_z="0" Rot_w="1" Rot_x="0" Rot_y="0" Rot_z="0"/></RoomIntermediateCloud></SemanticRoom>"#;
    let room =
        read_as(crate::samples::ROOM.replace("</SemanticRoom>", second), |path| read_room(path)).unwrap();
    let first = room.model.views().values().next().unwrap();
    assert_eq!((&*first.name, first.time, first.camera_from_world), ("a.pcd", Some(1.000_000_002), None));
    assert_eq!(room.model.cameras()[&first.camera].intrinsics(), [5.0, 5.0, 3.0, 2.0]);
    assert_eq!([room.odometry[0].is_some(), room.odometry[1].is_some()], [true, false]);
    let (view, camera, pose) = room.model.posed_views().next().unwrap();
    assert_eq!((&*view.name, camera.is_calibrated(), pose.centre()), ("b.pcd", false, [5.0, 2.0, 3.0]));
}
