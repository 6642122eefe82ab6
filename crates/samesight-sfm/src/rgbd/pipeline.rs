//! The steps from views to poses: link pairs, place the nodes, and refine on the matches and then on all pixels.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;

use super::dense::{Comparison, Dense, SCREENING_LEVEL, Sums};
use super::equations::{Quadratic, adjoint};
use super::graph::{Graph, Link, Member};
use super::pairing::Pairing;
use super::{
    Alignment, DenseFit, NoAlignment, PairFit, Registrar, Registration, RegistrationOptions, Unplaced,
    bridge, sparse,
};
use samesight_base::Result;
use samesight_geometry::Pose;
use samesight_vision::matching::{Match, Matcher};

/// Pairs matched at once, which bounds the memory of their matches.
const BATCH: usize = 512;
/// More inliers of one pair add time and memory, but no accuracy.
const MOST_TIES: usize = 400;
/// The level of each step of the dense refinement.
const DENSE_STEPS: [usize; 7] = [2, 1, 1, 1, 0, 0, 0];

/// How a pair's features matched.
#[derive(Clone, Copy, Default)]
struct Attempt {
    matches: usize,
    inliers: usize,
}

pub(super) struct Pipeline<'a> {
    options: &'a RegistrationOptions,
    matcher: &'a mut Matcher,
    dense: Dense<'a>,
    graph: Graph<'a>,
    world_from_held: Pose,
    attempts: BTreeMap<[usize; 2], Attempt>,
    /// Of the last step.
    costs: Vec<([usize; 2], Quadratic)>,
    dense_fits: BTreeMap<[usize; 2], DenseFit>,
}

impl<'a> Pipeline<'a> {
    pub fn new(
        Registrar { device, options, matcher, .. }: &'a mut Registrar,
        members: Vec<Member<'a>>,
    ) -> Result<Self> {
        members.iter().try_for_each(|member| device.require_same(&member.view.device, "a view"))?;
        let dense = Dense::new(device, members.iter().map(|member| &member.view.pyramid).collect())?;
        let graph = Graph { members, links: Vec::new(), poses: Vec::new(), held: 0 };
        let (attempts, costs, dense_fits) = Default::default();
        Ok(Self {
            options,
            matcher,
            dense,
            graph,
            world_from_held: Pose::IDENTITY,
            attempts,
            costs,
            dense_fits,
        })
    }

    /// `held` is a node and its pose in the world, if one is given.
    pub fn run(&mut self, held: Option<(usize, Pose)>) -> Result<()> {
        if self.graph.members.is_empty() {
            return Ok(());
        }
        let mut pairing = Pairing::new(&self.graph.members, self.options.max_pairs);
        self.link(&pairing.tried.iter().copied().collect::<Vec<_>>())?;
        let groups = self.graph.groups();
        self.link(&pairing.across(|member| groups[self.graph.members[member].node]))?;
        if self.options.dense {
            let bridges = bridge::links(&self.graph, &mut self.dense)?;
            self.graph.links.extend(bridges);
        }
        self.place(held.map(|(node, _)| node));
        let odometry = (0..self.graph.members.len()).find_map(|member| {
            Some(self.graph.members[member].odometry? * self.graph.pose(member)?.inverse())
        });
        self.world_from_held = held.map(|(_, pose)| pose).or(odometry).unwrap_or(Pose::IDENTITY);
        if self.options.dense { self.refine() } else { Ok(()) }
    }

