//! A similarity from places of an upright model to surveyed ones, some of which are wrong, and which may lack heights or lie
//! on a line. How exact they are is not known, so there is no threshold for RANSAC: the least median of squares decides.

use samesight_base::Random;
use samesight_geometry::linear::{
    Vector3, ZERO, add, add_scaled, apply, inner, median, nearest_rotation, norm, outer, quantile, sub,
    symmetric_eigen, times,
};
use samesight_geometry::{Coordinates, Matrix3, Similarity};

/// If half of the places are wrong, one triple in eight is right.
const TRIALS: usize = 200;
/// So many places score a triple.
const SCORED: usize = 300;
/// A place within this many times the typical miss takes part in the fit.
const INLIER_MISSES: f64 = 3.0;
/// Places tell the tilt better than the cameras do if they spread across their main line by this many times their typical miss.
/// Their errors are not independent, so their number does not count.
const LEVELLING_MISSES: f64 = 5.0;
/// They must also spread by this fraction of their length, or the sag of a strip would pass for a turn about it.
const LEVELLING_FRACTION: f64 = 0.05;

/// A place in the model, and where it was surveyed.
#[derive(Clone, Copy)]
pub struct Place {
    pub in_model: Vector3,
    pub surveyed: Coordinates,
}

impl Place {
    /// The model's place less the surveyed one.
    pub fn offset(&self) -> Coordinates {
        let [x, y] = self.surveyed.horizontal;
        Coordinates {
            horizontal: [self.in_model[0] - x, self.in_model[1] - y],
            height: self.surveyed.height.map(|z| self.in_model[2] - z),
        }
    }

    /// The length of the offset.
    pub fn miss(&self) -> f64 {
        norm(with_height(self.offset(), 0.0))
    }
}

/// With `otherwise` for a height that is not known.
pub fn with_height(Coordinates { horizontal: [x, y], height }: Coordinates, otherwise: f64) -> Vector3 {
    [x, y, height.unwrap_or(otherwise)]
}

/// Along each axis, and zero for heights if there are none.
pub fn median_offset(offsets: &[Coordinates]) -> Vector3 {
    let [x, y] = [0, 1].map(|axis| median(offsets.iter().map(|offset| offset.horizontal[axis])));
    [x, y, median(offsets.iter().filter_map(|offset| offset.height))].map(Option::unwrap_or_default)
}

pub fn mean(values: impl Iterator<Item = Vector3> + Clone) -> Vector3 {
    times(values.clone().fold([0.0; 3], add), 1.0 / values.count() as f64)
}

/// The mean of the products of the offsets from the mean.
pub fn scatter(values: impl Iterator<Item = Vector3> + Clone) -> Matrix3 {
    covariance(values.map(|value| [value; 2]))
}

/// The same of the second of each pair with the first.
fn covariance(pairs: impl Iterator<Item = [Vector3; 2]> + Clone) -> Matrix3 {
    let [first, second] = [0, 1].map(|side| mean(pairs.clone().map(|pair| pair[side])));
    let weight = 1.0 / pairs.clone().count() as f64;
    pairs.fold(ZERO, |sum, [a, b]| add_scaled(&sum, weight, &outer(sub(b, second), sub(a, first))))
}

#[derive(Clone, Copy)]
pub struct Alignment {
    pub survey_from_model: Similarity,
    /// The typical miss, in metres.
    pub miss: f64,
    /// The root mean square distance of the model's places from their middle, in metres.
    pub spread: f64,
    pub has_heights: bool,
    /// Whether the tilt is the model's own, since the places do not tell it.
    pub is_tilt_assumed: bool,
}

