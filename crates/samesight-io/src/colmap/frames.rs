//! Rigs and frames, which COLMAP has from 3.12. Sensor type 0 is a camera.

use rusqlite::params;
use samesight_geometry::CameraId;

use super::database::Database;
use super::ids::ImageId;
use crate::Result;
use crate::error::Outcome;

impl Database {
    /// If the file has a table of frames, gives one to each image that lacks it, and to all that are added later.
    pub fn complete_frames(&mut self) -> Result<()> {
        self.layout.uses_frames = self.write(|| {
            if !self.connection.table_exists(None, "frames")? {
                return Ok(false);
            }
            let lacking = self.rows(
                "SELECT image_id, camera_id FROM images
                 WHERE image_id NOT IN (SELECT data_id FROM frame_data WHERE sensor_type = 0) ORDER BY 1",
            )?;
            for (image, camera) in lacking {
                self.add_frame(image, CameraId(camera))?;
            }
            Ok(true)
        })?;
        Ok(())
    }

    /// The images that a rig took together, for each frame that has several.
    pub fn shared_frames(&self) -> Result<Vec<Vec<ImageId>>> {
        self.read(|| {
            if !self.layout.uses_frames {
                return Ok(Vec::new());
            }
            let rows: Vec<(i64, u32)> =
                self.rows("SELECT frame_id, data_id FROM frame_data WHERE sensor_type = 0 ORDER BY 1, 2")?;
            let frames = rows.chunk_by(|a, b| a.0 == b.0).filter(|frame| frame.len() > 1);
            Ok(frames.map(|frame| frame.iter().map(|&(_, image)| ImageId(image)).collect()).collect())
        })
    }

    /// Gives an image its own frame, in its camera's rig.
    pub(super) fn add_frame(&self, image: i64, CameraId(camera): CameraId) -> Outcome<()> {
        let find_rig = "SELECT rig_id FROM rigs WHERE ref_sensor_id = ?1 AND ref_sensor_type = 0
                        UNION SELECT rig_id FROM rig_sensors WHERE sensor_id = ?1 AND sensor_type = 0";
        let rig = match self.value(find_rig, [camera])? {
            Some(rig) => rig,
            None => {
                self.insert("INSERT INTO rigs (ref_sensor_id, ref_sensor_type) VALUES (?, 0)", [camera])?
            }
        };
        let frame = self.insert("INSERT INTO frames (rig_id) VALUES (?)", [rig])?;
        let link = "INSERT INTO frame_data (frame_id, data_id, sensor_id, sensor_type) VALUES (?, ?, ?, 0)";
        self.execute(link, params![frame, image, camera])
    }
}
