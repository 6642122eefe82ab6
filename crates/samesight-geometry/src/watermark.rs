//! Tells a date stamp or logo, which matches between any two photos that carry it, from a shared scene.

use super::linear::{median, squared_distance};
use super::{Camera, Correspondence};

/// The fraction of the inliers that must lie in the border, and the fraction that must move alike.
const MIN_FRACTION: f64 = 0.7;
/// The width of the border, in image diagonals.
const BORDER: f64 = 0.1;

pub(super) fn is_watermark(
    correspondences: &[Correspondence],
    inliers: &[u32],
    cameras: [&Camera; 2],
    max_error: f64,
) -> bool {
    let pairs = inliers.iter().map(|&index| &correspondences[index as usize]);
    let is_most = |count: usize| count > 0 && count as f64 >= MIN_FRACTION * inliers.len() as f64;
    let [in_first, in_second] = cameras.map(border_test);
    if !is_most(pairs.clone().filter(|pair| in_first(pair.first) & in_second(pair.second)).count()) {
        return false;
    }
    // A shift that most points share holds the median, so no search is needed.
    let shifts = pairs.map(|pair| [0, 1].map(|axis| pair.second[axis] - pair.first[axis]));
    let middle = [0, 1].map(|axis| median(shifts.clone().map(|shift| shift[axis])).unwrap_or_default());
    is_most(shifts.filter(|&shift| squared_distance(shift, middle) <= max_error * max_error).count())
}

fn border_test(camera: &Camera) -> impl Fn([f64; 2]) -> bool {
    let [width, height] = [camera.width(), camera.height()].map(|side| side as f64);
    let border = BORDER * (width * width + height * height).sqrt();
    let outside = move |value: f64, side: f64| (value + 0.5 < border) | (value + 0.5 > side - border);
    move |[x, y]| outside(x, width) | outside(y, height)
}
