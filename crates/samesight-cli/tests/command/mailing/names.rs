//! No report names a folder above the photos, or a photo that was excluded.

use samesight_synthetic::Scene;
use serde_json::{Value, json};

use super::{Page, TestDir, unpacked};
use crate::quoted;
use crate::sweeps::Sweep;

/// Neither Base64 nor the page's own text has an underscore in such a word.
const USER: &str = "ada_lovelace";

#[track_caller]
fn assert_has_no_folder(dir: &TestDir, text: &str) {
    let scratch = dir.0.path().file_name().unwrap().to_str().unwrap();
    assert!(!text.contains(USER) && !text.contains(scratch));
}

#[test]
fn warnings_name_their_files_and_no_folder_above_the_photos() {
    let dir = TestDir::with_photos(3);
    let home = format!("{USER}'s files");
    for view in 0..3 {
        dir.rename(&format!("photos/{view}.jpg"), &format!("{home}/photos/day1/{view}.jpg"));
    }
    dir.write(&format!("{home}/photos/day1/bad.jpg"), "x");
    dir.write(&format!("{home}/photos/clip.mp4"), "data");
    dir.write(&format!("{home}/photos/mask.png"), "x");
    dir.write(&format!("{home}/masks/day1/2.jpg.png"), "x");
    dir.write(
        &format!("{home}/geo.txt"),
        format!("day1/0.jpg 48.123 2.1 3\n/home/{USER}/gone.jpg 48.1 2.1 3\n"),
    );

    let absolute = quoted(&dir.path(&home));
    let relative = quoted(home.as_ref());
    for (index, home) in [absolute, relative].iter().enumerate() {
        let input = format!(
            "{home}/photos --masks {home}/masks --geo {home}/geo.txt --exclude {home} --max-features 300"
        );
        dir.succeed(&format!("match {input} -o {index}.db --report"));
        // Two photos may give no model, but they give a report.
        dir.run(&format!("reconstruct {input} -o {index}"));
        for name in [format!("{index}.html"), format!("{index}/report.html")] {
            let page = Page::read(&dir, &name);
            assert_has_no_folder(&dir, &page.text);
            assert!(page.text.contains(r#"<meta name="generator" content="samesight">"#));
            assert!(page.data["positioned"] == 1 && !page.text.contains("48.123"));
            let notices = page.data["notices"].as_array().unwrap();
            for [file, message] in [
                ["day1/bad.jpg", "bad.jpg is not a JPEG"],
                ["clip.mp4", "clip.mp4: it is video"],
                ["mask.png", "mask.png is named like a mask"],
                ["day1/0.jpg", "0.jpg has no mask"],
                ["day1/2.jpg", "2.jpg.png is not a JPEG"],
                ["gone.jpg", "gone.jpg, which is not in the folder"],
            ] {
                let tells = |notice: &Value| {
                    notice["name"] == file && notice["message"].as_str().unwrap().starts_with(message)
                };
                assert!(notices.iter().any(tells), "{file} in {name}: {notices:?}");
            }
        }
    }
}

#[test]
fn paths_that_another_program_or_the_first_release_stored_lose_their_folders() {
    let dir = TestDir::with_photos(4);
    dir.succeed("match photos -o a.db --max-features 100");
    let stored = [
        format!("/home/{USER}/0.jpg"),
        format!(r"C:\Users\{USER}\1.jpg"),
        format!(r"\\server\{USER}\2.jpg"),
        format!("../{USER}/3.jpg"),
    ];
    for (id, name) in (1..).zip(stored) {
        dir.query("a.db", &format!("UPDATE images SET name = '{name}' WHERE image_id = {id}"));
    }
    let warning = json!({
        "name": "bad.jpg",
        "message": format!(r"cannot decode D:\{USER}\photos\bad.jpg: the file is empty"),
        "advice": "Copy it from the card again, or leave it out with --exclude.",
        "left_out": true,
    });
    let run =
        json!({ "folder": format!(r"D:\{USER}\photos"), "max_megapixels": 500.0, "notices": [warning] });
    dir.query("a.db", &format!("UPDATE samesight_log SET entry = '{run}'"));

    let page = Page::of_database(&dir, "--photos photos");
    assert_has_no_folder(&dir, &page.text);
    assert_eq!(page.names(), ["0.jpg", "1.jpg", "2.jpg", "3.jpg"]);
    assert_eq!(page.data["notices"][0]["message"], "bad.jpg: the file is empty");
}

#[test]
fn an_excluded_photo_that_the_database_keeps_is_only_counted() {
    let dir = TestDir::with_photos(4);
    dir.rename("photos/3.jpg", "photos/0_private.jpg");
    let line = "reconstruct photos -o out --max-features 600";
    dir.succeed(line);
    assert_eq!(Page::read(&dir, "out/report.html").names().len(), 4);
    dir.succeed(&format!("{line} --exclude '*private*'"));
    dir.succeed("report out/database.db -o later.html");
    assert!(dir.names("out/database.db").contains("0_private.jpg"));
    for name in ["out/report.html", "later.html"] {
        let page = Page::read(&dir, name);
        assert_eq!(page.names(), ["0.jpg", "1.jpg", "2.jpg"]);
        assert!(page.data["unchosen"] == 1 && !page.text.contains("_private"), "{name}");
        // Three pairs, of five words each.
        assert_eq!(unpacked(page.data["pairs"].as_str().unwrap()).len(), 3 * 5 * 4);
    }
}

#[test]
fn a_list_of_absolute_paths_gives_a_report_json_of_bare_names() {
    let dir = TestDir::with_photos(0);
    let sweep = Sweep::new(&Scene::room(0, false), [0.2, -0.1, 1.6], 320, 18..21);
    let mut colours = String::new();
    let mut depths = String::new();
    for view in 0..3 {
        let colour = format!("{USER}/rgb/{view}.png");
        let depth = format!("{USER}/depth/{view}.png");
        sweep.write_images(&dir, view, [&colour, &depth], 5000.0);
        colours += &format!("{view} {}\n", dir.path(&colour).display());
        depths += &format!("{view} {}\n", dir.path(&depth).display());
    }
    dir.write(&format!("{USER}/rgb.txt"), colours);
    dir.write(&format!("{USER}/depth.txt"), depths);
    dir.succeed(&format!("register {USER} -o out --intrinsics {}", sweep.intrinsics()));

    let text = String::from_utf8(dir.read("out/report.json")).unwrap();
    assert_has_no_folder(&dir, &text);
    let report: Value = serde_json::from_str(&text).unwrap();
    assert_eq!(report["views"][2]["name"], "2.png");
    assert_eq!(report["pairs"][0]["views"], json!(["0.png", "1.png"]));
}
