//! An image's keypoints and descriptors.

use rusqlite::params;
use samesight_vision::features::{AnyKind, DescriptorKind, Descriptors, Features, Keypoint, SiftKind};

use super::arrays::{ALL_ROWS, Array};
use super::checksums::{FeatureChecksums, LEADING_ROWS, features_fingerprint};
use super::conventions::{ORIGIN_F32, keypoint_from_row, keypoint_to_row};
use super::database::{Database, Part};
use super::ids::ImageId;
use crate::Result;
use crate::error::Outcome;

/// COLMAP would take any other kind in its own table for SIFT.
fn descriptor_table(kind: AnyKind) -> &'static str {
    if let AnyKind::Sift(_) = kind { "descriptors" } else { "samesight_descriptors" }
}

impl Database {
    /// Reads back an image's keypoints. Positions are [`stored_position`](super::stored_position), sizes and angles
    /// are right to a few roundings, and responses are zero.
    pub fn keypoints(&self, image: ImageId) -> Result<Vec<Keypoint>> {
        let Array { columns, values, .. } = self.keypoint_array(image)?;
        self.read(|| {
            let keypoints: Option<Vec<_>> = values.chunks(columns.max(1)).map(keypoint_from_row).collect();
            Ok(keypoints.ok_or_else(|| format!("image {} has keypoints of {columns} columns", image.0))?)
        })
    }

    /// The [`keypoints`](Self::keypoints) with their descriptors. Another program's count as RootSIFT.
    pub fn features(&self, image: ImageId) -> Result<Features<AnyKind>> {
        let keypoints = self.keypoints(image)?;
        let descriptors = self.descriptors_of(image, keypoints.len())?;
        self.read(|| Ok(Features::new(keypoints, descriptors)?))
    }

    /// The keypoints' positions, which is all that verification needs.
    pub fn points(&self, image: ImageId) -> Result<Vec<[f32; 2]>> {
        let Array { columns, values, .. } = self.keypoint_array(image)?;
        let point = |row: &[f32]| [row[0], row[1]].map(|at| at - ORIGIN_F32);
        Ok(values.chunks_exact(columns.max(2)).map(point).collect())
    }

    /// The same with their descriptors, which is all that matching needs.
    pub fn points_and_descriptors(&self, image: ImageId) -> Result<(Vec<[f32; 2]>, Descriptors<AnyKind>)> {
        let points = self.points(image)?;
        let descriptors = self.descriptors_of(image, points.len())?;
        Ok((points, descriptors))
    }

    fn keypoint_array(&self, image: ImageId) -> Result<Array<f32>> {
        self.check_part(image, Part::Keypoints)?;
        self.read(|| self.read_array("keypoints", image, ALL_ROWS))
    }

    fn descriptors_of(&self, image: ImageId, keypoints: usize) -> Result<Descriptors<AnyKind>> {
        let descriptors = self.leading_descriptors(image, ALL_ROWS)?;
        if descriptors.len() != keypoints {
            return self.read(|| Err(descriptor_mismatch(image, descriptors.kind())));
        }
        Ok(descriptors)
    }

    /// An image's first `count` descriptors, or all if it has fewer. The others are not read.
    pub fn leading_descriptors(&self, image: ImageId, count: usize) -> Result<Descriptors<AnyKind>> {
        let id = image.0;
        self.check_part(
            image,
            if count <= LEADING_ROWS { Part::LeadingDescriptors } else { Part::Descriptors },
        )?;
        self.read(|| {
            let kind: Option<String> =
                self.value("SELECT kind FROM samesight_images WHERE image_id = ?", [id])?;
            let kind = kind.map_or(Ok(SiftKind::Root.into()), |name| name.parse::<AnyKind>())?;
            let Array { columns, values: descriptors, .. } =
                self.read_array(descriptor_table(kind), image, count)?;
            let other_kind = "SELECT 1 FROM descriptors WHERE image_id = ? AND type > 0";
            if columns != kind.bytes() && !descriptors.is_empty()
                || self.layout.typed_descriptors && self.exists(other_kind, [id])?
            {
                return Err(descriptor_mismatch(image, kind));
            }
            Ok(Descriptors::new(kind, descriptors)?)
        })
    }

    /// Gives an image other features. Its pairs, which index the old ones, are for the caller to remove.
    pub fn replace_features(
        &mut self,
        ImageId(id): ImageId,
        features: &Features<AnyKind>,
        feature_hash: u64,
    ) -> Result<()> {
        self.write(|| {
            self.remove_features(id)?;
            self.insert_features(id.into(), features, feature_hash)
        })
    }

    pub(super) fn remove_features(&self, id: u32) -> Outcome<()> {
        let changes = self.connection.total_changes();
        for table in ["keypoints", "descriptors", "samesight_descriptors", "samesight_images"] {
            self.execute(&format!("DELETE FROM {table} WHERE image_id = ?"), [id])?;
        }
        if self.connection.total_changes() != changes {
            self.has_traces.set(true);
        }
        Ok(())
    }

    pub(super) fn insert_features(
        &self,
        id: i64,
        features: &Features<AnyKind>,
        feature_hash: u64,
    ) -> Outcome<()> {
        let rows = u32::try_from(features.len())?;
        let kind = features.descriptors().kind();
        let shapes: Vec<_> = features.keypoints().iter().map(keypoint_to_row).collect();
        let descriptors = features.descriptors().as_bytes();
        let checksums = FeatureChecksums::new(&shapes, descriptors, kind.bytes());
        let shapes = bytemuck::cast_slice(&shapes);
        let fingerprint = features_fingerprint(shapes, descriptors);
        self.execute(
            "INSERT INTO samesight_images (image_id, feature_hash, kind, fingerprint, checksums) VALUES (?, ?, ?, ?, ?)",
            params![id, feature_hash.cast_signed(), kind.to_string(), fingerprint, bytemuck::bytes_of(&checksums)],
        )?;
        let image = ImageId(id.try_into()?);
        self.checked.borrow_mut().extend(Part::ALL.map(|part| (image, part)));

        let insert = "INSERT INTO keypoints (image_id, rows, cols, data) VALUES (?, ?, 6, ?)";
        self.insert_array("keypoints", insert, id, rows, shapes)?;
        let table = descriptor_table(kind);
        let columns = kind.bytes();
        let insert = if self.layout.typed_descriptors && table == "descriptors" {
            format!("INSERT INTO {table} (image_id, rows, cols, data, type) VALUES (?, ?, {columns}, ?, 0)")
        } else {
            format!("INSERT INTO {table} (image_id, rows, cols, data) VALUES (?, ?, {columns}, ?)")
        };
        self.insert_array(table, &insert, id, rows, descriptors)
    }
}

fn descriptor_mismatch(ImageId(id): ImageId, kind: AnyKind) -> Box<dyn std::error::Error> {
    format!("image {id} does not have one {kind} descriptor for each keypoint").into()
}
