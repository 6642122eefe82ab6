//! The view graph as the mapper works on it: views by name, pairs by their views, and only the keypoints that match.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rayon::prelude::*;
use samesight_base::{Error, Result};
use samesight_geometry::graph::UnionFind;
use samesight_geometry::linear::{all_finite, median};
use samesight_geometry::{Camera, CameraId, Correspondence, View, ViewId};

use crate::{MapOptions, ViewGraph, ViewPair};

/// Thresholds in pixels hold for photos up to this long, and grow with larger ones, whose keypoints are less sharp.
const REFERENCE_SIDE: f64 = 2000.0;

/// A camera as the view graph gives it.
pub struct GivenCamera<'a> {
    pub id: CameraId,
    pub camera: &'a Camera,
}

/// A view. Its features are the keypoints that are in any match, numbered anew.
pub struct InputView<'a> {
    pub id: ViewId,
    pub view: &'a View,
    /// An index into the given cameras.
    pub camera: usize,
    pub position: Option<[f64; 3]>,
    /// Each feature's pixel,
    pub pixels: Vec<[f64; 2]>,
    /// and its index among the keypoints.
    pub keypoints: Vec<u32>,
}

/// Matches of features, ascending.
pub struct Matches {
    pub inliers: Vec<[u32; 2]>,
    pub outliers: Vec<[u32; 2]>,
}

/// Two views of a group, the earlier first.
#[derive(Clone, Copy)]
pub struct Pair<'a> {
    pub views: [usize; 2],
    pub matches: &'a Matches,
}

struct InputPair {
    views: [usize; 2],
    matches: Matches,
}

pub struct Input<'a> {
    pub options: &'a MapOptions,
    /// Once it is set, every step fails with [`Error::Stopped`].
    pub stop: &'a AtomicBool,
    pub cameras: Vec<GivenCamera<'a>>,
    pub views: Vec<InputView<'a>>,
    pairs: Vec<InputPair>,
}

impl<'a> Input<'a> {
    pub fn new(graph: &'a ViewGraph, options: &'a MapOptions, stop: &'a AtomicBool) -> Result<Self> {
        let mut sorted: Vec<(ViewId, &View)> =
            graph.scene.views().iter().map(|(&id, view)| (id, view)).collect();
        sorted.sort_by_key(|&(_, view)| &view.name);
        let names: Vec<&str> = sorted.iter().map(|(_, view)| &view.name[..]).collect();
        if let Some(twice) = names.windows(2).find(|both| both[0] == both[1]) {
            return Err(Error::InvalidInput(format!("two views are named {}", twice[0])));
        }
        let index_of: BTreeMap<ViewId, usize> =
            sorted.iter().enumerate().map(|(index, &(id, _))| (id, index)).collect();
        let mut pairs = Vec::new();
        for pair in graph.pairs.iter().filter(|pair| !pair.inliers.is_empty()) {
            pairs.push(oriented(pair, &index_of)?);
        }
        pairs.sort_by_key(|pair| pair.views);
        if let Some(twice) = pairs.windows(2).find(|both| both[0].views == both[1].views) {
            let [first, second] = twice[0].views.map(|view| names[view]);
            return Err(Error::InvalidInput(format!("the pair of {first} and {second} is given twice")));
        }

        let features = number_features(&sorted, &pairs)?;
        pairs.par_iter_mut().for_each(|InputPair { views: [first, second], matches }| {
            for list in [&mut matches.inliers, &mut matches.outliers] {
                for [a, b] in list.iter_mut() {
                    *a = features[*first][*a as usize];
                    *b = features[*second][*b as usize];
                }
                list.sort_unstable();
                list.dedup();
            }
        });

        let (cameras, camera_of_view) = share_cameras(graph, &sorted, options);
        let mut views = Vec::new();
        for (((id, view), features), camera) in sorted.into_iter().zip(features).zip(camera_of_view) {
            let keypoints: Vec<u32> =
                (0..).zip(features).filter(|&(_, feature)| feature != UNUSED).map(|(at, _)| at).collect();
            let pixels: Vec<[f64; 2]> =
                keypoints.iter().map(|&keypoint| view.keypoints[keypoint as usize]).collect();
            if !all_finite(pixels.as_flattened()) {
                return Err(Error::InvalidInput(format!("{} has a keypoint that is not finite", view.name)));
            }
            let position = graph.positions.get(&id).copied().filter(|at| all_finite(at));
            views.push(InputView { id, view, camera, position, pixels, keypoints });
        }
        Ok(Self { options, stop, cameras, views, pairs })
    }

    pub fn check_stop(&self) -> Result<()> {
        if self.stop.load(Relaxed) { Err(Error::Stopped) } else { Ok(()) }
    }

