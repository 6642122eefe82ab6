//! Maps of z-depth, in which 0 is unknown.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom, Write};
use std::path::Path;

use samesight_vision::image::{Image, ImageView};

use crate::photo::write_drawing;
use crate::{Error, Result, atomic};

/// Writes one channel of little-endian floats, from the bottom row up.
pub fn write_pfm(path: impl AsRef<Path>, depth: ImageView<f32>) -> Result<()> {
    atomic::write(path, |file| {
        write!(file, "Pf\n{} {}\n-1\n", depth.width(), depth.height())?;
        for y in (0..depth.height()).rev() {
            file.write_all(bytemuck::cast_slice(depth.row(y)))?;
        }
        Ok(())
    })
}

/// The start of a whole map of one channel.
struct Header {
    width: usize,
    height: usize,
    bytes: usize,
    is_pfm: bool,
}

impl Header {
    fn read(file: &File) -> Option<Self> {
        let mut start = Vec::new();
        file.take(64).read_to_end(&mut start).ok()?;
        let start = String::from_utf8_lossy(&start);
        let mut words = start.trim_start_matches("Pf\n").split([' ', '\n', '&']);
        let width: u32 = words.next()?.parse().ok()?;
        let height: u32 = words.next()?.parse().ok()?;
        let headers = [format!("Pf\n{width} {height}\n-1\n"), format!("{width}&{height}&1&")];
        let header = headers.into_iter().find(|header| start.starts_with(header))?;
        let samples = file.metadata().ok()?.len().checked_sub(header.len() as u64)?;
        (u128::from(samples) == 4 * u128::from(width) * u128::from(height)).then_some(Self {
            width: width as usize,
            height: height as usize,
            bytes: header.len(),
            is_pfm: header.starts_with("Pf"),
        })
    }
}

/// Whether the file is a whole map of one channel, as [`write_pfm`] or [`write_colmap`] writes it.
pub fn is_depth_map(path: &Path) -> bool {
    File::open(path).is_ok_and(|file| Header::read(&file).is_some())
}

/// Reads such a file, of either format.
pub fn read(path: impl AsRef<Path>) -> Result<Image<f32>> {
    let path = path.as_ref();
    let failed = Error::reading(path);
    let mut file = File::open(path).map_err(failed)?;
    let Some(Header { width, height, bytes, is_pfm }) = Header::read(&file) else {
        return Err(Error::unreadable(path, "it is not a whole depth map as samesight writes them"));
    };
    let mut depth = Image::zeroed(width, height).map_err(|cause| Error::unreadable(path, cause))?;
    file.seek(SeekFrom::Start(bytes as u64)).map_err(failed)?;
    file.read_exact(bytemuck::cast_slice_mut(depth.pixels_mut())).map_err(failed)?;
    if is_pfm {
        let mut rows = depth.pixels_mut().chunks_mut(width.max(1));
        while let (Some(upper), Some(lower)) = (rows.next(), rows.next_back()) {
            upper.swap_with_slice(lower);
        }
    }
    Ok(depth)
}

/// Writes 16 bits with `steps` for a unit of depth. A depth that they cannot hold becomes unknown; it returns how many did.
pub fn write_png(path: impl AsRef<Path>, depth: ImageView<f32>, steps: f64) -> Result<usize> {
    let image = Image::from_fn(depth.width(), depth.height(), |x, y| {
        u16::try_from((f64::from(depth.row(y)[x]) * steps + 0.5) as i64).unwrap_or(0)
    });
    write_drawing(path, image.view())?;
    let pairs = depth.rows().flatten().zip(image.pixels());
    Ok(pairs.filter(|&(&depth, &stored)| depth > 0.0 && stored == 0).count())
}

/// Writes an array of COLMAP's dense workspace: one plane for depth, or three for normals. They have one size.
pub fn write_colmap<const N: usize>(path: impl AsRef<Path>, planes: [ImageView<f32>; N]) -> Result<()> {
    atomic::write(path, |file| {
        let size = |plane: &ImageView<f32>| (plane.width(), plane.height());
        let Some((width, height)) =
            planes.first().map(size).filter(|&first| planes.iter().all(|plane| size(plane) == first))
        else {
            return Err(std::io::Error::other("its planes do not have one size"));
        };
        write!(file, "{width}&{height}&{N}&")?;
        for row in planes.iter().flat_map(|plane| plane.rows()) {
            file.write_all(bytemuck::cast_slice(row))?;
        }
        Ok(())
    })
}
