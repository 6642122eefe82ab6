//! Matching on a GPU.

mod lists;
mod two;

use samesight_device::{Buffer, Gpu, Stream};

use crate::features::Rows;
use samesight_base::Result;

/// A pair of hits, a partial result, a match and a shortlisted row are each four words.
const RECORD: usize = 16;

pub(super) struct Engine {
    stream: Stream,
    uploads: [Option<Buffer>; 2],
    output: Option<Buffer>,
    two: two::Scratch,
    lists: lists::Scratch,
}

/// The buffers of both sets, which are uploaded unless they are resident.
fn on_device<'a>(
    stream: &mut Stream,
    [query, train]: [&'a Rows; 2],
    [first, second]: &'a mut [Option<Buffer>; 2],
) -> Result<[&'a Buffer; 2]> {
    let mut buffer = |rows: &'a Rows, upload: &'a mut Option<Buffer>| -> Result<&'a Buffer> {
        if let Some(buffer) = rows.gpu {
            return Ok(buffer);
        }
        let buffer = stream.gpu().reserve(upload, rows.host.len())?;
        stream.write(buffer, &rows.host)?;
        Ok(buffer)
    };
    Ok([buffer(query, first)?, buffer(train, second)?])
}

impl Engine {
    pub fn new(gpu: &Gpu) -> Result<Self> {
        let (uploads, output, two, lists) = Default::default();
        Ok(Self { stream: Stream::new(gpu)?, uploads, output, two, lists })
    }
}
