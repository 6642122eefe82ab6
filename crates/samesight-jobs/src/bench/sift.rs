use std::time::Duration;

use samesight::DeviceChoice;
use samesight::features::{Sift, SiftOptions};
use samesight::image::{ImageView, ResidentImage};

use super::harness::{Bench, Row, timed};
use crate::Result;

/// A keypoint's record and its descriptor.
const FEATURE_BYTES: usize = 16 + 128;
/// The taps of an octave's five blurs, along rows and down columns.
const TAPS: f64 = 2.0 * (9 + 11 + 13 + 17 + 21) as f64;

impl Bench {
    /// A GPU writes and reads six 16-bit levels. The CPU keeps them in its cache, and is bound by the blurs'
    /// 16-bit products, which cost two byte products each.
    pub(super) fn sift_floor(&self, pixels: usize) -> f64 {
        let pyramid_pixels = pixels as f64 * 4.0 * 4.0 / 3.0;
        match self.device.info().id {
            DeviceChoice::Cpu => pyramid_pixels * TAPS * 2.0 / self.peak_rates.byte_products,
            _ => pyramid_pixels * 6.0 * 2.0 * 2.0 / self.peak_rates.memory_bytes,
        }
    }

    /// SIFT with OpenCV's default threshold and no limit: on the device, then from and to host memory.
    pub fn sift(&self, photo: ImageView) -> Result<Vec<Row>> {
        let mut options = SiftOptions::default();
        options.threshold = 0.04;
        options.max_features = None;
        let expected = Sift::new(&self.reference, options.clone())?.extract(photo, None)?;
        let mut sift = Sift::new(&self.device, options)?;
        let uploaded = ResidentImage::upload(&self.device, photo)?;
        let (resident, kept) = timed(|last| Ok(sift.extract_resident(&uploaded, None, last)?))?;
        let (hosted, fetched) = timed(|_| Ok(sift.extract(photo, None)?))?;

        let width = photo.width();
        let height = photo.height();
        let count = expected.len();
        let transfers = (width * height + count * FEATURE_BYTES) as f64 / self.peak_rates.transferred_bytes;
        let row = |id: &str, place: &str, time, transfers: f64, correct| Row {
            id: id.into(),
            work: format!("SIFT, {width}x{height}, {count} features, {place}"),
            time,
            floor: Duration::from_secs_f64(self.sift_floor(width * height) + transfers),
            correct,
        };
        Ok(vec![
            row("sift-resident", "resident", resident, 0.0, kept.download()? == expected),
            row("sift-host", "host to host", hosted, transfers, fetched == expected),
        ])
    }
}
