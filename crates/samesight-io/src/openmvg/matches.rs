//! Putative or filtered matches, as text or binary by the file's extension.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;

use crate::{Error, Result, atomic, table, whole};

const LARGEST_FILE: u64 = 16 << 30;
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
    is_text(path).map(drop).map_err(|cause| Error::Write { path: path.into(), cause })
}

/// Writes matches.
pub fn write_matches(path: impl AsRef<Path>, pairs: &Matches) -> Result<()> {
    atomic::write(&path, |file| {
        if is_text(path.as_ref())? {
            return pairs.iter().try_for_each(|([first, second], matches)| {
                writeln!(file, "{first} {second}\n{}", matches.len())?;
                matches.iter().try_for_each(|[a, b]| writeln!(file, "{a} {b}"))
            });
        }
        file.write_all(&[LITTLE_ENDIAN])?;
        file.write_all(&(pairs.len() as u64).to_le_bytes())?;
        pairs.iter().try_for_each(|(views, matches)| {
            file.write_all(bytemuck::bytes_of(views))?;
            file.write_all(&(matches.len() as u64).to_le_bytes())?;
            file.write_all(bytemuck::cast_slice(matches))
        })
    })
}

/// Reads matches. Those of a pair that comes twice are joined.
pub fn read_matches(path: impl AsRef<Path>) -> Result<Matches> {
    let path = path.as_ref();
    if is_text(path).map_err(|cause| Error::Read { path: path.into(), cause })? {
        return read_text(path);
    }
    parse_binary(&whole::bytes(path, LARGEST_FILE)?)
        .ok_or_else(|| Error::unreadable(path, "it is cut short, or is not openMVG's binary file of matches"))
}

fn parse_binary(bytes: &[u8]) -> Option<Matches> {
    let (count, mut rest) = bytes.strip_prefix(&[LITTLE_ENDIAN])?.split_first_chunk()?;
    let mut pairs = Matches::new();
    for _ in 0..u64::from_le_bytes(*count) {
        let (views, count): ([u32; 2], u64) = {
            let head = rest.split_off(..16)?;
            (bytemuck::pod_read_unaligned(&head[..8]), bytemuck::pod_read_unaligned(&head[8..]))
        };
        let matches = rest.split_off(..usize::try_from(count).ok()?.checked_mul(8)?)?;
        pairs.entry(views).or_default().extend(bytemuck::pod_collect_to_vec::<_, [u32; 2]>(matches));
    }
    rest.is_empty().then_some(pairs)
}

fn read_text(path: &Path) -> Result<Matches> {
    let mut pairs = Matches::new();
    let mut views = None;
    let mut missing = None::<u32>;
    table::each_record(path, LARGEST_FILE, |line| {
        let mut numbers = table::fields(line).map(table::index);
        let [first, second, third] = [(); 3].map(|()| numbers.next().transpose());
        (views, missing) = match (views, missing, [first?, second?, third?]) {
            (None, _, [Some(a), Some(b), None]) => (Some([a, b]), None),
            (None, ..) => return Err("the ids of two views are due".into()),
            (Some(_), None, [Some(count), None, _]) => (views.filter(|_| count > 0), Some(count)),
            (_, None, _) => return Err("the number of the pair's matches is due".into()),
            (Some(pair), Some(count), [Some(a), Some(b), None]) => {
                pairs.entry(pair).or_default().push([a, b]);
                (views.filter(|_| count > 1), Some(count - 1))
            }
            _ => return Err("the indices of two keypoints are due".into()),
        };
        Ok(())
    })?;
    match views {
        Some([a, b]) => {
            Err(Error::unreadable(path, &format!("it ends within the matches of views {a} and {b}")))
        }
        None => Ok(pairs),
    }
}