    fn link(&mut self, pairs: &[[usize; 2]]) -> Result<()> {
        for pairs in pairs.chunks(BATCH) {
            let members = &self.graph.members;
            let views = |pair: &[usize; 2]| pair.map(|member| members[member].view);
            let found = self.matcher.find_many(
                &pairs.iter().map(|pair| views(pair).map(|view| &view.descriptors)).collect::<Vec<_>>(),
            )?;
            let fit = |(pair, mut matches): (&[usize; 2], Vec<Match>)| {
                matches.sort_by(|a, b| a.distance.total_cmp(&b.distance));
                let matches: Vec<_> = matches.iter().map(|found| [found.query, found.train]).collect();
                (matches.len(), sparse::fit(views(pair).map(|view| &view.points[..]), &matches))
            };
            let mut links = Vec::new();
            for (&pair, (matches, fitted)) in
                pairs.iter().zip(pairs.par_iter().zip(found).map(fit).collect::<Vec<_>>())
            {
                self.attempts.insert(
                    pair,
                    Attempt { matches, inliers: fitted.as_ref().map_or(0, |(_, ties)| ties.len()) },
                );
                if let Some((second_from_first, mut ties)) =
                    fitted.filter(|(_, ties)| ties.len() >= self.options.min_inliers)
                {
                    ties.truncate(MOST_TIES.max(self.options.min_inliers));
                    ties.shrink_to_fit();
                    links.push(Link { pair, second_from_first, ties });
                }
            }
            let screened = self.screen(links.iter().map(|link| (link.pair, link.second_from_first)))?;
            self.graph.links.extend(
                links.into_iter().zip(screened).filter(|(_, both)| !contradicts(both)).map(|(link, _)| link),
            );
        }
        Ok(())
    }

    /// A coarse look at pairs, from both sides.
    fn screen(&mut self, pairs: impl Iterator<Item = ([usize; 2], Pose)>) -> Result<Vec<[Sums; 2]>> {
        let both = pairs.flat_map(|([a, b], pose)| {
            [self.dense.comparison([a, b], pose), self.dense.comparison([b, a], pose.inverse())]
        });
        let comparisons: Vec<_> = both.collect();
        Ok(self.dense.compare(SCREENING_LEVEL, &comparisons)?.as_chunks().0.to_vec())
    }

    fn link_costs(&self) -> Vec<([usize; 2], Quadratic)> {
        let graph = &self.graph;
        graph
            .links
            .par_iter()
            .filter_map(|link| Some((link.pair, link.cost(&graph.relative(link.pair)?))))
            .collect()
    }

    /// Optimises on the links, and again without those that the others outvote.
    fn place(&mut self, held: Option<usize>) {
        for round in 0..3 {
            let groups = self.graph.groups();
            let mut sizes = vec![0; self.graph.nodes()];
            groups.iter().for_each(|&group| sizes[group] += 1);
            let largest = (0..sizes.len()).rev().max_by_key(|&group| sizes[group]).unwrap_or(0);
            self.graph.held = held.unwrap_or(largest);
            self.graph.span();
            for _ in 0..25 {
                self.costs = self.link_costs();
                if self.graph.step(&self.costs) < 2e-4 {
                    break;
                }
            }
            let holds = |link: &Link| {
                self.graph.relative(link.pair).is_none_or(|pose| {
                    5 * link.ties.iter().filter(|tie| tie.fits(&pose)).count() >= link.ties.len()
                })
            };
            let holding: Vec<_> = self.graph.links.iter().map(holds).collect();
            if round == 2 || holding.iter().all(|&holds| holds) {
                break;
            }
            let mut holding = holding.into_iter();
            self.graph.links.retain(|_| holding.next() == Some(true));
        }
    }

    /// The pairs that were tried or linked, and are placed now.
    fn placed_pairs(&self) -> Vec<([usize; 2], Pose)> {
        let pairs: BTreeSet<_> =
            self.attempts.keys().copied().chain(self.graph.links.iter().map(|link| link.pair)).collect();
        pairs.into_iter().filter_map(|pair| Some((pair, self.graph.relative(pair)?))).collect()
    }

    /// Every pair that overlaps takes part, whether or not its features matched.
    fn refine(&mut self) -> Result<()> {
        let pairs = self.placed_pairs();
        let overlapping = pairs
            .iter()
            .zip(self.screen(pairs.iter().copied())?)
            .filter(|(_, both)| overlaps(both) && !contradicts(both));
        let mut comparisons: Vec<Comparison> =
            overlapping.map(|(&(pair, pose), _)| self.dense.comparison(pair, pose)).collect();
        for (step, level) in DENSE_STEPS.into_iter().enumerate() {
            for comparison in &mut comparisons {
                comparison.second_from_first = self.graph.relative(comparison.pair).unwrap_or(Pose::IDENTITY);
            }
            self.costs = self.link_costs();
            for (sums, comparison) in self.dense.compare(level, &comparisons)?.iter().zip(&mut comparisons) {
                self.costs.push((comparison.pair, comparison.absorb(sums, true)));
                self.dense_fits.insert(
                    comparison.pair,
                    sums.fit(self.graph.members[comparison.pair[0]].view.pyramid.median_depth()),
                );
            }
            // The first look only finds the exposures and the noise.
            if step > 0 {
                self.graph.step(&self.costs);
            }
        }
        Ok(())
    }

