//! The device that a job is on: opened in the background, and replaced if it fails.

use std::sync::{Mutex, OnceLock, PoisonError};

use samesight::Device;

use super::{Event, Job, Progress};
use crate::{Error, Result};

#[derive(Default)]
pub(super) struct Devices {
    first: OnceLock<samesight::Result<Device>>,
    successor: Mutex<Option<Device>>,
}

impl Devices {
    pub fn open(&self, open: impl FnOnce() -> samesight::Result<Device>) -> Option<&Device> {
        /// Lets those who wait go on if `open` panics.
        struct Settle<'a>(&'a Devices);
        impl Drop for Settle<'_> {
            fn drop(&mut self) {
                self.0.first.get_or_init(|| Err(samesight::Error::InvalidInput("there is no device".into())));
            }
        }
        let _settle = Settle(self);
        let opened = open();
        self.first.get_or_init(|| opened).as_ref().ok()
    }

    /// Waits until the first is open.
    pub fn current(&self) -> Result<Device> {
        let successor = self.successor.lock().unwrap_or_else(PoisonError::into_inner).clone();
        Ok(successor.map_or_else(|| self.first.wait().clone(), Ok)?)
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
            let Some(next) = self.devices.current()?.fallback()? else {
                return Err(Error::Library(cause.into()));
            };
            self.journal.add_device(&next);
            (progress.on_event)(Event::DeviceReplaced { cause: &cause, next: &next });
            *self.devices.successor.lock().unwrap_or_else(PoisonError::into_inner) = Some(next);
        }
    }
}
