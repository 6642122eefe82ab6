//! SiftGPU's feature files and lists of images.

use std::f32::consts::TAU;
use std::io::Write;
use std::path::{Path, PathBuf};

use samesight_vision::features::{Features, Keypoint, SiftKind};

use crate::table::{self, List};
use crate::{Result, atomic, whole};

const IMAGE_LIST: List = List {
    max_size: table::MAX_FILE_SIZE,
    not_an_entry: "not the path of a file, from the list's folder",
    no_entry: "no image",
};
const VALUES_PER_LINE: usize = 20;

/// How features are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct FileLayout {
    /// `-b`: floats, and not Lowe's text.
    pub binary: bool,
    /// `-sd`: only the keypoints.
    pub without_descriptors: bool,
    /// `-loweo`: the centre of the first pixel is (0, 0), and not (0.5, 0.5).
    pub lowe_origin: bool,
}

impl FileLayout {
    /// A keypoint as SiftGPU states it: x, y, sigma, and the angle in radians from +x toward -y.
    pub fn key(self, keypoint: &Keypoint) -> [f32; 4] {
        let origin = if self.lowe_origin { 0.0 } else { 0.5 };
        [
            keypoint.x + origin,
            keypoint.y + origin,
            keypoint.size / 2.0,
            (TAU - keypoint.angle.to_radians()) % TAU,
        ]
    }
}

/// Writes a feature file, in which y comes before x.
pub fn write_features(
    path: impl AsRef<Path>,
    features: &Features<SiftKind>,
    layout: FileLayout,
) -> Result<()> {
    let length = if layout.without_descriptors { 0 } else { 128 };
    let keys = features.keypoints().iter().map(|keypoint| layout.key(keypoint));
    let rows = keys.zip(features.descriptors().iter().map(|descriptor| &descriptor[..length]));
    atomic::write(path, |file| {
        if layout.binary {
            file.write_all(bytemuck::bytes_of(&[features.len() as i32, length as i32]))?;
            for ([x, y, scale, angle], descriptor) in rows {
                let values = descriptor.iter().map(|&value| f32::from(value) / 512.0);
                let record: Vec<f32> = [y, x, scale, angle].into_iter().chain(values).collect();
                file.write_all(bytemuck::cast_slice(&record))?;
            }
            return Ok(());
        }
        writeln!(file, "{} {length}", features.len())?;
        let words: Vec<_> = (0..=u8::MAX).map(|value| format!(" {value}")).collect();
        for ([x, y, scale, angle], descriptor) in rows {
            writeln!(file, "{y:.2} {x:.2} {scale:.3} {angle:.3}")?;
            for line in descriptor.chunks(VALUES_PER_LINE) {
                for &value in line {
                    file.write_all(words[usize::from(value)].as_bytes())?;
                }
                file.write_all(b"\n")?;
            }
        }
        Ok(())
    })
}

/// Whether the file is a whole feature file, in text or binary.
pub fn is_feature_file(path: &Path) -> bool {
    const MAX_FILE_SIZE: u64 = 1 << 30;
    let Ok(bytes) = whole::bytes(path, MAX_FILE_SIZE) else { return false };
    // Both start with the number of features and a descriptor's length.
    let values = |count: f64, length: f64| 2.0 + count * (4.0 + length);
    let is_binary = bytes.first_chunk::<8>().is_some_and(|&header| {
        let [count, length] = bytemuck::cast::<_, [i32; 2]>(header).map(f64::from);
        4.0 * values(count, length) == bytes.len() as f64
    });
    let is_text = || {
        let words = str::from_utf8(&bytes).ok()?.split_whitespace();
        let numbers: Vec<f64> = words.map(str::parse).collect::<Result<_, _>>().ok()?;
        let [count, length] = *numbers.first_chunk()?;
        Some(values(count, length) == numbers.len() as f64)
    };
    is_binary || is_text() == Some(true)
}

/// Reads the list that `-il` names: one image to a line, relative to the list's folder.
pub fn read_image_list(path: impl AsRef<Path>) -> Result<Vec<PathBuf>> {
    let path = path.as_ref();
    let mut images = Vec::new();
    table::each_entry(path, IMAGE_LIST, |line| {
        let image = path.with_file_name("").join(table::without_comment(line).trim().trim_matches('"'));
        let is_there = image.is_file();
        images.extend(is_there.then_some(image));
        Ok(is_there)
    })?;
    Ok(images)
}
