//! Every device against the definition.

use samesight_testing::hash;

use super::*;

fn assert_on<K: BinaryKind>(
    devices: &[Device],
    options: &BinaryOptions<K>,
    images: &[Image],
    mask: Option<&Image>,
) -> usize {
    let expected: Vec<_> =
        images.iter().map(|image| definition::extract(&Plan::new(options), image, mask)).collect();
    for device in devices {
        let mut extractor = Binary::new(device, options.clone()).unwrap();
        for (image, expected) in images.iter().zip(&expected) {
            let context =
                format!("{}x{} on {} with {options:?}", image.width(), image.height(), name(device));
            let found = extractor
                .run(image.view(), Task::Find { mask: mask.map(Image::view), describe: true })
                .unwrap();
            assert_same(&found.features, &expected.features, &context);
            assert_same(&found.rows, &expected.rows, &context);
        }
    }
    expected.iter().map(|found| found.features.len()).sum()
}

/// All devices, and every GPU with so little memory that it works in bands.
fn with_bands() -> Vec<Device> {
    devices().into_iter().chain(gpus().iter().map(|gpu| with_budget(gpu, 600 << 10))).collect()
}

#[test]
fn every_option_is_as_defined() {
    let devices = devices();
    let images = [photo(3, 213, 157)];
    let changes: [fn(&mut OrbOptions); _] = [
        |_| {},
        |options| (options.threshold, options.max_features) = (0, None),
        |options| (options.levels, options.upright, options.threshold) = (1, true, 7),
        |options| (options.levels, options.scale_factor, options.max_features) = (32, 1.1, Some(301)),
        |options| (options.scale_factor, options.spread) = (2.0, true),
        |options| (options.scale_factor, options.spread, options.max_features) = (1.77, true, Some(40)),
        |options| {
            options.pattern = Pattern::new(
                &(0..2048).map(|index| [-15, 15, 4][scramble(index) as usize % 3]).collect::<Vec<_>>(),
            )
            .unwrap()
        },
    ];
    for change in changes {
        assert!(assert_on(&devices, &options(change), &images, None) >= 40);
    }
    let any =
        Pattern::new(&(0..3072).map(|index| (scramble(index) % 49) as i8 - 24).collect::<Vec<_>>()).unwrap();
    for pattern in [Pattern::default(), Pattern::default().first_256(), any] {
        assert!(
            assert_on(&devices, &options::<LatchKind>(|options| options.pattern = pattern), &images, None)
                > 100
        );
    }
}

#[test]
fn odd_sizes_ties_and_extreme_pixels_are_as_defined() {
    let noise = |width, height| Image::from_fn(width, height, |x, y| scramble(y * width + x) as u8);
    let mut images = [(1, 1), (32, 99), (33, 33), (34, 41), (65, 49), (127, 97), (700, 35), (35, 300)]
        .map(|(width, height)| noise(width, height))
        .to_vec();
    images.extend([
        Image::from_fn(130, 99, |x, y| 255 * (scramble(y * 130 + x) & 1) as u8),
        Image::from_fn(150, 111, |x, y| 255 * u8::from(x % 11 < 5 && y % 9 < 4)),
        Image::from_fn(99, 99, |x, y| 255 * u8::from(x % 4 < 2 && y % 4 < 2)),
        Image::from_fn(80, 80, |_, _| 255),
    ]);
    let devices = devices();
    assert!(assert_on(&devices, &options::<OrbKind>(|options| options.spread = true), &images, None) > 1000);
    assert_on(
        &devices,
        &options::<LatchKind>(|options| (options.threshold, options.max_features) = (254, Some(50))),
        &images,
        None,
    );
    assert_eq!(
        assert_on(&devices, &options::<OrbKind>(|options| options.threshold = 255), &images[8..], None),
        0
    );
}

#[test]
fn bands_and_masks_change_no_bit() {
    let devices = with_bands();
    let images = [photo(2, 301, 450)];
    let mask = Image::from_fn(301, 450, |x, y| u8::from((x / 7 + y / 50) % 3 != 0));
    let spread = options::<LatchKind>(|options| (options.spread, options.max_features) = (true, Some(500)));
    assert_eq!(assert_on(&devices, &spread, &images, Some(&mask)), 500);
    assert!(assert_on(&devices, &options::<OrbKind>(|options| options.threshold = 5), &images, None) > 2000);
}

#[test]
fn supplied_keypoints_are_described_as_defined() {
    fn check<K: BinaryKind>(image: &Image, scale_factor: f64) {
        let keypoint = |index: usize| {
            let fraction = |salt: usize| (scramble(4 * index + salt) % 12) as f32 / 11.0;
            let x = fraction(0) * image.width() as f32 - 0.5;
            let y = fraction(1) * image.height() as f32 - 0.5;
            Keypoint {
                x,
                y,
                size: [0.01, 9.0, 24.0, 31.0, 43.8, 60.0, 200.0, 1e6][index % 8],
                angle: 45.0 * index as f32 * fraction(2) - 99.0,
                response: 0.0,
            }
        };
        let keypoints: Vec<_> = (0..200).map(keypoint).collect();
        let size = (image.width(), image.height());
        let options = options::<K>(|options| options.scale_factor = scale_factor);
        let plan = Plan::new(&options);
        let pyramid = definition::pyramid(&plan, &plan.pyramid(size).collect::<Vec<_>>(), image);
        let expected = definition::describe(&plan, &pyramid, &plan.scale.pack(&keypoints));
        for device in with_bands() {
            let found =
                Binary::new(&device, options.clone()).unwrap().describe(image.view(), &keypoints).unwrap();
            assert_same(found.as_bytes(), &expected, &name(&device));
        }
    }
    check::<LatchKind>(&photo(1, 333, 451), 2.0);
    check::<OrbKind>(&photo(1, 333, 451), 1.2);
    check::<OrbKind>(&photo(1, 1, 1), 1.1);
    check::<LatchKind>(&photo(1, 3, 70), 1.5);
}

#[test]
fn resident_extraction_equals_the_other() {
    let images = [photo(3, 320, 240), photo(4, 20, 20), photo(5, 401, 480), photo(6, 100, 90)];
    for device in with_bands() {
        let mut latch = Latch::new(&device, options(|options| options.max_features = Some(300))).unwrap();
        let mut last = None;
        for image in &images {
            let uploaded = ResidentImage::upload(&device, image.view()).unwrap();
            let kept = latch.extract_resident(&uploaded, None, last.take()).unwrap();
            assert_eq!(
                kept.download().unwrap(),
                latch.extract(image.view(), None).unwrap(),
                "{}",
                name(&device)
            );
            last = Some(kept);
        }
    }
}

#[test]
fn stored_hash_pins_the_features() {
    fn features_hash<K: BinaryKind>(device: &Device, spread: bool) -> u64 {
        let mut extractor = Binary::<K>::new(device, options(|options| options.spread = spread)).unwrap();
        let features = extractor.extract(photo(3, 321, 241).view(), None).unwrap();
        hash(&[bytemuck::cast_slice(features.keypoints()), features.descriptors().as_bytes()].concat())
    }
    for device in devices() {
        let hashes = [features_hash::<OrbKind>(&device, false), features_hash::<LatchKind>(&device, true)];
        assert_eq!(
            (Orb::REVISION, hashes),
            (1, [0xadc13ad5a2d89a58, 0xcea1025eb81bc936]),
            "{}",
            name(&device)
        );
    }
}
