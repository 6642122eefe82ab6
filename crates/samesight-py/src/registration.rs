//! RGB-D registration.

use pyo3::prelude::*;
use pyo3::types::PyDict;
use samesight::features::FeatureOptions::Sift;
use samesight::geometry::{self, Pose};
use samesight::image::ImageView;
use samesight::registration::{Frame, PairFit, Placed, Registrar, RegistrationOptions, View};

use crate::arrays::{Array, image, rows};
use crate::device::Device;
use crate::errors::{Failure, Result};
use crate::features::FeatureOptions;
use crate::geometry::{Camera, PoseRows, rigid};
use crate::given::{Given, take_fields};
use crate::process::work;

/// Colour, depth, the camera and any `world_from_camera`.
type Rgbd<'py> = (Array<'py>, Array<'py, f32>, Camera, Option<PoseRows>);
/// Views, matches, inliers, the residual and the dense fit.
type Pair = ([usize; 2], usize, usize, Option<f64>, Option<[f64; 3]>);

struct Visit<'a> {
    images: Vec<(ImageView<'a, [u8; 3]>, ImageView<'a, f32>, geometry::Camera)>,
    poses: Vec<Option<Pose>>,
}

impl<'a> Visit<'a> {
    fn new(views: &'a [Rgbd]) -> Result<Self> {
        let images =
            views.iter().map(|(colour, depth, camera, _)| Ok((image(colour)?, image(depth)?, camera.get()?)));
        let poses = views.iter().map(|view| view.3.map(rigid).transpose());
        Ok(Self { images: images.collect::<Result<_>>()?, poses: poses.collect::<Result<_>>()? })
    }

    fn describe(&self, registrar: &mut Registrar) -> Result<Vec<View>> {
        let describe =
            |(colour, depth, camera): &_| Ok(registrar.describe(Frame::new(*colour, *depth, camera)?)?);
        self.images.iter().map(describe).collect()
    }

    fn placed<'v>(&self, name: &str, views: &'v [View]) -> Result<Vec<Placed<'v>>> {
        let place = |(number, (view, pose)): (usize, (_, &Option<Pose>))| {
            let missing = || Failure::value(format!("view {number} of the {name} has no world_from_camera"));
            Ok(Placed { view, world_from_camera: pose.ok_or_else(missing)? })
        };
        views.iter().zip(&self.poses).enumerate().map(place).collect()
    }
}

fn options(given: &Bound<PyDict>) -> Result<RegistrationOptions> {
    let given = Given::new(given)?;
    let mut options = RegistrationOptions::default();
    let mut features = None::<Py<FeatureOptions>>;
    given.take("features", &mut features)?;
    match features.as_ref().map(|options| &options.get().features) {
        Some(Sift(sift)) => options.features = sift.clone(),
        Some(_) => return Err(Failure::value("features must be a Sift")),
        None => {}
    }
    take_fields!(given, options, min_inliers, max_pairs, dense);
    given.finish().map(|()| options)
}

fn pairs(pairs: &[PairFit]) -> Vec<Pair> {
    let dense =
        |pair: &PairFit| pair.dense.map(|fit| [fit.overlap, fit.depth_residual, fit.intensity_residual]);
    pairs.iter().map(|pair| (pair.views, pair.matches, pair.inliers, pair.residual, dense(pair))).collect()
}

/// Each view's pose or the reason that it has none, the pairs, and the landmarks' places and colours.
type Registered = (Vec<(Option<PoseRows>, Option<String>)>, Vec<Pair>, [Py<PyAny>; 2]);

#[pyfunction]
pub fn register(
    device: &Device,
    views: Vec<Rgbd>,
    observation: Vec<Rgbd>,
    given: &Bound<PyDict>,
) -> Result<Registered> {
    let (py, options, new, old) =
        (given.py(), options(given)?, Visit::new(&views)?, Visit::new(&observation)?);
    let found = work(py, || {
        let mut registrar = Registrar::new(&device.inner, options)?;
        let views = new.describe(&mut registrar)?;
        let held = old.describe(&mut registrar)?;
        Ok(registrar.add_views(&views, &new.poses, &old.placed("observation", &held)?)?)
    })?;
    let poses = found
        .poses
        .iter()
        .map(|pose| (pose.as_ref().ok().map(Pose::rows), pose.as_ref().err().map(ToString::to_string)));
    let (points, colours) =
        found.landmarks.iter().map(|landmark| (landmark.position, landmark.colour)).unzip();
    Ok((poses.collect(), pairs(&found.pairs), [rows(py, points)?, rows(py, colours)?]))
}

/// The transform, its covariance, the inliers and the pairs.
type Aligned = (PoseRows, [[f64; 6]; 6], usize, Vec<Pair>);

#[pyfunction]
pub fn align(
    device: &Device,
    source: Vec<Rgbd>,
    target: Vec<Rgbd>,
    given: &Bound<PyDict>,
) -> Result<Aligned> {
    let options = options(given)?;
    let source = Visit::new(&source)?;
    let target = Visit::new(&target)?;
    let found = work(given.py(), || {
        let mut registrar = Registrar::new(&device.inner, options)?;
        let from = source.describe(&mut registrar)?;
        let to = target.describe(&mut registrar)?;
        registrar
            .align(&source.placed("source", &from)?, &target.placed("target", &to)?)?
            .map_err(Failure::no_result)
    })?;
    Ok((found.target_from_source.rows(), found.covariance, found.inliers, pairs(&found.pairs)))
}
