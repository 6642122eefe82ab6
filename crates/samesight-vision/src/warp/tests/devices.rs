//! Every device against the definition.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use super::definition::defined;
use super::*;
use samesight_device::DeviceChoice;
use samesight_testing::{assert_same, devices, gpus, hash, name, with_budget};

#[track_caller]
fn assert_agrees(warper: &mut Warper, work: &Work, source: &AnyImage, expected: &AnyImage) {
    let found = work.run(warper, source, [expected.width(), expected.height()]);
    let short = match work {
        Work::Remap { relative, options, .. } => format!("a map, relative: {relative}, {options:?}"),
        other => format!("{other:?}"),
    };
    let context = format!(
        "{}, {}, {}x{}, {short}",
        name(&warper.device),
        source.format(),
        found.width(),
        found.height()
    );
    if source.format().depth == Depth::F32 && matches!(warper.device.info().id, DeviceChoice::Wgpu(_)) {
        // A few roundings of the largest term, which may be the border value.
        let tolerance =
            1e-6 * values(expected).into_iter().fold(500.0, |largest, value| value.abs().max(largest));
        let close = |(a, b): (f64, f64)| if (a - b).abs() < tolerance { b } else { a }.to_bits();
        let found: Vec<_> = values(&found).into_iter().zip(values(expected)).map(close).collect();
        assert_same(&found, &values(expected).into_iter().map(f64::to_bits).collect::<Vec<_>>(), &context);
    } else {
        assert_same(found.as_bytes(), expected.as_bytes(), &context);
    }
}

fn assert_defined(warpers: &mut [Warper], work: &Work, source: &AnyImage, size: [usize; 2]) {
    let expected = defined(work, source, size);
    warpers.iter_mut().for_each(|warper| assert_agrees(warper, work, source, &expected));
}

fn warpers() -> Vec<Warper> {
    devices().iter().map(Warper::new).collect()
}

fn options(interpolation: Interpolation, border: Border) -> WarpOptions {
    WarpOptions { interpolation, border, border_value: [77.0, -3.5, 1e6, 200.25] }
}

/// Mostly within `reach` of the source, in eighths for ties, with some that are far off or not finite.
fn wild_map(width: usize, height: usize, reach: f32) -> Image<[f32; 2]> {
    let odd = [
        f32::NAN,
        f32::INFINITY,
        f32::NEG_INFINITY,
        1e30,
        -1e30,
        2147483648.0,
        -1e-42,
        -1e-20,
        1e7 + 1.0,
        -0.5,
    ];
    let entry = |seed: usize| match scramble(seed) {
        random if random % 50 == 0 => odd[random as usize / 50 % odd.len()],
        random if random % 2 == 0 => {
            ((random >> 8) as f32 / 16_777_216.0 * (reach + 10.0) * 8.0).round() / 8.0 - 5.0
        }
        random => (random >> 8) as f32 / 16_777_216.0 * (reach + 10.0) - 5.0,
    };
    Image::from_fn(width, height, |x, y| [0, 1].map(|axis| entry(2 * (y * width + x) + axis)))
}

#[test]
fn every_format_interpolation_and_border_gives_the_defined_bits() {
    let mut warpers = warpers();
    let transforms = [
        Transform::inverse_perspective([[0.31, 0.1, -9.3], [-0.04, 0.95, 3.2], [6e-4, -3e-3, 1.0]]),
        Transform::inverse_affine([[-0.25, 0.5, 60.5], [0.125, 1.0, -8.0]]),
        Transform::inverse_perspective([[0.5, 0.0, -4.0], [0.0, 0.5, 2.0], [0.0, 0.0, 1.0]]),
        Transform::inverse_perspective([[0.3, -0.2, 1.0], [0.1, 0.4, -7.0], [-0.01, 0.002, 1.0]]),
    ];
    let modes = INTERPOLATIONS.into_iter().flat_map(|mode| BORDERS.map(|border| options(mode, border)));
    for (index, (format, options)) in
        formats().flat_map(|format| modes.clone().map(move |mode| (format, mode))).enumerate()
    {
        let source = noise(83 - index % 4, 45, format);
        let size = [259 + index % 7, 35];
        let warp = Work::Warp(transforms[(index + index / 5) % 4].clone().unwrap(), options);
        assert_defined(&mut warpers, &warp, &source, size);
        let relative = index % 2 == 1;
        let size = [37 + index % 5, 9];
        let map = wild_map(size[0], size[1], if relative { 20.0 } else { 50.0 });
        assert_defined(&mut warpers, &Work::Remap { map, relative, options }, &source, size);
    }
}

