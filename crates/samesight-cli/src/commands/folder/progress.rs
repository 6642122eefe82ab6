//! What a running job shows on standard error.

use std::collections::HashMap;

use indicatif::{ProgressBar, ProgressStyle};
use samesight_jobs::{Event, Notice, Phase, Trouble};

use crate::console::{note, warn};

/// Of one kind. A fault of the camera is in every photo, and would bury the rest.
pub const MOST_WARNINGS: usize = 20;

pub struct Progress {
    bar: ProgressBar,
    phase: Option<Phase>,
    warnings: HashMap<Trouble, usize>,
}

impl Progress {
    pub fn new() -> anyhow::Result<Self> {
        let style = ProgressStyle::with_template("{msg:10} [{bar:40}] {pos}/{len}, {eta} left")?
            .progress_chars("=> ");
        Ok(Self { bar: ProgressBar::no_length().with_style(style), phase: None, warnings: HashMap::new() })
    }

    pub fn show(&mut self, event: Event) {
        let bar = &self.bar;
        match event {
            Event::Progress { phase, done, total } => {
                if self.phase.replace(phase) != Some(phase) || done == 0 {
                    bar.reset();
                    bar.set_message(phase.name());
                }
                bar.set_length(total as u64);
                bar.set_position(done as u64);
            }
            Event::Notice(notice) => self.show_notice(notice),
            Event::SettingChanged { name, from, to } => {
                note(format_args!("{name} was {from} and is now {to}; redoing what depends on it"))
            }
            Event::PairsNarrowed { photos, positioned } => {
                let near = if positioned > 0 {
                    format!(", and the nearest for the {positioned} with a position")
                } else {
                    String::new()
                };
                bar.suspend(|| {
                    note(format_args!(
                        "{photos} photos are too many for all pairs; matching similar ones{near}. See --pairs"
                    ))
                });
            }
            Event::DeviceReplaced { cause, next } => {
                bar.suspend(|| {
                    warn(format_args!(
                        "{cause}; going on with {} ({})",
                        next.info().id,
                        next.info().description
                    ))
                });
            }
            _ => {}
        }
    }

    fn show_notice(&mut self, Notice { trouble, message, .. }: &Notice) {
        let count = self.warnings.entry(*trouble).or_default();
        *count += 1;
        self.bar.suspend(|| match *count {
            _ if trouble.skips() => warn(format_args!("skipping a photo: {message}")),
            ..=MOST_WARNINGS => warn(message),
            count if count == MOST_WARNINGS + 1 => {
                warn("there are more like that; --json and the report list them all")
            }
            _ => {}
        });
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
