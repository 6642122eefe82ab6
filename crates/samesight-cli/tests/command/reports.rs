//! The HTML report: its data, and the page in a browser.

use std::process::Command;

use exif::{Tag, Value as TagValue};
use samesight::features::{Descriptors, Features, Keypoint, SiftKind};
use samesight::geometry::{Camera, CameraModel, PairKind, TwoViewGeometry};
use samesight_io::colmap::{Database, read_model};
use serde_json::{Value, json};

use super::{TestDir, outcome};

/// It makes a folder too, since it has slashes.
const HOSTILE: &str = "</script><img src=x onerror=\"document.title='taken'\"><!--&amp;{data}.jpg";

/// A group of three, one of two, a blank photo and a broken one.
fn survey() -> TestDir {
    let dir = TestDir::with_photos(5);
    dir.tag("photos/1.jpg", &[(Tag::Orientation, TagValue::Short(vec![6]))]);
    dir.rename("photos/4.jpg", &format!("photos/{HOSTILE}"));
    dir.write("photos/blank.pgm", [&b"P5 64 64 255\n"[..], &[0; 64 * 64]].concat());
    dir.write("photos/<b>broken.jpg", "");
    dir.write(
        "pairs.txt",
        format!("0.jpg 1.jpg\n0.jpg 2.jpg\n1.jpg 2.jpg\n0.jpg blank.pgm\n3.jpg {HOSTILE}"),
    );
    dir
}

const LINE: &str = "match photos -o a.db --max-features 500 --pairs pairs.txt --report";

fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    text.split_once(start)
        .and_then(|(_, rest)| rest.split_once(end))
        .unwrap_or_else(|| panic!("no {start}"))
        .0
}

#[cfg(unix)]
#[test]
fn a_report_names_groups_and_weak_photos_and_holds_names_only_as_data() {
    let dir = survey();
    let expected =
        json!({ "page": "a.html", "groups": [3, 2], "weak_photos": ["3.jpg", HOSTILE, "blank.pgm"] });
    assert_eq!(dir.json(LINE)["report"], expected);
    let page = String::from_utf8(dir.read("a.html")).unwrap();
    assert!(
        !page.contains("<img")
            && !page.contains("<b>")
            && !page.contains("http:")
            && !page.contains("https:")
    );
    let data: Value = serde_json::from_str(between(&page, "application/json\">", "</script>")).unwrap();
    assert_eq!(
        [&data["photos"][0]["size"], &data["photos"][1]["size"]],
        [&json!([320, 240]), &json!([240, 320])]
    );
    assert!(data["photos"].as_array().unwrap().iter().all(|photo| photo["jpeg"].is_string()));
    assert!(data["photos"][5]["advice"].as_str().unwrap().contains("only 0 features"));

    assert_eq!(dir.json("report a.db"), expected);
    assert!(dir.read("a.html") == page.as_bytes());
    assert!(dir.succeed("report a.db --photos moved").err.contains("6 photo(s) have no thumbnail"));
    dir.fail("report a.db -o photos/0.jpg", 1, "must end in .html");
    dir.fail("match photos -o b.db --report nowhere/b.html", 1, "nowhere/b.html");
    dir.fail("report b.db", 1, "b.db: No such file");
    dir.fail("report pairs.txt", 1, "not an SQLite file");
    assert!(!dir.path("b.db").exists());
}

/// Opens the page with the visitors' scripts after it, and tells what `call`, to one of their functions, has seen.
pub fn visit(dir: &TestDir, page: &str, call: &str) -> Value {
    let scripts =
        [include_str!("visitor.js"), include_str!("model_visitor.js"), include_str!("track_visitor.js")]
            .concat();
    let visitor = format!("<script>{scripts}\n{call}.then(leave)</script>");
    dir.write("visited.html", [dir.read(page), visitor.into()].concat());
    let flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
                 --disable-component-update --disable-sync --window-size=1400,1000 --virtual-time-budget=20000 --dump-dom";
    let mut browser = Command::new("chromium");
    browser.args(flags.split_whitespace()).arg(format!("--user-data-dir={}", dir.path("profile").display()));
    // Chromium's sandbox refuses to run as root.
    #[cfg(unix)]
    browser.args(
        (std::os::unix::fs::MetadataExt::uid(&dir.path("").metadata().unwrap()) == 0)
            .then_some("--no-sandbox"),
    );
    let shown = outcome(browser.arg(dir.path("visited.html")));
    serde_json::from_str(between(&shown.out, "<script id=\"seen\" type=\"text/plain\">", "</script>"))
        .unwrap()
}

#[test]
#[ignore = "needs Chromium"]
fn in_a_browser_a_click_draws_a_pair_and_names_stay_text() {
    let dir = survey();
    dir.succeed(LINE);
    let seen = visit(&dir, "a.html", "visitPair([4, 3], 0)");
    let text = |part: &str| seen[part].as_str().unwrap();
    let inliers =
        &dir.query("a.db", "SELECT '' || rows FROM two_view_geometries WHERE pair_id / 2147483647 = 4")[0][0];
    assert_eq!(*inliers, text("counts").split(' ').next().unwrap().to_owned().into());
    assert!(text("names").starts_with(HOSTILE) && seen["green"].as_u64() > Some(5000), "{seen}");
    assert_eq!(
        [&seen["title"], &seen["strangers"], &seen["brokenPictures"]],
        [&json!("a.db"), &json!(0), &json!(0)]
    );
    for part in [
        "largest group has 3 of 6",
        "Group 2: 2 photos",
        "matches only one photo",
        "<b>broken.jpg",
        "from the card again",
        "Verifying",
    ] {
        assert!(text("page").contains(part), "{part}: {}", text("page"));
    }
}

