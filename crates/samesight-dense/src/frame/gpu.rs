//! Makes the words of a frame on a GPU.
#![expect(unsafe_code, reason = "kernel launches")]

use samesight_base::Result;
use samesight_device::{Buffer, Stream};
use samesight_vision::image::{ImageView, Pixel, pitch_of};

use super::layout::Level;
use crate::generated::{HALVE_FRAME, HalveBuffers, HalveParameters, PACK_FRAME, PackBuffers, PackParameters};

const MAX_GROUPS: u32 = 1 << 15;

pub fn pack<P: Pixel>(
    stream: &mut Stream,
    image: ImageView<P>,
    levels: &[Level],
    bytes: &Buffer<u8>,
    frame: &Buffer<u32>,
) -> Result<()> {
    let pitch = pitch_of(size_of::<P>() * image.width());
    stream.write_rows(bytes, pitch, image.rows())?;
    for (index, level) in levels.iter().enumerate() {
        let [width, height] = level.size.map(|side| side as u32);
        // The two kernels have groups of one size.
        let groups = (width * height).div_ceil(PACK_FRAME.code.threads).min(MAX_GROUPS);
        let threads = groups * PACK_FRAME.code.threads;
        if let Some(finer) = levels[..index].last() {
            let parameters = HalveParameters {
                width,
                height,
                threads,
                start: level.start as u32,
                finer_start: finer.start as u32,
                finer_width: finer.size[0] as u32,
            };
            // SAFETY: both levels are in `frame`, and the finer is at least twice as large each way.
            unsafe { stream.launch(&HALVE_FRAME, groups, &parameters, HalveBuffers { frame }) }?;
        } else {
            let channels = P::FORMAT.channels() as u32;
            let parameters = PackParameters { width, height, threads, pitch: pitch as u32, channels };
            // SAFETY: `bytes` holds the image's rows, and `frame` all the levels. Neighbours are clamped to the image.
            unsafe { stream.launch(&PACK_FRAME, groups, &parameters, PackBuffers { bytes, frame }) }?;
        }
    }
    Ok(())
}
