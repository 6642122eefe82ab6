//! Telling openMVG's files from others. The readers will not do, since they pass over titles and comments.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use super::matches::read_matches;

/// Whether the file is a list as [`write_pairs`](super::write_pairs) writes it.
pub fn is_pair_list(path: &Path) -> bool {
    has_only_lines(path, |words| words.len() >= 2 && words.iter().all(|word| word.parse::<u32>().is_ok()))
}

/// Whether it is one that [`write_matches`](super::write_matches) could have written.
pub fn is_match_file(path: &Path) -> bool {
    let is_binary = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("bin"));
    (is_binary || has_only_lines(path, are_numbers)) && read_matches(path).is_ok()
}

/// Whether it is a `.feat` file, which may be empty.
pub fn is_keypoint_file(path: &Path) -> bool {
    has_only_lines(path, are_numbers)
}

fn are_numbers(words: &[&str]) -> bool {
    words.iter().all(|word| word.parse::<f64>().is_ok())
}

fn has_only_lines(path: &Path, is_valid: impl Fn(&[&str]) -> bool) -> bool {
    let Ok(file) = File::open(path) else { return false };
    let is_valid = |line: String| is_valid(&line.split_whitespace().collect::<Vec<_>>());
    BufReader::new(file).lines().all(|line| line.is_ok_and(is_valid))
}
