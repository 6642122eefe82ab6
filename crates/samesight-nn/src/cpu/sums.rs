//! A layer's sums on the processor, by byte dot products where it has them, and else by pairs of 16-bit values.
#![cfg_attr(
    any(target_arch = "x86_64", target_arch = "aarch64"),
    expect(unsafe_code, reason = "SIMD intrinsics")
)]

use std::array::from_fn;

use bytemuck::Pod;
use fearless_simd::{Level, dispatch, i16x32, i32x16, prelude::*};
use samesight_device::InstructionSet;

use crate::layer::Layer;
use crate::shape::CHUNK;

const LANES: usize = 16;

/// A layer's weights, for one instruction set.
pub(crate) struct PackedWeights {
    instructions: InstructionSet,
    /// By sixteen channels, chunk and word of the chunk.
    words: Vec<[i32; LANES]>,
    initial_sums: Vec<[i32; LANES]>,
}

#[derive(Default)]
pub(crate) struct Sums {
    /// By item, output and channel.
    pub values: Vec<i32>,
    bytes: Vec<u8>,
}

struct Job<'a, T> {
    layer: &'a Layer,
    packed: &'a PackedWeights,
    inputs: &'a [T],
    sums: &'a mut Vec<i32>,
}

impl PackedWeights {
    /// The processor has these `instructions`.
    pub fn new(layer: &Layer, instructions: InstructionSet) -> Self {
        let weights: Vec<_> = layer.weights.chunks(layer.offsets.len() * CHUNK).collect();
        let per_word = if Self::takes_bytes(instructions) { 4 } else { 2 };
        let word = |values: &[i8]| {
            values.iter().rfold(0, |word, &value| {
                word << (32 / per_word) | i32::from(value) & ((1 << (32 / per_word)) - 1)
            })
        };
        let block = |rows: &[&[i8]]| -> Vec<_> {
            (0..rows[0].len())
                .step_by(per_word)
                .map(|at| from_fn(|lane| word(&rows[lane][at..][..per_word])))
                .collect()
        };
        // NEON takes both sides as signed, so 128 is taken off the inputs.
        let restored = if instructions == InstructionSet::NeonDot { 128 } else { 0 };
        let start = |rows: &[&[i8]]| {
            from_fn(|lane| rows[lane].iter().map(|&weight| restored * i32::from(weight)).sum())
        };
        Self {
            instructions,
            words: weights.chunks(LANES).flat_map(block).collect(),
            initial_sums: weights.chunks(LANES).map(start).collect(),
        }
    }

    fn takes_bytes(instructions: InstructionSet) -> bool {
        matches!(instructions, InstructionSet::Avx512 | InstructionSet::AvxVnni | InstructionSet::NeonDot)
    }

    /// The pooled sums of every item in `inputs`. The `level` is that of the instructions, or a better one for pairs.
    pub fn run(&self, level: Level, layer: &Layer, inputs: &[i16], Sums { values, bytes }: &mut Sums) {
        if Self::takes_bytes(self.instructions) {
            let flip = if self.instructions == InstructionSet::NeonDot { 0x80 } else { 0 };
            bytes.clear();
            bytes.extend(inputs.iter().map(|&value| value as u8 ^ flip));
        }
        #[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
        let job = Job { layer, packed: self, inputs: bytes, sums: values };
        #[cfg(target_arch = "x86_64")]
        match (self.instructions, level.as_avx2(), level.as_avx512()) {
            // SAFETY: the processor has AVX-VNNI.
            (InstructionSet::AvxVnni, Some(avx2), _) => return unsafe { x86::vnni_256(avx2, job) },
            (InstructionSet::Avx512, _, Some(avx512)) => return x86::vnni_512(avx512, job),
            _ => {}
        }
        #[cfg(target_arch = "aarch64")]
        if let (InstructionSet::NeonDot, Some(neon)) = (self.instructions, level.as_neon()) {
            // SAFETY: the processor has the dot product instructions.
            return unsafe { neon_dot(neon, job) };
        }
        dispatch!(level, simd => pairs(simd, Job { layer, packed: self, inputs, sums: values }));
    }
}

