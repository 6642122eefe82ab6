//! Finding a photo's masks under COLMAP's and openMVG's names, and joining them.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use samesight::image::Image;
use samesight_io::photo::content_hash;

use super::listing::stem;
use crate::error::{Error, Result};
use crate::options::JobOptions;
use crate::runtime::lock;
use crate::store::database::MaskKinds;

/// Photos go in name order, so few cameras' masks are in use at a time.
const MAX_KEPT: usize = 4;

/// The masks that apply to one photo.
#[derive(Default)]
pub struct MaskFiles {
    own: Option<PathBuf>,
    /// Those of its folder and of all photos.
    shared: Vec<PathBuf>,
    /// Those of them that are from the folder of masks.
    pub(crate) kinds: MaskKinds,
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
    /// Why masks that the project remembers cannot be read in this run.
    pub lost: Option<String>,
    decoded: Mutex<HashMap<PathBuf, Mask>>,
}

/// Whether a mask has this path, or may have. One that cannot be read must not pass for none.
fn may_be_mask(path: &Path, folder: &Path) -> bool {
    let is_dangling = |path: &Path| path.is_symlink() && !path.exists();
    match path.metadata() {
        Ok(found) => found.is_file(),
        Err(cause) => match cause.kind() {
            ErrorKind::NotFound => path.ancestors().take_while(|&part| part != folder).any(is_dangling),
            ErrorKind::NotADirectory | ErrorKind::InvalidFilename => false,
            _ => true,
        },
    }
}

fn check_folder(path: &Path) -> Result<()> {
    if path.is_file() {
        let cause = "this is not a folder of masks; one mask for all photos is --camera-mask";
        return Err(Error::unsuitable(path, cause));
    }
    path.read_dir().map(drop).map_err(|cause| Error::unread(path, cause))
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
        let below_photos = |path: &PathBuf| {
            Some(path.canonicalize().ok()?.strip_prefix(photos.canonicalize().ok()?).ok()?.to_owned())
        };
        let among_photos = options.masks.iter().chain(&options.camera_mask).filter_map(below_photos);
        let mut masks = Self {
            options,
            is_photo_folder: options.masks.as_ref().and_then(below_photos) == Some(PathBuf::new()),
            among_photos: among_photos.map(|below| photos.join(below)).collect(),
            lost: None,
            decoded: Mutex::default(),
        };
        let checks = [
            ("masks", options.masks.as_deref().map(check_folder)),
            ("camera_mask", options.camera_mask.as_deref().map(|path| masks.shared(path).map(drop))),
        ];
        for (name, check) in checks {
            match check {
                Some(Err(error)) if options.origin.is_unnamed(name) => {
                    masks.lost = Some(format!("{error}; put it back, or go on without by --reset {name}"));
                }
                Some(Err(error)) => return Err(error),
                _ => {}
            }
        }
        Ok(masks)
    }

    pub fn files_of(&self, name: &str) -> MaskFiles {
        let mut files = MaskFiles::default();
        if let Some(folder) = &self.options.masks {
            let find = |bare: &str| {
                ["png", "PNG"]
                    .iter()
                    .map(|end| folder.join(format!("{bare}.{end}")))
                    .find(|path| may_be_mask(path, folder))
            };
            // Among the photos, `a.png` is a photo.
            let replaced_extension = || find(stem(name)).filter(|_| !self.is_photo_folder);
            files.own =
                find(name).or_else(|| find(&format!("{}_mask", stem(name)))).or_else(replaced_extension);
            let mut above = name.rmatch_indices('/').map(|(end, _)| &name[..=end]).chain([""]);
            let of_folder = above.find_map(|subfolder| Some((subfolder, find(&format!("{subfolder}mask"))?)));
            let folder_level = of_folder.as_ref().map(|(subfolder, _)| subfolder.matches('/').count());
            files.shared.extend(of_folder.map(|(_, path)| path));
            files.kinds = MaskKinds { has_own: files.own.is_some(), folder_level };
            files.is_missing = files.kinds.is_empty();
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
