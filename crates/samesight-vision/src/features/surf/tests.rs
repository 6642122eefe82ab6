use fearless_simd::{Level, dispatch};
use samesight_device::Device;
use samesight_testing::{assert_same, cpus, devices, gpus, hash, name, scramble, with_budget};

use super::descriptor::describe;
use super::hessian::{determinant, newton_step, point};
use super::orientation::orientation;
use super::*;
use crate::features::integral::Integral;
use crate::features::task::{Found, Task};
use crate::features::{
    Descriptor, DescriptorKind, Descriptors, Detector, Keypoint, PackedKeypoint, ROW_BYTES,
};
use crate::image::{Image, ResidentImage};
use crate::testing::photo;

/// The sums, by their definition.
fn integral_of(image: &Image) -> Integral {
    let width = image.width();
    let height = image.height();
    let pitch = image.width() + 2;
    let mut sums = vec![0u32; pitch * (height + 2)];
    for (index, &pixel) in image.pixels().iter().enumerate() {
        let at = (index / width + 1) * pitch + index % width + 1;
        sums[at] = sums[at - 1] + sums[at - pitch] - sums[at - pitch - 1] + u32::from(pixel);
    }
    Integral { sums, pitch, width, height }
}

fn plain_rows(plan: &Plan, integral: &Integral, features: &[PackedKeypoint]) -> Vec<u8> {
    let mut rows = vec![0; features.len() * ROW_BYTES];
    features.iter().zip(rows.chunks_mut(ROW_BYTES)).for_each(
        |(&feature, row)| dispatch!(Level::baseline(), simd => describe(simd, plan, integral, feature, row)),
    );
    rows
}

/// The definition: every cell of every layer is asked.
fn plain(options: &SurfOptions, image: &Image, mask: Option<&Image>) -> Found {
    let plan = Plan::new(options);
    let integral = integral_of(image);
    let mut points = Vec::new();
    for scan in plan.scans((image.width(), image.height()), 0..image.height()) {
        let cells = (scan.cells.top..scan.cells.bottom)
            .flat_map(|y| (scan.cells.left..scan.cells.right).map(move |x| [x, y]));
        let strong =
            cells.filter(|&cell| determinant(&integral, plan.filters[scan.filter], cell) > plan.threshold);
        points.extend(
            strong.filter_map(|cell| point(&plan, &integral, scan.filter, cell, mask.map(Image::view))),
        );
    }
    points.sort();
    let features: Vec<_> = points
        .iter()
        .take(plan.limit)
        .map(|&point| point.with_surf_angle(orientation(&plan, &integral, point)))
        .collect();
    Found { rows: plain_rows(&plan, &integral, &features), features }
}

fn assert_on(devices: &[Device], options: &SurfOptions, cases: &[(&Image, Option<&Image>)]) -> usize {
    let expected: Vec<_> = cases.iter().map(|&(image, mask)| plain(options, image, mask)).collect();
    for device in devices {
        let mut surf = Surf::new(device, options.clone()).unwrap();
        for ((image, mask), expected) in cases.iter().zip(&expected) {
            let context =
                format!("{}x{} on {} with {options:?}", image.width(), image.height(), name(device));
            let found =
                surf.run(image.view(), Task::Find { mask: mask.map(Image::view), describe: true }).unwrap();
            assert_same(&found.features, &expected.features, &context);
            assert_same(&found.rows, &expected.rows, &context);
        }
    }
    expected.iter().map(|found| found.features.len()).sum()
}

fn with_bands() -> Vec<Device> {
    devices().into_iter().chain(gpus().iter().map(|gpu| with_budget(gpu, 1500 << 10))).collect()
}

fn on_cpu() -> Surf {
    Surf::new(&cpus().pop().unwrap(), SurfOptions::default()).unwrap()
}

fn blob(side: usize, centre: f64, sigma: f64, ground: f64, peak: f64) -> Image {
    Image::from_fn(side, side, |x, y| {
        let squared = (x as f64 - centre).powi(2) + (y as f64 - centre).powi(2);
        (ground + peak * (-squared / (2.0 * sigma * sigma)).exp()).round() as u8
    })
}

