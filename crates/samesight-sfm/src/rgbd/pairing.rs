//! Which views to match, where all pairs would be too many.

use std::collections::BTreeSet;

use samesight_base::Result;
use samesight_device::Device;
use samesight_vision::features::Descriptors;
use samesight_vision::retrieval::{Neighbours, Retriever, ScoredPair};

use super::pose_graph::PoseGraph;
use super::progress::{Monitor, Stage};
use crate::group::evenly;

/// Each view meets those this much later in the list,
const STEPS: [usize; 3] = [1, 2, 5];
/// and so many that look like it, from among its most similar.
const SIMILAR: usize = 5;
const RANKED: usize = 100;
/// A view is compared with at most this many others, on this many features, so the work grows linearly.
const MAX_REFERENCES: usize = 256;
const TOP_FEATURES: usize = 128;

/// Every pair of views of different nodes, unless there are over `max_pairs`.
pub(super) fn all_pairs(graph: &PoseGraph, max_pairs: usize) -> Option<Vec<[usize; 2]>> {
    let views = &graph.views;
    let pairs = (0..views.len()).flat_map(|a| (a + 1..views.len()).map(move |b| [a, b]));
    let pairs = pairs.filter(|&[a, b]| views[a].node != views[b].node);
    pairs.clone().nth(max_pairs).is_none().then(|| pairs.collect())
}

/// About nine pairs for each view.
pub(super) fn likely_pairs(
    graph: &PoseGraph,
    device: &Device,
    monitor: &mut Monitor,
) -> Result<BTreeSet<[usize; 2]>> {
    let views = &graph.views;
    let mut pairs = BTreeSet::new();
    for (view, ranked) in similar_views(graph, RANKED, device, monitor)?.into_iter().enumerate() {
        // In a video the most similar views are neighbours of each other, and would crowd out every loop.
        let mut distinct = vec![view];
        for &other in &ranked {
            if distinct.len() <= SIMILAR && distinct.iter().all(|taken| taken.abs_diff(other) > STEPS[2]) {
                distinct.push(other);
            }
        }
        let later = STEPS.iter().map(|step| view + step).filter(|&other| other < views.len());
        for other in later.chain(ranked.first().copied()).chain(distinct) {
            if views[view].node != views[other].node {
                pairs.insert([view.min(other), view.max(other)]);
            }
        }
    }
    Ok(pairs)
}

/// Pairs that could connect the graph's components.
pub(super) fn connecting_pairs(
    graph: &PoseGraph,
    device: &Device,
    monitor: &mut Monitor,
) -> Result<BTreeSet<[usize; 2]>> {
    let mut pairs = BTreeSet::new();
    for (view, ranked) in similar_views(graph, SIMILAR, device, monitor)?.into_iter().enumerate() {
        pairs.extend(ranked.into_iter().map(|other| [view.min(other), view.max(other)]));
    }
    Ok(pairs)
}

/// For each view, up to `count` views of other components, the most similar first.
fn similar_views(
    graph: &PoseGraph,
    count: usize,
    device: &Device,
    monitor: &mut Monitor,
) -> Result<Vec<Vec<usize>>> {
    let components = graph.components();
    let images = components.len();
    let sizes = graph.component_sizes();
    // Every pair of interest has a view outside the largest component.
    let largest = (0..images).max_by_key(|&component| sizes[component]);
    let outside: Vec<usize> = (0..images).filter(|&view| Some(components[view]) != largest).collect();
    let references: Vec<usize> = evenly(&outside, MAX_REFERENCES).copied().collect();
    let others = (0..images).filter(|view| references.binary_search(view).is_err());
    let order: Vec<usize> = references.iter().copied().chain(others).collect();

    let kind = graph.views[0].features.descriptors.kind();
    let top_features = |&view: &usize| {
        let rows = graph.views[view].features.descriptors.iter().take(TOP_FEATURES);
        Descriptors::new(kind, rows.collect::<Vec<_>>().concat())
    };
    let mut neighbours = Neighbours::new(vec![count; images]);
    let on_pair = |pair: ScoredPair| {
        let [a, b] = pair.images.map(|image| order[image as usize]);
        if components[a] != components[b] {
            neighbours.offer(ScoredPair { images: [a.min(b) as u32, a.max(b) as u32], ..pair });
        }
    };
    let retriever =
        Retriever { device, kind, images, references: references.len(), capacity: MAX_REFERENCES };
    let on_progress = |done| monitor.report(Stage::Choosing, done, retriever.pair_count());
    retriever.compare(|range| order[range].iter().map(top_features).collect(), on_pair, on_progress)?;
    let others_of = |(view, pairs): (usize, Vec<ScoredPair>)| {
        pairs
            .iter()
            .flat_map(|pair| pair.images)
            .map(|image| image as usize)
            .filter(|&other| other != view)
            .collect()
    };
    Ok(neighbours.into_lists().enumerate().map(others_of).collect())
}