    fn pair_fits(&self) -> Vec<PairFit> {
        let links: BTreeMap<_, _> = self.graph.links.iter().map(|link| (link.pair, link)).collect();
        let fit = |(pair, pose): ([usize; 2], Pose)| {
            let link = links.get(&pair);
            let dense = self.dense_fits.get(&pair).copied();
            let fitting = link.iter().flat_map(|link| &link.ties).filter(|tie| tie.fits(&pose));
            let mut gaps: Vec<_> = fitting.map(|tie| tie.gap(&pose).norm()).collect();
            gaps.sort_by(f64::total_cmp);
            let matches = self.attempts.get(&pair).map_or(0, |attempt| attempt.matches);
            let residual = gaps.get(gaps.len() / 2).copied();
            (link.is_some() || dense.is_some()).then_some(PairFit {
                views: pair,
                matches,
                inliers: gaps.len(),
                residual,
                dense,
            })
        };
        self.placed_pairs().into_iter().filter_map(fit).collect()
    }

    /// Of the first `count` members, which are free.
    pub fn registration(&self, count: usize) -> Registration {
        let groups = self.graph.groups();
        let needed = self.options.min_inliers;
        let mut best = vec![0; self.graph.members.len()];
        for (pair, attempt) in &self.attempts {
            pair.iter().for_each(|&member| best[member] = best[member].max(attempt.inliers));
        }
        let reason = |member: usize| {
            let view = self.graph.members[member].view;
            let views = groups.iter().filter(|&&group| group == groups[member]).count();
            match best[member] {
                _ if views > 1 => Unplaced::SeparateGroup { views },
                _ if view.pyramid.is_empty() => Unplaced::NoDepth,
                _ if view.features() < 2 * needed => Unplaced::FewFeatures { features: view.features() },
                inliers if inliers < needed => Unplaced::NoOverlap { inliers, needed },
                _ => Unplaced::Contradicted,
            }
        };
        // A view that is held, but joined to nothing, is not placed among the others.
        let is_alone = self.graph.nodes() > 1 && self.graph.poses.iter().flatten().count() == 1;
        let pose = |member| {
            self.graph
                .pose(member)
                .filter(|_| !is_alone)
                .map(|pose| self.world_from_held * pose)
                .ok_or_else(|| reason(member))
        };
        let landmarks = super::landmarks::landmarks(&self.graph, count, self.world_from_held);
        Registration { poses: (0..count).map(pose).collect(), pairs: self.pair_fits(), landmarks }
    }

    /// Of node 0, whose frame has the pose `source_from_node` in its own world.
    pub fn alignment(&mut self, source_from_node: Pose) -> Result<Result<Alignment, NoAlignment>> {
        let information = self.graph.system(&self.costs).information(0);
        let (Some(pose), Some(covariance)) = (self.graph.poses[0], information.try_inverse()) else {
            return Ok(Err(NoAlignment::NothingInCommon));
        };
        let screened = self.screen(self.placed_pairs().into_iter())?;
        let verdicts: Vec<_> =
            screened.iter().filter(|both| overlaps(both)).map(|both| !contradicts(both)).collect();
        let percent = (100 * verdicts.iter().filter(|&&agrees| agrees).count())
            .checked_div(verdicts.len())
            .unwrap_or(100);
        if percent < 60 {
            return Ok(Err(NoAlignment::Contradicted { percent }));
        }
        let target_from_node = self.world_from_held * pose;
        let pairs = self.pair_fits();
        let turn = adjoint(&target_from_node);
        Ok(Ok(Alignment {
            target_from_source: target_from_node * source_from_node.inverse(),
            covariance: (turn * covariance * turn.transpose()).into(),
            inliers: pairs.iter().map(|pair| pair.inliers).sum(),
            pairs,
        }))
    }
}

fn overlaps(both: &[Sums; 2]) -> bool {
    both.iter().all(|sums| sums.overlap() > 0.1)
}

fn contradicts(both: &[Sums; 2]) -> bool {
    both.iter().any(Sums::is_contradicted)
}
