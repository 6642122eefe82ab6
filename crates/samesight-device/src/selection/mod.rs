//! Listing devices, and opening the one that a choice means.

mod cards;

use std::num::NonZeroUsize;
use std::sync::Arc;

use crate::error::Fault;
use crate::gpu::Driver;
use crate::{
    Cpu, DeviceChoice, DeviceError, Gpu, InjectedFault, InstructionSet, Result, cuda, self_test, webgpu,
};
use cards::Adapter;

/// How often in a row a device that drops work is opened again.
pub(crate) const MAX_RETRIES: usize = 3;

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
    options: DeviceOptions,
    /// Whether `auto` chose it.
    is_automatic: bool,
}

impl Opened {
    /// Opens the next device in `auto`'s order, unless this one was named or is the CPU.
    pub fn fallback(&self) -> Option<Result<Self>> {
        if !self.is_automatic || self.info.id == DeviceChoice::Cpu {
            return None;
        }
        let next = first_working(&ThisMachine(&self.options), Some(self.info.id));
        Some(next.map(|next| Self { options: self.options.clone(), is_automatic: true, ..next }))
    }

    /// Opens this device again. It keeps its place in `auto`'s order.
    pub fn reopen(&self) -> Result<Self> {
        let injected_fault = self.options.injected_fault.and_then(InjectedFault::after_reopening);
        let options = DeviceOptions { injected_fault, ..self.options.clone() };
        let Self { backend, .. } = open_on(&ThisMachine(&options), self.info.id)?;
        Ok(Self { backend, ..self.clone() })
    }
}

/// The drivers, behind a trait so that tests can stage other machines.
trait Machine {
    fn cuda_devices(&self) -> Result<Vec<cuda::CudaDevice>, Fault>;
    /// Whether `CUDA_VISIBLE_DEVICES` is set.
    fn restricts_cuda_devices(&self) -> bool;
    fn adapters(&self) -> Vec<Adapter>;
    fn open_cuda(&self, index: usize, cuda_device: cuda::CudaDevice) -> Result<Backend, Fault>;
    fn open_adapter(&self, index: usize) -> Result<Backend, Fault>;
    fn open_cpu(&self) -> Result<Cpu, Fault>;
}

struct ThisMachine<'a>(&'a DeviceOptions);

impl ThisMachine<'_> {
    /// Opens a GPU and runs its self-test, again if the driver drops that.
    fn tested(&self, id: DeviceChoice, open: impl Fn() -> Result<Driver, Fault>) -> Result<Backend, Fault> {
        let mut injected_fault = self.0.injected_fault;
        let mut retries = 0;
        loop {
            let gpu = Gpu::new(id, open()?, self.0.memory_budget, injected_fault);
            match self_test::run(&gpu) {
                Ok(()) => return Ok(Backend::Gpu(gpu)),
                Err(_) if gpu.has_dropped_work() && retries < MAX_RETRIES => retries += 1,
                Err(error) => return Err(Fault::Other(format!("in its self-test, {error}"))),
            }
            injected_fault = injected_fault.and_then(InjectedFault::after_reopening);
        }
    }
}

impl Machine for ThisMachine<'_> {
    fn cuda_devices(&self) -> Result<Vec<cuda::CudaDevice>, Fault> {
        cuda::cuda_devices()
    }

    fn restricts_cuda_devices(&self) -> bool {
        std::env::var_os("CUDA_VISIBLE_DEVICES").is_some()
    }

    fn adapters(&self) -> Vec<Adapter> {
        let describe = |adapter: &wgpu::Adapter| {
            let adapter = Adapter::from(adapter.get_info());
            Adapter { software: adapter.software && self.0.injected_fault.is_none(), ..adapter }
        };
        webgpu::adapters().iter().map(describe).collect()
    }

    fn open_cuda(&self, index: usize, cuda_device: cuda::CudaDevice) -> Result<Backend, Fault> {
        let open = || Ok(Driver::Cuda(Arc::new(cuda::Context::new(index, cuda_device.clone())?)));
        self.tested(DeviceChoice::Cuda(index), open)
    }

    fn open_adapter(&self, index: usize) -> Result<Backend, Fault> {
        let open = || Ok(Driver::Wgpu(Arc::new(webgpu::Context::new(&webgpu::adapters()[index])?)));
        self.tested(DeviceChoice::Wgpu(index), open)
    }

    fn open_cpu(&self) -> Result<Cpu, Fault> {
        Cpu::new(self.0.instruction_set, self.0.threads).map_err(Fault::Other)
    }
}

