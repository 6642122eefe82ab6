//! Telling our rows from those that another program has written or changed.
//!
//! Ours are stored with a fingerprint, which is compared only when they are about to be replaced.

use rusqlite::{Connection, OptionalExtension, Params};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::database::Database;
use super::ids::{ImageId, pair_id};
use crate::Result;
use crate::error::Outcome;

/// Whatever rewrites descriptors changes the first ones too, and hashing all would slow the writer.
const DESCRIPTOR_BYTES: usize = 8192;

pub(super) fn fingerprint(first: &[u8], second: &[u8]) -> i64 {
    xxh3_64_with_seed(second, xxh3_64(first)).cast_signed()
}

pub(super) fn features_fingerprint(keypoints: &[u8], descriptors: &[u8]) -> i64 {
    fingerprint(keypoints, &descriptors[..descriptors.len().min(DESCRIPTOR_BYTES)])
}

impl Database {
    /// Whether the image has features that we did not write as they are.
    pub fn has_foreign_features(&self, ImageId(id): ImageId) -> Result<bool> {
        let query = "SELECT fingerprint, keypoints.data,
                         substr(ifnull(descriptors.data, samesight_descriptors.data), 1, ?2)
                     FROM keypoints LEFT JOIN samesight_images USING (image_id) LEFT JOIN descriptors USING (image_id)
                     LEFT JOIN samesight_descriptors USING (image_id) WHERE keypoints.image_id = ?1";
        self.read(|connection| is_foreign(connection, query, [id, DESCRIPTOR_BYTES as u32]))
    }

    /// Whether the pair has matches or inliers that we did not write as they are.
    pub fn has_foreign_matches(&self, images: [ImageId; 2]) -> Result<bool> {
        let query = "SELECT fingerprint, matches.data, two_view_geometries.data
                     FROM (SELECT ? AS pair_id) LEFT JOIN samesight_pairs USING (pair_id)
                     LEFT JOIN matches USING (pair_id) LEFT JOIN two_view_geometries USING (pair_id)
                     WHERE ifnull(matches.pair_id, two_view_geometries.pair_id) IS NOT NULL";
        self.read(|connection| is_foreign(connection, query, [pair_id(images)]))
    }

    /// Marks a pair that we wrote as holding another program's matches.
    pub fn disown_pair(&mut self, images: [ImageId; 2]) -> Result<()> {
        let delete = "DELETE FROM samesight_pairs WHERE pair_id = ?";
        self.write(|connection| {
            Ok(connection.prepare_cached(delete)?.execute([pair_id(images)]).map(drop)?)
        })
    }

    /// Whether another program has described rigs, or added a camera that no image uses.
    pub fn has_foreign_cameras(&self) -> Result<bool> {
        let query = "SELECT 1 FROM cameras WHERE camera_id NOT IN (SELECT camera_id FROM images)";
        self.read(|connection| Ok(self.layout.uses_frames || connection.prepare(query)?.exists([])?))
    }
}

/// `query` gives the fingerprint that we stored with the rows, if we wrote them, and their two blobs now.
fn is_foreign(connection: &Connection, query: &str, parameters: impl Params) -> Outcome<bool> {
    let compare = |row: &rusqlite::Row| {
        let blob = |column| Ok::<_, rusqlite::Error>(row.get_ref(column)?.as_bytes().unwrap_or_default());
        Ok(row.get::<_, Option<i64>>(0)? != Some(fingerprint(blob(1)?, blob(2)?)))
    };
    Ok(connection.prepare_cached(query)?.query_one(parameters, compare).optional()?.unwrap_or(false))
}
