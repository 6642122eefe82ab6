use std::time::Duration;

use samesight::DeviceChoice;
use samesight::features::{Descriptors, ResidentDescriptors, Sift, SiftKind, SiftOptions};
use samesight::image::ImageView;
use samesight::matching::{MatchOptions, Matcher};

use super::{Bench, Row, timed};
use crate::Result;

impl Bench {
    /// The CPU rules out nearly all pairs by sketches of at least 32 bytes.
    pub(super) fn matching_floor(&self, comparisons: f64) -> f64 {
        let bytes = if self.device.info().id == DeviceChoice::Cpu { 32.0 } else { 128.0 };
        comparisons * bytes / self.ceilings.byte_products
    }

    /// Real descriptors, since the work of the cross-check and of the CPU depends on them: the photo's strongest,
    /// and those of a copy that lacks its first rows and every eighth after them.
    fn descriptors(&self, photo: ImageView, count: usize) -> Result<[Descriptors<SiftKind>; 2]> {
        let mut options = SiftOptions::default();
        (options.threshold, options.max_features) = (0.0, Some(count));
        let mut sift = Sift::new(&self.reference, options)?;
        let rows = photo.rows().enumerate().skip(photo.height() / 4).filter(|(y, _)| y % 8 != 0);
        let pixels: Vec<u8> = rows.flat_map(|(_, row)| row).copied().collect();
        let copy =
            ImageView::new(photo.width(), pixels.len() / photo.width().max(1), photo.width(), &pixels)?;
        Ok([sift.extract(photo, None)?.into_parts().1, sift.extract(copy, None)?.into_parts().1])
    }

    /// The two nearest of up to `count` resident descriptors in as many, then the ratio test and cross-check.
    /// The times include fetching the results.
    pub fn matching(&self, photo: ImageView, count: usize) -> Result<Vec<Row>> {
        let [query, train] = &self.descriptors(photo, count)?;
        let mut reference = Matcher::new(&self.reference, MatchOptions::default())?;
        let mut matcher = Matcher::new(&self.device, MatchOptions::default())?;
        let upload = |descriptors| ResidentDescriptors::upload(&self.device, descriptors);
        let (first, second) = (upload(query)?, upload(train)?);
        let (searching, nearest) = timed(|_| Ok(matcher.two_nearest_resident(&first, &second)?))?;
        let (matching, matches) = timed(|_| Ok(matcher.find_resident(&[[&first, &second]])?.concat()))?;

        let floor = Duration::from_secs_f64(self.matching_floor(query.len() as f64 * train.len() as f64));
        let sizes = format!("{} in {}, 128 bytes", query.len(), train.len());
        Ok(vec![
            Row {
                id: format!("two-nearest-{count}"),
                work: format!("Two nearest of {sizes}"),
                time: searching,
                floor,
                correct: nearest == reference.two_nearest(query, train)?,
            },
            Row {
                id: format!("cross-check-{count}"),
                work: format!("The same with ratio test and cross-check, {} matches", matches.len()),
                time: matching,
                floor,
                correct: matches == reference.find(query, train)?,
            },
        ])
    }
}
