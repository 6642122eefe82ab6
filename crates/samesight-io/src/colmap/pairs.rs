//! Matches and their verified geometry.

use bytemuck::{bytes_of, cast_slice};
use rusqlite::params;
use samesight_geometry::linear::is_finite;
use samesight_geometry::{Camera, CameraId, PairKind, TwoViewGeometry, fundamental_from_essential};

use super::checksums::{PairChecksums, fingerprint};
use super::conventions::stored_matrices;
use super::database::Database;
use super::ids::{ImageId, images_of, pair_id};
use crate::Result;
use crate::error::Outcome;

pub(super) const CONFIG_UNDEFINED: u8 = 0;
pub(super) const CONFIG_DEGENERATE: u8 = 1;

/// A pair's keypoint indices as a database holds them, in the order of the images asked for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct StoredPair {
    /// All matches.
    pub matches: Vec<[u32; 2]>,
    /// Those that fit the geometry.
    pub inliers: Vec<[u32; 2]>,
}

/// How much a pair holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PairCounts {
    /// The smaller id first.
    pub images: [ImageId; 2],
    /// Before verification.
    pub matches: u32,
    /// Zero for a pair that failed.
    pub inliers: u32,
    /// Whether the inliers are a date stamp or the like, which the mapper ignores.
    pub is_watermark: bool,
}

impl Database {
    /// Reads back a pair, which is empty if it was never written.
    pub fn pair(&self, images: [ImageId; 2]) -> Result<StoredPair> {
        self.check_pair(images)?;
        let id = pair_id(images);
        let swapped = images[0] > images[1];
        let indices = |table: &str| {
            self.read(|| {
                let query = format!("SELECT data FROM {table} WHERE pair_id = ? AND rows > 0");
                let data: Option<Vec<u8>> = self.value(&query, [id])?;
                let mut indices: Vec<[u32; 2]> = bytemuck::pod_collect_to_vec(&data.unwrap_or_default());
                if swapped {
                    indices.iter_mut().for_each(|ends| ends.reverse());
                }
                Ok(indices)
            })
        };
        Ok(StoredPair { matches: indices("matches")?, inliers: indices("two_view_geometries")? })
    }

    /// Visits the pairs that have been written, in ascending order. Failed ones are among them, and so are those
    /// that another program has matched but not verified.
    pub fn for_each_pair(&self, mut visit: impl FnMut(PairCounts)) -> Result<()> {
        self.read(|| {
            let mut query = self.connection.prepare(
                "SELECT pair_id, ifnull(matches.rows, 0), geometries.rows, config
                 FROM two_view_geometries AS geometries LEFT JOIN matches USING (pair_id)
                 UNION ALL SELECT pair_id, rows, 0, 0 FROM matches
                 WHERE pair_id NOT IN (SELECT pair_id FROM samesight_pairs) AND pair_id NOT IN (SELECT pair_id FROM two_view_geometries)
                 ORDER BY 1",
            )?;
            for row in query.query_map([], |row| row.try_into())? {
                let (id, matches, inliers, kind): (i64, u32, u32, u8) = row?;
                let images = images_of(id)?;
                visit(PairCounts { images, matches, inliers, is_watermark: kind == config(PairKind::Watermark) });
            }
            Ok(())
        })
    }

    /// The pairs that have matches but no outcome of verification, as when another program has imported them.
    pub fn unverified_pairs(&self) -> Result<Vec<[ImageId; 2]>> {
        self.read(|| {
            let ids =
                self.rows("SELECT pair_id FROM matches EXCEPT SELECT pair_id FROM two_view_geometries")?;
            ids.into_iter().map(|(id,)| images_of(id)).collect()
        })
    }

    /// Writes a pair's matches and geometry, in place of any that it had. The images may come in either order.
    ///
    /// A match holds a keypoint index for each of `images`, and the geometry's inliers index `matches`. With no
    /// geometry, the pair is recorded as tried and failed.
    pub fn write_pair(
        &mut self,
        images: [ImageId; 2],
        matches: &[[u32; 2]],
        geometry: Option<&TwoViewGeometry>,
    ) -> Result<()> {
        self.write(|| {
            self.check_indices(images, matches)?;
            let id = pair_id(images);
            let swapped = images[0] > images[1];
            let reversed: Vec<_>;
            let matches = if swapped {
                reversed = matches.iter().map(|&[first, second]| [second, first]).collect();
                &reversed
            } else {
                matches
            };
            let inliers = select(matches, geometry.map_or(&[], |geometry| &geometry.inliers))?;

            self.execute(
                "REPLACE INTO matches (pair_id, rows, cols, data) VALUES (?, ?, 2, ?)",
                params![id, u32::try_from(matches.len())?, cast_slice::<_, u8>(matches)],
            )?;

            let rows = u32::try_from(inliers.len())?;
            let data = cast_slice::<_, u8>(&inliers);
            let config = geometry.map_or(CONFIG_UNDEFINED, |geometry| config(geometry.kind));
            let matrices = geometry.map_or([None; 3], |geometry| stored_matrices(geometry, swapped));
            let [f, e, h] = matrices.each_ref().map(|matrix| matrix.as_ref().map(bytes_of));
            self.execute(
                "REPLACE INTO two_view_geometries (pair_id, rows, cols, data, config, F, E, H)
                     VALUES (?, ?, 2, ?, ?, ?, ?, ?)",
                params![id, rows, data, config, f, e, h],
            )?;
            self.note_written(size_of_val(matches) + data.len());
            let checksums = PairChecksums::new(matches, &inliers, config, [f, e, h]);
            self.execute(
                "REPLACE INTO samesight_pairs (pair_id, fingerprint, checksums) VALUES (?, ?, ?)",
                params![id, fingerprint(cast_slice(matches), data), bytes_of(&checksums)],
            )
        })
    }

