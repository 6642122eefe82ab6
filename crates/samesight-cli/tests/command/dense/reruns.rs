//! What a second run of `depth`, `track` or `register` keeps, and what it removes.

use super::*;
use crate::sweeps::Sweep;

const DEPTH: &str = "depth views --max-size 160 --layers 16 -o out";

impl TestDir {
    pub fn file_names(&self, folder: &str) -> Vec<String> {
        let entries = self.path(folder).read_dir().into_iter().flatten();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }
}

#[test]
fn no_stale_map_or_cloud_stays_among_the_new_ones() {
    let dir = TestDir::with_posed_views();
    dir.succeed(&format!("{DEPTH} --format png"));
    dir.succeed(DEPTH);
    assert_eq!(dir.file_names("out/depth"), ["0.pfm", "1.pfm", "2.pfm", "3.pfm", "4.pfm"]);

    // One view again: the other maps still hold, but the cloud had its old one.
    dir.succeed(&format!("{DEPTH} --reference 2 --min-confidence 9"));
    assert_eq!(dir.file_names("out/depth").len(), VIEWS);
    assert!(!dir.path("out/cloud.ply").exists() && !dir.path("out/cloud.ply.vis").exists());

    dir.succeed(&format!("{DEPTH} --reference 2 --format png"));
    assert_eq!(dir.file_names("out/depth"), ["2.depth.png"]);
    dir.succeed(DEPTH);

    let table = dir.text("views/cameras.txt");
    dir.write(
        "views/cameras.txt",
        table.lines().filter(|line| !line.contains("4.png")).collect::<Vec<_>>().join("\n"),
    );
    dir.succeed(DEPTH);
    assert_eq!(dir.file_names("out/preview"), ["0.png", "1.png", "2.png", "3.png"]);
    assert_eq!(
        dir.file_names("out"),
        [
            ".samesight-depth.json",
            "cloud.ply",
            "cloud.ply.vis",
            "confidence",
            "depth",
            "maps.json",
            "preview"
        ]
    );
}

#[test]
fn colmaps_own_list_for_fusion_stays() {
    let dir = TestDir::with_posed_views();
    dir.write("out/stereo/fusion.cfg", "0.png\n");
    dir.succeed(&format!("{DEPTH} --format colmap"));
    assert_eq!(dir.text("out/stereo/fusion.cfg"), "0.png\n");
}

#[test]
fn a_stopped_run_with_other_options_leaves_the_earlier_maps_whole() {
    use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

    use samesight_jobs::options::FromNames;
    use samesight_jobs::{DepthOptions, Error, Event, Outputs, Phase, Runtime, estimate_depth};

    let dir = TestDir::with_posed_views();
    dir.succeed(DEPTH);
    let before = dir.read("out/depth/0.pfm");
    let stop = AtomicBool::new(false);
    let on_event = |event: Event| {
        _ = stop.fetch_or(matches!(event, Event::Progress { phase: Phase::Refining, done: 2, .. }), Relaxed)
    };
    let runtime = Runtime::new(|| Ok(vec![Device::open(DeviceChoice::Cpu)?]), &stop, on_event);
    let options =
        DepthOptions::from_names(&[("max_size".into(), "90".into()), ("layers".into(), "16".into())])
            .unwrap();
    let outcome = estimate_depth(&dir.path("views"), &Outputs::Folder(dir.path("out")), &options, &runtime);
    assert!(matches!(outcome, Err(Error::Stopped)) && dir.read("out/depth/0.pfm") == before);

    dir.succeed("depth views --max-size 90 --layers 16 -o out");
    dir.succeed("depth views --max-size 90 --layers 16 -o plain");
    for file in ["depth/0.pfm", "depth/4.pfm", "preview/1.png", "cloud.ply"] {
        assert!(dir.read(&format!("out/{file}")) == dir.read(&format!("plain/{file}")), "{file}");
    }
}

#[test]
fn a_frame_that_is_cut_short_is_named_and_costs_no_earlier_result() {
    let dir = TestDir::with_posed_views();
    dir.add_views("video", &Scene::stroll(128, WIDTH, HEIGHT).into_iter().step_by(8).collect::<Vec<_>>());
    Sweep::new(&ROOM, [0.2, -0.1, 1.6], 160, 18..22).write_room(&dir, "room", |_, pose| pose);
    let cloud = dir.file_names("room").into_iter().rfind(|name| name.ends_with(".pcd")).unwrap();
    for (line, frame, other) in [
        ("depth views --max-size 100 --layers 16", "views/4.png".to_string(), "--format png"),
        ("track video --max-size 160 --layers 16", "video/9.png".to_string(), "--format png"),
        ("register room", format!("room/{cloud}"), "--voxel 0.05"),
    ] {
        let name = frame.rsplit('/').next().unwrap();
        let line = &format!("{line} -o {name}-out");
        let cloud = || dir.read(&format!("{name}-out/cloud.ply"));
        dir.succeed(line);
        let whole_cloud = cloud();
        let whole = dir.read(&frame);

        dir.write(&frame, &whole[..whole.len() / 2]);
        let said = dir.succeed(line).err;
        assert!(said.contains(name) && said.contains("is kept") && cloud() == whole_cloud, "{line}: {said}");
        dir.fail(&format!("{line} {other}"), 1, "--force makes one without them");
        dir.write(&frame, &whole);
        assert!(!dir.succeed(line).err.contains("using cpu"), "{line}: its return needs no work");

        dir.write(&frame, &whole[..whole.len() / 2]);
        let said = dir.succeed(&format!("{line} --force")).err;
        assert!(said.contains(name) && cloud() != whole_cloud, "{line}: {said}");
    }
}

#[test]
fn a_job_can_write_into_its_input_again_and_keeps_a_view_whose_depth_is_away() {
    let dir = TestDir::with_photos(0);
    let sweep = Sweep::new(&ROOM, [0.2, -0.1, 1.6], 160, 18..22);
    sweep.write_folder(&dir, "views");
    let _ = std::fs::remove_file(dir.path("views/cameras.txt"));
    let line = format!("register views -o views --intrinsics {}", sweep.intrinsics());
    let first = dir.json(&line);
    assert_eq!(dir.json(&line), first);
    let depth = dir.file_names("views").into_iter().find(|name| name.to_lowercase().ends_with(".depth.png"));
    std::fs::remove_file(dir.path(&format!("views/{}", depth.unwrap()))).unwrap();
    assert_eq!(dir.json(&line), first);
    assert_eq!(dir.json(&format!("{line} --force"))["placed"], 3);
}
