//! Dense depth and tracking.

use std::sync::Mutex;

use pyo3::prelude::*;
use pyo3::types::PyDict;
use samesight::dense::{self, DepthMap, DepthRange, Frame, Lost, PosedImage, Tracked, VolumeOptions};
use samesight::geometry::Pose;
use samesight::image::ImageView;
use samesight_ffi::DepthOptions;

use crate::arrays::{Array, Fields, NewArray, fields, image, image_array, pose_array, rows};
use crate::device::Device;
use crate::errors::{Failure, Result};
use crate::geometry::{Camera, CameraFields, PoseRows};
use crate::options::{read_options, with_keywords};
use crate::process::{ForkSafe, without_gil};

/// A `samesight.PosedImage` whose arrays have been checked.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct GivenImage<'py> {
    image: Array<'py>,
    camera: Camera,
    camera_from_world: PoseRows,
}

impl GivenImage<'_> {
    pub fn get(&self) -> Result<PosedImage<'_>> {
        Ok(PosedImage {
            image: image(&self.image)?,
            camera: &self.camera.0,
            camera_from_world: Pose::from_rows(self.camera_from_world)?,
        })
    }
}

/// The same for a `samesight.DepthMap`.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct GivenMap<'py> {
    depth: Array<'py, f32>,
    confidence: Option<Array<'py>>,
    camera: Camera,
    camera_from_world: PoseRows,
}

impl GivenMap<'_> {
    pub fn get(&self) -> Result<DepthMap> {
        let depth = image(&self.depth)?.to_image();
        let confidence = self.confidence.as_ref().map(image).transpose()?.map(ImageView::to_image);
        Ok(DepthMap::new(&self.camera.0, Pose::from_rows(self.camera_from_world)?, depth, confidence)?)
    }
}

pub fn map_fields(py: Python, map: &DepthMap) -> Result<Fields> {
    Ok(fields!(py, {
        depth: image_array::<_, f32>(map.depth()),
        confidence: image_array::<_, u8>(map.confidence()),
        camera: CameraFields::from(map.camera()),
        camera_from_world: pose_array(map.camera_from_world()),
    }))
}

/// Those of a `samesight.Tracked` or a `samesight.Lost`.
pub fn tracked_fields(py: Python, outcome: &std::result::Result<Tracked, Lost>) -> Result<Fields> {
    Ok(match outcome {
        Ok(fit) => fields!(py, {
            camera_from_world: pose_array(fit.camera_from_world),
            overlap: fit.overlap,
            correlation: fit.correlation,
            misfit: fit.misfit,
            gain: fit.gain,
            inliers: fit.inliers,
            map: fit.map,
        }),
        Err(reason @ Lost::OtherMap { map }) => fields!(py, { reason: reason.to_string(), map: map }),
        Err(reason) => fields!(py, { reason: reason.to_string() }),
    })
}

/// The map, and reasons to doubt it.
#[pyfunction]
pub fn estimate_depth(
    device: &Device,
    views: Vec<GivenImage>,
    reference: usize,
    sources: Vec<usize>,
    given: &Bound<PyDict>,
) -> Result<(Fields, Vec<String>)> {
    let py = given.py();
    let DepthOptions { plan: options, regulariser } = read_options(given)?;
    let views = views.iter().map(GivenImage::get).collect::<Result<Vec<_>>>()?;
    let (map, plan) = without_gil(py, || {
        dense::estimate(device.inner(), &views, reference, &sources, &options, &regulariser)?
            .map_err(Failure::no_result)
    })?;
    Ok((map_fields(py, &map)?, plan.doubts(&map)))
}

