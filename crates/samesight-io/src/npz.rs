//! Features as an uncompressed NumPy archive.

use std::fs::File;
use std::io::{self, BufReader, Cursor, Seek, Write};
use std::path::Path;

use npyz::{Deserialize, Order};
use samesight_vision::features::{AnyKind, DescriptorKind, Descriptors, Features};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, ZipArchive, ZipWriter};

use crate::error::Outcome;
use crate::{Error, Result, atomic, npy};

/// Writes the arrays `keypoints` (N x 5 `f32`) and `descriptors` (N rows of `u8`), and the strings `kind` and
/// `provenance`; for SURF also `laplacian` (N x 1 `i8`). The same arguments give the same bytes.
pub fn write_features(path: impl AsRef<Path>, features: &Features<AnyKind>, provenance: &str) -> Result<()> {
    atomic::write(path, |file| encode(file, features, provenance))
}

/// Whether the file is just as [`write_features`] wrote it, with no array added or saved anew by another program.
pub fn is_feature_archive(path: &Path) -> bool {
    let compare = || -> Outcome<bool> {
        let features = read_archive(File::open(path)?)?;
        let mut archive = ZipArchive::new(BufReader::new(File::open(path)?))?;
        let provenance = read_array::<String>(&mut archive, "provenance", None)?.concat();
        let mut ours = Cursor::new(Vec::new());
        encode(&mut ours, &features, &provenance)?;
        Ok(ours.into_inner() == std::fs::read(path)?)
    };
    compare().unwrap_or(false)
}

fn encode(file: impl Write + Seek, features: &Features<AnyKind>, provenance: &str) -> io::Result<()> {
    let rows = features.len() as u64;
    let descriptors = features.descriptors();
    let kind = descriptors.kind();
    let mut archive = ZipWriter::new(file);
    add_array(&mut archive, "keypoints", "<f4", &[rows, 5], bytemuck::cast_slice(features.keypoints()))?;
    add_array(&mut archive, "descriptors", "|u1", &[rows, kind.bytes() as u64], descriptors.as_bytes())?;
    if let Some(signs) = features.laplacian_signs() {
        add_array(&mut archive, "laplacian", "|i1", &[rows, 1], bytemuck::cast_slice(signs))?;
    }
    for (name, text) in [("kind", kind.to_string().as_str()), ("provenance", provenance)] {
        let text: Vec<char> = text.chars().collect();
        add_array(&mut archive, name, &format!("<U{}", text.len()), &[], bytemuck::cast_slice(&text))?;
    }
    archive.finish()?;
    Ok(())
}

/// Reads what [`write_features`] wrote. The descriptors keep their kind, so a matcher refuses any other.
pub fn read_features(path: impl AsRef<Path>) -> Result<Features<AnyKind>> {
    let path = path.as_ref();
    let file = File::open(path).map_err(Error::reading(path))?;
    read_archive(file).map_err(|cause| Error::unreadable(path, cause))
}

fn read_archive(file: File) -> Outcome<Features<AnyKind>> {
    let mut archive = ZipArchive::new(BufReader::new(file))?;
    let kind: AnyKind = read_array::<String>(&mut archive, "kind", None)?.concat().parse()?;
    let keypoints = read_array::<f32>(&mut archive, "keypoints", Some(5))?;
    let descriptors = Descriptors::new(kind, read_array(&mut archive, "descriptors", Some(kind.bytes()))?)?;
    let features = Features::new(bytemuck::cast_slice(&keypoints).to_vec(), descriptors)?;
    if archive.index_for_name("laplacian.npy").is_none() {
        return Ok(features);
    }
    Ok(features.with_laplacian_signs(read_array(&mut archive, "laplacian", Some(1))?)?)
}

fn read_array<T: Deserialize>(
    archive: &mut ZipArchive<BufReader<File>>,
    name: &str,
    columns: Option<usize>,
) -> Result<Vec<T>, String> {
    let mut read = || {
        let array = npy::open(BufReader::new(archive.by_name(&format!("{name}.npy"))?))?;
        match (array.shape(), columns) {
            ([], None) => array.into_vec(),
            (&[_, given], Some(columns)) if given == columns as u64 && array.order() == Order::C => {
                array.into_vec()
            }
            (shape, _) => Err(io::Error::other(format!("its shape {shape:?} or its order is wrong"))),
        }
    };
    read().map_err(|cause: io::Error| format!("the array `{name}`: {cause}"))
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
    npy::write_array(archive, element, shape, data)
}
