//! The least time that least squares in doubles can take. They are never fused, so a product added to a sum is two
//! operations.

use std::time::Duration;

use samesight::device::InstructionSet;
use samesight_device::{Backend, Cpu, Gpu};

use crate::Result;
use crate::bench::harness::Bench;
use crate::bench::peak_rates::PeakRates;

/// A pixel and two indices.
const OBSERVATION_BYTES: usize = 24;
/// In one step, with tracks of five: 100 to project and differentiate, 100 for its own blocks, and 100 for each of the
/// three blocks that it adds to the Schur complement.
const OBSERVATION_PRODUCTS: usize = 500;
/// Two indices, and the two pixels that they name.
const MATCH_BYTES: usize = 40;
/// To hold it against its pair's poses.
const MATCH_PRODUCTS: usize = 20;
/// Triangulation and the last adjustment take at least the work of so many steps.
const MAPPING_STEPS: usize = 3;
/// In cycles a second. A GPU's rate of doubles is not measured, and data-centre cards stay under this clock.
const GPU_CLOCK: f64 = 2e9;

/// What one processor does in a second.
#[derive(Clone, Copy, Debug)]
struct Rates {
    bytes: f64,
    double_products: f64,
}

/// The rates of the host, and of a CUDA device if there is one. The faster sets the floor.
#[derive(Debug)]
pub(super) struct Floors(Vec<Rates>);

impl Rates {
    /// A vector holds an eighth as many doubles as bytes. Without dot products, bytes take 16 bits each.
    fn of_host(cpu: &Cpu, peak: PeakRates) -> Self {
        use InstructionSet::{Avx512, AvxVnni, NeonDot};

        let has_dot_products = matches!(cpu.instruction_set(), AvxVnni | Avx512 | NeonDot);
        let bytes_per_double = if has_dot_products { 8.0 } else { 4.0 };
        Self { bytes: peak.memory_bytes, double_products: peak.byte_products / bytes_per_double }
    }

    fn of_cuda(gpu: &Gpu, peak: PeakRates) -> Option<Self> {
        // The operations on doubles that a multiprocessor starts in a cycle.
        let lanes = match gpu.cuda_capability()? {
            90 | 100 => 64,
            60 | 70 | 80 => 32,
            ..70 => 4,
            _ => 2,
        };
        let operations = f64::from(gpu.multiprocessors() * lanes) * GPU_CLOCK;
        Some(Self { bytes: peak.memory_bytes, double_products: operations / 2.0 })
    }
}

impl Floors {
    pub fn new(bench: &Bench) -> Result<Self> {
        let mut rates = Vec::new();
        match bench.device.backend() {
            Backend::Cpu(cpu) => rates.push(Rates::of_host(cpu, bench.peak_rates)),
            Backend::Gpu(gpu) => {
                rates.extend(Rates::of_cuda(gpu, bench.peak_rates));
                if let Backend::Cpu(cpu) = bench.reference.backend() {
                    rates.push(Rates::of_host(cpu, PeakRates::measure(&bench.reference)?));
                }
            }
        }
        Ok(Self(rates))
    }

    pub fn adjustment(&self, observations: usize, steps: usize) -> Duration {
        self.floor(steps * observations * OBSERVATION_BYTES, steps * observations * OBSERVATION_PRODUCTS)
    }

    pub fn mapping(&self, matches: usize, observations: usize) -> Duration {
        let checking = self.floor(matches * MATCH_BYTES, matches * MATCH_PRODUCTS);
        checking + self.adjustment(observations, MAPPING_STEPS)
    }

    fn floor(&self, bytes: usize, products: usize) -> Duration {
        let seconds = |rates: &Rates| bytes as f64 / rates.bytes + products as f64 / rates.double_products;
        self.0.iter().map(seconds).map(Duration::from_secs_f64).min().unwrap_or_default()
    }
}
