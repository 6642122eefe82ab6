//! Photos whose EXIF names no camera, and the options that keep cameras as they are.

use std::io::Cursor;

use exif::{Field, In, Tag, Value};
use rusqlite::types::Value::Text;
use samesight_io::photo::{read_image, write_image};
use samesight_synthetic::Scene;

use super::{TestDir, VIEWS};

const MATCH: &str = "match photos --max-features 200";

impl TestDir {
    fn without_exif(count: usize) -> Self {
        let dir = Self::with_photos(count);
        for path in (0..count).map(|view| dir.path(&format!("photos/{view}.jpg"))) {
            write_image(&path, &read_image(&path).unwrap()).unwrap();
        }
        dir
    }

    /// Gives a JPEG without EXIF this one tag.
    fn tag_only(&self, name: &str, tag: Tag, value: Value) {
        let field = Field { tag, ifd_num: In::PRIMARY, value };
        let mut writer = exif::experimental::Writer::new();
        let mut block = Cursor::new(Vec::new());
        writer.push_field(&field);
        writer.write(&mut block, true).unwrap();
        let file = self.read(name);
        let length = block.get_ref().len() as u16 + 8;
        self.write(
            name,
            [&file[..2], b"\xff\xe1", &length.to_be_bytes(), b"Exif\0\0", block.get_ref(), &file[2..]]
                .concat(),
        );
    }

    /// Each photo's camera, by the photo's id.
    fn camera_ids(&self, database: &str) -> String {
        let rows = self.query(database, "SELECT group_concat(camera_id, ' ' ORDER BY image_id) FROM images");
        let Text(ids) = &rows[0][0] else { panic!("{database} has no photo") };
        ids.clone()
    }
}

#[test]
fn photos_of_one_size_folder_and_tags_share_a_camera_also_across_shards() {
    let dir = TestDir::without_exif(3);
    dir.write_blank("photos/3.pgm");
    for (name, millimetres) in [("photos/4.jpg", 18), ("photos/5.jpg", 55), ("photos/6.jpg", 18)] {
        dir.write(name, dir.read("photos/0.jpg"));
        dir.tag_only(name, Tag::FocalLength, Value::Rational(vec![(millimetres, 1).into()]));
    }
    dir.write("photos/7.jpg", dir.read("photos/0.jpg"));
    dir.tag_only("photos/7.jpg", Tag::FocalLengthIn35mmFilm, Value::Short(vec![28]));
    dir.write("photos/other/0.jpg", dir.read("photos/0.jpg"));
    dir.succeed(&format!("{MATCH} -o a.db --pairs none"));
    assert_eq!(dir.camera_ids("a.db"), "1 1 1 2 3 4 3 5 6");

    for shard in 1..=4 {
        dir.succeed(&format!("{MATCH} -o {shard}.db --pairs none --shard {shard}/4"));
    }
    dir.succeed("merge 1.db 2.db 3.db 4.db -o merged.db");
    dir.assert_same_rows("a.db", "merged.db");
}

/// `ByExif` writes the cameras that the first release did.
#[test]
fn a_database_with_a_camera_for_each_photo_resumes_without_work_or_force() {
    let dir = TestDir::without_exif(3);
    let mut options = samesight_jobs::JobOptions::default();
    options.cameras.sharing = samesight_jobs::CameraSharing::ByExif;
    let open = || Ok(vec![samesight::Device::open(samesight::DeviceChoice::Cpu)?]);
    samesight_jobs::match_folder(
        &dir.path("photos"),
        &dir.path("old.db"),
        &options,
        open,
        &false.into(),
        |_| {},
    )
    .unwrap();
    assert_eq!(dir.camera_ids("old.db"), "1 2 3");
    dir.query("old.db", "DELETE FROM samesight_settings WHERE name = 'remembered'");
    dir.write("edited.db", dir.read("old.db"));
    dir.query("edited.db", "UPDATE cameras SET prior_focal_length = 1");

    for (database, cameras) in [("old.db", "1 1 1"), ("edited.db", "1 2 3")] {
        let summary = dir.json(&format!("match photos -o {database}"));
        assert_eq!([&summary["added_photos"], &summary["redone_photos"], &summary["added_pairs"]], [0; 3]);
        assert_eq!(dir.camera_ids(database), cameras);
    }
    dir.succeed("match photos -o new.db");
    dir.assert_same_rows("old.db", "new.db");
}

#[test]
fn the_colmap_drop_in_gives_each_such_photo_its_own_camera() {
    let dir = TestDir::without_exif(2);
    for (database, flags) in [("a.db", ""), ("b.db", "--camera_mode 0")] {
        dir.succeed(&format!(
            "colmap feature_extractor --image_path photos --database_path {database} {flags}"
        ));
        assert_eq!(dir.camera_ids(database), "1 2");
    }
}

#[test]
fn a_zoomed_photo_gets_its_own_camera_unless_the_cameras_are_to_be_kept() {
    let dir = TestDir::with_photos(0);
    let scene = Scene::courtyard(0);
    for (view, mut viewpoint) in scene.orbit(VIEWS + 2, 480, 360).into_iter().enumerate() {
        viewpoint.focal *= if view == 3 { 1.3 } else { 1.0 };
        dir.render(&format!("photos/{view}.jpg"), &scene, &viewpoint);
    }
    let reconstruct = "reconstruct photos -o out --max-features 1000";
    for (line, cameras) in [
        (reconstruct.into(), 2),
        ("map out/database.db -o kept --keep-cameras".into(), 1),
        (format!("{reconstruct} --single-camera"), 1),
    ] {
        assert_eq!(dir.json(&line)["models"][0]["cameras"].as_array().unwrap().len(), cameras, "{line}");
    }
}
