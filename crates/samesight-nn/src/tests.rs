//! A small network with padding, a stride, pooling and every activation. The published architectures are held to
//! floating point where they are defined, in `samesight-vision`.
#![expect(unsafe_code, reason = "kernel launches")]

use samesight_base::Random;
use samesight_device::{Backend, Cpu, Gpu, Stream};
use samesight_testing::{assert_same, devices, hash, name};

use crate::*;

const ITEMS: usize = 5;
const SIDE: usize = 14;
const OUTPUTS: usize = 64;

/// The model, and the inputs that it was calibrated on.
fn small_network() -> (Model, Vec<i16>) {
    let mut random = Random::new(1);
    let plain = Shape {
        outputs: 32,
        inputs: 32,
        kernel: 3,
        stride: 1,
        padding: 1,
        activation: Activation::Relu,
        pools: false,
    };
    let shapes = [
        Shape { inputs: 1, pools: true, ..plain },
        Shape { stride: 2, activation: Activation::Tanh, ..plain },
        Shape { outputs: OUTPUTS, kernel: 4, padding: 0, activation: Activation::None, ..plain },
    ];
    let mut values = |count: usize| (0..count).map(|_| random.uniform(-0.2, 0.2)).collect();
    let layers = shapes.map(|shape| FloatLayer {
        shape,
        weights: values(shape.outputs * shape.inputs * shape.kernel * shape.kernel),
        biases: values(shape.outputs),
    });
    let input = InputLayout::new(&shapes[0], SIDE);
    let pixels: Vec<_> = (0..ITEMS * SIDE * SIDE).map(|_| random.below(256) as i16).collect();
    let mut samples = vec![0; ITEMS * input.size()];
    for (target, image) in samples.chunks_mut(input.size()).zip(pixels.chunks(SIDE * SIDE)) {
        input.write(target, |y, row| row.copy_from_slice(&image[y * SIDE..][..SIDE]));
    }
    let branch = FloatBranch { layers: &layers, input, samples: samples.clone() };
    (quantise(vec![branch], 1.0 / 64.0), samples)
}

fn on_cpu(cpu: &Cpu, model: &Model, inputs: &[i16]) -> Vec<u8> {
    let packed = CpuModel::new(cpu, model);
    let mut batch = packed.batch(ITEMS + 1);
    for (item, input) in inputs.chunks(inputs.len() / ITEMS).enumerate() {
        batch.input(0, item).copy_from_slice(input);
    }
    batch.run(ITEMS);
    (0..ITEMS).flat_map(|item| batch.output(item)).map(|value| (value + model.output_zero) as u8).collect()
}

fn on_gpu(gpu: &Gpu, model: &Model, inputs: &[i16], on_matrix_units: bool) -> Vec<u8> {
    let stream = &mut Stream::new(gpu).unwrap();
    let mut model = GpuModel::new(stream, model, on_matrix_units).unwrap();
    // The second call makes the buffers grow.
    for count in [1, ITEMS] {
        assert_eq!(model.reserve(stream, count).unwrap(), count);
    }
    let bytes: Vec<_> = inputs.iter().map(|&value| value as u8).collect();
    stream.upload(model.input(0), &bytes).unwrap();
    // SAFETY: the items were just reserved.
    unsafe { model.run(stream, ITEMS) }.unwrap();
    stream.download(model.output(0), 0, ITEMS * OUTPUTS).unwrap()
}

#[test]
fn stored_hash_pins_the_outputs_on_every_device_and_kernel() {
    let (model, inputs) = small_network();
    for device in devices() {
        let outputs = match device.backend() {
            Backend::Cpu(cpu) => on_cpu(cpu, &model, &inputs),
            Backend::Gpu(gpu) => on_gpu(gpu, &model, &inputs, false),
        };
        // Calibration leaves the largest output two headrooms below the end of the range.
        assert_eq!(outputs.iter().map(|byte| byte.abs_diff(128)).max(), Some(81), "{}", name(&device));
        assert_eq!(hash(&outputs), 0x7a9ed001a59ce389, "{}", name(&device));
        if let Some(gpu) = device.gpu().filter(|gpu| gpu.cuda_capability() >= Some(80)) {
            assert_same(&on_gpu(gpu, &model, &inputs, true), &outputs, &name(&device));
        }
    }
}