#[test]
fn scalings_give_the_defined_bits() {
    let mut warpers = warpers();
    for (index, format) in formats().enumerate() {
        let width = 290 + index;
        let height = 21 + index % 3;
        let source = noise(width, height, format);
        for (filter, size) in
            resizings().into_iter().flat_map(|filter| [[301, 7], [33, 40], [1, 1]].map(|size| (filter, size)))
        {
            assert_defined(&mut warpers, &Work::Scale(filter), &source, size);
        }
        assert_defined(
            &mut warpers,
            &Work::Scale(Filter::PyramidDown),
            &source,
            [width.div_ceil(2), height / 2],
        );
        assert_defined(
            &mut warpers,
            &Work::Scale(Filter::PyramidUp),
            &source,
            [2 * width - index % 2, 2 * height],
        );
    }
}

#[test]
fn sources_of_a_few_pixels_give_the_defined_bits() {
    let mut warpers = warpers();
    let transform = Transform::inverse_affine([[0.7, 0.1, -9.0], [-0.1, 0.9, -4.0]]).unwrap();
    for (index, format) in formats().enumerate() {
        let width = 1 + index % 3;
        let height = 1 + index / 3 % 3;
        let source = noise(width, height, format);
        for (mode, border) in INTERPOLATIONS.into_iter().flat_map(|mode| BORDERS.map(|border| (mode, border)))
        {
            assert_defined(&mut warpers, &Work::Warp(transform, options(mode, border)), &source, [25, 12]);
        }
        for filter in resizings() {
            assert_defined(&mut warpers, &Work::Scale(filter), &source, [5, 4]);
        }
        assert_defined(
            &mut warpers,
            &Work::Scale(Filter::PyramidDown),
            &source,
            [width.div_ceil(2), height.div_ceil(2)],
        );
        assert_defined(&mut warpers, &Work::Scale(Filter::PyramidUp), &source, [2 * width, 2 * height]);
    }
}

