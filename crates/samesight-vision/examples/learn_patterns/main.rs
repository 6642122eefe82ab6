//! Learns the built-in patterns of ORB and LATCH: `cargo run --release --example learn_patterns FOLDER`.
//!
//! It tries many random tests on corners that two views of a generated picture share, and picks those that together
//! best tell the same corner from another. Everything is seeded, so every run writes the same files.

mod pictures;
mod selection;

use std::path::PathBuf;

use pictures::{Random, ViewPair};
use rayon::prelude::*;
use samesight_base::Result;
use samesight_device::{Device, DeviceChoice};
use samesight_vision::features::{
    Binary, BinaryKind, BinaryOptions, Descriptor, LatchKind, OrbKind, Pattern,
};
use selection::{CORNERS, Trial, select};

const PICTURES: u64 = 96;
/// Tests are tried this many at a time, as a pattern of their own.
const BATCH: usize = 512;
const BATCHES: usize = 96;

/// Points around the keypoint, at a random scale. Half the time they lie around the first of them.
fn random_test<K: BinaryKind>(random: &mut Random, step: f64) -> Vec<i8> {
    let reach = f64::from(K::REACH);
    let mut points = Vec::<[f64; 2]>::new();
    let deviation = random.between(0.15, 0.8) * reach;
    let is_clustered = random.between(0.0, 1.0) < 0.5;
    while points.len() < K::COORDINATES / 2 {
        let (centre, spread) = points
            .first()
            .filter(|_| is_clustered)
            .map_or(([0.0; 2], deviation), |&first| (first, 0.3 * reach));
        let point = centre.map(|position| libm::round((position + spread * random.normal()) / step) * step);
        if point.iter().all(|position| position.abs() <= reach) && !points.contains(&point) {
            points.push(point);
        }
    }
    points.as_flattened().iter().map(|&position| position as i8).collect()
}

fn try_batch<K: BinaryKind>(device: &Device, pairs: &[ViewPair], tests: &[Vec<i8>]) -> Result<Vec<Trial>> {
    let mut options = BinaryOptions::<K>::default();
    options.pattern = Pattern::new(&tests.concat())?;
    let mut extractor = Binary::new(device, options)?;
    let mut sides = [Vec::new(), Vec::new()];
    for pair in pairs {
        for (side, rows) in sides.iter_mut().enumerate() {
            rows.extend(extractor.describe(pair.images[side].view(), &pair.corners[side])?.into_bytes());
        }
    }
    let bits = |rows: &[u8], test: usize| {
        let word = |rows: &[u8]| {
            rows.chunks(BATCH / 8).fold(0, |word, row| word << 1 | u64::from(row[test / 8] >> (test % 8) & 1))
        };
        rows.chunks(64 * BATCH / 8).take(CORNERS / 64).map(word).collect::<Vec<_>>()
    };
    Ok((0..BATCH).map(|test| Trial::new(&bits(&sides[0], test), &bits(&sides[1], test))).collect())
}

/// The text of a pattern of `count` tests, whose coordinates are multiples of `step`.
fn learn<K: BinaryKind>(device: &Device, pairs: &[ViewPair], count: usize, step: f64) -> Result<String> {
    let mut random = Random { state: count as u64 };
    let tests: Vec<_> = (0..BATCHES * BATCH).map(|_| random_test::<K>(&mut random, step)).collect();
    let trials = tests
        .par_chunks(BATCH)
        .map(|tests| try_batch::<K>(device, pairs, tests))
        .collect::<Result<Vec<_>>>()?;
    let trials: Vec<_> = trials.into_iter().flatten().collect();
    let lines: String =
        select(&trials, count).into_iter().map(|index| format!("{:?},\n", tests[index])).collect();
    Ok(format!("// Learned by `cargo xtask patterns`, best first.\n[\n{lines}]\n"))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder =
        PathBuf::from(std::env::args_os().nth(1).ok_or("name the folder for orb.txt and latch.txt")?);
    let device = Device::open(DeviceChoice::Cpu)?;
    let max_corners = CORNERS.div_ceil(PICTURES as usize) * 9 / 8;
    let pairs = (0..PICTURES)
        .into_par_iter()
        .map(|seed| ViewPair::new(&device, seed, max_corners))
        .collect::<Result<Vec<_>>>()?;
    let corners: usize = pairs.iter().map(|pair| pair.corners[0].len()).sum();
    if corners < CORNERS {
        return Err(format!("the views share {corners} corners, but {CORNERS} are needed").into());
    }
    std::fs::write(folder.join("orb.txt"), learn::<OrbKind>(&device, &pairs, 256, 1.0)?)?;
    std::fs::write(folder.join("latch.txt"), learn::<LatchKind>(&device, &pairs, 512, 2.0)?)?;
    Ok(())
}
