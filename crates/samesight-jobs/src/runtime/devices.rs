//! The devices of a job. They open when they are first needed. One that drops work is opened again, and one that
//! works alone is replaced if it fails.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use samesight::Device;

use super::log::RunLog;
use super::sync::lock;
use crate::error::{Error, Result};

type Opener<'a> = Box<dyn FnOnce() -> samesight::Result<Vec<Device>> + Send + 'a>;

pub(super) struct Devices<'a> {
    /// Until it has been called.
    open: Mutex<Option<Opener<'a>>>,
    current: Mutex<samesight::Result<Vec<Device>>>,
    /// Since the last result. A long job may outlive any number of drops, but not a device that finishes nothing.
    retries: AtomicUsize,
    log: Arc<RunLog>,
}

impl<'a> Devices<'a> {
    pub fn new(open: Opener<'a>, log: Arc<RunLog>) -> Self {
        Self { open: Mutex::new(Some(open)), current: Mutex::new(Ok(Vec::new())), retries: 0.into(), log }
    }

    /// Opens them, or waits for the thread that does. There is at least one.
    pub fn current(&self) -> Result<Vec<Device>> {
        let mut current = lock(&self.current);
        if let Some(open) = lock(&self.open).take() {
            *current = open();
            for device in current.iter().flatten() {
                self.log.count(device, |_| {});
            }
        }
        let devices = current.clone()?;
        if devices.is_empty() {
            return Err(Error::invalid("there is no device"));
        }
        Ok(devices)
    }

    /// They have given a new result, so the count of retries starts again.
    pub fn note_result(&self) {
        self.retries.store(0, Relaxed);
    }

    /// Mends or replaces a device after a failure, and gives the one to go on with, if there is any.
    pub fn recover(&self) -> Result<Option<Device>> {
        match self.reopen()? {
            Some(reopened) => Ok(Some(reopened)),
            None => self.fail_over(),
        }
    }

    /// Opens those again that have dropped work, and gives one of them.
    fn reopen(&self) -> Result<Option<Device>> {
        let mut devices = self.current()?;
        let mut reopened = None;
        if self.retries.fetch_add(1, Relaxed) >= Device::MAX_RETRIES {
            return Ok(None);
        }
        for device in devices.iter_mut().filter(|device| device.has_dropped_work()) {
            // The user hears of the first fault, and not of what follows from it.
            let Ok(fresh) = device.reopen() else { return Ok(None) };
            *device = fresh.clone();
            reopened = Some(fresh);
        }
        *lock(&self.current) = Ok(devices);
        Ok(reopened)
    }

    /// Puts the next device in the place of one that has failed. Devices that were named have no successor.
    fn fail_over(&self) -> Result<Option<Device>> {
        let [failed] = &self.current()?[..] else { return Ok(None) };
        let Some(next) = failed.fallback()? else { return Ok(None) };
        self.log.count(&next, |_| {});
        self.retries.store(0, Relaxed);
        *lock(&self.current) = Ok(vec![next.clone()]);
        Ok(Some(next))
    }
}
