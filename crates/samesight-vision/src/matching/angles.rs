//! SiftGPU's tests, which measure the angle between two SIFT descriptors and not their distance.

use samesight_base::{Result, options, require};

use super::{Match, Matcher, Neighbour, TwoNearest};
use crate::features::{AnyKind, DescriptorKind, DescriptorSet};

/// That of every SIFT descriptor, but for rounding.
const LENGTH: f64 = 512.0;

options! {
    /// Which nearest neighbours [`Matcher::find_by_angles`] takes. The defaults are SiftGPU's.
    #[derive(Clone, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct AngleLimits {
        /// A match's angle is less than this many radians.
        max_angle: f64 = 0.7, in 0.0..=f64::INFINITY;
        /// It is also less than this fraction of the second nearest row's.
        max_ratio: f64 = 0.8, in 0.01..=1.0;
        /// A match must also pass the other way round.
        cross_check: bool = true;
    }
}

impl AngleLimits {
    fn accepted(&self, nearest: &TwoNearest) -> Option<Neighbour> {
        let angle = |row: Neighbour| 2.0 * libm::asin((f64::from(row.distance) / (2.0 * LENGTH)).min(1.0));
        let limit = nearest.second().map_or(f64::INFINITY, |second| self.max_ratio * angle(second));
        nearest.first().filter(|&first| angle(first) < limit.min(self.max_angle))
    }
}

impl Matcher {
    /// The matches of SIFT descriptors that pass `limits`, by ascending query index. The options play no part.
    pub fn find_by_angles<K: DescriptorKind>(
        &mut self,
        query: &impl DescriptorSet<K>,
        train: &impl DescriptorSet<K>,
        limits: &AngleLimits,
    ) -> Result<Vec<Match>> {
        let kind = query.kind();
        require(matches!(kind.into(), AnyKind::Sift(_)), "the kind", kind, "SIFT for limits on angles")?;
        limits.check()?;
        let forward = self.two_nearest(query, train)?;
        let backward = limits.cross_check.then(|| self.two_nearest(train, query)).transpose()?;
        let found = (0..).zip(&forward).filter_map(|(query, nearest)| {
            let Neighbour { index: train, distance } = limits.accepted(nearest)?;
            let returns = |backward: &Vec<TwoNearest>| {
                limits.accepted(&backward[train as usize]).is_some_and(|row| row.index == query)
            };
            backward.as_ref().is_none_or(returns).then_some(Match { query, train, distance })
        });
        Ok(found.collect())
    }
}

#[test]
fn the_limits_are_on_angles_and_not_on_distances() {
    use crate::features::{Descriptors, SiftKind};
    // Two runs of 16 values span a plane, in which a row lies at this angle.
    let row = |angle: f64| {
        let [x, y] = [angle.cos(), angle.sin()].map(|part| [(128.0 * part).round() as u8; 16]);
        [&x[..], &y, &[0; 96]].concat()
    };
    let set =
        |angles: &[f64]| Descriptors::new(SiftKind::Plain, angles.iter().flat_map(|&at| row(at)).collect());
    let device = samesight_device::Device::open(samesight_device::DeviceChoice::Cpu).unwrap();
    let mut matcher = Matcher::new(&device, Default::default()).unwrap();
    let mut count = |queries: &[f64], train: &[f64], max_angle| {
        let limits = AngleLimits { max_angle, ..Default::default() };
        matcher.find_by_angles(&set(queries).unwrap(), &set(train).unwrap(), &limits).unwrap().len()
    };
    assert_eq!([count(&[0.0], &[0.68], 0.7), count(&[0.0], &[0.72], 0.7)], [1, 0]);
    // The distances of the first two have the ratio 0.81.
    assert_eq!([count(&[0.0], &[1.17, 1.5], 2.0), count(&[0.0], &[1.22, 1.5], 2.0)], [1, 0]);
    assert_eq!(count(&[0.0, 0.3], &[0.25], 0.7), 1);
}
