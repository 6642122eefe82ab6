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
    /// The bytes in a row of the first axis, and those from one row to the next.
    fn length_and_pitch(&self) -> Result<(usize, usize)> {
        let items: usize = self.shape.iter().skip(1).product();
        let mut pitch = items;
        if let (Some(strides), Some(&count)) = (&self.strides, self.shape.first()) {
            let packed = |axis: usize| self.shape[axis + 1..].iter().product::<usize>() as i64;
            let is_packed =
                (1..self.shape.len()).all(|axis| self.shape[axis] < 2 || strides[axis] == packed(axis));
            if !is_packed || (count > 1 && strides[0] < items as i64) {
                let given = format!("the shape {:?} and the strides {strides:?}", self.shape);
                return Err(Failure::value(format!(
                    "a CUDA array must have contiguous rows, unlike one with {given}"
                )));
            }
            pitch = if count > 1 { strides[0] as usize } else { items };
        }
        Ok((items * self.item_bytes, pitch * self.item_bytes))
    }

    /// They must not outlive the tensor.
    pub fn rows(&self) -> Result<CudaRows> {
        let (length, pitch) = self.length_and_pitch()?;
        // SAFETY: the producer vouches for the layout. The Python half picks the tensor's own device, and holds the tensor
        // until the device has finished or the caller's stream waits for it.
        Ok(unsafe { CudaRows::new(self.address, length, self.shape.first().copied().unwrap_or(1), pitch) })
    }

    /// Whether a writer of whole rows of ours, which end at a multiple of 16 bytes, touches nothing else.
    pub fn has_whole_rows(&self) -> Result<bool> {
        Ok(self.length_and_pitch()?.0.is_multiple_of(16))
    }

    pub fn may_overlap(&self, other: &Self) -> Result<bool> {
        let end =
            |of: &Self| Ok::<_, Failure>(of.address + (of.length_and_pitch()?.1 * of.rows()?.count()) as u64);
        Ok(self.address < end(other)? && other.address < end(self)?)
    }
}

/// What a capsule is to show of memory that `owner` keeps.
pub struct Offer {
    pub owner: Arc<dyn Send + Sync>,
    pub address: u64,
    pub device_index: i32,
    /// DLPack's code and the bits.
    pub number: (u8, u8),
    pub shape: Vec<i64>,
    pub strides: Vec<i64>,
}

#[repr(C)]
struct Exported {
    managed: Managed,
    _kept: (Arc<dyn Send + Sync>, Vec<i64>, Vec<i64>),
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

impl Offer {
    pub fn into_capsule(self, py: Python) -> PyResult<Bound<PyAny>> {
        let Self { owner, address, device_index, number: (number_kind, bits), shape, strides } = self;
        let managed = Managed {
            data: address as *mut c_void,
            device_type: CUDA,
            device_index,
            dimensions: shape.len().min(strides.len()) as i32,
            number_kind,
            bits,
            lanes: 1,
            shape: shape.as_ptr(),
            strides: strides.as_ptr(),
            byte_offset: 0,
            context: std::ptr::null_mut(),
            deleter: Some(delete_exported),
        };
        let exported = Box::into_raw(Box::new(Exported { managed, _kept: (owner, shape, strides) }));
        // SAFETY: the name is static, and the result is a new reference or null with an exception.
        unsafe {
            let capsule = ffi::PyCapsule_New(exported.cast(), FRESH.as_ptr(), Some(delete_unless_used));
            Bound::from_owned_ptr_or_err(py, capsule)
        }
    }
}
