use std::collections::HashMap;
use std::marker::PhantomData;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use crate::error::Fault;

/// How a kernel uses a buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// It only reads. The buffer may not also be bound for writing in the same launch.
    Read,
    /// It reads and writes.
    Write,
}

/// The generated code of one kernel.
#[derive(Debug)]
pub struct KernelCode {
    /// The entry point, unique in the workspace.
    pub name: &'static str,
    /// PTX text, ending in a zero byte.
    pub ptx: &'static str,
    /// WGSL text, unless the kernel drives hardware that WGSL cannot reach.
    pub wgsl: Option<&'static str>,
    /// Threads in a group.
    pub threads: u32,
    /// The buffers, in the order of the entry point's arguments.
    pub buffers: &'static [Access],
}

/// A kernel that takes the parameters `P` and the [`Buffers`](crate::Buffers) `B`.
#[derive(Debug)]
pub struct Kernel<P, B> {
    /// Its code.
    pub code: KernelCode,
    /// Ties the kernel to its arguments.
    pub arguments: PhantomData<fn() -> (P, B)>,
}

type Slot<T> = Arc<OnceLock<Result<T, Fault>>>;

/// Kernels compiled for one device, each when it is first needed.
pub(crate) struct Compiled<T>(Mutex<HashMap<&'static str, Slot<T>>>);

impl<T: Clone> Compiled<T> {
    pub(crate) fn new() -> Self {
        Self(Mutex::default())
    }

    pub(crate) fn get(
        &self,
        code: &KernelCode,
        compile: impl FnOnce() -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        // The map is unlocked while compiling, so that other threads keep launching.
        let slot =
            self.0.lock().unwrap_or_else(PoisonError::into_inner).entry(code.name).or_default().clone();
        slot.get_or_init(compile).clone()
    }

    pub(crate) fn drain(&mut self) -> impl Iterator<Item = T> {
        let slots = self.0.get_mut().unwrap_or_else(PoisonError::into_inner).drain();
        slots.filter_map(|(_, slot)| slot.get()?.clone().ok())
    }
}
