//! Known values, and what bad input gets.

use super::*;
use crate::image::{ImageView, ImageViewMut, Pixel};
use samesight_testing::{devices, gpus, name};

const RGB: PixelFormat = <[u8; 3]>::FORMAT;

fn on_every_device(check: impl Fn(&mut Warper)) {
    for device in devices() {
        // Shown if it fails.
        println!("{}", name(&device));
        check(&mut Warper::new(&device));
    }
}

fn remapped<P: crate::image::Pixel>(
    warper: &mut Warper,
    row: &[P],
    positions: &[f32],
    options: &WarpOptions,
) -> Vec<P> {
    let source = ImageView::new(row.len(), 1, row.len(), row).unwrap();
    let map = Image::from_fn(positions.len(), 1, |x, _| [positions[x], 0.0]);
    let mut result = Image::zeroed(positions.len(), 1).unwrap();
    warper.remap(source, &map, options, &mut result).unwrap();
    result.into_pixels()
}

#[test]
fn borders_continue_a_row_as_their_names_say() {
    let positions: Vec<f32> = (-5..9).map(|x| x as f32).collect();
    let rows =
        [b"_____abcd_____", b"aaaaaabcdddddd", b"ddcbaabcddcbaa", b"bcdcbabcdcbabc", b"dabcdabcdabcda"];
    on_every_device(|warper| {
        for ((border, row), mode) in
            BORDERS.into_iter().zip(rows).flat_map(|case| INTERPOLATIONS.map(|mode| (case, mode)))
        {
            let options = WarpOptions { border_value: [b'_'.into(); 4], ..WarpOptions::new(mode, border) };
            assert_eq!(remapped(warper, b"abcd", &positions, &options), row, "{options:?}");
        }
    });
}

#[test]
fn positions_that_are_not_finite_give_the_border_value_in_every_mode() {
    let positions = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, 1e30, -1e30];
    let source = Image::new(3, 1, vec![10u8, 20, 30]).unwrap();
    // w is -2, -1, 0, 1 and 2, and the source's x is 1, 2, none, -2 and -1.
    let horizon = Transform::inverse_perspective([[0.0, 0.0, -2.0], [0.0; 3], [1.0, 0.0, -2.0]]).unwrap();
    let nothing = Transform::inverse_perspective([[0.0; 3]; 3]);
    let shift = Transform::inverse_affine([[0.0; 3], [0.0, 0.0, 2147483648.0]]);
    // Far positions count as ±2^30.
    let far = [[7, 7], [30, 10], [20, 30], [10, 10], [20, 30]];
    let beyond = [[7, 7], [10, 10], [20, 10], [30, 20], [20, 30]];
    on_every_device(|warper| {
        for (index, mode) in (0..5).flat_map(|index| INTERPOLATIONS.map(|mode| (index, mode))) {
            let options = WarpOptions { border_value: [7.0; 4], ..WarpOptions::new(mode, BORDERS[index]) };
            assert_eq!(
                remapped(warper, source.pixels(), &positions, &options),
                [&[7; 3][..], &far[index]].concat(),
                "{options:?}"
            );
            let mut row = Image::zeroed(5, 1).unwrap();
            warper.warp(&source, &horizon, &options, &mut row).unwrap();
            assert_eq!(row.pixels(), [&[20, 30, 7][..], &beyond[index]].concat(), "{options:?}");
            warper.warp(&source, nothing.as_ref().unwrap(), &options, &mut row).unwrap();
            assert_eq!(row.pixels(), [7; 5]);
            let mut pixel = Image::zeroed(1, 1).unwrap();
            warper
                .warp(&Image::from_fn(1, 1, |_, _| 200u8), shift.as_ref().unwrap(), &options, &mut pixel)
                .unwrap();
            assert_eq!(pixel.pixels(), [if index == 0 { 7 } else { 200 }]);
        }
    });
}

