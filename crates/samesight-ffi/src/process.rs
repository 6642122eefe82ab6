//! The guard against forks. A forked child has none of its parent's threads, ours or a driver's, so it would wait for
//! them forever.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use crate::failure::{Failure, FailureKind, Result};

/// The process that first did any work, or zero.
static OWNER: AtomicU32 = AtomicU32::new(0);

/// Whether this process was forked after its parent had called [`claim`]. It must then not even drop a device.
pub fn is_forked() -> bool {
    ![0, std::process::id()].contains(&OWNER.load(Relaxed))
}

/// Fails if [`is_forked`].
pub fn check() -> Result<()> {
    if is_forked() {
        let cause = "samesight cannot run in a process that was forked after its parent had used it";
        return Err(Failure::new(FailureKind::Forked, cause));
    }
    Ok(())
}

/// Call it before any work that may start threads.
pub fn claim() -> Result<()> {
    check()?;
    OWNER.store(std::process::id(), Relaxed);
    Ok(())
}