#[test]
fn every_device_gives_equal_bytes_over_the_whole_grid_of_options() {
    let devices = devices();
    let image = photo(3, 251, 227);
    let mask = Image::from_fn(251, 227, |x, y| u8::from(x > 125 || y > 113));
    for case in 0..48 {
        let options = SurfOptions {
            threshold: [100.0, 500.0, 1000.0][case / 16],
            octaves: 3 + case / 8 % 2,
            layers: 2 + case / 4 % 2,
            kind: [SurfKind::Basic, SurfKind::Extended][case / 2 % 2],
            upright: case % 2 == 1,
            max_features: None,
        };
        assert!(assert_on(&devices, &options, &[(&image, None), (&image, Some(&mask))]) > 60);
    }
}

#[test]
fn odd_sizes_ties_and_extreme_pixels_are_as_defined() {
    let noise = |(width, height)| Image::from_fn(width, height, |x, y| scramble(y / 2 * width + x / 2) as u8);
    let mut images = [(1, 1), (22, 99), (23, 23), (31, 54), (1030, 25), (24, 300)].map(noise).to_vec();
    images.extend([
        Image::from_fn(130, 99, |x, y| 255 * ((x / 5 + y / 5) % 2) as u8),
        Image::from_fn(99, 130, |x, y| 255 * u8::from(x % 8 < 4 && y % 8 < 4)),
        Image::from_fn(80, 80, |_, _| 255),
        blob(620, 309.5, 45.0, 0.0, 255.0),
    ]);
    let cases: Vec<_> = images.iter().map(|image| (image, None)).collect();
    let options =
        SurfOptions { threshold: 0.0, octaves: 6, layers: 1, max_features: Some(300), ..Default::default() };
    assert!(assert_on(&devices(), &options, &cases) > 100);
    assert!(
        assert_on(&devices(), &SurfOptions { octaves: 6, layers: 6, ..Default::default() }, &cases) > 100
    );
}

#[test]
fn bands_and_residence_change_no_bit() {
    let image = photo(2, 300, 900);
    let options = SurfOptions { max_features: Some(400), ..Default::default() };
    let mask = Image::from_fn(300, 900, |x, y| u8::from((x / 7 + y / 50) % 3 != 0));
    assert_eq!(assert_on(&with_bands(), &options, &[(&image, Some(&mask))]), 400);
    for device in with_bands() {
        let mut surf = Surf::new(&device, options.clone()).unwrap();
        let mut last = None;
        for image in [&photo(1, 99, 80), &photo(1, 9, 9), &image] {
            let kept = surf
                .extract_resident(&ResidentImage::upload(&device, image.view()).unwrap(), None, last.take())
                .unwrap();
            assert_eq!(
                kept.download().unwrap(),
                surf.extract(image.view(), None).unwrap(),
                "{}",
                name(&device)
            );
            last = Some(kept);
        }
    }
}

#[test]
fn supplied_keypoints_are_described_as_defined() {
    for image in [photo(1, 200, 150), photo(1, 1, 1), photo(1, 3, 70)] {
        let keypoint = |index: usize| {
            let fraction = |salt: usize| (scramble(4 * index + salt) % 12) as f32 / 11.0;
            let x = fraction(0) * image.width() as f32 - 0.5;
            let y = fraction(1) * image.height() as f32 - 0.5;
            Keypoint {
                x,
                y,
                size: [0.01, 9.0, 24.5, 100.0, 1e6][index % 5],
                angle: 45.0 * index as f32 * fraction(2),
                response: 0.0,
            }
        };
        let keypoints: Vec<_> = (0..60).map(keypoint).collect();
        let plan = Plan::new(&SurfOptions::default());
        let features = SurfPacking.pack(&keypoints);
        let expected =
            Descriptors::from_padded(plan.kind, plain_rows(&plan, &integral_of(&image), &features));
        for device in devices() {
            let found = Surf::new(&device, SurfOptions::default())
                .unwrap()
                .describe(image.view(), &keypoints)
                .unwrap();
            assert_same(found.as_bytes(), expected.as_bytes(), &name(&device));
        }
    }
    let image = photo(3, 200, 150);
    let mut surf = on_cpu();
    let features = surf.extract(image.view(), None).unwrap();
    assert_eq!(&surf.describe(image.view(), features.keypoints()).unwrap(), features.descriptors());
}

