//! Choosing pairs, and sharing a job among devices and shards.

use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;
use std::sync::LazyLock;

use rusqlite::types::Value::{Integer, Text};
use samesight_jobs::demo::{render_collection, render_flight};

use super::{TestDir, outcome};

const LINE: &str = "match photos --max-features 500";
const STRIPS: usize = 4;
const EACH: usize = 6;

type Pair = [String; 2];

impl TestDir {
    /// With a flight's photos, named `0000.jpg` and up.
    fn with_flight() -> Self {
        static FLIGHT: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
            let dir = TestDir::with_photos(0);
            render_flight(&dir.path("photos"), [STRIPS, EACH], 320, 240).unwrap();
            (0..STRIPS * EACH).map(|view| dir.read(&format!("photos/{view:04}.jpg"))).collect()
        });
        let dir = Self::with_photos(0);
        FLIGHT
            .iter()
            .enumerate()
            .for_each(|(view, bytes)| dir.write(&format!("photos/{view:04}.jpg"), bytes));
        dir
    }

    /// The inliers of each pair that was tried.
    fn inliers(&self, database: &str) -> BTreeMap<Pair, i64> {
        let query = "SELECT min(a.name, b.name), max(a.name, b.name), rows FROM two_view_geometries
            JOIN images a ON a.image_id = pair_id / 2147483647 JOIN images b ON b.image_id = pair_id % 2147483647";
        let entry = |row: Vec<_>| match &row[..] {
            [Text(a), Text(b), Integer(rows)] => ([a.clone(), b.clone()], *rows),
            other => panic!("{other:?}"),
        };
        self.query(database, query).into_iter().map(entry).collect()
    }

    fn tried(&self, options: &str) -> BTreeSet<[usize; 2]> {
        let _ = std::fs::remove_file(self.path("tried.db"));
        self.succeed(&format!("{LINE} -o tried.db {options}"));
        self.inliers("tried.db").into_keys().map(|pair| pair.map(|name| name[..4].parse().unwrap())).collect()
    }

    fn run_shards(&self, stem: &str, count: usize, options: &str) -> String {
        for number in 1..=count {
            self.succeed(&format!("{LINE} -o {stem}{number}.db --shard {number}/{count} {options}"));
        }
        (1..=count).rev().map(|number| format!("{stem}{number}.db ")).collect()
    }

    fn assert_same_job(&self, first: &str, second: &str) {
        self.assert_same_rows(first, second);
        for table in [
            "samesight_settings",
            "samesight_images",
            "samesight_pairs",
            "samesight_notes",
            "sqlite_sequence",
        ] {
            let query = format!("SELECT * FROM {table} ORDER BY 1");
            assert!(self.query(first, &query) == self.query(second, &query), "{table}");
        }
    }
}

/// The share of each photo's `best` pairs that were tried.
fn recall(all: &BTreeMap<Pair, i64>, tried: &BTreeMap<Pair, i64>, best: usize) -> f64 {
    let mut outcomes = Vec::new();
    for name in all.keys().flatten().collect::<BTreeSet<_>>() {
        let mut own: Vec<_> =
            all.iter().filter(|(pair, inliers)| pair.contains(name) && **inliers > 0).collect();
        own.sort_by_key(|(_, inliers)| -**inliers);
        outcomes.extend(own.iter().take(best).map(|(pair, _)| tried.contains_key(*pair)));
    }
    outcomes.iter().filter(|&&found| found).count() as f64 / outcomes.len() as f64
}

#[test]
fn similar_finds_the_best_pairs_with_any_kind_and_on_any_device() {
    let dir = TestDir::with_flight();
    for kind in ["orb", "sift"] {
        dir.succeed(&format!("{LINE} -o all-{kind}.db --features {kind}"));
        dir.succeed(&format!("{LINE} -o {kind}.db --features {kind} --pairs similar:5"));
        let all = dir.inliers(&format!("all-{kind}.db"));
        let tried = dir.inliers(&format!("{kind}.db"));
        assert!(tried.iter().all(|(pair, inliers)| all[pair] == *inliers));
        assert!(
            all.len() == 276 && tried.len() < 200 && recall(&all, &tried, 3) > 0.95,
            "{kind}: {} pairs, {}",
            tried.len(),
            recall(&all, &tried, 3)
        );
    }
    for (index, device) in dir.gpus().iter().enumerate() {
        dir.succeed(&format!("{LINE} -o gpu{index}.db --pairs similar:5 --device {device}"));
        dir.assert_same_rows("sift.db", &format!("gpu{index}.db"));
    }
}

