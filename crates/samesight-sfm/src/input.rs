//! The view graph as the mapper works on it: views by name, pairs by their views, and only the keypoints that match.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rayon::prelude::*;
use samesight_base::{Error, Result};
use samesight_geometry::linear::all_finite;
use samesight_geometry::{Accelerator, Camera, CameraId, Coordinates, View, ViewId};

use crate::known::{Known, known_views};
use crate::{MAX_VIEWS, MapOptions, Start, ViewGraph, ViewPair};

/// Features are numbered in 32 bits.
const MAX_KEYPOINTS: usize = 4_000_000_000;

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
    pub position: Option<Coordinates>,
    /// What the start has of it.
    pub known: Option<Known<'a>>,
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

pub struct InputPair {
    pub views: [usize; 2],
    pub matches: Matches,
}

/// Which starts are tried.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// Only the first, and no search for look-alikes or second poses. It is for a caller that has little time, and audits later.
    Least,
    /// Others too, while the model lacks views or looks wrong.
    Usual,
    /// The same, and a global start even if the given models hold all views.
    Doubting,
}

pub struct Input<'a> {
    pub graph: &'a ViewGraph,
    /// With `keep_cameras` set if the intrinsics are fixed, or if rigs name the cameras.
    pub options: MapOptions,
    /// Whether the poses of the known views are held.
    pub holds_poses: bool,
    /// Whether a camera may get a richer model.
    pub may_change_lens_model: bool,
    /// The least that thresholds in pixels are multiplied by, for keypoints from reduced images.
    pub min_pixel_scale: f64,
    pub effort: Effort,
    pub accelerator: &'a Accelerator,
    /// Once it is set, every step fails with [`Error::Stopped`].
    pub stop: &'a AtomicBool,
    pub cameras: Vec<GivenCamera<'a>>,
    pub views: Vec<InputView<'a>>,
    pub pairs: Vec<InputPair>,
}

impl<'a> Input<'a> {
    pub fn new(
        graph: &'a ViewGraph,
        start: Start<'a>,
        options: &MapOptions,
        accelerator: &'a Accelerator,
        stop: &'a AtomicBool,
    ) -> Result<Self> {
        check_size(graph)?;
        let keep_cameras = options.keep_cameras || options.fixed_intrinsics || !graph.frames.is_empty();
        let options = MapOptions { keep_cameras, ..options.clone() };
        let mut sorted: Vec<(ViewId, &View)> =
            graph.scene.views().iter().map(|(&id, view)| (id, view)).collect();
        sorted.sort_by_key(|&(_, view)| &view.name);
        let names: Vec<&str> = sorted.iter().map(|(_, view)| &view.name[..]).collect();
        if let Some(twice) = names.windows(2).find(|both| both[0] == both[1]) {
            return Err(Error::InvalidInput(format!("two views are named {}", twice[0])));
        }
        let index_of: BTreeMap<ViewId, usize> =
            sorted.iter().enumerate().map(|(index, &(id, _))| (id, index)).collect();
        let given = graph.pairs.par_iter().filter(|pair| !pair.inliers.is_empty());
        let mut pairs: Vec<InputPair> = first_error(given.map(|pair| oriented(pair, &index_of)))?;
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

        let (cameras, camera_of_view) = share_cameras(graph, &sorted, &options);
        let known = known_views(graph, sorted.iter().map(|&(_, view)| view), start)?;
        let views = (sorted, features, camera_of_view, known).into_par_iter().map(
            |((id, view), features, camera, known)| {
                let keypoints: Vec<u32> =
                    (0..).zip(features).filter(|&(_, feature)| feature != UNUSED).map(|(at, _)| at).collect();
                let pixels: Vec<[f64; 2]> =
                    keypoints.iter().map(|&keypoint| view.keypoints[keypoint as usize]).collect();
                if !all_finite(pixels.as_flattened()) {
                    return Err(Error::InvalidInput(format!(
                        "{} has a keypoint that is not finite",
                        view.name
                    )));
                }
                let is_finite =
                    |at: &Coordinates| all_finite(&at.horizontal) && at.height.is_none_or(f64::is_finite);
                let position = graph.positions.get(&id).copied().filter(is_finite);
                Ok(InputView { id, view, camera, position, known, pixels, keypoints })
            },
        );
        let holds_poses = matches!(start, Start::FixedPoses(_));
        Ok(Self {
            graph,
            options,
            holds_poses,
            may_change_lens_model: !keep_cameras,
            min_pixel_scale: 1.0,
            effort: Effort::Usual,
            accelerator,
            stop,
            cameras,
            views: first_error(views)?,
            pairs,
        })
    }

    pub fn check_stop(&self) -> Result<()> {
        if self.stop.load(Relaxed) { Err(Error::Stopped) } else { Ok(()) }
    }
}

const UNUSED: u32 = u32::MAX;

fn check_size(graph: &ViewGraph) -> Result<()> {
    let views = graph.scene.views();
    let keypoints = views.values().map(|view| view.keypoints.len()).sum();
    for (count, limit, what) in [(views.len(), MAX_VIEWS, "views"), (keypoints, MAX_KEYPOINTS, "keypoints")] {
        if count > limit {
            return Err(Error::InvalidInput(format!(
                "there are {count} {what}, but the mapper takes {limit}; map them in parts"
            )));
        }
    }
    Ok(())
}

/// All values, or the error that one thread would have met first.
fn first_error<T: Send>(results: impl ParallelIterator<Item = Result<T>>) -> Result<Vec<T>> {
    results.collect::<Vec<_>>().into_iter().collect()
}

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
    let mut sides = vec![Vec::new(); views.len()];
    for InputPair { views: ends, matches } in pairs {
        for (side, &view) in ends.iter().enumerate() {
            sides[view].push((side, matches));
        }
    }
    first_error(views.par_iter().zip(sides).map(|((_, View { name, keypoints, .. }), sides)| {
        let mut features = vec![UNUSED; keypoints.len()];
        for (side, matches) in sides {
            for keypoint in matches.inliers.iter().chain(&matches.outliers).map(|indices| indices[side]) {
                let absent = || format!("a match names keypoint {keypoint} of {name}, which it lacks");
                *features.get_mut(keypoint as usize).ok_or_else(|| Error::InvalidInput(absent()))? = 0;
            }
        }
        for (number, feature) in (0..).zip(features.iter_mut().filter(|feature| **feature != UNUSED)) {
            *feature = number;
        }
        Ok(features)
    }))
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
