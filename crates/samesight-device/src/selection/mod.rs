//! Listing devices, and opening the one that a choice means.

use std::num::NonZeroUsize;
use std::sync::Arc;

use crate::error::Fault;
use crate::gpu::Driver;
use crate::{
    Cpu, DeviceChoice, DeviceError, Gpu, InjectedFault, InstructionSet, Result, cuda, self_test, webgpu,
};

samesight_base::options! {
    /// How to open a device. No option changes a result.
    #[derive(Clone, Debug)]
    #[non_exhaustive]
    pub struct DeviceOptions {
        /// The maximum number of bytes to hold on a GPU. Larger images are then worked in tiles.
        memory_budget: Option<usize> = None, in 1.., with limit();
        /// Threads for the CPU device.
        threads: Option<NonZeroUsize> = None, in 1.., with unset("the current rayon pool");
    }
    rust_only {
        /// Vector instructions for the CPU device. By default it uses the fastest.
        instruction_set: Option<InstructionSet> = None;
        /// For tests. With one, `auto` takes a software adapter too, so that any machine has a GPU to lose.
        #[doc(hidden)]
        injected_fault: Option<InjectedFault> = None;
    }
}

/// A device that works.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DeviceInfo {
    /// The choice that opens it.
    pub id: DeviceChoice,
    /// Its make and driver, for people.
    pub description: String,
    /// Whether it is a GPU emulated on the processor, which is slower than the CPU device.
    pub software: bool,
}

/// A device, or a family of devices, that cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PassedOver {
    /// Such as `cuda` or `wgpu:1`.
    pub device: String,
    /// What stands in the way.
    pub reason: String,
    /// Whether hardware was found there, so that the reason deserves a warning.
    pub present: bool,
}

/// All devices of this machine.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Survey {
    /// Those that opened and passed their self-test, in the order that `auto` prefers.
    pub usable: Vec<DeviceInfo>,
    /// The others.
    pub passed_over: Vec<PassedOver>,
}

/// What does a device's work.
#[derive(Clone, Debug)]
pub enum Backend {
    /// The processor.
    Cpu(Cpu),
    /// CUDA or wgpu.
    Gpu(Gpu),
}

/// An open device.
#[derive(Clone, Debug)]
pub struct Opened {
    /// What does the work.
    pub backend: Backend,
    /// Which device it is.
    pub info: DeviceInfo,
    /// What `auto` tried first.
    pub passed_over: Vec<PassedOver>,
    /// What `auto` was given, if it chose the device.
    automatic: Option<DeviceOptions>,
}

impl Opened {
    /// Opens the next device in `auto`'s order, unless this one was named or is the CPU.
    pub fn fallback(&self) -> Option<Result<Self>> {
        let options = self.automatic.as_ref().filter(|_| self.info.id != DeviceChoice::Cpu)?;
        let next = first_working(&ThisMachine(options), Some(self.info.id));
        Some(next.map(|next| Self { automatic: Some(options.clone()), ..next }))
    }
}

struct Adapter {
    description: String,
    software: bool,
}

/// The drivers, behind a trait so that tests can stage other machines.
trait Machine {
    fn cuda_devices(&self) -> Result<Vec<cuda::CudaDevice>, Fault>;

    fn adapters(&self) -> Vec<Adapter>;
    fn open_cuda(&self, index: usize, cuda_device: cuda::CudaDevice) -> Result<Backend, Fault>;
    fn open_adapter(&self, index: usize) -> Result<Backend, Fault>;
    fn open_cpu(&self) -> Result<Cpu, Fault>;
}

struct ThisMachine<'a>(&'a DeviceOptions);

impl ThisMachine<'_> {
    fn tested(&self, id: DeviceChoice, driver: Driver) -> Result<Backend, Fault> {
        let gpu = Gpu::new(id, driver, self.0.memory_budget, self.0.injected_fault);
        self_test::run(&gpu).map_err(|error| Fault::Other(format!("in its self-test, {error}")))?;
        Ok(Backend::Gpu(gpu))
    }
}

impl Machine for ThisMachine<'_> {
    fn cuda_devices(&self) -> Result<Vec<cuda::CudaDevice>, Fault> {
        cuda::cuda_devices()
    }

    fn adapters(&self) -> Vec<Adapter> {
        let describe = |info: wgpu::AdapterInfo| {
            let software = info.device_type == wgpu::DeviceType::Cpu && self.0.injected_fault.is_none();
            Adapter { description: format!("{}, {:?}", info.name, info.backend), software }
        };
        webgpu::adapters().iter().map(|adapter| describe(adapter.get_info())).collect()
    }

    fn open_cuda(&self, index: usize, cuda_device: cuda::CudaDevice) -> Result<Backend, Fault> {
        self.tested(
            DeviceChoice::Cuda(index),
            Driver::Cuda(Arc::new(cuda::Context::new(index, cuda_device)?)),
        )
    }

    fn open_adapter(&self, index: usize) -> Result<Backend, Fault> {
        let context = webgpu::Context::new(&webgpu::adapters()[index])?;
        self.tested(DeviceChoice::Wgpu(index), Driver::Wgpu(Arc::new(context)))
    }

    fn open_cpu(&self) -> Result<Cpu, Fault> {
        Cpu::new(self.0.instruction_set, self.0.threads).map_err(Fault::Other)
    }
}

