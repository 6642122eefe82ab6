//! What a finished job prints.

use std::path::Path;

use anyhow::Result;
use samesight_io::colmap::Counts;
use samesight_jobs::{DeviceUsage, JobOptions, Reported, Summary, VideoSummary};

use crate::commands::report::print_report;
use crate::console::{note, quoted, result, warn};

pub fn print_json(summary: &Summary, report: Option<&Reported>) -> Result<()> {
    let mut all = summary.to_json();
    all["report"] = report.map(Reported::to_json).into();
    result(all)
}

pub fn note_reductions(summary: &Summary, options: &JobOptions, flag: &str) {
    if let Some(size) = options.max_size.filter(|_| summary.reduced > 0) {
        note(format_args!(
            "{} photo(s) were reduced to {size} px for extraction; see {flag}",
            summary.reduced
        ));
    }
}

pub fn warn_if_unmatched(verified_pairs: u64) {
    if verified_pairs == 0 {
        warn("NO PAIR OF PHOTOS MATCHES, so nothing can be reconstructed. Photos must overlap and be sharp.");
    }
}

fn print_frames(VideoSummary { frames, kept, folder, is_reused, duration, .. }: &VideoSummary) -> Result<()> {
    let reused = if *is_reused { "unchanged, " } else { "" };
    result(format_args!(
        "Frames:   {} of {frames} kept in {} ({reused}{duration:.2?})",
        kept.len(),
        folder.display()
    ))
}

pub fn print_photos(summary: &Summary) -> Result<()> {
    summary.video.as_ref().map_or(Ok(()), print_frames)?;
    let Summary { totals, added, extracting, .. } = summary;
    let Counts { images, cameras, keypoints, .. } = *totals;
    let each = keypoints / images.max(1);
    let unless_zero =
        |(count, what): (usize, &str)| if count > 0 { format!(", {count} {what}") } else { String::new() };
    let others =
        [(summary.unsupported(), "unsupported"), (summary.redone, "redone"), (summary.removed, "removed")]
            .map(unless_zero)
            .concat();
    let skipped = summary.skipped();
    let positioned = unless_zero((summary.positioned, "with a position"));
    result(format_args!(
        "Photos:   {images} ({added} new, {skipped} skipped{others}), from {cameras} camera(s){positioned}"
    ))?;
    result(format_args!("Features: {each} a photo on average ({extracting:.2?})"))
}

pub fn print_pairs(Summary { totals, matched, matching, .. }: &Summary) -> Result<()> {
    let Counts { verified_pairs, pairs, inliers, .. } = totals;
    result(format_args!(
        "Pairs:    {verified_pairs} of {pairs} verified ({matched} new), with {inliers} inliers ({matching:.2?})"
    ))
}

pub fn print_text(summary: &Summary, report: Option<&Reported>) -> Result<()> {
    print_photos(summary)?;
    print_pairs(summary)?;
    for DeviceUsage { id, photos, pairs, .. } in summary.devices.iter().filter(|_| summary.devices.len() > 1)
    {
        result(format_args!("Device:   {id} did {photos} photos and {pairs} pairs"))?;
    }
    report.map_or(Ok(()), print_report)
}

pub fn print_next_step(photos: &Path, database: &Path) -> Result<()> {
    result(format_args!(
        "\nTo reconstruct, run:\n  samesight map {} --images {} -o {}",
        quoted(database),
        quoted(photos),
        quoted(&database.with_file_name("sparse"))
    ))
}
