//! What the tests of several crates share: the devices to run on, and hashes of results.

use std::io::Write;
use std::num::NonZeroUsize;
use std::sync::LazyLock;

use samesight_device::{Device, DeviceChoice};
use samesight_device::{DeviceOptions, InstructionSet};

/// The CPU with each of its instruction sets on three threads, then with its best on one.
pub fn cpus() -> Vec<Device> {
    let sets = InstructionSet::available().into_iter().map(|set| (Some(set), 3));
    let open = |(instruction_set, threads)| {
        let mut options = DeviceOptions::default();
        options.instruction_set = instruction_set;
        options.threads = NonZeroUsize::new(threads);
        Device::open_with(DeviceChoice::Cpu, &options).unwrap()
    };
    sets.chain([(None, 1)]).map(open).collect()
}

/// Every GPU that works, software adapters included. The others are named.
pub fn gpus() -> &'static [Device] {
    static GPUS: LazyLock<Vec<Device>> = LazyLock::new(|| {
        let survey = Device::survey();
        for passed in &survey.passed_over {
            // The test harness would swallow `eprintln!`.
            let line = format!("skipping {}: {}\n", passed.device, passed.reason);
            std::io::stderr().write_all(line.as_bytes()).unwrap();
        }
        let ids: Vec<_> =
            survey.usable.iter().map(|info| info.id).filter(|&id| id != DeviceChoice::Cpu).collect();
        let has_wgpu = ids.iter().any(|id| matches!(id, DeviceChoice::Wgpu(_)));
        assert!(has_wgpu || std::env::var_os("CI").is_none(), "CI needs a wgpu device");
        ids.into_iter().map(|id| Device::open(id).unwrap()).collect()
    });
    &GPUS
}

/// The CPU in all its forms, then the GPUs.
pub fn devices() -> Vec<Device> {
    cpus().into_iter().chain(gpus().iter().cloned()).collect()
}

/// `gpu` again, with at most `bytes` of memory.
pub fn with_budget(gpu: &Device, bytes: usize) -> Device {
    let mut options = DeviceOptions::default();
    options.memory_budget = Some(bytes);
    Device::open_with(gpu.info().id, &options).unwrap()
}

/// How a failing test names `device`.
pub fn name(device: &Device) -> String {
    format!("{} ({})", device.info().id, device.info().description)
}

/// Asserts equality, naming only the first difference.
#[track_caller]
pub fn assert_same<T: PartialEq + std::fmt::Debug>(found: &[T], expected: &[T], context: &str) {
    let index =
        found.iter().zip(expected).position(|(a, b)| a != b).unwrap_or(found.len().min(expected.len()));
    let lengths = (found.len(), expected.len());
    assert_eq!(found.get(index), expected.get(index), "{context}: item {index} of {lengths:?}");
}

/// Well-mixed bits from a counter.
pub fn scramble(value: usize) -> u32 {
    let mixed = (value as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 32) as u32
}

/// FNV-1a.
pub fn hash(bytes: &[u8]) -> u64 {
    bytes
        .iter()
        .fold(0xcbf2_9ce4_8422_2325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}
