//! Telling the photos in a folder from its other files.

use std::fmt;
use std::path::Path;

use image::ImageFormat;

use super::file::{Format, claimed_size, start_of};

const PHOTOS: &str = "jpg jpeg jpe jfif png tif tiff webp bmp pnm pbm pgm ppm";
const HEIC: &str = "heic heif hif avif";
const RAW: &str = "3fr arw cr2 cr3 crw dcr dng erf fff gpr iiq k25 kdc mef mos mrw nef nrw orf pef raf raw rw2 rwl sr2 srf srw x3f";
const VIDEO: &str = "360 3gp avi insv m2ts m4v mkv mov mp4 mpeg mpg mts mxf webm wmv";
/// Thumbnails, previews, overviews, backups and unfinished downloads, which would be doubles of a photo.
const COMPANIONS: &str = "thm scr lrv lrf ovr msk bak old orig tmp part partial crdownload";

fn has_extension(path: &Path, among: &str) -> bool {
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
    pub fn of(path: impl AsRef<Path>) -> Self {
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

fn holds_photo(path: &Path, tiff_counts: bool) -> bool {
    match start_of(path).ok().and_then(|(_, start)| Format::of(&start)) {
        None | Some(Format::Array) => false,
        Some(Format::Raster(ImageFormat::Tiff)) => tiff_counts,
        // Any text might start with their two letters.
        Some(format @ Format::Raster(ImageFormat::Bmp | ImageFormat::Pnm)) => {
            claimed_size(path, format).is_some()
        }
        Some(_) => true,
    }
}

/// Pictures that are not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Unsupported {
    /// HEIC, HEIF or AVIF.
    Heic,
    /// A camera's RAW file.
    Raw,
    /// A film.
    Video,
}

impl Unsupported {
    /// A shell command that converts the file to JPEG beside it.
    pub(crate) fn conversion(self, path: &Path) -> String {
        let quoted = |word: &str| shlex::try_quote(word).map_or_else(|_| word.into(), String::from);
        // So that no name is taken for an option or an address.
        let path = Path::new(".").join(path.strip_prefix(".").unwrap_or(path));
        let name = path.to_string_lossy();
        let file = quoted(&name);
        let photo = quoted(&format!("{name}.jpg"));
        match self {
            Self::Heic => format!("heif-convert -q 95 {file} {photo}"),
            Self::Raw => format!("darktable-cli {file} {photo}"),
            Self::Video => format!(
                "ffmpeg -i {file} -vf fps=2 -q:v 2 {}",
                quoted(&(name.replace('%', "%%") + "-%05d.jpg"))
            ),
        }
    }

    pub(super) fn of_content(start: &[u8]) -> Option<Self> {
        let raw_marks = [&b"FUJIFILMCCD-RAW"[..], b"IIRO", b"IIU\0", b"II*\0\x10\0\0\0CR"];
        match start.get(4..12).and_then(|header| header.strip_prefix(b"ftyp")) {
            Some(b"heic" | b"heix" | b"heim" | b"heis" | b"hevc" | b"mif1" | b"msf1" | b"avif") => {
                Some(Self::Heic)
            }
            Some(b"crx ") => Some(Self::Raw),
            Some(_) => Some(Self::Video),
            None => raw_marks.iter().any(|mark| start.starts_with(mark)).then_some(Self::Raw),
        }
    }

    /// Most RAW files are TIFF files too, whose first image is a small preview.
    pub(super) fn raw_in_tiff(path: &Path, start: &[u8]) -> Option<Self> {
        (has_extension(path, RAW) && Format::of(start) == Some(Format::Raster(ImageFormat::Tiff)))
            .then_some(Self::Raw)
    }
}

impl fmt::Display for Unsupported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Heic => "HEIC or AVIF",
            Self::Raw => "camera RAW",
            Self::Video => "video",
        })
    }
}
