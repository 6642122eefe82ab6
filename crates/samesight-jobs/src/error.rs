use std::path::{Path, PathBuf};

/// The result of a job.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a job stopped.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// An option is out of range, or the device failed.
    #[error(transparent)]
    Library(samesight::Error),
    /// Options that were given by name are refused.
    #[error(transparent)]
    Option(#[from] samesight::options::OptionError),
    /// A file could not be read or written.
    #[error(transparent)]
    File(#[from] samesight_io::Error),
    /// A photo, folder or database does not suit the job.
    #[error("{}: {cause}", path.display())]
    Unsuitable {
        /// The one at fault.
        path: PathBuf,
        /// What is wrong with it, and what to do.
        cause: String,
    },
    /// Going on would overwrite what another program wrote.
    #[error("{}: another program wrote {what}, which this job would overwrite; name a new file, or allow it with --force", path.display())]
    ForeignData {
        /// The database.
        path: PathBuf,
        /// The first thing found in the way.
        what: String,
    },
    /// Going on would replace a file that the job did not write as it is.
    #[error("{}: {cause}; name another output, or let --force replace it", path.display())]
    ForeignFile {
        /// The first such file.
        path: PathBuf,
        /// Why it is not the job's to replace.
        cause: &'static str,
    },
    /// The arguments contradict each other, or ask for what is not supported.
    #[error("{0}")]
    Usage(String),
    /// The caller asked the job to stop.
    #[error("the job was stopped")]
    Stopped,
}

impl From<samesight::Error> for Error {
    fn from(error: samesight::Error) -> Self {
        if matches!(error, samesight::Error::Stopped) { Self::Stopped } else { Self::Library(error) }
    }
}

impl Error {
    /// For input that cannot be used, where no one file is at fault.
    pub fn invalid(message: impl ToString) -> Self {
        Self::Library(samesight::Error::InvalidInput(message.to_string()))
    }

    /// For arguments that make no sense.
    pub fn usage(message: impl ToString) -> Self {
        Self::Usage(message.to_string())
    }

    /// `path` could not be read.
    pub fn unread(path: &Path, cause: std::io::Error) -> Self {
        samesight_io::Error::Read { path: path.into(), cause }.into()
    }

    /// `path` could not be written.
    pub fn unwritten(path: &Path, cause: std::io::Error) -> Self {
        samesight_io::Error::Write { path: path.into(), cause }.into()
    }

    /// `path` does not suit the job.
    pub fn unsuitable(path: &Path, cause: impl ToString) -> Self {
        Self::Unsuitable { path: path.into(), cause: cause.to_string() }
    }
}
