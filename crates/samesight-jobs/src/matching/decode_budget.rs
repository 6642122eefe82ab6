//! A bound on the bytes of decoded photos that wait for extraction.

use std::sync::{Condvar, Mutex};

use crate::runtime::lock;

/// Room for 48 photos of 20 megapixels.
const MAX_BYTES: usize = 1 << 30;

#[derive(Default)]
pub(super) struct DecodeBudget {
    used: Mutex<usize>,
    shrunk: Condvar,
}

/// Counts until it is dropped.
pub(super) struct Reservation<'a> {
    budget: &'a DecodeBudget,
    bytes: usize,
}

impl DecodeBudget {
    pub fn wait_for_room(&self) {
        drop(self.shrunk.wait_while(lock(&self.used), |used| *used >= MAX_BYTES));
    }

    pub fn reserve(&self, bytes: usize) -> Reservation<'_> {
        *lock(&self.used) += bytes;
        Reservation { budget: self, bytes }
    }
}

impl Drop for Reservation<'_> {
    fn drop(&mut self) {
        *lock(&self.budget.used) -= self.bytes;
        self.budget.shrunk.notify_all();
    }
}
