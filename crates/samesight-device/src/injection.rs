//! Faults on demand, to test what callers do about real ones.

use std::str::FromStr;

/// What goes wrong with every GPU once it has launched this many kernels, its self-test included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InjectedFault {
    /// wgpu's device is destroyed, as a driver's reset would do. CUDA refuses further launches.
    Lost(usize),
    /// wgpu's device is lost during its next wait. CUDA refuses further launches.
    LostInWait(usize),
    /// Every allocation is refused.
    OutOfMemory(usize),
    /// wgpu's next submission is dropped, though its wait succeeds. The device works once it is opened again. CUDA,
    /// which reports such work, is not affected.
    Dropped(usize),
    /// The same, each time that the device is opened.
    AlwaysDropped(usize),
}

impl InjectedFault {
    /// What is left of it when the device is opened again.
    pub(crate) fn after_reopening(self) -> Option<Self> {
        (!matches!(self, Self::Dropped(_))).then_some(self)
    }
}

impl FromStr for InjectedFault {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.split_once(':').map(|(kind, launches)| (kind, launches.parse())) {
            Some(("lost", Ok(launches))) => Ok(Self::Lost(launches)),
            Some(("lost-in-wait", Ok(launches))) => Ok(Self::LostInWait(launches)),
            Some(("memory", Ok(launches))) => Ok(Self::OutOfMemory(launches)),
            Some(("drop", Ok(launches))) => Ok(Self::Dropped(launches)),
            Some(("drop-always", Ok(launches))) => Ok(Self::AlwaysDropped(launches)),
            _ => Err(
                "give lost:N, lost-in-wait:N, memory:N, drop:N or drop-always:N, for a fault after N launches",
            ),
        }
    }
}

/// Which command buffers of a submission an injected fault drops.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct DroppedParts {
    pub uploads: bool,
    pub pass: bool,
    pub copies: bool,
}

impl DroppedParts {
    pub const ALL: Self = Self { uploads: true, pass: true, copies: true };
}
