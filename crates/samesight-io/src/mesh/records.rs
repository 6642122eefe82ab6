//! Encodes many small records on all threads.

use std::io::{self, Write};
use std::ops::Range;

use rayon::prelude::*;

const RECORDS_PER_TASK: usize = 1 << 12;
/// Bounds the memory.
const RECORDS_PER_ROUND: usize = 64 * RECORDS_PER_TASK;

/// Writes, in order, what `encode` appends for each of the `indices`.
pub(super) fn write_records(
    file: &mut dyn Write,
    indices: Range<usize>,
    encode: &(dyn Fn(&mut Vec<u8>, usize) + Sync),
) -> io::Result<()> {
    for start in indices.clone().step_by(RECORDS_PER_ROUND) {
        let end = indices.end.min(start + RECORDS_PER_ROUND);
        let task = |first: usize| {
            let mut bytes = Vec::new();
            (first..end.min(first + RECORDS_PER_TASK)).for_each(|index| encode(&mut bytes, index));
            bytes
        };
        let parts: Vec<_> = (start..end).into_par_iter().step_by(RECORDS_PER_TASK).map(task).collect();
        parts.iter().try_for_each(|bytes| file.write_all(bytes))?;
    }
    Ok(())
}
