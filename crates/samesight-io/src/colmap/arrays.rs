//! The blobs of keypoints and descriptors, which hold a row for each feature.

use bytemuck::Pod;
use rusqlite::blob::ZeroBlob;
use rusqlite::{MAIN_DB, params};

use super::database::Database;
use super::ids::ImageId;
use crate::error::Outcome;

pub(super) const ALL_ROWS: usize = usize::MAX;

pub(super) struct Array<T> {
    /// Of the whole blob.
    pub rows: usize,
    pub columns: usize,
    /// Of the rows that were asked for.
    pub values: Vec<T>,
}

/// What a table has for an image.
pub(super) enum Stored<T> {
    Absent,
    /// The blob is not as long as its numbers of rows and columns say.
    Misshapen {
        rows: i64,
        columns: i64,
        bytes: i64,
    },
    Present(Array<T>),
}

impl Database {
    /// Reserves the blob and then fills it in place, since a bound blob is copied twice on its way to the pages.
    pub(super) fn insert_array(
        &self,
        table: &str,
        insert: &str,
        id: i64,
        rows: u32,
        data: &[u8],
    ) -> Outcome<()> {
        self.execute(insert, params![id, rows, ZeroBlob(data.len().try_into()?)])?;
        let mut blob = self.connection.blob_open(MAIN_DB, table, "data", id, false)?;
        blob.write_at(data, 0)?;
        self.note_written(data.len());
        Ok(blob.close()?)
    }

    /// Reads the first `max_rows` of an array that must be there.
    pub(super) fn read_array<T: Pod>(
        &self,
        table: &str,
        image: ImageId,
        max_rows: usize,
    ) -> Outcome<Array<T>> {
        let id = image.0;
        match self.stored_array(table, image, max_rows)? {
            Stored::Present(array) => Ok(array),
            Stored::Absent => Err(format!("image {id} has no {table}").into()),
            Stored::Misshapen { rows, columns, bytes } => {
                Err(format!("the {rows}x{columns} {table} of image {id} cannot take {bytes} bytes").into())
            }
        }
    }

    pub(super) fn stored_array<T: Pod>(
        &self,
        table: &str,
        ImageId(id): ImageId,
        max_rows: usize,
    ) -> Outcome<Stored<T>> {
        let query = format!("SELECT rows, cols, ifnull(length(data), 0) FROM {table} WHERE image_id = ?");
        let Some((rows, columns, bytes)) = self.row::<(i64, i64, i64)>(&query, [id])? else {
            return Ok(Stored::Absent);
        };
        let expected = rows.checked_mul(columns).and_then(|values| values.checked_mul(size_of::<T>() as i64));
        if rows < 0 || columns < 0 || expected != Some(bytes) {
            return Ok(Stored::Misshapen { rows, columns, bytes });
        }
        let rows = usize::try_from(rows)?;
        let columns = usize::try_from(columns)?;
        let mut values = bytemuck::zeroed_vec(rows.min(max_rows) * columns);
        if !values.is_empty() {
            let blob = self.connection.blob_open(MAIN_DB, table, "data", id.into(), true)?;
            blob.read_at_exact(bytemuck::cast_slice_mut(&mut values), 0)?;
        }
        Ok(Stored::Present(Array { rows, columns, values }))
    }
}
