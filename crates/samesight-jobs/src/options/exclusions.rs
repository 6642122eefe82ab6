//! The patterns of `--exclude`.

use glob::{MatchOptions, Pattern};
use samesight::{Error, Result};

pub(crate) fn parse_exclusions(patterns: &[String]) -> Result<Vec<Pattern>> {
    let parse = |text: &String| {
        Pattern::new(text.replace('\\', "/").trim_start_matches("./").trim_end_matches('/')).map_err(
            |cause| Error::InvalidInput(format!("exclude is `{text}`, which is no pattern: {}", cause.msg)),
        )
    };
    patterns.iter().map(parse).collect()
}

/// A pattern is tried on the path and on the bare name, of the file and of each folder above it.
pub(crate) fn excludes(pattern: &Pattern, name: &str) -> bool {
    let options = MatchOptions { case_sensitive: false, ..MatchOptions::new() };
    let paths = name.match_indices('/').map(|(end, _)| &name[..end]).chain([name]);
    paths.chain(name.split('/')).any(|part| part == pattern.as_str() || pattern.matches_with(part, options))
}
