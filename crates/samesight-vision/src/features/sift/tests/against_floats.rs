//! The definition, against Lowe's method in `f64`.

use std::f64::consts::TAU;

use nalgebra::{Matrix3, Vector3};

use super::unlimited;
use crate::features::sift::definition::{self, Level, at};
use crate::features::sift::plan::Plan;
use crate::features::{PackedKeypoint, SiftKind, SiftOptions};
use crate::image::Image;
use crate::testing::photo;

fn gaussian(image: &Image<f64>, sigma: f64) -> Image<f64> {
    let reach = (6.0 * sigma) as i64;
    let weight = |k: i64| libm::exp(-((k * k) as f64) / (2.0 * sigma * sigma));
    let total: f64 = (-reach..=reach).map(weight).sum();
    [(1, 0), (0, 1)].into_iter().fold(image.clone(), |image, (dx, dy)| {
        Image::from_fn(image.width(), image.height(), |x, y| {
            (-reach..=reach)
                .map(|k| weight(k) * at(&image, x as i64 + k * dx, y as i64 + k * dy))
                .sum::<f64>()
                / total
        })
    })
}

fn quantile(mut values: Vec<f64>, fraction: f64) -> f64 {
    assert!(values.len() > 200);
    values.sort_by(f64::total_cmp);
    values[(fraction * values.len() as f64) as usize]
}

#[test]
fn levels_are_gaussian_blurs_of_the_image() {
    let image = photo(0, 160, 120);
    let exact = Image::from_fn(160, 120, |x, y| f64::from(at(&image, x as i64, y as i64)));
    for layers in [1, 3, 6] {
        let pyramid = definition::pyramid(
            &Plan::new(&SiftOptions { first_octave: 0, layers, ..unlimited() }),
            &image,
            2,
        );
        for (octave, index) in (0..layers + 3).map(|index| (0, index)).chain([(1, 0), (1, 1)]) {
            let sigma = 1.6 * libm::exp2(octave as f64 + index as f64 / layers as f64);
            let expected = gaussian(&exact, (sigma * sigma - 0.25).sqrt());
            for (x, y) in (48..112).step_by(2).flat_map(|x| (48..72).step_by(2).map(move |y| (x, y))) {
                let found = at(&pyramid[octave][index], x >> octave, y >> octave) as f64 / 256.0;
                assert!((found - at(&expected, x, y)).abs() < 0.2, "{layers} layers, level {octave}.{index}");
            }
        }
    }
}

fn scene(options: &SiftOptions) -> (Plan, Vec<Vec<Level>>, Vec<PackedKeypoint>) {
    let plan = Plan::new(options);
    let pyramid = definition::pyramid(&plan, &photo(0, 320, 240), 2);
    let points = definition::points(&plan, &pyramid);
    (plan, pyramid, points)
}

#[test]
fn the_fit_is_a_newton_step() {
    let (_, pyramid, points) = scene(&unlimited());
    let error = |point: &PackedKeypoint| {
        let levels = &pyramid[point.octave()];
        let position = Vector3::new(
            f64::from(point.x) / 256.0,
            f64::from(point.y) / 256.0,
            point.scale() as f64 / 128.0,
        );
        let layer = (position.z + 0.5).floor();
        let from = |start: Vector3<f64>| {
            let value = |step: Vector3<f64>| {
                let [x, y, layer] = (start + step).map(|part| part as i64).into();
                (at(&levels[layer as usize + 1], x, y) - at(&levels[layer as usize], x, y)) as f64
            };
            let axis = |index: usize| Vector3::ith(index, 1.0);
            let slope = Vector3::from_fn(|i, _| (value(axis(i)) - value(-axis(i))) / 2.0);
            let curvature = Matrix3::from_fn(|i, j| match (axis(i), axis(j)) {
                (a, _) if i == j => value(a) + value(-a) - 2.0 * value(a - a),
                (a, b) => (value(a + b) + value(-a - b) - value(a - b) - value(b - a)) / 4.0,
            });
            let mut step = -curvature.try_inverse().unwrap_or_default() * slope;
            let response = (value(Vector3::zeros()) + slope.dot(&step) / 2.0).abs();
            step.z = step.z.clamp(-0.5, 0.5);
            (start + step - position).amax().max((response / f64::from(point.response()) - 1.0).abs())
        };
        // The sample that was fitted is one of the four around the result.
        let starts = [0, 1, 2, 3].map(|n| {
            Vector3::new(position.x.floor() + f64::from(n % 2), position.y.floor() + f64::from(n / 2), layer)
        });
        starts.map(from).into_iter().fold(f64::INFINITY, f64::min)
    };
    assert!(quantile(points.iter().map(error).collect(), 0.995) < 0.012);
}

/// Calls `vote` with each pixel's offset in sigmas, and its gradient's length and direction in turns.
fn each_gradient(
    plan: &Plan,
    level: &Level,
    point: PackedKeypoint,
    mut vote: impl FnMut(f64, f64, f64, f64),
) {
    let centre_x = f64::from(point.x) / 256.0;
    let centre_y = f64::from(point.y) / 256.0;
    let sigma = 1.6 * libm::exp2(point.scale() as f64 / 128.0 / plan.layers() as f64);
    for (x, y) in (-40..=40).flat_map(|x| (-40..=40).map(move |y| (centre_x as i64 + x, centre_y as i64 + y)))
    {
        let dx = (at(level, x + 1, y) - at(level, x - 1, y)) as f64;
        let dy = (at(level, x, y + 1) - at(level, x, y - 1)) as f64;
        vote(
            (x as f64 - centre_x) / sigma,
            (y as f64 - centre_y) / sigma,
            libm::hypot(dx, dy),
            libm::atan2(dy, dx) / TAU,
        );
    }
}

