//! Opening, locking and committing.

use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, MAIN_DB, OpenFlags};

use super::layout::{self, FORMAT_VERSION, Layout};
use crate::error::Outcome;
use crate::{Error, Result};

const LOCK_WAIT: Duration = Duration::from_secs(2);
/// More than a job uses in turn.
const CACHED_STATEMENTS: usize = 48;

/// None of these changes an existing file.
///
/// - Large pages make few system calls. The cache holds one image's features, so no page is written twice.
/// - Surviving a killed process takes only the order of writes, not waiting for the disk.
const TUNING: &str = "
    PRAGMA page_size = 32768;
    PRAGMA cache_size = -16384;
    PRAGMA synchronous = OFF;
    PRAGMA temp_store = MEMORY;
    PRAGMA foreign_keys = ON;";

/// A COLMAP database, locked against other programs while it is open.
///
/// Writes gather in a transaction until [`commit`](Self::commit) or [`close`](Self::close). Dropping the
/// database, a killed process and a failure to write (a full disk) all discard what was not committed, and nothing else.
#[derive(Debug)]
pub struct Database {
    pub(super) connection: Connection,
    path: PathBuf,
    pub(super) layout: Layout,
    /// The number of the log entry that this connection wrote.
    pub(super) run: Option<i64>,
}

/// How much a database holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// Cameras.
    pub cameras: u64,
    /// Images.
    pub images: u64,
    /// Keypoints in all images.
    pub keypoints: u64,
    /// Pairs that were tried, failed ones included.
    pub pairs: u64,
    /// Matches in all pairs, before verification.
    pub matches: u64,
    /// Pairs with inliers.
    pub verified_pairs: u64,
    /// Inliers in all pairs.
    pub inliers: u64,
}

impl Database {
    /// Opens or creates a database, waiting two seconds at most for a lock. A file that holds none of our
    /// tables stays as it is until the first commit.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        Self::open_by(connect, path.as_ref())
    }

    /// Opens a database of ours or COLMAP's only to read it, which a read-only file allows too.
    pub fn open_to_read(path: impl AsRef<Path>) -> Result<Self> {
        Self::open_by(connect_to_read, path.as_ref())
    }

    fn open_by(connect: fn(&Path) -> Outcome<(Connection, Layout)>, path: &Path) -> Result<Self> {
        let (connection, layout) = connect(path).map_err(|cause| name_file(path, cause))?;
        connection.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
        Ok(Self { connection, path: path.into(), layout, run: None })
    }

    /// Whether another program has put images, pairs or filled tables of its own into the file.
    pub fn holds_foreign_data(&self) -> Result<bool> {
        self.read(|| Ok(layout::holds_foreign_data(&self.connection)?))
    }

    /// Totals for a summary, uncommitted writes included.
    pub fn counts(&self) -> Result<Counts> {
        let count = |query| {
            self.read(|| Ok(self.value::<Option<i64>>(query, [])?.flatten().unwrap_or(0).unsigned_abs()))
        };
        Ok(Counts {
            cameras: count("SELECT count(*) FROM cameras")?,
            images: count("SELECT count(*) FROM images")?,
            keypoints: count("SELECT sum(rows) FROM keypoints")?,
            pairs: count("SELECT count(*) FROM two_view_geometries")?,
            matches: count("SELECT sum(rows) FROM matches")?,
            verified_pairs: count("SELECT sum(rows > 0) FROM two_view_geometries")?,
            inliers: count("SELECT sum(rows) FROM two_view_geometries")?,
        })
    }

    /// Makes all writes so far outlast the process.
    pub fn commit(&mut self) -> Result<()> {
        if self.connection.is_autocommit() {
            return Ok(());
        }
        self.read(|| Ok(self.connection.execute_batch("COMMIT")?))
    }

    /// Commits and releases the lock, leaving a single file.
    pub fn close(mut self) -> Result<()> {
        self.commit()?;
        self.connection.close().map_err(|(_, cause)| name_file(&self.path, cause.into()))
    }

    /// Names the file in the error of `work`.
    pub(super) fn read<T>(&self, work: impl FnOnce() -> Outcome<T>) -> Result<T> {
        work().map_err(|cause| name_file(&self.path, cause))
    }

    /// Adds all of `work` to the open transaction, or none of it.
    ///
    /// `work` checks its input before it changes a row, so that bad input leaves the transaction alone. Any
    /// later failure gives up the whole transaction: a savepoint would copy every page that `work` touches.
    pub(super) fn write<T>(&self, work: impl FnOnce() -> Outcome<T>) -> Result<T> {
        let connection = &self.connection;
        self.read(|| {
            if connection.is_autocommit() {
                connection.execute_batch("BEGIN")?;
            }
            let changes = connection.total_changes();
            let outcome = work();
            if outcome.is_err() && connection.total_changes() != changes && !connection.is_autocommit() {
                connection.execute_batch("ROLLBACK")?;
            }
            outcome
        })
    }
}

