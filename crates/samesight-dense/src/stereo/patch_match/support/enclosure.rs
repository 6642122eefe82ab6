//! The depth of plain pixels that textured ones enclose.
//!
//! Along a line through a plain pixel, the nearest textured pixels on its two sides span a depth. If the lines of several
//! directions span the same one, those pixels lie in a plane, and the plain pixel is taken to lie in it too.

use rayon::prelude::*;

use super::super::plane::Plane;

/// Across, down, and the two diagonals.
const DIRECTIONS: [[isize; 2]; 4] = [[1, 0], [0, 1], [1, 1], [-1, 1]];
/// In 2^-12: two lines span the same depth within 1.5%.
const TOLERANCE: i32 = 60;
/// A line ends where it has crossed more textured pixels than this that have no depth.
const MAX_UNKNOWN: i32 = 6;

/// For each pixel, its inverse depth if it is plain and enclosed, and else 0.
pub fn spanned_depths(planes: &[Plane], is_plain: &[bool], size: [usize; 2]) -> Vec<i32> {
    let lines: Vec<_> =
        DIRECTIONS.par_iter().map(|&direction| span_along(direction, planes, is_plain, size)).collect();
    let agreed = |index: usize| {
        if !is_plain[index] {
            return 0;
        }
        let spans = [0, 1, 2, 3].map(|direction| lines[direction][index]);
        let around = |&span: &i32| {
            let near =
                spans.iter().filter(|&&other| other > 0 && (other - span).abs() <= (span * TOLERANCE) >> 12);
            (near.clone().count() as i32, near.sum::<i32>())
        };
        let (count, sum) = spans.iter().map(around).max().unwrap_or_default();
        let known = spans.iter().filter(|&&span| span > 0).count() as i32;
        if count >= 2 && 2 * count > known { sum / count } else { 0 }
    };
    (0..planes.len()).into_par_iter().with_min_len(1 << 14).map(agreed).collect()
}

/// The last textured pixel of a line.
#[derive(Clone, Copy, Default)]
struct Anchor {
    /// It is 0 if there is none.
    inverse_depth: i32,
    /// The pixels since.
    distance: i32,
    /// Those among them that have texture but no depth.
    unknown: i32,
}

fn span_along(
    [dx, dy]: [isize; 2],
    planes: &[Plane],
    is_plain: &[bool],
    [width, height]: [usize; 2],
) -> Vec<i32> {
    let stride = (dy * width as isize + dx) as usize;
    let mut spans = vec![0; planes.len()];
    let mut anchors = vec![Anchor::default(); width + height];
    for y in 0..height {
        for x in 0..width {
            let line = match [dx, dy] {
                [_, 0] => y,
                [0, _] => x,
                [1, _] => x + height - y,
                _ => x + y,
            };
            let anchor = &mut anchors[line];
            let index = y * width + x;
            let inverse_depth = planes[index].inverse_depth;
            anchor.distance += 1;
            if is_plain[index] || inverse_depth <= 0 {
                anchor.unknown += i32::from(!is_plain[index]);
                continue;
            }
            if anchor.distance > 1 && anchor.inverse_depth > 0 && anchor.unknown <= MAX_UNKNOWN {
                let rise = ((anchor.inverse_depth - inverse_depth) << 10) / anchor.distance;
                for back in 1..anchor.distance {
                    spans[index - back as usize * stride] = inverse_depth + ((rise * back) >> 10);
                }
            }
            *anchor = Anchor { inverse_depth, distance: 0, unknown: 0 };
        }
    }
    spans
}
