//! `match` and `demo`.

use rusqlite::types::Value::{Integer, Text};

use super::{TestDir, VIEWS, outcome};

#[test]
fn every_device_and_thread_count_writes_the_same_rows() {
    let dir = TestDir::with_photos(3);
    let summary = dir.json("match photos -o cpu.db --max-features 700");
    assert_eq!([&summary["features"], &summary["verified_pairs"], &summary["cameras"]], [2100, 3, 1]);
    for threads in ["1", "5"] {
        let mut command = dir.command(&format!("match photos -o {threads}.db --max-features 700"));
        assert_eq!(outcome(command.env("RAYON_NUM_THREADS", threads)).code, 0);
        dir.assert_same_rows("cpu.db", &format!("{threads}.db"));
    }
    for (index, gpu) in dir.gpus().iter().enumerate() {
        for (name, budget) in [("free", ""), ("tight", "--device-memory 16MiB")] {
            let database = format!("{name}{index}.db");
            let outcome = dir
                .succeed(&format!("match photos -o {database} --max-features 700 --device {gpu} {budget}"));
            assert!(outcome.err.contains(&format!("using {gpu}")));
            dir.assert_same_rows("cpu.db", &database);
        }
    }
}

#[test]
fn a_second_run_adds_only_what_is_new_and_ends_like_a_single_run() {
    let dir = TestDir::with_photos(VIEWS);
    dir.succeed("match photos -o whole.db");
    dir.rename("photos/4.jpg", "4.jpg");
    assert_eq!(dir.json("match photos -o grown.db --pairs sequential:1 --loop-closures 0")["pairs"], 3);
    dir.rename("4.jpg", "photos/4.jpg");
    let summary = dir.json("match photos -o grown.db");
    assert_eq!([&summary["added_photos"], &summary["added_pairs"]], [1, 7]);
    dir.assert_same_rows("whole.db", "grown.db");
    assert_eq!(dir.json("match photos -o grown.db")["added_pairs"], 0);
}

#[test]
fn images_are_numbered_in_name_order_and_later_ones_are_appended() {
    let dir = TestDir::with_photos(4);
    dir.rename("photos/0.jpg", "photos/z dir/it's é.JPEG");
    dir.rename("photos/1.jpg", "1.jpg");
    dir.write("photos/._2.jpg", "a resource fork");
    dir.write("photos/notes.txt", "no photo");
    assert_eq!(dir.json("match photos -o a.db")["skipped_photos"], 0);
    dir.rename("1.jpg", "photos/1.jpg");
    dir.succeed("match photos -o a.db");
    let names = ["2.jpg", "3.jpg", "z dir/it's é.JPEG", "1.jpg"].map(|name| [Text(name.into())]);
    assert_eq!(dir.query("a.db", "SELECT name FROM images ORDER BY image_id"), names);
}

#[test]
fn a_pair_does_not_depend_on_names_or_neighbours() {
    let dir = TestDir::with_photos(3);
    dir.succeed("match photos -o all.db");
    dir.rename("photos/0.jpg", "two/b.jpg");
    dir.rename("photos/1.jpg", "two/a.jpg");
    dir.succeed("match two -o two.db");
    let query = "SELECT rows, config FROM two_view_geometries ORDER BY pair_id LIMIT 1";
    assert_eq!(dir.query("all.db", query), dir.query("two.db", query));
    let inliers = dir.json("pair two/a.jpg two/b.jpg")["inliers"].as_array().unwrap().len();
    assert_eq!(dir.query("two.db", query), [[Integer(inliers as i64), Integer(2)]]);
}

#[test]
fn pairs_come_from_a_list() {
    let dir = TestDir::with_photos(4);
    dir.write("pairs.txt", "# wanted\r\n2.jpg 0.jpg\r\n0.jpg 2.jpg\r\n3.jpg 3.jpg\r\n1.jpg 3.jpg\r\n");
    dir.succeed("match photos -o a.db --pairs pairs.txt");
    let ids = dir.query("a.db", "SELECT pair_id / 2147483647, pair_id % 2147483647 FROM matches");
    assert_eq!(ids, [[1, 3], [2, 4]].map(|pair| pair.map(Integer)));
    dir.write("pairs.txt", "0.jpg 9.jpg");
    dir.fail("match photos -o b.db --pairs pairs.txt", 1, "pairs.txt, line 1");
    assert!(!dir.path("b.db").exists());
}

