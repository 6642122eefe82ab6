//! Telling the photos in a folder from its other files.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use image::ImageFormat;

use super::format::Format;
use super::raster::claimed_grey_bits;
use crate::unsupported::Unsupported;

const PHOTOS: &str = "jpg jpeg jpe jfif png tif tiff webp bmp pnm pbm pgm ppm";
const HEIC: &str = "heic heif hif avif";
const RAW: &str = "3fr arw cr2 cr3 crw dcr dng erf fff gpr iiq k25 kdc mef mos mrw nef nrw orf pef raf raw rw2 rwl sr2 srf srw x3f";
const VIDEO: &str = "360 3gp avi insv m2ts m4v mkv mov mp4 mpeg mpg mts mxf webm wmv";
/// Thumbnails, previews, overviews, backups and unfinished downloads, which would be doubles of a photo.
const COMPANIONS: &str = "thm scr lrv lrf ovr msk bak old orig tmp part partial crdownload";

pub(crate) fn has_extension(path: &Path, among: &str) -> bool {
    path.extension().is_some_and(|found| among.split(' ').any(|known| found.eq_ignore_ascii_case(known)))
}

/// Whether the extension, in any letter case, is that of a format that [`read_grey`](super::read_grey) reads.
pub fn is_photo_name(path: impl AsRef<Path>) -> bool {
    has_extension(path.as_ref(), PHOTOS)
}

/// What a file in a folder of photos is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileKind {
    /// It has a photo's extension or a photo's content.
    Photo,
    /// It holds pictures that must be converted first.
    Unsupported(Unsupported),
    /// Anything else.
    Other,
}

impl FileKind {
    /// The file is opened only if its extension does not tell.
    pub fn from_path(path: impl AsRef<Path>) -> Self {
        let path = path.as_ref();
        // Editors and ExifTool mark their backups so.
        let is_backup = ["~", "_original"].iter().any(|end| path.to_string_lossy().ends_with(end));
        let named = [(HEIC, Unsupported::Heic), (RAW, Unsupported::Raw), (VIDEO, Unsupported::Video)];
        match named.into_iter().find(|(extensions, _)| has_extension(path, extensions)) {
            Some((_, kind)) if !holds_photo(path, false) => Self::Unsupported(kind),
            _ if is_backup || has_extension(path, COMPANIONS) => Self::Other,
            _ if is_photo_name(path) || holds_photo(path, true) => Self::Photo,
            _ => Self::Other,
        }
    }
}

/// The bits of a pixel of a grey image in any format but JPEG. It reads only the header.
pub fn grey_bits(path: impl AsRef<Path>) -> Option<u16> {
    let Format::Raster(format) = Format::from_file(path.as_ref())? else { return None };
    let file = BufReader::new(File::open(path).ok()?);
    std::panic::catch_unwind(|| claimed_grey_bits(file, format)).ok()?
}

fn holds_photo(path: &Path, tiff_counts: bool) -> bool {
    match Format::from_file(path) {
        None | Some(Format::Array) => false,
        Some(Format::Raster(ImageFormat::Tiff)) => tiff_counts,
        // Any text might start with their two letters.
        Some(format @ Format::Raster(ImageFormat::Bmp | ImageFormat::Pnm)) => {
            format.claimed_size(path).is_some()
        }
        Some(_) => true,
    }
}

/// Most RAW files are TIFF files too, whose first image is a small preview.
pub(super) fn is_raw_in_tiff(path: &Path, format: Format) -> bool {
    format == Format::Raster(ImageFormat::Tiff) && has_extension(path, RAW)
}
