//! Whether a pair's matches and two-view geometry are damaged.

use rusqlite::{OptionalExtension, Row};
use samesight_geometry::Matrix3;
use samesight_geometry::linear::inner;

use crate::colmap::checksums::{Digest, Halves, PairChecksums, Written, fingerprint};
use crate::colmap::conventions::fundamental_from_stored;
use crate::colmap::database::Database;
use crate::error::Outcome;

// Among the columns of a checked pair. Each of the first two starts the rows, the columns and the data of a list.
pub(in crate::colmap) const MATCHES_COLUMN: usize = 0;
pub(in crate::colmap) const INLIERS_COLUMN: usize = 3;
pub(in crate::colmap) const PAIR_ID_COLUMN: usize = 11;

const MATCH_BYTES: usize = size_of::<[u32; 2]>();
/// No estimate has such an entry, and nearly half of all bit patterns are larger.
const MAX_ENTRY: f64 = 1e30;
/// Well above the roundings of moving a matrix to COLMAP's origin and back.
const NORM_TOLERANCE: f64 = 1e-12;

/// The matches or the inliers.
struct Indices<'a> {
    rows: i64,
    columns: i64,
    data: &'a [u8],
}

struct Geometry<'a> {
    inliers: Indices<'a>,
    config: i64,
    /// F, E and H. An absent one has no bytes.
    matrices: [&'a [u8]; 3],
    /// Whether it has a relative pose, or NULL for no inliers. COLMAP writes those, and we never do.
    has_foreign_form: bool,
}

/// A pair's rows, either of which another program may have deleted.
struct Pair<'a> {
    matches: Option<Indices<'a>>,
    geometry: Option<Geometry<'a>>,
}

#[derive(PartialEq)]
enum Change {
    None,
    /// As damage leaves it.
    InPlace,
    /// As only a program does.
    Replaced,
}

impl Database {
    /// Of the tables `matches` and `verified`.
    fn pair_columns(&self) -> String {
        let pose = if self.layout.relative_poses { "qvec" } else { "NULL" };
        format!(
            "matches.rows, matches.cols, matches.data, verified.rows, verified.cols, verified.data,
             config, F, E, H, typeof({pose}) != 'null' OR typeof(verified.data) = 'null'"
        )
    }

    /// What a query selects from `matches`, `two_view_geometries AS verified` and `samesight_pairs` to have its rows checked.
    pub(in crate::colmap) fn checked_pair_columns(&self) -> String {
        format!("{}, pair_id, fingerprint, {}", self.pair_columns(), self.layout.checksums_column())
    }

    pub(super) fn is_pair_damaged(&self, id: i64, written: &Written<PairChecksums>) -> Outcome<bool> {
        let mut query = self.connection.prepare_cached(&format!(
            "SELECT {} FROM (SELECT ? AS pair_id) LEFT JOIN matches USING (pair_id)
             LEFT JOIN two_view_geometries AS verified USING (pair_id)",
            self.pair_columns()
        ))?;
        let is_damaged = query.query_one([id], |row| Ok(Pair::from_row(row)?.is_damaged(written)));
        Ok(is_damaged.optional()?.unwrap_or(false))
    }
}

pub(super) fn is_row_damaged(row: &Row) -> rusqlite::Result<bool> {
    let Some(fingerprint) = row.get(PAIR_ID_COLUMN + 1)? else { return Ok(false) };
    Ok(Pair::from_row(row)?.is_damaged(&Written::new(fingerprint, row.get(PAIR_ID_COLUMN + 2)?)))
}

fn blob<'a>(row: &'a Row, column: usize) -> rusqlite::Result<&'a [u8]> {
    Ok(row.get_ref(column)?.as_bytes().unwrap_or_default())
}

impl<'a> Indices<'a> {
    /// From three columns that start at `column`.
    fn from_row(row: &'a Row, column: usize) -> rusqlite::Result<Option<Self>> {
        let Some(rows) = row.get(column)? else { return Ok(None) };
        Ok(Some(Self { rows, columns: row.get(column + 1)?, data: blob(row, column + 2)? }))
    }

    fn has_its_shape(&self) -> bool {
        self.rows.checked_mul(MATCH_BYTES as i64) == Some(self.data.len() as i64)
            && (self.columns == 2 || self.rows == 0)
    }

