//! What matching the reference with some other views has shown.

use std::collections::BTreeMap;

use super::LEAST_POINTS;
use crate::depth_map::quantile;
use crate::sparse::{Ray, Sparse, Triangulated};
use crate::stereo::selection::source_view::{Other, Point};

/// In pixels, for each 1,000 of the longer side.
const GREATEST_ERROR: f64 = 3.0;

#[derive(Default)]
pub(crate) struct Probes {
    /// For each view that was tried, the number of matches that fit the poses.
    pub fitting: BTreeMap<usize, usize>,
    pub matches: usize,
    /// For each of the reference's features, its inverse depth by each view, and the pixels for a unit of that.
    depths: BTreeMap<usize, Vec<[f64; 2]>>,
}

impl Probes {
    pub fn add(
        &mut self,
        view: usize,
        Other { camera, from_reference }: Other,
        own: &Sparse,
        matches: &[(usize, Ray)],
    ) {
        let focal = camera.intrinsics()[0];
        let limit = GREATEST_ERROR * (camera.width().max(camera.height()) as f64 / 1000.0).max(0.7) / focal;
        let fitting = self.fitting.entry(view).or_default();
        for &(feature, ray) in matches {
            let found = Triangulated::new(&from_reference, own.rays[feature], ray);
            if let Some(found) = found.filter(|found| found.error < limit && found.parallax() > -limit) {
                self.depths.entry(feature).or_default().push([found.inverse_depth, found.leverage * focal]);
                *fitting += 1;
            }
        }
        self.matches += if from_reference.distance() > 0.0 { matches.len() } else { 0 };
    }

    /// A wrong match can lie on its epipolar line, so where there are enough, only points that two views agree on count.
    pub fn points(&self, own: &Sparse) -> Vec<Point> {
        let best = |needed: usize| {
            let point = |(&feature, depths): (&usize, &Vec<[f64; 2]>)| {
                let agree =
                    |a: &[f64; 2], b: &[f64; 2]| (a[0] - b[0]).abs() < 1.5 / a[1] + 1.5 / b[1] + 0.01 * a[0];
                let agreed =
                    depths.iter().filter(|a| depths.iter().filter(|b| agree(a, b)).count() >= needed);
                agreed
                    .max_by(|a, b| a[1].total_cmp(&b[1]))
                    .map(|&[inverse, leverage]| (feature, inverse.max(0.0), leverage))
            };
            self.depths.iter().filter_map(point).collect::<Vec<_>>()
        };
        let points =
            Some(best(2)).filter(|points| points.len() >= 4 * LEAST_POINTS).unwrap_or_else(|| best(1));
        // Points that only views with a short baseline saw would stretch the range with their noise.
        let typical =
            quantile(&mut points.iter().map(|point| point.2).collect::<Vec<_>>(), 0.5).unwrap_or(0.0);
        let sharp = points.iter().filter(|point| point.2 >= typical / 4.0);
        sharp.map(|&(feature, inverse, _)| [own.rays[feature][0], own.rays[feature][1], inverse]).collect()
    }
}
