//! A plain, slow statement of every result, and how near that is to exact arithmetic.

use super::*;
use crate::warp::positions::{CELL, Cell, Position, QUOTIENT_SHIFT, steep_position};
use crate::warp::sampling::{NAN, Precision, cubic_weights};
use samesight_base::Random;

/// Each with its pixel, if that is not the border.
type Taps = Vec<(Option<usize>, i32)>;

fn matrix_position(
    transform: &Transform,
    [x, y]: [usize; 2],
    size: [usize; 2],
    sampling: &Sampling,
) -> Option<[Position; 2]> {
    match Cell::new(transform, [x / CELL * CELL, y / CELL * CELL], size, sampling) {
        Cell::Blank => None,
        Cell::Steep => steep_position(transform, x, y, sampling),
        Cell::Smooth { origin, numerators, denominator } => {
            let [dx, dy] = [x, y].map(|at| (at % CELL) as i32 - CELL as i32 / 2);
            let value = |[centre, right, below]: [i32; 3]| i64::from(centre + right * dx + below * dy);
            Some([0, 1].map(|axis| {
                let above = value(numerators[axis]) << QUOTIENT_SHIFT;
                let below = value(denominator);
                Position::new(
                    origin[axis],
                    above.div_euclid(below) as i32,
                    above % (256 * below) == 0,
                    sampling,
                )
            }))
        }
    }
}

/// The bytes of one sample, whose taps' values `read` gives.
fn weigh(
    depth: Depth,
    precision: Precision,
    [x_taps, y_taps]: &[Taps; 2],
    read: impl Fn(Option<(usize, usize)>) -> f64,
) -> u32 {
    let column =
        |x: Option<usize>| y_taps.iter().map(move |&(y, weight)| (x.zip(y), weight)).filter(|tap| tap.1 != 0);
    let columns = x_taps.iter().filter(|tap| tap.1 != 0);
    if depth == Depth::F32 {
        let add = |sum: f32, value: f32, weight: i32| sum + value * (weight as f32 * precision.unit());
        let sum = columns.fold(0.0, |sum, &(x, weight)| {
            add(sum, column(x).fold(0.0, |sum, (at, weight)| add(sum, read(at) as f32, weight)), weight)
        });
        return if sum.is_nan() { NAN } else { sum.to_bits() };
    }
    let [first, second] = precision.shifts(depth);
    let round = |sum: i64, bits: u32| (sum + (1 << bits >> 1)) >> bits;
    let column_sum =
        |x| round(column(x).map(|(at, weight)| read(at) as i64 * i64::from(weight)).sum(), first);
    let value = round(columns.map(|&(x, weight)| column_sum(x) * i64::from(weight)).sum(), second);
    let (min, max) = [(0, 255), (0, 65535), (-32768, 32767)][depth as usize];
    value.clamp(min, max) as u32
}

