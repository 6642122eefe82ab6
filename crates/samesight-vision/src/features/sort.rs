//! Sorts a detector's records on a GPU, by their four words.
#![expect(unsafe_code, reason = "kernel launches")]

use samesight_device::{Buffer, Stream};

use crate::generated::{MERGE_RUNS, SORT_RUNS, SortParameters};
use samesight_base::Result;

/// The records that one group sorts, and the runs that one launch merges.
pub(super) const RUN: usize = 256;
const WAYS: u32 = 8;

/// Queues the sorting of the first buffer's records, which all differ, as far as `limit`. There are as many as `count`
/// says, up to `capacity`, which is a multiple of [`RUN`]. The buffers may change places.
pub(super) fn sort(
    stream: &mut Stream,
    count: &Buffer,
    buffers: &mut [Option<Buffer>; 2],
    capacity: usize,
    limit: usize,
) -> Result<()> {
    let mut parameters =
        SortParameters { capacity: capacity as u32, run: 1, limit: limit.min(1 << 30) as u32 };
    while (parameters.run as usize) < capacity {
        let (kernel, growth) =
            if parameters.run == 1 { (&SORT_RUNS, RUN as u32) } else { (&MERGE_RUNS, WAYS) };
        let [source, target] = &mut *buffers;
        let source = stream.gpu().reserve(source, 16 * capacity)?;
        let target = stream.gpu().reserve(target, 16 * capacity)?;
        // SAFETY: both kernels bound their records by the capacity that the buffers have.
        unsafe {
            stream.launch_unnamed(kernel, (capacity / RUN) as u32, &parameters, [count, source, target])
        }?;
        buffers.swap(0, 1);
        parameters.run *= growth;
    }
    Ok(())
}