#[test]
fn arbitrary_bits_as_matrices_and_maps_give_the_defined_result() {
    let entry = prop_oneof![
        2 => any::<u64>().prop_map(f64::from_bits),
        3 => (-3i32..4).prop_map(f64::from),
        4 => (-1.0..1.0f64, -14..8).prop_map(|(digits, power)| libm::scalbn(digits, power)),
        1 => (-1.0..1.0f64, -60..60).prop_map(|(digits, power)| libm::scalbn(digits, power)),
    ];
    let case =
        (prop::array::uniform9(entry), prop::collection::vec(any::<[u32; 2]>(), 35), 0..16 * 15 * 4usize);
    let mut runner = TestRunner::new_with_rng(
        Config { cases: 400, failure_persistence: None, ..Config::default() },
        TestRng::deterministic_rng(RngAlgorithm::ChaCha),
    );
    let warpers = std::cell::RefCell::new(warpers());
    let check = |(entries, bits, choice): ([f64; 9], Vec<[u32; 2]>, usize)| {
        let warpers = &mut *warpers.borrow_mut();
        let matrix: [[f64; 3]; 3] = bytemuck::cast(entries);
        // Bytes have kernels of their own, so they come up half of the time.
        let source = noise(40, 19, formats().nth(choice % 16 % if choice % 7 < 3 { 4 } else { 16 }).unwrap());
        let options = options(INTERPOLATIONS[choice / 16 % 3], BORDERS[choice / 48 % 5]);
        let transform = match choice / 240 {
            0 => Transform::perspective(matrix),
            1 => Transform::inverse_affine([matrix[0], matrix[1]]),
            _ => Transform::inverse_perspective(matrix),
        };
        if let Ok(transform) = transform {
            assert_defined(warpers, &Work::Warp(transform, options), &source, [66, 34]);
            let expected = transform.map(19, 3).unwrap();
            for warper in warpers.iter_mut() {
                let mut map = ResidentImage::zeroed(&warper.device, 19, 3).unwrap();
                warper.build_map(&transform, &mut map).unwrap();
                let [found, expected] = [&map.download().unwrap(), &expected]
                    .map(|map| bytemuck::cast_slice::<_, u32>(map.pixels()).to_vec());
                assert_same(&found, &expected, &name(&warper.device));
            }
        }
        let map = Image::new(7, 5, bytemuck::cast_vec(bits)).unwrap();
        assert_defined(warpers, &Work::Remap { map, relative: choice % 3 == 0, options }, &source, [7, 5]);
        Ok(())
    };
    runner.run(&case, check).unwrap();
}

#[test]
fn tiles_give_the_bits_of_the_whole() {
    let spin =
        Transform::inverse_perspective([[0.2, 1.3, -40.0], [-1.1, 0.1, 290.0], [4e-4, -9e-4, 1.0]]).unwrap();
    for gpu in gpus() {
        let mut warper = Warper::new(&with_budget(gpu, 160 << 10));
        for (index, border) in BORDERS.into_iter().enumerate() {
            let format = formats().nth([2, 6, 12, 3, 9][index]).unwrap();
            let source = noise(260, 230, format);
            let options = options(INTERPOLATIONS[(index + 1) % 3], border);
            let remap = Work::Remap { map: wild_map(70, 40, 260.0), relative: index % 2 == 0, options };
            let works = [
                (Work::Warp(spin, options), [270, 150]),
                (remap, [70, 40]),
                (Work::Scale(resizings()[index]), [300, 97]),
                (Work::Scale(Filter::Resize(Interpolation::Area)), [2, 1]),
                (Work::Scale(Filter::PyramidDown), [130, 115]),
            ];
            for (work, size) in works {
                assert_agrees(&mut warper, &work, &source, &work.run(&mut cpu(), &source, size));
            }
        }
        // A resident image beside one that does not fit.
        let large = Image::from_fn(500, 400, |x, y| scramble(x + 500 * y) as u8);
        let mut small = ResidentImage::zeroed(&warper.device, 100, 90).unwrap();
        let mut expected = Image::zeroed(100, 90).unwrap();
        warper.warp(&large, &spin, &WarpOptions::default(), &mut small).unwrap();
        cpu().warp(&large, &spin, &WarpOptions::default(), &mut expected).unwrap();
        let mut back = large.clone();
        let mut expected_back = large;
        warper.resize(&small, Interpolation::Cubic, &mut back).unwrap();
        cpu().resize(&expected, Interpolation::Cubic, &mut expected_back).unwrap();
        assert!(back == expected_back, "{}", name(gpu));
    }
}

