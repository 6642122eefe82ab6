//! The integral image of some rows on a GPU.
#![expect(unsafe_code, reason = "kernel launches")]

use std::ops::Range;

use samesight_device::{Buffer, Gpu, Stream};

use crate::generated::{IntegralParameters, SUM_COLUMNS, SUM_ROWS, SUM_STRIPS};
use crate::image::{ImageView, pitch_of};
use samesight_base::Result;

/// As in `integral.slang`.
const STRIP: usize = 32;
const THREADS: usize = 128;
/// A launch has at most 65,535 groups, one for each row.
const MOST_ROWS: usize = 60_000;

#[derive(Clone, Copy)]
pub(in crate::features) enum Source<'a> {
    Host(ImageView<'a>),
    /// With the image's width and height.
    Resident(&'a Buffer, (usize, usize)),
}

impl Source<'_> {
    pub fn size(self) -> (usize, usize) {
        match self {
            Self::Host(image) => (image.width(), image.height()),
            Self::Resident(_, size) => size,
        }
    }
}

pub(in crate::features) struct GpuIntegral {
    image: Option<Buffer>,
    strips: Option<Buffer>,
    sums: Option<Buffer>,
    /// The most bytes that they may take.
    room: usize,
}

impl GpuIntegral {
    pub fn new(gpu: &Gpu) -> Self {
        // The other half is for the features.
        let room = gpu.largest_buffer().min(gpu.budget().map_or(usize::MAX, |budget| budget / 2));
        Self { image: None, strips: None, sums: None, room }
    }

    /// The most rows that fit.
    pub fn most_rows(&self, width: usize) -> usize {
        (self.room / (6 * pitch_of(width + 2))).min(MOST_ROWS)
    }

    /// Deals items into bands that fit, as far as single ones do. Each needs some rows.
    pub fn bands(
        &self,
        width: usize,
        needs: impl Iterator<Item = Range<usize>>,
    ) -> Vec<(Range<usize>, Vec<usize>)> {
        let mut needs: Vec<_> = needs.enumerate().collect();
        needs.sort_unstable_by_key(|(_, rows)| rows.start);
        let mut bands: Vec<(Range<usize>, Vec<usize>)> = Vec::new();
        // What would overfill a band waits for a later one, so that a few tall items do not cut all bands short.
        while let Some((_, first)) = needs.first() {
            let end = first.end.max(first.start + self.most_rows(width));
            let mut band = (first.clone(), Vec::new());
            for (index, rows) in needs.extract_if(.., |(_, rows)| rows.end <= end) {
                band.0.end = band.0.end.max(rows.end);
                band.1.push(index);
            }
            bands.push(band);
        }
        bands
    }

    /// Queues the sums of `rows`, and returns them with the words of `Integral` in `boxes.slang`.
    pub fn build(
        &mut self,
        stream: &mut Stream,
        source: Source,
        rows: Range<usize>,
    ) -> Result<(&Buffer, [u32; 4])> {
        let gpu = stream.gpu().clone();
        let (width, height) = source.size();
        let (image, first_row) = match source {
            Source::Resident(buffer, _) => (buffer, rows.start),
            Source::Host(image) => {
                let buffer = gpu.reserve(&mut self.image, pitch_of(width) * rows.len())?;
                stream.write_rows(buffer, pitch_of(width), rows.clone().map(|y| image.row(y)))?;
                (buffer, 0)
            }
        };
        let pitch = pitch_of(width + 2);
        let lines = rows.len() + 2;
        let strips = gpu.reserve(&mut self.strips, 4 * pitch * lines.div_ceil(STRIP))?;
        let sums = gpu.reserve(&mut self.sums, 4 * pitch * lines)?;
        let parameters = IntegralParameters {
            image_pitch: pitch_of(width) as u32 / 4,
            first_row: first_row as u32,
            rows: rows.len() as u32,
            pitch: pitch as u32 / 4,
        };
        let groups = ((pitch / 4).div_ceil(THREADS) * lines.div_ceil(STRIP)) as u32;
        // SAFETY: the image holds the rows, and both outputs were just given their sizes.
        unsafe {
            stream.launch_unnamed(&SUM_STRIPS, groups, &parameters, [image, strips])?;
            stream.launch_unnamed(&SUM_COLUMNS, groups, &parameters, [image, strips, sums])?;
            stream.launch_unnamed(&SUM_ROWS, lines as u32, &parameters, [sums])?;
        }
        Ok((sums, [width, height, rows.start, pitch].map(|word| word as u32)))
    }
}
