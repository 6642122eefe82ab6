//! Chooses a view's neighbours and depth range from its sparse matches.

pub mod source_view;
mod trial_matches;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

use crate::depth_map::quantile;
use crate::sparse::{Describer, Sparse};
use crate::stereo::selection::source_view::{Other, Point, Recipe, range_of};
use crate::{DepthMap, PlanOptions, VolumeOptions};
use samesight_base::{Error, Result};
use samesight_device::Device;
use samesight_geometry::{Camera, Pose};
use samesight_vision::image::Image;
use trial_matches::Probes;

/// The views whose features are kept.
const KEPT: usize = 128;
const LEAST_POINTS: usize = 8;
/// With fewer pixels of parallax than this, depth is noise.
const LEAST_PARALLAX: f64 = 1.0;
/// A neighbour is worth at least this share of the best.
const LEAST_WORTH: f64 = 0.2;

type Loaded = Vec<Option<Arc<Image<[u8; 3]>>>>;

/// How to estimate one view's depth.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Plan {
    /// The views to add to its volume, the most useful first.
    pub neighbours: Vec<usize>,
    /// Its volume.
    pub volume: VolumeOptions,
    /// The pixels by which a typical point moves for its depth, in the neighbour where that is most.
    pub parallax: f64,
    /// What would have stopped the plan, had its range not been given.
    pub doubt: Option<NoPlan>,
    recipe: Recipe,
    is_guess: bool,
}

impl Plan {
    /// Has `make` turn the plan's volume into a map. If the range came from features and depths pile up at a limit, it widens
    /// the plan's range and asks again, at most twice.
    pub fn carry_out<E>(
        &mut self,
        mut make: impl FnMut(&VolumeOptions) -> Result<DepthMap, E>,
    ) -> Result<DepthMap, E> {
        if !self.is_guess {
            return make(&self.volume);
        }
        let (map, (), volume) =
            self.recipe.widening(self.volume.range, |options| Ok((make(options)?, ())))?;
        self.volume = volume;
        Ok(map)
    }

    /// Reasons, in words, to distrust the `map` that the plan led to.
    pub fn doubts(&self, map: &DepthMap) -> Vec<String> {
        /// More of the pixels than this at a limit of the range are worth a warning.
        const PILED: f64 = 0.05;
        /// In pixels. With less, depth is not good to a tenth.
        const SLIGHT_PARALLAX: f64 = 4.0;

        let range = self.volume.range;
        let parallax = self.parallax;
        let limits = [("near", range.near()), ("far", range.far())].into_iter().zip(map.at_limits());
        let piled = limits.filter(|&((_, limit), share)| share > PILED && limit.is_finite()).map(
            |((side, limit), share)| {
                let percent = 100.0 * share;
                format!("{percent:.0}% of its depths pile up at the {side} limit of {limit:.3}; give a wider depth range")
            },
        );
        let slight = (parallax < SLIGHT_PARALLAX).then(|| {
            format!("it has almost no baseline: its points move {parallax:.1} pixels for their depth")
        });
        // A view with few features may still have its depth.
        let contradicted =
            self.doubt.filter(|doubt| *doubt != NoPlan::NoMatches).map(|doubt| doubt.to_string());
        contradicted.into_iter().chain(slight).chain(piled).collect()
    }
}

/// Why a view's depth cannot be estimated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoPlan {
    /// The camera only turned, or the scene is too far.
    #[error("it has no baseline: no other view sees its scene from another place")]
    NoBaseline,
    /// Its features match, but not where the poses say.
    #[error(
        "only {fitting} of its {matches} matches fit the poses; check that these lead from the world to the camera"
    )]
    WrongPoses {
        /// With the views that were tried.
        matches: usize,
        /// Those on their epipolar lines, and in front.
        fitting: usize,
    },
    /// It has too few features in common with the others.
    #[error("it has too few features in common with other views to tell its depth range")]
    NoMatches,
    /// Its own image was not given.
    #[error("its image cannot be read")]
    NoImage,
}

/// Plans the depth maps of a set of posed views.
#[derive(Debug)]
pub struct Planner {
    options: PlanOptions,
    views: Vec<(Camera, Pose)>,
    describer: Describer,
    kept: VecDeque<(usize, Arc<Sparse>)>,
}

