/// The result of a library call.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call could not be carried out.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// An option lies outside its range.
    #[error("{name} is {value}, but must be {allowed}")]
    InvalidOption {
        /// The option's name.
        name: &'static str,
        /// The value given.
        value: String,
        /// What is accepted.
        allowed: String,
    },
    /// An argument has the wrong size or content; the text names it and the sizes.
    #[error("{0}")]
    InvalidInput(String),
    /// Two sets of descriptors of different kinds were to be compared.
    #[error("{query} descriptors cannot be matched with {train} descriptors")]
    KindMismatch {
        /// The first set's kind.
        query: String,
        /// The second set's kind.
        train: String,
    },
    /// The caller asked the work to stop.
    #[error("the work was stopped")]
    Stopped,
    /// The device could not be opened, ran out of memory or failed.
    #[error(transparent)]
    Device(#[from] crate::DeviceError),
}

/// Refuses the option `name` unless `holds`.
pub fn require(holds: bool, name: &'static str, value: impl ToString, allowed: impl ToString) -> Result<()> {
    if holds {
        Ok(())
    } else {
        Err(Error::InvalidOption { name, value: value.to_string(), allowed: allowed.to_string() })
    }
}