    /// No matcher pairs the two first keypoints twice.
    fn has_zeros(&self) -> bool {
        self.data.as_chunks::<MATCH_BYTES>().0.iter().filter(|&&bytes| bytes == [0; MATCH_BYTES]).count() > 1
    }

    fn change_since(&self, written: Digest) -> Change {
        match Digest::new(self.data.len() / MATCH_BYTES, self.data) {
            digest if digest == written => Change::None,
            digest if digest.rows == written.rows => Change::InPlace,
            _ => Change::Replaced,
        }
    }
}

impl<'a> Pair<'a> {
    fn from_row(row: &'a Row) -> rusqlite::Result<Self> {
        let geometry = match Indices::from_row(row, INLIERS_COLUMN)? {
            Some(inliers) => Some(Geometry {
                inliers,
                config: row.get(6)?,
                matrices: [blob(row, 7)?, blob(row, 8)?, blob(row, 9)?],
                has_foreign_form: row.get(10)?,
            }),
            None => None,
        };
        Ok(Self { matches: Indices::from_row(row, MATCHES_COLUMN)?, geometry })
    }

    fn is_damaged(&self, written: &Written<PairChecksums>) -> bool {
        let lists = [self.matches.as_ref(), self.geometry.as_ref().map(|geometry| &geometry.inliers)];
        if !lists.iter().flatten().all(|list| list.has_its_shape()) {
            return true;
        }
        let [matches, inliers] = lists.map(|list| list.map(|list| list.data).unwrap_or_default());
        let has_changed = fingerprint(matches, inliers) != written.fingerprint;
        if has_changed && lists.iter().flatten().any(|list| list.has_zeros()) {
            return true;
        }
        let Some(geometry) = self.geometry.as_ref().filter(|geometry| !geometry.has_foreign_form) else {
            return false;
        };
        match &written.checksums {
            Some(checksums) => self.is_changed_in_place(geometry, checksums),
            // The fingerprint does not cover the matrices, and says nothing once the matches are deleted.
            None => {
                geometry.has_lost_matrix()
                    || has_changed && self.matches.is_some() && geometry.looks_like_ours()
            }
        }
    }

    /// A program that matches or verifies anew gives other matrices, and one that filters leaves fewer rows.
    fn is_changed_in_place(&self, geometry: &Geometry, written: &PairChecksums) -> bool {
        let matrix = |index: usize| matrix_change(geometry.matrices[index], written.matrices[index]);
        let changes = [
            self.matches.as_ref().map_or(Change::None, |matches| matches.change_since(written.matches)),
            geometry.inliers.change_since(written.inliers),
            if geometry.config == written.config { Change::None } else { Change::Replaced },
            matrix(0),
            matrix(1),
            matrix(2),
        ];
        changes.contains(&Change::InPlace) && !changes.contains(&Change::Replaced)
    }
}

impl Geometry<'_> {
    fn has_lost_matrix(&self) -> bool {
        self.matrices.iter().any(|bytes| !bytes.is_empty() && sensible_matrix(bytes).is_none())
    }

    /// Our F has a norm of one about our origin, which another program's has not. Our failed pairs have no matrix.
    fn looks_like_ours(&self) -> bool {
        match sensible_matrix(self.matrices[0]).map(|stored| fundamental_from_stored(&stored)) {
            Some(fundamental) => (inner(&fundamental, &fundamental) - 1.0).abs() < NORM_TOLERANCE,
            None => self.inliers.rows == 0 && self.matrices.iter().all(|bytes| bytes.is_empty()),
        }
    }
}

fn sensible_matrix(bytes: &[u8]) -> Option<Matrix3> {
    let matrix: Matrix3 = bytemuck::try_pod_read_unaligned(bytes).ok()?;
    let is_in_range = matrix.as_flattened().iter().all(|entry| entry.abs() < MAX_ENTRY);
    (is_in_range && matrix != Matrix3::default()).then_some(matrix)
}

fn matrix_change(bytes: &[u8], written: Halves) -> Change {
    let halves = Halves::of_matrix(bytes);
    if halves == written {
        Change::None
    } else if halves.both_differ(written) && (bytes.is_empty() || sensible_matrix(bytes).is_some()) {
        Change::Replaced
    } else {
        Change::InPlace
    }
}
