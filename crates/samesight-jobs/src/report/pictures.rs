//! What the page may show of each photo's pixels.

use std::collections::HashMap;
use std::path::Path;

use samesight::image::Image;
use samesight_io::colmap::StoredImage;
use samesight_io::photo::{Reader, Thumbnail};

use super::masking::{MaskOptions, Masking};
use crate::runtime::{Phase, Pipeline, Runtime, Stage, threads};
use crate::store::database::Run;
use crate::{Mapped, Result};

/// Of all thumbnails together, which then take about 20 MB.
const THUMBNAIL_PIXELS: f64 = 1e8;
const MIN_THUMBNAIL_SIDE: f64 = 64.0;
const MAX_THUMBNAIL_SIDE: f64 = 640.0;

const UNREAD: &str = "the photo cannot be read";
const UNVERIFIED: &str = "its mask cannot be found, or the mask or the photo has changed since the last run; \
                          run `match` again with its masks";

/// A photo that may be shown.
pub(super) struct Shown {
    /// Black where a mask is.
    pub thumbnail: Thumbnail,
    /// For each keypoint of its view in a model, whether the colour there comes from no hidden pixel.
    pub is_clear: Vec<bool>,
}

/// Why a photo is not shown.
pub(super) struct Withheld {
    /// For the page. It is fixed text, and so holds no path.
    pub reason: &'static str,
    /// For the caller, with the photo's path.
    pub message: String,
}

pub(super) type Outcome = Result<Shown, Withheld>;

/// One for each of `images`, whose files are in `folder`.
pub(super) fn read_pictures(
    folder: &Path,
    images: &[StoredImage],
    runs: &[Run],
    mapped: Option<&Mapped>,
    runtime: &Runtime,
) -> Result<Vec<Outcome>> {
    let listing = runs.iter().rfind(|run| run.has_read_photos());
    let mask_options = MaskOptions::of_runs(runs, folder);
    let models = mapped.into_iter().flat_map(|mapped| &mapped.models);
    let views = models.flat_map(|model| model.reconstruction.views().values());
    let side = (THUMBNAIL_PIXELS / images.len() as f64).sqrt();
    let stage = Pictures {
        folder,
        reader: listing.map_or_else(Reader::default, |run| crate::options::reader(run.max_megapixels)),
        masking: Masking::new(&mask_options, folder),
        keypoints: views.map(|view| (view.name.as_str(), &view.keypoints[..])).collect(),
        side: side.clamp(MIN_THUMBNAIL_SIDE, MAX_THUMBNAIL_SIDE) as u32,
    };
    let mut pictures = Vec::new();
    runtime.run(
        &stage,
        || images.iter(),
        |_, picture| {
            pictures.push(picture);
            Ok(())
        },
    )?;
    Ok(pictures)
}

struct Pictures<'a> {
    folder: &'a Path,
    reader: Reader,
    masking: Masking<'a>,
    /// Of the registered views, by name.
    keypoints: HashMap<&'a str, &'a [[f64; 2]]>,
    side: u32,
}

impl<'a> Stage for Pictures<'a> {
    type Item = &'a StoredImage;
    type Output = Outcome;
    const PHASE: Phase = Phase::Reporting;

    fn start<'s>(
        &'s self,
        pipeline: Pipeline<'s, '_>,
        images: impl Iterator<Item = Self::Item> + Send + 's,
    ) -> Result<impl Iterator<Item = Result<Self::Output>>> {
        Ok(pipeline.on_cores(threads(), 4 * threads(), images, |image| Ok(self.read(image))))
    }
}

impl Pictures<'_> {
    fn read(&self, image: &StoredImage) -> Outcome {
        let path = self.folder.join(&image.name);
        let unread = |error: samesight_io::Error| Withheld { reason: UNREAD, message: error.to_string() };
        let unverified =
            || Withheld { reason: UNVERIFIED, message: format!("{}: {UNVERIFIED}", path.display()) };
        let mut picture = self.reader.picture(&path).map_err(unread)?;
        let masks = self.masking.masks_of(image, &picture).ok_or_else(unverified)?;
        for mask in &masks {
            picture.hide(mask);
        }
        let keypoints = self.keypoints.get(image.name.as_str()).copied().unwrap_or_default();
        let is_clear = |&keypoint: &[f64; 2]| masks.iter().all(|mask| is_clear_around(mask, keypoint));
        Ok(Shown {
            thumbnail: picture.thumbnail(self.side).map_err(unread)?,
            is_clear: keypoints.iter().map(is_clear).collect(),
        })
    }
}

/// Whether `mask` leaves all four pixels between which a keypoint's colour is interpolated.
fn is_clear_around(mask: &Image, [x, y]: [f64; 2]) -> bool {
    let around = |coordinate: f64, size: usize| {
        [coordinate.floor(), coordinate.ceil()].map(|pixel| (pixel as usize).min(size - 1))
    };
    let columns = around(x, mask.width());
    let rows = around(y, mask.height());
    rows.iter().all(|row| columns.iter().all(|column| mask.pixels()[row * mask.width() + column] != 0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_keypoint_beside_a_hidden_pixel_is_not_clear() {
        let mask = Image::from_fn(4, 4, |x, y| if [x, y] == [1, 1] { 0 } else { 255 });
        for keypoint in [[1.0, 1.0], [1.9, 1.9], [0.1, 1.0], [1.0, 0.1]] {
            assert!(!is_clear_around(&mask, keypoint), "{keypoint:?}");
        }
        for keypoint in [[2.0, 1.0], [1.5, 2.0], [-0.5, 1.0], [9.0, 9.0]] {
            assert!(is_clear_around(&mask, keypoint), "{keypoint:?}");
        }
    }
}