#[test]
#[ignore = "needs Chromium"]
fn in_a_browser_any_pair_of_two_thousand_photos_can_be_reached() {
    const PHOTOS: usize = 2000;
    let dir = TestDir::with_photos(1);
    let mut database = Database::open(dir.path("a.db")).unwrap();
    let camera = database.add_camera(&Camera::centred(CameraModel::Pinhole, 320, 240, None)).unwrap();
    let keypoint = |index: u8| Keypoint {
        x: f32::from(index),
        y: 2.0 * f32::from(index),
        size: 2.0,
        angle: 0.0,
        response: 0.0,
    };
    let descriptors = Descriptors::new(SiftKind::Root.into(), vec![0; 100 * 128]).unwrap();
    let features = Features::new((0..100).map(keypoint).collect(), descriptors).unwrap();
    let mut ids = Vec::new();
    let matches = (0..100).map(|index| [index; 2]).collect::<Vec<_>>();
    for photo in 0..PHOTOS {
        std::fs::hard_link(dir.path("photos/0.jpg"), dir.path(&format!("{photo}.jpg"))).unwrap();
        ids.push(database.add_image(&format!("{photo}.jpg"), camera, &features, 0).unwrap());
        for (gap, &earlier) in (1..=25).zip(ids.iter().rev().skip(1)) {
            let geometry = TwoViewGeometry::new(PairKind::Uncalibrated, (gap..100).collect());
            database.write_pair([earlier, ids[photo]], &matches, Some(&geometry)).unwrap();
        }
    }
    database.close().unwrap();
    assert_eq!(dir.json("report a.db")["groups"], json!([PHOTOS]));
    assert!(dir.read("a.html").len() < 60 << 20);
    let seen = visit(&dir, "a.html", "visitPair([1500, 1507], 4)");
    assert!(
        seen["counts"].as_str().unwrap().starts_with("93 inliers of 100")
            && seen["green"].as_u64() > Some(1000),
        "{}",
        seen["counts"]
    );
    assert!(seen["elements"].as_u64() < Some(2000), "{}", seen["elements"]);
}

/// Five photos of one scene, a blank one and a broken one.
fn reconstructed_survey() -> TestDir {
    let dir = survey();
    dir.succeed("reconstruct photos -o out");
    dir
}

#[cfg(unix)]
#[test]
fn a_models_report_has_the_figures_of_its_files_and_what_was_left_out() {
    let dir = reconstructed_survey();
    let page = String::from_utf8(dir.read("out/report.html")).unwrap();
    assert!(!page.contains("<img") && !page.contains("<b>"));
    let data: Value = serde_json::from_str(between(&page, "application/json\">", "</script>")).unwrap();
    let shown = &data["mapping"]["models"][0];
    let model = read_model(dir.path("out/sparse/0")).unwrap();
    assert_eq!(shown["points"], model.points().len());
    assert!((shown["error"].as_f64().unwrap() - model.mean_reprojection_error()).abs() < 1e-9);
    for (&id, view) in model.views() {
        let row = shown["views"].as_array().unwrap().iter().find(|row| row["name"] == view.name).unwrap();
        assert_eq!(row["observations"], model.points_of(id).iter().flatten().count());
        assert!((0.01..1.0).contains(&row["error"].as_f64().unwrap()), "{row}");
    }
    let left_out = data["mapping"]["left_out"].as_array().unwrap();
    assert!(left_out.iter().map(|view| &view["name"]).eq(["<b>broken.jpg", "blank.pgm"]), "{left_out:?}");
}

#[test]
#[ignore = "needs Chromium"]
fn in_a_browser_a_model_is_drawn_orbited_and_zoomed_and_names_stay_text() {
    let dir = reconstructed_survey();
    let seen = visit(&dir, "out/report.html", "visitModel()");
    let pixels = |step: &str, what: &str| seen[step][what].as_i64().unwrap();
    assert!(pixels("start", "drawn") > 2000 && pixels("start", "cameras") > 100, "{}", seen["start"]);
    assert_ne!(pixels("orbited", "hash"), pixels("start", "hash"));
    assert!(pixels("zoomedOut", "drawn") < pixels("orbited", "drawn"));
    assert_eq!(seen["reset"], seen["start"]);
    assert!(pixels("clicked", "chosen") > pixels("start", "chosen") + 50, "{}", seen["clicked"]);
    assert_eq!(seen["rows"][4][0], HOSTILE);
    assert!(seen["chosen"].as_str().unwrap().starts_with(HOSTILE));
    assert_eq!([&seen["strangers"], &seen["brokenPictures"]], [0, 0]);
    for part in [
        "5 of 7 photos are in one model",
        "SIMPLE_RADIAL, 320 × 240",
        "blank.pgm is left out: it matches no other photo",
        "<b>broken.jpg is left out",
    ] {
        assert!(seen["page"].as_str().unwrap().contains(part), "{part}: {}", seen["page"]);
    }
}

#[test]
#[ignore = "needs Chromium"]
fn in_a_browser_a_report_without_a_model_gives_the_cause_and_a_remedy() {
    let dir = TestDir::with_photos(1);
    dir.write("photos/blank.pgm", [&b"P5 64 64 255\n"[..], &[0; 64 * 64]].concat());
    dir.fail("reconstruct photos -o out", 1, "no two photos overlap");
    let seen = visit(&dir, "out/report.html", "visitPage()");
    let page = seen["page"].as_str().unwrap();
    assert!(page.contains("There is no model: no two photos overlap; take sharp photos"), "{page}");
    assert!(!page.contains("Drag to orbit"), "{page}");
}
