//! DLPack's capsules, in the form without a version, which every framework reads and writes.
#![expect(unsafe_code, reason = "DLPack is a C interface")]

use std::ffi::{CStr, c_void};
use std::ptr::NonNull;
use std::sync::Arc;

use pyo3::exceptions::PyBufferError;
use pyo3::ffi;
use pyo3::prelude::*;
use samesight::cuda::CudaRows;

use crate::errors::{Failure, Result};

const FRESH: &CStr = c"dltensor";
const USED: &CStr = c"used_dltensor";
const CUDA: i32 = 2;
/// By DLPack's code for each.
const NUMBER_KINDS: [&str; 7] = ["int", "uint", "float", "handle", "bfloat", "complex", "bool"];

/// `DLManagedTensor`, with its inner structs spelled out.
#[repr(C)]
struct Managed {
    data: *mut c_void,
    device_type: i32,
    device_index: i32,
    dimensions: i32,
    number_kind: u8,
    bits: u8,
    lanes: u16,
    shape: *const i64,
    strides: *const i64,
    byte_offset: u64,
    context: *mut c_void,
    deleter: Option<unsafe extern "C" fn(*mut Managed)>,
}

struct Taken(NonNull<Managed>);

// SAFETY: only the deleter is called through it, which DLPack allows on any thread.
unsafe impl Send for Taken {}
// SAFETY: a shared reference gives no access.
unsafe impl Sync for Taken {}

impl Drop for Taken {
    fn drop(&mut self) {
        // SAFETY: renaming the capsule made the tensor ours, to be deleted once.
        unsafe {
            if let Some(deleter) = self.0.as_ref().deleter {
                deleter(self.0.as_ptr());
            }
        }
    }
}

/// Another library's array on a CUDA device, which lives as long as this.
#[pyclass(frozen, module = "samesight._native")]
pub struct Tensor {
    _taken: Taken,
    address: u64,
    item_bytes: usize,
    /// In items. There are none if it is packed.
    strides: Option<Vec<i64>>,
    #[pyo3(get)]
    pub shape: Vec<usize>,
    #[pyo3(get)]
    dtype: String,
}

#[pymethods]
impl Tensor {
    #[new]
    fn new(capsule: &Bound<PyAny>) -> PyResult<Self> {
        // SAFETY: the first call checks the object's type and name, and the name is static.
        let taken = unsafe {
            let pointer = NonNull::new(ffi::PyCapsule_GetPointer(capsule.as_ptr(), FRESH.as_ptr()));
            let pointer = pointer.ok_or_else(|| PyErr::fetch(capsule.py()))?;
            ffi::PyCapsule_SetName(capsule.as_ptr(), USED.as_ptr());
            Taken(pointer.cast())
        };
        // SAFETY: a capsule of that name holds a valid tensor.
        let tensor = unsafe { taken.0.as_ref() };
        if tensor.device_type != CUDA || tensor.lanes != 1 {
            return Err(PyBufferError::new_err("the tensor does not hold plain numbers on a CUDA device"));
        }
        let axes = |values: *const i64| {
            // SAFETY: unless null, both of a tensor's lists have an entry for each dimension.
            (!values.is_null())
                .then(|| unsafe { std::slice::from_raw_parts(values, tensor.dimensions as usize) })
        };
        let kind = NUMBER_KINDS.get(usize::from(tensor.number_kind)).unwrap_or(&"other");
        Ok(Self {
            address: tensor.data as u64 + tensor.byte_offset,
            item_bytes: usize::from(tensor.bits / 8),
            strides: axes(tensor.strides).map(<[i64]>::to_vec),
            shape: axes(tensor.shape).unwrap_or_default().iter().map(|&size| size as usize).collect(),
            dtype: if *kind == "bool" { "bool".into() } else { format!("{kind}{}", tensor.bits) },
            _taken: taken,
        })
    }
}

impl Tensor {
    fn row_count(&self) -> usize {
        self.shape.first().copied().unwrap_or(1)
    }

