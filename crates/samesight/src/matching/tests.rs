use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::features::{RawBytes, Sift, SiftKind, SiftOptions};
use crate::testing::{assert_same, cpus, devices, gpus, hash, name, photo, scramble};

type Raw = Descriptors<RawBytes>;

/// The definition: every distance, sorted.
fn plain_two_nearest(query: &Raw, train: &Raw) -> Vec<TwoNearest> {
    let nearest = |a: &[u8]| {
        let distance = |b: &[u8]| {
            a.iter().zip(b).fold(0u32, |sum, (&a, &b)| sum.wrapping_add(u32::from(a.abs_diff(b)).pow(2)))
        };
        let mut all: Vec<_> = train.iter().map(distance).zip(0..).chain([(NONE, NONE); 2]).collect();
        all.select_nth_unstable(1);
        TwoNearest([all[0], all[1]].map(|(squared_distance, index)| Neighbour { index, squared_distance }))
    };
    query.iter().map(nearest).collect()
}

fn plain_matches(options: &MatchOptions, query: &Raw, train: &Raw) -> Vec<Match> {
    let chosen = |nearest: TwoNearest| nearest.first().filter(|_| Rule::new(options).accepts(nearest));
    let back = plain_two_nearest(train, query);
    let found = |(query, nearest)| {
        let Neighbour { index: train, squared_distance } = chosen(nearest)?;
        let mutual = chosen(back[train as usize]).is_some_and(|back| back.index == query);
        (mutual || !options.cross_check).then_some(Match { query, train, squared_distance })
    };
    (0..).zip(plain_two_nearest(query, train)).filter_map(found).collect()
}

/// A matcher for every kernel of every device.
fn matchers(options: &MatchOptions) -> Vec<(Matcher, String)> {
    let mut all: Vec<_> = devices()
        .iter()
        .map(|device| (Matcher::new(device, options.clone()).unwrap(), name(device)))
        .collect();
    // Axes that suit the rows, and axes that do not, must give the same.
    for (index, cpu) in cpus().iter().enumerate() {
        let mut matcher = Matcher::new(cpu, options.clone()).unwrap();
        let Engine::Cpu(engine) = &mut matcher.engine else { unreachable!() };
        engine.force_sketches(&[&SIFT_PAIR.0, &clustered(40, 1, 64)][index % 2].rows());
        all.push((matcher, name(cpu) + " with sketches"));
    }
    for (gpu, steps) in gpus().iter().flat_map(|gpu| [(gpu, 1), (gpu, 2)]) {
        let mut matcher = Matcher::new(gpu, options.clone()).unwrap();
        let Engine::Gpu(engine) = &mut matcher.engine else { unreachable!() };
        if let Some(kernel) = engine.step_down(steps) {
            all.push((matcher, format!("{} with {kernel}", name(gpu))));
        }
    }
    all
}

fn assert_defined(options: &MatchOptions, pairs: &[(Raw, Raw)]) -> usize {
    let expected: Vec<_> =
        pairs.iter().map(|(a, b)| (plain_two_nearest(a, b), plain_matches(options, a, b))).collect();
    for (mut matcher, name) in matchers(options) {
        for ((query, train), (nearest, matches)) in pairs.iter().zip(&expected) {
            let context = format!("{} in {} on {name}", query.len(), train.len());
            assert_same(&matcher.two_nearest(query, train).unwrap(), nearest, &context);
            assert_same(&matcher.find(query, train).unwrap(), matches, &context);
        }
    }
    expected.iter().map(|(_, matches)| matches.len()).sum()
}

fn rows(count: usize, length: usize, byte: impl Fn(usize, usize) -> u8) -> Raw {
    Descriptors::new(
        RawBytes(length),
        (0..count * length).map(|index| byte(index / length, index % length)).collect(),
    )
    .unwrap()
}

