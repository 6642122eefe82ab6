//! A bound on the bytes of decoded photos that wait for extraction.

use std::sync::{Condvar, Mutex, PoisonError};

/// Room for 48 photos of 20 megapixels.
const MOST_BYTES: usize = 1 << 30;

#[derive(Default)]
pub(super) struct Backlog {
    bytes: Mutex<usize>,
    shrunk: Condvar,
}

/// Counts until it is dropped.
pub(super) struct Share<'a>(&'a Backlog, usize);

impl Backlog {
    pub fn wait_for_room(&self) {
        let bytes = self.bytes.lock().unwrap_or_else(PoisonError::into_inner);
        drop(self.shrunk.wait_while(bytes, |bytes| *bytes >= MOST_BYTES));
    }

    pub fn add(&self, bytes: usize) -> Share<'_> {
        *self.bytes.lock().unwrap_or_else(PoisonError::into_inner) += bytes;
        Share(self, bytes)
    }
}

impl Drop for Share<'_> {
    fn drop(&mut self) {
        *self.0.bytes.lock().unwrap_or_else(PoisonError::into_inner) -= self.1;
        self.0.shrunk.notify_all();
    }
}
