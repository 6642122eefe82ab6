//! Looking for damaged features and pairs before a job starts.

use super::index::ImageIndex;
use super::writer::Writer;
use crate::error::Result;
use crate::runtime::Runtime;

/// Reading this much adds next to nothing to a run that has no work. In a larger file a blob is checked when it is used.
const MAX_UNASKED_BYTES: u64 = 32 << 20;

/// Refuses a small database that has damaged blobs. With `mend` it reads one of any size, and has the job make them anew.
///
/// An edit in place looks like damage, so mending replaces what may be the user's, and is not done unasked.
pub fn check_stored(
    writer: &mut Writer,
    index: &mut ImageIndex,
    mend: bool,
    runtime: &Runtime,
) -> Result<()> {
    if !mend && writer.database.size()? > MAX_UNASKED_BYTES {
        return Ok(());
    }
    let is_damaged = |check: samesight_io::Result<()>| -> Result<bool> {
        runtime.check_stop()?;
        match check {
            Err(samesight_io::Error::Damaged { .. }) if mend => Ok(true),
            other => Ok(other.map(|()| false)?),
        }
    };

    let mut photos = 0;
    for (entry, &image) in index.photos.iter_mut().zip(&writer.ids.images) {
        if is_damaged(writer.database.check_features(image))? {
            // It is then extracted again, and loses its pairs, which may have been matched since the damage.
            entry.hash = None;
            photos += 1;
        }
    }
    let mut pairs = Vec::new();
    for pair @ [first, second] in index.pairs_of(&Vec::from_iter(0..index.photos.len())) {
        if is_damaged(writer.database.check_pair(writer.images_of(pair)))? {
            index.photos[first].neighbours.retain(|&other| other as usize != second);
            pairs.push(pair);
        }
    }
    if photos > 0 || !pairs.is_empty() {
        let pairs = pairs.len();
        runtime.note(format_args!(
            "the features of {photos} photo(s) and {pairs} pair(s) are damaged; redoing them"
        ));
    }
    writer.remove_pairs(&pairs)
}
