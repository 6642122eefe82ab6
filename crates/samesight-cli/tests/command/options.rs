//! Every option of the tables is a flag with the same name, default and range.

use samesight::options::{Kind, OptionInfo, Options, Range, Value};
use samesight::warp::WarpOptions;
use samesight_jobs::options::{ExtractorOptions, FromNames, PairOptions};
use samesight_jobs::{
    DepthOptions, JobOptions, MeshingOptions, ModelOptions, ReconstructOptions, RegisterOptions, TrackOptions,
};

use super::TestDir;

/// None of these inputs exists, so a command whose options pass fails with 1.
fn commands() -> [(&'static str, Vec<OptionInfo>); 10] {
    [
        ("reconstruct in -o out", ReconstructOptions::option_table()),
        ("match in -o out.db", JobOptions::option_table()),
        ("map in.db -o out", ModelOptions::option_table()),
        ("detect in.jpg -o out.npz", ExtractorOptions::option_table()),
        ("pair a.jpg b.jpg", PairOptions::option_table()),
        ("register in -o out", RegisterOptions::option_table()),
        ("depth in -o out", DepthOptions::option_table()),
        ("mesh in -o out.glb", MeshingOptions::option_table()),
        ("track in -o out", TrackOptions::option_table()),
        ("warp in.png out.png --rotate 1", WarpOptions::default_table()),
    ]
}

fn flag(option: &OptionInfo) -> String {
    let negation = if option.value == Value::Switch(true) { "no-" } else { "" };
    format!("--{negation}{}", option.name.replace('_', "-"))
}

/// A second row of one name and no scope is the first one's option, held twice.
fn distinct(table: &[OptionInfo]) -> impl Iterator<Item = &OptionInfo> {
    let is_first = |index: usize| table[..index].iter().all(|earlier| earlier.name != table[index].name);
    table
        .iter()
        .enumerate()
        .filter(move |&(index, row)| row.scope.is_some() || is_first(index))
        .map(|(_, row)| row)
}

#[test]
fn help_gives_every_option_with_its_default_and_range() {
    let dir = TestDir::with_photos(0);
    for (line, table) in commands() {
        let help = dir.succeed(&format!("{line} --help")).out;
        let entries: Vec<_> = help
            .split("\n      --")
            .map(|entry| entry.split_whitespace().collect::<Vec<_>>().join(" "))
            .collect();
        for option in
            distinct(&table).filter(|option| option.name != "shard" || !line.starts_with("reconstruct"))
        {
            let flag = flag(option);
            let entry = entries.iter().find(|entry| entry.split(' ').next() == Some(&flag[2..]));
            let entry = entry.unwrap_or_else(|| panic!("{line} has no {flag}"));
            assert!(entry.contains(&option.allowed()) && option.help().len() > 10, "{line}: {entry}");
            if matches!(option.value, Value::Integer(_) | Value::Number(_) | Value::Text(_)) {
                assert!(entry.contains(&format!("[default: {}]", option.value)), "{line}: {entry}");
            }
        }
    }
}

#[test]
fn the_ends_of_every_range_are_taken_and_values_beyond_them_are_bad_usage() {
    let dir = TestDir::with_photos(0);
    let mut tried = 0;
    for (line, table) in commands() {
        for option in distinct(&table) {
            let Range::Interval { min, excludes_min, max } = option.range else { continue };
            let features = match (option.scope, option.name) {
                (Some("SURF"), _) => "--features surf",
                (Some("ORB and LATCH"), _) | (_, "min_margin") => "--features orb",
                (Some("Learned descriptors"), _) => continue,
                (_, "max_trials") => "--min-trials 0",
                _ if line.starts_with("reconstruct") => "--mesh",
                _ => "",
            };
            let with = |value: f64| format!("{line} {features} {}={value}", flag(option));
            let step = if option.kind == Kind::Integer { 1.0 } else { 0.001 };
            let below = if excludes_min { min } else { min - step };
            let mut outside = vec![if below == 0.0 && option.is_limit { -1.0 } else { below }];
            let mut inside = vec![if excludes_min { min + step } else { min }];
            if max < f64::MAX {
                outside.push(max + step);
                inside.push(max);
            }
            for value in outside {
                dir.fail(&with(value), 2, &option.range.to_string());
            }
            for value in inside {
                dir.fail(&with(value), 1, "error");
            }
            tried += 1;
        }
    }
    assert!(tried > 80, "{tried}");
}