#[test]
fn a_horizon_in_the_output_gives_bilinear_values() {
    let source = noise(1000, 1000, PixelFormat { depth: Depth::U8, channels: 4 });
    let work = Work::Warp(Transform::perspective(HORIZON).unwrap(), WarpOptions::default());
    let found = work.run(&mut cpu(), &source, [670, 893]);
    let samples = source.as_bytes();
    let inverse = samesight_geometry::linear::inverse(&HORIZON).unwrap();
    let mut lit = 0;
    for (index, &found) in found.as_bytes().iter().enumerate() {
        let [u, v, w] = samesight_geometry::linear::apply(
            &inverse,
            [(index / 4 % 670) as f64, (index / 4 / 670) as f64, 1.0],
        );
        let taps = |at: f64| [at.floor(), at.floor() + 1.0].map(|tap| (tap, 1.0 - (tap - at).abs()));
        let inside = |at: f64| taps(at).into_iter().filter(|(tap, _)| (0.0..1000.0).contains(tap));
        let read = |x: f64, y: f64| f64::from(samples[4 * (y as usize * 1000 + x as usize) + index % 4]);
        let exact: f64 =
            inside(v / w).flat_map(|(y, b)| inside(u / w).map(move |(x, a)| a * b * read(x, y))).sum();
        assert!((f64::from(found) - exact).abs() < 1.6, "sample {index}: {found} for {exact}");
        lit += usize::from(found > 0);
    }
    assert!(lit > 100_000);
    gpus().iter().for_each(|gpu| {
        assert!(work.run(&mut Warper::new(gpu), &source, [670, 893]) == found, "{}", name(gpu))
    });
}

#[test]
fn nearest_ties_go_up_in_affine_warps_and_else_to_even() {
    let source = Image::from_fn(6, 1, |x, _| x as u8);
    let nearest = WarpOptions::new(Interpolation::Nearest, Border::Constant);
    let rows = [[1.0, 0.0, 0.5], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]];
    on_every_device(|warper| {
        assert_eq!(
            remapped(warper, source.pixels(), &[0.5, 1.5, 2.5, 2.5001, 3.4999], &nearest),
            [0, 2, 2, 3, 3]
        );
        let mut row = Image::zeroed(4, 1).unwrap();
        warper
            .warp(&source, &Transform::inverse_affine([rows[0], rows[1]]).unwrap(), &nearest, &mut row)
            .unwrap();
        assert_eq!(row.pixels(), [1, 2, 3, 4]);
        warper.warp(&source, &Transform::inverse_perspective(rows).unwrap(), &nearest, &mut row).unwrap();
        assert_eq!(row.pixels(), [0, 2, 2, 4]);
    });
}

#[test]
fn a_hole_in_a_float_image_spreads_only_to_what_weighs_it() {
    let mut row = [1.0; 20];
    row[3] = f32::from_bits(0xffc0_1234);
    row[5] = f32::INFINITY;
    on_every_device(|warper| {
        let bits = |values: Vec<f32>| values.into_iter().map(f32::to_bits).collect::<Vec<_>>();
        let found = remapped(warper, &row, &[2.0, 2.5, 4.0, 4.5], &WarpOptions::default());
        assert_eq!(bits(found), bits(vec![1.0, f32::from_bits(sampling::NAN), 1.0, f32::INFINITY]));
        let found = remapped(warper, &row, &[3.0], &WarpOptions::new(Interpolation::Nearest, Border::Wrap));
        assert_eq!(bits(found), [0xffc0_1234]);
    });
}

#[test]
fn a_quarter_turn_is_exact_and_anticlockwise() {
    let source = Image::new(3, 2, vec![1u16, 2, 3, 4, 5, 6]).unwrap();
    let step = Transform::rotation(-270.0, [1.0, 0.5], [0.5, 1.0]).unwrap();
    let mut turned = Image::zeroed(2, 3).unwrap();
    cpu()
        .warp(&source, &step, &WarpOptions::new(Interpolation::Cubic, Border::Constant), &mut turned)
        .unwrap();
    assert_eq!(turned.pixels(), [3, 6, 2, 5, 1, 4]);
}

#[test]
fn resizing_is_the_warp_of_the_same_scale() {
    let transform = Transform::inverse_affine([[0.375, 0.0, -0.3125], [0.0, 1.5, 0.25]]).unwrap();
    for (format, mode) in
        formats().flat_map(|format| [Interpolation::Linear, Interpolation::Cubic].map(|mode| (format, mode)))
    {
        let works = [
            Work::Scale(Filter::Resize(mode)),
            Work::Warp(transform, WarpOptions::new(mode, Border::Replicate)),
        ];
        let [resized, warped] = works.map(|work| work.run(&mut cpu(), &noise(24, 30, format), [64, 20]));
        assert!(resized == warped, "{format} {mode:?}");
    }
}

#[test]
fn pyramids_use_the_binomial_kernel() {
    let spike = Image::from_fn(5, 1, |x, _| [160u16, 0, 0, 1600, 0][x]);
    let mut half = Image::zeroed(3, 1).unwrap();
    let mut double = Image::zeroed(6, 1).unwrap();
    cpu().pyramid_down(&spike, &mut half).unwrap();
    cpu().pyramid_up(&half, &mut double).unwrap();
    assert_eq!((half.pixels(), double.pixels()), (&[60, 410, 800][..], &[148, 235, 415, 605, 751, 800][..]));
}

