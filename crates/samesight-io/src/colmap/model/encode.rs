//! Writes the fields of a model's records. Both forms have them in the same order.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use bytemuck::Pod;
use samesight_geometry::Pose;

use super::format::{ModelFormat, NO_POINT};
use crate::{Result, atomic};

/// A model has millions of small fields, which the usual 8 KiB would cut into too many system calls.
const BUFFER_BYTES: usize = 256 << 10;

pub(super) struct Encoder<'a> {
    file: BufWriter<&'a mut BufWriter<File>>,
    format: ModelFormat,
    /// What goes before the next field of a text line.
    separator: &'static str,
}

/// Lets `encode` write the file that is to take the place of `path`.
pub(super) fn stage(
    path: &Path,
    format: ModelFormat,
    encode: impl FnOnce(&mut Encoder) -> io::Result<()>,
) -> Result<atomic::Staged> {
    atomic::stage(path, |file| {
        let mut encoder =
            Encoder { file: BufWriter::with_capacity(BUFFER_BYTES, file), format, separator: "" };
        encode(&mut encoder)?;
        encoder.file.flush()
    })
}

impl Encoder<'_> {
    /// Starts a file of `count` records. A text file starts with `legend` instead.
    pub fn start(&mut self, legend: &str, count: usize) -> io::Result<()> {
        match self.format {
            ModelFormat::Binary => self.length(count),
            ModelFormat::Text => writeln!(self.file, "# {legend}"),
        }
    }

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
        let [x, y, z, w] = pose.quaternion();
        self.values(&[w, x, y, z])?;
        self.values(&pose.translation)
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
