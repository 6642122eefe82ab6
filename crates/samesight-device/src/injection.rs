//! Faults on demand, to test what callers do about real ones.

use std::str::FromStr;

/// What goes wrong with every GPU once it has launched this many kernels, its self-test included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InjectedFault {
    /// wgpu's device is destroyed, as a driver's reset would do. CUDA refuses further launches.
    Lost(usize),
    /// Every allocation is refused.
    OutOfMemory(usize),
}

impl FromStr for InjectedFault {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.split_once(':').map(|(kind, launches)| (kind, launches.parse())) {
            Some(("lost", Ok(launches))) => Ok(Self::Lost(launches)),
            Some(("memory", Ok(launches))) => Ok(Self::OutOfMemory(launches)),
            _ => Err("give lost:N or memory:N, with N the launches before the fault"),
        }
    }
}
