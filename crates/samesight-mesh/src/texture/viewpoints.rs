//! Finds how far a point is from the nearest camera without visiting them all.

use std::array::from_fn;

use samesight_geometry::linear::squared_distance;

/// So few are not divided further.
const LEAF: usize = 16;

/// A k-d tree of the cameras' centres.
pub(super) struct Viewpoints {
    least: [f64; 3],
    greatest: [f64; 3],
    content: Content,
}

enum Content {
    Centres(Vec<[f64; 3]>),
    Halves(Box<[Viewpoints; 2]>),
}

impl Viewpoints {
    pub fn new(mut centres: Vec<[f64; 3]>) -> Self {
        let least: [f64; 3] =
            from_fn(|axis| centres.iter().map(|centre| centre[axis]).fold(f64::MAX, f64::min));
        let greatest: [f64; 3] =
            from_fn(|axis| centres.iter().map(|centre| centre[axis]).fold(f64::MIN, f64::max));
        if centres.len() <= LEAF {
            return Self { least, greatest, content: Content::Centres(centres) };
        }
        let width = |axis: usize| greatest[axis] - least[axis];
        let axis = (1..3).fold(0, |widest, axis| if width(axis) > width(widest) { axis } else { widest });
        let middle = centres.len() / 2;
        centres.select_nth_unstable_by(middle, |first, second| first[axis].total_cmp(&second[axis]));
        let upper = centres.split_off(middle);
        centres.shrink_to_fit();
        Self { least, greatest, content: Content::Halves(Box::new([centres, upper].map(Self::new))) }
    }

    /// The square of the distance to the nearest, or `limit` if that is less.
    pub fn nearest(&self, point: [f64; 3], limit: f64) -> f64 {
        match &self.content {
            Content::Centres(centres) => {
                centres.iter().map(|&centre| squared_distance(centre, point)).fold(limit, f64::min)
            }
            Content::Halves(halves) => {
                let gaps = halves.each_ref().map(|half| half.squared_gap(point));
                let order = if gaps[0] <= gaps[1] { [0, 1] } else { [1, 0] };
                order.into_iter().fold(limit, |limit, half| {
                    if gaps[half] < limit { halves[half].nearest(point, limit) } else { limit }
                })
            }
        }
    }

    /// To the box around them.
    fn squared_gap(&self, point: [f64; 3]) -> f64 {
        squared_distance(from_fn(|axis| point[axis].max(self.least[axis]).min(self.greatest[axis])), point)
    }
}
