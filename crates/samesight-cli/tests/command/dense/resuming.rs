//! `depth`, `track` and `register`, stopped or robbed of their device, and run again.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use samesight::options::Value;
use samesight_jobs::options::FromNames;
use samesight_jobs::{
    DepthOptions, Error, Event, Outputs, Phase, Runtime, TrackOptions, estimate_depth, register_views,
    track_frames,
};

use super::*;
use crate::sweeps::Sweep;

struct Case {
    line: &'static str,
    /// The same through the library, from an input to an output folder.
    job: fn(&Path, &Path, &Runtime) -> Result<(), Error>,
    /// It is stopped after so many items of each of these phases.
    stops: &'static [(Phase, usize)],
    /// Whether a stopped run leaves less for the next to do.
    keeps_work: bool,
    /// One early in the job, and one after some of its work.
    faults: [&'static str; 2],
}

const CASES: [Case; 3] = [
    Case {
        line: "depth views --max-size 100 --layers 16",
        job: |input, output, runtime| {
            let options = DepthOptions::from_names(&small("100"))?;
            estimate_depth(input, &Outputs::Folder(output.into()), &options, runtime).map(drop)
        },
        stops: &[(Phase::Estimating, 2), (Phase::Refining, 0), (Phase::Refining, 2), (Phase::Fusing, 1)],
        keeps_work: true,
        faults: ["memory:3", "lost:600"],
    },
    Case {
        line: "track video --max-size 160 --layers 16",
        job: |input, output, runtime| {
            track_frames(input, output, &TrackOptions::from_names(&small("160"))?, runtime).map(drop)
        },
        stops: &[(Phase::Tracking, 12), (Phase::Adjusting, 0), (Phase::Fusing, 0)],
        keeps_work: true,
        faults: ["memory:3", "lost:600"],
    },
    Case {
        line: "register room",
        job: |input, output, runtime| register_views(input, output, &Default::default(), runtime).map(drop),
        stops: &[(Phase::Extracting, 1), (Phase::Registering, 0)],
        keeps_work: false,
        faults: ["memory:3", "lost:60"],
    },
];

fn small(max_size: &str) -> [(String, Value); 2] {
    [("max_size".into(), max_size.into()), ("layers".into(), "16".into())]
}

/// All under `folder` by their paths in it. Hidden ones count too, but for the manifest, which may name the input's path.
pub fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut found = BTreeMap::new();
    for entry in folder.read_dir().unwrap().map(Result::unwrap) {
        let name = PathBuf::from(entry.file_name());
        if entry.path().is_dir() {
            found.extend(files(&entry.path()).into_iter().map(|(below, bytes)| (name.join(below), bytes)));
        } else if !entry.file_name().to_string_lossy().starts_with(".samesight-") {
            found.insert(name, std::fs::read(entry.path()).unwrap());
        }
    }
    found
}

#[test]
fn a_job_that_is_stopped_or_loses_its_device_ends_with_the_files_of_a_plain_run() {
    let dir = TestDir::with_posed_views();
    dir.add_views("video", &Scene::stroll(128, WIDTH, HEIGHT).into_iter().step_by(8).collect::<Vec<_>>());
    // A damaged frame shifts the tracker's numbers against those of the files.
    dir.write("video/2.png", b"");
    Sweep::new(&ROOM, [0.2, -0.1, 1.6], 160, 18..21).write_room(&dir, "room", |_, pose| pose);
    let gpu = dir.gpus().into_iter().next();

    for Case { line, job, stops, keeps_work, faults } in CASES {
        let input = line.split(' ').nth(1).unwrap();
        let report = dir.json(&format!("{line} -o {input}-plain"));
        let plain = files(&dir.path(&format!("{input}-plain")));
        let output = dir.path("out");
        let finish = |options: &str| {
            let run = dir.succeed(&format!("{line} -o out --json {options}"));
            assert_eq!(
                serde_json::from_str::<serde_json::Value>(&run.out).unwrap(),
                report,
                "{line} {options}"
            );
            let found = files(&output);
            let differs = found.keys().chain(plain.keys()).find(|&name| found.get(name) != plain.get(name));
            assert_eq!(differs, None, "{line} {options}");
            run.err
        };

        let mut totals = Vec::new();
        for &(last_phase, last) in stops {
            let stop = AtomicBool::new(false);
            let on_event = |event: Event| {
                let Event::Progress { phase, done, total } = event else { return };
                totals.extend((phase == stops[0].0 && done == 0).then_some(total));
                stop.fetch_or(phase == last_phase && done == last, Relaxed);
            };
            let runtime = Runtime::new(|| Ok(vec![Device::open(DeviceChoice::Cpu)?]), &stop, on_event);
            let outcome = job(&dir.path(input), &output, &runtime);
            assert!(matches!(outcome, Err(Error::Stopped)), "{line}, {last_phase:?}: {outcome:?}");
        }
        assert_eq!(totals[1] < totals[0], keeps_work, "{line}: {totals:?}");
        finish("");
        assert!(!finish("").contains("using cpu"), "{line}: a rerun needs no device");
        let edited = plain.keys().next_back().unwrap();
        std::fs::write(output.join(edited), "edited").unwrap();
        finish("--force");
        std::fs::remove_dir_all(&output).unwrap();

        for fault in faults.iter().filter(|_| gpu.is_some()) {
            let said = finish(&format!("--device auto --inject-fault {fault}"));
            assert!(said.contains("going on with "), "{line}, {fault}: {said}");
            std::fs::remove_dir_all(&output).unwrap();
        }
    }
}
