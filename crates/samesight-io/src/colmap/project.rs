//! The options in a `project.ini`.

use std::path::Path;

use crate::Result;
use crate::names::{each_line, is_comment};

const LARGEST_FILE: u64 = 1 << 20;

/// Reads names and values. A name is that of the command line, as in `SiftExtraction.upright`.
pub fn read_project(path: impl AsRef<Path>) -> Result<Vec<(String, String)>> {
    let mut options = Vec::new();
    let mut section = String::new();
    each_line(path.as_ref(), LARGEST_FILE, |line| {
        let line = line.replace('\t', " ");
        let line = line.split(" #").next().unwrap_or_default().trim();
        if let Some(name) = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            section = format!("{}.", name.trim());
        } else if !(line.is_empty() || line.starts_with(';') || is_comment(line)) {
            let (name, value) = line
                .split_once('=')
                .ok_or_else(|| format!("`{line}` is neither [Section] nor name=value"))?;
            options.push((format!("{section}{}", name.trim()), value.trim().trim_matches('"').into()));
        }
        Ok(())
    })?;
    Ok(options)
}
