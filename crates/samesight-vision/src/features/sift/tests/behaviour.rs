//! What a caller can see.

use samesight_base::Error;
use samesight_device::{Device, DeviceChoice, DeviceError};
use samesight_testing::{devices, gpus, name, with_budget};

use super::unlimited;
use crate::features::{Descriptor, Detector, Extractor, FeatureOptions, Keypoint, Sift, SiftOptions};
use crate::image::{Image, ImageView, ResidentImage};
use crate::testing::photo;

fn cpu() -> Device {
    Device::open(DeviceChoice::Cpu).unwrap()
}

fn blob(side: usize, x: f64, y: f64, sigma: f64) -> Image {
    let gaussian = |i: usize, j: usize| {
        libm::exp(-((i as f64 - x).powi(2) + (j as f64 - y).powi(2)) / (2.0 * sigma * sigma))
    };
    Image::from_fn(side, side, |i, j| (20.5 + 200.0 * gaussian(i, j)) as u8)
}

#[test]
fn a_blob_is_found_once_where_it_is() {
    for first_octave in [-1, 0] {
        let mut sift =
            Sift::new(&cpu(), SiftOptions { first_octave, upright: true, threshold: 0.1, ..unlimited() })
                .unwrap();
        for (x, y, sigma) in [(48.0, 48.0, 3.0), (48.5, 47.5, 3.0), (47.3, 48.9, 2.6), (48.25, 48.0, 5.0)] {
            let found = sift.detect(blob(96, x, y, sigma).view(), None).unwrap();
            let [keypoint] = found[..] else { panic!("{found:?}") };
            assert!(
                (f64::from(keypoint.x) - x).abs() < 0.06 && (f64::from(keypoint.y) - y).abs() < 0.06,
                "{keypoint:?}"
            );
            // A difference of Gaussians is named after its finer scale, half a layer below the blob's.
            assert!((f64::from(keypoint.size) / (2.0 * sigma) - 0.89).abs() < 0.04, "{keypoint:?}");
        }
    }
}

#[test]
fn a_reduced_image_keeps_the_originals_coordinates() {
    let mut extractor = Extractor::new(&cpu(), &FeatureOptions::default(), Some(110)).unwrap();
    assert_eq!((extractor.reduced_size(300, 200), extractor.reduced_size(110, 3)), (Some((110, 73)), None));
    let image = blob(300, 170.4, 120.0, 9.0);
    let keypoint = extractor.extract(image.view(), None).unwrap().keypoints()[0];
    assert!(
        (keypoint.x - 170.4).abs() < 0.15
            && (keypoint.y - 120.0).abs() < 0.15
            && (keypoint.size - 16.0).abs() < 0.7
    );
    let mask = Image::from_fn(300, 300, |x, _| u8::from(x < 100));
    assert!(extractor.extract(image.view(), Some(mask.view())).unwrap().is_empty());
}

#[test]
fn blank_and_empty_images_have_no_features() {
    for device in devices() {
        let mut sift = Sift::new(&device, SiftOptions { threshold: 0.0, ..unlimited() }).unwrap();
        for (width, height, grey) in
            [(0, 0, 0), (0, 50, 0), (1, 1, 9), (100, 70, 0), (100, 70, 255), (40_000, 8, 77)]
        {
            assert!(
                sift.extract(Image::from_fn(width, height, |_, _| grey).view(), None).unwrap().is_empty()
            );
        }
    }
}

#[test]
fn the_limit_keeps_exactly_the_strongest() {
    let image = photo(0, 240, 180);
    let extract = |max_features| {
        Sift::new(&cpu(), SiftOptions { max_features, ..unlimited() }).unwrap().extract(image.view(), None)
    };
    let all = extract(None).unwrap();
    let strength = |keypoint: &Keypoint| keypoint.response * keypoint.size;
    assert!(all.keypoints().windows(2).all(|pair| strength(&pair[0]) >= 0.999 * strength(&pair[1])));
    for limit in [1, 100, all.len() - 1, all.len()] {
        assert_eq!(extract(Some(limit)).unwrap().keypoints(), &all.keypoints()[..limit]);
    }
}

#[test]
fn detecting_then_describing_a_strided_view_equals_extracting() {
    let image = photo(7, 200, 150);
    let padded: Vec<u8> = image.view().rows().flat_map(|row| [row, &[255; 13]].concat()).collect();
    let view = ImageView::new(200, 150, 213, &padded[..padded.len() - 13]).unwrap();
    for device in devices() {
        let mut sift = Sift::new(&device, unlimited()).unwrap();
        let features = sift.extract(image.view(), None).unwrap();
        assert_eq!(sift.detect(view, None).unwrap(), features.keypoints(), "{}", name(&device));
        assert!(
            sift.describe(view, features.keypoints()).unwrap() == *features.descriptors(),
            "{}",
            name(&device)
        );
        assert!(sift.describe(view, &[]).unwrap().is_empty());
    }
}

#[test]
fn bad_input_is_refused_by_name() {
    let message = |options| Sift::new(&cpu(), options).unwrap_err().to_string();
    assert_eq!(message(SiftOptions { layers: 0, ..unlimited() }), "layers is 0, but must be from 1 to 10");
    assert!(message(SiftOptions { threshold: f64::NAN, ..unlimited() }).starts_with("threshold is NaN"));

    let mut sift = Sift::new(&cpu(), unlimited()).unwrap();
    let image = photo(0, 40, 30);
    let error = sift.extract(image.view(), Some(photo(0, 30, 40).view())).unwrap_err();
    assert_eq!(error.to_string(), "the mask is 30x40, but the image is 40x30");
    let long = Image::from_fn(crate::features::MAX_SIDE + 1, 1, |_, _| 0);
    assert!(sift.extract(long.view(), None).unwrap_err().to_string().contains("524288"));
    let good = Keypoint { x: 3.0, y: 3.0, size: 4.0, ..Keypoint::default() };
    for bad in [
        Keypoint { x: 39.6, ..good },
        Keypoint { y: f32::NAN, ..good },
        Keypoint { size: 0.0, ..good },
        Keypoint { size: 1e30, ..good },
        Keypoint { angle: f32::INFINITY, ..good },
    ] {
        assert!(
            sift.describe(image.view(), &[good, bad]).unwrap_err().to_string().starts_with("keypoint 1 ")
        );
    }
    for gpu in gpus() {
        let foreign = ResidentImage::upload(gpu, image.view()).unwrap();
        assert!(
            sift.extract_resident(&foreign, None, None)
                .unwrap_err()
                .to_string()
                .contains("another opened device")
        );
    }
}

#[test]
fn too_little_memory_is_an_error_that_leaves_the_device_usable() {
    for gpu in gpus() {
        let mut sift = Sift::new(&with_budget(gpu, 300_000), unlimited()).unwrap();
        let error = sift.extract(photo(0, 320, 240).view(), None).unwrap_err();
        assert!(matches!(error, Error::Device(DeviceError::OutOfMemory { .. })), "{error}");
        assert!(error.to_string().contains("memory budget of 300000"), "{error}");
        assert!(!sift.extract(blob(24, 12.0, 12.0, 2.0).view(), None).unwrap().is_empty());
    }
}