#[test]
fn determinants_are_those_of_opencvs_boxes_in_floating_point() {
    let image = photo(3, 320, 300);
    let plan = Plan::new(&SurfOptions::default());
    let integral = integral_of(&image);
    for (filter, trial) in plan.filters.iter().flat_map(|filter| (0..5).map(move |trial| (filter, trial))) {
        let size = filter.size as usize;
        let [x, y] = [3 * trial, 4 - trial];
        let mean = |ninths: [usize; 4]| {
            let [left, top, right, bottom] =
                ninths.map(|ninth| (ninth as f64 * size as f64 / 9.0).round() as usize);
            let pixel = |i: usize, j: usize| {
                f64::from(image.pixels()[((y << filter.octave) + j) * 320 + (x << filter.octave) + i])
            };
            if ((x << filter.octave) + right > 320) || ((y << filter.octave) + bottom > 300) {
                return f64::NAN;
            }
            (top..bottom).flat_map(|j| (left..right).map(move |i| pixel(i, j))).sum::<f64>()
                / ((right - left) * (bottom - top)) as f64
        };
        let xx = mean([0, 2, 3, 7]) - 2.0 * mean([3, 2, 6, 7]) + mean([6, 2, 9, 7]);
        let yy = mean([2, 0, 7, 3]) - 2.0 * mean([2, 3, 7, 6]) + mean([2, 6, 7, 9]);
        let xy = mean([1, 1, 4, 4]) - mean([5, 1, 8, 4]) - mean([1, 5, 4, 8]) + mean([5, 5, 8, 8]);
        let expected = xx * yy - 0.81 * xy * xy;
        if expected.is_finite() {
            let found = f64::from(determinant(
                &integral,
                *filter,
                [x + filter.half_cells(), y + filter.half_cells()],
            )) / 4096.0;
            assert!(
                (found - expected).abs() < 0.025 * (xx.abs() + yy.abs() + 2.0 * xy.abs()) + 0.01,
                "{found} for {expected}"
            );
        }
    }
}

#[test]
fn the_newton_step_finds_the_peak_of_a_quadric() {
    for (peak, height) in
        [([0.3, -0.45, 0.1], 1e9), ([0.0; 3], 1e6), ([-0.9, 0.2, 0.7], 4e5), ([1.2, 0.0, 0.0], 1e7)]
    {
        let value = |cell: [usize; 3]| {
            let [x, y, layer] = [0, 1, 2].map(|axis| cell[axis] as f64 - 1.0 - peak[axis]);
            (height
                * (1.0 - 0.2 * x * x - 0.1 * y * y - 0.05 * layer * layer + 0.1 * x * y - 0.03 * y * layer))
                as i32
        };
        let step = newton_step(&std::array::from_fn(|k| {
            std::array::from_fn(|j| std::array::from_fn(|i| value([i, j, k])))
        }));
        let is_right =
            |step: [i32; 3]| (0..3).all(|axis| (f64::from(step[axis]) / 256.0 - peak[axis]).abs() < 0.01);
        assert_eq!(step.map(is_right), (peak[0] <= 1.0).then_some(true), "{peak:?}: {step:?}");
    }
}

