//! A view's map is the same however the work is split.

use super::resuming::files;
use super::*;

const DEPTH: &str = "depth views --max-size 128 --layers 16 --neighbours 2";

#[test]
fn shards_and_single_views_give_the_files_of_one_run() {
    let dir = TestDir::with_posed_views();
    let report = dir.json(&format!("{DEPTH} -o whole"));
    assert!(report["points"].as_u64() > Some(1000), "{report}");
    let whole = files(&dir.path("whole"));
    dir.succeed(&format!("{DEPTH} -o both --device cpu,cpu"));
    assert!(files(&dir.path("both")) == whole);

    dir.succeed(&format!("{DEPTH} --reference 3 -o alone.pfm"));
    assert!(dir.read("alone.pfm") == dir.read("whole/depth/3.pfm"));
    for view in [4, 1] {
        dir.succeed(&format!("{DEPTH} --reference {view} -o single"));
    }
    let record = |folder: &str| -> serde_json::Value {
        serde_json::from_slice(&dir.read(&format!("{folder}/maps.json"))).unwrap()
    };
    let all = &record("whole")["maps"];
    assert_eq!(record("single")["maps"], serde_json::json!([all[1], all[4]]));

    for shard in [1, 2] {
        dir.succeed(&format!("{DEPTH} --shard {shard}/2 -o part{shard}"));
    }
    dir.succeed(&format!("{DEPTH} --shard 2/2 -o other --tolerance 0.02"));
    for (line, message) in [
        ("part1", "lacks 1 shard(s): 2/2"),
        ("part1 part2 part2", "both are that shard"),
        ("part1 whole", "not a finished shard"),
        ("part1 other", "its tolerance is 0.02, not 0.01"),
        ("part1 absent", "absent"),
    ] {
        dir.fail(&format!("merge {line} -o joined"), 1, message);
    }
    let map = dir.read("part2/depth/4.pfm");
    dir.write("part2/depth/4.pfm", "edited");
    dir.fail("merge part1 part2 -o joined", 1, "4.pfm: it is missing or has been changed");
    dir.write("part2/depth/4.pfm", map);
    assert!(!dir.path("joined").exists());

    assert_eq!(dir.json("merge part2 part1 -o joined"), report);
    assert!(files(&dir.path("joined")) == whole);
    assert!(!dir.succeed(&format!("{DEPTH} -o joined")).err.contains("using cpu"), "nothing is left to do");

    // An empty shard is a shard, and one that lacks a photo is another job's.
    assert_eq!(dir.json(&format!("{DEPTH} --shard 1/9 -o empty"))["maps"], 0);
    std::fs::remove_file(dir.path("views/0.png")).unwrap();
    dir.fail(&format!("{DEPTH} --reference 0 -o whole"), 1, "the photo of 0.png is missing");
    dir.succeed(&format!("{DEPTH} --shard 2/2 -o lacking"));
    dir.fail("merge part1 lacking -o joined", 1, "they differ in the view 0.png");
    assert!(files(&dir.path("joined")) == whole && files(&dir.path("whole")) == whole);
}
