use samesight::features::{Surf, SurfOptions};
use samesight::image::{ImageView, ResidentImage};

use super::harness::{Bench, Row, timed};
use crate::Result;

impl Bench {
    /// SURF with a threshold of 500 and no limit, with the image and the features on the device.
    pub fn surf(&self, photo: ImageView) -> Result<Row> {
        let mut options = SurfOptions::default();
        options.threshold = 500.0;
        options.max_features = None;
        let expected = Surf::new(&self.reference, options.clone())?.extract(photo, None)?;
        let mut surf = Surf::new(&self.device, options)?;
        let uploaded = ResidentImage::upload(&self.device, photo)?;
        let (time, kept) = timed(|last| Ok(surf.extract_resident(&uploaded, None, last)?))?;
        let width = photo.width();
        let height = photo.height();
        Ok(Row {
            id: "surf-resident".into(),
            work: format!("SURF, {width}x{height}, {} features, resident", expected.len()),
            time,
            // The image is read, and its 32-bit sums are written and read.
            floor: self.memory_floor(9 * width * height),
            correct: kept.download()? == expected,
        })
    }
}
