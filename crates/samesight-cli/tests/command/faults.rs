//! Jobs that are stopped, killed, starved of disk or robbed of their device.

use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rusqlite::types::Value::Text;
use samesight::features::FeatureOptions;
use samesight::{Device, DeviceChoice};
use samesight_jobs::{Error, Event, JobOptions, match_folder};

use super::{Outcome, TestDir, VIEWS, outcome};

const LINE: &str = "match photos --max-features 300";

impl TestDir {
    #[track_caller]
    fn assert_intact(&self, database: &str) {
        assert_eq!(self.query(database, "PRAGMA integrity_check"), [[Text("ok".into())]]);
    }

    /// Starts a job, and returns once it has said `word`.
    pub fn start_until(&self, line: &str, word: &str) -> Child {
        let mut child = self.command(line).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        assert!(
            BufReader::new(child.stderr.as_mut().unwrap()).lines().any(|line| line.unwrap().contains(word))
        );
        child
    }
}

#[test]
fn a_job_stopped_at_any_step_goes_on_to_the_rows_of_an_unbroken_one() {
    let dir = TestDir::with_photos(4);
    dir.succeed(&format!("{LINE} -o whole.db"));
    dir.succeed("match photos -o stale.db --max-features 200 --camera-model PINHOLE --exclude 3.jpg");
    let mut options = JobOptions::default();
    if let FeatureOptions::Sift(sift) = &mut options.features {
        sift.max_features = Some(300);
    }
    // Each phase reports its start, and then each of 4 photos or 6 pairs.
    for (last, is_stale) in (0..11).flat_map(|last| [(last, false), (last, true)]) {
        dir.write("a.db", if is_stale { dir.read("stale.db") } else { Vec::new() });
        let stop = AtomicBool::new(false);
        let mut steps = 0..;
        let count = |event: Event| {
            if matches!(event, Event::Progress { .. }) && steps.next() == Some(last) {
                stop.store(true, Relaxed);
            }
        };
        let outcome = match_folder(
            &dir.path("photos"),
            &dir.path("a.db"),
            &options,
            || Ok(vec![Device::open(DeviceChoice::Cpu)?]),
            &stop,
            count,
        );
        assert!(matches!(outcome, Err(Error::Stopped)), "step {last}: {outcome:?}");
        dir.succeed(&format!("{LINE} -o a.db --reset camera-model"));
        dir.assert_same_rows("whole.db", "a.db");
    }
}

#[test]
fn a_killed_job_goes_on_to_the_rows_of_an_unbroken_one() {
    let dir = TestDir::with_photos(VIEWS);
    (0..VIEWS).for_each(|view| dir.write(&format!("photos/{view}_empty.jpg"), ""));
    dir.succeed(&format!("{LINE} -o whole.db"));
    dir.succeed(&format!("{LINE} -o a.db --upright --exclude '[34].jpg'"));
    for view in 0..VIEWS {
        let mut job =
            dir.start_until(&format!("{LINE} -o a.db --reset upright"), &format!("{view}_empty.jpg"));
        job.kill().and_then(|()| job.wait()).unwrap();
    }
    dir.succeed(&format!("{LINE} -o a.db --reset upright"));
    dir.assert_intact("a.db");
    dir.assert_same_rows("whole.db", "a.db");
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_a_long_job_and_leaves_one_intact_file() {
    let dir = TestDir::with_photos(3);
    (0..1000).for_each(|copy| {
        std::fs::hard_link(dir.path("photos/0.jpg"), dir.path(&format!("photos/z{copy}.jpg"))).unwrap()
    });
    dir.write("photos/z104_empty.jpg", "");
    for signal in ["INT", "TERM"] {
        let mut job = dir.start_until(&format!("match photos -o {signal}.db"), "empty.jpg");
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill -{signal} {}", job.id())])
                .status()
                .unwrap()
                .success()
        );
        let mut said = String::new();
        job.stderr.take().unwrap().read_to_string(&mut said).unwrap();
        assert!(
            job.wait().unwrap().code() == Some(130) && said.contains("the work so far is kept"),
            "{said}"
        );
        assert!(!dir.path(&format!("{signal}.db-journal")).exists());
        dir.assert_intact(&format!("{signal}.db"));
        assert!(dir.names(&format!("{signal}.db")).starts_with("0.jpg,1.jpg"));
    }
}

#[cfg(unix)]
#[test]
fn a_disk_that_takes_no_more_is_one_error_and_keeps_what_was_there() {
    let dir = TestDir::with_photos(VIEWS);
    dir.succeed("match photos -o a.db --exclude '[1-4].jpg'");
    dir.write("before.db", dir.read("a.db"));
    let job = dir.command("match photos -o a.db");
    let mut limited = Command::new("sh");
    limited.args(["-c", &format!("ulimit -f {}; exec \"$@\"", dir.read("a.db").len() / 512 + 1), "sh"]);
    let failed = outcome(
        limited
            .arg(job.get_program())
            .args(job.get_args())
            .args(["--device", "cpu"])
            .current_dir(dir.path("")),
    );
    assert!(
        failed.code == 1 && failed.err.matches("error").count() == 1 && failed.err.contains("a.db: the disk"),
        "{}",
        failed.err
    );
    dir.assert_intact("a.db");
    dir.assert_same_rows("before.db", "a.db");
    assert_eq!(dir.json("match photos -o a.db")["added_photos"], 4);
}

