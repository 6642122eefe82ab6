//! Proof that the work ran. A finished wait is none: Metal's fence advances for work that the driver has dropped, too.
//!
//! wgpu makes up to three command buffers of a submission, and a driver may drop each alone: the uploads of all streams,
//! our one pass, and the copies to the host. So a serial number travels through all three. It is uploaded with the
//! launches' parameters, the last launch of the pass puts it into the device's tally, and the last copy fetches the tally.
//!
//! The tally advances only from the serial before. One that is up to date therefore vouches for all earlier work on the
//! device, whichever stream did it and whichever buffer holds its result.

use std::hash::{BuildHasher, RandomState};

use crate::generated::TallyParameters;

/// No serial is the complement of another.
const SERIAL_MASK: u32 = u32::MAX >> 1;

/// The host's side of the tally.
pub(super) struct Tally {
    serial: u32,
    /// Whether the next submission will carry uploads, and so needs a pass to vouch for them.
    pub has_uploads: bool,
}

impl Tally {
    /// It starts anywhere, so that what an earlier device left in memory does not fit. No result depends on that.
    pub fn new() -> Self {
        Self { serial: RandomState::new().hash_one(()) as u32 & SERIAL_MASK, has_uploads: true }
    }

    /// What the device holds if all work so far has run. A stream fetches the two words in turn, so that what its last
    /// read left behind is wrong even if there has been no pass since.
    pub fn words(&self) -> [u32; 2] {
        [self.serial, !self.serial]
    }

    /// For the launch that ends the next submission's pass.
    pub fn advance(&mut self) -> TallyParameters {
        let previous = self.serial;
        self.serial = (previous + 1) & SERIAL_MASK;
        self.has_uploads = false;
        TallyParameters { previous, serial: self.serial }
    }
}
