//! Reads the fields of a model's records. Both forms have them in the same order.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use bytemuck::Pod;
use samesight_geometry::{CameraId, CameraModel, Pose, Sensor};

use super::format::{ModelFormat, NO_POINT, SENSOR_TYPES};
use super::records::PoseRecords;
use crate::colmap::cameras::{model_of, parse_camera_model};
use crate::error::Outcome;
use crate::{Error, Result, table};

const MAX_NAME_BYTES: u64 = 4096;
const MAX_TEXT_BYTES: u64 = 8 << 30;
/// The usual 8 KiB would take too many system calls.
const BUFFER_BYTES: usize = 64 << 10;
const CUT_SHORT: &str = "it is cut short";

/// The fields that are still to be read.
pub(super) enum Fields<'a> {
    /// Of a whole file, of which `left` bytes remain.
    Binary { file: &'a mut BufReader<File>, left: u64 },
    /// Of one line.
    Text(&'a str),
}

/// Lets `read` take each record of a file, all of it.
pub(super) fn each_record(
    path: &Path,
    format: ModelFormat,
    mut read: impl FnMut(&mut Fields) -> Outcome<()>,
) -> Result<()> {
    if format == ModelFormat::Text {
        return table::each_record(path, MAX_TEXT_BYTES, |row| {
            let mut fields = Fields::Text(row.text);
            read(&mut fields).and_then(|()| fields.finish()).map_err(|cause| cause.to_string())
        });
    }
    let failed = Error::reading(path);
    let file = File::open(path).map_err(failed)?;
    let left = file.metadata().map_err(failed)?.len();
    let mut fields = Fields::Binary { file: &mut BufReader::with_capacity(BUFFER_BYTES, file), left };
    let outcome = fields.list(&mut read).and_then(|_| fields.finish());
    outcome.map_err(|cause| Error::unreadable(path, cause))
}

impl Fields<'_> {
    pub fn integer<T: Pod + TryFrom<u64>>(&mut self) -> Outcome<T> {
        let Self::Text(line) = self else { return self.binary() };
        let word = next_word(line)?;
        // Scripts that hold a record as one array of floats write 1.0.
        let from_float = || {
            let value = table::number(word).ok()?;
            (value.fract() == 0.0 && (0.0..1e15).contains(&value)).then_some(value as u64)
        };
        let value = word.parse().ok().or_else(from_float).and_then(|value| T::try_from(value).ok());
        Ok(value
            .ok_or_else(|| format!("`{word:.40}` is not a whole number of {} bits", 8 * size_of::<T>()))?)
    }

    pub fn number(&mut self) -> Outcome<f64> {
        match self {
            Self::Text(line) => Ok(table::number(next_word(line)?)?),
            Self::Binary { .. } => self.binary(),
        }
    }

    pub fn numbers<const N: usize>(&mut self) -> Outcome<[f64; N]> {
        let mut numbers = [0.0; N];
        for number in &mut numbers {
            *number = self.number()?;
        }
        Ok(numbers)
    }

    pub fn pose(&mut self, records: &mut PoseRecords) -> Outcome<Pose> {
        Ok(records.read(self.numbers()?)?)
    }

    pub fn point_id(&mut self) -> Outcome<Option<u64>> {
        if let Self::Text(line) = self
            && table::words(line).next() == Some("-1")
        {
            return next_word(line).map(|_| None);
        }
        Ok(Some(self.integer()?).filter(|&id| id != NO_POINT))
    }

    pub fn camera_model(&mut self) -> Outcome<CameraModel> {
        if let Self::Text(line) = self {
            return Ok(parse_camera_model(next_word(line)?)?);
        }
        let id = self.binary()?;
        Ok(model_of(id).ok_or_else(|| format!("a camera has the unknown model {id}"))?)
    }

    pub fn sensor(&mut self) -> Outcome<Sensor> {
        let kind = match self {
            Self::Text(line) => {
                let word = next_word(line)?;
                SENSOR_TYPES.iter().position(|name| name.eq_ignore_ascii_case(word))
            }
            Self::Binary { .. } => Some(self.binary::<u32>()? as usize),
        };
        match kind {
            Some(0) => Ok(Sensor::Camera(CameraId(self.integer()?))),
            Some(1) => Ok(Sensor::Imu(self.integer()?)),
            _ => Err("a sensor is neither a CAMERA nor an IMU".into()),
        }
    }

    /// In text, it is the rest of the line.
    pub fn name(&mut self) -> Outcome<String> {
        match self {
            Self::Text("") => Err("the image has no name".into()),
            Self::Text(line) => Ok(std::mem::take(line).into()),
            Self::Binary { file, left } => {
                let mut name = Vec::new();
                *left -= file.take(MAX_NAME_BYTES.min(*left)).read_until(0, &mut name)? as u64;
                match name.pop() {
                    Some(0) => Ok(String::from_utf8_lossy(&name).into()),
                    _ if *left == 0 => Err(CUT_SHORT.into()),
                    _ => Err("an image's name has no end".into()),
                }
            }
        }
    }

    /// Items that follow their number, or in text last to the end of the line.
    pub fn list<T>(&mut self, item: impl FnMut(&mut Self) -> Outcome<T>) -> Outcome<Vec<T>> {
        let count = if matches!(self, Self::Binary { .. }) { self.binary()? } else { 0 };
        self.rest(count, item)
    }

    /// `count` items, or in text all to the end of the line. The count is not trusted with an allocation.
    pub fn rest<T>(&mut self, count: u64, mut item: impl FnMut(&mut Self) -> Outcome<T>) -> Outcome<Vec<T>> {
        let mut items = Vec::new();
        loop {
            match self {
                Self::Text("") => return Ok(items),
                Self::Binary { .. } if items.len() as u64 == count => return Ok(items),
                _ => items.push(item(self)?),
            }
        }
    }

    /// Passes over a [`list`](Self::list) whose items take `item_bytes` in binary.
    pub fn skip_list(&mut self, item_bytes: u64) -> Outcome<()> {
        if let Self::Text(line) = self {
            *line = "";
            return Ok(());
        }
        let bytes = self.binary::<u64>()?.saturating_mul(item_bytes);
        Ok(self.advance(bytes)?.seek_relative(bytes as i64)?)
    }

    fn finish(&self) -> Outcome<()> {
        match self {
            Self::Text("") | Self::Binary { left: 0, .. } => Ok(()),
            Self::Text(rest) => Err(format!("`{rest:.40}` follows its last field").into()),
            Self::Binary { .. } => Err("it has bytes after its last record".into()),
        }
    }

    #[inline]
    fn binary<T: Pod>(&mut self) -> Outcome<T> {
        let mut value = T::zeroed();
        self.advance(size_of::<T>() as u64)?.read_exact(bytemuck::bytes_of_mut(&mut value))?;
        Ok(value)
    }

    /// The file, if it has so many more bytes. They then count as read.
    #[inline]
    fn advance(&mut self, bytes: u64) -> io::Result<&mut BufReader<File>> {
        match self {
            Self::Binary { file, left } if *left >= bytes => {
                *left -= bytes;
                Ok(file)
            }
            _ => Err(io::Error::other(CUT_SHORT)),
        }
    }
}

fn next_word<'a>(line: &mut &'a str) -> Outcome<&'a str> {
    if line.is_empty() {
        return Err("it is cut short, or lacks a field".into());
    }
    let (word, rest) = line.split_once(table::is_separator_or_quote).unwrap_or((line, ""));
    *line = rest.trim_start_matches(table::is_separator_or_quote);
    Ok(word)
}