fn connect(path: &Path) -> Outcome<(Connection, Layout)> {
    // SQLite gives special meanings to some relative names, such as `:memory:` and `file:x`.
    let connection = Connection::open(std::path::absolute(path)?)?;
    if connection.is_readonly(MAIN_DB)? {
        return Err("the file is read-only".into());
    }
    connection.busy_timeout(LOCK_WAIT)?;
    connection.execute_batch(TUNING)?;
    // The lock is then kept between commits, so that two jobs cannot take turns on one file. Set any earlier, that
    // mode would make two jobs that start together each keep a shared lock, and both fail.
    connection.execute_batch("BEGIN EXCLUSIVE; PRAGMA locking_mode = EXCLUSIVE")?;
    if is_ours(&connection, path)? {
        // COLMAP leaves a file with a write-ahead log, which writes every new page twice.
        connection.execute_batch("COMMIT; PRAGMA journal_mode = DELETE; BEGIN EXCLUSIVE")?;
    }
    let layout = layout::complete(&connection)?;
    Ok((connection, layout))
}

fn connect_to_read(path: &Path) -> Outcome<(Connection, Layout)> {
    path.metadata()?;
    // Rolling back a killed job's journal takes write access, which SQLite does without if the file denies it.
    let connection =
        Connection::open_with_flags(std::path::absolute(path)?, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    connection.busy_timeout(LOCK_WAIT)?;
    connection.execute_batch("PRAGMA temp_store = MEMORY; BEGIN")?;
    is_ours(&connection, path)?;
    if !connection.table_exists(None, "two_view_geometries")? {
        return Err("it is not a COLMAP database".into());
    }
    let layout = layout::complete_in_memory(&connection)?;
    connection.execute_batch("PRAGMA query_only = ON")?;
    Ok((connection, layout))
}

/// Whether the file has our tables. It refuses those of any other format.
fn is_ours(connection: &Connection, path: &Path) -> Outcome<bool> {
    match layout::stored_version(connection)? {
        Some(found) if found > FORMAT_VERSION => {
            Err(Error::NewerFormat { path: path.into(), found, known: FORMAT_VERSION }.into())
        }
        Some(found) if found < FORMAT_VERSION => {
            Err(format!("it has format {found}, which no release reads; match into a new file").into())
        }
        version => Ok(version.is_some()),
    }
}

fn name_file(path: &Path, cause: Box<dyn std::error::Error>) -> Error {
    let cause = match cause.downcast::<Error>() {
        Ok(named) => return *named,
        Err(cause) => cause,
    };
    let cause = match cause.downcast_ref().and_then(rusqlite::Error::sqlite_error_code) {
        Some(ErrorCode::DatabaseBusy) => return Error::Locked { path: path.into() },
        Some(ErrorCode::NotADatabase) => "it is not an SQLite file".into(),
        Some(ErrorCode::ReadOnly) => "its folder is read-only".into(),
        Some(ErrorCode::CannotOpen) => "it is not a file in a folder that exists and can be written".into(),
        Some(ErrorCode::DiskFull) => "the disk is full".into(),
        Some(ErrorCode::SystemIoFailure) => {
            "the disk has failed, or a quota or a limit on file size is reached".into()
        }
        Some(ErrorCode::DatabaseCorrupt) => "the file is damaged".into(),
        _ => cause.to_string(),
    };
    Error::Database { path: path.into(), cause }
}