#[test]
fn added_photos_cost_only_their_own_pairs() {
    let dir = TestDir::with_flight();
    dir.succeed(&format!("{LINE} -o a.db --pairs similar:3 --exclude '001[0-3].jpg'"));
    let before = dir.inliers("a.db");
    dir.succeed(&format!("{LINE} -o a.db --pairs similar:3"));
    let is_new = |name: &String| ("0010".."0014").contains(&name.as_str());
    let added: Vec<_> = dir.inliers("a.db").into_keys().filter(|pair| !before.contains_key(pair)).collect();
    assert!(!added.is_empty() && added.iter().all(|pair| pair.iter().any(is_new)), "{added:?}");
    assert_eq!(dir.json(&format!("{LINE} -o a.db --pairs similar:3"))["added_pairs"], 0);
}

#[test]
fn groups_of_near_copies_are_bridged() {
    let dir = TestDir::with_flight();
    for copy in 0..24 {
        dir.write(&format!("copies/{copy:04}.jpg"), dir.read(&format!("photos/{:04}.jpg", copy / 12)));
    }
    dir.succeed("match copies -o a.db --max-features 500 --pairs similar:4");
    let is_bridge =
        |([a, b], inliers): &(Pair, i64)| (a.as_str() < "0012") != (b.as_str() < "0012") && *inliers > 0;
    assert!((8..100).contains(&dir.inliers("a.db").into_iter().filter(is_bridge).count()));
}

#[test]
fn sequential_closes_loops_between_strips() {
    let dir = TestDir::with_flight();
    let plain = dir.tried("--pairs sequential:2 --loop-closures 0");
    let closed = dir.tried("--pairs sequential:2");
    assert!(plain.len() == 45 && plain.iter().all(|[a, b]| b - a <= 2) && closed.is_superset(&plain));
    assert!(
        closed.contains(&[0, 2 * EACH - 1])
            && closed.difference(&plain).all(|[a, b]| b - a > 4)
            && closed.len() < 45 + 5 * 24
    );
    dir.fail(&format!("{LINE} -o a.db --loop-closures 3"), 2, "--pairs sequential");
}

#[test]
fn spatial_goes_by_position_and_a_photo_without_one_by_its_looks() {
    let dir = TestDir::with_flight();
    // Along one line, in another order than the flight's.
    let place = |view: usize| view * 7 % 24;
    dir.write(
        "geo.txt",
        (1..24)
            .map(|view| format!("{view:04}.jpg -33.{:04} -70.5 500\n", place(view) * place(view)))
            .collect::<String>(),
    );
    let tried = dir.tried("--pairs spatial:1 --geo geo.txt");
    assert!(
        (1..24).all(|a| (a + 1..24).all(|b| place(a).abs_diff(place(b)) != 1 || tried.contains(&[a, b])))
    );
    assert!(
        tried.iter().all(|&[a, b]| a == 0 || place(a).abs_diff(place(b)) == 1)
            && tried.iter().any(|pair| pair[0] == 0)
    );
}

#[test]
fn the_default_narrows_above_its_size_and_says_so() {
    let dir = TestDir::with_photos(0);
    render_collection(&dir.path("photos"), 301, 64, 48).unwrap();
    dir.write("geo.txt", "courtyard-000/0000.jpg 10 10 0\nfield-002/0100.jpg 10 10.001 0\n");
    let run = dir.succeed("match photos -o a.db --max-features 16 --geo geo.txt");
    assert!(
        run.err.contains("301 photos are too many for all pairs")
            && run.err.contains("the 2 with a position"),
        "{}",
        run.err
    );
    let tried = dir.inliers("a.db");
    assert!(
        tried.len() < 301 * 50
            && tried.contains_key(&["courtyard-000/0000.jpg", "field-002/0100.jpg"].map(String::from))
    );
}

