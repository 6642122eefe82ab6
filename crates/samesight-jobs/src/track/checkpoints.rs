//! The tracker's state in the output folder: one file for each run of frames, with what is new since the run before.

use std::collections::BTreeMap;
use std::ops::Range;

use samesight::dense::Dtam;
use serde::{Deserialize, Serialize};

use crate::error::Result;
use crate::store::OutputFolder;

pub(super) const WORK_FOLDER: &str = ".samesight-track";

/// How far the video has been worked through.
#[derive(Default)]
pub(super) struct Position {
    /// The first frame that has not been looked at.
    pub next_frame: usize,
    /// The frames before it that could not be read, each with the cause.
    pub unread: BTreeMap<usize, String>,
    /// The number of runs that have ended.
    runs: usize,
    /// The first frame that is in none of them.
    run_start: usize,
}

impl Position {
    /// The frames that [`Dtam`] has been given. Its numbers are indices into these.
    pub fn pushed_frames(&self) -> Vec<usize> {
        (0..self.next_frame).filter(|frame| !self.unread.contains_key(frame)).collect()
    }

    /// Gives the frames since the last run as a new one, if there are any.
    pub fn end_run(&mut self, dtam: &mut Dtam) -> Option<Run> {
        let frames = self.run_start..self.next_frame;
        if frames.is_empty() {
            return None;
        }
        let unread =
            self.unread.range(frames.clone()).map(|(&frame, cause)| (frame, cause.clone())).collect();
        let run = Run { number: self.runs, note: Note { frames, unread }, checkpoint: dtam.checkpoint() };
        self.runs += 1;
        self.run_start = self.next_frame;
        Some(run)
    }
}

pub(super) struct Run {
    number: usize,
    note: Note,
    checkpoint: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
struct Note {
    frames: Range<usize>,
    unread: BTreeMap<usize, String>,
}

pub(super) struct Checkpoints<'a> {
    pub output: &'a OutputFolder,
    /// Of all that the runs depend on.
    pub key: u64,
}

impl Checkpoints<'_> {
    /// The runs that are stored without a gap, and where they end.
    pub fn read(&self) -> Result<(Vec<Vec<u8>>, Position)> {
        let mut checkpoints = Vec::new();
        let mut position = Position::default();
        // Where a run ends is up to the clock, so one that was left beyond a damaged run may not join the new ones.
        while let Some(note) = self.output.stored::<Note>(&run_name(position.runs), self.key)
            && note.frames.start == position.next_frame
        {
            checkpoints.push(self.output.read(&run_name(position.runs))?);
            position.unread.extend(note.unread);
            position.next_frame = note.frames.end;
            position.run_start = note.frames.end;
            position.runs += 1;
        }
        Ok((checkpoints, position))
    }

    pub fn write(&self, Run { number, note, checkpoint }: Run) -> Result<()> {
        self.output.commit(vec![self.output.stage_work(&run_name(number), self.key, &checkpoint, &note)?])
    }
}

/// The name of a run's file, and of its item in the store.
fn run_name(run: usize) -> String {
    format!("{WORK_FOLDER}/{run}")
}
