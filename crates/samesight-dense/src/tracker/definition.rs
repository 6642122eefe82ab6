//! A frame's pyramid and a comparison, stated plainly.

use samesight_vision::image::Image;

use super::model::Points;
use super::step::{SUMS, State, Sums};
use crate::generated::tracker::{CONSTANT, TERMS};
use crate::stereo::volume::definition::{grey_at, position};

pub fn halved(image: &Image<u8>) -> Image<u8> {
    let sum = |x: usize, y: usize| {
        (0..4).map(|at| u32::from(image.view().row(2 * y + at / 2)[2 * x + at % 2])).sum::<u32>()
    };
    Image::from_fn(image.width() / 2, image.height() / 2, |x, y| ((sum(x, y) + 2) / 4) as u8)
}

pub fn compare(points: &Points, image: &Image<u8>, state: &State, projection: [[i32; 4]; 3]) -> Sums {
    let mut sums = [0; SUMS];
    for point in 0..points.count {
        let [[a, b], [c, d], [e, f], [own, inverse], [x, y]] = points
            .planes
            .each_ref()
            .map(|plane| [plane[point] as i16, (plane[point] >> 16) as i16].map(i64::from));
        let uvw = projection.map(|row| {
            row.iter().zip([x, y, 1, inverse]).map(|(&factor, by)| i64::from(factor) * by).sum::<i64>() as i32
        });
        let (position, is_inside) = position(uvw, [image.width(), image.height()]);
        if !is_inside || uvw[2] >= 1 << 30 {
            continue;
        }
        let grey = (own & 0xff) - 128;
        let slope = own >> 8 & 0xff;
        let seen = i64::from((grey_at(image, position) + 64) >> 7) - 1024;
        let residual = seen - ((grey * i64::from(state.gain) + 256) >> 9) - i64::from(state.bias);
        let cutoff = i64::from(state.cutoff) + 12 * slope;
        let weight = 256 - (256 * residual.abs().min(cutoff) / cutoff).pow(2) / 256;
        let terms =
            [a, b, c, d, e, f, 8 * grey, CONSTANT.into(), residual].map(|term| (term * weight + 128) >> 8);
        let products =
            (0..TERMS).flat_map(|first| (first..TERMS).map(move |second| terms[first] * terms[second]));
        let others = [
            1,
            weight,
            weight * residual.abs(),
            grey,
            seen,
            grey * grey,
            seen * seen,
            grey * seen,
            slope * residual.abs().min(32 * slope),
            slope * slope,
        ];
        sums.iter_mut().zip(products.chain(others)).for_each(|(sum, term)| *sum += term);
    }
    sums
}
