//! Dense depth and tracking.

use std::sync::Mutex;

use pyo3::prelude::*;
use pyo3::types::PyDict;
use samesight::dense::{
    self, Cost, DepthMap, DepthRange, DtamOptions, Frame, FusionOptions, Lost, PlanOptions, PosedImage,
    RegulariserOptions, VolumeOptions,
};
use samesight::image::ImageView;

use crate::arrays::{Array, from_view, image, rows};
use crate::device::Device;
use crate::errors::{Failure, Result};
use crate::geometry::{Camera, PoseRows, rigid};
use crate::given::{Given, take_fields};
use crate::process::{Held, work};

const COSTS: [(&str, Cost); 2] = [("windowed", Cost::Windowed), ("per-pixel", Cost::PerPixel)];

/// Colour, the camera and `camera_from_world`.
type Posed<'py> = (Array<'py>, Camera, PoseRows);
/// Depth, confidence, the camera and `camera_from_world`.
type MapIn<'py> = (Array<'py, f32>, Option<Array<'py>>, Camera, PoseRows);
type MapOut = (Py<PyAny>, Py<PyAny>, Camera, PoseRows);
/// The pose with the overlap, correlation, misfit and gain, or why there is none.
type Tracked = (Option<(PoseRows, [f64; 4])>, Option<String>);

fn colour<'a>(array: &'a Array) -> Result<ImageView<'a, [u8; 3]>> {
    image(array)
}

fn map_in((depth, confidence, camera, pose): &MapIn) -> Result<DepthMap> {
    let confidence = confidence.as_ref().map(image).transpose()?.map(ImageView::to_image);
    Ok(DepthMap::new(&camera.get()?, rigid(*pose)?, image(depth)?.to_image(), confidence)?)
}

fn map_out(py: Python, map: &DepthMap) -> Result<MapOut> {
    let depth = from_view::<_, f32>(py, map.depth())?;
    let confidence = from_view::<_, u8>(py, map.confidence())?;
    Ok((depth, confidence, Camera::of(map.camera()), map.camera_from_world().rows()))
}

fn tracked(outcome: &std::result::Result<dense::Tracked, Lost>) -> Tracked {
    match outcome {
        Ok(fit) => {
            (Some((fit.camera_from_world.rows(), [fit.overlap, fit.correlation, fit.misfit, fit.gain])), None)
        }
        Err(reason) => (None, Some(reason.to_string())),
    }
}

/// Takes the options that are left, which are the regulariser's.
fn regulariser(given: Given) -> Result<RegulariserOptions> {
    let mut options = RegulariserOptions::default();
    take_fields!(given, options, smoothness, epsilon, edge_falloff, steps);
    given.finish().map(|()| options)
}

/// The map, and reasons to doubt it.
#[pyfunction]
pub fn estimate_depth(
    device: &Device,
    views: Vec<Posed>,
    reference: usize,
    sources: Vec<usize>,
    given: &Bound<PyDict>,
) -> Result<(MapOut, Vec<String>)> {
    let py = given.py();
    let given = Given::new(given)?;
    let mut options = PlanOptions::default();
    let mut range = None;
    take_fields!(given, options, neighbours, layers);
    given.choose("cost", &mut options.cost, &COSTS)?;
    given.take("depth_range", &mut range)?;
    options.range = range.map(|[near, far]: [f64; 2]| DepthRange::new(near, far)).transpose()?;
    let regulariser = regulariser(given)?;
    let cameras = views.iter().map(|view| view.1.get()).collect::<Result<Vec<_>>>()?;
    let views = (views.iter().zip(&cameras))
        .map(|((image, _, pose), camera)| {
            Ok(PosedImage { image: colour(image)?, camera, camera_from_world: rigid(*pose)? })
        })
        .collect::<Result<Vec<_>>>()?;
    let (map, plan) = work(py, || {
        dense::estimate(&device.inner, &views, reference, &sources, &options, &regulariser)?
            .map_err(Failure::no_result)
    })?;
    Ok((map_out(py, &map)?, plan.doubts(&map)))
}

/// Each map meets those up to `reach` places before and after it.
#[pyfunction]
pub fn fuse(
    images: Vec<Array>,
    maps: Vec<MapIn>,
    reach: usize,
    given: &Bound<PyDict>,
) -> Result<[Py<PyAny>; 2]> {
    let py = given.py();
    let given = Given::new(given)?;
    let mut options = FusionOptions::default();
    take_fields!(given, options, tolerance, min_views, min_confidence);
    given.finish()?;
    let images = images.iter().map(colour).collect::<Result<Vec<_>>>()?;
    let maps = maps.iter().map(map_in).collect::<Result<Vec<_>>>()?;
    let (points, colours) = work(py, || {
        let all: Vec<_> = maps.iter().collect();
        let mut cloud: (Vec<_>, Vec<_>) = Default::default();
        for (own, (&image, map)) in images.iter().zip(&maps).enumerate() {
            let earlier = &all[own.saturating_sub(reach)..own];
            let later = &all[own + 1..];
            cloud.extend(dense::fuse(image, map, earlier, &later[..reach.min(later.len())], &options)?);
        }
        Ok(cloud)
    })?;
    Ok([rows(py, points)?, rows(py, colours)?])
}

