//! How well a pair's matches fit one epipolar geometry under some cameras.

use samesight_geometry::lens::{Jacobian, Lens};
use samesight_geometry::linear::{apply, dot, pull_back, transpose};
use samesight_geometry::{Camera, Correspondence, RansacOptions, estimate_essential, estimate_fundamental};

/// In pixels.
const MAX_ERROR: f64 = 1.5;

#[derive(Clone, Copy)]
pub enum Epipolar {
    /// It tests the cameras' distortion alone.
    Fundamental,
    /// It tests their focal lengths too.
    Essential,
}

/// The truncated squared Sampson distances of the best matrix. They are in real pixels, or a camera could gain by shrinking
/// the image.
pub fn epipolar_cost(
    sample: &[Correspondence],
    cameras: [&Camera; 2],
    epipolar: Epipolar,
    pixel_scale: f64,
) -> f64 {
    let lenses = cameras.map(Lens::new);
    let mut undistorted = Vec::new();
    let mut slopes = Vec::new();
    for pair in sample {
        if let Some(((first, first_slope), (second, second_slope))) =
            lenses[0].undistort(pair.first).zip(lenses[1].undistort(pair.second))
        {
            undistorted.push(Correspondence { first, second });
            slopes.push([first_slope, second_slope]);
        }
    }
    let max_error = MAX_ERROR * pixel_scale;
    let limit = max_error * max_error;
    let mut options = RansacOptions::default();
    options.max_error = 1.5 * max_error;
    options.max_trials = 100;
    let fundamental = match epipolar {
        Epipolar::Fundamental => estimate_fundamental(&undistorted, &options).map(|found| found.matrix),
        Epipolar::Essential => estimate_essential(sample, cameras[0], cameras[1], &options)
            .map(|found| pull_back(&found.matrix, &lenses.each_ref().map(Lens::ray_from_pixel))),
    };
    let Ok(fundamental) = fundamental else { return limit * sample.len() as f64 };
    let squared_distance = |(pair, slopes): (&Correspondence, &[Jacobian; 2])| {
        let [first, second] = [pair.first, pair.second].map(|[x, y]| [x, y, 1.0]);
        let lines = [apply(&transpose(&fundamental), second), apply(&fundamental, first)];
        let mut gradient = 0.0;
        for (line, slope) in lines.iter().zip(slopes) {
            for (top, bottom) in slope[0].iter().zip(slope[1]) {
                let component = line[0] * top + line[1] * bottom;
                gradient += component * component;
            }
        }
        let value = dot(lines[1], second);
        (value * value / gradient).min(limit)
    };
    let lost = (sample.len() - undistorted.len()) as f64;
    limit * lost + undistorted.iter().zip(&slopes).map(squared_distance).sum::<f64>()
}
