//! Evens out the views' exposure and white balance, and then finds the colours that still disagree.

use std::array::from_fn;

use rayon::prelude::*;

use super::candidates::{Candidate, Candidates, MAX_CANDIDATES, OCTAVE};
use super::least_squares::{Link, solve};
use super::rgb::Rgb;

/// The triangles that are compared, for each view.
const SAMPLES_PER_VIEW: usize = 1000;
/// Darker levels are noise, and lighter ones may be clipped.
const TRUSTED_LEVELS: std::ops::RangeInclusive<f32> = 10.0..=245.0;
/// Keeps a bias from adding up along a chain of views. In a drone's photos the side away from the sun is always the brighter,
/// and with a tenth of this, one end of a survey turns white. Levelling the seams takes out what this leaves.
const LEAK: f32 = 0.1;
const STEPS: usize = 50;

/// Colours agree within this many levels, and what a shift by [`SHIFT`] pixels explains.
const AGREEMENT: f32 = 16.0;
const SHIFT: f32 = 3.0;
/// For each level beyond that.
const DOUBT_PER_LEVEL: f32 = OCTAVE as f32 / 4.0;

/// Unlike `linear::median`, it lies halfway between the middle two. Otherwise the brighter views would win each even split, and
/// those often show the sky.
fn balanced_median(values: &mut [f32]) -> f32 {
    values.sort_unstable_by(f32::total_cmp);
    (values[(values.len() - 1) / 2] + values[values.len() / 2]) / 2.0
}

/// The factors that bring each view's colours to a common exposure. As sRGB is nearly a power of the light, a factor on
/// one is a factor on the other.
pub(super) fn gains(candidates: &[Candidates], views: usize) -> Vec<Rgb> {
    let trusted = |candidate: &Candidate| {
        let colour = candidate.mean_colour([1.0; 3]);
        let is_trusted =
            i32::from(candidate.doubt) <= OCTAVE && colour.iter().all(|level| TRUSTED_LEVELS.contains(level));
        is_trusted.then_some((candidate.view, colour))
    };
    let sample = candidates.par_iter().step_by(candidates.len().div_ceil(SAMPLES_PER_VIEW * views));
    let mut ratios: Vec<([u32; 2], Rgb)> = sample
        .flat_map_iter(|candidates| {
            let colours = candidates.iter().filter_map(trusted);
            colours.clone().zip(colours.skip(1)).map(|(a, b)| {
                let [(first, from), (second, to)] = if a.0 < b.0 { [a, b] } else { [b, a] };
                ([first, second], from_fn(|channel| to[channel] / from[channel]))
            })
        })
        .collect();
    ratios.par_sort_unstable_by_key(|&(pair, _)| pair);
    let link = |of_pair: &[([u32; 2], Rgb)]| {
        let of_channel = |channel: usize| of_pair.iter().map(|(_, ratio)| ratio[channel]).collect::<Vec<_>>();
        let difference = from_fn(|channel| libm::logf(balanced_median(&mut of_channel(channel))));
        Link { nodes: of_pair[0].0, weight: of_pair.len() as f32, difference }
    };
    let links: Vec<_> = ratios.par_chunk_by(|a, b| a.0 == b.0).map(link).collect();
    solve(views, &[links], LEAK, STEPS).into_iter().map(|logarithm| logarithm.map(libm::expf)).collect()
}

/// Doubts each view whose colour is far from the median of three or more: it shows a passer-by, a reflection or the sky.
pub(super) fn doubt_outliers(candidates: &mut [Candidates], gains: &[Rgb]) {
    candidates.par_iter_mut().for_each(|candidates| {
        let count = candidates.iter().count();
        if count < 3 {
            return;
        }
        let mut colours = [[0.0; 3]; MAX_CANDIDATES];
        for (colour, candidate) in colours.iter_mut().zip(candidates.iter()) {
            *colour = candidate.mean_colour(gains[candidate.view as usize]);
        }
        let distance =
            |a: &Rgb, b: &Rgb| (0..3).map(|channel| (a[channel] - b[channel]).abs()).fold(0.0, f32::max);
        // Most often all agree.
        if colours[1..count].iter().all(|colour| distance(colour, &colours[0]) <= AGREEMENT / 2.0) {
            return;
        }
        let usual = from_fn(|channel| balanced_median(&mut colours.map(|colour| colour[channel])[..count]));
        let mut gradients = [0.0; MAX_CANDIDATES];
        for (gradient, candidate) in gradients.iter_mut().zip(candidates.iter()) {
            *gradient = f32::from(candidate.gradient);
        }
        let tolerance = AGREEMENT + SHIFT * balanced_median(&mut gradients[..count]);
        for (candidate, colour) in candidates.iter_mut().zip(&colours) {
            let doubt = ((distance(colour, &usual) - tolerance) * DOUBT_PER_LEVEL) as u8;
            candidate.doubt = candidate.doubt.saturating_add(doubt);
        }
    });
}
