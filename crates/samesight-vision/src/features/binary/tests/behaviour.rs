//! What users rely on, and the scalar steps against floating point.

use std::collections::HashSet;

use super::*;
use crate::features::{Sift, SiftOptions, combine};
use crate::matching::{MatchOptions, Matcher};

/// A quarter turn, at two thirds of the size.
fn rotated(image: &Image) -> (Image, impl Fn(&Keypoint) -> [f32; 2] + use<>) {
    let small = crate::image::shrink(image.view(), 2 * image.width() / 3, 2 * image.height() / 3);
    let last = 2 * image.height() / 3 - 1;
    let rotated =
        Image::from_fn(small.height(), small.width(), |x, y| small.pixels()[(last - x) * small.width() + y]);
    (rotated, move |point: &Keypoint| {
        [last as f32 - ((point.y + 0.5) / 1.5 - 0.5), (point.x + 0.5) / 1.5 - 0.5]
    })
}

#[test]
fn any_detector_and_descriptor_match_across_turn_and_zoom_without_bias() {
    fn check<D: Descriptor>(mut detector: impl Detector, mut descriptor: D, min_matches: usize) {
        let image = photo(3, 480, 360);
        let (other, position) = rotated(&image);
        let [a, b] = [&image, &other]
            .map(|image| combine(&mut detector, &mut descriptor, image.view(), None).unwrap());
        let matches = Matcher::new(&cpus()[0], MatchOptions::default())
            .unwrap()
            .find(a.descriptors(), b.descriptors())
            .unwrap();
        let errors = matches.iter().map(|found| {
            let [x, y] = position(&a.keypoints()[found.query as usize]);
            let there = b.keypoints()[found.train as usize];
            [there.x - x, there.y - y]
        });
        let right: Vec<_> = errors.filter(|[x, y]| x.hypot(*y) < 3.0).collect();
        assert!(
            right.len() >= min_matches && 10 * right.len() >= 9 * matches.len(),
            "{} of {}",
            right.len(),
            matches.len()
        );
        let bias = [0, 1].map(|axis| right.iter().map(|error| error[axis]).sum::<f32>() / right.len() as f32);
        assert!(bias[0].hypot(bias[1]) < 0.1, "{bias:?}");
    }
    let orb = || on_cpu::<OrbKind>(|_| {});
    let latch = || on_cpu::<LatchKind>(|_| {});
    let sift = || Sift::new(&cpus().pop().unwrap(), SiftOptions::default()).unwrap();
    check(orb(), orb(), 400);
    check(orb(), latch(), 400);
    check(sift(), latch(), 200);
    check(sift(), orb(), 200);
    check(orb(), sift(), 400);
}

#[test]
fn responses_and_angles_are_those_of_floating_point() {
    let image = photo(3, 320, 240);
    let smoothed = definition::smoothed(&image);
    let keypoints = on_cpu::<OrbKind>(|options| options.levels = 1).detect(image.view(), None).unwrap();
    assert!(keypoints.len() > 100);
    for keypoint in keypoints {
        let [x, y] = [keypoint.x, keypoint.y].map(|position| position.round() as isize);
        let [xx, yy, xy] = definition::harris_sums(&image, x, y).map(|sum| f64::from(sum) / 7140f64.powi(2));
        let harris = xx * yy - xy * xy - 0.04 * (xx + yy).powi(2);
        assert!(
            (f64::from(keypoint.response) - harris).abs() < 3e-4 * (xx + yy).powi(2),
            "{keypoint:?}, {harris}"
        );

        let mut moments = [0.0; 2];
        for (i, j) in (-15..=15).flat_map(|i| (-15..=15).map(move |j| (i, j))) {
            let mass = f64::from(definition::at(&smoothed, x + i, y + j))
                * (1.0 - (i * i + j * j) as f64 / 256.0).max(0.0);
            moments = [moments[0] + mass * i as f64, moments[1] + mass * j as f64];
        }
        let miss = (moments[1].atan2(moments[0]) - f64::from(keypoint.angle).to_radians()).cos().acos();
        assert!(miss < 0.01 + 100.0 / moments[0].hypot(moments[1]), "{keypoint:?}, {moments:?}");
        assert_eq!(keypoint.size, 31.0);
    }
}

