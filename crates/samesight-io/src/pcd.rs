//! Organised point clouds in PCL's format: ascii, binary or compressed.

use std::io::BufRead;
use std::path::Path;

use pcd_rs::{FieldDef, PcdDeserialize, PcdMeta, Reader, Schema, ValueKind};
use samesight_vision::image::Image;

use crate::error::decoding;
use crate::{Result, whole};

/// Far more than any depth camera has.
const MAX_POINTS: u64 = 50_000_000;
const MAX_FILE_SIZE: u64 = 2 << 30;

/// Only what a depth image needs. Colour is bits, even where its type says float.
#[derive(Default)]
struct Point {
    z: f32,
    colour: u32,
}

fn is_colour(field: &FieldDef) -> bool {
    (field.name.eq_ignore_ascii_case("rgb") || field.name.eq_ignore_ascii_case("rgba"))
        && field.kind.byte_size() == 4
        && field.count == 1
}

fn is_depth(field: &FieldDef) -> bool {
    field.name.eq_ignore_ascii_case("z")
        && matches!(field.kind, ValueKind::F32 | ValueKind::F64)
        && field.count == 1
}

impl PcdDeserialize for Point {
    fn is_dynamic() -> bool {
        true
    }

    fn read_spec() -> Vec<(Option<String>, ValueKind, Option<usize>)> {
        Vec::new()
    }

    /// The reader is over memory, so its buffer is all that is left.
    fn read_chunk<R: BufRead>(reader: &mut R, fields: &Schema) -> pcd_rs::Result<Self> {
        let mut point = Self::default();
        let buffer = reader.fill_buf()?;
        let mut used = 0;
        for field in fields.iter() {
            let length = field.kind.byte_size().saturating_mul(field.count as usize);
            let bytes =
                buffer[used..].get(..length).ok_or_else(|| std::io::Error::other("it is cut short"))?;
            match field.kind {
                ValueKind::F32 if is_depth(field) => point.z = bytemuck::pod_read_unaligned(bytes),
                _ if is_depth(field) => point.z = bytemuck::pod_read_unaligned::<f64>(bytes) as f32,
                _ if is_colour(field) => point.colour = bytemuck::pod_read_unaligned(bytes),
                _ => {}
            }
            used += length;
        }
        reader.consume(used);
        Ok(point)
    }

    fn read_line<R: BufRead>(reader: &mut R, fields: &Schema) -> pcd_rs::Result<Self> {
        let mut point = Self::default();
        let mut line = String::new();
        while line.trim().is_empty() && reader.read_line(&mut line)? > 0 {}
        let mut words = line.split_ascii_whitespace();
        for field in fields.iter() {
            let word = words
                .nth(field.count as usize - 1)
                .ok_or_else(|| std::io::Error::other("it is cut short, or a point lacks a value"))?;
            if is_depth(field) {
                point.z = word.parse()?;
            } else if is_colour(field) {
                // PCL prints the bits as an integer, and its early versions printed the float.
                point.colour = word
                    .parse()
                    .or_else(|_| word.parse::<i32>().map(i32::cast_unsigned))
                    .or_else(|_| word.parse().map(f32::to_bits))?;
            }
        }
        Ok(point)
    }
}

/// Reads the colour and the z in metres of a cloud that is in its camera's frame.
pub fn read_organised(path: impl AsRef<Path>) -> Result<(Image<[u8; 3]>, Image<f32>)> {
    let path = path.as_ref();
    let bytes = whole::bytes(path, MAX_FILE_SIZE)?;
    decoding(path, || {
        let PcdMeta { width, height, num_points, field_defs, .. } = PcdMeta::from_reader(&bytes[..])?;
        if height < 2 || width.saturating_mul(height) != num_points || num_points > MAX_POINTS {
            let limit = MAX_POINTS / 1_000_000;
            return Err(format!("it has {num_points} points as {width}x{height}, not an organised cloud of up to {limit} million").into());
        }
        if !field_defs.iter().any(is_depth) || !field_defs.iter().any(is_colour) {
            return Err("it lacks the field z or the field rgb".into());
        }
        let mut colours = Vec::new();
        let mut depths = Vec::new();
        for point in Reader::<Point, _>::from_reader(&bytes[..])? {
            let Point { z, colour } = point?;
            colours.push([colour >> 16, colour >> 8, colour].map(|channel| channel as u8));
            depths.push(z);
        }
        let [width, height] = [width, height].map(|side| side as usize);
        Ok((Image::new(width, height, colours)?, Image::new(width, height, depths)?))
    })
}
