//! The order of frames, by the numbers in their names.

/// A text and the number after it. Numbers of any length compare by their values.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Part {
    text: String,
    /// Without leading zeros, so that a longer one is larger.
    digit_count: usize,
    digits: String,
    decimals: String,
}

/// Sorts `frame2` before `frame10`, and `1.25` before `1.5`.
///
/// A number that is part of a word has no decimals, so `take1.9` comes before `take1.10`.
pub(super) fn sort_key(stem: &str) -> Vec<Part> {
    let mut parts = Vec::new();
    let mut rest = stem;
    while !rest.is_empty() {
        let (text, after_text) = split_where(rest, |character| character.is_ascii_digit());
        let (digits, after_digits) = split_where(after_text, |character| !character.is_ascii_digit());
        let fraction = after_digits.strip_prefix('.').filter(|_| !text.ends_with(char::is_alphabetic));
        let (decimals, after_number) = match fraction {
            Some(fraction) => split_where(fraction, |character| !character.is_ascii_digit()),
            None => ("", after_digits),
        };
        let digits = digits.trim_start_matches('0');
        parts.push(Part {
            text: text.into(),
            digit_count: digits.len(),
            digits: digits.into(),
            decimals: decimals.into(),
        });
        rest = after_number;
    }
    parts
}

/// The numbers after the last dot, if they count frames: all names have the same text before it, and none is padded.
///
/// Names that are numbers as a whole are times, and have decimals.
pub(super) fn counters(stems: &[&str]) -> Option<Vec<u64>> {
    let (head, _) = stems.first()?.rsplit_once('.')?;
    if head.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let counter = |stem: &&str| {
        let tail = stem.strip_prefix(head)?.strip_prefix('.')?;
        tail.parse().ok().filter(|number: &u64| number.to_string() == tail)
    };
    stems.iter().map(counter).collect()
}

fn split_where(text: &str, starts_rest: fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(starts_rest).unwrap_or(text.len()))
}

#[test]
fn names_sort_by_all_of_their_numbers() {
    for sorted in [
        ["frame2", "frame010", "frame100"],
        ["cam0_9", "cam0_10", "cam1_0"],
        ["9.75", "10.25", "10.5"],
        ["t_1305031102", "t_1305031102.09", "t_1305031102.1"],
        ["take1.9", "take1.10", "take2.1"],
        ["999999999999999999999999999", "1000000000000000000000000000", "a"],
    ] {
        assert!(sorted.is_sorted_by(|a, b| sort_key(a) < sort_key(b)), "{sorted:?}");
    }
}

#[test]
fn a_number_after_a_shared_name_and_a_dot_counts_frames() {
    assert_eq!(counters(&["cam_0.0", "cam_0.10", "cam_0.2"]), Some(vec![0, 10, 2]));
    assert_eq!(counters(&["2024-05-01.11", "2024-05-01.9"]), Some(vec![11, 9]));
    for decimals in [["1.25", "1.5"], ["t_7.09", "t_7.1"], ["t_7.25", "t_8.5"]] {
        assert_eq!(counters(&decimals), None, "{decimals:?}");
    }
}
