//! The flags that choose and open devices.

use clap::{ArgAction, Args, FromArgMatches};
use samesight::device::{DeviceOptions, InjectedFault};
use samesight::geometry::Offload;
use samesight::{Device, DeviceChoice};

use crate::console::note;

#[derive(Args, Clone)]
#[command(next_help_heading = "Device")]
pub struct DeviceArguments {
    /// auto, cpu, cuda[:N] or wgpu[:N]; all give the same result. Jobs on photos take several, as in cuda:0,cuda:1
    #[arg(long, env = "SAMESIGHT_DEVICE", default_value = "auto", value_delimiter = ',', action = ArgAction::Set)]
    device: Vec<DeviceChoice>,
    /// The maximum GPU memory to use, such as 512MiB; larger images are worked in tiles
    #[arg(long, value_name = "SIZE", value_parser = memory_size)]
    pub device_memory: Option<usize>,
    /// For tests: lost:N, lost-in-wait:N, memory:N, drop:N or drop-always:N makes every GPU fail after N launches
    #[arg(long, hide = true)]
    inject_fault: Option<InjectedFault>,
    #[arg(skip)]
    pub is_quiet: bool,
}

fn memory_size(text: &str) -> Result<usize, String> {
    const MIN_BYTES: usize = 16 << 20;
    match parse_size::parse_size(text).map(|bytes| usize::try_from(bytes).unwrap_or(usize::MAX)) {
        Ok(bytes) if bytes >= MIN_BYTES => Ok(bytes),
        _ => Err("give a size of at least 16MiB with its unit, such as 512MiB or 2GB".into()),
    }
}

impl DeviceArguments {
    /// Takes ours out of another program's command line.
    pub fn take_from(words: &mut Vec<String>) -> anyhow::Result<Self> {
        let mut ours = vec![String::from("samesight")];
        while let Some(at) = words.iter().position(|word| word.starts_with("--device")) {
            let end = if words[at].contains('=') { at + 1 } else { words.len().min(at + 2) };
            ours.extend(words.drain(at..end));
        }
        let given = Self::augment_args(clap::Command::new("samesight")).try_get_matches_from(ours)?;
        Ok(Self::from_arg_matches(&given)?)
    }

    /// With the devices that another program's flags name, unless ours name some.
    pub fn or(self, device: Vec<DeviceChoice>) -> Self {
        if self.device == [DeviceChoice::Auto] { Self { device, ..self } } else { self }
    }

    /// For a command that works on one device.
    pub fn open(&self) -> samesight::Result<Device> {
        if self.device.len() > 1 {
            note("this command works on one device, so it takes the first");
        }
        self.open_one(self.device.first().copied().unwrap_or(DeviceChoice::Auto))
    }

    /// A device that is named gets all the mapper's work that it can do.
    pub fn offload(&self) -> Offload {
        if self.device == [DeviceChoice::Auto] { Offload::WhereFaster } else { Offload::Always }
    }

    /// The mapper can use only CUDA, so `auto` tries no other device.
    pub fn open_for_mapper(&self) -> samesight::Result<Vec<Device>> {
        match self.offload() {
            Offload::Always => self.open_all(),
            Offload::WhereFaster => Ok(vec![self.open_one(DeviceChoice::Cuda(0))?]),
        }
    }

    /// Drivers take long to start, so they do it side by side.
    pub fn open_all(&self) -> samesight::Result<Vec<Device>> {
        std::thread::scope(|scope| {
            let opening: Vec<_> =
                self.device.iter().map(|&choice| scope.spawn(move || self.open_one(choice))).collect();
            opening
                .into_iter()
                .map(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                .collect()
        })
    }

    /// Opens the device, and says which it is.
    fn open_one(&self, choice: DeviceChoice) -> samesight::Result<Device> {
        let mut options = DeviceOptions::default();
        options.memory_budget = self.device_memory;
        options.injected_fault = self.inject_fault;
        let device = Device::open_with(choice, &options)?;
        for passed in device.passed_over().iter().filter(|passed| passed.present) {
            note(format_args!("passing over {}: {}", passed.device, passed.reason));
        }
        if !self.is_quiet {
            note(format_args!("using {} ({})", device.info().id, device.info().description));
        }
        // The process ends with the command, and shutting a driver down in order takes longer than some jobs.
        std::mem::forget(device.clone());
        Ok(device)
    }
}
