//! The options in a `project.ini`.

use std::path::Path;

use crate::{Result, table};

const MAX_FILE_SIZE: u64 = 1 << 20;

/// Reads names and values. A name is that of the command line, as in `SiftExtraction.upright`.
pub fn read_project(path: impl AsRef<Path>) -> Result<Vec<(String, String)>> {
    let mut options = Vec::new();
    let mut section = String::new();
    table::each_row(path.as_ref(), MAX_FILE_SIZE, usize::MAX, |row| {
        let line = row.text.replace('\t', " ");
        let line = line.split(" #").next().unwrap_or_default().trim();
        if let Some(name) = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            section = format!("{}.", name.trim());
        } else if !(line.is_empty() || line.starts_with(';') || table::is_comment(line)) {
            let (name, value) = line
                .split_once('=')
                .ok_or_else(|| format!("`{line}` is neither [Section] nor name=value"))?;
            options.push((format!("{section}{}", name.trim()), value.trim().trim_matches('"').into()));
        }
        Ok(())
    })?;
    Ok(options)
}
