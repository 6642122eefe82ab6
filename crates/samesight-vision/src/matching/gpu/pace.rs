//! How much work may share a submission. Windows resets a GPU that is busy with one for 2 s, and macOS drops it.
//!
//! GPUs differ in speed by thousands of times, so a search starts with little and times it. Work is counted in
//! comparisons of 128 bytes, and how it is cut changes no result.

use std::time::{Duration, Instant};

use samesight_base::Result;
use samesight_device::Stream;

/// An H100 takes 0.2 ms for the least, and 6 ms for the most.
const MIN_WORK: usize = 1 << 26;
const MAX_WORK: usize = 1 << 31;
/// This much is submitted on any GPU, so that it works while the host queues more.
const EAGER_WORK: usize = 1 << 28;
const TARGET_TIME: Duration = Duration::from_millis(100);

/// What must follow a launch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Next {
    GoOn,
    Submit,
    WaitAndTime,
}

pub(super) struct Pace {
    limit: usize,
    unsubmitted: usize,
    /// The work that has certainly been queued since `start`.
    timed: usize,
    start: Instant,
}

impl Default for Pace {
    fn default() -> Self {
        Self { limit: MIN_WORK, unsubmitted: 0, timed: 0, start: Instant::now() }
    }
}

impl Pace {
    /// The most work for the next launch. A submission holds at most twice as much.
    pub fn limit(&self) -> usize {
        self.limit
    }

    /// For when the stream is idle, and work is about to be queued.
    pub fn restart(&mut self) {
        *self = Self { limit: self.limit, ..Self::default() };
    }

    /// Follows a launch of at most `work`. Unless it `is_exact`, it says nothing of the GPU's speed.
    pub fn after_launch(&mut self, stream: &mut Stream, work: usize, is_exact: bool) -> Result<()> {
        match self.count(work, is_exact) {
            Next::GoOn => {}
            Next::Submit => stream.submit()?,
            Next::WaitAndTime => {
                stream.wait()?;
                self.adapt(self.start.elapsed());
            }
        }
        Ok(())
    }

    fn count(&mut self, work: usize, is_exact: bool) -> Next {
        self.unsubmitted += work;
        self.timed += if is_exact { work } else { 0 };
        // A fast GPU reaches the most after a wait or two, and is never held up again.
        if self.limit < MAX_WORK && self.timed >= self.limit / 2 {
            Next::WaitAndTime
        } else if self.unsubmitted > self.limit.min(EAGER_WORK) {
            self.unsubmitted = 0;
            Next::Submit
        } else {
            Next::GoOn
        }
    }

    /// `elapsed` includes the host's time and other streams' work, so the limit errs on the low side.
    fn adapt(&mut self, elapsed: Duration) {
        let affordable = self.timed as f64 * TARGET_TIME.div_duration_f64(elapsed);
        self.limit = (affordable as usize).clamp(MIN_WORK, MAX_WORK);
        self.restart();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The work of each submission, and the number of waits, on a GPU that does `rate` comparisons a second.
    fn simulate(rate: f64, launch: usize, is_exact: bool) -> (Vec<usize>, usize) {
        let mut pace = Pace::default();
        let mut submissions = vec![0];
        let mut waits = 0;
        for _ in 0..2000 {
            let work = launch.min(pace.limit());
            *submissions.last_mut().unwrap() += work;
            let next = pace.count(work, is_exact);
            if next == Next::WaitAndTime {
                pace.adapt(Duration::from_secs_f64(pace.timed as f64 / rate));
                waits += 1;
            }
            submissions.extend((next != Next::GoOn).then_some(0));
        }
        (submissions, waits)
    }

    #[test]
    fn no_submission_takes_long_on_a_slow_gpu() {
        for rate in [3e8, 3e9, 3e10, 3e11] {
            for launch in [1 << 20, 1 << 27, usize::MAX] {
                for is_exact in [true, false] {
                    let longest = simulate(rate, launch, is_exact).0.into_iter().max().unwrap() as f64 / rate;
                    assert!(longest < 0.5, "{longest} s at {rate} a second, with launches of {launch}");
                }
            }
        }
    }

    #[test]
    fn a_fast_gpu_waits_once_and_then_gets_the_most() {
        let (submissions, waits) = simulate(3e11, usize::MAX, true);
        assert_eq!(submissions[..3], [MIN_WORK, MAX_WORK, MAX_WORK]);
        assert_eq!(waits, 1);
    }
}
