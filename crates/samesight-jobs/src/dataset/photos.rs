//! Which files under a folder are photos, and which of those are chosen for matching.

use std::collections::HashSet;
use std::path::Path;

use samesight_io::Names;
use samesight_io::image_list::read_names;
use samesight_io::photo::FileKind;

use super::listing::{File, list_files};
use super::masks::{Masks, mask_names};
use crate::error::{Error, Result};
use crate::options::JobOptions;
use crate::options::exclusions::{excludes, parse_exclusions};
use crate::runtime::{Runtime, Warning, WarningKind};

/// Photos in name order. Names are as COLMAP has them: relative, with forward slashes.
pub struct Photos {
    /// Chosen or not.
    pub all: Vec<String>,
    /// Those that `image_list` and `exclude` leave.
    pub chosen: Vec<String>,
}

impl Photos {
    /// Warns of pictures that cannot be used, and refuses a folder of which no photo is chosen.
    pub(crate) fn list(
        folder: &Path,
        options: &JobOptions,
        masks: &Masks,
        runtime: &Runtime,
    ) -> Result<Self> {
        let mut warnings = Vec::new();
        let all = photo_names(folder, masks, &mut warnings)?;
        warnings.sort_by(|a, b| a.name.cmp(&b.name));

        let files = || all.iter().chain(warnings.iter().map(|warning| &warning.name)).map(String::as_str);
        let mut listed: Option<HashSet<String>> = None;
        if let Some(list) = &options.image_list {
            listed =
                Some(read_names(list, &Names::new(folder, files()))?.into_iter().map(Into::into).collect());
        }
        let patterns = parse_exclusions(&options.exclude)?;
        let is_chosen = |name: &String| {
            listed.as_ref().is_none_or(|listed| listed.contains(name))
                && !patterns.iter().any(|pattern| excludes(pattern, name))
        };
        for warning in warnings.iter().filter(|warning| is_chosen(&warning.name)) {
            runtime.warn(warning.clone());
        }
        for pattern in patterns.iter().filter(|pattern| !files().any(|name| excludes(pattern, name))) {
            let message = format!("--exclude {pattern} fits no photo");
            runtime.warn(Warning::new(pattern.as_str(), WarningKind::NoSuchPhoto, message));
        }
        let chosen: Vec<_> = all.iter().filter(|name| is_chosen(name)).cloned().collect();
        let cause = match (&all[..], &chosen[..]) {
            ([], _) => "the folder holds no JPEG, PNG, TIFF, WebP, BMP or PNM photo",
            (_, []) => "--image-list and --exclude leave none of its photos",
            _ => return Ok(Self { all, chosen }),
        };
        Err(Error::unsuitable(folder, cause))
    }
}

/// Pictures that are no usable photos go to `warnings`.
fn photo_names(folder: &Path, masks: &Masks, warnings: &mut Vec<Warning>) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for File { name, path } in list_files(folder, usize::MAX, &masks.among_photos, warnings)? {
        match FileKind::from_path(&path) {
            FileKind::Photo if folder.join(&name) == path => names.push(name),
            FileKind::Photo => {
                let cause = "its name or its folder's is not UTF-8, which the database needs; rename it";
                warnings.push(Warning::new(&name, WarningKind::InvalidName, Error::unsuitable(&path, cause)));
            }
            FileKind::Unsupported(kind) => {
                warnings.push(Warning::from_error(&name, samesight_io::Error::Unsupported { path, kind }));
            }
            _ => {}
        }
    }
    let like_masks = mask_names(&names);
    names.retain(|name| !like_masks.contains(name));
    for name in like_masks.iter().filter(|_| !masks.is_photo_folder) {
        let message = format!(
            "{} is named like a mask, so it is passed over; see --masks",
            folder.join(name).display()
        );
        warnings.push(Warning::new(name, WarningKind::StrayMask, message));
    }
    Ok(names)
}

/// The stored photos that a run's `warnings` name as absent, less those that are only in a subfolder that cannot be read.
pub(crate) fn unwanted_photos(
    folder: &Path,
    options: &JobOptions,
    warnings: &[Warning],
) -> Result<HashSet<String>> {
    let patterns = parse_exclusions(&options.exclude)?;
    let is_deselected =
        |name: &str| options.image_list.is_some() || patterns.iter().any(|pattern| excludes(pattern, name));
    // Such as a link to a drive that is away.
    let is_unavailable =
        |path: &Path| path.symlink_metadata().is_ok() && !path.is_file() && path.read_dir().is_err();
    let is_out_of_reach =
        |name: &str| name.match_indices('/').any(|(end, _)| is_unavailable(&folder.join(&name[..end])));
    let absent =
        warnings.iter().filter(|warning| warning.kind == WarningKind::Absent).map(|warning| &warning.name);
    Ok(absent.filter(|name| is_deselected(name) || !is_out_of_reach(name)).cloned().collect())
}
