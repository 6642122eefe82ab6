//! Every search on every device, held to the definition: all distances, sorted.

mod lists;
mod two;

use std::sync::LazyLock;

use super::candidates::float_distance;
use super::engine::Engine;
use super::thresholds::Thresholds;
use super::*;
use crate::features::DescriptorKind;
use samesight_base::Error;

use crate::features::{Descriptors, Element, Format, RawBits, RawBytes, Sift, SiftOptions};
use crate::testing::photo;
use samesight_testing::{assert_same, cpus, devices, gpus, name, scramble};

type Raw = Descriptors<RawBytes>;

/// For each query, the squared distances and indices of its `max_rows` nearest rows.
fn plain_lists<K: DescriptorKind>(
    [query, train]: [&Descriptors<K>; 2],
    max_rows: usize,
    allows: impl Fn(usize, usize) -> bool,
) -> Vec<Vec<(f64, u32)>> {
    let Format { element, pitch } = Format::new(query.kind());
    let queries = query.padded();
    let rows = train.padded();
    let squared_distance = |a: &[u8], b: &[u8]| match element {
        Element::Bit => {
            a.iter().zip(b).fold(0u32, |sum, (a, b)| sum.wrapping_add((a ^ b).count_ones())).into()
        }
        Element::Byte => a
            .iter()
            .zip(b)
            .fold(0u32, |sum, (a, &b)| sum.wrapping_add(u32::from(a.abs_diff(b)).pow(2)))
            .into(),
        Element::Float => float_distance(a, b),
    };
    let list = |(index, a)| {
        let allowed = rows.chunks(pitch).zip(0..).filter(|&(_, row)| allows(index, row as usize));
        let mut all: Vec<_> = allowed.map(|(b, row)| (squared_distance(a, b).to_bits(), row)).collect();
        if max_rows < all.len() {
            all.select_nth_unstable(max_rows);
            all.truncate(max_rows);
        }
        all.sort_unstable();
        all.into_iter().map(|(squared_distance, row)| (f64::from_bits(squared_distance), row)).collect()
    };
    queries.chunks(pitch).enumerate().map(list).collect()
}

fn plain_neighbours<K: DescriptorKind>(
    pair: [&Descriptors<K>; 2],
    max_rows: usize,
    allows: impl Fn(usize, usize) -> bool,
) -> Vec<Vec<Neighbour>> {
    let neighbour = |&(squared_distance, index): &(f64, u32)| {
        Neighbour::new(pair[0].kind().element(), index, squared_distance)
    };
    plain_lists(pair, max_rows, allows).iter().map(|list| list.iter().map(neighbour).collect()).collect()
}

fn plain_matches<K: DescriptorKind>(
    options: &MatchOptions,
    [query, train]: [&Descriptors<K>; 2],
    allows: impl Fn(usize, usize) -> bool,
) -> Vec<Match> {
    let thresholds = Thresholds::new(options, query.kind()).unwrap();
    let chosen = |list: &[(f64, u32)]| {
        list.first()
            .copied()
            .filter(|first| thresholds.accepts_distances(first.0, list.get(1).map(|second| second.0)))
    };
    let back = plain_lists([train, query], 2, |row, index| allows(index, row));
    let found = |(index, list): (u32, Vec<_>)| {
        let (squared_distance, row) = chosen(&list)?;
        let mutual = chosen(&back[row as usize]).is_some_and(|back| back.1 == index);
        let distance = Neighbour::new(query.kind().element(), row, squared_distance).distance;
        (mutual || !options.cross_check).then_some(Match { query: index, train: row, distance })
    };
    (0..).zip(plain_lists([query, train], 2, &allows)).filter_map(found).collect()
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
        engine.force_projections([&SIFT_PAIR.0, &clustered(40, 1, 64)][index % 2].as_bytes().as_chunks().0);
        all.push((matcher, name(cpu) + " with projections"));
    }
    for (gpu, steps) in gpus().iter().flat_map(|gpu| [(gpu, 1), (gpu, 2)]) {
        let mut matcher = Matcher::new(gpu, options.clone()).unwrap();
        let Engine::Gpu(engine) = &mut matcher.engine else { unreachable!() };
        if engine.two_nearest.step_down(engine.workspace.stream.gpu(), steps) {
            all.push((matcher, format!("{}, {steps} generation(s) back", name(gpu))));
        }
    }
    all
}

/// Checks the two nearest and the matches, and counts the latter.
fn assert_defined<K: DescriptorKind>(
    options: &MatchOptions,
    pairs: &[(Descriptors<K>, Descriptors<K>)],
) -> usize {
    let expected = |(a, b): &(_, _)| {
        (plain_neighbours([a, b], 2, |_, _| true), plain_matches(options, [a, b], |_, _| true))
    };
    let expected: Vec<_> = pairs.iter().map(expected).collect();
    for (mut matcher, name) in matchers(options) {
        for ((query, train), (nearest, matches)) in pairs.iter().zip(&expected) {
            let context = format!("{} in {} {} on {name}", query.len(), train.len(), query.kind());
            assert_same(&matcher.k_nearest(query, train, 2, None).unwrap(), nearest, &context);
            assert_same(&matcher.find(query, train).unwrap(), matches, &context);
        }
    }
    expected.iter().map(|(_, matches)| matches.len()).sum()
}

fn of_kind<K: DescriptorKind>(kind: K, count: usize, byte: impl Fn(usize, usize) -> u8) -> Descriptors<K> {
    let length = kind.bytes();
    Descriptors::new(kind, (0..count * length).map(|index| byte(index / length, index % length)).collect())
        .unwrap()
}

fn rows(count: usize, length: usize, byte: impl Fn(usize, usize) -> u8) -> Raw {
    of_kind(RawBytes(length), count, byte)
}

/// One of 500 patterns, chosen by the row.
fn pattern(row: usize, column: usize) -> u32 {
    scramble(scramble(row) as usize % 500 * 128 + column)
}

/// Noisy copies of the patterns, with bytes up to about `top`.
fn clustered_bytes(count: usize, length: usize, seed: usize, top: u32) -> Raw {
    rows(count, length, |row, column| {
        (pattern(row + seed, column) % top + scramble(seed + 999 * row + column) % (2 + row as u32 % 9))
            .min(255) as u8
    })
}

fn clustered(count: usize, seed: usize, top: u32) -> Raw {
    clustered_bytes(count, 128, seed, top)
}

/// The patterns with an eighth of their bits flipped.
fn clustered_bits(count: usize, bits: usize, seed: usize) -> Descriptors<RawBits> {
    of_kind(RawBits(bits), count, |row, column| {
        let [a, b, c, _] = scramble(seed + 999 * row + column).to_le_bytes();
        pattern(row + seed, column) as u8 ^ a & b & c
    })
}

static SIFT_PAIR: LazyLock<(Raw, Raw)> = LazyLock::new(|| {
    let mut sift = Sift::new(&devices()[0], SiftOptions::default()).unwrap();
    let mut of = |view| sift.extract(photo(view, 320, 240).view(), None).unwrap().into_parts().1.into_bytes();
    (Descriptors::new(RawBytes(128), of(3)).unwrap(), Descriptors::new(RawBytes(128), of(4)).unwrap())
});
