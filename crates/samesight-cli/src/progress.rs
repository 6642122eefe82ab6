//! What a running job shows on standard error.

use std::collections::HashMap;

use indicatif::{ProgressBar, ProgressStyle};
use samesight_jobs::{Event, Phase, Warning, WarningKind};

use crate::console::{note, warn};

/// Of one kind. A fault of the camera is in every photo, and would bury the rest.
pub const MAX_WARNINGS: usize = 20;

pub struct Progress {
    bar: ProgressBar,
    phase: Option<Phase>,
    warnings: HashMap<WarningKind, usize>,
}

impl Progress {
    pub fn new() -> anyhow::Result<Self> {
        let style = ProgressStyle::with_template("{msg:11} [{bar:40}] {pos}/{len}, {eta} left")?
            .progress_chars("=> ");
        Ok(Self { bar: ProgressBar::no_length().with_style(style), phase: None, warnings: HashMap::new() })
    }

    /// It shows all else.
    pub fn without_bar() -> Self {
        Self { bar: ProgressBar::hidden(), phase: None, warnings: HashMap::new() }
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
            Event::Warning(warning) => self.show_warning(warning),
            Event::Note(text) => bar.suspend(|| note(text)),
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

    fn show_warning(&mut self, Warning { kind, message, .. }: &Warning) {
        let count = self.warnings.entry(*kind).or_default();
        *count += 1;
        self.bar.suspend(|| match *count {
            _ if kind.skips() => warn(format_args!("skipping a photo: {message}")),
            ..=MAX_WARNINGS => warn(message),
            count if count == MAX_WARNINGS + 1 => {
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