impl Planner {
    /// Each view is a pinhole camera and its `camera_from_world`.
    pub fn new(device: &Device, views: Vec<(Camera, Pose)>, options: PlanOptions) -> Result<Self> {
        options.check()?;
        Ok(Self { options, views, describer: Describer::new(device)?, kept: VecDeque::new() })
    }

    /// Plans the view `reference`, with the `given` neighbours if there are any. `load` gives the images of the views that it is
    /// asked for, in that order, each as an `Option<Arc<Image<[u8; 3]>>>` that is empty if the image cannot be had.
    pub fn plan<E: From<Error>>(
        &mut self,
        reference: usize,
        given: &[usize],
        mut load: impl FnMut(&[usize]) -> Result<Loaded, E>,
    ) -> Result<Result<Plan, NoPlan>, E> {
        if let Some(absent) = given.iter().chain([&reference]).find(|&&view| view >= self.views.len()) {
            return Err(
                Error::InvalidInput(format!("there is no view {absent} among {}", self.views.len())).into()
            );
        }
        let others = if given.is_empty() { (0..self.views.len()).collect() } else { given.to_vec() };
        let others: Vec<_> = others.into_iter().filter(|&view| view != reference).collect();
        let Some(own) = self.features(&[reference], &mut load)?.remove(&reference) else {
            return Ok(Err(NoPlan::NoImage));
        };
        let mut probes = Probes::default();
        self.probe(reference, &own, &self.spread(reference, &others), &mut probes, &mut load)?;
        let mut points = probes.points(&own);
        if points.len() >= LEAST_POINTS && given.is_empty() {
            // Poses alone cannot tell that a wall stands between two views.
            let promising = self.choose(reference, &others, &points);
            self.probe(reference, &own, &promising, &mut probes, &mut load)?;
            points = probes.points(&own);
        }
        Ok(self.conclude(reference, others, !given.is_empty(), points, &probes))
    }

    fn conclude(
        &self,
        reference: usize,
        mut others: Vec<usize>,
        are_given: bool,
        mut points: Vec<Point>,
        probes: &Probes,
    ) -> Result<Plan, NoPlan> {
        let camera = &self.views[reference].0;
        let fitting = probes.fitting.values().sum::<usize>();
        let matches = probes.matches;
        if !others.iter().any(|&view| self.other(reference, view).from_reference.distance() > 0.0) {
            return Err(NoPlan::NoBaseline);
        }
        let are_wrong =
            (matches >= 100 && 5 * fitting < matches).then_some(NoPlan::WrongPoses { matches, fitting });
        let doubt = are_wrong.or((points.len() < LEAST_POINTS).then_some(NoPlan::NoMatches));
        if let Some(doubt) = doubt {
            let range = self.options.range.ok_or(doubt)?;
            let [fx, fy, cx, cy] = camera.intrinsics();
            let inverse = (1.0 / range.near() + 1.0 / range.far()) / 2.0;
            let along = |step: usize, side: usize| (step as f64 + 0.5) / 8.0 * side as f64;
            points = (0..64)
                .map(|at| {
                    [
                        (along(at % 8, camera.width()) - cx) / fx,
                        (along(at / 8, camera.height()) - cy) / fy,
                        inverse,
                    ]
                })
                .collect();
        } else if !are_given {
            others.retain(|view| probes.fitting.get(view).is_some_and(|&count| count >= LEAST_POINTS / 2));
        }
        let neighbours = if are_given { others } else { self.choose(reference, &others, &points) };
        let mut leverages: Vec<_> =
            neighbours.iter().filter_map(|&view| self.other(reference, view).leverage(&points)).collect();
        let nearness =
            quantile(&mut points.iter().map(|point| point[2]).collect::<Vec<_>>(), 0.75).unwrap_or(0.0);
        let parallax = nearness * quantile(&mut leverages, 1.0).ok_or(NoPlan::NoBaseline)?;
        let range = self
            .options
            .range
            .or_else(|| range_of(&points).filter(|_| parallax >= LEAST_PARALLAX))
            .ok_or(NoPlan::NoBaseline)?;
        let PlanOptions { cost, layers, .. } = self.options.clone();
        let leverage = quantile(&mut leverages, 0.5).unwrap_or(0.0);
        let recipe = Recipe { cost, layers, pixels: camera.width() * camera.height(), leverage };
        Ok(Plan {
            neighbours,
            volume: recipe.options(range),
            parallax,
            doubt,
            recipe,
            is_guess: self.options.range.is_none(),
        })
    }

