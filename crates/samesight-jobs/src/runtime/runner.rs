//! Running a stage.

use std::cell::{Cell, RefCell};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use samesight::Device;

use super::devices::Devices;
use super::events::{Event, Phase};
use super::log::RunLog;
use super::pipeline::Pipeline;
use super::sync::check_stop;
use super::warning::Warning;
use crate::error::{Error, Result};

/// Memory that is given back must be faulted in again, which takes time.
const RELEASE_INTERVAL: Duration = Duration::from_secs(2);

/// One kind of work on many items, such as extracting the features of photos.
pub trait Stage {
    /// What it works on.
    type Item;
    /// What it makes of an item. That must not depend on the device, or on the run in which it is made.
    type Output;
    /// Under which its progress is told.
    const PHASE: Phase;
    /// Whether an output depends on the items before it. A new device must then work through those again.
    const IS_SEQUENTIAL: bool = false;

    /// Whether an earlier run has stored this item's output, from the same inputs, options and revision.
    fn is_stored(&self, _item: &Self::Item) -> bool {
        false
    }

    /// Starts the work, which gives one output for each item, in order. It is called again after a device has
    /// dropped work or failed, and must then use nothing that it made on the earlier devices.
    fn start<'s>(
        &'s self,
        pipeline: Pipeline<'s, '_>,
        items: impl Iterator<Item = Self::Item> + Send + 's,
    ) -> Result<impl Iterator<Item = Result<Self::Output>>>;
}

type Listener<'a> = Box<dyn FnMut(Event) + 'a>;

/// The devices of one job, the flag that stops it, and the listener to its events.
pub struct Runtime<'a> {
    devices: Devices<'a>,
    stop: &'a AtomicBool,
    on_event: RefCell<Listener<'a>>,
    log: Arc<RunLog>,
    /// When freed memory was last given back.
    released: Cell<Instant>,
}

impl<'a> Runtime<'a> {
    /// `open_devices` is called when a device is first needed, and all that it gives share the work. Once `stop` is set,
    /// the job keeps what it has finished and ends with [`Error::Stopped`]. Events come on the thread that runs the job.
    pub fn new(
        open_devices: impl FnOnce() -> samesight::Result<Vec<Device>> + Send + 'a,
        stop: &'a AtomicBool,
        on_event: impl FnMut(Event) + 'a,
    ) -> Self {
        let log = Arc::new(RunLog::new());
        let devices = Devices::new(Box::new(open_devices), log.clone());
        Self {
            devices,
            stop,
            on_event: RefCell::new(Box::new(on_event)),
            log,
            released: Cell::new(Instant::now()),
        }
    }

    /// Works through the items that are not stored, and hands each to `commit` with its output, once and in order.
    ///
    /// `items` must give the same items at each call.
    pub fn run<S: Stage, I: Iterator<Item = S::Item> + Send>(
        &self,
        stage: &S,
        items: impl Fn() -> I,
        mut commit: impl FnMut(S::Item, S::Output) -> Result<()>,
    ) -> Result<()> {
        // Asked only once, since commits change what is stored.
        let mut is_pending = Vec::new();
        for item in items() {
            self.check_stop()?;
            is_pending.push(!stage.is_stored(&item));
        }
        let pending = || items().zip(&is_pending).filter_map(|(item, is_pending)| is_pending.then_some(item));
        let total = is_pending.iter().filter(|&&is_pending| is_pending).count();
        let devices = &|| self.devices();
        let mut done = 0;
        self.progress(S::PHASE, done, total);
        if total == 0 {
            return Ok(());
        }
        self.with_fail_over(|| {
            std::thread::scope(|scope| {
                let first = if S::IS_SEQUENTIAL { 0 } else { done };
                let outputs = stage.start(Pipeline { scope, devices }, pending().skip(first))?;
                for ((index, item), output) in pending().enumerate().skip(first).zip(outputs) {
                    self.check_stop()?;
                    let output = output?;
                    if index == done {
                        commit(item, output)?;
                        self.devices.note_result();
                        done += 1;
                        self.progress(S::PHASE, done, total);
                    }
                }
                Ok(())
            })
        })
    }

    /// Does one piece of work on the first device, and again if that drops it or fails.
    pub fn with_device<T>(&self, mut work: impl FnMut(&Device) -> Result<T>) -> Result<T> {
        self.check_stop()?;
        let result = self.with_fail_over(|| work(&self.devices()?[0]))?;
        self.devices.note_result();
        Ok(result)
    }

    /// For long work in [`with_device`](Self::with_device) that has stored a part, and so may outlive further drops.
    pub(crate) fn note_result(&self) {
        self.devices.note_result();
    }

    fn with_fail_over<T>(&self, mut work: impl FnMut() -> Result<T>) -> Result<T> {
        loop {
            let cause = match work() {
                Err(Error::Library(samesight::Error::Device(cause))) => cause,
                outcome => return outcome,
            };
            let Some(next) = self.devices.recover()? else { return Err(Error::Library(cause.into())) };
            self.tell(Event::DeviceReplaced { cause: &cause, next: &next });
        }
    }

    /// Does `work` while another thread opens the devices. If they do not open, it fails even if `work` needed none.
    pub fn while_devices_open<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let devices = &self.devices;
        let result = std::thread::scope(|scope| {
            scope.spawn(|| drop(devices.current()));
            work()
        })?;
        self.devices().map(|_| result)
    }

    /// Does `work` while another thread opens the devices and hands them to `on_open`. It does without any that do not open.
    pub fn beside_devices<T>(&self, on_open: impl FnOnce(&[Device]) + Send, work: impl FnOnce() -> T) -> T {
        let devices = &self.devices;
        std::thread::scope(|scope| {
            scope.spawn(|| on_open(&devices.current().unwrap_or_default()));
            work()
        })
    }

    /// Waits until the devices are open. There is at least one.
    pub fn devices(&self) -> Result<Vec<Device>> {
        self.devices.current()
    }

    /// For work that is no [`Stage`], and for other threads.
    pub fn stop_flag(&self) -> &'a AtomicBool {
        self.stop
    }

    /// Gives [`Error::Stopped`] once the job is to stop.
    pub fn check_stop(&self) -> Result<()> {
        check_stop(self.stop)
    }

    /// The last chance to stop. From here on, a caller that ends the process cannot say which result is in place.
    pub fn begin_finishing(&self) -> Result<()> {
        self.check_stop()?;
        self.tell(Event::Finishing);
        Ok(())
    }

    /// For work that is no [`Stage`].
    pub fn progress(&self, phase: Phase, done: usize, total: usize) {
        self.log.enter(phase);
        if phase.has_large_buffers() && self.released.get().elapsed() > RELEASE_INTERVAL {
            samesight_device::release_freed_memory();
            self.released.set(Instant::now());
        }
        self.tell(Event::Progress { phase, done, total });
    }

    /// The same, and then [`check_stop`](Self::check_stop).
    pub fn advance(&self, phase: Phase, done: usize, total: usize) -> Result<()> {
        self.progress(phase, done, total);
        self.check_stop()
    }

    /// Tells the listener, and keeps the warning in the log.
    pub fn warn(&self, warning: Warning) {
        self.tell(Event::Warning(&warning));
        self.log.add_warning(warning);
    }

    /// Tells the listener of a choice that the user may not expect.
    pub fn note(&self, text: impl ToString) {
        self.tell(Event::Note(&text.to_string()));
    }

    /// The times, devices and warnings so far.
    pub fn log(&self) -> &RunLog {
        &self.log
    }

    fn tell(&self, event: Event) {
        self.on_event.borrow_mut()(event);
    }
}