/// How far apart two angles are, in turns.
fn apart(a: f64, b: f64) -> f64 {
    ((a - b + 0.5).rem_euclid(1.0) - 0.5).abs()
}

#[test]
fn angles_are_peaks_of_the_gradients_directions() {
    let (plan, pyramid, points) = scene(&unlimited());
    let error = |&point: &PackedKeypoint| {
        let level = &pyramid[point.octave()][plan.level(point)];
        let mut density = [0.0; 360];
        each_gradient(&plan, level, point, |u, v, length, direction| {
            for degree in
                (-40..=40).filter(|_| u * u + v * v < 25.0).map(|step| (direction * 360.0) as i32 + step)
            {
                let distance = 360.0 * apart(f64::from(degree) / 360.0, direction) / 11.0;
                density[degree.rem_euclid(360) as usize] +=
                    length * libm::exp(-(u * u + v * v) / 4.5 - distance * distance / 2.0);
            }
        });
        let peak = (0..360).max_by(|&a, &b| density[a].total_cmp(&density[b])).unwrap() as f64 / 360.0;
        let errors = definition::angles(&plan, level, point)
            .into_iter()
            .map(|angle| apart(f64::from(angle) / 4096.0, peak));
        360.0 * errors.fold(1.0, f64::min)
    };
    let errors: Vec<_> = points.iter().take(400).map(error).collect();
    assert!(quantile(errors.clone(), 0.5) < 1.0 && quantile(errors, 0.9) < 4.0);
}

#[test]
fn descriptors_are_lowes_in_colmaps_order() {
    for kind in [SiftKind::Plain, SiftKind::Root] {
        let (plan, pyramid, points) = scene(&SiftOptions { kind, ..unlimited() });
        let error = |(index, &point): (usize, &PackedKeypoint)| {
            let feature = point.with_sift_angle(index as u32 * 77 % 4096);
            let level = &pyramid[point.octave()][plan.level(point)];
            let turn = f64::from(feature.sift_angle()) / 4096.0;
            let (sine, cosine) = libm::sincos(TAU * turn);
            let mut bins = [0.0; 128];
            each_gradient(&plan, level, feature, |x, y, length, direction| {
                let u = (x * cosine + y * sine) / 3.0;
                let v = (y * cosine - x * sine) / 3.0;
                let weight = length * libm::exp(-(u * u + v * v) / 8.0);
                for (bin, sum) in bins.iter_mut().enumerate().filter(|_| u.abs().max(v.abs()) < 2.5) {
                    let gaps = [
                        u + 1.5 - (bin / 8 % 4) as f64,
                        v + 1.5 - (bin / 32) as f64,
                        8.0 * apart(turn - direction, bin as f64 / 8.0),
                    ];
                    *sum += weight * gaps.map(|gap| (1.0 - gap.abs()).max(0.0)).iter().product::<f64>();
                }
            });
            let length = |bins: [f64; 128]| bins.iter().map(|bin| bin * bin).sum::<f64>().sqrt();
            let ceiling = 0.2 * length(bins);
            let bins = bins
                .map(|bin| if kind == SiftKind::Root { bin.min(ceiling).sqrt() } else { bin.min(ceiling) });
            let found = definition::descriptor(&plan, level, feature);
            let scale = 512.0 / length(bins);
            length(std::array::from_fn(|bin| bins[bin] * scale - f64::from(found[bin]))) / 512.0
        };
        // A distance of 0.1 is a cosine of 0.995.
        let errors: Vec<_> = points.iter().take(300).enumerate().map(error).collect();
        assert!(quantile(errors.clone(), 0.5) < 0.06 && quantile(errors, 0.99) < 0.15, "{kind}");
    }
}

#[test]
fn tables_keep_their_bit_budgets() {
    for layers in 1..=10 {
        let plan = Plan::new(&SiftOptions { layers, ..unlimited() });
        assert!(plan.blurs.iter().all(|blur| blur.taps[0] < 1 << 15) && plan.blurs[0].passes == 1);
        let widest = PackedKeypoint::sift_point(0, 0, 20, plan.sigmas.len() - 1, 0xffff);
        assert!(plan.patch_step(widest)[0] < 1 << 15 && plan.score(widest) >> 24 < 64);
        // The steepest gradient: two differences of 8.6 samples. Its diagonal part is at most half of that.
        let steepest = 2 * 255 * 64;
        let sum = |weights: &[u32]| u64::from(weights.iter().sum::<u32>());
        let [straight, diagonal] =
            plan.cell_weights.map(|cells| cells.iter().map(|cell| sum(cell)).max().unwrap());
        assert!(steepest * straight * straight.max(diagonal / 2) < 1 << 32);
        assert!(steepest * sum(&plan.orientation_weights).pow(2) / 64 < 1 << 27);
    }
}
