//! NVIDIA GPUs, through the driver alone.
#![expect(unsafe_code, reason = "the CUDA driver is a C library")]

mod stream;

use std::ffi::CString;
use std::sync::{Arc, LazyLock};

use cudarc::driver::result::{self as driver, DriverError};
use cudarc::driver::sys::{self, CUdevice_attribute as Attribute, CUresult};

use crate::KernelCode;
use crate::error::Fault;
use crate::kernel::Compiled;
pub(crate) use stream::Stream;

/// The PTX is for compute capability 6.1, the first with byte dot products.
const MIN_CAPABILITY: u32 = 61;
/// It is written in PTX 8.1, which came with CUDA 12.1.
const MIN_DRIVER: i32 = 12_010;

/// On Windows, and in WSL, a full card does not refuse an allocation: the driver puts it in host memory, which is far
/// slower than working in tiles.
static SPILLS_TO_HOST: LazyLock<bool> =
    LazyLock::new(|| cfg!(windows) || std::path::Path::new("/dev/dxg").exists());

impl From<DriverError> for Fault {
    fn from(error: DriverError) -> Self {
        match error.0 {
            CUresult::CUDA_ERROR_OUT_OF_MEMORY => Self::OutOfMemory,
            // Any other failure to start, such as a driver that does not match its kernel module, hides a card.
            CUresult::CUDA_ERROR_NO_DEVICE => Self::Absent("the NVIDIA driver sees no GPU"),
            CUresult::CUDA_ERROR_STUB_LIBRARY => Self::other(
                "the libcuda.so that was found is the CUDA toolkit's stub, which hides the driver; \
                 take its `stubs` folder off LD_LIBRARY_PATH",
            ),
            code => match error.error_string() {
                Ok(text) => Self::Other(format!("{} ({code:?})", text.to_string_lossy())),
                Err(_) => Self::Other(format!("{code:?}")),
            },
        }
    }
}

/// What the driver tells of a GPU.
#[derive(Clone, Debug)]
pub(crate) struct CudaDevice {
    pub name: String,
    pub capability: u32,
    pub multiprocessors: u32,
    pub driver_version: i32,
    /// As wgpu writes it, such as `0000:3b:00.0`.
    pub pci_address: String,
}

impl CudaDevice {
    pub(crate) fn description(&self) -> String {
        format!("{}, compute capability {}.{}", self.name, self.capability / 10, self.capability % 10)
    }

    /// Why the GPU cannot run our PTX, if it cannot.
    pub(crate) fn obstacle(&self) -> Option<String> {
        if self.capability < MIN_CAPABILITY {
            Some(format!("{}, is too old: CUDA needs 6.1 or later", self.description()))
        } else if self.driver_version < MIN_DRIVER {
            let major = self.driver_version / 1000;
            let minor = self.driver_version % 1000 / 10;
            Some(format!("the driver supports CUDA {major}.{minor}, but 12.1 or later is needed"))
        } else {
            None
        }
    }
}

/// The GPUs in the driver's order. Only calls that every driver has are made here.
pub(crate) fn cuda_devices() -> Result<Vec<CudaDevice>, Fault> {
    // SAFETY: this loads the driver's library, whose initialisers ask nothing of the caller.
    if !unsafe { sys::is_culib_present() } {
        return Err(Fault::Absent("no NVIDIA driver is installed"));
    }
    driver::init()?;
    let mut driver_version = 0;
    // SAFETY: the pointer is to a live integer.
    unsafe { sys::cuDriverGetVersion(&mut driver_version) }.result()?;
    let cuda_device = |index| {
        let device = driver::device::get(index)?;
        // SAFETY: the driver has just given out `device`.
        let attribute =
            |which| unsafe { driver::device::get_attribute(device, which) }.map(|value| value as u32);
        let pci_domain = attribute(Attribute::CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID)?;
        let pci_bus = attribute(Attribute::CU_DEVICE_ATTRIBUTE_PCI_BUS_ID)?;
        let pci_device = attribute(Attribute::CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID)?;
        Ok(CudaDevice {
            name: driver::device::get_name(device)?,
            capability: 10 * attribute(Attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR)?
                + attribute(Attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR)?,
            multiprocessors: attribute(Attribute::CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT)?,
            driver_version,
            pci_address: format!("{pci_domain:04x}:{pci_bus:02x}:{pci_device:02x}.0"),
        })
    };
    (0..driver::device::get_count()?).map(cuda_device).collect()
}

/// A driver handle that any thread may use once the context is bound to it.
#[derive(Clone, Copy)]
pub(crate) struct Handle<T>(T);

