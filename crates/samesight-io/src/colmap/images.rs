//! The images that a database lists.

use rusqlite::{ErrorCode, params};
use samesight_geometry::{Camera, CameraId};
use samesight_vision::features::{AnyKind, Features};

use super::database::Database;
use super::ids::ImageId;
use crate::error::Outcome;
use crate::{Position, Result};

/// An image that a database lists.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct StoredImage {
    /// Its number.
    pub id: ImageId,
    /// Its path under the photo folder.
    pub name: String,
    /// Its camera's number.
    pub camera_id: CameraId,
    /// Its camera.
    pub camera: Camera,
    /// The hash given to [`Database::add_image`], or `None` if the image has no features of ours.
    pub feature_hash: Option<u64>,
    /// The number of its keypoints.
    pub feature_count: usize,
    /// Where it was taken.
    pub position: Option<Position>,
    /// The text given to [`Database::set_note`].
    pub note: Option<String>,
}

impl Database {
    /// All images, by ascending id.
    pub fn images(&self) -> Result<Vec<StoredImage>> {
        self.read(|| {
            let mut query = self.connection.prepare(
                "SELECT image_id, name, camera_id, iif(rows IS NULL, NULL, feature_hash), ifnull(rows, 0), note FROM images
                 LEFT JOIN samesight_images USING (image_id) LEFT JOIN keypoints USING (image_id)
                 LEFT JOIN samesight_notes USING (image_id) ORDER BY image_id",
            )?;
            let images = query.query_and_then([], |row| {
                let camera_id = CameraId(row.get(2)?);
                Ok(StoredImage {
                    id: ImageId(row.get(0)?),
                    name: row.get(1)?,
                    camera_id,
                    camera: self.camera( camera_id)?,
                    feature_hash: row.get::<_, Option<i64>>(3)?.map(i64::cast_unsigned),
                    feature_count: row.get::<_, u32>(4)? as usize,
                    position: self.position( row.get(0)?)?,
                    note: row.get(5)?,
                })
            })?;
            images.collect()
        })
    }

    /// Adds an image under a new name and the next id.
    pub fn add_image(
        &mut self,
        name: &str,
        camera: CameraId,
        features: &Features<AnyKind>,
        feature_hash: u64,
    ) -> Result<ImageId> {
        self.write(|| {
            let id = self.insert_image(name, camera)?;
            self.insert_features(id, features, feature_hash)?;
            if self.layout.uses_frames {
                self.add_frame(id, camera)?;
            }
            Ok(ImageId(id.try_into()?))
        })
    }

    /// Removes an image with its features and position, and its camera if nothing else uses that. Its pairs are for
    /// the caller to remove.
    pub fn remove_image(&mut self, ImageId(id): ImageId) -> Result<()> {
        self.write(|| {
            let camera: u32 = self.connection.query_one("SELECT camera_id FROM images WHERE image_id = ?", [id], |row| row.get(0))?;
            self.remove_features( id)?;
            self.remove_position( id)?;
            self.execute("DELETE FROM images WHERE image_id = ?", [id])?;
            self.has_traces.set(true);
            if self.layout.uses_frames {
                self.execute("DELETE FROM frame_data WHERE data_id = ? AND sensor_type = 0", [id])?;
                self.execute("DELETE FROM frames WHERE frame_id NOT IN (SELECT frame_id FROM frame_data)", [])?;
            } else {
                let unused = "DELETE FROM cameras WHERE camera_id = ?1 AND NOT EXISTS (SELECT 1 FROM images WHERE camera_id = ?1)";
                self.execute(unused, [camera])?;
            }
            Ok(())
        })
    }

    pub(super) fn insert_image(&self, name: &str, CameraId(camera): CameraId) -> Outcome<i64> {
        let insert = "INSERT INTO images (name, camera_id) VALUES (?, ?)";
        self.insert(insert, params![name, camera]).map_err(|cause| {
            match cause.downcast_ref().and_then(rusqlite::Error::sqlite_error_code) {
                Some(ErrorCode::ConstraintViolation) => {
                    format!("adding {name} with camera {camera}: {cause}").into()
                }
                _ => cause,
            }
        })
    }
}
