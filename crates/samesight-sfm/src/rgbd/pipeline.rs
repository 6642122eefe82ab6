//! The steps from views to poses: match pairs, then optimise the poses on the matches, and then on all pixels.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;
use samesight_base::Result;
use samesight_device::Device;
use samesight_geometry::Pose;
use samesight_vision::features::{ResidentDescriptors, SiftKind};
use samesight_vision::matching::{Match, MatchOptions, Matcher};

use super::dense::{Comparer, Comparison};
use super::options::RegistrationOptions;
use super::outcome::DenseFit;
use super::pose_graph::{Edge, NodeView, PoseGraph};
use super::progress::{Monitor, Stage};
use super::rigid::{self, RigidFit};
use super::{direct, pairing};

/// A rigid fit sorts out far more wrong matches than a two-view one, so the ratio test is loose.
const MAX_RATIO: f64 = 0.9;
/// Pairs matched at once, which bounds the memory of their matches.
const BATCH: usize = 512;
/// More inliers of one pair add time and memory, but no accuracy.
const MAX_CORRESPONDENCES: usize = 400;
const ROUNDS: usize = 3;
const MAX_STEPS: usize = 25;
/// In metres or radians. A smaller step is the last.
const MIN_STEP: f64 = 2e-4;
/// The pyramid's level at which pairs are checked, and that of each step of the dense refinement.
const SCREENING_LEVEL: usize = 2;
const DENSE_LEVELS: [usize; 7] = [2, 1, 1, 1, 0, 0, 0];

/// How a pair's features matched.
#[derive(Clone, Copy, Default)]
pub(super) struct MatchCounts {
    pub matches: usize,
    pub inliers: usize,
}

/// A coarse look at a pair's pixels, from both sides.
pub(super) struct Screening {
    pub overlaps: bool,
    pub is_contradicted: bool,
}

pub(super) struct Pipeline<'a> {
    device: &'a Device,
    pub options: &'a RegistrationOptions,
    monitor: Monitor<'a>,
    comparer: Comparer<'a>,
    pub graph: PoseGraph<'a>,
    /// Of every pair that was tried.
    pub matched: BTreeMap<[usize; 2], MatchCounts>,
    pub dense_fits: BTreeMap<[usize; 2], DenseFit>,
}

impl<'a> Pipeline<'a> {
    /// Registers `views` against the `fixed` node, or else against each other.
    pub fn run(
        device: &'a Device,
        options: &'a RegistrationOptions,
        views: Vec<NodeView<'a>>,
        fixed: Option<usize>,
        monitor: Monitor<'a>,
    ) -> Result<Self> {
        let mut pipeline = Self {
            device,
            options,
            monitor,
            comparer: Comparer::new(device, views.iter().map(|view| &view.features.pyramid).collect())?,
            graph: PoseGraph::new(views),
            matched: BTreeMap::new(),
            dense_fits: BTreeMap::new(),
        };
        pipeline.match_views()?;
        if options.dense {
            let edges = direct::edges(&pipeline.graph, &mut pipeline.comparer, &mut pipeline.monitor)?;
            pipeline.graph.edges.extend(edges);
        }
        pipeline.optimise(fixed)?;
        if options.dense {
            pipeline.refine_on_pixels()?;
        }
        Ok(pipeline)
    }

    fn match_views(&mut self) -> Result<()> {
        let mut options = MatchOptions::default();
        options.max_ratio = Some(MAX_RATIO);
        let matcher = &mut Matcher::new(self.device, options)?;
        let upload = |view: &NodeView| ResidentDescriptors::upload(self.device, &view.features.descriptors);
        let descriptors = self.graph.views.iter().map(upload).collect::<Result<Vec<_>>>()?;
        if let Some(pairs) = pairing::all_pairs(&self.graph, self.options.max_pairs) {
            return self.match_pairs(matcher, &descriptors, &pairs);
        }
        for choose in [pairing::likely_pairs, pairing::connecting_pairs] {
            let pairs = choose(&self.graph, self.device, &mut self.monitor)?;
            let untried: Vec<_> = pairs.into_iter().filter(|pair| !self.matched.contains_key(pair)).collect();
            self.match_pairs(matcher, &descriptors, &untried)?;
        }
        Ok(())
    }

