use std::sync::LazyLock;

use samesight_nn::{Activation, Shape};
use samesight_testing::{assert_same, cpus, devices, gpus, hash, name, scramble, with_budget};

use super::input::Normalisation;
use super::weights::FloatNetwork;
use super::*;
use crate::features::SiftOptions;
use crate::features::integral::{Grid, Integral};
use crate::image::Image;
use crate::testing::photo;

fn scalar(name: &str, value: f32) -> Tensor {
    Tensor { name: name.into(), shape: vec![], values: vec![value] }
}

/// Every architecture, and then PN-Net.
static NETWORKS: LazyLock<Vec<(Vec<Tensor>, Network)>> = LazyLock::new(|| {
    let pn_net =
        [Architecture::TFeat.random_tensors(2), vec![scalar("mean", 0.443728), scalar("std", 0.201979)]]
            .concat();
    let all =
        Architecture::ALL.map(|architecture| architecture.random_tensors(1)).into_iter().chain([pn_net]);
    all.map(|tensors| (tensors.clone(), Network::from_tensors(&tensors).unwrap())).collect()
});

fn learned(device: &Device, network: &Network) -> Learned {
    Learned::new(device, LearnedOptions::new(network.clone())).unwrap()
}

fn keypoints(image: &Image, count: usize) -> Vec<Keypoint> {
    let all = Sift::new(&cpus()[0], SiftOptions::default()).unwrap().detect(image.view(), None).unwrap();
    all.iter().step_by(all.len() / count).take(count).copied().collect()
}

fn samples(image: &Image, grids: &[Grid], side: usize) -> Vec<Vec<i32>> {
    let device = cpus().remove(0);
    let mut integral = Integral::default();
    let Backend::Cpu(cpu) = device.backend() else { unreachable!() };
    integral.build(cpu, image.view());
    let patch = |&grid| {
        let mut samples = vec![0; side * side];
        fearless_simd::dispatch!(cpu.level(), simd => integral.sample(simd, grid, side, &mut samples));
        samples
    };
    grids.iter().map(patch).collect()
}

/// One layer as PyTorch states it, on values by channel, row and column. It returns their new side too.
fn float_layer(
    shape: Shape,
    weights: &[f32],
    finish: impl Fn(usize, f64) -> f64,
    input: &[f64],
    side: usize,
) -> (Vec<f64>, usize) {
    let kernel = shape.kernel;
    let padded = side + 2 * shape.padding;
    let columns = (padded - kernel) / shape.stride + 1;
    let window = |index: usize| {
        let value = |tap: usize| {
            let [y, x] = [(index / columns, tap / kernel % kernel), (index % columns, tap % kernel)]
                .map(|(at, by)| (at * shape.stride + by).wrapping_sub(shape.padding));
            if x.max(y) < side { input[(tap / (kernel * kernel) * side + y) * side + x] } else { 0.0 }
        };
        (0..shape.inputs * kernel * kernel).map(value).collect::<Vec<_>>()
    };
    let windows: Vec<_> = (0..columns * columns).map(window).collect();
    let value = |channel: usize, x: usize, y: usize| {
        let products = windows[y * columns + x].iter().zip(&weights[channel * windows[0].len()..]);
        let sum = finish(channel, products.map(|(value, &weight)| value * f64::from(weight)).sum());
        match shape.activation {
            Activation::None => sum,
            Activation::Relu => sum.max(0.0),
            Activation::Tanh => sum.tanh(),
        }
    };
    let pool = 1 + usize::from(shape.pools);
    let side = columns >> usize::from(shape.pools);
    let output = |index: usize| {
        let members = (0..pool * pool).map(|member| {
            value(
                index / (side * side),
                index % side * pool + member % pool,
                index / side % side * pool + member / pool,
            )
        });
        members.fold(f64::MIN, f64::max)
    };
    ((0..shape.outputs * side * side).map(output).collect(), side)
}

