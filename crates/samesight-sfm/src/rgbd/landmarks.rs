//! Matches joined into points that several views show.

use std::collections::BTreeMap;

use super::Landmark;
use super::graph::Graph;
use samesight_geometry::Pose;
use samesight_geometry::graph::UnionFind;

/// Of the first `count` members. A chain of matches that meets one view twice is dropped.
pub(super) fn landmarks(graph: &Graph, count: usize, world_from_held: Pose) -> Vec<Landmark> {
    let members = &graph.members[..count];
    let mut starts = vec![0];
    for member in members {
        starts.push(starts[starts.len() - 1] + member.view.points.len());
    }
    let mut groups = UnionFind::new(starts[count]);
    let mut is_matched = vec![false; starts[count]];
    for (link, pose) in graph
        .links
        .iter()
        .filter(|link| link.pair[1] < count)
        .filter_map(|link| Some((link, graph.relative(link.pair)?)))
    {
        for tie in link.ties.iter().filter(|tie| tie.fits(&pose)) {
            let [a, b] = [0, 1].map(|side| starts[link.pair[side]] + tie.features[side] as usize);
            is_matched[a] = true;
            is_matched[b] = true;
            groups.join(a, b);
        }
    }
    let mut tracks = BTreeMap::<usize, Vec<_>>::new();
    for (view, member) in members.iter().enumerate() {
        for (index, point) in
            (starts[view]..).zip(&member.view.points).filter(|&(index, _)| is_matched[index])
        {
            tracks.entry(groups.root(index)).or_default().push((view, point));
        }
    }
    let poses: Vec<_> =
        (0..count).map(|view| world_from_held * graph.pose(view).unwrap_or(Pose::IDENTITY)).collect();
    let tracks = tracks.into_values().filter(|track| track.is_sorted_by(|a, b| a.0 < b.0));
    let landmark = |track: Vec<(usize, &super::view::Point)>| {
        let mut sum = [0.0; 3];
        let mut total = 0.0;
        for (view, point) in &track {
            let weight = 1.0 / point.covariance()[2][2];
            sum.iter_mut()
                .zip(poses[*view].apply(point.position))
                .for_each(|(sum, part)| *sum += weight * part);
            total += weight;
        }
        let colour = members[track[0].0].view.pyramid.colour_at(track[0].1.position);
        Landmark {
            position: sum.map(|part| part / total),
            colour,
            sightings: track.iter().map(|(view, point)| (*view, point.pixel)).collect(),
        }
    };
    tracks.map(landmark).collect()
}
