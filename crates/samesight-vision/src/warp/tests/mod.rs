mod behaviour;
mod definition;
mod devices;
mod lenses;

use super::*;
use crate::image::{AnyImage, Depth, Image, PixelFormat};
use samesight_testing::scramble;

const DEPTHS: [Depth; 4] = [Depth::U8, Depth::U16, Depth::I16, Depth::F32];
const INTERPOLATIONS: [Interpolation; 3] =
    [Interpolation::Nearest, Interpolation::Linear, Interpolation::Cubic];
const BORDERS: [Border; 5] =
    [Border::Constant, Border::Replicate, Border::Reflect, Border::Reflect101, Border::Wrap];
/// From source to destination. Its horizon crosses a destination of 670x893 pixels.
const HORIZON: [[f64; 3]; 3] = [
    [0.3154414342519155, 0.2158186507123098, 133.1013012869572],
    [-0.01298153793321658, 0.5681477441984867, 297.7284881948252],
    [1.839213382549264e-05, 0.0006366310508410327, 1.0],
];

fn formats() -> impl Iterator<Item = PixelFormat> {
    DEPTHS.into_iter().flat_map(|depth| (1..=4).map(move |channels| PixelFormat { depth, channels }))
}

/// Half of its samples are extremes, which fill the bit budgets.
fn noise(width: usize, height: usize, format: PixelFormat) -> AnyImage {
    let mut image = AnyImage::zeroed(width, height, format).unwrap();
    for (index, sample) in image.as_bytes_mut().chunks_mut(format.depth.bytes()).enumerate() {
        let random = scramble(index);
        let bits = match (format.depth, random >> 30) {
            (Depth::F32, _) => (random as i32 as f32 / 1e7).to_bits(),
            (Depth::I16, 0 | 1) => 0x7fff + (random >> 30),
            (_, 0 | 1) => 0xffff * (random >> 30),
            _ => random,
        };
        sample.copy_from_slice(&bits.to_le_bytes()[..sample.len()]);
    }
    image
}

fn values(image: &AnyImage) -> Vec<f64> {
    fn widen<S: crate::image::Sample + Into<f64>>(image: &AnyImage) -> Option<Vec<f64>> {
        Some(image.samples::<S>()?.iter().map(|&sample| sample.into()).collect())
    }
    widen::<u8>(image).or(widen::<u16>(image)).or(widen::<i16>(image)).or(widen::<f32>(image)).unwrap()
}

#[derive(Clone, Debug)]
enum Work {
    Warp(Transform, WarpOptions),
    Remap { map: Image<[f32; 2]>, relative: bool, options: WarpOptions },
    Scale(Filter),
}

impl Work {
    fn run(&self, warper: &mut Warper, source: &AnyImage, [width, height]: [usize; 2]) -> AnyImage {
        let mut result = noise(width, height, source.format());
        match self {
            Self::Warp(transform, options) => warper.warp(source, transform, options, &mut result),
            Self::Remap { map, relative: false, options } => warper.remap(source, map, options, &mut result),
            Self::Remap { map, options, .. } => warper.remap_relative(source, map, options, &mut result),
            Self::Scale(Filter::Resize(interpolation)) => warper.resize(source, *interpolation, &mut result),
            Self::Scale(Filter::PyramidDown) => warper.pyramid_down(source, &mut result),
            Self::Scale(Filter::PyramidUp) => warper.pyramid_up(source, &mut result),
        }
        .unwrap();
        result
    }
}

fn cpu() -> Warper {
    Warper::new(&Device::open(samesight_device::DeviceChoice::Cpu).unwrap())
}

fn resizings() -> [Filter; 5] {
    use Interpolation::*;
    [Nearest, Linear, Cubic, Area, Lanczos].map(Filter::Resize)
}