/// Noisy copies of 500 patterns, with bytes up to about `top`.
fn clustered(count: usize, seed: usize, top: u32) -> Raw {
    let pattern =
        |row: usize, column: usize| scramble(scramble(row + seed) as usize % 500 * 128 + column) % top;
    rows(count, 128, |row, column| {
        (pattern(row, column) + scramble(seed + 999 * row + column) % (2 + row as u32 % 9)).min(255) as u8
    })
}

static SIFT_PAIR: LazyLock<(Raw, Raw)> = LazyLock::new(|| {
    let mut sift = Sift::new(&devices()[0], SiftOptions::default()).unwrap();
    let mut of = |view| sift.extract(photo(view, 320, 240).view(), None).unwrap().into_parts().1.into_bytes();
    (Descriptors::new(RawBytes(128), of(3)).unwrap(), Descriptors::new(RawBytes(128), of(4)).unwrap())
});

#[test]
fn sizes_around_every_tile_edge_are_as_defined() {
    let counts = [0, 1, 2, 3, 17, 63, 64, 65, 121, 128, 129, 255, 257, 700];
    let pair = |(index, &count): (usize, &usize)| {
        let top = [64, 256][index % 2];
        [(count, counts[index * 5 % 14]), (2, count), (count, 1)]
            .map(|(a, b)| (clustered(a, 1, top), clustered(b, 40, top)))
    };
    let pairs: Vec<_> = counts.iter().enumerate().flat_map(pair).collect();
    assert!(assert_defined(&MatchOptions::default(), &pairs) > 50);
}

#[test]
fn ties_and_extreme_bytes_are_as_defined() {
    let few_values =
        |count, seed: usize| rows(count, 3, move |row, column| (scramble(seed + 3 * row + column) % 3) as u8);
    let extreme = |count, seed: usize| {
        rows(count, 128, move |row, column| [0, 255, scramble(seed + row * column) as u8 & 1][row % 3])
    };
    // As short as SIFT's rows, yet with bytes and distances that no 16-bit sum holds.
    let spiky = |count, seed: usize| {
        rows(count, 128, move |row, column| {
            if scramble(seed + row) as usize % 32 == column / 4 { 250 + (row % 6) as u8 } else { 0 }
        })
    };
    let constant = |count, byte| rows(count, 128, move |_, _| byte);
    let pairs = [
        (few_values(300, 0), few_values(9000, 5000)),
        (extreme(70, 1), extreme(300, 2)),
        (spiky(200, 3), spiky(40, 999)),
        (constant(5, 0), constant(300, 255)),
        (constant(5, 255), constant(1, 0)),
    ];
    for cross_check in [false, true] {
        assert_defined(&MatchOptions { max_ratio: None, max_distance: None, cross_check }, &pairs);
        assert_defined(&MatchOptions { max_ratio: Some(1.0), max_distance: Some(1e9), cross_check }, &pairs);
    }
}

#[test]
fn sift_matches_are_as_defined_under_every_option() {
    let pairs = [SIFT_PAIR.clone()];
    for (max_ratio, max_distance, cross_check) in [
        (Some(0.8), Some(0.7), true),
        (Some(0.6), None, false),
        (None, Some(0.3), true),
        (Some(0.95), None, true),
    ] {
        assert!(assert_defined(&MatchOptions { max_ratio, max_distance, cross_check }, &pairs) > 50);
    }
}

proptest! {
    #![proptest_config(Config { cases: 12, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_sets_are_matched_as_defined(a in 0..400usize, b in 0..400usize, top in 1..300u32, ratio in 0.3..1.0, cross_check: bool) {
        let options = MatchOptions { max_ratio: Some(ratio), max_distance: Some(ratio), cross_check };
        assert_defined(&options, &[(clustered(a, b, top), clustered(b, a, top))]);
    }
}

