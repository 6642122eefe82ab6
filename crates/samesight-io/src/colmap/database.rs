//! Opening, locking and committing.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, MAIN_DB, OpenFlags};

use super::ids::ImageId;
use super::layout::{self, FORMAT_VERSION, Layout};
use super::write_back::WriteBack;
use crate::error::Outcome;
use crate::{Error, Result};

const LOCK_WAIT: Duration = Duration::from_secs(2);
/// More than a job uses in turn.
const CACHED_STATEMENTS: usize = 48;

/// None of these changes an existing file.
///
/// - Large pages make few system calls. The cache holds one image's features, so no page is written twice. A larger
///   one would keep more from the disk until the commit, which waits for it.
/// - To survive a power cut, the journal must be on the disk before the file changes, and the file before the journal
///   goes. On macOS only `fullfsync` sees to that. A write-ahead log would write everything twice.
/// - Deleted rows are zeroed, and the journal that has their copies is emptied at each commit.
const TUNING: &str = "
    PRAGMA page_size = 32768;
    PRAGMA cache_size = -8192;
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA secure_delete = ON;
    PRAGMA journal_size_limit = 0;
    PRAGMA temp_store = MEMORY;
    PRAGMA foreign_keys = ON;";

/// A COLMAP database, locked against other programs while it is open.
///
/// Writes gather in a transaction until [`commit`](Self::commit) or [`close`](Self::close). Dropping the database, a
/// killed process, a power cut and a failure to write (a full disk) all discard what was not committed, and nothing else.
///
/// Reading features or pairs that we wrote, and that have been damaged since, gives [`Error::Damaged`].
#[derive(Debug)]
pub struct Database {
    pub(super) connection: Connection,
    /// After the connection, so that it is dropped after it.
    write_back: RefCell<WriteBack>,
    pub(super) path: PathBuf,
    pub(super) layout: Layout,
    /// The number of the log entry that this connection wrote.
    pub(super) run: Option<i64>,
    /// What this connection has written, or has found undamaged.
    pub(super) checked: RefCell<HashSet<(ImageId, Part)>>,
    /// Whether it has removed or replaced features, names or positions, of which the file may hold stray copies.
    pub(super) has_traces: Cell<bool>,
}

/// What a reader uses of an image's features.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Part {
    Keypoints,
    LeadingDescriptors,
    Descriptors,
}

impl Part {
    pub const ALL: [Self; 3] = [Self::Keypoints, Self::LeadingDescriptors, Self::Descriptors];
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

    /// Opens a database of ours or COLMAP's only to read it, which a read-only file or folder allows too.
    pub fn open_to_read(path: impl AsRef<Path>) -> Result<Self> {
        Self::open_by(connect_to_read, path.as_ref())
    }

    fn open_by(connect: fn(&Path) -> Outcome<(Connection, Layout)>, path: &Path) -> Result<Self> {
        let (connection, layout) = connect(path).map_err(|cause| name_file(path, cause))?;
        connection.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
        Ok(Self {
            connection,
            write_back: WriteBack::new(std::path::absolute(path).map_err(Error::reading(path))?).into(),
            path: path.into(),
            layout,
            run: None,
            checked: RefCell::default(),
            has_traces: Cell::new(false),
        })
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

    /// The file's size in bytes, uncommitted writes included.
    pub fn size(&self) -> Result<u64> {
        let query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
        self.read(|| Ok(self.value::<i64>(query, [])?.unwrap_or(0).unsigned_abs()))
    }

    /// Makes all writes so far outlast the process and a power cut.
    pub fn commit(&mut self) -> Result<()> {
        if self.connection.is_autocommit() {
            return Ok(());
        }
        self.read(|| {
            if let Err(cause) = self.write_back.borrow_mut().finish() {
                self.connection.execute_batch("ROLLBACK")?;
                return Err(format!("the disk has failed or is full: {cause}").into());
            }
            Ok(self.connection.execute_batch("COMMIT")?)
        })
    }

    /// Commits and releases the lock, leaving a single file, in which nothing that was removed or replaced lingers.
    pub fn close(mut self) -> Result<()> {
        self.commit()?;
        if self.has_traces.get() {
            // The work is committed and the rows themselves are zeroed, so a disk too full for this fails no job.
            let _ = self.erase_traces();
        }
        self.connection.close().map_err(|(_, cause)| name_file(&self.path, cause.into()))
    }

    /// Lets the disk start on the transaction, which has grown by about so much.
    pub(super) fn note_written(&self, bytes: usize) {
        self.write_back.borrow_mut().add(bytes);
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
    let absolute = std::path::absolute(path)?;
    // Rolling back a killed job's journal takes write access, which SQLite does without if the file denies it.
    let mut connection = Connection::open_with_flags(&absolute, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    connection.busy_timeout(LOCK_WAIT)?;
    // COLMAP leaves a file in write-ahead mode, whose readers make files beside it. They cannot in a read-only folder,
    // and cannot remove them again if the file is read-only. With no log or journal, the file alone has everything.
    let is_immutable = match side_file_bytes(path) {
        None => connection.is_readonly(MAIN_DB)? || lacks_write_access(&connection)?,
        // A program that has the file open may have emptied them, so its locks count if they can.
        Some(0) => lacks_write_access(&connection)?,
        Some(_) => false,
    };
    if is_immutable {
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
        connection = Connection::open_with_flags(immutable_uri(&absolute), flags)?;
    }
    connection.execute_batch("PRAGMA temp_store = MEMORY; BEGIN")?;
    is_ours(&connection, path)?;
    if !connection.table_exists(None, "two_view_geometries")? {
        return Err("it is not a COLMAP database".into());
    }
    let layout = layout::complete_in_memory(&connection)?;
    connection.execute_batch("PRAGMA query_only = ON")?;
    Ok((connection, layout))
}

/// The size of the database's write-ahead log or journal, if it has one.
fn side_file_bytes(path: &Path) -> Option<u64> {
    let real = path.canonicalize().ok()?;
    let bytes = |ending| {
        let mut side = real.clone();
        side.as_mut_os_string().push(ending);
        Some(side.metadata().ok()?.len())
    };
    ["-wal", "-journal"].into_iter().filter_map(bytes).max()
}

/// Whether reading fails because SQLite cannot make its files.
fn lacks_write_access(connection: &Connection) -> rusqlite::Result<bool> {
    let outcome = connection.query_one("PRAGMA schema_version", [], |_| Ok(false));
    outcome.or_else(|cause| match cause.sqlite_error_code() {
        Some(ErrorCode::CannotOpen | ErrorCode::ReadOnly) => Ok(true),
        _ => Err(cause),
    })
}

/// Makes SQLite take no lock, and look for no other file.
fn immutable_uri(path: &Path) -> String {
    let escaped: Vec<_> =
        path.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02X}")).collect();
    format!("file:{}?immutable=1", escaped.concat())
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
        Some(ErrorCode::DatabaseCorrupt) => {
            "the file is damaged; restore a copy, or match into a new file".into()
        }
        _ => cause.to_string(),
    };
    Error::Database { path: path.into(), cause }
}
