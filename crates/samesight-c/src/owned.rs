//! Results whose memory is the library's, and which the caller reads through plain pointers.

use std::any::Any;

use crate::status::free;

/// Arrays that stay where they are until it is dropped.
#[derive(Default)]
pub struct Arrays(Vec<Box<dyn Any>>);

impl Arrays {
    /// Keeps `items`, and gives their address, or null if there are none.
    pub fn keep<T: 'static>(&mut self, items: impl IntoIterator<Item = T>) -> *const T {
        let items = Vec::from_iter(items);
        let first = null_if_empty(&items);
        self.0.push(Box::new(items));
        first
    }
}

pub fn null_if_empty<T>(items: &[T]) -> *const T {
    if items.is_empty() { std::ptr::null() } else { items.as_ptr() }
}

/// The caller's struct, and the memory that it points to.
#[repr(C)]
struct Owned<T> {
    public: T,
    _memory: Box<dyn Any>,
}

/// Gives the caller `public`, whose pointers lead into what `memory` has on the heap.
pub fn hand_over<T>(public: T, memory: impl Any) -> *mut T {
    Box::into_raw(Box::new(Owned { public, _memory: Box::new(memory) })).cast()
}

/// # Safety
/// `public` is null, or came from [`hand_over`] and is not used again.
pub unsafe fn free_owned<T>(public: *mut T) {
    if !public.is_null() {
        // SAFETY: it is the start of a boxed `Owned`.
        free(unsafe { Box::from_raw(public.cast::<Owned<T>>()) });
    }
}
