//! The caller's pointers, with errors that name a null one.

use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;

use samesight_ffi::{Failure, Result};

pub fn required<T>(name: &str, pointer: Option<T>) -> Result<T> {
    pointer.ok_or_else(|| Failure::invalid(format!("{name} is null")))
}

/// Where a new handle goes. It is null until there is one, so that the caller can always free it.
pub fn handle_slot<'a, T>(name: &str, slot: Option<&'a mut MaybeUninit<*mut T>>) -> Result<&'a mut *mut T> {
    Ok(required(name, slot)?.write(std::ptr::null_mut()))
}

fn check_array<T>(name: &str, first: *const T, count: usize) -> Result<()> {
    let fault = match count.checked_mul(size_of::<T>()).map(isize::try_from) {
        _ if first.is_null() => "is null",
        _ if !first.is_aligned() => "is not aligned",
        Some(Ok(_)) => return Ok(()),
        _ => "is larger than any memory",
    };
    Err(Failure::invalid(format!("{name} {fault}")))
}

/// # Safety
/// Unless `first` is null, it leads to `count` items that nothing writes during the call.
pub unsafe fn array<'a, T>(name: &str, first: *const T, count: usize) -> Result<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    check_array(name, first, count)?;
    // SAFETY: the caller vouches for what was not checked.
    Ok(unsafe { std::slice::from_raw_parts(first, count) })
}

/// # Safety
/// Unless `first` is null, it leads to `count` items that nothing else uses during the call.
pub unsafe fn array_mut<'a, T>(name: &str, first: *mut T, count: usize) -> Result<&'a mut [T]> {
    if count == 0 {
        return Ok(&mut []);
    }
    check_array(name, first, count)?;
    // SAFETY: the caller vouches for what was not checked.
    Ok(unsafe { std::slice::from_raw_parts_mut(first, count) })
}

/// An output that the caller may leave out. It is then empty.
///
/// # Safety
/// As for [`array_mut`].
pub unsafe fn optional_array_mut<'a, T>(name: &str, first: *mut T, count: usize) -> Result<&'a mut [T]> {
    // SAFETY: the caller vouches for the items.
    unsafe { array_mut(name, first, if first.is_null() { 0 } else { count }) }
}

/// # Safety
/// Unless `first` is null, it leads to `count` rows of `N` numbers that nothing writes during the call.
pub unsafe fn rows<'a, const N: usize>(
    name: &str,
    first: *const f64,
    count: usize,
) -> Result<&'a [[f64; N]]> {
    // SAFETY: the caller vouches for the rows, which are laid out as arrays are.
    unsafe { array(name, first.cast(), count) }
}

/// Writes as many values as fit, and gives their number.
pub fn fill<T>(slots: &mut [MaybeUninit<T>], values: impl IntoIterator<Item: Into<T>>) -> usize {
    let mut count = 0;
    for (slot, value) in slots.iter_mut().zip(values) {
        slot.write(value.into());
        count += 1;
    }
    count
}

/// Writes the indices to a function's optional output, and gives their number.
///
/// # Safety
/// Unless `first` is null, it has room for `capacity` indices.
pub unsafe fn write_inliers(first: *mut MaybeUninit<u32>, capacity: usize, inliers: &[u32]) -> Result<usize> {
    // SAFETY: the caller vouches for the room.
    fill(unsafe { optional_array_mut("inliers", first, capacity) }?, inliers.iter().copied());
    Ok(inliers.len())
}

/// Converts each item of the array `name`, and names the first that fails.
pub fn convert_all<'a, T, U>(
    name: &str,
    items: &'a [T],
    mut convert: impl FnMut(&'a T) -> Result<U>,
) -> Result<Vec<U>> {
    let mut converted = Vec::new();
    for (index, item) in items.iter().enumerate() {
        converted.push(convert(item).map_err(|failure| failure.in_argument(format!("{name}[{index}]")))?);
    }
    Ok(converted)
}

/// # Safety
/// Unless `first` is null, it leads to a string that ends in a zero.
pub unsafe fn text<'a>(name: &str, first: *const c_char) -> Result<&'a str> {
    check_array(name, first, 1)?;
    // SAFETY: the caller vouches for the zero.
    unsafe { CStr::from_ptr(first) }.to_str().map_err(|_| Failure::invalid(format!("{name} is not UTF-8")))
}

/// The choice that one of the header's constants stands for.
pub fn choice<T: Copy>(name: &str, constant: u32, choices: &[(u32, T)]) -> Result<T> {
    let found = choices.iter().find(|&&(known, _)| known == constant).map(|&(_, choice)| choice);
    found.ok_or_else(|| Failure::invalid(format!("{name} is {constant}, which is none of its constants")))
}