    /// Adds an edge for each pair whose matches give a motion that its pixels do not contradict.
    fn match_pairs(
        &mut self,
        matcher: &mut Matcher,
        descriptors: &[ResidentDescriptors<SiftKind>],
        pairs: &[[usize; 2]],
    ) -> Result<()> {
        let min_inliers = self.options.min_inliers;
        for (done, batch) in (0..).step_by(BATCH).zip(pairs.chunks(BATCH)) {
            self.monitor.report(Stage::Matching, done, pairs.len())?;
            let sets: Vec<_> = batch.iter().map(|pair| pair.map(|view| &descriptors[view])).collect();
            let views = &self.graph.views;
            let fit = |(pair, mut matches): (&[usize; 2], Vec<Match>)| {
                matches.sort_by(|a, b| a.distance.total_cmp(&b.distance));
                let matches: Vec<_> = matches.iter().map(|found| [found.query, found.train]).collect();
                let points = pair.map(|view| &views[view].features.points[..]);
                (matches.len(), rigid::fit(points, &matches, min_inliers))
            };
            let fits: Vec<_> = batch.par_iter().zip(matcher.find_many(&sets)?).map(fit).collect();
            let mut edges = Vec::new();
            for (&pair, (matches, fit)) in batch.iter().zip(fits) {
                let inliers = fit.as_ref().map_or_else(|&count| count, |fit| fit.inliers.len());
                self.matched.insert(pair, MatchCounts { matches, inliers });
                if let Ok(RigidFit { second_from_first, inliers: mut correspondences }) = fit {
                    correspondences.truncate(MAX_CORRESPONDENCES.max(min_inliers));
                    correspondences.shrink_to_fit();
                    edges.push(Edge { pair, second_from_first, correspondences });
                }
            }
            let screenings = self.screen(edges.iter().map(|edge| (edge.pair, edge.second_from_first)))?;
            for (edge, screening) in edges.into_iter().zip(screenings) {
                if !screening.is_contradicted {
                    self.graph.edges.push(edge);
                }
            }
        }
        Ok(())
    }

    pub fn screen(&mut self, motions: impl Iterator<Item = ([usize; 2], Pose)>) -> Result<Vec<Screening>> {
        let comparer = &mut self.comparer;
        let mut comparisons = Vec::new();
        for ([a, b], motion) in motions {
            comparisons
                .extend([comparer.comparison([a, b], motion), comparer.comparison([b, a], motion.inverse())]);
        }
        let sums = comparer.compare(SCREENING_LEVEL, &comparisons)?;
        let screenings = sums.chunks(2).map(|both| Screening {
            overlaps: both.iter().all(|sums| sums.overlap > 0.1),
            is_contradicted: both.iter().any(|sums| sums.is_contradicted()),
        });
        Ok(screenings.collect())
    }

    /// Optimises on the edges, and again without those that the others outvote.
    fn optimise(&mut self, fixed: Option<usize>) -> Result<()> {
        let graph = &mut self.graph;
        for round in 1..=ROUNDS {
            graph.initialise(fixed);
            for _ in 0..MAX_STEPS {
                self.monitor.check()?;
                if graph.step(Vec::new())? < MIN_STEP {
                    break;
                }
            }
            let is_outvoted = |edge: &&Edge| {
                graph
                    .relative(edge.pair)
                    .is_some_and(|motion| 5 * edge.inliers(motion).count() < edge.correspondences.len())
            };
            let outvoted: BTreeSet<_> =
                graph.edges.iter().filter(is_outvoted).map(|edge| edge.pair).collect();
            if round == ROUNDS || outvoted.is_empty() {
                break;
            }
            graph.edges.retain(|edge| !outvoted.contains(&edge.pair));
        }
        Ok(())
    }

    /// The pairs that were tried or joined and are registered now, with their motions.
    pub fn registered_pairs(&self) -> Vec<([usize; 2], Pose)> {
        let pairs: BTreeSet<_> =
            self.matched.keys().chain(self.graph.edges.iter().map(|edge| &edge.pair)).collect();
        pairs.into_iter().filter_map(|&pair| Some((pair, self.graph.relative(pair)?))).collect()
    }

    /// Every pair that overlaps takes part, whether or not its features matched.
    fn refine_on_pixels(&mut self) -> Result<()> {
        let pairs = self.registered_pairs();
        let mut comparisons: Vec<Comparison> = Vec::new();
        for (&(pair, motion), screening) in pairs.iter().zip(self.screen(pairs.iter().copied())?) {
            if screening.overlaps && !screening.is_contradicted {
                comparisons.push(self.comparer.comparison(pair, motion));
            }
        }
        for (step, level) in DENSE_LEVELS.into_iter().enumerate() {
            self.monitor.report(Stage::Refining, step, DENSE_LEVELS.len())?;
            for comparison in &mut comparisons {
                comparison.second_from_first = self.graph.relative(comparison.pair).unwrap_or(Pose::IDENTITY);
            }
            let mut priors = Vec::new();
            for (sums, comparison) in self.comparer.compare(level, &comparisons)?.iter().zip(&mut comparisons)
            {
                comparison.adapt(sums, true);
                priors.extend(self.graph.prior(comparison.pair, &sums.equations));
                let depth = self.graph.views[comparison.pair[0]].features.pyramid.median_depth();
                self.dense_fits.insert(comparison.pair, sums.fit(depth));
            }
            // The first look only finds the exposures and the noise.
            if step > 0 {
                self.graph.step(priors)?;
            }
        }
        Ok(())
    }
}
