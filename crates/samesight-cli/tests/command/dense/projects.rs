//! `reconstruct --dense` and `--mesh`.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use samesight_jobs::options::{FromNames, parse_flags};
use samesight_jobs::{Error, Event, Phase, ReconstructOptions, Runtime, reconstruct};
use serde_json::{Value, json};

use super::*;

const SPARSE: &str = "reconstruct photos -o out --max-features 600";
const DEPTH: &str = "--depth-size 200";
const MESH: &str = "--mesh --depth-size 200 --faces 500";

impl TestDir {
    /// The dense results that the report names.
    fn products(&self) -> Value {
        let page = self.text("out/report.html");
        let (_, rest) = page.split_once(r#"type="application/json">"#).unwrap();
        serde_json::from_str::<Value>(rest.split_once("</script>").unwrap().0).unwrap()["products"].take()
    }
}

#[test]
fn dense_results_are_made_once_and_go_with_their_model() {
    let dir = TestDir::with_photos(4);
    dir.rename("photos/3.jpg", "later.jpg");
    dir.fail(&format!("{SPARSE} {DEPTH}"), 2, "--depth-size needs --dense or --mesh");
    dir.fail(&format!("{SPARSE} --dense --faces 500"), 2, "--faces needs --mesh");
    dir.write("out/mesh.glb", "mine");
    dir.fail(&format!("{SPARSE} {MESH}"), 1, "mesh.glb: this job did not write it");
    assert!(!dir.path("out/database.db").exists());
    std::fs::remove_file(dir.path("out/mesh.glb")).unwrap();

    let summary = dir.json(&format!("{SPARSE} --dense {DEPTH}"));
    assert!(summary["dense"]["maps"] == 3 && summary["dense"]["cloud"] == "out/dense/cloud.ply", "{summary}");
    assert!(summary["mesh"].is_null() && dir.products()["dense"]["cloud"] == "dense/cloud.ply");
    // No device of this name opens, and the maps need none now.
    let idle = format!("{SPARSE} {MESH} --device cuda:99");
    let summary = dir.json(&idle);
    assert_eq!(dir.products()["mesh"], json!({ "files": ["mesh.glb"], "faces": summary["mesh"]["faces"] }));
    assert!(dir.up_of_glb("out/mesh.glb")[2] > 0.999_999);

    let files =
        ["mesh.glb", "report.html", "dense/cloud.ply", "dense/maps.json", ".samesight-reconstruct.json"];
    let times = || files.map(|name| dir.path("out").join(name).metadata().unwrap().modified().unwrap());
    let before = times();
    assert_eq!(dir.json(&idle)["mesh"], summary["mesh"]);
    let said = dir.succeed(SPARSE).out;
    assert!(
        said.contains("out/dense has maps of 3 of 3 views") && said.contains("out/mesh.glb has"),
        "{said}"
    );
    assert_eq!(times(), before);
    dir.succeed("mesh out -o alone.glb --faces 500");
    assert!(dir.read("alone.glb") == dir.read("out/mesh.glb"));

    // The maps are large, and the mesh holds without them.
    std::fs::rename(dir.path("out/dense"), dir.path("kept")).unwrap();
    let summary = dir.json(SPARSE);
    assert!(summary["dense"].is_null() && summary["mesh"].is_object() && dir.products()["dense"].is_null());
    std::fs::rename(dir.path("kept"), dir.path("out/dense")).unwrap();

    dir.write("out/dense/cloud.ply", "cleaned by hand");
    dir.rename("later.jpg", "photos/3.jpg");
    let said = dir.succeed(SPARSE).err;
    assert!(said.contains("its earlier dense results are removed"), "{said}");
    assert!(said.contains("cloud.ply is out of date, but is kept"), "{said}");
    assert!(dir.path("out/dense").read_dir().unwrap().count() == 1 && !dir.path("out/mesh.glb").exists());
    assert!(dir.products().is_null());
    dir.fail("mesh out -o alone.glb", 1, "it has poses but no depth maps");
    assert_eq!(dir.json(&format!("{SPARSE} {MESH} --force"))["mesh"]["maps"], 4);
    dir.succeed(&format!("{SPARSE} --dense --depth-size 180"));
    assert!(!dir.path("out/mesh.glb").exists() && dir.products()["mesh"].is_null());
}

#[test]
fn a_stopped_project_goes_on_at_each_step_and_keeps_its_masks() {
    let dir = TestDir::with_photos(3);
    write_png(dir.path("mask.png"), Image::from_fn(320, 240, |x, _| if x < 80 { 0_u8 } else { 255 }).view())
        .unwrap();
    let flags = format!("--max-features 600 {MESH} --camera-mask {}", quoted(&dir.path("mask.png")));
    dir.succeed(&format!("reconstruct photos -o plain {flags}"));

    let given = parse_flags(&flags, &ReconstructOptions::option_table()).unwrap();
    let options = ReconstructOptions::from_names(&given).unwrap();
    // Each run must get to its stop without going back to the step before.
    for (last, finished) in [
        (Phase::Estimating, Phase::Merging),
        (Phase::Fusing, Phase::Mapping),
        (Phase::Texturing, Phase::Estimating),
    ] {
        let stop = AtomicBool::new(false);
        let listener = |event: Event| {
            let Event::Progress { phase, total: 1.., .. } = event else { return };
            assert_ne!(phase, finished);
            stop.fetch_or(phase == last, Relaxed);
        };
        let runtime = Runtime::new(|| Ok(vec![Device::open(DeviceChoice::Cpu)?]), &stop, listener);
        let outcome = reconstruct(&dir.path("photos"), &dir.path("out"), &options, &runtime);
        assert!(matches!(outcome, Err(Error::Stopped)) && !dir.path("out/mesh.glb").exists());
    }
    dir.succeed(&format!("{SPARSE} {MESH}"));
    assert!(dir.read("out/mesh.glb") == dir.read("plain/mesh.glb"));

    dir.succeed("depth out --reference 1.jpg --max-size 200 -o alone.pfm");
    let depth = dir.pfm("alone.pfm");
    assert!(depth == dir.pfm("out/dense/depth/1.pfm"));
    let known = |columns: std::ops::Range<usize>| {
        depth.chunks(320).flat_map(|row| &row[columns.clone()]).filter(|&&depth| depth > 0.0).count()
    };
    assert!(known(0..80) == 0 && known(80..160) > 5000);
    write_png(dir.path("mask.png"), Image::from_fn(320, 240, |_, _| 255_u8).view()).unwrap();
    dir.fail("mesh out -o m.glb", 1, "mask.png: it has changed since the depth map of 0.jpg was made");
    std::fs::remove_file(dir.path("mask.png")).unwrap();
    dir.fail("mesh out -o m.glb", 1, "mask.png: the mask of 0.jpg is missing");
}

#[test]
#[cfg(target_os = "linux")]
fn photos_of_one_stem_in_a_folder_of_any_name_give_a_mesh_that_is_known_to_age() {
    use std::os::unix::ffi::OsStrExt;

    let dir = TestDir::with_photos(3);
    dir.rename("photos/1.jpg", "photos/0.jpeg");
    let photos = dir.path("").join(std::ffi::OsStr::from_bytes(b"caf\xe9"));
    std::fs::rename(dir.path("photos"), &photos).unwrap();
    let given =
        parse_flags(&format!("--max-features 600 {MESH}"), &ReconstructOptions::option_table()).unwrap();
    let stop = AtomicBool::new(false);
    let runtime = Runtime::new(|| Ok(vec![Device::open(DeviceChoice::Cpu)?]), &stop, |_: Event| {});
    reconstruct(&photos, &dir.path("out"), &ReconstructOptions::from_names(&given).unwrap(), &runtime)
        .unwrap();
    assert_eq!(dir.file_names("out/dense/depth"), ["0.jpeg.pfm", "0.jpg.pfm", "2.pfm"]);

    std::fs::rename(photos, dir.path("photos")).unwrap();
    dir.succeed("depth out --images photos -o out/dense --max-size 160");
    let outcome = dir.succeed(SPARSE);
    assert!(outcome.err.contains("mesh.glb is out of date, but is kept"), "{}", outcome.err);
    assert!(!outcome.out.contains("mesh.glb") && dir.products().is_null());
}
