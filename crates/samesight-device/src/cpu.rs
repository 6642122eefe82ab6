use std::fmt;
use std::num::NonZeroUsize;
use std::sync::Arc;

use fearless_simd::Level;
#[cfg(target_arch = "x86_64")]
use fearless_simd::Simd;

/// A family of vector instructions. All give the same results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InstructionSet {
    /// What every processor of the target has: SSE2 on x86-64, NEON on aarch64.
    Baseline,
    /// x86-64-v2.
    Sse42,
    /// x86-64-v3.
    Avx2,
    /// x86-64-v3 with 256-bit byte dot products.
    AvxVnni,
    /// AVX-512 with byte dot products, as on Ice Lake and Zen 4.
    Avx512,
    /// NEON with byte dot products.
    NeonDot,
}

impl InstructionSet {
    /// The sets that this processor has, slowest first.
    pub fn available() -> Vec<Self> {
        let all = [Self::Baseline, Self::Sse42, Self::Avx2, Self::AvxVnni, Self::Avx512, Self::NeonDot];
        all.into_iter().filter(|set| set.level().is_some()).collect()
    }

    pub(crate) fn fastest() -> Self {
        Self::available().pop().unwrap_or(Self::Baseline)
    }

    fn level(self) -> Option<Level> {
        match self {
            Self::Baseline => Some(Level::baseline()),
            #[cfg(target_arch = "x86_64")]
            Self::Sse42 => Level::new().as_sse4_2().map(Simd::level),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => Level::new().as_avx2().map(Simd::level),
            #[cfg(target_arch = "x86_64")]
            Self::AvxVnni if is_x86_feature_detected!("avxvnni") => Self::Avx2.level(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => Level::new().as_avx512().map(Simd::level),
            #[cfg(target_arch = "aarch64")]
            Self::NeonDot if std::arch::is_aarch64_feature_detected!("dotprod") => Some(Level::new()),
            _ => None,
        }
    }
}

impl fmt::Display for InstructionSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Baseline if cfg!(target_arch = "x86_64") => "SSE2",
            Self::Baseline if cfg!(target_arch = "aarch64") => "NEON",
            Self::Baseline => "scalar",
            Self::Sse42 => "SSE4.2",
            Self::Avx2 => "AVX2",
            Self::AvxVnni => "AVX-VNNI",
            Self::Avx512 => "AVX-512",
            Self::NeonDot => "NEON with dot products",
        })
    }
}

/// The processor: an instruction set that it is known to have, and a pool of threads.
#[derive(Clone, Debug)]
pub struct Cpu {
    instruction_set: InstructionSet,
    level: Level,
    pool: Option<Arc<rayon::ThreadPool>>,
}

impl Cpu {
    pub(crate) fn new(set: Option<InstructionSet>, threads: Option<NonZeroUsize>) -> Result<Self, String> {
        let instruction_set = set.unwrap_or_else(InstructionSet::fastest);
        let level = instruction_set.level().ok_or_else(|| format!("it lacks {instruction_set}"))?;
        let build = |count: NonZeroUsize| rayon::ThreadPoolBuilder::new().num_threads(count.get()).build();
        let pool = threads.map(build).transpose().map_err(|error| error.to_string())?.map(Arc::new);
        Ok(Self { instruction_set, level, pool })
    }

    /// The instructions in use.
    pub fn instruction_set(&self) -> InstructionSet {
        self.instruction_set
    }

    /// The token for `fearless_simd::dispatch!`.
    pub fn level(&self) -> Level {
        self.level
    }

    /// The number of threads in the pool.
    pub fn threads(&self) -> usize {
        self.pool.as_ref().map_or_else(rayon::current_num_threads, |pool| pool.current_num_threads())
    }

    /// Runs `work` so that its parallel iterators use this device's threads.
    pub fn install<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        match &self.pool {
            Some(pool) => pool.install(work),
            None => work(),
        }
    }
}