#[inline(always)]
fn pairs<S: Simd>(simd: S, job: Job<i16>) {
    pooled_sums::<S, _, 4>(
        simd,
        job,
        #[inline(always)]
        |sums, input, weights| {
            sums + weights.bitcast::<i16x32<S>>().pairwise_dot_product(input.bitcast::<i16x32<S>>())
        },
    );
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    use fearless_simd::x86::Avx2;
    use fearless_simd::{i32x8, kernel, prelude::*};

    use crate::cpu::sums::{Job, pooled_sums};

    #[target_feature(enable = "avxvnni,avx2,bmi1,bmi2,cmpxchg16b,f16c,fma,fxsr,lzcnt,movbe,popcnt,xsave")]
    pub(super) fn vnni_256(avx2: Avx2, job: Job<u8>) {
        let half = |sums: i32x8<Avx2>, input: i32x8<Avx2>, weights: i32x8<Avx2>| -> i32x8<Avx2> {
            _mm256_dpbusd_avx_epi32(sums.into(), input.into(), weights.into()).simd_into(avx2)
        };
        pooled_sums::<_, _, 2>(avx2, job, |sums, input, weights| {
            let (low_sums, high_sums) = sums.split();
            let (input, _) = input.split();
            let (low_weights, high_weights) = weights.split();
            half(low_sums, input, low_weights).combine(half(high_sums, input, high_weights))
        });
    }

    kernel!(
        pub(super) fn vnni_512(avx512: Avx512, job: Job<'_, u8>) {
            pooled_sums::<_, _, 2>(avx512, job, |sums, input, weights| {
                _mm512_dpbusd_epi32(sums.into(), input.into(), weights.into()).simd_into(avx512)
            });
        }
    );
}

#[cfg(target_arch = "aarch64")]
#[target_feature(enable = "neon,dotprod")]
fn neon_dot(neon: fearless_simd::aarch64::Neon, job: Job<u8>) {
    use std::arch::aarch64::int32x4_t;
    pooled_sums::<_, _, 2>(neon, job, |sums, input, weights| {
        let [mut sums, input, weights] = [sums, input, weights].map(|vector| {
            // SAFETY: both are sixteen plain integers.
            unsafe { std::mem::transmute::<[i32; LANES], [int32x4_t; 4]>(vector.to_array()) }
        });
        for (sum, weights) in sums.iter_mut().zip(weights) {
            // SAFETY: the instruction touches these registers alone. Its intrinsic is not yet stable.
            unsafe {
                std::arch::asm!(
                    "sdot {0:v}.4s, {1:v}.16b, {2:v}.16b",
                    inout(vreg) *sum, in(vreg) input[0], in(vreg) weights,
                    options(pure, nomem, nostack, preserves_flags),
                );
            }
        }
        // SAFETY: as above.
        i32x16::load_array(neon, unsafe { std::mem::transmute::<[int32x4_t; 4], [i32; LANES]>(sums) })
    });
}

/// Takes sixteen channels of four windows at a time. A chunk has `WORDS`, and `multiply` adds the products of two.
#[inline(always)]
fn pooled_sums<S: Simd, T: Pod, const WORDS: usize>(
    simd: S,
    Job { layer, packed, inputs, sums }: Job<T>,
    multiply: impl Fn(i32x16<S>, i32x16<S>, i32x16<S>) -> i32x16<S>,
) {
    let area = layer.side * layer.side;
    let channels = layer.shape.outputs;
    let total = inputs.len() / layer.input_size * area;
    let per_tile = if layer.shape.pools { 1 } else { 4 };
    let windows = |output: usize| {
        layer.window_starts(output % area).map(|window| output / area * layer.input_size + window)
    };
    let tile = |first: usize| {
        if layer.shape.pools {
            windows(first)
        } else {
            [0, 1, 2, 3].map(|next| windows((first + next).min(total - 1))[0])
        }
    };
    let tiles: Vec<_> = (0..total).step_by(per_tile).map(tile).collect();
    sums.resize(total * channels, 0);
    let blocks =
        packed.words.as_chunks::<WORDS>().0.chunks_exact(layer.offsets.len()).zip(&packed.initial_sums);
    for (first, (weights, start)) in (0..).step_by(LANES).zip(blocks) {
        for (windows, sums) in tiles.iter().zip(sums.chunks_mut(per_tile * channels)) {
            let mut four = [i32x16::load_array_ref(simd, start); 4];
            let inputs = windows.map(|window| &inputs[window..]);
            for (&offset, weights) in layer.offsets.iter().zip(weights) {
                let chunk = |input: &[T]| {
                    bytemuck::pod_read_unaligned::<[i32; WORDS]>(bytemuck::cast_slice(
                        &input[offset..][..CHUNK],
                    ))
                };
                let chunks = [chunk(inputs[0]), chunk(inputs[1]), chunk(inputs[2]), chunk(inputs[3])];
                for (word, weights) in weights.iter().enumerate() {
                    let weights = i32x16::load_array_ref(simd, weights);
                    for (sum, chunk) in four.iter_mut().zip(&chunks) {
                        *sum = multiply(*sum, i32x16::splat(simd, chunk[word]), weights);
                    }
                }
            }
            if layer.shape.pools {
                four[0] = four[0].max(four[1]).max(four[2].max(four[3]));
            }
            for (sum, target) in four.into_iter().zip(sums.chunks_exact_mut(channels)) {
                sum.store_slice(&mut target[first..][..LANES]);
            }
        }
    }
}
