//! Chooses a view's neighbours and depth range from its sparse matches.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

use super::features::{ViewFeatures, ViewMatcher};
use samesight_base::{Error, Result};
use samesight_device::Device;
use samesight_geometry::linear::quantile;
use samesight_geometry::{Camera, Pose};
use samesight_vision::image::Image;

use super::plan::{NoPlan, Plan};
use super::ranking::PosedCameras;
use super::sizing::{VolumeSizer, depth_range};
use super::source_view::RayPoint;
use super::trial_matches::{MIN_POINTS, TrialMatches};
use crate::colour::to_grey;
use crate::pinhole::{check_image, ray_of};
use crate::stereo::options::{DepthRange, PlanOptions};

/// The views whose features are kept.
const MAX_CACHED: usize = 128;
/// With fewer pixels of parallax than this, depth is noise.
const MIN_PARALLAX: f64 = 1.0;

type Images = Vec<Option<Arc<Image<[u8; 3]>>>>;

/// Plans the depth maps of a set of posed views.
#[derive(Debug)]
pub struct Planner {
    options: PlanOptions,
    views: PosedCameras,
    matcher: ViewMatcher,
    /// By view, the newest first.
    cache: VecDeque<(usize, Arc<ViewFeatures>)>,
}

impl Planner {
    /// Each view is a pinhole camera and its `camera_from_world`.
    pub fn new(device: &Device, views: Vec<(Camera, Pose)>, options: PlanOptions) -> Result<Self> {
        options.check()?;
        let (cameras, poses) = views.into_iter().unzip();
        let views = PosedCameras { cameras, poses, method: options.method };
        Ok(Self { options, views, matcher: ViewMatcher::new(device)?, cache: VecDeque::new() })
    }

    /// Plans the view `reference`, with the `given` neighbours if there are any. `load` gives the images of the views that it is
    /// asked for, in that order, each as an `Option<Arc<Image<[u8; 3]>>>` that is empty if the image cannot be had.
    pub fn plan<E: From<Error>>(
        &mut self,
        reference: usize,
        given: &[usize],
        mut load: impl FnMut(&[usize]) -> Result<Images, E>,
    ) -> Result<Result<Plan, NoPlan>, E> {
        let count = self.views.poses.len();
        if let Some(absent) = given.iter().chain([&reference]).find(|&&view| view >= count) {
            return Err(Error::InvalidInput(format!("there is no view {absent} among {count}")).into());
        }
        let mut others = if given.is_empty() { (0..count).collect() } else { given.to_vec() };
        let mut seen = BTreeSet::from([reference]);
        others.retain(|&view| seen.insert(view));
        let Some(own) = self.features(&[reference], &mut load)?.remove(&reference) else {
            return Ok(Err(NoPlan::NoImage));
        };
        let mut trials = TrialMatches::default();
        self.match_views(
            reference,
            &own,
            self.views.trial_views(reference, &others),
            &mut trials,
            &mut load,
        )?;
        let points = trials.points();
        if points.len() >= MIN_POINTS && given.is_empty() {
            // Poses alone cannot tell that a wall stands between two views.
            let promising = self.views.best_views(
                reference,
                &others,
                &points,
                self.options.neighbours.min(self.options.method.max_sources()),
            );
            self.match_views(reference, &own, promising, &mut trials, &mut load)?;
        }
        Ok(self.make_plan(reference, others, !given.is_empty(), &trials))
    }

