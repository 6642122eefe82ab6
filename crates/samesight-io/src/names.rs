//! The names of a folder's photos, as people write them in lists.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use crate::{Error, Result};

/// Twice the longest path that most systems allow.
const LONGEST_LINE: usize = 8192;

/// Finds the photo that a list means, whatever its slashes, quotes and letter case, and with or without the folder.
#[derive(Clone, Debug)]
pub struct Names<'a> {
    exact: HashSet<&'a str>,
    /// By [`fold`]. `None` stands for several photos.
    folded: HashMap<String, Option<&'a str>>,
    /// The same without subfolder, extension or both.
    shortened: HashMap<String, Option<&'a str>>,
    /// The folder's own name between slashes, folded.
    folder: String,
}

/// What a text in a list stands for.
#[derive(Clone, Copy)]
pub(crate) enum Found<'a> {
    One(&'a str),
    Several,
    Nothing,
}

impl<'a> Names<'a> {
    /// The `names` are relative to `folder`, with forward slashes.
    pub fn new(folder: &Path, names: impl IntoIterator<Item = &'a str>) -> Self {
        let exact: HashSet<_> = names.into_iter().collect();
        let mut folded = HashMap::new();
        let mut shortened = HashMap::new();
        for &name in &exact {
            let add = |map: &mut HashMap<_, _>, key: &str| {
                map.entry(key.to_owned()).or_insert(Some(name)).take_if(|other| *other != name);
            };
            let lower = fold(name);
            add(&mut folded, &lower);
            for key in [&lower, lower.rsplit('/').next().unwrap_or_default()] {
                add(&mut shortened, key);
                add(&mut shortened, key.rsplit_once('.').map_or(key, |(stem, _)| stem));
            }
        }
        let absolute = std::path::absolute(folder).unwrap_or_default();
        let folder = format!("/{}/", fold(&absolute.file_name().unwrap_or_default().to_string_lossy()));
        Self { exact, folded, shortened, folder }
    }

    pub(crate) fn find(&self, text: &str) -> Found<'a> {
        self.find_in(&self.folded, text)
    }

    /// Also without its subfolder or its extension, as flight logs have it.
    pub(crate) fn find_shortened(&self, text: &str) -> Found<'a> {
        match self.find(text) {
            Found::Nothing => self.find_in(&self.shortened, text),
            found => found,
        }
    }

    fn find_in(&self, folded: &HashMap<String, Option<&'a str>>, text: &str) -> Found<'a> {
        let bare = text.trim().trim_matches('"').trim();
        if let Some(name) = self.exact.get(text).or_else(|| self.exact.get(bare)) {
            return Found::One(name);
        }
        let slashed = bare.replace('\\', "/").replace("\"\"", "\"");
        let slashed = slashed.trim_start_matches("./");
        if let Some(name) = self.exact.get(slashed) {
            return Found::One(name);
        }
        let rooted = format!("/{}", fold(slashed));
        let below_folder = || folded.get(rooted.split_once(&self.folder)?.1);
        match folded.get(&rooted[1..]).or_else(below_folder) {
            Some(Some(name)) => Found::One(name),
            Some(None) => Found::Several,
            None => Found::Nothing,
        }
    }
}

/// In lower case, and with one spelling of accents: macOS stores them apart from their letters.
fn fold(text: &str) -> String {
    if text.is_ascii() { text.to_ascii_lowercase() } else { text.to_lowercase().nfc().collect() }
}

pub(crate) fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '|')
}

pub(crate) fn is_comment(line: &str) -> bool {
    ["#", "%", "//"].iter().any(|mark| line.trim_start_matches('"').starts_with(mark))
}

/// Whether a word of the line looks like a photo's name, so that the line is no header.
pub(crate) fn mentions_a_photo(line: &str) -> bool {
    line.split(|character| is_separator(character) || character == '"').any(crate::photo::is_photo_name)
}

/// Whether an unknown line above a list's entries is a header, and not a misspelt entry such as `IMG_001` or `a.jgp`.
pub(crate) fn may_be_header(line: &str) -> bool {
    let words: Vec<_> = line.split(is_separator).filter(|word| !word.is_empty()).collect();
    let has_extension = |word: &&str| {
        Path::new(word.trim_matches('"')).extension().is_some_and(|ending| (3..=4).contains(&ending.len()))
    };
    let is_numbered_name = words.len() == 1 && line.contains(|character: char| character.is_ascii_digit());
    !(mentions_a_photo(line) || is_numbered_name || words.iter().all(has_extension))
}

pub(crate) fn ambiguous(text: &str) -> String {
    format!("`{text}` fits several photos; give its subfolder, extension and letter case")
}

/// Hands `take` each line that is not blank, less the spaces around it, and puts the line's number to its error.
pub(crate) fn each_line(
    path: &Path,
    limit: u64,
    mut take: impl FnMut(&str) -> Result<(), String>,
) -> Result<()> {
    for (index, line) in crate::whole::text(path, limit)?.lines().enumerate() {
        let outcome = match line.trim_matches([' ', '\u{feff}']) {
            _ if line.len() > LONGEST_LINE => Err(format!("it is longer than {LONGEST_LINE} bytes")),
            line if line.chars().all(|character| is_separator(character) || character == '"') => Ok(()),
            line => take(line),
        };
        outcome.map_err(|cause| Error::Line { path: path.into(), line: index + 1, cause })?;
    }
    Ok(())
}
