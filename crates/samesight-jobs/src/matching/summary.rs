//! What a run of matching did.

use std::time::Duration;

use samesight_io::colmap::Counts;
use serde_json::{Value, json};

use crate::runtime::Totals;
use crate::{DeviceUsage, Error, Result, Runtime, VideoSummary, Warning, WarningKind};

/// What a job did.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Summary {
    /// The frames that serve as photos, if the input is a video.
    pub video: Option<VideoSummary>,
    /// What the database now holds, earlier runs included.
    pub totals: Counts,
    /// Photos in the database that have a position.
    pub positioned: usize,
    /// Photos added by this run.
    pub added: usize,
    /// Photos whose features were stale, and were extracted again.
    pub redone: usize,
    /// Those among both that were reduced to `max_size` for extraction.
    pub reduced: usize,
    /// Photos taken out of the database by `prune`.
    pub removed: usize,
    /// Pairs matched by this run.
    pub matched: usize,
    /// What each device did in this run, idle ones too, in the order in which they were opened. A run with nothing to do opens none.
    pub devices: Vec<DeviceUsage>,
    /// All that was wrong with files.
    pub warnings: Vec<Warning>,
    /// The time until all features were extracted, opening the device included.
    pub extracting: Duration,
    /// The time from then until the database was closed.
    pub matching: Duration,
}

impl Summary {
    /// With what the database holds at the end, and what the runtime has logged.
    #[doc(hidden)]
    pub fn finish(self, totals: Counts, runtime: &Runtime) -> Self {
        let Totals { period_times: [checking, extracting, matching], devices, warnings, .. } =
            runtime.log().totals();
        Self { totals, extracting: checking + extracting, matching, devices, warnings, ..self }
    }

    /// The time of the whole run.
    pub(crate) fn duration(&self) -> Duration {
        let selecting = self.video.as_ref().map(|video| video.duration).unwrap_or_default();
        selecting + self.extracting + self.matching
    }

    /// The number of photos that could not be used.
    pub fn skipped(&self) -> usize {
        self.warnings.iter().filter(|warning| warning.kind.skips()).count()
    }

    /// The number of files that must be converted first.
    pub fn unsupported(&self) -> usize {
        self.warnings.iter().filter(|warning| matches!(warning.kind, WarningKind::Unsupported(_))).count()
    }

    /// What the option `strict` asks: that no file was skipped or unsupported, no mask was missing, and a video was whole.
    pub fn require_all_files(&self) -> Result<()> {
        if let Some(damage) = self.video.as_ref().and_then(|video| video.damage.as_ref()) {
            return Err(Error::invalid(format_args!("--strict: {damage}")));
        }
        let lacks_mask =
            |warning: &&Warning| matches!(warning.kind, WarningKind::MissingMask | WarningKind::LostMask);
        let unmasked = self.warnings.iter().filter(lacks_mask).count();
        let skipped = self.skipped();
        let unsupported = self.unsupported();
        if skipped + unsupported + unmasked == 0 {
            return Ok(());
        }
        Err(Error::invalid(format_args!(
            "--strict: {skipped} photo(s) skipped, {unsupported} file(s) unsupported, {unmasked} mask(s) missing"
        )))
    }

    /// As `match --json` prints it, but for the report.
    pub fn to_json(&self) -> Value {
        let totals = self.totals;
        let warning = |warning: &Warning| json!({ "name": warning.name, "skipped": warning.kind.skips(), "message": warning.message });
        let device = |usage: &DeviceUsage| json!({ "id": usage.id.to_string(), "photos": usage.photos, "pairs": usage.pairs });
        json!({
            "video": self.video.as_ref().map(VideoSummary::to_json),
            "photos": totals.images,
            "cameras": totals.cameras,
            "positioned_photos": self.positioned,
            "features": totals.keypoints,
            "pairs": totals.pairs,
            "matches": totals.matches,
            "verified_pairs": totals.verified_pairs,
            "inliers": totals.inliers,
            "added_photos": self.added,
            "redone_photos": self.redone,
            "removed_photos": self.removed,
            "reduced_photos": self.reduced,
            "skipped_photos": self.skipped(),
            "unsupported_files": self.unsupported(),
            "added_pairs": self.matched,
            "extracting_seconds": self.extracting.as_secs_f64(),
            "matching_seconds": self.matching.as_secs_f64(),
            "devices": self.devices.iter().map(device).collect::<Vec<_>>(),
            "warnings": self.warnings.iter().map(warning).collect::<Vec<_>>(),
        })
    }
}
