//! Images and their features.

use rusqlite::blob::ZeroBlob;
use rusqlite::{Connection, MAIN_DB, OptionalExtension, params};
use samesight::features::{AnyKind, DescriptorKind, Descriptors, Features, SiftKind};
use samesight::geometry::Camera;

use super::{CameraId, Database, Outcome, cameras, keypoints};
use crate::Result;

/// COLMAP would take any other kind in its own table for SIFT.
fn descriptor_table(kind: AnyKind) -> &'static str {
    if let AnyKind::Sift(_) = kind { "descriptors" } else { "samesight_descriptors" }
}

/// An image's number in a database.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ImageId(pub u32);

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
    /// The hash given to [`Database::add_image`], or `None` if another program added the image.
    pub feature_hash: Option<u64>,
    /// The number of its keypoints.
    pub feature_count: usize,
}

impl Database {
    /// All images, by ascending id.
    pub fn images(&self) -> Result<Vec<StoredImage>> {
        self.read(|connection| {
            let mut query = connection.prepare(
                "SELECT image_id, name, camera_id, feature_hash, ifnull(rows, 0) FROM images
                 LEFT JOIN samesight_images USING (image_id) LEFT JOIN keypoints USING (image_id)
                 ORDER BY image_id",
            )?;
            let images = query.query_and_then([], |row| {
                let camera_id = CameraId(row.get(2)?);
                Ok(StoredImage {
                    id: ImageId(row.get(0)?),
                    name: row.get(1)?,
                    camera_id,
                    camera: cameras::read(connection, camera_id)?,
                    feature_hash: row.get::<_, Option<i64>>(3)?.map(i64::cast_unsigned),
                    feature_count: row.get::<_, u32>(4)? as usize,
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
        let layout = self.layout;
        self.write(|connection| {
            let (rows, kind) = (u32::try_from(features.len())?, features.descriptors().kind());
            let id = connection
                .prepare_cached("INSERT INTO images (name, camera_id) VALUES (?, ?)")?
                .insert(params![name, camera.0])
                .map_err(|cause| format!("adding {name} with camera {}: {cause}", camera.0))?;
            connection
                .prepare_cached(
                    "INSERT INTO samesight_images (image_id, feature_hash, kind) VALUES (?, ?, ?)",
                )?
                .execute(params![id, feature_hash.cast_signed(), kind.to_string()])?;

            let shapes: Vec<_> = features.keypoints().iter().map(keypoints::to_row).collect();
            let insert = "INSERT INTO keypoints (image_id, rows, cols, data) VALUES (?, ?, 6, ?)";
            insert_array(connection, "keypoints", insert, id, rows, bytemuck::cast_slice(&shapes))?;
            let (table, columns) = (descriptor_table(kind), kind.bytes());
            let insert = if layout.typed_descriptors && table == "descriptors" {
                format!(
                    "INSERT INTO {table} (image_id, rows, cols, data, type) VALUES (?, ?, {columns}, ?, 0)"
                )
            } else {
                format!("INSERT INTO {table} (image_id, rows, cols, data) VALUES (?, ?, {columns}, ?)")
            };
            insert_array(connection, table, &insert, id, rows, features.descriptors().as_bytes())?;
            if layout.uses_frames {
                add_frame(connection, id, camera)?;
            }
            Ok(ImageId(id.try_into()?))
        })
    }

    /// Reads back an image's features. Positions are [`stored_position`](super::stored_position), sizes and angles
    /// are right to a few roundings, and responses are zero. Another program's descriptors count as RootSIFT.
    pub fn features(&self, image: ImageId) -> Result<Features<AnyKind>> {
        self.read(|connection| {
            let id = image.0;
            let (columns, values) = read_array::<f32>(connection, "keypoints", image)?;
            let keypoints: Option<Vec<_>> = values.chunks(columns.max(1)).map(keypoints::from_row).collect();
            let keypoints =
                keypoints.ok_or_else(|| format!("image {id} has keypoints of {columns} columns"))?;
            let mut named =
                connection.prepare_cached("SELECT kind FROM samesight_images WHERE image_id = ?")?;
            let kind = named.query_one([id], |row| row.get::<_, String>(0)).optional()?;
            let kind = kind.map_or(Ok(SiftKind::Root.into()), |name| name.parse::<AnyKind>())?;
            let (_, descriptors) = read_array(connection, descriptor_table(kind), image)?;
            let other_kind = "SELECT 1 FROM descriptors WHERE image_id = ? AND type > 0";
            if descriptors.len() != keypoints.len() * kind.bytes()
                || self.layout.typed_descriptors && connection.prepare_cached(other_kind)?.exists([id])?
            {
                return Err(
                    format!("image {id} does not have one {kind} descriptor for each keypoint").into()
                );
            }
            Ok(Features::new(keypoints, Descriptors::new(kind, descriptors)?)?)
        })
    }
}

/// Reserves the blob and then fills it in place, since a bound blob is copied twice on its way to the pages.
fn insert_array(
    connection: &Connection,
    table: &str,
    insert: &str,
    id: i64,
    rows: u32,
    data: &[u8],
) -> Outcome<()> {
    connection.prepare_cached(insert)?.execute(params![id, rows, ZeroBlob(data.len().try_into()?)])?;
    let mut blob = connection.blob_open(MAIN_DB, table, "data", id, false)?;
    blob.write_at(data, 0)?;
    Ok(blob.close()?)
}

/// The number of columns, and all values.
fn read_array<T: bytemuck::Pod>(
    connection: &Connection,
    table: &str,
    ImageId(id): ImageId,
) -> Outcome<(usize, Vec<T>)> {
    let (rows, columns, bytes): (u32, u32, u32) = connection
        .prepare_cached(&format!(
            "SELECT rows, cols, ifnull(length(data), 0) FROM {table} WHERE image_id = ?"
        ))?
        .query_one([id], |row| row.try_into())
        .optional()?
        .ok_or_else(|| format!("image {id} has no {table}"))?;
    if u128::from(rows) * u128::from(columns) * size_of::<T>() as u128 != u128::from(bytes) {
        return Err(format!("the {rows}x{columns} {table} of image {id} cannot take {bytes} bytes").into());
    }
    let mut values = bytemuck::zeroed_vec(bytes as usize / size_of::<T>());
    if bytes > 0 {
        let blob = connection.blob_open(MAIN_DB, table, "data", id.into(), true)?;
        blob.read_at_exact(bytemuck::cast_slice_mut(&mut values), 0)?;
    }
    Ok((columns as usize, values))
}

/// Gives an image its own frame, in its camera's rig. Sensor type 0 is a camera.
fn add_frame(connection: &Connection, image: i64, CameraId(camera): CameraId) -> rusqlite::Result<()> {
    let find_rig = "SELECT rig_id FROM rigs WHERE ref_sensor_id = ?1 AND ref_sensor_type = 0
                    UNION SELECT rig_id FROM rig_sensors WHERE sensor_id = ?1 AND sensor_type = 0";
    let rig: i64 = match connection.query_row(find_rig, [camera], |row| row.get(0)).optional()? {
        Some(rig) => rig,
        None => connection
            .prepare("INSERT INTO rigs (ref_sensor_id, ref_sensor_type) VALUES (?, 0)")?
            .insert([camera])?,
    };
    let frame = connection.prepare("INSERT INTO frames (rig_id) VALUES (?)")?.insert([rig])?;
    let link = "INSERT INTO frame_data (frame_id, data_id, sensor_id, sensor_type) VALUES (?, ?, ?, 0)";
    connection.execute(link, params![frame, image, camera]).map(drop)
}