const NO_ADAPTER: &str = "no Vulkan, Metal or DX12 adapter was found";
const HIDDEN: &str = "CUDA_VISIBLE_DEVICES does not list this card";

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
                return Err(Fault::Absent(NO_ADAPTER));
            }
            let Adapter { description, software, .. } = nth(adapters, index, "wgpu")?;
            (machine.open_adapter(index)?, description, software)
        }
        DeviceChoice::Cpu | DeviceChoice::Auto => {
            let cpu = machine.open_cpu()?;
            let description = format!("{}, {} thread(s)", cpu.instruction_set(), cpu.threads());
            (Backend::Cpu(cpu), description, false)
        }
    };
    let info = DeviceInfo { id, description, software };
    Ok(Opened {
        backend,
        info,
        passed_over: Vec::new(),
        options: DeviceOptions::default(),
        is_automatic: false,
    })
}

fn pass_over(device: impl ToString, fault: Fault) -> PassedOver {
    let present = !matches!(fault, Fault::Absent(_));
    PassedOver { device: device.to_string(), reason: fault.to_string(), present }
}

/// Whether `CUDA_VISIBLE_DEVICES` keeps this process off the adapter's card, which may then be another job's.
fn is_hidden(machine: &impl Machine, adapter: &Adapter) -> bool {
    let is_visible = || machine.cuda_devices().is_ok_and(|cards| cards.iter().any(|card| adapter.is(card)));
    adapter.is_nvidia && machine.restricts_cuda_devices() && !is_visible()
}

/// Tries every device, or those `after` one, fastest first. It is lazy, as waking a driver takes a large part of
/// a second.
fn attempts(
    machine: &impl Machine,
    mut after: Option<DeviceChoice>,
) -> impl Iterator<Item = Result<Opened, PassedOver>> {
    let cuda_devices = std::iter::once_with(move || match machine.cuda_devices() {
        Ok(cuda_devices) => (0..cuda_devices.len()).map(|index| Ok(DeviceChoice::Cuda(index))).collect(),
        Err(fault) => vec![Err(pass_over("cuda", fault))],
    });
    let others = std::iter::once_with(move || {
        let adapters = machine.adapters();
        // Software adapters are listed last, and the CPU device is faster than they are.
        let hardware = adapters.iter().filter(|adapter| !adapter.software).count();
        let candidate = |(index, adapter)| {
            let id = DeviceChoice::Wgpu(index);
            if is_hidden(machine, adapter) { Err(pass_over(id, Fault::other(HIDDEN))) } else { Ok(id) }
        };
        let mut order: Vec<_> = adapters.iter().enumerate().map(candidate).collect();
        order.insert(hardware, Ok(DeviceChoice::Cpu));
        if adapters.is_empty() {
            order.insert(0, Err(pass_over("wgpu", Fault::Absent(NO_ADAPTER))));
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
        open_named(machine, id).map_err(|fault| pass_over(id, fault))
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
    let opened = open_on(&ThisMachine(options), choice)?;
    Ok(Opened { options: options.clone(), is_automatic: choice == DeviceChoice::Auto, ..opened })
}

/// The hardware adapter of this process's own card, which a scheduler calls `number`.
pub fn adapter_of_card(number: Option<usize>) -> Option<DeviceChoice> {
    let machine = ThisMachine(&DeviceOptions::default());
    let visible = machine.cuda_devices().unwrap_or_default();
    cards::own_adapter(&machine.adapters(), &visible, number).map(DeviceChoice::Wgpu)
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
