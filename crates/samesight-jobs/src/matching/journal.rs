//! What a run logs in the database for the report: its times, devices and notices.

use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use samesight::Device;
use serde::{Deserialize, Serialize};

use super::{DeviceUsage, Warning, WarningKind};

/// These follow one another.
pub(crate) const STAGES: [&str; 3] = ["Listing and checking", "Extracting", "Matching"];
/// These overlap, each on threads of its own. The order is that of [`Step`].
pub(crate) const STEPS: [&str; 5] =
    ["Decoding", "Finding features", "Comparing descriptors", "Verifying", "Database"];

#[derive(Clone, Copy)]
pub(super) enum Step {
    Decode,
    Extract,
    Match,
    Verify,
    Store,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Run {
    pub folder: String,
    pub max_megapixels: f64,
    pub devices: Vec<String>,
    pub stage_seconds: [f64; STAGES.len()],
    pub step_seconds: [f64; STEPS.len()],
    pub notices: Vec<LoggedNotice>,
    pub finished: bool,
}

impl Run {
    /// The runs of a job's shards as one. Their times add up.
    pub fn joined(mut runs: impl Iterator<Item = Self>) -> Self {
        let mut all = runs.next().unwrap_or_default();
        for run in runs {
            let sums = all.stage_seconds.iter_mut().chain(&mut all.step_seconds);
            sums.zip(run.stage_seconds.iter().chain(&run.step_seconds))
                .for_each(|(sum, seconds)| *sum += seconds);
            all.devices.extend(run.devices);
            all.notices.extend(run.notices);
        }
        all.devices.sort();
        all.devices.dedup();
        all.notices.sort();
        all.notices.dedup();
        all
    }

    pub fn to_entry(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct LoggedNotice {
    pub name: String,
    pub message: String,
    pub advice: String,
    pub left_out: bool,
    /// Why the file is left out, without its path.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

fn reason(trouble: WarningKind) -> Option<String> {
    Some(match trouble {
        WarningKind::Unreadable => "it is damaged or cannot be opened".into(),
        WarningKind::InvalidName => "its name or its folder's is not UTF-8, which the database needs".into(),
        WarningKind::TooLarge => "it has too many pixels".into(),
        WarningKind::BadMask => "its mask is damaged or has another size".into(),
        WarningKind::Unsupported(kind) => format!("it is {kind}, which is not supported"),
        _ => return None,
    })
}

fn advice(trouble: WarningKind) -> &'static str {
    match trouble {
        WarningKind::Unreadable => "Copy it from the card again, or leave it out with --exclude.",
        WarningKind::InvalidName => "Rename it and run the job again.",
        WarningKind::TooLarge => "Raise --max-megapixels if it really is that large.",
        WarningKind::BadMask => "Save the mask as a PNG file with the photo's stored width and height.",
        WarningKind::WrongSize => "Give it a camera of its own size.",
        WarningKind::NoFeatures => "Extract its features first.",
        WarningKind::Unsupported(_) => "Convert it and run the job again, or leave it out with --exclude.",
        WarningKind::MissingMask => "It was used whole. Add its mask and run the job again.",
        WarningKind::StrayMask => "Give the photo folder to --masks to apply it.",
        WarningKind::InvalidTag => "The photo was used without that tag.",
        WarningKind::OtherSize => "Check that it is from this shoot, and was not cropped or turned.",
        WarningKind::Absent => "Put it back, or remove it from the database with --prune.",
        WarningKind::NoSuchPhoto => "Check its spelling.",
        WarningKind::RepeatedPair => "Put all of a pair's matches under one line of names.",
        WarningKind::Other => "",
    }
}

struct State {
    run: Run,
    shares: Vec<DeviceUsage>,
    stage: usize,
    stage_start: Instant,
}

/// Shared by all of a job's threads.
pub(super) struct Journal(Mutex<State>);

impl Journal {
    pub fn new(folder: &Path, max_megapixels: f64) -> Self {
        let folder = std::path::absolute(folder).unwrap_or_default().to_string_lossy().into();
        let run = Run { folder, max_megapixels, ..Run::default() };
        Self(Mutex::new(State { run, shares: Vec::new(), stage: 0, stage_start: Instant::now() }))
    }

    /// With the time of the present stage brought up to date.
    fn state(&self) -> MutexGuard<'_, State> {
        let mut state = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let stage = state.stage;
        let seconds = state.stage_start.elapsed().as_secs_f64();
        state.run.stage_seconds[stage] = seconds;
        state
    }

    pub fn next_stage(&self) {
        let mut state = self.state();
        state.stage += 1;
        state.stage_start = Instant::now();
    }

    pub fn stage_times(&self) -> [Duration; STAGES.len()] {
        self.state().run.stage_seconds.map(Duration::from_secs_f64)
    }

    pub fn timed<T>(&self, step: Step, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = work();
        let seconds = start.elapsed().as_secs_f64();
        self.state().run.step_seconds[step as usize] += seconds;
        result
    }

    pub fn add_device(&self, device: &Device) {
        self.state().run.devices.push(format!("{} ({})", device.info().id, device.info().description));
        self.credit(device, 0, 0);
    }

    pub fn credit(&self, device: &Device, photos: usize, pairs: usize) {
        let shares = &mut self.state().shares;
        let id = device.info().id;
        match shares.iter_mut().find(|share| share.id == id) {
            Some(share) => (share.photos, share.pairs) = (share.photos + photos, share.pairs + pairs),
            None => shares.push(DeviceUsage { id, description: String::new(), photos, pairs }),
        }
    }

    pub fn shares(&self) -> Vec<DeviceUsage> {
        self.state().shares.clone()
    }

    pub fn add_notice(&self, Warning { name, kind: trouble, message }: Warning) {
        let left_out = trouble.skips() || matches!(trouble, WarningKind::Unsupported(_));
        self.state().run.notices.push(LoggedNotice {
            name,
            message,
            advice: advice(trouble).into(),
            left_out,
            reason: reason(trouble),
        });
    }

    pub fn finish(&self) {
        self.state().run.finished = true;
    }

    pub fn entry(&self) -> String {
        self.state().run.to_entry()
    }
}
