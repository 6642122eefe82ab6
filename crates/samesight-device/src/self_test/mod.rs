//! Known answers that a GPU must give before it is used: every intrinsic, shared memory, barriers and atomics.

use crate::error::Fault;
use crate::generated::{SELF_TEST, SelfTestBuffers, SelfTestParameters, self_test::THREADS};
use crate::{Gpu, Result, Stream};

const SHIFT: u32 = 5;
const OPERATIONS: [&str; 26] = [
    "the highest bit",
    "a byte dot product",
    "a long byte dot product",
    "a wide product",
    "a byte shuffle",
    "a square root",
    "a square root near a square",
    "a 16-bit or an offset load",
    "a byte load",
    "a count of bits",
    "a slide",
    "a division",
    "a signed shift",
    "shared memory",
    "an atomic sum",
    "a weighted pair of bytes",
    "a nearest integer",
    "a sum with a product",
    "a double's sum",
    "a double's sum",
    "a double's product",
    "a double's product",
    "a double's reciprocal",
    "a double's reciprocal",
    "a double's floor",
    "a double as a float",
];

fn inputs() -> [[u32; 4]; THREADS] {
    let extremes = [0, 1, 0x7fff_ffff, 0x8000_0000, 0xffff_0000, u32::MAX];
    let scrambled = |n: usize| (n as u32).wrapping_mul(0x9e37_79b9).rotate_left(n as u32);
    std::array::from_fn(|thread| {
        std::array::from_fn(|part| extremes.get(thread).copied().unwrap_or(scrambled(4 * thread + part)))
    })
}

fn dot4(a: u32, b: u32, sum: u32) -> u32 {
    let products = a.to_le_bytes().into_iter().zip(b.to_le_bytes()).map(|(a, b)| u32::from(a) * u32::from(b));
    sum.wrapping_add(products.sum())
}

fn answers(inputs: &[[u32; 4]; THREADS], thread: usize) -> [u32; OPERATIONS.len()] {
    let [x, y, z, w] = inputs[thread];
    let [a, b] = [(x, y), (z, w)].map(|(low, high)| {
        f64::from_bits(u64::from(high & 0x85ff_ffff | 0x3a00_0000) << 32 | u64::from(low))
    });
    let [sum, product, inverse] = [a + b, a * b, 1.0 / a].map(f64::to_bits);
    [
        (x | 1).ilog2(),
        dot4(x, y, z),
        1 + 2 * dot4(x, w, dot4(y, z, 0)),
        ((u64::from(x) * u64::from(y)) >> 32) as u32,
        (x >> 16) | (y & 0xffff_0000),
        (z >> 1).isqrt(),
        (w >> 17).pow(2).saturating_sub(x & 1).isqrt(),
        ((inputs.as_flattened()[thread / 2] >> (thread % 2 * 16)) & 0xffff)
            .wrapping_add(inputs.as_flattened()[thread + 2]),
        inputs.as_flattened()[(97 + thread) / 4].to_le_bytes()[(97 + thread) % 4].into(),
        1 + inputs[thread].iter().map(|word| word.count_ones()).sum::<u32>(),
        ((u64::from(y) << 32 | u64::from(x)) >> (thread % 4 * 8)) as u32,
        x / (y | 1),
        (x as i32 >> SHIFT) as u32,
        inputs[THREADS - 1 - thread][0],
        inputs.iter().fold(0, |sum, input| input[1].wrapping_add(sum)),
        (7 + i32::from(x as i16) * (y >> 24) as i32 + (x as i32 >> 16) * (z >> 8 & 0xff) as i32) as u32,
        ((((x as i32 >> 9) | 1) + 2) >> 2) as u32,
        ((3 + (x >> 21) * (y >> 21)) as f32).to_bits(),
        sum as u32,
        (sum >> 32) as u32,
        product as u32,
        (product >> 32) as u32,
        inverse as u32,
        (inverse >> 32) as u32,
        ((a - f64::from(z as i32 >> 1) / 2.0) / 2.0).floor() as i32 as u32,
        (b as f32).to_bits(),
    ]
}

pub(crate) fn run(gpu: &Gpu) -> Result<()> {
    run_on(gpu, inputs())
}

fn run_on(gpu: &Gpu, inputs: [[u32; 4]; THREADS]) -> Result<()> {
    let input_words = inputs.as_flattened();
    let answer_count = THREADS * OPERATIONS.len();
    let words = gpu.buffer(input_words.len() + answer_count)?;
    let mut stream = Stream::new(gpu)?;
    let read_only = stream.uploaded(input_words)?;
    stream.upload(&words, input_words)?;
    let buffers = SelfTestBuffers { inputs: &read_only, words: &words };
    #[expect(unsafe_code, reason = "a kernel launch")]
    // SAFETY: the buffers hold the inputs and answers of one group.
    unsafe {
        stream.launch(&SELF_TEST, 1, &SelfTestParameters { shift: SHIFT }, buffers)?;
    }
    let given = stream.download(&words, input_words.len(), answer_count)?;
    match first_mistake(&inputs, &given) {
        Some(operation) => Err(gpu.failed(Fault::Other(format!("it gave a wrong answer for {operation}")))),
        None => Ok(()),
    }
}

fn first_mistake(inputs: &[[u32; 4]; THREADS], given: &[u32]) -> Option<&'static str> {
    let expected = (0..THREADS).flat_map(|thread| answers(inputs, thread));
    let wrong = expected.zip(given).position(|(expected, &given)| expected != given)?;
    Some(OPERATIONS[wrong % OPERATIONS.len()])
}

#[cfg(test)]
mod tests;
