//! Whether an image's keypoints and descriptors are damaged.

use bytemuck::cast_slice;

use crate::colmap::arrays::{ALL_ROWS, Array, Stored};
use crate::colmap::checksums::{
    Digest, FeatureChecksums, Halves, KEYPOINT_COLUMNS, LEADING_ROWS, Written, features_fingerprint,
};
use crate::colmap::database::{Database, Part};
use crate::colmap::ids::ImageId;
use crate::error::Outcome;

/// In pixels. No image is so large, and nearly half of all bit patterns are.
const MAX_COORDINATE: f32 = 1e6;
/// A lost sector of 512 bytes covers a whole block of this size, wherever it starts. Descriptors have no such gaps.
const ZERO_BLOCK: usize = 256;

#[derive(PartialEq)]
enum Condition {
    Whole,
    /// By another program, which may also have deleted them.
    Rewritten,
    Damaged,
}

impl Database {
    pub(super) fn is_part_damaged(
        &self,
        image: ImageId,
        part: Part,
        written: &Written<FeatureChecksums>,
    ) -> Outcome<bool> {
        let Some(checksums) = &written.checksums else {
            return self.is_damaged_by_fingerprint(image, part, written.fingerprint);
        };
        let (max_rows, digest) = match part {
            Part::Keypoints => return Ok(self.keypoint_condition(image, checksums)? == Condition::Damaged),
            Part::LeadingDescriptors => (LEADING_ROWS, checksums.leading_descriptors),
            Part::Descriptors => (ALL_ROWS, checksums.descriptors),
        };
        let descriptors = match self.stored_descriptors(image, max_rows)? {
            Stored::Absent => return Ok(false),
            Stored::Misshapen { .. } => return Ok(true),
            Stored::Present(descriptors) => descriptors,
        };
        if Digest::new(descriptors.rows, &descriptors.values) == digest {
            return Ok(false);
        }
        // Any bytes make sense as descriptors, so only new keypoints show that a program has extracted them anew.
        Ok(has_zero_block(&descriptors) || self.keypoint_condition(image, checksums)? != Condition::Rewritten)
    }

    fn keypoint_condition(&self, image: ImageId, checksums: &FeatureChecksums) -> Outcome<Condition> {
        let keypoints = match self.stored_array::<f32>("keypoints", image, ALL_ROWS)? {
            Stored::Misshapen { .. } => return Ok(Condition::Damaged),
            Stored::Present(keypoints) if keypoints.columns == KEYPOINT_COLUMNS => keypoints,
            _ => return Ok(Condition::Rewritten),
        };
        let digest = Digest::new(keypoints.rows, cast_slice(&keypoints.values));
        if digest == checksums.keypoints {
            return Ok(Condition::Whole);
        }
        let are_others = digest.rows != checksums.keypoints.rows
            || Halves::of_positions(&keypoints.values).both_differ(checksums.positions);
        Ok(if are_others && make_sense(&keypoints) { Condition::Rewritten } else { Condition::Damaged })
    }

    /// The fingerprint covers the keypoints and the first descriptors together. Of the others, only zeros show.
    fn is_damaged_by_fingerprint(&self, image: ImageId, part: Part, fingerprint: i64) -> Outcome<bool> {
        let keypoints = match self.stored_array::<f32>("keypoints", image, ALL_ROWS)? {
            Stored::Misshapen { .. } => return Ok(true),
            Stored::Present(keypoints) if keypoints.columns == KEYPOINT_COLUMNS => keypoints,
            _ => return Ok(false),
        };
        let max_rows = if part == Part::Descriptors { ALL_ROWS } else { LEADING_ROWS };
        Ok(match self.stored_descriptors(image, max_rows)? {
            Stored::Absent => !make_sense(&keypoints),
            Stored::Misshapen { .. } => true,
            Stored::Present(descriptors) => {
                features_fingerprint(cast_slice(&keypoints.values), &descriptors.values) != fingerprint
                    || part != Part::Keypoints
                        && (descriptors.rows != keypoints.rows || has_zero_block(&descriptors))
            }
        })
    }

    /// Of any kind. Users drop COLMAP's table to save space.
    fn stored_descriptors(&self, image: ImageId, max_rows: usize) -> Outcome<Stored<u8>> {
        match self.stored_array("samesight_descriptors", image, max_rows)? {
            Stored::Absent if self.connection.table_exists(None, "descriptors")? => {
                self.stored_array("descriptors", image, max_rows)
            }
            stored => Ok(stored),
        }
    }
}

fn has_zero_block(descriptors: &Array<u8>) -> bool {
    descriptors.values.as_chunks::<ZERO_BLOCK>().0.contains(&[0; ZERO_BLOCK])
}

/// Whether a detector could have given these keypoints.
fn make_sense(keypoints: &Array<f32>) -> bool {
    let (rows, _) = keypoints.values.as_chunks::<KEYPOINT_COLUMNS>();
    let are_in_range = keypoints.values.iter().all(|value| value.abs() < MAX_COORDINATE);
    let have_shapes = rows.iter().all(|row| row[2..] != [0.0; 4]);
    // A detector's shapes are all turned circles, or else nearly all ellipses.
    let ellipses = rows.iter().filter(|&&[_, _, a11, a12, a21, a22]| a11 != a22 || a12 != -a21).count();
    are_in_range && have_shapes && (ellipses == 0 || 2 * ellipses > rows.len())
}
