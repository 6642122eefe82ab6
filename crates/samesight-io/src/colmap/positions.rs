//! Priors of position and gravity, in every place where a version of COLMAP looks for them.

use std::collections::BTreeMap;

use bytemuck::bytes_of;
use rusqlite::params;
use samesight_geometry::ViewId;

use super::database::Database;
use super::ids::ImageId;
use crate::error::Outcome;
use crate::{Position, Result};

const WGS84: i32 = 0;
const CARTESIAN: i32 = 1;

/// As COLMAP 3.10 has it. Version 3.8 ignores it, and 4 migrates it.
const PRIORS_BY_IMAGE: &str = "CREATE TABLE IF NOT EXISTS pose_priors (
    image_id INTEGER PRIMARY KEY NOT NULL REFERENCES images (image_id) ON DELETE CASCADE,
    position BLOB, coordinate_system INTEGER NOT NULL, position_covariance BLOB)";

impl Database {
    /// Gives an image a position in place of any that it had, or takes it away.
    pub fn set_position(&mut self, ImageId(id): ImageId, position: Option<Position>) -> Result<()> {
        self.write(|| {
            if self.position(id)?.is_some_and(|earlier| Some(earlier) != position) {
                self.has_traces.set(true);
            }
            let coordinates = position.map(Position::coordinates);
            if self.layout.priors_in_images {
                let [x, y, z] = [0, 1, 2].map(|axis| coordinates.map(|coordinates| coordinates[axis]));
                let update = "UPDATE images SET prior_tx = ?, prior_ty = ?, prior_tz = ? WHERE image_id = ?";
                self.execute(update, params![x, y, z, id])?;
            }
            self.remove_position(id)?;
            let Some(coordinates) = coordinates else { return Ok(()) };
            let insert = if self.layout.priors_by_sensor {
                "INSERT INTO pose_priors
                     (corr_data_id, corr_sensor_id, corr_sensor_type, position, coordinate_system, position_covariance)
                 SELECT image_id, camera_id, 0, ?2, ?3, ?4 FROM images WHERE image_id = ?1"
            } else {
                self.connection.execute_batch(PRIORS_BY_IMAGE)?;
                "INSERT INTO pose_priors (image_id, position, coordinate_system, position_covariance) VALUES (?, ?, ?, ?)"
            };
            let system = if let Some(Position::Cartesian(_)) = position { CARTESIAN } else { WGS84 };
            let unknown_covariance = [f64::NAN; 9];
            self.execute(insert, params![id, bytes_of(&coordinates), system, bytes_of(&unknown_covariance)])
        })
    }

    /// The condition for the row of the image `?1` in `pose_priors`.
    fn prior_filter(&self) -> &'static str {
        if self.layout.priors_by_sensor {
            "corr_data_id = ?1 AND corr_sensor_type = 0"
        } else {
            "image_id = ?1"
        }
    }

    pub(super) fn remove_position(&self, id: u32) -> Outcome<()> {
        if self.connection.table_exists(None, "pose_priors")? {
            self.execute(&format!("DELETE FROM pose_priors WHERE {}", self.prior_filter()), [id])?;
        }
        Ok(())
    }

    /// For the images whose gravity says that they are not stored upright. COLMAP has it from 4.0.
    pub(super) fn up_directions(&self) -> Outcome<BTreeMap<ViewId, [f64; 2]>> {
        if !(self.layout.priors_by_sensor && self.connection.column_exists(None, "pose_priors", "gravity")?) {
            return Ok(BTreeMap::new());
        }
        let rows: Vec<(u32, Option<Vec<u8>>)> =
            self.rows("SELECT corr_data_id, gravity FROM pose_priors WHERE corr_sensor_type = 0")?;
        let up_of = |(image, bytes): (u32, Option<Vec<u8>>)| {
            let [x, y, z]: [f64; 3] = bytemuck::try_pod_read_unaligned(&bytes?).ok()?;
            let length = libm::hypot(x, y);
            let up = [x, y].map(|part| 0.0 - part / length);
            // Unknown gravity is NaN, and one along the view says nothing of the image.
            (length.is_finite() && length > z.abs() && up != [0.0, -1.0]).then_some((ViewId(image), up))
        };
        Ok(rows.into_iter().filter_map(up_of).collect())
    }

    /// Where the two places disagree, another program has changed the one that COLMAP 3.8 knows.
    pub(super) fn position(&self, id: u32) -> Outcome<Option<Position>> {
        let mut coordinates = None;
        let mut system = WGS84;
        if self.connection.table_exists(None, "pose_priors")? {
            let query =
                format!("SELECT position, coordinate_system FROM pose_priors WHERE {}", self.prior_filter());
            let row: Option<(Option<Vec<u8>>, i32)> = self.row(&query, [id])?;
            if let Some((Some(bytes), stated)) = row {
                coordinates = bytemuck::try_pod_read_unaligned::<[f64; 3]>(&bytes).ok();
                system = stated;
            }
        }
        let query = "SELECT prior_tx, prior_ty, prior_tz FROM images WHERE image_id = ?";
        if self.layout.priors_in_images
            && let Some((Some(x), Some(y), Some(z))) = self.row(query, [id])?
        {
            coordinates = Some([x, y, z]);
        }
        let known = coordinates.filter(|coordinates| coordinates.iter().all(|value| value.is_finite()));
        Ok(known.map(if system == WGS84 { Position::Geographic } else { Position::Cartesian }))
    }
}
