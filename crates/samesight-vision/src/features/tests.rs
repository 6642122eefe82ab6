//! What holds for every kind of feature.

use samesight_device::{Device, DeviceChoice};
use samesight_testing::{cpus, gpus, name, with_budget};

use super::*;
use crate::image::ResidentImage;
use crate::testing::photo;

#[test]
fn every_route_through_an_extractor_gives_the_same_features() {
    let image = photo(0, 200, 150);
    let latch = FeatureOptions::Latch(LatchOptions::default());
    for device in gpus().iter().chain([&Device::open(DeviceChoice::Cpu).unwrap()]) {
        let resident = ResidentImage::upload(device, image.view()).unwrap();
        for (max_size, has_detector) in [(None, false), (Some(170), false), (None, true)] {
            let mut extractor = Extractor::new(device, &latch, max_size).unwrap();
            if has_detector {
                extractor = extractor.with_detector(&FeatureOptions::Orb(OrbOptions::default())).unwrap();
            }
            let whole = extractor.extract(image.view(), None).unwrap();
            assert!(whole.len() > 20);
            assert_eq!(extractor.extract_resident(&resident, None).unwrap().download().unwrap(), whole);
            assert_eq!(extractor.detect(image.view(), None).unwrap(), whole.keypoints());
            if max_size.is_none() {
                assert_eq!(
                    &extractor.describe(image.view(), whole.keypoints()).unwrap(),
                    whole.descriptors()
                );
            }
        }
    }
}

#[test]
fn memory_that_others_hold_makes_extractors_work_in_parts() {
    const BUDGET: usize = 16 << 20;
    let image = photo(2, 300, 900);
    let max_features = Some(200);
    for options in [
        FeatureOptions::Sift(SiftOptions { first_octave: 0, max_features, ..Default::default() }),
        FeatureOptions::Orb(OrbOptions { max_features, ..Default::default() }),
        #[cfg(feature = "surf")]
        FeatureOptions::Surf(SurfOptions { max_features, ..Default::default() }),
    ] {
        let expected =
            Extractor::new(&cpus()[0], &options, None).unwrap().extract(image.view(), None).unwrap();
        assert_eq!(expected.len(), 200);
        for gpu in gpus() {
            // The budget promises room for the whole image, but a tenth of it is free.
            let device = with_budget(gpu, BUDGET);
            let _held = device.gpu().unwrap().buffer::<u8>(BUDGET / 10 * 9).unwrap();
            let resident = ResidentImage::upload(&device, image.view()).unwrap();
            let found =
                Extractor::new(&device, &options, None).unwrap().extract_resident(&resident, None).unwrap();
            assert!(found.download().unwrap() == expected, "{options:?} on {}", name(gpu));
        }
    }
}

#[test]
fn a_kind_parses_from_what_it_prints() {
    for (text, element, bytes) in [
        ("RootSIFT", Element::Byte, 128),
        ("plain SIFT", Element::Byte, 128),
        ("SURF-64", Element::Byte, 64),
        ("SURF-128", Element::Byte, 128),
        ("ORB-256 (pattern 0123456789abcdef)", Element::Bit, 32),
        ("LATCH-512 (pattern 0123456789abcdef)", Element::Bit, 64),
        ("learned-128 (weights 0123456789abcdef)", Element::Byte, 128),
        ("raw 9-bit", Element::Bit, 2),
        ("raw 512-byte", Element::Byte, 512),
        ("raw 3-float", Element::Float, 12),
    ] {
        let kind: AnyKind = text.parse().unwrap();
        assert_eq!((&*kind.to_string(), kind.element(), kind.bytes()), (text, element, bytes));
    }
    for text in ["", "SURF-32", "ORB-128 (pattern 0123456789abcdef)", "raw 0-bit", "raw 513-byte"] {
        assert!(text.parse::<AnyKind>().is_err(), "{text}");
    }
}
