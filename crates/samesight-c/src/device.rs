//! Devices.

use std::ffi::{CString, c_char};
use std::mem::MaybeUninit;

use samesight::device::DeviceOptions;
use samesight_ffi::SharedDevice;

use crate::pointers::{check_reserved, fresh_reserved, handle_slot, text};
use crate::status::{SamesightStatus, c_text, free, guarded_with_warnings};

/// A GPU or the CPU, with the working memory of its matches and warps.
pub struct SamesightDevice {
    pub shared: SharedDevice,
    id: CString,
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
        let name = unsafe { text("name", name) }?;
        let chosen = options.copied().unwrap_or_else(|| samesight_device_options_default());
        check_reserved(chosen.reserved)?;
        let mut options = DeviceOptions::default();
        options.memory_budget = Some(chosen.memory_budget).filter(|&bytes| bytes > 0);
        options.threads = chosen.threads.try_into().ok();
        let shared = SharedDevice::open(name, &options)?;
        let warnings = shared.warnings();
        let id = c_text(shared.device.info().id);
        *slot = Box::into_raw(Box::new(SamesightDevice { shared, id }));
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
