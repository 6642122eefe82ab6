//! Putative or filtered matches, as text or binary by the file's extension.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;

use crate::{Error, Result, atomic, table, whole};

const MAX_FILE_SIZE: u64 = 16 << 30;
const LITTLE_ENDIAN: u8 = 1;

/// For each two views, the indices of a keypoint in the first and one in the second.
pub type Matches = BTreeMap<[u32; 2], Vec<[u32; 2]>>;

fn is_text(path: &Path) -> std::io::Result<bool> {
    match path.extension().map(|end| end.to_ascii_lowercase()) {
        Some(end) if end == "txt" || end == "bin" => Ok(end == "txt"),
        _ => Err(std::io::Error::other("the name of a file of matches ends in .txt or .bin")),
    }
}

/// Refuses a name that [`write_matches`] would refuse.
pub fn check_matches_name(path: &Path) -> Result<()> {
    is_text(path).map(drop).map_err(Error::writing(path))
}

/// Writes matches.
pub fn write_matches(path: impl AsRef<Path>, pairs: &Matches) -> Result<()> {
    atomic::write(&path, |file| {
        if is_text(path.as_ref())? {
            for ([first, second], matches) in pairs {
                writeln!(file, "{first} {second}\n{}", matches.len())?;
                for [a, b] in matches {
                    writeln!(file, "{a} {b}")?;
                }
            }
            return Ok(());
        }
        file.write_all(&[LITTLE_ENDIAN])?;
        file.write_all(&(pairs.len() as u64).to_le_bytes())?;
        for (views, matches) in pairs {
            file.write_all(bytemuck::bytes_of(views))?;
            file.write_all(&(matches.len() as u64).to_le_bytes())?;
            file.write_all(bytemuck::cast_slice(matches))?;
        }
        Ok(())
    })
}

/// Reads matches. Those of a pair that comes twice are joined.
pub fn read_matches(path: impl AsRef<Path>) -> Result<Matches> {
    let path = path.as_ref();
    if is_text(path).map_err(Error::reading(path))? {
        return read_text(path);
    }
    parse_binary(&whole::bytes(path, MAX_FILE_SIZE)?)
        .ok_or_else(|| Error::unreadable(path, "it is cut short, or is not openMVG's binary file of matches"))
}

fn parse_binary(bytes: &[u8]) -> Option<Matches> {
    let (count, mut rest) = bytes.strip_prefix(&[LITTLE_ENDIAN])?.split_first_chunk()?;
    let mut pairs = Matches::new();
    for _ in 0..u64::from_le_bytes(*count) {
        let views: [u32; 2] = bytemuck::pod_read_unaligned(rest.split_off(..8)?);
        let count: u64 = bytemuck::pod_read_unaligned(rest.split_off(..8)?);
        let matches = rest.split_off(..usize::try_from(count).ok()?.checked_mul(8)?)?;
        pairs.entry(views).or_default().extend(bytemuck::pod_collect_to_vec::<_, [u32; 2]>(matches));
    }
    rest.is_empty().then_some(pairs)
}

/// What the next line of a text file holds.
#[derive(Clone, Copy)]
enum Next {
    Views,
    Count { views: [u32; 2] },
    Match { views: [u32; 2], left: u32 },
}

fn read_text(path: &Path) -> Result<Matches> {
    let mut pairs = Matches::new();
    let mut next = Next::Views;
    let mut numbers = Vec::new();
    table::each_record(path, MAX_FILE_SIZE, |row| {
        numbers.clear();
        for word in table::words(row.text) {
            numbers.push(table::index(word)?);
        }
        next = match (next, &numbers[..]) {
            (Next::Views, &[a, b]) => Next::Count { views: [a, b] },
            (Next::Count { views }, &[left]) => Next::Match { views, left },
            (Next::Match { views, left }, &[a, b]) => {
                pairs.entry(views).or_default().push([a, b]);
                Next::Match { views, left: left - 1 }
            }
            (Next::Views, _) => return Err("the ids of two views are due".into()),
            (Next::Count { .. }, _) => return Err("the number of the pair's matches is due".into()),
            (Next::Match { .. }, _) => return Err("the indices of two keypoints are due".into()),
        };
        if let Next::Match { left: 0, .. } = next {
            next = Next::Views;
        }
        Ok(())
    })?;
    let (Next::Count { views: [a, b] } | Next::Match { views: [a, b], .. }) = next else { return Ok(pairs) };
    Err(Error::unreadable(path, format_args!("it ends within the matches of views {a} and {b}")))
}