#[pyclass(frozen, module = "samesight._native")]
pub struct CostVolume {
    device: Py<Device>,
    inner: Held<Mutex<dense::CostVolume>>,
}

#[pymethods]
impl CostVolume {
    #[new]
    fn new(device: Py<Device>, view: Posed, depth_range: [f64; 2], given: &Bound<PyDict>) -> Result<Self> {
        let mut options = VolumeOptions::new(DepthRange::new(depth_range[0], depth_range[1])?);
        let py = given.py();
        let given = Given::new(given)?;
        take_fields!(given, options, layers);
        given.choose("cost", &mut options.cost, &COSTS)?;
        given.finish()?;
        let image = colour(&view.0)?;
        let camera = view.1.get()?;
        let pose = rigid(view.2)?;
        let inner =
            work(py, || Ok(dense::CostVolume::new(&device.get().inner, image, &camera, pose, &options)?))?;
        Ok(Self { device, inner: Held::locked(inner) })
    }

    fn add(&self, py: Python, view: Posed) -> Result<()> {
        let image = colour(&view.0)?;
        let camera = view.1.get()?;
        let pose = rigid(view.2)?;
        work(py, || {
            Ok(self.inner.lock().add(&Frame::new(&self.device.get().inner, image, &camera)?, pose)?)
        })
    }

    fn regularise(&self, given: &Bound<PyDict>) -> Result<MapOut> {
        let py = given.py();
        let options = regulariser(Given::new(given)?)?;
        map_out(py, &work(py, || Ok(self.inner.lock().regularise(&options)?))?)
    }
}

#[pyclass(frozen, module = "samesight._native")]
pub struct Tracker {
    device: Py<Device>,
    inner: Held<Mutex<dense::Tracker>>,
}

#[pymethods]
impl Tracker {
    #[new]
    fn new(py: Python, device: Py<Device>, image: Array, map: MapIn) -> Result<Self> {
        let image = colour(&image)?;
        let map = map_in(&map)?;
        let inner = work(py, || Ok(dense::Tracker::new(&device.get().inner, image, &map)?))?;
        Ok(Self { device, inner: Held::locked(inner) })
    }

    /// The frame's pose is the guess.
    fn track(&self, py: Python, frame: Posed) -> Result<Tracked> {
        let image = colour(&frame.0)?;
        let camera = frame.1.get()?;
        let guess = rigid(frame.2)?;
        work(py, || {
            Ok(tracked(
                &self.inner.lock().track(&Frame::new(&self.device.get().inner, image, &camera)?, guess)?,
            ))
        })
    }
}

#[pyclass(frozen, module = "samesight._native")]
pub struct Dtam(Held<Mutex<Option<dense::Dtam>>>);

/// Each frame's pose, the keyframes' numbers, images and maps, and whether the start was weak.
type Reconstruction = (Vec<Tracked>, Vec<(usize, Py<PyAny>, MapOut)>, bool);

fn finished() -> Failure {
    Failure::value("the video is finished")
}

#[pymethods]
impl Dtam {
    #[new]
    fn new(device: &Device, camera: Camera, given: &Bound<PyDict>) -> Result<Self> {
        let py = given.py();
        let given = Given::new(given)?;
        let mut options = DtamOptions::default();
        take_fields!(given, options, min_coverage, layers);
        given.choose("cost", &mut options.cost, &COSTS)?;
        options.regulariser = regulariser(given)?;
        work(py, || Ok(Self(Held::locked(Some(dense::Dtam::new(&device.inner, &camera.get()?, options)?)))))
    }

    fn push(&self, py: Python, image: Array) -> Result<Tracked> {
        let image = colour(&image)?;
        work(py, || Ok(tracked(&self.0.lock().as_mut().ok_or_else(finished)?.push(image)?)))
    }

    fn finish(&self, py: Python) -> Result<Reconstruction> {
        let whole = work(py, || Ok(self.0.lock().take().ok_or_else(finished)?.finish()?))?;
        let keyframes = (whole.keyframes.iter())
            .map(|key| Ok((key.frame, from_view::<_, u8>(py, key.image.view())?, map_out(py, &key.map)?)))
            .collect::<Result<_>>()?;
        Ok((whole.poses.iter().map(tracked).collect(), keyframes, whole.had_weak_start))
    }
}
