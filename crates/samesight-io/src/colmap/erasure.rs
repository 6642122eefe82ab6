//! Removing the last traces of features, names and positions that were deleted.
//!
//! SQLite zeroes a row when we delete it. That misses the copies that it left when it moved the row between pages,
//! and those that a program which does not zero has left.

use super::database::Database;
use crate::error::Outcome;

/// A vacuum holds the file in memory and writes it twice, which up to this size takes about a second.
const MAX_VACUUMED_BYTES: u64 = 256 << 20;
/// Those with names and positions. They are small in any file.
const LISTINGS: [&str; 4] = ["images", "pose_priors", "samesight_notes", "samesight_log"];

impl Database {
    /// It must be called between transactions.
    pub(super) fn erase_traces(&self) -> Outcome<()> {
        if self.size()? > MAX_VACUUMED_BYTES {
            return self.rewrite_listings();
        }
        Ok(self.connection.execute_batch("VACUUM")?)
    }

    /// Emptying a table zeroes all of its pages, and those of its indices.
    fn rewrite_listings(&self) -> Outcome<()> {
        // Or else the features would go with their images.
        self.connection.execute_batch("PRAGMA foreign_keys = OFF; BEGIN")?;
        for table in LISTINGS {
            if self.connection.table_exists(None, table)? {
                self.connection.execute_batch(&format!(
                    "CREATE TEMP TABLE kept_{table} AS SELECT * FROM {table};
                     DELETE FROM {table};
                     INSERT INTO {table} SELECT * FROM kept_{table}"
                ))?;
            }
        }
        Ok(self.connection.execute_batch("COMMIT; PRAGMA foreign_keys = ON")?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rewriting_the_listings_keeps_every_row_and_no_deleted_name() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.db");
        let mut database = Database::open(&path).unwrap();
        let traces = || std::fs::read(&path).unwrap().windows(4).filter(|bytes| bytes == b"gone").count();
        // As a program that does not zero would do it.
        let fill = "PRAGMA secure_delete = OFF;
            INSERT INTO cameras VALUES (1, 0, 1, 1, NULL, 0);
            INSERT INTO images (name, camera_id) VALUES ('a.jpg', 1), ('photos/gone.jpg', 1), ('c.jpg', 1);
            INSERT INTO keypoints SELECT image_id, 0, 6, NULL FROM images;
            DELETE FROM images WHERE image_id = 2;
            PRAGMA secure_delete = ON";
        database.connection.execute_batch(fill).unwrap();
        database.commit().unwrap();
        assert!(traces() > 0);

        database.rewrite_listings().unwrap();
        assert_eq!(traces(), 0);
        let rows: Vec<(u32, String)> = database
            .rows("SELECT image_id, name FROM images JOIN keypoints USING (image_id) ORDER BY 1")
            .unwrap();
        assert_eq!(rows, [(1, "a.jpg".into()), (3, "c.jpg".into())]);
    }
}
