//! The keys under which results are stored.

use std::path::Path;

use serde::Serialize;
use xxhash_rust::xxh3::xxh3_64;

/// A hash of `value` as JSON, which is the same on every machine.
pub fn hash_of(value: &impl Serialize) -> u64 {
    xxh3_64(&serde_json::to_vec(value).unwrap_or_default())
}

/// A hash of the sizes and times of `files`. While it holds, they need not be read again.
pub fn stamp(files: impl IntoIterator<Item: AsRef<Path>>) -> u64 {
    let of_file = |path: &Path| {
        let metadata = path.metadata().ok()?;
        // Copying and EXIF tools can keep the time of modification, but not this one.
        #[cfg(unix)]
        let changed = [std::os::unix::fs::MetadataExt::ctime, std::os::unix::fs::MetadataExt::ctime_nsec]
            .map(|part| part(&metadata));
        #[cfg(not(unix))]
        let changed = ();
        let modified =
            metadata.modified().ok().and_then(|time| time.duration_since(std::time::UNIX_EPOCH).ok());
        Some((metadata.len(), modified, changed))
    };
    hash_of(&files.into_iter().map(|file| of_file(file.as_ref())).collect::<Vec<_>>())
}
