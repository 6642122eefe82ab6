//! The devices of a job. They open when they are first needed, and one that works alone is replaced if it fails.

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
    log: Arc<RunLog>,
}

impl<'a> Devices<'a> {
    pub fn new(open: Opener<'a>, log: Arc<RunLog>) -> Self {
        Self { open: Mutex::new(Some(open)), current: Mutex::new(Ok(Vec::new())), log }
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

    /// Puts the next device in the place of one that has failed. Devices that were named have no successor.
    pub fn fail_over(&self) -> Result<Option<Device>> {
        let [failed] = &self.current()?[..] else { return Ok(None) };
        let Some(next) = failed.fallback()? else { return Ok(None) };
        self.log.count(&next, |_| {});
        *lock(&self.current) = Ok(vec![next.clone()]);
        Ok(Some(next))
    }
}