#[test]
fn long_rows_and_tall_images_pass_every_limit_of_a_copy_or_a_launch() {
    let shift =
        Work::Warp(Transform::affine([[1.0, 0.0, 0.37], [0.0, 1.0, 0.01]]).unwrap(), WarpOptions::default());
    let cases = [
        ([40_000, 4], Depth::U8, shift.clone(), [40_000, 4]),
        ([1_100_000, 1], Depth::U16, Work::Scale(Filter::Resize(Interpolation::Area)), [1, 1]),
        ([3, 1], Depth::U16, Work::Scale(Filter::Resize(Interpolation::Linear)), [1_100_000, 1]),
        ([1, 9], Depth::U8, Work::Scale(Filter::Resize(Interpolation::Linear)), [1, 66_000]),
    ];
    for ([width, height], depth, work, size) in cases {
        let source = noise(width, height, PixelFormat { depth, channels: 4 });
        let expected = work.run(&mut cpu(), &source, size);
        gpus().iter().for_each(|gpu| assert_agrees(&mut Warper::new(gpu), &work, &source, &expected));
    }
    assert_defined(
        &mut [cpu()],
        &shift,
        &noise(40_000, 4, PixelFormat { depth: Depth::U8, channels: 1 }),
        [40_000, 4],
    );
}

#[test]
fn threads_chain_queued_work_on_shared_images() {
    let source = Image::from_fn(301, 120, |x, y| [scramble(x + 301 * y) as u8, x as u8, y as u8]);
    let chain = |device: &Device, source: &ResidentImage<[u8; 3]>, degrees: f64| {
        let image = |width, height| ResidentImage::zeroed(device, width, height).unwrap();
        let mut turned = image(301, 120);
        let mut half = image(151, 60);
        let mut whole = image(90, 200);
        let mut map = ResidentImage::zeroed(device, 301, 120).unwrap();
        let mut warper = Warper::new(device);
        for _ in 0..30 {
            warper
                .build_map(&Transform::rotation(degrees, [150.0, 60.0], [150.0, 60.0]).unwrap(), &mut map)
                .unwrap();
            warper.remap(source, &map, &WarpOptions::default(), &mut turned).unwrap();
            warper.pyramid_down(&turned, &mut half).unwrap();
        }
        // Another warper, on another thread, sees what the first has only queued.
        std::thread::scope(|scope| {
            scope.spawn(|| Warper::new(device).resize(&half, Interpolation::Lanczos, &mut whole).unwrap());
        });
        whole.download().unwrap()
    };
    let results = |device: &Device| {
        let source = &ResidentImage::upload(device, source.view()).unwrap();
        std::thread::scope(|scope| {
            [10.0, 75.0, 190.0]
                .map(|degrees| scope.spawn(move || chain(device, source, degrees)))
                .map(|thread| thread.join().unwrap())
        })
    };
    let expected = results(&cpu().device);
    gpus().iter().for_each(|gpu| assert!(results(gpu) == expected, "{}", name(gpu)));
}

#[test]
fn an_extractor_waits_for_a_queued_warp() {
    use crate::features::{Orb, OrbOptions};
    let photo = crate::testing::photo(0, 320, 240);
    let features = |device: &Device| {
        let [mut source, mut small] = [(); 2].map(|()| ResidentImage::zeroed(device, 200, 150).unwrap());
        source.replace(photo.view()).unwrap();
        Warper::new(device).resize(&source, Interpolation::Area, &mut small).unwrap();
        Orb::new(device, OrbOptions::default())
            .unwrap()
            .extract_resident(&small, None, None)
            .unwrap()
            .download()
            .unwrap()
    };
    let expected = features(&cpu().device);
    assert!(expected.len() > 50 && gpus().iter().all(|gpu| features(gpu) == expected));
}

#[test]
fn stored_hash_of_warps() {
    let mut warper = cpu();
    let mut bytes = Vec::new();
    let transform =
        Transform::perspective([[0.9, 0.1, 2.0], [-0.08, 0.95, 5.0], [1e-3, -2e-3, 1.0]]).unwrap();
    for format in formats().step_by(3) {
        let warps = INTERPOLATIONS.map(|mode| Work::Warp(transform, options(mode, Border::Reflect101)));
        for work in warps.into_iter().chain(resizings().map(Work::Scale)) {
            bytes.extend(work.run(&mut warper, &noise(50, 40, format), [70, 33]).as_bytes());
        }
    }
    assert_eq!((hash(&bytes), REVISION), (9438858036414714493, 1));
}
