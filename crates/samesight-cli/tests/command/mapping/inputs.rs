//! Photos and databases that give less than a whole model, or none.

use samesight_synthetic::{Scene, Viewpoint};
use serde_json::Value;

use super::{MAP, RECONSTRUCT, TestDir, VIEWS};

#[test]
fn left_out_photos_are_named_with_a_reason_and_a_remedy() {
    let dir = TestDir::with_photos(VIEWS);
    dir.write_blank("photos/blank.pgm");
    let said = dir.succeed(RECONSTRUCT);
    assert!(said.err.contains("blank.pgm is left out: it matches no other photo. Add sharp"), "{}", said.err);
    assert!(said.out.contains("5 of 6 in 1 model(s)"), "{}", said.out);
    dir.fail(&format!("{RECONSTRUCT} --strict"), 1, "--strict: 1 photo(s) left out");

    dir.write("photos/cut.jpg", &dir.read("photos/0.jpg")[..4000]);
    for copy in 1..4 {
        dir.write_blank(&format!("photos/dark{copy}.pgm"));
    }
    for line in [RECONSTRUCT, "map out/database.db -o models"] {
        let said = dir.succeed(&format!("{line} --json"));
        for message in [
            "cut.jpg is left out: it is damaged or cannot be opened. Copy it",
            "4 photos are left out, each because it matches no other photo. Add",
            "blank.pgm, dark1.pgm, dark2.pgm, dark3.pgm",
        ] {
            assert!(said.err.contains(message), "{line}: {}", said.err);
        }
        let left_out = &serde_json::from_str::<Value>(&said.out).unwrap()["left_out"];
        assert_eq!([&left_out[0]["name"], &left_out[0]["kind"]], ["blank.pgm", "unmatched"]);
        assert_eq!([&left_out[1]["name"], &left_out[1]["kind"]], ["cut.jpg", "skipped"]);
    }
}

#[test]
fn photos_that_support_no_model_fail_with_the_cause_and_keep_the_database() {
    let dir = TestDir::with_photos(1);
    dir.write("apart/0.jpg", dir.read("photos/0.jpg"));
    dir.write_blank("apart/blank.pgm");
    let scene = Scene::courtyard(0);
    let eye = scene.orbit(1, 320, 240)[0].centre();
    for view in 0..4 {
        let target = [0.4 * f64::from(view), 0.3 * f64::from(view), 0.5];
        dir.render(&format!("turned/{view}.jpg"), &scene, &Viewpoint::look_at(320, 240, 290.0, eye, target));
    }
    for (photos, cause) in
        [("photos", "at least two photos"), ("apart", "no two photos overlap"), ("turned", "only turned")]
    {
        let output = format!("{photos}.out");
        let said = dir.run(&format!("reconstruct {photos} -o {output} --max-features 600 --json"));
        let summary: Value = serde_json::from_str(&said.out).unwrap();
        assert!(said.code == 1 && said.err.contains(cause), "{photos}: {}", said.err);
        assert!(summary["failure"].as_str().unwrap().contains(cause) && summary["models"][0].is_null());
        assert_eq!(dir.listing(&output), ".samesight-reconstruct.json database.db report.html");
        dir.fail(&format!("map {output}/database.db -o models"), 1, cause);
        assert!(!dir.path("models").exists());
    }
}

#[test]
fn a_photo_that_cannot_give_colours_is_named_and_others_stand_in() {
    let dir = TestDir::with_database();
    dir.succeed("map a.db -o whole");
    dir.rename("photos/0.jpg", "0.jpg");
    dir.write("photos/2.jpg", &dir.read("photos/2.jpg")[..4000]);
    dir.write_blank("photos/4.jpg");
    let said = dir.succeed(MAP).err;
    for message in
        ["cannot read 0.jpg", "2.jpg: the JPEG is cut short", "4.jpg is 64x64, but its camera is 320x240"]
    {
        assert!(said.contains(message), "{said}");
    }
    dir.fail(&format!("{MAP} --strict"), 1, "3 not read for their colours");

    let whole = dir.sparse_model("whole/0");
    let mut differences = Vec::new();
    for (point, expected) in dir.sparse_model("out/0").points().values().zip(whole.points().values()) {
        if point.track.iter().any(|seen| [2, 4].contains(&seen.view.0)) {
            differences.push(point.colour[1].abs_diff(expected.colour[1]));
        } else {
            assert_eq!(point.colour, [128; 3]);
        }
    }
    differences.sort_unstable();
    assert!(differences[differences.len() / 2] < 6, "{differences:?}");

    let before = dir.files("whole");
    assert!(dir.succeed("map a.db -o whole").err.contains("its points keep the colours"));
    assert!(dir.files("whole") == before);
    dir.rename("0.jpg", "photos/0.jpg");
    assert_eq!(dir.json(MAP)["unread_photos"], 2);
}