#[test]
fn the_limits_are_strict_for_the_ratio_and_inclusive_for_the_distance() {
    let count = |max_ratio, max_distance, train: [u8; 2]| {
        let options = MatchOptions { max_ratio, max_distance, cross_check: true };
        assert_defined(&options, &[(rows(1, 1, |_, _| 0), rows(2, 1, |row, _| train[row]))])
    };
    assert_eq!([[80, 100], [79, 100], [0, 0]].map(|train| count(Some(0.8), None, train)), [0, 1, 0]);
    assert_eq!([[128, 200], [129, 200]].map(|train| count(None, Some(0.25), train)), [1, 0]);
}

#[test]
fn three_hundred_thousand_rows_work_on_either_side() {
    let many =
        rows(300_000, 128, |row, column| (scramble(row * 32 + column / 4) >> (column % 4 * 8)) as u8 & 63);
    let few = rows(20, 128, |row, column| many.as_bytes()[(299_999 - 15_000 * row) * 128 + column] ^ 1);
    assert_eq!(assert_defined(&MatchOptions::default(), &[(few.clone(), many.clone()), (many, few)]), 40);
}

#[test]
fn sets_large_enough_to_be_sketched_are_as_defined() {
    let repeated = |set: &Raw, seed: usize| {
        let byte = |row: usize, column| set.as_bytes()[row % set.len() * 128 + column];
        rows(3000, 128, |row, column| {
            byte(row, column).saturating_add(scramble(seed + row * 128 + column) as u8 % (1 + row / 50) as u8)
        })
    };
    let (a, b) = (repeated(&SIFT_PAIR.0, 1), repeated(&SIFT_PAIR.1, 2));
    assert!(assert_defined(&MatchOptions::default(), &[(a, b)]) > 50);
}

#[test]
fn many_resident_pairs_equal_single_ones() {
    let sets: Vec<_> = [0, 1, 90, 300].map(|count| clustered(count, count, 64)).into();
    let indices: Vec<_> = (0..270).map(|pair| [pair % 4, pair / 4 % 4]).collect();
    let expected: Vec<_> =
        indices.iter().map(|&[a, b]| plain_matches(&MatchOptions::default(), &sets[a], &sets[b])).collect();
    for (mut matcher, name) in matchers(&MatchOptions::default()) {
        let resident: Vec<_> =
            sets.iter().map(|set| ResidentDescriptors::upload(&matcher.device, set).unwrap()).collect();
        let pairs: Vec<_> = indices.iter().map(|pair| pair.map(|index| &resident[index])).collect();
        assert_same(&matcher.find_resident(&pairs).unwrap(), &expected, &name);
        assert_eq!(
            matcher.two_nearest_resident(&resident[2], &resident[3]).unwrap(),
            plain_two_nearest(&sets[2], &sets[3])
        );
        assert_eq!(resident[3].download().unwrap(), sets[3]);
    }
}

#[test]
fn different_kinds_are_refused_by_name() {
    let [root, plain] =
        [SiftKind::Root, SiftKind::Plain].map(|kind| Descriptors::new(kind, vec![0; 128]).unwrap());
    let error =
        Matcher::new(&devices()[0], MatchOptions::default()).unwrap().find(&root, &plain).unwrap_err();
    assert_eq!(error.to_string(), "RootSIFT descriptors cannot be matched with plain SIFT descriptors");
    assert!(
        Descriptors::new(SiftKind::Root, vec![0; 100]).is_err()
            && Descriptors::new(RawBytes(0), vec![]).is_err()
    );
}

#[test]
fn stored_hash_pins_the_matches() {
    let pairs = [SIFT_PAIR.clone(), (clustered(300, 1, 256), clustered(500, 2, 256))];
    for (mut matcher, name) in matchers(&MatchOptions::default()) {
        let mut words: Vec<u32> = Vec::new();
        for (query, train) in &pairs {
            words.extend(bytemuck::cast_slice(&matcher.two_nearest(query, train).unwrap()));
            words.extend(
                matcher.find(query, train).unwrap().iter().flat_map(|found| [found.query, found.train]),
            );
        }
        assert_eq!((REVISION, hash(bytemuck::cast_slice(&words))), (1, 0x8f161e80606636d0), "{name}");
    }
}