/// The descriptor in floating point, straight from the tensors, which come in the order of the layers.
fn float_descriptor(tensors: &[Tensor], samples: &[i32]) -> Vec<f64> {
    let FloatNetwork { architecture, normalisation, .. } = FloatNetwork::recognise(tensors).unwrap();
    let pixels: Vec<_> = samples.iter().map(|&sample| f64::from(sample) / 64.0 / 255.0).collect();
    let mean = pixels.iter().sum::<f64>() / pixels.len() as f64;
    let variance = pixels.iter().map(|pixel| (pixel - mean).powi(2)).sum::<f64>() / pixels.len() as f64;
    let (mean, deviation) = match normalisation {
        Normalisation::Centred => (mean, 1.0),
        Normalisation::Standardised(epsilon) => (mean, (variance + epsilon).sqrt()),
        Normalisation::Fixed { mean, deviation } => (mean, deviation),
    };
    let patch: Vec<_> = pixels.iter().map(|pixel| (pixel - mean) / deviation).collect();
    let inputs = match architecture {
        Architecture::TwoStream => vec![
            (0..1024).map(|index| patch[(16 + index / 32) * 64 + 16 + index % 32]).collect(),
            (0..1024)
                .map(|index| {
                    [0, 1, 64, 65]
                        .map(|offset| patch[index / 32 * 128 + index % 32 * 2 + offset])
                        .iter()
                        .sum::<f64>()
                        / 4.0
                })
                .collect(),
        ],
        _ => vec![patch],
    };
    let mut tensors = tensors.iter().map(|tensor| &tensor.values);
    let branch = |input: Vec<f64>| {
        let side = input.len().isqrt();
        let layer = |(input, side): (Vec<f64>, usize), shape| {
            let weights = tensors.next().unwrap();
            let offsets = tensors.next().unwrap();
            let variances = (architecture == Architecture::HardNet).then(|| tensors.next().unwrap());
            let finish = |channel: usize, sum: f64| match variances {
                Some(variances) => {
                    (sum - f64::from(offsets[channel])) / (f64::from(variances[channel]) + 1e-5).sqrt()
                }
                None => sum + f64::from(offsets[channel]),
            };
            float_layer(shape, weights, finish, &input, side)
        };
        architecture.layers().into_iter().fold((input, side), layer).0
    };
    inputs.into_iter().flat_map(branch).collect()
}

/// The median cosine between the integer descriptors and the float ones.
fn median_cosine(tensors: &[Tensor], network: &Network) -> f64 {
    let image = photo(3, 320, 240);
    let mut learned = learned(&cpus().pop().unwrap(), network);
    let keypoints = keypoints(&image, 15);
    let grids: Vec<_> =
        keypoints.iter().map(|point| learned.options.grid(0, point, (320, 240)).unwrap()).collect();
    let patches = samples(&image, &grids, network.input.patch_side);
    let cosine = |(row, patch): (&[u8], &Vec<i32>)| {
        let found: Vec<_> = row.iter().map(|&byte| f64::from(byte) - 128.0).collect();
        let expected = float_descriptor(tensors, patch);
        let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
        assert!((dot(&found, &found).sqrt() - 300.0).abs() < 5.0 && found.len() == expected.len());
        dot(&found, &expected) / (dot(&found, &found) * dot(&expected, &expected)).sqrt()
    };
    let mut cosines: Vec<_> =
        learned.describe(image.view(), &keypoints).unwrap().iter().zip(&patches).map(cosine).collect();
    cosines.sort_by(f64::total_cmp);
    cosines[cosines.len() / 2]
}

#[test]
fn every_architecture_is_recognised_and_follows_floating_point() {
    for ((tensors, network), architecture) in NETWORKS.iter().zip(Architecture::ALL.into_iter().cycle()) {
        let cosine = median_cosine(tensors, network);
        assert!(network.architecture() == architecture && cosine >= 0.995, "{architecture}: {cosine}");
        let shuffled: Vec<_> = tensors.iter().rev().cloned().collect();
        assert_eq!(Network::from_tensors(&shuffled).unwrap().kind(), network.kind());
    }
}