#[test]
fn input_that_cannot_be_used_is_named_and_leaves_nothing() {
    let dir = TestDir::with_database();
    dir.write("clip.mp4", "data");
    let whole = dir.read("a.db");
    dir.write("cut.db", &whole[..whole.len() / 2]);
    for (name, change) in [
        ("indices.db", "UPDATE keypoints SET rows = 1, data = substr(data, 1, 24) WHERE image_id = 2"),
        ("theirs.db", "DROP TABLE samesight_log"),
    ] {
        dir.write(name, &whole);
        dir.query(name, change);
    }
    for (line, message) in [
        ("reconstruct clip.mp4", "clip.mp4: "),
        ("map a.db --images clip.mp4", "clip.mp4 is video, which is not read as a photo"),
        ("reconstruct missing", "missing: No such file"),
        ("reconstruct photos --exclude '*'", "leave none of its photos"),
        ("map missing.db", "missing.db: No such file"),
        ("map photos/0.jpg", "0.jpg: it is not an SQLite file"),
        ("map cut.db", "cut.db: the file is damaged"),
        ("map indices.db", "indices.db: the inliers of 0.jpg and 1.jpg name keypoint"),
        ("map theirs.db", "name their folder with --images"),
        ("map a.db --images missing", "missing: No such file"),
    ] {
        dir.fail(&format!("{line} -o out"), 1, message);
        assert!(!dir.path("out").exists(), "{line}");
    }
    std::fs::rename(dir.path("photos"), dir.path("moved")).unwrap();
    dir.fail(MAP, 1, "its photos are no longer in");
}

#[test]
fn a_database_that_was_never_matched_says_what_to_run() {
    let dir = TestDir::with_photos(3);
    dir.succeed("match photos -o a.db --max-features 600 --pairs none");
    dir.fail(MAP, 1, "no pairs of photos have been matched; run `samesight match");
    dir.succeed("match photos -o a.db --max-features 600");
    dir.succeed(MAP);
}

#[test]
fn names_that_text_cuts_or_cannot_hold_are_named_with_a_remedy() {
    let dir = TestDir::with_photos(3);
    let text = format!("{RECONSTRUCT} --format text");
    dir.rename("photos/2.jpg", "photos/IMG # 2.jpg");
    dir.fail(&text, 1, "IMG # 2.jpg: a text model cannot hold its name; rename it or use --format binary");
    assert!(!dir.succeed(RECONSTRUCT).err.contains("COLMAP cuts"));
    dir.rename("photos/IMG # 2.jpg", "photos/IMG 2.jpg");
    let said = dir.succeed(&text).err;
    assert!(said.contains("1 name(s) have a space, such as \"IMG 2.jpg\", and COLMAP cuts"), "{said}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_name_that_is_not_utf8_is_left_out_for_that_reason() {
    use std::os::unix::ffi::OsStrExt;
    let dir = TestDir::with_photos(3);
    let name = std::ffi::OsStr::from_bytes(b"caf\xe9.jpg");
    std::fs::copy(dir.path("photos/1.jpg"), dir.path("photos").join(name)).unwrap();
    let left_out = &dir.json(RECONSTRUCT)["left_out"][0];
    assert!(left_out["reason"].as_str().unwrap().contains("not UTF-8"), "{left_out}");
    assert!(left_out["remedy"].as_str().unwrap().starts_with("Rename"), "{left_out}");
}