    /// Gives each calibrated pair that has only E the F that follows from it. Our first release wrote such pairs, and
    /// COLMAP's view graph calibration aborts on them.
    pub fn complete_fundamental_matrices(&mut self) -> Result<()> {
        self.write(|| {
            let lacking: Vec<(i64, Vec<u8>)> = self.rows(&format!(
                "SELECT pair_id, E FROM two_view_geometries
                 WHERE pair_id NOT IN (SELECT pair_id FROM samesight_pairs WHERE checksums IS NOT NULL)
                     AND config = {} AND F IS NULL AND typeof(E) = 'blob'",
                config(PairKind::Calibrated)
            ))?;
            for (id, essential) in lacking {
                let Ok(essential) = bytemuck::try_pod_read_unaligned(&essential) else { continue };
                let [first, second] = images_of(id)?.map(|image| self.camera_of(image));
                let (Some(first), Some(second)) = (first?, second?) else { continue };
                let mut geometry = TwoViewGeometry::new(PairKind::Calibrated, Vec::new());
                geometry.fundamental = Some(fundamental_from_essential(&essential, &first, &second));
                let [fundamental, ..] = stored_matrices(&geometry, false);
                if let Some(fundamental) = fundamental.filter(is_finite) {
                    let update = "UPDATE two_view_geometries SET F = ? WHERE pair_id = ?";
                    self.execute(update, params![bytes_of(&fundamental), id])?;
                }
            }
            Ok(())
        })
    }

    /// There is none if the image's row was deleted.
    fn camera_of(&self, ImageId(id): ImageId) -> Outcome<Option<Camera>> {
        let camera = self.value("SELECT camera_id FROM images WHERE image_id = ?", [id])?;
        Ok(camera.map(|camera| self.camera(CameraId(camera))).transpose()?)
    }

    /// Removes these pairs, where they were written.
    pub fn remove_pairs(&mut self, pairs: &[[ImageId; 2]]) -> Result<()> {
        self.write(|| {
            for table in ["matches", "two_view_geometries", "samesight_pairs"] {
                let delete = format!("DELETE FROM {table} WHERE pair_id = ?");
                for &pair in pairs {
                    self.execute(&delete, [pair_id(pair)])?;
                }
            }
            Ok(())
        })
    }

    /// COLMAP trusts these indices, and would fail far from the cause.
    fn check_indices(&self, images: [ImageId; 2], matches: &[[u32; 2]]) -> Outcome<()> {
        if images[0] == images[1] {
            return Err(format!("image {} cannot pair with itself", images[0].0).into());
        }
        for (side, ImageId(id)) in images.into_iter().enumerate() {
            let count: Option<u32> = self.value("SELECT rows FROM keypoints WHERE image_id = ?", [id])?;
            let count = count.ok_or_else(|| format!("image {id} has no keypoints"))?;
            if let Some(last) =
                matches.iter().map(|indices| indices[side]).max().filter(|&last| last >= count)
            {
                return Err(format!("a match names keypoint {last} of image {id}, which has {count}").into());
            }
        }
        Ok(())
    }
}

pub(super) fn config(kind: PairKind) -> u8 {
    match kind {
        PairKind::Calibrated => 2,
        PairKind::Uncalibrated => 3,
        PairKind::PlanarOrPanoramic => 6,
        PairKind::Watermark => 7,
        _ => CONFIG_UNDEFINED,
    }
}

fn select(matches: &[[u32; 2]], inliers: &[u32]) -> Outcome<Vec<[u32; 2]>> {
    match inliers.iter().copied().max() {
        Some(last) if last as usize >= matches.len() => {
            Err(format!("inlier {last} is not among the pair's {} matches", matches.len()).into())
        }
        _ => Ok(inliers.iter().map(|&index| matches[index as usize]).collect()),
    }
}
