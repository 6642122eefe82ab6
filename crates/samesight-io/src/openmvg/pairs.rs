//! Lists of pairs, which are text whatever their extension. A line pairs its first view with each later one.

use std::io::Write;
use std::path::Path;

use super::sfm_data::SfmData;
use crate::{Error, Result, atomic, table};

const MAX_FILE_SIZE: u64 = 4 << 30;

/// Reads pairs of the scene's views. Each comes once, with the smaller id first, in ascending order.
pub fn read_pairs(path: impl AsRef<Path>, scene: &SfmData) -> Result<Vec<[u32; 2]>> {
    let view = |word: &str| {
        let id =
            table::index(word).map_err(|cause| format!("{cause}; a pair is two view ids, such as `0 1`"))?;
        let found = scene.views.binary_search_by_key(&id, |view| view.id);
        found.map(|_| id).map_err(|_| format!("the scene has no view {id}"))
    };
    let mut pairs = Vec::new();
    table::each_record(path.as_ref(), MAX_FILE_SIZE, |row| {
        let views = table::words(row.text).map(view).collect::<Result<Vec<_>, _>>()?;
        let [first, _, ..] = views[..] else { return Err("a line has the ids of two or more views".into()) };
        for &other in &views[1..] {
            if other == first {
                return Err(format!("view {first} cannot pair with itself"));
            }
            pairs.push([first.min(other), first.max(other)]);
        }
        Ok(())
    })?;
    if pairs.is_empty() {
        return Err(Error::unreadable(path.as_ref(), "it lists no pair of view ids, such as `0 1`"));
    }
    pairs.sort_unstable();
    pairs.dedup();
    Ok(pairs)
}

/// Writes one pair to a line.
pub fn write_pairs(path: impl AsRef<Path>, mut pairs: impl Iterator<Item = [u32; 2]>) -> Result<()> {
    atomic::write(path, |file| pairs.try_for_each(|[first, second]| writeln!(file, "{first} {second}")))
}
