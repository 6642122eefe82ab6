//! The two nearest rows and the tests on them.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::features::{LatchKind, OrbKind, Pattern, ResidentDescriptors, SiftKind};
use samesight_testing::hash;

fn options(max_ratio: Option<f64>, max_distance: Option<f32>, cross_check: bool) -> MatchOptions {
    MatchOptions { max_ratio, max_distance, cross_check, min_margin: 0 }
}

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
    for bits in [256, 512] {
        let pair =
            |(a, b): &(Raw, Raw)| (clustered_bits(a.len(), bits, 1), clustered_bits(b.len(), bits, 40));
        assert!(assert_defined(&MatchOptions::default(), &pairs.iter().map(pair).collect::<Vec<_>>()) > 50);
    }
}

#[test]
fn bits_are_as_defined_under_every_option() {
    let extreme = |count, seed: usize| {
        of_kind(RawBits(512), count, move |row, column| {
            [0, 255, scramble(seed + row * column) as u8 & 1][row % 3]
        })
    };
    let pairs = [
        (clustered_bits(300, 486, 1), clustered_bits(600, 486, 40)),
        (clustered_bits(99, 8, 1), clustered_bits(3000, 8, 2)),
        (extreme(70, 1), extreme(300, 2)),
    ];
    for (max_ratio, min_margin, max_distance, cross_check) in [
        (None, 0, None, false),
        (None, 5, None, true),
        (Some(0.7), 9, Some(110.0), true),
        (Some(1.0), 0, Some(99.5), false),
    ] {
        assert!(
            assert_defined(&MatchOptions { max_ratio, min_margin, max_distance, cross_check }, &pairs) > 10
        );
    }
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
        assert_defined(&options(None, None, cross_check), &pairs);
        assert_defined(&options(Some(1.0), Some(1e9), cross_check), &pairs);
    }
}

#[test]
fn sift_matches_are_as_defined_under_every_option() {
    let pairs = [SIFT_PAIR.clone()];
    for (max_ratio, max_distance, cross_check) in [
        (Some(0.8), Some(358.4), true),
        (Some(0.6), None, false),
        (None, Some(150.0), true),
        (Some(0.95), None, true),
    ] {
        assert!(assert_defined(&options(max_ratio, max_distance, cross_check), &pairs) > 50);
    }
}

proptest! {
    #![proptest_config(Config { cases: 12, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_sets_are_matched_as_defined(a in 0..400usize, b in 0..400usize, top in 1..300u32, ratio in 0.3..1.0, cross_check: bool) {
        let options = options(Some(ratio), Some(512.0 * ratio as f32), cross_check);
        assert_defined(&options, &[(clustered(a, b, top), clustered(b, a, top))]);
    }
}

#[test]
fn the_limits_are_strict_for_the_ratio_and_inclusive_for_the_distance() {
    let count = |max_ratio, max_distance, train: [u8; 2]| {
        let options = options(max_ratio, max_distance, true);
        assert_defined(&options, &[(rows(1, 1, |_, _| 0), rows(2, 1, |row, _| train[row]))])
    };
    assert_eq!([[80, 100], [79, 100], [0, 0]].map(|train| count(Some(0.8), None, train)), [0, 1, 0]);
    assert_eq!([[128, 200], [129, 200]].map(|train| count(None, Some(128.0), train)), [1, 0]);
    assert_eq!(count(None, Some(0.0), [254, 255]), 1, "0 lifts the limit");

    let ones =
        |count: usize| (0..32).map(move |byte| (0xff00u16 >> count.saturating_sub(8 * byte).min(8)) as u8);
    let count = |max_ratio, min_margin, train: [usize; 2]| {
        let set = |counts: &[usize]| {
            Descriptors::new(RawBits(256), counts.iter().copied().flat_map(ones).collect()).unwrap()
        };
        assert_defined(
            &MatchOptions { max_ratio, min_margin, ..Default::default() },
            &[(set(&[0]), set(&train))],
        )
    };
    assert_eq!([[80, 100], [79, 100]].map(|train| count(Some(0.8), 0, train)), [0, 1]);
    assert_eq!([[95, 100], [96, 100]].map(|train| count(None, 5, train)), [1, 0]);
}