#[test]
fn devices_share_a_job_and_give_its_rows() {
    let dir = TestDir::with_flight();
    dir.succeed(&format!("{LINE} -o alone.db --guided"));
    for (index, gpu) in dir.gpus().iter().enumerate() {
        let line = format!("{LINE} -o shared{index}.db --guided --device cpu,{gpu}");
        let report = dir.json(&line);
        let [photos, pairs] = ["photos", "pairs"]
            .map(|work| [0, 1].map(|place| report["devices"][place][work].as_u64().unwrap()));
        assert!(
            pairs[0] + pairs[1] == 276 && photos[0] + pairs[0] > 0 && photos[1] + pairs[1] > 0,
            "{report}"
        );
        dir.assert_same_rows("alone.db", &format!("shared{index}.db"));

        assert_eq!(dir.json(&line)["devices"], serde_json::json!([]));
    }
    dir.fail(&format!("{LINE} -o a.db --device cpu,cuda:99"), 1, "cuda:99 is not available");
}

#[test]
fn merged_shards_equal_a_single_run() {
    let dir = TestDir::with_flight();
    dir.write("photos/0007.jpg", "");
    dir.write("geo.txt", "0001.jpg -33.5 -70.5 -5\n0020.jpg 10 10 0\n");
    for (index, options) in
        ["--pairs exhaustive --features orb", "--pairs similar:4 --geo geo.txt"].into_iter().enumerate()
    {
        dir.succeed(&format!("{LINE} -o single{index}.db {options}"));
        let shards = dir.run_shards(&format!("part{index}-"), 3, options);
        assert!(
            dir.inliers(&format!("part{index}-2.db")).len() * 2
                < dir.inliers(&format!("single{index}.db")).len()
        );
        dir.succeed(&format!("merge {shards} -o merged{index}.db"));
        dir.assert_same_job(&format!("single{index}.db"), &format!("merged{index}.db"));
    }
    let again = dir.json(&format!("{LINE} -o merged1.db --pairs similar:4 --geo geo.txt"));
    assert!(again["added_photos"] == 0 && again["redone_photos"] == 0 && again["added_pairs"] == 0);
    for gpu in dir.gpus() {
        dir.succeed(&format!(
            "{LINE} -o other.db --shard 2/3 --pairs similar:4 --geo geo.txt --device {gpu}"
        ));
        dir.succeed("merge part1-1.db other.db part1-3.db -o mixed.db --force");
        dir.assert_same_job("single1.db", "mixed.db");
        std::fs::remove_file(dir.path("other.db")).unwrap();
    }
}

#[test]
fn shards_of_the_photos_merge_after_more_were_added() {
    let dir = TestDir::with_flight();
    dir.run_shards("part", 3, "--pairs none --exclude '000[0-4].jpg'");
    dir.succeed(&format!("merge {} -o merged.db", dir.run_shards("part", 4, "--pairs none")));
    dir.succeed(&format!("{LINE} -o single.db --pairs none"));
    dir.assert_same_job("single.db", "merged.db");
}

#[test]
fn a_shard_that_is_missing_or_of_another_job_is_named() {
    let dir = TestDir::with_photos(4);
    dir.run_shards("part", 3, "");
    dir.succeed(&format!("{LINE} -o whole.db"));
    dir.fail("merge part1.db part3.db -o a.db", 1, "lacks 1 shard(s): 2/3");
    dir.fail("merge part1.db part2.db part3.db part2.db -o a.db", 1, "both are that shard");
    dir.fail("merge part1.db whole.db -o a.db", 1, "whole.db: it is not a shard");
    dir.fail("merge part1.db part2.db part3.db -o whole.db", 1, "--force");
    dir.fail("merge part1.db part2.db part3.db -o part1.db --force", 1, "part1.db: it is an input");
    dir.fail(&format!("{LINE} -o a.db --shard 0/3"), 2, "from 1 to N");
    let refused = |options: &str, message: &str| {
        dir.succeed(&format!("{LINE} -o odd.db {options}"));
        dir.fail("merge odd.db part2.db part3.db -o a.db", 1, &format!("odd.db: shard {message}"));
        std::fs::remove_file(dir.path("odd.db")).unwrap();
    };
    refused("--shard 1/3 --max-ratio 0.7", "1/3 does not go with part2.db: its max_ratio is 0.7, not 0.8");
    refused(
        "--shard 1/3 --pairs similar",
        "1/3 does not go with part2.db: its pairs is similar:50, not auto",
    );
    refused("--shard 1/3 --exclude 3.jpg", "1/3 does not go with part2.db: its photo_list");
    dir.write("geo.txt", "0.jpg 10 10 0\n");
    refused("--shard 1/3 --geo geo.txt", "1/3 does not go with part2.db: its geo");
    refused("--shard 1/4", "1/4 does not go with part2.db: that is shard 2/3");

    let edit = |statement: &str| {
        dir.write("odd.db", dir.read("part1.db"));
        rusqlite::Connection::open(dir.path("odd.db")).unwrap().execute_batch(statement).unwrap();
    };
    edit("UPDATE samesight_settings SET value = '0' WHERE name = 'feature_revision'");
    dir.fail("merge odd.db part2.db part3.db -o a.db", 1, "its feature_revision is 0");
    edit("UPDATE samesight_log SET entry = replace(entry, '\"finished\":true', '\"finished\":false')");
    dir.fail("merge odd.db part2.db part3.db -o a.db", 1, "odd.db: shard 1/3 has not finished");
    edit("UPDATE matches SET rows = 0, data = NULL");
    dir.fail("merge odd.db part2.db part3.db -o a.db", 1, "odd.db: another program has written matches");
    dir.write("photos/1.jpg", dir.read("photos/0.jpg"));
    dir.succeed(&format!("{LINE} -o part3.db --shard 3/3"));
    dir.fail(
        "merge part1.db part2.db part3.db -o a.db",
        1,
        "part3.db: shard 3/3 does not go with part1.db: they differ in the photo 1.jpg",
    );
    assert!(!dir.path("a.db").exists());
}

