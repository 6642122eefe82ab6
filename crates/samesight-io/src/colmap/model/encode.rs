//! Writes the fields of a model's records. Both forms have them in the same order.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use bytemuck::Pod;
use rayon::prelude::*;
use samesight_geometry::Pose;

use super::format::{ModelFormat, NO_POINT};
use super::records::PoseRecords;
use crate::{Result, atomic};

/// Records are encoded in runs, of which this many are under way at once. Their buffers are used again and again.
const RUNS_PER_ROUND: usize = 16;

/// The form of a model's files, and the records that its poses came from.
#[derive(Clone, Copy)]
pub(super) struct Encoding<'a> {
    pub format: ModelFormat,
    pub poses: &'a PoseRecords,
}

/// One file of a model.
pub(super) struct Part<'a, T> {
    /// What a text file starts with.
    pub legend: &'a str,
    pub records: &'a [T],
    /// So many make a few hundred kilobytes.
    pub records_per_run: usize,
}

pub(super) struct Encoder<'a> {
    file: &'a mut Vec<u8>,
    format: ModelFormat,
    poses: &'a PoseRecords,
    /// What goes before the next field of a text line.
    separator: &'static str,
}

impl Encoding<'_> {
    /// Writes the file that is to take the place of `path`. `encode` gets each record, on any core.
    pub fn stage<T: Sync>(
        self,
        path: &Path,
        part: Part<T>,
        encode: impl Fn(&mut Encoder, &T) -> io::Result<()> + Sync,
    ) -> Result<atomic::Staged> {
        let Self { format, poses } = self;
        let encode_run = |(run, buffer): (&[T], &mut Vec<u8>)| {
            let mut encoder = Encoder { file: buffer, format, poses, separator: "" };
            run.iter().try_for_each(|record| encode(&mut encoder, record))
        };
        atomic::stage(path, |file| {
            match format {
                ModelFormat::Binary => file.write_all(&(part.records.len() as u64).to_le_bytes())?,
                ModelFormat::Text => writeln!(file, "# {}", part.legend)?,
            }
            let mut buffers = vec![Vec::new(); RUNS_PER_ROUND];
            for round in part.records.chunks(RUNS_PER_ROUND * part.records_per_run) {
                let outcomes: Vec<_> =
                    round.par_chunks(part.records_per_run).zip(&mut buffers).map(encode_run).collect();
                for (outcome, buffer) in outcomes.into_iter().zip(&mut buffers) {
                    outcome?;
                    file.write_all(buffer)?;
                    buffer.clear();
                }
            }
            Ok(())
        })
    }
}

impl Encoder<'_> {
    #[inline]
    pub fn value<T: Pod + Display>(&mut self, value: T) -> io::Result<()> {
        self.either(value, value)
    }

    #[inline]
    pub fn values<T: Pod + Display>(&mut self, values: &[T]) -> io::Result<()> {
        values.iter().try_for_each(|&value| self.value(value))
    }

    /// A field that differs between the forms.
    #[inline]
    pub fn either(&mut self, binary: impl Pod, text: impl Display) -> io::Result<()> {
        match self.format {
            ModelFormat::Binary => self.file.write_all(bytemuck::bytes_of(&binary)),
            ModelFormat::Text => self.word(&text),
        }
    }

    /// The length of a list, which in text lasts to the end of its line.
    pub fn length(&mut self, length: usize) -> io::Result<()> {
        match self.format {
            ModelFormat::Binary => self.value(length as u64),
            ModelFormat::Text => Ok(()),
        }
    }

    #[inline]
    pub fn point_id(&mut self, id: Option<u64>) -> io::Result<()> {
        match id {
            Some(id) => self.value(id),
            None => self.either(NO_POINT, -1),
        }
    }

    pub fn pose(&mut self, pose: &Pose) -> io::Result<()> {
        self.values(&self.poses.record_of(pose))
    }

    pub fn name(&mut self, name: &str) -> io::Result<()> {
        if !self.format.holds_name(name) {
            return Err(io::Error::other(format!(
                "the name {name:?} would not be read back from it; rename the image"
            )));
        }
        match self.format {
            ModelFormat::Binary => write!(self.file, "{name}\0"),
            ModelFormat::Text => self.word(&name),
        }
    }

    pub fn end_line(&mut self) -> io::Result<()> {
        self.separator = "";
        match self.format {
            ModelFormat::Binary => Ok(()),
            ModelFormat::Text => self.file.write_all(b"\n"),
        }
    }

    fn word(&mut self, word: &dyn Display) -> io::Result<()> {
        let separator = std::mem::replace(&mut self.separator, " ");
        write!(self.file, "{separator}{word}")
    }
}
