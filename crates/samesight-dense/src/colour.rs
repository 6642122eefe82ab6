//! Images of bytes as colour and as grey.

use samesight_vision::image::{Image, ImageView, Pixel};

use crate::generated::frame::{BLUE_WEIGHT, GREEN_WEIGHT, RED_WEIGHT};

/// Of a pixel of bytes, grey or colour.
#[inline(always)]
pub fn colour_of<P: Pixel>(pixel: &P) -> [u8; 3] {
    match *bytemuck::bytes_of(pixel) {
        [red, green, blue, ..] => [red, green, blue],
        ref grey => [grey[0]; 3],
    }
}

#[inline(always)]
pub fn grey_of(colour: [u8; 3]) -> u8 {
    let [red, green, blue] = colour.map(u16::from);
    ((RED_WEIGHT * red + GREEN_WEIGHT * green + BLUE_WEIGHT * blue + 128) >> 8) as u8
}

pub fn to_rgb<P: Pixel>(image: ImageView<P>) -> Image<[u8; 3]> {
    converted(image, colour_of)
}

pub fn to_grey<P: Pixel>(image: ImageView<P>) -> Image<u8> {
    converted(image, |pixel| grey_of(colour_of(pixel)))
}

/// Row by row, which the compiler turns into SIMD.
fn converted<P: Pixel, Q: Pixel>(image: ImageView<P>, convert: impl Fn(&P) -> Q) -> Image<Q> {
    let mut result = Image::from_fn(image.width(), image.height(), |_, _| Q::zeroed());
    for (to, from) in result.pixels_mut().chunks_mut(image.width().max(1)).zip(image.rows()) {
        for (to, from) in to.iter_mut().zip(from) {
            *to = convert(from);
        }
    }
    result
}