#[test]
#[cfg(target_os = "linux")]
fn the_slurm_script_gives_a_single_runs_rows() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    // It runs each task at once, and so keeps the order that the dependencies ask for.
    const SBATCH: &str = r#"#!/usr/bin/env bash
        set -e; script=$(cat); array=${2#--array=}
        [ "${array#*-}" -lt 4 ]
        for task in $(seq "${array%-*}" "${array#*-}"); do SLURM_ARRAY_TASK_ID=$task bash -c "$script" >&2; done
        echo '7;cluster'"#;
    // Its arrays are smaller than the job.
    const SCONTROL: &str = "#!/bin/sh\necho 'MaxArraySize            = 4'";
    let dir = TestDir::with_photos(5);
    for (name, text) in [("bin/sbatch", SBATCH), ("bin/scontrol", SCONTROL)] {
        dir.write(name, "");
        // This process must not hold the script open while another test starts a child.
        let mut write = Command::new("sh");
        write.args(["-c", r#"printf %s "$0" > "$1""#, text, name]).current_dir(dir.path(""));
        assert!(write.status().unwrap().success());
        std::fs::set_permissions(dir.path(name), PermissionsExt::from_mode(0o755)).unwrap();
    }
    symlink(dir.command("").get_program(), dir.path("bin/samesight")).unwrap();
    std::fs::rename(dir.path("photos"), dir.path("it's $mine")).unwrap();
    dir.write("script.sh", include_str!("../../../../scripts/slurm_match.sh"));

    let mut script = Command::new("bash");
    script
        .args([
            "script.sh",
            "it's $mine",
            "a b.db",
            "7",
            "--max-features",
            "300",
            "--exclude",
            "4.*",
            "--single-camera",
        ])
        .current_dir(dir.path(""));
    let path = format!("{}:{}", dir.path("bin").display(), std::env::var("PATH").unwrap());
    let run = outcome(script.env("PATH", path).env("SAMESIGHT_DEVICE", "cpu"));
    assert_eq!(run.code, 0, "{}", run.err);
    dir.succeed("match \"it's \\$mine\" -o single.db --max-features 300 --exclude '4.*' --single-camera");
    dir.assert_same_job("single.db", "a b.db");
}

#[test]
#[ignore = "needs COLMAP"]
fn a_flight_over_flat_paving_becomes_one_model() {
    let dir = TestDir::with_photos(0);
    render_flight(&dir.path("photos"), [5, 8], 400, 300).unwrap();
    assert!(
        dir.json("match photos -o a.db --max-features 700 --pairs similar:8")["pairs"].as_u64() < Some(400)
    );
    std::fs::create_dir(dir.path("sparse")).unwrap();
    let line = "mapper --database_path a.db --image_path photos --output_path sparse --Mapper.ba_refine_focal_length 0 --Mapper.extract_colors 0";
    assert_eq!(outcome(Command::new("colmap").current_dir(dir.path("")).args(line.split(' '))).code, 0);
    assert!(
        samesight_io::colmap::read_model(dir.path("sparse/0")).unwrap().views().len() == 40
            && !dir.path("sparse/1").exists()
    );
}
