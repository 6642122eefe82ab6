//! Which files under a folder are photos, and which of those are chosen for matching.

use std::collections::{BTreeSet, HashSet};
use std::path::Path;

use samesight_io::Names;
use samesight_io::image_list::read_names;
use samesight_io::photo::FileKind;

use super::listing::{File, list_files};
use super::masks::{Masks, mask_names};
use super::non_photos::{describe_non_photos, find_non_photos};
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
        let images = list_images(folder, masks, &mut warnings)?;
        let mut all = Vec::new();
        let mut passed_over = Vec::new();
        for (image, kind) in images.iter().zip(find_non_photos(folder, &Vec::from_iter(&images))) {
            match kind {
                Some(kind) => passed_over.push((image.name.as_str(), kind)),
                None => all.push(image.name.clone()),
            }
        }
        warnings.sort_by(|a, b| a.name.cmp(&b.name));

        let files =
            || images.iter().map(|image| &*image.name).chain(warnings.iter().map(|warning| &*warning.name));
        let is_chosen = choice(options, &Names::new(folder, files()))?;
        let patterns = parse_exclusions(&options.exclude)?;
        for warning in warnings.iter().filter(|warning| is_chosen(&warning.name)) {
            runtime.warn(warning.clone());
        }
        passed_over.retain(|(name, _)| is_chosen(name));
        for text in describe_non_photos(folder, &passed_over) {
            runtime.note(text);
        }
        for pattern in patterns.iter().filter(|pattern| !files().any(|name| excludes(pattern, name))) {
            let message = format!("--exclude {pattern} fits no photo");
            runtime.warn(Warning::new(pattern.as_str(), WarningKind::NoSuchPhoto, message));
        }
        Self::choose(folder, all, is_chosen)
    }

    /// Those that `folder` will have once the frames `added` have replaced those `removed`. It refuses what
    /// [`list`](Self::list) will then refuse, but warns of nothing.
    pub(crate) fn foresee(
        folder: &Path,
        removed: &[String],
        added: Vec<String>,
        options: &JobOptions,
        masks: &Masks,
    ) -> Result<Self> {
        let images = list_images(folder, masks, &mut Vec::new())?;
        let mut all: BTreeSet<_> = images.into_iter().map(|image| image.name).collect();
        for name in removed {
            all.remove(name);
        }
        all.extend(added);
        let is_chosen = choice(options, &Names::new(folder, all.iter().map(String::as_str)))?;
        Self::choose(folder, Vec::from_iter(all), is_chosen)
    }

    fn choose(folder: &Path, all: Vec<String>, is_chosen: impl Fn(&str) -> bool) -> Result<Self> {
        let chosen: Vec<_> = all.iter().filter(|name| is_chosen(name)).cloned().collect();
        let cause = match (&all[..], &chosen[..]) {
            ([], _) => "the folder holds no JPEG, PNG, TIFF, WebP, BMP or PNM photo",
            (_, []) => "--image-list and --exclude leave none of its photos",
            _ => return Ok(Self { all, chosen }),
        };
        Err(Error::unsuitable(folder, cause))
    }
}

/// Tells whether `image_list` and `exclude` leave a photo.
fn choice(options: &JobOptions, names: &Names) -> Result<impl Fn(&str) -> bool + use<>> {
    let listed = options.image_list.as_ref().map(|list| read_names(list, names)).transpose()?;
    let listed: Option<HashSet<String>> = listed.map(|names| names.into_iter().map(Into::into).collect());
    let patterns = parse_exclusions(&options.exclude)?;
    Ok(move |name: &str| {
        listed.as_ref().is_none_or(|listed| listed.contains(name))
            && !patterns.iter().any(|pattern| excludes(pattern, name))
    })
}

/// Pictures that are no usable photos go to `warnings`.
fn list_images(folder: &Path, masks: &Masks, warnings: &mut Vec<Warning>) -> Result<Vec<File>> {
    let mut images = Vec::new();
    for File { name, path } in list_files(folder, usize::MAX, &masks.among_photos, warnings)? {
        match FileKind::from_path(&path) {
            FileKind::Photo if folder.join(&name) == path => images.push(File { name, path }),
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
    let names: Vec<_> = images.iter().map(|image| image.name.clone()).collect();
    let like_masks = mask_names(&names);
    images.retain(|image| !like_masks.contains(&image.name));
    for name in like_masks.iter().filter(|_| !masks.is_photo_folder) {
        let message = format!(
            "{} is named like a mask, so it is passed over; see --masks",
            folder.join(name).display()
        );
        warnings.push(Warning::new(name, WarningKind::StrayMask, message));
    }
    Ok(images)
}

/// The stored photos that a run's `warnings` name as absent, less those that are only in a subfolder that is empty or cannot be read.
pub(crate) fn unwanted_photos(
    folder: &Path,
    options: &JobOptions,
    warnings: &[Warning],
) -> Result<HashSet<String>> {
    let patterns = parse_exclusions(&options.exclude)?;
    let is_deselected =
        |name: &str| options.image_list.is_some() || patterns.iter().any(|pattern| excludes(pattern, name));
    // A drive that is away leaves a link to nothing, or an empty folder.
    let is_unavailable = |path: &Path| {
        let has_entries = path.read_dir().is_ok_and(|mut entries| entries.next().is_some());
        path.symlink_metadata().is_ok() && !path.is_file() && !has_entries
    };
    let is_out_of_reach =
        |name: &str| name.match_indices('/').any(|(end, _)| is_unavailable(&folder.join(&name[..end])));
    let absent =
        warnings.iter().filter(|warning| warning.kind == WarningKind::Absent).map(|warning| &warning.name);
    Ok(absent.filter(|name| is_deselected(name) || !is_out_of_reach(name)).cloned().collect())
}