pub(super) fn defined(work: &Work, source: &AnyImage, [width, height]: [usize; 2]) -> AnyImage {
    let format = source.format();
    let size = [source.width(), source.height()];
    let samples = values(source);
    let mut result = AnyImage::zeroed(width, height, format).unwrap();
    let mut blank = AnyImage::zeroed(1, 1, format).unwrap();
    let to = result.plane().shape;
    let sampling = match work {
        Work::Warp(transform, options) => Sampling::new(options, format, transform.is_affine).ok(),
        Work::Remap { options, .. } => Sampling::new(options, format, false).ok(),
        Work::Scale(_) => None,
    };
    sampling.inspect(|sampling| blank.as_bytes_mut().copy_from_slice(&sampling.blank[..format.bytes()]));
    let around = |positions: Option<[Position; 2]>| {
        let sampling = sampling.unwrap();
        let taps = [0, 1].map(|axis| -> Option<Taps> {
            let Position { whole, fraction } = positions?[axis];
            let weights = [vec![1], vec![256 - fraction, fraction], cubic_weights(fraction).into()];
            let indices =
                (whole - sampling.lead()..).map(|index| sampling.border.resolve(index, size[axis] as i32));
            Some(indices.zip(weights[sampling.taps / 2].clone()).collect::<Taps>())
                .filter(|taps| taps.iter().any(|tap| tap.0.is_some()))
        });
        Some([taps[0].clone()?, taps[1].clone()?])
    };
    let (axes, precision) = match *work {
        Work::Scale(filter) => {
            (Some(Scaling { filter, from: source.plane().shape, to }.axes()), filter.precision())
        }
        _ => (None, sampling.unwrap().precision),
    };
    let border = values(&blank);
    for (index, pixel) in result.as_bytes_mut().chunks_mut(format.bytes()).enumerate() {
        let point = [index % width, index / width];
        let taps = match work {
            Work::Warp(transform, _) => around(matrix_position(transform, point, size, &sampling.unwrap())),
            Work::Remap { map, relative, .. } => {
                let entry = map.pixels()[index];
                let position = |axis: usize| {
                    Position::at(
                        point[axis] as i32 * i32::from(*relative),
                        entry[axis].into(),
                        &sampling.unwrap(),
                    )
                };
                around(entry.iter().all(|offset| offset.is_finite()).then(|| [0, 1].map(position)))
            }
            Work::Scale(_) => Some([0, 1].map(|axis| {
                axes.as_ref().unwrap()[axis]
                    .taps(point[axis])
                    .iter()
                    .map(|tap| (Some(tap.index as usize), tap.weight))
                    .collect()
            })),
        };
        let Some(taps) = taps else {
            pixel.copy_from_slice(blank.as_bytes());
            continue;
        };
        if precision.bits == 0 {
            let x = taps[0][0].0.unwrap();
            let y = taps[1][0].0.unwrap();
            pixel.copy_from_slice(&source.plane().row(y)[x * format.bytes()..][..format.bytes()]);
            continue;
        }
        for (channel, bytes) in pixel.chunks_mut(format.depth.bytes()).enumerate() {
            let read = |at: Option<(usize, usize)>| {
                at.map_or(border[channel], |(x, y)| samples[(y * size[0] + x) * format.channels + channel])
            };
            bytes.copy_from_slice(&weigh(format.depth, precision, &taps, read).to_le_bytes()[..bytes.len()]);
        }
    }
    result
}

#[test]
fn positions_are_within_a_256th_of_a_pixel_at_any_size() {
    let mut random = Random::new(3);
    let mut smooth = 0;
    let options = WarpOptions::new(Interpolation::Linear, Border::Wrap);
    for round in 0..200_000 {
        let side = 1 << (4 + round % 21);
        let mut entry = |scale: f64| (random.below(1 << 30) as f64 / f64::from(1 << 29) - 1.0) * scale;
        let slope = [1.0, 30.0, 0.01][round % 3];
        let tilt = [0.0, 0.3, 3.0, 30.0][round % 4] / side as f64;
        let mut row = || [entry(slope), entry(slope), entry(side as f64)];
        let matrix = [row(), row(), [entry(tilt), entry(tilt), 1.0]];
        let transform = Transform::inverse_perspective(matrix).unwrap();
        let point = [(); 2].map(|()| random.below(side));
        let sampling =
            Sampling::new(&options, <u8 as crate::image::Pixel>::FORMAT, transform.is_affine).unwrap();
        let [u, v, w] = matrix.map(|[a, b, c]| a.mul_add(point[0] as f64, b.mul_add(point[1] as f64, c)));
        let cell = Cell::new(&transform, point.map(|at| at / CELL * CELL), [side; 2], &sampling);
        smooth += usize::from(cell != Cell::Steep);
        for (position, exact) in
            matrix_position(&transform, point, [side; 2], &sampling).unwrap().iter().zip([u / w, v / w])
        {
            let found = f64::from(position.whole) + f64::from(position.fraction) / 256.0;
            assert!(
                exact.abs() > 1e8 || (found - exact).abs() < 0.53 / 256.0,
                "{found} for {exact}: {matrix:?} at {point:?}"
            );
        }
    }
    assert!((100_000..190_000).contains(&smooth), "{smooth}");
}

