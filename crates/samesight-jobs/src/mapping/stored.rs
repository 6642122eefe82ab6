//! What the output folder remembers of a mapping, beside the files of its models.

use samesight::geometry::optim::Loss;
use samesight::geometry::{CameraId, Reconstruction};
use samesight::sfm::{HeldIntrinsic, Intrinsic};
use serde::{Deserialize, Serialize};

use super::colours::UnreadPhoto;
use super::mapped::{LeftOutView, MappedModel};

#[derive(Serialize, Deserialize)]
pub(super) struct StoredMapping {
    pub models: Vec<StoredModel>,
    pub left_out: Vec<LeftOutView>,
    pub warnings: Vec<String>,
    pub failure: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredColours {
    /// Of the sizes and times of the photos.
    pub photo_stamp: u64,
    pub unread: Vec<UnreadPhoto>,
}

#[derive(Serialize, Deserialize)]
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