#[test]
fn three_hundred_thousand_rows_work_on_either_side() {
    let many =
        rows(300_000, 128, |row, column| (scramble(row * 32 + column / 4) >> (column % 4 * 8)) as u8 & 63);
    let few = rows(20, 128, |row, column| many.as_bytes()[(299_999 - 15_000 * row) * 128 + column] ^ 1);
    assert_eq!(assert_defined(&MatchOptions::default(), &[(few.clone(), many.clone()), (many, few)]), 40);
}

#[test]
fn sets_large_enough_to_be_projected_are_as_defined() {
    let repeated = |set: &Raw, seed: usize| {
        let byte = |row: usize, column| set.as_bytes()[row % set.len() * 128 + column];
        rows(3000, 128, |row, column| {
            byte(row, column).saturating_add(scramble(seed + row * 128 + column) as u8 % (1 + row / 50) as u8)
        })
    };
    let a = repeated(&SIFT_PAIR.0, 1);
    let b = repeated(&SIFT_PAIR.1, 2);
    assert!(assert_defined(&MatchOptions::default(), &[(a, b)]) > 50);
}

#[test]
fn many_resident_pairs_equal_single_ones() {
    let sets: Vec<_> = [0, 1, 90, 300].map(|count| clustered(count, count, 64)).into();
    let indices: Vec<_> = (0..270).map(|pair| [pair % 4, pair / 4 % 4]).collect();
    let expected: Vec<_> = indices
        .iter()
        .map(|&[a, b]| plain_matches(&MatchOptions::default(), [&sets[a], &sets[b]], |_, _| true))
        .collect();
    for (mut matcher, name) in matchers(&MatchOptions::default()) {
        let resident: Vec<_> =
            sets.iter().map(|set| ResidentDescriptors::upload(&matcher.device, set).unwrap()).collect();
        let pairs: Vec<_> = indices.iter().map(|pair| pair.map(|index| &resident[index])).collect();
        assert_same(&matcher.find_many(&pairs).unwrap(), &expected, &name);
        assert_eq!(
            matcher.two_nearest(&resident[2], &sets[3]).unwrap(),
            matcher.two_nearest(&sets[2], &resident[3]).unwrap()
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

    let matcher =
        &mut Matcher::new(&devices()[0], MatchOptions { min_margin: 5, ..Default::default() }).unwrap();
    assert!(matcher.find(&root, &root).unwrap_err().to_string().contains("not bits"));
    let own = Pattern::<OrbKind>::default().kind();
    let latch = Pattern::<LatchKind>::default().first_256().kind();
    let other = Pattern::<OrbKind>::new(&[1; 1024]).unwrap().kind();
    let set = |kind| Descriptors::new(kind, vec![0; 32]).unwrap();
    for (a, b) in [(own.into(), other.into()), (own.into(), latch.into())] {
        let [first, second]: [Descriptors<crate::features::AnyKind>; 2] = [set(a), set(b)];
        let expected = format!("{a} descriptors cannot be matched with {b} descriptors");
        assert_eq!(matcher.find(&first, &second).unwrap_err().to_string(), expected);
        assert_eq!(
            matcher.find_many(&[[&first, &first], [&second, &second]]).unwrap_err().to_string(),
            expected
        );
        assert_eq!(b.to_string().parse::<crate::features::AnyKind>().unwrap(), b);
    }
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
        let a = clustered_bits(300, 512, 1);
        let b = clustered_bits(500, 512, 2);
        words.extend(bytemuck::cast_slice(&matcher.two_nearest(&a, &b).unwrap()));
        let [a, b] = [&SIFT_PAIR.0, &SIFT_PAIR.1].map(|set| {
            Descriptors::from_floats(
                128,
                &set.as_bytes().iter().map(|&byte| f32::from(byte) / 7.0).collect::<Vec<_>>(),
            )
            .unwrap()
        });
        words.extend(bytemuck::cast_slice(&matcher.k_nearest(&a, &b, 4, None).unwrap().concat()));
        assert_eq!((REVISION, hash(bytemuck::cast_slice(&words))), (1, 0xa0c0a6d6dd2df136), "{name}");
    }
}
