//! Models on the map: positions, control points, and the files that they bring.

use samesight::geometry::linear::{distance, times};
use samesight_io::geodesy::{Geodetic, LocalFrame, Utm};
use samesight_io::georeference::Georeference;
use samesight_synthetic::{Scene, Viewpoint};
use serde_json::Value;

use super::{MAP, TestDir};

const VIEWS: usize = 8;
const LINE: &str =
    "reconstruct photos -o out --max-features 600 --camera-model PINHOLE --camera-params 288,288,160,120";
/// The courtyard is taken as this much larger, so that its cameras are further apart than GPS is wrong.
const SCALE: f64 = 20.0;
const TARGETS: [[f64; 3]; 6] =
    [[-2.0, 0.0, 0.0], [2.0, 0.0, 0.0], [2.0, 3.0, 0.5], [-2.0, 3.0, 2.0], [0.0, 2.0, 2.5], [0.5, 1.0, 0.0]];

fn viewpoints() -> Vec<Viewpoint> {
    Scene::courtyard(0).orbit(VIEWS, 320, 240)
}

fn on_earth(point: [f64; 3]) -> Geodetic {
    let site = LocalFrame::new(Geodetic { latitude: -33.85, longitude: 151.21, height: Some(40.0) });
    site.to_geodetic(times(point, SCALE))
}

/// In the zone of GDA2020 that the site is in.
fn on_grid(point: [f64; 3]) -> [f64; 3] {
    let place = on_earth(point);
    let [easting, northing] = Utm::from_epsg(7856).unwrap().project(place);
    [easting, northing, place.height.unwrap()]
}

impl TestDir {
    /// With photos, their positions in `geo.txt`, and control points in `gcp.txt`, of which the last is a check point.
    fn with_survey() -> Self {
        let dir = Self::with_photos(0);
        let scene = Scene::courtyard(0);
        let mut positions = String::new();
        let mut marks = String::from("EPSG:7856\n");
        for (view, viewpoint) in viewpoints().iter().enumerate() {
            dir.render(&format!("photos/{view}.jpg"), &scene, viewpoint);
            let Geodetic { latitude, longitude, height } = on_earth(viewpoint.centre());
            positions += &format!("{view}.jpg {latitude} {longitude} {}\n", height.unwrap());
            for (index, target) in TARGETS.into_iter().enumerate() {
                let [easting, northing, height] = on_grid(target);
                let ([x, y], _) = viewpoint.project(target).unwrap();
                let name = if index == 5 { "CHK-<b>".into() } else { format!("T{index}") };
                marks += &format!("{easting} {northing} {height} {x} {y} {view}.jpg {name}\n");
            }
        }
        dir.write("geo.txt", positions);
        dir.write("gcp.txt", marks);
        dir
    }

    #[track_caller]
    fn world(&self, line: &str) -> Value {
        self.json(line)["models"][0]["world"].take()
    }

    /// The largest distance of a camera in `cameras.csv` from its true place.
    fn worst_station(&self, folder: &str) -> f64 {
        let table = self.text(&format!("{folder}/cameras.csv"));
        assert_eq!(table.lines().count(), 1 + VIEWS);
        let miss = |(row, viewpoint): (&str, Viewpoint)| {
            let fields: Vec<_> = row.split(',').collect();
            distance([4, 5, 3].map(|column| fields[column].parse().unwrap()), on_grid(viewpoint.centre()))
        };
        table.lines().skip(1).zip(viewpoints()).map(miss).fold(0.0, f64::max)
    }
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or_else(|| panic!("{value} is no number"))
}

#[test]
fn positions_put_a_model_on_the_map_and_none_of_that_stays_without_them() {
    let dir = TestDir::with_survey();
    let table = dir.text("geo.txt");
    dir.write("geo.txt", table.replace("3.jpg -33.", "3.jpg 33."));
    dir.write("photos/gcp_list.txt", dir.read("gcp.txt"));
    let said = dir.succeed(&format!("{LINE} --geo geo.txt"));
    for words in ["200 km from the site, which is ignored: 3.jpg", "gcp_list.txt is not used"] {
        assert!(said.err.contains(words), "{}", said.err);
    }
    for words in ["in metres east, north and up of latitude -33.85", "UTM zone 56S", "Fixes:    7 views"] {
        assert!(said.out.contains(words), "{}", said.out);
    }
    assert!(dir.worst_station("out/sparse/0") < 4.0);

    let summary = dir.json(LINE);
    let model = &summary["models"][0];
    assert!(summary["reused_models"] == true && model["world"]["fixed_by"] == "positions", "{summary}");
    let survey = &model["survey"];
    assert!(number(&survey["largest_fix_distance"]) < 4.0 && survey["forward_overlap"].is_null(), "{survey}");
    assert!((0.4..1.0).contains(&number(&survey["ground_sampling_distance"])), "{survey}");
    assert_eq!(Georeference::read(dir.path("out/sparse/0/georeference.json")).unwrap().epsg, Some(32756));
    let page = dir.text("out/report.html");
    assert!(survey["fixes"][0]["error"]["east"].is_number() && !page.contains("\"east\""));
    dir.succeed("depth out/sparse/0 --images photos -o dense --reference 1.jpg --max-size 80 --layers 16");

    assert_eq!(dir.json(&format!("{LINE} --georeference none"))["models"][0]["world"]["fixed_by"], "upright");
    assert_eq!(
        dir.listing("out/sparse/0"),
        "cameras.bin cloud.ply frames.bin images.bin points3D.bin rigs.bin"
    );
    dir.write("out/sparse/0/cameras.csv", "mine");
    dir.succeed(&format!("{LINE} --georeference none --fixed-intrinsics"));
    dir.fail(LINE, 1, "cameras.csv: this job did not write it");
    assert_eq!(dir.text("out/sparse/0/cameras.csv"), "mine");
}