    fn make_plan(
        &self,
        reference: usize,
        mut others: Vec<usize>,
        are_given: bool,
        trials: &TrialMatches,
    ) -> Result<Plan, NoPlan> {
        if !others.iter().any(|&view| self.views.has_baseline(reference, view)) {
            return Err(NoPlan::NoBaseline);
        }
        let camera = &self.views.cameras[reference];
        let PlanOptions { cost, layers, range: given_range, .. } = self.options;
        let mut points = trials.points();
        let fitting = trials.fitting.values().sum::<usize>();
        let doubt = if trials.matches >= 100 && 5 * fitting < trials.matches {
            Some(NoPlan::WrongPoses { matches: trials.matches, fitting })
        } else {
            (points.len() < MIN_POINTS).then_some(NoPlan::NoMatches)
        };
        if let Some(doubt) = doubt {
            points = middle_plane(camera, given_range.ok_or(doubt)?);
        } else if !are_given {
            others.retain(|view| trials.fitting.get(view).is_some_and(|&count| count >= MIN_POINTS / 2));
        }
        let most = self.options.method.max_sources();
        let neighbours = if are_given && others.len() <= most {
            others
        } else {
            let count = if are_given { most } else { self.options.neighbours.min(most) };
            self.views.best_views(reference, &others, &points, count)
        };

        let rates =
            neighbours.iter().filter_map(|&view| self.views.source(reference, view).parallax_rate(&points));
        let inverse_depth = quantile(points.iter().map(|point| point.inverse_depth), 0.75).unwrap_or(0.0);
        let parallax = inverse_depth * quantile(rates.clone(), 1.0).ok_or(NoPlan::NoBaseline)?;
        let found_range = depth_range(&points).filter(|_| parallax >= MIN_PARALLAX);
        let range = given_range.or(found_range).ok_or(NoPlan::NoBaseline)?;
        let parallax_rate = quantile(rates, 0.5).unwrap_or(0.0);
        let sizer = VolumeSizer { cost, layers, pixels: camera.width() * camera.height(), parallax_rate };
        Ok(Plan {
            neighbours,
            volume: sizer.options(range),
            parallax,
            doubt,
            has_given_layers: layers.is_some(),
            sizer: given_range.is_none().then_some(sizer),
        })
    }

    /// Of those among `views` whose images can be had.
    fn features<E: From<Error>>(
        &mut self,
        views: &[usize],
        load: &mut impl FnMut(&[usize]) -> Result<Images, E>,
    ) -> Result<BTreeMap<usize, Arc<ViewFeatures>>, E> {
        let mut found: BTreeMap<_, _> =
            self.cache.iter().filter(|(view, _)| views.contains(view)).cloned().collect();
        let missing: Vec<_> = views.iter().copied().filter(|view| !found.contains_key(view)).collect();
        for (&view, image) in missing.iter().zip(load(&missing)?) {
            let Some(image) = image else { continue };
            check_image(image.view(), &self.views.cameras[view])?;
            let features = Arc::new(self.matcher.extract(to_grey(image.view()).view())?);
            found.insert(view, features.clone());
            self.cache.truncate(MAX_CACHED - 1);
            self.cache.push_front((view, features));
        }
        Ok(found)
    }

    fn match_views<E: From<Error>>(
        &mut self,
        reference: usize,
        own: &ViewFeatures,
        mut views: Vec<usize>,
        trials: &mut TrialMatches,
        load: &mut impl FnMut(&[usize]) -> Result<Images, E>,
    ) -> Result<(), E> {
        views.retain(|view| !trials.fitting.contains_key(view));
        for batch in views.chunks(16) {
            for (view, features) in self.features(batch, load)? {
                let matches = self.matcher.matches(own, &features)?;
                trials.add(
                    &self.views.cameras[reference],
                    view,
                    self.views.source(reference, view),
                    &matches,
                );
            }
        }
        Ok(())
    }
}

/// A grid of 8x8 points in the middle of a range, for a view whose features tell nothing.
pub fn middle_plane(camera: &Camera, range: DepthRange) -> Vec<RayPoint> {
    let inverse_depth = (1.0 / range.near() + 1.0 / range.far()) / 2.0;
    let along = |step: usize, side: usize| (step as f64 + 0.5) / 8.0 * side as f64;
    let pixels = (0..64).map(|at| [along(at % 8, camera.width()), along(at / 8, camera.height())]);
    pixels.map(|pixel| RayPoint { ray: ray_of(camera, pixel), inverse_depth }).collect()
}
