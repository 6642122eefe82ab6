use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use samesight::{Device, DeviceChoice};

use super::{Event, Phase, Pipeline, Runtime, Stage};
use crate::{Error, Result};

const LOOKAHEAD: usize = 3;

/// Squares numbers on two threads for each device.
#[derive(Default)]
struct Squares {
    stored: Vec<usize>,
    started: AtomicUsize,
}

impl Stage for Squares {
    type Item = usize;
    type Output = usize;
    const PHASE: Phase = Phase::Extracting;

    fn is_stored(&self, item: &usize) -> bool {
        self.stored.contains(item)
    }

    fn start<'s>(
        &'s self,
        pipeline: Pipeline<'s, '_>,
        items: impl Iterator<Item = usize> + Send + 's,
    ) -> Result<impl Iterator<Item = Result<usize>>> {
        pipeline.on_devices(2, LOOKAHEAD, items, move |_, _| {
            Ok(move |item| {
                self.started.fetch_add(1, Relaxed);
                Ok(item * item)
            })
        })
    }
}

fn two_devices() -> samesight::Result<Vec<Device>> {
    Ok(vec![Device::open(DeviceChoice::Cpu)?; 2])
}

#[test]
fn stored_items_are_skipped_and_the_others_are_committed_in_order() {
    let stage = Squares { stored: (0..100).step_by(2).collect(), ..Squares::default() };
    let stop = AtomicBool::new(false);
    let mut progress = Vec::new();
    let mut committed = Vec::new();
    let listener = |event: Event| {
        if let Event::Progress { done, total, .. } = event {
            progress.push([done, total]);
        }
    };
    let commit = |item, square| {
        committed.push([item, square]);
        Ok(())
    };
    Runtime::new(two_devices, &stop, listener).run(&stage, || 0..100, commit).unwrap();
    assert_eq!(committed, Vec::from_iter((1..100).step_by(2).map(|item| [item, item * item])));
    assert_eq!(progress, Vec::from_iter((0..=50).map(|done| [done, 50])));
    assert_eq!(stage.started.into_inner(), 50);
}

#[test]
fn a_stop_ends_the_commits_at_once_and_the_work_within_the_lookahead() {
    let stage = Squares::default();
    let stop = AtomicBool::new(false);
    let mut last = 0;
    let commit = |item, _| {
        last = item;
        stop.store(item == 9, Relaxed);
        Ok(())
    };
    let outcome = Runtime::new(two_devices, &stop, |_| {}).run(&stage, || 0..1000, commit);
    assert!(matches!(outcome, Err(Error::Stopped)) && last == 9, "{outcome:?} after {last}");
    assert!(stage.started.into_inner() <= 11 + 2 * LOOKAHEAD);
}

#[test]
fn a_device_is_needed_only_if_there_is_work() {
    let stage = Squares { stored: vec![0, 1], ..Squares::default() };
    let stop = AtomicBool::new(false);
    let runtime = Runtime::new(|| Ok(Vec::new()), &stop, |_| {});
    runtime.run(&stage, || 0..2, |_, _| panic!("all are stored")).unwrap();
    let error = runtime.run(&stage, || 0..3, |_, _| Ok(())).unwrap_err();
    assert_eq!(error.to_string(), "there is no device");
}