#[test]
fn values_are_those_of_exact_filters() {
    let keys = |t: f64| match t.abs() {
        t if t <= 1.0 => 1.25 * t.powi(3) - 2.25 * t * t + 1.0,
        t if t < 2.0 => -0.75 * (t.powi(3) - 5.0 * t * t + 8.0 * t - 4.0),
        _ => 0.0,
    };
    let sinc =
        |t: f64| if t == 0.0 { 1.0 } else { (t * std::f64::consts::PI).sin() / (t * std::f64::consts::PI) };
    let kernel = |interpolation, t: f64, step: f64| match interpolation {
        Interpolation::Linear => (1.0 - t.abs()).max(0.0),
        Interpolation::Cubic => keys(t),
        Interpolation::Lanczos => f64::from(t.abs() < 4.0) * sinc(t) * sinc(t / 4.0),
        _ => ((t + 0.5).min(step / 2.0) - (t - 0.5).max(-step / 2.0)).max(0.0),
    };
    // A tolerance is a fraction of the range. Positions are 1/512 off, over two axes of noise.
    let filters = [
        (Interpolation::Linear, 0.004),
        (Interpolation::Cubic, 0.007),
        (Interpolation::Lanczos, 0.007),
        (Interpolation::Area, 0.0002),
    ];
    for (depth, min, max) in [
        (Depth::U8, 0.0, 255.0),
        (Depth::U16, 0.0, 65535.0),
        (Depth::I16, -32768.0, 32767.0),
        (Depth::F32, -999.0, 999.0),
    ] {
        let source = noise(23, 17, PixelFormat { depth, channels: 1 });
        let samples = values(&source);
        for ((interpolation, tolerance), size) in
            filters.into_iter().flat_map(|filter| [(filter, [9, 5]), (filter, [31, 40])])
        {
            let taps = |at: usize, from: i32, to: usize| {
                let step = f64::from(from) / to as f64;
                let weight =
                    |tap: i32| kernel(interpolation, f64::from(tap) - ((at as f64 + 0.5) * step - 0.5), step);
                let total: f64 = (-9..from + 9).map(weight).sum();
                (-9..from + 9)
                    .map(|tap| (tap.clamp(0, from - 1) as usize, weight(tap) / total))
                    .collect::<Vec<_>>()
            };
            let found = values(&defined(&Work::Scale(Filter::Resize(interpolation)), &source, size));
            for (index, found) in found.into_iter().enumerate() {
                let x_taps = taps(index % size[0], 23, size[0]);
                let y_taps = taps(index / size[0], 17, size[1]);
                let exact: f64 = y_taps
                    .iter()
                    .map(|(y, b)| x_taps.iter().map(|(x, a)| a * b * samples[y * 23 + x]).sum::<f64>())
                    .sum();
                let error = (found - exact.clamp(min, max)).abs();
                assert!(
                    error <= 0.5 + tolerance * (max - min),
                    "{depth:?} {interpolation:?}: {found} for {exact}"
                );
            }
        }
    }
}

#[test]
fn lobed_weights_keep_their_bit_budget() {
    for filter in [Interpolation::Cubic, Interpolation::Lanczos].map(Filter::Resize) {
        let axis = crate::warp::taps::Axis::new(filter, 20, 20 * 256);
        for taps in (0..axis.outputs()).map(|output| axis.taps(output)) {
            assert_eq!(taps.iter().map(|tap| tap.weight).sum::<i32>(), 2048);
            assert!(taps.iter().map(|tap| tap.weight.abs()).sum::<i32>() * 100 <= 172 * 2048);
        }
    }
}
