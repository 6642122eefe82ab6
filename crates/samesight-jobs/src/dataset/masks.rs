//! Finding a photo's masks under COLMAP's and openMVG's names, and joining them.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use samesight::image::Image;
use samesight_io::photo::content_hash;

use super::listing::stem;
use crate::error::{Error, Result};
use crate::options::JobOptions;
use crate::runtime::lock;

/// Photos go in name order, so few cameras' masks are in use at a time.
const MAX_KEPT: usize = 4;

/// The masks that apply to one photo.
#[derive(Default)]
pub struct MaskFiles {
    own: Option<PathBuf>,
    /// Those of its folder and of all photos.
    shared: Vec<PathBuf>,
    pub(crate) is_missing: bool,
}

impl MaskFiles {
    /// This one mask, or none.
    pub fn only(path: Option<PathBuf>) -> Self {
        Self { shared: Vec::from_iter(path), ..Self::default() }
    }

    pub(crate) fn paths(&self) -> impl Iterator<Item = &Path> {
        self.own.iter().chain(&self.shared).map(PathBuf::as_path)
    }
}

/// With the hash of its file.
type Mask = (Arc<Image>, u64);

pub(crate) struct Masks<'a> {
    options: &'a JobOptions,
    /// Whether the folder of masks is that of the photos, as with openMVG.
    pub(super) is_photo_folder: bool,
    /// The folder and the camera mask, where the listing would meet them.
    pub(super) among_photos: Vec<PathBuf>,
    decoded: Mutex<HashMap<PathBuf, Mask>>,
}

/// The names that are those of another photo's mask, or of a folder's.
pub(super) fn mask_names(names: &[String]) -> BTreeSet<String> {
    let whole: HashSet<&str> = names.iter().map(String::as_str).collect();
    let stems: HashSet<&str> = names.iter().map(|name| stem(name)).collect();
    let is_mask = |name: &&String| {
        name.strip_suffix(".png").or_else(|| name.strip_suffix(".PNG")).is_some_and(|bare| {
            whole.contains(bare)
                || bare.strip_suffix("_mask").is_some_and(|photo| stems.contains(photo))
                || bare.rsplit('/').next() == Some("mask")
        })
    };
    names.iter().filter(is_mask).cloned().collect()
}

impl<'a> Masks<'a> {
    /// A mistake in the options shows now, and not once for every photo.
    pub fn new(photos: &Path, options: &'a JobOptions) -> Result<Self> {
        let real = |path: &Path| path.canonicalize().map_err(|cause| Error::unread(path, cause));
        let mut among_photos = Vec::new();
        for path in options.masks.iter().chain(&options.camera_mask) {
            among_photos.extend(real(path)?.strip_prefix(real(photos)?).ok().map(|below| photos.join(below)));
        }
        if let Some(path) = options.masks.as_deref().filter(|path| !path.is_dir()) {
            return Err(Error::unsuitable(
                path,
                "this is not a folder of masks; one mask for all photos is --camera-mask",
            ));
        }
        let is_photo_folder =
            options.masks.as_deref().is_some_and(|masks| real(masks).ok() == real(photos).ok());
        let masks = Self { options, is_photo_folder, among_photos, decoded: Mutex::default() };
        options.camera_mask.iter().try_for_each(|path| masks.shared(path).map(drop))?;
        Ok(masks)
    }

    pub fn files_of(&self, name: &str) -> MaskFiles {
        let mut files = MaskFiles::default();
        if let Some(folder) = &self.options.masks {
            let find = |bare: &str| {
                ["png", "PNG"]
                    .iter()
                    .map(|end| folder.join(format!("{bare}.{end}")))
                    .find(|path| path.is_file())
            };
            // Among the photos, `a.png` is a photo.
            let replaced_extension = || find(stem(name)).filter(|_| !self.is_photo_folder);
            files.own =
                find(name).or_else(|| find(&format!("{}_mask", stem(name)))).or_else(replaced_extension);
            let mut above = name.rmatch_indices('/').map(|(end, _)| &name[..=end]).chain([""]);
            files.shared.extend(above.find_map(|subfolder| find(&format!("{subfolder}mask"))));
            files.is_missing = files.own.is_none() && files.shared.is_empty();
        }
        files.shared.extend(self.options.camera_mask.clone());
        files
    }

    /// Hashed first, so that a change meanwhile shows in the next run.
    fn decode(&self, path: &Path) -> Result<Mask> {
        let hash = content_hash(path)?;
        Ok((self.options.reader().mask(path)?.into(), hash))
    }

    fn shared(&self, path: &Path) -> Result<Mask> {
        let mut decoded = lock(&self.decoded);
        if let Some(mask) = decoded.get(path) {
            return Ok(mask.clone());
        }
        if decoded.len() == MAX_KEPT {
            decoded.clear();
        }
        Ok(decoded.entry(path.into()).insert_entry(self.decode(path)?).get().clone())
    }

    /// What all the files leave of a photo of this size, and their hashes.
    pub fn read(
        &self,
        files: &MaskFiles,
        [width, height]: [usize; 2],
    ) -> Result<(Option<Arc<Image>>, Vec<u64>)> {
        let mut joined = None::<Arc<Image>>;
        let mut hashes = Vec::new();
        for path in files.paths() {
            let (mask, hash) =
                if files.own.as_deref() == Some(path) { self.decode(path) } else { self.shared(path) }?;
            if [mask.width(), mask.height()] != [width, height] {
                let cause =
                    format!("it is {}x{}, but the photo is {width}x{height}", mask.width(), mask.height());
                return Err(Error::unsuitable(path, cause));
            }
            hashes.push(hash);
            match &mut joined {
                Some(joined) => {
                    let kept = Arc::make_mut(joined).pixels_mut();
                    kept.iter_mut().zip(mask.pixels()).for_each(|(kept, also)| *kept &= also);
                }
                None => joined = Some(mask),
            }
        }
        Ok((joined, hashes))
    }
}
