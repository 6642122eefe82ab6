//! Pictures that must be converted before they can be read.

use std::fmt;
use std::path::Path;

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

    pub(crate) fn from_content(start: &[u8]) -> Option<Self> {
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