#[test]
fn a_second_job_on_one_file_gives_up_and_leaves_it_to_the_first() {
    let dir = TestDir::with_photos(2);
    let options = JobOptions::default();
    let stop = AtomicBool::new(false);
    let mut second = None;
    let meanwhile = |_: Event| _ = second.get_or_insert_with(|| dir.run("match photos -o a.db"));
    match_folder(
        &dir.path("photos"),
        &dir.path("a.db"),
        &options,
        || Ok(vec![Device::open(DeviceChoice::Cpu)?]),
        &stop,
        meanwhile,
    )
    .unwrap();
    assert!(
        second
            .is_some_and(|second| second.code == 1 && second.err.contains("a.db is locked: another program"))
    );
    dir.assert_intact("a.db");
    assert_eq!(dir.names("a.db"), "0.jpg,1.jpg");
}

#[test]
fn auto_outlives_its_gpu_and_a_named_one_keeps_the_work_so_far() {
    let dir = TestDir::with_photos(4);
    let Some(gpu) = dir.gpus().into_iter().next() else { return };
    dir.succeed(&format!("{LINE} -o cpu.db"));
    dir.succeed(&format!("{LINE} -o extracted.db --pairs sequential:1 --loop-closures 0"));
    // A photo takes some dozens of launches, and a batch of pairs a few.
    for (start, fault, cause) in [
        ("", "lost:70", "failed"),
        ("", "lost-in-wait:70", "the device was lost"),
        ("", "memory:3", "memory"),
        ("extracted.db", "lost:2", "failed"),
        ("extracted.db", "memory:1", "memory"),
    ] {
        let reset = || dir.write("a.db", if start.is_empty() { Vec::new() } else { dir.read(start) });
        reset();
        let said = dir.succeed(&format!("{LINE} -o a.db --device auto --inject-fault {fault}")).err;
        assert!(said.contains(cause) && said.contains("going on with "), "{fault}: {said}");
        assert!(!said.contains("panic"), "{fault}: {said}");
        dir.assert_same_rows("cpu.db", "a.db");

        reset();
        dir.fail(
            &format!("{LINE} -o a.db --device {gpu} --inject-fault {fault}"),
            1,
            &format!("error: {gpu}"),
        );
        dir.succeed(&format!("{LINE} -o a.db"));
        dir.assert_same_rows("cpu.db", "a.db");
    }
    // One extractor, so that the first photo is whole before the second starts.
    dir.fail(
        &format!("{LINE} -o b.db --device {gpu} --device-memory 64MiB --inject-fault lost:70"),
        1,
        "the work so far is kept",
    );
    assert!(dir.names("b.db").starts_with("0.jpg"));
}

impl TestDir {
    /// The first wgpu device. CUDA reports the work that it drops.
    fn adapter(&self) -> Option<String> {
        self.gpus().into_iter().find(|gpu| gpu.starts_with("wgpu"))
    }
}

#[test]
fn work_that_the_driver_drops_is_done_again_on_the_same_device() {
    let dir = TestDir::with_photos(3);
    let Some(gpu) = dir.adapter() else { return };
    dir.succeed(&format!("{LINE} -o cpu.db"));
    dir.succeed(&format!("{LINE} -o extracted.db --pairs none"));
    // Launch 0 is the self-test's, which is run again without a word.
    for (start, launches) in [("", 0), ("", 1), ("", 40), ("extracted.db", 2)] {
        dir.write("a.db", if start.is_empty() { Vec::new() } else { dir.read(start) });
        let said = dir.succeed(&format!("{LINE} -o a.db --device {gpu} --inject-fault drop:{launches}")).err;
        let retries = said.matches(&format!("dropped some of the work; going on with {gpu}")).count();
        assert_eq!(retries, usize::from(launches > 0), "drop:{launches}: {said}");
        dir.assert_same_rows("cpu.db", "a.db");
    }
}

#[test]
fn a_device_that_keeps_dropping_work_is_given_up() {
    let dir = TestDir::with_photos(2);
    let Some(gpu) = dir.adapter() else { return };
    dir.succeed(&format!("{LINE} -o cpu.db"));
    let failed = dir.run(&format!("{LINE} -o a.db --device {gpu} --inject-fault drop-always:1"));
    let retries = failed.err.matches("going on with").count();
    assert!(failed.code == 1 && retries == Device::MAX_RETRIES, "{}", failed.err);
    assert!(failed.err.contains(&format!("error: {gpu} failed: its driver dropped")), "{}", failed.err);

    let said = dir.succeed(&format!("{LINE} -o a.db --device auto --inject-fault drop-always:1")).err;
    assert!(said.contains("going on with cpu") || said.contains("using cuda"), "{said}");
    dir.assert_same_rows("cpu.db", "a.db");
}

#[test]
fn commands_on_single_files_outlive_dropped_work_and_a_lost_device() {
    let dir = TestDir::with_photos(2);
    let Some(gpu) = dir.adapter() else { return };
    for (line, output) in [
        ("detect photos/0.jpg -o out.npz --max-features 300", "out.npz"),
        ("pair photos/0.jpg photos/1.jpg --draw out.png --max-features 300", "out.png"),
        ("warp photos/0.jpg out.npy --rotate 10", "out.npy"),
    ] {
        let run = |options: &str| {
            let outcome = dir.succeed(&format!("{line} {options}"));
            let written = dir.read(output);
            std::fs::remove_file(dir.path(output)).unwrap();
            (outcome, written)
        };
        let (plain, expected) = run("");
        for (device, fault) in [(gpu.as_str(), "drop:1"), ("auto", "lost-in-wait:1")] {
            let (Outcome { out, err, .. }, written) =
                run(&format!("--device {device} --inject-fault {fault}"));
            assert!(err.contains("going on with ") && !err.contains("panic"), "{line}, {fault}: {err}");
            assert!(out == plain.out && written == expected, "{line}, {fault}");
        }
    }
}