// SAFETY: the driver is thread-safe, and every use binds the context first.
unsafe impl<T> Send for Handle<*mut T> {}
// SAFETY: as above.
unsafe impl<T> Sync for Handle<*mut T> {}

/// A GPU's primary context, which other CUDA users in the process share.
pub(crate) struct Context {
    pub properties: CudaDevice,
    index: usize,
    device: sys::CUdevice,
    handle: Handle<sys::CUcontext>,
    functions: Compiled<(Handle<sys::CUmodule>, Handle<sys::CUfunction>)>,
}

impl Context {
    pub(crate) fn new(index: usize, cuda_device: CudaDevice) -> Result<Self, Fault> {
        let device = driver::device::get(index as i32)?;
        // SAFETY: the driver has just given out `device`.
        let handle = Handle(unsafe { driver::primary_ctx::retain(device) }?);
        Ok(Self { properties: cuda_device, index, device, handle, functions: Compiled::new() })
    }

    /// Makes it the thread's context for a while. The current one is the current device of other libraries too.
    pub(crate) fn bind(&self) -> Result<Bound, DriverError> {
        let earlier = driver::ctx::get_current()?;
        if earlier == Some(self.handle.0) {
            return Ok(Bound(None));
        }
        // SAFETY: the context is retained until `self` is dropped.
        unsafe { driver::ctx::set_current(self.handle.0) }?;
        // To the runtime, having no context is the same as having the first GPU's.
        Ok(Bound(earlier.or((self.index > 0).then_some(std::ptr::null_mut()))))
    }

    pub(crate) fn floats_per_double(&self) -> Result<i32, DriverError> {
        let ratio = Attribute::CU_DEVICE_ATTRIBUTE_SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO;
        // SAFETY: the driver has given out the device.
        unsafe { driver::device::get_attribute(self.device, ratio) }
    }

    pub(crate) fn function(&self, code: &KernelCode) -> Result<Handle<sys::CUfunction>, Fault> {
        let load = || {
            let _bound = self.bind()?;
            let ptx = std::ffi::CStr::from_bytes_with_nul(code.ptx.as_bytes()).map_err(Fault::other)?;
            let name = CString::new(code.name).map_err(Fault::other)?;
            // SAFETY: the text ends in a zero byte.
            let module = unsafe { driver::module::load_data(ptx.as_ptr().cast()) }?;
            // SAFETY: the module was just loaded.
            Ok((Handle(module), Handle(unsafe { driver::module::get_function(module, name) }?)))
        };
        Ok(self.functions.get(code, load)?.1)
    }
}

/// The context that a thread gets back.
#[must_use]
pub(crate) struct Bound(Option<sys::CUcontext>);

impl Drop for Bound {
    fn drop(&mut self) {
        if let Some(earlier) = self.0 {
            // SAFETY: it was current on this thread a moment ago, or is null for none.
            let _ = unsafe { driver::ctx::set_current(earlier) };
        }
    }
}

impl Drop for Context {
    fn drop(&mut self) {
        // Faults here have nobody to go to, and leave nothing to undo.
        let bound = self.bind();
        for (module, _) in self.functions.drain() {
            // SAFETY: every stream holds the context, so none is left to run the module.
            let _ = unsafe { driver::module::unload(module.0) };
        }
        drop(bound);
        // SAFETY: this matches the one `retain` in `new`.
        let _ = unsafe { driver::primary_ctx::release(self.device) };
    }
}

/// An allocation on a GPU.
pub(crate) struct Allocation {
    context: Arc<Context>,
    pub address: sys::CUdeviceptr,
    size: usize,
    is_borrowed: bool,
}

impl Allocation {
    pub(crate) fn new(context: &Arc<Context>, size: usize) -> Result<Self, Fault> {
        let _bound = context.bind()?;
        if *SPILLS_TO_HOST {
            let (free, _) = driver::mem_get_info()?;
            if size > free {
                return Err(Fault::OutOfMemory);
            }
        }
        // SAFETY: device memory is only ever read as plain integers, for which any content is valid.
        let address = unsafe { driver::malloc_sync(size) }?;
        Ok(Self { context: context.clone(), address, size, is_borrowed: false })
    }

    /// Another library's memory, which is not freed.
    pub(crate) fn borrowed(context: &Arc<Context>, address: sys::CUdeviceptr, size: usize) -> Self {
        Self { context: context.clone(), address, size, is_borrowed: true }
    }
}

impl Drop for Allocation {
    fn drop(&mut self) {
        if self.is_borrowed {
            return;
        }
        let _bound = self.context.bind();
        // SAFETY: the address is freed once, and this call first waits for the work that uses it.
        let _ = unsafe { driver::free_sync(self.address) };
    }
}
