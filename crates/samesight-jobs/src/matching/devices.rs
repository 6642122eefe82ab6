//! The devices that a job is on: opened in the background. One that works alone is replaced if it fails.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use samesight::Device;

use super::{Event, Job, Progress};
use crate::{Error, Result};

#[derive(Default)]
pub(super) struct Devices {
    first: OnceLock<samesight::Result<Vec<Device>>>,
    successor: Mutex<Option<Device>>,
}

fn no_device() -> samesight::Error {
    samesight::Error::InvalidInput("there is no device".into())
}

/// Gives the threads of a stage a device each, in turn.
#[derive(Clone)]
pub(super) struct Turns(Arc<(Vec<Device>, AtomicUsize)>);

impl Turns {
    pub fn new(devices: &[Device]) -> Self {
        Self(Arc::new((devices.to_vec(), AtomicUsize::new(0))))
    }

    /// With its place in the list.
    pub fn take(&self) -> (usize, Device) {
        let (devices, taken) = &*self.0;
        let place = taken.fetch_add(1, Relaxed) % devices.len();
        (place, devices[place].clone())
    }
}

impl Devices {
    pub fn open(&self, open: impl FnOnce() -> samesight::Result<Vec<Device>>) {
        /// Lets those who wait go on if `open` panics.
        struct Settle<'a>(&'a Devices);
        impl Drop for Settle<'_> {
            fn drop(&mut self) {
                self.0.first.get_or_init(|| Err(no_device()));
            }
        }
        let _settle = Settle(self);
        let opened =
            open().and_then(|devices| if devices.is_empty() { Err(no_device()) } else { Ok(devices) });
        self.first.get_or_init(|| opened);
    }

    /// Waits until they are open. There is at least one.
    pub fn current(&self) -> Result<Vec<Device>> {
        let successor = self.successor.lock().unwrap_or_else(PoisonError::into_inner).clone();
        Ok(successor.map_or_else(|| self.first.wait().clone(), |device| Ok(vec![device]))?)
    }
}

impl Job<'_> {
    /// Runs `phase` again on each successor of a device that fails. It must go on where it stopped.
    pub(super) fn on_any_device(
        &self,
        progress: &mut Progress,
        mut phase: impl FnMut(&mut Progress) -> Result<()>,
    ) -> Result<()> {
        loop {
            let cause = match phase(progress) {
                Err(Error::Library(samesight::Error::Device(cause))) => cause,
                outcome => return outcome,
            };
            let next = if let [alone] = &self.devices.current()?[..] { alone.fallback()? } else { None };
            let Some(next) = next else {
                return Err(Error::Library(cause.into()));
            };
            self.journal.add_device(&next);
            (progress.on_event)(Event::DeviceReplaced { cause: &cause, next: &next });
            *self.devices.successor.lock().unwrap_or_else(PoisonError::into_inner) = Some(next);
        }
    }
}
