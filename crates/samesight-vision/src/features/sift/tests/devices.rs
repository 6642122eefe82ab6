//! Every stage on every device, against the definition.

use samesight_base::Result;
use samesight_device::Backend;
use samesight_testing::{assert_same, cpus, devices, gpus, hash, name, scramble, with_budget};

use super::unlimited;
use crate::features::packed::Packing;
use crate::features::sift::definition::{self, Level, SEARCH, at};
use crate::features::sift::plan::Plan;
use crate::features::sift::tile::{NextBase, Tile, Worker};
use crate::features::sift::{Sift, SiftOptions, cpu, gpu, tiling};
use crate::features::task::{Found, Task};
use crate::features::{Keypoint, SiftKind};
use crate::image::{Image, ResidentImage};
use crate::testing::photo;

fn noise(width: usize, height: usize, grain: usize) -> Image {
    Image::from_fn(width, height, |x, y| (scramble(y / grain * 7919 + x / grain) & 1) as u8 * 255)
}

/// Equal blobs at full contrast, whose scores and peaks all tie.
fn checkers(width: usize, height: usize, square: usize) -> Image {
    Image::from_fn(width, height, |x, y| ((x / square + y / square) % 2) as u8 * 255)
}

fn assert_defined(
    devices: &[samesight_device::Device],
    options: &SiftOptions,
    images: &[Image],
    mask: Option<&Image>,
) -> usize {
    let expected: Vec<_> =
        images.iter().map(|image| definition::extract(&Plan::new(options), image, mask)).collect();
    for device in devices {
        let mut sift = Sift::new(device, options.clone()).unwrap();
        for (image, expected) in images.iter().zip(&expected) {
            let found =
                sift.run(image.view(), Task::Find { mask: mask.map(Image::view), describe: true }).unwrap();
            let context =
                format!("{}x{} on {} with {options:?}", image.width(), image.height(), name(device));
            assert_same(&found.features, &expected.features, &context);
            assert_same(&found.rows, &expected.rows, &context);
        }
    }
    expected.iter().map(|found| found.features.len()).sum()
}

/// Checks each tile's levels as it is processed.
struct Inspector<'a> {
    worker: Box<dyn Worker>,
    pyramid: &'a [Vec<Level>],
    context: String,
}

impl Worker for Inspector<'_> {
    fn process(&mut self, plan: &Plan, tile: &Tile, next_base: Option<&NextBase>) -> Result<Found> {
        let found = self.worker.process(plan, tile, next_base)?;
        for (index, expected) in self.pyramid[tile.octave].iter().enumerate() {
            let (pixels, stride) = self.level(plan, tile, index);
            let checked = tile.core.grown(plan.margins[index]).within(tile.region);
            for (y, x) in
                (checked.top..checked.bottom).flat_map(|y| (checked.left..checked.right).map(move |x| (y, x)))
            {
                let pixel = i64::from(pixels[(y - tile.region.top) * stride + x - tile.region.left]);
                assert_eq!(
                    pixel,
                    at(expected, x as i64, y as i64),
                    "{}: ({x}, {y}) of {}.{index}",
                    self.context,
                    tile.octave
                );
            }
        }
        Ok(found)
    }

    fn level(&mut self, plan: &Plan, tile: &Tile, level: usize) -> (Vec<u16>, usize) {
        self.worker.level(plan, tile, level)
    }
}

#[test]
fn every_level_of_every_tile_is_as_defined() {
    for (first_octave, layers, image) in [
        (-1, 3, noise(131, 117, 3)),
        (0, 3, noise(257, 193, 9)),
        (0, 1, noise(97, 65, 20)),
        (-1, 2, checkers(33, 49, 11)),
        (0, 10, Image::from_fn(63, 17, |_, _| 255)),
    ] {
        let options = SiftOptions { first_octave, layers, ..unlimited() };
        let plan = Plan::new(&options);
        let expected =
            definition::pyramid(&plan, &image, plan.octave_count(image.width(), image.height(), SEARCH));
        for device in devices() {
            let worker: Box<dyn Worker> = match device.backend() {
                Backend::Cpu(device) => Box::new(cpu::Pyramid::new(device, &plan)),
                Backend::Gpu(device) => Box::new(gpu::Launcher::new(device, &plan).unwrap()),
            };
            let context = format!("{} with {options:?}", name(&device));
            let inspector = &mut [Inspector { worker, pyramid: &expected, context }];
            tiling::run(&plan, inspector, &mut Default::default(), |_| 96, image.view(), SEARCH).unwrap();
        }
    }
}

#[test]
fn odd_sizes_ties_and_extreme_pixels_are_as_defined() {
    let sizes =
        [(1, 1), (2, 40), (7, 9), (8, 8), (31, 16), (32, 48), (33, 49), (65, 47), (300, 9), (127, 97)];
    let mut images: Vec<_> = sizes.map(|(width, height)| noise(width, height, 3)).into();
    images.extend([photo(0, 203, 151), checkers(96, 80, 4), checkers(101, 99, 10), noise(90, 70, 8)]);
    assert!(
        assert_defined(&devices(), &SiftOptions { max_orientations: 4, ..unlimited() }, &images, None) > 2000
    );
}

