//! What an output folder remembers: which files are ours, and what they were made from.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::Path;

use samesight::geometry::optim::Loss;
use samesight::geometry::{CameraId, Reconstruction};
use samesight::sfm::{HeldIntrinsic, Intrinsic};
use samesight_io::atomic;
use serde::{Deserialize, Serialize};

use super::colours::UnreadPhoto;
use super::{LeftOutView, MappedModel};
use crate::{Error, Result};

const VERSION: u64 = 1;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Manifest {
    /// The hash of each file that we wrote, by its path under the folder. While a file is being replaced, it has two.
    pub files: BTreeMap<String, Vec<u64>>,
    /// There is none while files are being replaced.
    pub result: Option<StoredResult>,
}

#[derive(Serialize)]
struct Versioned<'a> {
    version: u64,
    #[serde(flatten)]
    manifest: &'a Manifest,
}

impl Manifest {
    /// A manifest that is missing or damaged vouches for no file.
    pub fn read(path: &Path) -> Result<Self> {
        let bytes = match std::fs::read(path) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(Self::default()),
            read => read.map_err(|cause| Error::unread(path, cause))?,
        };
        let content: serde_json::Value = serde_json::from_slice(&bytes).unwrap_or_default();
        if let Some(found) = content["version"].as_u64().filter(|&found| found > VERSION) {
            let cause = format_args!(
                "it has format {found}, but this release reads up to {VERSION}: update samesight"
            );
            return Err(Error::unsuitable(path, cause));
        }
        Ok(serde_json::from_value(content).unwrap_or_default())
    }

    pub fn write(&self, path: &Path) -> Result<()> {
        let content = Versioned { version: VERSION, manifest: self };
        Ok(atomic::write(path, |file| Ok(serde_json::to_writer_pretty(file, &content)?))?)
    }
}

/// All of a mapping that the files of its models do not hold.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct StoredResult {
    /// Of the view graph, the options and the mapper's revision.
    pub model_hash: u64,
    /// Of the sizes and times of the photos.
    pub photo_stamp: u64,
    pub models: Vec<StoredModel>,
    pub left_out: Vec<LeftOutView>,
    pub warnings: Vec<String>,
    pub failure: Option<String>,
    pub unread: Vec<UnreadPhoto>,
    pub report: Option<StoredReport>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct StoredReport {
    /// Of all that the page shows.
    pub hash: u64,
    pub groups: Vec<usize>,
    pub weak: Vec<String>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct StoredModel {
    held: Vec<(u32, String)>,
    loss: String,
    loss_scale: Option<f64>,
}

impl StoredModel {
    pub fn new(model: &MappedModel) -> Self {
        let (loss, loss_scale) = model.named_loss();
        Self { held: model.named_held(), loss: loss.into(), loss_scale }
    }

    /// There is none if a word is unknown.
    pub fn restore(&self, reconstruction: Reconstruction) -> Option<MappedModel> {
        let loss = match (self.loss.as_str(), self.loss_scale) {
            ("squared", None) => Loss::Squared,
            ("huber", Some(scale)) => Loss::Huber(scale),
            ("cauchy", Some(scale)) => Loss::Cauchy(scale),
            ("geman_mcclure", Some(scale)) => Loss::GemanMcClure(scale),
            _ => return None,
        };
        let mut held = Vec::new();
        for (camera, word) in &self.held {
            let intrinsic = match word.as_str() {
                "focal_length" => Intrinsic::FocalLength,
                "principal_point" => Intrinsic::PrincipalPoint,
                "distortion" => Intrinsic::Distortion,
                _ => return None,
            };
            held.push(HeldIntrinsic { camera: CameraId(*camera), intrinsic });
        }
        Some(MappedModel { reconstruction, held, loss })
    }
}
