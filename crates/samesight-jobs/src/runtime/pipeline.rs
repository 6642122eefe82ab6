//! The steps of a stage: iterators that threads work through ahead of their reader.

use std::sync::mpsc::{Receiver, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread::Scope;

use samesight::Device;

use crate::error::{Error, Result};

/// Starts the threads of a stage.
///
/// Every step keeps the order of its input, and lets at most about `lookahead` results wait for its reader. Dropping its
/// iterator ends its threads.
#[derive(Clone, Copy)]
pub struct Pipeline<'s, 'env> {
    pub(super) scope: &'s Scope<'s, 'env>,
    pub(super) devices: &'s dyn Fn() -> Result<Vec<Device>>,
}

impl<'s, 'env> Pipeline<'s, 'env> {
    /// For work that is no stage, because its items are not known before it ends.
    pub(crate) fn new(scope: &'s Scope<'s, 'env>, devices: &'s dyn Fn() -> Result<Vec<Device>>) -> Self {
        Self { scope, devices }
    }

    /// Waits until the devices are open, while the steps that were started before go on. There is at least one.
    pub fn devices(self) -> Result<Vec<Device>> {
        (self.devices)()
    }

    /// Maps `input` with `work` on `threads` threads.
    pub fn on_cores<I: Iterator + Send + 's, T: Send + 's>(
        self,
        threads: usize,
        lookahead: usize,
        input: I,
        work: impl Fn(I::Item) -> T + Clone + Send + 's,
    ) -> impl Iterator<Item = T> + Send + 's {
        self.spawn(threads, lookahead, input, move |_| work.clone())
    }

    /// The same on all devices, with `threads` and `lookahead` counted for each. Each thread makes its own
    /// worker from a device and its index in [`devices`](Self::devices).
    pub fn on_devices<I: Iterator + Send + 's, T: Send + 's, W: FnMut(I::Item) -> Result<T>>(
        self,
        threads: usize,
        lookahead: usize,
        input: I,
        new_worker: impl Fn(usize, &Device) -> Result<W> + Clone + Send + 's,
    ) -> Result<impl Iterator<Item = Result<T>> + Send + 's> {
        let devices = self.devices()?;
        let count = devices.len();
        Ok(self.spawn(threads * count, lookahead * count, input, move |thread| {
            let mut worker = new_worker(thread % count, &devices[thread % count]);
            move |item| match &mut worker {
                Ok(work) => work(item),
                // The reader stops at the first error, so it never sees what takes that one's place.
                Err(error) => Err(std::mem::replace(error, Error::Stopped)),
            }
        }))
    }

    fn spawn<I: Iterator + Send + 's, T: Send + 's, W: FnMut(I::Item) -> T>(
        self,
        threads: usize,
        lookahead: usize,
        input: I,
        new_worker: impl Fn(usize) -> W + Clone + Send + 's,
    ) -> impl Iterator<Item = T> + Send + 's {
        // A thread queues the channel for an item's result as it takes the item, which keeps the order.
        let (enqueue, queue) = sync_channel::<Receiver<T>>(lookahead);
        let source = Arc::new(Mutex::new((input.fuse(), enqueue)));
        for thread in 0..threads {
            let source = source.clone();
            let new_worker = new_worker.clone();
            self.scope.spawn(move || {
                let take = || {
                    let (input, enqueue) = &mut *source.lock().ok()?;
                    let item = input.next()?;
                    let (sender, receiver) = sync_channel(1);
                    enqueue.send(receiver).ok()?;
                    Some((item, sender))
                };
                let mut work = new_worker(thread);
                while let Some((item, sender)) = take() {
                    // A reader that has gone wants no result.
                    let _ = sender.send(work(item));
                }
            });
        }
        queue.into_iter().map_while(|receiver| receiver.recv().ok())
    }
}
