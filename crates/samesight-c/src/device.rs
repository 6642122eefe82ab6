//! Devices.

use std::ffi::{CString, c_char};
use std::mem::MaybeUninit;
use std::sync::{Mutex, MutexGuard, PoisonError};

use samesight::Device;
use samesight::device::DeviceOptions;
use samesight::matching::{MatchOptions, Matcher};
use samesight::warp::Warper;

use crate::pointers::{check_reserved, fresh_reserved, handle_slot, text};
use crate::status::{SamesightStatus, c_text, free, guarded_with_warnings};

/// A GPU or the CPU, with the working memory of its matches and warps.
pub struct SamesightDevice {
    pub inner: Device,
    pub matcher: Mutex<Matcher>,
    pub warper: Mutex<Warper>,
    id: CString,
}

pub fn lock<T>(tool: &Mutex<T>) -> MutexGuard<'_, T> {
    tool.lock().unwrap_or_else(PoisonError::into_inner)
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct SamesightDeviceOptions {
    /// The most bytes to hold on a GPU; 0 for no bound (0).
    pub memory_budget: usize,
    /// Of the CPU device; 0 for one to a core (0).
    pub threads: usize,
    pub reserved: [u64; 8],
}

#[unsafe(no_mangle)]
pub extern "C" fn samesight_device_options_default() -> SamesightDeviceOptions {
    SamesightDeviceOptions { memory_budget: 0, threads: 0, reserved: fresh_reserved() }
}

/// Opens "auto", "cpu", "cuda[:N]" or "wgpu[:N]". "auto" warns of hardware that it passes over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn samesight_device_open(
    name: *const c_char,
    options: Option<&SamesightDeviceOptions>,
    device: Option<&mut MaybeUninit<*mut SamesightDevice>>,
) -> SamesightStatus {
    guarded_with_warnings(|| {
        let slot = handle_slot("device", device)?;
        // SAFETY: the header's rule on pointers.
        let choice = unsafe { text("name", name) }?.parse()?;
        let chosen = options.copied().unwrap_or_else(|| samesight_device_options_default());
        check_reserved(chosen.reserved)?;
        let mut options = DeviceOptions::default();
        options.memory_budget = Some(chosen.memory_budget).filter(|&bytes| bytes > 0);
        options.threads = chosen.threads.try_into().ok();
        let inner = Device::open_with(choice, &options)?;
        let present = inner.passed_over().iter().filter(|passed| passed.present);
        let warnings =
            present.map(|passed| format!("passing over {}: {}", passed.device, passed.reason)).collect();
        let matcher = Matcher::new(&inner, MatchOptions::default())?.into();
        let warper = Warper::new(&inner).into();
        *slot =
            Box::into_raw(Box::new(SamesightDevice { id: c_text(inner.info().id), inner, matcher, warper }));
        Ok(warnings)
    })
}

/// Which it is, such as "cuda:0", for as long as the device lives. It is empty for a null device.
#[unsafe(no_mangle)]
pub extern "C" fn samesight_device_id(device: Option<&SamesightDevice>) -> *const c_char {
    device.map_or(c"", |device| &device.id).as_ptr()
}

/// Its extractors go on working.
#[unsafe(no_mangle)]
pub extern "C" fn samesight_device_free(device: Option<Box<SamesightDevice>>) {
    free(device);
}