const NO_ADAPTER: &str = "no Vulkan, Metal or DX12 adapter was found";

fn nth<T>(found: Vec<T>, index: usize, family: &str) -> Result<T, Fault> {
    let count = found.len();
    let missing = || Fault::Other(format!("this machine has {count} {family} device(s), numbered from 0"));
    found.into_iter().nth(index).ok_or_else(missing)
}

fn open_named(machine: &impl Machine, id: DeviceChoice) -> Result<Opened, Fault> {
    let (backend, description, software) = match id {
        DeviceChoice::Cuda(index) => {
            let cuda_device = nth(machine.cuda_devices()?, index, "CUDA")?;
            if let Some(obstacle) = cuda_device.obstacle() {
                return Err(Fault::Other(obstacle));
            }
            let description = cuda_device.description();
            (machine.open_cuda(index, cuda_device)?, description, false)
        }
        DeviceChoice::Wgpu(index) => {
            let adapters = machine.adapters();
            if adapters.is_empty() {
                return Err(Fault::other(NO_ADAPTER));
            }
            let Adapter { description, software } = nth(adapters, index, "wgpu")?;
            (machine.open_adapter(index)?, description, software)
        }
        DeviceChoice::Cpu | DeviceChoice::Auto => {
            let cpu = machine.open_cpu()?;
            let description = format!("{}, {} thread(s)", cpu.instruction_set(), cpu.threads());
            (Backend::Cpu(cpu), description, false)
        }
    };
    let info = DeviceInfo { id, description, software };
    Ok(Opened { backend, info, passed_over: Vec::new(), automatic: None })
}

/// Tries every device, or those `after` one, fastest first. It is lazy, as waking a driver takes a large part of
/// a second.
fn attempts(
    machine: &impl Machine,
    mut after: Option<DeviceChoice>,
) -> impl Iterator<Item = Result<Opened, PassedOver>> {
    let absent = |family: &str, reason| Err(PassedOver { device: family.into(), reason, present: false });
    let cuda_devices = std::iter::once_with(move || match machine.cuda_devices() {
        Ok(cuda_devices) => (0..cuda_devices.len()).map(|index| Ok(DeviceChoice::Cuda(index))).collect(),
        Err(fault) => vec![absent("cuda", fault.to_string())],
    });
    let others = std::iter::once_with(move || {
        let adapters = machine.adapters();
        // Software adapters are listed last, and the CPU device is faster than they are.
        let hardware = adapters.iter().filter(|adapter| !adapter.software).count();
        let mut order: Vec<_> = (0..adapters.len()).map(|index| Ok(DeviceChoice::Wgpu(index))).collect();
        order.insert(hardware, Ok(DeviceChoice::Cpu));
        if adapters.is_empty() {
            order.insert(0, absent("wgpu", NO_ADAPTER.into()));
        }
        order
    });
    let is_due = move |id: &Result<DeviceChoice, PassedOver>| {
        let is_due = after.is_none();
        after.take_if(|after| id.as_ref() == Ok(after));
        is_due
    };
    cuda_devices.chain(others).flatten().filter(is_due).map(|id| {
        let id = id?;
        let passed =
            |fault: Fault| PassedOver { device: id.to_string(), reason: fault.to_string(), present: true };
        open_named(machine, id).map_err(passed)
    })
}

fn open_on(machine: &impl Machine, choice: DeviceChoice) -> Result<Opened> {
    if choice == DeviceChoice::Auto {
        return first_working(machine, None);
    }
    open_named(machine, choice).map_err(|fault| unavailable(choice, fault.to_string()))
}

fn unavailable(choice: DeviceChoice, reason: String) -> DeviceError {
    DeviceError::Unavailable { device: choice.to_string(), reason }
}

fn first_working(machine: &impl Machine, after: Option<DeviceChoice>) -> Result<Opened> {
    let mut passed_over = Vec::new();
    for attempt in attempts(machine, after) {
        match attempt {
            Ok(opened) if opened.info.software => break,
            Ok(opened) => return Ok(Opened { passed_over, ..opened }),
            Err(passed) => passed_over.push(passed),
        }
    }
    let reasons: Vec<_> =
        passed_over.iter().map(|passed| format!("{}: {}", passed.device, passed.reason)).collect();
    Err(unavailable(DeviceChoice::Auto, reasons.join("; ")))
}

/// Opens a device and runs its self-test. A named device is never swapped for another.
pub fn open(choice: DeviceChoice, options: &DeviceOptions) -> Result<Opened> {
    let automatic = (choice == DeviceChoice::Auto).then(|| options.clone());
    Ok(Opened { automatic, ..open_on(&ThisMachine(options), choice)? })
}

/// Opens and tests every device in turn.
pub fn survey() -> Survey {
    let mut survey = Survey::default();
    for attempt in attempts(&ThisMachine(&DeviceOptions::default()), None) {
        match attempt {
            Ok(opened) => survey.usable.push(opened.info),
            Err(passed) => survey.passed_over.push(passed),
        }
    }
    survey
}

#[cfg(test)]
mod tests;
