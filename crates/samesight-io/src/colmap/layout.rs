//! The tables of a file, and how they differ between COLMAP's versions.

use rusqlite::{Connection, Result};

/// The version of our own tables.
pub(super) const FORMAT_VERSION: u32 = 2;

const SCHEMA: &str = include_str!("schema.sql");

const COLMAP_3_8: u32 = 3800;

/// Tables whose rows only describe images and pairs, which are accounted for one by one.
const DEPENDENT_TABLES: [&str; 11] = [
    "cameras",
    "images",
    "keypoints",
    "descriptors",
    "matches",
    "two_view_geometries",
    "rigs",
    "rig_sensors",
    "frames",
    "frame_data",
    "pose_priors",
];

/// What later versions of COLMAP have added to the file.
#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    pub(super) typed_descriptors: bool,
    /// The mapper invents rigs and frames only if there are none, so either all images have one or none has.
    pub(super) uses_frames: bool,
    /// As up to 3.9.
    pub(super) priors_in_images: bool,
    /// As from 4.0.
    pub(super) priors_by_sensor: bool,
    /// As from 3.7.
    pub(super) relative_poses: bool,
    /// A file of our first release lacks their columns until it is written to.
    has_checksums: bool,
}

impl Layout {
    fn detect(connection: &Connection) -> Result<Self> {
        let has_frames = connection.table_exists(None, "frames")?;
        Ok(Self {
            typed_descriptors: connection.column_exists(None, "descriptors", "type")?,
            uses_frames: has_frames && (has_rows(connection, "frames")? || has_rows(connection, "rigs")?),
            priors_in_images: connection.column_exists(None, "images", "prior_tx")?,
            priors_by_sensor: connection.column_exists(None, "pose_priors", "corr_data_id")?,
            relative_poses: connection.column_exists(None, "two_view_geometries", "qvec")?,
            has_checksums: connection.column_exists(None, "samesight_images", "checksums")?
                && connection.column_exists(None, "samesight_pairs", "checksums")?,
        })
    }

    /// What a query selects to get the checksums of an image or a pair.
    pub(super) fn checksums_column(self) -> &'static str {
        if self.has_checksums { "checksums" } else { "NULL" }
    }
}

/// The format version of our tables, if the file has them.
pub(super) fn stored_version(connection: &Connection) -> Result<Option<u32>> {
    if !connection.table_exists(None, "samesight_format")? {
        return Ok(None);
    }
    connection.query_one("SELECT max(version) FROM samesight_format", [], |row| row.get(0))
}

/// Creates the tables and columns that are missing.
pub(super) fn complete(connection: &Connection) -> Result<Layout> {
    // COLMAP picks its migrations by this number, so an existing layout keeps its own.
    if !has_rows(connection, "sqlite_schema")? {
        connection.pragma_update(None, "user_version", COLMAP_3_8)?;
    }
    connection.execute_batch(SCHEMA)?;
    // The first release still opens the file, and leaves NULL here in the rows that it writes.
    for table in ["samesight_images", "samesight_pairs"] {
        if !connection.column_exists(None, table, "checksums")? {
            connection.execute_batch(&format!("ALTER TABLE {table} ADD COLUMN checksums BLOB"))?;
        }
    }
    // Always written, so that a file that cannot be changed fails now and not after the first photo.
    connection.execute("DELETE FROM samesight_format", [])?;
    connection.execute("INSERT INTO samesight_format (version) VALUES (?)", [FORMAT_VERSION])?;
    Layout::detect(connection)
}

/// Creates those of our tables that the file lacks, in memory only.
pub(super) fn complete_in_memory(connection: &Connection) -> Result<Layout> {
    for statement in SCHEMA.split(';') {
        let Some((_, definition)) = statement.split_once("CREATE TABLE IF NOT EXISTS ") else { continue };
        let table = definition.split(' ').next().unwrap_or_default();
        if table.starts_with("samesight_") && !connection.table_exists(None, table)? {
            connection.execute(&format!("CREATE TEMP TABLE {definition}"), [])?;
        }
    }
    Layout::detect(connection)
}

pub(super) fn holds_foreign_data(connection: &Connection) -> Result<bool> {
    let mut tables = connection.prepare(
        "SELECT name FROM sqlite_schema
         WHERE type = 'table' AND name NOT GLOB 'sqlite_*' AND name NOT GLOB 'samesight_*'",
    )?;
    for table in tables.query_map([], |row| row.get::<_, String>(0))? {
        let table = table?;
        if !DEPENDENT_TABLES.contains(&table.as_str()) && has_rows(connection, &table)? {
            return Ok(true);
        }
    }
    connection.query_one(
        "SELECT EXISTS (SELECT 1 FROM images WHERE image_id NOT IN (SELECT image_id FROM samesight_images))
             OR EXISTS (SELECT 1 FROM matches WHERE pair_id NOT IN (SELECT pair_id FROM samesight_pairs))
             OR EXISTS (SELECT 1 FROM two_view_geometries WHERE pair_id NOT IN (SELECT pair_id FROM samesight_pairs))",
        [],
        |row| row.get(0),
    )
}

fn has_rows(connection: &Connection, table: &str) -> Result<bool> {
    connection.prepare(&format!("SELECT 1 FROM \"{}\"", table.replace('"', "\"\"")))?.exists([])
}
