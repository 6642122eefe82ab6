//! What a run logs in the database for the report: its masks, times, devices and warnings.

use std::collections::BTreeSet;
use std::path::Path;

use samesight_io::colmap::Database;
use samesight_io::photo::Unsupported;
use serde::{Deserialize, Serialize};

use super::logged_masks::LoggedMasks;
use crate::error::Result;
use crate::runtime::{PERIODS, RunLog, STEPS, Totals, Warning, WarningKind};

/// By which alone the first release's log tells that a photo was absent.
const FIRST_ADVICE_IF_ABSENT: &str = "Put it back, or remove it from the database with --prune.";

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Run {
    /// Of the photos. It is empty for a run that only matched.
    pub folder: String,
    pub max_megapixels: f64,
    /// One entry, or one for each place in which merged shards had them. The first release logged none.
    pub masks: Vec<LoggedMasks>,
    pub devices: Vec<String>,
    #[serde(rename = "stage_seconds")]
    pub period_seconds: [f64; PERIODS.len()],
    pub step_seconds: [f64; STEPS.len()],
    #[serde(rename = "notices")]
    pub warnings: Vec<LoggedWarning>,
    pub finished: bool,
    /// A hash of all that decided its choice of pairs, once they are all stored.
    pub pairing: Option<u64>,
}

impl Run {
    pub fn new(folder: &Path, max_megapixels: f64) -> Self {
        let folder = std::path::absolute(folder).unwrap_or_default().to_string_lossy().into();
        Self { folder, max_megapixels, ..Self::default() }
    }

    /// For a run that reads photos.
    pub fn with_masks(self, masks: LoggedMasks) -> Self {
        Self { masks: vec![masks], ..self }
    }

    pub fn has_read_photos(&self) -> bool {
        !self.folder.is_empty()
    }

    /// The oldest first.
    pub fn read_all(database: &Database) -> Result<Vec<Self>> {
        Ok(database.log()?.iter().flat_map(|entry| serde_json::from_str(entry)).collect())
    }

    /// Several runs as one. Their times add up.
    pub fn joined(mut runs: impl Iterator<Item = Self>) -> Self {
        let mut all = runs.next().unwrap_or_default();
        for run in runs {
            let sums = all.period_seconds.iter_mut().chain(&mut all.step_seconds);
            for (sum, seconds) in sums.zip(run.period_seconds.iter().chain(&run.step_seconds)) {
                *sum += seconds;
            }
            all.masks.extend(run.masks);
            all.devices.extend(run.devices);
            all.warnings.extend(run.warnings);
        }
        all.masks.sort();
        all.masks.dedup();
        all.devices.sort();
        all.devices.dedup();
        all.warnings.sort();
        all.warnings.dedup();
        all
    }

    pub(super) fn update(&mut self, log: &RunLog) -> &Self {
        let Totals { devices, period_times, step_times, warnings, .. } = log.totals();
        self.devices = devices.iter().map(|usage| format!("{} ({})", usage.id, usage.description)).collect();
        self.period_seconds = period_times.map(|time| time.as_secs_f64());
        self.step_seconds = step_times.map(|time| time.as_secs_f64());
        self.warnings = warnings.into_iter().map(LoggedWarning::from).collect();
        self
    }

    /// A run that lists the photos warns anew of all that still holds. Earlier warnings would only keep the names of
    /// photos that the user has removed.
    pub(super) fn supersede_warnings(&self, database: &mut Database) -> Result<()> {
        if self.folder.is_empty() {
            return Ok(());
        }
        Ok(database.edit_log(|entry| {
            let earlier = serde_json::from_str::<Self>(entry).ok().filter(|run| !run.warnings.is_empty())?;
            serde_json::to_string(&Self { warnings: Vec::new(), ..earlier }).ok()
        })?)
    }

    /// Whether its entry would tell nothing that the one of `last` does not.
    pub(super) fn repeats(&self, last: &Self) -> bool {
        last.finished
            && self.folder == last.folder
            && self.masks == last.masks
            && self.max_megapixels == last.max_megapixels
            && self.pairing == last.pairing
            && self.standing_warnings() == last.standing_warnings()
    }

    /// The messages that every run gives, and not only the one that decodes a photo.
    fn standing_warnings(&self) -> BTreeSet<&str> {
        let standing =
            self.warnings.iter().filter(|warning| warning.advice != advice(WarningKind::InvalidTag));
        standing.map(|warning| warning.message.as_str()).collect()
    }

    pub fn write(&self, database: &mut Database) -> Result<()> {
        Ok(database.set_log_entry(&serde_json::to_string(self).unwrap_or_default())?)
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct LoggedWarning {
    pub name: String,
    pub message: String,
    pub advice: String,
    pub left_out: bool,
    /// Why the file is left out, without its path.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    #[serde(default)]
    absent: bool,
}

impl LoggedWarning {
    /// Whether it is about a photo that the database keeps, but the run did not choose.
    pub fn is_absent(&self) -> bool {
        self.absent || self.advice == FIRST_ADVICE_IF_ABSENT
    }
}

impl From<Warning> for LoggedWarning {
    fn from(Warning { name, kind, message }: Warning) -> Self {
        let left_out = kind.skips() || matches!(kind, WarningKind::Unsupported(_));
        let absent = kind == WarningKind::Absent;
        Self { name, message, advice: advice(kind).into(), left_out, reason: reason(kind), absent }
    }
}

fn reason(kind: WarningKind) -> Option<String> {
    Some(match kind {
        WarningKind::Unreadable => "it is damaged or cannot be opened".into(),
        WarningKind::InvalidName => "its name or its folder's is not UTF-8, which the database needs".into(),
        WarningKind::TooLarge => "it has too many pixels".into(),
        WarningKind::BadMask => "its mask is missing, damaged or of another size".into(),
        WarningKind::Unsupported(Unsupported::Video) => "it is video, which is not read among photos".into(),
        WarningKind::Unsupported(format) => format!("it is {format}, which is not supported"),
        _ => return None,
    })
}

fn advice(kind: WarningKind) -> &'static str {
    match kind {
        WarningKind::Unreadable => "Copy it from the card again, or leave it out with --exclude.",
        WarningKind::InvalidName => "Rename it and run the job again.",
        WarningKind::TooLarge => "Raise --max-megapixels if it really is that large.",
        WarningKind::BadMask => "Save the mask as a PNG file with the photo's stored width and height.",
        WarningKind::WrongSize => "Give it a camera of its own size.",
        WarningKind::NoFeatures => "Extract its features first.",
        WarningKind::Unsupported(Unsupported::Video) => {
            "Name it in place of the folder to use its frames, or leave it out with --exclude."
        }
        WarningKind::Unsupported(_) => "Convert it and run the job again, or leave it out with --exclude.",
        WarningKind::MissingMask => "It was used whole. Add its mask and run the job again.",
        WarningKind::LostMask => "The stored features stay. Put the mask back, or see --reset masks.",
        WarningKind::LostPosition => "The stored positions stay. Put the table back, or see --reset geo.",
        WarningKind::StrayMask => "Give the photo folder to --masks to apply it.",
        WarningKind::InvalidTag => "The photo was used without that tag.",
        WarningKind::OtherSize => "Check that it is from this shoot, and was not cropped or turned.",
        WarningKind::Absent => "Put it back, if it is missing by mistake.",
        WarningKind::NoSuchPhoto => "Check its spelling.",
        WarningKind::RepeatedPair => "Put all of a pair's matches under one line of names.",
        _ => "",
    }
}