#[test]
fn cameras_follow_exif_or_the_options() {
    let dir = TestDir::with_photos(3);
    dir.rename("photos/2.jpg", "photos/other/2.jpg");
    dir.write("photos/other/plain.pgm", [&b"P5 320 240 255\n"[..], &[7; 320 * 240]].concat());
    let cameras = |name: &str, options: &str| {
        dir.succeed(&format!("match photos -o {name} --max-features 50 {options}"));
        dir.query(name, "SELECT model, prior_focal_length, count(*) FROM cameras JOIN images USING (camera_id) GROUP BY camera_id")
    };
    assert_eq!(cameras("a.db", ""), [[2, 1, 3], [2, 0, 1]].map(|row| row.map(Integer)));
    assert_eq!(cameras("b.db", "--single-camera --camera-model opencv"), [[4, 1, 4].map(Integer)]);
    assert_eq!(cameras("c.db", "--camera-per-folder"), [[2, 1, 2]; 2].map(|row| row.map(Integer)));
    assert_eq!(
        cameras("d.db", "--camera-model PINHOLE --camera-params '290, 291,160,120'"),
        [[1, 1, 4].map(Integer)]
    );
    let parameters = [290.0, 291.0, 160.0, 120.0].map(f64::to_le_bytes).concat();
    assert_eq!(dir.query("d.db", "SELECT params FROM cameras"), [[parameters.into()]]);

    dir.write("photos/small.pgm", [&b"P5 2 2 255\n"[..], &[7; 4]].concat());
    assert_eq!(cameras("e.db", "--single-camera"), [[2, 1, 4], [2, 0, 1]].map(|row| row.map(Integer)));
    assert!(
        dir.succeed("match photos -o f.db --single-camera").err.contains("small.pgm is 2x2, not 320x240")
    );
}

#[test]
fn a_bad_photo_is_named_and_the_job_goes_on() {
    let dir = TestDir::with_photos(3);
    dir.write("photos/1.jpg", &dir.read("photos/1.jpg")[..4000]);
    dir.write("photos/empty.png", "");
    let outcome = dir.succeed("match photos -o a.db");
    assert!(
        outcome.err.contains("1.jpg: the JPEG is cut short") && outcome.err.contains("empty.png"),
        "{}",
        outcome.err
    );
    assert!(
        outcome.out.contains("2 new, 2 skipped")
            && outcome.out.contains("samesight map a.db --images photos"),
        "{}",
        outcome.out
    );
}

#[test]
fn a_job_that_cannot_start_leaves_nothing_and_harms_nothing() {
    let dir = TestDir::with_photos(2);
    dir.write("none/readme.txt", "");
    dir.write("broken/a.jpg", "");
    dir.fail("match missing -o a.db", 1, "missing: No such file");
    dir.fail("match none -o a.db", 1, "none: the folder holds no JPEG");
    dir.fail("match broken -o a.db", 1, "none of its photos could be used");
    dir.fail("match photos -o a.db --device cuda:99", 1, "cuda:99 is not available");
    dir.fail("match photos -o missing/a.db", 1, "missing/a.db");
    assert!(!dir.path("a.db").exists());

    dir.succeed("match photos -o a.db");
    dir.query("foreign.db", "CREATE TABLE notes AS SELECT 1");
    for (output, options, message) in [
        ("a.db", "--max-ratio 0.7 --camera-model PINHOLE --device cuda:99", "cuda:99"),
        ("a.db", "--upright --max-megapixels 0.01", "none of its photos"),
        ("foreign.db", "", "another program wrote"),
        ("photos/0.jpg", "", "not an SQLite file"),
    ] {
        let before = dir.read(output);
        dir.fail(&format!("match photos -o {output} {options}"), 1, message);
        assert!(dir.read(output) == before, "{output}");
    }
}

#[test]
fn photos_that_share_nothing_get_a_warning() {
    let dir = TestDir::with_photos(1);
    dir.write("photos/blank.pgm", [&b"P5 64 64 255\n"[..], &[0; 64 * 64]].concat());
    let outcome = dir.succeed("match photos -o a.db --max-size 200");
    assert!(
        outcome.err.contains("NO PAIR") && outcome.err.contains("1 photo(s) were reduced to 200 px"),
        "{}",
        outcome.err
    );
    assert!(!outcome.out.contains("samesight map"));
}

#[test]
fn the_demo_ends_with_a_textured_mesh_and_can_be_run_again() {
    let dir = TestDir::with_photos(0);
    let summary = dir.json("demo");
    assert_eq!([&summary["photos"], &summary["verified_pairs"]], [8, 28]);
    assert!(summary["report"]["groups"][0] == 8 && dir.path("samesight-demo/demo.html").exists());
    assert!(summary["models"][0]["views"] == 8 && dir.path("samesight-demo/demo.db").exists());
    assert!(summary["mesh"]["pages"].is_array() && dir.read("samesight-demo/mesh.glb").starts_with(b"glTF"));
    let again = dir.succeed("demo -o samesight-demo").out;
    assert!(
        again.contains("samesight-demo/mesh.glb has") && again.contains("1 page(s) of texture"),
        "{again}"
    );
    assert!(again.contains("samesight-demo/sparse/0 has 8 views") && again.contains("unchanged"), "{again}");
}
