//! Shortlists: long rows, floats, any number of neighbours, radii and allowed pairs.

use super::*;
use crate::features::{RawFloats, ResidentDescriptors};
use crate::image::Image;
use samesight_testing::with_budget;

fn floats(count: usize, length: usize, value: impl Fn(usize, usize) -> f32) -> Descriptors<RawFloats> {
    Descriptors::from_floats(
        length,
        &(0..count * length).map(|index| value(index / length, index % length)).collect::<Vec<_>>(),
    )
    .unwrap()
}

fn clustered_floats(count: usize, length: usize, seed: usize, scale: f32) -> Descriptors<RawFloats> {
    let signed = |bits: u32| bits as i32 as f32 / 2e9;
    floats(count, length, |row, column| {
        scale * (signed(pattern(row + seed, column)) + signed(scramble(seed + 999 * row + column)) / 9.0)
    })
}

/// Checks every question that takes shortlists, and counts the matches.
fn assert_lists<K: DescriptorKind>(pair: [&Descriptors<K>; 2], allowed: Option<&AllowedPairs>) -> usize {
    let allows = |query, train| allowed.is_none_or(|allowed| allowed.allows(query, train));
    let all = plain_neighbours(pair, usize::MAX, allows);
    let options = MatchOptions::default();
    let radius = all.iter().find_map(|list| list.get(3)).map_or(1.0, |neighbour| neighbour.distance);
    let cut = |keeps: &dyn Fn(usize, &Neighbour) -> bool| -> Vec<Vec<_>> {
        all.iter()
            .map(|list| {
                list.iter().enumerate().filter(|(rank, row)| keeps(*rank, row)).map(|(_, row)| *row).collect()
            })
            .collect()
    };
    let [query, train] = pair;
    let matches = plain_matches(&options, pair, allows);
    for (mut matcher, name) in matchers(&options) {
        let context = format!("{} in {} {} on {name}", query.len(), train.len(), query.kind());
        for k in [1, 2, 7, 100] {
            assert_same(
                &matcher.k_nearest(query, train, k, allowed).unwrap(),
                &cut(&|rank, _| rank < k),
                &context,
            );
        }
        let resident = ResidentDescriptors::upload(&matcher.device, train).unwrap();
        assert_same(
            &matcher.within_radius(query, &resident, radius, allowed).unwrap(),
            &cut(&|_, row| row.distance <= radius),
            &context,
        );
        let found = match allowed {
            Some(allowed) => matcher.find_among(query, train, allowed),
            None => matcher.find(query, train),
        };
        assert_same(&found.unwrap(), &matches, &context);
        assert_eq!(&resident.download().unwrap(), train);
    }
    matches.len()
}

#[test]
fn every_element_and_length_is_as_defined() {
    let mut matches = 0;
    for (length, [a, b]) in [
        (1, [0, 5]),
        (3, [5, 0]),
        (9, [1, 1]),
        (61, [65, 129]),
        (128, [130, 700]),
        (257, [7, 300]),
        (512, [63, 150]),
    ] {
        matches += assert_lists([&clustered_bits(a, length, 1), &clustered_bits(b, length, 40)], None);
        matches +=
            assert_lists([&clustered_bytes(a, length, 1, 256), &clustered_bytes(b, length, 40, 256)], None);
        matches +=
            assert_lists([&clustered_floats(a, length, 1, 1.0), &clustered_floats(b, length, 40, 1.0)], None);
    }
    assert!(matches > 200, "{matches}");
}

#[test]
fn ties_and_extremes_are_as_defined() {
    let extreme = |seed: usize| {
        move |row: usize, column: usize| [0, 255, scramble(seed + row * column) as u8 & 1][row % 3]
    };
    assert_lists([&rows(20, 512, extreme(1)), &rows(300, 512, extreme(2))], None);
    assert_lists([&of_kind(RawBits(512), 20, extreme(1)), &of_kind(RawBits(512), 300, extreme(2))], None);
    for scale in [1e-42, 1e-22, 1e-12, 8e16] {
        assert_lists([&clustered_floats(20, 512, 1, scale), &clustered_floats(130, 512, 9, scale)], None);
    }
}