/// `min_miss` is the least that the typical miss is believed to be, in metres.
pub fn align(places: &[Place], min_miss: f64) -> Option<Alignment> {
    let has_heights =
        2 * places.iter().filter(|place| place.surveyed.height.is_some()).count() > places.len();
    let as_pair = |place: &Place| match has_heights {
        true => Some([place.in_model, with_height(place.surveyed, place.surveyed.height?)]),
        false => Some([
            [place.in_model[0], place.in_model[1], 0.0],
            with_height(Coordinates { height: None, ..place.surveyed }, 0.0),
        ]),
    };
    let pairs: Vec<[Vector3; 2]> = places.iter().filter_map(as_pair).collect();
    // In a plane, the level only keeps the model from being turned over.
    let least_vertical_length = if has_heights { 0.0 } else { f64::INFINITY };
    let mut similarity = best_of_triples(&pairs, least_vertical_length)?;
    let mut found = None;
    for _ in 0..3 {
        let miss = typical_miss(&pairs, &similarity).max(min_miss);
        let inliers: Vec<[Vector3; 2]> =
            pairs.iter().copied().filter(|pair| miss_of(pair, &similarity) <= INLIER_MISSES * miss).collect();
        let ([along, across, up], _) =
            symmetric_eigen(scatter(inliers.iter().map(|pair| similarity.apply(pair[0]))));
        let vertical_length = (LEVELLING_MISSES * miss).max(LEVELLING_FRACTION * along.sqrt());
        let is_tilt_assumed = !has_heights || across + up < vertical_length * vertical_length;
        similarity =
            fit(&inliers, if is_tilt_assumed { least_vertical_length.max(vertical_length) } else { 0.0 })?;
        found = Some(Alignment {
            survey_from_model: similarity,
            miss,
            spread: (along + across + up).sqrt(),
            has_heights,
            is_tilt_assumed,
        });
    }
    found
}

fn miss_of(&[own, surveyed]: &[Vector3; 2], similarity: &Similarity) -> f64 {
    norm(sub(similarity.apply(own), surveyed))
}

/// The median, but never one of the three places that may have made the similarity, unless there are no others.
fn typical_miss(pairs: &[[Vector3; 2]], similarity: &Similarity) -> f64 {
    let fraction = (3.0 / (pairs.len() - 1) as f64).clamp(0.5, 1.0);
    quantile(pairs.iter().map(|pair| miss_of(pair, similarity)), fraction).unwrap_or(0.0)
}

fn best_of_triples(pairs: &[[Vector3; 2]], vertical_length: f64) -> Option<Similarity> {
    if pairs.len() <= 3 {
        return fit(pairs, vertical_length);
    }
    let scored: Vec<[Vector3; 2]> = crate::group::evenly(pairs, SCORED).copied().collect();
    let random = &mut Random::new(0);
    let trial = |_| {
        let similarity = fit(&[(); 3].map(|()| pairs[random.below(pairs.len())]), vertical_length)?;
        // In the model's units, or shrinking it onto a cluster of fixes would win.
        Some((typical_miss(&scored, &similarity) / similarity.scale, similarity))
    };
    (0..TRIALS).filter_map(trial).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, similarity)| similarity)
}

/// By least squares, with the vertical as one more pair, as if it were `vertical_length` metres long.
fn fit(pairs: &[[Vector3; 2]], vertical_length: f64) -> Option<Similarity> {
    let products = covariance(pairs.iter().copied());
    let [own, surveyed] =
        [0, 1].map(|side| scatter(pairs.iter().map(|pair| pair[side]))).map(|m| m[0][0] + m[1][1] + m[2][2]);
    let mut with_vertical = products;
    // Far beyond the places' own spread, a longer one would only cost digits.
    with_vertical[2][2] += (vertical_length * vertical_length).min(1e3 * surveyed) * (own / surveyed).sqrt();
    let rotation = nearest_rotation(&with_vertical);
    let scale = Some(inner(&rotation, &products) / own).filter(|&scale| scale > 0.0 && scale.is_normal())?;
    let [from, to] = [0, 1].map(|side| mean(pairs.iter().map(|pair| pair[side])));
    Some(Similarity { scale, rotation, translation: sub(to, times(apply(&rotation, from), scale)) })
}
