use std::time::Duration;

use samesight::features::{Binary, BinaryKind, BinaryOptions, LatchKind, OrbKind};
use samesight::image::{ImageView, ResidentImage};

use super::harness::{Bench, Row, timed};
use crate::Result;

const FEATURES: usize = 30_720;
/// The pixels of eight levels, in those of the first.
const PYRAMID: f64 = 3.1;

impl Bench {
    /// ORB and LATCH with the image and the features on the device. Both times include finding the corners.
    pub fn binary(&self, photo: ImageView) -> Result<Vec<Row>> {
        // LATCH takes four products of 16 samples for each bit.
        Ok(vec![
            self.binary_row::<OrbKind>(photo, "ORB", 0)?,
            self.binary_row::<LatchKind>(photo, "LATCH", 512 * 64)?,
        ])
    }

    fn binary_row<K: BinaryKind>(&self, photo: ImageView, name: &str, products: usize) -> Result<Row> {
        let mut options = BinaryOptions::<K>::default();
        options.max_features = Some(FEATURES);
        let expected = Binary::new(&self.reference, options.clone())?.extract(photo, None)?;
        let mut extractor = Binary::new(&self.device, options)?;
        let uploaded = ResidentImage::upload(&self.device, photo)?;
        let (time, kept) = timed(|last| Ok(extractor.extract_resident(&uploaded, None, last)?))?;

        let width = photo.width();
        let height = photo.height();
        let count = expected.len();
        // Each level but the first is written, and each is read and written smoothed.
        let bytes = (width * height) as f64 * (3.0 * PYRAMID - 1.0);
        Ok(Row {
            id: format!("{}-resident", name.to_lowercase()),
            work: format!("{name} with its corners, {width}x{height}, {count} features, resident"),
            time,
            floor: Duration::from_secs_f64(
                bytes / self.peak_rates.memory_bytes
                    + (count * products) as f64 / self.peak_rates.byte_products,
            ),
            correct: kept.download()? == expected,
        })
    }
}
