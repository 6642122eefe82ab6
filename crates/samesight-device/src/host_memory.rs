//! The host's allocator.
#![allow(unsafe_code, reason = "a function of the C library")]

/// Gives freed memory back to the system. glibc otherwise keeps it apart for each thread, so that work which passes
/// large buffers among many threads grows to several times what it uses.
pub fn release_freed_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        // SAFETY: this is its declaration in `malloc.h`. It takes no pointer, and any thread may call it at any time.
        unsafe extern "C" {
            safe fn malloc_trim(pad: usize) -> std::ffi::c_int;
        }
        malloc_trim(0);
    }
}
