//! Telling our rows from those that another program has written or changed.
//!
//! Ours are stored with a fingerprint, which is compared when they are about to be replaced.

use rusqlite::{OptionalExtension, Params};

use super::checksums::{FINGERPRINTED_BYTES, fingerprint};
use super::database::Database;
use super::ids::{ImageId, pair_id};
use crate::Result;

impl Database {
    /// Whether the image has features that we did not write as they are.
    pub fn has_foreign_features(&self, ImageId(id): ImageId) -> Result<bool> {
        let query = "SELECT fingerprint, keypoints.data,
                         substr(ifnull(descriptors.data, samesight_descriptors.data), 1, ?2)
                     FROM keypoints LEFT JOIN samesight_images USING (image_id) LEFT JOIN descriptors USING (image_id)
                     LEFT JOIN samesight_descriptors USING (image_id) WHERE keypoints.image_id = ?1";
        self.is_foreign(query, [id, FINGERPRINTED_BYTES as u32])
    }

    /// Whether the pair has matches or inliers that we did not write as they are.
    pub fn has_foreign_matches(&self, images: [ImageId; 2]) -> Result<bool> {
        let query = "SELECT fingerprint, matches.data, two_view_geometries.data
                     FROM (SELECT ? AS pair_id) LEFT JOIN samesight_pairs USING (pair_id)
                     LEFT JOIN matches USING (pair_id) LEFT JOIN two_view_geometries USING (pair_id)
                     WHERE ifnull(matches.pair_id, two_view_geometries.pair_id) IS NOT NULL";
        self.is_foreign(query, [pair_id(images)])
    }

    /// Marks a pair that we wrote as holding another program's matches.
    pub fn disown_pair(&mut self, images: [ImageId; 2]) -> Result<()> {
        self.write(|| self.execute("DELETE FROM samesight_pairs WHERE pair_id = ?", [pair_id(images)]))
    }

    /// Whether another program has described rigs, or added a camera that no image uses.
    pub fn has_foreign_cameras(&self) -> Result<bool> {
        let query = "SELECT 1 FROM cameras WHERE camera_id NOT IN (SELECT camera_id FROM images)";
        self.read(|| Ok(self.layout.uses_frames || self.exists(query, [])?))
    }

    /// `query` gives the fingerprint that we stored with the rows, if we wrote them, and their two blobs now.
    fn is_foreign(&self, query: &str, parameters: impl Params) -> Result<bool> {
        let compare = |row: &rusqlite::Row| {
            let blob = |column| Ok::<_, rusqlite::Error>(row.get_ref(column)?.as_bytes().unwrap_or_default());
            Ok(row.get::<_, Option<i64>>(0)? != Some(fingerprint(blob(1)?, blob(2)?)))
        };
        self.read(|| {
            let mut query = self.connection.prepare_cached(query)?;
            Ok(query.query_one(parameters, compare).optional()?.unwrap_or(false))
        })
    }
}
