use std::sync::{Mutex, MutexGuard, PoisonError};

use samesight::Device;
use samesight::device::DeviceOptions;
use samesight::matching::{MatchOptions, Matcher};
use samesight::warp::Warper;

use crate::failure::Result;

/// Goes on after a panic in another thread, whose caller has been told of it.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A device with idle matchers and warpers, so that their working memory is reused from call to call.
pub struct SharedDevice {
    /// The device itself.
    pub device: Device,
    matchers: Mutex<Vec<Matcher>>,
    warpers: Mutex<Vec<Warper>>,
}

fn with_idle<T, R>(
    idle: &Mutex<Vec<T>>,
    create: impl FnOnce() -> samesight::Result<T>,
    job: impl FnOnce(&mut T) -> samesight::Result<R>,
) -> Result<R> {
    let taken = lock(idle).pop();
    let mut tool = taken.map_or_else(create, Ok)?;
    let result = job(&mut tool);
    lock(idle).push(tool);
    Ok(result?)
}

impl SharedDevice {
    /// `name` is such as "auto" or "cuda:0".
    pub fn open(name: &str, options: &DeviceOptions) -> Result<Self> {
        let device = Device::open_with(name.parse()?, options)?;
        Ok(Self { device, matchers: Mutex::default(), warpers: Mutex::default() })
    }

    /// One for each piece of hardware that "auto" could not take.
    pub fn warnings(&self) -> Vec<String> {
        let present = self.device.passed_over().iter().filter(|passed| passed.present);
        present.map(|passed| format!("passing over {}: {}", passed.device, passed.reason)).collect()
    }

    /// The matcher has the options that an earlier job left.
    pub fn with_matcher<R>(&self, job: impl FnOnce(&mut Matcher) -> samesight::Result<R>) -> Result<R> {
        with_idle(&self.matchers, || Matcher::new(&self.device, MatchOptions::default()), job)
    }

    /// Runs `job` with a warper that no other thread is using.
    pub fn with_warper<R>(&self, job: impl FnOnce(&mut Warper) -> samesight::Result<R>) -> Result<R> {
        with_idle(&self.warpers, || Ok(Warper::new(&self.device)), job)
    }
}
