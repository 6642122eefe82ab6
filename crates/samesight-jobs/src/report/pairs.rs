//! A database's pairs, cut down to what a page can hold.

use std::cmp::Reverse;
use std::collections::HashSet;

use samesight_io::colmap::{Database, PairCounts, StoredImage};
use samesight_io::exif::Orientation;

use crate::Result;

/// Nearly every failed pair has a few chance matches, so only those with the most are listed.
const MAX_FAILED: usize = 20_000;
/// Matches drawn in all pairs together, at 11 bytes of page each.
const MAX_DRAWN: usize = 1_200_000;
/// Of one pair. More hide the photos.
const MAX_DRAWN_PER_PAIR: usize = 150;
const MIN_DRAWN_PER_PAIR: usize = 6;
/// A photo's side, in the units of [`Samples::points`].
const FULL_SIDE: f64 = u16::MAX as f64;

pub(super) struct Listed {
    /// Indices, the smaller first.
    pub photos: [usize; 2],
    pub counts: PairCounts,
}

pub(super) struct Pairs {
    /// Runs of pairs that were tried: a photo, the first of its later neighbours, and their number.
    pub tried: Vec<[u32; 3]>,
    /// All verified pairs and some failed ones, ascending.
    pub listed: Vec<Listed>,
}

/// The listed pairs as the page's script reads them.
pub(super) struct Samples {
    /// Two photos, matches, inliers, and as bytes: inliers drawn, other matches drawn, and whether it is a watermark.
    pub rows: Vec<[u32; 5]>,
    /// The two ends of each match drawn, in 65535ths of a photo's sides.
    pub points: Vec<[u16; 2]>,
    /// For each photo, the ends of matches that lie in it.
    ends: Vec<Vec<End>>,
}

#[derive(Clone, Copy)]
struct End {
    /// An index into `points`.
    point: usize,
    keypoint: u32,
}

fn keep_best(failed: &mut Vec<Listed>) {
    failed.sort_by_key(|pair| Reverse(pair.counts.matches));
    failed.truncate(MAX_FAILED);
}

/// At most `count`, evenly spread.
fn spread(matches: &[[u32; 2]], count: usize) -> impl ExactSizeIterator<Item = [u32; 2]> {
    let count = count.min(matches.len());
    (0..count).map(move |index| matches[index * matches.len() / count])
}

impl Pairs {
    pub fn read(database: &Database, images: &[StoredImage]) -> Result<Self> {
        let mut tried = Vec::<[u32; 3]>::new();
        let mut listed = Vec::new();
        let mut failed = Vec::new();
        database.for_each_pair(|counts| {
            let [Ok(a), Ok(b)] = counts.images.map(|id| images.binary_search_by_key(&id, |image| image.id))
            else {
                return;
            };
            match tried.last_mut() {
                Some([first, start, count]) if (*first, *start + *count) == (a as u32, b as u32) => {
                    *count += 1
                }
                _ => tried.push([a as u32, b as u32, 1]),
            }
            match (counts.inliers, counts.matches) {
                (0, 0) => {}
                (0, _) => failed.push(Listed { photos: [a, b], counts }),
                _ => listed.push(Listed { photos: [a, b], counts }),
            }
            if failed.len() == 2 * MAX_FAILED {
                keep_best(&mut failed);
            }
        })?;
        keep_best(&mut failed);
        listed.append(&mut failed);
        listed.sort_by_key(|pair| pair.photos);
        Ok(Self { tried, listed })
    }

    /// How many matches of each listed pair may be drawn. If all cannot have some, the strongest do.
    fn allowances(&self) -> Vec<usize> {
        let each = (MAX_DRAWN / self.listed.len().max(1)).clamp(MIN_DRAWN_PER_PAIR, MAX_DRAWN_PER_PAIR);
        let mut order: Vec<_> = (0..self.listed.len()).collect();
        order.sort_by_key(|&index| Reverse(self.listed[index].counts.inliers));
        let mut allowances = vec![0; order.len()];
        for &index in order.iter().take(MAX_DRAWN / each) {
            allowances[index] = each;
        }
        allowances
    }

    /// Reads each pair, and then each photo's keypoints, once.
    pub fn sample(&self, database: &Database, images: &[StoredImage]) -> Result<Samples> {
        let mut samples =
            Samples { rows: Vec::new(), points: Vec::new(), ends: vec![Vec::new(); images.len()] };
        for (Listed { photos, counts }, allowance) in self.listed.iter().zip(self.allowances()) {
            let mut stored = if allowance > 0 { database.pair(counts.images)? } else { Default::default() };
            let agreeing: HashSet<_> = stored.inliers.iter().collect();
            stored.matches.retain(|found| !agreeing.contains(found));
            // Both are shown in their true proportion.
            let inlier_allowance = (allowance * stored.inliers.len())
                .div_ceil((stored.inliers.len() + stored.matches.len()).max(1));
            let inliers = spread(&stored.inliers, inlier_allowance);
            let others = spread(&stored.matches, allowance - inlier_allowance);
            let bytes = [inliers.len() as u8, others.len() as u8, counts.is_watermark.into(), 0];
            samples.rows.push([
                photos[0] as u32,
                photos[1] as u32,
                counts.matches,
                counts.inliers,
                u32::from_le_bytes(bytes),
            ]);
            for (&photo, keypoint) in photos.iter().cycle().zip(inliers.chain(others).flatten()) {
                samples.ends[photo].push(End { point: samples.points.len(), keypoint });
                samples.points.push([0; 2]);
            }
        }
        for (image, ends) in images.iter().zip(&samples.ends) {
            if image.feature_count == 0 || ends.is_empty() {
                continue;
            }
            let keypoints = database.points(image.id)?;
            let pack = |pixel: f32, side: usize| ((f64::from(pixel) + 0.5) / side as f64 * FULL_SIDE) as u16;
            for end in ends {
                if let Some(&[x, y]) = keypoints.get(end.keypoint as usize) {
                    samples.points[end.point] =
                        [pack(x, image.camera.width()), pack(y, image.camera.height())];
                }
            }
        }
        Ok(samples)
    }
}

impl Samples {
    /// Moves the points to where the upright thumbnails show them.
    pub fn turn(&mut self, orientation: impl Fn(usize) -> Orientation) {
        for (photo, ends) in self.ends.iter().enumerate() {
            for end in ends {
                let point = &mut self.points[end.point];
                let upright = orientation(photo).upright(point.map(|packed| f64::from(packed) / FULL_SIDE));
                *point = upright.map(|fraction| (fraction * FULL_SIDE).round() as u16);
            }
        }
    }
}
