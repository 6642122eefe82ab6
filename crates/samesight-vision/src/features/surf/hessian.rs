//! The determinant at one cell, and the fit of a peak. `gpu/detect.slang` is the twin.

use std::array::from_fn;

use super::plan::{Filter, Plan};
use crate::features::PackedKeypoint;
use crate::features::integral::Integral;
use crate::image::ImageView;

/// Determinants around a cell, by layer, row and column.
pub(super) type Cube = [[[i32; 3]; 3]; 3];

/// The index of a filter's corner at a cell.
#[inline(always)]
pub(super) fn corner(integral: &Integral, filter: Filter, [x, y]: [usize; 2]) -> usize {
    ((y - filter.half_cells()) * integral.pitch + x - filter.half_cells()) << filter.octave
}

/// xx, yy and 0.9 xy.
#[inline(always)]
pub(super) fn derivatives(integral: &Integral, filter: Filter, cell: [usize; 2]) -> [i32; 3] {
    let [inset, edge] = filter.insets.map(|inset| inset as usize);
    let size = filter.size as usize;
    let lobe = size / 3;
    let length = size - 2 * inset;
    let far = size - edge - size / 3;
    let start = corner(integral, filter, cell);
    let sum = |x: usize, y: usize, width, height| integral.sum(start + y * integral.pitch + x, width, height);
    let xx = sum(0, inset, size, length) - 3 * sum(lobe, inset, lobe, length);
    let yy = sum(inset, 0, length, size) - 3 * sum(inset, lobe, length, lobe);
    let xy = sum(edge, edge, lobe, lobe) + sum(far, far, lobe, lobe)
        - sum(far, edge, lobe, lobe)
        - sum(edge, far, lobe, lobe);
    [filter.means[0].apply(xx), filter.means[0].apply(yy), filter.means[1].apply(xy)]
}

#[inline(always)]
pub(super) fn determinant(integral: &Integral, filter: Filter, cell: [usize; 2]) -> i32 {
    let [xx, yy, xy] = derivatives(integral, filter, cell);
    xx * yy - xy * xy
}

/// Shifts all values alike until they are below 2^`bits`.
fn narrowed<const N: usize>(values: [i32; N], bits: u32) -> [i32; N] {
    let shift = (values.iter().fold(1, |all, value| all | value.abs()).ilog2() + 1).saturating_sub(bits);
    values.map(|value| value.signum() * (value.abs() >> shift))
}

/// One Newton step toward the peak, in 256ths of a cell and a layer, unless it is longer than one.
pub(super) fn newton_step(cube: &Cube) -> Option<[i32; 3]> {
    let at = |[x, y, layer]: [isize; 3]| cube[(1 + layer) as usize][(1 + y) as usize][(1 + x) as usize] >> 4;
    let along = |a: usize, i: isize, b: usize, j: isize| {
        at(from_fn(|axis| i * isize::from(axis == a) + j * isize::from(axis == b)))
    };
    let slope = |a| 2 * (along(a, 1, a, 0) - along(a, -1, a, 0));
    let curvature = |a| 4 * (2 * at([0; 3]) - along(a, 1, a, 0) - along(a, -1, a, 0));
    let mixed = |a, b| along(a, 1, b, -1) + along(a, -1, b, 1) - along(a, 1, b, 1) - along(a, -1, b, -1);
    let [u, v, w, a, b, c, d, e, f] = narrowed(
        [
            slope(0),
            slope(1),
            slope(2),
            curvature(0),
            curvature(1),
            curvature(2),
            mixed(0, 1),
            mixed(0, 2),
            mixed(1, 2),
        ],
        14,
    );
    let [aa, bb, cc, dd, ee, ff] = narrowed(
        [b * c - f * f, a * c - e * e, a * b - d * d, e * f - d * c, d * f - e * b, d * e - a * f],
        15,
    );
    let parts = [
        aa * u + dd * v + ee * w,
        dd * u + bb * v + ff * w,
        ee * u + ff * v + cc * w,
        aa * a + dd * d + ee * e,
    ];
    let [x, y, layer, divisor] = narrowed(parts, 22);
    let step = [x, y, layer];
    // A peak that is too flat to fit stays where it is.
    step.iter()
        .all(|part| divisor == 0 || part.abs() <= divisor.abs())
        .then(|| step.map(|part| (256 * part).checked_div(divisor).unwrap_or(0)))
}

/// The point at a cell of the searched layer `filter`, if it is a peak. Of equal neighbours, the first is.
pub(super) fn point(
    plan: &Plan,
    integral: &Integral,
    filter: usize,
    [x, y]: [usize; 2],
    mask: Option<ImageView>,
) -> Option<PackedKeypoint> {
    let own = plan.filters[filter];
    let mut cube: Cube = Default::default();
    let centre = determinant(integral, own, [x, y]);
    // The cells above and below come first, since they end most searches.
    for index in [4, 22].into_iter().chain(0..27) {
        let value = determinant(
            integral,
            plan.filters[filter + index / 9 - 1],
            [x + index % 3 - 1, y + index / 3 % 3 - 1],
        );
        if value > centre || value == centre && index < 13 {
            return None;
        }
        cube[index / 9][index / 3 % 3][index % 3] = value;
    }
    let step = newton_step(&cube)?;
    let position = |cell: usize, step: i32| (((256 * cell as i32 + 128 + step) << own.octave) - 128) as u32;
    let size = ((256 * own.size as i32 + ((6 * step[2]) << own.octave) + 128) >> 8) as u32;
    let is_bright = derivatives(integral, own, [x, y])[0] < 0;
    let tag = u32::from(is_bright) << 31 | size << 16 | (filter << 4 | (y % 4) << 2 | (x % 4)) as u32;
    let point =
        PackedKeypoint { head: !(centre as u32), y: position(y, step[1]), x: position(x, step[0]), tag };
    mask.is_none_or(|mask| mask.row((point.y as usize + 128) / 256)[(point.x as usize + 128) / 256] != 0)
        .then_some(point)
}