#[test]
#[ignore = "needs SAMESIGHT_DATA"]
fn published_weights_follow_floating_point() {
    let folder = std::path::PathBuf::from(std::env::var_os("SAMESIGHT_DATA").expect("set SAMESIGHT_DATA"));
    let bytes = std::fs::read(folder.join("weights/tfeat-liberty.safetensors")).unwrap();
    let file = safetensors::SafeTensors::deserialize(&bytes).unwrap();
    let names = ["features.1", "features.4", "descr.0"]
        .map(|layer| ["weight", "bias"].map(|part| format!("{layer}.{part}")));
    let tensor = |name: &String| {
        let view = file.tensor(name).unwrap();
        Tensor {
            name: name.clone(),
            shape: view.shape().into(),
            values: bytemuck::pod_collect_to_vec(view.data()),
        }
    };
    let tensors: Vec<_> = names.as_flattened().iter().map(tensor).collect();
    let cosine = median_cosine(&tensors, &Network::from_tensors(&tensors).unwrap());
    assert!(cosine >= 0.995, "{cosine}");
}

#[test]
fn patches_are_rotated_scaled_and_free_of_aliasing() {
    // Stripes a pixel wide must vanish, and the ramp under them stay.
    let image = Image::from_fn(200, 200, |x, y| (x / 2 + y / 4 + 80 * (x % 2)) as u8);
    let keypoint = Keypoint { x: 100.3, y: 95.0, size: 128.0 / 9.0, angle: 20.0, response: 0.0 };
    let grids = [LearnedOptions::new(NETWORKS[0].1.clone()).grid(0, &keypoint, (200, 200)).unwrap()];
    let (sine, cosine) = 20f64.to_radians().sin_cos();
    for (index, &sample) in samples(&image, &grids, 32)[0].iter().enumerate() {
        let [u, v] = [index % 32, index / 32].map(|step| 4.0 * (step as f64 - 15.5));
        let x = 100.3 + u * cosine - v * sine;
        let y = 95.0 + u * sine + v * cosine;
        assert!(
            (f64::from(sample) / 64.0 - (x / 2.0 - 0.25 + y / 4.0 - 0.375 + 40.0)).abs() < 0.1,
            "sample {index}"
        );
    }
}

#[test]
fn every_device_and_kernel_gives_the_same_bytes() {
    let image = photo(3, 211, 160);
    let noise = Image::from_fn(37, 2, |x, y| 255 * (scramble(x + 99 * y) & 1) as u8);
    let mut points = keypoints(&image, 9);
    let odd = [(-0.5, 0.01), (36.5, 3.0), (20.0, 1e6)].map(|(x, size)| Keypoint {
        x,
        y: 1.5,
        size,
        angle: -30.0,
        response: 0.0,
    });
    points.extend(odd);
    let cases = [(&image, &points[..]), (&noise, &odd[..]), (&image, &points[..1]), (&noise, &[][..])];
    for (_, network) in &*NETWORKS {
        let mut all: Vec<_> = devices().iter().map(|device| learned(device, network)).collect();
        for device in gpus().iter().filter(|gpu| gpu.gpu().unwrap().cuda_capability() >= Some(80)) {
            let engine = gpu::Engine::new(device.gpu().unwrap(), network, false).unwrap();
            all.push(Learned { engine: Engine::Gpu(engine.into()), ..learned(device, network) });
        }
        for (image, points) in cases {
            let expected = all[0].describe(image.view(), points).unwrap();
            for learned in &mut all[1..] {
                let context = format!("{} on {}", network.architecture(), name(&learned.device));
                let found = learned
                    .describe_resident(
                        &ResidentImage::upload(&learned.device, image.view()).unwrap(),
                        points,
                        None,
                    )
                    .unwrap();
                assert_same(found.download().unwrap().as_bytes(), expected.as_bytes(), &context);
            }
        }
    }
}

