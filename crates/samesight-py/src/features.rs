//! Extractors.

use std::ffi::OsString;
use std::sync::Mutex;

use pyo3::prelude::*;
use samesight::cuda::CudaImage;
use samesight::features::{self, AnyKind, DescriptorKind, Descriptors, Element, Features, Keypoint};
use samesight::image::Pixel;
use samesight_cli::embedding::job_options;

use crate::arrays::{Array, image, items, rows, shaped};
use crate::cuda::{Content, CudaMemory};
use crate::device::Device;
use crate::dlpack::Tensor;
use crate::errors::Result;
use crate::process::{Held, work};

/// Keypoints, descriptors, their kind, and any Laplacian signs.
pub type Parts<D = Py<PyAny>> = (Py<PyAny>, D, String, Option<Vec<i8>>);

fn keypoint_array(py: Python, keypoints: &[Keypoint]) -> PyResult<Py<PyAny>> {
    rows::<f32, 5>(py, bytemuck::cast_slice(keypoints).to_vec())
}

fn descriptor_array(py: Python, descriptors: Descriptors<AnyKind>) -> PyResult<Py<PyAny>> {
    let shape = [descriptors.len(), descriptors.kind().bytes()];
    shaped(py, descriptors.into_bytes(), &shape)
}

pub fn parts_of(py: Python, features: Features<AnyKind>) -> Result<Parts> {
    let signs = features.laplacian_signs().map(<[i8]>::to_vec);
    let (keypoints, descriptors) = features.into_parts();
    let kind = descriptors.kind().to_string();
    Ok((keypoint_array(py, &keypoints)?, descriptor_array(py, descriptors)?, kind, signs))
}

/// The dtype and the number of a row's values.
#[pyfunction]
pub fn layout_of(kind: &str) -> Result<(&'static str, usize)> {
    let kind: AnyKind = kind.parse()?;
    Ok(if kind.element() == Element::Float { ("float32", kind.bytes() / 4) } else { ("uint8", kind.bytes()) })
}

#[pyclass(frozen, module = "samesight._native")]
pub struct FeatureOptions {
    pub features: features::FeatureOptions,
    max_size: Option<usize>,
}

#[pymethods]
impl FeatureOptions {
    #[new]
    fn new(flags: Vec<OsString>) -> Result<Self> {
        let options = job_options(flags)?;
        Ok(Self { features: options.features, max_size: options.max_size })
    }

    #[getter]
    fn kind(&self) -> String {
        self.features.kind().to_string()
    }
}

#[pyclass(frozen, module = "samesight._native")]
pub struct Extractor {
    device: Py<Device>,
    inner: Held<Mutex<features::Extractor>>,
}

#[pymethods]
impl Extractor {
    #[new]
    fn new(
        py: Python,
        device: Py<Device>,
        options: &FeatureOptions,
        detector: Option<&FeatureOptions>,
    ) -> Result<Self> {
        let inner = work(py, || {
            let own = features::Extractor::new(&device.get().inner, &options.features, options.max_size)?;
            Ok(match detector {
                Some(detector) => own.with_detector(&detector.features)?,
                None => own,
            })
        })?;
        Ok(Self { device, inner: Held::locked(inner) })
    }

    fn extract(&self, py: Python, grey: Array, mask: Option<Array>) -> Result<Parts> {
        let grey = image(&grey)?;
        let mask = mask.as_ref().map(image).transpose()?;
        parts_of(py, work(py, || Ok(self.inner.lock().extract(grey, mask)?))?)
    }

    fn extract_cuda(&self, py: Python, grey: &Tensor, mask: Option<Array>) -> Result<Parts<CudaMemory>> {
        let mask = mask.as_ref().map(image).transpose()?;
        let ((keypoints, signs), descriptors) = work(py, || {
            let grey =
                CudaImage::import(&self.device.get().inner, grey.rows()?, u8::FORMAT)?.into_resident()?;
            let found = self.inner.lock().extract_resident(&grey, mask)?;
            Ok((found.download_keypoints_and_signs()?, found.into_descriptors()))
        })?;
        let kind = descriptors.kind().to_string();
        Ok((keypoint_array(py, &keypoints)?, CudaMemory::new(Content::Descriptors(descriptors)), kind, signs))
    }

    fn detect(&self, py: Python, grey: Array, mask: Option<Array>) -> Result<Py<PyAny>> {
        let grey = image(&grey)?;
        let mask = mask.as_ref().map(image).transpose()?;
        Ok(keypoint_array(py, &work(py, || Ok(self.inner.lock().detect(grey, mask)?))?)?)
    }

    fn describe(&self, py: Python, grey: Array, keypoints: Array<f32>) -> Result<Py<PyAny>> {
        let grey = image(&grey)?;
        let keypoints = items(&keypoints)?;
        Ok(descriptor_array(py, work(py, || Ok(self.inner.lock().describe(grey, keypoints)?))?)?)
    }
}
