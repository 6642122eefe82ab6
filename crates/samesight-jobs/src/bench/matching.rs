use std::time::Duration;

use samesight::DeviceChoice;
use samesight::features::{
    DescriptorKind, Features, Latch, LatchOptions, ResidentDescriptors, Sift, SiftOptions,
};
use samesight::image::ImageView;
use samesight::matching::{MatchOptions, Matcher};

use super::harness::{Bench, Row, timed};
use crate::Result;

impl Bench {
    /// The CPU rules out nearly all pairs by PCA projections of at least 32 bytes.
    pub(super) fn matching_floor(&self, comparisons: f64) -> f64 {
        let bytes = if self.device.info().id == DeviceChoice::Cpu { 32.0 } else { 128.0 };
        comparisons * bytes / self.peak_rates.byte_products
    }

    /// The two nearest of up to `count` resident SIFT descriptors in as many, then the ratio test and cross-check;
    /// and the same for LATCH. The times include fetching the results.
    pub fn matching(&self, photo: ImageView, count: usize) -> Result<Vec<Row>> {
        // Real descriptors, since the work of the cross-check and of the CPU depends on them: the photo's strongest,
        // and those of a copy that lacks its first rows and every eighth after them.
        let rows = photo.rows().enumerate().skip(photo.height() / 4).filter(|(y, _)| y % 8 != 0);
        let pixels: Vec<u8> = rows.flat_map(|(_, row)| row).copied().collect();
        let copy =
            ImageView::new(photo.width(), pixels.len() / photo.width().max(1), photo.width(), &pixels)?;

        let mut options = SiftOptions::default();
        options.threshold = 0.0;
        options.max_features = Some(count);
        let mut sift = Sift::new(&self.reference, options)?;
        let sets = [sift.extract(photo, None)?, sift.extract(copy, None)?];
        let mut rows = self.match_rows(&sets, "128 bytes", &count.to_string(), self.matching_floor(1.0))?;

        let mut options = LatchOptions::default();
        options.threshold = 5;
        options.max_features = Some(count);
        let mut latch = Latch::new(&self.reference, options)?;
        let sets = [latch.extract(photo, None)?, latch.extract(copy, None)?];
        // No instruction takes a byte of bits faster than the best takes a byte's product.
        rows.extend(self.match_rows(
            &sets,
            "512 bits",
            &format!("bits-{count}"),
            64.0 / self.peak_rates.byte_products,
        )?);
        Ok(rows)
    }

    fn match_rows<K: DescriptorKind>(
        &self,
        sets: &[Features<K>; 2],
        length: &str,
        id: &str,
        pair_floor: f64,
    ) -> Result<Vec<Row>> {
        let [query, train] = sets.each_ref().map(Features::descriptors);
        let mut reference = Matcher::new(&self.reference, MatchOptions::default())?;
        let mut matcher = Matcher::new(&self.device, MatchOptions::default())?;
        let upload = |descriptors| ResidentDescriptors::upload(&self.device, descriptors);
        let first = upload(query)?;
        let second = upload(train)?;
        let (searching, nearest) = timed(|_| Ok(matcher.two_nearest(&first, &second)?))?;
        let (matching, matches) = timed(|_| Ok(matcher.find(&first, &second)?))?;

        let floor = Duration::from_secs_f64(pair_floor * query.len() as f64 * train.len() as f64);
        Ok(vec![
            Row {
                id: format!("two-nearest-{id}"),
                work: format!("Two nearest of {} in {}, {length}", query.len(), train.len()),
                time: searching,
                floor,
                correct: nearest == reference.two_nearest(query, train)?,
            },
            Row {
                id: format!("cross-check-{id}"),
                work: format!("The same with ratio test and cross-check, {} matches", matches.len()),
                time: matching,
                floor,
                correct: matches == reference.find(query, train)?,
            },
        ])
    }
}