#[test]
fn bands_and_batches_change_no_bit() {
    let image = photo(2, 300, 1400);
    let network = &NETWORKS[0].1;
    let points: Vec<_> = keypoints(&image, 90).into_iter().filter(|point| point.size < 30.0).collect();
    let expected = learned(&cpus()[0], network).describe(image.view(), &points).unwrap();
    for gpu in gpus() {
        let found = learned(&with_budget(gpu, 3 << 20), network).describe(image.view(), &points).unwrap();
        assert_same(found.as_bytes(), expected.as_bytes(), &name(gpu));
    }
}

#[test]
fn extreme_weights_and_a_flat_patch_overflow_nothing() {
    let image = Image::from_fn(64, 64, |x, y| if y < 32 { 255 } else { 255 * (x / 9 % 2) as u8 });
    let points = [9.0, 32.0].map(|y| Keypoint { x: 30.0, y, size: 1.5, angle: 0.0, response: 0.0 });
    for (architecture, weight, other) in [
        (Architecture::TFeat, 0.0, 0.0),
        (Architecture::TFeat, 1e-38, 3e38),
        (Architecture::HardNet, 3e38, 0.0),
    ] {
        let mut tensors = architecture.random_tensors(0);
        tensors
            .iter_mut()
            .for_each(|tensor| tensor.values.fill(if tensor.shape.len() > 1 { weight } else { other }));
        let network = Network::from_tensors(&tensors).unwrap();
        let all: Vec<_> = devices()
            .iter()
            .map(|device| learned(device, &network).describe(image.view(), &points).unwrap())
            .collect();
        assert!(all.iter().all(|found| found == &all[0]));
    }
}

#[test]
fn wrong_tensors_are_refused_by_name() {
    let message = |architecture: Architecture, change: fn(&mut Vec<Tensor>)| {
        let mut tensors = architecture.random_tensors(0);
        change(&mut tensors);
        Network::from_tensors(&tensors).unwrap_err().to_string()
    };
    let tfeat = |change| message(Architecture::TFeat, change);
    assert_eq!(tfeat(|tensors| drop(tensors.remove(3))), "the tensor `fovea.3.bias` is missing");
    assert_eq!(tfeat(|tensors| tensors[2].values[7] = f32::NAN), "the tensor `fovea.3.weight` holds NaN");
    assert_eq!(
        tfeat(|tensors| tensors.push(scalar("head.gain", 1.0))),
        "the tensor `head.gain` is no part of TFeat or PN-Net"
    );
    assert_eq!(tfeat(|tensors| tensors.push(scalar("mean", 0.4))), "the tensor `std` is missing");
    assert!(
        tfeat(|tensors| tensors[2].shape.swap(0, 1))
            .ends_with("[64, 32, 6, 6]; the tensor `fovea.3.weight` has [32, 64, 6, 6]")
    );
    assert!(
        tfeat(|tensors| tensors[0].values.clear()).starts_with("the tensor `fovea.0.weight` has 0 values")
    );
    assert!(tfeat(|tensors| *tensors = vec![scalar("x", 1.0)]).contains("such as `x`"));
    assert!(
        message(Architecture::HardNet, |tensors| tensors[2].values[0] = -1.0)
            .contains("`fovea.1.running_var` has a negative")
    );
}

#[test]
fn stored_hash_pins_the_descriptors() {
    let image = photo(3, 160, 120);
    let points = keypoints(&image, 5);
    let networks = [Architecture::TFeat, Architecture::TwoStream]
        .map(|which| Network::from_tensors(&which.random_tensors(1)).unwrap());
    for device in devices() {
        let hashes = networks.each_ref().map(|network| {
            let found = learned(&device, network).describe(image.view(), &points).unwrap();
            hash(&[network.kind().to_string().as_bytes(), found.as_bytes()].concat())
        });
        assert_eq!(
            (Learned::REVISION, hashes),
            (1, [0x1261336ca15d7946, 0xed726124e83b3b5b]),
            "{}",
            name(&device)
        );
    }
}
