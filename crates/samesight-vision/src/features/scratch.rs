//! Host memory that is kept from image to image.

use std::sync::{Mutex, MutexGuard, PoisonError};

use bytemuck::Zeroable;

/// The first `len` elements of `memory`. If it has to grow, its content is lost, and its new pages are left for the
/// threads that use them to touch first.
pub(super) fn reserve<T: Zeroable>(memory: &mut Vec<T>, len: usize) -> &mut [T] {
    if memory.len() < len {
        *memory = bytemuck::zeroed_vec(len);
    }
    &mut memory[..len]
}

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