#[test]
fn every_option_is_as_defined() {
    let images = [photo(1, 161, 123), checkers(70, 60, 6)];
    for options in [
        SiftOptions { first_octave: 0, kind: SiftKind::Plain, ..unlimited() },
        SiftOptions { first_octave: 1, octaves: Some(1), threshold: 0.005, ..unlimited() },
        SiftOptions { layers: 1, edge_threshold: 30.0, ..unlimited() },
        SiftOptions { layers: 2, upright: true, max_features: Some(300), ..unlimited() },
        SiftOptions { layers: 10, octaves: Some(2), max_orientations: 1, threshold: 0.06, ..unlimited() },
        SiftOptions { threshold: 0.0, max_features: Some(257), ..unlimited() },
        SiftOptions { max_features: Some(1), ..unlimited() },
    ] {
        assert!(assert_defined(&devices(), &options, &images, None) > 1, "{options:?}");
    }
}

#[test]
fn a_mask_comes_before_the_limit() {
    let mask = Image::from_fn(161, 123, |x, y| ((x / 5 + y / 3) % 2 * (1 + x)) as u8);
    for first_octave in [-1, 0] {
        let options = SiftOptions { first_octave, max_features: Some(30), ..unlimited() };
        assert_eq!(assert_defined(&devices(), &options, &[photo(1, 161, 123)], Some(&mask)), 30);
    }
}

#[test]
fn full_buffers_and_queues_lose_nothing() {
    // Stripes tie along their length and fill the queue of samples. Dense blobs outgrow the first guess.
    let stripes =
        Image::from_fn(150, 110, |x, y| if y == 50 && x % 30 < 4 { 255 } else { (x / 5 % 2) as u8 * 200 });
    let options = SiftOptions { threshold: 0.0, edge_threshold: 1e6, max_orientations: 4, ..unlimited() };
    assert!(
        assert_defined(gpus(), &options, &[stripes, checkers(260, 200, 3)], None) > 10_000
            || gpus().is_empty()
    );
    assert_defined(
        gpus(),
        &SiftOptions { max_features: Some(3000), ..options },
        &[checkers(260, 200, 3)],
        None,
    );
}

#[test]
fn tiles_change_no_bit() {
    let image = photo(2, 521, 389);
    let mask = Image::from_fn(521, 389, |x, y| u8::from(x + y > 200));
    let tight: Vec<_> = gpus().iter().map(|gpu| with_budget(gpu, 4 << 20)).chain(cpus()).collect();
    assert!(assert_defined(&tight, &unlimited(), std::slice::from_ref(&image), None) > 1000);
    let options = SiftOptions { first_octave: 0, max_features: Some(200), ..unlimited() };
    assert_eq!(assert_defined(&tight, &options, &[image], Some(&mask)), 200);
}

#[test]
fn supplied_keypoints_are_described_as_defined() {
    for image in [noise(1, 1, 1), noise(5, 3, 1), photo(3, 333, 251)] {
        let fraction = |seed: usize| (scramble(seed) % 101) as f32 / 100.0;
        let keypoint = |n: usize| Keypoint {
            x: fraction(4 * n) * image.width() as f32 - 0.5,
            y: fraction(4 * n + 1) * image.height() as f32 - 0.5,
            size: libm::exp2f(20.0 * fraction(4 * n + 2).powi(3)) / 2.0,
            angle: 1000.0 * fraction(4 * n + 3) - 500.0,
            response: 0.0,
        };
        let keypoints: Vec<_> = (0..300).map(keypoint).collect();
        let plan = Plan::new(&unlimited());
        let features = plan.scale.pack(&keypoints);
        let expected = definition::describe(&plan, &definition::pyramid(&plan, &image, 21), &features);
        for device in devices().into_iter().chain(gpus().iter().map(|gpu| with_budget(gpu, 4 << 20))) {
            let found = Sift::new(&device, unlimited())
                .unwrap()
                .run(image.view(), Task::Describe(&features))
                .unwrap();
            assert_same(&found.rows, &expected, &name(&device));
        }
    }
}

#[test]
fn resident_extraction_equals_the_other() {
    for device in devices().into_iter().chain(gpus().iter().map(|gpu| with_budget(gpu, 4 << 20))) {
        let mut sift = Sift::new(&device, unlimited()).unwrap();
        let mut recycled = None;
        for image in [photo(4, 99, 75), photo(5, 301, 222), noise(3, 2, 1), photo(6, 120, 90)] {
            let resident = ResidentImage::upload(&device, image.view()).unwrap();
            let features = sift.extract_resident(&resident, None, recycled.take()).unwrap();
            assert!(
                features.download().unwrap() == sift.extract(image.view(), None).unwrap(),
                "{}",
                name(&device)
            );
            assert!(resident.download().unwrap() == image);
            recycled = Some(features);
        }
    }
}

#[test]
fn stored_hash_pins_the_features() {
    let plain = SiftOptions { first_octave: 0, layers: 2, kind: SiftKind::Plain, ..unlimited() };
    let image = photo(0, 320, 240);
    for device in devices() {
        let hashes = [unlimited(), plain.clone()].map(|options| {
            let features = Sift::new(&device, options).unwrap().extract(image.view(), None).unwrap();
            hash(&[bytemuck::cast_slice(features.keypoints()), features.descriptors().as_bytes()].concat())
        });
        assert_eq!(
            (Sift::REVISION, hashes),
            (1, [0x57fdd567204f1654, 0xc34c8ae7888a694c]),
            "{}",
            name(&device)
        );
    }
}
