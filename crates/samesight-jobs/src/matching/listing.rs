//! Which files of a folder are photos, and which of those are chosen.

use std::collections::HashSet;
use std::path::Path;

use glob::{MatchOptions, Pattern};
use samesight_io::Names;
use samesight_io::image_list::read_names;
use samesight_io::photo::FileKind;
use walkdir::{DirEntry, WalkDir};

use super::masks::{Masks, mask_names};
use crate::runtime::{Warning, WarningKind};
use crate::{Error, JobOptions, Result};

/// What operating systems and network drives leave among a user's files, besides hidden ones.
const SYSTEM_FOLDERS: [&str; 5] =
    ["$RECYCLE.BIN", "System Volume Information", "lost+found", "@eaDir", "#recycle"];

/// Names are as COLMAP has them: relative, with forward slashes.
pub struct Listing {
    /// All photos, chosen or not.
    pub all: Vec<String>,
    /// In name order.
    pub chosen: Vec<String>,
    pub notices: Vec<Warning>,
}

impl Listing {
    pub(super) fn new(folder: &Path, options: &JobOptions, masks: &Masks) -> Result<Self> {
        let (mut all, mut notices) = walk(folder, masks)?;
        let strays = mask_names(&all);
        all.retain(|name| !strays.contains(name));
        for name in strays.iter().filter(|_| !masks.lie_among_photos) {
            let message = format!(
                "{} is named like a mask, so it is passed over; see --masks",
                folder.join(name).display()
            );
            notices.push(Warning::new(name, WarningKind::StrayMask, message));
        }
        notices.sort_by(|a, b| a.name.cmp(&b.name));

        let mut chosen = all.clone();
        let files = || all.iter().chain(notices.iter().map(|notice| &notice.name)).map(String::as_str);
        let listed: Option<HashSet<String>> = match &options.image_list {
            Some(list) => {
                Some(read_names(list, &Names::new(folder, files()))?.into_iter().map(Into::into).collect())
            }
            None => None,
        };
        let patterns = exclusions(&options.exclude)?;
        let idle = patterns.iter().filter(|pattern| !files().any(|name| fits(pattern, name)));
        let idle: Vec<_> = idle
            .map(|pattern| {
                Warning::new(
                    pattern.as_str(),
                    WarningKind::NoSuchPhoto,
                    format_args!("--exclude {pattern} fits no photo"),
                )
            })
            .collect();
        let is_chosen = |name: &String| {
            listed.as_ref().is_none_or(|listed| listed.contains(name))
                && !patterns.iter().any(|pattern| fits(pattern, name))
        };
        chosen.retain(is_chosen);
        notices.retain(|notice| is_chosen(&notice.name));
        notices.extend(idle);
        Ok(Self { all, chosen, notices })
    }

    pub fn require_photos(&self, folder: &Path) -> Result<()> {
        let cause = match (&self.all[..], &self.chosen[..]) {
            ([], _) => "the folder holds no JPEG, PNG, TIFF, WebP, BMP or PNM photo",
            (_, []) => "--image-list and --exclude leave none of its photos",
            _ => return Ok(()),
        };
        Err(Error::unsuitable(folder, cause))
    }
}

/// The photos in name order, and the files that are pictures but cannot be used.
fn walk(folder: &Path, masks: &Masks) -> Result<(Vec<String>, Vec<Warning>)> {
    let about = folder.metadata().map_err(|cause| Error::unread(folder, cause))?;
    if !about.is_dir() {
        return Err(Error::unsuitable(folder, "this is not a folder"));
    }
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0
            || !(name.starts_with('.') || SYSTEM_FOLDERS.contains(&&*name) || masks.owns(entry.path()))
    };
    let name_of = |path: &Path| {
        let parts = path.strip_prefix(folder).unwrap_or(path).iter().map(|part| part.to_string_lossy());
        parts.collect::<Vec<_>>().join("/")
    };
    let mut names = Vec::new();
    let mut notices = Vec::new();
    for entry in WalkDir::new(folder).follow_links(true).into_iter().filter_entry(is_wanted) {
        let path = match entry {
            Ok(entry) if entry.file_type().is_file() => entry.into_path(),
            Ok(_) => continue,
            Err(error) if error.depth() == 0 => return Err(Error::unsuitable(folder, error)),
            // The photos behind a link to a folder above are listed already.
            Err(error) if error.loop_ancestor().is_some() => continue,
            Err(error) => match error.path().unwrap_or(folder) {
                // A link to nothing is reported like any photo that cannot be read.
                link if link.is_symlink() && !link.exists() => link.into(),
                path => {
                    let cause = error.io_error().map_or_else(|| error.to_string(), ToString::to_string);
                    notices.push(Warning::from_error(&name_of(path), Error::unsuitable(path, cause)));
                    continue;
                }
            },
        };
        let name = name_of(&path);
        match FileKind::from_path(&path) {
            FileKind::Photo if folder.join(&name) == path => names.push(name),
            FileKind::Photo => {
                let cause = "its name or its folder's is not UTF-8, which the database needs; rename it";
                notices.push(Warning::new(&name, WarningKind::InvalidName, Error::unsuitable(&path, cause)));
            }
            FileKind::Unsupported(kind) => {
                notices.push(Warning::from_error(&name, samesight_io::Error::Unsupported { path, kind }))
            }
            _ => {}
        }
    }
    names.sort_unstable();
    Ok((names, notices))
}

/// The stored photos that a run's `notices` name as absent, less those that are only in a subfolder that cannot be read.
pub(crate) fn unwanted_photos(
    folder: &Path,
    options: &JobOptions,
    notices: &[Warning],
) -> Result<HashSet<String>> {
    let patterns = exclusions(&options.exclude)?;
    let is_deselected =
        |name: &str| options.image_list.is_some() || patterns.iter().any(|pattern| fits(pattern, name));
    // Such as a link to a drive that is away.
    let is_unavailable =
        |path: &Path| path.symlink_metadata().is_ok() && !path.is_file() && path.read_dir().is_err();
    let is_out_of_reach =
        |name: &str| name.match_indices('/').any(|(end, _)| is_unavailable(&folder.join(&name[..end])));
    let absent =
        notices.iter().filter(|notice| notice.kind == WarningKind::Absent).map(|notice| &notice.name);
    Ok(absent.filter(|name| is_deselected(name) || !is_out_of_reach(name)).cloned().collect())
}

pub(crate) fn exclusions(patterns: &[String]) -> Result<Vec<Pattern>> {
    let compile = |text: &String| {
        let pattern = Pattern::new(text.replace('\\', "/").trim_start_matches("./").trim_end_matches('/'));
        pattern.map_err(|cause| {
            samesight::Error::InvalidInput(format!("exclude is `{text}`, which is no pattern: {}", cause.msg))
                .into()
        })
    };
    patterns.iter().map(compile).collect()
}

/// A pattern is tried on the path and on the bare name, of the file and of each folder above it.
fn fits(pattern: &Pattern, name: &str) -> bool {
    let options = MatchOptions { case_sensitive: false, ..MatchOptions::new() };
    let paths = name.match_indices('/').map(|(end, _)| &name[..end]).chain([name]);
    paths.chain(name.split('/')).any(|part| part == pattern.as_str() || pattern.matches_with(part, options))
}
