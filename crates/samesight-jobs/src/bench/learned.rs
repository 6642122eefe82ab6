use std::time::Duration;

use samesight::features::{Architecture, Descriptor, Detector, Learned, LearnedOptions, Network};
use samesight::image::{ImageView, ResidentImage};

use super::harness::{Bench, Row, timed};
use crate::Result;

/// The products of PN-Net's three layers.
const PRODUCTS: usize = 26 * 26 * 32 * 49 + 8 * 8 * 64 * 36 * 32 + 128 * 4096;

impl Bench {
    /// PN-Net's layers with random weights on up to `count` of SIFT's keypoints, with the image and the descriptors on
    /// the device. The time includes cutting the patches.
    pub fn learned(&self, photo: ImageView, count: usize) -> Result<Row> {
        let mut options = LearnedOptions::new(Network::from_tensors(&Architecture::TFeat.random_tensors(0))?);
        options.sift.max_features = Some(count);
        let mut reference = Learned::new(&self.reference, options.clone())?;
        let keypoints = reference.detect(photo, None)?;
        let mut learned = Learned::new(&self.device, options)?;
        let uploaded = ResidentImage::upload(&self.device, photo)?;
        let (time, kept) = timed(|last| Ok(learned.describe_resident(&uploaded, &keypoints, last)?))?;
        Ok(Row {
            id: format!("pn-net-{count}"),
            work: format!("PN-Net with the cutting of its {} patches, resident", keypoints.len()),
            time,
            floor: Duration::from_secs_f64(
                (PRODUCTS * keypoints.len()) as f64 / self.peak_rates.byte_products,
            ),
            correct: kept.download()? == reference.describe(photo, &keypoints)?,
        })
    }
}
