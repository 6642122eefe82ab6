//! The integral image of some rows on a GPU.
#![expect(unsafe_code, reason = "kernel launches")]

use std::ops::Range;

use samesight_base::Result;
use samesight_device::{Buffer, Stream};

use crate::features::gpu::{Source, upload_rows};
use crate::generated::integral::STRIP;
use crate::generated::*;
use crate::image::pitch_of;

/// A launch has at most 65,535 groups, one for each row.
const MAX_ROWS: usize = 60_000;

/// Some rows of an image, and the items that read no others.
pub struct Band {
    pub rows: Range<usize>,
    pub members: Vec<usize>,
}

impl Band {
    /// Groups items by the rows that each `needs`, into bands of at most `max_rows` as far as single items allow.
    pub fn cover(needs: Vec<Range<usize>>, max_rows: usize) -> Vec<Self> {
        let mut waiting: Vec<_> = (0..needs.len()).collect();
        waiting.sort_unstable_by_key(|&index| needs[index].start);
        let mut bands = Vec::new();
        // What would overfill a band waits for a later one, so that a few tall items do not cut all bands short.
        while let Some(&first) = waiting.first() {
            let top = needs[first].start;
            let end = needs[first].end.max(top + max_rows);
            let members: Vec<_> = waiting.extract_if(.., |index| needs[*index].end <= end).collect();
            let bottom = members.iter().map(|&index| needs[index].end).fold(top, usize::max);
            bands.push(Self { rows: top..bottom, members });
        }
        bands
    }
}

#[derive(Clone, Copy)]
pub struct Sums<'a> {
    pub buffer: &'a Buffer<u32>,
    /// The words of `Integral` in `boxes.slang`: the image's width and height, the first row and the pitch.
    pub layout: [u32; 4],
}

#[derive(Default)]
pub struct GpuIntegral {
    image: Option<Buffer<u8>>,
    strips: Option<Buffer<u32>>,
    sums: Option<Buffer<u32>>,
}

impl GpuIntegral {
    /// How many rows of an image fit in `bytes`.
    pub fn max_rows(bytes: usize, width: usize) -> usize {
        (bytes / (6 * pitch_of(width + 2))).min(MAX_ROWS)
    }

    /// Queues the sums of `rows`.
    pub fn build(&mut self, stream: &mut Stream, source: Source, rows: Range<usize>) -> Result<Sums<'_>> {
        let (width, height) = source.size();
        let (image, first_row) = match source {
            Source::Resident { pixels, .. } => (pixels, rows.start),
            Source::Host(image) => {
                (upload_rows(stream, &mut self.image, width, rows.clone().map(|y| image.row(y)))?, 0)
            }
        };
        let pitch = pitch_of(width + 2);
        let lines = rows.len() + 2;
        let strips = stream.gpu().reserve(&mut self.strips, pitch * lines.div_ceil(STRIP))?;
        let sums = stream.gpu().reserve(&mut self.sums, pitch * lines)?;
        let parameters = IntegralParameters {
            image_pitch: pitch_of(width) as u32 / 4,
            first_row: first_row as u32,
            rows: rows.len() as u32,
            pitch: pitch as u32 / 4,
        };
        let groups = parameters.pitch.div_ceil(SUM_STRIPS.code.threads) * lines.div_ceil(STRIP) as u32;
        // SAFETY: the image holds the rows, and both outputs were just given their sizes.
        unsafe {
            stream.launch(&SUM_STRIPS, groups, &parameters, SumStripsBuffers { image, strips })?;
            stream.launch(&SUM_COLUMNS, groups, &parameters, SumColumnsBuffers { image, strips, sums })?;
            stream.launch(&SUM_ROWS, lines as u32, &parameters, SumRowsBuffers { sums })?;
        }
        Ok(Sums { buffer: sums, layout: [width, height, rows.start, pitch].map(|word| word as u32) })
    }
}
