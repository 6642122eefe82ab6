//! Pictures that cannot be read as a photo.

use std::fmt;
use std::path::Path;

/// Pictures that are not read as a photo.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Unsupported {
    /// HEIC, HEIF or AVIF.
    Heic,
    /// A camera's RAW file.
    Raw,
    /// A film, which [`Video`](crate::video::Video) reads.
    Video,
}

impl Unsupported {
    /// Why it is not read, with a shell command that makes photos of it.
    pub(crate) fn remedy(self, path: &Path) -> String {
        let quoted = |word: &str| shlex::try_quote(word).map_or_else(|_| word.into(), String::from);
        // So that no name is taken for an option or an address.
        let path = Path::new(".").join(path.strip_prefix(".").unwrap_or(path));
        let name = path.to_string_lossy();
        let file = quoted(&name);
        let photo = quoted(&format!("{name}.jpg"));
        let converting = |program| format!("not supported; convert it with `{program} {file} {photo}`");
        match self {
            Self::Heic => converting("heif-convert -q 95"),
            Self::Raw => converting("darktable-cli"),
            Self::Video => format!(
                "not read as a photo; name it in place of a folder, as in `samesight reconstruct {file} -o OUT`"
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