#[test]
fn strided_views_leave_their_padding_alone() {
    let samples: Vec<u8> = (0..16).collect();
    let identity = Transform::rotation(0.0, [0.0; 2], [0.0; 2]).unwrap();
    on_every_device(|warper| {
        let mut padded = [99u8; 13];
        let source = Source::from_bytes(2, 2, RGB, 8, &samples).unwrap();
        warper
            .warp(
                source,
                &identity,
                &WarpOptions::default(),
                Destination::from_bytes(2, 2, RGB, 7, &mut padded).unwrap(),
            )
            .unwrap();
        assert_eq!(padded, [0, 1, 2, 3, 4, 5, 99, 8, 9, 10, 11, 12, 13]);
        let source = ImageView::new(1, 2, 5, &samples).unwrap();
        warper.resize(source, Interpolation::Area, ImageViewMut::new(2, 2, 3, &mut padded).unwrap()).unwrap();
        assert_eq!(padded[..6], [0, 0, 2, 5, 5, 5]);
    });
}

#[test]
fn bad_input_is_refused_by_name() {
    #[track_caller]
    fn refused<T: std::fmt::Debug>(outcome: Result<T>, cause: &str) {
        let message = outcome.unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    refused(Transform::inverse_affine([[f64::NAN; 3]; 2]), "is not finite");
    refused(Transform::perspective([[f64::INFINITY; 3]; 3]), "is not finite");
    refused(Transform::affine([[1.0, 2.0, 0.0], [2.0, 4.0, 1.0]]), "is singular");
    refused(Transform::perspective([[0.1, 0.2, 0.3], [0.4, 0.5, 0.6], [0.7, 0.8, 0.9]]), "is singular");
    refused(Transform::rotation(f64::NAN, [0.0; 2], [0.0; 2]), "the angle is NaN");
    refused(Source::from_bytes(2, 2, RGB, 5, &[0u8; 99]), "stride of 5");
    refused(Source::from_bytes(2, 2, u16::FORMAT, 5, &[0u8; 99]), "must start at multiples of 2 bytes");
    refused(PixelFormat::new(Depth::U8, 5), "channels is 5");
    refused(Image::<u8>::zeroed(usize::MAX, 3), "no memory");
    let identity = Transform::rotation(0.0, [0.0; 2], [0.0; 2]).unwrap();
    let image = |width, height| Image::<u8>::zeroed(width, height).unwrap();
    on_every_device(|warper| {
        let source = image(4, 4);
        let mut target = image(3, 3);
        let plain = WarpOptions::default();
        refused(
            warper.warp(
                &source,
                &identity,
                &WarpOptions::new(Interpolation::Area, Border::Wrap),
                &mut target,
            ),
            "except in resizing",
        );
        refused(
            warper.warp(
                &source,
                &identity,
                &WarpOptions { border_value: [f64::NAN; 4], ..plain },
                &mut target,
            ),
            "border value is NaN",
        );
        refused(warper.warp(&image(0, 4), &identity, &plain, &mut target), "the source is 0x4");
        refused(warper.warp(&image(MAX_SIDE + 1, 1), &identity, &plain, &mut target), "sides up to 16777216");
        refused(
            warper.remap(&source, &identity.map(2, 3).unwrap(), &plain, &mut target),
            "the map is 2x3, but the destination is 3x3",
        );
        refused(warper.pyramid_down(&source, &mut target), "down from 4x4 cannot give 3x3");
        refused(warper.pyramid_up(&source, &mut target), "up from 4x4 cannot give 3x3");
        let mut floats = AnyImage::from(&Image::<f32>::zeroed(3, 3).unwrap());
        refused(
            warper.resize(&AnyImage::from(&source), Interpolation::Linear, &mut floats),
            "1 x u8, but the destination's are 1 x f32",
        );
        assert!(ResidentImage::<[f32; 4]>::zeroed(&warper.device, usize::MAX, 9).is_err());
        warper.resize(&source, Interpolation::Linear, &mut image(0, 7)).unwrap();
    });
    for gpu in gpus() {
        let foreign = ResidentImage::<u8>::zeroed(gpu, 2, 2).unwrap();
        refused(cpu().resize(&foreign, Interpolation::Linear, &mut image(1, 1)), "another opened device");
    }
}