    /// The items in one step along `axis`, if the later axes are packed.
    fn packed_stride(&self, axis: usize) -> usize {
        self.shape.iter().skip(axis + 1).product()
    }

    fn row_bytes(&self) -> usize {
        self.packed_stride(0) * self.item_bytes
    }

    /// The bytes from one row of the first axis to the next.
    fn pitch(&self) -> Result<usize> {
        let Some(strides) = &self.strides else { return Ok(self.row_bytes()) };
        let is_packed =
            |axis: usize| self.shape[axis] < 2 || strides[axis] == self.packed_stride(axis) as i64;
        let row_items = self.packed_stride(0) as i64;
        let stride = if self.row_count() > 1 { strides[0] } else { row_items };
        if stride < row_items || !(1..self.shape.len()).all(is_packed) {
            return Err(Failure::value(format!(
                "a CUDA array must have contiguous rows, unlike one with the shape {:?} and the strides {strides:?}",
                self.shape
            )));
        }
        Ok(stride as usize * self.item_bytes)
    }

    /// They must not outlive the tensor.
    pub fn rows(&self) -> Result<CudaRows> {
        // SAFETY: the producer vouches for the layout. The Python half picks the tensor's own device, and holds the tensor
        // until the device has finished or the caller's stream waits for it.
        Ok(unsafe { CudaRows::new(self.address, self.row_bytes(), self.row_count(), self.pitch()?) })
    }

    /// Whether a writer of whole rows of ours, which end at a multiple of 16 bytes, touches nothing else.
    pub fn has_whole_rows(&self) -> bool {
        self.row_bytes().is_multiple_of(16)
    }

    fn end(&self) -> Result<u64> {
        Ok(self.address + (self.pitch()? * self.row_count()) as u64)
    }

    pub fn may_overlap(&self, other: &Self) -> Result<bool> {
        Ok(self.address < other.end()? && other.address < self.end()?)
    }
}

/// What a capsule is to show of memory that `_owner` keeps.
pub struct Export {
    pub _owner: Arc<dyn Send + Sync>,
    pub address: u64,
    pub device_index: i32,
    /// DLPack's code.
    pub number_kind: u8,
    pub bits: u8,
    pub shape: Vec<i64>,
    pub strides: Vec<i64>,
}

#[repr(C)]
struct Exported {
    managed: Managed,
    _export: Export,
}

unsafe extern "C" fn delete_exported(managed: *mut Managed) {
    // SAFETY: this is the deleter of an `Exported` alone, which starts with its `Managed` and came from a box.
    drop(unsafe { Box::from_raw(managed.cast::<Exported>()) });
}

unsafe extern "C" fn delete_unless_used(capsule: *mut ffi::PyObject) {
    // SAFETY: a capsule that still has its first name still owns the tensor.
    unsafe {
        if ffi::PyCapsule_IsValid(capsule, FRESH.as_ptr()) == 1 {
            delete_exported(ffi::PyCapsule_GetPointer(capsule, FRESH.as_ptr()).cast());
        }
    }
}

impl Export {
    pub fn into_capsule(self, py: Python) -> PyResult<Bound<PyAny>> {
        let managed = Managed {
            data: self.address as *mut c_void,
            device_type: CUDA,
            device_index: self.device_index,
            dimensions: self.shape.len().min(self.strides.len()) as i32,
            number_kind: self.number_kind,
            bits: self.bits,
            lanes: 1,
            shape: self.shape.as_ptr(),
            strides: self.strides.as_ptr(),
            byte_offset: 0,
            context: std::ptr::null_mut(),
            deleter: Some(delete_exported),
        };
        let exported = Box::into_raw(Box::new(Exported { managed, _export: self }));
        // SAFETY: the name is static, and the result is a new reference or null with an exception.
        unsafe {
            let capsule = ffi::PyCapsule_New(exported.cast(), FRESH.as_ptr(), Some(delete_unless_used));
            Bound::from_owned_ptr_or_err(py, capsule)
        }
    }
}
