//! Keyword options, which are set by name from the library's tables.

use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyString};
use samesight::dense::{FusionOptions, RegulariserOptions, VolumeOptions};
use samesight::mesh::{SurfaceOptions, TextureOptions};
use samesight::options::{Kind, OptionError, OptionInfo, Options, Value};
use samesight::warp::UndistortOptions;
use samesight_jobs::options::{FromNames, kind_tables};
use samesight_jobs::{JobOptions, MeshingOptions, ModelOptions, ReconstructOptions};

use crate::arrays::{Fields, fields};
use crate::errors::Result;

fn is_text(value: &Bound<PyAny>) -> PyResult<bool> {
    Ok(value.is_instance_of::<PyString>()
        || value.is_instance_of::<PyBytes>()
        || value.hasattr("__fspath__")?)
}

fn single_value(name: &str, value: &Bound<PyAny>) -> PyResult<Value> {
    if is_text(value)? {
        return Ok(Value::Text(value.py().import("os")?.call_method1("fsdecode", (value,))?.extract()?));
    }
    let number = value.extract().map(Value::Integer).or_else(|_| value.extract().map(Value::Number));
    match number {
        Ok(number) if value.extract::<bool>().is_err() => Ok(number),
        _ => {
            let kind = value.get_type().name()?;
            Err(PyTypeError::new_err(format!("{name} must be a number, a name or a path, but is {kind}")))
        }
    }
}

fn value_from_python(name: &str, kind: Kind, value: &Bound<PyAny>) -> PyResult<Value> {
    if value.is_none() {
        return Ok(Value::None);
    }
    if kind == Kind::Switch {
        let wrong = |_| PyTypeError::new_err(format!("{name} must be True or False, but is {value:?}"));
        return value.extract().map(Value::Switch).map_err(wrong);
    }
    if matches!(kind, Kind::Numbers | Kind::Text | Kind::Texts)
        && !is_text(value)?
        && let Ok(items) = value.try_iter()
    {
        return items.map(|item| single_value(name, &item?)).collect::<PyResult<_>>().map(Value::List);
    }
    single_value(name, value)
}

pub fn value_to_python(py: Python, value: &Value) -> PyResult<Py<PyAny>> {
    match value {
        Value::None => Ok(py.None()),
        Value::Switch(is_on) => is_on.into_py_any(py),
        Value::Integer(number) => number.into_py_any(py),
        Value::Number(number) => number.into_py_any(py),
        Value::Text(text) => text.into_py_any(py),
        Value::List(items) => {
            items.iter().map(|item| value_to_python(py, item)).collect::<PyResult<Vec<_>>>()?.into_py_any(py)
        }
    }
}

/// The keywords as names and values. A job also takes numbers as text, as its command does.
pub fn named_values(
    given: &Bound<PyDict>,
    table: &[OptionInfo],
    is_job: bool,
) -> Result<Vec<(String, Value)>> {
    let mut named = Vec::new();
    for (name, value) in given {
        let name: String = name.extract()?;
        let row =
            table.iter().find(|row| row.takes(&name)).ok_or_else(|| OptionError::Unknown(name.clone()))?;
        if !is_job && matches!(row.kind, Kind::Integer | Kind::Number) && is_text(&value)? {
            return Err(
                PyTypeError::new_err(format!("{name} cannot be {value:?}: it must be a number")).into()
            );
        }
        let value = value_from_python(&name, row.kind, &value)?;
        named.push((name, value));
    }
    Ok(named)
}

/// Sets the keywords in `options`, and checks the result.
pub fn with_keywords<T: Options>(options: T, given: &Bound<PyDict>) -> Result<T> {
    // Most calls have none, and some take microseconds.
    if given.is_empty() {
        return Ok(options);
    }
    let named = named_values(given, &options.table(), false)?;
    Ok(options.with(&named)?)
}

pub fn read_options<T: Options + Default>(given: &Bound<PyDict>) -> Result<T> {
    with_keywords(T::default(), given)
}

pub fn read_job_options<T: FromNames>(given: &Bound<PyDict>) -> Result<T> {
    Ok(T::from_names(&named_values(given, &T::option_table(), true)?)?)
}

/// The same for a job on a project, whose options `recall` completes. That may wait for the database.
pub fn recall_job_options<T: FromNames + Send>(
    given: &Bound<PyDict>,
    recall: impl FnOnce(&[(String, Value)]) -> samesight_jobs::Result<T> + Send,
) -> Result<T> {
    let named = named_values(given, &T::option_table(), true)?;
    Ok(given.py().detach(|| recall(&named))?)
}

/// Those of `samesight._options.Option`.
fn option_fields(py: Python, row: &OptionInfo) -> Result<Fields> {
    let kind = match row.kind {
        Kind::Switch => "switch",
        Kind::Integer => "integer",
        Kind::Number => "number",
        Kind::Choice(_) => "choice",
        Kind::Path => "path",
        Kind::Text => "text",
        Kind::Numbers => "numbers",
        Kind::Texts => "texts",
    };
    Ok(fields!(py, {
        name: row.name,
        kind: kind,
        choices: if let Kind::Choice(names) = row.kind { names } else { &[] },
        is_optional: row.is_optional,
        default: value_to_python(py, &row.value)?,
        default_text: row.default_text(),
        allowed: row.allowed(),
        help: row.help(),
        scope: row.scope,
    }))
}

/// The table of each group of options and of each kind of feature, under its name.
#[pyfunction]
pub fn option_tables(py: Python) -> Result<Fields> {
    let own = vec![
        ("undistort", UndistortOptions::default_table()),
        ("volume", VolumeOptions::default_table()),
        ("regulariser", RegulariserOptions::default_table()),
        ("fusion", FusionOptions::default_table()),
        ("stereo", samesight_jobs::DepthOptions::option_table()),
        ("job", JobOptions::option_table()),
        ("reconstruct", ReconstructOptions::option_table()),
        ("model", ModelOptions::option_table()),
        ("meshing", MeshingOptions::option_table()),
        ("surface", SurfaceOptions::default_table()),
        ("texture", TextureOptions::default_table()),
    ];
    let tables = PyDict::new(py);
    for (group, table) in [samesight_ffi::option_tables(), kind_tables(), own].concat() {
        tables
            .set_item(group, table.iter().map(|row| option_fields(py, row)).collect::<Result<Vec<_>>>()?)?;
    }
    Ok(tables.unbind())
}