    /// All views and pairs.
    pub fn whole(&self) -> Group<'_> {
        let pairs =
            self.pairs.iter().map(|InputPair { views, matches }| Pair { views: *views, matches }).collect();
        Group::new(self, self.views.iter().collect(), pairs)
    }
}

const UNUSED: u32 = u32::MAX;

fn oriented(pair: &ViewPair, index_of: &BTreeMap<ViewId, usize>) -> Result<InputPair> {
    let [Some(&first), Some(&second)] = pair.views.map(|id| index_of.get(&id)) else {
        return Err(Error::InvalidInput(format!("the pair {:?} has a view that is not there", pair.views)));
    };
    if first == second {
        return Err(Error::InvalidInput(format!("view {} cannot pair with itself", pair.views[0].0)));
    }
    let turned =
        |list: &[[u32; 2]]| list.iter().map(|&[a, b]| if first < second { [a, b] } else { [b, a] }).collect();
    let matches = Matches { inliers: turned(&pair.inliers), outliers: turned(&pair.outliers) };
    Ok(InputPair { views: [first.min(second), first.max(second)], matches })
}

/// For each keypoint of each view, the number of its feature.
fn number_features(views: &[(ViewId, &View)], pairs: &[InputPair]) -> Result<Vec<Vec<u32>>> {
    let mut features: Vec<Vec<u32>> =
        views.iter().map(|(_, view)| vec![UNUSED; view.keypoints.len()]).collect();
    for InputPair { views: ends, matches } in pairs {
        for (side, &view) in ends.iter().enumerate() {
            let (_, View { name, .. }) = views[view];
            for keypoint in matches.inliers.iter().chain(&matches.outliers).map(|indices| indices[side]) {
                let absent = || format!("a match names keypoint {keypoint} of {name}, which it lacks");
                *features[view].get_mut(keypoint as usize).ok_or_else(|| Error::InvalidInput(absent()))? = 0;
            }
        }
    }
    for view in &mut features {
        for (number, feature) in (0..).zip(view.iter_mut().filter(|feature| **feature != UNUSED)) {
            *feature = number;
        }
    }
    Ok(features)
}

/// The cameras by their first views, and each view's. COLMAP gives every photo without EXIF a guessed camera of its own;
/// equal guesses in one folder become one camera here.
fn share_cameras<'a>(
    graph: &'a ViewGraph,
    views: &[(ViewId, &View)],
    options: &MapOptions,
) -> (Vec<GivenCamera<'a>>, Vec<usize>) {
    let mut users: BTreeMap<CameraId, usize> = BTreeMap::new();
    for (_, view) in views {
        *users.entry(view.camera).or_default() += 1;
    }
    let mut cameras: Vec<GivenCamera> = Vec::new();
    let mut index_of = BTreeMap::new();
    let mut guesses: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    let mut camera_of_view = Vec::new();
    for (_, view) in views {
        let camera = &graph.scene.cameras()[&view.camera];
        let mut index = *index_of.entry(view.camera).or_insert(cameras.len());
        if !options.keep_cameras && !camera.is_calibrated() && users[&view.camera] == 1 {
            let known = guesses.entry(view.name.rsplit_once('/').unwrap_or_default().0).or_default();
            match known.iter().find(|&&other| cameras[other].camera == camera) {
                Some(&other) => index = other,
                None => known.push(index),
            }
        }
        if index == cameras.len() {
            cameras.push(GivenCamera { id: view.camera, camera });
        }
        camera_of_view.push(index);
    }
    (cameras, camera_of_view)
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
    pub fn feature_counts(&self) -> impl Iterator<Item = usize> {
        self.views.iter().map(|view| view.pixels.len())
    }

    fn new(input: &'a Input<'a>, views: Vec<&'a InputView<'a>>, mut pairs: Vec<Pair<'a>>) -> Self {
        pairs.sort_by_key(|pair| (Reverse(pair.matches.inliers.len()), pair.views));
        let sides = views.iter().map(|view| longer_side(input.cameras[view.camera].camera));
        let pixel_scale = median(sides).map_or(1.0, |side| (side / REFERENCE_SIDE).max(1.0));
        Self { input, views, pairs, pixel_scale }
    }

    /// The groups that pairs connect among the views that are `wanted`, the largest first. A lone view is a group too.
    pub fn components(&self, wanted: impl Fn(usize) -> bool) -> Vec<Self> {
        let pairs = || self.pairs.iter().filter(|pair| pair.views.iter().all(|&view| wanted(view)));
        let mut connected = UnionFind::new(self.views.len());
        for pair in pairs() {
            connected.join(pair.views[0], pair.views[1]);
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