#[test]
fn a_perfectly_symmetric_blob_is_found_once_with_its_sign() {
    for (centre, ground, peak, sign) in
        [(50.0, 20.0, 200.0, -1), (49.5, 20.0, 200.0, -1), (50.0, 220.0, -200.0, 1)]
    {
        let options = SurfOptions { threshold: 3000.0, octaves: 1, ..Default::default() };
        let features = Surf::new(&cpus()[0], options)
            .unwrap()
            .extract(blob(101, centre, 3.5, ground, peak).view(), None)
            .unwrap();
        let [found] = features.keypoints() else { panic!("{:?}", features.keypoints()) };
        assert!((f64::from(found.x) - centre).hypot(f64::from(found.y) - centre) < 0.15, "{found:?}");
        assert_eq!(features.laplacian_signs(), Some(&[sign][..]));
    }
}

#[test]
fn angles_and_descriptors_follow_the_gradient_and_a_flat_patch_gives_zeros() {
    let mut surf = on_cpu();
    let at = |angle| [Keypoint { x: 50.0, y: 50.0, size: 20.0, angle, response: 0.0 }];
    let ramp = Image::from_fn(101, 101, |x, y| (x + y) as u8);
    let plan = Plan::new(surf.options());
    let point = SurfPacking.pack(&at(0.0))[0];
    assert_eq!(orientation(&plan, &integral_of(&ramp), point), 512);
    // The block nearest the middle has dx, dy, |dx| and |dy|.
    let blocks = [45.0, 135.0]
        .map(|angle| surf.describe(ramp.view(), &at(angle)).unwrap().as_bytes()[20..24].to_vec());
    assert_eq!(blocks, [[172, 128, 172, 128], [128, 84, 128, 172]]);
    let flat = surf.describe(Image::from_fn(101, 101, |_, _| 77).view(), &at(10.0)).unwrap();
    assert_eq!(flat.as_bytes(), vec![128; plan.kind.bytes()]);
}

#[test]
fn a_white_image_of_100_megapixels_does_not_overflow() {
    let spot = blob(101, 50.0, 3.5, 255.0, -200.0);
    let mut pixels = vec![255; 10_000 * 10_000];
    spot.view()
        .rows()
        .enumerate()
        .for_each(|(y, row)| pixels[(9800 + y) * 10_000 + 9800..][..101].copy_from_slice(row));
    let image = Image::new(10_000, 10_000, pixels).unwrap();
    let options = SurfOptions { octaves: 1, layers: 2, ..Default::default() };
    let expected = Surf::new(&cpus()[0], options.clone()).unwrap().extract(spot.view(), None).unwrap();
    // A software adapter would take minutes.
    for device in gpus()
        .iter()
        .filter(|gpu| !gpu.info().software)
        .chain([&Device::open(samesight_device::DeviceChoice::Cpu).unwrap()])
    {
        let found = Surf::new(device, options.clone()).unwrap().extract(image.view(), None).unwrap();
        assert!(!found.is_empty() && found.descriptors() == expected.descriptors(), "{}", name(device));
        assert_eq!([found.keypoints()[0].x, found.keypoints()[0].y], [9850.0; 2]);
    }
}

#[test]
fn there_is_no_cap_of_65535_features() {
    let image = Image::from_fn(1900, 1800, |x, y| 255 * ((x / 7 + y / 7) % 2) as u8);
    let options = SurfOptions {
        threshold: 0.0,
        octaves: 1,
        layers: 2,
        upright: true,
        max_features: None,
        ..Default::default()
    };
    let detect =
        |device: &Device| Surf::new(device, options.clone()).unwrap().detect(image.view(), None).unwrap();
    let expected = detect(&cpus().pop().unwrap());
    assert!(expected.len() > 65_535, "{}", expected.len());
    gpus().iter().for_each(|gpu| assert_same(&detect(gpu), &expected, &name(gpu)));
}

#[test]
fn stored_hash_pins_the_features() {
    for device in devices() {
        let features = Surf::new(&device, SurfOptions::default())
            .unwrap()
            .extract(photo(3, 321, 241).view(), None)
            .unwrap();
        let found =
            hash(&[bytemuck::cast_slice(features.keypoints()), features.descriptors().as_bytes()].concat());
        assert_eq!((Surf::REVISION, found), (1, 0x7320a4f9b1152e42), "{}", name(&device));
    }
}
