//! Checks that the blobs which we wrote are not damaged. Every reader makes them.
//!
//! A blob that no longer fits its checksums was damaged, or rewritten by another program, whose data is used as it is.
//! A program leaves sense, and changes together what belongs together. Damage leaves nonsense, or changes a part of a
//! blob and nothing else. `features` and `pairs` have the rules.

mod features;
mod pairs;

use bytemuck::{Pod, cast_slice};
use rusqlite::Row;

use super::arrays::{ALL_ROWS, Array, Stored};
use super::checksums::{Digest, FeatureChecksums, KEYPOINT_COLUMNS, Written};
use super::database::{Database, Part};
use super::ids::{ImageId, pair_id};
use crate::error::Outcome;
use crate::{Error, Result};
pub(super) use pairs::{INLIERS_COLUMN, MATCHES_COLUMN, PAIR_ID_COLUMN};

const IMAGES: &str = "samesight_images";
const PAIRS: &str = "samesight_pairs";

impl Database {
    /// Gives [`Error::Damaged`] if keypoints or descriptors that we wrote for the image are damaged.
    pub fn check_features(&self, image: ImageId) -> Result<()> {
        self.check_part(image, Part::Keypoints)?;
        self.check_part(image, Part::Descriptors)
    }

    /// Gives [`Error::Damaged`] if matches or a two-view geometry that we wrote for the pair are damaged.
    pub fn check_pair(&self, images: [ImageId; 2]) -> Result<()> {
        let id = pair_id(images);
        self.read(|| {
            let Some(written) = self.written(PAIRS, "pair_id", id)? else { return Ok(()) };
            if self.is_pair_damaged(id, &written)? { Err(self.damaged_pair(images)?.into()) } else { Ok(()) }
        })
    }

    /// The same for a row of [`checked_pair_columns`](Self::checked_pair_columns), so that a pair is read only once.
    pub(super) fn check_pair_row(&self, images: [ImageId; 2], row: &Row) -> Outcome<()> {
        if pairs::is_row_damaged(row)? { Err(self.damaged_pair(images)?.into()) } else { Ok(()) }
    }

    fn damaged_pair(&self, images: [ImageId; 2]) -> Outcome<Error> {
        let first = self.name_of(images[0].min(images[1]))?;
        let second = self.name_of(images[0].max(images[1]))?;
        Ok(self.damaged(format!("the matches of {first} and {second}"), PAIRS))
    }

    /// Checks an image's keypoints. If they are just as we wrote them it gives them too, so that they are read only once.
    pub(super) fn checked_keypoints(&self, image: ImageId) -> Outcome<Option<Array<f32>>> {
        let written = self.written::<FeatureChecksums>(IMAGES, "image_id", image.0.into())?;
        if let Some(checksums) = written.and_then(|written| written.checksums)
            && let Stored::Present(array) = self.stored_array::<f32>("keypoints", image, ALL_ROWS)?
            && array.columns == KEYPOINT_COLUMNS
            && Digest::new(array.rows, cast_slice(&array.values)) == checksums.keypoints
        {
            return Ok(Some(array));
        }
        self.check_part(image, Part::Keypoints)?;
        Ok(None)
    }

    /// Matching reads an image many times, but checks it only once.
    pub(super) fn check_part(&self, image: ImageId, part: Part) -> Result<()> {
        if self.checked.borrow().contains(&(image, part)) {
            return Ok(());
        }
        self.read(|| {
            if let Some(written) = self.written(IMAGES, "image_id", image.0.into())?
                && self.is_part_damaged(image, part, &written)?
            {
                return Err(self.damaged(format!("the features of {}", self.name_of(image)?), IMAGES).into());
            }
            self.checked.borrow_mut().insert((image, part));
            Ok(())
        })
    }

    /// There is nothing for another program's rows, and for those whose fingerprint the user has cleared.
    fn written<T: Pod>(&self, table: &str, key: &str, id: i64) -> Outcome<Option<Written<T>>> {
        let checksums = self.layout.checksums_column();
        let query = format!(
            "SELECT fingerprint, {checksums} FROM {table} WHERE {key} = ? AND fingerprint IS NOT NULL"
        );
        Ok(self.row(&query, [id])?.map(|(fingerprint, checksums)| Written::new(fingerprint, checksums)))
    }

    fn name_of(&self, ImageId(id): ImageId) -> Outcome<String> {
        let name = self.value("SELECT name FROM images WHERE image_id = ?", [id])?;
        Ok(name.unwrap_or_else(|| format!("image {id}")))
    }

    fn damaged(&self, what: String, table: &'static str) -> Error {
        Error::Damaged { path: self.path.clone(), what, table }
    }
}