#[test]
fn control_points_are_checked_first_fitted_reported_and_remembered() {
    let dir = TestDir::with_survey();
    let list = dir.text("gcp.txt");
    dir.write("bad.txt", format!("{list}334000 6252000 3 400 5 0.jpg\n"));
    let said = dir.run(&format!("{LINE} --gcp bad.txt"));
    assert!(
        said.code == 1 && said.err.contains("bad.txt, line 50: the pixel (400, 5) is outside"),
        "{}",
        said.err
    );

    let summary = dir.json(&format!("{LINE} --gcp gcp.txt"));
    let model = &summary["models"][0];
    assert!(model["world"]["fixed_by"] == "control_points" && model["world"]["epsg"] == 7856, "{model}");
    let survey = &model["survey"];
    let roles: Vec<_> =
        survey["control_points"].as_array().unwrap().iter().map(|point| &point["role"]).collect();
    assert_eq!(roles, ["fitted", "fitted", "fitted", "fitted", "fitted", "check"]);
    assert!(number(&survey["independent_error"]["horizontal"]) < 3.0, "{survey}");
    assert!(dir.worst_station("out/sparse/0") < 8.0);
    let page = dir.text("out/report.html");
    assert!(page.contains("CHK-\\u003cb>") && !page.contains("gcp.txt") && !page.contains("latitude -33"));
    assert!(page.contains("\"error\":{\"horizontal\":") && !page.contains("\"east\""));

    let said = dir.succeed(LINE).out;
    assert!(
        said.contains("unchanged") && said.contains("left out of the fit") && said.contains("CHK-<b>"),
        "{said}"
    );
    dir.succeed("map out/database.db -o again --keep-cameras");
    assert!(dir.files("again/0") == dir.files("out/sparse/0"));

    dir.rename("gcp.txt", "moved.txt");
    dir.fail(LINE, 1, "--reset gcp");
    assert_eq!(dir.world(&format!("{LINE} --georeference none"))["fixed_by"], "upright");

    dir.write("gcp.txt", list.replace("7856", "7855"));
    dir.fail(
        &format!("{LINE} --geo geo.txt"),
        1,
        "line 2: the control point is 555 km from the photos' positions",
    );
    assert_eq!(
        dir.json(&format!("{LINE} --geo geo.txt --reset gcp"))["models"][0]["world"]["fixed_by"],
        "positions"
    );
}

#[test]
fn an_output_remembers_its_list_and_only_an_unchanged_one_lets_it_grow() {
    let dir = TestDir::with_survey();
    let list = dir.text("gcp.txt");
    let add_photos = |options: &str| {
        dir.succeed(&format!(
            "{} {options}",
            LINE.replace("reconstruct photos -o out", "match photos -o a.db")
        ))
    };
    let afresh = "mapping afresh, and not from the earlier models, since the control points have changed";
    dir.write("gcp.txt", list.replace("EPSG:7856", "EPSG:7855"));
    add_photos("--exclude '[0-3].jpg'");
    assert_eq!(dir.world(&format!("{MAP} --gcp gcp.txt"))["epsg"], 7855);
    assert!(dir.succeed(MAP).err.contains("which the output remembers"));
    add_photos("--exclude '[0-2].jpg'");
    assert_eq!(dir.json(MAP)["start"], "extended");

    dir.write("gcp.txt", &list);
    add_photos("--exclude '[01].jpg'");
    let said = dir.succeed(&format!("{MAP} --localize"));
    assert!(said.err.contains("--localize moves no model") && said.out.contains("EPSG:7855"), "{}", said.err);
    let said = dir.succeed(MAP);
    assert!(said.err.contains(afresh) && said.out.contains("EPSG:7856"), "{}", said.err);

    add_photos("");
    dir.fail(&format!("{MAP} --reset masks"), 2, "takes only gcp");
    assert!(dir.succeed(&format!("{MAP} --reset gcp")).err.contains(afresh));
    assert!(dir.world(MAP)["fixed_by"] == "upright" && !dir.path("out/0/cloud.las").exists());
}

#[test]
fn a_project_keeps_its_origin_as_it_grows() {
    let dir = TestDir::with_survey();
    dir.succeed(&format!("{LINE} --geo geo.txt --exclude '[01].jpg'"));
    let georeference = dir.read("out/sparse/0/georeference.json");
    for (options, start) in [("--exclude 0.jpg --localize", "localized"), ("", "extended")] {
        assert_eq!(dir.json(&format!("{LINE} {options}"))["start"], start);
        assert!(dir.read("out/sparse/0/georeference.json") == georeference, "{start}");
    }
    assert!(dir.worst_station("out/sparse/0") < 4.0);
}

#[cfg(unix)]
#[test]
#[ignore = "needs laspy, pyproj and pycolmap in SAMESIGHT_PYTHON"]
fn laspy_finds_the_clouds_system_and_pyproj_agrees_with_its_points() {
    let dir = TestDir::with_survey();
    dir.succeed(&format!("{LINE} --gcp gcp.txt"));
    dir.write("cloud.py", include_str!("cloud.py"));
    dir.script("\"$SAMESIGHT_PYTHON\" cloud.py out/sparse/0 7856");
}
