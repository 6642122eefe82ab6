//! Copies images and pairs from one database to another, byte for byte.

use rusqlite::params_from_iter;
use rusqlite::types::ValueRef;
use samesight_geometry::CameraId;

use super::database::Database;
use super::ids::{ImageId, images_of, pair_id};
use super::images::StoredImage;
use crate::Result;
use crate::error::Outcome;

/// Each table with the columns after its key, as all versions of COLMAP have them.
const IMAGE_TABLES: [(&str, &str); 4] = [
    ("samesight_images", "feature_hash, kind, fingerprint, checksums"),
    ("keypoints", "rows, cols, data"),
    ("descriptors", "rows, cols, data"),
    ("samesight_descriptors", "rows, cols, data"),
];
const PAIR_TABLES: [(&str, &str); 3] = [
    ("matches", "rows, cols, data"),
    ("two_view_geometries", "rows, cols, data, config, F, E, H, qvec, tvec"),
    ("samesight_pairs", "fingerprint, checksums"),
];

impl Database {
    /// Adds an image of `source` under the next id, with its features and position. This file must not be one that COLMAP has opened.
    pub fn copy_image(&mut self, source: &Self, image: &StoredImage, camera: CameraId) -> Result<ImageId> {
        source.check_features(image.id)?;
        let id = self.write(|| {
            if self.layout.typed_descriptors || self.layout.uses_frames {
                return Err("images are copied only into a new database".into());
            }
            let id = self.insert_image(&image.name, camera)?;
            let filter = format!("WHERE image_id = {}", image.id.0);
            for table in IMAGE_TABLES {
                self.copy(source, table, "image_id", &filter, |_| Ok(Some(id)))?;
            }
            Ok(ImageId(id.try_into()?))
        })?;
        if image.position.is_some() {
            self.set_position(id, image.position)?;
        }
        Ok(id)
    }

    /// Adds the pairs of `source` that this file lacks. `own_id` gives an image's id here, and must keep the order of the ids.
    /// A damaged pair stays damaged, so [`check_pair`](Self::check_pair) comes first.
    pub fn copy_pairs(&mut self, source: &Self, own_id: impl Fn(ImageId) -> Option<ImageId>) -> Result<()> {
        let new_key = |id: i64| match images_of(id)?.map(&own_id) {
            [Some(first), Some(second)] if first < second => Ok(Some(pair_id([first, second]))),
            [Some(_), Some(_)] => Err("its images are in another order".into()),
            _ => Ok(None),
        };
        self.write(|| {
            for table in PAIR_TABLES {
                self.copy(source, table, "pair_id", "", new_key)?;
            }
            Ok(())
        })
    }

    /// Copies the rows of a table that pass `filter`, each under the key that `new_key` gives it.
    fn copy(
        &self,
        source: &Self,
        (table, columns): (&str, &str),
        key: &str,
        filter: &str,
        new_key: impl Fn(i64) -> Outcome<Option<i64>>,
    ) -> Outcome<()> {
        let marks = ", ?".repeat(columns.split(',').count());
        let mut insert = self
            .connection
            .prepare_cached(&format!("INSERT OR IGNORE INTO {table} ({key}, {columns}) VALUES (?{marks})"))?;
        // A failure to write is the target's, so it must not come out as the source's.
        let written = source.read(|| {
            let selected = columns.replace("checksums", source.layout.checksums_column());
            let mut query =
                source.connection.prepare(&format!("SELECT {key}, {selected} FROM {table} {filter}"))?;
            let count = query.column_count();
            let mut rows = query.query([])?;
            while let Some(row) = rows.next()? {
                let Some(key) = new_key(row.get(0)?)? else { continue };
                let values = (1..count).map(|column| row.get_ref_unwrap(column));
                self.note_written(values.clone().map(|value| value.as_blob().map_or(0, <[u8]>::len)).sum());
                if let Err(cause) =
                    insert.execute(params_from_iter([ValueRef::Integer(key)].into_iter().chain(values)))
                {
                    return Ok(Err(cause));
                }
            }
            Ok(Ok(()))
        })?;
        Ok(written?)
    }
}