#[test]
fn bits_mean_what_the_pattern_says() {
    let ramp = Image::from_fn(99, 99, |x, _| 2 * x as u8);
    let at = |angle| [Keypoint { x: 49.0, y: 49.0, size: 31.0, angle, response: 0.0 }];
    let pairs =
        Pattern::new(&[[-9, 0, 9, 0], [9, 0, -9, 0], [0, 9, 0, -9], [3, 3, 3, 3]].repeat(64).concat())
            .unwrap();
    let mut orb = on_cpu::<OrbKind>(|options| options.pattern = pairs);
    assert_eq!(
        [0.0, 90.0].map(|angle| orb.describe(ramp.view(), &at(angle)).unwrap().as_bytes()[0]),
        [0x11, 0x44]
    );
    let triplets = Pattern::new(&[[0, 20, 0, 0, 20, 0], [20, 0, 0, 0, 0, 20]].repeat(128).concat()).unwrap();
    let mut latch = on_cpu::<LatchKind>(|options| options.pattern = triplets);
    assert_eq!(
        [0.0, 90.0].map(|angle| latch.describe(ramp.view(), &at(angle)).unwrap().as_bytes()[0]),
        [0x55, 0xaa]
    );
}

#[test]
fn the_limit_keeps_the_first_and_a_mask_comes_before_it() {
    let image = photo(3, 320, 240);
    let detect = |limit, mask: Option<&Image>| {
        on_cpu::<OrbKind>(|options| options.max_features = limit)
            .detect(image.view(), mask.map(Image::view))
            .unwrap()
    };
    let all = detect(None, None);
    let mask = Image::from_fn(320, 240, |x, y| u8::from((x / 3 + y / 5) % 2 == 0));
    assert_eq!(detect(Some(100), None), all[..100]);
    let is_unmasked = all
        .iter()
        .filter(|point| mask.pixels()[point.y.round() as usize * 320 + point.x.round() as usize] != 0);
    assert_eq!(detect(Some(100), Some(&mask)), is_unmasked.take(100).copied().collect::<Vec<_>>());
}

#[test]
fn spreading_reaches_the_faint_half_of_an_image() {
    let image = Image::from_fn(400, 300, |x, y| {
        (scramble(y / 5 * 400 + x / 5) % if x < 200 { 256 } else { 80 }) as u8
    });
    let [plain, spread] = [false, true].map(|spread| {
        let keypoints =
            on_cpu::<OrbKind>(|options| (options.spread, options.max_features) = (spread, Some(300)))
                .detect(image.view(), None)
                .unwrap();
        let cells: HashSet<_> =
            keypoints.iter().map(|point| [point.x, point.y].map(|position| position as u32 / 50)).collect();
        cells.len()
    });
    assert!(plain <= 30 && spread >= 46, "{plain} and {spread} of 48 cells");
}

#[test]
fn detecting_then_describing_a_strided_view_equals_extracting() {
    let image = photo(3, 320, 240);
    let view = ImageView::new(301, 230, 320, &image.pixels()[7..]).unwrap();
    let mut latch = on_cpu::<LatchKind>(|_| {});
    assert_eq!(
        combine(&mut on_cpu::<OrbKind>(|_| {}), &mut latch, view, None).unwrap(),
        latch.extract(view.to_image().view(), None).unwrap()
    );
}

#[test]
fn bad_input_is_refused_by_name() {
    let message = |error: samesight_base::Error| error.to_string();
    let mut orb = on_cpu::<OrbKind>(|_| {});
    let image = photo(3, 64, 48);
    assert!(orb.extract(Image::new(0, 0, vec![]).unwrap().view(), None).unwrap().is_empty());
    assert!(message(orb.extract(image.view(), Some(photo(3, 48, 64).view())).unwrap_err()).contains("48x64"));
    let outside = Keypoint { x: 64.0, size: 31.0, ..Default::default() };
    assert!(
        message(orb.describe(image.view(), &[outside]).unwrap_err()).starts_with("keypoint 0 lies outside")
    );
    assert!(
        message(options::<OrbKind>(|options| options.scale_factor = f64::NAN).check().unwrap_err())
            .starts_with("scale_factor")
    );
    assert_eq!(
        message(Pattern::<OrbKind>::new(&[16; 1024]).unwrap_err()),
        "test 0 has 16, which is not within ±15"
    );
}
