/// The result of a library call.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call could not be carried out.
#[derive(Debug, thiserror::Error)]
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
        allowed: &'static str,
    },
    /// An argument has the wrong size or content; the text names it and the sizes.
    #[error("{0}")]
    InvalidInput(String),
}

/// Refuses the option `name` unless `holds`.
pub(crate) fn require(
    holds: bool,
    name: &'static str,
    value: impl ToString,
    allowed: &'static str,
) -> Result<()> {
    if holds { Ok(()) } else { Err(Error::InvalidOption { name, value: value.to_string(), allowed }) }
}
