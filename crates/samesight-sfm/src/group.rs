//! Some views of the input, and the pairs among them.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use samesight_geometry::graph::UnionFind;
use samesight_geometry::linear::median;
use samesight_geometry::{Camera, Correspondence, Pose};

use crate::input::{Input, InputPair, InputView, Matches};

/// Thresholds in pixels hold for photos up to this long, and grow with larger ones, whose keypoints are less sharp.
const REFERENCE_SIDE: f64 = 2000.0;

/// Two views of a group, the earlier first.
#[derive(Clone, Copy)]
pub struct Pair<'a> {
    pub views: [usize; 2],
    pub matches: &'a Matches,
}

/// Some views, numbered from zero, and the pairs among them.
pub struct Group<'a> {
    pub input: &'a Input<'a>,
    pub views: Vec<&'a InputView<'a>>,
    /// The one with the most inliers first.
    pub pairs: Vec<Pair<'a>>,
    /// What thresholds in pixels are multiplied by.
    pub pixel_scale: f64,
}

impl<'a> Group<'a> {
    /// All views and pairs.
    pub fn whole(input: &'a Input) -> Self {
        let pairs =
            input.pairs.iter().map(|InputPair { views, matches }| Pair { views: *views, matches }).collect();
        Self::new(input, input.views.iter().collect(), pairs)
    }

    pub fn feature_counts(&self) -> Vec<usize> {
        self.views.iter().map(|view| view.pixels.len()).collect()
    }

    /// The pose that a view was given, and must keep.
    pub fn held_pose(&self, view: usize) -> Option<Pose> {
        self.views[view].known.filter(|_| self.input.holds_poses).map(|known| known.camera_from_world)
    }

    /// The index of the start's model that has the most of its views.
    pub fn main_model(&self) -> Option<usize> {
        let mut models: Vec<usize> = self.views.iter().filter_map(|view| Some(view.known?.model)).collect();
        models.sort_unstable();
        models.chunk_by(|a, b| a == b).rev().max_by_key(|run| run.len()).map(|run| run[0])
    }

    pub fn held_views(&self) -> Vec<usize> {
        (0..self.views.len()).filter(|&view| self.held_pose(view).is_some()).collect()
    }

    fn new(input: &'a Input<'a>, views: Vec<&'a InputView<'a>>, mut pairs: Vec<Pair<'a>>) -> Self {
        pairs.sort_by_key(|pair| (Reverse(pair.matches.inliers.len()), pair.views));
        let sides = views.iter().map(|view| longer_side(input.cameras[view.camera].camera));
        let pixel_scale =
            median(sides).map_or(1.0, |side| (side / REFERENCE_SIDE).max(input.min_pixel_scale));
        Self { input, views, pairs, pixel_scale }
    }

    /// The groups that pairs connect among the views that are `wanted`, the largest first. A lone view is a group too.
    pub fn components(&self, wanted: impl Fn(usize) -> bool) -> Vec<Self> {
        let pairs = || self.pairs.iter().filter(|pair| pair.views.iter().all(|&view| wanted(view)));
        let mut connected = UnionFind::new(self.views.len());
        for pair in pairs() {
            connected.join(pair.views[0], pair.views[1]);
        }
        // Their poses link them.
        for both in self.held_views().windows(2).filter(|both| both.iter().all(|&view| wanted(view))) {
            connected.join(both[0], both[1]);
        }
        let mut sets = connected.sets();
        sets.retain(|set| wanted(set[0]));
        let mut set_of = vec![0; self.views.len()];
        let mut index_of = vec![0; self.views.len()];
        for (number, set) in sets.iter().enumerate() {
            for (index, &view) in set.iter().enumerate() {
                set_of[view] = number;
                index_of[view] = index;
            }
        }
        let mut pairs_of_set = vec![Vec::new(); sets.len()];
        for pair in pairs() {
            pairs_of_set[set_of[pair.views[0]]]
                .push(Pair { views: pair.views.map(|view| index_of[view]), ..*pair });
        }
        let group = |(set, pairs): (Vec<usize>, _)| {
            Self::new(self.input, set.into_iter().map(|view| self.views[view]).collect(), pairs)
        };
        sets.into_iter().zip(pairs_of_set).map(group).collect()
    }

    /// For each view, the indices of its pairs, the strongest first.
    pub fn pairs_by_view(&self) -> Vec<Vec<usize>> {
        let mut lists = vec![Vec::new(); self.views.len()];
        for (index, pair) in self.pairs.iter().enumerate() {
            for view in pair.views {
                lists[view].push(index);
            }
        }
        lists
    }

    /// The indices of few pairs that stand for all that are `wanted`, ascending: a spanning tree, each view's `count`
    /// strongest, and as many of its others, which close loops.
    pub fn representative_pairs(&self, count: usize, wanted: impl Fn(&Pair) -> bool) -> Vec<usize> {
        let is_wanted: Vec<bool> = self.pairs.iter().map(wanted).collect();
        let mut linked = UnionFind::new(self.views.len());
        let joins = |&index: &usize| {
            let [first, second] = self.pairs[index].views;
            is_wanted[index] && linked.join(first, second)
        };
        let mut chosen: BTreeSet<usize> = (0..self.pairs.len()).filter(joins).collect();
        for mut pairs in self.pairs_by_view() {
            pairs.retain(|&index| is_wanted[index]);
            let (strongest, others) = pairs.split_at(pairs.len().min(count));
            chosen.extend(strongest.iter().chain(evenly(others, count)));
        }
        Vec::from_iter(chosen)
    }

    /// A view's camera as the view graph gives it.
    pub fn given_camera(&self, view: usize) -> &'a Camera {
        self.input.cameras[self.views[view].camera].camera
    }

    /// The pixels of at most `count` of a pair's inliers, evenly taken.
    pub fn sample(&self, pair: &Pair, count: usize) -> Vec<Correspondence> {
        let [first, second] = pair.views.map(|view| &self.views[view].pixels);
        let pixels =
            |&[a, b]: &[u32; 2]| Correspondence { first: first[a as usize], second: second[b as usize] };
        evenly(&pair.matches.inliers, count).map(pixels).collect()
    }
}

pub fn longer_side(camera: &Camera) -> f64 {
    camera.width().max(camera.height()).max(1) as f64
}

/// At most `count` of `items`, at even steps.
pub fn evenly<T>(items: &[T], count: usize) -> impl Iterator<Item = &T> {
    let count = count.min(items.len());
    (0..count).map(move |index| &items[index * items.len() / count])
}
