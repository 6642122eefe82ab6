use samesight::image::{Image, ImageView, Pixel, ResidentImage};
use samesight::warp::{Border, Interpolation, Transform, WarpOptions, Warper};

use super::harness::{Bench, Row, timed};
use crate::Result;

const MATRIX: [[f64; 3]; 3] = [[0.9, 0.1, 20.0], [-0.08, 0.95, 150.0], [1e-5, -2e-5, 1.0]];
/// Sources and destinations take turns, so that no cache holds them.
const FRAMES: usize = 10;

impl Bench {
    /// Perspective warps of resident frames of this `size`, which show the photo.
    pub fn warps(&self, photo: ImageView, size: [usize; 2]) -> Result<Vec<Row>> {
        let mut frame = Image::zeroed(size[0], size[1])?;
        Warper::new(&self.reference).resize(photo, Interpolation::Linear, &mut frame)?;
        Ok(vec![
            self.warp(&frame, Interpolation::Linear, |grey| grey)?,
            self.warp(&frame, Interpolation::Linear, |grey| [grey, !grey, grey / 2])?,
            self.warp(&frame, Interpolation::Linear, |grey| [grey, !grey, grey / 2, 255])?,
            self.warp(&frame, Interpolation::Cubic, |grey| [grey, !grey, grey / 2])?,
        ])
    }

    fn warp<P: Pixel + PartialEq>(
        &self,
        grey: &Image,
        interpolation: Interpolation,
        colour: fn(u8) -> P,
    ) -> Result<Row> {
        let width = grey.width();
        let height = grey.height();
        let channels = P::FORMAT.channels();
        let source = Image::new(width, height, grey.pixels().iter().copied().map(colour).collect())?;
        let transform = Transform::perspective(MATRIX)?;
        let options = WarpOptions::new(interpolation, Border::Constant);
        let mut expected = Image::zeroed(width, height)?;
        Warper::new(&self.reference).warp(&source, &transform, &options, &mut expected)?;

        let pair = |_| {
            Ok((
                ResidentImage::upload(&self.device, source.view())?,
                ResidentImage::zeroed(&self.device, width, height)?,
            ))
        };
        let mut pairs = (0..FRAMES).map(pair).collect::<Result<Vec<_>>>()?;
        let mut warper = Warper::new(&self.device);
        let calls = if self.is_hardware_gpu() { 10 * FRAMES } else { FRAMES };
        let (time, ()) = timed(|_| {
            for call in 0..calls {
                let (source, destination) = &mut pairs[call % FRAMES];
                warper.warp(&*source, &transform, &options, destination)?;
            }
            Ok(self.device.wait()?)
        })?;
        let name = format!("{interpolation:?}").to_lowercase();
        Ok(Row {
            id: format!("warp-{name}-{channels}"),
            work: format!("Perspective warp, {width}x{height}, {name}, {channels} channel(s), resident"),
            time: time / calls as u32,
            floor: self.memory_floor(2 * width * height * channels),
            correct: pairs[FRAMES - 1].1.download()? == expected,
        })
    }
}
