//! Extractors.

use std::sync::Mutex;

use pyo3::prelude::*;
use pyo3::types::PyDict;
use samesight::cuda::CudaImage;
use samesight::features::{self, AnyKind, DescriptorKind, Descriptors, Element, Features, Keypoint};
use samesight::image::Pixel;
use samesight_ffi::extractor_options;
use samesight_jobs::options::{ExtractorOptions, FromNames};

use crate::arrays::{Array, Fields, NewArray, column, fields, image, items, shaped};
use crate::cuda::{Content, CudaMemory};
use crate::device::Device;
use crate::dlpack::Tensor;
use crate::errors::Result;
use crate::options::named_values;
use crate::process::{ForkSafe, without_gil};

fn keypoint_array(keypoints: &[Keypoint]) -> NewArray<f32> {
    shaped(bytemuck::cast_slice(keypoints).to_vec(), &[keypoints.len(), 5])
}

fn descriptor_array(descriptors: Descriptors<AnyKind>) -> NewArray<u8> {
    let shape = [descriptors.len(), descriptors.kind().bytes()];
    shaped(descriptors.into_bytes(), &shape)
}

pub fn features_fields(py: Python, features: Features<AnyKind>) -> Result<Fields> {
    let signs = features.laplacian_signs().map(<[i8]>::to_vec);
    let (keypoints, descriptors) = features.into_parts();
    Ok(fields!(py, {
        keypoints: keypoint_array(&keypoints),
        kind: descriptors.kind().to_string(),
        descriptors: descriptor_array(descriptors),
        laplacian_signs: signs.map(column),
    }))
}

/// The dtype and the number of a row's values.
#[pyfunction]
pub fn descriptor_layout(kind: &str) -> Result<(&'static str, usize)> {
    let kind: AnyKind = kind.parse()?;
    Ok(if kind.element() == Element::Float { ("float32", kind.bytes() / 4) } else { ("uint8", kind.bytes()) })
}

#[pyclass(frozen, module = "samesight._native")]
pub struct FeatureOptions(pub ExtractorOptions);

#[pymethods]
impl FeatureOptions {
    #[new]
    fn new(given: &Bound<PyDict>) -> Result<Self> {
        Ok(Self(extractor_options(&named_values(given, &ExtractorOptions::option_table(), true)?)?))
    }

    #[getter]
    fn kind(&self) -> String {
        self.0.features.kind().to_string()
    }
}

#[pyclass(frozen, module = "samesight._native")]
pub struct Extractor {
    device: Py<Device>,
    inner: ForkSafe<Mutex<features::Extractor>>,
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
        let inner = without_gil(py, || {
            let own = options.0.extractor(device.get().inner())?;
            Ok(match detector {
                Some(detector) => own.with_detector(&detector.0.features)?,
                None => own,
            })
        })?;
        Ok(Self { device, inner: ForkSafe::locked(inner) })
    }

    fn extract(&self, py: Python, grey: Array, mask: Option<Array>) -> Result<Fields> {
        let grey = image(&grey)?;
        let mask = mask.as_ref().map(image).transpose()?;
        features_fields(py, without_gil(py, || Ok(self.inner.lock().extract(grey, mask)?))?)
    }

    fn extract_cuda(&self, py: Python, grey: &Tensor, mask: Option<Array>) -> Result<Fields> {
        let mask = mask.as_ref().map(image).transpose()?;
        let found = without_gil(py, || {
            let grey =
                CudaImage::import(self.device.get().inner(), grey.rows()?, u8::FORMAT)?.into_resident()?;
            Ok(self.inner.lock().extract_resident(&grey, mask)?)
        })?;
        let (keypoints, signs) = without_gil(py, || Ok(found.download_keypoints_and_signs()?))?;
        let descriptors = found.into_descriptors();
        Ok(fields!(py, {
            keypoints: keypoint_array(&keypoints),
            kind: descriptors.kind().to_string(),
            descriptors: CudaMemory::new(Content::Descriptors(descriptors)),
            laplacian_signs: signs.map(column),
        }))
    }

    fn detect(&self, py: Python, grey: Array, mask: Option<Array>) -> Result<NewArray<f32>> {
        let grey = image(&grey)?;
        let mask = mask.as_ref().map(image).transpose()?;
        without_gil(py, || Ok(keypoint_array(&self.inner.lock().detect(grey, mask)?)))
    }

    fn describe(&self, py: Python, grey: Array, keypoints: Array<f32>) -> Result<NewArray<u8>> {
        let grey = image(&grey)?;
        let keypoints = items(&keypoints)?;
        without_gil(py, || Ok(descriptor_array(self.inner.lock().describe(grey, keypoints)?)))
    }
}
