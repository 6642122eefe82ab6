//! The names of a folder's photos, as people write them in lists.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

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

pub(crate) fn ambiguous(text: &str) -> String {
    format!("`{text}` fits several photos; give its subfolder, extension and letter case")
}
