//! Warps, on NumPy's arrays and on CUDA's.

use numpy::{PyReadwriteArrayDyn, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use samesight::Error;
use samesight::cuda::CudaImage;
use samesight::geometry::Matrix3;
use samesight::image::{AnyPixel, Pixel, PixelFormat, ResidentImage};
use samesight::warp::{Destination, Source, Transform, UndistortOptions, Undistortion, WarpOptions};

use crate::arrays::{Array, DEPTHS, NewArray, image, image_array, items, width_and_height};
use crate::cuda::{Content, CudaMemory};
use crate::device::Device;
use crate::dlpack::Tensor;
use crate::errors::{Failure, Result};
use crate::geometry::{Camera, CameraFields};
use crate::options::read_options;
use crate::process::{ForkSafe, without_gil};

enum Kind {
    Warp(Transform),
    Remap { is_relative: bool },
    Resize,
    PyramidDown,
    PyramidUp,
}

/// A map from host memory, on a device.
#[pyclass(frozen, module = "samesight._native")]
pub struct ResidentMap(ForkSafe<ResidentImage<[f32; 2]>>);

#[pymethods]
impl ResidentMap {
    #[new]
    fn new(device: &Device, map: Array<f32>) -> Result<Self> {
        let view = image(&map)?;
        without_gil(map.py(), || Ok(Self(ForkSafe::new(ResidentImage::upload(device.inner(), view)?))))
    }
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Format {
    dtype: String,
    channels: usize,
}

impl Format {
    fn get(&self) -> Result<PixelFormat> {
        let Some(&(_, depth)) = DEPTHS.iter().find(|&&(name, _)| name == self.dtype) else {
            return Err(Failure::value(format!("pixels cannot be {}", self.dtype)));
        };
        Ok(PixelFormat::new(depth, self.channels)?)
    }
}

#[derive(FromPyObject)]
enum Map<'py> {
    Own(Bound<'py, ResidentMap>),
    Cuda(Bound<'py, Tensor>),
}

#[pyclass(frozen, module = "samesight._native")]
pub struct Operation {
    kind: Kind,
    options: WarpOptions,
}

impl Operation {
    fn new(kind: Kind, given: &Bound<PyDict>) -> Result<Self> {
        Ok(Self { kind, options: read_options(given)? })
    }

    fn apply<'a>(
        &self,
        device: &Device,
        source: Source<'a, AnyPixel>,
        map: Option<Source<'a, [f32; 2]>>,
        target: Destination<'a, AnyPixel>,
    ) -> Result<()> {
        let options = &self.options;
        Ok(device.shared.with_warper(|warper| match (&self.kind, map) {
            (Kind::Warp(transform), _) => warper.warp(source, transform, options, target),
            (Kind::Remap { is_relative: true }, Some(map)) => {
                warper.remap_relative(source, map, options, target)
            }
            (Kind::Remap { is_relative: false }, Some(map)) => warper.remap(source, map, options, target),
            (Kind::Remap { .. }, None) => Err(Error::InvalidInput("the map is missing".into())),
            (Kind::Resize, _) => warper.resize(source, options.interpolation, target),
            (Kind::PyramidDown, _) => warper.pyramid_down(source, target),
            (Kind::PyramidUp, _) => warper.pyramid_up(source, target),
        })?)
    }
}

#[pymethods]
impl Operation {
    #[staticmethod]
    fn warp(matrix: Matrix3, is_affine: bool, is_inverse: bool, given: &Bound<PyDict>) -> Result<Self> {
        let transform = match (is_affine, is_inverse) {
            (true, false) => Transform::affine([matrix[0], matrix[1]]),
            (true, true) => Transform::inverse_affine([matrix[0], matrix[1]]),
            (false, false) => Transform::perspective(matrix),
            (false, true) => Transform::inverse_perspective(matrix),
        };
        Self::new(Kind::Warp(transform?), given)
    }

    #[staticmethod]
    fn rotate(degrees: f64, centre: [f64; 2], new_centre: [f64; 2], given: &Bound<PyDict>) -> Result<Self> {
        Self::new(Kind::Warp(Transform::rotation(degrees, centre, new_centre)?), given)
    }

    #[staticmethod]
    fn remap(is_relative: bool, given: &Bound<PyDict>) -> Result<Self> {
        Self::new(Kind::Remap { is_relative }, given)
    }

    #[staticmethod]
    fn resize(given: &Bound<PyDict>) -> Result<Self> {
        Self::new(Kind::Resize, given)
    }

    #[staticmethod]
    fn pyramid(is_down: bool) -> Self {
        Self {
            kind: if is_down { Kind::PyramidDown } else { Kind::PyramidUp },
            options: WarpOptions::default(),
        }
    }

    /// Both arrays are of bytes, with a pixel's on the third axis.
    fn on_host(
        &self,
        device: &Device,
        format: Format,
        source: Array,
        map: Option<Array<f32>>,
        mut target: PyReadwriteArrayDyn<u8>,
    ) -> Result<()> {
        let py = source.py();
        let format = format.get()?;
        let [width, height] = width_and_height(&source)?;
        let source = Source::from_bytes(width, height, format, width * format.bytes(), items(&source)?)?;
        let map = map.as_ref().map(image::<f32, [f32; 2]>).transpose()?.map(Into::into);
        let &[height, width, _] = target.shape() else {
            return Err(Failure::value("the target has not three axes"));
        };
        let bytes = target.as_slice_mut().map_err(Failure::value)?;
        let target = Destination::from_bytes(width, height, format, width * format.bytes(), bytes)?;
        without_gil(py, || self.apply(device, source, map, target))
    }

    /// It only queues the work. The result is in `out`, or else in new memory.
    fn on_cuda(
        &self,
        device: &Device,
        format: Format,
        source: &Bound<Tensor>,
        map: Option<Map>,
        size: [usize; 2],
        out: Option<&Tensor>,
    ) -> Result<Option<CudaMemory>> {
        let py = source.py();
        let source = source.get();
        let format = format.get()?;
        let mut own_map = None;
        let mut cuda_map = None;
        match &map {
            Some(Map::Own(map)) => own_map = Some(&*map.get().0),
            Some(Map::Cuda(tensor)) => cuda_map = Some(tensor.get()),
            None => {}
        }
        without_gil(py, || {
            let import = |tensor: &Tensor, format| {
                Ok::<_, Failure>(CudaImage::import(device.inner(), tensor.rows()?, format)?)
            };
            let import_map = |tensor| Ok::<_, Failure>(import(tensor, <[f32; 2]>::FORMAT)?.into_resident()?);
            let imported = cuda_map.map(import_map).transpose()?;
            let map = own_map.or(imported.as_ref());
            let mut direct = None;
            if let Some(out) = out
                && out.has_whole_rows()
                && !out.may_overlap(source)?
                && !cuda_map.map_or(Ok(false), |map| out.may_overlap(map))?
            {
                direct = CudaImage::borrow(device.inner(), out.rows()?, format)?;
            }
            let is_direct = direct.is_some();
            let mut target =
                direct.map_or_else(|| CudaImage::zeroed(device.inner(), size[0], size[1], format), Ok)?;
            let source = import(source, format)?;
            self.apply(device, (&source).into(), map.map(Into::into), (&mut target).into())?;
            match out {
                Some(_) if is_direct => Ok(None),
                Some(out) => Ok(target.copy_to(out.rows()?).map(|()| None)?),
                None => Ok(Some(CudaMemory::new(Content::Image(target)))),
            }
        })
    }
}

/// The view's camera and the relative map.
#[pyfunction]
pub fn undistortion(
    py: Python,
    camera: Camera,
    coefficients: Option<Vec<f64>>,
    view: Option<Camera>,
    rotation: Option<Matrix3>,
    given: &Bound<PyDict>,
) -> Result<(CameraFields, NewArray<f32>)> {
    let mut options: UndistortOptions = read_options(given)?;
    options.view = view.map(|view| view.0);
    options.rotation = rotation;
    let found = without_gil(py, || {
        Ok(match coefficients {
            Some(coefficients) => Undistortion::opencv(&camera.0, &coefficients, &options),
            None => Undistortion::new(&camera.0, &options),
        }?)
    })?;
    Ok((CameraFields::from(found.view()), image_array(found.offsets())))
}