#[test]
fn floats_that_differ_below_single_precision_are_ranked_exactly() {
    // The large gap swallows the small ones in any `f32` sum.
    let train = floats(
        300,
        16,
        |row, column| if column == 0 { 4096.0 } else { ((row * 7 + 100) % 300) as f32 * 1e-4 },
    );
    let query = floats(1, 16, |_, _| 0.0);
    assert_lists([&query, &train], None);
    let nearest = matchers(&MatchOptions::default())[0].0.k_nearest(&query, &train, 3, None).unwrap();
    assert_eq!(nearest[0].iter().map(|row| (row.index * 7 + 100) % 300).collect::<Vec<_>>(), [0, 1, 2]);
}

#[test]
fn distances_are_euclidean_or_counts_of_bits() {
    let matcher = &mut matchers(&MatchOptions::default())[0].0;
    let bytes = [[0, 0], [3, 4]].map(|row| Descriptors::new(RawBytes(2), row.into()).unwrap());
    let bits = [[0, 0], [3, 0xfc]].map(|row| Descriptors::new(RawBits(11), row.into()).unwrap());
    let floats = [[0.0, 0.0], [0.75, -1.0]].map(|row| Descriptors::from_floats(2, &row).unwrap());
    let found = [
        matcher.find(&bytes[0], &bytes[1]),
        matcher.find(&bits[0], &bits[1]),
        matcher.find(&floats[0], &floats[1]),
    ];
    assert_eq!(found.map(|found| found.unwrap()[0].distance), [5.0, 3.0, 1.25]);
}

#[test]
fn a_mask_hides_matches_and_rivals() {
    let allows = |query: usize, train: usize| {
        query % 7 != 3 && (query + 39 == train || scramble(query * 999 + train) % 5 < 2)
    };
    let allowed = AllowedPairs::from_fn(70, 1100, allows);
    assert_eq!(
        allowed,
        AllowedPairs::from_mask(Image::from_fn(1100, 70, |x, y| 9 * u8::from(allows(y, x))).view())
    );
    assert!(
        (0..70 * 1100)
            .all(|pair| allowed.allows(pair / 1100, pair % 1100) == allows(pair / 1100, pair % 1100))
    );
    assert!(assert_lists([&clustered(70, 40, 64), &clustered(1100, 1, 64)], Some(&allowed)) > 10);
    assert!(assert_lists([&clustered_bits(70, 256, 40), &clustered_bits(1100, 256, 1)], Some(&allowed)) > 10);
    assert!(
        assert_lists(
            [&clustered_floats(70, 24, 40, 1.0), &clustered_floats(1100, 24, 1, 1.0)],
            Some(&allowed)
        ) > 10
    );
}

#[test]
fn guides_allow_what_their_geometry_does() {
    let points = |count: usize, seed: usize| -> Vec<_> {
        (0..count)
            .map(|index| {
                [0, 1].map(|axis| (scramble(seed + 2 * index + axis) % 30_000) as f32 / 10.0 - 500.0)
            })
            .collect()
    };
    let first = points(150, 0);
    let second = points(1100, 999);
    let max_error = 90.0;
    // The horizon of this homography, and the epipole of this matrix, lie among the points.
    let homography = [[0.9, 0.1, 20.0], [-0.1, 1.1, 5.0], [-5e-4, 0.0, 1.0]];
    let [x, y] = first[0].map(f64::from);
    let fundamental = [[0.0, -1.0, y], [1.0, 0.0, -x], [-y, x, 0.0]];
    let guides = [
        (homography, AllowedPairs::near_homography(&homography, &first, &second, max_error).unwrap()),
        (fundamental, AllowedPairs::near_epipolar_lines(&fundamental, &first, &second, max_error).unwrap()),
    ];
    for (matrix, allowed) in guides {
        for (query, train) in (0..150).flat_map(|query| (0..1100).map(move |train| (query, train))) {
            let [x, y] = first[query].map(f64::from);
            let [p, q] = second[train].map(f64::from);
            let [u, v, w] = matrix.map(|[a, b, c]| a * x + b * y + c);
            let error = if matrix == homography {
                (u / w - p).hypot(v / w - q)
            } else {
                (u * p + v * q + w).abs() / u.hypot(v)
            };
            assert!(
                (error - max_error).abs() < 0.2 || allowed.allows(query, train) == (error < max_error),
                "{error}"
            );
        }
        assert!(assert_lists([&clustered(150, 40, 64), &clustered(1100, 1, 64)], Some(&allowed)) > 0);
    }
}