/// Each map meets those up to `reach` positions before and after it.
#[pyfunction]
pub fn fuse(
    images: Vec<Array>,
    maps: Vec<GivenMap>,
    reach: usize,
    given: &Bound<PyDict>,
) -> Result<(NewArray, NewArray<u8>)> {
    let py = given.py();
    let options = read_options(given)?;
    let images = images.iter().map(image::<u8, [u8; 3]>).collect::<Result<Vec<_>>>()?;
    let maps = maps.iter().map(GivenMap::get).collect::<Result<Vec<_>>>()?;
    let cloud = without_gil(py, || {
        let all: Vec<_> = maps.iter().collect();
        let mut cloud = Vec::new();
        for (index, (&image, map)) in images.iter().zip(&maps).enumerate() {
            let earlier = &all[index.saturating_sub(reach)..index];
            let later = &all[index + 1..];
            cloud.extend(dense::fuse(image, map, earlier, &later[..reach.min(later.len())], &options)?);
        }
        Ok(cloud)
    })?;
    let (points, colours): (Vec<_>, Vec<_>) = cloud.into_iter().unzip();
    Ok((rows(points), rows(colours)))
}

/// The fields of a `samesight.Cloud`.
#[pyfunction]
pub fn fuse_cloud(images: Vec<Array>, maps: Vec<GivenMap>, given: &Bound<PyDict>) -> Result<Fields> {
    let py = given.py();
    let options = read_options(given)?;
    let images = images.iter().map(image::<u8, [u8; 3]>).collect::<Result<Vec<_>>>()?;
    let maps = maps.iter().map(GivenMap::get).collect::<Result<Vec<_>>>()?;
    let cloud = without_gil(py, || Ok(dense::fuse_all(&Vec::from_iter(maps.iter().zip(images)), &options)?))?;
    let points = cloud.points();
    Ok(fields!(py, {
        points: rows(points.iter().map(|point| point.position)),
        normals: rows(points.iter().map(|point| point.normal)),
        colours: rows(points.iter().map(|point| point.colour)),
    }))
}

#[pyclass(frozen, module = "samesight._native")]
pub struct CostVolume {
    device: Py<Device>,
    inner: ForkSafe<Mutex<dense::CostVolume>>,
}

#[pymethods]
impl CostVolume {
    #[new]
    fn new(
        device: Py<Device>,
        view: GivenImage,
        depth_range: [f64; 2],
        given: &Bound<PyDict>,
    ) -> Result<Self> {
        let py = given.py();
        let [near, far] = depth_range;
        let options = with_keywords(VolumeOptions::new(DepthRange::new(near, far)?), given)?;
        let PosedImage { image, camera, camera_from_world } = view.get()?;
        let inner = without_gil(py, || {
            Ok(dense::CostVolume::new(device.get().inner(), image, camera, camera_from_world, &options)?)
        })?;
        Ok(Self { device, inner: ForkSafe::locked(inner) })
    }

    fn add(&self, py: Python, view: GivenImage) -> Result<()> {
        let PosedImage { image, camera, camera_from_world } = view.get()?;
        without_gil(py, || {
            Ok(self
                .inner
                .lock()
                .add(&Frame::new(self.device.get().inner(), image, camera)?, camera_from_world)?)
        })
    }

    fn regularise(&self, given: &Bound<PyDict>) -> Result<Fields> {
        let py = given.py();
        let options = read_options(given)?;
        map_fields(py, &without_gil(py, || Ok(self.inner.lock().regularise(&options)?))?)
    }
}

#[pyclass(frozen, module = "samesight._native")]
pub struct Tracker {
    device: Py<Device>,
    inner: ForkSafe<Mutex<dense::Tracker>>,
}

#[pymethods]
impl Tracker {
    #[new]
    fn new(py: Python, device: Py<Device>, colour: Array, map: GivenMap) -> Result<Self> {
        let image = image::<u8, [u8; 3]>(&colour)?;
        let map = map.get()?;
        let inner = without_gil(py, || Ok(dense::Tracker::new(device.get().inner(), image, &map)?))?;
        Ok(Self { device, inner: ForkSafe::locked(inner) })
    }

    /// The frame's pose is the guess.
    fn track(&self, py: Python, frame: GivenImage) -> Result<Fields> {
        let PosedImage { image, camera, camera_from_world: guess } = frame.get()?;
        let outcome = without_gil(py, || {
            Ok(self.inner.lock().track(&Frame::new(self.device.get().inner(), image, camera)?, guess)?)
        })?;
        tracked_fields(py, &outcome)
    }
}
