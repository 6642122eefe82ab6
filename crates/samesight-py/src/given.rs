//! Keyword options.

use pyo3::exceptions::PyOverflowError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::errors::{Failure, Result};

/// Those that have not been taken yet.
pub struct Given<'py>(Bound<'py, PyDict>);

impl<'py> Given<'py> {
    pub fn new(options: &Bound<'py, PyDict>) -> PyResult<Self> {
        options.copy().map(Self)
    }

    /// Replaces `slot` if the option is given.
    pub fn take<T: FromPyObjectOwned<'py>>(&self, name: &str, slot: &mut T) -> PyResult<()> {
        let Some(value) = self.0.get_item(name)? else { return Ok(()) };
        let py = self.0.py();
        *slot = value.extract().map_err(Into::into).map_err(|error: PyErr| {
            let message = format!("{name} cannot be {value:?}: {}", error.value(py));
            if error.is_instance_of::<PyOverflowError>(py) {
                Failure::value(message).into()
            } else {
                PyErr::from_type(error.get_type(py), message)
            }
        })?;
        self.0.del_item(name)
    }

    /// The same for a value that goes by one of these `names`, in any letter case and with `-` or `_`.
    pub fn choose<T: Copy>(&self, name: &str, slot: &mut T, names: &[(&str, T)]) -> Result<()> {
        let mut word = None::<String>;
        self.take(name, &mut word)?;
        let Some(word) = word else { return Ok(()) };
        let found = names.iter().find(|(known, _)| known.eq_ignore_ascii_case(&word.replace('_', "-")));
        let known = || names.iter().map(|&(known, _)| known).collect::<Vec<_>>().join(", ");
        *slot = found
            .ok_or_else(|| Failure::value(format!("{name} is {word:?}, but must be one of {}", known())))?
            .1;
        Ok(())
    }

    /// Refuses any that is left.
    pub fn finish(self) -> Result<()> {
        self.0.keys().iter().next().map_or(Ok(()), |name| Err(Failure::unknown_option(&name.to_string())))
    }
}

/// Takes each of these fields of `options` by its own name.
macro_rules! take_fields {
    ($given:expr, $options:expr, $($field:ident),+) => {
        $($given.take(stringify!($field), &mut $options.$field)?;)+
    };
}
pub(crate) use take_fields;
