//! Devices.

use std::ffi::{CString, c_char};
use std::mem::MaybeUninit;

use samesight::device::DeviceOptions;
use samesight_ffi::SharedDevice;

use crate::mirror::{UnsetAs, mirror};
use crate::pointers::{handle_slot, text};
use crate::status::{SamesightStatus, c_text, free, guarded_with_warnings};

/// A GPU or the CPU, with the working memory of its matches and warps.
pub struct SamesightDevice {
    pub shared: SharedDevice,
    id: CString,
}

#[repr(C)]
pub struct SamesightDeviceOptions {
    /// The maximum number of bytes to hold on a GPU; 0 for no bound (0).
    pub memory_budget: usize,
    /// Of the CPU device; 0 for one to a core (0).
    pub threads: usize,
    pub reserved: [u64; 8],
}

#[unsafe(no_mangle)]
pub extern "C" fn samesight_device_options_default() -> SamesightDeviceOptions {
    Default::default()
}

mirror!(SamesightDeviceOptions => DeviceOptions { memory_budget: UnsetAs(0), threads: UnsetAs(0) });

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
        // SAFETY: as above.
        let options = unsafe { SamesightDeviceOptions::read(options) }?;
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

/// Its extractors and trackers go on working.
#[unsafe(no_mangle)]
pub extern "C" fn samesight_device_free(device: Option<Box<SamesightDevice>>) {
    free(device);
}