    fn other(&self, reference: usize, view: usize) -> Other<'_> {
        Other {
            camera: &self.views[view].0,
            from_reference: self.views[view].1 * self.views[reference].1.inverse(),
        }
    }

    /// The scene's scale is not known yet, so these are the nearest views that face the same way, and ever fewer of the farther.
    fn spread(&self, reference: usize, others: &[usize]) -> Vec<usize> {
        let rank = |&view: &usize| {
            let pose = self.other(reference, view).from_reference;
            (pose.rotation[2][2] < 0.6, pose.distance(), view)
        };
        let mut ranked: Vec<_> = others.iter().map(rank).collect();
        // A camera at rest repeats its place, up to rounding.
        let least = 1e-7 * ranked.iter().fold(0.0, |farthest, ranked| ranked.1.max(farthest));
        ranked.retain(|ranked| ranked.1 > least);
        ranked.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        let ranks =
            std::iter::successors(Some(0), |rank| Some(rank + 1 + rank / 3 + rank / 16 * rank / 16)).take(16);
        let farthest = ranked.iter().rposition(|ranked| !ranked.0);
        let ranks: BTreeSet<usize> = ranks.chain(farthest).collect();
        ranks.into_iter().filter_map(|rank| Some(ranked.get(rank)?.2)).collect()
    }

    /// The views of most worth. One that stands beside a chosen one adds less.
    fn choose(&self, reference: usize, others: &[usize], points: &[Point]) -> Vec<usize> {
        let few: Vec<_> = points.iter().copied().step_by(points.len().div_ceil(128).max(1)).collect();
        let mut worths: Vec<_> = others
            .iter()
            .map(|&view| (self.other(reference, view).worth(&self.views[reference].0, &few), view))
            .collect();
        let least = LEAST_WORTH * worths.iter().fold(0.0, |best, worth| worth.0.max(best));
        worths.retain(|worth| worth.0 > least);
        let mut chosen = Vec::new();
        while chosen.len() < self.options.neighbours
            && let Some(best) = (0..worths.len()).rev().max_by(|&a, &b| worths[a].0.total_cmp(&worths[b].0))
        {
            let view = worths.remove(best).1;
            let beside = 0.2 * self.other(reference, view).from_reference.distance();
            worths
                .iter_mut()
                .filter(|other| self.other(view, other.1).from_reference.distance() < beside)
                .for_each(|other| other.0 *= 0.6);
            chosen.push(view);
        }
        chosen
    }

    fn features<E: From<Error>>(
        &mut self,
        views: &[usize],
        load: &mut impl FnMut(&[usize]) -> Result<Loaded, E>,
    ) -> Result<BTreeMap<usize, Arc<Sparse>>, E> {
        let mut found: BTreeMap<_, _> =
            self.kept.iter().filter(|kept| views.contains(&kept.0)).cloned().collect();
        let missing: Vec<_> = views.iter().copied().filter(|view| !found.contains_key(view)).collect();
        for (&view, image) in missing.iter().zip(load(&missing)?) {
            let Some(image) = image else { continue };
            let features = Arc::new(self.describer.describe(image.view(), &self.views[view].0)?);
            found.insert(view, features.clone());
            self.kept.truncate(KEPT - 1);
            self.kept.push_front((view, features));
        }
        Ok(found)
    }

    fn probe<E: From<Error>>(
        &mut self,
        reference: usize,
        own: &Sparse,
        views: &[usize],
        probes: &mut Probes,
        load: &mut impl FnMut(&[usize]) -> Result<Loaded, E>,
    ) -> Result<(), E> {
        let new: Vec<_> = views.iter().copied().filter(|view| !probes.fitting.contains_key(view)).collect();
        for batch in new.chunks(16) {
            for (view, features) in self.features(batch, load)? {
                let matches = self.describer.matches(own, &features)?;
                let other = self.other(reference, view);
                probes.add(view, other, own, &matches);
            }
        }
        Ok(())
    }
}
