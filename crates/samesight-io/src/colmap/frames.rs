//! Rigs and frames, which COLMAP has from 3.12. Sensor type 0 is a camera.

use rusqlite::{Connection, OptionalExtension, params};
use samesight_geometry::CameraId;

use super::database::Database;
use super::ids::ImageId;
use crate::Result;

impl Database {
    /// If the file has a table of frames, gives one to each image that lacks it, and to all that are added later.
    pub fn complete_frames(&mut self) -> Result<()> {
        self.layout.uses_frames = self.write(|connection| {
            if !connection.table_exists(None, "frames")? {
                return Ok(false);
            }
            let mut query = connection.prepare(
                "SELECT image_id, camera_id FROM images
                 WHERE image_id NOT IN (SELECT data_id FROM frame_data WHERE sensor_type = 0) ORDER BY 1",
            )?;
            let lacking: Vec<(i64, u32)> =
                query.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?;
            for (image, camera) in lacking {
                add(connection, image, CameraId(camera))?;
            }
            Ok(true)
        })?;
        Ok(())
    }

    /// The images that a rig took together, for each frame that has several.
    pub fn shared_frames(&self) -> Result<Vec<Vec<ImageId>>> {
        self.read(|connection| {
            if !self.layout.uses_frames {
                return Ok(Vec::new());
            }
            let mut query = connection
                .prepare("SELECT frame_id, data_id FROM frame_data WHERE sensor_type = 0 ORDER BY 1, 2")?;
            let rows: Vec<(i64, u32)> =
                query.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?;
            let frames = rows.chunk_by(|a, b| a.0 == b.0).filter(|frame| frame.len() > 1);
            Ok(frames.map(|frame| frame.iter().map(|&(_, image)| ImageId(image)).collect()).collect())
        })
    }
}

/// Gives an image its own frame, in its camera's rig.
pub(super) fn add(connection: &Connection, image: i64, CameraId(camera): CameraId) -> rusqlite::Result<()> {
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
