//! Features as an uncompressed NumPy archive.

use std::io::{self, Seek, Write};
use std::path::Path;

use npyz::{DType, WriteOptions, WriterBuilder};
use samesight::features::Keypoint;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, ZipWriter};

use crate::{Result, atomic};

/// Writes the arrays `keypoints` (N x 5 `f32`), `descriptors` (N x `columns` `u8`) and `provenance` (one
/// string). The same arguments give the same bytes.
pub fn write_features(
    path: impl AsRef<Path>,
    keypoints: &[Keypoint],
    descriptors: &[u8],
    columns: usize,
    provenance: &str,
) -> Result<()> {
    atomic::write(path, |file| {
        let (rows, bytes) = (keypoints.len(), descriptors.len());
        if rows.checked_mul(columns) != Some(bytes) {
            let cause = format!("{bytes} bytes are not {rows} descriptors of {columns} bytes");
            return Err(io::Error::new(io::ErrorKind::InvalidInput, cause));
        }
        let text: Vec<char> = provenance.chars().collect();
        let mut archive = ZipWriter::new(file);
        add_array(&mut archive, "keypoints", "<f4", &[rows as u64, 5], bytemuck::cast_slice(keypoints))?;
        add_array(&mut archive, "descriptors", "|u1", &[rows as u64, columns as u64], descriptors)?;
        add_array(
            &mut archive,
            "provenance",
            &format!("<U{}", text.len()),
            &[],
            bytemuck::cast_slice(&text),
        )?;
        archive.finish()?;
        Ok(())
    })
}

fn add_array(
    archive: &mut ZipWriter<impl Write + Seek>,
    name: &str,
    element: &str,
    shape: &[u64],
    data: &[u8],
) -> io::Result<()> {
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Stored)
        .last_modified_time(DateTime::default())
        .large_file(data.len() > i32::MAX as usize);
    archive.start_file(format!("{name}.npy"), options)?;
    let element = DType::Plain(element.parse().map_err(io::Error::other)?);
    WriteOptions::new_header_only()
        .dtype(element)
        .shape(shape)
        .writer(archive)
        .write_header_only()?
        .write_all(data)
}
