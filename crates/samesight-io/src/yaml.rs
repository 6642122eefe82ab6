//! Small YAML files, such as calibrations.

use std::path::Path;

use yaml_rust2::scanner::{Scanner, Token, TokenType};
use yaml_rust2::{Yaml, YamlLoader};

use crate::{Error, Result, whole};

const MAX_FILE_SIZE: u64 = 1 << 20;
/// The loader recurses for each level, and copies all that an alias stands for.
const MAX_NESTING: usize = 32;
const MAX_ALIASES: usize = 8;

/// The file's first document.
pub(crate) fn read(path: &Path) -> Result<Yaml> {
    // OpenCV starts its files with a directive that is not YAML.
    let text = whole::text(path, MAX_FILE_SIZE)?.replacen("%YAML:", "#", 1);
    if !is_within_limits(&text) {
        let cause = format_args!("it has more than {MAX_NESTING} levels, or more than {MAX_ALIASES} aliases");
        return Err(Error::unreadable(path, cause));
    }
    let documents = YamlLoader::load_from_str(&text)
        .map_err(|cause| Error::unreadable(path, format_args!("it is not YAML ({cause})")))?;
    documents.into_iter().next().ok_or_else(|| Error::unreadable(path, "it is empty"))
}

fn is_within_limits(text: &str) -> bool {
    use TokenType::*;
    let mut nesting = 0_usize;
    let mut aliases = 0;
    Scanner::new(text.chars()).all(|Token(_, token)| {
        match token {
            BlockSequenceStart | BlockMappingStart | FlowSequenceStart | FlowMappingStart => nesting += 1,
            BlockEnd | FlowSequenceEnd | FlowMappingEnd => nesting = nesting.saturating_sub(1),
            Alias(_) => aliases += 1,
            _ => {}
        }
        nesting <= MAX_NESTING && aliases <= MAX_ALIASES
    })
}

/// The list of numbers under `key`.
pub(crate) fn numbers(mapping: &Yaml, key: &str) -> Result<Vec<f64>, String> {
    let number = |item: &Yaml| item.as_f64().or_else(|| Some(item.as_i64()? as f64));
    let numbers = mapping[key].as_vec().and_then(|items| items.iter().map(number).collect());
    numbers.ok_or_else(|| format!("it has no `{key}` with a list of numbers"))
}

/// The word under `key`, in lower case.
pub(crate) fn word(mapping: &Yaml, key: &str) -> Result<String, String> {
    mapping[key].as_str().map(str::to_ascii_lowercase).ok_or_else(|| format!("it has no `{key}` with a name"))
}