#[test]
fn long_sets_and_full_buffers_lose_nothing() {
    let few = clustered_floats(3, 8, 1, 1.0);
    let many = clustered_floats(300_000, 8, 7, 1.0);
    let a = clustered_bits(200, 256, 1);
    let b = clustered_bits(500, 256, 2);
    let expected =
        [plain_neighbours([&few, &many], 3, |_, _| true), plain_neighbours([&many, &few], 3, |_, _| true)];
    for device in gpus().iter().chain(&cpus().pop()) {
        let mut matcher = Matcher::new(device, MatchOptions::default()).unwrap();
        assert_same(&matcher.k_nearest(&few, &many, 3, None).unwrap(), &expected[0], &name(device));
        assert_same(&matcher.k_nearest(&many, &few, 3, None).unwrap(), &expected[1], &name(device));
        let mut matcher = Matcher::new(&with_budget(device, 4 << 20), MatchOptions::default()).unwrap();
        let all = matcher.within_radius(&a, &b, f32::INFINITY, None).unwrap();
        assert_same(&all, &plain_neighbours([&a, &b], 500, |_, _| true), &name(device));
    }
}

#[test]
fn too_many_rows_within_a_radius_are_refused() {
    let query = clustered(30, 1, 64);
    let train = clustered(640, 2, 64);
    for (matcher, context) in &mut matchers(&MatchOptions::default()) {
        let pair = matcher.rows(&query, &train, None).unwrap();
        let mut count =
            |max_rows| matcher.engine.within(&pair, None, f64::MAX, max_rows).map(|all| all.concat().len());
        assert_eq!(count(30 * 640).unwrap(), 30 * 640, "{context}");
        for max_rows in [30 * 640 - 1, 1000] {
            assert!(count(max_rows).unwrap_err().to_string().contains("lower it"), "{context}");
        }
    }
}

#[test]
fn bad_input_is_refused_by_name() {
    let message = |error: Error| error.to_string();
    for value in [f32::NAN, f32::NEG_INFINITY, 1e30] {
        let error = message(Descriptors::from_floats(2, &[0.0, 1.0, 2.0, 3.0, 4.0, value]).unwrap_err());
        assert!(error.starts_with("descriptor 2 holds"), "{error}");
    }
    assert!(message(Descriptors::from_floats(513, &[]).unwrap_err()).contains("raw 513-float"));
    assert!(
        Descriptors::new(RawBits(513), vec![]).is_err() && Descriptors::new(RawBytes(513), vec![]).is_err()
    );

    let set = clustered(3, 1, 64);
    let matcher = &mut matchers(&MatchOptions::default())[0].0;
    let error =
        message(matcher.find_among(&set, &set, &AllowedPairs::from_fn(3, 4, |_, _| true)).unwrap_err());
    assert_eq!(error, "the allowed pairs are for 3 queries and 4 train rows, not 3 and 3");
    assert!(
        matcher.k_nearest(&set, &set, 0, None).is_err()
            && matcher.within_radius(&set, &set, f32::NAN, None).is_err()
    );
    let error =
        AllowedPairs::near_homography(&[[1.0; 3]; 3], &[], &[[0.0; 2], [f32::NAN, 0.0]], 4.0).unwrap_err();
    assert!(message(error).starts_with("train point 1"));
}
