//! The stream and the buffers that both searches use.

use samesight_base::Result;
use samesight_device::{Buffer, Gpu, Stream};

use crate::features::Rows;

/// A query's two hits, a match and a listed row are each four words.
pub(super) type Record = [u32; 4];
/// For the query rows and the train rows, when they come from host memory.
pub(super) type Uploads = [Option<Buffer<u8>>; 2];

pub(in crate::matching) struct Workspace {
    pub stream: Stream,
    pub(super) uploads: Uploads,
    pub(super) output: Option<Buffer<Record>>,
}

impl Workspace {
    pub(super) fn new(gpu: &Gpu) -> Result<Self> {
        Ok(Self { stream: Stream::new(gpu)?, uploads: Default::default(), output: None })
    }
}

/// `wanted` records, or as many as fit a 32nd of the memory budget.
pub(super) fn records_in_budget(gpu: &Gpu, wanted: usize) -> usize {
    gpu.budget().map_or(wanted, |budget| wanted.min(budget / 32 / size_of::<Record>()))
}

/// The buffer of `rows`, which are copied to `upload` unless they are resident.
pub(super) fn on_device<'a>(
    stream: &mut Stream,
    rows: &'a Rows,
    upload: &'a mut Option<Buffer<u8>>,
) -> Result<&'a Buffer<u8>> {
    if let Some(buffer) = rows.gpu {
        return Ok(buffer);
    }
    let buffer = stream.gpu().reserve(upload, rows.host.len())?;
    stream.upload(buffer, &rows.host)?;
    Ok(buffer)
}
